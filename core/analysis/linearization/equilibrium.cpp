#include "core/analysis/linearization/equilibrium.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/analysis/linearization/linearizer.h"
#include "core/analysis/linearization/mechanisms.h"
#include "core/analysis/linearization/newton_step.h"
#include "core/analysis/matrices/resolvent.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

/// Newton's step on a sine is trusted this far, in radians. Further, it would pass the nearest equilibrium.
constexpr double trusted_turn = 0.5;

class EquilibriumSearch {
public:
    struct Attempt {
        State state;
        bool rests = false;
        int restless = 0;  ///< the unknown that is furthest from rest
        NewtonStep last{};
    };

    EquilibriumSearch(const SharedPlant& plant, const Poll& poll)
        : plant_(plant),
          poll_(poll),
          linearizer_(plant),
          n_(plant->system->coordinates),
          weights_(inertias(*plant)),
          floor_(weights_.size()) {
        for (const Plant::Body& body : plant->bodies) {
            if (body.coordinate >= 0) std::fill_n(floor_.begin() + body.coordinate, body.coordinate_count(), 1);
        }
        for (int k = 0; k < plant->system->missing_body(); ++k) {
            const Plant::Body& body = plant->bodies[k];
            const System::Body& given = plant->system->bodies[k];
            if (body.swings && !body.angle.empty() && body.angle.back().body == k) {
                angles_.emplace_back(body.angle.back().coordinate, std::abs(body.angle.back().factor));
            } else if (given.surface_radius) {
                const double ground = given.surface_radius->program.run(Variables<double>{plant->settings.data()});
                angles_.emplace_back(body.coordinate, 1 / std::abs(ground - body.radius));
            } else if (given.has_angular_path) {
                angles_.emplace_back(body.coordinate, 1);
            }
        }
    }

    /// Damped Newton steps, for as long as they bring the rates down.
    Attempt descend(State state) {
        constexpr int most_steps = 120;
        Attempt attempt{std::move(state)};
        State rates = linearizer_.rates(attempt.state);
        // An equilibrium at 0 has no size of its own to measure rounding by, so the start lends it one.
        const double least_size = 1e-6 * largest_magnitude(attempt.state);
        for (int count = 0; count < most_steps; ++count) {
            if (poll_) poll_();
            const SparseMatrix a = linearizer_.state_matrix(attempt.state, poll_);
            const std::vector<double> allowed = allowed_rates(a, attempt.state, least_size);
            const double excess = misfit(rates, allowed, &attempt.restless);
            if (!std::isfinite(excess)) return attempt;
            attempt.last = newton_step(a, n_, rates, weights_);
            const double stride = largest_magnitude(attempt.last.change);
            const double size = largest_magnitude(attempt.state);
            const bool calm = std::abs(rates[n_ + attempt.restless]) <= allowed[attempt.restless];
            // A long step from a calm state is a force that only fades with distance.
            attempt.rests = calm && stride <= 1e-4 * (size + 1);
            if (stride <= 1e-15 * size || stride == 0) break;
            if (attempt.rests) {  // the rates are rounding and no guide, but a last whole step may still gain digits
                attempt.state = moved(attempt.state, attempt.last.change, 1);
                break;
            }
            if (!shorten_step(attempt, rates, allowed, excess)) break;
        }
        return attempt;
    }

    /// Lets the model sink under its loads, by ever longer implicit Euler steps from rest. This gets away from poses
    /// with no stiffness, such as a mass on a level spring.
    State relaxed(State state) {
        double reach = 0;
        for (const Plant::Element& element : plant_->elements) {
            if (element.is_spring()) reach = std::max(reach, 0.25 * norm(element.measure.gap));
        }
        if (reach == 0) reach = 0.25;
        double pace = 30;
        for (int count = 0; count < 80; ++count, pace *= 0.85) {
            if (poll_) poll_();
            Resolvent resolvent(linearizer_.state_matrix(state, poll_), n_);
            resolvent.factorise(pace);
            std::vector<double> change = linearizer_.rates(state);
            change.resize(plant_->system->states());
            resolvent.solve(change);
            change.erase(change.begin() + n_, change.begin() + 2 * n_);
            if (!std::isfinite(inner_product(change, change))) break;
            const double stride = largest_magnitude(std::span(change).first(n_));
            state = moved(state, change, std::min(trusted_share(change), stride > reach ? reach / stride : 1));
        }
        return state;
    }

    /// Other poses to start from: each link hanging or upright, whichever is nearer, and two nudges off any symmetry.
    [[nodiscard]] std::vector<State> other_starts(const State& near) const {
        std::vector<State> starts(angles_.empty() ? 2 : 3, near);
        for (int k = 0; k < n_; ++k) {
            starts[0][k] += 0.1 * std::cos(2.4 * k);
            starts[1][k] -= 0.1 * std::cos(2.4 * k);
        }
        for (const auto& [k, radians] : angles_)
            starts[2][k] = std::numbers::pi / radians * std::round(radians * near[k] / std::numbers::pi);
        return starts;
    }

    [[nodiscard]] double largest_turn(const State& from, const State& to) const {
        double turn = 0;
        for (const auto& [k, radians] : angles_) turn = std::max(turn, radians * std::abs(to[k] - from[k]));
        return turn;
    }

    [[nodiscard]] double distance(const State& from, const State& to) const {
        double sum = 0;
        for (int k = 0; k < n_; ++k) sum += weights_[k] * (to[k] - from[k]) * (to[k] - from[k]);
        return sum;
    }

    /// A direction without stiffness is no freedom if the model comes back along it, as on a cubic spring.
    int true_freedoms(const Attempt& found) {
        int freedoms = found.last.freedoms;
        if (n_ == 0 || freedoms > 8) return freedoms;
        for (const std::vector<double>& direction : found.last.free_directions) {
            constexpr double nudge = 0.01;
            const Attempt other = descend(moved(found.state, direction, nudge / largest_magnitude(direction)));
            double gap = 0;
            for (std::size_t k = 0; k < other.state.size(); ++k)
                gap = std::max(gap, std::abs(other.state[k] - found.state[k]));
            if (other.rests && gap < 0.1 * nudge) --freedoms;
        }
        return freedoms;
    }

    [[noreturn]] void refuse(const Attempt& attempt, bool tried_other_poses) {
        if (const std::optional<Place> place = linearizer_.undefined_formula(attempt.state))
            throw Error(Problem{*place, range_fault(NAN, Range::any)});
        const System& system = *plant_->system;
        const std::string name = system.state_name(slot_of_unknown(attempt.restless, n_));
        const Place place = plant_->place_of_part(system.signal(name).part);
        if (!tried_other_poses && attempt.restless < n_)
            throw Error(Problem{place, say("no equilibrium was found from this pose: the loads on %1 do not balance. "
                                           "The model is too large to try other poses, so there may still be one.",
                                           name)});
        throw Error(Problem{
            place,
            attempt.restless < n_
                ? say("there is no equilibrium near this pose: the loads on %1 do not balance. Hold it "
                      "with a spring, take the load away, or start from another pose.",
                      name)
                : say("there is no steady state: %1 keeps changing, since nothing takes away what is fed in.", name)});
    }

private:
    [[nodiscard]] State moved(State state, const std::vector<double>& change, double share) const {
        for (int k = 0; k < std::ssize(change); ++k) state[slot_of_unknown(k, n_)] += share * change[k];
        return state;
    }

    [[nodiscard]] double trusted_share(const std::vector<double>& change) const {
        double turn = trusted_turn;
        for (const auto& [k, radians] : angles_) turn = std::max(turn, radians * std::abs(change[k]));
        return trusted_turn / turn;
    }

    /// What rounding may leave of each rate. A body's geometry brings rounding even where its coordinate is 0.
    [[nodiscard]] std::vector<double> allowed_rates(const SparseMatrix& a, const State& state,
                                                    double least_size) const {
        std::vector<double> allowed(weights_.size());
        const double size = std::max(largest_magnitude(state), least_size);
        for (int i = 0; i < std::ssize(allowed); ++i) {
            double terms = 0.1 * floor_[i] * std::abs(plant_->gravity);
            for (const auto& [column, value] : a.row(n_ + i)) {
                if (column >= n_ && column < 2 * n_) continue;
                terms += std::abs(value) * (std::abs(state[column]) + 0.01 * size + floor_[unknown_of(column, n_)]);
            }
            allowed[i] = 1e-13 * terms;
        }
        return allowed;
    }

    /// The root of the sum of squares of the rates, each measured by what is allowed.
    [[nodiscard]] double misfit(const State& rates, const std::vector<double>& allowed, int* worst = nullptr) const {
        const double least = std::max(1e-6 * largest_magnitude(allowed), 1e-100);
        double sum = 0;
        double largest = -1;
        for (int i = 0; i < std::ssize(allowed); ++i) {
            const double rate = std::abs(rates[n_ + i]);
            sum += std::pow(rate / std::max(allowed[i], least), 2);
            const double ratio = rate / std::max(allowed[i], 1e-200);
            if (worst == nullptr || ratio <= largest) continue;
            largest = ratio;
            *worst = i;
        }
        return std::sqrt(sum);
    }

    /// Takes the longest share of the last step that lowers the misfit. False if there is none.
    bool shorten_step(Attempt& attempt, State& rates, const std::vector<double>& allowed, double excess) {
        double share = trusted_share(attempt.last.change);
        for (int halving = 0; halving < 30; ++halving, share /= 2) {
            State trial = moved(attempt.state, attempt.last.change, share);
            State trial_rates = linearizer_.rates(trial);
            if (misfit(trial_rates, allowed) <= (1 - 1e-3 * share) * excess) {
                attempt.state = std::move(trial);
                rates = std::move(trial_rates);
                return true;
            }
        }
        return false;
    }

    SharedPlant plant_;
    const Poll& poll_;
    Linearizer linearizer_;
    int n_;
    std::vector<double> weights_;
    std::vector<double> floor_;                   ///< 1 for a body's coordinate, else 0
    std::vector<std::pair<int, double>> angles_;  ///< the coordinates that enter through sines, with radians per unit
};

/// A controller at its limit has no slope, and would hide its set point from Newton's method.
State beyond_limits(const SharedPlant& plant, const State& near, const Poll& poll) {
    if (plant->controllers.empty()) return near;
    const auto unlimited = std::make_shared<Plant>(*plant);
    for (Plant::Controller& controller : unlimited->controllers) {
        controller.high = std::numeric_limits<double>::infinity();
        controller.low = -controller.high;
    }
    const EquilibriumSearch::Attempt attempt = EquilibriumSearch(unlimited, poll).descend(near);
    return attempt.rests ? attempt.state : near;
}

}  // namespace

Equilibrium find_equilibrium(const SharedPlant& plant, State near, const Poll& poll) {
    const System& system = *runnable(plant)->system;
    const int n = system.coordinates;
    if (system.states() == 0)
        throw Error(say("the model has nothing that moves or conducts heat. Add a mass, a link or a rod."));
    near.resize(system.states());
    near.resize(system.slots());
    std::fill_n(near.begin() + n, n, 0);
    near = closed_near(*plant, std::move(near));

    EquilibriumSearch search(at_rest(plant), poll);
    EquilibriumSearch::Attempt best = search.descend(beyond_limits(at_rest(plant), near, poll));
    const auto consider = [&](const State& start) {
        EquilibriumSearch::Attempt other = search.descend(start);
        if (other.rests &&
            (!best.rests || search.distance(near, other.state) < 0.999 * search.distance(near, best.state)))
            best = std::move(other);
    };
    if (!best.rests && system.inner_count > 0) {  // a rate such as q − √h has no slope at 0
        State started = near;
        std::copy_n(plant->start.begin() + system.inner_slot(), system.inner_count,
                    started.begin() + system.inner_slot());
        consider(started);
    }
    constexpr int most_coordinates_to_retry = 2000;
    if (n > 0 && n <= most_coordinates_to_retry) {
        if (!best.rests) consider(search.relaxed(near));
        if (!best.rests || search.largest_turn(near, best.state) > 1) {
            for (const State& start : search.other_starts(near))
                consider(plant->constraints.empty() ? start : closed_near(*plant, start));
        }
    }
    if (!best.rests) search.refuse(best, n <= most_coordinates_to_retry);

    const int freedoms = search.true_freedoms(best);
    // What is left of a step that aimed at 0 is rounding.
    const double rounding = 1e-15 * std::max(largest_magnitude(std::span(near).first(n)),
                                             largest_magnitude(std::span(best.state).first(n)));
    for (int k = 0; k < n; ++k) {
        if (std::abs(best.state[k]) <= std::max(rounding, negligible_at_rest)) best.state[k] = 0;
    }
    return {std::move(best.state), freedoms};
}

}  // namespace oscilla
