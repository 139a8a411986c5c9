#pragma once

#include "core/editing/drop.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"

namespace oscilla::test {

inline constexpr double g = 9.81;

inline EditContext board_of(const Document& document) {
    const SharedPlant plant = assemble(document);
    return {lay_out(plant), plant->start, 1, true};
}

/// Throws with the hint if the drop is refused.
inline Document taken(Drop drop) {
    if (!drop.document) throw Error(drop.hint);
    return std::move(*drop.document);
}

inline Document drawn(std::initializer_list<std::pair<const char*, Vec2>> drops, Document document = {}) {
    for (const auto& [type, point] : drops) document = taken(plan_drop(board_of(document), type, point));
    return document;
}

inline Document with_rope(const Document& document, const std::vector<Vec2>& stroke) {
    return taken(plan_stroke(board_of(document), "rope", stroke));
}

inline std::string faults(const Document& document) {
    return refusal_of([&] { runnable(assemble(document)); });
}

/// A signal at t = 0.
inline double at_start(const Document& document, const std::string& signal) {
    return simulate(plant_from(document), 0.01, 0.01, {signal})[signal][0];
}

inline Document with_values(Document document, const Record& values) {
    for (const Member& value : values.members()) set_value(document, value.key, value.value);
    return document;
}

}  // namespace oscilla::test
