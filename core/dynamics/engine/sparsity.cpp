#include "core/dynamics/engine/sparsity.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/dynamics/constraints/linkage.h"

namespace oscilla {
namespace {

/// Colouring takes the sum of the rows' squared lengths in time.
constexpr double most_colouring_work = 1e9;

void sort_unique(std::vector<int>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

using Columns = std::vector<std::vector<int>>;

void append_all(std::vector<int>& columns, const std::vector<int>& more) {
    columns.insert(columns.end(), more.begin(), more.end());
}

std::vector<int> state_columns(const Profile& profile, int entry) {
    return profile.entries[profile.listed ? entry : 0].program.offsets_in(Bank::state);
}

void append_beam(const System& system, const System::Beam& beam, std::vector<int>& columns) {
    for (int k = beam.coordinate; k < beam.coordinate + beam.count; ++k) append_all(columns, {k, system.rate_slot(k)});
}

/// For each root, the coordinates and rates of its tree. A place on a beam has the beam's, unless only a load acts
/// there.
Columns own_columns(const System& system, const std::vector<int>& roots) {
    Columns own(roots.size());
    for (std::size_t k = 0; k < roots.size(); ++k) {
        const System::Body& body = system.bodies[k];
        for (int j = 0; j < body.coordinate_count(); ++j)
            append_all(own[roots[k]], {body.coordinate + j, system.rate_slot(body.coordinate + j)});
    }
    for (const System::Element& element : system.elements) {
        for (const int body : {element.measure.from.body, element.measure.to.body}) {
            const int place = system.bodies[body].beam_place;
            if (place >= 0 && !element.is_load() && own[body].empty())
                append_beam(system, system.beams[system.beam_places[place].beam], own[body]);
        }
    }
    return own;
}

/// The states that the rate of an inner state depends on, itself among them.
std::vector<int> inner_columns(const System& system, int index, const std::vector<int>& roots, const Columns& own) {
    const System::InnerState& state = system.inner_states[index];
    std::vector<int> columns = state.rate.program.offsets_in(Bank::state);
    columns.push_back(system.inner_slot(index));
    if (state.element < 0) return columns;
    const System::Measure& measure = system.elements[state.element].measure;
    for (const int body : {measure.from.body, measure.to.body}) append_all(columns, own[roots[body]]);
    return columns;
}

/// For each root, the states that its tree's accelerations depend on: its own, its neighbours', and those that the
/// elements on it read.
std::optional<Columns> tree_columns(const System& system, const std::vector<int>& roots, const Columns& own) {
    Columns neighbours(roots.size());
    Columns columns = own;
    for (const System::Element& element : system.elements) {
        if (element.measure.kind == MeasureType::none) continue;
        const int from = roots[element.measure.from.body];
        const int to = roots[element.measure.to.body];
        for (const auto& [root, other] : {std::pair(from, to), std::pair(to, from)}) {
            if (own[root].empty() && system.bodies[root].beam_place < 0) continue;
            neighbours[root].push_back(other);
            if (element.law) append_all(columns[root], element.law->program.offsets_in(Bank::state));
            for (const System::Element::InnerTerm& term : element.inner)
                append_all(columns[root], inner_columns(system, term.state, roots, own));
        }
    }
    double work = 0;
    for (int root = 0; root < static_cast<int>(roots.size()); ++root) {
        if (own[root].empty()) continue;
        sort_unique(neighbours[root]);
        for (const int other : neighbours[root]) append_all(columns[root], own[other]);
        sort_unique(columns[root]);
        work += 0.5 * static_cast<double>(own[root].size()) * std::pow(static_cast<double>(columns[root].size()), 2);
        if (work > most_colouring_work) return std::nullopt;
    }
    return columns;
}

/// For each beam, what its accelerations depend on apart from their own coordinate.
Columns beam_columns(const System& system, const Columns& trees) {
    Columns columns(system.beams.size());
    for (const System::BeamPlace& place : system.beam_places) {
        append_all(columns[place.beam], trees[place.body]);
        sort_unique(columns[place.beam]);
    }
    return columns;
}

/// For each cell that other parts pass heat to, what that heat depends on.
std::map<int, std::vector<int>> heat_columns(const System& system, const std::vector<int>& roots, const Columns& own,
                                             const Columns& trees) {
    std::map<int, std::vector<int>> columns;
    const auto add = [&](int place, const std::vector<int>& more) {
        if (place >= 0) append_all(columns[system.thermal_places[place].cell], more);
    };
    for (const System::Conductor& conductor : system.conductors) {
        for (const int end : conductor.ends) add(end, conductor.flow.program.offsets_in(Bank::state));
    }
    for (const System::Element& element : system.elements) {
        if (element.heats < 0) continue;
        for (const int body : {element.measure.from.body, element.measure.to.body})
            add(element.heats, own[roots[body]]);
        for (const System::Element::InnerTerm& term : element.inner)
            add(element.heats, inner_columns(system, term.state, roots, own));
    }
    for (const System::Contact& contact : system.contacts) add(contact.heats, trees[roots[contact.body]]);
    return columns;
}

/// The states that a probe reads: its two cells, or the whole rod where a parameter can move it.
void append_probe_columns(const System& system, const System::Probe& probe, std::vector<int>& columns) {
    if (probe.beam >= 0) return append_beam(system, system.beams[probe.beam], columns);
    const System::Rod& rod = system.rods[probe.rod];
    int first = 0;
    int last = rod.count - 1;
    if (!probe.at.program.uses(Bank::setting) && !rod.length.program.uses(Bank::setting)) {
        const double place = probe.at.program.run(Variables<double>{}) / rod.length.program.run(Variables<double>{});
        first = std::clamp(static_cast<int>(place * rod.count - 0.5), 0, last);
        last = std::min(first + 1, last);
    }
    for (int k = first; k <= last; ++k) columns.push_back(system.temperature_slot(rod.cell + k));
}

/// The states that any controller's demand can depend on.
std::vector<int> feedback_columns(const System& system) {
    std::vector<int> columns;
    std::vector<Signal> read;
    for (const System::Controller& controller : system.controllers)
        read.insert(read.end(), controller.operands.begin(), controller.operands.end());
    std::vector<bool> opened(system.outputs.size());
    bool reads_motion = false;
    while (!read.empty()) {
        const Signal signal = read.back();
        read.pop_back();
        if (system.slot_of(signal) >= 0) {
            columns.push_back(system.slot_of(signal));
        } else if (signal.kind == SignalKind::probe) {
            append_probe_columns(system, system.probes[signal.index], columns);
        } else if (signal.kind == SignalKind::output) {
            const std::vector<Signal>& operands = system.outputs[signal.index].operands;
            if (!opened[signal.index]) read.insert(read.end(), operands.begin(), operands.end());
            opened[signal.index] = true;
        } else if (signal.kind == SignalKind::stored_heat) {
            for (int k = 0; k < system.temperatures; ++k) columns.push_back(system.temperature_slot(k));
        } else if (signal.kind > SignalKind::input) {
            if (signal.kind == SignalKind::readout)
                append_all(columns, system.readouts[signal.index].formula.program.offsets_in(Bank::state));
            reads_motion = true;
        }
    }
    for (int k = 0; reads_motion && k < system.motion_slots(); ++k) columns.push_back(k);
    for (int k = 0; reads_motion && k < system.inner_count; ++k) columns.push_back(system.inner_slot(k));
    for (const System::Element& element : system.elements) {
        if (reads_motion && element.law) append_all(columns, element.law->program.offsets_in(Bank::state));
    }
    for (int k = system.first_controller_slot(); k < system.states(); ++k) columns.push_back(k);
    sort_unique(columns);
    return columns;
}

/// Whether each state's rate can depend on what a controller demands.
std::vector<bool> feedback_rows(const System& system, const std::vector<int>& roots) {
    std::vector<bool> rows(system.states());
    if (system.controllers.empty()) return rows;
    std::vector<bool> driven(system.inputs.size());
    for (const System::Controller& controller : system.controllers) driven[controller.input] = true;
    const auto is_driven = [&](const Formula& formula) {
        return std::ranges::any_of(formula.program.offsets_in(Bank::input), [&](int input) { return driven[input]; });
    };
    const auto mark = [&](const Profile& profile, int first, int count) {
        for (int k = 0; k < count; ++k) {
            if (is_driven(profile.entries[profile.listed ? k : 0])) rows[first + k] = true;
        }
    };
    const int n = system.coordinates;
    std::vector<bool> trees(roots.size());
    for (const System::Element& element : system.elements) {
        if (element.law && is_driven(*element.law)) trees[roots[element.measure.to.body]] = true;
    }
    for (const System::Contact& contact : system.contacts) {
        if (is_driven(contact.force) || is_driven(contact.static_force)) trees[roots[contact.body]] = true;
    }
    for (std::size_t k = 0; k < roots.size(); ++k) {
        const System::Body& body = system.bodies[k];
        if (body.coordinate >= 0 && trees[roots[k]])
            std::fill_n(rows.begin() + n + body.coordinate, body.coordinate_count(), true);
    }
    for (const System::Chain& chain : system.chains) mark(chain.force, n + chain.coordinate, chain.count);
    for (const System::Rod& rod : system.rods) {
        mark(rod.ambient, system.temperature_slot(rod.cell), rod.count);
        mark(rod.heating, system.temperature_slot(rod.cell), rod.count);
        if (is_driven(rod.left.value)) rows[system.temperature_slot(rod.cell)] = true;
        if (is_driven(rod.right.value)) rows[system.temperature_slot(rod.cell) + rod.count - 1] = true;
    }
    for (const System::Beam& beam : system.beams) std::fill_n(rows.begin() + n + beam.coordinate, beam.count, true);
    for (const System::ThermalPlace& place : system.thermal_places) rows[system.temperature_slot(place.cell)] = true;
    for (int k = 0; k < system.inner_count; ++k) rows[system.inner_slot(k)] = is_driven(system.inner_states[k].rate);
    std::fill(rows.begin() + system.first_controller_slot(), rows.end(), true);
    return rows;
}

/// Greedily gives each column the first colour that no column in any of its rows has.
void colour_columns(Sparsity& sparsity) {
    const int size = static_cast<int>(sparsity.row_start.size()) - 1;
    std::vector<int> column_start(size + 1, 0);
    for (const int column : sparsity.columns) ++column_start[column + 1];
    std::partial_sum(column_start.begin(), column_start.end(), column_start.begin());
    std::vector<int> rows(sparsity.columns.size());
    std::vector<int> next = column_start;
    for (int row = 0; row < size; ++row) {
        for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e)
            rows[next[sparsity.columns[e]]++] = row;
    }
    sparsity.colour.assign(size, -1);
    std::vector<int> barred_for;
    for (int column = 0; column < size; ++column) {
        for (int r = column_start[column]; r < column_start[column + 1]; ++r) {
            for (int e = sparsity.row_start[rows[r]]; e < sparsity.row_start[rows[r] + 1]; ++e) {
                if (const int used = sparsity.colour[sparsity.columns[e]]; used >= 0) barred_for[used] = column;
            }
        }
        const auto free = std::ranges::find_if(barred_for, [&](int barred) { return barred != column; });
        sparsity.colour[column] = static_cast<int>(free - barred_for.begin());
        if (free == barred_for.end()) barred_for.push_back(-1);
    }
    sparsity.colours = static_cast<int>(barred_for.size());
}

}  // namespace

std::optional<Sparsity> find_sparsity(const System& system) {
    const std::vector<int> roots = body_groups(system, true);
    const Columns in_tree = own_columns(system, roots);
    const auto trees = tree_columns(system, roots, in_tree);
    if (!trees) return std::nullopt;

    const std::vector<int> fed_back = feedback_columns(system);
    const std::vector<bool> is_fed = feedback_rows(system, roots);
    if (static_cast<double>(std::ranges::count(is_fed, true)) * std::pow(static_cast<double>(fed_back.size()), 2) >
        most_colouring_work)
        return std::nullopt;

    const int n = system.coordinates;
    Sparsity sparsity{{0}};
    std::vector<int> row;
    const auto finish_row = [&] {
        if (is_fed[sparsity.row_start.size() - 1]) row.insert(row.end(), fed_back.begin(), fed_back.end());
        sort_unique(row);
        sparsity.columns.insert(sparsity.columns.end(), row.begin(), row.end());
        sparsity.row_start.push_back(static_cast<int>(sparsity.columns.size()));
        row.clear();
    };
    const auto add_neighbours = [&](int first, int k, int count) {
        for (int j = std::max(k - 1, 0); j <= std::min(k + 1, count - 1); ++j) row.push_back(first + j);
    };
    for (int k = 0; k < n; ++k) {
        row = {k, n + k};
        finish_row();
    }
    const Columns on_beams = beam_columns(system, *trees);
    auto body = system.bodies.begin();
    auto chain = system.chains.begin();
    auto beam = system.beams.begin();
    for (int k = 0; k < n; ++k) {
        while (body != system.bodies.end() && k >= body->coordinate + body->coordinate_count()) ++body;
        while (chain != system.chains.end() && k >= chain->coordinate + chain->count) ++chain;
        while (beam != system.beams.end() && k >= beam->coordinate + beam->count) ++beam;
        if (body != system.bodies.end() && k >= body->coordinate) {
            row = (*trees)[roots[body - system.bodies.begin()]];
        } else if (beam != system.beams.end() && k >= beam->coordinate) {
            row = on_beams[beam - system.beams.begin()];
            append_all(row, {k, n + k});
        } else {
            row = state_columns(chain->force, k - chain->coordinate);
            add_neighbours(chain->coordinate, k - chain->coordinate, chain->count);
            add_neighbours(n + chain->coordinate, k - chain->coordinate, chain->count);
        }
        finish_row();
    }
    const std::map<int, std::vector<int>> heated = heat_columns(system, roots, in_tree, *trees);
    for (const System::Rod& rod : system.rods) {
        for (int k = 0; k < rod.count; ++k) {
            append_all(row, state_columns(rod.heating, k));
            if (const auto found = heated.find(rod.cell + k); found != heated.end()) append_all(row, found->second);
            add_neighbours(system.temperature_slot(rod.cell), k, rod.count);
            finish_row();
        }
    }
    for (int k = 0; k < system.inner_count; ++k) {
        row = inner_columns(system, k, roots, in_tree);
        finish_row();
    }
    for (int k = system.first_controller_slot(); k < system.states(); ++k) finish_row();
    colour_columns(sparsity);
    return sparsity;
}

}  // namespace oscilla
