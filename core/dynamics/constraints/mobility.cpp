#include "core/dynamics/constraints/mobility.h"

#include "core/dynamics/bodies/joints.h"

namespace oscilla {

template <class S>
Mobility<S>::Mobility(const Plant& plant)
    : plant_(&plant), linkage_(plant), loads_(plant.bodies.size()), accelerations_(plant.bodies.size()) {
    std::ranges::copy_if(linkage_.bodies, std::back_inserter(massless_),
                         [&](int k) { return plant.bodies[k].added_inertia > 0; });
    for (const Plant::Contact& contact : plant.contacts) {
        const auto is_loaded = [&](int k) {
            return std::ranges::any_of(contact.terms, [&](const Plant::Term& term) {
                return linkage_.tree[k] == linkage_.tree[term.measure.from.body] ||
                       linkage_.tree[k] == linkage_.tree[term.measure.to.body];
            });
        };
        std::ranges::copy_if(linkage_.bodies, std::back_inserter(loaded_.emplace_back()), is_loaded);
    }
    double mass = 0;
    for (const int k : linkage_.bodies) mass += plant.bodies[k].mass;
    least_mobility_ = 1e-8 / (mass > 0 ? mass : 1);
}

/// M⁻¹·`load`
template <class S>
void Mobility<S>::respond(const Mechanics<S>& mechanics, const std::vector<int>& order, const S* load, S* response) {
    for (const int k : order) loads_[k] = {};
    pass(mechanics, order, load, response);
}

/// The passes of `Mechanics::accelerate` for bodies at rest.
template <class S>
void Mobility<S>::pass(const Mechanics<S>& mechanics, const std::vector<int>& order, const S* load, S* response) {
    for (std::size_t position = order.size(); position-- > 0;) {
        const int k = order[position];
        const int carrier = plant_->bodies[k].hinge.body;
        if (linkage_.column[carrier] < 0) continue;
        const auto passed = mechanics.passed_to_carrier(k, loads_[k], load + linkage_.column[k]);
        loads_[carrier].b += passed.b;
        loads_[carrier].moment += passed.moment;
    }
    for (const int k : order) {
        const int column = linkage_.column[k];
        accelerations_[k] = mechanics.respond(k, loads_[k], load + column, accelerations_[plant_->bodies[k].hinge.body],
                                              response + column);
    }
}

template <class S>
double Mobility<S>::respond_held(const Mechanics<S>& mechanics, const std::vector<int>& order, S* response, S* answer) {
    const int n = linkage_.columns();
    for (int i = 0; i < basis_.rank(); ++i)
        answer[i] = -sum_of_products<S>(scratch_.data(), constraint_responses_[i], n);
    solve_definite(constraint_factor_, answer);
    respond(mechanics, order, scratch_.data(), response);
    double unheld = 0;
    for (const int k : order) {
        const int first = linkage_.column[k];
        unheld +=
            estimate_of(sum_of_products<S>(&scratch_[first], response + first, plant_->bodies[k].coordinate_count()));
    }
    for (int i = 0; i < basis_.rank(); ++i) add_scaled<S>(response, answer[i], constraint_responses_[i], n);
    return unheld;
}

/// A torque J·α on each takes the added inertia J away again. That is Woodbury's formula for (M − J)⁻¹.
template <class S>
void Mobility<S>::prepare_massless(const Mechanics<S>& mechanics) {
    const int count = static_cast<int>(massless_.size());
    massless_responses_.reset(count, linkage_.columns());
    massless_answers_.reset(count, basis_.rank());
    massless_factor_.reset(count, count);
    for (int i = 0; i < count; ++i) {
        scratch_.assign(linkage_.columns(), S{});
        scratch_[angle_column(massless_[i])] = 1;
        respond_held(mechanics, linkage_.bodies, massless_responses_[i], massless_answers_[i]);
        for (int j = 0; j <= i; ++j) massless_factor_[i][j] = -massless_responses_[i][angle_column(massless_[j])];
        massless_factor_[i][i] += 1 / plant_->bodies[massless_[i]].added_inertia;
    }
    factorise_definite(massless_factor_);
}

template <class S>
int Mobility<S>::without_inertia() const {
    for (int i = 0; i < std::ssize(massless_); ++i) {
        const double pivot = value_of(massless_factor_[i][i]);
        if (!(pivot * pivot * plant_->bodies[massless_[i]].added_inertia > 1e-13)) return massless_[i];
    }
    return -1;
}

template <class S>
void Mobility<S>::relieve(S* change, S* mu, S* torques) {
    for (int i = 0; i < std::ssize(massless_); ++i) torques[i] += change[angle_column(massless_[i])];
    solve_definite(massless_factor_, torques);
    for (int i = 0; i < std::ssize(massless_); ++i) {
        add_scaled<S>(change, torques[i], massless_responses_[i], linkage_.columns());
        add_scaled<S>(mu, torques[i], massless_answers_[i], basis_.rank());
    }
}

template <class S>
S Mobility<S>::of_contact(int k, const S* columns) const {
    S sum{};
    for (std::size_t i = starts_[k]; i < starts_[k + 1]; ++i) sum += slopes_[i].value * columns[slopes_[i].column];
    return sum;
}

template <class S>
void Mobility<S>::load_tracks(const Mechanics<S>& mechanics, const S* mu, const S* torques) {
    spare_.assign(mu, mu + basis_.rank());
    constraint_forces_.resize(plant_->constraints.size());
    basis_.spread(spare_.data(), constraint_forces_.data());
    for (std::size_t k = 0; k < constraint_forces_.size(); ++k)
        add_loads(mechanics, plant_->constraints[k].terms, constraint_forces_[k], loads_);
    for (std::size_t k = 0; k < massless_.size(); ++k) loads_[massless_[k]].moment += torques[k];
    scratch_.assign(linkage_.columns(), S{});
    spare_.resize(scratch_.size());
    pass(mechanics, linkage_.bodies, scratch_.data(), spare_.data());
}

/// It is scaled by the track's tangent, so that μ times it is a force on the coordinate.
template <class S>
S Mobility<S>::track_force(const Mechanics<S>& mechanics, int contact) const {
    const int k = plant_->contacts[contact].body;
    const typename Mechanics<S>::Body& body = mechanics.body(k);
    return cross(mechanics.tangent(k),
                 times_a(body, accelerations_[k].linear) + accelerations_[k].angular * body.u + loads_[k].b);
}

template <class S>
void Mobility<S>::describe_rows(const std::vector<int>& contacts) {
    problem_.rows.clear();
    has_track_rows_ = false;
    for (const int k : contacts) {
        const Plant::Contact& contact = plant_->contacts[k];
        const bool on_track = contact.kind == ContactKind::friction && contact.static_coefficient > 0;
        has_track_rows_ = has_track_rows_ || on_track;
        problem_.rows.push_back(
            {.contact = k,
             .is_limit = contact.is_limit(),
             .gap = contact.kind == ContactKind::slip ? static_cast<int>(problem_.rows.size()) - 1 : -1,
             .on_track = on_track,
             .coefficient = contact.coefficient,
             .static_coefficient = contact.static_coefficient});
    }
}

template <class S>
void Mobility<S>::prepare(const Mechanics<S>& mechanics, const std::vector<int>& contacts) {
    const int n = linkage_.columns();
    basis_.rows().reset(static_cast<int>(plant_->constraints.size()), n);
    linkage_.add_gradients(*plant_, mechanics, basis_.rows());
    basis_.factorise();
    const int rank = basis_.rank();
    constraint_responses_.reset(rank, n);
    constraint_factor_.reset(rank, rank);
    for (int i = 0; i < rank; ++i) {
        S* row = basis_.unit(i);
        for (int j = 0; j < n; ++j) row[j] = row[j] * linkage_.reach[j];
        respond(mechanics, linkage_.bodies, row, constraint_responses_[i]);
        for (int j = 0; j <= i; ++j) constraint_factor_[i][j] = sum_of_products<S>(row, constraint_responses_[j], n);
    }
    factorise_definite(constraint_factor_);
    if (!massless_.empty()) prepare_massless(mechanics);

    if (contacts.empty() && problem_.rows.empty() && !has_track_rows_) return;
    describe_rows(contacts);
    prepare_contacts(mechanics);
}

template <class S>
void Mobility<S>::prepare_contacts(const Mechanics<S>& mechanics) {
    const int n = linkage_.columns();
    const int rank = basis_.rank();
    const int count = static_cast<int>(problem_.rows.size());
    responses_.reset(count, n);
    answers_.reset(count, rank);
    reliefs_.reset(count, static_cast<int>(massless_.size()));
    problem_.mobility.reset(count, count);
    if (has_track_rows_) problem_.track_forces.reset(count, count);
    slopes_.clear();
    starts_.assign(1, 0);
    for (int k = 0; k < count; ++k) {
        const Plant::Contact& contact = plant_->contacts[problem_.rows[k].contact];
        scratch_.assign(n, S{});
        for (const auto& [measure, factor] : contact.terms) {
            measure_slopes(*plant_, mechanics, measure, S(factor), [&](int body, int own, const S& slope) {
                slopes_.push_back({linkage_.column[body] + own, slope});
                scratch_[slopes_.back().column] += slope;
            });
        }
        starts_.push_back(slopes_.size());
        problem_.rows[k].mobility = std::max(
            respond_held(mechanics, loaded_[problem_.rows[k].contact], responses_[k], answers_[k]), least_mobility_);
        relieve(responses_[k], answers_[k], reliefs_[k]);
        for (int j = 0; j <= k; ++j) problem_.mobility[k][j] = problem_.mobility[j][k] = of_contact(j, responses_[k]);
        if (!has_track_rows_) continue;
        std::ranges::fill(loads_, typename Mechanics<S>::Load{});
        add_loads(mechanics, contact.terms, S(1), loads_);
        load_tracks(mechanics, answers_[k], reliefs_[k]);
        for (int j = 0; j < count; ++j) {
            if (problem_.rows[j].on_track)
                problem_.track_forces[j][k] = track_force(mechanics, problem_.rows[j].contact);
        }
    }
}

template <class S>
void Mobility<S>::cancel(const Mechanics<S>& mechanics, const std::vector<S>& constraint_errors, const S* gained) {
    mu_.resize(basis_.rank());
    basis_.reduce(constraint_errors.data(), mu_.data());
    for (S& entry : mu_) entry = -entry;
    solve_definite(constraint_factor_, mu_.data());
    change_.assign(linkage_.columns(), S{});
    for (int i = 0; i < basis_.rank(); ++i)
        add_scaled<S>(change_.data(), mu_[i], constraint_responses_[i], linkage_.columns());
    relief_.clear();
    for (const int k : massless_)
        relief_.push_back(gained == nullptr ? S{} : gained[linkage_.coordinate[angle_column(k)]]);
    if (!massless_.empty()) relieve(change_.data(), mu_.data(), relief_.data());
    if (has_track_rows_) {
        std::ranges::fill(loads_, typename Mechanics<S>::Load{});
        load_tracks(mechanics, mu_.data(), relief_.data());
    }
    for (int k = 0; k < std::ssize(problem_.rows); ++k) {
        typename ContactProblem<S>::Row& row = problem_.rows[k];
        row.free += of_contact(k, change_.data());
        if (row.on_track) row.preload += track_force(mechanics, row.contact);
    }
}

template <class S>
void Mobility<S>::add(int row, const S& force) {
    if (basis_.rank() > 0 || !massless_.empty()) {
        add_scaled<S>(change_.data(), force, responses_[row], linkage_.columns());
    } else {
        for (const int k : loaded_[problem_.rows[row].contact]) {
            const int first = linkage_.column[k];
            add_scaled<S>(&change_[first], force, responses_[row] + first, plant_->bodies[k].coordinate_count());
        }
    }
    add_scaled<S>(mu_.data(), force, answers_[row], basis_.rank());
    add_scaled<S>(relief_.data(), force, reliefs_[row], reliefs_.columns());
}

template <class S>
void Mobility<S>::apply(S* all) const {
    for (int j = 0; j < linkage_.columns(); ++j) all[linkage_.coordinate[j]] += change_[j];
}

template <class S>
void Mobility<S>::constraint_forces(std::vector<S>& forces) {
    forces.resize(plant_->constraints.size());
    basis_.spread(mu_.data(), forces.data());
}

template class Mobility<double>;
template class Mobility<Dual>;
template class Mobility<Traced>;

}  // namespace oscilla
