#include <algorithm>
#include <cmath>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/math/written.h"
#include "core/derivation/pages/routes.h"
#include "core/derivation/pages/vibration_steps.h"

namespace oscilla::derivation {
namespace {

/// With more, the terms of the equations are not expanded one by one.
constexpr int most_expanded_functions = 16;

class SmallMotionPage {
public:
    SmallMotionPage(RouteWriter& route, Algebra& algebra, const SmallMotion& motion)
        : route_(route), algebra_(algebra), motion_(motion), rest_(*motion.rest) {}

    void write_equilibrium() {
        route_.step(say("Equilibrium"),
                    !has_bodies() ? say("In the steady state all rates are 0, and the equations reduce to:")
                    : rest_.is_steady_motion()
                        ? say("The drives keep their speeds, and all else rests on its carrier. In this steady motion, "
                              "taken at the time 0, Lagrange’s equations reduce to:")
                        : say("At rest, all velocities and accelerations are 0, and Lagrange’s equations reduce to:"));
        std::set<std::string> names;
        const auto put_balance = [&](const Terms& left, const Terms& right) {
            std::vector<Math> sides;
            for (Terms side : {left, right}) {
                for (Term& term : side) term.value = rest_.standing(term.value);
                names.merge(algebra_.needs(total(side)));
                sides.push_back(collected(algebra_, side));
            }
            route_.put(std::move(sides));
        };
        for (const Lagrange::Equation& equation : motion_.lagrange.equations)
            put_balance(equation.left, equation.force);
        for (const Mechanism::InnerState& state : motion_.mechanism.inner_states) put_balance(state.balance, {});
        for (const Term& gap : loop_conditions(motion_.mechanism)) put_balance({gap}, {});
        std::vector<std::string> defined;
        for (const Algebra::Definition& definition : algebra_.definitions()) {
            if (names.contains(definition.name) && rest_.excitations().find(definition.name) < 0 &&
                std::ranges::count(motion_.mechanism.driven, definition.name) == 0)
                defined.push_back(definition.name);
        }
        if (!defined.empty())
            route_.tell(has_bodies() ? say("Here, as in Lagrange’s route,") : say("Here, as in the balances,"));
        route_.put_definitions(algebra_, defined);
        if (std::ranges::any_of(rest_.excitations().names(),
                                [&](const std::string& name) { return !rest_.at_rest(algebra_[name]).is_zero(); }) ||
            has_load_at_start())
            route_.tell(say("Loads and anchors are held as they are at the time 0."));
        if (!motion_.mechanism.driven.empty() && !rest_.is_steady_motion())
            route_.tell(say("For the equilibrium, each drive stands still where it is at the time 0."));
        write_solution();
    }

    void write_linearisation() {
        std::vector<Math> shifts;
        for (int k = 0; k < motion_.mechanism.coordinates.size() + std::ssize(motion_.mechanism.inner_states); ++k) {
            const EquilibriumFormulas::Unknown& unknown = rest_.unknowns()[k];
            if (unknown.value.is_zero() && unknown.rate.is_zero()) continue;
            shifts.push_back(math::from_parts(
                math::equation({math::name(unknown.name),
                                math::sum({math::name(unknown.rest_name), algebra_.show(unknown.rate * algebra_["t"]),
                                           algebra_.show(motion_.deviation(unknown.name))})}),
                {unknown.part}));
        }
        route_.step(say("Linearising"),
                    shifts.empty() && !has_bodies()
                        ? say("The states are 0 at the equilibrium, so they are the small deviations themselves.")
                    : shifts.empty()
                        ? say("The coordinates are 0 at the equilibrium, so they are the small deviations themselves.")
                        : say("Count small deviations from the equilibrium:"));
        for (Math& shift : shifts) route_.add({.math = std::move(shift), .beside = true});
        if (!motion_.mechanism.driven.empty()) {
            route_.tell(rest_.is_steady_motion() ? say("The drives prescribe:")
                        : rest_.runs(motion_.mechanism.driven.front())
                            ? say("The drives run now. Their motion need not be small, and is put in as it is:")
                            : say("The motion of the drives is taken to be small too:"));
            route_.put_definitions(algebra_, motion_.mechanism.driven);
        }
        write_expansions();
        if (!motion_.dependents.empty()) {
            route_.tell(
                say("The conditions of pins, ropes and closed contacts still hold, which ties the other deviations to "
                    "the independent ones. Each equation is "
                    "weighted by these ratios and all are added, so the changes of the multipliers drop out."));
        }
        for (const SmallMotion::Dependent& dependent : motion_.dependents) {
            const EquilibriumFormulas::Unknown& unknown = rest_.unknowns()[dependent.unknown];
            Terms terms{{unknown.part, dependent.shift}};
            for (int k = 0; k < motion_.size(); ++k)
                terms.push_back({unknown.part, dependent.factors[k] * motion_.deviation(motion_.unknown(k).name)});
            route_.put_beside({algebra_.show(motion_.deviation(unknown.name)), sorted(algebra_, terms)});
        }
        put_named_numbers(false);
        if (motion_.drops_parametric_terms)
            route_.tell(say(
                "Products of the excitation and a deviation are dropped too, so parametric resonance does not show."));
    }

    void write_equations() {
        const int n = motion_.size();
        route_.step(say("Equations of small motion"),
                    say("The constant terms cancel, since they are in equilibrium. What is left is linear:"));
        const std::array matrices{cells(motion_.M), cells(motion_.D), cells(motion_.K)};
        std::vector<Math> entries;
        std::vector<Math> forces;
        for (int row = 0; row < n; ++row) {
            std::vector<Math> terms;
            for (const int order : {0, 1, 2}) {
                for (int k = 0; k < n; ++k) {
                    const Math& cell = matrices[order][row * n + k];
                    if (cell.is(0)) continue;
                    const std::string name = motion_.unknown(k).name + std::array{"_ddot", "_dot", ""}[order];
                    terms.push_back(
                        math::from_parts(math::product({cell, algebra_.show(motion_.deviation(name))}), cell.parts));
                }
            }
            entries.push_back(math::from_parts(algebra_.show(motion_.deviation(motion_.unknown(row).name)),
                                               {motion_.unknown(row).part}));
            forces.push_back(collected(algebra_, motion_.f[row]));
            route_.put({math::sum(std::move(terms)), forces.back()});
        }
        if (n == 1) return has_bodies() ? write_coefficients(matrices) : write_time_constant();
        using math::bold;
        route_.tell(!has_bodies() ? say("In matrices:")
                    : motion_.mechanism.inner_states.empty()
                        ? say("With the mass, damping and stiffness matrix:")
                        : say("In matrices, where the rows of the first order have no mass:"));
        route_.put({math::sum({has_bodies() ? math::product({bold("M"), bold("x_ddot")}) : Math{},
                               math::product({bold("D"), bold("x_dot")}), math::product({bold("K"), bold("x")})}),
                    function_of(bold("f"), {math::letter("t")})});
        route_.put_beside({bold("x"), math::tuple(std::move(entries))});
        for (int order = has_bodies() ? 0 : 1; order < 3; ++order) {
            const std::string letter(1, "MDK"[order]);
            std::vector<Math> numbers;
            for (const std::vector<Terms>& row : *std::array{&motion_.M, &motion_.D, &motion_.K}[order]) {
                for (const Terms& entry : row) numbers.push_back(four_digits(motion_.number(entry)));
            }
            const Math in_symbols = math::matrix(matrices[order], n);
            const Math in_numbers = math::matrix(numbers, n);
            const bool says_more = compare(in_symbols, in_numbers) != 0;
            if (breadth(in_symbols) + breadth(in_numbers) < page_width - 6 && says_more) {
                route_.put({bold(letter), in_symbols, in_numbers});
                continue;
            }
            route_.put_matrix(bold(letter), letter, matrices[order], n, false);
            if (says_more) route_.put_matrix(bold(letter), letter, std::move(numbers), n);
        }
        route_.put_matrix(bold("f"), "f", std::move(forces), 1, false);
    }

private:
    [[nodiscard]] bool has_bodies() const { return !motion_.mechanism.order.empty(); }

    /// An entry whose formula would fill many lines is given as its number.
    [[nodiscard]] std::vector<Math> cells(const SmallMotion::Matrix& matrix) const {
        std::vector<Math> result = motion_.cells(matrix);
        for (std::size_t k = 0; k < result.size(); ++k) {
            if (breadth(result[k]) <= 6 * page_width) continue;
            const double number = motion_.number(matrix[k / matrix.size()][k % matrix.size()]);
            result[k] = math::from_parts(four_digits(number), result[k].parts);
        }
        return result;
    }

    [[nodiscard]] bool has_load_at_start() const {
        return std::ranges::any_of(motion_.mechanism.loads, [&](const Mechanism::Load& load) {
            return load.size.names().contains("t") && !rest_.at_rest(load.size).is_zero();
        });
    }

    void put_named_numbers(bool of_excitations) {
        for (const EquilibriumFormulas::NamedNumber& named : rest_.named_numbers()) {
            const bool is_excitation = std::ranges::any_of(rest_.excitations().names(), [&](const std::string& name) {
                return rest_.at_rest(algebra_[name]) == algebra_[named.name];
            });
            if (is_excitation == of_excitations) route_.put_beside({math::name(named.name), four_digits(named.number)});
        }
    }

    void write_solution() {
        put_named_numbers(true);
        route_.tell(std::ranges::all_of(rest_.unknowns(), &EquilibriumFormulas::Unknown::is_closed)
                        ? say("The equilibrium is:")
                        : say("Where no short closed form was found, the equilibrium is given in numbers:"));
        for (const EquilibriumFormulas::Unknown& unknown : rest_.unknowns()) {
            std::vector<Math> sides{math::name(unknown.rest_name)};
            if (unknown.is_closed()) sides.push_back(algebra_.show(rest_.simplified(unknown.value)));
            add_number(sides, rest_.number(unknown.value), unknown.unit);
            route_.add({.math = math::from_parts(math::equation(std::move(sides)), {unknown.part}), .beside = true});
        }
        for (const Message& note : motion_.notes) route_.tell(note);
    }

    /// The functions and the lengths in the equations, each with the part that it first comes from.
    void write_expansions() {
        std::map<Symbolic, int> nonlinear;
        const auto has_state = [&](const Symbolic& value) {
            return std::ranges::any_of(algebra_.needs(value), [&](const std::string& name) {
                return motion_.mechanism.coordinates.find(name) >= 0 || motion_.mechanism.rates.find(name) >= 0 ||
                       std::ranges::count(motion_.mechanism.inner_states, name, &Mechanism::InnerState::name) > 0;
            });
        };
        bool is_linear = true;
        std::vector<Terms> rows;
        for (const Lagrange::Equation& equation : motion_.lagrange.equations)
            rows.push_back(equation.left + equation.force);
        for (const Mechanism::InnerState& state : motion_.mechanism.inner_states) rows.push_back(state.balance);
        for (const Terms& row : rows) {
            for (const auto& [part, value] : row) {
                for (const Symbolic& call : value.calls()) {
                    if (has_state(call)) nonlinear.emplace(call, part);
                }
                for (const std::string& name : value.names()) {
                    if (std::ranges::count(motion_.mechanism.lengths, name) > 0)
                        nonlinear.emplace(algebra_[name], part);
                }
                for (const auto& slope :
                     value.slopes([&](const std::string& name) { return !algebra_.is_constant(name) && name != "t"; }))
                    is_linear = is_linear && !has_state(slope.second);
            }
        }
        if (is_linear && nonlinear.empty() && motion_.mechanism.reactions.empty())
            return route_.tell(say("The equations are linear already, so nothing is neglected."));
        route_.tell(
            !has_bodies()
                ? say("Each term is expanded in a Taylor series. Squares and products of deviations are small of the "
                      "second order, and are dropped.")
                : say("Each term of the equations of motion is expanded in a Taylor series. Squares and products of "
                      "deviations, velocities and accelerations are small of the second order, and are dropped."));
        if (motion_.lagrange.equations.size() <= 3) {
            for (const Lagrange::Equation& equation : motion_.lagrange.equations)
                route_.put({collected(algebra_, equation.left), collected(algebra_, equation.force)});
            for (const Mechanism::InnerState& state : motion_.mechanism.inner_states) {
                if (rows.size() <= 3) route_.put({stored_rate(algebra_, state), listed(algebra_, state.balance)});
            }
        }
        if (nonlinear.empty() || nonlinear.size() > most_expanded_functions) return;
        std::vector<Math> lines;
        for (const auto& [value, part] : nonlinear) {
            try {
                lines.push_back(math::from_parts(
                    math::row({algebra_.show(value), math::sign("≈"), listed(algebra_, motion_.expansion(value, -1))}),
                    {part}));
            } catch (const Error&) {  // it has no slope by itself, though its term has
                algebra_.spend(0);
            }
        }
        std::ranges::sort(lines, [](const Math& a, const Math& b) { return compare(a, b) < 0; });
        if (!lines.empty()) route_.tell(say("To the first order:"));
        for (Math& line : lines) route_.add({.math = std::move(line), .beside = true});
    }

    void write_time_constant() {
        const double capacity = motion_.number(motion_.D[0][0]);
        const double slope = motion_.number(motion_.K[0][0]);
        if (slope == 0)
            return route_.tell(
                say("To the first order, nothing drives a deviation back, so there is no time constant."));
        const bool decays = slope / capacity > 0;
        route_.tell(decays ? say("This is a lag of the first order. A deviation dies away with the time constant")
                           : say("The equilibrium is unstable. A deviation grows with the time constant"));
        const Symbolic time = (decays ? 1 : -1) * total(motion_.D[0][0]) / total(motion_.K[0][0]);
        std::vector sides{math::letter("tau"), algebra_.show(rest_.simplified(time))};
        add_number(sides, std::abs(capacity / slope), "s");
        route_.put(std::move(sides));
    }

    void write_coefficients(const std::array<std::vector<Math>, 3>& matrices) {
        const bool turns = motion_.unknown(0).unit == "rad";
        const std::array units{turns ? "kg m²" : "kg", turns ? "N m s" : "N s/m", turns ? "N m" : "N/m"};
        const std::array letters{math::letter("M_eff"), math::letter("D_eff"), math::letter("K_eff")};
        std::vector<Math> terms;
        for (const int order : {0, 1, 2})
            terms.push_back(math::product(
                {letters[order],
                 algebra_.show(motion_.deviation(motion_.unknown(0).name + std::array{"_ddot", "_dot", ""}[order]))}));
        route_.tell(say("This is a simple oscillator, with an effective mass, damping and stiffness:"));
        route_.put({math::sum(std::move(terms)), function_of(math::letter("f"), {math::letter("t")})});
        for (const int order : {0, 1, 2}) {
            std::vector sides{letters[order], matrices[order][0]};
            add_number(sides, motion_.number(std::array{&motion_.M, &motion_.D, &motion_.K}[order]->front()[0]),
                       units[order]);
            route_.add({.math = math::equation(std::move(sides)), .beside = order > 0});
        }
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const SmallMotion& motion_;
    const EquilibriumFormulas& rest_;
};

}  // namespace

Derivation::Route small_motion_route(const SharedPlant& plant, const State& near, const Checkpoint& checkpoint) {
    const auto begun = [] { return RouteWriter(Derivation::Method::small_motion, say("Small motion")); };
    try {
        const SharedPlant held = plant_of_small_motion(plant, near, checkpoint);
        Algebra algebra(*held, checkpoint);
        const SmallMotion motion(algebra, plant, near, longest_shown_chain);
        RouteWriter route = begun();
        SmallMotionPage page(route, algebra, motion);
        page.write_equilibrium();
        page.write_linearisation();
        page.write_equations();
        if (!motion.mechanism.order.empty()) write_vibration(route, algebra, motion);
        return route.finish();
    } catch (const Error& error) {
        RouteWriter route = begun();
        route.step(say("No linear equations"),
                   Message{say("Small motion cannot be derived: %1").id, {describe(error.first())}});
        return route.finish();
    }
}

}  // namespace oscilla::derivation
