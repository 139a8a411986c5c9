#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include "core/simulation/stepper.h"

namespace oscilla {
namespace {

class DormandPrince final : public Stepper {
public:
    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        odeint_.do_step(std::ref(right_side), step.from, step.from_rates, step.begin, step.to, step.to_rates, step.size,
                        step.error);
    }

    void interpolate(RightSide& /*right_side*/, const Step& step, double time, State& state) override {
        // Times count from the step's begin, so that a step of a few roundings of t keeps its length.
        odeint_.calc_state(time - step.begin, state, step.from, step.from_rates, 0.0, step.to, step.to_rates,
                           step.size);
    }

    [[nodiscard]] int error_order() const override { return 5; }
    [[nodiscard]] double cost() const override { return 6; }

private:
    boost::numeric::odeint::runge_kutta_dopri5<State> odeint_;
};

}  // namespace

std::unique_ptr<Stepper> make_fifth_order_stepper() { return std::make_unique<DormandPrince>(); }

}  // namespace oscilla
