#include "core/derivation/laws/equilibrium_formulas.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/linearization/mechanisms.h"
#include "core/dynamics/engine/dynamics.h"

namespace oscilla::derivation {
namespace {

/// In names and numbers. Nobody would write down a longer one.
constexpr int longest_closed_form = 60;

Symbolic half_turn() {
    return Symbolic::of(Expression::named("pi"), [](const std::string&) { return Symbolic(); });
}

bool is_near(double a, double b) { return std::abs(a - b) <= 1e-6 * (1 + std::abs(b)); }

}  // namespace

EquilibriumFormulas::EquilibriumFormulas(Algebra& algebra, const Mechanism& mechanism,
                                         const std::vector<Symbolic>& balances, const SharedPlant& plant,
                                         const State& state)
    : algebra_(algebra), valuation_([this](const std::string& name) {
          const auto found = numbers_.find(name);
          return found == numbers_.end() ? NAN : found->second;
      }) {
    const System& system = algebra.system();
    Dynamics<double> engine(oscilla::at_rest(plant));
    State rates(system.slots());
    engine.evaluate(0, state.data(), rates.data());
    for (std::size_t k = 0; k < system.parameters.size(); ++k) numbers_[system.parameters[k].name] = plant->settings[k];
    numbers_[algebra.gravity_name()] = plant->gravity;

    const auto add_unknown = [&](const std::string& name, Signal signal) {
        const std::string rest_name = algebra.invent(name + "_e", Role::coordinate);
        unknowns_.push_back(
            {name, rest_name, signal.part, system.unit_of(signal), numbers_[rest_name] = engine.signal(signal)});
        unknown_names_.add(name);
        rest_names_.add(rest_name);
    };
    for (const std::string& name : mechanism.coordinates.names()) add_unknown(name, system.signal(name));
    for (const Mechanism::InnerState& inner : mechanism.inner_states) add_unknown(inner.name, inner.signal);
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (reaction.is_contact()) {
            held_[reaction.name] = 0;
        } else {
            add_unknown(reaction.name, reaction.signal);
        }
    }
    for (const NameList* list : {&mechanism.rates, &mechanism.accelerations}) {
        for (const std::string& name : list->names()) held_[name] = 0;
    }
    held_["t"] = 0;

    std::set<std::string> needed;
    for (const Symbolic& balance : balances) needed.merge(algebra.needs(balance));
    for (const std::string& name : needed) {
        if (algebra.is_constant(name) || held_.contains(name) || unknown_names_.find(name) >= 0 ||
            algebra.definition(name) != nullptr)
            continue;
        hold_excitation(name, engine.signal(system.signal(name)));
    }
    const std::vector<double>& steady_rates = engine.plant()->steady_rates;
    is_steady_motion_ = !steady_rates.empty();
    hold_motions(mechanism);
    if (is_steady_motion_) hold_steady_rates(mechanism, steady_rates);
    for (const std::string& name : excitations_.names()) {  // such as the far tail of a bump
        const Symbolic& value = held_[name];
        if (std::abs(number(value)) < negligible_at_rest && !value.calls().empty()) held_[name] = 0;
    }
    solve(balances);
}

void EquilibriumFormulas::hold_motions(const Mechanism& mechanism) {
    const bool has_multipliers = !std::ranges::all_of(mechanism.reactions, &Mechanism::Reaction::is_contact);
    for (const std::string& name : mechanism.motions) {
        const bool is_driven = std::ranges::count(mechanism.driven, name) > 0;
        const bool keeps_speed = is_driven && is_steady_motion_;
        if (!keeps_speed && is_driven && !has_multipliers) driven_.insert(name);
        if (!keeps_speed && !runs(name)) excitations_.add(name);
        held_[name] =
            name.ends_with(keeps_speed ? "_ddot" : "dot") ? Symbolic() : at_rest(algebra_.definition(name)->value);
    }
}

/// A link turns with what it is hinged to. Any other rate has no formula here.
void EquilibriumFormulas::hold_steady_rates(const Mechanism& mechanism, const std::vector<double>& rates) {
    for (const int k : mechanism.order) {
        const Mechanism::Body& body = mechanism.bodies[k];
        for (const std::string& name : body.coordinates) {
            const int own = mechanism.coordinates.find(name);
            if (own < 0 || is_near(rates[mechanism.places[own]], 0)) continue;
            Symbolic rate = at_rest(algebra_.rate(mechanism.bodies[body.hinge.body].angle));
            if (!is_near(number(rate), rates[mechanism.places[own]]))
                rate = name_number(name + "_e_dot", rates[mechanism.places[own]], body.part);
            held_[mechanism.rates[own]] = unknowns_[own].rate = rate;
        }
    }
}

void EquilibriumFormulas::hold_excitation(const std::string& name, double number) {
    const System& system = algebra_.system();
    const Signal signal = system.signal(name);
    const bool is_given =
        signal.kind == SignalKind::input && !system.is_driven(signal.index) && !system.inputs[signal.index].measured;
    excitations_.add(name);
    if (is_given && system.inputs[signal.index].formula) {
        held_[name] = at_rest(algebra_.of(*system.inputs[signal.index].formula));
    } else {
        const bool is_rounding = std::abs(number) < (is_given ? negligible_at_rest : 1e-11);
        held_[name] = is_rounding ? Symbolic() : name_number(name + "_e", number, signal.part, is_given ? name : "");
    }
}

Symbolic EquilibriumFormulas::name_number(const std::string& wish, double number, int part,
                                          const std::string& stands_for) {
    named_.push_back({algebra_.invent(wish, Role::constant), number, part, stands_for});
    numbers_[named_.back().name] = number;
    return algebra_[named_.back().name];
}

Symbolic EquilibriumFormulas::evaluated(const Symbolic& value, Hold hold) const {
    algebra_.spend(value.length() / 8);
    std::map<std::string, Symbolic> defined;
    return value.evaluated(
        [&](const std::string& name) -> std::optional<Symbolic> {
            const bool is_running = hold == Hold::all_but_time && runs(name);
            if (const int k = unknown_names_.find(name); k >= 0) return unknowns_[k].value;
            if (const auto found = held_.find(name); found != held_.end() && !is_running) return found->second;
            const Algebra::Definition* definition = algebra_.definition(name);
            if (definition == nullptr) return std::nullopt;
            if (!defined.contains(name)) defined[name] = evaluated(definition->value, hold);
            return defined[name];
        },
        valuation_);
}

Symbolic EquilibriumFormulas::standing(const Symbolic& value) const {
    std::vector<std::pair<Symbolic, Symbolic>> replacements;
    for (const std::string& name : value.names()) {
        if (const auto found = held_.find(name); found != held_.end()) {
            replacements.emplace_back(algebra_[name], found->second);
        } else if (name.ends_with("_dot") && algebra_.definition(name) != nullptr) {
            replacements.emplace_back(algebra_[name], 0);
        }
    }
    return value.with(replacements);
}

bool EquilibriumFormulas::is_open(const Symbolic& value) const {
    return std::ranges::any_of(value.names(), [&](const std::string& name) { return rest_names_.find(name) >= 0; });
}

/// For all values of the parameters, of which some may be formulas of others.
bool EquilibriumFormulas::vanishes(const Symbolic& value) const {
    if (std::abs(number(value)) > 1e-6) return false;
    std::function<std::optional<Symbolic>(const std::string&)> formula_of =
        [&](const std::string& name) -> std::optional<Symbolic> {
        if (!algebra_.is_parameter(name)) return std::nullopt;
        const std::optional<Quantity>& formula =
            algebra_.system().parameters[algebra_.system().signal(name).index].formula;
        return formula ? std::optional(algebra_.of(*formula).evaluated(formula_of, valuation_)) : std::nullopt;
    };
    return simplified(value).is_zero() || simplified(value.evaluated(formula_of, valuation_)).is_zero();
}

/// 0, or for an angle a number of quarter turns.
std::optional<Symbolic> EquilibriumFormulas::guess(const Unknown& unknown) const {
    const double quarters = unknown.unit == "rad" ? std::round(2 * unknown.number / std::numbers::pi) : 0;
    if (!is_near(unknown.number, quarters * std::numbers::pi / 2)) return std::nullopt;
    return Symbolic::exact(quarters) * half_turn() / 2;
}

/// The branch of the solution of function = value that has the unknown's number.
std::optional<Symbolic> EquilibriumFormulas::inverted(const Symbolic& function, const Symbolic& value,
                                                      const Unknown& unknown) const {
    const Symbolic y = algebra_[unknown.rest_name];
    if (function == y) return value;
    const Symbolic sign = number(value) < 0 ? -1 : 1;
    if (function == y * y) return sign == 1 ? std::optional((unknown.number < 0 ? -1 : 1) * sqrt(value)) : std::nullopt;
    for (const auto& [op, forward] :
         {std::pair(Op::asin, sin(y)), std::pair(Op::acos, cos(y)), std::pair(Op::atan, sin(y) / cos(y))}) {
        if (!(function == forward) || !std::isfinite(number(value)) || (op != Op::atan && std::abs(number(value)) > 1))
            continue;
        const Symbolic arc = (sign * value).inverse(op);
        for (const Symbolic& branch : {sign * arc, -sign * arc}) {
            Symbolic whole =
                branch +
                Symbolic::exact(std::round((unknown.number - number(branch)) / std::numbers::pi)) * half_turn();
            if (is_near(number(whole), unknown.number)) return whole;
        }
    }
    return std::nullopt;
}

/// Where the balance is linear in the unknown, or is a·f + b·g with f/g its square, sine, cosine or tangent.
std::optional<Symbolic> EquilibriumFormulas::solved(const Symbolic& balance, const Unknown& unknown) const {
    const NameTest is_own = [&](const std::string& name) { return name == unknown.rest_name; };
    const Symbolic y = algebra_[unknown.rest_name];
    if (const Symbolic slope = balance.slopes(is_own)[unknown.rest_name]; !is_open(slope)) {
        if (!(std::abs(number(slope)) > 0)) return std::nullopt;
        return -balance.with({{y, 0}}) / slope;
    }
    std::map<Symbolic, Symbolic> groups;
    for (const Symbolic::Monomial& term : balance.monomials(std::not_fn(is_own))) {
        const bool is_fixed = !term.varying.names().contains(unknown.rest_name);
        Symbolic& group = groups[is_fixed ? Symbolic(1) : term.varying];
        group = group + term.number * term.constant * (is_fixed ? term.varying : Symbolic(1));
    }
    if (groups.size() != 2) return std::nullopt;
    for (const auto& [f, a] : groups) {
        for (const auto& [g, b] : groups) {
            if (f == g || is_open(a) || is_open(b) || !(std::abs(number(a)) > 0)) continue;
            if (std::optional<Symbolic> value = inverted(f / g, simplified(-b / a).plain(), unknown)) return value;
        }
    }
    return std::nullopt;
}

void EquilibriumFormulas::put_in(const Unknown& unknown, const Symbolic& value, std::vector<Symbolic>& balances) {
    const auto replace = [&](Symbolic& within) {
        if (!within.names().contains(unknown.rest_name)) return;
        algebra_.spend(within.length());
        const auto replacement = [&](const std::string& name) {
            return name == unknown.rest_name ? std::optional(value) : std::nullopt;
        };
        within = within.evaluated(replacement, valuation_).plain();
    };
    std::ranges::for_each(balances, replace);
    for (Unknown& other : unknowns_) replace(other.value);
}

/// Solves one balance after the other for one unknown, and returns those that are left.
std::vector<Symbolic> EquilibriumFormulas::eliminate(const std::vector<Symbolic>& balances) {
    std::vector<Symbolic> left;
    for (const Symbolic& balance : balances) left.push_back(at_rest(balance).plain());
    const auto solve_one = [&] {
        std::ranges::stable_sort(left, {}, &Symbolic::length);
        for (auto balance = left.begin(); balance != left.end(); ++balance) {
            if (balance->length() > 4 * longest_closed_form) break;
            for (const std::string& name : balance->names()) {
                const int k = rest_names_.find(name);
                const std::optional<Symbolic> value = k < 0 ? std::nullopt : solved(*balance, unknowns_[k]);
                if (!value || !is_near(number(*value), unknowns_[k].number)) continue;
                left.erase(balance);
                put_in(unknowns_[k], simplified(*value).plain(), left);
                return true;
            }
        }
        return false;
    };
    do {
        std::erase_if(left, [&](const Symbolic& balance) { return !is_open(balance) && vanishes(balance); });
    } while (solve_one());
    return left;
}

/// Guesses what looks like 0 or a quarter turn. A guess that holds only for the present numbers is taken back.
void EquilibriumFormulas::solve(const std::vector<Symbolic>& balances) {
    std::vector<std::optional<Symbolic>> guesses;
    for (Unknown& unknown : unknowns_) {
        guesses.push_back(guess(unknown));
        unknown.value = algebra_[unknown.rest_name];
    }
    const auto solve_with = [&](const std::vector<std::optional<Symbolic>>& taken) {
        for (std::size_t k = 0; k < taken.size(); ++k)
            unknowns_[k].value = taken[k].value_or(algebra_[unknowns_[k].rest_name]);
        return std::ranges::all_of(eliminate(balances), [&](const Symbolic& balance) { return is_open(balance); });
    };
    const auto holds_with = [&](const std::vector<std::optional<Symbolic>>& taken) {
        try {
            return solve_with(taken);
        } catch (const Error&) {  // too large to solve, which leaves numbers
            algebra_.spend(0);
            for (Unknown& unknown : unknowns_) unknown.value = algebra_[unknown.rest_name];
            return false;
        }
    };
    // All guesses, then those of the angles alone, then all but one, then none.
    bool holds = holds_with(guesses);
    std::vector<std::optional<Symbolic>> fewer = guesses;
    for (std::size_t k = 0; k < fewer.size(); ++k) {
        if (unknowns_[k].unit != "rad") fewer[k].reset();
    }
    if (!holds && fewer != guesses) holds = holds_with(fewer);
    for (std::size_t k = 0; !holds && k < guesses.size() && guesses.size() <= 4; ++k) {
        fewer = guesses;
        if (std::exchange(fewer[k], std::nullopt)) holds = holds_with(fewer);
    }
    if (!holds) holds_with(std::vector<std::optional<Symbolic>>(guesses.size()));

    for (Unknown& unknown : unknowns_) {
        if (is_open(unknown.value) || simplified(unknown.value).length() > longest_closed_form)
            unknown.value = algebra_[unknown.rest_name];
    }
}

}  // namespace oscilla::derivation
