#include "core/dynamics/plant.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "core/dynamics/compiler.h"
#include "core/dynamics/dynamics.h"
#include "core/dynamics/event_resolver.h"
#include "core/formula/parser.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

using BodyKind = System::BodyKind;

double in_series(double a, double b) { return a + b > 0 ? a * b / (a + b) : 0; }

/// Works out a plant's numbers from its system and settings.
class Binder {
public:
    explicit Binder(Plant& plant) : plant_(plant), system_(*plant.system) {}

    void run() {
        plant_.problems = system_.problems;
        for (const Problem& problem : plant_.problems) faulty_.emplace(problem.place.name, problem.place.field);
        plant_.start.assign(system_.slots(), 0);
        bind_parameters();
        plant_.gravity = number(system_.gravity);
        plant_.bodies.resize(system_.bodies.size());
        for (const int k : system_.body_order) bind_body(system_.bodies[k], plant_.bodies[k]);
        bind_supports();
        bind_elements();
        for (const System::Pin& pin : system_.pins) plant_.pins.push_back({point(pin.from), point(pin.to)});
        for (const System::Contact& contact : system_.contacts) plant_.contacts.push_back(bind_contact(contact));
        for (const System::Chain& chain : system_.chains) plant_.chains.push_back(bind_chain(chain));
        for (const System::Rod& rod : system_.rods) plant_.rods.push_back(bind_rod(rod));
        for (const System::Probe& probe : system_.probes) plant_.probes.push_back(bind_probe(probe));
        for (const System::Controller& controller : system_.controllers)
            plant_.controllers.push_back(bind_controller(controller));
        if (plant_.problems.empty()) {
            check_inertias();
            close_start();
            check_directions();
        }
    }

private:
    /// A faulty parameter stands in as a number that may be out of range, which is then no news.
    void report(const Place& place, Message cause) {
        if (!parameter_is_faulty_ && faulty_.emplace(place.name, place.field).second) {
            plant_.problems.push_back({place, std::move(cause)});
        }
    }

    static bool fits(double number, Range range) {
        return std::abs(number) < 1e150 &&
               (range == Range::any || number > 0 || (range == Range::non_negative && number == 0));
    }

    double refuse(double number, const Place& place, Range range) {
        const Message fault = range_fault(number, range);
        report(place, fault.empty() ? say("is too large: %1.", number) : fault);
        return range == Range::any ? 0 : 1;
    }

    double number(const Quantity& quantity) {
        const double result = quantity.program.run(Variables<double>{plant_.settings.data()});
        return fits(result, quantity.range) ? result : refuse(result, quantity.place, quantity.range);
    }

    /// Entry k has i = `first` + k, and lies at z = (k + `first`/2)·`width`: a cell's centre, or a face for `first` 0.
    std::vector<double> numbers(const Profile& profile, int count, double width = 0, int first = 1) {
        std::vector<double> result(count);
        Variables<double> variables{plant_.settings.data()};
        for (int k = 0; k < count; ++k) {
            variables.index = first + k;
            variables.depth = (k + 0.5 * first) * width;
            result[k] = profile.entries[profile.listed ? k : 0].program.run(variables);
            if (fits(result[k], profile.range)) continue;
            Place place = profile.place;
            if (profile.listed || profile.entries[0].program.changes_along())
                place.field += "[" + std::to_string(first + k) + "]";
            result.assign(count, refuse(result[k], place, profile.range));
            break;
        }
        return result;
    }

    void bind_parameters() {
        const auto in_parameter = [](const Problem& problem) { return problem.place.section == Section::parameter; };
        for (const int k : system_.parameter_order) {
            const System::Parameter& parameter = system_.parameters[k];
            parameter_is_faulty_ = !plant_.problems.empty() && in_parameter(plant_.problems.back());
            if (parameter.formula) number(*parameter.formula);
            if (parameter.min && parameter.max && number(*parameter.min) > number(*parameter.max)) {
                report(parameter.max->place, say("must not be less than min."));
            }
        }
        parameter_is_faulty_ = std::ranges::any_of(plant_.problems, in_parameter);
    }

    /// At the zero pose a link's *along* points down and its *across* right.
    Vec2 arm(const std::array<Quantity, 2>& along_across) {
        return {number(along_across[1]), -number(along_across[0])};
    }
    Plant::Point point(const System::Point& given) { return {given.body, arm(given.at)}; }
    [[nodiscard]] Vec2 place(const Plant::Point& at) const { return plant_.bodies[at.body].origin + at.arm; }

    void bind_body(const System::Body& given, Plant::Body& body) {
        body = {
            given.kind, given.coordinate, {number(given.at[0]), number(given.at[1])}, direction(number(given.track))};
        if (given.kind == BodyKind::anchor) return;
        body.mass = number(given.mass);
        if (body.is_link()) {
            body.tip = {0, -number(given.length)};
            body.hinge = point(given.hinge);
            body.origin = place(body.hinge);
            body.com = arm(given.com);
            body.inertia = number(given.inertia);
        }
        for (int k = 0; k < (given.kind == BodyKind::free ? 2 : 1); ++k) {
            plant_.start[given.coordinate + k] = number(given.start[k]);
            plant_.start[system_.coordinates + given.coordinate + k] = number(given.start_rate[k]);
        }
    }

    void bind_supports() {
        for (int k = 0; k < std::ssize(system_.supports); ++k) {
            const System::Support& support = system_.supports[k];
            plant_.bodies[support.body].support = k;
            for (const Quantity& shift : support.shift) number(shift);
        }
    }

    Plant::Contact bind_contact(const System::Contact& given) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const Plant::Body& body = plant_.bodies[given.body];
        const Plant::Body& parent = plant_.bodies[body.hinge.body];
        const Plant::Contact contact{given.body,
                                     body.coordinate,
                                     body.is_link() && parent.is_link() ? parent.coordinate : -1,
                                     given.is_stop,
                                     number(given.force),
                                     number(given.static_force),
                                     given.min ? number(*given.min) : -infinity,
                                     given.max ? number(*given.max) : infinity,
                                     number(given.restitution)};
        if (contact.static_force < contact.force)
            report(given.static_force.place,
                   say("is %1, less than the sliding force of %2.", contact.static_force, contact.force));
        if (given.max && contact.min >= contact.max)
            report(given.max->place,
                   say("is %1, but must be greater than min, which is %2.", contact.max, contact.min));
        if (contact.restitution > 1)
            report(given.restitution.place, say("must be from 0 to 1, but is %1.", contact.restitution));
        return contact;
    }

    void close_start() {
        if (!system_.is_constrained()) return;
        Closure closure(plant_);
        if (std::optional<Problem> open = closure.close(0, plant_.start)) return report(open->place, open->cause);
        closure.complete_rates(0, plant_.start);
    }

    /// Whether an anchor stays on a line of this direction.
    [[nodiscard]] bool moves_along(const Plant::Body& anchor, Vec2 axis) const {
        if (anchor.support < 0) return true;
        const auto is_zero = [&](std::size_t k) {
            const Expression& motion = system_.supports[anchor.support].motion[k].expression;
            return motion.op() == Op::number && motion.number() == 0;
        };
        return (is_zero(0) || std::abs(axis.y) < 1e-9) && (is_zero(1) || std::abs(axis.x) < 1e-9);
    }

    /// The anchor or mass that a point moves with, or null if it swings on a link.
    [[nodiscard]] const Plant::Body* carrier(Plant::Point at) const {
        while (plant_.bodies[at.body].is_link()) {
            if (at.arm != Vec2{}) return nullptr;
            at = plant_.bodies[at.body].hinge;
        }
        return &plant_.bodies[at.body];
    }

    Plant::Span bind_span(const System::Span& given) {
        Plant::Span span{point(given.from), point(given.to)};
        span.gap = place(span.to) - place(span.from);
        if (given.axis) return {span.from, span.to, span.gap, true, direction(number(*given.axis))};
        const std::array ends{carrier(span.from), carrier(span.to)};
        span.axis = normalized(span.gap);
        for (const Plant::Body* end : ends) {  // ends that coincide have no line through them but their track
            if (span.gap == Vec2{} && end != nullptr && end->kind == BodyKind::slider) span.axis = end->track;
        }
        span.projected = std::ranges::all_of(ends, [&](const Plant::Body* end) {
            return end != nullptr && end->kind != BodyKind::free &&
                   (end->kind == BodyKind::anchor ? moves_along(*end, span.axis)
                                                  : std::abs(cross(end->track, span.axis)) < 1e-9);
        });
        return span;
    }

    void bind_elements() {
        for (const System::Spring& spring : system_.springs) {
            const Plant::Span span = bind_span(spring.span);
            plant_.springs.push_back({span, number(spring.stiffness),
                                      spring.rest_length ? number(*spring.rest_length) : span.zero_length()});
        }
        for (const System::Damper& damper : system_.dampers)
            plant_.dampers.push_back({bind_span(damper.span), number(damper.damping)});
        for (const System::Force& force : system_.forces)
            plant_.forces.push_back({point(force.on), direction(number(force.direction))});
        const auto torsion = [&](const System::Torsion& given) {
            return Plant::Torsion{given.from, given.to, number(given.coefficient), number(given.rest_angle)};
        };
        std::ranges::transform(system_.torsion_springs, std::back_inserter(plant_.torsion_springs), torsion);
        std::ranges::transform(system_.torsion_dampers, std::back_inserter(plant_.torsion_dampers), torsion);
    }

    Plant::Chain bind_chain(const System::Chain& given) {
        const int springs = given.count + (given.fixed_right ? 1 : 0);
        Plant::Chain chain{numbers(given.mass, given.count), numbers(given.stiffness, springs),
                           numbers(given.damping, springs)};
        chain.stiffness.resize(given.count + 1);
        chain.damping.resize(given.count + 1);
        const auto first = plant_.start.begin() + given.coordinate;
        std::ranges::copy(numbers(given.start, given.count), first);
        std::ranges::copy(numbers(given.start_rate, given.count), first + system_.coordinates);
        return chain;
    }

    void bind_material(const System::Rod& given, Plant::Rod& rod) {
        const int n = given.count;
        const double width = rod.length / n;
        const std::vector<double> area = numbers(given.area, n, width);
        const std::vector<double> specific_heat = numbers(given.specific_heat, n, width);
        const std::vector<double> perimeter = numbers(given.perimeter, n, width);
        std::vector<double> half = numbers(given.conductivity, n, width);
        rod.capacity = numbers(given.density, n, width);
        rod.loss = numbers(given.transfer, n, width);
        rod.conductance.resize(n + 1);
        for (int k = 0; k < n; ++k) {
            rod.capacity[k] *= specific_heat[k] * area[k] * width;
            rod.loss[k] *= perimeter[k] * width;
            half[k] *= 2 * area[k] / width;
            rod.conductance[k] = k == 0 ? half[0] : in_series(half[k - 1], half[k]);
        }
        rod.conductance[n] = half[n - 1];
    }

    Plant::Rod bind_rod(const System::Rod& given) {
        Plant::Rod rod{number(given.length)};
        const double width = rod.length / given.count;
        if (given.lumped) {
            rod.capacity = numbers(given.capacity, given.count, width);
            rod.loss = numbers(given.loss, given.count, width);
            rod.conductance = numbers(given.conductance, given.count + 1, width, 0);
        } else {
            bind_material(given, rod);
        }
        const auto outward = [&](const System::RodEnd& end, double inner) {
            return end.conductance ? in_series(inner, number(*end.conductance)) : inner;
        };
        rod.end_conductance = {outward(given.left, rod.conductance.front()),
                               outward(given.right, rod.conductance.back())};
        const int first = system_.slot_of({SignalKind::temperature, given.cell});
        std::ranges::copy(numbers(given.start, given.count, width), plant_.start.begin() + first);
        return rod;
    }

    double bind_probe(const System::Probe& probe) {
        const double z = number(probe.at);
        const double length = probe.rod < 0 ? z : plant_.rods[probe.rod].length;
        if (z > length * (1 + 1e-12))
            report(probe.at.place, say("is %1 m, beyond the end of the rod at %2 m.", z, length));
        return std::min(z, length);
    }

    Plant::Controller bind_controller(const System::Controller& given) {
        const double high = given.limit ? number(*given.limit) : std::numeric_limits<double>::infinity();
        const double low = given.lower_limit ? number(*given.lower_limit) : -high;
        if (given.limit && low > high)
            report(given.limit->place, say("is %1, below the lower limit of %2.", high, low));
        return {number(given.proportional),
                number(given.integral),
                number(given.derivative),
                number(given.filter),
                low,
                high};
    }

    void check_inertias() {
        std::vector<bool> swings_a_load(plant_.bodies.size());
        for (const Plant::Body& body : plant_.bodies) {
            if (body.is_link() && body.hinge.arm != Vec2{}) swings_a_load[body.hinge.body] = true;
        }
        for (std::size_t k = 0; k < plant_.bodies.size(); ++k) {
            const Plant::Body& body = plant_.bodies[k];
            if (!body.is_link() || body.inertia > 0 || body.com != Vec2{} || swings_a_load[k]) continue;
            report(system_.bodies[k].inertia.place, say("the link has no inertia about its hinge. Give it an inertia, "
                                                        "or move its centre of mass off the hinge."));
        }
    }

    void check_directions() {
        Mechanics<double> mechanics(plant_);
        mechanics.place_bodies(plant_.start.data());
        const auto check = [&](const Plant::Span& span, int part) {
            if (span.projected || norm(mechanics.gap(span)) > 0) return;
            report(plant_.document->parts[part].place("to"), say("both ends start at the same place, so its direction "
                                                                 "is not defined. Move one end, or give an axis."));
        };
        for (std::size_t k = 0; k < plant_.springs.size(); ++k) {
            if (plant_.springs[k].rest_length != 0) check(plant_.springs[k].span, system_.springs[k].part);
        }
        for (std::size_t k = 0; k < plant_.dampers.size(); ++k) check(plant_.dampers[k].span, system_.dampers[k].part);
    }

    Plant& plant_;
    const System& system_;
    std::set<std::pair<std::string, std::string>> faulty_;
    bool parameter_is_faulty_ = false;
};

bool alike_but_for_numbers(const Value& a, const Value& b) { return (a.is_number() && b.is_number()) || a == b; }

bool same_structure(const Document& a, const Document& b) {
    const auto same_parameter = [](const Parameter& p, const Parameter& q) {
        return p.name == q.name && alike_but_for_numbers(p.value, q.value) && p.min == q.min && p.max == q.max;
    };
    const auto same_input = [](const Member& p, const Member& q) {
        return p.key == q.key && alike_but_for_numbers(p.value, q.value);
    };
    return a.gravity == b.gravity && a.outputs == b.outputs && a.parts == b.parts &&
           a.measurements.channels == b.measurements.channels &&
           a.measurements.first_time == b.measurements.first_time &&
           std::ranges::equal(a.parameters, b.parameters, same_parameter) &&
           std::ranges::equal(a.inputs.members(), b.inputs.members(), same_input);
}

bool same_counts(const System& system, const std::vector<double>& settings) {
    const auto holds = [&](const auto& row) {
        return row.count_formula.program.run(Variables<double>{settings.data()}) == row.count;
    };
    return std::ranges::all_of(system.chains, holds) && std::ranges::all_of(system.rods, holds);
}

/// A derivative's filter starts at the error, so that the first instant brings no kick.
void start_filters(const std::shared_ptr<Plant>& plant) {
    const System& system = *plant->system;
    if (system.controller_states.empty() || !plant->problems.empty()) return;
    State rates(system.slots());
    Dynamics<double>(plant).evaluate(0, plant->start.data(), rates.data());
    for (std::size_t k = 0; k < system.controllers.size(); ++k) {
        if (system.controllers[k].filter_state < 0) continue;
        const int slot = system.first_controller_slot() + system.controllers[k].filter_state;
        if (std::isfinite(rates[slot])) plant->start[slot] = rates[slot] * plant->controllers[k].filter;
    }
}

/// Whether friction sticks at the start, and a stop carries a load, depends on the forces there.
void start_contacts(const std::shared_ptr<Plant>& plant) {
    if (!plant->system->is_constrained() || !plant->problems.empty()) return;
    State start = plant->start;
    Dynamics<double> dynamics(plant);
    try {
        EventResolver(*plant).take_over(dynamics, 0, start);
    } catch (const Error& error) {
        plant->problems = error.problems();
        return;
    }
    start[plant->system->dissipated_slot()] = start[plant->system->supplied_slot()] = 0;
    plant->start = std::move(start);
}

SharedPlant bound(Plant plant) {
    Binder(plant).run();
    const auto shared = std::make_shared<Plant>(std::move(plant));
    start_filters(shared);
    start_contacts(shared);
    return shared;
}

}  // namespace

double Plant::evaluate(const Value& value, double otherwise) const {
    if (!value.is_text()) return value.number(otherwise);
    try {
        const Program program(parse_formula(value.text()), [&](const std::string& name) {
            const std::optional<Signal> signal = system->names.find(name);
            if (!signal || signal->kind != SignalKind::parameter) throw Error(Message{});
            return Address{Bank::setting, signal->index};
        });
        const double result = program.run(Variables<double>{settings.data()});
        return std::isfinite(result) ? result : otherwise;
    } catch (const Error&) {
        return otherwise;
    }
}

SharedPlant assemble(Document document, const SharedPlant& previous) {
    Plant plant{std::make_shared<const Document>(std::move(document))};
    const bool reusable = previous && previous->system->problems.empty() &&
                          same_structure(*previous->document, *plant.document) &&
                          same_counts(*previous->system, settings_from(*plant.document, *previous->system));
    plant.system = reusable ? previous->system : std::make_shared<const System>(compile(*plant.document));
    plant.settings = settings_from(*plant.document, *plant.system);
    return bound(std::move(plant));
}

SharedPlant with_settings(const Plant& plant, std::vector<double> settings) {
    derive_settings(*plant.system, settings);
    return bound({plant.document, plant.system, std::move(settings)});
}

SharedPlant runnable(SharedPlant plant) {
    if (!plant->problems.empty()) throw Error(plant->problems);
    return plant;
}

}  // namespace oscilla
