#include "core/simulation/events.h"

#include <numeric>

#include "core/dynamics/constraints/constraints.h"
#include "core/dynamics/constraints/contact_modes.h"

namespace oscilla {
namespace {

/// With more, it pays to leave out those that are far apart.
constexpr int many_contacts = 20;

/// For how long two surfaces cannot meet, or at least do not pass or turn far.
double plain_time(const Mechanics<double>& pose, const Plant::Measure& surfaces, double gap) {
    const auto spin = [&](const Plant::Point& at, bool counts) {
        return counts || at.arm != Vec2{} ? std::abs(pose.body(at.body).rate) : 0;
    };
    const double turning = std::max(spin(surfaces.from, surfaces.turns), spin(surfaces.to, false));
    if (surfaces.is_flat && turning == 0) return HUGE_VAL;
    const Vec2 velocity = pose.velocity(surfaces.to) - pose.velocity(surfaces.from);
    double speed = std::sqrt(dot(velocity, velocity));
    if (surfaces.turns) speed += spin(surfaces.from, true) * norm(gap_of(pose, surfaces));
    const double pace = std::max(turning, surfaces.is_flat ? 0 : speed / (surfaces.from_radius + surfaces.to_radius));
    return std::max(0.5 / pace, speed > 0 ? gap / speed : 0);
}

}  // namespace

Events::Events(const Plant& plant)
    : plant_(&plant), resolver_(plant), pose_(plant), rates_(plant.system->slots()), levers_(plant.bodies.size()) {
    for (const Plant::Contact& contact : plant.contacts) {
        if (contact.kind != ContactKind::gap) continue;
        const Plant::Measure& surfaces = contact.surfaces();
        for (const Plant::Point& end : {surfaces.from, surfaces.to})
            levers_[end.body] = std::max(levers_[end.body], norm(end.arm));
        if (surfaces.turns && !plant.bodies[surfaces.from.body].angle.empty()) levers_[surfaces.from.body] = 1e100;
    }
}

/// No gap changes by more than twice this speed.
double Events::fastest_surface() const {
    double fastest = 0;
    for (int k = 0; k < std::ssize(levers_); ++k) {
        const Mechanics<double>::Body& body = pose_.body(k);
        fastest =
            std::max(fastest, std::abs(body.velocity.x) + std::abs(body.velocity.y) + std::abs(body.rate) * levers_[k]);
    }
    return fastest;
}

/// Of `state_`, whose pose is placed.
double Events::sample_motion(std::span<double> margins) {
    double longest = HUGE_VAL;
    for (std::size_t k = 0; k < motions_.size(); ++k) {
        const Plant::Contact& contact = plant_->contacts[motions_[k].contact];
        const double way = motions_[k].way;
        if (!contact.is_limit()) {
            margins[k] = way * contact_rate(pose_, contact, state_.data() + plant_->system->coordinates);
            continue;
        }
        margins[k] = way * (contact_value(pose_, contact, state_.data()) - (way > 0 ? contact.min : contact.max));
        if (contact.kind == ContactKind::gap)
            longest = std::min(longest, plain_time(pose_, contact.surfaces(), margins[k]));
    }
    return longest;
}

void Events::search_motion(double begin, double end, const StateAt& state_at, Finding& found) {
    motions_.clear();
    const bool needs_pose = !std::ranges::all_of(plant_->contacts, &Plant::Contact::is_in_joint);
    const auto place = [&](double time) {
        state_at(time, state_);
        if (!needs_pose) return;
        pose_.move_anchors(time);
        pose_.place_bodies(state_.data());
    };
    // Surfaces that are this far apart cannot meet in the step, since it resolves the motion. An anchor's need not be.
    double reach = HUGE_VAL;
    if (std::ssize(plant_->contacts) > many_contacts && plant_->system->supports.empty()) {
        reach = 0;
        for (const double time : {end, std::midpoint(begin, end), begin}) {
            place(time);
            reach = std::max(reach, 6 * fastest_surface() * (end - begin));
        }
    }
    for (int k = 0; k < std::ssize(plant_->contacts); ++k) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state_, k);
        if (is_holding(mode) || (mode == ContactMode::none && !contact.is_limit())) continue;
        if (contact.kind == ContactKind::gap && reach < HUGE_VAL &&
            read_surface(pose_, contact.surfaces()).stretch > reach)
            continue;
        if (!contact.is_limit()) motions_.push_back({k, way_of(mode)});
        if (std::isfinite(contact.min)) motions_.push_back({k, 1});
        if (std::isfinite(contact.max)) motions_.push_back({k, -1});
    }
    if (motions_.empty()) return;
    const auto sample = [&](double time, std::span<double> margins) {
        place(time);
        return sample_motion(margins);
    };
    const MarginSearch::Sampler sampler = std::ref(sample);
    const std::span<const double> first = search_.begin(begin, motions_.size(), sampler);
    // A margin starts at 0 after its event, give or take rounding, which must not make another. A limit that was clear
    // is hit at 0. Any deeper, and putting the body back would feed each bounce.
    for (std::size_t k = 0; k < motions_.size(); ++k) {
        const Plant::Contact& contact = plant_->contacts[motions_[k].contact];
        const double* values = state_.data() + (contact.is_limit() ? 0 : plant_->system->coordinates);
        const double tolerance = (contact.is_limit() ? 1e-14 : 1e-12) * contact_size(*plant_, contact, values);
        search_.bounds()[k] = {std::min(first[k], 0.0) - tolerance, tolerance, contact.is_limit()};
    }
    if (const auto crossing = search_.search(end)) found = {crossing->time, motions_[crossing->margin].contact};
}

void Events::search_forces(Dynamics<double>& dynamics, double begin, double end, const StateAt& state_at,
                           Finding& found) {
    constexpr std::size_t per_row = 3;
    const ContactProblem<double>& problem = dynamics.constraints()->problem();
    const auto sample = [&](double time, std::span<double> margins) {
        state_at(time, state_);
        dynamics.evaluate(time, state_.data(), rates_.data());
        for (std::size_t k = 0; k < problem.rows.size(); ++k) {
            const std::array<ModeMargin, per_row> own = mode_margins(problem, problem.rows[k]);
            for (std::size_t j = 0; j < per_row; ++j) margins[per_row * k + j] = own[j].value;
        }
        if (problem.is_contradictory() && !problem.rows.empty()) margins[per_row * problem.self_locking()] = -1e300;
        return HUGE_VAL;
    };
    std::size_t rows = 0;
    for (int k = 0; k < std::ssize(plant_->contacts); ++k) {
        const ContactMode mode = plant_->mode(state_, k);
        if (is_holding(mode) || (mode != ContactMode::none && plant_->contacts[k].coefficient > 0)) ++rows;
    }
    if (rows == 0) return;
    const MarginSearch::Sampler sampler = std::ref(sample);
    search_.begin(begin, per_row * rows, sampler);
    for (std::size_t k = 0; k < rows; ++k) {
        const std::array<ModeMargin, per_row> own = mode_margins(problem, problem.rows[k]);
        for (std::size_t j = 0; j < per_row; ++j) {
            const bool is_waived = own[j].is_optional && own[j].value < -0.1 * own[j].tolerance;
            search_.bounds()[per_row * k + j] = {is_waived ? -HUGE_VAL : -own[j].tolerance, own[j].tolerance};
        }
    }
    if (const auto crossing = search_.search(end)) {
        found = {crossing->time, problem.rows[crossing->margin / per_row].contact};
    } else if (!found.time) {
        // Forces that are all rounding bend at every scale.
        found.longest_step = std::max(search_.gentle_length(), 1e-5 * (1 + 1e-3 * end));
    }
}

/// The motion is cheap to sample, and the forces are not.
Events::Finding Events::search(Dynamics<double>& dynamics, double begin, double end, const StateAt& state_at) {
    Finding found;
    if (plant_->contacts.empty() || end <= begin) return found;
    state_at(begin, state_);
    search_motion(begin, end, state_at, found);
    search_forces(dynamics, begin, found.time.value_or(end), state_at, found);
    return found;
}

}  // namespace oscilla
