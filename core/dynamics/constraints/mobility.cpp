#include "core/dynamics/constraints/mobility.h"

#include "core/dynamics/bodies/joints.h"

namespace oscilla {

template <class S>
Mobility<S>::Mobility(const Plant& plant)
    : plant_(&plant), linkage_(plant), loads_(plant.bodies.size()), accelerations_(plant.bodies.size()) {
    std::ranges::copy_if(linkage_.bodies, std::back_inserter(massless_),
                         [&](int k) { return plant.bodies[k].added_inertia > 0; });
}

/// M⁻¹·`load`: the passes of `Mechanics::accelerate` for bodies at rest.
template <class S>
void Mobility<S>::respond(const Mechanics<S>& mechanics, const S* load, S* response) {
    const std::vector<int>& order = linkage_.bodies;
    for (const int k : order) loads_[k] = {};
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
double Mobility<S>::respond_held(const Mechanics<S>& mechanics, S* response, S* answer) {
    const int n = linkage_.columns();
    for (int i = 0; i < basis_.rank(); ++i)
        answer[i] = -sum_of_products<S>(scratch_.data(), constraint_responses_[i], n);
    solve_definite(constraint_factor_, answer);
    respond(mechanics, scratch_.data(), response);
    const double unheld = value_of(sum_of_products<S>(scratch_.data(), response, n));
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
        respond_held(mechanics, massless_responses_[i], massless_answers_[i]);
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
    const Plant::Contact& contact = plant_->contacts[contacts_[k]];
    S sum = columns[linkage_.column[contact.body]];
    for (const Plant::AngleTerm& term : contact.base) sum -= term.factor * columns[linkage_.column_of(*plant_, term)];
    return sum;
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
        respond(mechanics, row, constraint_responses_[i]);
        for (int j = 0; j <= i; ++j) constraint_factor_[i][j] = sum_of_products<S>(row, constraint_responses_[j], n);
    }
    factorise_definite(constraint_factor_);
    if (!massless_.empty()) prepare_massless(mechanics);

    if (contacts.empty() && contacts_.empty()) return;
    contacts_ = contacts;
    prepare_contacts(mechanics);
}

template <class S>
void Mobility<S>::prepare_contacts(const Mechanics<S>& mechanics) {
    const int n = linkage_.columns();
    const int rank = basis_.rank();
    const int count = static_cast<int>(contacts_.size());
    responses_.reset(count, n);
    answers_.reset(count, rank);
    reliefs_.reset(count, static_cast<int>(massless_.size()));
    mobility_.reset(count, count);
    unconstrained_.resize(count);
    for (int k = 0; k < count; ++k) {
        const Plant::Contact& contact = plant_->contacts[contacts_[k]];
        scratch_.assign(n, S{});
        scratch_[linkage_.column[contact.body]] = 1;
        for (const Plant::AngleTerm& term : contact.base) scratch_[linkage_.column_of(*plant_, term)] -= term.factor;
        unconstrained_[k] = respond_held(mechanics, responses_[k], answers_[k]);
        relieve(responses_[k], answers_[k], reliefs_[k]);
        for (int j = 0; j <= k; ++j) mobility_[k][j] = mobility_[j][k] = of_contact(j, responses_[k]);
    }
}

template <class S>
void Mobility<S>::cancel(const std::vector<S>& constraint_errors, const S* all, const S* gained) {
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
    free_.resize(contacts_.size());
    for (int k = 0; k < std::ssize(free_); ++k)
        free_[k] = plant_->contacts[contacts_[k]].of(all) + of_contact(k, change_.data());
}

template <class S>
void Mobility<S>::holding_forces(std::vector<S>& forces) {
    const int count = mobility_.rows();
    factor_.reset(count, count);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < i && !is_locked(i); ++j) factor_[i][j] = is_locked(j) ? S{} : mobility_[i][j];
        factor_[i][i] = is_locked(i) ? S(1) : mobility_[i][i] + give(i);
    }
    factorise_definite(factor_);
    forces.assign(count, S{});
    scratch_.resize(count);
    for (int round = 0; round < 3; ++round) {  // the later rounds take back what `give` let through
        for (int i = 0; i < count; ++i)
            scratch_[i] = is_locked(i) ? S{} : -free_[i] - sum_of_products<S>(mobility_[i], forces.data(), count);
        solve_definite(factor_, scratch_.data());
        add_scaled<S>(forces.data(), 1, scratch_.data(), count);
    }
}

template <class S>
ContactProblem Mobility<S>::problem() const {
    const int count = mobility_.rows();
    ContactProblem result;
    result.mobility.reset(count, count);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j)
            result.mobility[i][j] = is_locked(i) || is_locked(j) ? 0 : value_of(mobility_[i][j]);
        result.give.push_back(is_locked(i) ? 1e-8 * unconstrained_[i] : give(i));
        result.free.push_back(value_of(free_[i]));
    }
    return result;
}

template <class S>
void Mobility<S>::add(const std::vector<S>& forces) {
    for (int k = 0; k < std::ssize(forces); ++k) {
        add_scaled<S>(change_.data(), forces[k], responses_[k], linkage_.columns());
        add_scaled<S>(mu_.data(), forces[k], answers_[k], basis_.rank());
        add_scaled<S>(relief_.data(), forces[k], reliefs_[k], reliefs_.columns());
    }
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

}  // namespace oscilla
