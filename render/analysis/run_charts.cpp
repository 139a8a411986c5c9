#include "render/analysis/run_charts.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/charts/linear_charts.h"
#include "core/charts/plot_chart.h"

namespace oscilla {
namespace {

struct RunCharts {
    Q_DECLARE_TR_FUNCTIONS(RunCharts)
};

Axis varied_axis(const Plant& plant, const SweepAxis& varied) {
    Axis axis = axis_for(plant, varied.name);
    axis.logarithmic = varied.logarithmic && varied.from > 0;
    return axis;
}

Axis measured_axis(const Plant& plant, const Measure& measure) {
    const Axis signal = axis_for(plant, measure.of);
    return {Notation{{measure_names()[static_cast<std::size_t>(measure.kind)] + "("}} + signal.name + Notation{{")"}},
            measure.kind == Statistic::settling ? "s" : signal.unit};
}

Notation settings_label(const SweepRequest& request, const SweepRun& run) {
    Notation label;
    for (std::size_t k = 0; k < request.axes.size(); ++k)
        label = label + Notation{{k > 0 ? ", " : ""}} + name_notation(request.axes[k].name) +
                Notation{{" = " + rounded_text(run.settings[k], 3)}};
    return label;
}

Curve failure_marks() {
    return {.name = {{RunCharts::tr("no result").toStdString()}}, .colour = -1, .style = CurveStyle::crosses};
}

/// The ends of cells that are centred on an axis's values, ascending.
std::pair<double, double> cell_ends(const SweepAxis& varied, bool logarithmic) {
    const auto [low, high] = std::minmax(varied.from, varied.to);
    const double halves = 2.0 * std::max(varied.count - 1, 1);
    if (logarithmic) return {low / std::pow(high / low, 1 / halves), high * std::pow(high / low, 1 / halves)};
    const double margin = high > low ? (high - low) / halves : 0.5;
    return {low - margin, high + margin};
}

Chart heat_map(const Plant& plant, const SweepRequest& request, const std::vector<SweepRun>& runs) {
    const SweepAxis& across = request.axes[0];
    const SweepAxis& up = request.axes[1];
    Chart chart{varied_axis(plant, across), varied_axis(plant, up)};
    ColourMap map{.columns = across.count,
                  .rows = up.count,
                  .values = std::vector<float>(runs.size()),
                  .bar = measured_axis(plant, request.measures[0])};
    std::tie(map.x_low, map.x_high) = cell_ends(across, chart.x.logarithmic);
    std::tie(map.y_low, map.y_high) = cell_ends(up, chart.y.logarithmic);
    Curve failed = failure_marks();
    for (int k = 0; k < std::ssize(runs); ++k) {
        const int column = across.from <= across.to ? k / up.count : across.count - 1 - k / up.count;
        const int row = up.from <= up.to ? k % up.count : up.count - 1 - k % up.count;
        map.values[row * across.count + column] = static_cast<float>(runs[k].measured.values[0]);
        if (!std::isnan(runs[k].measured.values[0])) continue;
        failed.x.push_back(runs[k].settings[0]);
        failed.y.push_back(runs[k].settings[1]);
    }
    chart.map = std::move(map);
    if (!failed.x.empty()) chart.curves.push_back(std::move(failed));
    return chart;
}

}  // namespace

Axis axis_for(const Plant& plant, const std::string& name) {
    const SignalKind kind = plant.system->names.find(name).value_or(Signal()).kind;
    const bool is_momentum = kind >= SignalKind::momentum_x && kind <= SignalKind::angular_momentum;
    return {is_momentum ? signal_notation(name) : label_of(name), unit_of_signal(plant, name)};
}

Chart spectrum_chart(const Spectrum& spectrum, const Axis& signal, bool logarithmic) {
    Chart chart{{name_notation("f"), "Hz", 0}, {Notation{{"|"}} + signal.name + Notation{{"|"}}, signal.unit, 0}};
    const std::vector<double>& all = spectrum.amplitudes;
    const double least = (logarithmic ? 1e-5 : 0.01) * largest_magnitude(all);
    if (logarithmic && least > 0) {
        chart.y.logarithmic = true;
        chart.y.low = nice_below(least / 10);
    }
    const auto last =
        std::ranges::find_if(all.rbegin(), all.rend(), [&](double amplitude) { return amplitude > least; });
    const auto count =
        std::min<std::ptrdiff_t>(std::ssize(all), std::max<std::ptrdiff_t>(3 * (all.rend() - last) / 2, 64));
    Curve curve{.y = {all.begin(), all.begin() + count}};
    for (int k = 0; k < count; ++k) curve.x.push_back(k * spectrum.spacing);
    chart.curves.push_back(std::move(curve));
    for (const Spectrum::Peak& peak : spectrum.peaks(3)) {
        chart.curves.push_back({.name = {{rounded_text(peak.frequency, 3) + " Hz"}},
                                .colour = static_cast<int>(chart.curves.size()),
                                .style = CurveStyle::rings,
                                .x = {peak.frequency},
                                .y = {peak.amplitude}});
    }
    return chart;
}

Chart section_chart(std::vector<double> x, std::vector<double> y, Axis across, Axis up) {
    // A regular motion is one point, and must not be blown up until its rounding fills the chart.
    for (const auto& [axis, values] : {std::pair(&across, &x), std::pair(&up, &y)}) {
        if (values->empty()) continue;
        const auto [low, high] = std::ranges::minmax(*values);
        const double least = 0.2 * std::max(-low, high);
        if (high - low >= least) continue;
        axis->low = (low + high) / 2 - least;
        axis->high = (low + high) / 2 + least;
    }
    return {std::move(across), std::move(up), {{.style = CurveStyle::dots, .x = std::move(x), .y = std::move(y)}}};
}

Chart sweep_measure_chart(const Plant& plant, const SweepRequest& request, const std::vector<SweepRun>& runs) {
    if (request.axes.size() == 2) return heat_map(plant, request, runs);
    Curve line;
    double lowest = HUGE_VAL;
    for (const SweepRun& run : runs) {
        line.x.push_back(run.settings[0]);
        line.y.push_back(run.measured.values[0]);
        lowest = std::min(lowest, line.y.back());
    }
    Curve failed = failure_marks();
    for (std::size_t k = 0; k < runs.size(); ++k) {
        if (!std::isnan(line.y[k])) continue;
        failed.x.push_back(line.x[k]);
        failed.y.push_back(std::isfinite(lowest) ? lowest : 0);
    }
    Chart chart{varied_axis(plant, request.axes[0]), measured_axis(plant, request.measures[0]), {line, line}};
    chart.curves[1].style = CurveStyle::dots;
    if (!failed.x.empty()) chart.curves.push_back(std::move(failed));
    return chart;
}

Chart sweep_family_chart(const Plant& plant, const SweepRequest& request, const std::vector<SweepRun>& runs) {
    constexpr std::size_t most_curves = 5;
    Chart chart{{name_notation("t"), "s"}, axis_for(plant, request.measures[0].of)};
    std::vector<const SweepRun*> drawn;
    for (const SweepRun& run : runs) {
        if (run.measured.curve.size() > 1) drawn.push_back(&run);
    }
    const std::size_t count = std::min(drawn.size(), most_curves);
    for (std::size_t k = 0; k < count; ++k) {
        const SweepRun& run = *drawn[k * (drawn.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        const bool short_name = k > 0 && request.axes.size() == 1;
        Curve curve{.name = short_name ? Notation{{rounded_text(run.settings[0], 3)}} : settings_label(request, run),
                    .colour = static_cast<int>(k),
                    .y = run.measured.curve};
        for (int i = 0; i < std::ssize(curve.y); ++i)
            curve.x.push_back(request.duration * i / static_cast<double>(curve.y.size() - 1));
        chart.curves.push_back(std::move(curve));
    }
    return chart;
}

Chart sweep_pole_chart(const SweepRequest& request, const std::vector<SweepRun>& runs) {
    Roots all;
    std::vector<const SweepRun*> found;
    for (const SweepRun& run : runs) {
        all.poles.values.insert(all.poles.values.end(), run.poles.begin(), run.poles.end());
        if (!run.poles.empty()) found.push_back(&run);
    }
    Chart chart = pole_chart(all);
    chart.curves.resize(1);
    chart.curves[0].style = CurveStyle::dots;
    if (found.empty()) return chart;
    for (const auto& [run, style] :
         {std::pair(found.front(), CurveStyle::crosses), std::pair(found.back(), CurveStyle::rings)}) {
        Curve curve = pole_chart({{run->poles}}).curves[0];
        curve.name = settings_label(request, *run);
        curve.style = style;
        curve.colour = static_cast<int>(chart.curves.size());
        chart.curves.push_back(std::move(curve));
    }
    return chart;
}

}  // namespace oscilla
