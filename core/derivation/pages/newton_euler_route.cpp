#include <algorithm>

#include "core/base/text.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/math/written.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

class NewtonEulerSteps {
public:
    NewtonEulerSteps(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations)
        : algebra_(algebra), mechanism_(mechanism), equations_(equations) {}

    Derivation::Route write() {
        write_cut();
        write_relations(route_, algebra_, mechanism_, true);
        write_anchor_motions(route_, algebra_, mechanism_);
        write_constraints(route_, algebra_, mechanism_);
        write_balances();
        write_kinematics();
        write_elimination();
        if (mechanism_.coordinates.size() > 0) write_first_order();
        return route_.finish();
    }

private:
    using Body = Mechanism::Body;

    [[nodiscard]] bool has_constraint(ConstraintKind kind) const {
        return std::ranges::count(algebra_.system().constraints, kind, &System::Constraint::kind) > 0;
    }

    /// A mass of a chain has an equation only along the axis that it moves on.
    static bool counts_along(const Body& body, const Symbolic Pair::*side) {
        return body.cell < 0 || !(body.tangent.front().own.*side).is_zero();
    }

    /// x, ẋ or ẍ of a centre of mass.
    static Math centre(const Body& body, const char* axis, const char* dots) {
        return math::from_parts(math::letter(axis + ("_S" + std::to_string(body.number)) + dots), {body.part});
    }
    [[nodiscard]] Math own(const Body& body, const Symbolic& value) const {
        return listed(algebra_, {{body.part, value}});
    }

    /// Term by term, each multiplied out.
    [[nodiscard]] Math spelled_out(const Terms& terms, bool in_order = false) const {
        std::vector<Math> items;
        for (const Term& term : terms) {
            if (term.value.is_zero()) continue;
            for (Math& item : term.value.shown_terms(algebra_.order())) {
                items.push_back(math::from_parts(std::move(item), {term.part}));
            }
        }
        if (in_order) algebra_.order().sort_terms(items);
        return in_order ? sum_led_by_plus(std::move(items)) : math::sum(std::move(items));
    }

    void tell_of_further_forces() {
        if (std::ranges::any_of(mechanism_.bodies, &Body::is_wheel))
            route_.tell(say("The ground keeps a wheel from slipping with the static friction %1, where they touch.",
                            in_sentence("F_t")));
        if (has_constraint(ConstraintKind::rope))
            route_.tell(say("A rope pulls with its tension %1, which may differ on the two sides of a pulley.",
                            in_sentence("S")));
        if (std::ranges::count(algebra_.system().contacts, ContactKind::gap, &System::Contact::kind) > 0)
            route_.tell(
                say("A contact exerts its normal force %1 where the surfaces touch, and its friction %2 if it "
                    "has any.",
                    in_sentence("F_N"), in_sentence("F_R")));
        if (has_constraint(ConstraintKind::gear))
            route_.tell(
                say("A gear exerts the moment %1 or the force %2 on its second body, and on the first as much as its "
                    "ratio gives.",
                    in_sentence("M_G"), in_sentence("F_G")));
        if (has_constraint(ConstraintKind::drive))
            route_.tell(say("A drive exerts whatever moment %1 or force %2 its motion takes.", in_sentence("M_A"),
                            in_sentence("F_A")));
        if (std::ranges::any_of(equations_.unknowns.names(),
                                [](const std::string& name) { return name.starts_with("M_N"); }))
            route_.tell(say("A track keeps its mass from tilting with the moment %1.", in_sentence("M_N")));
    }

    void write_cut() {
        route_.step(say("Free-body diagram"),
                    say("Cut every body free. What was cut is replaced by its force, equal and opposite on the two "
                        "sides: a hinge by %1, a track by its normal force %2, a spring or damper by its tension.",
                        in_sentence("H", true), in_sentence("N")));
        tell_of_further_forces();
        route_.add({Derivation::Line::Kind::free_bodies,
                    say("An arrow points the way its force acts at this instant. A minus sign marks one that has "
                        "turned against the direction in which the equations count it.")});
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            if (!body.is_link()) continue;
            const auto hinge = std::ranges::find_if(equations_.balances[k].loads,
                                                    [&](const auto& load) { return load.part == body.part; });
            const Pair& force = hinge->way[0].own;
            route_.put_beside({math::from_parts(math::bold(hinge->vector_name), {body.part}),
                               math::tuple({own(body, force.x), own(body, force.y)})});
        }
        route_.put_definitions(algebra_, equations_.tensions);
        route_.put_definitions(algebra_, mechanism_.element_lengths());
        if (!equations_.slopes.empty())
            route_.tell(
                say("The normal force of a curved track is at a right angle to its tangent, which has the angle:"));
        route_.put_definitions(algebra_, equations_.slopes);
        if (mechanism_.composites.empty()) return;
        route_.tell(
            say("A body and the masses that are fixed to it count as one. This is the place of their common centre S "
                "on the body, and their inertia about S:"));
        for (const Algebra::Definition& composite : mechanism_.composites)
            route_.put_definitions(algebra_, {composite.name});
    }

    void write_moment(const Body& body, const NewtonEuler::Balance& balance) {
        const auto column = [&](const Planar& vector) {
            const Pair pair = components(algebra_, vector);
            return math::column({algebra_.show(pair.x), algebra_.show(pair.y)});
        };
        std::vector<Math> crossed;
        Terms multiplied;
        for (std::size_t k = 0; k < balance.loads.size(); ++k) {
            const NewtonEuler::Load& load = balance.loads[k];
            const Planar& arm = balance.arms[k];
            if (!arm.empty())
                crossed.push_back(
                    math::from_parts(math::row({column(arm), math::sign("×"), column(load.force())}), {load.part}));
            crossed.push_back(listed(algebra_, {{load.part, load.moment()}}));
            const Symbolic of_force = turns(algebra_, load.way)
                                          ? cross(algebra_, arm, load.force())
                                          : cross(components(algebra_, arm), components(algebra_, load.force()));
            multiplied.push_back({load.part, (of_force + load.moment()).expanded()});
        }
        const Math left = math::from_parts(
            math::product({algebra_.show(body.inertia), math::name(body.angle_name + "_ddot")}), {body.part});
        if (std::ranges::any_of(crossed, [](const Math& term) { return term.kind == Math::Kind::row; })) {
            route_.put({left, math::sum(std::move(crossed))});
        }
        route_.put({left, spelled_out(multiplied)});
    }

    void write_balances() {
        route_.step(say("Balances of force and moment"),
                    std::ranges::any_of(mechanism_.bodies, &Body::turns)
                        ? say("Each body has two force equations in the inertial frame, for its centre of mass "
                              "S. One that turns also has a moment equation about S: first as lever arm times force, "
                              "then multiplied out.")
                        : say("Each body has two force equations in the inertial frame, for its centre of mass "
                              "S. A mass does not turn, so it needs no moment equation."));
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            const NewtonEuler::Balance& balance = equations_.balances[k];
            const std::string& id = algebra_.plant().document->parts[body.part].id;
            route_.tell(body.cell < 0 ? say("Body %1, ‘%2’:", body.number, id)
                                      : say("Body %1, mass %2 of ‘%3’, which is loaded along %4 only:", body.number,
                                            body.cell + 1, id, counts_along(body, &Pair::x) ? "x" : "y"));
            const auto inertial = [&](const char* axis) {
                return math::from_parts(math::product({algebra_.show(body.mass), centre(body, axis, "_ddot")}),
                                        {body.part});
            };
            const bool along_x = counts_along(body, &Pair::x);
            route_.put({inertial(along_x ? "x" : "y"), spelled_out(along_x ? balance.force_x : balance.force_y)});
            if (body.cell < 0) route_.put_beside({inertial("y"), spelled_out(balance.force_y)});
            if (!balance.moment.empty()) write_moment(body, balance);
        }
    }

    void write_kinematics() {
        const Message motion =
            say("The positions, velocities and accelerations of the centres, in the minimal coordinates:");
        if (equations_.levers.empty()) {
            route_.step(say("Kinematics"), motion);
        } else {
            route_.step(say("Auxiliary variables and kinematics"),
                        say("The horizontal and vertical sides of the lever arms come up again and again, so they get "
                            "short names."));
            route_.put_definitions(algebra_, equations_.levers);
            route_.tell(motion);
        }
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            const NewtonEuler::Balance& balance = equations_.balances[k];
            for (const auto& [axis, side] : {std::pair("x", &Pair::x), std::pair("y", &Pair::y)}) {
                if (!counts_along(body, side)) continue;
                route_.put({centre(body, axis, ""), own(body, (balance.position.*side).expanded())});
                route_.put_beside({centre(body, axis, "_dot"), own(body, (balance.velocity.*side).expanded())});
                route_.put_beside({centre(body, axis, "_ddot"), own(body, (balance.acceleration.*side).expanded())});
            }
        }
    }

    /// In the unknowns.
    [[nodiscard]] Math acceleration(int q) const {
        const Term& inertia = equations_.inertias[q];
        if (inertia.value.is_zero()) return listed(algebra_, equations_.accelerations[q]);
        return math::fraction(spelled_out(inertia.value * equations_.accelerations[q]), listed(algebra_, {inertia}));
    }

    void write_accelerations() {
        bool has_forces = false;
        bool has_moments = false;
        bool has_bobs = false;
        bool has_others = false;
        for (int q = 0; q < mechanism_.coordinates.size(); ++q) {
            const Signal signal = algebra_.system().signal(mechanism_.coordinates[q]);
            const int k = algebra_.system().primitives[signal.part].body;
            const bool is_angle = k >= 0 && mechanism_.bodies[k].angle_name == mechanism_.coordinates[q];
            if (!equations_.inertias[q].value.is_zero()) {
                (is_angle ? has_moments : has_forces) = true;
            } else {
                (k >= 0 && mechanism_.bodies[k].is_link() && algebra_.plant().bodies[k].inertia == 0 ? has_bobs
                                                                                                     : has_others) =
                    true;
            }
        }
        route_.step(say("Linear system for the constraint forces"),
                    has_forces && has_moments
                        ? say("Solve the moment equations for the angular accelerations, and each mass’s force "
                              "equations for the acceleration of its coordinates.")
                    : has_forces  ? say("Solve each mass’s force equations for the acceleration of its coordinates.")
                    : has_moments ? say("Solve the moment equations for the angular accelerations.")
                                  : say("The balances are linear in the constraint forces and the accelerations."));
        for (int q = 0; q < mechanism_.coordinates.size(); ++q) {
            if (!equations_.inertias[q].value.is_zero())
                route_.put_beside({math::name(mechanism_.accelerations[q]), acceleration(q)});
        }
        if (has_bobs) {
            route_.tell(
                say("A bob has no inertia to divide by. Its angular acceleration stays an unknown, and its "
                    "moment equation a row of the system."));
        }
        if (has_others)
            route_.tell(
                say("The acceleration of a body that rolls, is coupled, or has a curved or moving track stays an "
                    "unknown."));
    }

    /// Where a track lies along x or y, these would only repeat the balances above.
    void write_track_balances() {
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            const auto& balances = equations_.balances[k].on_track;
            const Pair tangent = components(algebra_, body.tangent);
            if (balances.size() < 2 || tangent.x.is_zero() || tangent.y.is_zero()) continue;
            route_.tell(say("Body %1, across and along its track:", body.number));
            for (const auto& [inertial, forces] : balances)
                route_.put_beside({own(body, inertial), spelled_out(forces)});
        }
    }

    void write_elimination() {
        write_accelerations();
        write_track_balances();
        if (!equations_.given.empty()) {
            std::vector<std::string> names;
            for (const auto& given : equations_.given) names.push_back(in_sentence(given.first));
            route_.tell(say("These forces count as given here: %1. Lagrange’s route shows what decides them.",
                            join(names, ", ")));
        }
        const int n = equations_.unknowns.size();
        if (n == 0) return route_.tell(say("No constraint force is left to find."));
        if (std::ranges::any_of(mechanism_.reactions,
                                [&](const auto& force) { return equations_.unknowns.find(force.name) >= 0; }))
            route_.tell(
                say("Each condition %1 adds the row %2 = 0.", in_sentence("Gamma_k"), in_sentence("Gamma_k_ddot")));
        route_.tell(say(
            "Put the accelerations of the centres into the balances that are left. The linear system is %1 × %1:", n));
        write_system(n);
        route_.tell(say("With the numbers of one instant, in SI units:"));
        route_.add({Derivation::Line::Kind::instant});
    }

    void write_system(int n) {
        std::vector<Math> cells(static_cast<std::size_t>(n) * n);
        std::vector<Math> right;
        for (int row = 0; row < n; ++row) {
            for (const auto& [column, terms] : equations_.matrix[row])
                cells[row * n + column] = spelled_out(terms, true);
            right.push_back(spelled_out(equations_.right[row], true));
        }
        const std::vector<Math> unknowns = named(equations_.unknowns.names());
        const Math left = math::product({math::matrix(cells, n), math::column(unknowns)});
        if (n <= 8 && breadth(left) < 1.1 * page_width && breadth(math::column(right)) < page_width - 3) {
            return route_.put({left, math::column(std::move(right))});
        }
        route_.put({math::product({math::bold("L"), math::bold("z")}), math::bold("w")});
        route_.put_beside({math::bold("z"), math::tuple(unknowns)});
        route_.put_matrix(math::bold("L"), "L", std::move(cells), n, false);
        route_.put_matrix(math::bold("w"), "w", std::move(right), 1, false);
    }

    void write_first_order() {
        route_.step(say("First-order system"),
                    equations_.unknowns.size() == 0
                        ? say("The coordinates and their rates make up the state, which a solver can now integrate.")
                        : say("The coordinates and their rates make up the state. At each instant a solver first finds "
                              "the unknowns of the linear system, and then these rates."));
        std::vector<Math> rates = named(mechanism_.rates.names());
        std::vector<Math> state = named(mechanism_.coordinates.names());
        state.insert(state.end(), rates.begin(), rates.end());
        for (int q = 0; q < mechanism_.coordinates.size(); ++q) rates.push_back(acceleration(q));
        for (const Mechanism::InnerState& inner : mechanism_.inner_states) {
            state.push_back(math::name(inner.name));
            rates.push_back(term_by_term(algebra_, rate_of(inner)));
        }
        if (!mechanism_.inner_states.empty()) route_.tell(say("The states of the first order follow them."));
        const Math y = math::bold("y");
        const Math slope =
            math::fraction(math::row({math::word("d"), y}), math::row({math::word("d"), math::letter("t")}));
        route_.put({y, math::tuple(std::move(state))});
        route_.put_matrix(math::equation({slope, function_of(math::bold("f"), {y, math::letter("t")})}), "f",
                          std::move(rates), 1);
    }

    Algebra& algebra_;
    const Mechanism& mechanism_;
    const NewtonEuler& equations_;
    RouteWriter route_{Derivation::Method::newton_euler, say("Newton–Euler")};
};

}  // namespace

Derivation::Route newton_euler_route(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations) {
    return NewtonEulerSteps(algebra, mechanism, equations).write();
}

}  // namespace oscilla::derivation
