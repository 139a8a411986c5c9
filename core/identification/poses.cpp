#include "core/identification/poses.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/matrices/dense.h"
#include "core/dynamics/constraints/linkage.h"

namespace oscilla {
namespace {

constexpr int most_solved_coordinates = 40;

bool follows_from_pose(const System& system, Signal signal) {
    switch (signal.kind) {
        case SignalKind::time:
        case SignalKind::parameter:
        case SignalKind::input:
        case SignalKind::coordinate:
        case SignalKind::angle:
        case SignalKind::point_mass_x:
        case SignalKind::point_mass_y:
        case SignalKind::position_x:
        case SignalKind::position_y: return true;
        case SignalKind::output:
            return std::ranges::all_of(system.outputs[signal.index].operands,
                                       [&](Signal one) { return follows_from_pose(system, one); });
        default: return false;
    }
}

/// Finds the coordinates at which some signals have their measured values and the couplings hold, by Gauss and Newton
/// from the last pose.
class PoseFinder {
public:
    PoseFinder(const SharedPlant& plant, std::vector<Signal> given, std::vector<int> unknown)
        : dynamics_(plant),
          given_(std::move(given)),
          unknown_(std::move(unknown)),
          rates_(plant->start.size()),
          turns_(std::ranges::any_of(plant->bodies, [](const Plant::Body& body) { return !body.angle.empty(); })) {}

    void solve(double time, const std::vector<double>& measured, State& state) {
        for (int round = 0; round < 30; ++round) {
            if (gain_.rows() == 0 || round > 1) linearise(time, state);
            const std::vector<double> now = read(time, state);
            std::vector<double> miss = measured;
            miss.resize(now.size());
            add_multiple(miss, -1, now);
            const std::vector<double> step = gain_ * miss;
            const double size = largest_magnitude(step);
            if (!std::isfinite(size) || size < 1e-10) return;
            const double share = turns_ ? std::min(1.0, 0.5 / size) : 1;  // an angle must not skip a turn
            for (std::size_t k = 0; k < unknown_.size(); ++k) state[unknown_[k]] += share * step[k];
        }
    }

    /// Whether the signals have fixed that unknown in any pose so far.
    [[nodiscard]] bool is_fixed(std::size_t unknown) const { return unknown < fixed_.size() && fixed_[unknown]; }

private:
    std::vector<double> read(double time, const State& state) {
        dynamics_.evaluate(time, state.data(), rates_.data());
        std::vector<double> values;
        for (const Signal& signal : given_) values.push_back(dynamics_.signal(signal));
        for (const Plant::Constraint& held : dynamics_.plant()->constraints) {
            if (held.kind != ConstraintKind::pin) values.push_back(constraint_error(dynamics_.mechanics(), held));
        }
        return values;
    }

    void linearise(double time, State state) {
        constexpr double perturbation = 1e-6;
        const int n = static_cast<int>(unknown_.size());
        const std::vector<double> here = read(time, state);
        DenseMatrix slopes(static_cast<int>(here.size()), n);
        for (int k = 0; k < n; ++k) {
            const double before = std::exchange(state[unknown_[k]], state[unknown_[k]] + perturbation);
            const std::vector<double> there = read(time, state);
            state[unknown_[k]] = before;
            for (int row = 0; row < slopes.rows(); ++row)
                slopes(row, k) = std::isfinite(there[row] - here[row]) ? (there[row] - here[row]) / perturbation : 0;
        }
        DenseMatrix normal = slopes.transposed() * slopes;
        for (int k = 0; k < n; ++k) normal(k, k) = normal(k, k) * (1 + 1e-10) + 1e-14;
        gain_ = solve_dense(normal, slopes.transposed()).value_or(DenseMatrix(n, slopes.rows()));
        const DenseMatrix resolution = gain_ * slopes;
        fixed_.resize(n);
        for (int k = 0; k < n; ++k) fixed_[k] = fixed_[k] || resolution(k, k) > 0.999;
    }

    Dynamics<double> dynamics_;
    std::vector<Signal> given_;
    std::vector<int> unknown_;
    State rates_;
    bool turns_;
    DenseMatrix gain_;
    std::vector<bool> fixed_;
};

}  // namespace

void Poses::place(double time, State& state) const {
    if (times.empty()) return;
    const std::size_t after =
        std::min<std::size_t>(std::ranges::upper_bound(times, time) - times.begin(), times.size() - 1);
    const std::size_t before = after > 0 ? after - 1 : 0;
    const double share =
        after > before ? std::clamp((time - times[before]) / (times[after] - times[before]), 0.0, 1.0) : 0;
    for (std::size_t k = 0; k < slots.size(); ++k)
        state[slots[k]] = std::lerp(values[k][before], values[k][after], share);
}

Poses measured_poses(const SharedPlant& plant, const Experiment& experiment) {
    const System& system = *plant->system;
    Poses poses;
    std::vector<const std::vector<double>*> direct, indirect;
    std::vector<Signal> given;
    for (const Experiment::Record& record : experiment.records) {
        const Signal signal = system.signal(record.name);
        if (signal.kind == SignalKind::coordinate || signal.kind == SignalKind::temperature ||
            signal.kind == SignalKind::inner_state) {
            poses.slots.push_back(system.slot_of(signal));
            direct.push_back(&record.values);
        } else if (follows_from_pose(system, signal) && system.coordinates <= most_solved_coordinates) {
            given.push_back(signal);
            indirect.push_back(&record.values);
        }
    }
    const bool is_coupled = system.has_couplings() && system.coordinates <= most_solved_coordinates;
    const bool is_solved = !given.empty() || (is_coupled && !direct.empty());
    std::vector<int> unknown;
    for (int k = 0; k < system.coordinates && is_solved; ++k) {
        if (std::ranges::count(poses.slots, k) == 0) unknown.push_back(k);
    }
    if (unknown.empty()) indirect.clear();
    poses.slots.insert(poses.slots.end(), unknown.begin(), unknown.end());
    poses.values.resize(poses.slots.size());

    PoseFinder finder(plant, given, unknown);
    State state = plant->start;
    std::vector<double> measured;
    for (std::size_t row = 0; row < experiment.times.size() && !poses.slots.empty(); ++row) {
        const auto has_gap = [&](const std::vector<double>* values) { return std::isnan((*values)[row]); };
        if (std::ranges::any_of(direct, has_gap) || std::ranges::any_of(indirect, has_gap)) continue;
        for (std::size_t k = 0; k < direct.size(); ++k) state[poses.slots[k]] = (*direct[k])[row];
        measured.clear();
        for (const std::vector<double>* values : indirect) measured.push_back((*values)[row]);
        if (!unknown.empty()) finder.solve(experiment.times[row], measured, state);
        poses.times.push_back(experiment.times[row]);
        for (std::size_t k = 0; k < poses.slots.size(); ++k) poses.values[k].push_back(state[poses.slots[k]]);
    }
    for (std::size_t k = unknown.size(); k-- > 0;) {
        if (finder.is_fixed(k)) continue;
        poses.slots.erase(poses.slots.begin() + static_cast<std::ptrdiff_t>(direct.size() + k));
        poses.values.erase(poses.values.begin() + static_cast<std::ptrdiff_t>(direct.size() + k));
    }
    return poses.times.empty() ? Poses{} : poses;
}

}  // namespace oscilla
