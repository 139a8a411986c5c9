#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "core/dynamics/plant.h"

/// Chains and rods: rows of masses or cells in contiguous arrays. `S` is double or `Dual`.
namespace oscilla {

/// The current values of a profile that may change in a run, such as a chain's forces.
template <class S>
class Source {
public:
    Source(const Profile& profile, int count, double width, const double* settings);

    void update(const Variables<S>& variables) {
        if (!known_ || changes_) compute(variables);
    }

    const S& operator[](std::size_t k) const { return values_[k * stride_]; }
    /// It and the next few, as far as the row reaches, lie side by side.
    [[nodiscard]] const S* from(std::size_t k) const { return values_.data() + k * stride_; }

    [[nodiscard]] bool is_finite() const {
        for (const S& value : values_) {
            if (!std::isfinite(value_of(value))) return false;
        }
        return true;
    }

private:
    void compute(Variables<S> variables);

    std::vector<Program> programs_;  ///< one for all, or one for each
    double width_;
    std::size_t stride_;
    bool changes_;
    bool known_ = false;
    std::vector<S> values_;
};

template <class S>
struct Power {
    S dissipated{};
    S supplied{};
};

/// m_k·q̈_k = tension_{k+1} − tension_k + F_k, with tension_k = c_k·(q_k − q_{k−1}) + d_k·(q̇_k − q̇_{k−1}).
template <class S>
void accelerate_chain(const Plant::Chain& chain, const S* q, const S* v, const Source<S>& force, S* acceleration,
                      Power<S>& power);

template <class S>
S chain_kinetic_energy(const Plant::Chain& chain, const S* v);
template <class S>
S chain_potential_energy(const Plant::Chain& chain, const S* q);

/// What surrounds a rod at one instant.
template <class S>
struct RodSurroundings {
    Source<S> ambient;
    Source<S> heating;
    std::array<S, 2> imposed{};  ///< the left and right end's temperature or heat flow
    std::array<S, 2> inflow{};   ///< W, into the rod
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
