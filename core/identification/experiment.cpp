#include "core/identification/experiment.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/numbers.h"
#include "core/base/samples.h"
#include "core/identification/conditioning/rounded_times.h"
#include "core/identification/conditioning/unwrapping.h"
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
    std::optional<TimeRepair> repair;    ///< in seconds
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
    const auto seconds = [&](double written) { return channel->factor * written + channel->offset; };
    Timeline line;
    std::vector<std::size_t> rows;
    std::vector<double> written;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const double time = seconds(column.values[row]);
        if (!std::isfinite(time)) {
            line.untimed.push_back(table.lines[row]);
            continue;
        }
        if (!written.empty() && time < seconds(written.back()))
            throw Error(Problem{{.line = table.lines[row]},
                                say("the time in column '%1' runs backwards, from %2 s to %3 s. Choose another column, "
                                    "or keep each run in a table of its own.",
                                    column.name, seconds(written.back()), time)});
        rows.push_back(row);
        written.push_back(column.values[row]);
    }
    if (channel->factor > 0) line.repair = repair_rounded_times(written, rows);
    if (line.repair) {
        line.repair->resolution *= channel->factor;
        if (line.repair->interval) *line.repair->interval *= channel->factor;
    }
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (line.times.empty() || seconds(written[k]) > line.times.back()) {
            line.rows.push_back(rows[k]);
            line.times.push_back(seconds(written[k]));
        } else {
            line.repeated.push_back(table.lines[rows[k]]);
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
    if (std::ranges::all_of(line.range.of(values), [](double value) { return std::isnan(value); }))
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

/// One turn among a channel's values, if the column's header gives a unit of angle; else 0.
double turn_of_column(const DataTable& table, const Measurements::Channel& channel) {
    const std::string& unit = table.columns[table.find(channel.column)].unit;
    const std::optional<Conversion> to_radians = conversion(unit, "rad");
    return !unit.empty() && to_radians ? std::abs(2 * std::numbers::pi * channel.factor / to_radians->factor) : 0;
}

/// Unwraps the values if they lie within one turn, and then returns the number of jumps.
std::optional<int> unwrap_column(const Timeline& line, const std::string& column, double turn,
                                 std::vector<double>& values, std::vector<Message>& notes) {
    if (!(turn > 0) || !lies_within_a_turn(values, turn)) return std::nullopt;
    const Unwrapping done = unwrap(line.times, values, turn);
    if (done.jumps == 0) return 0;
    notes.push_back(
        say("column '%1' is an angle that wraps around. Its jumps by a whole turn were taken out.", column));
    if (done.doubtful)
        notes.push_back(
            say("at %1 s, the angle in column '%2' may have moved by half a turn or more since the row before. If "
                "turns were miscounted there, a fit across that time is wrong.",
                rounded(*done.doubtful, 6), column));
    return done.jumps;
}

std::vector<double> input_values(const DataTable& table, const Measurements::Channel& channel, const Timeline& line,
                                 std::vector<Message>& notes) {
    std::vector<double> values = values_of(table, channel, line);
    unwrap_column(line, channel.column, turn_of_column(table, channel), values, notes);
    return values;
}

std::vector<double> signal_values(const SharedPlant& plant, const Measurements::Channel& channel, const Timeline& line,
                                  std::vector<Message>& notes) {
    const DataTable& table = *plant->document->measurements.table;
    std::vector<double> values = values_of(table, channel, line);
    const std::optional<AngleSignal> angle = as_angle(plant, channel.name);
    if (!angle) return values;
    for (const double turn : {turn_of_column(table, channel), angle->turn}) {
        const std::optional<int> jumps = unwrap_column(line, channel.column, turn, values, notes);
        if (!jumps) continue;
        const double turns = *jumps > 0 ? missing_turns(line.range.of(values), turn, angle->start) : 0;
        if (turns == 0) break;
        for (double& value : values) value += turns * turn;
        notes.push_back(say("the whole turns in column '%1' were changed by %2, to count them as the model does.",
                            channel.column, turns));
        break;
    }
    return values;
}

void note_times(const Timeline& line, std::vector<Message>& notes) {
    if (line.repair && line.repair->interval) {
        notes.push_back(
            say("the times are rounded, to steps of up to %1 s. They were replaced by even times with one row every %2 "
                "s, which they fix to within %3 %.",
                rounded(line.repair->resolution, 6), rounded(*line.repair->interval, 6),
                rounded(100 * line.repair->uncertainty, 1)));
    } else if (line.repair) {
        notes.push_back(
            say("the times are rounded, to steps of up to %1 s, and are not evenly spaced. Rows with the same time "
                "were spread over that step, so a fit of quick motion may be wrong. Save the times with more digits.",
                rounded(line.repair->resolution, 6)));
    }
    for (const std::string& list : line_lists(line.untimed))
        notes.push_back(say("skipped for want of a time: line %1.", list));
    for (const std::string& list : line_lists(line.repeated))
        notes.push_back(say("skipped because the time is that of the row before: line %1.", list));
}

/// Times without a unit are seconds. But whole numbers, and stamps that begin far from 0, often are not.
void note_assumed_seconds(const Measurements& link, const Timeline& line, std::vector<Message>& notes) {
    const auto channel = std::ranges::find(link.channels, "t", &Measurements::Channel::name);
    const DataTable::Column& column = link.table->columns[link.table->find(channel->column)];
    if (!column.unit.empty() || channel->factor != 1 || line.rows.size() < 2) return;
    const double length = line.times.back() - line.times.front();
    const bool counts = column.name != "t" && std::ranges::all_of(line.rows, [&](std::size_t row) {
                            return column.values[row] == std::round(column.values[row]);
                        });
    if (counts || column.values[line.rows.front()] > 100 * length)
        notes.push_back(
            say("column '%1' states no unit, and is taken for seconds, so the record lasts %2 s. If it does "
                "not, choose the column's unit, as with --unit t=ms.",
                column.name, rounded(length, 4)));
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
    std::vector<Message> notes;  // `make_experiment` gives the same ones
    for (Measurements::Channel& channel : channels) {
        if (document.inputs.has(channel.name))
            channel.drive = samples_of(line.times, input_values(*link.table, channel, line, notes));
    }
    link.channels = std::move(channels);
    link.first_time = line.times[line.range.first];
}

Experiment make_experiment(const SharedPlant& plant) {
    const Measurements& link = plant->document->measurements;
    if (!link.table) throw Error(say("the model has no measurements."));
    const Timeline line = timeline_of(link);
    Experiment experiment{line.times, measured_time_at_start(*plant->document), line.range};
    for (double& time : experiment.times) time -= experiment.origin;
    for (const Measurements::Channel& channel : link.channels) {
        if (std::ranges::count(link.channels, channel.name, &Measurements::Channel::name) > 1)
            throw Error(say("%1 is mapped to more than one column.", channel.name));
        const SignalKind kind = channel.name == "t" ? SignalKind::time : plant->system->signal(channel.name).kind;
        if (kind == SignalKind::parameter)
            throw Error(say("%1 is a parameter. A column can be a signal or an input.", channel.name));
        note_unit(*plant, channel, experiment.notes);
        if (kind == SignalKind::input) {
            experiment.inputs.push_back({channel.name, input_values(*link.table, channel, line, experiment.notes)});
        } else if (kind != SignalKind::time) {
            experiment.records.push_back({channel.name, signal_values(plant, channel, line, experiment.notes)});
        }
    }
    note_assumed_seconds(link, line, experiment.notes);
    note_times(line, experiment.notes);
    for (const std::size_t row : line.rows) experiment.lines.push_back(link.table->lines[row]);
    return experiment;
}

SharedPlant driven_by(const SharedPlant& plant, const Experiment& experiment) {
    Document document = *plant->document;
    std::vector<double> times = experiment.times;
    for (double& time : times) time += experiment.origin;
    for (Measurements::Channel& channel : document.measurements.channels) {
        const auto input = std::ranges::find(experiment.inputs, channel.name, &Experiment::Record::name);
        if (input != experiment.inputs.end()) channel.drive = samples_of(times, input->values);
    }
    return assemble(std::move(document), plant);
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

}  // namespace oscilla
