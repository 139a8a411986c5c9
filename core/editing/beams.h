#pragma once

#include "core/editing/edit_context.h"

/// Gestures on a beam.
namespace oscilla {

/// A place along a beam.
struct BeamSite {
    int beam;
    std::string id;
    Value distance;  ///< from its left end, as a field has it
    double z;
};

/// The place above or under `point`. It snaps to the ends, to simple fractions of the length and to places in use, and
/// is otherwise a plain number.
BeamSite site_on_beam(const EditContext& canvas, int beam, Vec2 point);
/// The same on the nearest beam that `point` lies no further above or under than `reach`, as drawn or at rest.
std::optional<BeamSite> beam_near(const EditContext& canvas, Vec2 point, double reach);

/// The beam that a probe, a force, a spring or the like is on; −1 if there is none.
int beam_held_by(const System& system, int part);
/// With that part moved along its beam to `point`. What lies beside it between the same ends, and the anchor or mass at
/// its other end, go along.
Document slide_along_beam(const EditContext& canvas, int part, Vec2 point);
/// The same for one of a beam's own masses.
Document slide_beam_mass(const EditContext& canvas, int beam, int mass, Vec2 point);
/// Puts the anchor or the upright track at the far end of a spring or damper in line with its end on a beam.
void line_up_with_beam(Document& document, const std::string& id);

/// Makes a beam start in the shape that a force at the share `place` of its length gives a uniform beam, with this
/// deflection there. The largest deflection is a parameter. Supports that cannot carry the force let it move rigidly.
void pluck(Document& document, const std::string& id, double place, double deflection);
/// The same from the pointer, which has taken hold of the beam at `from`.
Document pluck_toward(const EditContext& canvas, int beam, Vec2 from, Vec2 point);

/// `side` is "left" or "right". A plucked start takes the shape of the new supports, and a probe at an end that is now
/// held moves to the middle.
void set_support(Document& document, const Plant& plant, const std::string& id, const std::string& side,
                 const std::string& support);

}  // namespace oscilla
