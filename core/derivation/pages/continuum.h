#pragma once

#include "core/derivation/math/math.h"

namespace oscilla::derivation {

/// A quantity such as T(z, t), which the masses of a chain or the cells of a rod approach as they become many.
class Continuum {
public:
    explicit Continuum(const std::string& letter) : letter_(math::letter(letter)) {}

    [[nodiscard]] const Math& letter() const { return letter_; }
    /// The partial derivative by each of `variables`, such as "zt".
    [[nodiscard]] Math by(const std::string& variables) const;
    /// ∂/∂z (`coefficient` · its derivative by z and then by `further`), with a uniform coefficient drawn out.
    [[nodiscard]] Math divergence(Math coefficient, bool is_uniform, const std::string& further = {}) const;
    /// `value`(`place`, t)
    [[nodiscard]] static Math at(Math value, Math place);

private:
    Math letter_;
};

}  // namespace oscilla::derivation
