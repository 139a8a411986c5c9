#include "core/analysis/poles/exact_beam.h"

#include <random>

#include <gmock/gmock.h>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/reports/findings.h"
#include "core/dynamics/beams/beam.h"
#include "core/model/json.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

Document unit_beam_with(const std::string& fields, const std::string& others = "") {
    return document_from(R"("gravity": 0, "parts": [{"id": "b", "type": "beam", "elements": 8, "bending_stiffness": 1,
        "mass_per_length": 1)" +
                         fields + "}" + others + "]");
}

std::optional<BetaLength> beta_length_of(const Document& document, int mode) {
    const LinearModel model = linearise(plant_from(document));
    return beta_length(model, find_modes(model).vibrations.at(mode));
}

}  // namespace

TEST(ExactBeam, RootsAreThoseOfTheTables) {
    using enum BeamEnd;
    const std::vector<std::tuple<BeamEnd, BeamEnd, std::vector<double>>> tables{
        {clamped, free, {1.875104, 4.694091, 7.854757, 10.995541}},
        {clamped, clamped, {4.730041, 7.853205, 10.995608}},
        {clamped, pinned, {3.926602, 7.068583, 10.210176}},
        {pinned, pinned, {pi, 2 * pi, 3 * pi}},
        {pinned, free, {0, 3.926602, 7.068583}},
        {free, free, {0, 0, 4.730041, 7.853205}}};
    for (const auto& [one, other, roots] : tables) {
        for (int k = 0; k < std::ssize(roots); ++k) {
            EXPECT_NEAR(exact_beta_length(one, other, k), roots[k], 1e-6);
            EXPECT_EQ(exact_beta_length(other, one, k), exact_beta_length(one, other, k));
        }
    }
    EXPECT_NEAR(exact_beta_length(clamped, free, 999), 999.5 * pi, 1e-9);  // where cosh overflows
}

TEST(ExactBeam, ElementsApproachTheRootsFromAboveOnAnySupports) {
    std::mt19937 random(19);
    std::uniform_real_distribution<double> exponent(-1, 2);
    for (const char* left : {"clamped", "pinned", "free"}) {
        for (const char* right : {"clamped", "pinned", "free"}) {
            SCOPED_TRACE(std::string(left) + '-' + right);
            Document document = unit_beam_with("");
            Record& fields = document.parts[0].fields;
            fields.set("left", left);
            fields.set("right", right);
            for (const char* name : {"length", "bending_stiffness", "mass_per_length"})
                fields.set(name, std::pow(10, exponent(random)));
            const LinearModel model = linearise(plant_from(document));
            const Modes modes = find_modes(model);
            for (int k = 0; k < 3; ++k) {
                const BetaLength found = beta_length(model, modes.vibrations.at(k)).value_or(BetaLength{NAN});
                EXPECT_GE(found.computed, found.exact.value_or(NAN));
                EXPECT_LE(found.computed, 1.002 * found.exact.value_or(NAN));
            }
        }
    }
}

TEST(ExactBeam, OnlyAUniformBeamByItselfHasAnExactRoot) {
    // A tip mass as heavy as the beam: 1 + cos x·cosh x = x·(sin x·cosh x − cos x·sinh x).
    const BetaLength weighted =
        beta_length_of(unit_beam_with(R"(, "masses": [{"at": 1, "mass": 1}])"), 0).value_or(BetaLength{});
    EXPECT_NEAR(weighted.computed, 1.24792, 1e-5);
    EXPECT_FALSE(weighted.exact);
    EXPECT_FALSE(beta_length_of(unit_beam_with("", R"(, {"id": "o", "type": "anchor", "at": [1, -1]},
        {"id": "s", "type": "spring", "from": "o", "to": {"part": "b", "at": [1, 0]}, "stiffness": 1e-3})"),
                                5)
                     .value_or(BetaLength{0, 0})
                     .exact);
    Document tapered = unit_beam_with("");
    tapered.parts[0].fields.set("bending_stiffness", "2 - z");
    EXPECT_FALSE(beta_length_of(tapered, 0));

    const Document beside =
        unit_beam_with("", R"(, {"id": "c", "type": "chain", "count": 1, "mass": 1, "stiffness": 50})");
    EXPECT_FALSE(beta_length_of(beside, 1));
    EXPECT_NEAR(beta_length_of(beside, 2).value_or(BetaLength{}).exact.value_or(0), 4.694091, 1e-6);
}

TEST(ExactBeam, ReportsGiveTheShapesAlongTheBeam) {
    const Findings findings =
        gather_findings(linearise(plant_from(unit_beam_with(R"(, "length": 2, "left": "pinned", "right": "pinned")"))));
    const std::string text = findings_text(findings);
    EXPECT_THAT(text, testing::ContainsRegex("βL +exact βL +b\\(0\\) +b\\(L/4\\)"));
    EXPECT_THAT(text, testing::ContainsRegex(" 3.14159 +0 +0.7071 +1 +0.7071 +0\n"));
    const Value json = read_json(findings_json(findings));
    EXPECT_NEAR(json["exact_beta_L"].item(1).number(), 2 * pi, 1e-12);
    EXPECT_NEAR(json["beta_L"].item(1).number(), 2 * pi, 1e-3);
    const Value& along = json["beam_shapes"]["b"];
    ASSERT_EQ(along["z"].list().size(), 17U);
    for (std::size_t k = 0; k < 17; ++k)
        EXPECT_NEAR(along["deflections"].item(0).item(k).number(), std::sin(pi * along["z"].item(k).number() / 2),
                    1e-4);
}

TEST(ExactBeam, AModelStartsInAnyDeflectionTemperatureAndState) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> any(-1, 1);
    for (const char* ends : {R"(, "length": "1 + 1")", R"(, "left": "free", "right": "pinned")"}) {
        const SharedPlant plant = plant_from(unit_beam_with(ends, R"(, {"id": "T", "type": "heat_mass", "capacity": 1},
            {"id": "x", "type": "state", "rate": "-x"}, {"id": "o", "type": "anchor", "at": [0, 1]},
            {"id": "r", "type": "link", "hinge": "o", "length": 1, "mass": 1},
            {"id": "m", "type": "motor", "on": "r", "voltage": 0, "resistance": 1, "inductance": 1, "constant": 1})"));
        State wanted = plant->start;
        for (const char* name : {"b_1", "b_2", "b_7", "b_16", "T", "x"})
            wanted[plant->system->slot_of(plant->system->signal(name))] = any(random);
        EXPECT_THAT(plant_from(starting_in(*plant, wanted))->start,
                    testing::Pointwise(testing::DoubleNear(1e-6), wanted));
    }
}

}  // namespace oscilla::test
