#pragma once

#include <cmath>
#include <vector>

#include "core/dynamics/system.h"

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

}  // namespace oscilla
