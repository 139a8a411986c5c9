#include "core/simulation/steppers/conduction.h"

#include <algorithm>

#include "core/dynamics/engine/jacobian.h"
#include "core/dynamics/simd/lanes.h"

namespace oscilla {

bool only_conducts(const System& system) {
    return system.temperatures > 0 && system.states() == system.temperatures && system.controllers.empty() &&
           system.thermal_places.empty() && !loads_use(system, Bank::state);
}

/// Elimination puts each cell in series with all before it. Written so, it subtracts nothing, and a capacity is not
/// lost beside a conductance that is 10¹⁰ times as large.
void Conduction::factorise(const Plant& plant, double shift) {
    for (std::vector<double>* factors : {&own_, &before_, &after_}) factors->resize(plant.system->temperatures);
    std::size_t cell = 0;
    for (const Plant::Rod& rod : plant.rods) {
        const System::Rod& given = plant.system->rods[&rod - plant.rods.data()];
        const std::size_t last = rod.capacity.size() - 1;
        double behind = given.left.is_heat_flow ? 0 : rod.end_conductance[0];
        for (std::size_t k = 0; k <= last; ++k, ++cell) {
            const double end = given.right.is_heat_flow ? 0 : rod.end_conductance[1];
            const double ahead = k < last ? rod.conductance[k + 1] : end;
            const double held = shift * rod.capacity[k] + rod.loss[k] + behind;
            const double inverse = 1 / (held + ahead);
            own_[cell] = rod.capacity[k] * inverse;
            before_[cell] = k > 0 ? rod.conductance[k] * inverse : 0;
            after_[cell] = k < last ? ahead * inverse : 0;
            behind = (held * ahead) * inverse;
        }
    }
}

/// Each sweep takes two cells at a time, so that only every second one waits for the one before.
void Conduction::solve(const double* b, double* x) const {
    at_full_width([=, n = own_.size(), own = own_.data(), before = before_.data(), after = after_.data()] {
        double last = 0;
        std::size_t k = 0;
        for (; k + 1 < n; k += 2) {
            const double first = own[k] * b[k];
            const double second = own[k + 1] * b[k + 1] + before[k + 1] * first;
            x[k] = first + before[k] * last;
            x[k + 1] = last = second + (before[k + 1] * before[k]) * last;
        }
        if (k < n) x[k] = own[k] * b[k] + before[k] * last;
        last = 0;
        for (k = n; k > 1; k -= 2) {
            const double first = x[k - 1];
            const double second = x[k - 2] + after[k - 2] * first;
            x[k - 1] = first + after[k - 1] * last;
            x[k - 2] = last = second + (after[k - 2] * after[k - 1]) * last;
        }
        if (k == 1) x[0] += after[0] * last;
    });
}

double quickest_cooling(const Plant& plant) {
    double quickest = 0;
    for (const Plant::Rod& rod : plant.rods) {
        for (std::size_t k = 0; k < rod.capacity.size(); ++k) {
            const double conductance = 2 * (rod.conductance[k] + rod.conductance[k + 1]) + rod.loss[k];
            quickest = std::max(quickest, conductance / rod.capacity[k]);
        }
    }
    return quickest;
}

}  // namespace oscilla
