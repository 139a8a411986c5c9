#pragma once

#include "core/derivation/algebra/planar.h"
#include "core/derivation/algebra/terms.h"

namespace oscilla::derivation {

/// The bodies of a model and what acts on them, in symbols: the common start of Lagrange's and Newton's route.
struct Mechanism {
    struct Point {
        int body = 0;
        Symbolic along{};
        Symbolic across{};
    };
    /// What one part adds to the mass of a body.
    struct Share {
        int part = -1;
        Symbolic mass{};
        Point centre{};
        Symbolic inertia{};  ///< about its own centre
    };
    struct Body {
        int part = -1;
        System::BodyKind kind = System::BodyKind::anchor;
        int coordinate = -1;  ///< its first one among `coordinates`
        int number = 0;       ///< on the page, from 1; 0 for an anchor
        int cell = -1;        ///< which mass of a chain; these have no weight and need no track
        /// With `centre`, of all its shares together. Where there are several, Newton’s route defines the names in
        /// these.
        Symbolic mass{}, inertia{};
        Symbolic angle{};
        bool is_bob = false;  ///< a link whose inertia is 0 at present
        Planar track{};
        Point hinge{}, centre{}, tip{};
        Pair root{};                  ///< the place of the anchor, or at rest of the mass, that it is or hangs from
        Planar origin{};              ///< from the root
        Pair rest{};                  ///< the same with all coordinates 0
        Leg along{{0, -1}, 0};        ///< from a link’s hinge toward its tip, with all coordinates 0
        std::vector<Share> shares{};  ///< its own, then the point masses that are fixed to it

        [[nodiscard]] bool moves() const { return kind != System::BodyKind::anchor; }
        [[nodiscard]] bool is_link() const { return kind == System::BodyKind::link; }
    };
    /// A spring or damper. Its tension pulls `from` along `direction`; without a direction it is a moment that turns
    /// `from` anticlockwise.
    struct Element {
        int part;
        bool damps;
        Symbolic coefficient;
        Point from, to;
        Symbolic strain{};  ///< the stretch or twist, or for a damper its rate
        Planar direction{};
        /// A spring of rest length 0 has no strain of its own: its force is coefficient · direction, the gap.
        bool pulls_by_gap = false;
        bool acts_on_bodies = true;  ///< else on inner states alone
        /// Where it has a law or inner states: what the bodies' motion adds to the strain.
        std::optional<Symbolic> measured{};
        std::optional<Symbolic> law{};  ///< its tension, in place of coefficient · strain
        Symbolic law_integral{};        ///< over the strain

        [[nodiscard]] Symbolic tension() const { return law.value_or(coefficient * strain); }
    };
    struct InnerState {
        int part;
        std::string name;  ///< its rate is defined under this name with `_dot`
        Message meaning;
        Symbolic rate;
    };
    /// The integral of a law that has no closed form, and so goes by a name.
    struct NamedIntegral {
        int part;
        bool damps;
        std::string name;
        Symbolic strain, law;
    };
    /// A force, or without a direction a torque.
    struct Drive {
        int part;
        Point on;
        Symbolic value;
        Planar direction{};
    };

    /// The force of a constraint or a contact. It is among the drives, by this name.
    struct Reaction {
        std::string name;
        Signal signal;
        Symbolic measure{};  ///< the constraint's measure, or the contact's coordinate
    };

    std::vector<Body> bodies;   ///< the system's, then the masses of chains
    std::vector<int> order;     ///< of the moving bodies, each link after the body it hangs from
    std::vector<int> numbered;  ///< the same in the order of their numbers
    std::vector<Element> elements;
    Terms preloads;  ///< of a balanced model: each spring’s stretch with all coordinates 0
    std::vector<Algebra::Definition> composites;  ///< the centres and inertias of links that carry point masses
    std::vector<InnerState> inner_states;         ///< the system's
    std::vector<NamedIntegral> integrals;
    std::vector<Drive> drives;
    std::vector<Reaction> reactions;
    std::vector<std::string> motions;  ///< defined names: of moving anchors
    NameList coordinates, rates, accelerations;
    std::vector<int> places;  ///< of each coordinate among the system's
    std::vector<std::string>
        lengths;  ///< defined names: of elements that turn as they stretch, with their sides and rates

    /// From its body's origin.
    [[nodiscard]] Planar arm(const Point& point) const;
    /// From its body's root, so that no place on the canvas shows in an equation.
    [[nodiscard]] Planar position(const Point& point) const { return bodies[point.body].origin + arm(point); }
    /// to − from
    [[nodiscard]] Planar gap(const Point& from, const Point& to) const {
        return Planar{{bodies[to.body].root - bodies[from.body].root, 0}} + position(to) + -1 * position(from);
    }
    /// The same as `position`, with all coordinates 0.
    [[nodiscard]] Pair at_rest(const Point& point) const { return bodies[point.body].rest + arm_at_rest(point); }
    [[nodiscard]] Pair arm_at_rest(const Point& point) const;
};

inline Mechanism::Point point_of(Algebra& algebra, const System::Point& given) {
    return {given.body, algebra.of(given.at[0]).held(), algebra.of(given.at[1]).held()};
}

/// Chains of more than `longest_chain` masses are left out. Throws `Error` past `most_coordinates`, or if too many
/// links hang in series.
Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates);

/// The value of a chain's profile for mass or spring k, counted from 0.
Symbolic chain_value(Algebra& algebra, const Profile& profile, int k);

}  // namespace oscilla::derivation
