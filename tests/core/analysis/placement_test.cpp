#include <gmock/gmock.h>

#include "core/analysis/design/observer.h"
#include "core/analysis/design/synthesis.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

/// Three equal masses between two walls. In their second mode, at ω = √2, the middle one rests.
SharedPlant chain_pushed_in_the_middle() {
    return plant_from(R"("inputs": {"F": 0}, "parts": [{"id": "c", "type": "chain", "count": 3, "mass": 1,
        "stiffness": 1, "force": [0, "F", 0]}])");
}

TEST(PolePlacement, MatchesTheCoefficientsOfAnOscillatorAtAnyScale) {
    // m·(s² + 4·s + 13) = m·s² + (d + K₂)·s + c + K₁
    for (const double m : {2.0, 1e-6, 1e6}) {
        const StateFeedback feedback = place_poles(linearise(oscillator(m, m / 2, -3 * m)), 0, {{-2, 3}});
        EXPECT_THAT(feedback.gain, Pointwise(DoubleNear(1e-11 * m), {16 * m, 3.5 * m}));
        EXPECT_TRUE(feedback.notes.empty());
    }
}

TEST(PolePlacement, GivesTheCartPoleAFourfoldPoleByItsClosedForm) {
    // Upright, det(s·I − A + b·K)·M·l = M·l·s⁴ + (l·K₃ + K₄)·s³ + (l·K₁ + K₂ − (M + m)·g)·s² − g·K₃·s − g·K₁.
    Document document = load_model("example:cart-pole");
    set_value(document, "b", 0);
    const SharedPlant plant = plant_from(document);
    const StateFeedback feedback = place_poles(linearise(plant, plant->start), 0, PoleList(4, {-2, 0}));
    const double position = -2 * 16 / 9.81;
    const double speed = -2 * 32 / 9.81;
    EXPECT_THAT(feedback.gain,
                Pointwise(DoubleNear(1e-9), {position, 2 * 24 + 2.6 * 9.81 - position, speed, 2 * 8 - speed}));
    EXPECT_TRUE(feedback.notes.empty());
}

TEST(PolePlacement, AppliedToRandomChainsItGivesThePolesAskedFor) {
    Dice dice(23);
    for (int trial = 0; trial < 12; ++trial) {
        const int count = 1 + trial % 4;
        DesignChoices choices{DesignMethod::placement, "F", "q1"};
        for (int k = 0; k < count; ++k) choices.poles.push_back({dice.between(-3, -1), 3 * k + dice.between(1, 3)});
        const ControllerDesign design = design_controller(uniform_chain(count), {}, choices);
        const std::vector<Complex> found = find_poles(linearise(design.closed)).values;
        for (const Complex wanted : with_conjugates(choices.poles))
            EXPECT_TRUE(std::ranges::any_of(found, [&](Complex pole) { return std::abs(pole - wanted) < 1e-3; }));
    }
}

TEST(PolePlacement, NamesTheModeThatTheInputCannotMove) {
    EXPECT_THAT(refusal_of([] {
                    place_poles(linearise(chain_pushed_in_the_middle()), 0, PoleList(3, {-1, 1}));
                }),
                AllOf(HasSubstr("not controllable from F"), HasSubstr("s = ±1.414i, which lies mainly in q1, q3.")));
}

TEST(PolePlacement, CountsThePolesAndWarnsOfHopelessOnes) {
    EXPECT_THAT(refusal_of([] {
                    place_poles(linearise(oscillator(1, 1, 1)), 0, {{-1, 1}, {-2, 0}});
                }),
                HasSubstr("has 2 states and needs as many poles, but has been given 3"));
    EXPECT_THAT(refusal_of([] { place_poles(linearise(uniform_rod(31, held_ends)), 0, {}); }),
                HasSubstr("up to 30 states"));
    const StateFeedback slowed = place_poles(linearise(uniform_rod(12, held_ends)), 0, PoleList(12, {-0.1, 0}));
    ASSERT_EQ(slowed.notes.size(), 1);
    EXPECT_THAT(spell(slowed.notes[0]), HasSubstr("may be far off"));
}

TEST(PoleLists, AreReadAsPeopleTypeThemAndReadBack) {
    const PoleList expected{{-2.5, 3}, {-5, 0}};
    for (const char* text :
         {"-2.5±3i, -5", "−2.5 +- 3j,−5", "-2.5+3i, -5, -2.5-3i", "-2,5-3*i; -5", "-25e-1+30e-1i,-5,"})
        EXPECT_EQ(read_poles(text), expected) << text;
    EXPECT_EQ(read_poles(pole_list_text(expected)), expected);
    EXPECT_EQ(read_poles("±i, 2i, -1+i, -1+i"), (PoleList{{0, 1}, {0, 2}, {-1, 1}, {-1, 1}}));
    for (const char* text : {"two", "-1+2", "1e999", "-1 -2", "1+2+3i", "nan"})
        EXPECT_THAT(refusal_of([&] { read_poles(text); }), HasSubstr("is no pole")) << text;
}

TEST(PoleLists, PairsPartOnTheRealAxisAndFormOffIt) {
    const PoleList poles{{-1, 2}, {-3, 0}, {-9, 0}, {-4, 0}};
    EXPECT_EQ(with_pole_moved(poles, 1, {-2, -1}), (PoleList{{-2, 1}, {-3, 0}, {-9, 0}, {-4, 0}}));
    EXPECT_EQ(with_pole_moved(poles, 0, {-2, 0}), (PoleList{{-2, 0}, {-2, 0}, {-3, 0}, {-9, 0}, {-4, 0}}));
    EXPECT_EQ(with_pole_moved(poles, 2, {-5, 1}), (PoleList{{-1, 2}, {-5, 1}, {-9, 0}}));
    EXPECT_EQ(with_pole_moved({{-1, 2}, {-3, 0}}, 2, {-5, 1}), (PoleList{{-1, 2}, {-5, 0}}));
}

TEST(ObserverDesign, MatchesTheCoefficientsOfAnOscillator) {
    // s² + (l₁ + d)·s + c + d·l₁ + l₂ = (s + 10)²
    EXPECT_THAT(design_observer(oscillator(1, 2, 5), {}, "q", PoleList(2, {-10, 0})).design.gain,
                Pointwise(DoubleNear(1e-10), {18.0, 59.0}));
}

TEST(ObserverDesign, IsForThePoseThatTheControllerHolds) {
    // At 60°, gravity's stiffness is g·cos φ/l = 2.5, so s² + l₁·s + 2.5 + l₂ = (s + 4)·(s + 5).
    const SharedPlant held = plant_from(with_pid(*pendulum()->document, {"M", "phi", pi / 3, {40, 20, 20}}));
    const Observer observer = design_observer(held, {}, "phi", {{-4, 0}, {-5, 0}});
    EXPECT_THAT(observer.design.gain, Pointwise(DoubleNear(1e-8), {9.0, 17.5}));
    EXPECT_NEAR(observer.model.input_values[0], 20 * std::sin(pi / 3), 1e-9);
}

TEST(ObserverDesign, NamesTheModeThatTheOutputDoesNotShow) {
    EXPECT_THAT(refusal_of([] { design_observer(chain_pushed_in_the_middle(), {}, "q2", {}); }),
                AllOf(HasSubstr("not observable from q2"), HasSubstr("s = ±1.414i, which lies mainly in q1, q3.")));
    EXPECT_THAT(refusal_of([] { design_observer(oscillator(1, 2, 0), {}, "q_dot", {}); }),
                HasSubstr("s = 0, which lies mainly in q."));
    EXPECT_THAT(refusal_of([] {
                    design_observer(oscillator(1, 2, 5), {}, "q", {{0, 1}});
                }),
                HasSubstr("negative real part"));
}

TEST(SavedDesign, ItsWeightsGoByTheNamesOfTheStates) {
    DesignChoices choices{DesignMethod::lqr, "F", "q", {{"q_dot", 0}, {"gone", 7}, {"q", 4}}, 0.25};
    const StateFeedback feedback = design_controller(oscillator(1, 0, 0), {}, choices).feedback;
    EXPECT_THAT(feedback.gain, Pointwise(DoubleNear(1e-8), {4.0, std::sqrt(8.0)}));
    ASSERT_EQ(feedback.notes.size(), 1);
    EXPECT_THAT(spell(feedback.notes[0]), HasSubstr("'gone' is not used"));
}

}  // namespace
}  // namespace oscilla::test
