#pragma once

#include "core/simulation/integrator.h"
#include "tests/app/claims.h"

namespace oscilla::test {

/// The events of one kind that a part has up to that time.
inline std::vector<ContactEvent> events_of_part(const SharedPlant& plant, const std::string& part,
                                                ContactEvent::Kind kind, double duration) {
    const auto log = std::make_shared<EventLog>();
    Integrator integrator(plant, {.events = log});
    while (integrator.end() < duration) integrator.step();
    std::vector<ContactEvent> found = log->list();
    std::erase_if(found, [&](const ContactEvent& event) {
        return event.kind != kind || event.time > duration || plant->document->parts[event.part].id != part;
    });
    return found;
}

}  // namespace oscilla::test
