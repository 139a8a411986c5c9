#include "core/charts/plot_chart.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/charts/ticks.h"
#include "core/dynamics/beams/beam.h"
#include "core/model/quantity.h"
#include "core/playback/noise_floor.h"

namespace oscilla {
namespace {

constexpr int accent_count = 8;

struct ShownSignal {
    std::string unit;
    double factor = 1;
    int part = -1;
    bool is_setting = false;
    Notation name{};
};

ShownSignal shown_signal(const Plant& plant, const std::string& name) {
    const std::optional<Signal> signal = plant.system->names.find(name);
    if (!signal) return {.name = signal_notation(name)};
    const bool is_setting = signal->kind == SignalKind::parameter || signal->kind == SignalKind::input;
    const Usage usage = is_setting ? usage_of(*plant.document, name) : Usage{plant.system->unit_of(*signal)};
    const ShownUnit unit = shown_unit(usage.unit);
    const int part = usage.parts.size() == 1 ? part_index(*plant.document, usage.parts.front()) : signal->part;
    // A body may have the id `momentum`, and then its position is no momentum.
    const Notation symbol = signal->part >= 0 ? name_notation(name) : signal_notation(name);
    // A lone ring is too small to be seen as an axis's unit.
    return {unit.name == "°" ? degrees_word() : unit.name, unit.factor, part, is_setting, symbol};
}

/// Values that differ only by noise become their mean, or 0 if that is within the noise, so that no axis magnifies it.
template <class Number>
void level_noise(const SharedPlant& plant, Signal signal, std::vector<Number>& values) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const double value : values) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    if (!is_only_noise(plant, signal, low, high)) return;
    const bool is_zero = is_only_noise(plant, signal, std::min(low, 0.0), std::max(high, 0.0));
    for (Number& value : values) {
        if (!std::isnan(value)) value = static_cast<Number>(is_zero ? 0 : (low + high) / 2);
    }
}

std::vector<double> scaled_column(const SharedPlant& plant, const Recording& recording, const std::string& name,
                                  double factor) {
    const std::vector<double>* column = recording.column(name);
    std::vector<double> values = column != nullptr ? *column : std::vector<double>(recording.times.size(), NAN);
    if (const std::optional<Signal> signal = plant->system->names.find(name)) level_noise(plant, *signal, values);
    for (double& value : values) value *= factor;
    return values;
}

/// Each part's first curve has the part's colour on the canvas, which may be the ink. The others get colours that no
/// part has, while there are any.
std::vector<int> curve_colours(const Plant& plant, const std::vector<int>& of_parts,
                               const std::vector<std::string>& names) {
    std::vector<std::optional<int>> own(names.size());
    std::set<int> taken;
    const auto claim = [&](std::size_t k, int colour) {
        if (!own[k] && taken.insert(colour).second) own[k] = colour;
    };
    for (std::size_t k = 0; k < names.size(); ++k) {
        if (names[k] == "energy.total") claim(k, -1);
    }
    for (const bool of_settings : {false, true}) {  // a body's motion goes before the input that drives it
        for (std::size_t k = 0; k < names.size(); ++k) {
            const ShownSignal shown = shown_signal(plant, names[k]);
            if (shown.part >= 0 && shown.is_setting == of_settings) claim(k, of_parts[shown.part] % accent_count);
        }
    }
    std::vector<int> colours;
    for (std::size_t k = 0; k < names.size(); ++k) {
        for (const bool of_a_part : {false, true}) {
            for (int tried = 0; tried < accent_count; ++tried) {
                const int colour = (2 + tried) % accent_count;
                if (of_a_part || std::ranges::find(of_parts, colour) == of_parts.end()) claim(k, colour);
            }
        }
        colours.push_back(own[k].value_or(static_cast<int>(k) % accent_count));
    }
    return colours;
}

bool holds_potential(const std::string& name) { return name == "energy.potential" || name == "energy.total"; }

/// Gravity's share counts from y = 0. Where that constant would flatten the curves beside it, the energies that hold
/// it count from the lowest that is plotted.
struct EnergyDatum {
    double level = 0;
    Notation suffix{};  ///< to their names
};

EnergyDatum energy_datum(const Plot& plot, const Recording& recording) {
    if (std::ranges::all_of(plot.curves, holds_potential)) return {};
    double lowest = HUGE_VAL;
    double variation = 0;
    for (const std::string& name : plot.curves) {
        const std::vector<double>* column = recording.column(name);
        if (!name.starts_with("energy.") || column == nullptr || column->empty()) return {};
        const auto [low, high] = std::ranges::minmax(*column);
        variation = std::max(variation, high - low);
        if (holds_potential(name)) lowest = std::min(lowest, low);
    }
    const bool flattens = std::abs(lowest) > 1.5 * variation && variation > 1e-9 * std::abs(lowest);
    if (!flattens) return {};
    const bool has_potential = std::ranges::find(plot.curves, "energy.potential") != plot.curves.end();
    return {lowest, Notation{{" − "}} + name_notation(has_potential ? "V_min" : "E_min")};
}

/// Whether it comes from the linear model, and so may run far from the real curve.
bool is_linear(const Track& track) { return track.kind == "linear" || track.kind == "observer"; }

Curve as_companion(Curve curve, const Track& track, std::size_t companions) {
    curve.name.clear();
    curve.marker.reset();
    const bool in_background = companions > 3 || track.kind == "pinned";
    curve.style = in_background && !is_linear(track) ? CurveStyle::solid : CurveStyle::dashed;
    if (track.kind == "observer") curve.style = CurveStyle::dotted;
    if (track.measured) curve.style = CurveStyle::dots;
    curve.pale = (in_background && !is_linear(track)) || track.measured;
    return curve;
}

/// Companions have their signals' colours, so the legend gets one entry without points for each of these kinds.
Chart with_companions_named(Chart chart, const PlotSource& source) {
    static const std::map<std::string, Message> names{
        {"pinned", say("pinned")}, {"linear", say("linear")}, {"observer", say("estimate")}};
    for (const Track& companion : source.companions) {
        const auto name = names.find(companion.kind);
        if (name == names.end() || chart.curves.empty()) continue;
        chart.curves.push_back(as_companion({.colour = -1}, companion, source.companions.size()));
        chart.curves.back().name = {{spell(name->second)}};
    }
    return chart;
}

/// A linear model that runs away would flatten the real curve, so it is cut off well beyond that.
void cut_off_beyond(Curve& curve, const Curve& real) {
    double peak = 0;
    for (const double value : real.y) peak = std::max(peak, std::abs(value));
    for (double& value : curve.y) {
        if (peak > 0 && std::abs(value) > 3 * peak) value = NAN;
    }
}

std::vector<int> colours_in(const PlotSource& source) {
    if (source.colours.empty()) return part_colours(*source.run.instant.plant->document);
    return {source.colours.begin(), source.colours.end()};
}

Axis time_axis(const PlotSource& source) { return {name_notation("t"), "s", source.from, source.to}; }

Chart time_chart(const Plot& plot, const PlotSource& source) {
    const Plant& plant = *source.run.instant.plant;
    const std::vector<int> colours = curve_colours(plant, colours_in(source), plot.curves);
    const EnergyDatum datum = source.keeps_datum ? EnergyDatum() : energy_datum(plot, source.run.recording);
    Chart chart{.x = time_axis(source), .cursor = source.run.instant.time};
    std::vector<std::string> units;
    for (std::size_t k = 0; k < plot.curves.size(); ++k) {
        const std::string& name = plot.curves[k];
        const ShownSignal shown = shown_signal(plant, name);
        if (!shown.unit.empty() && std::ranges::find(units, shown.unit) == units.end()) units.push_back(shown.unit);
        const EnergyDatum counted_from = holds_potential(name) ? datum : EnergyDatum();
        const Notation title = shown.name + counted_from.suffix;
        const auto curve = [&](const Recording& recording) {
            std::vector<double> values = scaled_column(source.run.instant.plant, recording, name, shown.factor);
            for (double& value : values) value -= counted_from.level;
            return Curve{.name = title,
                         .colour = colours[k],
                         .x = recording.times,
                         .y = std::move(values),
                         .tag = shown.part >= 0 ? plant.document->parts[shown.part].id : ""};
        };
        Curve real = curve(source.run.recording);
        for (const Track& companion : source.companions) {
            chart.curves.push_back(as_companion(curve(companion.recording), companion, source.companions.size()));
            if (is_linear(companion)) cut_off_beyond(chart.curves.back(), real);
        }
        chart.curves.push_back(std::move(real));
    }
    chart.y.unit = join(units, ", ");
    const auto is_energy = [](const std::string& name) { return name.starts_with("energy."); };
    if (!plot.curves.empty() && std::ranges::all_of(plot.curves, is_energy)) chart.y.name = name_notation("E");
    return chart;
}

Chart phase_chart(const Plot& plot, const PlotSource& source) {
    if (plot.curves.size() < 2) return {};
    const Plant& plant = *source.run.instant.plant;
    const ShownSignal x = shown_signal(plant, plot.curves[0]);
    const ShownSignal y = shown_signal(plant, plot.curves[1]);
    Chart chart{{x.name, x.unit}, {y.name, y.unit}};
    chart.equal_scales = x.unit == "m" && y.unit == "m";
    const int colour = curve_colours(plant, colours_in(source), plot.curves)[0];
    const auto curve = [&](const Recording& recording) {
        return Curve{.colour = colour,
                     .x = scaled_column(source.run.instant.plant, recording, plot.curves[0], x.factor),
                     .y = scaled_column(source.run.instant.plant, recording, plot.curves[1], y.factor),
                     .tag = x.part >= 0 ? plant.document->parts[x.part].id : ""};
    };
    for (const Track& companion : source.companions)
        chart.curves.push_back(as_companion(curve(companion.recording), companion, source.companions.size()));

    // The way so far is drawn in full colour over the way ahead.
    Curve past = curve(source.run.recording);
    const std::vector<double>& times = source.run.recording.times;
    const std::size_t reached = std::ranges::upper_bound(times, source.run.instant.time) - times.begin();
    if (reached + 1 < times.size()) {
        chart.curves.push_back(past);
        chart.curves.back().pale = reached > 1;
    }
    past.x.resize(reached);
    past.y.resize(reached);
    if (reached > 0) past.marker = Vec2{past.x.back(), past.y.back()};
    chart.curves.push_back(std::move(past));
    return chart;
}

/// A rod or beam counts along z, a chain by the number of the mass.
struct RowAxes {
    Axis along;
    Axis value;
    bool is_rod;
};

RowAxes row_axes(const Plant& plant, const std::string& id) {
    const int part = part_index(*plant.document, id);
    const Notation symbol = name_notation(field_value(plant.document->parts[part], "coordinate").text());
    const int rod = index_of_part(plant.system->rods, part);
    if (rod >= 0) return {{name_notation("z"), "m", 0, plant.rods[rod].length}, {symbol, "°C"}, true};
    const RowSlots slots = row_slots(plant, id);
    if (slots.beam != nullptr)
        return {{name_notation("z"), "m", 0, slots.beam->length}, {name_notation("w"), "m"}, false};
    return {{name_notation("i"), "", 0.5, slots.count + 0.5}, {symbol, "m"}, false};
}

/// The points of a profile: a beam's deflection from end to end, or the cells of another row at their middles.
Curve profile_points(const Instant& instant, const std::string& id, const Axis& along, int most_points) {
    constexpr int intervals_on_beam = 160;
    const RowSlots slots = row_slots(*instant.plant, id);
    Curve made{.tag = id};
    if (slots.beam != nullptr) {
        for (int k = 0; k <= intervals_on_beam; ++k) {
            made.x.push_back(slots.beam->length * k / intervals_on_beam);
            made.y.push_back(deflection_at(*slots.beam, &instant.state[slots.first], made.x.back()));
        }
        return made;
    }
    const double width = (*along.high - *along.low) / slots.count;
    for (int k = 0; k < slots.count; k += 1 + slots.count / most_points) {
        made.x.push_back(*along.low + (k + 0.5) * width);
        made.y.push_back(instant.state[slots.first + k]);
    }
    return made;
}

Chart profile_chart(const Plot& plot, const PlotSource& source) {
    const int most_points = source.companions.size() > most_distinct_companions ? 500 : 4000;
    constexpr int most_marked = 40;
    const Plant& plant = *source.run.instant.plant;
    const RowAxes axes = row_axes(plant, plot.part);
    Chart chart{axes.along, axes.value};
    if (axes.is_rod) {
        const auto [cold, hot] = source.extremes.temperature_range();
        chart.y.low = cold - 0.04 * (hot - cold);
        chart.y.high = hot + 0.04 * (hot - cold);
    }
    const auto curve = [&](const Instant& instant) {
        Curve made = profile_points(instant, plot.part, axes.along, most_points);
        made.colour = colours_in(source)[part_index(*plant.document, plot.part)];
        if (!axes.is_rod)
            level_noise(instant.plant, {SignalKind::coordinate, row_slots(*instant.plant, plot.part).first}, made.y);
        return made;
    };
    for (const Track& companion : source.companions)
        chart.curves.push_back(as_companion(curve(companion.instant), companion, source.companions.size()));
    chart.curves.push_back(curve(source.run.instant));
    if (chart.curves.back().x.size() <= most_marked) {
        chart.curves.push_back(chart.curves.back());
        chart.curves.back().style = CurveStyle::dots;
    }
    return chart;
}

Chart map_chart(const Plot& plot, const PlotSource& source) {
    const Recording& recording = source.run.recording;
    const RowAxes axes = row_axes(*source.run.instant.plant, plot.part);
    Chart chart{.x = time_axis(source), .y = axes.along, .cursor = source.run.instant.time};
    const std::size_t row = std::ranges::find(recording.recorded.rows, plot.part) - recording.recorded.rows.begin();
    if (row >= recording.maps.size() || recording.maps[row].lines() == 0) return chart;
    const Recording::Map& lines = recording.maps[row];
    const double first = (static_cast<double>(lines.first) - 0.5) * recording.pitch;
    ColourMap map{lines.lines(),
                  lines.places,
                  std::vector<float>(lines.values.size()),
                  first,
                  first + lines.lines() * recording.pitch,
                  *axes.along.low,
                  *axes.along.high,
                  axes.value,
                  axes.is_rod ? ColourScale::heat : ColourScale::signed_values};
    for (int line = 0; line < map.columns; ++line) {
        for (int place = 0; place < map.rows; ++place)
            map.values[place * map.columns + line] = lines.values[line * map.rows + place];
    }
    if (axes.is_rod) std::tie(map.bar.low, map.bar.high) = source.extremes.temperature_range();
    const SharedPlant& plant = source.run.instant.plant;
    if (!axes.is_rod) level_noise(plant, {SignalKind::coordinate, row_slots(*plant, plot.part).first}, map.values);
    chart.map = std::move(map);
    return chart;
}

}  // namespace

Notation signal_notation(const std::string& name) {
    static const std::map<std::string, Message> energies{
        {"energy.kinetic", say("kinetic")},   {"energy.potential", say("potential")},
        {"energy.total", say("total")},       {"energy.dissipated", say("dissipated")},
        {"energy.supplied", say("supplied")}, {"energy.heat", say("heat")}};
    static const std::map<std::string, std::string> momenta{
        {"momentum.x", "p_x"}, {"momentum.y", "p_y"}, {"momentum.angular", "L"}};
    if (const auto momentum = momenta.find(name); momentum != momenta.end()) return name_notation(momentum->second);
    const auto energy = energies.find(name);
    return energy == energies.end() ? name_notation(name) : Notation{{spell(energy->second)}};
}

Chart plot_chart(const Plot& plot, const PlotSource& source) {
    if (plot.kind == PlotKind::time) return with_companions_named(time_chart(plot, source), source);
    if (plot.kind == PlotKind::phase) return with_companions_named(phase_chart(plot, source), source);
    if (row_slots(*source.run.instant.plant, plot.part).count == 0) return {};
    return plot.kind == PlotKind::profile ? with_companions_named(profile_chart(plot, source), source)
                                          : map_chart(plot, source);
}

}  // namespace oscilla
