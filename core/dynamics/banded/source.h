#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "core/dynamics/system.h"

namespace oscilla {

/// One of the terms that a load along a row adds up from: a shape times a signal.
struct LoadTerm {
    Program signal;             ///< with the plant's settings put in
    std::vector<double> shape;  ///< one for each mass or cell
};

/// Not set if the profile is no short sum of such terms. No two have the same signal, and none is 0 everywhere.
std::optional<std::vector<LoadTerm>> load_terms(const Profile& profile, int count, double width,
                                                const double* settings);

/// The current values of a profile that may change in a run, such as a chain's forces. The profile and the settings
/// must outlive it.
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

    const Profile* profile_;
    Program first_;  ///< of its entries, with the settings put in
    std::optional<std::vector<LoadTerm>> terms_;
    double width_;
    std::size_t stride_;
    bool changes_;
    bool known_ = false;
    std::vector<S> values_;
};

}  // namespace oscilla
