#include "core/dynamics/jacobian.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oscilla {
namespace {

/// Colouring takes the sum of the rows' squared lengths in time.
constexpr double most_colouring_work = 1e9;

void sort_unique(std::vector<int>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// For each body, the first moving body of its tree. An anchor is a tree of its own with no coordinates.
std::vector<int> tree_roots(const System& system) {
    std::vector<int> roots(system.bodies.size());
    for (const int k : system.body_order) {
        const System::Body& body = system.bodies[k];
        const bool hangs = body.kind == System::BodyKind::link && system.bodies[body.hinge.body].coordinate >= 0;
        roots[k] = hangs ? roots[body.hinge.body] : k;
    }
    return roots;
}

/// For each root, the states that its tree's accelerations depend on: its own, its neighbours', and those in its loads.
std::optional<std::vector<std::vector<int>>> tree_columns(const System& system, const std::vector<int>& roots) {
    std::vector<std::vector<int>> own(roots.size());
    std::vector<std::vector<int>> neighbours(roots.size());
    for (std::size_t k = 0; k < roots.size(); ++k) {
        const System::Body& body = system.bodies[k];
        for (int j = 0; body.coordinate >= 0 && j < (body.kind == System::BodyKind::free ? 2 : 1); ++j) {
            own[roots[k]].push_back(body.coordinate + j);
            own[roots[k]].push_back(body.coordinate + j + system.coordinates);
        }
    }
    const auto couple = [&](int a, int b) {
        neighbours[roots[a]].push_back(roots[b]);
        neighbours[roots[b]].push_back(roots[a]);
    };
    for (const System::Spring& spring : system.springs) couple(spring.span.from.body, spring.span.to.body);
    for (const System::Damper& damper : system.dampers) couple(damper.span.from.body, damper.span.to.body);
    for (const System::Torsion& spring : system.torsion_springs) couple(spring.from, spring.to);
    for (const System::Torsion& damper : system.torsion_dampers) couple(damper.from, damper.to);

    std::vector<std::vector<int>> columns = own;
    const auto append = [&](int root, const std::vector<int>& more) {
        columns[root].insert(columns[root].end(), more.begin(), more.end());
    };
    for (const System::Force& force : system.forces)
        append(roots[force.on.body], force.value.program.offsets_in(Bank::state));
    for (const System::Torque& torque : system.torques)
        append(roots[torque.body], torque.value.program.offsets_in(Bank::state));
    double work = 0;
    for (int root = 0; root < static_cast<int>(roots.size()); ++root) {
        if (own[root].empty()) continue;
        sort_unique(neighbours[root]);
        for (const int other : neighbours[root]) append(root, own[other]);
        sort_unique(columns[root]);
        work += 0.5 * static_cast<double>(own[root].size()) * std::pow(static_cast<double>(columns[root].size()), 2);
        if (work > most_colouring_work) return std::nullopt;
    }
    return columns;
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

double finite_slope(Dual number) { return std::isfinite(number.slope) ? number.slope : 0; }

}  // namespace

std::optional<Sparsity> find_sparsity(const System& system) {
    const std::vector<int> roots = tree_roots(system);
    const auto trees = tree_columns(system, roots);
    if (!trees) return std::nullopt;

    const int n = system.coordinates;
    Sparsity sparsity{{0}};
    std::vector<int> row;
    const auto finish_row = [&] {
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
    std::vector<int> body_of(n, -1);
    for (int k = 0; k < system.missing_body(); ++k) {
        const System::Body& body = system.bodies[k];
        if (body.coordinate >= 0)
            std::fill_n(body_of.begin() + body.coordinate, body.kind == System::BodyKind::free ? 2 : 1, k);
    }
    auto chain = system.chains.begin();
    for (int k = 0; k < n; ++k) {
        if (body_of[k] >= 0) {
            row = (*trees)[roots[body_of[k]]];
        } else {
            while (k >= chain->coordinate + chain->count) ++chain;
            const int own = k - chain->coordinate;
            row = chain->force.entries[chain->force.listed ? own : 0].program.offsets_in(Bank::state);
            add_neighbours(chain->coordinate, own, chain->count);
            add_neighbours(n + chain->coordinate, own, chain->count);
        }
        finish_row();
    }
    for (const System::Rod& rod : system.rods) {
        for (int k = 0; k < rod.count; ++k) {
            add_neighbours(2 * n + rod.cell, k, rod.count);
            finish_row();
        }
    }
    colour_columns(sparsity);
    return sparsity;
}

Jacobian::Jacobian(Sparsity sparsity)
    : sparsity_(std::move(sparsity)), entries_(sparsity_.columns.size()), by_time_(sparsity_.colour.size()) {}

void Jacobian::evaluate(Dynamics<Dual>& dynamics, double time, const State& state) {
    state_.assign(state.begin(), state.end());
    rates_.resize(state.size());
    dynamics.evaluate(Dual(time, 1), state_.data(), rates_.data());
    std::transform(rates_.begin(), rates_.begin() + sparsity_.size(), by_time_.begin(), finite_slope);
    for (int colour = 0; colour < sparsity_.colours; ++colour) {
        for (int k = 0; k < sparsity_.size(); ++k) state_[k].slope = sparsity_.colour[k] == colour ? 1 : 0;
        dynamics.evaluate(time, state_.data(), rates_.data());
        for (int row = 0; row < sparsity_.size(); ++row) {
            for (int e = sparsity_.row_start[row]; e < sparsity_.row_start[row + 1]; ++e) {
                if (sparsity_.colour[sparsity_.columns[e]] == colour) entries_[e] = finite_slope(rates_[row]);
            }
        }
    }
}

}  // namespace oscilla
