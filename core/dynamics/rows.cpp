#include "core/dynamics/rows.h"

#include <algorithm>

#include "core/dynamics/lanes.h"

namespace oscilla {

template <class S>
Source<S>::Source(const Profile& profile, int count, double width, const double* settings)
    : width_(width),
      stride_(profile.listed || profile.entries[0].program.changes_along() ? 1 : 0),
      changes_(profile.changes_in_a_run()),
      values_(stride_ == 1 ? count : lane_count) {
    for (const Formula& entry : profile.entries) programs_.push_back(entry.program.with_settings(settings));
}

template <class S>
void Source<S>::compute(Variables<S> variables) {
    known_ = true;
    if (stride_ == 0) {
        std::ranges::fill(values_, programs_[0].run(variables));
        return;
    }
    for (std::size_t k = 0; k < values_.size(); ++k) {
        variables.index = static_cast<double>(k) + 1;
        variables.depth = (static_cast<double>(k) + 0.5) * width_;
        values_[k] = programs_[std::min(k, programs_.size() - 1)].run(variables);
    }
}

template <class S>
void accelerate_chain(const Plant::Chain& chain, const S* q, const S* v, const Source<S>& force, S* acceleration,
                      Power<S>& power) {
    at_full_width([=, &chain, &force, &power] {
        const std::size_t last = chain.mass.size() - 1;
        const double* m = chain.mass.data();
        const double* c = chain.stiffness.data();
        const double* d = chain.damping.data();
        Running<S> dissipated;
        Running<S> supplied;
        const auto move = [&]<class T>(std::size_t k, T q_before, T v_before, T q_after, T v_after) {
            const T own_q = load<T>(q + k);
            const T own_v = load<T>(v + k);
            const T pushing = load<T>(force.from(k));
            const T damping = load<T>(d + k) * (own_v - v_before);
            const T behind = load<T>(c + k) * (own_q - q_before) + damping;
            const T ahead = load<T>(c + k + 1) * (q_after - own_q) + load<T>(d + k + 1) * (v_after - own_v);
            store(acceleration + k, (ahead - behind + pushing) / load<T>(m + k));
            dissipated.of(T{}) += damping * (own_v - v_before);
            supplied.of(T{}) += pushing * own_v;
        };
        move(0, S{}, S{}, last > 0 ? q[1] : S{}, last > 0 ? v[1] : S{});
        for_lanes<S>(1, last, [&]<class T>(std::size_t k, T) {
            move(k, load<T>(q + k - 1), load<T>(v + k - 1), load<T>(q + k + 1), load<T>(v + k + 1));
        });
        if (last > 0) move(last, q[last - 1], v[last - 1], S{}, S{});
        power.dissipated += dissipated.sum() + d[last + 1] * v[last] * v[last];
        power.supplied += supplied.sum();
    });
}

template <class S>
S chain_kinetic_energy(const Plant::Chain& chain, const S* v) {
    return at_full_width([&chain, v] {
        Running<S> twice;
        for_lanes<S>(0, chain.mass.size(), [&]<class T>(std::size_t k, T kind) {
            twice.of(kind) += load<T>(&chain.mass[k]) * load<T>(v + k) * load<T>(v + k);
        });
        return 0.5 * twice.sum();
    });
}

template <class S>
S chain_potential_energy(const Plant::Chain& chain, const S* q) {
    return at_full_width([&chain, q] {
        const std::size_t n = chain.mass.size();
        Running<S> twice;
        for_lanes<S>(1, n, [&]<class T>(std::size_t k, T kind) {
            const T stretch = load<T>(q + k) - load<T>(q + k - 1);
            twice.of(kind) += load<T>(&chain.stiffness[k]) * stretch * stretch;
        });
        return 0.5 * (twice.sum() + chain.stiffness[0] * q[0] * q[0] + chain.stiffness[n] * q[n - 1] * q[n - 1]);
    });
}

template <class S>
void conduct(const Plant::Rod& rod, const S* temperature, const RodSurroundings<S>& around, S* rate) {
    at_full_width([=, &rod, &around] {
        const std::size_t last = rod.capacity.size() - 1;
        const double* conductance = rod.conductance.data();
        const double* capacity = rod.capacity.data();
        const double* loss = rod.loss.data();
        const auto flow_into = [&]<class T>(std::size_t k, T) {
            return load<T>(conductance + k) * (load<T>(temperature + k - 1) - load<T>(temperature + k));
        };
        const auto warm = [&]<class T>(std::size_t k, T in, T out) {
            const T lost = load<T>(loss + k) * (load<T>(temperature + k) - load<T>(around.ambient.from(k)));
            store(rate + k, (in - out - lost + load<T>(around.heating.from(k))) / load<T>(capacity + k));
        };
        warm(0, around.inflow[0], last > 0 ? flow_into(1, S{}) : -around.inflow[1]);
        for_lanes<S>(1, last, [&](std::size_t k, auto kind) { warm(k, flow_into(k, kind), flow_into(k + 1, kind)); });
        if (last > 0) warm(last, flow_into(last, S{}), -around.inflow[1]);
    });
}

template class Source<double>;
template class Source<Dual>;
template void accelerate_chain(const Plant::Chain&, const double*, const double*, const Source<double>&, double*,
                               Power<double>&);
template void accelerate_chain(const Plant::Chain&, const Dual*, const Dual*, const Source<Dual>&, Dual*, Power<Dual>&);
template double chain_kinetic_energy(const Plant::Chain&, const double*);
template Dual chain_kinetic_energy(const Plant::Chain&, const Dual*);
template double chain_potential_energy(const Plant::Chain&, const double*);
template Dual chain_potential_energy(const Plant::Chain&, const Dual*);
template void conduct(const Plant::Rod&, const double*, const RodSurroundings<double>&, double*);
template void conduct(const Plant::Rod&, const Dual*, const RodSurroundings<Dual>&, Dual*);

}  // namespace oscilla
