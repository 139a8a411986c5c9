#include "core/scene/stage.h"

#include <algorithm>

#include "core/base/numbers.h"

namespace oscilla {

Pen Stage::pen(int part, Role role) const {
    Pen made = blank.as(role);
    made.part = part;
    if (figure.colours[part] >= 0) made.paint = {Paint::Tone::accent, static_cast<double>(figure.colours[part])};
    if (figure.faulty[part]) made.paint = fault_paint;
    return made;
}

Notation caption(const Expression& expression, std::string_view unit) {
    constexpr std::size_t longest = 24;
    const Notation text = formula_notation(expression);
    if (plain_text(text).size() > longest) return {};
    return names_in(expression).empty() ? text + Notation{{" " + std::string(unit)}} : text;
}

bool Stage::sees(Vec2 from, Vec2 to, double reach) const {
    const Box& window = options.window;
    reach += 2 * unit + 16 * blank.em;
    return window.empty() ||
           (std::max(from.x, to.x) + reach > window.low.x && std::min(from.x, to.x) - reach < window.high.x &&
            std::max(from.y, to.y) + reach > window.low.y && std::min(from.y, to.y) - reach < window.high.y);
}

bool Stage::sees(int body) const {
    const Plant::Body& given = plant.bodies[body];
    const auto extent = [](Vec2 arm) { return std::abs(arm.x) + std::abs(arm.y); };
    const Figure::Body& shown = figure.bodies[body];
    const double size = extent(given.tip) + extent(given.com) + 2 * extent(shown.half) + shown.radius;
    const bool has_long_track = given.is_curved || (given.has_track() && !shown.hemmed);
    return has_long_track || sees(given.origin, origin(body), size);
}

double Stage::heat_flow_share(double flow) const {
    const double share = std::abs(flow) / std::max(options.extremes.heat_flow, 1e-12);
    return share > 0 ? std::sqrt(std::min(share, 1.0)) : 0;
}

Notation Stage::label_of(const Expression& expression, std::string_view symbol) const {
    return blank.em > 0 ? caption(expression, symbol) : Notation{};
}

Notation Stage::coordinate_label(int coordinate) const {
    return blank.em > 0 ? name_notation(system.state_name(coordinate)) : Notation{};
}

Notation Stage::element_label(int element, std::string_view symbol_unit) const {
    const System::Element& given = system.elements[element];
    if (!given.law || blank.em == 0) return label_of(given.coefficient.expression, symbol_unit);
    const bool turns = given.measure.kind == MeasureType::angle;
    const bool stores = given.account == Account::stored;
    const Notation argument = stores ? Notation{{"Δ"}, {turns ? "φ" : "l", true}} : Notation{{turns ? "ω" : "v", true}};
    return name_notation(std::string(turns ? "M_" : "F_") + (stores ? "c" : "d")) + Notation{{"("}} + argument +
           Notation{{")"}};
}

Notation Stage::reading_label(const Expression& formula, double value, const char* symbol_unit) const {
    if (!options.readings) return caption(formula, symbol_unit);
    return result_label(formula.op() == Op::name ? name_notation(formula.name()) : Notation(), value, symbol_unit);
}

Notation Stage::result_label(const Notation& symbol, double value, const char* symbol_unit) const {
    if (!options.readings) return symbol;
    const Notation reading = formula_notation(Expression(std::abs(value) < 1e-9 ? 0 : rounded(value, 3))) +
                             Notation{{std::string(" ") + symbol_unit}};
    return symbol.empty() ? reading : symbol + Notation{{" = "}} + reading;
}

void draw_load(const Pen& pen, double value, double peak, const std::function<std::vector<Vec2>(double share)>& path) {
    pen.in(pen.paint.washed(0.4)).arrow(path(1), 0.8);
    if (std::abs(value) > 0.02 * peak && std::isfinite(value))
        pen.arrow(path(value / std::max(peak, std::abs(value))), 1.7);
}

Notation load_caption(const Expression& value, std::string_view unit, const char* symbol) {
    Notation name = caption(value, unit);
    return name.empty() ? Notation{{symbol, true}} : name;
}

void draw_coordinate_mark(const Pen& pen, Vec2 zero, Vec2 heading, Notation name) {
    const Vec2 tick = 0.045 * pen.unit * perpendicular(heading);
    const Vec2 tip = zero + 0.24 * pen.unit * heading;
    pen.line({zero - tick, zero + tick}, 0.7);
    pen.arrow({zero, tip}, 0.7);
    pen.label_beside(tip, heading, std::move(name));
}

std::pair<Vec2, Vec2> disc_axes(double radius) { return {{0, -radius}, {0.36 * radius, 0}}; }

}  // namespace oscilla
