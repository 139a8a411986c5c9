#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(conductor, ItEvensOutAHeatMassAndTheCellThatHoldsItsPlace) {
    const double G = 1.7, a = 2.3, b = 3;
    const auto difference = [=](double t) { return 60 * std::exp(-G * (1 / a + 1 / b) * t); };
    return {.parameters = {{"G", G}, {"a", a}},
            .model = R"("parts": [{"id": "hot", "type": "heat_mass", "capacity": "a", "start": 80},
                {"id": "bar", "type": "rod", "cells": 4, "length": 2, "capacity": "i", "conductance": 0,
                 "left": {"heat_flow": 0}, "right": {"heat_flow": 0}},
                {"id": "strap", "type": "conductor", "from": "hot", "to": {"part": "bar", "at": 1.2},
                 "conductance": "G"}])",
            .closed_forms = {{"strap.flow", [=](double t) { return G * difference(t); }},
                             {"T3", [=](double t) { return 20 + (60 - difference(t)) * a / (a + b); }},
                             {"T2", constant(20)},
                             {"energy.heat", constant(0)}}};
}

REFERENCE_CASE(conductor, ABodyRadiatesIntoEmptySpaceByStefansLaw) {
    const auto kelvin = [](double t) {
        return std::pow(std::pow(773.15, -3) + 3 * 5.670374419e-8 * 0.02 / 1.5 * t, -1.0 / 3);
    };
    return {.model = R"("parts": [{"id": "ember", "type": "heat_mass", "capacity": 1.5, "start": 500},
                {"id": "glow", "type": "conductor", "from": "ember", "to": {"temperature": -273.15},
                 "radiation": 0.02}])",
            .closed_forms = {{"ember", [=](double t) { return kelvin(t) - 273.15; }}}};
}

REFERENCE_CASE(conductor, ABodyLagsBehindARisingTemperature) {
    return {.model = R"("parts": [{"id": "bulb", "type": "heat_mass", "capacity": 1.5},
                {"id": "film", "type": "conductor", "from": {"temperature": "20+4*t"}, "to": "bulb",
                 "conductance": 3}])",
            .closed_forms = {{"bulb", [](double t) { return 18 + 4 * t + 2 * std::exp(-2 * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
