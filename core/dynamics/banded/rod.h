#pragma once

#include <array>

#include "core/dynamics/banded/source.h"
#include "core/dynamics/plant.h"

namespace oscilla {

// A rod keeps its cells in contiguous arrays. `S` is double, `Dual` or `Traced`.

/// What surrounds a rod at one instant.
template <class S>
struct RodSurroundings {
    Source<S> ambient;
    Source<S> heating;
    std::array<S, 2> imposed{};  ///< the left and right end's temperature or heat flow
    std::array<S, 2> inflow{};   ///< W, into the rod

    void update(const System::Rod& given, const Plant::Rod& rod, const S* temperature, const Variables<S>& variables) {
        ambient.update(variables);
        heating.update(variables);
        for (std::size_t side = 0; side < 2; ++side) {
            const System::RodEnd& end = side == 0 ? given.left : given.right;
            imposed[side] = end.value.program.run(variables);
            const S inner = temperature[side == 0 ? 0 : given.count - 1];
            inflow[side] = end.is_heat_flow ? imposed[side] : rod.end_conductance[side] * (imposed[side] - inner);
        }
    }
};

/// C_k·dT_k/dt = flow in from the left − flow out to the right − λ_kU·(T_k − ambient) + heating_k.
template <class S>
void conduct(const Plant::Rod& rod, const S* temperature, const RodSurroundings<S>& around, S* rate);

/// Linear between the cells' centres and the end faces.
template <class S>
S temperature_at(const Plant::Rod& rod, const S* temperature, const RodSurroundings<S>& around, double z) {
    const std::size_t last = rod.capacity.size() - 1;
    const double place = z / rod.length * static_cast<double>(last + 1) - 0.5;  // 0 at the first centre
    const auto toward_face = [&](std::size_t cell, std::size_t side, double conductance, double distance) {
        return temperature[cell] + (conductance > 0 ? 2 * distance / conductance : 0) * around.inflow[side];
    };
    if (place <= 0) return toward_face(0, 0, rod.conductance.front(), -place);
    if (place >= static_cast<double>(last))
        return toward_face(last, 1, rod.conductance.back(), place - static_cast<double>(last));
    const auto cell = static_cast<std::size_t>(place);
    return temperature[cell] + (place - static_cast<double>(cell)) * (temperature[cell + 1] - temperature[cell]);
}

}  // namespace oscilla
