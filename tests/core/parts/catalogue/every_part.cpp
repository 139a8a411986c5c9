#include "tests/core/parts/catalogue/every_part.h"

#include <algorithm>
#include <set>

#include "core/editing/drop.h"
#include "core/scene/drawing.h"
#include "tests/core/parts/reference.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

struct Workbench {
    std::string name;
    std::string model;
    std::vector<Vec2> places;  ///< where parts are dropped
};

/// Each is as plain as it can be in one respect, so that the engine takes a short cut which the dropped part may spoil.
std::vector<Workbench> workbenches() {
    return {{"bodies that only swing",
             R"("view": {"scale": 1}, "parts": [{"id": "ceiling", "type": "anchor", "at": [0, 3.4]},
                {"id": "upper", "type": "link", "hinge": "ceiling", "length": 2.6, "mass": 1.3, "start": 0.5,
                 "start_rate": 0.8},
                {"id": "lower", "type": "link", "hinge": "upper", "length": 0.9, "mass": 0.7, "com": [0.4, 0.1],
                 "start": 0.9, "start_rate": -0.6},
                {"id": "cart", "type": "mass", "at": [3, 1.6], "mass": 1.9, "track": 0.2, "start": 0.1,
                 "start_rate": 0.5}])",
             {{2.5, 1.1}, {1.25, 1.12}, {1.7, 0.76}, {1, 1.55}, {3.4, 1.7}}},
            {"a linear row of masses",
             R"("view": {"scale": 1}, "inputs": {"F": 0.7}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
                {"id": "x1", "type": "mass", "at": [1.2, 0], "mass": 1.3, "start": 0.1, "start_rate": -0.4},
                {"id": "x2", "type": "mass", "at": [2.8, 0], "mass": 0.7, "start": -0.1, "start_rate": 0.6},
                {"id": "coil", "type": "spring", "from": "wall", "to": "x1", "stiffness": 17},
                {"id": "push", "type": "force", "on": "x2", "value": "F"}])",
             {{2, 0}, {2.9, 0}, {1.3, 0.9}}},
            {"a weight under a drum",
             R"("view": {"scale": 1}, "parts": [{"id": "axle", "type": "anchor", "at": [0, 0]},
                {"id": "drum", "type": "link", "hinge": "axle", "length": 0.3, "mass": 1.3, "com": 0, "inertia": 0.07},
                {"id": "weight", "type": "mass", "at": [0.3, -2.4], "mass": 0.2, "track": "-pi/2"}])",
             {{-0.3, -0.1}, {0.3, -1}}},
            {"heat alone",
             R"("view": {"scale": 1}, "inputs": {"P": 3.1}, "parts": [{"id": "bar", "type": "rod", "cells": 3,
                "capacity": "1+i", "conductance": 2.3, "start": "20+7*i", "at": [0, 0], "size": 3,
                "left": {"heat_flow": "P"}, "right": {"temperature": 11}}])",
             {{1.3, 0}}},
            {"a beam alone",
             R"("view": {"scale": 1}, "parts": [{"id": "girder", "type": "beam", "length": 2.4, "elements": 2,
                "bending_stiffness": 23, "mass_per_length": 1.7, "start": "0.02*z^2"}])",
             {{1.7, -0.3}}}};
}

std::vector<std::string> type_names() {
    std::vector<std::string> names;
    for (const PartType& type : catalogue()) names.emplace_back(type.name);
    return names;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryPart, testing::ValuesIn(type_names()),
                         [](const testing::TestParamInfo<std::string>& named) { return named.param; });

std::vector<Trial> reference_trials(std::string_view type) {
    std::vector<Trial> trials;
    for (const RegisteredCase& entry : reference_cases(type)) {
        const ReferenceCase reference = entry.make();
        const Document document = reference.document();
        const auto part = std::ranges::find(document.parts, type, &Part::type);
        if (part == document.parts.end()) throw std::logic_error(std::string(entry.claim) + " lacks its part");
        trials.push_back({std::string(entry.claim), document, part->id, reference.duration});
    }
    return trials;
}

std::vector<Trial> dropped_trials(std::string_view type) {
    std::vector<Trial> trials;
    for (const Workbench& bench : workbenches()) {
        const SharedPlant plant = plant_from(bench.model);
        const EditContext board(lay_out(plant), plant->start, 1, true);
        std::set<std::vector<std::string>> attached;
        for (const Vec2 place : bench.places) {
            const Drop drop = plan_drop(board, type, place);
            if (!drop.document || drop.document->part(drop.part)->type != type) continue;
            if (!attached.insert(drop.targets).second) continue;
            trials.push_back({"dropped on " + bench.name + " at " + testing::PrintToString(std::pair(place.x, place.y)),
                              *drop.document, drop.part, 0.7});
        }
    }
    return trials;
}

std::vector<Moment> moments_of(const SharedPlant& plant, double duration) {
    Integrator integrator(plant);
    std::vector<Moment> moments;
    for (const double share : {0.0, 0.37, 0.91}) {
        moments.push_back({share * duration, plant->start});
        integrator.advance(moments.back().time, moments.back().state);
    }
    return moments;
}

Moment disturbed(Moment moment, const System& system, std::uint32_t seed) {
    Dice dice(seed);
    for (int slot = 0; slot < system.states(); ++slot) moment.state[slot] += dice.between(-0.05, 0.05);
    return moment;
}

State rates_at(const SharedPlant& plant, const Moment& moment) {
    State rates(plant->system->slots());
    Dynamics<double>(plant).evaluate(moment.time, moment.state.data(), rates.data());
    return rates;
}

Scene picture_at(const SharedPlant& plant, const Moment& moment) {
    const Figure figure = lay_out(plant);
    const Instant instant = observe(plant, moment.time, moment.state);
    DrawingOptions options{.velocities = true, .forces = true};
    options.extremes.widen(figure, instant);
    return draw(figure, instant, options);
}

void EveryPart::for_each_trial(const std::function<void(const Trial&, const SharedPlant&)>& check) {
    for (const std::vector<Trial>& trials : {reference_trials(GetParam()), dropped_trials(GetParam())}) {
        for (const Trial& trial : trials) {
            SCOPED_TRACE(trial.name);
            EXPECT_EQ(refusal_of([&] { check(trial, plant_from(trial.document)); }), "");
        }
    }
}

}  // namespace oscilla::test
