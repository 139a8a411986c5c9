#pragma once

#include <cmath>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/model/lesson.h"
#include "tests/support/models.h"

/// For tests of what the examples and lessons tell their readers.
namespace oscilla::test {

/// The example's notes must say `claim`.
inline SharedPlant noting(const std::string& example, const std::string& claim, const Record& changes = {}) {
    Document document = load_model("example:" + example);
    EXPECT_THAT(document.notes, testing::HasSubstr(claim));
    for (const Member& change : changes.members()) set_value(document, change.key, change.value);
    return plant_from(std::move(document));
}

/// The step is counted from 1, and must say `claim`.
inline SharedPlant claiming(const std::string& lesson, int step, const std::string& claim, const Record& changes = {}) {
    Document document = at_step(load_model("example:lesson-" + lesson), step - 1);
    const LessonStep& said = *current_step(document);
    EXPECT_THAT(said.text + said.question + said.answer, testing::HasSubstr(claim));
    for (const Member& change : changes.members()) set_value(document, change.key, change.value);
    return plant_from(std::move(document));
}

inline double value_at(const SharedPlant& plant, const std::string& signal, double time) {
    return simulate(plant, time, time > 0 ? time : 1, {signal})[signal].back();
}

inline double reach_between(const Table& run, const std::string& name, double from, double to) {
    double peak = 0;
    for (std::size_t k = 0; k < run.rows(); ++k) {
        if (run["t"][k] >= from && run["t"][k] <= to) peak = std::max(peak, std::abs(run[name][k]));
    }
    return peak;
}

}  // namespace oscilla::test
