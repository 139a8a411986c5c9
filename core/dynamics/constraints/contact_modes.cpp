#include "core/dynamics/constraints/contact_modes.h"

#include <cstdio>  // DEBUG
#include <random>

namespace oscilla {
namespace {

/// A share is known less well than a force.
constexpr double share_uncertainty = 1e3;

struct ModeChange {
    int row;
    ContactMode mode;
    double urgency;
};

ContactMode at_bound(const ContactRow& row, double way) {
    using enum ContactMode;
    if (row.is_limit) return way > 0 ? touching_min : touching_max;
    return way > 0 ? impending_forward : impending_backward;
}

ContactMode bearing_again(const ContactRow& row) {
    using enum ContactMode;
    return !row.is_limit ? stuck : way_of(row.mode) > 0 ? at_min : at_max;
}

/// Redundant rows that contradict each other would press on each other without bound.
double pressed_force(const ContactProblem<double>& problem, const ContactRow& row) {
    constexpr double compliance = 1e-9;
    const bool contradicts = is_bearing(row.mode) && std::abs(row.acceleration) > problem.mismatch();
    return contradicts ? row.force - row.acceleration / (compliance * row.mobility) : row.force;
}

void find_faults(const ContactProblem<double>& problem, bool is_particular, std::vector<ModeChange>& faults) {
    faults.clear();
    for (int k = 0; k < std::ssize(problem.rows); ++k) {
        const ContactRow& row = problem.rows[k];
        if (!is_holding(row.mode) || problem.is_idle(row)) continue;
        const auto note = [&](double excess, double allowed, ContactMode mode) {
            if (excess > allowed) faults.push_back({k, mode, excess / std::sqrt(row.mobility)});
        };
        const double way = way_of(row.mode);
        const double force = pressed_force(problem, row);
        if (!is_bearing(row.mode)) {
            const double noise = row.is_redundant ? problem.mismatch() : problem.rounding();
            if (is_particular && row.is_redundant && std::abs(row.acceleration) <= noise) {
                note(way * (row.share - force) * row.mobility, share_uncertainty * problem.rounding(),
                     bearing_again(row));
            } else {
                note(-way * row.acceleration, noise, bearing_again(row));
            }
        } else if (row.is_limit) {
            note(-way * force * row.mobility, problem.rounding(), at_bound(row, way));
        } else if (faults.empty() || faults.back().row != row.gap || is_bearing(faults.back().mode)) {
            const double normal =
                row.gap >= 0 ? row.preload + pressed_force(problem, problem.rows[row.gap]) : std::abs(row.normal);
            const double bound = row.static_force + row.static_coefficient * std::max(normal, 0.0);
            note((std::abs(force) - bound) * row.mobility, problem.rounding(), at_bound(row, -force));
        }
    }
}

/// Friction that locks itself sticks if it can, and else its surfaces part.
void avoid_self_locking(const ContactProblem<double>& problem, int index, std::vector<ModeChange>& faults) {
    const ContactRow& row = problem.rows[index];
    if (is_holding(row.mode)) {
        faults.push_back({index, ContactMode::stuck, 0});
    } else if (row.gap >= 0) {
        faults.push_back({row.gap, ContactMode::touching_min, 0});
    }
}

}  // namespace

/// All faults are mended at once for as long as that makes them fewer, and then one at a time. Chance ends any cycle,
/// and has a fixed seed, so that a run repeats.
int choose_modes(ContactProblem<double>& problem) {
    const int size = static_cast<int>(problem.rows.size());
    std::minstd_rand chance;  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::vector<ModeChange> faults;
    std::size_t fewest = problem.rows.size() + 1;
    int patience = 0;
    for (int round = 0; round < 300 + 30 * size; ++round) {
        const bool is_particular = round < 20 + size;
        problem.solve();
        find_faults(problem, is_particular, faults);
        if (faults.empty() && problem.is_contradictory()) {
            avoid_self_locking(problem, problem.self_locking(), faults);
            if (faults.empty()) return problem.self_locking();
        }
        if (faults.empty() && is_particular && !problem.unstable().empty())
            avoid_self_locking(problem, problem.unstable().front(), faults);
        if (faults.empty()) return -1;
        if (faults.size() < fewest) patience = 2;
        fewest = std::min(fewest, faults.size());
        if (patience-- > 0) {
            for (const ModeChange& fault : faults) problem.rows[fault.row].mode = fault.mode;
            continue;
        }
        const ModeChange& chosen = chance() % 3 == 0 ? faults[chance() % faults.size()]
                                                     : *std::ranges::max_element(faults, {}, &ModeChange::urgency);
        problem.rows[chosen.row].mode = chosen.mode;
        // Friction can make a cycle that no faulty row leads out of.
        if (ContactRow& other = problem.rows[chance() % size];
            !is_particular && round % 7 == 0 && is_holding(other.mode))
            other.mode = is_bearing(other.mode) ? at_bound(other, other.is_limit ? way_of(other.mode) : -other.force)
                                                : bearing_again(other);
    }
    if (getenv("DBG")) {
        problem.solve();
        printf("FAIL rounding %g mismatch %g\n", problem.rounding(), problem.mismatch());
        for (int k = 0; k < size; ++k) {
            auto& r = problem.rows[k];
            printf(" c%d lim%d mode%d mu %g/%g b=%.6g N0=%g f=%.6g a=%.6g red%d | ", r.contact, r.is_limit, (int)r.mode,
                   r.coefficient, r.static_coefficient, r.free, r.preload, r.force, r.acceleration, r.is_redundant);
            for (int j = 0; j < size && size < 12; ++j) printf("%.5g ", problem.mobility[k][j]);
            puts("");
        }
    }  // DEBUG
    return faults.front().row;
}

bool gives_way(const ContactProblem<double>& problem, const ContactRow& row) {
    return is_holding(row.mode) && !is_bearing(row.mode) && !problem.is_idle(row) &&
           (!row.is_redundant || std::abs(row.acceleration) > problem.mismatch());
}

std::array<ModeMargin, 3> mode_margins(const ContactProblem<double>& problem, const ContactRow& row) {
    constexpr double hysteresis = 100;
    if (!is_holding(row.mode) || problem.is_idle(row)) return {};
    const double tolerance = hysteresis * problem.rounding() / row.mobility;
    const ModeMargin still{-std::abs(row.acceleration), hysteresis * problem.mismatch()};
    const double way = way_of(row.mode);
    if (!is_bearing(row.mode)) return {{still, {way * (row.force - row.share), share_uncertainty * tolerance, true}}};
    if (row.is_limit) return {{still, {way * row.force, tolerance}}};
    const double bound = row.static_force + row.static_coefficient * (row.on_track ? std::abs(row.normal) : row.normal);
    return {{still, {bound + row.force, tolerance}, {bound - row.force, tolerance}}};
}

}  // namespace oscilla
