#include "core/simulation/event_log.h"

#include <algorithm>
#include <array>

#include "core/base/csv.h"

namespace oscilla {

void EventLog::note(const std::vector<ContactEvent>& events) {
    for (const ContactEvent& event : events) {
        if (is_full() || event.time >= end_ || (!list_.empty() && event.time < list_.back().time)) continue;
        const auto at_once = std::ranges::lower_bound(list_, event.time, {}, &ContactEvent::time);
        if (std::find(at_once, list_.end(), event) != list_.end()) continue;
        list_.push_back(event);
        shared_.reset();
    }
}

void EventLog::forget_from(double time) {
    if (std::erase_if(list_, [&](const ContactEvent& event) { return event.time >= time; }) > 0) shared_.reset();
}

std::shared_ptr<const std::vector<ContactEvent>> EventLog::shared_list() {
    if (!shared_) shared_ = std::make_shared<const std::vector<ContactEvent>>(list_);
    return shared_;
}

std::string events_csv(const Document& document, std::span<const ContactEvent> events) {
    constexpr std::array kinds{"impact", "stick", "slip", "lift-off"};
    std::string text = "t,part,event,speed_before,speed_after,impulse,energy_lost\n";
    for (const ContactEvent& event : events) {
        append_csv_row(text, std::array{event.time});
        text.back() = ',';
        text += csv_header(
            std::array<std::string, 2>{document.parts[event.part].id, kinds.at(static_cast<std::size_t>(event.kind))});
        text.back() = ',';
        append_csv_row(text, std::array{event.speed_before, event.speed_after, event.impulse, event.energy_lost});
    }
    return text;
}

}  // namespace oscilla
