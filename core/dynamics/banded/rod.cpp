#include "core/dynamics/banded/rod.h"

#include "core/dynamics/simd/lanes.h"

namespace oscilla {

template <class S>
void conduct(const Plant::Rod& rod, const S* temperature, const RodSurroundings<S>& around, S* rate) {
    at_full_width<S>([=, &rod, &around] {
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

template void conduct(const Plant::Rod&, const double*, const RodSurroundings<double>&, double*);
template void conduct(const Plant::Rod&, const Dual*, const RodSurroundings<Dual>&, Dual*);
template void conduct(const Plant::Rod&, const Traced*, const RodSurroundings<Traced>&, Traced*);

}  // namespace oscilla
