#include "core/charts/control_charts.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/charts/linear_charts.h"
#include "core/playback/trajectory.h"

namespace oscilla {
namespace {

constexpr int gain_margin_colour = 1;
constexpr int phase_margin_colour = 2;
constexpr double per_degree = std::numbers::pi / 180;

void add_point(Curve& curve, double x, double y) {
    curve.x.push_back(x);
    curve.y.push_back(y);
}

void add_point(Curve& curve, Complex value) { add_point(curve, value.real(), value.imag()); }

/// With a gap after it.
void add_segment(Curve& curve, Vec2 from, Vec2 to) {
    add_point(curve, from.x, from.y);
    add_point(curve, to.x, to.y);
    add_point(curve, to.x, NAN);
}

Curve guide_line() { return {.colour = -1, .style = CurveStyle::dashed, .pale = true}; }

Curve gain_margin_bars(const Margins& margins) {
    std::string factors;
    for (const PhaseCrossover* crossover : {margins.lower_gain_margin(), margins.upper_gain_margin()}) {
        if (crossover != nullptr) factors += (factors.empty() ? "" : ", ") + rounded_text(crossover->gain_margin(), 3);
    }
    return {.name = factors.empty() ? Notation() : Notation{{spell(say("gain margin %1", factors))}},
            .colour = gain_margin_colour,
            .emphasised = true};
}

Curve phase_margin_bars(const Margins& margins) {
    const GainCrossover* least = margins.least_phase_margin();
    return {.name = least == nullptr ? Notation()
                                     : Notation{{spell(say("phase margin %1°", rounded(least->phase_margin, 3)))}},
            .colour = phase_margin_colour,
            .emphasised = true};
}

Curve rings_of(int colour) { return {.colour = colour, .style = CurveStyle::rings}; }

void mark_bode_plot(MarginCharts& charts, const std::vector<ResponsePoint>& points, const Margins& margins) {
    const double low = points.front().frequency;
    const double high = points.back().frequency;
    charts.magnitude.x.low = charts.phase.x.low = low;
    charts.magnitude.x.high = charts.phase.x.high = high;
    Curve unity = guide_line();
    add_segment(unity, {low, 1}, {high, 1});
    Curve gain_bars = gain_margin_bars(margins);
    Curve phase_bars = phase_margin_bars(margins);
    Curve on_magnitude = rings_of(phase_margin_colour);
    Curve on_phase = rings_of(gain_margin_colour);
    std::vector<double> levels;
    for (const GainCrossover& crossover : margins.gain_crossovers) {
        const ResponsePoint& at = crossover.point;
        if (at.frequency > high) continue;
        levels.push_back(std::round(at.phase - crossover.phase_margin));
        add_segment(phase_bars, {at.frequency, levels.back()}, {at.frequency, at.phase});
        add_point(on_magnitude, at.frequency, 1);
    }
    for (const PhaseCrossover& crossover : margins.phase_crossovers) {
        const ResponsePoint& at = crossover.point;
        // One at 0 or at infinity is marked at the edge, toward which L tends to it.
        const bool is_limit = at.frequency == 0 || std::isinf(at.frequency);
        if (!is_limit && (at.frequency < low || at.frequency > high)) continue;
        const double frequency = std::clamp(at.frequency, 1.05 * low, high / 1.05);
        add_segment(gain_bars, {is_limit ? frequency : at.frequency, 1},
                    {is_limit ? frequency : at.frequency, at.magnitude});
        if (is_limit) continue;
        levels.push_back(std::round(at.phase));
        add_point(on_phase, at.frequency, at.phase);
    }
    if (levels.empty()) levels.push_back(-180);
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    Curve critical = guide_line();
    for (const double level : levels) add_segment(critical, {low, level}, {high, level});
    charts.magnitude.curves.insert(charts.magnitude.curves.end(), {unity, gain_bars, on_magnitude});
    charts.phase.curves.insert(charts.phase.curves.end(), {critical, phase_bars, on_phase});
}

/// An integrator takes L far out, so the view keeps to the unit circle and the margins.
Chart marked_nyquist_plot(const std::vector<ResponsePoint>& points, const Margins& margins) {
    std::vector<ResponsePoint> broken;  // at an undamped pole, L goes round through infinity
    for (const ResponsePoint& point : points) {
        if (!broken.empty() && std::abs(point.phase - broken.back().phase) > 120 && point.magnitude > 1)
            broken.push_back({point.frequency, 0, NAN});
        broken.push_back(point);
    }
    Chart chart = nyquist_chart(broken);
    chart.x.name = Notation{{"Re "}} + name_notation("L");
    chart.y.name = Notation{{"Im "}} + name_notation("L");
    chart.curves.resize(2);
    Curve circle = guide_line();
    for (int degrees = 0; degrees <= 360; degrees += 3) add_point(circle, std::polar(1.0, degrees * per_degree));
    Curve gain_bars = gain_margin_bars(margins);
    Curve arcs = phase_margin_bars(margins);
    Curve on_circle = rings_of(phase_margin_colour);
    Curve on_axis = rings_of(gain_margin_colour);
    for (const PhaseCrossover* crossover : {margins.lower_gain_margin(), margins.upper_gain_margin()}) {
        if (crossover != nullptr) add_segment(gain_bars, {-1, 0}, {-crossover->point.magnitude, 0});
    }
    for (int k = 0; k <= 40 && !margins.gain_crossovers.empty(); ++k)
        add_point(arcs, -std::polar(1.0, margins.least_phase_margin()->phase_margin * per_degree * k / 40));
    for (const GainCrossover& at : margins.gain_crossovers)
        add_point(on_circle, std::polar(1.0, at.point.phase * per_degree));
    for (const PhaseCrossover& at : margins.phase_crossovers) add_point(on_axis, -at.point.magnitude, 0);
    const Curve critical{.colour = -1, .style = CurveStyle::crosses, .emphasised = true, .x = {-1}, .y = {0}};
    chart.curves.insert(chart.curves.end(), {circle, gain_bars, arcs, on_circle, on_axis, critical});
    const PhaseCrossover* lower = margins.lower_gain_margin();
    chart.x.low = -std::clamp(lower != nullptr ? 1.15 * lower->point.magnitude : 0, 1.6, 8.0);
    chart.x.high = 1.3;
    chart.y.high = std::max(1.35, -0.45 * *chart.x.low);
    chart.y.low = -*chart.y.high;
    return chart;
}

/// In 1/s: how far out the loop does anything of interest. Roots far beyond, such as a filter's, would crowd the rest.
double reach_of_loop(const ControlLoop& loop, const Margins& margins, const Poles& closed) {
    double reach = 0;
    for (const GainCrossover& crossover : margins.gain_crossovers) reach = crossover.point.frequency;
    if (const PhaseCrossover* upper = margins.upper_gain_margin();
        upper != nullptr && std::isfinite(upper->point.frequency))
        reach = std::max(reach, upper->point.frequency);
    reach *= 2 * std::numbers::pi;
    int counted = 0;
    for (const Complex pole : closed.values) {
        if (pole != Complex() && (++counted <= 2 || pole.real() > 0)) reach = std::max(reach, std::abs(pole));
    }
    for (const Complex pole : loop.roots.poles.values) reach = std::max(reach, pole.real());
    return reach;
}

}  // namespace

MarginCharts margin_charts(const ControlLoop& loop, const Margins& margins, const Poll& poll) {
    const std::vector<ResponsePoint> points = loop_response(loop, loop_frequencies(loop, margins), poll);
    MarginCharts charts{magnitude_chart(points, {}), phase_chart(points), marked_nyquist_plot(points, margins)};
    charts.magnitude.y.name = Notation{{"|"}} + name_notation("L") + Notation{{"|"}};
    mark_bode_plot(charts, points, margins);
    return charts;
}

Chart root_locus_chart(const ControlLoop& loop, const RootLocus& locus, double factor) {
    const Poles closed = closed_loop_poles(loop);
    const double reach = reach_of_loop(loop, locus.margins, closed);
    // The view is that of a map of the roots nearby, and of where the locus first crosses the axis.
    std::vector<Complex> shown;
    for (const std::vector<Complex>* roots : {&closed.values, &loop.roots.poles.values, &loop.roots.zeros.values})
        std::ranges::copy_if(*roots, std::back_inserter(shown),
                             [&](Complex root) { return std::abs(root) <= 4 * reach; });
    double size = 0;
    for (const Complex root : shown) size = std::max(size, std::abs(root));
    if (const PhaseCrossover* upper = locus.margins.upper_gain_margin();
        upper != nullptr && std::isfinite(upper->point.frequency))
        shown.emplace_back(0, 2.4 * std::numbers::pi * upper->point.frequency);
    shown.insert(shown.end(), {Complex(-0.6 * size, 0.55 * size), Complex(0.1 * size, 0)});
    Chart chart = pole_chart({{shown}});
    chart.curves.clear();
    for (const std::vector<Complex>& branch : locus.branches) {
        Curve& curve = chart.curves.emplace_back();
        for (const Complex pole : branch) add_point(curve, pole);
    }
    const auto add_marks = [&](const std::vector<Complex>& roots, Curve curve) {
        for (const Complex root : roots) add_point(curve, root);
        chart.curves.push_back(std::move(curve));
    };
    add_marks(closed_loop_poles(loop, 0).values,
              {.name = name_notation("k") + Notation{{" = 0"}}, .colour = -1, .style = CurveStyle::crosses});
    add_marks(loop.roots.zeros.values,
              {.name = loop.roots.zeros.values.empty() ? Notation() : name_notation("k") + Notation{{" → ∞"}},
               .colour = -1,
               .style = CurveStyle::rings});
    add_marks(closed_loop_poles(loop, factor).values,
              {.name = name_notation("k") + Notation{{" = " + rounded_text(factor, 4)}},
               .colour = 1,
               .style = CurveStyle::dots,
               .emphasised = true});
    return chart;
}

Chart placement_chart(const Poles& found, const Poles& open, const PoleList& wanted) {
    Chart chart = pole_chart({found}, open.values);
    Curve handles{.colour = 1, .style = CurveStyle::rings, .emphasised = true};
    for (const Complex pole : with_conjugates(wanted)) add_point(handles, pole);
    chart.curves.push_back(std::move(handles));
    // There is to be room for dragging a pole off the real axis.
    chart.y.high = std::max(*chart.y.high, nice_above(-0.4 * *chart.x.low));
    chart.y.low = -*chart.y.high;
    return chart;
}

Chart estimate_chart(const SharedPlant& plant, const Observer& observer, int slot, std::vector<Message>& notes,
                     const Poll& poll) {
    constexpr int intervals = 400;
    const double duration = 2 * suggested_duration(observer.design.poles);
    const std::string name = observer.model.system().state_name(slot);
    Chart chart{{name_notation("t"), "s", 0, duration},
                {name_notation(name), unit_of_signal(*plant, name)},
                {Curve{.name = {{spell(say("true"))}}},
                 Curve{.name = {{spell(say("estimate"))}}, .colour = 1, .style = CurveStyle::dashed}}};
    const SolverSettings solver{.tolerance = 1e-7, .on_step = poll};
    Trajectory motion(Script(*plant), solver);
    Trajectory estimate(Script(*plant), solver);
    estimate.estimate_with(estimator_of(observer));
    const auto keep_polling = [&] {
        if (poll) poll();
        return false;
    };
    try {
        for (int k = 0; k <= intervals; ++k) {
            const double time = duration * k / intervals;
            motion.seek(time);
            estimate.seek(time, keep_polling);
            add_point(chart.curves[0], time, motion.state()[slot]);
            add_point(chart.curves[1], time, estimate.state()[slot]);
        }
    } catch (const Error& error) {
        notes.push_back(say("The trial run fails at t = %1 s.", rounded(error.first().time.value_or(0), 3)));
    }
    return chart;
}

}  // namespace oscilla
