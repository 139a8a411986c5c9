#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/derivation/laws/regressor.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

using math::bold;
using math::letter;

void write_kinematics(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const Names& names = algebra.system().names;
    const char* place = names.find("r1") || names.find("r_1") ? "p" : "r";  // r is a usual name for dampers too
    route.step(say("Coordinates, positions and velocities"),
               say("The coordinates %1 fix the position %2 and the velocity %3 of each centre of mass. A "
                   "position is measured from the anchor that the body hangs from, or from where its mass is "
                   "drawn, with %4 to the right and %5 up.",
                   in_sentence("q", true), in_sentence(place, true), in_sentence("v", true), in_sentence("x"),
                   in_sentence("y")));
    std::vector<Math> coordinates = named(mechanism.coordinates.names());
    for (Math& coordinate : coordinates) coordinate.parts = {algebra.system().signal(coordinate.text).part};
    if (!coordinates.empty()) route.put({bold("q"), math::tuple(std::move(coordinates))});
    int point_masses = 0;
    for (const int k : mechanism.numbered) {
        const Mechanism::Body& body = mechanism.bodies[k];
        for (std::size_t own = 0; own < body.shares.size(); ++own) {
            const int part = body.shares[own].part;
            const auto put = [&](const std::string& letters, const Planar& vector, bool beside) {
                const std::string name =
                    letters + (own == 0 ? "_" + std::to_string(body.number) : "_P" + std::to_string(point_masses));
                const auto [x, y] = components(algebra, vector);
                route.put_matrix(math::from_parts(bold(name), {part}), name,
                                 {listed(algebra, {{part, x}}), listed(algebra, {{part, y}})}, 1, beside);
            };
            if (own > 0) ++point_masses;
            const Planar position = body.turns ? mechanism.position(body.shares[own].centre) : body.origin;
            put(place, position, body.number > 1 && !body.turns);
            put("v", velocity_of(algebra, position), true);
        }
    }
}

/// ½·m·v² + ½·J·φ̇² of each, before the kinematic relations are put in.
Math kinetic_energy_by_bodies(Algebra& algebra, const Mechanism& mechanism) {
    std::vector<Math> terms;
    const auto add = [&](int part, const Symbolic& inertia, Math speed) {
        const Math half = math::fraction(math::number(1), math::number(2));
        Math own = algebra.show(inertia);
        if (own.kind != Math::Kind::name && own.kind != Math::Kind::sum) own = math::fence(std::move(own));
        if (!inertia.is_zero())
            terms.push_back(math::from_parts(
                math::product({half, std::move(own), math::power(std::move(speed), math::number(2))}), {part}));
    };
    int point_masses = 0;
    for (const int k : mechanism.numbered) {
        const Mechanism::Body& body = mechanism.bodies[k];
        for (const Mechanism::Share& share : body.shares) {
            const std::string index =
                share.part == body.part ? std::to_string(body.number) : "P" + std::to_string(++point_masses);
            if (!velocity_of(algebra, mechanism.position(share.centre)).empty())
                add(share.part, share.mass, letter("v_" + index));
            if (body.turns) add(share.part, share.inertia, math::name(body.angle_name + "_dot"));
        }
    }
    for (const Mechanism::Body& anchor : mechanism.bodies) {
        if (anchor.moves()) continue;
        const Planar velocity = velocity_of(algebra, anchor.origin);
        for (const Mechanism::Share& share : anchor.shares)
            terms.push_back(listed(algebra, {{share.part, share.mass * dot(algebra, velocity, velocity).held() / 2}}));
    }
    return math::sum(std::move(terms));
}

void write_energies(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    route.step(say("Energies"), say("Each part adds its own term to the kinetic energy %1, the potential energy %2 or "
                                    "Rayleigh’s dissipation function %3. Constant terms of %2 are left out.",
                                    in_sentence("T"), in_sentence("V"), in_sentence("R")));
    if (std::ranges::count(mechanism.inner_states, "T", &Mechanism::InnerState::name) > 0)
        route.tell(
            say("In this step and the next, %1 is the kinetic energy and not the model’s own %1.", in_sentence("T")));
    if (!mechanism.dependents.empty() || std::ranges::any_of(mechanism.bodies, &Mechanism::Body::is_wheel))
        route.put({letter("T"), kinetic_energy_by_bodies(algebra, mechanism)});
    route.put({letter("T"), listed(algebra, lagrange.kinetic)});
    route.put({letter("V"), sorted(algebra, lagrange.potential)});
    route.put({letter("R"), sorted(algebra, lagrange.rayleigh)});
    if (std::ranges::any_of(mechanism.elements,
                            [](const Mechanism::Element& element) { return element.law.has_value(); }))
        route.tell(
            say("A spring with a law adds that law’s integral over its stretch to %1, and a damper its integral over "
                "its rate to %2.",
                in_sentence("V"), in_sentence("R")));
    for (const Mechanism::NamedIntegral& integral : mechanism.integrals) {
        route.tell(say(
            "No closed form was found for the integral %1. The equations need only its derivative, which is the law:",
            in_sentence(integral.name)));
        const Math strain = algebra.show(integral.strain);
        route.put({partial(math::name(integral.name), strain.kind == Math::Kind::name ? strain : math::fence(strain)),
                   listed(algebra, {{integral.part, integral.law}})});
    }
    if (!mechanism.preloads.empty())
        route.tell(say(
            "The springs are preloaded so that they hold the pose as it is drawn. There they have these stretches:"));
    for (std::size_t k = 0; k < mechanism.preloads.size(); ++k) {
        const Term& preload = mechanism.preloads[k];
        route.put_beside(
            {math::from_parts(letter("delta_" + std::to_string(k + 1)), {preload.part}), listed(algebra, {preload})});
    }
    if (const std::vector<std::string> lengths = mechanism.element_lengths(); !lengths.empty())
        tell_of_lengths(route, algebra, lengths, false);
}

void write_derivatives(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    route.step(say("Derivatives and generalised forces"),
               say("Lagrange’s equation of the second kind holds for each coordinate. The generalised force %1 is the "
                   "work of the applied forces and torques per unit of that coordinate.",
                   in_sentence("Q_j")));
    if (!mechanism.reactions.empty())
        route.tell(say("The multipliers and the forces that go by cases count among them."));
    if (!mechanism.couplings.empty())
        route.tell(
            say("The forces that keep the kinematic relations do no work in these coordinates, so they drop out."));
    if (mechanism.prescribed.size() < algebra.system().supports.size())
        route.tell(say(
            "A moving anchor is no applied force. It acts through the energies, and so through their derivatives."));
    const auto terms_for = [](const Math& q, const Math& rate) {
        return std::array{partial(letter("T"), rate), by_time(partial(letter("T"), rate)), partial(letter("T"), q),
                          partial(letter("R"), rate), partial(letter("V"), q)};
    };
    const auto general = terms_for(letter("q_j"), letter("q_j_dot"));
    route.put({math::sum({general[1], math::negated(general[2]), general[3], general[4]}), letter("Q_j")});
    for (int k = 0; k < mechanism.coordinates.size(); ++k) {
        const Lagrange::Equation& equation = lagrange.equations[k];
        const auto left = terms_for(math::name(mechanism.coordinates[k]), math::name(mechanism.rates[k]));
        route.tell(say("For the coordinate %1:", in_sentence(mechanism.coordinates[k])));
        route.put({left[0], collected(algebra, equation.momentum)});
        route.put_beside({left[1], collected(algebra, equation.momentum_rate)});
        route.put_beside({left[2], collected(algebra, equation.kinetic_slope)});
        route.put_beside({left[3], collected(algebra, equation.damping)});
        route.put_beside({left[4], collected(algebra, equation.restoring)});
        route.put_beside({letter("Q_" + std::to_string(k + 1)), collected(algebra, equation.force)});
    }
}

/// M·q̈ + D·q̇ + K·q, if the model is that simple.
void write_linear_form(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    std::vector<SparseRow> damping;
    std::vector<SparseRow> stiffness;
    std::vector<Math> offset;
    for (const Lagrange::Equation& equation : lagrange.equations) {
        damping.push_back(gradient(algebra, equation.bias, mechanism.rates));
        stiffness.push_back(gradient(algebra, equation.bias, mechanism.coordinates));
        if (!is_constant(algebra, equation.mass) || !is_constant(algebra, damping.back()) ||
            !is_constant(algebra, stiffness.back())) {
            return;
        }
        offset.push_back(collected(
            algebra, at_zero(algebra, at_zero(algebra, equation.bias, mechanism.rates), mechanism.coordinates)));
    }
    const bool has_offset = !std::ranges::all_of(offset, [](const Math& entry) { return entry.is(0); });
    const int n = mechanism.coordinates.size();
    route.tell(mechanism.reactions.empty()
                   ? say("The model is linear, with a constant mass, damping and stiffness matrix:")
                   : say("The left side is linear, with constant matrices; the multipliers and the forces that go by "
                         "cases on the right need not be:"));
    route.put({math::sum({math::product({bold("M"), bold("q_ddot")}), math::product({bold("D"), bold("q_dot")}),
                          math::product({bold("K"), bold("q")}), has_offset ? bold("g_0") : Math{}}),
               bold("Q")});
    route.put_matrix(bold("M"), "M", mass_matrix(algebra, lagrange), n, false);
    route.put_matrix(bold("D"), "D", dense(algebra, damping, n), n);
    route.put_matrix(bold("K"), "K", dense(algebra, stiffness, n), n);
    if (has_offset) route.put_matrix(bold("g_0"), "g_0", std::move(offset), 1);
}

/// Takes the terms out that change with t alone, as those of a drive's formula may, and returns them.
Terms take_terms_of_time(const Algebra& algebra, const Mechanism& mechanism, Terms& terms) {
    const NameTest is_fixed = [&](const std::string& name) { return name == "t" || algebra.is_constant(name); };
    Terms taken;
    for (Term& term : terms) {
        if (mechanism.prescribed.empty() || !term.value.names().contains("t")) continue;
        const Symbolic open = term.value.opened([](const std::string&) { return false; }).expanded();
        Symbolic timed;
        for (const auto& [number, fixed, varying] : open.monomials(is_fixed)) {
            if (varying.names().empty() && fixed.names().contains("t")) timed = timed + number * fixed * varying;
        }
        if (timed.is_zero()) continue;
        term.value = open - timed;
        taken.push_back({term.part, timed});
    }
    return taken;
}

/// With the terms of the prescribed motions on the right side, as a textbook has a base excitation. Not set if there
/// are none, or if the motion enters nonlinearly.
std::optional<Lagrange> with_excitation(Algebra& algebra, const Mechanism& mechanism, Lagrange lagrange) {
    NameList motions(mechanism.motions);
    for (const System::Support& support : algebra.system().supports) {
        for (const Quantity& motion : support.motion) {
            for (const int k : motion.program.offsets_in(Bank::input)) {
                const std::string& name = algebra.system().inputs[k].name;
                if (motions.find(name) < 0) motions.add(name);
            }
        }
    }
    if (algebra.system().supports.empty()) return std::nullopt;
    bool is_excited = false;
    for (Lagrange::Equation& equation : lagrange.equations) {
        const std::optional<AffineParts> parts = affine_parts(algebra, equation.bias, motions);
        if (!parts) return std::nullopt;
        for (const auto& [k, slope] : parts->slopes) equation.force = equation.force - algebra[motions[k]] * slope;
        is_excited = is_excited || !parts->slopes.empty();
        equation.bias = parts->offset;
        equation.left = at_zero(algebra, equation.left, motions);
        const Terms timed = take_terms_of_time(algebra, mechanism, equation.bias);
        take_terms_of_time(algebra, mechanism, equation.left);
        equation.force = equation.force - timed;
        is_excited = is_excited || !timed.empty();
    }
    return is_excited ? std::optional(std::move(lagrange)) : std::nullopt;
}

void write_motion(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& derived) {
    route.step(say("Equations of motion"), say("Put the derivatives together: one equation for each coordinate."));
    const std::optional<Lagrange> excited = with_excitation(algebra, mechanism, derived);
    if (excited && !mechanism.prescribed.empty())
        route.tell(
            say("The prescribed motion excites the model. Its terms go to the right side, and from here on they are "
                "part of %1.",
                in_sentence("Q", true)));
    else if (excited)
        route.tell(
            say("The anchors’ motion excites the model. Its terms go to the right side, and from here on they are part "
                "of %1.",
                in_sentence("Q", true)));
    const Lagrange& lagrange = excited ? *excited : derived;
    std::vector<Math> bias;
    std::vector<Math> force;
    for (const Lagrange::Equation& equation : lagrange.equations) {
        bias.push_back(collected(algebra, equation.bias));
        force.push_back(collected(algebra, equation.force));
        route.put({collected(algebra, equation.left), force.back()});
        route.set_rank(Derivation::Line::Rank::result);
    }
    route.tell(say("Sorted by the accelerations, they take the form"));
    const Math mass = function_of(bold("M"), {bold("q")});
    const Math rest = function_of(bold("g"), {bold("q"), bold("q_dot")});
    route.put({math::sum({math::product({mass, bold("q_ddot")}), rest}), bold("Q")});
    if (algebra.system().names.find("M"))
        route.tell(say("The mass matrix %1 is not the model’s own %2.", in_sentence("M", true), in_sentence("M")));
    route.put_matrix(mass, "M", mass_matrix(algebra, lagrange), mechanism.coordinates.size(), false);
    route.put_matrix(rest, "g", std::move(bias), 1);
    route.put_matrix(bold("Q"), "Q", std::move(force), 1);
    if (!mechanism.has(Mechanism::InnerState::Kind::stretch)) write_linear_form(route, algebra, mechanism, lagrange);
}

/// With a row for each state of the first order, which can be measured like a coordinate. Beside bodies, heat masses
/// have none.
Lagrange with_first_order_rows(Algebra& algebra, const Mechanism& mechanism, Lagrange lagrange) {
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        if (state.kind == Mechanism::InnerState::Kind::temperature && !mechanism.order.empty()) continue;
        const Symbolic rate = algebra[algebra.invent(rate_name(state.name), Role::rate)];
        lagrange.equations.push_back({.force = state.balance, .left = {{state.signal.part, state.capacity * rate}}});
    }
    return lagrange;
}

void write_regressor(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& motion) {
    const Message heading = say("Parameter equation");
    if (mechanism.has(Mechanism::InnerState::Kind::stretch))
        return route.step(heading, say("Inner states cannot be measured from the motion, so there is no linear "
                                       "parameter equation. Fit by simulation."));
    const Lagrange lagrange = with_first_order_rows(algebra, mechanism, motion);
    Regressor regressor;
    try {
        regressor = find_regressor(algebra, lagrange);
    } catch (const Error&) {  // the other steps need not multiply out a user's brackets
        return route.step(heading, say("Multiplied out, the equations have too many terms to sort by parameter."));
    }
    if (!regressor.entangled.empty()) {
        std::vector<std::string> names;
        for (const std::string& name : regressor.entangled) names.push_back(in_sentence(name));
        return route.step(heading, say("There is no linear parameter equation, because %1 cannot be drawn out of a "
                                       "function of the motion. Fit by simulation, or put numbers in their place.",
                                       join(names, ", ")));
    }
    if (regressor.groups.empty()) {
        return route.step(heading, say("The equations hold no parameter, so there is nothing to identify. Give a "
                                       "mass or a stiffness a name to make it one."));
    }
    const int count = static_cast<int>(regressor.groups.size());
    const bool are_single =
        std::ranges::all_of(regressor.groups, [](const Math& group) { return group.kind == Math::Kind::name; });
    route.step(heading, are_single
                            ? say("The equations are linear in the parameters: a regressor matrix %1 of measured "
                                  "signals times the parameter vector %2, which least squares can then find.",
                                  in_sentence("Phi", true), in_sentence("theta", true))
                            : say("The parameters themselves enter nonlinearly, but groups of them enter linearly. The "
                                  "fewest such groups, here %1, make up %2 and are all that measurements can identify. "
                                  "The regressor matrix %3 holds measured signals only.",
                                  count, in_sentence("theta", true), in_sentence("Phi", true)));
    std::vector<Math> right;
    for (const Terms& rest : regressor.rest) right.push_back(collected(algebra, Symbolic(-1) * rest));
    const bool is_unforced = std::ranges::all_of(right, [](const Math& entry) { return entry.is(0); });
    const Math matrix = function_of(bold("Phi"), lagrange.equations.size() > motion.equations.size()
                                                     ? std::vector{bold("x"), bold("x_dot")}
                                                     : std::vector{bold("q"), bold("q_dot"), bold("q_ddot")});
    route.put_matrix(math::product({matrix, bold("theta")}), "w", std::move(right), 1);
    if (are_single) {
        route.put_beside({bold("theta"), math::tuple(regressor.groups)});
    } else {
        route.put_matrix(bold("theta"), "theta", regressor.groups, 1);
    }
    std::vector<Math> cells = dense(algebra, regressor.matrix, count);
    for (Math& cell : cells) {
        if (cell.kind == Math::Kind::sum) cell = sum_led_by_plus(std::move(cell.items));
    }
    route.put_matrix(bold("Phi"), "Phi", std::move(cells), count, false);
    if (is_unforced) {
        route.tell(say("The right side is 0, so the motion fixes only the ratios: one entry must be known."));
    }
}

}  // namespace

void write_first_order_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    if (algebra.system().thermal_places.empty() && mechanism.inner_states.empty()) return;
    write_anchor_motions(route, algebra, mechanism);
    write_heat_balances(route, algebra, mechanism);
    write_inner_states(route, algebra, mechanism);
    if (mechanism.inner_states.empty()) return;
    write_state_space(route, algebra, mechanism, {});
    // Multiplied out, the fourth powers of radiation would fill the page.
    if (algebra.radiation_constants().empty() && !algebra.system().parameters.empty())
        write_regressor(route, algebra, mechanism, {});
}

Derivation::Route lagrange_route(Algebra& algebra, const Mechanism& mechanism) {
    const Lagrange lagrange = apply_lagrange(algebra, mechanism);
    RouteWriter route(Derivation::Method::lagrange, say("Lagrange II"));
    write_relations(route, algebra, mechanism, false);
    if (!mechanism.order.empty()) write_kinematics(route, algebra, mechanism);
    write_anchor_motions(route, algebra, mechanism);
    write_constraints(route, algebra, mechanism);
    if (mechanism.order.empty()) return route.finish();
    write_energies(route, algebra, mechanism, lagrange);
    if (mechanism.coordinates.size() == 0) {
        route.step(say("Equations of motion"),
                   say("The drives leave nothing free to move, so there is no equation of motion. The route of "
                       "Newton–Euler gives the forces that they must exert."));
        return route.finish();
    }
    write_derivatives(route, algebra, mechanism, lagrange);
    write_motion(route, algebra, mechanism, lagrange);
    if (!mechanism.reactions.empty()) {
        write_constrained_system(route, algebra, mechanism);
        write_impacts(route, algebra, mechanism, lagrange);
        return route.finish();
    }
    write_state_space(route, algebra, mechanism, lagrange);
    write_regressor(route, algebra, mechanism, with_driven_signals(algebra, mechanism, lagrange));
    return route.finish();
}

}  // namespace oscilla::derivation
