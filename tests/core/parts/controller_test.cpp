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

REFERENCE_CASE(controller, ItsRelaySwitchesAtTheEdgesOfItsBand) {
    const double off = std::acos(-0.2) / 7, on = (2 * std::acos(-1.0) - std::acos(0.2)) / 7;
    const auto rate = [=](double t) { return (0.7 * t + 2 * t - 3 * std::clamp(t - off, 0.0, on - off)) / 1.3; };
    return {.model = mass_under_control(R"~("error": "cos(7*t)", "relay": {"on": 2, "off": -1, "band": 0.4})~"),
            .closed_forms = {{"q_dot", rate, 1e-10}},
            .has_solids = false};
}

/// The error t is read at 0, 0.33, 0.66 and 0.99 s.
REFERENCE_CASE(controller, ItHoldsWhatItHasWorkedOutFromEachSample) {
    const auto held = [](double t) {
        const double k = std::floor(t / 0.33);
        return 0.7 + 2 * 0.33 * k + 3 * 0.33 * 0.33 * k * (k - 1) / 2 + 0.5 * (1 - std::pow(0.25, k));
    };
    return {.model = mass_under_control(R"("error": "t", "proportional": 2, "integral": 3, "derivative": 0.5,
                "filter": 0.11, "sample_time": 0.33)"),
            .closed_forms = {{"F", held}},
            .has_solids = false};
}

}  // namespace
}  // namespace oscilla::test
