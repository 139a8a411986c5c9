#include "core/scene/drawing.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/scene/heat.h"
#include "core/scene/stage.h"

namespace oscilla {
namespace {

constexpr double smallest_label_pixels = 14;
constexpr int most_annotated_links = 5;

/// Labels keep a legible size as the figure shrinks, until they would bury it.
double label_size(const Figure& figure, const DrawingOptions& options) {
    const double em = std::max(0.15 * figure.unit, smallest_label_pixels * options.pixel);
    return options.labels && em < 0.42 * figure.unit ? em : 0;
}

void draw_trace(const Stage& stage, const Trace& trace) {
    constexpr std::size_t shades = 24;
    const Pen pen = stage.pen(trace.part, Role::backdrop);
    for (std::size_t shade = 0; shade < shades && trace.points.size() > 1; ++shade) {
        const auto bound = [&](std::size_t k) {
            return trace.points.begin() + static_cast<std::ptrdiff_t>(k * (trace.points.size() - 1) / shades);
        };
        const double youth = static_cast<double>(shade + 1) / shades;
        if (bound(shade) != bound(shade + 1))
            pen.in(pen.paint.washed(0.75 * youth)).line({bound(shade), bound(shade + 1) + 1}, 0.5 + 0.6 * youth);
    }
}

void draw_motion_arrows(const Stage& stage) {
    const DrawingOptions& options = stage.options;
    for (int k = 0; k < stage.system.missing_body(); ++k) {
        const Plant::Point centre{k, stage.plant.bodies[k].com};
        const Vec2 from = stage.pose.position(centre);
        const auto show = [&](Vec2 vector, double peak, Paint paint, const char* symbol) {
            if (!(norm(vector) > 0.02 * peak)) return;
            const Vec2 to = from + (1.1 * stage.unit / std::max(peak, norm(vector))) * vector;
            stage.blank.in(paint).arrow({from, to}, 1.3);
            stage.blank.in(paint).label_beside(to, normalized(vector), {{symbol, true}});
        };
        if (options.velocities)
            show(stage.pose.velocity(centre), options.extremes.speed, {Paint::Tone::accent, 2}, "v");
        if (options.forces)
            show(stage.instant.net_forces[k], options.extremes.net_force, {Paint::Tone::accent, 3}, "ΣF");
    }
}

/// An arrow from a damper or a friction to what it heats, which is the bolder the more it passes.
void draw_dissipation(const Stage& stage, int part) {
    const int place = heated_place(stage.system, part);
    if (place < 0) return;
    const Vec2 spot = dissipation_spot(stage.figure, stage.pose, part);
    const Vec2 to = port_edge(thermal_port(stage.figure, place, spot), spot);
    const Vec2 heading = normalized(to - spot);
    const double flow = stage.instant.heat_flows[place];
    const Pen own = stage.pen(part, Role::element);
    const Pen pen = stage.figure.faulty[part] ? own : own.in(heat_flow_paint);
    pen.arrow({spot + 0.12 * stage.unit * heading, to}, 0.7 + 1.6 * stage.heat_flow_share(flow));
    const Vec2 side = std::abs(heading.y) > 0.9 ? Vec2{1, 0} : upper_side(heading);
    if (stage.plant.problems.empty())
        pen.label_beside(spot + 0.65 * (to - spot) + 0.04 * stage.unit * side, side, stage.result_label({}, flow, "W"));
}

}  // namespace

Scene draw(const Figure& figure, const Instant& instant, const DrawingOptions& options) {
    Scene scene;
    const double factor = magnification(figure, options.extremes);
    const Stage stage{
        figure,
        *figure.plant,
        *figure.plant->system,
        instant,
        options,
        figure.unit,
        factor,
        drawn_pose(figure, instant.state, factor, instant.time),
        Pen{.scene = &scene, .unit = figure.unit, .em = label_size(figure, options), .pixel = options.pixel},
        std::ranges::count_if(figure.plant->bodies, &Plant::Body::is_link) <= most_annotated_links};
    for (const auto& [part, look] : figure.looks) {
        if (look.draw_behind != nullptr) look.draw_behind(stage, part);
    }
    for (const Trace& trace : options.traces) draw_trace(stage, trace);
    for (const auto& [part, look] : figure.looks) look.draw(stage, part);
    for (const auto& [part, look] : figure.looks) draw_dissipation(stage, part);
    draw_motion_arrows(stage);
    if (stage.blank.em == 0) return scene;
    std::ranges::stable_partition(scene, [](const Shape& shape) { return !std::holds_alternative<Label>(shape.form); });
    separate_labels(scene);
    return scene;
}

Notation magnification_note(const Figure& figure, const Extremes& extremes) {
    const double factor = magnification(figure, extremes);
    const bool applies = !figure.chains.empty() || (figure.linear && figure.plant->system->coordinates > 0) ||
                         std::ranges::any_of(figure.beams, &Figure::Beam::is_magnified);
    return applies && factor != 1 ? Notation{{"× " + rounded_text(factor, 3)}} : Notation{};
}

}  // namespace oscilla
