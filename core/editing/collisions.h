#pragma once

#include "core/editing/arranging.h"
#include "core/editing/colliders.h"

namespace oscilla {

/// Adds contacts to a document, so that bodies touch where they are seen to. All share one restitution and one
/// coefficient. Sides are those of the start of the run.
class ContactBuilder {
public:
    /// `document` is a draft of the canvas's. Both must outlive the builder.
    ContactBuilder(const EditContext& canvas, Document& document);

    /// Whether the two could meet, and are not hinged, pinned or guided on each other.
    [[nodiscard]] bool can_meet(const Collider& a, const Collider& b) const { return !pairs_of(a, b).empty(); }
    [[nodiscard]] static bool are_in_contact(const Collider& a, const Collider& b);
    /// From a face to the nearest circle of a collider; below 0 if that reaches behind it.
    [[nodiscard]] double separation(const Collider::Feature& face, const Collider& other) const;
    /// Adds what keeps them apart, unless they are in contact already. Throws `Error` at the limit of contacts.
    void join(const Collider& a, const Collider& b);
    /// The ids of the new contacts.
    [[nodiscard]] const Selection& added() const { return added_; }

private:
    struct Pair {
        const Collider::Feature* from;
        const Collider::Feature* to;
        bool rubs = true;
    };

    [[nodiscard]] std::vector<Pair> pairs_of(const Collider& a, const Collider& b) const;
    [[nodiscard]] std::vector<Pair> pairs_at_face(const Collider::Feature& face, const Collider& other) const;
    [[nodiscard]] std::vector<Pair> pairs_of_circles(const Collider& a, const Collider& b) const;
    [[nodiscard]] Vec2 normal_of(const Collider::Feature& face) const;
    Value shared_parameter(const char* field, const char* symbol, double value);

    const EditContext& canvas_;
    Document& document_;
    Mechanics<double> start_;
    Namer namer_;
    Selection added_;
};

/// Adds all missing contacts among the selected bodies, and with the selected floors, walls and pegs.
/// Throws `Error` if there is none to add, or if the model would not run with them.
Document make_collide(const EditContext& canvas, const Selection& selection);

/// Gives a free body the contacts with all the floors, walls and pegs that the model has. Any other part gets none.
Document with_fixed_surfaces(Document document, const std::string& id);

/// Switches a friction between a force and a coefficient, each as a parameter of its own.
void set_friction_law(Document& document, const Plant& plant, const std::string& id, bool has_coefficient);
/// A new parameter with a slider from 0 to 1.
Value named_ratio(Document& document, const std::string& symbol, double value);

/// The coefficient of friction that new parts start with.
inline constexpr double usual_coefficient = 0.3;

}  // namespace oscilla
