#include "core/scene/extremes.h"

#include <algorithm>
#include <span>

#include "core/base/numbers.h"
#include "core/scene/beams.h"
#include "core/scene/surfaces.h"

namespace oscilla {
namespace {

/// Beyond this share of its room, motion is drawn reduced.
constexpr double full_swing = 1.2;

void raise_to(double& peak, double value) {
    if (std::isfinite(value)) peak = std::max(peak, std::abs(value));
}

/// Masses in a row must not run into each other; across the row they have the picture's height.
double chain_swing_of(const Figure& figure, int index, const State& state) {
    const System::Chain& chain = figure.plant->system->chains[index];
    const double* q = state.data() + chain.coordinate;
    const bool along = figure.chains[index].look == Look::row;
    double shift = 0;
    double stretch = 0;
    for (int k = 0; k < chain.count; ++k) {
        raise_to(shift, q[k]);
        raise_to(stretch, q[k] - (k > 0 ? q[k - 1] : 0));
    }
    double swing = 0;
    raise_to(swing, shift / (figure.chains[index].size * (along ? 0.12 : 0.24)));
    if (along) raise_to(swing, stretch / (0.45 * figure.spacing(index)));
    return swing;
}

/// Nor must the ends of a straight spring or damper, such as a hanging mass and its ceiling.
double span_swing_of(const Figure& figure, const Mechanics<double>& pose, const Plant::Measure& span) {
    constexpr double most = 9;  // a run that blows up shall not shrink its own beginning to nothing
    if (!span.is_projected() || span.wraps || std::abs(cross(span.gap, span.axis)) > 0.1 * norm(span.gap)) return 0;
    const double room = norm(span.gap) - figure.bodies[span.from.body].half.x - figure.bodies[span.to.body].half.x;
    if (room < 0.15 * figure.unit) return 0;
    const double closing = dot(span.gap - (pose.position(span.to) - pose.position(span.from)), normalized(span.gap));
    return full_swing * std::clamp(closing / room, 0.0, most);
}

void widen_by_contacts(Extremes& extremes, const Figure& figure, const Mechanics<double>& pose,
                       const Instant& instant) {
    const Plant& plant = *figure.plant;
    for (int k = 0; k < std::ssize(figure.surfaces); ++k) {
        if (!figure.surfaces[k].is_wall()) continue;
        const Travel covered = covered_stretch(figure, pose, k);
        std::optional<Travel>& travel = extremes.travels[plant.bodies.size() + k];
        (travel ? *travel : travel.emplace(covered)).include(covered.low);
        travel->include(covered.high);
    }
    for (std::size_t k = 0; k < plant.contacts.size(); ++k) {
        const Plant::Contact& contact = plant.contacts[k];
        if (contact.kind != ContactKind::gap && !plant.system->contacts[k].coefficient) continue;
        raise_to(extremes.contact_force, instant.contacts[k].force);
        raise_to(extremes.contact_force, instant.contacts[k].normal);
        // So that the rounding in a contact without load gets no arrow.
        raise_to(extremes.contact_force, 1e-3 * plant.bodies[contact.body].mass * plant.gravity);
    }
}

void widen_by_beams(Extremes& extremes, const Figure& figure, const Instant& instant) {
    constexpr int pieces = 24;
    constexpr double most = 100;  // a beam without supports may drift away
    for (int k = 0; k < std::ssize(figure.beams); ++k) {
        const Plant::Beam& beam = figure.plant->beams[k];
        for (const Vec2 point : beam_curve(beam, drawn_amplitudes(figure, k, instant.state, 1), pieces)) {
            if (figure.beams[k].is_magnified)
                raise_to(extremes.chain_swing, std::min(std::abs(point.y - beam.at.y) / figure.beams[k].room, most));
        }
        for (const SectionForce& section : instant.beams[k].sections) {
            raise_to(extremes.moment, section.moment);
            raise_to(extremes.shear, section.shear);
        }
        for (const double load : instant.beams[k].loads) raise_to(extremes.line_load, load);
    }
}

}  // namespace

void Extremes::widen(const Figure& figure, const Instant& instant) {
    const Plant& plant = *figure.plant;
    const System& system = *plant.system;
    const Mechanics<double> pose = drawn_pose(figure, instant.state, 1, instant.time);
    if (const std::size_t count = plant.bodies.size() + figure.surfaces.size(); travels.size() != count)
        travels.assign(count, std::nullopt);
    widen_by_contacts(*this, figure, pose, instant);
    widen_by_beams(*this, figure, instant);
    for (int k = 0; k < system.missing_body(); ++k) {
        const Plant::Body& body = plant.bodies[k];
        if (body.support >= 0) raise_to(body_swing, norm(pose.body(k).shift) / (0.35 * figure.unit));
        if (body.coordinate < 0) continue;
        const double q = instant.state[body.coordinate];
        raise_to(body_swing, q / (system.bodies[k].is_angular(0) ? 0.8 : 0.35 * figure.unit));
        if (body.has_track() && std::isfinite(q))
            (travels[k] ? *travels[k] : travels[k].emplace(Travel{q, q})).include(q);
        raise_to(speed, norm(pose.velocity({k, body.com})));
        raise_to(net_force, norm(instant.net_forces[k]));
    }
    if (figure.linear) {
        for (const Plant::Element& element : plant.elements) {
            if (element.account != Account::supplied)
                raise_to(chain_swing, span_swing_of(figure, pose, element.measure));
        }
    }
    for (int k = 0; k < std::ssize(system.chains); ++k) {
        raise_to(chain_swing, chain_swing_of(figure, k, instant.state));
        for (const double value : instant.chain_forces[k]) raise_to(force, value);
    }
    for (std::size_t k = 0; k < instant.loads.size(); ++k)
        raise_to(plant.elements[k].measure.kind == MeasureType::angle ? torque : force, instant.loads[k]);

    const auto feel = [&](double temperature) {
        coldest = std::min(coldest, temperature);
        hottest = std::max(hottest, temperature);
    };
    if (system.temperatures > 0) {
        const std::span temperatures(&instant.state[system.slot_of({SignalKind::temperature, 0})], system.temperatures);
        feel(std::ranges::min(temperatures));
        feel(std::ranges::max(temperatures));
    }
    for (std::size_t k = 0; k < system.rods.size() && plant.problems.empty(); ++k) {
        if (!system.rods[k].left.is_heat_flow) feel(instant.rods[k].ends[0]);
        if (!system.rods[k].right.is_heat_flow) feel(instant.rods[k].ends[1]);
        if (std::ranges::max(plant.rods[k].loss) > 0) feel(instant.rods[k].ambient);
        if (system.rods[k].is_node) raise_to(heat_flow, instant.rods[k].heating);
    }
    for (std::size_t k = 0; k < system.conductors.size() && plant.problems.empty(); ++k) {
        for (const double temperature : instant.conductors[k].temperatures) feel(temperature);
    }
    for (const double flow : instant.heat_flows) raise_to(heat_flow, flow);
}

std::pair<double, double> Extremes::temperature_range() const {
    if (!std::isfinite(hottest - coldest)) return {0, 100};
    const double spread = hottest - coldest;
    if (spread <= 1e-9 * (1 + std::abs(hottest))) return {std::round(coldest) - 10, std::round(coldest) + 10};
    const double step = nice_below(spread / 4);
    return {step * std::floor(coldest / step + 1e-3), step * std::ceil(hottest / step - 1e-3)};
}

double magnification(const Figure& figure, const Extremes& extremes) {
    if (const std::optional<double> chosen = figure.plant->document->view.magnification) return *chosen;
    const double swing = std::max(figure.linear ? extremes.body_swing : 0, extremes.chain_swing);
    if (swing > 1e-10 && swing < 0.125) return nice_below(1 / swing);  // any less is the noise of a model at rest
    return extremes.chain_swing > full_swing ? nice_below(full_swing / extremes.chain_swing) : 1;
}

}  // namespace oscilla
