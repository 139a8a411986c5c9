#include "core/exercise/answers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/analysis/poles/modes.h"
#include "core/analysis/poles/poles.h"
#include "core/analysis/runs/measure.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/text.h"
#include "core/simulation/warnings.h"

namespace oscilla {
namespace {

using Call = AnswerFormula::Call;

constexpr double rounding_share = 1e-10;  ///< of a number that no run gave
constexpr double solver_share = 1e-7;     ///< of the range of a signal
constexpr int highest_mode = 1000;

bool counts_modes(const Call& call) {
    return call.function == "omega" || call.function == "zeta" || call.function == "tau";
}

/// A parameter's or a constant input's; NaN for any other name.
double setting_of(const Plant& plant, const std::string& name) {
    const Value& input = plant.document->inputs[name];
    return plant.evaluate(input.empty() ? Value(name) : input, NAN);
}

void check_call(const System& system, const AnswerFormula& formula, std::size_t index) {
    const Call& call = formula.calls[index];
    if (counts_modes(call)) {
        const double number = call.argument.op() == Op::number ? call.argument.number() : 0;
        if (number < 1 || number > highest_mode || number != std::floor(number))
            throw Error(say("%1 takes the number of a mode, counted from 1, as in %1(1).", call.function));
        return;
    }
    if (needs_run(call) && call.function != "settling_time" && std::ranges::count(measure_names(), call.function) == 0)
        throw Error(say(
            "there is no function '%1'. Besides those of any formula, an answer may use omega, zeta, tau, rest, %2.",
            call.function, join(measure_names(), ", ")));
    [[maybe_unused]] const SignalEvaluator known(system, argument_text(formula, index, std::vector<double>(index, 1)));
}

void check_names(const Plant& plant, const AnswerFormula& formula) {
    for (const std::string& name : names_in(formula.expression)) {
        if (formula.call(name) != nullptr || !std::isnan(setting_of(plant, name))) continue;
        if (!plant.system->names.find(name)) throw Error(plant.system->names.unknown(name));
        throw Error(say("%1 changes with time. Ask for one number, such as rest(%1), max(%1) or final(%1).", name));
    }
}

/// Whether it is a product of powers of SI's units without prefixes.
bool is_coherent(std::string_view unit) {
    std::string plain;
    for (std::size_t at = 0; at < unit.size();) {
        const char32_t letter = next_code_point(unit, at);
        const bool separates =
            is_space(letter) || std::u32string_view(U"·⋅*/^()-⁻¹²³⁴1234").find(letter) != std::u32string_view::npos;
        append_utf8(plain, separates ? U' ' : letter);
    }
    constexpr std::string_view known = "  m kg s rad N Nm Ns Nms kgm J W V A K °C C Pa Hz Ω H F ";
    return std::ranges::all_of(split(plain, ' '), [&](const std::string& symbol) {
        return known.find(' ' + symbol + ' ') != std::string_view::npos;
    });
}

bool has_pi(const Expression& expression) {
    return (expression.op() == Op::name && expression.name() == "pi") ||
           std::ranges::any_of(expression.operands(), has_pi);
}

/// Whether it has a number that would convert by this factor: the factor itself, or as 180 in 180/pi and 30 in 30/pi.
bool has_conversion(const Expression& expression, double factor) {
    if (expression.op() != Op::number)
        return std::ranges::any_of(expression.operands(),
                                   [&](const Expression& inner) { return has_conversion(inner, factor); });
    const double size = std::max(factor, 1 / factor);
    return std::ranges::any_of(
        std::array{size, 1 / size, size / 2, size * std::numbers::pi, size * 2 * std::numbers::pi},
        [&](double usual) { return std::abs(expression.number() - usual) < 1e-3 * usual; });
}

void choose_unit(const Plant& plant, PosedQuestion& posed) {
    const Expression& whole = posed.formula.expression;
    const Call* call = whole.op() == Op::name ? posed.formula.call(whole.name()) : nullptr;
    const std::string own = call != nullptr ? unit_of_call(plant, *call) : "";
    const std::string asked(trimmed(posed.question.unit));
    const ShownUnit si = si_unit_of(asked);
    posed.unit = {asked.empty() ? own : asked, si.factor};
    if (const std::optional<double> factor = conversion_factor(asked, own)) {
        posed.unit.factor = 1 / *factor;
    } else if (!asked.empty() && !own.empty() && !(asked == "K" && own == "°C" && call->function == "amplitude")) {
        posed.doubt = say("its formula gives %1, which is no %2. Check the unit.", own, asked);
    } else if (si.factor != 1 && has_conversion(whole, si.factor)) {
        posed.doubt =
            say("its formula seems to convert to %1 by itself. It must give SI, which is then converted.", asked);
    } else if (si.name == "Hz" && own.empty() && !has_pi(whole) &&
               std::ranges::none_of(posed.formula.calls, has_pi, &Call::argument)) {
        posed.doubt = say(
            "for the unit %1, its formula must give cycles per second. If it gives rad/s, divide it by 2*pi.", asked);
    } else if (!is_coherent(si.name)) {
        posed.doubt = say("the unit '%1' is not known, so the value of the formula is not converted.", asked);
    }
}

}  // namespace

bool needs_run(const Call& call) { return !counts_modes(call) && call.function != "rest"; }

std::string unit_of_call(const Plant& plant, const Call& call) {
    if (call.function == "omega") return "rad/s";
    if (call.function == "tau" || call.function.starts_with("settling")) return "s";
    const Expression& signal = call.argument.op() == Op::abs ? call.argument.operands()[0] : call.argument;
    return signal.op() == Op::name ? unit_of_signal(plant, signal.name()) : "";
}

std::string argument_text(const AnswerFormula& formula, std::size_t call, const std::vector<double>& values) {
    return to_text(substitute(formula.calls[call].argument, [&](const std::string& name) -> std::optional<Expression> {
        const Call* inner = formula.call(name);
        if (inner == nullptr) return std::nullopt;
        const double value = values.at(inner - formula.calls.data());
        return value < 0 ? Expression(Op::negate, {Expression(-value)}) : Expression(value);
    }));
}

PosedQuestion pose_question(const Plant& plant, const Exercise::Question& question) {
    PosedQuestion posed{question};
    try {
        posed.formula = parse_answer(question.answer);
        for (std::size_t k = 0; k < posed.formula.calls.size(); ++k) check_call(*plant.system, posed.formula, k);
        check_names(plant, posed.formula);
    } catch (const Error& error) {
        throw Error(Problem{{.field = "answer"}, error.first().cause});
    }
    const auto measure = std::ranges::find_if(posed.formula.calls, needs_run);
    if (measure != posed.formula.calls.end() && !question.duration)
        throw Error(Problem{{.field = "duration"},
                            say("%1 is taken from a run, so give its duration in seconds.", measure->name())});
    if (!(question.tolerance >= 0 && question.tolerance < 1) ||
        (question.tolerance == 0 && question.absolute_tolerance.value_or(0) == 0))
        throw Error(
            Problem{{.field = "tolerance"}, say("the tolerance is a share of the answer, between 0 and 1 (100 %).")});
    if (question.absolute_tolerance.value_or(0) < 0)
        throw Error(Problem{{.field = "absolute_tolerance"}, say("the absolute tolerance must not be negative.")});
    choose_unit(plant, posed);
    return posed;
}

const LinearModel& AnswerFinder::stable_model() {
    if (!model_) {
        model_ = linearise(plant_, {}, {"t"}, poll_);
        poles_ = find_poles(*model_, poll_);
    }
    if (poles_.stability == Stability::unstable) throw Error(say("the equilibrium is unstable."));
    return *model_;
}

/// With one coordinate the two poles give it, below or above the critical damping. With more, a mode that does not
/// swing cannot be told from its neighbours.
double AnswerFinder::damping_ratio_of(int number, int rigid_modes, int modes) {
    const std::vector<Complex>& poles = poles_.values;
    if (number <= rigid_modes) throw Error(say("mode %1 is a free motion, which has no damping ratio.", number));
    if (poles.size() == 2) return -(poles[0] + poles[1]).real() / (2 * std::sqrt(std::abs(poles[0] * poles[1])));
    std::vector<Complex> swinging;
    std::ranges::copy_if(poles, std::back_inserter(swinging), [](Complex pole) { return pole.imag() > 0; });
    const int index = number - rigid_modes - 1;
    if (index >= std::ssize(swinging) || (poles_.complete && std::ssize(swinging) < modes - rigid_modes))
        throw Error(say("not all modes swing, so mode %1 has no damping ratio of its own.", number));
    return damping_ratio(swinging[index]);
}

AnswerFinder::Operand AnswerFinder::of_small_motion(const std::string& function, int number) {
    const Modes found = find_modes(stable_model(), std::max(number, default_lowest_modes), poll_);
    const std::vector<Mode>& modes = function == "tau" ? found.decays : found.vibrations;
    if (number > std::ssize(modes))
        throw Error(say("there is no %1(%2). The count of such modes is %3.", function, number,
                        static_cast<double>(modes.size())));
    const Mode& mode = modes[number - 1];
    if (!mode.frequency()) throw Error(say("without its damping, mode %1 is unstable.", number));
    double value = function == "tau" ? 1 / mode.value : std::sqrt(mode.value);
    if (function == "zeta")
        value = damping_ratio_of(number, static_cast<int>(std::ranges::count(modes, 0.0, &Mode::value)),
                                 static_cast<int>(modes.size()));
    return {value, rounding_share * std::abs(value)};
}

AnswerFinder::Operand AnswerFinder::at_equilibrium(const std::string& signal, std::vector<Message>& notes) {
    constexpr double rounding_at_rest = 1e-13;
    if (stable_model().equilibrium.freedoms > 0)
        notes.push_back(say("The equilibrium is not unique: it can be shifted freely. This is the nearest."));
    const double value = linearise(plant_, {}, {signal}, poll_).output_values.at(0);
    return {value, rounding_at_rest + rounding_share * std::abs(value)};
}

AnswerFinder::Operand AnswerFinder::of_run(const std::string& measure, double duration, std::vector<Message>& notes) {
    constexpr int looks = 64;
    const Measure asked = parse_measure(measure);
    const auto warnings = std::make_shared<Warnings>();
    const Measured measured = measure_run(plant_, {asked}, duration, looks, {.on_step = poll_, .warnings = warnings});
    if (!warnings->list().empty()) throw Error(warnings->list().front());
    if (std::isnan(measured.values[0])) throw Error(say("%1 does not settle within the run.", asked.of));
    if (!measured.without_impulses.empty())
        notes.push_back(say("%1 leaves out the impulses of impacts, which take no time.", asked.text()));
    const auto [low, high] = std::ranges::minmax(measured.curve);
    const double range = asked.kind == Statistic::settling ? 0 : high - low;
    return {measured.values[0], solver_share * range + rounding_share * std::abs(measured.values[0])};
}

Answer AnswerFinder::answer(const PosedQuestion& posed) {
    const AnswerFormula& formula = posed.formula;
    Answer answer;
    std::vector<Operand> operands;
    for (const Call& call : formula.calls) {
        const std::string signal = argument_text(formula, operands.size(), answer.calls);
        if (counts_modes(call)) {
            operands.push_back(of_small_motion(call.function, static_cast<int>(call.argument.number())));
        } else if (needs_run(call)) {
            operands.push_back(of_run(call.function + '(' + signal + ')', *posed.question.duration, answer.notes));
        } else {
            operands.push_back(at_equilibrium(signal, answer.notes));
        }
        answer.calls.push_back(operands.back().value);
    }
    const Program program(formula.expression, [&](const std::string& name) {
        if (const Call* call = formula.call(name))
            return Address{Bank::signal, static_cast<int>(call - formula.calls.data())};
        const double value = setting_of(*plant_, name);
        operands.push_back({value, rounding_share * std::abs(value)});
        return Address{Bank::signal, static_cast<int>(operands.size()) - 1};
    });
    std::vector<Dual> values;
    for (const Operand& operand : operands) values.emplace_back(operand.value);
    const auto run = [&] { return program.run(Variables<Dual>{.signals = values.data()}); };
    answer.value = run().value;
    if (!std::isfinite(answer.value)) throw Error(say("the formula has no finite value."));
    for (std::size_t k = 0; k < values.size(); ++k) {
        values[k].slope = operands[k].noise;
        if (const double shift = std::abs(run().slope); std::isfinite(shift)) answer.noise += shift;
        values[k].slope = 0;
    }
    if (std::abs(answer.value) <= answer.noise) answer.value = 0;
    return answer;
}

}  // namespace oscilla
