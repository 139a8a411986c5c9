#include "core/identification/experiment.h"

#include <algorithm>
#include <cmath>

#include "core/base/samples.h"
#include "core/identification/mapping.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

const DataTable::Column& column_of_numbers(const DataTable& table, const Measurements::Channel& channel) {
    const DataTable::Column& column = table.columns[table.find(channel.column)];
    if (!column.is_text()) return column;
    const auto text = std::ranges::find_if(column.texts, [](const std::string& cell) { return !cell.empty(); });
    throw Error(Problem{{.line = table.lines[text - column.texts.begin()]},
                        say("column '%1' holds text, such as '%2', so it cannot be %3. Choose a column of numbers.",
                            column.name, *text, channel.name)});
}

/// The rows that have a time of their own.
struct Timeline {
    std::vector<std::size_t> rows;
    std::vector<double> times;
    Rows range;
    std::vector<int> untimed, repeated;  ///< the lines of the others
};

Rows range_of(const std::vector<double>& times, const Measurements& link) {
    const double rounding = 1e-12 * std::max(-times.front(), times.back());
    const double from = link.from.value_or(times.front());
    const double to = link.to.value_or(times.back());
    const Rows range{static_cast<std::size_t>(std::ranges::lower_bound(times, from - rounding) - times.begin()),
                     static_cast<std::size_t>(std::ranges::upper_bound(times, to + rounding) - times.begin())};
    if (range.first >= range.end)
        throw Error(say("no row lies from %1 s to %2 s: the times run from %3 s to %4 s.", from, to, times.front(),
                        times.back()));
    return range;
}

Timeline timeline_of(const Measurements& link) {
    const DataTable& table = *link.table;
    const auto channel = std::ranges::find(link.channels, "t", &Measurements::Channel::name);
    if (channel == link.channels.end())
        throw Error(say(
            "no column holds ascending times, and the file states no sample interval. Choose the column of times."));
    const DataTable::Column& column = column_of_numbers(table, *channel);
    Timeline line;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const double time = channel->factor * column.values[row] + channel->offset;
        if (!std::isfinite(time)) {
            line.untimed.push_back(table.lines[row]);
        } else if (line.times.empty() || time > line.times.back()) {
            line.rows.push_back(row);
            line.times.push_back(time);
        } else if (time == line.times.back()) {
            line.repeated.push_back(table.lines[row]);
        } else {
            throw Error(Problem{{.line = table.lines[row]},
                                say("the time in column '%1' runs backwards, from %2 s to %3 s. Choose another column, "
                                    "or keep each run in a table of its own.",
                                    column.name, line.times.back(), time)});
        }
    }
    if (line.times.empty()) throw Error(say("column '%1' holds no times.", column.name));
    // Seconds since 1970 would leave a run too few digits, and are no time that anyone types.
    if (const double first = line.times.front(); first > 1e8) {
        for (double& time : line.times) time -= first;
    }
    line.range = range_of(line.times, link);
    return line;
}

std::vector<double> values_of(const DataTable& table, const Measurements::Channel& channel, const Timeline& line) {
    const DataTable::Column& column = column_of_numbers(table, channel);
    std::vector<double> values;
    values.reserve(line.rows.size());
    for (const std::size_t row : line.rows) {
        const double value = channel.factor * column.values[row] + channel.offset;
        values.push_back(std::abs(value) < 1e100 ? value : NAN);
    }
    const auto range = std::span(values).subspan(line.range.first, line.range.size());
    if (std::ranges::all_of(range, [](double value) { return std::isnan(value); }))
        throw Error(say("column '%1' is empty in the range of time that was chosen.", column.name));
    return values;
}

std::shared_ptr<const Samples> samples_of(const std::vector<double>& times, const std::vector<double>& values) {
    std::vector<double> kept_times;
    std::vector<double> kept_values;
    for (std::size_t k = 0; k < times.size(); ++k) {
        if (std::isnan(values[k])) continue;
        kept_times.push_back(times[k]);
        kept_values.push_back(values[k]);
    }
    return std::make_shared<const Samples>(std::move(kept_times), std::move(kept_values));
}

void note_unit(const Plant& plant, const Measurements::Channel& channel, std::vector<Message>& notes) {
    const DataTable& table = *plant.document->measurements.table;
    const DataTable::Column& column = table.columns[table.find(channel.column)];
    const std::string unit = channel_unit(plant, channel.name);
    const std::vector<Conversion> offers = offered_conversions(column.unit, unit);
    const std::string si = offers.empty() ? unit : offers[0].unit;
    const std::optional<Conversion> due = conversion(column.unit, si);
    const bool is_plain = channel.factor == 1 && channel.offset == 0;
    if (due && !is_plain && due->factor == channel.factor && due->offset == channel.offset) {
        notes.push_back(say("column '%1' is converted from %2 to %3.", column.name, column.unit, si));
    } else if (is_plain && !column.unit.empty() && !si.empty() && (!due || due->factor != 1 || due->offset != 0)) {
        notes.push_back(say("column '%1' is in %2, and is taken for %3 as it stands, not converted to %4.", column.name,
                            column.unit, channel.name, si));
    }
}

}  // namespace

void attach_measurements(Document& document) {
    Measurements& link = document.measurements;
    for (Measurements::Channel& channel : link.channels) channel.drive.reset();
    link.first_time = 0;
    if (link.file.empty()) return;
    if (!link.table) link.table = std::make_shared<const DataTable>(load_table(link.file, link.dialect));
    if (link.channels.empty()) return;
    const Timeline line = timeline_of(link);
    std::vector<Measurements::Channel> channels = link.channels;
    for (Measurements::Channel& channel : channels) {
        if (document.inputs.has(channel.name))
            channel.drive = samples_of(line.times, values_of(*link.table, channel, line));
    }
    link.channels = std::move(channels);
    link.first_time = line.times[line.range.first];
}

Experiment make_experiment(const Plant& plant) {
    const Measurements& link = plant.document->measurements;
    if (!link.table) throw Error(say("the model has no measurements."));
    const Timeline line = timeline_of(link);
    Experiment experiment{line.times, measured_time_at_start(*plant.document), line.range};
    for (double& time : experiment.times) time -= experiment.origin;
    for (const Measurements::Channel& channel : link.channels) {
        if (std::ranges::count(link.channels, channel.name, &Measurements::Channel::name) > 1)
            throw Error(say("%1 is mapped to more than one column.", channel.name));
        const SignalKind kind = channel.name == "t" ? SignalKind::time : plant.system->signal(channel.name).kind;
        if (kind == SignalKind::parameter)
            throw Error(say("%1 is a parameter. A column can be a signal or an input.", channel.name));
        std::vector<double> values = values_of(*link.table, channel, line);
        if (kind != SignalKind::time && kind != SignalKind::input)
            experiment.records.push_back({channel.name, std::move(values)});
        note_unit(plant, channel, experiment.notes);
    }
    for (const std::string& list : line_lists(line.untimed))
        experiment.notes.push_back(say("skipped for want of a time: line %1.", list));
    for (const std::string& list : line_lists(line.repeated))
        experiment.notes.push_back(say("skipped because the time is that of the row before: line %1.", list));
    return experiment;
}

Experiment thinned(const Experiment& experiment, std::size_t most) {
    const std::size_t stride = (experiment.range.size() + most - 1) / most;
    if (stride <= 1) return experiment;
    Experiment thin{.origin = experiment.origin, .notes = experiment.notes};
    const auto keep = [&](const std::vector<double>& all) {
        std::vector<double> kept;
        for (std::size_t k = experiment.range.first % stride; k < all.size(); k += stride) kept.push_back(all[k]);
        return kept;
    };
    thin.times = keep(experiment.times);
    thin.range.first = experiment.range.first / stride;
    thin.range.end = thin.range.first + (experiment.range.size() + stride - 1) / stride;
    for (const Experiment::Record& record : experiment.records)
        thin.records.push_back({record.name, keep(record.values)});
    thin.notes.push_back(say("of the %1 rows in the range, one in %2 is compared with the model.",
                             static_cast<double>(experiment.range.size()), static_cast<double>(stride)));
    return thin;
}

Curves model_curves(const SharedPlant& plant, const Experiment& experiment, Rows rows, State& state,
                    SolverSettings solver) {
    const System& system = *plant->system;
    std::vector<Signal> wanted;
    std::vector<int> slots;
    for (const Experiment::Record& record : experiment.records) {
        wanted.push_back(system.signal(record.name));
        slots.push_back(system.slot_of(wanted.back()));
    }
    const bool needs_evaluation = std::ranges::count(slots, -1) > 0;
    solver.horizon = experiment.times[rows.end - 1];
    Integrator integrator(plant, std::move(solver));
    integrator.resume(plant, std::nullopt, {experiment.times[rows.first], state, {}});
    Dynamics<double> observer(plant);
    State rates(state.size());
    Curves curves(wanted.size(), std::vector<double>(rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const double time = experiment.times[rows.first + row];
        integrator.advance(time, state);
        if (needs_evaluation) observer.evaluate(time, state.data(), rates.data());
        for (std::size_t k = 0; k < wanted.size(); ++k) {
            curves[k][row] = slots[k] >= 0 ? state[slots[k]] : observer.signal(wanted[k]);
            if (!std::isfinite(curves[k][row]))
                throw Error(Problem{{}, say("%1 has no finite value.", experiment.records[k].name), time});
        }
    }
    return curves;
}

double rms_between(std::span<const double> a, std::span<const double> b) {
    double sum = 0;
    double count = 0;
    for (std::size_t k = 0; k < std::min(a.size(), b.size()); ++k) {
        if (std::isnan(a[k] - b[k])) continue;
        sum += (a[k] - b[k]) * (a[k] - b[k]);
        ++count;
    }
    return count > 0 ? std::sqrt(sum / count) : NAN;
}

}  // namespace oscilla
