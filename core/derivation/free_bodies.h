#pragma once

#include "core/derivation/constraint_forces.h"
#include "core/scene/figure.h"
#include "core/scene/scene.h"

namespace oscilla {

/// The free-body diagram: the bodies drawn apart, side by side, each turned as it is at the moment. An arrow points the
/// way its force acts. Where the equations count the force the other way, its label has a minus sign.
class FreeBodies {
public:
    /// The height of a row of bodies, in the ems of their labels.
    static constexpr double row_height = 13.5;

    /// The arrows take their scale from `start`. The bodies wrap into rows of about `width` ems.
    FreeBodies(const Derivation& derivation, const ConstraintForces& start, double width);

    [[nodiscard]] const SharedPlant& plant() const { return figure_.plant; }
    /// In ems, with y up.
    [[nodiscard]] const Box& frame() const { return frame_; }
    /// Labels of more than one em are for a diagram that will be shown small. They may leave the frame.
    [[nodiscard]] Scene draw(const ConstraintForces& forces, double label_size = 1) const;

private:
    /// A block has all its forces at its centre. The others are drawn to a scale, with each force where it acts.
    enum class Form : std::uint8_t { block, anchor, bar, round, plate };
    struct Place {
        int part;
        int cell;
        int body;  ///< among the plant's; −1 for a mass of a chain
        Vec2 centre{};
        std::vector<std::size_t> loads{};
        Form form = Form::block;
        Vec2 pivot{};      ///< the arm, at the angle 0, of what stays at `centre`
        double reach = 0;  ///< of the body and its loads from there, m
        double scale = 0;  ///< em/m
    };
    class Sketch;

    void shape(Place& place, const ConstraintForces& start) const;
    /// Only of a body that has many.
    void drop_open_contacts(Place& place, const ConstraintForces& forces) const;
    [[nodiscard]] static double width_of(const Place& place);

    Figure figure_;
    std::vector<Derivation::Load> loads_;
    std::vector<Place> places_;

    std::array<double, 2> typical_{};  ///< force and moment, which get half the longest arrow
    Box frame_;
};

}  // namespace oscilla
