#include "core/simulation/event_log.h"

#include <algorithm>

namespace oscilla {

void EventLog::note(const std::vector<ContactEvent>& events) {
    for (const ContactEvent& event : events) {
        if (is_full() || (!list_.empty() && event.time < list_.back().time)) continue;
        const auto at_once = std::ranges::lower_bound(list_, event.time, {}, &ContactEvent::time);
        if (std::find(at_once, list_.end(), event) == list_.end()) list_.push_back(event);
    }
}

void EventLog::forget_from(double time) {
    list_.erase(std::ranges::lower_bound(list_, time, {}, &ContactEvent::time), list_.end());
}

}  // namespace oscilla
