#include "core/simulation/watched_formulas.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/base/samples.h"
#include "core/dynamics/engine/control.h"
#include "core/formula/smoothness.h"

namespace oscilla {
namespace {

Expression operand_name(int operand) { return Expression::named(std::to_string(operand)); }

/// What an expression depends on, and what its sharp operations do.
struct Dependence {
    bool time = false, state = false, along = false;
    bool is_sharp = false, sharp_in_state = false, sharp_along = false, jumps_with_state = false;
    double degree = 0;

    [[nodiscard]] bool changes() const { return time || state; }
};

Dependence dependence_of(const Expression& expression) {
    if (expression.op() == Op::number) return {};
    if (expression.op() == Op::name) {
        const int operand = WatchedFormulas::operand_of(expression.name());
        const bool time = operand == WatchedFormulas::time_operand;
        const bool state = operand >= WatchedFormulas::first_state_operand;
        return {.time = time, .state = state, .along = !time && !state, .degree = time || state ? 1.0 : 0.0};
    }
    const Dependence a = dependence_of(expression.operands()[0]);
    const Dependence b = is_binary(expression.op()) ? dependence_of(expression.operands()[1]) : Dependence{};
    const double degree = degree_of(expression, a.degree, b.degree);
    const bool mounts_up = degree > std::max({highest_plain_degree, a.degree, b.degree});
    const bool is_sharp = (a.changes() || b.changes()) && (mounts_up || can_be_sharp(expression, b.changes()));
    const bool is_quotient = expression.op() == Op::divide;  // which is sharp in its divisor alone
    const bool jumps = expression.op() == Op::step || expression.op() == Op::sign;
    return {a.time || b.time,
            a.state || b.state,
            a.along || b.along,
            a.is_sharp || b.is_sharp || is_sharp,
            a.sharp_in_state || b.sharp_in_state || (is_sharp && (b.state || (a.state && !is_quotient))),
            a.sharp_along || b.sharp_along || (is_sharp && (a.along || b.along)),
            a.jumps_with_state || b.jumps_with_state || (jumps && a.state),
            degree};
}

}  // namespace

WatchedFormulas::WatchedFormulas(const Plant& plant) : plant_(&plant) {
    gather();
    const bool needs_rates = std::ranges::any_of(operands_, [](const Operand& operand) { return operand.slot < 0; });
    if (!needs_rates || of_state_.empty()) return;
    rates_.resize(plant.system->slots());
    for (Entry& entry : of_state_) entry.reads_time = true;
}

/// The inputs and outputs that these formulas read come with them.  A law reads its stretch or rate as a signal.
void WatchedFormulas::gather() {
    const System& system = *plant_->system;
    for (const System::Element& element : system.elements) {
        if (element.law) watch(*element.law);
    }
    for (std::size_t k = 0; k < system.contacts.size(); ++k) {
        if (!plant_->contacts[k].force_varies) continue;
        watch(system.contacts[k].force);
        watch(system.contacts[k].static_force);
    }
    for (const System::InnerState& state : system.inner_states) watch(state.rate);
    for (const System::Body& body : system.bodies) {
        if (!body.path || body.surface_radius) continue;
        for (const Quantity& curvature : body.path->curvature) watch(curvature);
    }
    for (const System::Support& support : system.supports) {
        for (const Quantity& shift : support.shift) watch(shift);
        for (const Quantity& velocity : support.velocity) watch(velocity);
    }
    for (std::size_t k = 0; k < system.controllers.size(); ++k) watch(system.controllers[k], plant_->controllers[k]);
    for (const System::Chain& chain : system.chains) watch(chain.force, chain.count, 0);
    for (std::size_t k = 0; k < system.beams.size(); ++k) {
        const int points = points_per_element * system.beams[k].elements;
        watch(system.beams[k].load, points, plant_->beams[k].length / points);
    }
    for (const System::Conductor& conductor : system.conductors) {
        for (const Quantity& temperature : conductor.temperatures) watch(temperature);
    }
    for (std::size_t k = 0; k < system.rods.size(); ++k) {
        const System::Rod& rod = system.rods[k];
        watch(rod.left.value);
        watch(rod.right.value);
        watch(rod.ambient, rod.count, plant_->rods[k].length / rod.count);
        watch(rod.heating, rod.count, plant_->rods[k].length / rod.count);
    }
}

void WatchedFormulas::watch(const Quantity& quantity) {
    split(bound(quantity.expression, {}), {{}, quantity.place}, false);
}

void WatchedFormulas::watch(const Profile& profile, int count, double cell_width) {
    if (!profile.changes_in_a_run()) return;
    Locals locals{{"i", operand_name(index_operand)}};
    if (cell_width > 0) locals.emplace("z", operand_name(depth_operand));
    for (int k = 0; k < std::ssize(profile.entries); ++k) {
        const Entry whole{{}, profile.place, k + 1, profile.listed ? k + 1 : count, cell_width};
        split(bound(profile.entries[k].expression, locals), whole, false);
    }
}

/// Its limits are switches too. The demand is that of core/dynamics/engine/control.h.
void WatchedFormulas::watch(const System::Controller& controller, const Plant::Controller& gains) {
    const System& system = *plant_->system;
    const std::optional<Quantity>& own = system.inputs[controller.input].formula;
    if (own) watch(*own);
    if (controller.sample_time) return;
    watch(controller.error);
    watch(controller.law);
    if (!std::isfinite(gains.low) && !std::isfinite(gains.high)) return;

    const System::Input& input = system.inputs[controller.input];
    const auto measured = [&input](Dynamics<double>& now) {
        return input.measured->at(now.signal({SignalKind::time}) + input.lead).value;
    };
    Expression demand = input.measured ? new_operand({.read = measured})
                        : own          ? bound(own->expression, {})
                                       : Expression(plant_->settings[system.parameters.size() + controller.input]);
    const auto add = [&](double factor, const Expression& term) {
        demand = {Op::add, {demand, {Op::multiply, {Expression(factor), term}}}};
    };
    const auto state = [&](int own_state) { return new_operand({system.first_controller_slot() + own_state}); };
    const Expression error = bound(controller.error.expression, {});
    add(1, bound(controller.law.expression, {}));
    add(gains.proportional, error);
    if (controller.relay) {
        add(gains.off, Expression(1));
        add(gains.on - gains.off, new_operand({system.held_slot(controller.held + HeldValue::is_on)}));
    }
    if (controller.integral_state >= 0) add(gains.integral, state(controller.integral_state));
    if (controller.filter_state >= 0)
        add(gains.derivative / gains.filter, {Op::subtract, {error, state(controller.filter_state)}});
    if (std::isfinite(gains.low)) demand = {Op::max, {demand, Expression(gains.low)}};
    if (std::isfinite(gains.high)) demand = {Op::min, {demand, Expression(gains.high)}};
    split(demand, {{}, plant_->place_of_part(controller.part)}, false);
}

int WatchedFormulas::operand_of(const std::string& name) { return std::stoi(name); }

Expression WatchedFormulas::new_operand(Operand operand) {
    operands_.push_back(std::move(operand));
    return operand_name(static_cast<int>(operand_count()) - 1);
}

/// With numbers or operands for its names, and its constant parts worked out.
Expression WatchedFormulas::bound(const Expression& expression, const Locals& locals) {
    if (expression.op() == Op::number) return expression;
    if (expression.op() == Op::name) {
        if (const auto local = locals.find(expression.name()); local != locals.end()) return local->second;
        if (const auto known = meanings_.find(expression.name()); known != meanings_.end()) return known->second;
        return meanings_[expression.name()] = meaning_of(expression.name());
    }
    std::vector<Expression> operands;
    for (const Expression& operand : expression.operands()) operands.push_back(bound(operand, locals));
    if (operands.front().op() == Op::number && operands.back().op() == Op::number)
        return Expression(apply_gated(expression.op(), operands.front().number(), operands.back().number()));
    return {expression.op(), std::move(operands)};
}

Expression WatchedFormulas::meaning_of(const std::string& name) {
    if (name == "pi") return Expression(std::numbers::pi);
    const System& system = *plant_->system;
    const Signal signal = system.signal(name);
    if (signal.kind == SignalKind::time) return operand_name(time_operand);
    if (signal.kind == SignalKind::parameter) return Expression(plant_->settings[signal.index]);
    if (signal.kind == SignalKind::input && !system.inputs[signal.index].measured && !system.is_driven(signal.index)) {
        const std::optional<Quantity>& formula = system.inputs[signal.index].formula;
        return formula ? bound(formula->expression, {})
                       : Expression(plant_->settings[system.parameters.size() + signal.index]);
    }
    if (signal.kind == SignalKind::output) watch(system.outputs[signal.index].formula);
    return new_operand({system.slot_of(signal), [signal](Dynamics<double>& now) { return now.signal(signal); }});
}

/// A formula of i or z is tested for each mass or cell only if a sharp operation depends on them.
void WatchedFormulas::split(const Expression& expression, const Entry& whole, bool is_covered) {
    const Dependence own = dependence_of(expression);
    if (!own.changes() || !own.is_sharp) return;
    has_state_jumps_ = has_state_jumps_ || own.jumps_with_state;
    // A constant factor changes nothing here, and without it the entries of a list are often one and the same formula.
    const bool is_scaled =
        expression.op() == Op::multiply && std::ranges::any_of(expression.operands(), [](const Expression& factor) {
            return factor.op() == Op::number && std::abs(factor.number()) > 1e-12 && std::abs(factor.number()) < 1e12;
        });
    if ((!own.along || own.sharp_along) && !(is_scaled && !own.state && whole.first > 0)) {
        if (!own.state && !own.along && !known_.insert(to_text(expression)).second) return;
        const Entry entry{expression,       whole.place, whole.first, own.along ? whole.last : whole.first,
                          whole.cell_width, own.time};
        if (!own.state) return of_time_.push_back(entry);
        if (own.sharp_in_state && !std::exchange(is_covered, true)) of_state_.push_back(entry);
    }
    if (!own.time && is_covered) return;
    for (const Expression& operand : expression.operands()) split(operand, whole, is_covered);
}

void WatchedFormulas::read_operands(RightSide& right_side, double time, const State& state,
                                    std::span<double> operands) {
    if (!rates_.empty()) right_side(state, rates_, time);
    for (std::size_t k = 0; k < operands_.size(); ++k) {
        const Operand& operand = operands_[k];
        operands[first_state_operand + k] = operand.slot >= 0 ? state[operand.slot] : operand.read(right_side.values);
    }
}

}  // namespace oscilla
