#include "core/analysis/linearization/mechanisms.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/linearization/steady_motion.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

constexpr int most_reduced_states = 1000;

/// base + a·b, in which what cancels to rounding is 0.
DenseMatrix plus_product(DenseMatrix base, const DenseMatrix& a, const DenseMatrix& b) {
    for (int j = 0; j < base.columns(); ++j) {
        std::vector<double> terms(base.rows());
        for (int k = 0; k < b.rows(); ++k) {
            for (int i = 0; b(k, j) != 0 && i < base.rows(); ++i) {
                base(i, j) += a(i, k) * b(k, j);
                terms[i] += std::abs(a(i, k) * b(k, j));
            }
        }
        for (int i = 0; i < base.rows(); ++i) base(i, j) = std::abs(base(i, j)) > 1e-13 * terms[i] ? base(i, j) : 0;
    }
    return base;
}

SparseMatrix sparse_from(const DenseMatrix& dense) {
    SparseMatrix result(dense.columns());
    for (int i = 0; i < dense.rows(); ++i) {
        for (int j = 0; j < dense.columns(); ++j) result.append(j, dense(i, j));
        result.finish_row();
    }
    return result;
}

DenseMatrix rows_at(const DenseMatrix& matrix, const std::vector<int>& rows) {
    DenseMatrix result(static_cast<int>(rows.size()), matrix.columns());
    for (int j = 0; j < matrix.columns(); ++j) {
        for (int i = 0; i < result.rows(); ++i) result(i, j) = matrix(rows[i], j);
    }
    return result;
}

/// It names the states that are left, and all that is no coordinate.
std::shared_ptr<const System> with_coordinates(const Plant& plant, const std::vector<int>& kept) {
    const System& whole = *plant.system;
    auto system = std::make_shared<System>(whole);
    system->coordinates = static_cast<int>(kept.size());
    system->names = {};
    std::string taken;
    for (const System::Rod& rod : whole.rods) {
        const Signal first{SignalKind::temperature, rod.cell, rod.part};
        rod.is_node ? system->names.add(whole.state_name(whole.temperature_slot(rod.cell)), first)
                    : system->names.add({row_prefix(plant.document->parts[rod.part]), rod.count, first}, taken);
    }
    for (int k = 0; k < system->coordinates; ++k) {
        const std::string name = whole.state_name(kept[k]);
        system->names.add(name, {SignalKind::coordinate, k, whole.signal(name).part});
    }
    for (const std::string& name : whole.names.list(0)) {
        const Signal signal = whole.signal(name);
        if (signal.kind < SignalKind::coordinate || signal.kind > SignalKind::temperature)
            system->names.add(name, signal);
    }
    return system;
}

/// With δx = T·δz + P₀·δu + P₁·δu̇ for the independent states z, the rates are A·δx + B₀·δu + B₁·δu̇ + B₂·δü.
class Reduction {
public:
    Reduction(LinearModel& model, const Poll& poll)
        : model_(model),
          poll_(poll),
          plant_(*model.plant),
          n_(plant_.system->coordinates),
          size_(model.states()),
          dynamics_(model.plant),
          state_(model.equilibrium.state.begin(), model.equilibrium.state.end()),
          inputs_(model.input_values.begin(), model.input_values.end()),
          rates_(state_.size()) {}

    void run() {
        const int m = static_cast<int>(inputs_.size());
        b_ = {model_.b.dense(), DenseMatrix(size_, m), DenseMatrix(size_, m)};
        d_ = {model_.d.dense(), DenseMatrix(model_.d.rows(), m), DenseMatrix(model_.d.rows(), m)};
        gaps_ = DenseMatrix(static_cast<int>(plant_.constraints.size()), n_ + m);
        for (int k = 0; k < m; ++k) follow_input(k);
        for (int k = 0; k < n_ && !plant_.constraints.empty(); ++k) {
            state_[k].slope = 1;
            read_gaps(k);
            state_[k].slope = 0;
        }
        eliminate_dependents();
        absorb_input_rates();
    }

private:
    void evaluate() {
        if (poll_) poll_();
        dynamics_.evaluate(0, state_.data(), inputs_.data(), rates_.data());
    }

    void read_gaps(int column) {
        evaluate();
        for (int k = 0; k < std::ssize(plant_.constraints); ++k)
            gaps_(k, column) = constraint_error(dynamics_.mechanics(), plant_.constraints[k]).slope;
    }

    void follow_input(int input) {
        inputs_[input].slope = 1;
        read_gaps(n_ + input);
        inputs_[input].slope = 0;
        std::vector<Vector2<Dual>> ways;
        for (int k = 0; k < std::ssize(plant_.system->supports); ++k)
            ways.push_back({{0, dynamics_.support(k).shift.x.slope}, {0, dynamics_.support(k).shift.y.slope}});
        for (const std::size_t order : {1, 2}) {
            const auto member =
                order == 1 ? &Mechanics<Dual>::Support::velocity : &Mechanics<Dual>::Support::acceleration;
            for (int k = 0; k < std::ssize(ways); ++k) dynamics_.support(k).*member = ways[k];
            evaluate();
            for (int row = 0; row < size_; ++row) b_[order](row, input) = rates_[row].slope;
            for (int row = 0; row < d_[order].rows(); ++row)
                d_[order](row, input) = SignalEvaluator(*plant_.system, model_.outputs[row]).read(dynamics_).slope;
            for (int k = 0; k < std::ssize(ways); ++k) dynamics_.support(k).*member = {};
        }
    }

    /// The gaps stay 0, which gives the dependent coordinates: by least squares, since constraints may be redundant.
    void eliminate_dependents() {
        const int m = static_cast<int>(inputs_.size());
        const std::vector<int> dependent = LoopProjection(plant_).dependent_coordinates(0, model_.equilibrium.state);
        const DenseMatrix lean = rows_at(gaps_.transposed(), dependent);
        const DenseMatrix follows =
            dependent.empty() ? DenseMatrix() : solve_dense(lean * lean.transposed(), lean * gaps_).value();
        std::vector<int> slots;
        for (int slot = 0; slot < size_; ++slot) {
            if (slot >= 2 * n_ || !std::ranges::binary_search(dependent, slot % n_)) slots.push_back(slot);
        }
        if (slots.empty())
            throw Error(say("the constraints and drives leave nothing free to move, so there is no linear model."));
        const int count = static_cast<int>(slots.size());
        const int left = n_ - static_cast<int>(dependent.size());
        DenseMatrix t(size_, count);
        std::array p{DenseMatrix(size_, m), DenseMatrix(size_, m)};
        for (int j = 0; j < count; ++j) t(slots[j], j) = 1;
        for (int i = 0; i < std::ssize(dependent); ++i) {
            for (int j = 0; j < left; ++j) t(dependent[i], j) = t(n_ + dependent[i], left + j) = -follows(i, slots[j]);
            for (int j = 0; j < m; ++j) p[0](dependent[i], j) = p[1](n_ + dependent[i], j) = -follows(i, n_ + j);
        }
        const DenseMatrix a = rows_at(model_.a.dense(), slots);
        const DenseMatrix c = model_.c.dense();
        a_ = plus_product(DenseMatrix(count, count), a, t);
        c_ = plus_product(DenseMatrix(c.rows(), count), c, t);
        for (std::size_t order = 0; order < 3; ++order) {
            b_[order] = rows_at(b_[order], slots);
            if (order == 2) break;
            b_[order] = plus_product(b_[order], a, p[order]);
            d_[order] = plus_product(d_[order], c, p[order]);
        }
        if (!dependent.empty()) keep_states(slots, left, t);
    }

    void keep_states(const std::vector<int>& slots, int left, const DenseMatrix& t) {
        auto loops = std::make_shared<LinearModel::Loops>();
        loops->independent.assign(slots.begin(), slots.begin() + left);
        loops->system = with_coordinates(plant_, loops->independent);
        loops->rest = model_.equilibrium.state;
        loops->spread = t;
        model_.equilibrium.state.assign(loops->system->slots(), 0);
        for (std::size_t k = 0; k < slots.size(); ++k) model_.equilibrium.state[k] = loops->rest[slots[k]];
        std::vector<std::string> names;
        for (const int k : loops->independent) names.push_back(plant_.system->state_name(k));
        model_.notes.push_back(
            say("The independent coordinates are: %1. The others follow from the constraints.", join(names, ", ")));
        if (left > degrees_of_freedom(plant_))
            model_.notes.push_back(say(
                "The equilibrium is a singular pose, where the linear model has more freedoms than the mechanism."));
        model_.loops = std::move(loops);
    }

    /// z − B₂·u̇ − E·u, with E = B₁ + A·B₂, is a state whose rate holds no derivative of u.
    void absorb_input_rates() {
        const DenseMatrix e = plus_product(b_[1], a_, b_[2]);
        const DenseMatrix by_rate = plus_product(d_[1], c_, b_[2]);
        for (int j = 0; j < e.columns(); ++j) {
            const std::string& input = plant_.system->inputs[j].name;
            for (int i = 0; i < by_rate.rows(); ++i) {
                if (std::abs(by_rate(i, j)) + std::abs(d_[2](i, j)) <= 1e-9) continue;
                throw Error(
                    say("%1 answers at once to the velocity or acceleration of %2, which no state-space model "
                        "can give. Choose a displacement as the output.",
                        model_.outputs[i], input));
            }
            if (largest_magnitude(e.column(j)) + largest_magnitude(b_[2].column(j)) <= 1e-12) continue;
            model_.has_shifted_states = true;
            model_.notes.push_back(
                say("The velocity or acceleration of %1 acts too. So that B needs no derivative, the "
                    "states are measured from the share that follows %1 at once.",
                    input));
        }
        model_.a = sparse_from(a_);
        model_.b = sparse_from(plus_product(b_[0], a_, e));
        model_.c = sparse_from(c_);
        model_.d = sparse_from(plus_product(d_[0], c_, e));
    }

    LinearModel& model_;
    const Poll& poll_;
    const Plant& plant_;
    int n_;
    int size_;
    Dynamics<Dual> dynamics_;
    std::vector<Dual> state_, inputs_, rates_;
    DenseMatrix gaps_;  ///< their slopes by the coordinates, then by the inputs
    DenseMatrix a_, c_;
    std::array<DenseMatrix, 3> b_, d_;  ///< by u, u̇ and ü
};

bool needs_reduction(const Plant& plant) {
    return !plant.supports_rest && (!plant.constraints.empty() || !plant.system->supports.empty());
}

void note_assumptions(LinearModel& model) {
    const Plant& plant = *model.plant;
    for (std::size_t k = 0; k < plant.contacts.size(); ++k) {
        const Plant::Contact& contact = plant.contacts[k];
        if (!contact.is_in_joint()) continue;
        const Part& part = plant.document->parts[plant.system->contacts[k].part];
        const double value = contact.of(model.equilibrium.state.data());
        if (value < contact.min - 1e-9 || value > contact.max + 1e-9) {
            throw Error(
                Problem{part.place(), say("the equilibrium lies beyond this stop, at %1. A body that rests on a stop "
                                          "has no linear model: widen the limits, or start from another pose.",
                                          rounded(value, 4))});
        }
        model.notes.push_back(contact.is_limit()
                                  ? say("The stop '%1' is taken never to be touched.", part.id)
                                  : say("The friction '%1' is left out, since it has no slope. The linear model holds "
                                        "only for loads far above its static force.",
                                        part.id));
    }
    for (const System::Support& support : plant.system->supports) {
        if (!support.motion[0].program.uses(Bank::time) && !support.motion[1].program.uses(Bank::time)) continue;
        if (support.body >= 0)
            model.notes.push_back(say(
                "The anchor '%1' is held where it is at t = 0. Give its motion as an input to get the response to it.",
                plant.document->parts[support.part].id));
    }
    for (const System::Support& support : plant.system->supports) {
        if (support.body >= 0 || !support.shift[0].program.uses(Bank::time)) continue;
        model.notes.push_back(!plant.steady_rates.empty()
                                  ? say("The drive '%1' keeps its speed. The equilibrium is a steady motion, shown as "
                                        "it is at t = 0, and the states count from that motion.",
                                        plant.document->parts[support.part].id)
                                  : say("The drive '%1' is taken to stand still where it is at t = 0. The centrifugal "
                                        "and Coriolis forces "
                                        "of its motion are left out.",
                                        plant.document->parts[support.part].id));
    }
}

}  // namespace

SharedPlant at_rest(const SharedPlant& plant) {
    if (plant->ignores_switching || (!needs_reduction(*plant) && plant->system->held_count == 0)) return plant;
    const auto copy = std::make_shared<Plant>(*plant);
    copy->ignores_switching = true;
    if (!needs_reduction(*plant)) return copy;
    copy->supports_rest = true;
    copy->loop_stiffness = 100;
    copy->steady_rates = steady_rates(*plant, *copy);
    return copy;
}

State closed_near(const Plant& plant, State near) {
    if (plant.constraints.empty()) return near;
    std::vector<int> given;
    for (const int k : Linkage(plant).coordinate) {
        if (near[k] != 0) given.push_back(k);
        if (near[k] == 0) near[k] = plant.start[k];
    }
    if (std::optional<Problem> open = LoopProjection(plant).close(0, near, given)) throw Error(std::move(*open));
    return near;
}

void reduce_to_mechanism(LinearModel& model, const SharedPlant& plant, const Poll& poll) {
    note_assumptions(model);
    if (!needs_reduction(*plant)) return;
    if (model.states() > most_reduced_states)
        throw Error(
            say("a model with constraints or moving anchors can be analysed up to %1 states.", most_reduced_states));
    Reduction(model, poll).run();
    model.plant = plant;
}

}  // namespace oscilla
