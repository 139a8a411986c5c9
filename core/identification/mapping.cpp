#include "core/identification/mapping.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/dynamics/engine/dynamics.h"
#include "core/formula/notation.h"
#include "core/identification/reading/headings.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

/// Each list begins with the SI unit.
const std::vector<std::vector<std::string>>& usual_units() {
    static const std::vector<std::vector<std::string>> units{{"s", "ms", "µs", "min", "h", "d"},
                                                             {"m", "cm", "mm", "µm"},
                                                             {"m/s", "cm/s", "mm/s"},
                                                             {"m/s²", "cm/s²", "g"},
                                                             {"rad", "°"},
                                                             {"rad/s", "°/s", "rpm"},
                                                             {"rad/s²", "°/s²"},
                                                             {"N", "mN", "kN"},
                                                             {"N·m", "mN·m"},
                                                             {"°C", "K", "°F"},
                                                             {"W", "mW", "kW"},
                                                             {"V", "mV"},
                                                             {"A", "mA"}};
    return units;
}

std::string si_unit_for(const std::string& unit) {
    for (const std::vector<std::string>& units : usual_units()) {
        if (conversion(unit, units[0])) return units[0];
    }
    return {};
}

bool mostly_ascends(const DataTable::Column& column) {
    std::size_t rises = 0;
    std::size_t falls = 0;
    double last = NAN;
    for (const double value : column.values) {
        rises += value > last ? 1 : 0;
        falls += value < last ? 1 : 0;
        if (!std::isnan(value)) last = value;
    }
    return rises > 20 * falls;
}

/// "Q_{1}" and "q1" are the same name.
std::string name_key(const std::string& name) {
    std::string key = reading::lower_case(name);
    std::erase_if(key, [](char letter) { return std::string_view(" _{}.-").find(letter) != std::string_view::npos; });
    return key;
}

/// The SI unit of what a column's header says it holds; empty if it says nothing.
std::string quantity_of(const DataTable::Column& column) {
    if (std::string si = si_unit_for(column.unit); !si.empty()) return si;
    const std::string name = reading::lower_case(reading::split_unit(column.name).name);
    const std::vector<std::pair<std::string, std::vector<std::string_view>>> words{
        {"m/s²", {"accel", "beschleunigung", "a"}},
        {"rad/s", {"omega", "ω", "gyro"}},
        {"m/s", {"velocity", "speed", "geschwindigkeit", "v"}},
        {"rad", {"angle", "winkel", "theta", "phi", "θ", "φ"}},
        {"m", {"position", "distance", "displacement", "weg", "auslenkung", "x", "s"}},
        {"N", {"force", "kraft", "f"}},
        {"°C", {"temp"}},
        {"A", {"current", "strom"}},
        {"V", {"voltage", "spannung"}}};
    for (const auto& [unit, known] : words) {
        const auto occurs = [&](std::string_view word) {
            return word.size() > 1 ? name.find(word) != std::string::npos : name == word;
        };
        if (std::ranges::any_of(known, occurs)) return unit;
    }
    return {};
}

/// The signal, and all that its formula names, directly or through other outputs.
void collect_operands(const System& system, Signal signal, std::vector<Signal>& seen) {
    if (std::ranges::count(seen, signal) > 0) return;
    seen.push_back(signal);
    if (signal.kind != SignalKind::output) return;
    for (const Signal& operand : system.outputs[signal.index].operands) collect_operands(system, operand, seen);
}

/// Whether a column's quantity alone may point to it. A beam's mode, a rod's cell and a stage's stretch need their
/// name.
bool has_a_sensor(const System& system, const std::string& name) {
    const Signal signal = system.signal(name);
    if (signal.part < 0) return true;
    const System::Primitives& own = system.primitives[signal.part];
    if (signal.kind == SignalKind::temperature) return system.rods[own.rod].is_node;
    if (signal.kind == SignalKind::inner_state) return system.inner_states[signal.index].list.empty();
    return own.beam < 0;
}

}  // namespace

std::optional<Conversion> conversion(const std::string& unit, const std::string& si_unit) {
    if (si_unit == "°C" && unit == "K") return Conversion{unit, 1, -273.15};
    if (si_unit == "°C" && unit == "°F") return Conversion{unit, 5.0 / 9, -160.0 / 9};
    const std::optional<double> factor = conversion_factor(unit, si_unit);
    return factor ? std::optional(Conversion{unit, *factor}) : std::nullopt;
}

std::vector<Conversion> offered_conversions(const std::string& unit, const std::string& si_unit) {
    const std::string si = si_unit.empty() ? si_unit_for(unit) : si_unit;
    std::vector<Conversion> offers;
    for (const std::vector<std::string>& units : usual_units()) {
        for (std::size_t k = 0; units[0] == si && k < units.size(); ++k)
            offers.push_back(conversion(units[k], si).value());
    }
    const std::optional<Conversion> own = conversion(unit, si);
    const auto is_own = [&](const Conversion& offer) {
        return offer.factor == own->factor && offer.offset == own->offset;
    };
    if (own && std::ranges::none_of(offers, is_own)) offers.push_back(*own);
    return offers;
}

std::string channel_unit(const Plant& plant, const std::string& name) {
    if (name == "t") return "s";
    const std::optional<Signal> signal = plant.system->names.find(name);
    if (!signal) return {};
    return signal->kind == SignalKind::input ? usage_of(*plant.document, name).unit : plant.system->unit_of(*signal);
}

std::optional<AngleSignal> as_angle(const SharedPlant& plant, const std::string& name) {
    if (!plant->problems.empty()) return std::nullopt;
    const System& system = *plant->system;
    const Signal signal = system.signal(name);
    std::vector<Signal> coordinates;
    collect_operands(system, signal, coordinates);
    std::erase_if(coordinates, [](Signal one) { return one.kind != SignalKind::coordinate; });
    if (coordinates.empty()) return std::nullopt;
    Dynamics<double> dynamics(plant);
    State rates(plant->start.size());
    for (const Signal& coordinate : coordinates) {
        const auto after = [&](double turns) {
            State state = plant->start;
            state[coordinate.index] += 2 * std::numbers::pi * turns;
            if (signal == coordinate) return state[coordinate.index];
            dynamics.evaluate(0, state.data(), rates.data());
            return dynamics.signal(signal);
        };
        const double start = after(0);
        const double turn = after(1) - start;
        if (std::abs(after(0.3) - start - 0.3 * turn) < 1e-6 * std::abs(turn))
            return AngleSignal{system.unit_of(coordinate) == "rad" ? std::abs(turn) : 0, start};
    }
    return std::nullopt;
}

int guess_time_column(const DataTable& table, int beside) {
    int best = -1;
    int best_merit = 0;
    for (int k = 0; k < std::ssize(table.columns); ++k) {
        const DataTable::Column& column = table.columns[k];
        const bool is_named = reading::names_time(column.name) || conversion(column.unit, "s");
        // A device's own count is finer than the clock that a log was stamped with.
        const int merit = column.is_text()         ? 0
                          : column.is_clock        ? 2 + (mostly_ascends(column) ? 1 : 0)
                          : is_named               ? 4
                          : mostly_ascends(column) ? 1
                                                   : 0;
        if (merit > best_merit || (merit == best_merit && merit == 4 && k < beside)) {
            best = k;
            best_merit = merit;
        }
    }
    return best;
}

Measurements::Channel channel_from(const Plant& plant, const std::string& name, const DataTable::Column& column) {
    const Conversion found = conversion(column.unit, channel_unit(plant, name)).value_or(Conversion{});
    return {name, column.name, found.factor, found.offset};
}

std::vector<std::string> mappable_names(const System& system) {
    constexpr int most_per_row = 40;
    std::vector<std::string> names = system.names.list(most_per_row);
    std::erase_if(names, [&](const std::string& name) {
        const std::optional<Signal> signal = system.names.find(name);
        return !signal || signal->kind == SignalKind::time || signal->kind == SignalKind::parameter;
    });
    return names;
}

std::vector<Measurements::Channel> guess_channels(const Plant& plant, const DataTable& table) {
    std::vector<Measurements::Channel> channels;
    std::vector<const DataTable::Column*> open;
    const int time = guess_time_column(table);
    if (time >= 0) channels.push_back(channel_from(plant, "t", table.columns[time]));
    for (int k = 0; k < std::ssize(table.columns); ++k) {
        const DataTable::Column& column = table.columns[k];
        if (k == time || column.is_text() || column.is_clock) continue;
        if (k > time + 1 && reading::names_time(column.name)) break;  // the next run begins
        open.push_back(&column);
    }
    std::vector<std::string> names = mappable_names(*plant.system);
    for (const DataTable::Column* column : open) {  // the list has only some of a long chain's or rod's names
        const std::string bare = reading::split_unit(column->name).name;
        const std::optional<Signal> signal = plant.system->names.find(bare);
        if (signal && plant.system->slot_of(*signal) >= 0 && std::ranges::count(names, bare) == 0)
            names.push_back(bare);
    }
    const auto pair_off = [&](const auto& fits) {
        std::erase_if(open, [&](const DataTable::Column* column) {
            const auto name = std::ranges::find_if(names, [&](const std::string& one) { return fits(*column, one); });
            if (name == names.end()) return false;
            channels.push_back(channel_from(plant, *name, *column));
            names.erase(name);
            return true;
        });
    };
    pair_off([](const DataTable::Column& column, const std::string& name) { return column.name == name; });
    pair_off([](const DataTable::Column& column, const std::string& name) {
        const std::string bare = reading::split_unit(column.name).name;
        return name_key(bare) == name_key(name) || bare == plain_text(name_notation(name));
    });
    const auto kind_of = [&](const std::string& name) {
        return name == "t" ? SignalKind::time : plant.system->signal(name).kind;
    };
    const auto pair_by_quantity = [&](SignalKind kind) {
        pair_off([&](const DataTable::Column& column, const std::string& name) {
            return kind_of(name) == kind && has_a_sensor(*plant.system, name) && !quantity_of(column).empty() &&
                   quantity_of(column) == channel_unit(plant, name);
        });
    };
    const auto has_signal = [&] {
        return std::ranges::any_of(
            channels, [&](const auto& one) { return one.name != "t" && kind_of(one.name) != SignalKind::input; });
    };
    // Rates and accelerations are mostly worked out from the positions, and then add nothing.
    for (const SignalKind kind : {SignalKind::coordinate, SignalKind::rate, SignalKind::acceleration}) {
        if (!has_signal()) pair_by_quantity(kind);
    }
    for (const SignalKind kind :
         {SignalKind::probe, SignalKind::temperature, SignalKind::input, SignalKind::inner_state, SignalKind::readout})
        pair_by_quantity(kind);
    return channels;
}

}  // namespace oscilla
