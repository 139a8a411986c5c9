#include "core/dynamics/constraints/contact_modes.h"

#include <random>

#include "core/dynamics/constraints/lemke.h"

namespace oscilla {
namespace {

/// A share is known less well than a force.
constexpr double share_uncertainty = 1e3;

/// The tolerances of an event over those of the choice.
constexpr double hysteresis = 100;

enum class Strictness : std::uint8_t {
    particular,  ///< the load must also be shared evenly and stably
    exact,
    lenient,  ///< anything goes that is no event yet
};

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

void find_faults(const ContactProblem<double>& problem, Strictness strictness, std::vector<ModeChange>& faults) {
    const double leniency = strictness == Strictness::lenient ? hysteresis / 3 : 1;
    faults.clear();
    for (int k = 0; k < std::ssize(problem.rows); ++k) {
        const ContactRow& row = problem.rows[k];
        if (!is_holding(row.mode) || problem.is_idle(row)) continue;
        const auto note = [&](double excess, double allowed, ContactMode mode) {
            if (excess > leniency * allowed) faults.push_back({k, mode, excess / std::sqrt(row.mobility)});
        };
        const double way = way_of(row.mode);
        const double force = pressed_force(problem, row);
        if (!is_bearing(row.mode)) {
            const double noise = row.is_redundant ? problem.mismatch() : problem.rounding();
            if (strictness == Strictness::particular && row.is_redundant && std::abs(row.acceleration) <= noise) {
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

/// The force of a gap that begins to bear grows from 0, so its friction begins at its bound.
void change_mode(ContactProblem<double>& problem, const ModeChange& change) {
    if (ContactRow* slip = problem.rows.data() + change.row + 1; change.row + 1 < std::ssize(problem.rows) &&
                                                                 slip->gap == change.row && is_holding(slip->mode) &&
                                                                 problem.is_idle(*slip))
        slip->mode = std::abs(slip->acceleration) > problem.mismatch() ? at_bound(*slip, slip->acceleration)
                                                                       : ContactMode::stuck;
    problem.rows[change.row].mode = change.mode;
}

/// All faults are mended at once for as long as that makes them fewer, and then one at a time. Chance ends most cycles,
/// and has a fixed seed, so that a run repeats.
int pivot_modes(ContactProblem<double>& problem, int rounds, Strictness strictness) {
    const bool is_particular = strictness == Strictness::particular;
    int patience = 0;
    std::minstd_rand chance(rounds);
    std::vector<ModeChange> faults;
    std::size_t fewest = is_particular ? problem.rows.size() + 1 : 0;
    for (int round = 0; round < rounds; ++round) {
        problem.solve();
        find_faults(problem, strictness, faults);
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
            for (const ModeChange& fault : faults) change_mode(problem, fault);
            continue;
        }
        const ModeChange& chosen = chance() % 3 == 0 ? faults[chance() % faults.size()]
                                                     : *std::ranges::max_element(faults, {}, &ModeChange::urgency);
        change_mode(problem, chosen);
    }
    return faults.front().row;
}

}  // namespace

int choose_modes(ContactProblem<double>& problem) {
    const int size = static_cast<int>(problem.rows.size());
    if (pivot_modes(problem, 20 + size, Strictness::particular) < 0) return -1;
    for (const double compliance : {1e-6, 1e-4, 1e-8}) {
        if (guess_modes(problem, compliance) && pivot_modes(problem, 10 + size, Strictness::exact) < 0) return -1;
    }
    return pivot_modes(problem, 50 + 3 * size, Strictness::lenient);
}

bool gives_way(const ContactProblem<double>& problem, const ContactRow& row) {
    return is_holding(row.mode) && !is_bearing(row.mode) && !problem.is_idle(row) &&
           (!row.is_redundant || way_of(row.mode) * row.acceleration > problem.mismatch());
}

std::array<ModeMargin, 3> mode_margins(const ContactProblem<double>& problem, const ContactRow& row) {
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
