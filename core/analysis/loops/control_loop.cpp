#include "core/analysis/loops/control_loop.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/design/controllers.h"
#include "core/analysis/design/placement.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

SparseMatrix single_row(const std::vector<double>& values) {
    SparseMatrix row(static_cast<int>(values.size()));
    for (int k = 0; k < row.columns(); ++k) row.append(k, values[k]);
    row.finish_row();
    return row;
}

/// A − factor·b·c. What cancels to rounding is 0.
SparseMatrix with_feedback(const Channel& channel, double factor) {
    SparseMatrix result(channel.model->states());
    for (int i = 0; i < result.columns(); ++i) {
        const std::vector<double> row = channel.model->a.dense_row(i);
        for (int j = 0; j < result.columns(); ++j) {
            const double entry = row[j] - factor * channel.b[i] * channel.c[j];
            if (std::abs(entry) > 1e-13 * std::abs(row[j])) result.append(j, entry);
        }
        result.finish_row();
    }
    return result;
}

/// With the channel as its only input and output, and with b and c scaled.
LinearModel as_single_channel(const Channel& channel, SparseMatrix a, double b_factor, double c_factor, double d) {
    LinearModel model = *channel.model;
    std::vector<double> b(channel.b.size());
    std::vector<double> c(channel.c.size());
    add_multiple(b, b_factor, channel.b);
    add_multiple(c, c_factor, channel.c);
    model.a = std::move(a);
    model.b = single_row(b).transposed();
    model.c = single_row(c);
    model.d = single_row({d});
    return model;
}

/// In the closed loop, the input answers to its own value with the sensitivity S = 1/(1 + L). So L = 1/S − 1, and
/// the inverse of (A, b, c, d) is (A − b·c/d, b/d, −c/d, 1/d).
LinearModel loop_from_sensitivity(const Channel& sensitivity) {
    const double d = sensitivity.d;
    return as_single_channel(sensitivity, with_feedback(sensitivity, 1 / d), 1 / d, -1 / d,
                             std::abs(d - 1) < 1e-12 ? 0 : 1 / d - 1);
}

/// With a continuous controller in place of a sampled one. By Tustin's rule, the sum of the earlier samples T/(z − 1)
/// is 1/s − T/2, and the filtered backward difference has a filter time that is longer by T/2.
SharedPlant with_continuous_equivalent(const Plant& plant, std::size_t controller) {
    const Plant::Controller& gains = plant.controllers[controller];
    Document document = *plant.document;
    Record& fields = document.parts[plant.system->controllers[controller].part].fields;
    fields.set("sample_time", {});
    fields.set("proportional", gains.proportional - gains.integral * gains.sample_time / 2);
    fields.set("filter", gains.filter + gains.sample_time / 2);
    return runnable(assemble(std::move(document)));
}

/// Roots below `rounding` are taken as 0.
void find_loop_roots(ControlLoop& loop, double rounding, const Poll& poll) {
    Roots roots = find_roots({loop.model, 0, 0}, find_poles(loop.model, poll));
    for (std::vector<Complex>* values : {&roots.poles.values, &roots.zeros.values}) {
        for (Complex& root : *values) root = std::abs(root) < rounding ? 0 : root;
    }
    std::vector<Complex>& poles = roots.poles.values;
    std::erase_if(roots.zeros.values, [&](Complex zero) {
        const auto equal = std::ranges::find_if(poles, [&](Complex pole) {
            return std::abs(pole - zero) <= 1e-8 * std::abs(pole) && (pole.imag() == 0) == (zero.imag() == 0);
        });
        if (equal == poles.end()) return false;
        loop.hidden.push_back(*equal);
        poles.erase(equal);
        return true;
    });
    loop.roots = std::move(roots);
}

void note_hidden_poles(ControlLoop& loop) {
    const auto worst = std::ranges::max_element(loop.hidden, {}, [](Complex pole) { return pole.real(); });
    if (worst == loop.hidden.end() || worst->real() < 0) return;
    const std::string pole = pole_list_text({{rounded(worst->real(), 4), rounded(std::abs(worst->imag()), 4)}});
    loop.notes.push_back(worst->real() > 0
                             ? say("The mode at s = %1 grows, and lies outside the loop, where no gain moves it.", pole)
                             : say("The mode at s = %1 lies outside the loop. It does not die out, and is left out of "
                                   "the verdict.",
                                   pole));
}

}  // namespace

ControlLoop break_loop(const SharedPlant& plant, const State& near, const std::string& input, const Poll& poll) {
    const System& system = *plant->system;
    const int index = find_input(system, input);
    const auto controller = std::ranges::find(system.controllers, index, &System::Controller::input);
    if (controller == system.controllers.end())
        throw Error(say("no controller drives %1, so there is no loop. Add one, or design one.", input));
    if (system.states() > max_dense_states)
        throw Error(
            say("a loop is analysed for up to %1 states, and the model has %2.", max_dense_states, system.states()));
    const std::size_t number = controller - system.controllers.begin();
    const bool has_relay = controller->relay.has_value();
    const SharedPlant continuous = controller->sample_time ? with_continuous_equivalent(*plant, number) : plant;
    const LinearModel whole = linearise_controlled(continuous, carried_over(near, system, *continuous->system),
                                                   {has_relay ? to_text(controller->error.expression) : input}, poll);
    const Channel channel(whole, index, 0);
    if (!has_relay && channel.d == 0)
        throw Error(
            say("at the equilibrium %1 is at its limit, so the loop is open. Raise the limit, or choose another "
                "set point.",
                input));
    ControlLoop loop{has_relay ? as_single_channel(channel, whole.a, 1, -1, -channel.d)
                               : loop_from_sensitivity(channel)};
    loop.has_relay = has_relay;
    loop.sample_time = plant->controllers[number].sample_time;
    loop.notes = whole.notes;
    // Taking the feedback out of A leaves its rounding behind, which splits a double pole at 0 by its square root.
    const double feedback = has_relay ? 0 : largest_magnitude(channel.b) * largest_magnitude(channel.c);
    find_loop_roots(loop, has_relay ? 0 : std::sqrt(1e-15 * feedback / std::abs(channel.d)), poll);
    if (loop.roots.zeros.gain == 0)
        throw Error(
            say("nothing that the controller does to %1 comes back to it, so there is no loop. Check its gains "
                "and what it measures.",
                input));
    note_hidden_poles(loop);
    return loop;
}

std::vector<ResponsePoint> loop_response(const ControlLoop& loop, const std::vector<double>& frequencies,
                                         const Poll& poll) {
    std::vector<ResponsePoint> points = frequency_response({loop.model, 0, 0}, loop.roots, frequencies, poll);
    for (ResponsePoint& point : points) point.phase -= 360 * point.frequency * loop.delay();
    return points;
}

Poles closed_loop_poles(const ControlLoop& loop, double factor) {
    const Channel channel(loop.model, 0, 0);
    if (std::abs(1 + factor * channel.d) < 1e-12)
        throw Error(say("with %1 times the gain, the loop is algebraic and has no solution.", factor));
    Poles poles = poles_of(with_feedback(channel, factor / (1 + factor * channel.d)).dense());
    std::vector<Complex> moved = poles.values;
    for (const Complex pole : loop.hidden)
        moved.erase(std::ranges::min_element(moved, {}, [&](Complex other) { return std::abs(other - pole); }));
    poles.stability = stability_of(moved, false);
    if (stability_of(loop.hidden, false) == Stability::unstable) poles.stability = Stability::unstable;
    return poles;
}

}  // namespace oscilla
