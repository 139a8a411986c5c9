// What `EventResolver` does with the contacts at an event: impacts first, and then the modes.

#include "core/dynamics/constraints/constraints.h"
#include "core/dynamics/engine/event_resolver.h"

namespace oscilla {
namespace {

/// A limit that is nearer than this is touched, in m or rad.
constexpr double touching_distance = 1e-11;
/// A slower impact is rounding, and is not listed.
constexpr double slowest_listed_impact = 1e-7;
/// A contact that bears this share of its bodies' weight rests.
constexpr double resting_load = 0.05;

/// A bounce that would rise less than this is the last of an endless series. Bodies that lie on each other rattle far
/// longer than one on a stop.
double lowest_bounce(ContactKind kind, bool is_slow) {
    if (kind == ContactKind::gap) return is_slow ? 1e-5 : 1e-9;
    return is_slow ? 1e-7 : touching_distance;
}

ContactMode friction_mode(double rate, double rest_rate) {
    if (std::abs(rate) <= rest_rate) return ContactMode::stuck;
    return rate > 0 ? ContactMode::forward : ContactMode::backward;
}

}  // namespace

Message painleve_paradox() {
    return say(
        "its friction raises its own normal force without bound, so rigid bodies have no motion from here on "
        "(Painlevé's paradox). Lower the coefficient, or put a spring in the way of the force.");
}

void EventResolver::fail(int contact, bool is_jam, double time) const {
    const System::Contact& given = plant_->system->contacts[contact];
    const Message jam = given.kind == ContactKind::stop
                            ? say("the mechanism jams: a moving anchor or a drive forces it into this stop.")
                            : say("the mechanism jams: a moving anchor or a drive leaves this no room.");
    constexpr std::size_t rows_of_two_contacts = 4;
    const Message unsolved = problem_.rows.size() <= rows_of_two_contacts
                                 ? painleve_paradox()
                                 : say("no forces were found that suit all the contacts at once. Either rigid friction "
                                       "has none (Painlevé's paradox), or the bodies are wedged almost exactly. Lower "
                                       "the coefficient, or change a size a little.");
    throw Error(Problem{plant_->place_of_part(given.part), is_jam ? jam : unsolved, time});
}

/// After an evaluation. An event's time is known no better than t is rounded.
void EventResolver::read_contacts(const Dynamics<double>& dynamics, const State& state) {
    for (const int k : order_) readings_[k] = {.earlier_mode = readings_[k].earlier_mode, .rest_rate = -1};
    const ContactProblem<double>& problem = dynamics.constraints()->problem();
    for (const ContactRow& row : problem.rows) {
        readings_[row.contact].is_loaded =
            row.is_limit &&
            std::abs(row.force) * row.mobility > resting_load * std::abs(plant_->gravity) + problem.mismatch();
    }
    for (const int k : order_) {
        if (plant_->mode(state, k) != ContactMode::none) readings_[k].earlier_rate = rate_in(state, k);
    }
}

/// Marks as bearing each friction that has come to rest, and each limit that is touched.
void EventResolver::find_candidates(const Dynamics<double>& dynamics, double time, State& state) {
    place(time, state);
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state, k);
        const bool is_slip = contact.kind == ContactKind::slip;
        if (is_slip && (contact.static_coefficient == 0 || !is_holding(plant_->mode(state, k - 1)))) continue;
        const double value = contact.is_limit() ? contact_value(mechanics_, contact, state.data()) : 0;
        if (contact.is_limit() && mode == ContactMode::none &&
            std::min(value - contact.min, contact.max - value) > 1e-3)
            continue;
        const double rate = rate_in(state, k);
        double& rest_rate = readings_[k].rest_rate;
        if (rest_rate < 0)
            rest_rate =
                1e-10 * contact_size(*plant_, contact, state.data() + n_) +
                1e-15 * time * std::abs(contact_acceleration(dynamics.mechanics(), contact, rates_.data() + n_));
        if (is_holding(mode)) continue;
        if (!contact.is_limit()) {
            const bool has_ended = mode != ContactMode::none && way_of(mode) * rate <= rest_rate;
            set_mode(state, k, has_ended ? ContactMode::stuck : friction_mode(rate, rest_rate));
            continue;
        }
        const double touch =
            touching_distance + 1e-13 * contact_size(*plant_, contact, state.data()) + 1e-15 * time * std::abs(rate);
        if (value <= contact.min + touch) set_mode(state, k, ContactMode::at_min);
        if (value >= contact.max - touch) set_mode(state, k, ContactMode::at_max);
    }
}

/// A friction of a given force is finite, and takes no impulse. Returns the energy lost.
double EventResolver::collide(double time, State& state, bool seizes) {
    place(time, state);
    std::vector<int> contacts;
    std::vector<Impact::Row> rows;
    bool hits = seizes;
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state, k);
        if (mode == ContactMode::none || (!contact.is_limit() && contact.coefficient == 0)) continue;
        const Reading& known = readings_[k];
        contacts.push_back(k);
        rows.push_back({contact.restitution,
                        contact.kind != ContactKind::gap || contact.restitution == 0 || known.is_loaded,
                        known.rest_rate});
        hits = hits || (contact.is_limit() && way_of(mode) * rate_in(state, k) < -known.rest_rate);
    }
    if (!hits || contacts.empty()) return 0;
    prepare_impulses(time, state, contacts);
    for (ContactRow& row : mobility_.problem().rows) row.mode = plant_->mode(state, row.contact);
    std::vector<double> accelerations(contacts.size());
    for (std::size_t i = 0; seizes && i < contacts.size(); ++i) {
        const auto known = std::ranges::find(problem_.rows, contacts[i], &ContactRow::contact);
        if (known != problem_.rows.end()) accelerations[i] = known->free;
    }
    Impact impact(mobility_.problem(), std::move(rows));
    if (const Impact::Failure failure = seizes ? impact.seize(accelerations) : impact.resolve(); failure.row >= 0)
        fail(contacts[failure.row], failure.is_jam, time);
    double lost = 0;
    for (int i = 0; i < std::ssize(contacts); ++i) {
        const Impact::Row& result = impact.rows()[i];
        Impact::Row& sum = readings_[contacts[i]].impact;
        mobility_.add(i, result.impulse);
        lost += result.lost;
        if (const int place = plant_->system->contacts[contacts[i]].heats; place >= 0)
            state[plant_->system->temperature_slot(plant_->system->thermal_places[place].cell)] +=
                result.lost / plant_->capacity_at(place);
        sum.impulse += result.impulse;
        sum.lost += result.lost;
        if (sum.approach == 0) {
            sum.approach = result.approach;
            sum.round = result.round;
        }
        if (result.approach > 0) sum.separation = result.separation;
    }
    const State before = state;
    mobility_.apply(state.data() + n_);
    find_pushed_rope();
    follow_impact(time, before, state);
    return lost;
}

/// Friction whose rate has jumped goes by its new one.
void EventResolver::follow_impact(double time, const State& before, State& state) {
    std::vector<std::pair<int, double>> rubbing;
    double fastest = 0;
    place(time, before);
    for (const int k : order_) {
        if (plant_->mode(state, k) == ContactMode::none) continue;
        fastest = std::max(fastest, std::abs(rate_in(before, k)));
        if (!plant_->contacts[k].is_limit()) rubbing.emplace_back(k, rate_in(before, k));
    }
    place(time, state);
    for (const auto& [k, earlier] : rubbing) {
        const double rate = rate_in(state, k);
        if (std::abs(rate - earlier) > readings_[k].rest_rate || std::abs(rate) <= readings_[k].rest_rate)
            set_mode(state, k, friction_mode(rate, readings_[k].rest_rate + 3e-8 * fastest));
    }
}

/// Friction that breaks away has only its sliding force left, which may overload the next.
bool EventResolver::weaken_friction(bool everywhere) {
    bool has_weakened = false;
    for (ContactRow& row : problem_.rows) {
        if (row.is_limit || !(everywhere || gives_way(problem_, row))) continue;
        has_weakened = has_weakened || row.static_force > row.sliding_force || row.static_coefficient > row.coefficient;
        row.static_force = row.sliding_force;
        row.static_coefficient = row.coefficient;
    }
    return has_weakened;
}

/// Lets go of those candidates that cannot hold, or that bounce off. Returns −1, or a contact for which there is no
/// right mode.
int EventResolver::choose_modes(Dynamics<double>& dynamics, double time, State& state, double resting_speed) {
    if (held_in(state).empty() &&
        std::ranges::count(plant_->contacts, 0.0, &Plant::Contact::coefficient) == std::ssize(order_))
        return -1;
    dynamics.evaluate(time, state.data(), rates_.data());
    if (dynamics.constraints()->problem().rows.empty()) return -1;
    problem_ = dynamics.constraints()->problem();
    place(time, state);
    std::vector<ContactRow*> leaving;
    for (ContactRow& row : problem_.rows) {
        if (!row.is_limit || way_of(row.mode) * rate_in(state, row.contact) <= readings_[row.contact].rest_rate)
            continue;
        leaving.push_back(&row);
        row.mode = ContactMode::none;
    }
    const auto comes_to_rest = [&](ContactRow* row) {
        const ContactMode mode = plant_->mode(state, row->contact);
        const double speed = std::abs(rate_in(state, row->contact));
        const double lowest = lowest_bounce(plant_->contacts[row->contact].kind, speed < resting_speed);
        if (speed * speed > -2 * way_of(mode) * row->acceleration * lowest) return false;
        row->mode = mode;
        return true;
    };
    do {
        int row = oscilla::choose_modes(problem_);
        if (row >= 0 && weaken_friction(true)) row = oscilla::choose_modes(problem_);
        if (row < 0) continue;
        for (const ContactRow* open : leaving) open_limit(state, open->contact);
        return problem_.rows[row].contact;
    } while (std::erase_if(leaving, comes_to_rest) > 0 || weaken_friction(false));
    adopt_modes(state);
    return -1;
}

void EventResolver::open_limit(State& state, int contact) const {
    set_mode(state, contact, ContactMode::none);
    if (plant_->contacts[contact].kind == ContactKind::gap) set_mode(state, contact + 1, ContactMode::none);
}

void EventResolver::adopt_modes(State& state) {
    const std::vector<ContactRow>& rows = problem_.rows;
    for (const ContactRow& row : rows) {
        const Plant::Contact& contact = plant_->contacts[row.contact];
        ContactMode mode = row.mode;
        const bool is_weakened =
            row.static_coefficient < contact.static_coefficient || row.static_force < contact.static_force;
        if (problem_.is_idle(row)) {
            mode = ContactMode::none;
        } else if (gives_way(problem_, row) || (is_weakened && !is_bearing(mode))) {
            mode = row.is_limit ? ContactMode::none : friction_mode(way_of(mode), 0);
        }
        set_mode(state, row.contact, mode);
        if (contact.kind == ContactKind::gap && !is_bearing(mode)) set_mode(state, row.contact + 1, ContactMode::none);
        readings_[row.contact].is_idle =
            row.is_limit && is_bearing(mode) && std::abs(row.force) * row.mobility <= problem_.rounding();
    }
}

void EventResolver::settle_contacts(Dynamics<double>& dynamics, double time, State& state, double resting_speed) {
    constexpr int most_rounds = 20;
    if (plant_->contacts.empty()) return;
    const double before = energy(time, state);
    dynamics.evaluate(time, state.data(), rates_.data());
    read_contacts(dynamics, state);
    const std::vector<int> held = held_in(state);
    find_candidates(dynamics, time, state);
    loops_.restore(time, state);
    double lost = needs_projection_ ? hold_rates(time, state, held) : 0;
    for (int round = 0; round < most_rounds; ++round) {
        find_candidates(dynamics, time, state);
        lost += collide(time, state, false);
        if (const int contact = choose_modes(dynamics, time, state, resting_speed); contact >= 0) {
            if (round + 1 == most_rounds) fail(contact, false, time);
            const State unheld = state;
            lost += hold_rates(time, state, held_in(state));
            follow_impact(time, unheld, state);
            lost += collide(time, state, true);
            continue;
        }
        // To take a last bounce away can bring other contacts together, or to rest.
        const State unheld = state;
        lost += hold_rates(time, state, held_in(state));
        const auto is_same = [](double a, double b) { return std::abs(a - b) <= 1e-10 * (1 + std::abs(a)); };
        if (std::equal(&unheld[n_], &unheld[n_] + n_, &state[n_], is_same)) break;
    }
    for (const int k : order_) {
        if (readings_[k].is_idle) open_limit(state, k);
    }
    const System& system = *plant_->system;
    state[system.dissipated_slot()] += lost;
    // An anchor that moves does work on the impulse that it takes.
    if (!system.supports.empty()) state[system.supplied_slot()] += energy(time, state) - before + lost;
    note_events(time, state);
}

void EventResolver::note_events(double time, const State& state) {
    using Kind = ContactEvent::Kind;
    place(time, state);
    const std::size_t first = events_.size();
    double lost = 0;
    int last_round = 0;
    for (const Reading& known : readings_) last_round = std::max(last_round, known.impact.round);
    for (int k = 0; k < std::ssize(readings_); ++k) {
        const Reading& known = readings_[k];
        const ContactMode mode = plant_->mode(state, k);
        const auto note = [&](Kind kind, double speed_before, double speed_after) {
            events_.push_back({time, plant_->system->contacts[k].part, k, kind, speed_before, speed_after});
        };
        const auto speed = [&](ContactMode own, double rate) {
            return is_holding(own) || std::abs(rate) <= 100 * known.rest_rate ? 0 : std::abs(rate);
        };
        lost += known.impact.lost;
        if (known.impact.approach > slowest_listed_impact) {
            // A later round may bring it to rest again.
            note(Kind::impact, known.impact.approach,
                 speed(known.impact.round < last_round ? ContactMode::none : mode, known.impact.separation));
            events_.back().impulse = std::abs(known.impact.impulse);
            events_.back().energy_lost =
                known.impact.lost + (plant_->contacts[k].kind == ContactKind::gap ? readings_[k + 1].impact.lost : 0);
            lost -= events_.back().energy_lost;
        } else if (plant_->contacts[k].is_limit()) {
            if (is_holding(known.earlier_mode) && !is_holding(mode))
                note(Kind::lift_off, 0, speed(mode, rate_in(state, k)));
        } else if (mode != ContactMode::none && known.earlier_mode != ContactMode::none &&
                   is_holding(mode) != is_holding(known.earlier_mode)) {
            note(is_holding(mode) ? Kind::stick : Kind::slip, speed(known.earlier_mode, known.earlier_rate),
                 speed(mode, rate_in(state, k)));
        }
    }
    // What other contacts lose in an impact is put down to the first, which is also listed first.
    const auto is_impact = [](const ContactEvent& event) { return event.kind == Kind::impact; };
    const auto own = events_.begin() + static_cast<std::ptrdiff_t>(first);
    const std::span impacts =
        std::span(events_).subspan(first, std::stable_partition(own, events_.end(), is_impact) - own);
    std::ranges::stable_sort(impacts, {},
                             [&](const ContactEvent& event) { return readings_[event.contact].impact.round; });
    if (!impacts.empty()) own->energy_lost += lost;
    for (ContactEvent& event : impacts) {
        if (std::abs(event.energy_lost) < 1e-13 * event.impulse * event.speed_before) event.energy_lost = 0;
    }
}

}  // namespace oscilla
