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
    struct Body {
        int part = -1;
        System::BodyKind kind = System::BodyKind::anchor;
        int coordinate = -1;  ///< its first one among `coordinates`
        int number = 0;       ///< on the page, from 1; 0 for an anchor
        int cell = -1;        ///< which mass of a chain; these have no weight and need no track
        Symbolic mass{}, inertia{}, angle{};
        bool is_bob = false;  ///< a link whose inertia is 0 at present
        Planar track{};
        Point hinge{}, centre{}, tip{};
        Pair root{};      ///< the place of the anchor, or at rest of the mass, that it is or hangs from
        Planar origin{};  ///< from the root
        Pair rest{};      ///< the same with all coordinates 0

        [[nodiscard]] bool moves() const { return kind != System::BodyKind::anchor; }
        [[nodiscard]] bool is_link() const { return kind == System::BodyKind::link; }
    };
    /// A spring or damper. Its tension is coefficient · strain, and pulls `from` along `direction`; without a
    /// direction it is a moment that turns `from` anticlockwise.
    struct Element {
        int part;
        bool damps;
        Symbolic coefficient;
        Point from, to;
        Symbolic strain{};  ///< the stretch or twist, or for a damper its rate
        Planar direction{};
        /// A spring of rest length 0 has no strain of its own: its force is coefficient · direction, the gap.
        bool pulls_by_gap = false;
    };
    /// A force, or without a direction a torque.
    struct Drive {
        int part;
        Point on;
        Symbolic value;
        Planar direction{};
    };

    /// A component of a pin's force, or the force of a friction or stop. It is among the drives, by this name.
    struct Reaction {
        std::string name;
        Signal signal;
        Symbolic measure{};  ///< the pin's gap, or the contact's coordinate
    };

    std::vector<Body> bodies;   ///< the system's, then the masses of chains
    std::vector<int> order;     ///< of the moving bodies, each link after the body it hangs from
    std::vector<int> numbered;  ///< the same in the order of their numbers
    std::vector<Element> elements;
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
};

/// Chains of more than `longest_chain` masses are left out. Throws `Error` past `most_coordinates`, or if too many
/// links hang in series.
Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates);

/// The value of a chain's profile for mass or spring k, counted from 0.
Symbolic chain_value(Algebra& algebra, const Profile& profile, int k);

}  // namespace oscilla::derivation
