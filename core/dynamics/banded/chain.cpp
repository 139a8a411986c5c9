#include "core/dynamics/banded/chain.h"

#include "core/dynamics/simd/lanes.h"

namespace oscilla {

template <class S>
void accelerate_chain(const Plant::Chain& chain, const S* q, const S* v, const Source<S>& force, S* acceleration,
                      Power<S>& power) {
    at_full_width<S>([=, &chain, &force, &power] {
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
    return at_full_width<S>([&chain, v] {
        Running<S> twice;
        for_lanes<S>(0, chain.mass.size(), [&]<class T>(std::size_t k, T kind) {
            twice.of(kind) += load<T>(&chain.mass[k]) * load<T>(v + k) * load<T>(v + k);
        });
        return 0.5 * twice.sum();
    });
}

template <class S>
S chain_potential_energy(const Plant::Chain& chain, const S* q) {
    return at_full_width<S>([&chain, q] {
        const std::size_t n = chain.mass.size();
        Running<S> twice;
        for_lanes<S>(1, n, [&]<class T>(std::size_t k, T kind) {
            const T stretch = load<T>(q + k) - load<T>(q + k - 1);
            twice.of(kind) += load<T>(&chain.stiffness[k]) * stretch * stretch;
        });
        return 0.5 * (twice.sum() + chain.stiffness[0] * q[0] * q[0] + chain.stiffness[n] * q[n - 1] * q[n - 1]);
    });
}

template void accelerate_chain(const Plant::Chain&, const double*, const double*, const Source<double>&, double*,
                               Power<double>&);
template void accelerate_chain(const Plant::Chain&, const Dual*, const Dual*, const Source<Dual>&, Dual*, Power<Dual>&);
template void accelerate_chain(const Plant::Chain&, const Traced*, const Traced*, const Source<Traced>&, Traced*,
                               Power<Traced>&);
template double chain_kinetic_energy(const Plant::Chain&, const double*);
template Dual chain_kinetic_energy(const Plant::Chain&, const Dual*);
template Traced chain_kinetic_energy(const Plant::Chain&, const Traced*);
template double chain_potential_energy(const Plant::Chain&, const double*);
template Dual chain_potential_energy(const Plant::Chain&, const Dual*);
template Traced chain_potential_energy(const Plant::Chain&, const Traced*);

}  // namespace oscilla
