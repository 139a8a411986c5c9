#pragma once

#include <vector>

#include "core/formula/program.h"

namespace oscilla {

/// The integral of a formula over one variable, which the formula reads as the first of `Bank::signal`. Kinks, jumps
/// and narrow peaks are resolved. It allocates nothing once it is made.
class Quadrature {
public:
    Quadrature() = default;
    Quadrature(const Expression& integrand, const Program::Resolver& resolve);

    /// From 0 to `end`, to about twelve digits.
    [[nodiscard]] double up_to(double end, const double* settings) const;

private:
    std::vector<Program> terms_;  ///< a small peak on a large slope shows only in its own term
};

}  // namespace oscilla
