#include "core/simulation/steppers/stage_solver.h"

#include <utility>

#include "core/simulation/steppers/conduction.h"
#include "core/simulation/steppers/shifted_solver.h"

namespace oscilla {
namespace {

class RodSolver final : public StageSolver {
public:
    void linearise(Dynamics<Dual>& dynamics, double /*time*/, const State& /*state*/) override {
        plant_ = dynamics.plant().get();
    }
    bool factorise(double shift) override {
        if (std::exchange(shift_, shift) != shift) conduction_.factorise(*plant_, shift);
        return true;
    }
    void solve(double* vector) override { conduction_.solve(vector, vector); }
    void forget() override { shift_ = 0; }
    [[nodiscard]] bool is_constant() const override { return true; }
    [[nodiscard]] double cost() const override { return 12; }

private:
    const Plant* plant_ = nullptr;
    Conduction conduction_;
    double shift_ = 0;
};

class JacobianSolver final : public StageSolver {
public:
    JacobianSolver(Sparsity sparsity, const System& system)
        : solver_(make_shifted_solver(sparsity, system.coordinates)),
          jacobian_(std::move(sparsity)),
          // A body takes about as long as 25 operations of a solver, and a state of a chain or rod as long as one.
          operations_per_evaluation_(
              12.5 * static_cast<double>(2 * system.bodies.size() +
                                         static_cast<std::size_t>(std::ranges::count(system.elements, Account::stored,
                                                                                     &System::Element::account))) +
              system.states()) {}

    void linearise(Dynamics<Dual>& dynamics, double time, const State& state) override {
        if (is_constant_) return;
        is_constant_ = !dynamics.pull() && has_constant_jacobian(*dynamics.plant());
        // Rounding would tell where a constant one was taken, and a run must repeat from any checkpoint.
        jacobian_.evaluate(dynamics, is_constant_ ? 0 : time, is_constant_ ? dynamics.plant()->start : state);
        shift_ = 0;
    }
    bool factorise(double shift) override {
        if (shift != shift_) shift_ = solver_->factorise(jacobian_, shift) ? shift : 0;
        return shift_ != 0;
    }
    void solve(double* vector) override { solver_->solve(vector); }
    void forget() override { is_constant_ = false; }
    [[nodiscard]] bool is_constant() const override { return is_constant_; }
    [[nodiscard]] double cost() const override {
        return 2.0 * jacobian_.sparsity().colours + solver_->operations() / operations_per_evaluation_;
    }

private:
    std::unique_ptr<ShiftedSolver> solver_;
    Jacobian jacobian_;
    double operations_per_evaluation_;
    bool is_constant_ = false;
    double shift_ = 0;
};

}  // namespace

std::unique_ptr<StageSolver> make_stage_solver(const System& system) {
    if (only_conducts(system)) return std::make_unique<RodSolver>();
    std::optional<Sparsity> sparsity = find_sparsity(system);
    if (!sparsity) return nullptr;
    return std::make_unique<JacobianSolver>(std::move(*sparsity), system);
}

}  // namespace oscilla
