#include "core/analysis/linearization/contact_equilibrium.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/linearization/held_contacts.h"
#include "core/analysis/linearization/mechanisms.h"
#include "core/base/numbers.h"
#include "core/dynamics/bodies/terms.h"
#include "core/dynamics/engine/event_resolver.h"

namespace oscilla {
namespace {

constexpr double touching_gap = 1e-9;  // m
/// More contacts than this with the same assumption share one note.
constexpr std::size_t most_named_contacts = 3;

enum class ContactAssumption : std::uint8_t { rolls, closed, taut, unloaded, open, slack };

Message note_on_one(ContactAssumption assumption, const std::string& id) {
    using enum ContactAssumption;
    switch (assumption) {
        case rolls:
            return say(
                "The contact '%1' is taken to stay closed and not to slip. The linear model holds while it pushes and "
                "its friction stays within the static limit.",
                id);
        case closed:
            return say("The contact '%1' is taken to stay closed. The linear model holds while it pushes.", id);
        case taut: return say("The rope '%1' is taken to stay taut. The linear model holds while it pulls.", id);
        case unloaded:
            return say(
                "'%1' is just at its limit but carries no load. It is left out, so the linear model holds only "
                "for motion away from that limit.",
                id);
        case open: return say("The contact '%1' is open, and is taken never to close.", id);
        default: return say("The rope '%1' is slack, and is taken never to become taut.", id);
    }
}

Message note_on_many(ContactAssumption assumption, std::size_t count, const std::string& id) {
    using enum ContactAssumption;
    switch (assumption) {
        case rolls:
            return say(
                "%1 contacts, such as '%2', are taken to stay closed and not to slip. The linear model holds while "
                "they push and their friction stays within the static limit.",
                count, id);
        case closed:
            return say("%1 contacts, such as '%2', are taken to stay closed. The linear model holds while they push.",
                       count, id);
        case taut:
            return say("%1 ropes, such as '%2', are taken to stay taut. The linear model holds while they pull.", count,
                       id);
        case unloaded:
            return say(
                "%1 contacts or ropes, such as '%2', are just at their limits but carry no load. They are left "
                "out, so the linear model holds only for motion away from these limits.",
                count, id);
        case open: return say("%1 contacts, such as '%2', are open, and are taken never to close.", count, id);
        default: return say("%1 ropes, such as '%2', are slack, and are taken never to become taut.", count, id);
    }
}

class ClosedContactSearch {
public:
    ClosedContactSearch(const SharedPlant& plant, const Poll& poll) : plant_(plant), poll_(poll) {
        for (int k = 0; k < std::ssize(plant->contacts); ++k) {
            if (plant->contacts[k].is_limit() && !plant->contacts[k].is_in_joint()) limits_.push_back(k);
        }
    }

    /// Of several failures, the first is the one to tell.
    ContactEquilibrium run(State near) {
        if (limits_.empty()) return {plant_, searched(plant_, near)};
        near.resize(plant_->system->states());
        near.resize(plant_->system->slots());
        const State drawn(near.size());
        const State& from = is_possible(near) ? near : plant_->start;
        std::optional<Error> refusal;
        std::vector<std::vector<int>> tried;
        for (const State* pose : {near == drawn ? &plant_->start : &from, &plant_->start, &drawn}) {
            const std::vector<int> closed = touching(*pose);
            if (!is_possible(*pose) || std::ranges::count(tried, closed) > 0) continue;
            tried.push_back(closed);
            try {
                return settled(closed, *pose, closed.empty() ? from : *pose);
            } catch (const Error& error) {
                if (poll_) poll_();
                if (!refusal) refusal = error;
            }
        }
        if (refusal) throw Error(*refusal);
        return settled({}, plant_->start, from);
    }

private:
    [[nodiscard]] Place place_of(int row) const { return plant_->place_of_part(plant_->system->contacts[row].part); }
    [[nodiscard]] bool is_rope(int row) const { return plant_->contacts[row].kind == ContactKind::rope; }

    /// Of all rows; 0 for those that are not among the `limits_`.
    [[nodiscard]] std::vector<double> gaps_in(const State& state) const {
        Mechanics<double> pose(*plant_);
        pose.place_bodies(state.data());
        std::vector<double> gaps(plant_->contacts.size());
        for (const int k : limits_) gaps[k] = contact_value(pose, plant_->contacts[k], state.data());
        return gaps;
    }

    [[nodiscard]] bool is_possible(const State& pose) const { return std::ranges::min(gaps_in(pose)) >= -touching_gap; }

    [[nodiscard]] std::vector<int> touching(const State& pose) const {
        const std::vector<double> gaps = gaps_in(pose);
        std::vector<int> rows = limits_;
        std::erase_if(rows, [&](int k) { return gaps[k] > touching_gap; });
        return rows;
    }

    /// Where there is none, it says what might hold the model all the same.
    [[nodiscard]] Equilibrium searched(const SharedPlant& held, const State& near) const {
        try {
            return find_equilibrium(held, near, poll_);
        } catch (const Error& error) {
            if (poll_) poll_();
            Problem problem = error.first();
            if (!limits_.empty())
                problem.cause =
                    say("%1 A contact or slack rope counts only if it is closed or taut at the start.", problem.cause);
            if (std::ranges::count(plant_->contacts, ContactKind::friction, &Plant::Contact::kind) > 0)
                problem.cause = say("%1 Friction in a track or hinge does not count.", problem.cause);
            if (problem.cause.id == error.first().cause.id) throw;
            throw Error(std::move(problem));
        }
    }

    /// Each round lets go of at least one contact. If that leads nowhere, one that would have pulled is to blame.
    ContactEquilibrium settled(std::vector<int> closed, const State& pose, const State& near) {
        ContactEquilibrium found{with_contacts_held(*plant_, closed, pose), {}, held_rows(*plant_, closed)};
        if (std::ssize(found.held->constraints) > max_constraints)
            throw Error(say("the contacts that touch add so many constraints that the limit of %1 is passed.",
                            max_constraints));
        found.equilibrium = searched(found.held, near);
        read_forces(found);
        const auto weakest = std::ranges::min_element(closed, {}, [&](int k) { return forces_[k]; });
        if (weakest == closed.end() || forces_[*weakest] > least_force_) {
            check(found);
            add_notes(found);
            return found;
        }
        const int row = *weakest;
        const double pull = -forces_[row];
        const bool pulls = pull > least_force_;
        std::erase_if(closed, [&](int k) { return forces_[k] <= (pulls ? -least_force_ : least_force_); });
        try {
            return settled(closed, found.equilibrium.state, found.equilibrium.state);
        } catch (const Error&) {
            if (poll_) poll_();
            if (!pulls) throw;
        }
        throw Error(Problem{
            place_of(row),
            is_rope(row) ? say("at the nearest equilibrium this rope would have to push with %1 N, but it goes slack. "
                               "Start from another pose.",
                               rounded(pull, 4))
                         : say("at the nearest equilibrium this contact would have to pull with %1 N, but it opens. "
                               "Start from another pose.",
                               rounded(pull, 4))});
    }

    void read_forces(const ContactEquilibrium& found) {
        Dynamics<double> engine(at_rest(found.held));
        State rates(found.equilibrium.state.size());
        engine.evaluate(0, found.equilibrium.state.data(), rates.data());
        forces_.assign(plant_->contacts.size(), 0);
        speeds_.assign(forces_.size(), 0);
        int constraint = static_cast<int>(plant_->constraints.size());
        for (const int k : found.rows) {
            forces_[k] = engine.signal({SignalKind::constraint_force, constraint++});
            speeds_[k] = sum_of_rates(engine.mechanics(), plant_->contacts[k].terms);
        }
        least_force_ = 1e-9 * largest_magnitude(forces_);
        for (const Plant::Body& body : plant_->bodies)
            least_force_ += 1e-9 * body.mass * (1 + std::abs(plant_->gravity));
    }

    /// Redundant contacts may share a load within their bounds where the least forces do not. The engine knows.
    [[nodiscard]] bool stays_at_rest(State state) const {
        if (!plant_->system->supports.empty()) return false;
        Dynamics<double> engine(plant_);
        EventResolver(*plant_).take_over(engine, 0, state);
        State rates(state.size());
        engine.evaluate(0, state.data(), rates.data());
        rates.resize(plant_->system->motion_slots());
        return largest_magnitude(rates) <= 1e-8 * (1 + std::abs(plant_->gravity));
    }

    void check_friction(int slip, const State& rest) const {
        if (std::abs(speeds_[slip]) > 1e-9)
            throw Error(Problem{place_of(slip), say("it slides in the steady motion of the drives, and there is no "
                                                    "linear model of sliding friction.")});
        const double needed = std::abs(forces_[slip]);
        const double limit = plant_->contacts[slip].static_coefficient * forces_[slip - 1];
        if (needed <= limit + least_force_ || stays_at_rest(rest)) return;
        throw Error(Problem{place_of(slip),
                            say("at the nearest equilibrium its friction would have to be %1 N, but it slips at %2 N. "
                                "Raise its static coefficient, or start from another pose.",
                                rounded(needed, 4), rounded(limit, 4))});
    }

    void check(const ContactEquilibrium& found) const {
        const State& rest = found.equilibrium.state;
        const std::vector<double> gaps = gaps_in(rest);
        const auto deepest = static_cast<int>(std::ranges::min_element(gaps) - gaps.begin());
        if (const double depth = rounded(-gaps[deepest], 4); depth > touching_gap) {
            throw Error(Problem{place_of(deepest),
                                is_rope(deepest)
                                    ? say("the equilibrium lies %1 m beyond the reach of this rope. Start the model "
                                          "with the rope taut.",
                                          depth)
                                    : say("the equilibrium lies %1 m inside this contact. Start the model with its "
                                          "bodies touching.",
                                          depth)});
        }
        for (const int k : found.rows) {
            if (plant_->contacts[k].kind == ContactKind::slip) check_friction(k, rest);
        }
        const System& system = *plant_->system;
        if (!found.rows.empty() && system.states() == system.motion_slots() &&
            std::ssize(LoopProjection(*found.held).dependent_coordinates(0, rest)) == system.coordinates)
            throw Error(Problem{place_of(found.rows.back()),
                                say("the model rests, but while this holds nothing is free to move, so there is no "
                                    "linear model.")});
    }

    void add_notes(ContactEquilibrium& found) const {
        using enum ContactAssumption;
        const std::vector<double> gaps = gaps_in(found.equilibrium.state);
        const auto is_held = [&](int k) { return std::ranges::binary_search(found.rows, k); };
        const auto assumption_on = [&](int k) {
            if (is_held(k)) return is_rope(k) ? taut : is_held(k + 1) ? rolls : closed;
            return gaps[k] <= touching_gap ? unloaded : is_rope(k) ? slack : open;
        };
        for (const ContactAssumption assumption : {rolls, closed, taut, unloaded, open, slack}) {
            std::vector<std::string> ids;
            for (const int k : limits_) {
                if (assumption_on(k) == assumption) ids.push_back(place_of(k).name);
            }
            ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
            if (ids.size() > most_named_contacts) {
                found.notes.push_back(note_on_many(assumption, ids.size(), ids.front()));
            } else {
                for (const std::string& id : ids) found.notes.push_back(note_on_one(assumption, id));
            }
        }
    }

    const SharedPlant& plant_;
    const Poll& poll_;
    std::vector<int> limits_;              ///< the gaps and the sections of slack ropes
    std::vector<double> forces_, speeds_;  ///< of each row that is held, at the last equilibrium
    double least_force_ = 0;               ///< that is more than rounding
};

}  // namespace

ContactEquilibrium find_contact_equilibrium(const SharedPlant& plant, State near, const Poll& poll) {
    const SharedPlant checked = runnable(plant);
    return ClosedContactSearch(checked, poll).run(std::move(near));
}

}  // namespace oscilla
