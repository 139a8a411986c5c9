#include "widgets/measurements/record_charts.h"

#include <QCoreApplication>
#include <algorithm>
#include <set>

#include "core/charts/plot_chart.h"
#include "core/identification/conditioning/decimation.h"
#include "core/identification/mapping.h"
#include "core/model/quantity.h"
#include "core/scene/figure.h"

namespace oscilla {
namespace {

constexpr std::size_t chart_columns = 2000;

/// With the points that `point` gives for those of `count` rows that show.
template <class Point>
Curve with_points(Curve curve, std::size_t count, const Point& point) {
    for (const std::size_t k :
         plotted_rows({0, count}, chart_columns, [&](std::size_t row) { return point(row).second; })) {
        const auto [x, y] = point(k);
        curve.x.push_back(x);
        curve.y.push_back(y);
    }
    return curve;
}

}  // namespace

Chart table_chart(const DataTable& table) {
    constexpr std::size_t most_curves = 8;
    const int time = guess_time_column(table);
    Chart chart{.x = {{{time >= 0 ? as_argument(table.columns[time].name)
                                  : QCoreApplication::translate("Measurements", "line").toStdString()}}}};
    for (int k = 0; k < std::ssize(table.columns) && chart.curves.size() < most_curves; ++k) {
        const DataTable::Column& column = table.columns[k];
        if (k == time || column.is_text() || column.is_clock) continue;
        const auto point = [&](std::size_t row) {
            return std::pair(time >= 0 ? table.columns[time].values[row] : table.lines[row], column.values[row]);
        };
        chart.curves.push_back(
            with_points({{{as_argument(column.name)}}, static_cast<int>(chart.curves.size())}, table.rows(), point));
    }
    return chart;
}

std::vector<std::string> record_units(const Plant& plant, const Experiment& experiment) {
    std::vector<std::string> units;
    for (const Experiment::Record& record : experiment.records) {
        const std::string unit = shown_unit(channel_unit(plant, record.name)).name;
        if (std::ranges::count(units, unit) == 0) units.push_back(unit);
    }
    return units;
}

RecordCharts record_charts(const Plant& plant, const Experiment& experiment, const std::string& unit,
                           const std::vector<const Comparison*>& parts, double from, double to) {
    const Axis time{name_notation("t"), "s", experiment.origin + experiment.times.front(),
                    experiment.origin + experiment.times.back()};
    RecordCharts charts{{time, {.unit = unit}},
                        {time, {{{QCoreApplication::translate("Measurements", "residual").toStdString()}}, unit}}};
    const std::vector<int> colours = part_colours(*plant.document);
    std::set<int> taken;
    std::vector<Curve> lines;
    for (std::size_t k = 0; k < experiment.records.size(); ++k) {
        const Experiment::Record& record = experiment.records[k];
        const std::optional<Signal> signal = plant.system->names.find(record.name);
        const ShownUnit shown = shown_unit(channel_unit(plant, record.name));
        if (!signal || shown.name != unit) continue;
        int colour = signal->part >= 0 ? std::max(colours[signal->part], 0) : 0;
        while (!taken.insert(colour).second) ++colour;
        for (const bool inside : {false, true}) {
            const auto dot = [&](std::size_t row) {
                const double t = experiment.origin + experiment.times[row];
                return std::pair(t, (t >= from && t <= to) == inside ? shown.factor * record.values[row] : NAN);
            };
            charts.data.curves.push_back(
                with_points({.colour = inside ? colour : -1, .style = CurveStyle::dots, .pale = true},
                            experiment.times.size(), dot));
        }
        if (parts.empty()) lines.push_back({signal_notation(record.name), colour});
        for (const Comparison* part : parts) {
            if (k >= part->modelled.size()) continue;
            const bool is_first = part == parts.front();
            const auto modelled = [&](std::size_t row) {
                return std::pair(part->times[row], shown.factor * part->modelled[k][row]);
            };
            const auto missed = [&](std::size_t row) {
                return std::pair(part->times[row], shown.factor * (part->measured[k][row] - part->modelled[k][row]));
            };
            lines.push_back(with_points({is_first ? signal_notation(record.name) : Notation(), colour},
                                        part->times.size(), modelled));
            charts.residual.curves.push_back(
                with_points({.colour = colour, .pale = !is_first}, part->times.size(), missed));
        }
    }
    charts.data.curves.insert(charts.data.curves.end(), lines.begin(), lines.end());
    return charts;
}

}  // namespace oscilla
