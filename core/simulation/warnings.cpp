#include "core/simulation/warnings.h"

#include <algorithm>

namespace oscilla {

void Warnings::note(Problem warning) {
    const auto known = std::ranges::find_if(list_, [&](const Problem& other) {
        return other.place.name == warning.place.name && other.cause.id == warning.cause.id;
    });
    if (known != list_.end() && known->time <= warning.time) return;
    if (known != list_.end()) list_.erase(known);
    list_.insert(std::ranges::upper_bound(list_, warning.time, {}, &Problem::time), std::move(warning));
}

void Warnings::forget_from(double time) {
    std::erase_if(list_, [&](const Problem& warning) { return warning.time >= time; });
}

}  // namespace oscilla
