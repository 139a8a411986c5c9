#include <algorithm>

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
        write_constraints(route_, algebra_, mechanism_);
        write_balances();
        write_kinematics();
        write_elimination();
        write_first_order();
        return route_.finish();
    }

private:
    using Body = Mechanism::Body;

    [[nodiscard]] bool has_links() const { return std::ranges::any_of(mechanism_.bodies, &Body::is_link); }

    /// A mass of a chain has an equation only along the axis that it moves on.
    static bool counts_along(const Body& body, const Symbolic Pair::*side) {
        return body.cell < 0 || !(body.track.front().own.*side).is_zero();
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

    void write_cut() {
        route_.step(say("Free-body diagram"),
                    say("Cut every body free. What was cut is replaced by its force, equal and opposite on the two "
                        "sides: a hinge by %1, a track by its normal force %2, a spring or damper by its tension.",
                        in_sentence("H", true), in_sentence("N")));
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
        route_.put_definitions(algebra_, mechanism_.lengths);
        if (mechanism_.composites.empty()) return;
        route_.tell(
            say("A link and the masses that are fixed to it are one body. This is the place of their common centre S "
                "on the link, and their inertia about S:"));
        for (const Algebra::Definition& composite : mechanism_.composites)
            route_.put_definitions(algebra_, {composite.name});
    }

    void write_moment(const Body& body, const NewtonEuler::Balance& balance) {
        std::vector<Math> crossed;
        Terms multiplied;
        for (std::size_t k = 0; k < balance.loads.size(); ++k) {
            const NewtonEuler::Load& load = balance.loads[k];
            const Pair& arm = balance.arms[k];
            const Pair force = components(algebra_, load.force());
            const auto column = [&](const Pair& pair) {
                return math::column({algebra_.show(pair.x), algebra_.show(pair.y)});
            };
            if (load.way.empty()) {
                crossed.push_back(listed(algebra_, {{load.part, load.moment()}}));
            } else if (!arm.x.is_zero() || !arm.y.is_zero()) {
                crossed.push_back(
                    math::from_parts(math::row({column(arm), math::sign("×"), column(force)}), {load.part}));
            }
            multiplied.push_back({load.part, (cross(arm, force) + load.moment()).expanded()});
        }
        const Math left = own(body, body.inertia * algebra_[mechanism_.accelerations[body.coordinate]]);
        if (std::ranges::any_of(crossed, [](const Math& term) { return term.kind == Math::Kind::row; })) {
            route_.put({left, math::sum(std::move(crossed))});
        }
        route_.put({left, spelled_out(multiplied)});
    }

    void write_balances() {
        route_.step(say("Balances of force and moment"),
                    has_links() ? say("Each body has two force equations in the inertial frame, for its centre of mass "
                                      "S. A link also has a moment equation about S: first as lever arm times force, "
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
            if (body.is_link()) write_moment(body, balance);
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

    /// In the constraint forces.
    [[nodiscard]] Math acceleration(const Body& body, int q) const {
        if (body.is_bob) return math::from_parts(math::name(mechanism_.accelerations[q]), {body.part});
        const Symbolic inertia = body.is_link() ? body.inertia : body.mass;
        return math::fraction(spelled_out(inertia * equations_.accelerations[q]), own(body, inertia));
    }

    template <class Visit>
    void for_each_coordinate(Visit visit) const {
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            visit(body, body.coordinate);
            if (body.kind == System::BodyKind::free) visit(body, body.coordinate + 1);
        }
    }

    void write_elimination() {
        const bool has_masses =
            std::ranges::any_of(mechanism_.bodies, [](const Body& body) { return body.moves() && !body.is_link(); });
        const bool has_bars =
            std::ranges::any_of(mechanism_.bodies, [](const Body& body) { return body.is_link() && !body.is_bob; });
        Message sentence = say("Solve the moment equations for the angular accelerations.");
        if (has_masses) {
            sentence = has_bars ? say("Solve the moment equations for the angular accelerations, and each mass’s force "
                                      "equations for the acceleration of its coordinates.")
                                : say("Solve each mass’s force equations for the acceleration of its coordinates.");
        }
        route_.step(say("Linear system for the constraint forces"), sentence);
        for_each_coordinate([&](const Body& body, int q) {
            if (!body.is_bob) route_.put_beside({math::name(mechanism_.accelerations[q]), acceleration(body, q)});
        });
        if (std::ranges::any_of(mechanism_.bodies, &Body::is_bob)) {
            route_.tell(
                say("A bob has no inertia to divide by. Its angular acceleration stays an unknown, and its "
                    "moment equation a row of the system."));
        }
        if (!mechanism_.reactions.empty())
            route_.tell(
                say("The forces of pins, friction and stops count as given here. Lagrange’s route shows what "
                    "decides them."));
        const int n = equations_.unknowns.size();
        if (n == 0) return route_.tell(say("No constraint force is left to find."));
        route_.tell(
            say("Put these into the accelerations of the centres, and those into the remaining force equations. What "
                "is left is a %1 × %1 linear system:",
                n));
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
                              "the constraint forces from the linear system, and then these rates."));
        std::vector<Math> rates = named(mechanism_.rates.names());
        std::vector<Math> state = named(mechanism_.coordinates.names());
        state.insert(state.end(), rates.begin(), rates.end());
        for_each_coordinate([&](const Body& body, int q) { rates.push_back(acceleration(body, q)); });
        for (const Mechanism::InnerState& inner : mechanism_.inner_states) {
            state.push_back(math::name(inner.name));
            rates.push_back(listed(algebra_, {{inner.part, inner.rate}}));
        }
        if (!mechanism_.inner_states.empty()) route_.tell(say("The inner states follow them."));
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
