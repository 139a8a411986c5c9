#include "core/dynamics/banded/source.h"

#include <algorithm>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {

template <class S>
Source<S>::Source(const Profile& profile, int count, double width, const double* settings)
    : width_(width),
      stride_(profile.listed || profile.entries[0].program.changes_along() ? 1 : 0),
      changes_(profile.changes_in_a_run()),
      values_(stride_ == 1 ? count : lane_count) {
    for (const Formula& entry : profile.entries) programs_.push_back(entry.program.with_settings(settings));
}

template <class S>
void Source<S>::compute(Variables<S> variables) {
    known_ = true;
    if (stride_ == 0) {
        std::ranges::fill(values_, programs_[0].run(variables));
        return;
    }
    for (std::size_t k = 0; k < values_.size(); ++k) {
        variables.index = static_cast<double>(k) + 1;
        variables.depth = (static_cast<double>(k) + 0.5) * width_;
        values_[k] = programs_[std::min(k, programs_.size() - 1)].run(variables);
    }
}

template class Source<double>;
template class Source<Dual>;

}  // namespace oscilla
