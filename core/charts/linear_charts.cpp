#include "core/charts/linear_charts.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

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
    const auto axis = [&](const std::string& name) {
        return Axis{label_of(name), unit_of_signal(*model.plant->system, name)};
    };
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

Chart mode_chart(const System& system, const std::vector<Mode>& modes, bool vibrations, int first, int count,
                 std::optional<int> chosen) {
    constexpr std::size_t most_dots = 24;
    Chart chart{.x = {upright(vibrations ? say("coordinate") : say("cell"))}, .y = {.low = -1.15, .high = 1.15}};
    chart.x.counts = true;
    for (int k = first; k < std::min<int>(first + count, std::ssize(modes)); ++k) {
        const Mode& mode = modes[k];
        std::string name = vibrations        ? rounded_text(mode.frequency().value_or(0), 3) + " Hz"
                           : mode.value == 0 ? "∞ s"
                                             : rounded_text(1 / mode.value, 3) + " s";
        if (vibrations ? !mode.frequency() : mode.value < 0) name = spell(say("unstable"));
        Curve curve{
            .name = {{name}}, .colour = k, .pale = chosen && k != *chosen, .emphasised = chosen == k, .y = mode.shape};
        for (std::size_t i = 0; i < mode.shape.size(); ++i) curve.x.push_back(static_cast<double>(i) + 1);
        chart.curves.push_back(std::move(curve));
    }
    if (chart.curves.empty() || modes[0].shape.size() > most_dots) return chart;
    chart.x.low = 0.5;
    chart.x.high = static_cast<double>(modes[0].shape.size()) + 0.5;
    for (int k = 0; k < std::ssize(modes[0].shape); ++k)
        chart.x.places.push_back(
            plain_text(name_notation(system.state_name(k + (vibrations ? 0 : system.temperature_slot())))));
    for (std::size_t k = 0, lines = chart.curves.size(); k < lines; ++k) {
        Curve dots = chart.curves[k];
        dots.name.clear();
        dots.style = CurveStyle::rings;
        chart.curves.push_back(std::move(dots));
    }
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
