#include "core/analysis/design/observer.h"

#include <algorithm>

#include "core/analysis/design/controllers.h"
#include "core/analysis/signals/signal_evaluator.h"

namespace oscilla {
namespace {

/// Reads the deviations of the inputs and the output from a run. A run keeps its past when a formula is edited, so it
/// may pass through several systems, in which the names are looked up anew.
class ObserverRates {
public:
    explicit ObserverRates(std::shared_ptr<const Observer> observer) : observer_(std::move(observer)) {}

    std::vector<double> operator()(Dynamics<double>& motion, const std::vector<double>& estimate) {
        const LinearModel& model = observer_->model;
        if (system_ != motion.plant()->system) look_up(motion.plant()->system);
        std::vector<double> rates(estimate.size());
        if (readers_.empty()) return rates;
        std::vector<double> inputs(model.input_values.size());
        for (std::size_t k = 0; k < inputs.size(); ++k) inputs[k] = readers_[k].read(motion) - model.input_values[k];
        const double residual = readers_.back().read(motion) - model.output_values[0] -
                                model.c.apply_row(0, estimate.data()) - model.d.apply_row(0, inputs.data());
        for (int k = 0; k < model.states(); ++k) {
            rates[k] = model.a.apply_row(k, estimate.data()) + model.b.apply_row(k, inputs.data()) +
                       (std::isfinite(residual) ? observer_->design.gain[k] * residual : 0);
        }
        return rates;
    }

private:
    void look_up(const std::shared_ptr<const System>& system) {
        system_ = system;
        readers_.clear();
        try {
            for (const std::string& input : observer_->model.inputs()) readers_.emplace_back(*system, input);
            readers_.emplace_back(*system, observer_->model.outputs[0]);
        } catch (const Error&) {  // in this stretch of the run there is nothing to measure, so the estimate waits
            readers_.clear();
        }
    }

    std::shared_ptr<const Observer> observer_;
    std::shared_ptr<const System> system_;
    std::vector<SignalEvaluator> readers_;
};

}  // namespace

Observer design_observer(const SharedPlant& plant, const State& near, const std::string& output, PoleList poles,
                         const Poll& poll) {
    if (!plant->system->is_constrained()) check_placement_size(plant->system->first_controller_slot());
    if (std::ranges::any_of(poles, [](Vec2 pole) { return !(pole.x < 0); }))
        throw Error(say("every pole of an observer needs a negative real part, or its estimate does not converge."));
    LinearModel model = plant_alone(plant, near, output, poll);
    check_placement_size(model.states());
    if (poles.empty()) poles = suggested_poles(find_poles(model, poll), 2);
    StateFeedback design = place_observer_poles(model, poles);
    return {std::move(model), std::move(poles), std::move(design)};
}

Estimator estimator_of(const Observer& observer) {
    const LinearModel& model = observer.model;
    if (model.plant->system->is_constrained() || model.has_shifted_states)
        throw Error(
            say("the linear model cannot run beside one with pins, couplings, contacts, friction or stops, or with a "
                "link or damper on a moving anchor."));
    if (observer.design.poles.stability != Stability::stable)
        throw Error(say("rounding makes this observer unstable. Choose poles nearer to the model's own."));
    const auto kept = std::make_shared<const Observer>(observer);
    const double fastest =
        std::max(std::abs(observer.design.poles.values.back()), std::abs(find_poles(model).values.back()));
    return {std::vector<double>(model.states()), 0.15 / fastest, ObserverRates(kept),
            [kept](const std::vector<double>& estimate, State& state) {
                for (std::size_t k = 0; k < std::min(estimate.size(), state.size()); ++k)
                    state[k] = kept->model.equilibrium.state[k] + estimate[k];
            }};
}

}  // namespace oscilla
