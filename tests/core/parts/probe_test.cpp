#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

/// The flow Q enters on the right and leaves by convection on the left, while the heating lifts all at the rate r.
REFERENCE_CASE(probe, ItReadsALinearProfileExactlyUpToTheEndFaces) {
    const double Q = 7.3, G = 1.7, A = 0.03, kappa = 47, r = 2.9;
    const auto at = [=](double z) { return [=](double t) { return 11 + r * t + Q / G + Q * z / (kappa * A); }; };
    return {.parameters = {{"Q", Q}, {"G", G}, {"A", A}, {"kappa", kappa}, {"r", r}},
            .model = R"~("parts": [{"id": "bar", "type": "rod", "cells": 4, "length": 0.8, "area": "A",
                 "conductivity": "kappa", "density": 31, "specific_heat": 7, "heating": "31*7*A*0.2*r",
                 "start": "11+Q/G+Q*z/(kappa*A)",
                 "left": {"temperature": "11+r*t", "conductance": "G"}, "right": {"heat_flow": "Q"}},
                {"id": "inside", "type": "probe", "on": "bar", "at": 0.37},
                {"id": "near_left", "type": "probe", "on": "bar", "at": 0.03},
                {"id": "right_face", "type": "probe", "on": "bar", "at": 0.8}])~",
            .closed_forms = {{"inside", at(0.37)}, {"near_left", at(0.03)}, {"right_face", at(0.8)}}};
}

}  // namespace
}  // namespace oscilla::test
