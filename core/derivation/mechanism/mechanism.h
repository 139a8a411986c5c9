#pragma once

#include "core/derivation/algebra/planar.h"
#include "core/derivation/algebra/terms.h"

namespace oscilla::derivation {

/// The bodies of a model and what acts on them, in symbols: the common start of Lagrange's and Newton's route. A
/// coordinate that a linear coupling decides is replaced by its formula everywhere in it.
struct Mechanism {
    /// On a link along and across from its hinge; on any other body x and y from its centre, at the angle 0.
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
        int place = -1;                          ///< of its first coordinate among the system's
        int number = 0;                          ///< on the page, from 1; 0 for an anchor
        int cell = -1;                           ///< which mass of a chain or mode of a beam; it has no weight or track
        std::vector<std::string> coordinates{};  ///< also those that are dependent
        /// With `centre`, of all its shares together. Where there are several, Newton’s route defines the names in
        /// these.
        Symbolic mass{}, inertia{};
        bool turns = false;
        Symbolic angle{};
        std::string angle_name{};
        Symbolic radius{};  ///< of a wheel
        Planar tangent{};   ///< of its track: the derivative of its origin by its coordinate
        Symbolic tangent_square = 1;
        Point hinge{};  ///< the place of its origin on its carrier, which changes if it has a track
        Point centre{}, tip{};
        Pair root{};                  ///< the place that it is measured from, which is fixed on the canvas
        Planar origin{};              ///< from the root
        Pair rest{};                  ///< the same with all coordinates 0
        Leg along{{1, 0}, 0};         ///< the first axis of its places, with all coordinates 0
        std::vector<Share> shares{};  ///< its own, then the point masses that are fixed to it

        [[nodiscard]] bool moves() const { return kind != System::BodyKind::anchor; }
        [[nodiscard]] bool is_link() const { return kind == System::BodyKind::link; }
        [[nodiscard]] bool is_wheel() const { return kind == System::BodyKind::wheel; }
        [[nodiscard]] bool has_track() const { return System::has_track(kind); }
        /// `along`, turned with the body.
        [[nodiscard]] Leg axis() const { return {along.own, angle + along.angle}; }
    };
    /// A force at a point, or a moment.
    struct Load {
        int part;
        Point at;
        Symbolic size;
        Planar way{};               ///< of a force; a moment has none
        int sense = 1;              ///< −1 for the second of two that are equal and opposite
        std::string vector_name{};  ///< of a force that is given by its components in `way`, with the size 1
        /// A force on a circle about `at` acts this far from there, and `way` has the lever arm `radius` about it.
        Planar offset{};
        Symbolic radius{};

        [[nodiscard]] Planar force() const { return sense * size * way; }
        /// About `at`.
        [[nodiscard]] Symbolic moment() const { return sense * size * (way.empty() ? 1 : radius); }
    };
    /// Where a force along a measure acts. A tension pulls `from` along `direction`; without a direction it is a
    /// moment that turns `from` anticlockwise.
    struct Span {
        Point from, to;
        Planar direction{};
        Symbolic from_radius{}, to_radius{};  ///< of circles at its ends; above 0 where they are passed anticlockwise
        Symbolic from_shift{}, to_shift{};    ///< of the places where it acts, along `direction`

        /// Of the tension sense·size.
        [[nodiscard]] std::array<Load, 2> loads(int part, const Symbolic& size, int sense = 1) const;
    };
    /// A spring or damper.
    struct Element {
        int part;
        bool damps;
        Symbolic coefficient;
        Span span;
        Symbolic strain{};  ///< the stretch or twist, or for a damper its rate
        /// A spring of rest length 0 has no strain of its own: its force is coefficient · direction, the gap.
        bool pulls_by_gap = false;
        bool acts_on_bodies = true;  ///< else on inner states alone
        /// Where it has a law or inner states: what the bodies' motion adds to the strain.
        std::optional<Symbolic> measured{};
        std::optional<Symbolic> law{};  ///< its tension, in place of coefficient · strain
        Symbolic law_integral{};        ///< over the strain

        [[nodiscard]] Symbolic tension() const { return law.value_or(coefficient * strain); }
    };
    /// A state of the first order: capacity · rate = balance.
    struct InnerState {
        enum class Kind : std::uint8_t {
            stretch,  ///< of a stage in a series; its rate is defined under its name with `_dot`
            current,
            temperature,  ///< of a heat mass
            given,        ///< by the user's own equation
        };

        Kind kind;
        Signal signal;
        std::string name;
        Message meaning;
        Terms balance;
        Symbolic capacity = 1;

        [[nodiscard]] Symbolic rate() const { return total(balance) / capacity; }
    };
    /// A signal that a part gives as a formula: divisor · signal = dividend.
    struct Readout {
        Symbolic dividend;
        Symbolic divisor = 1;
    };
    /// A point of a beam that other parts hold. Each of them acts on an anchor of its own, which moves with the beam.
    struct HeldPoint {
        int beam;
        std::vector<int> places;  ///< the system's that lie there
        std::string deflection;   ///< defined by the beam's coordinates, and its rate by their rates
    };
    /// The integral of a law that has no closed form, and so goes by a name.
    struct NamedIntegral {
        int part;
        bool damps;
        std::string name;
        Symbolic strain, law;
    };
    /// The force of a constraint or a contact.
    struct Reaction {
        std::string name;
        Signal signal;
        Symbolic measure{};  ///< the constraint's g, or the contact's s; the force drives it up. A slip has none.
        std::vector<Load> loads{};
        Symbolic speed{};  ///< of a contact: its force times this is its power

        [[nodiscard]] bool is_contact() const { return signal.kind == SignalKind::contact_force; }
    };
    /// A coordinate that a linear coupling decides.
    struct Dependent {
        std::string name;
        int place;       ///< among the system's coordinates
        int constraint;  ///< among the system's
        Symbolic value;
    };

    std::vector<Body> bodies;   ///< the system's, then the masses of chains and the modes of beams
    std::vector<int> order;     ///< of the moving bodies, each after its carrier
    std::vector<int> numbered;  ///< the same in the order of their numbers
    std::vector<Element> elements;
    Terms preloads;  ///< of a balanced model: each spring’s stretch with all coordinates 0
    std::vector<Algebra::Definition> composites;  ///< the centres and inertias of bodies that carry point masses
    std::vector<InnerState> inner_states;         ///< the heat masses, then the system's
    std::vector<Readout> readouts;                ///< the system's
    std::vector<HeldPoint> beam_points;
    std::vector<NamedIntegral> integrals;
    std::vector<Load> loads;          ///< the applied ones
    std::vector<Reaction> reactions;  ///< those that Lagrange's equations hold
    std::vector<Reaction> couplings;  ///< the linear ones, which do no work in the coordinates that are left
    std::vector<Dependent> dependents;
    std::map<int, Symbolic> prescribed;          ///< the motion of each drive, by its support
    std::vector<std::string> motions;            ///< defined names: of moving anchors and drives
    std::vector<std::string> driven;             ///< those of the drives among them
    NameList coordinates, rates, accelerations;  ///< without the dependent ones
    std::vector<int> places;                     ///< of each of these among the system's
    /// Defined names: of elements and ropes that turn as they stretch, with their sides, headings and rates.
    std::vector<std::string> lengths;
    std::vector<std::string> rope_lengths;     ///< those among them that the conditions of ropes hold
    std::vector<std::string> contact_lengths;  ///< those that only contacts and slack ropes need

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
    [[nodiscard]] bool has(InnerState::Kind kind) const;
    /// `lengths` without the `rope_lengths` and `contact_lengths`.
    [[nodiscard]] std::vector<std::string> element_lengths() const;
};

inline Mechanism::Point point_of(Algebra& algebra, const System::Point& given) {
    return {given.body, algebra.of(given.at[0]).held(), algebra.of(given.at[1]).held()};
}

/// How the motion that a drive prescribes stands in the equations: as its formula where that is short, or always by a
/// name, so that its value, its rate and its acceleration can be told apart.
enum class DriveForm : std::uint8_t { formula, name };

/// Whether the modes of beams are among the coordinates, with the numbers that they have for the present parameters.
/// If not, the deflections of `Mechanism::beam_points` stand for the beams.
enum class BeamForm : std::uint8_t { modes, deflections };

/// Once for each algebra. Chains of more than `longest_chain` masses are left out. Throws `Error` past
/// `most_coordinates`, or if too many bodies ride on each other.
Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates,
                             BeamForm beams = BeamForm::modes, DriveForm drives = DriveForm::formula);

/// A load's work per unit of each coordinate, and of its own size.
std::map<int, Symbolic> levers_of(Algebra& algebra, const Mechanism& mechanism, const Mechanism::Load& load);

/// The value of a chain's profile for mass or spring k, counted from 0.
Symbolic chain_value(Algebra& algebra, const Profile& profile, int k);

}  // namespace oscilla::derivation
