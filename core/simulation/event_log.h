#pragma once

#include <vector>

#include "core/dynamics/engine/contact_event.h"

namespace oscilla {

/// The events of a run, in order of time. A stretch that is run again adds nothing.
class EventLog {
public:
    explicit EventLog(std::size_t capacity = 10'000) : capacity_(capacity) {}

    /// Those of one step.
    void note(const std::vector<ContactEvent>& events);
    void forget_from(double time);
    [[nodiscard]] const std::vector<ContactEvent>& list() const { return list_; }
    /// Later events are left out.
    [[nodiscard]] bool is_full() const { return list_.size() >= capacity_; }

private:
    std::size_t capacity_;
    std::vector<ContactEvent> list_;
};

}  // namespace oscilla
