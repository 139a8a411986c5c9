#include "core/dynamics/constraints/loop_projection.h"

#include <limits>
#include <map>
#include <numbers>

#include "core/base/numbers.h"
#include "core/dynamics/constraints/constraints.h"

namespace oscilla {
namespace {

/// A pose does not tell how often a rope has swung round a drum, so an error that is all but whole turns is none.
double less_whole_turns(const Plant::Constraint& held, double error) {
    for (const auto& [measure, factor] : held.terms) {
        const double turn = 2 * std::numbers::pi * std::abs(factor * (measure.to_radius - measure.from_radius));
        if (measure.kind != MeasureType::distance || turn < 1e-4) continue;
        if (const double rest = std::remainder(error, turn); std::abs(rest) < 0.05 * turn) return rest;
    }
    return error;
}

Message why_broken(ConstraintKind kind, double gap) {
    if (kind == ConstraintKind::pin)
        return say("the loop cannot close: this pin's ends stay %1 m apart. Change a length, or move an anchor.", gap);
    if (kind == ConstraintKind::rope)
        return say("no pose fits this rope: it stays %1 m too long or too short. Change a length, or move a part.",
                   gap);
    return say("no pose fits both this and the other couplings and pins. They contradict each other.");
}

Message why_passed(ContactKind kind) {
    if (kind == ContactKind::stop) return say("the mechanism has no pose within this stop. Widen its limits.");
    if (kind == ContactKind::rope) return say("this rope is too short to reach. Lengthen it, or move a part.");
    return say("its two bodies overlap, and cannot be moved apart. Move one of them, or make a radius smaller.");
}

}  // namespace

LoopProjection::LoopProjection(const Plant& plant)
    : plant_(&plant),
      linkage_(plant),
      pose_(plant),
      order_(contacts_in_order(plant)),
      is_linear_(std::ranges::all_of(plant.constraints,
                                     [&](const Plant::Constraint& held) { return is_linear(plant, held); }) &&
                 std::ranges::all_of(plant.contacts, &Plant::Contact::is_in_joint)),
      needs_projection_(plant.system->needs_projection()),
      frozen_(linkage_.columns()) {
    for (const int k : linkage_.bodies)
        size_ =
            std::max(size_, norm(plant.bodies[k].tip) + plant.bodies[k].radius + 0.1 * norm(plant.bodies[k].origin));
    for (const Plant::Constraint& held : plant.constraints) {
        for (const Plant::Term& term : held.terms) {
            if (held.kind != ConstraintKind::pin) size_ = std::max({size_, norm(term.measure.gap), 1e-3});
        }
    }
    for (const Plant::Contact& contact : plant.contacts) {
        if (!contact.is_in_joint()) size_ = std::max({size_, 0.1 * norm(contact.surfaces().gap), 0.1});
    }
}

void LoopProjection::begin(double time) {
    pose_.move_anchors(time);
    may_be_wound_ = time > 0;
}

double LoopProjection::reach_of(const Plant::Contact& contact) const {
    return contact.is_in_joint() ? linkage_.reach[linkage_.column[contact.body]] : 1;
}

/// Fills in the errors of the constraints and the holds, and returns their length.
double LoopProjection::measure(const State& state) {
    pose_.place_bodies(state.data());
    errors_.clear();
    for (const Plant::Constraint& held : plant_->constraints) {
        const double error = constraint_error(pose_, held);
        errors_.push_back(may_be_wound_ ? less_whole_turns(held, error) : error);
    }
    for (const auto& [k, value] : holds_) {
        const Plant::Contact& contact = plant_->contacts[k];
        errors_.push_back((contact_value(pose_, contact, state.data()) - value) * reach_of(contact));
    }
    return std::sqrt(sum_of_products(errors_.data(), errors_.data(), static_cast<int>(errors_.size())));
}

/// A crank that has turned a thousand times has an angle with three digits less.
double LoopProjection::rounding(const State& state) const {
    double largest = 10 * size_;
    for (int j = 0; j < linkage_.columns(); ++j)
        largest = std::max(largest, std::abs(state[linkage_.coordinate[j]]) * linkage_.reach[j]);
    return 1e-15 * largest;
}

void LoopProjection::factorise() {
    Grid<double>& rows = basis_.rows();
    rows.reset(static_cast<int>(errors_.size()), linkage_.columns());
    linkage_.add_gradients(*plant_, pose_, rows);
    int row = static_cast<int>(plant_->constraints.size());
    for (const Hold& hold : holds_) {
        const Plant::Contact& contact = plant_->contacts[hold.contact];
        linkage_.add_gradient(*plant_, pose_, contact.terms, rows[row]);
        for (int j = 0; j < linkage_.columns(); ++j) rows[row][j] *= reach_of(contact);
        ++row;
    }
    for (int j = 0; j < linkage_.columns(); ++j) {
        for (int i = 0; frozen_[j] && i < rows.rows(); ++i) rows[i][j] = 0;
    }
    basis_.factorise();
}

/// Newton's step, in reach·q.
const std::vector<double>& LoopProjection::least_change() {
    factorise();
    reduced_.resize(basis_.rank());
    basis_.reduce(errors_.data(), reduced_.data());
    change_.assign(linkage_.columns(), 0);
    for (int k = 0; k < basis_.rank(); ++k)
        add_scaled(change_.data(), -reduced_[k], basis_.unit(k), linkage_.columns());
    return change_;
}

void LoopProjection::move(State& state, const std::vector<double>& change, double share) const {
    for (int j = 0; j < linkage_.columns(); ++j) state[linkage_.coordinate[j]] += share * change[j] / linkage_.reach[j];
}

double LoopProjection::distance(const State& a, const State& b) const {
    double sum = 0;
    for (int j = 0; j < linkage_.columns(); ++j)
        sum += std::pow((a[linkage_.coordinate[j]] - b[linkage_.coordinate[j]]) * linkage_.reach[j], 2);
    return std::sqrt(sum);
}

void LoopProjection::place_holds(State& state) const {
    for (const auto& [k, value] : holds_) {
        const Plant::Contact& contact = plant_->contacts[k];
        if (contact.kind == ContactKind::stop) state[contact.coordinate] = value + contact.base_of(state.data());
    }
}

/// Damped Newton steps. True if they closed the loops.
bool LoopProjection::descend(State& state, int most_steps) {
    constexpr double trusted_turn = 0.4;
    double error = measure(state);
    for (int count = 0; count < most_steps && error > rounding(state); ++count) {
        const std::vector<double>& change = least_change();
        double share = 1;
        for (const int k : linkage_.bodies) {
            if (is_linear_ || !plant_->bodies[k].swings) continue;
            double turn = 0;
            for (const Plant::AngleTerm& term : plant_->bodies[k].angle) {
                const int j = linkage_.column_of(*plant_, term);
                turn += term.factor * change[j] / linkage_.reach[j];
            }
            share = std::min(share, trusted_turn / std::abs(turn));
        }
        const double before = error;
        for (int halving = 0; halving < 12 && error == before; ++halving, share /= 2) {
            move(trial_ = state, change, share);
            if (const double own = measure(trial_); own < error) {
                error = own;
                state = trial_;
            }
        }
        if (error > (1 - 1e-6) * before) break;
    }
    if (!(error <= 1e5 * rounding(state))) return false;
    place_holds(state);
    return true;
}

/// The first limit that the state has passed and that is not held yet.
std::optional<LoopProjection::Hold> LoopProjection::passed_limit(const State& state) {
    pose_.place_bodies(state.data());
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        if (!contact.is_limit()) continue;
        const double value = contact_value(pose_, contact, state.data());
        const double within = std::clamp(value, contact.min, contact.max);
        if (std::abs(value - within) > 1e-13 * contact_size(*plant_, contact, state.data()) &&
            std::ranges::count(holds_, k, &Hold::contact) == 0)
            return Hold{k, within};
    }
    return std::nullopt;
}

/// Each limit that is passed is held from then on. Bodies that cannot all touch need not, so then the holds begin anew.
bool LoopProjection::descend_within_stops(State& state) {
    holds_.clear();
    for (int fresh_starts = 100;;) {
        if (!descend(state, 60)) {
            if (holds_.size() < 2 || plant_->contacts[holds_.back().contact].is_in_joint() || --fresh_starts == 0)
                return false;
            holds_.erase(holds_.begin(), holds_.end() - 1);
            continue;
        }
        const std::optional<Hold> passed = passed_limit(state);
        if (!passed) return true;
        holds_.push_back(*passed);
    }
}

/// Slides a closed pose along its freedoms for as long as that brings it nearer to `goal`.
void LoopProjection::approach(const State& goal, State& state) {
    const int n = linkage_.columns();
    double share = 1;
    for (int round = 0; round < 40 && share > 0.01; ++round) {
        std::vector<double> change(n);
        for (int j = 0; j < n; ++j)
            change[j] =
                frozen_[j] ? 0 : (goal[linkage_.coordinate[j]] - state[linkage_.coordinate[j]]) * linkage_.reach[j];
        holds_.clear();
        measure(state);
        factorise();
        for (int k = 0; k < basis_.rank(); ++k)
            add_scaled(change.data(), -sum_of_products<double>(change.data(), basis_.unit(k), n), basis_.unit(k), n);
        if (std::sqrt(sum_of_products(change.data(), change.data(), n)) <= 1e-8 * size_) return;
        State trial = state;
        move(trial, change, share);
        if (descend_within_stops(trial) && distance(trial, goal) < distance(state, goal)) {
            state = std::move(trial);
        } else {
            share /= 2;
        }
    }
}

Problem LoopProjection::blame(double time) {
    const System& system = *plant_->system;
    const std::optional<double> when = time > 0 ? std::optional(time) : std::nullopt;
    if (!holds_.empty()) {
        const System::Contact& contact = system.contacts[holds_.back().contact];
        return {plant_->place_of_part(contact.part), why_passed(contact.kind), when};
    }
    std::map<int, double> gaps;  // of each part
    for (std::size_t k = 0; k < system.constraints.size(); ++k) {
        double& gap = gaps[system.constraints[k].part];
        gap = std::hypot(gap, std::isnan(errors_[k]) ? 0 : errors_[k] / plant_->constraints[k].scale);
    }
    const auto [part, gap] = *std::ranges::max_element(gaps, {}, [](const auto& entry) { return entry.second; });
    return {plant_->place_of_part(part),
            why_broken(system.constraints[system.primitives[part].constraint].kind, rounded(gap, 2)), when};
}

/// A slider can move a driven crank by many turns at once. Going there in short stages keeps the loops on their branch.
void LoopProjection::follow_drives(double time, State& state) {
    constexpr double longest_stage = 0.2;  // of a link's reach, or of the mechanism's size
    constexpr double most_stages = 50'000;
    holds_.clear();
    measure(state);
    std::vector<std::pair<int, double>> leaps;
    double stages = 0;
    for (std::size_t k = 0; k < plant_->constraints.size(); ++k) {
        const Plant::Constraint& held = plant_->constraints[k];
        if (held.support < 0) continue;
        leaps.emplace_back(held.support, -errors_[k] / held.scale);
        const double reach = held.ends().kind == MeasureType::angle ? 1 : size_;
        stages = std::max(stages, std::ceil(std::abs(leaps.back().second) / (longest_stage * reach)));
    }
    if (!(stages > 1 && stages <= most_stages)) return;
    State trial = state;
    bool follows = true;
    for (const auto& [support, leap] : leaps) pose_.support(support).shift.x -= leap;
    for (int stage = 0; follows && stage < stages; ++stage) {
        for (const auto& [support, leap] : leaps) pose_.support(support).shift.x += leap / stages;
        follows = descend(trial, 20);
    }
    if (follows) state = std::move(trial);
    begin(time);
}

std::optional<Problem> LoopProjection::close(double time, State& state, const std::vector<int>& kept) {
    begin(time);
    if (!is_linear_ && time > 0) follow_drives(time, state);
    const int n = linkage_.columns();
    for (int j = 0; j < n; ++j) frozen_[j] = std::ranges::count(kept, linkage_.coordinate[j]) > 0;
    std::optional<State> best;
    std::optional<Problem> failure;
    double least_error = std::numeric_limits<double>::infinity();
    // Newton's method sees no way out of a stretched pose, so other starts are tried, ever further away.
    const int attempts = n <= 30 ? 16 : 3;
    for (int attempt = 0; attempt < attempts && !(best && (attempt == 1 || attempt > 4)); ++attempt) {
        State trial = state;
        for (const int k : linkage_.bodies) {
            const int j = linkage_.column[k];
            if (plant_->bodies[k].is_link() && plant_->bodies[k].swings && !frozen_[j])
                trial[linkage_.coordinate[j]] += 0.2 * attempt * std::cos(2.4 * j * (1 + attempt) + 1.9 * attempt);
        }
        if (descend_within_stops(trial)) {
            approach(state, trial);
            if (!best || distance(trial, state) < distance(*best, state)) best = std::move(trial);
        } else if (const double error = measure(trial) * (holds_.empty() ? 1 : 0); error < least_error || !failure) {
            least_error = error;
            failure = blame(time);
        }
        if (plant_->constraints.empty() || !kept.empty()) break;
    }
    frozen_.assign(n, false);
    if (!best) return kept.empty() ? failure : close(time, state);
    state = std::move(*best);
    return std::nullopt;
}

void LoopProjection::restore(double time, State& state) {
    holds_.clear();
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state, k);
        if (!is_holding(mode) || contact.kind == ContactKind::slip) continue;
        holds_.push_back({k, !contact.is_limit() ? contact.of(state.data())
                             : way_of(mode) > 0  ? contact.min
                                                 : contact.max});
    }
    if (!needs_projection_) return place_holds(state);
    if (holds_.empty() && plant_->constraints.empty()) return;
    begin(time);
    descend(state, 6);
}

std::optional<Problem> LoopProjection::broken_constraint(double time, const State& state) {
    if (plant_->constraints.empty()) return std::nullopt;
    holds_.clear();
    begin(time);
    return measure(state) > 1e-7 * size_ + 1e5 * rounding(state) ? std::optional(blame(time)) : std::nullopt;
}

void LoopProjection::complete_rates(double time, State& state) {
    double* rates = state.data() + plant_->system->coordinates;
    holds_.clear();
    begin(time);
    measure(state);
    constraint_rates(*plant_, pose_, errors_);
    for (int j = 0; j < linkage_.columns(); ++j) frozen_[j] = rates[linkage_.coordinate[j]] != 0;
    const std::vector<double>& change = least_change();
    for (int j = 0; j < linkage_.columns(); ++j) rates[linkage_.coordinate[j]] += change[j] / linkage_.reach[j];
    frozen_.assign(frozen_.size(), false);
}

std::vector<int> LoopProjection::dependent_coordinates(double time, const State& state) {
    holds_.clear();
    begin(time);
    measure(state);
    factorise();
    // Gram–Schmidt on Q's columns. One that is nearly spent would make the others poor coordinates.
    const int n = linkage_.columns();
    const int rank = basis_.rank();
    Grid<double> columns;
    columns.reset(n, rank);
    for (int j = 0; j < n; ++j) {
        for (int k = 0; k < rank; ++k) columns[j][k] = basis_.unit(k)[j];
    }
    const auto square = [&](int j) { return sum_of_products(columns[j], columns[j], rank); };
    std::vector<bool> is_driven(n);
    for (const Plant::Constraint& held : plant_->constraints) {
        if (held.support >= 0) is_driven[linkage_.column[held.ends().to.body]] = true;
    }
    const auto precedence = [&](int j) { return std::pair<bool, int>(is_driven[j], linkage_.coordinate[j]); };
    // Where all couplings are linear, no pose makes a coordinate a poor one.
    const double least_share = is_linear_ ? 1e-14 : 0.003;
    std::vector<int> dependent;
    while (std::ssize(dependent) < rank) {
        double longest = 0;
        for (int j = 0; j < n; ++j) longest = std::max(longest, square(j));
        int chosen = -1;
        for (int j = 0; j < n; ++j) {
            if (square(j) >= least_share * longest && (chosen < 0 || precedence(j) > precedence(chosen))) chosen = j;
        }
        if (chosen < 0) break;
        dependent.push_back(linkage_.coordinate[chosen]);
        const std::vector<double> pivot(columns[chosen], columns[chosen] + rank);
        const double own = square(chosen);
        for (int j = 0; j < n; ++j)
            add_scaled(columns[j], -sum_of_products<double>(columns[j], pivot.data(), rank) / own, pivot.data(), rank);
    }
    std::ranges::sort(dependent);
    return dependent;
}

int degrees_of_freedom(const Plant& plant) {
    if (plant.constraints.empty()) return plant.system->coordinates;
    // A singular pose has freedoms that lead nowhere, so a pose nearby counts too.
    LoopProjection loops(plant);
    State nearby = plant.start;
    for (int k = 0; k < plant.system->coordinates; ++k) nearby[k] += 0.02 * std::cos(2.4 * k * k + 1);
    std::size_t taken = loops.dependent_coordinates(0, plant.start).size();
    if (!loops.close(0, nearby)) taken = std::max(taken, loops.dependent_coordinates(0, nearby).size());
    return plant.system->coordinates - static_cast<int>(taken);
}

}  // namespace oscilla
