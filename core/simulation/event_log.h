#pragma once

#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/dynamics/engine/contact_event.h"
#include "core/model/document.h"

namespace oscilla {

/// The events of a run, in order of time. A stretch that is run again adds nothing.
class EventLog {
public:
    static constexpr std::size_t usual_capacity = 10'000;

    explicit EventLog(std::size_t capacity = usual_capacity) : capacity_(capacity) {}

    /// Those of one step.
    void note(const std::vector<ContactEvent>& events);
    void forget_from(double time);
    /// For a step that may go on past a change of the model.
    void ignore_from(double time) { end_ = time; }

    [[nodiscard]] const std::vector<ContactEvent>& list() const { return list_; }
    /// A copy for another thread. It is the same one until the list changes.
    [[nodiscard]] std::shared_ptr<const std::vector<ContactEvent>> shared_list();
    /// Later events are left out.
    [[nodiscard]] bool is_full() const { return list_.size() >= capacity_; }

private:
    std::size_t capacity_;
    double end_ = std::numeric_limits<double>::infinity();
    std::vector<ContactEvent> list_;
    std::shared_ptr<const std::vector<ContactEvent>> shared_;
};

/// For programs, with a header: t, part, event, speed_before, speed_after, impulse and energy_lost.
std::string events_csv(const Document& document, std::span<const ContactEvent> events);

}  // namespace oscilla
