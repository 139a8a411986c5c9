#include "core/derivation/mechanism/beams.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/beams/beam.h"

namespace oscilla::derivation {
namespace {

/// Modes times integration points, for a load that must be summed point by point.
constexpr int most_load_terms = 20'000;

Planar straight_up() { return {{{0, 1}, 0}}; }

/// ∫ φ_k·load dz of each mode, by the engine's rule. A term f(z)·g(t) needs one number for each mode; any other, such
/// as that of a load that travels, is taken at each integration point.
class ModalLoads {
public:
    ModalLoads(Algebra& algebra, int beam)
        : algebra_(algebra),
          given_(algebra.system().beams[beam]),
          beam_(algebra.plant().beams[beam]),
          terms_(given_.count) {}

    std::vector<Symbolic> integrate() {
        const NameTest is_parameter = [&](const std::string& name) { return algebra_.is_parameter(name); };
        const NameTest is_steady = [&](const std::string& name) { return name == "z" || is_parameter(name); };
        const Symbolic load = algebra_.of(given_.load, 0, {{"z", z_}, {"i", 0}});
        Symbolic mixed;
        for (const Symbolic::Monomial& term : load.opened(is_steady).expanded().monomials(is_steady)) {
            if (term.varying.names().contains("z")) {
                mixed = mixed + term.number * term.constant * term.varying;
                continue;
            }
            for (const Symbolic::Monomial& steady : term.constant.monomials(is_parameter))
                add_separated(steady.varying, term.number * steady.number * steady.constant * term.varying);
        }
        if (!mixed.is_zero()) add_pointwise(mixed);
        std::vector<Symbolic> loads;
        std::ranges::transform(terms_, std::back_inserter(loads), Symbolic::total);
        return loads;
    }

private:
    [[nodiscard]] int points() const { return points_per_element * beam_.elements; }

    void add_separated(const Symbolic& along, const Symbolic& factor) {
        if (factor.is_zero()) return;
        const Valuation parameters = algebra_.valuation();
        std::vector<double> sums(terms_.size());
        for (int index = 0; index < points(); ++index) {
            algebra_.spend(1);
            const BeamPoint point = integration_point(beam_, index);
            const double force = point.weight * along.number([&](const std::string& name) {
                return name == "z" ? point.z : parameters(name);
            });
            for_each_shape(beam_, point.z, [&](std::size_t k, double shape) { sums[k] += shape * force; });
        }
        if (!std::ranges::all_of(sums, [](double sum) { return std::isfinite(sum); }))
            return add_pointwise(along * factor);
        for (std::size_t k = 0; k < sums.size(); ++k) terms_[k].push_back(Symbolic::exact(sums[k]) * factor);
    }

    void add_pointwise(const Symbolic& load) {
        if (points() * given_.count > most_load_terms)
            throw Error(Problem{given_.load.place,
                                say("it is no sum of products f(z)·g(t), so it is written out point by point, and that "
                                    "is too long for more than %1 elements.",
                                    most_load_terms / points_per_element / given_.count)});
        for (int index = 0; index < points(); ++index) {
            const BeamPoint point = integration_point(beam_, index);
            const std::string name =
                algebra_.invent("p_" + std::to_string(algebra_.definitions().size() + 1), Role::input);
            const Symbolic there = algebra_.define(name, load.with({{z_, Symbolic::exact(point.z)}}), given_.part);
            for_each_shape(beam_, point.z, [&](std::size_t k, double shape) {
                terms_[k].push_back(Symbolic::exact(point.weight * shape) * there);
            });
        }
    }

    Algebra& algebra_;
    const System::Beam& given_;
    const Plant::Beam& beam_;
    Symbolic z_ = Symbolic::symbol("z");
    std::vector<std::vector<Symbolic>> terms_;  ///< of each mode
};

Symbolic modal_sum(Algebra& algebra, int place, SignalKind kind) {
    const System& system = algebra.system();
    int coordinate = system.beams[system.beam_places[place].beam].coordinate;
    std::vector<Symbolic> terms;
    for (const double shape : algebra.plant().beam_places[place].shapes)
        terms.push_back(Symbolic::exact(shape) * algebra[system.names.name_of(kind, coordinate++)]);
    return Symbolic::total(terms);
}

}  // namespace

void add_beam_points(Algebra& algebra, Mechanism& mechanism) {
    const System& system = algebra.system();
    std::map<std::pair<int, Symbolic>, std::size_t> known;
    for (int k = 0; k < std::ssize(system.beam_places); ++k) {
        const System::BeamPlace& place = system.beam_places[k];
        const auto [found, is_new] = known.try_emplace({place.beam, algebra.of(place.at[0])}, known.size());
        if (is_new) {
            const int part = system.beams[place.beam].part;
            const std::string name = algebra.invent("w_" + std::to_string(known.size()), Role::coordinate);
            const std::string rate = algebra.invent(name + "_dot", Role::rate);
            algebra.define(name, modal_sum(algebra, k, SignalKind::coordinate), part);
            algebra.define(rate, modal_sum(algebra, k, SignalKind::rate), part);
            algebra.set_rate(name, rate);
            mechanism.beam_points.push_back({place.beam, {}, name});
        }
        mechanism.beam_points[found->second].places.push_back(k);
    }
}

void add_beam_modes(Algebra& algebra, Mechanism& mechanism) {
    const System& system = algebra.system();
    for (int index = 0; index < std::ssize(system.beams); ++index) {
        const System::Beam& given = system.beams[index];
        const Plant::Beam& beam = algebra.plant().beams[index];
        const std::vector<Symbolic> loads = ModalLoads(algebra, index).integrate();
        const Symbolic damping = algebra.of(given.damping).held();
        for (int k = 0; k < given.count; ++k) {
            const Mechanism::Point own{static_cast<int>(mechanism.bodies.size())};
            Mechanism::Body mode{given.part, System::BodyKind::slider, given.coordinate + k, 0, k};
            mode.coordinates = {system.state_name(mode.place)};
            const Symbolic amplitude = algebra[mode.coordinates[0]];
            mode.mass = Symbolic::exact(beam.modal_mass[k]);
            mode.tangent = straight_up();
            mode.hinge = {system.missing_body()};
            mode.origin = amplitude * straight_up();
            mode.centre = mode.tip = own;
            mode.shares = {{mode.part, mode.mass, own}};
            const Mechanism::Span span{mode.hinge, own, straight_up()};
            mechanism.order.push_back(own.body);
            mechanism.bodies.push_back(std::move(mode));
            if (!loads[k].is_zero()) mechanism.loads.push_back({given.part, own, loads[k], straight_up()});
            const Symbolic stiffness = Symbolic::exact(beam.modal_mass[k] * beam.omega_squared[k]);
            if (stiffness.is_zero()) continue;
            mechanism.elements.push_back({given.part, false, stiffness, span, amplitude});
            if (!damping.is_zero())
                mechanism.elements.push_back({given.part, true, damping * stiffness, span, algebra.rate(amplitude)});
        }
    }
}

Symbolic beam_preload(const Plant& plant, const Mechanism::HeldPoint& point) {
    double sum = 0;
    for (const int place : point.places) sum += plant.beam_places[place].preload;
    return Symbolic::exact(sum);
}

Terms force_on_beam(Algebra& algebra, const Mechanism& mechanism, const Mechanism::HeldPoint& point) {
    const System& system = algebra.system();
    Terms forces;
    const auto add = [&](const Mechanism::Load& load) {
        if (load.at.body >= std::ssize(system.bodies)) return;
        if (std::ranges::count(point.places, system.bodies[load.at.body].beam_place) > 0)
            forces.push_back({load.part, dot(algebra, load.force(), straight_up())});
    };
    std::ranges::for_each(mechanism.loads, add);
    for (const Mechanism::Element& element : mechanism.elements) {
        if (element.acts_on_bodies)
            std::ranges::for_each(
                element.span.loads(element.part, element.pulls_by_gap ? element.coefficient : element.tension()), add);
    }
    forces.push_back({system.beams[point.beam].part, beam_preload(algebra.plant(), point)});
    return forces;
}

std::vector<Mechanism::Load> modal_forces(Algebra& algebra, const Mechanism& mechanism) {
    std::vector<Mechanism::Load> loads;
    for (const Mechanism::HeldPoint& point : mechanism.beam_points) {
        const int part = algebra.system().beams[point.beam].part;
        const std::vector<double>& shapes = algebra.plant().beam_places[point.places[0]].shapes;
        const Symbolic force = total(force_on_beam(algebra, mechanism, point)).held();
        for (const int k : mechanism.order) {
            const Mechanism::Body& mode = mechanism.bodies[k];
            if (mode.part == part)
                loads.push_back({part, {k}, Symbolic::exact(shapes[mode.cell]) * force, straight_up()});
        }
    }
    return loads;
}

}  // namespace oscilla::derivation
