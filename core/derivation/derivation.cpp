#include "core/derivation/derivation.h"

#include <algorithm>

#include "core/derivation/laws/schemes.h"
#include "core/derivation/math/values.h"
#include "core/derivation/pages/routes.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

void add_loads(derivation::Algebra& algebra, const derivation::Mechanism& mechanism,
               const derivation::NewtonEuler& equations, Derivation& result) {
    const auto formula = [&](const derivation::Symbolic& value) { return to_expression(algebra.show(value)); };
    for (std::size_t k = 0; k < mechanism.bodies.size(); ++k) {
        const derivation::Mechanism::Body& body = mechanism.bodies[k];
        for (const derivation::NewtonEuler::Load& load : equations.balances[k].loads) {
            if (body.part < 0) continue;  // the ground, or the wall of a chain
            if (algebra.system().primitives[body.part].beam >= 0) continue;
            const auto add = [&](Expression label, const derivation::Pair& way, const derivation::Symbolic& size) {
                result.loads.push_back({load.part, body.part, body.cell, std::move(label), load.way.empty()});
                const derivation::Pair arm = components(algebra, mechanism.arm(load.at) + load.offset);
                for (const auto& value : {arm.x, arm.y, load.sense * way.x, load.sense * way.y, size}) {
                    result.constraints.readings.push_back(formula(value));
                }
            };
            const derivation::Pair way = load.way.empty() ? derivation::Pair{1, 0} : components(algebra, load.way);
            if (load.vector_name.empty()) {
                add(formula(load.size), way, load.size);
            } else {
                add(Expression::named(load.vector_name + "x"), {1, 0}, way.x);
                add(Expression::named(load.vector_name + "y"), {0, 1}, way.y);
            }
        }
    }
}

void require_showable(const System& system) {
    if (system.elements.size() > max_shown_elements) {
        throw Error(say("the equations are too large to show: the limit is %1 springs, dampers, forces and torques.",
                        max_shown_elements));
    }
    const auto surfaces = std::ranges::count(system.contacts, ContactKind::gap, &System::Contact::kind);
    if (surfaces > max_shown_contacts) {
        throw Error(say("the equations are too large to show: there are %1 contacts, and the limit is %2.", surfaces,
                        max_shown_contacts));
    }
    const auto heat_masses = std::ranges::count(system.rods, true, &System::Rod::is_node);
    if (heat_masses + std::ssize(system.conductors) + system.inner_count > max_shown_elements) {
        throw Error(say("the equations are too large to show: the limit is %1 heat masses, conductors and states.",
                        max_shown_elements));
    }
}

/// What has no bodies goes on in the algorithmic route, as do the forces on beams.
void add_mechanics(derivation::Algebra& algebra, derivation::RouteWriter& algorithmic, Derivation& result) {
    using namespace derivation;
    require_showable(algebra.system());
    const Mechanism mechanism =
        describe_mechanism(algebra, longest_shown_chain, max_shown_coordinates, BeamForm::deflections);
    write_beam_forces(algorithmic, algebra, mechanism, true);
    if (mechanism.order.empty() && !mechanism.has(Mechanism::InnerState::Kind::stretch)) {
        write_first_order_system(algorithmic, algebra, mechanism);
        result.is_of_first_order = !mechanism.inner_states.empty();
        return;
    }
    result.routes.push_back(lagrange_route(algebra, mechanism));
    if (mechanism.order.empty()) return;
    const NewtonEuler equations = apply_newton_euler(algebra, mechanism);
    result.routes.push_back(newton_euler_route(algebra, mechanism, equations));
    result.constraints = constraint_scheme(algebra, mechanism, equations);
    add_loads(algebra, mechanism, equations, result);
    for (const auto* list : {&mechanism.couplings, &mechanism.reactions}) {
        for (const Mechanism::Reaction& reaction : *list) result.forces.emplace_back(reaction.name, reaction.signal);
    }
    for (const System::Chain& chain : algebra.system().chains) {
        if (chain.count <= longest_shown_chain) continue;
        result.notes.push_back(say("The chain ‘%1’ has more than %2 masses, so only algorithmic modelling treats it.",
                                   algebra.plant().document->parts[chain.part].id, longest_shown_chain));
    }
}

/// Tells a cancellation, which must pass, from a limit, which becomes a note.
struct Cancellation {
    std::exception_ptr cause;
};

Checkpoint passing(const Checkpoint& checkpoint) {
    return [&checkpoint] {
        try {
            if (checkpoint) checkpoint();
        } catch (const Error&) {
            throw Cancellation{std::current_exception()};
        }
    };
}

}  // namespace

Derivation derive(const Plant& plant, const Checkpoint& checkpoint) try {
    using namespace derivation;
    require_runnable(plant);
    Algebra algebra(plant, passing(checkpoint));
    Derivation result{.notes = notes_on_omissions(plant), .gravity = algebra.gravity_name()};
    const std::vector<Derivation::Step> switching = switching_steps(algebra);
    RouteWriter rows = begin_algorithmic_route(algebra);
    try {
        add_mechanics(algebra, rows, result);
    } catch (const Error& error) {
        if (rows.empty()) throw;
        result.notes.push_back(say("The routes of Lagrange and Newton–Euler are missing, for this reason:"));
        result.notes.push_back(error.first().cause);
    }
    if (!rows.empty()) result.routes.push_back(rows.finish());
    if (result.routes.empty()) {
        result.notes.push_back(say("Nothing moves yet. Add a mass, a link, a chain or a rod to get equations."));
    } else {
        std::ranges::copy(switching, std::back_inserter(result.routes.front().steps));
    }
    return result;
} catch (const Cancellation& cancellation) {
    std::rethrow_exception(cancellation.cause);
}

Derivation with_small_motion(Derivation derivation, const SharedPlant& plant, const State& near,
                             const Checkpoint& checkpoint) try {
    if (!has_small_motion(derivation)) return derivation;
    derivation.routes.push_back(derivation::small_motion_route(plant, near, passing(checkpoint)));
    return derivation;
} catch (const Cancellation& cancellation) {
    std::rethrow_exception(cancellation.cause);
}

bool has_small_motion(const Derivation& derivation) {
    return derivation.is_of_first_order ||
           std::ranges::count(derivation.routes, Derivation::Method::newton_euler, &Derivation::Route::method) > 0;
}

bool have_same_equations(const Plant& a, const Plant& b) {
    const auto same_measure = [](const Plant::Measure& p, const Plant::Measure& q) {
        return p.kind == q.kind && dot(p.gap, q.gap) >= 0 && (!p.is_projected() || dot(p.axis, q.axis) > 0);
    };
    const auto same_element = [&](const Plant::Element& p, const Plant::Element& q) {
        return p.preload == q.preload && same_measure(p.measure, q.measure);
    };
    const auto same_constraint = [&](const Plant::Constraint& p, const Plant::Constraint& q) {
        constexpr auto measure = &Plant::Term::measure;
        return is_linear(a, p) == is_linear(b, q) &&
               std::ranges::equal(p.terms, q.terms, same_measure, measure, measure);
    };
    const auto same_term = [&](const Plant::Term& p, const Plant::Term& q) {
        if (!p.measure.is_at_surface()) return same_measure(p.measure, q.measure);
        return p.measure.is_flat == q.measure.is_flat &&
               (!p.measure.is_flat || p.measure.turns || dot(p.measure.axis, q.measure.axis) > 0);
    };
    const auto same_contact = [&](const Plant::Contact& p, const Plant::Contact& q) {
        return p.is_in_joint() || std::ranges::equal(p.terms, q.terms, same_term);
    };
    const auto inertia_case = [](const Plant::Body& body) {
        return std::pair(body.inertia == 0, body.added_inertia > 0);
    };
    const auto same_beam = [](const Plant::Beam& p, const Plant::Beam& q) {
        return p.omega_squared == q.omega_squared && p.modal_mass == q.modal_mass;
    };
    const auto same_place = [](const Plant::BeamPlace& p, const Plant::BeamPlace& q) {
        return p.shapes == q.shapes && p.preload == q.preload;
    };
    const auto decided = [](const Plant& plant) { return LoopProjection(plant).dependent_coordinates(0, plant.start); };
    return a.system == b.system && a.problems.empty() == b.problems.empty() &&
           std::ranges::equal(a.elements, b.elements, same_element) &&
           std::ranges::equal(a.beams, b.beams, same_beam) &&
           std::ranges::equal(a.beam_places, b.beam_places, same_place) &&
           std::ranges::equal(a.contacts, b.contacts, same_contact) &&
           std::ranges::equal(a.bodies, b.bodies, {}, inertia_case, inertia_case) &&
           (!a.system->has_couplings() || !a.problems.empty() ||
            (std::ranges::equal(a.constraints, b.constraints, same_constraint) && decided(a) == decided(b)));
}

Math with_numbers(const Math& shown, const Derivation& derivation, const Plant& plant) {
    return with_numbers(shown, [&](const std::string& name) -> std::optional<double> {
        if (name == derivation.gravity) return plant.gravity;
        const std::optional<Signal> signal = plant.system->names.find(name);
        if (!signal || signal->kind != SignalKind::parameter) return std::nullopt;
        return plant.settings[signal->index];
    });
}

}  // namespace oscilla
