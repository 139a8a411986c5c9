#pragma once

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/base/csv.h"
#include "core/identification/estimate.h"
#include "core/identification/mapping.h"
#include "tests/support/models.h"

namespace oscilla::test {

inline constexpr const char* fitted_oscillator =
    R"~("parameters": {"m": 2, "c": 50, "d": 0.1}, "inputs": {"F": 0}, "parts": [
    {"id": "wall", "type": "anchor", "at": [0, 0]},
    {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "q"},
    {"id": "coil", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"},
    {"id": "pot", "type": "damper", "from": "wall", "to": "block", "damping": "d"},
    {"id": "push", "type": "force", "on": "block", "value": "F"}])~";

/// CSV of t and the named values, with normal noise on the latter.
inline std::string noisy_csv(std::vector<std::string> names, int rows, double interval, double noise,
                             const std::function<std::vector<double>(int row)>& values, unsigned seed = 1) {
    std::mt19937 random(seed);
    std::normal_distribution<double> normal;
    names.insert(names.begin(), "t");
    std::string text = csv_header(names);
    for (int row = 0; row < rows; ++row) {
        std::vector<double> line{row * interval};
        for (const double value : values(row)) line.push_back(value + noise * normal(random));
        append_csv_row(text, line);
    }
    return text;
}

inline SharedPlant measured(Document document, const std::string& csv, const Record& guesses,
                            std::optional<double> to = {}, std::optional<double> from = {}) {
    Measurements& link = document.measurements = {
        .file = "data.csv", .from = from, .to = to, .table = std::make_shared<const DataTable>(read_table(csv))};
    for (const Member& guess : guesses.members()) {
        set_value(document, guess.key, guess.value);
        link.fit.push_back(guess.key);
    }
    link.channels = guess_channels(*assemble(document), *link.table);
    attach_measurements(document);
    return plant_from(std::move(document));
}

inline void expect_values(const Estimate& estimate, const std::vector<double>& truth, double share) {
    EXPECT_EQ(spell(estimate.failure), "");
    ASSERT_EQ(estimate.parameters.size(), truth.size());
    for (std::size_t k = 0; k < truth.size(); ++k)
        EXPECT_NEAR(estimate.parameters[k].value, truth[k], share * std::abs(truth[k])) << estimate.parameters[k].name;
}

inline std::string notes_of(const Estimate& estimate) {
    std::string text;
    for (const Message& note : estimate.notes) text += spell(note) + "\n";
    return text;
}

}  // namespace oscilla::test
