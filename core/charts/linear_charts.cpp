#include "core/charts/linear_charts.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/poles/exact_beam.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/dynamics/bodies/mechanics.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

constexpr int most_ringed_places = 24;

Notation upright(const Message& text) { return {{spell(text)}}; }

Curve complex_marks(const std::vector<Complex>& values, CurveStyle style, int colour) {
    Curve curve{.colour = colour, .style = style};
    for (const Complex value : values) {
        curve.x.push_back(value.real());
        curve.y.push_back(value.imag());
    }
    return curve;
}

Curve over_frequencies(const std::vector<ResponsePoint>& points, double ResponsePoint::*quantity) {
    Curve curve;
    for (const ResponsePoint& point : points) {
        curve.x.push_back(point.frequency);
        curve.y.push_back(std::isfinite(point.*quantity) ? point.*quantity : NAN);
    }
    return curve;
}

Axis frequency_axis() { return {.name = name_notation("f"), .unit = "Hz", .logarithmic = true}; }

/// The output's unit for each unit of `per`; empty where one is not known.
std::string unit_ratio(const std::string& unit, const std::string& per) {
    if (unit.empty() || per.empty()) return "";
    const auto difference = [](const std::string& text) { return text == "°C" ? "K" : text; };
    const auto bracketed = [](const std::string& text) {
        return text.find('/') == std::string::npos && text.find("·") == std::string::npos ? text : "(" + text + ")";
    };
    return bracketed(difference(unit)) + "/" + bracketed(difference(per));
}

Chart time_chart(const TimeResponse& response, const std::vector<double>& values, Axis y, const Message& title) {
    const Message shown = response.notes.empty() ? title : say("%1 (may be far off)", title);
    Chart chart{.x = {name_notation("t"), "s"}, .y = std::move(y), .title = spell(shown)};
    chart.curves.push_back({.x = response.time, .y = values});
    return chart;
}

/// Without its points.
Curve mode_curve(const Mode& mode, bool vibrates, int index, std::optional<int> chosen) {
    std::string name = vibrates          ? rounded_text(mode.frequency().value_or(0), 3) + " Hz"
                       : mode.value == 0 ? "∞ s"
                                         : rounded_text(1 / mode.value, 3) + " s";
    if (vibrates ? !mode.frequency() : mode.value < 0) name = spell(say("unstable"));
    return {.name = {{name}}, .colour = index, .pale = chosen && index != *chosen, .emphasised = chosen == index};
}

Curve rings_like(Curve curve) {
    curve.name.clear();
    curve.style = CurveStyle::rings;
    return curve;
}

/// Over z/L: how far the other end of each element that holds a beam rises in a `plant_shape`.
void add_attached_bodies(const LinearModel& model, const std::vector<double>& shape, Curve& rings) {
    const Plant& plant = *model.plant;
    State state = model.plant_state();
    std::ranges::copy(shape, state.begin() + plant.system->rate_slot(0));
    Mechanics<double> mechanics(plant);
    for (int k = 0; k < std::ssize(plant.system->supports); ++k) mechanics.support(k).velocity = {};
    mechanics.place_bodies(state.data());
    for (const Plant::Element& element : plant.elements) {
        const Plant::Measure& span = element.measure;
        for (const auto& [held, other] : {std::pair(span.from, span.to), std::pair(span.to, span.from)}) {
            const int place = plant.bodies[held.body].beam_place;
            if (place < 0 || plant.bodies[other.body].coordinate < 0) continue;
            rings.x.push_back(plant.beam_places[place].z / plant.beams[plant.system->beam_places[place].beam].length);
            rings.y.push_back(mechanics.velocity(other).y);
        }
    }
}

/// Gives `line` a stretch for each beam and chain that moves, and returns the rings. Their peak is 1.
Curve trace_along_rows(const LinearModel& model, const Mode& mode, Curve& line) {
    constexpr int points = 161;
    constexpr double rounding = 1e-7;
    const Plant& plant = *model.plant;
    const std::vector<double> shape = plant_shape(model, mode);
    Curve rings = rings_like(line);
    const auto add_stretch = [&](const std::vector<double>& values) {
        if (largest_magnitude(values) < rounding) return false;
        if (!line.x.empty()) {
            line.x.push_back(1);
            line.y.push_back(NAN);
        }
        for (int k = 0; k < std::ssize(values); ++k) line.x.push_back(1.0 * k / static_cast<int>(values.size() - 1));
        line.y.insert(line.y.end(), values.begin(), values.end());
        return true;
    };
    for (int beam = 0; beam < std::ssize(plant.beams); ++beam)
        add_stretch(beam_deflections(plant, beam, shape, points));
    for (const System::Chain& chain : plant.system->chains) {
        std::vector<double> values(chain.count + (chain.fixed_right ? 2 : 1));
        std::copy_n(shape.begin() + chain.coordinate, chain.count, values.begin() + 1);
        const auto wall = static_cast<std::ptrdiff_t>(line.x.size()) + (line.x.empty() ? 0 : 1);
        if (!add_stretch(values) || chain.count > most_ringed_places) continue;
        std::copy_n(line.x.begin() + wall + 1, chain.count, std::back_inserter(rings.x));
        std::copy_n(line.y.begin() + wall + 1, chain.count, std::back_inserter(rings.y));
    }
    if (line.x.empty()) {
        line.x = {0, 1};
        line.y = {0, 0};
    }
    add_attached_bodies(model, shape, rings);
    double peak = rounding;
    for (const Curve* curve : {&line, &rings}) {
        for (const double value : curve->y) peak = std::max(peak, std::abs(value));
    }
    for (Curve* curve : {&line, &rings}) {
        for (double& value : curve->y) value = peak > rounding ? value / peak : 0;
    }
    return rings;
}

}  // namespace

Notation label_of(const std::string& text) {
    if (text.find('.') != std::string::npos && text.find_first_of("+-*/(") == std::string::npos)
        return name_notation(text);
    try {
        return formula_notation(parse_formula(text));
    } catch (const Error&) {
        return {{text}};
    }
}

ChannelLabels channel_labels(const LinearModel& model, int input, int output) {
    const auto axis = [&](const std::string& name) { return Axis{label_of(name), unit_of_signal(*model.plant, name)}; };
    return {axis(model.system().inputs[input].name), axis(model.outputs[output])};
}

Chart pole_chart(const Roots& roots, const std::vector<Complex>& before, std::optional<int> chosen) {
    Chart chart{.x = {Notation{{"Re "}} + name_notation("s"), "1/s"},
                .y = {Notation{{"Im "}} + name_notation("s"), "1/s"}};
    chart.curves.push_back(complex_marks(roots.poles.values, CurveStyle::crosses, 0));
    if (chosen && *chosen < std::ssize(roots.poles.values)) {
        const Complex pole = roots.poles.values[*chosen];
        chart.curves[0].marker = Vec2{pole.real(), pole.imag()};
    }
    chart.curves.push_back(complex_marks(roots.zeros.values, CurveStyle::rings, 1));
    chart.curves.push_back(complex_marks(before, CurveStyle::crosses, -1));
    chart.curves.back().pale = true;

    // The poles set the view, with the imaginary axis in it; a zero far out would crowd them together.
    Complex low;
    Complex high;
    const auto cover = [&](Complex root) {
        low = {std::min(low.real(), root.real()), std::min(low.imag(), root.imag())};
        high = {std::max(high.real(), root.real()), std::max(high.imag(), root.imag())};
    };
    std::ranges::for_each(roots.poles.values, cover);
    std::ranges::for_each(before, cover);
    const double size = std::abs(high - low) > 0 ? std::abs(high - low) : 1;
    for (const Complex zero : roots.zeros.values) {
        if (std::abs(zero) < 1.5 * size) cover(zero);
    }
    const double width = std::max(high.real() - low.real(), 0.05 * size);
    const auto outward = [](double reach) {
        return nice_above(reach) > 1.5 * reach ? 0.7 * nice_above(reach) : nice_above(reach);
    };
    chart.x.low = -outward(-low.real() + 0.15 * width);
    chart.x.high = outward(high.real() + 0.15 * width);
    chart.y.high = outward(std::max(1.15 * high.imag(), 0.2 * width));
    chart.y.low = -*chart.y.high;
    chart.cursor = 0;
    return chart;
}

Chart mode_chart(const LinearModel& model, const std::vector<Mode>& modes, bool vibrations, int first, int count,
                 std::optional<int> chosen) {
    const System& system = model.system();
    const bool along_rows = vibrations && !model.plant->beams.empty();
    const int places = modes.empty() ? 0 : static_cast<int>(modes[0].shape.size());
    Chart chart{.x = {.name = upright(vibrations ? say("coordinate") : say("cell")), .counts = true},
                .y = {.low = -1.15, .high = 1.15}};
    std::vector<Curve> rings;
    for (int k = first; k < std::min<int>(first + count, std::ssize(modes)); ++k) {
        Curve& curve = chart.curves.emplace_back(mode_curve(modes[k], vibrations, k, chosen));
        if (along_rows) {
            rings.push_back(trace_along_rows(model, modes[k], curve));
            continue;
        }
        curve.y = modes[k].shape;
        for (int i = 1; i <= places; ++i) curve.x.push_back(i);
        if (places <= most_ringed_places) rings.push_back(rings_like(curve));
    }
    if (along_rows) {
        chart.x = {name_notation("z") + Notation{{"/"}} + name_notation("L"), "", -0.02, 1.02};
    } else if (!rings.empty()) {
        chart.x.low = 0.5;
        chart.x.high = places + 0.5;
        for (int k = 0; k < places; ++k)
            chart.x.places.push_back(
                plain_text(name_notation(system.state_name(k + (vibrations ? 0 : system.temperature_slot())))));
    }
    std::ranges::copy_if(rings, std::back_inserter(chart.curves), [](const Curve& curve) { return !curve.x.empty(); });
    return chart;
}

Chart magnitude_chart(const std::vector<ResponsePoint>& points, const ChannelLabels& labels) {
    Chart chart{frequency_axis(),
                {.name = Notation{{"|"}} + labels.output.name + Notation{{"/"}} + labels.input.name + Notation{{"|"}},
                 .unit = unit_ratio(labels.output.unit, labels.input.unit),
                 .logarithmic = true},
                {over_frequencies(points, &ResponsePoint::magnitude)}};
    // Far along a chain the response falls by hundreds of decades, which would flatten all that matters.
    constexpr double shown_range = 1e-9;
    double largest = 0;
    double least = HUGE_VAL;
    for (const double magnitude : chart.curves[0].y) {
        largest = std::max(largest, magnitude);
        least = std::min(least, magnitude);
    }
    if (largest > 0 && least < shown_range * largest) chart.y.low = nice_below(shown_range * largest);
    if (largest == 0) chart.title = spell(say("The input does not reach this output."));
    return chart;
}

Chart phase_chart(const std::vector<ResponsePoint>& points) {
    return {frequency_axis(), {upright(say("phase")), "°"}, {over_frequencies(points, &ResponsePoint::phase)}};
}

Chart nyquist_chart(const std::vector<ResponsePoint>& points) {
    std::vector<Complex> values;
    double reach = 0;
    for (const ResponsePoint& point : points) {
        const double angle = point.phase * std::numbers::pi / 180;
        values.push_back(std::isnan(angle) ? Complex(NAN, NAN) : std::polar(point.magnitude, angle));
        if (!std::isnan(angle)) reach = std::max(reach, point.magnitude);
    }
    Chart chart{.x = {Notation{{"Re "}} + name_notation("G")},
                .y = {Notation{{"Im "}} + name_notation("G")},
                .equal_scales = true};
    chart.curves.assign(2, complex_marks(values, CurveStyle::solid, 0));
    chart.curves[1].pale = true;
    chart.curves[1].style = CurveStyle::dashed;
    for (double& y : chart.curves[1].y) y = -y;
    if (reach > 0.3) chart.curves.push_back(complex_marks({-1}, CurveStyle::crosses, -1));
    return chart;
}

Chart step_chart(const TimeResponse& response, const ChannelLabels& labels) {
    return time_chart(response, response.step, {labels.output.name, unit_ratio(labels.output.unit, labels.input.unit)},
                      say("Step response"));
}

Chart impulse_chart(const TimeResponse& response, const ChannelLabels& labels) {
    const std::string per =
        labels.input.unit.empty() ? "" : (labels.input.unit == "°C" ? "K" : labels.input.unit) + "·s";
    return time_chart(response, response.impulse, {labels.output.name, unit_ratio(labels.output.unit, per)},
                      say("Impulse response"));
}

Chart drawn_against(Chart chart, const Chart& earlier) {
    if (earlier.curves.empty()) return chart;
    Curve& curve = chart.curves.emplace_back(earlier.curves[0]);
    curve.pale = true;
    curve.colour = -1;
    if (curve.style == CurveStyle::solid) curve.style = CurveStyle::dashed;
    return chart;
}

}  // namespace oscilla
