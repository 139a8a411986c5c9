#include "core/dynamics/constraints/mobility.h"

namespace oscilla {

template <class S>
Mobility<S>::Mobility(const Plant& plant)
    : plant_(&plant), linkage_(plant), moments_(plant.bodies.size()), vectors_(plant.bodies.size()) {}

/// M⁻¹·`load`: the passes of `Mechanics::accelerate` for bodies at rest. `vectors_` holds each body's b on the way in,
/// and its acceleration on the way out.
template <class S>
void Mobility<S>::respond(const Mechanics<S>& mechanics, const S* load, S* response) {
    using Vector = Vector2<S>;
    const std::vector<int>& order = linkage_.bodies;
    for (const int k : order) {
        moments_[k] = load[linkage_.column[k]];
        vectors_[k] = {};
    }
    for (std::size_t position = order.size(); position-- > 0;) {
        const int k = order[position];
        const Plant::Body& given = plant_->bodies[k];
        if (!given.is_link() || linkage_.column[given.hinge.body] < 0) continue;
        const Vector b = vectors_[k] + moments_[k] * mechanics.body(k).inverse_d * mechanics.body(k).u;
        vectors_[given.hinge.body] += b;
        moments_[given.hinge.body] -= cross(mechanics.body(k).offset, b);
    }
    for (const int k : order) {
        const Plant::Body& given = plant_->bodies[k];
        const typename Mechanics<S>::Body& body = mechanics.body(k);
        const int column = linkage_.column[k];
        Vector& a = vectors_[k];
        if (given.kind == System::BodyKind::slider) {
            const Vector e{given.track.x, given.track.y};
            response[column] = (load[column] - dot(e, a)) /
                               (body.a_xx * e.x * e.x + 2.0 * body.a_xy * e.x * e.y + body.a_yy * e.y * e.y);
            a = response[column] * e;
        } else if (given.kind == System::BodyKind::free) {
            const Vector force = Vector{load[column], load[column + 1]} - a;
            const S ratio = body.a_xy / body.a_xx;
            response[column + 1] = a.y = (force.y - ratio * force.x) / (body.a_yy - ratio * body.a_xy);
            response[column] = a.x = force.x / body.a_xx - ratio * a.y;
        } else {
            const int above = linkage_.column[given.hinge.body];
            a = above < 0 ? Vector{} : vectors_[given.hinge.body] + response[above] * perpendicular(body.offset);
            response[column] = (moments_[k] - dot(body.u, a)) * body.inverse_d;
        }
    }
}

template <class S>
S Mobility<S>::of_contact(int k, const S* columns) const {
    const Plant::Contact& contact = plant_->contacts[contacts_[k]];
    const S own = columns[linkage_.column[contact.body]];
    return contact.base < 0 ? own : own - columns[linkage_.column[plant_->bodies[contact.body].hinge.body]];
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

    contacts_ = contacts;
    const int count = static_cast<int>(contacts.size());
    responses_.reset(count, n);
    answers_.reset(count, rank);
    mobility_.reset(count, count);
    unconstrained_.resize(count);
    for (int k = 0; k < count; ++k) {
        const Plant::Contact& contact = plant_->contacts[contacts[k]];
        scratch_.assign(n, S{});
        scratch_[linkage_.column[contact.body]] = 1;
        if (contact.base >= 0) scratch_[linkage_.column[plant_->bodies[contact.body].hinge.body]] = -1;
        respond(mechanics, scratch_.data(), responses_[k]);
        unconstrained_[k] = value_of(of_contact(k, responses_[k]));
        for (int i = 0; i < rank; ++i) answers_[k][i] = -sum_of_products<S>(basis_.unit(i), responses_[k], n);
        solve_definite(constraint_factor_, answers_[k]);
        for (int i = 0; i < rank; ++i) add_scaled<S>(responses_[k], answers_[k][i], constraint_responses_[i], n);
        for (int j = 0; j <= k; ++j) mobility_[k][j] = mobility_[j][k] = of_contact(j, responses_[k]);
    }
}

template <class S>
void Mobility<S>::cancel(const std::vector<S>& constraint_errors, const S* all) {
    mu_.resize(basis_.rank());
    basis_.reduce(constraint_errors.data(), mu_.data());
    for (S& entry : mu_) entry = -entry;
    solve_definite(constraint_factor_, mu_.data());
    change_.assign(linkage_.columns(), S{});
    for (int i = 0; i < basis_.rank(); ++i)
        add_scaled<S>(change_.data(), mu_[i], constraint_responses_[i], linkage_.columns());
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
