#pragma once

#include "core/derivation/math/math.h"
#include "core/derivation/scheme.h"

namespace oscilla {

/// The equations of a model as a lecturer derives them. It is a plain value. Only the route of small motion and the
/// modes of beams hold the parameters' numbers.
struct Derivation {
    struct Line {
        enum class Kind : std::uint8_t {
            sentence,
            equation,
            instant,      ///< the system of the constraint forces in numbers; see `ConstraintForces`
            free_bodies,  ///< the place of the free-body diagram, with its caption
        };
        Kind kind = Kind::equation;
        Message sentence{};
        Math math{};
        bool beside = false;  ///< it may share a row with the line before
        /// A slide shows the results, and the abbreviations in them.
        enum class Rank : std::uint8_t { working, result, abbreviation } rank = Rank::working;
    };
    struct Step {
        Message heading;
        std::vector<Line> lines{};
    };
    enum class Method : std::uint8_t { lagrange, newton_euler, algorithmic, small_motion };
    struct Route {
        Method method;
        Message title;
        std::vector<Step> steps{};
    };

    /// An arrow of the free-body diagram. Arrow k has the five readings of `constraints` from 5k on: its place
    /// from its body's origin, the x and y of the direction in which it counts, and its value. The direction of a
    /// moment is x = 1 for anticlockwise, else −1.
    struct Load {
        int part;       ///< that exerts it
        int body_part;  ///< that feels it
        int cell;       ///< which mass, if that is a chain
        Expression label;
        bool is_moment;
    };

    std::vector<Route> routes;
    std::vector<Message> notes;  ///< on what is left out, and why
    Scheme constraints;
    std::vector<Load> loads;
    std::vector<std::pair<std::string, Signal>> forces;  ///< the names of the constraints' and contacts' forces
    std::string gravity;                                 ///< the name of g where the model gives it as a number
    /// It has no bodies, but heat masses or states of the user's, whose equations are in the algorithmic route.
    bool is_of_first_order = false;
};

/// The longest chain that Lagrange's and Newton's route take mass by mass, and the most they show.
inline constexpr int longest_shown_chain = 6;
inline constexpr int max_shown_coordinates = 40;
inline constexpr int max_shown_elements = 500;
inline constexpr int max_shown_contacts = 80;

/// The routes that hold for all values of the parameters. Throws `Error` if it has problems, or is too large for any.
Derivation derive(const Plant& plant, const Checkpoint& checkpoint = {});

/// Whether it has bodies, a chain that is short enough to be taken mass by mass, or is of the first order.
bool has_small_motion(const Derivation& derivation);
/// Adds that route, if so, about the equilibrium that is found from `near`.
/// It holds for this plant's numbers alone.
Derivation with_small_motion(Derivation derivation, const SharedPlant& plant, const State& near = {},
                             const Checkpoint& checkpoint = {});

/// Whether a derivation of one holds for the other: they differ in values only, and no case changes with these.
bool have_same_equations(const Plant& a, const Plant& b);

/// With the plant's numbers in place of its parameters.
Math with_numbers(const Math& shown, const Derivation& derivation, const Plant& plant);

}  // namespace oscilla
