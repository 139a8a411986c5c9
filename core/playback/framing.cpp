#include "core/playback/framing.h"

#include <algorithm>

#include "core/scene/beams.h"
#include "core/scene/pen.h"

namespace oscilla {

Box fitted_view(const Figure& figure, const Instant& instant, const ExtentEstimate& extent, bool has_large_labels) {
    // Symbols are never enlarged beyond this many pixels for the figure's unit, in a canvas 700 pixels wide.
    constexpr double largest_unit_pixels = 210;
    const double unit = figure.unit;
    Box box = extent.box;
    box.include(bounds_at(figure, instant, {extent.extremes}));
    if (box.empty()) box.include({}, unit * Vec2{2.6, 1.5});
    box.include(box.centre(),
                0.5 * box.size() + std::max(unit, box.size().x / 10) * Vec2{has_large_labels ? 0.32 : 0.18, 0.12});
    box.include(box.centre(), Vec2{350 * unit / largest_unit_pixels, 0});
    return box;
}

void mark_failure(Scene& scene, const Figure& figure, const Problem& failure) {
    const int part = part_index(*figure.plant->document, failure.place.name);
    for (Shape& shape : scene) {
        if (part >= 0 && shape.part == part && shape.paint.tone != Paint::Tone::heat)
            shape.paint.tone = Paint::Tone::fault;
    }
}

Vec2 pulled_point(const Figure& figure, const Instant& instant, const Extremes& extremes, const Pull& pull) {
    const System& system = *figure.plant->system;
    const double factor = magnification(figure, extremes);
    if (const int chain = index_of_part(system.chains, pull.part); chain >= 0)
        return figure.chain_place(chain, pull.cell,
                                  factor * instant.state[system.chains[chain].coordinate + pull.cell]);
    if (const int beam = index_of_part(system.beams, pull.part); beam >= 0)
        return beam_spot(figure.plant->beams[beam], drawn_amplitudes(figure, beam, instant.state, factor), pull.arm.x);
    return drawn_pose(figure, instant.state, factor, instant.time)
        .position({index_of_part(system.bodies, pull.part), pull.arm});
}

void draw_pull(Scene& scene, Vec2 from, Vec2 to, double pixel) {
    const Pen pen{.scene = &scene, .unit = 100 * pixel, .paint = highlight_paint};
    pen.line({from, to}, 2);
    pen.dot(from, 4 * pixel);
    pen.ring(to, 7 * pixel, 0.3);
}

}  // namespace oscilla
