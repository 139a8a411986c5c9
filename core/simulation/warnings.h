#pragma once

#include <vector>

#include "core/base/message.h"

namespace oscilla {

/// Where a run has left what its parts can stand for: a rope would have to push, say. It keeps the earliest of each
/// kind for each part, in order of time.
class Warnings {
public:
    void note(Problem warning);
    void forget_from(double time);
    [[nodiscard]] const std::vector<Problem>& list() const { return list_; }

private:
    std::vector<Problem> list_;
};

}  // namespace oscilla
