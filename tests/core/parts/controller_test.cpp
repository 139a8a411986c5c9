#include <algorithm>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

/// A mass of 1.3 kg that starts at q = 0.23 m, pushed by the input F of 0.7 N, and a controller of these fields on F.
std::string mass_under_control(const std::string& fields) {
    return R"("inputs": {"F": 0.7}, "parts": [{"id": "pid", "type": "controller", "input": "F", )" + fields + R"(},
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1.3, "start": 0.23},
        {"id": "push", "type": "force", "on": "q", "value": "F"}])";
}

REFERENCE_CASE(controller, ItAnswersARampWithTheSumOfItsTerms) {
    const double P = 2.3, I = 1.7, D = 0.61, T = 0.19, a = 0.37, b = 0.83;
    const auto integral = [=](double t) { return a * t + b * t * t / 2; };
    const auto slope = [=](double t) { return b * (1 - std::exp(-t / T)); };
    return {.parameters = {{"P", P}, {"I", I}, {"D", D}, {"T", T}, {"a", a}, {"b", b}},
            .model = mass_under_control(R"~("error": "a+b*t", "proportional": "P", "integral": "I", "derivative": "D",
                "filter": "T", "law": "sin(t)")~"),
            .closed_forms = {{"pid.integral", integral},
                             {"pid.filtered", [=](double t) { return a + b * t - T * slope(t); }},
                             {"F",
                              [=](double t) {
                                  return 0.7 + std::sin(t) + P * (a + b * t) + I * integral(t) + D * slope(t);
                              }}},
            .has_solids = false};
}

REFERENCE_CASE(controller, AGainOnThePlaceIsASpring) {
    const double P = 17.9, rest = 0.7 / P;
    return {.parameters = {{"P", P}},
            .model = mass_under_control(R"("error": "-q", "proportional": "P")"),
            .closed_forms = {{"q", [=](double t) { return rest + (0.23 - rest) * std::cos(std::sqrt(P / 1.3) * t); }}},
            .has_solids = false};
}

REFERENCE_CASE(controller, TheInputStaysWithinItsLimits) {
    return {.model = mass_under_control(R"~("law": "3*sin(7*t)", "limit": 2.9, "lower_limit": -1.1)~"),
            .closed_forms = {{"F", [](double t) { return std::clamp(0.7 + 3 * std::sin(7 * t), -1.1, 2.9); }}},
            .has_solids = false};
}

REFERENCE_CASE(controller, AtALimitItsIntegralSettlesInsteadOfWindingUp) {
    const double P = 2.3, I = 4.7, limit = 1.9;
    return {
        .parameters = {{"P", P}, {"I", I}, {"F_max", limit}},
        .model = mass_under_control(R"("error": -5, "proportional": "P", "integral": "I", "limit": "F_max")"),
        .closed_forms = {{"q_ddot", constant(-limit / 1.3)},
                         {"pid.integral", [=](double t) { return -(limit + 0.7) / I * (1 - std::exp(-I / P * t)); }}},
        .has_solids = false};
}

}  // namespace
}  // namespace oscilla::test
