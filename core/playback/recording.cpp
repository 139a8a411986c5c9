#include "core/playback/recording.h"

#include <algorithm>
#include <numeric>

#include "core/dynamics/beams/beam.h"

namespace oscilla {
namespace {

constexpr int map_lines = 250;  ///< in a span
constexpr int map_places = 160;
constexpr int map_places_on_beam = 80;
constexpr int fewest_samples = 1000;  ///< in a span
constexpr int most_samples = 16'000;
/// See `Integrator::detail`. It counts only where a span holds some dozens of periods or more.
constexpr double details_per_sample = 4;
constexpr double coarseness = 4;
/// Each sample costs the whole state.
constexpr std::size_t most_finely_sampled_slots = 5000;
constexpr std::size_t most_traces = 4;

std::vector<int> traced_bodies(const Figure& figure) {
    std::vector<int> bodies;
    for (int k = 0; k < figure.plant->system->missing_body() && figure.plant->document->view.traces; ++k) {
        if (figure.bodies[k].traced && bodies.size() < most_traces) bodies.push_back(k);
    }
    return bodies;
}

const std::string& id_of_body(const Plant& plant, int body) {
    return plant.document->parts[plant.system->bodies[body].part].id;
}

/// Of one of so many equal stretches of a row: the mean of its cells, or the deflection at its middle.
double value_of_place(const RowSlots& slots, const State& state, int place, int places) {
    if (slots.beam != nullptr)
        return deflection_at(*slots.beam, &state[slots.first], slots.beam->length * (place + 0.5) / places);
    const auto cell = [&](std::int64_t k) { return state.begin() + slots.first + k * slots.count / places; };
    return std::accumulate(cell(place), cell(place + 1), 0.0) / static_cast<double>(cell(place + 1) - cell(place));
}

}  // namespace

const std::vector<double>* Recording::column(const std::string& name) const {
    const auto found = std::ranges::find(recorded.names, name);
    return found == recorded.names.end() ? nullptr : &columns[found - recorded.names.begin()];
}

void Recorder::set_span(const RecordedSignals& recorded, double from, double span) {
    const double pitch = span / map_lines;
    from = pitch * std::floor(from / pitch);
    if (recorded != recording_.recorded || span != span_ || from < from_ || from > next_) {
        recording_ = {recorded,
                      {},
                      std::vector<std::vector<double>>(recorded.names.size()),
                      pitch,
                      std::vector<Recording::Map>(recorded.rows.size())};
        system_.reset();
        span_ = span;
        next_ = from;
    }
    keep(from_ = from, std::numeric_limits<double>::infinity());
}

void Recorder::forget_from(double time) {
    keep(from_, time);
    next_ = std::max(std::min(next_, time), from_);
}

void Recorder::keep(double from, double before) {
    std::vector<double>& times = recording_.times;
    const auto first = std::ranges::lower_bound(times, from) - times.begin();
    const auto end = std::max(first, std::ranges::lower_bound(times, before) - times.begin());
    const auto trim = [](auto& values, std::ptrdiff_t begin, std::ptrdiff_t stop) {
        values.resize(stop);
        values.erase(values.begin(), values.begin() + begin);
    };
    trim(times, first, end);
    for (std::vector<double>& column : recording_.columns) trim(column, first, end);
    for (Recording::Map& map : recording_.maps) {
        const auto lines_before = [&](double time) {
            return static_cast<std::ptrdiff_t>(std::clamp<double>(
                std::ceil(time / recording_.pitch - 1e-6) - static_cast<double>(map.first), 0, map.lines()));
        };
        const std::ptrdiff_t dropped = lines_before(from);
        trim(map.values, dropped * map.places, std::max(dropped, lines_before(before)) * map.places);
        map.first += dropped;
    }
}

bool Recorder::record(Trajectory& trajectory, double time, const std::function<bool()>& give_up) {
    next_ = std::max(next_, trajectory.script().begin());
    const double sparseness = coarse_ || trajectory.state().size() > most_finely_sampled_slots ? coarseness : 1;
    for (int taken = 0; next_ <= time; ++taken) {
        // One long step can hold many samples, and those of a large model take their time too.
        if ((taken > 0 && give_up && give_up()) || !trajectory.seek(next_, give_up)) return false;
        take_sample(trajectory);
        const double line = std::floor(next_ / recording_.pitch + 1e-6);
        if (next_ / recording_.pitch - line < 1e-6) take_lines(trajectory, static_cast<std::int64_t>(line));
        const double stride = sparseness * std::clamp(details_per_sample * trajectory.detail(), span_ / most_samples,
                                                      span_ / fewest_samples);
        const double next_line = (line + 1) * recording_.pitch;
        next_ =
            std::max(next_ + 1.2 * stride < next_line ? next_ + stride : next_line, std::nextafter(next_, INFINITY));
    }
    return true;
}

void Recorder::take_sample(Trajectory& trajectory) {
    if (system_ != trajectory.plant()->system) {
        system_ = trajectory.plant()->system;
        signals_.clear();
        for (const std::string& name : recording_.recorded.names) signals_.push_back(system_->names.find(name));
    }
    recording_.times.push_back(trajectory.time());
    Dynamics<double>* evaluated = nullptr;
    for (std::size_t k = 0; k < signals_.size(); ++k) {
        const int slot = signals_[k] ? system_->slot_of(*signals_[k]) : -1;
        double value = slot >= 0 ? trajectory.state()[slot] : NAN;
        if (slot < 0 && signals_[k]) {
            if (evaluated == nullptr) evaluated = &trajectory.signals();
            value = evaluated->signal(*signals_[k]);
        }
        recording_.columns[k].push_back(std::isfinite(value) ? value : NAN);
    }
}

void Recorder::take_lines(const Trajectory& trajectory, std::int64_t line) {
    for (std::size_t k = 0; k < recording_.maps.size(); ++k) {
        Recording::Map& map = recording_.maps[k];
        const RowSlots slots = row_slots(*trajectory.plant(), recording_.recorded.rows[k]);
        if (map.values.empty())
            map = {slots.beam != nullptr ? map_places_on_beam : std::min(slots.count, map_places), line};
        if (line != map.first + map.lines()) continue;
        for (int place = 0; place < map.places; ++place) {
            const double value = value_of_place(slots, trajectory.state(), place, map.places);
            map.values.push_back(static_cast<float>(std::clamp(value, -1e30, 1e30)));
        }
    }
}

Recording record(Trajectory& trajectory, const RecordedSignals& recorded, double from, double to) {
    Recorder recorder;
    recorder.set_span(recorded, from, to - from);
    recorder.record(trajectory, to + 1e-12 * (to - from));
    return recorder.recording();
}

RowSlots row_slots(const Plant& plant, const std::string& part) {
    const System& system = *plant.system;
    const int index = part_index(*plant.document, part);
    if (const int k = index_of_part(system.chains, index); k >= 0)
        return {system.chains[k].coordinate, system.chains[k].count};
    if (const int k = index_of_part(system.beams, index); k >= 0)
        return {system.beams[k].coordinate, system.beams[k].count, &plant.beams[k]};
    if (const int k = index_of_part(system.rods, index); k >= 0 && !system.rods[k].is_node)
        return {system.slot_of({SignalKind::temperature, system.rods[k].cell}), system.rods[k].count};
    return {};
}

std::vector<std::string> trace_signals(const Figure& figure) {
    std::vector<std::string> names;
    for (const int body : traced_bodies(figure))
        names.insert(names.end(), {id_of_body(*figure.plant, body) + ".x", id_of_body(*figure.plant, body) + ".y"});
    return names;
}

std::vector<Trace> traces(const Figure& figure, const Recording& recording, const Instant& instant, double duration) {
    const Plant& plant = *figure.plant;
    const std::size_t first =
        std::ranges::lower_bound(recording.times, instant.time - duration) - recording.times.begin();
    const std::size_t end = std::ranges::lower_bound(recording.times, instant.time) - recording.times.begin();
    std::vector<Trace> paths;
    for (const int body : traced_bodies(figure)) {
        const std::vector<double>* x = recording.column(id_of_body(plant, body) + ".x");
        const std::vector<double>* y = recording.column(id_of_body(plant, body) + ".y");
        if (x == nullptr || y == nullptr || first >= end) continue;
        Trace& trace = paths.emplace_back(Trace{plant.system->bodies[body].part});
        for (std::size_t k = first; k < end; ++k) {
            const Vec2 point{(*x)[k], (*y)[k]};
            const bool is_news = trace.points.empty() || norm(point - trace.points.back()) > 0.015 * figure.unit;
            if (is_news && norm(point - plant.bodies[body].origin) < 1e3 * figure.unit) trace.points.push_back(point);
        }
        trace.points.push_back(
            drawn_pose(figure, instant.state, 1, instant.time).position({body, plant.bodies[body].tip}));
    }
    return paths;
}

}  // namespace oscilla
