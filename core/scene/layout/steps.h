#pragma once

#include "core/scene/figure.h"
#include "core/scene/surfaces.h"

namespace oscilla {

// The steps of `lay_out`, in their order.

/// The median of the distances that symbols must fit into.
double natural_unit(const Plant& plant);
/// The look and the plain size of each body.
void choose_looks(Figure& figure);
/// The room that each beam and its diagrams take.
void lay_out_beams(Figure& figure);
/// Teeth, belts and racks, which also size their wheels.
void lay_out_gears(Figure& figure);
/// What each mass and wheel runs on.
void lay_out_tracks(Figure& figure);
/// The corners of the bodies, so that a carrier meets what it carries.
void lay_out_outlines(Figure& figure);
void lay_out_anchors(Figure& figure);
/// The walls and circles of the contacts.
void lay_out_surfaces(Figure& figure);
/// Chains, rods, heat masses, states and controllers. Those that give no place are stacked beneath the bodies.
void lay_out_rows(Figure& figure);
/// Conductors, the temperatures that they impose, and the labels and colour bar of the heat masses.
void lay_out_heat_paths(Figure& figure);
/// Each motor's circuit, on a free side of its link.
void lay_out_circuits(Figure& figure);

// What they share.

/// Whether it works across the line through its ends.
bool is_shear(const Plant& plant, const Plant::Measure& span);
/// The springs, dampers and the like; those that store energy come first.
std::vector<int> span_parts(const Plant& plant);
std::vector<const Plant::Measure*> all_spans(const Plant& plant);
std::vector<const Plant::Measure*> rope_spans(const Plant& plant);
/// The torsion parts that are drawn as shafts.
std::vector<const Plant::Measure*> all_shafts(const Figure& figure);
/// For each body, the masses and wheels whose tracks it carries.
std::vector<std::vector<int>> riders_of(const Plant& plant);
/// For each body, the arms at which something is attached to it.
std::vector<std::vector<Vec2>> attached_arms(const Plant& plant);
/// Whether a rider's straight track is neither along nor across its carrier's.
bool is_inclined_on_carrier(const Plant& plant, int rider);
void add_drum(Figure::Body& shown, Figure::Drum drum);

/// The fields of a body's part.
inline const Record& fields_of(const Plant& plant, int body) {
    return plant.document->parts[plant.system->bodies[body].part].fields;
}
/// The drawn width that a mass is given by its size or else by its contacts, or 0.
inline double given_width(const Plant& plant, int body) {
    const double width = plant.evaluate(fields_of(plant, body)["size"]);
    return width > 0 && width < 1e100 ? width : contact_width(plant, body);
}
inline bool is_steep(Vec2 track) { return std::abs(track.y) >= 0.9; }

}  // namespace oscilla
