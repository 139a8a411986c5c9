#include <gmock/gmock.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Document sound_model() {
    return document_from(R"~("parameters": {"m": 2, "c": "10*m", "N": 3}, "inputs": {"F": 1, "G": "sin(t)"},
      "outputs": {"y": "2*q"}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "rod", "type": "rod", "cells": "N", "capacity": 1, "conductance": 1, "left": {"temperature": "G"},
         "right": {"heat_flow": 0}},
        {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "q", "start": 1},
        {"id": "coil", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"},
        {"id": "upper", "type": "link", "hinge": "wall", "length": 1, "mass": 1},
        {"id": "lower", "type": "link", "hinge": "upper", "length": 1, "mass": 1, "com": 0, "inertia": 1},
        {"id": "push", "type": "force", "on": "block", "value": "F"},
        {"id": "row", "type": "chain", "count": 2, "mass": 1, "stiffness": 1, "coordinate": "u"},
        {"id": "tip", "type": "probe", "on": "rod", "at": 1}])~");
}

struct Mistake {
    std::string part;
    std::string field;
    Value value;
    std::string words;
};

std::string problems_of(const Document& document) {
    return refusal_of([&] { plant_from(document); });
}

}  // namespace

TEST(Assembly, StateIsCoordinatesThenRatesThenTemperatures) {
    const SharedPlant plant = plant_from(sound_model());
    EXPECT_THAT(state_names(*plant->system), ElementsAre("q", "upper", "lower", "u1", "u2", "q_dot", "upper_dot",
                                                         "lower_dot", "u1_dot", "u2_dot", "T1", "T2", "T3"));
    const std::vector<std::pair<std::string, std::string>> units{{"q", "m"},          {"upper_dot", "rad/s"},
                                                                 {"u2_ddot", "m/s²"}, {"tip", "°C"},
                                                                 {"coil.force", "N"}, {"energy.total", "J"}};
    for (const auto& [name, unit] : units) EXPECT_EQ(plant->system->unit_of(plant->system->signal(name)), unit);
}

TEST(Assembly, OneMistakeGivesOneProblemThatNamesPartFieldAndCause) {
    const std::vector<Mistake> mistakes{
        {"block", "mass", 0, "must be greater than 0, but is 0"},
        {"block", "mass", "-m", "must be greater than 0, but is -2"},
        {"block", "mass", {}, "is missing"},
        {"block", "mass", "m + t", "'t' cannot be used here"},
        {"block", "strat", 0.5, "Did you mean 'start'"},
        {"block", "at", 1, "must be a pair"},
        {"block", "start", Vec2{1, 2}, "must be a number"},
        {"block", "look", "round", "must be one of"},
        {"block", "size", -1, "must be greater than 0"},
        {"coil", "to", {}, "Attach this end"},
        {"coil", "to", "blok", "Did you mean 'block'"},
        {"coil", "to", "wall", "both ends are on the same body"},
        {"coil", "to", "push", "has the type force"},
        {"coil", "to", Record{{"around", "block"}, {"radius", 0.1}, {"sense", "clockwise"}}, "has the type mass"},
        {"coil", "stiffness", "2*k9", "'k9' is not known"},
        {"coil", "stiffness", "1,5", "with a point"},
        {"coil", "stiffness", "1/0", "no finite value"},
        {"coil", "stiffness", "9^9^9^9", "no finite value"},
        {"upper", "hinge", "lower", "cycle: upper → lower → upper"},
        {"upper", "hinge", "upper", "cycle: upper → upper"},
        {"upper", "length", 0, "must be greater than 0"},
        {"upper", "mass", -1, "must be greater than 0"},
        {"upper", "coordinate", "m", "already in use"},
        {"upper", "coordinate", "q_dot", "already in use"},
        {"upper", "coordinate", "t", "reserved"},
        {"upper", "coordinate", "my angle", "is no name"},
        {"lower", "inertia", 0, "no inertia about its hinge"},
        {"lower", "inertia", -1, "must not be negative"},
        {"push", "on", "wall", "needs one of: mass, link"},
        {"push", "value", "q_ddot", "'q_ddot' cannot be used here"},
        {"row", "count", 2.5, "whole number"},
        {"row", "count", max_cells + 1, "from 1 to 1000000"},
        {"row", "mass", "2 - i", "mass[2]"},
        {"row", "stiffness", List{1, 2}, "has 2 values, but 3 are needed"},
        {"row", "coordinate", "T", "already in use"},
        {"row", "at", List{"nothing", 0}, "'nothing' is not known"},
        {"rod", "cells", 1e12, "from 1 to 1000000"},
        {"rod", "capacity", 0, "must be greater than 0"},
        {"rod", "density", 1, "does not go with this rod"},
        {"rod", "left", Record{{"temprature", 1}}, "Did you mean 'temperature'"},
        {"rod", "left", Record{{"temperature", 1}, {"heat_flow", 1}}, "must be {"},
        {"rod", "ambient", "q", "'q' cannot be used here"},
        {"tip", "at", 1.5, "beyond the end of the rod"}};
    for (const Mistake& mistake : mistakes) {
        Document document = sound_model();
        document.part(mistake.part)->fields.set(mistake.field, mistake.value);
        const std::string problems = problems_of(document);
        EXPECT_THAT(problems,
                    AllOf(HasSubstr("part '" + mistake.part + "', field '" + mistake.field), HasSubstr(mistake.words)));
        EXPECT_EQ(std::ranges::count(problems, '\n'), 1) << problems;
    }
}

TEST(Assembly, ProblemGivesTheLineOfItsField) {
    EXPECT_THAT(refusal_of([] {
                    plant_from("\"parts\": [\n{\"id\": \"a\", \"type\": \"mass\", \"at\": [0, 0],\n\"mass\": 0}]");
                }),
                HasSubstr("line 3, part 'a', field 'mass'"));
}

TEST(Assembly, MistakesOutsideTheFieldsAreNamedToo) {
    const auto after = [](const std::function<void(Document&)>& change) {
        Document document = sound_model();
        change(document);
        return problems_of(document);
    };
    EXPECT_THAT(after([](Document& d) { set_value(d, "m", "c/10"); }), HasSubstr("cycle: m → c → m"));
    EXPECT_THAT(after([](Document& d) { set_value(d, "m", "sqrt(-1)"); }), HasSubstr("parameter 'm': has no finite"));
    EXPECT_THAT(after([](Document& d) { set_value(d, "F", "q"); }), HasSubstr("input 'F': 'q' cannot be used"));
    EXPECT_THAT(after([](Document& d) { d.outputs.set("y", "y+1"); }), HasSubstr("output 'y': depends on itself"));
    EXPECT_THAT(after([](Document& d) { d.gravity = "G"; }), HasSubstr("field 'gravity'"));
    EXPECT_THAT(after([](Document& d) { d.parts.back().id = "coil"; }), HasSubstr("the same id"));
    EXPECT_THAT(after([](Document& d) { d.part("coil")->type = "sprung"; }), HasSubstr("Did you mean 'spring'"));
    EXPECT_THAT(after([](Document& d) { d.parameters.push_back({"a", 1, 2, 0}); }), HasSubstr("less than min"));
}

TEST(Assembly, SpringWhoseEndsCoincideNeedsADirection) {
    Document document = sound_model();
    document.part("block")->fields = {{"at", Vec2{}}, {"mass", 1}, {"track", "free"}, {"coordinate", List{"q", "h"}}};
    document.part("coil")->fields.set("rest_length", 1);
    EXPECT_THAT(problems_of(document), HasSubstr("part 'coil', field 'to': both ends start at the same place"));
    document.part("coil")->fields.set("axis", 0);
    EXPECT_EQ(problems_of(document), "");
}

TEST(Assembly, FaultyModelCanStillBeDrawn) {
    Document document = sound_model();
    document.part("upper")->fields.set("hinge", "lower");
    document.part("block")->fields.set("mass", "1/0");
    const SharedPlant plant = assemble(document);
    EXPECT_EQ(plant->problems.size(), 2U);
    EXPECT_EQ(plant->bodies[1].origin, (Vec2{1, 0}));
    EXPECT_EQ(plant->bodies[3].origin, (Vec2{0, -1}));
}

TEST(Assembly, NewNumberCompilesNothingButANewCountDoes) {
    Document document = sound_model();
    const SharedPlant first = plant_from(document);
    set_value(document, "m", 5);
    set_value(document, "F", 7);
    const SharedPlant second = assemble(document, first);
    EXPECT_EQ(second->system, first->system);
    EXPECT_EQ(simulate(second, 0, 1, {"q_ddot"})["q_ddot"][0], (7 - 50) / 5.0);
    set_value(document, "N", 4);
    EXPECT_EQ(assemble(document, second)->system->temperatures, 4);
}

TEST(Assembly, OtherSettingsReachTheParametersThatDependOnThem) {
    const SharedPlant plant = plant_from(sound_model());
    std::vector<double> settings = plant->settings;
    settings[0] = 3;
    EXPECT_EQ(with_settings(*plant, settings)->elements[0].coefficient, 30);
    settings[0] = 0;
    EXPECT_THAT(refusal_of([&] { runnable(with_settings(*plant, settings)); }), HasSubstr("part 'block'"));
}

TEST(Assembly, MillionCellsRunAndTheirSumIsLimited) {
    Document document = sound_model();
    set_value(document, "N", max_cells);
    EXPECT_EQ(simulate(plant_from(document), 0, 1, {"T1000000"})["T1000000"][0], 20);
    for (const char* name : {"a", "b", "e", "f"}) {
        document.parts.push_back({name, "chain", {{"count", "N"}, {"mass", "?"}, {"coordinate", name}}});
    }
    EXPECT_THAT(problems_of(document), HasSubstr("limit of 4000000 masses and cells"));
}

}  // namespace oscilla::test
