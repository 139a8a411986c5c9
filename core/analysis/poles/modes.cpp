#include "core/analysis/poles/modes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/linearization/linearizer.h"
#include "core/analysis/matrices/resolvent.h"

namespace oscilla {
namespace {

DenseMatrix diagonal_matrix(std::span<const double> entries) {
    DenseMatrix matrix(static_cast<int>(entries.size()), static_cast<int>(entries.size()));
    for (int k = 0; k < matrix.rows(); ++k) matrix(k, k) = entries[k];
    return matrix;
}

/// M = Σ m·JᵀJ + I·aᵀa over the bodies, where column k of J is the velocity of a centre of mass at q̇_k = 1, and that of
/// a the body's rate of turning. A mass on a straight track at rest has only its `own`.
DenseMatrix mass_matrix_at(const Plant& plant, State pose, std::span<const double> own) {
    const int n = plant.system->coordinates;
    DenseMatrix mass = diagonal_matrix(own);
    std::vector<int> coupled;
    for (int k = 0; k < std::ssize(plant.bodies); ++k) {
        const Plant::Body& body = plant.bodies[k];
        if (body.angle.empty() && !body.is_curved && plant.bodies[body.hinge.body].coordinate < 0) continue;
        coupled.push_back(k);
        for (int c = body.coordinate; c < body.coordinate + body.coordinate_count(); ++c) mass(c, c) = 0;
    }
    if (coupled.empty()) return mass;
    Mechanics<double> mechanics(plant);
    for (int k = 0; k < std::ssize(plant.system->supports); ++k) mechanics.support(k).velocity = {};
    DenseMatrix speeds(3 * static_cast<int>(coupled.size()), n);
    for (int k = 0; k < n; ++k) {
        pose[n + k] = 1;
        mechanics.place_bodies(pose.data());
        pose[n + k] = 0;
        for (int j = 0; j < std::ssize(coupled); ++j) {
            const Plant::Body& body = plant.bodies[coupled[j]];
            const Vec2 velocity = mechanics.velocity({coupled[j], body.com});
            speeds(3 * j, k) = std::sqrt(body.mass) * velocity.x;
            speeds(3 * j + 1, k) = std::sqrt(body.mass) * velocity.y;
            speeds(3 * j + 2, k) = std::sqrt(body.inertia) * mechanics.body(coupled[j]).rate;
        }
    }
    add_multiple(mass.entries(), 1, (speeds.transposed() * speeds).entries());
    return mass;
}

/// In the model's own coordinates.
DenseMatrix mass_matrix_of(const LinearModel& model) {
    const int n = model.plant->system->coordinates;
    const std::vector<double> own = inertias(*model.plant);
    DenseMatrix mass = mass_matrix_at(*model.plant, model.plant_state(), std::span(own).first(n));
    if (!model.loops) return mass;
    const DenseMatrix spread = model.loops->spread.block(0, 0, n, model.system().coordinates);
    return spread.columns() == 0 ? DenseMatrix() : spread.transposed() * (mass * spread);
}

bool nearly_symmetric(const DenseMatrix& k) {
    const double rounding = 1e-13 * largest_magnitude(k.entries());
    for (int j = 0; j < k.rows(); ++j) {
        for (int i = 0; i < j; ++i) {
            if (std::abs(k(i, j) - k(j, i)) > 1e-9 * std::sqrt(std::abs(k(i, i) * k(j, j))) + rounding) return false;
        }
    }
    return true;
}

/// Of S = M⁻¹·K. Where K is symmetric, repeated values get shapes that are orthogonal in M.
Eigensystem all_modes(const DenseMatrix& s, const DenseMatrix& mass) {
    const DenseMatrix stiffness = mass * s;
    std::optional<Eigensystem> found =
        nearly_symmetric(stiffness) ? symmetric_eigensystem(stiffness, mass) : std::nullopt;
    if (!found) return eigensystem(s, true);
    for (int k = 0; k < s.rows(); ++k) {  // the Rayleigh quotient keeps the digits of low modes beside very high ones
        const std::vector<double> shape = found->vectors.column(k);
        found->values[k] = inner_product(shape, stiffness * shape);
    }
    return *found;
}

/// Where S is tridiagonal and √M·S/√M symmetric, as for a chain or a rod.
std::optional<Eigensystem> row_modes(const SparseMatrix& s, const std::vector<double>& weights, int lowest) {
    const int n = s.rows();
    std::vector<double> diagonal(n);
    std::vector<double> beside(n);
    for (int k = 0; k < n; ++k) {
        if (std::ranges::any_of(s.row(k), [&](const auto& entry) { return std::abs(entry.column - k) > 1; }))
            return std::nullopt;
        diagonal[k] = s.at(k, k);
        if (k + 1 == n) break;
        const double ratio = std::sqrt(weights[k] / weights[k + 1]);
        beside[k] = s.at(k, k + 1) * ratio;
        if (std::abs(beside[k] - s.at(k + 1, k) / ratio) > 1e-12 * std::abs(beside[k])) return std::nullopt;
    }
    Eigensystem found = tridiagonal_eigensystem(diagonal, beside, std::min(lowest, n));
    for (int j = 0; j < found.vectors.columns(); ++j) {
        for (int k = 0; k < n; ++k) found.vectors(k, j) /= std::sqrt(weights[k]);
    }
    return found;
}

/// Shift and invert about a value a little below 0.
Eigensystem modes_near_zero(const SparseMatrix& s, int lowest, const Poll& poll) {
    double largest = 0;
    for (int k = 0; k < s.rows(); ++k) largest = std::max(largest, std::abs(s.at(k, k)));
    Resolvent resolvent(s, 0);
    const bool singular = resolvent.factorise(0, resolvent.rounding()) > 0;
    const double shift = singular ? -largest / std::pow(s.rows(), 2) : 0;
    if (singular) resolvent.factorise(shift);
    const auto invert = [&](std::vector<double>& vector) {
        if (poll) poll();
        resolvent.solve(vector);
    };
    Eigensystem found = dominant_eigensystem(invert, s.rows(), lowest, true);
    for (Complex& value : found.values) value = shift - 1.0 / value;
    return found;
}

/// The modes of S = −(a square block of A), whose unknowns have the masses or capacities `weights`.
class ModeFinder {
public:
    ModeFinder(SparseMatrix block, std::span<const double> weights) : block_(std::move(block)), weights_(weights) {
        for (int k = 0; k < block_.rows(); ++k) {
            double sum = 0;
            for (const SparseMatrix::Entry& entry : block_.row(k)) sum += std::abs(entry.value);
            stiffest_ = std::max(stiffest_, sum * weights_[k]);
        }
    }

    std::vector<Mode> all(const DenseMatrix& mass) {
        DenseMatrix s = block_.dense();
        for (double& entry : s.entries()) entry = -entry;
        std::vector<int> everyone(s.rows());
        for (int k = 0; k < s.rows(); ++k) everyone[k] = k;
        if (s.rows() > 0) take(all_modes(s, mass), everyone, s.rows());
        return finished();
    }

    /// Group by group, so that equal chains show their repeated modes.
    std::vector<Mode> lowest(int count, const Poll& poll) {
        std::vector<int> place(block_.rows());
        for (const std::vector<int>& group : CouplingGraph(block_, 0).groups()) {
            if (poll) poll();
            const int size = static_cast<int>(group.size());
            SparseMatrix s(size);
            std::vector<double> weights(size);
            for (int k = 0; k < size; ++k) place[group[k]] = k;
            for (int k = 0; k < size; ++k) {
                weights[k] = weights_[group[k]];
                for (const auto& [column, value] : block_.row(group[k])) s.append(place[column], -value);
                s.finish_row();
            }
            std::optional<Eigensystem> found = row_modes(s, weights, count);
            iterated_ = iterated_ || (!found && size > max_dense_modes);
            if (!found)
                found = size <= max_dense_modes ? all_modes(s.dense(), diagonal_matrix(weights))
                                                : modes_near_zero(s, count, poll);
            take(*found, group, count);
        }
        return finished();
    }

    /// Whether `lowest` had to look for the modes nearest 0 instead.
    [[nodiscard]] bool has_iterated() const { return iterated_; }

private:
    struct Candidate {
        Mode mode;  ///< with a shape of its group alone
        std::shared_ptr<const std::vector<int>> group;
    };

    void take(const Eigensystem& found, const std::vector<int>& members, std::size_t most) {
        const auto group = std::make_shared<const std::vector<int>>(members);
        for (int k = 0; k < std::ssize(found.values); ++k) {
            const Complex value = found.values[k];
            Mode mode{value.real(), std::abs(value.imag()) > 1e-7 * std::abs(value), found.vectors.column(k)};
            const double peak = largest_magnitude(mode.shape);
            // The first entry of full size is +1, so that a symmetric shape does not flip as a slider moves.
            const double lead =
                *std::ranges::find_if(mode.shape, [&](double entry) { return std::abs(entry) >= (1 - 1e-9) * peak; });
            double inertia = 0;
            for (std::size_t i = 0; i < members.size(); ++i) {
                mode.shape[i] = mode.shape[i] / std::copysign(peak, lead) + 0.0;
                inertia += weights_[members[i]] * mode.shape[i] * mode.shape[i];
            }
            // Rigid: its strain energy is no more than the rounding of the stiffest spring's.
            if (std::abs(value) * inertia <= 2e-15 * stiffest_ * inner_product(mode.shape, mode.shape))
                mode = {0, false, mode.shape};
            candidates_.push_back({std::move(mode), group});
        }
        std::ranges::stable_sort(candidates_, {}, [](const Candidate& candidate) { return candidate.mode.value; });
        if (candidates_.size() > most) candidates_.resize(most);
    }

    std::vector<Mode> finished() {
        std::vector<Mode> modes;
        for (const auto& [mode, group] : candidates_) {
            Mode& whole = modes.emplace_back(Mode{mode.value, mode.paired, std::vector<double>(block_.rows())});
            for (std::size_t i = 0; i < group->size(); ++i) whole.shape[(*group)[i]] = mode.shape[i];
        }
        return modes;
    }

    SparseMatrix block_;
    std::span<const double> weights_;
    double stiffest_ = 0;
    bool iterated_ = false;
    std::vector<Candidate> candidates_;
};

void note_limits_of(const std::vector<Mode>& modes, int unknowns, std::vector<Message>& notes) {
    if (std::ssize(modes) < unknowns)
        notes.push_back(say("The model is large, so only the lowest %1 of its %2 modes are given.",
                            static_cast<double>(modes.size()), unknowns));
    double least = HUGE_VAL;
    double most = 0;
    for (const Mode& mode : modes) {
        if (mode.value != 0) least = std::min(least, std::abs(mode.value));
        most = std::max(most, std::abs(mode.value));
    }
    if (most > 1e11 * least)
        notes.push_back(
            say("The model is badly scaled: beside its fastest modes, rounding leaves the slowest only a few right "
                "digits."));
}

/// −M⁻¹·K. A derivative's filter follows its error, so that the derivative gain is damping and no stiffness.
SparseMatrix restoring_block(const LinearModel& model) {
    const int n = model.system().coordinates;
    SparseMatrix block = model.a.block(n, 0, n, n);
    for (const System::Controller& controller : model.plant->system->controllers) {
        if (controller.filter_state < 0) continue;
        const int filter = model.system().first_controller_slot() + controller.filter_state;
        const std::vector<double> error = model.a.dense_row(filter);
        SparseMatrix settled(n);
        for (int i = 0; i < n; ++i) {
            if (const double gain = model.a.at(n + i, filter); gain != 0 && error[filter] != 0) {
                const std::vector<double> row = block.dense_row(i);
                for (int j = 0; j < n; ++j) settled.append(j, row[j] - gain * (error[j] / error[filter]));
            } else {
                for (const auto& [column, value] : block.row(i)) settled.append(column, value);
            }
            settled.finish_row();
        }
        block = std::move(settled);
    }
    return block;
}

}  // namespace

std::optional<double> Mode::frequency() const {
    if (value < 0 || paired) return std::nullopt;
    return std::sqrt(value) / (2 * std::numbers::pi);
}

Modes find_modes(const LinearModel& model, int lowest, const Poll& poll) {
    const int n = model.system().coordinates;
    const int cells = model.system().temperatures;
    std::vector<double> weights = inertias(*model.plant);
    if (model.loops) {
        for (int k = 0; k < n; ++k) weights[k] = weights[model.loops->independent[k]];
        weights.erase(weights.begin() + n, weights.begin() + model.plant->system->coordinates);
    }
    const std::span<const double> masses = std::span(weights).first(n);
    const std::span<const double> capacities = std::span(weights).subspan(n, cells);
    ModeFinder moving(restoring_block(model), masses);
    ModeFinder heated(model.a.block(model.system().temperature_slot(), model.system().temperature_slot(), cells, cells),
                      capacities);
    Modes modes{n <= max_dense_modes ? moving.all(mass_matrix_of(model)) : moving.lowest(lowest, poll),
                cells <= max_dense_modes ? heated.all(diagonal_matrix(capacities)) : heated.lowest(lowest, poll)};
    note_limits_of(modes.vibrations, n, modes.notes);
    for (const Plant::Beam& beam : model.plant->beams)
        std::erase_if(modes.vibrations,
                      [&](const Mode& mode) { return mode.value > beam.trusted_omega * beam.trusted_omega; });
    note_limits_of(modes.decays, cells, modes.notes);
    if (moving.has_iterated() || heated.has_iterated())
        modes.notes.push_back(
            say("These modes were found by iteration, which can miss an unstable one or the twin of a repeated one."));
    const std::vector<System::InnerState>& inner = model.system().inner_states;
    const auto is_stretch = [](const System::InnerState& state) { return !state.list.empty(); };
    if (n > 0 && !std::ranges::all_of(inner, is_stretch))
        modes.notes.push_back(
            say("In these modes, currents and other states of the first order are held fixed. The poles show their "
                "effect."));
    if (n > 0 && std::ranges::any_of(inner, is_stretch))
        modes.notes.push_back(
            say("In these modes, a damper that lies behind a spring counts as rigid. The poles show its effect."));
    return modes;
}

}  // namespace oscilla
