#pragma once

#include <string>

#include "core/simulation/integrator.h"

namespace oscilla {

/// The instants at which `trigger` rises through `level`, or through level + k·`period`. With the trigger `t` that is a
/// stroboscope. An angle has the period 2π if none is given.
struct SectionRequest {
    std::string trigger;
    double level = 0;
    double period = 0;
    std::vector<std::string> columns;  ///< signals or formulas; a link's angle is wrapped to ±π
    double from = 0;                   ///< earlier instants are left out, s
    double duration = 0;
};

/// Hands over one row for each instant: t, then the columns.
void poincare_section(const SharedPlant& plant, const SectionRequest& request,
                      const std::function<void(std::span<const double>)>& take_row, const SolverSettings& solver = {});

}  // namespace oscilla
