#include "core/simulation/lookout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oscilla {
namespace {

/// Interval bounds can be too wide at every scale, as for t − t. The search then gives up.
constexpr int most_jump_probes = 600;
constexpr int most_peak_probes = 120;

struct Pieces {
    std::vector<Expression> jumps, drives, switches;
};

struct Dependence {
    bool time = false;
    bool state = false;
};

Dependence collect(const Expression& expression, const Program::Resolver& resolve, Pieces& pieces) {
    if (expression.op() == Op::name && expression.name() != "pi") {
        const Bank bank = resolve(expression.name()).bank;
        return {bank == Bank::time, bank == Bank::state};
    }
    Dependence whole;
    std::vector<Expression> timed;
    for (const Expression& operand : expression.operands()) {
        const Dependence own = collect(operand, resolve, pieces);
        whole = {whole.time || own.time, whole.state || own.state};
        if (own.time && !own.state) timed.push_back(operand);
    }
    if (whole.state) pieces.drives.insert(pieces.drives.end(), timed.begin(), timed.end());
    if ((expression.op() == Op::step || expression.op() == Op::sign) && (whole.time || whole.state)) {
        (whole.state ? pieces.switches : pieces.jumps).push_back(expression);
    }
    return whole;
}

/// The terms of a sum, also of one inside a product. A small pulse on a large wave shows only in its own term.
void collect_terms(const Expression& expression, bool in_sum, std::vector<Expression>& terms) {
    const Op op = expression.op();
    const bool is_sum = op == Op::add || op == Op::subtract;
    if (in_sum && !is_sum && !expression.operands().empty()) terms.push_back(expression);
    if (!is_sum && op != Op::multiply && op != Op::divide && op != Op::negate) return;
    for (const Expression& operand : expression.operands()) collect_terms(operand, is_sum, terms);
}

template <class Bound>
std::optional<Lookout::Jump> bisect_jump(const Bound& bound, double from, double to, double resolution, int& probes) {
    if (probes-- <= 0 || bound(from, to).width() == 0) return std::nullopt;
    const double middle = from + (to - from) / 2;
    if (to - from <= resolution || middle <= from || middle >= to) {
        return bound(from, from).low != bound(to, to).low ? std::optional(Lookout::Jump{from, to}) : std::nullopt;
    }
    const std::optional<Lookout::Jump> early = bisect_jump(bound, from, middle, resolution, probes);
    return early ? early : bisect_jump(bound, middle, to, resolution, probes);
}

/// Follows the halves whose bounds reach furthest out of `expected`, until a value really lies outside.
template <class Bound>
std::optional<double> bisect_peak(const Bound& bound, double from, double to, Interval expected, int& probes) {
    const auto excess = [&](double a, double b) {
        const Interval values = bound(a, b);
        return std::max(expected.low - values.low, values.high - expected.high);
    };
    const double middle = from + (to - from) / 2;
    if (probes-- <= 0 || middle <= from || middle >= to) return std::nullopt;
    if (excess(middle, middle) > 0) return middle;
    std::array halves{std::tuple(excess(from, middle), from, middle), std::tuple(excess(middle, to), middle, to)};
    if (std::get<0>(halves[1]) > 2 * std::get<0>(halves[0])) std::swap(halves[0], halves[1]);
    for (const auto& [reach, a, b] : halves) {
        if (const auto peak = reach > 0 ? bisect_peak(bound, a, b, expected, probes) : std::nullopt) return peak;
    }
    return std::nullopt;
}

}  // namespace

template <class S>
S Lookout::Watch::at(Variables<S> variables, int index) const {
    variables.index = index;
    variables.depth = (index - 0.5) * width;
    return program.run(variables);
}

Lookout::Lookout(SharedPlant plant) : plant_(std::move(plant)) {
    const System& system = *plant_->system;
    const auto single = [&](const Quantity& quantity) { watch(quantity, {{}, quantity.place, 0, 0, 0}); };
    for (const System::Force& force : system.forces) single(force.value);
    for (const System::Torque& torque : system.torques) single(torque.value);
    for (const System::Support& support : system.supports) {
        std::ranges::for_each(support.shift, single);
        std::ranges::for_each(support.velocity, single);  // a kink of the motion is a jump here
    }
    for (const System::Controller& controller : system.controllers) {
        single(controller.error);
        single(controller.law);
        if (const auto& own = system.inputs[controller.input].formula) single(*own);
    }
    if (system.controllers_read_results) {
        for (const System::Output& output : system.outputs) single(output.formula);
    }
    for (const System::Chain& chain : system.chains) watch(chain.force, chain.count, 0);
    for (std::size_t k = 0; k < system.rods.size(); ++k) {
        const System::Rod& rod = system.rods[k];
        single(rod.left.value);
        single(rod.right.value);
        watch(rod.ambient, rod.count, plant_->rods[k].length / rod.count);
        watch(rod.heating, rod.count, plant_->rods[k].length / rod.count);
    }
}

void Lookout::watch(const Profile& profile, int count, double width) {
    for (int k = 0; k < static_cast<int>(profile.entries.size()); ++k) {
        watch(profile.entries[k], {{}, profile.place, k + 1, profile.listed ? k + 1 : count, width});
    }
}

void Lookout::watch(const Formula& formula, const Watch& where) {
    if (!formula.program.changes_in_a_run() && !formula.program.uses(Bank::signal)) return;
    const System& system = *plant_->system;
    // i and z get names that no parameter can have, before the inputs' own formulas, which do not see them, go in.
    const Expression whole = substitute(formula.expression, [&](const std::string& name) -> std::optional<Expression> {
        if ((name == "i" && where.first > 0) || (name == "z" && where.width > 0)) return Expression::named("#" + name);
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || signal->kind != SignalKind::input) return std::nullopt;
        const std::optional<Quantity>& input = system.inputs[signal->index].formula;
        return input ? std::optional(input->expression) : std::nullopt;
    });
    const Program::Resolver resolve = [&](const std::string& name) -> Address {
        if (name[0] == '#') return {name == "#i" ? Bank::index : Bank::depth};
        const Signal signal = system.signal(name);
        if (signal.kind == SignalKind::time) return {Bank::time};
        if (signal.kind == SignalKind::parameter) return {Bank::setting, signal.index};
        if (signal.kind == SignalKind::input)
            return {Bank::setting, static_cast<int>(system.parameters.size()) + signal.index};
        return {Bank::state, system.slot_of(signal)};
    };
    Pieces pieces;
    if (const Dependence own = collect(whole, resolve, pieces); own.time && !own.state) pieces.drives.push_back(whole);
    const auto add = [&](const std::vector<Expression>& expressions, std::vector<Watch>& watches) {
        for (const Expression& expression : expressions) {
            Program program(expression, resolve);
            if (!program.changes_in_a_run()) continue;
            Watch& added = watches.emplace_back(where);
            added.program = std::move(program);
            if (!added.program.changes_along()) added.last = added.first;
            // A controller may switch on a signal that is no state, which cannot be read here.
            if (std::ranges::count(added.program.offsets_in(Bank::state), -1) > 0) watches.pop_back();
        }
    };
    add(pieces.jumps, jumps_);
    add(pieces.drives, drives_);
    std::vector<Expression> terms;
    for (const Expression& drive : pieces.drives) collect_terms(drive, false, terms);
    add(terms, drives_);
    add(pieces.switches, switches_);
}

std::optional<Lookout::Jump> Lookout::first_jump(double from, double to) const {
    std::optional<Jump> first;
    const double resolution = 1e-18 * std::min(to - from, 1.0);
    for (const Watch& jump : jumps_) {
        for (int index = jump.first; index <= jump.last; ++index) {
            const auto bound = [&](double a, double b) {
                return jump.at<Interval>({plant_->settings.data(), {a, b}}, index);
            };
            int probes = most_jump_probes;
            if (const auto found = bisect_jump(bound, from, first ? first->before : to, resolution, probes))
                first = found;
        }
    }
    return first;
}

std::optional<double> Lookout::hidden_peak(double from, double to) const {
    std::optional<double> first;
    for (const Watch& drive : drives_) {
        for (int index = drive.first; index <= drive.last; ++index) {
            const auto value = [&](double time) { return drive.at<double>({plant_->settings.data(), time}, index); };
            const auto bound = [&](double a, double b) {
                return drive.at<Interval>({plant_->settings.data(), {a, b}}, index);
            };
            const double end = first.value_or(to);
            // One inner value could be a narrow pulse that no stage meets, so of two only the milder counts.
            const auto [lower, upper] = std::minmax({value(from + (end - from) / 3), value(end - (end - from) / 3)});
            const auto [lower_end, upper_end] = std::minmax({value(from), value(end)});
            const double low = std::min(lower_end, upper);
            const double high = std::max(upper_end, lower);
            const double margin = 3 * (high - low) + 1e-9 * std::max(-low, high) + 1e-30;
            const Interval expected(low - margin, high + margin);
            if (const Interval all = bound(from, end); expected.holds(all.low) && expected.holds(all.high)) continue;
            int probes = most_peak_probes;
            if (const auto peak = bisect_peak(bound, from, end, expected, probes)) first = peak;
        }
    }
    return first;
}

bool Lookout::is_steady(double from, double to) const {
    for (const Watch& drive : drives_) {
        for (int index = drive.first; index <= drive.last; ++index) {
            if (drive.at<Interval>({plant_->settings.data(), {from, to}}, index).width() != 0) return false;
        }
    }
    return true;
}

const Place* Lookout::flipped_switch(double time, const State& one, const State& other) const {
    for (const Watch& flip : switches_) {
        for (int index = flip.first; index <= flip.last; ++index) {
            const auto value = [&](const State& state) {
                return flip.at<double>({plant_->settings.data(), time, nullptr, state.data()}, index);
            };
            if (value(one) != value(other)) return &flip.place;
        }
    }
    return nullptr;
}

}  // namespace oscilla
