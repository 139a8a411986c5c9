#include "core/derivation/algebra/algebra.h"

#include <algorithm>
#include <cmath>

#include "core/formula/notation.h"

namespace oscilla::derivation {
namespace {

constexpr std::size_t most_work = 1'500'000;
/// W/(m²·K⁴)
constexpr double stefan_boltzmann = 5.670374419e-8;

std::mutex& ginac_lock() {
    static std::mutex lock;
    return lock;
}

/// m2 before m10.
bool naturally_before(const std::string& a, const std::string& b) {
    const auto key = [](const std::string& name) {
        return std::tuple(name.substr(0, name.find_last_not_of("0123456789") + 1), name.size(), name);
    };
    return key(a) < key(b);
}

Role role_of(SignalKind kind) {
    switch (kind) {
        case SignalKind::acceleration: return Role::acceleration;
        case SignalKind::rate: return Role::rate;
        case SignalKind::coordinate: return Role::coordinate;
        case SignalKind::inner_state:
        case SignalKind::temperature: return Role::temperature;
        case SignalKind::input: return Role::input;
        default: return Role::time;
    }
}

}  // namespace

Algebra::Algebra(const Plant& plant, std::function<void()> checkpoint)
    : lock_(ginac_lock()), plant_(plant), checkpoint_(std::move(checkpoint)) {
    rank_parameters();
    has_paths_ = std::ranges::any_of(system().bodies, [](const System::Body& body) { return body.path.has_value(); });
    if (!system().gravity.program.uses(Bank::setting) && plant.gravity != 0) {
        gravity_name_ = invent("g", Role::gravity);
    }
    gravity_ = gravity_name_.empty() ? of(system().gravity).held() : (*this)[gravity_name_];
    if (std::ranges::any_of(system().conductors, [](const auto& each) { return each.radiation.has_value(); })) {
        radiation_constants_ = {invent("sigma", Role::coefficient), invent("Theta_0", Role::constant)};
        define(radiation_constants_[0], Symbolic::exact(stefan_boltzmann));
        define(radiation_constants_[1], Symbolic::exact(-absolute_zero));
    }
    std::map<std::string, int> counts;
    for (const System::InnerState& state : system().inner_states) {
        if (state.symbol.empty()) continue;
        rename(state.name, invent(state.symbol + "_" + std::to_string(++counts[state.symbol]), Role::coordinate));
    }
    for (const System::Rod& rod : system().rods) {
        if (!rod.is_node) continue;
        const std::string name = system().names.name_of(SignalKind::temperature, rod.cell);
        if (const Symbol symbol = to_symbol(name); symbol.is_word && symbol.dots == 0)
            rename(name, invent("T_" + name, Role::temperature));
    }
}

void Algebra::rename(const std::string& state, const std::string& name) {
    short_names_.emplace(state, name);
    symbols_.emplace(state, (*this)[name]);
}

std::string Algebra::short_name(const std::string& name) const {
    const auto found = short_names_.find(name);
    return found == short_names_.end() ? name : found->second;
}

void Algebra::rank_parameters() {
    std::map<std::string, Role> roles;
    const auto mark = [&](const Formula& formula, Role role) {
        for (const std::string& name : names_in(formula.expression)) roles[name] = role;
    };
    for (const System::Body& body : system().bodies) {
        mark(body.mass, Role::coefficient);
        if (body.inertia.expression.op() == Op::name) mark(body.inertia, Role::coefficient);
    }
    for (const System::PointMass& point : system().point_masses) mark(point.mass, Role::coefficient);
    for (const System::Element& element : system().elements)
        mark(element.law && !element.is_load() ? *element.law : element.coefficient, Role::coefficient);
    mark(system().gravity, Role::gravity);

    std::vector<std::string> names;
    for (const System::Parameter& parameter : system().parameters) names.push_back(parameter.name);
    std::ranges::sort(names, naturally_before);
    int place = 0;
    for (const std::string& name : names) {
        order_.add(name, roles.contains(name) ? roles[name] : Role::constant, ++place);
        symbols_.emplace(name, Symbolic::symbol(name));
        parameters_.insert(name);
    }
}

void Algebra::spend(std::size_t terms) {
    if (checkpoint_) checkpoint_();
    spent_ += terms;
    if (spent_ > most_work) throw Error(say("the equations are too large to derive. Try a smaller part of the model."));
}

Symbolic Algebra::operator[](const std::string& name) {
    if (const auto found = symbols_.find(name); found != symbols_.end()) return found->second;
    const Signal signal = system().names.find(name).value_or(Signal{});
    order_.add(name, role_of(signal.kind), signal.index);
    return symbols_.emplace(name, Symbolic::symbol(name)).first->second;
}

Symbolic Algebra::of(const Formula& formula, const Place& place, const std::map<std::string, Symbolic>& locals) {
    spend(1);
    try {
        return Symbolic::of(formula.expression, [&](const std::string& name) {
            const auto local = locals.find(name);
            return local == locals.end() ? (*this)[name] : local->second;
        });
    } catch (const Error& error) {
        throw Error(Problem{place, error.first().cause});
    }
}

bool Algebra::looks_taken(const std::string& name) const {
    std::string joined = name;  // N_1 is set like N1
    if (const std::size_t bar = name.find('_'); bar != std::string::npos) joined.erase(bar, 1);
    return symbols_.contains(name) || system().names.find(name) || system().names.find(joined);
}

std::string Algebra::invent(std::string wish, Role role) {
    while (looks_taken(wish)) {
        const std::size_t dots = std::min({wish.find("_dot"), wish.find("_ddot"), wish.size()});
        wish.insert(dots, wish.find('_') < dots ? "*" : "_0");
    }
    order_.add(wish, role, Order::places / 2 + invented_++);
    symbols_.emplace(wish, Symbolic::symbol(wish));
    return wish;
}

Symbolic Algebra::define(const std::string& name, const Symbolic& value, int part, Differential differential) {
    if (differential.empty()) differential = {{1, value}};
    definitions_.push_back({name, value, needs(value), part, std::move(differential)});
    defined_[name] = definitions_.size() - 1;
    return (*this)[name];
}

Valuation Algebra::valuation() const {
    return [this](const std::string& name) -> double {
        if (name == gravity_name_) return plant_.gravity;
        return is_parameter(name) ? plant_.settings[system().signal(name).index] : NAN;
    };
}

const Algebra::Definition* Algebra::definition(const std::string& name) const {
    const auto found = defined_.find(name);
    return found == defined_.end() ? nullptr : &definitions_[found->second];
}

bool Algebra::is_constant(const Symbolic& value) const {
    return std::ranges::all_of(needs(value),
                               [&](const std::string& name) { return is_constant(name) || defined_.contains(name); });
}

std::set<std::string> Algebra::needs(const Symbolic& value) const {
    std::set<std::string> names = value.names();
    std::set<std::string> deeper;
    for (const std::string& name : names) {
        if (const Definition* defined = definition(name)) deeper.insert(defined->needs.begin(), defined->needs.end());
    }
    names.merge(deeper);
    return names;
}

std::map<std::string, Symbolic> Algebra::derivatives(const Symbolic& value, const NameTest& wanted, bool by_time) {
    const auto leads_on = [&](const std::string& name) {
        const Definition* defined = definition(name);
        return defined != nullptr && !(by_time && has_rate(name)) && std::ranges::any_of(defined->needs, wanted);
    };
    const auto slopes = value.slopes([&](const std::string& name) { return wanted(name) || leads_on(name); });
    spend(std::max<std::size_t>(slopes.size(), 1));
    std::map<std::string, Symbolic> result;
    const auto add = [&](const std::string& name, const Symbolic& share) {
        if (const auto [found, is_new] = result.try_emplace(name, share); !is_new)
            found->second = found->second + share;
    };
    for (const auto& [inner, outer] : slopes) {
        if (wanted(inner)) add(inner, outer);
        if (!leads_on(inner)) continue;
        for (const auto& [weight, within] : definition(inner)->differential) {
            for (const auto& [name, slope] : derivatives(within, wanted, by_time)) add(name, outer * weight * slope);
        }
    }
    return result;
}

Symbolic Algebra::derivative(const Symbolic& value, const std::string& name) {
    return written_out(derivatives(value, [&](const std::string& other) { return other == name; })[name]);
}

Symbolic Algebra::rate(const Symbolic& value) {
    const auto rate_of = [&](const std::string& name) -> std::string {
        if (has_rate(name)) return rates_[name];
        const Signal signal = system().names.find(name).value_or(Signal{});
        if (signal.kind != SignalKind::coordinate && signal.kind != SignalKind::rate) return {};
        const SignalKind next = signal.kind == SignalKind::rate ? SignalKind::acceleration : SignalKind::rate;
        return system().names.name_of(next, signal.index);
    };
    std::vector<Symbolic> terms;
    const NameTest changes = [&](const std::string& name) { return !is_parameter(name); };
    for (const auto& [name, slope] : derivatives(value, changes, true)) {
        if (name == "t") terms.push_back(slope);
        if (const std::string next = rate_of(name); !next.empty()) terms.push_back(slope * (*this)[next]);
    }
    return written_out(Symbolic::total(terms).expanded());
}

Symbolic Algebra::grouped(const Symbolic& value) const {
    const Symbolic plain = value.expanded();
    const std::vector<Math> terms = plain.shown_terms(order_);
    const auto last = std::find_if(terms.rbegin(), terms.rend(), [&](const Math& t) { return order_.has_variable(t); });
    return (last == terms.rend() ? terms.front() : *last).is_negative() ? -(-plain).held() : plain.held();
}

std::pair<Symbolic, Symbolic> Algebra::turn(const Symbolic& angle) const {
    if (angle.is_zero()) return {1, 0};
    if (const auto known = turns_.find(angle); known != turns_.end()) return known->second;
    const bool backward = angle.shown_terms(order_).front().is_negative();
    return turns_[angle] = backward ? std::pair(cos(-angle), -sin(-angle)) : std::pair(cos(angle), sin(angle));
}

}  // namespace oscilla::derivation
