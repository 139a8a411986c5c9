#pragma once

#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.h"

namespace oscilla::test {

/// What a signal must be at the time t.
struct ClosedForm {
    std::string signal;
    std::function<double(double t)> value;
    double tolerance = 1e-7;  ///< absolute
};

inline std::function<double(double)> constant(double value) {
    return [value](double) { return value; };
}

/// A small model whose motion is known without Oscilla.
struct ReferenceCase {
    Record parameters{};  ///< added to the model's, so that it shares its numbers with the closed forms
    std::string model;    ///< as `document_from` takes it
    double duration = 1;
    std::vector<ClosedForm> closed_forms;
    bool has_solids = true;  ///< false for a part that has no extent in space

    [[nodiscard]] Document document() const;
};

struct RegisteredCase {
    std::string_view type;
    std::string_view claim;
    ReferenceCase (*make)();
};

/// Returns true, so that it can initialise a constant.
bool register_case(const RegisteredCase& entry);
std::vector<RegisteredCase> reference_cases(std::string_view type);

}  // namespace oscilla::test

/// Opens the function that returns a `ReferenceCase` of a part type. The claim says what it shows, as a test's name
/// does.
#define REFERENCE_CASE(type, claim)                                                             \
    ReferenceCase type##_##claim();                                                             \
    const bool type##_##claim##_is_registered = register_case({#type, #claim, type##_##claim}); \
    ReferenceCase type##_##claim()
