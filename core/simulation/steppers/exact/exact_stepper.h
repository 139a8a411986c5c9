#pragma once

#include "core/simulation/stepper.h"
#include "core/simulation/steppers/exact/load_signals.h"

namespace oscilla {

/// For chains alone, rods alone or beams alone, which obey ẋ = A·x + Σ shape·signal(t). Where the signals are
/// polynomials, it gives the solution to the tolerance over a long step. It takes no `Formulation` and no `Pull`, and
/// gets the dissipated energy from the balance. An attempt needs the signals fitted over its step, which it may
/// shorten. It fills in no error.
class ExactStepper : public Stepper {
public:
    /// Whether it can serve this plant, which it cannot if a load is no sum of such terms.
    bool take(const SharedPlant& plant) {
        if (plant == plant_) return can_serve_;
        plant_ = plant;
        signals_.clear();
        return can_serve_ = take_numbers(*plant);
    }
    [[nodiscard]] LoadSignals& signals() { return signals_; }
    /// Whether the model's quickest mode leaves its steps as long as they are.
    [[nodiscard]] virtual bool is_stiff() const { return true; }
    [[nodiscard]] int error_order() const override { return 1; }
    [[nodiscard]] double cost() const override { return 30; }

protected:
    /// A `LoadTerm` whose signal is among the `signals`.
    struct Load {
        std::size_t signal;
        std::vector<double> shape;
    };
    /// See `Integrator::detail`: as far as the signals alone ask for it.
    [[nodiscard]] double signal_detail(double span) const {
        return span / static_cast<double>(1 + 5 * signals_.degree());
    }

private:
    virtual bool take_numbers(const Plant& plant) = 0;

    SharedPlant plant_;
    bool can_serve_ = false;
    LoadSignals signals_;
};

// Each of these is null unless the system is of its kind.

/// Chains of at least 32 masses in all. A step covers up to 2½ periods of their quickest mode, or far less if it
/// `is_brief`.
std::unique_ptr<ExactStepper> make_wave_stepper(const System& system, double tolerance, bool is_brief);
/// Rods, if the system `only_conducts`.
std::unique_ptr<ExactStepper> make_exponential_stepper(const System& system, double tolerance);
/// Beams on which nothing but loads act.
std::unique_ptr<ExactStepper> make_modal_stepper(const System& system);

}  // namespace oscilla
