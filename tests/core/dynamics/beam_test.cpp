#include "core/dynamics/beams/beam.h"

#include <numbers>

#include <gmock/gmock.h>

#include "core/dynamics/engine/section_forces.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// 2 m long, with EI = 400 N·m² and 3 kg/m.
std::string beam_with(const std::string& fields, const std::string& others = "") {
    return R"("parts": [{"id": "b", "type": "beam", "length": 2, "bending_stiffness": 400, "mass_per_length": 3, )" +
           fields + "}" + others + "]";
}

std::string force_at(double z, double value) {
    return R"(, {"id": "f)" + std::to_string(std::lround(1e4 * z)) + R"(", "type": "force", "value": )" +
           std::to_string(value) + R"(, "on": {"part": "b", "at": [)" + std::to_string(z) + ", 0]}}";
}

double beta_l(const Plant& plant, int mode) { return 2 * std::pow(plant.beams[0].omega_squared[mode] * 3 / 400, 0.25); }

/// The root of cos x = sign/cosh x that lies near `guess`.
double root_of_cosines(double sign, double guess) {
    for (int round = 0; round < 100; ++round) guess += (std::cos(guess) - sign / std::cosh(guess)) / std::sin(guess);
    return guess;
}

/// A model of one beam that forces and its load alone act on, at rest.
struct BentBeam {
    explicit BentBeam(const std::string& model)
        : plant(plant_from(model)), now(plant), state(plant->start.size()), rates(state) {
        now.evaluate(0, state.data(), rates.data());
        const Plant::Beam& beam = plant->beams[0];
        for (int k = 0; k < beam.count(); ++k) state[k] = rates[beam.count() + k] / beam.omega_squared[k];
        now.evaluate(0, state.data(), rates.data());
    }
    [[nodiscard]] double deflection(double z) const { return deflection_at(plant->beams[0], state.data(), z); }

    SharedPlant plant;
    Dynamics<double> now;
    State state, rates;
};

TEST(Beam, AThousandElementsHaveTheLowestTwentyFrequenciesOfTheContinuum) {
    const SharedPlant cantilever = plant_from(beam_with(R"("elements": 1000)", force_at(1.3, 1)));
    const SharedPlant loose = plant_from(beam_with(R"("elements": 1000, "left": "free")"));
    EXPECT_EQ(loose->beams[0].omega_squared[1], 0);
    for (int k = 0; k < 20; ++k) {
        EXPECT_NEAR(beta_l(*cantilever, k) / root_of_cosines(-1, (k + 0.5) * std::numbers::pi), 1, 5e-8) << k;
        EXPECT_NEAR(beta_l(*loose, k + 2) / root_of_cosines(1, (k + 1.5) * std::numbers::pi), 1, 5e-8) << k;
    }
}

/// On both sides of the reduction. The leading term of the elements' error is (β·width)⁴/1440 of the frequency.
TEST(Beam, PinnedElementsAreTooStiffByTheFourthPowerOfTheirWidth) {
    for (const int elements : {12, 24, 25, 60}) {
        const SharedPlant plant =
            plant_from(beam_with(R"("left": "pinned", "right": "pinned", "elements": )" + std::to_string(elements)));
        EXPECT_EQ(std::isfinite(plant->beams[0].trusted_omega), elements > 24);
        const double error = std::pow(beta_l(*plant, 1) / (2 * std::numbers::pi), 2) - 1;
        EXPECT_NEAR(error / (std::pow(2 * std::numbers::pi / elements, 4) / 1440), 1, 0.02) << elements;
    }
}

/// tan βL = tanh βL
TEST(Beam, OnOnePinItTurnsFreelyAboutEitherEnd) {
    for (const char* ends : {R"("left": "pinned")", R"("left": "free", "right": "pinned")"}) {
        const SharedPlant plant = plant_from(beam_with(std::string(ends) + R"(, "elements": 40)"));
        EXPECT_EQ(beta_l(*plant, 0), 0);
        EXPECT_NEAR(beta_l(*plant, 1), 3.926602312, 1e-6);
    }
}

TEST(Beam, ACantileverBendsUnderRandomForcesAsItsInfluenceLinesSay) {
    Dice dice(5);
    for (const int elements : {10, 20, 30, 200}) {
        std::vector<std::pair<double, double>> forces;
        std::string parts;
        for (const double first : {0.2, 0.8, 1.4}) {
            forces.emplace_back(first + 0.2 * std::floor(dice.between(0, 3)), std::round(dice.between(-50, 50)));
            parts += force_at(forces.back().first, forces.back().second);
        }
        BentBeam bent(beam_with(R"("elements": )" + std::to_string(elements), parts));
        for (const SectionForce& cut : section_forces(bent.now, 0)) {
            double deflection = 0, moment = 0;
            for (const auto& [a, force] : forces) {
                const auto [near, far] = std::minmax(a, cut.z);
                deflection += force * near * near * (3 * far - near) / (6 * 400);
                moment += force * std::max(a - cut.z, 0.0);
            }
            ASSERT_NEAR(bent.deflection(cut.z), deflection, 1e-8) << elements << " at " << cut.z;
            ASSERT_NEAR(cut.moment, moment, 1e-4) << elements << " at " << cut.z;
        }
    }
}

/// Under its uniform load q downward, the shear and the moment at the left end are those of the tables.
TEST(Beam, ItsSectionForcesAreThoseOfTheTablesForAllSupports) {
    struct Case {
        const char* ends;
        double shear, moment;  // over q·L and q·L²
    };
    for (const Case& known :
         {Case{R"("left": "pinned", "right": "pinned")", 0.5, 0}, Case{R"("right": "free")", 1, -0.5},
          Case{R"("right": "pinned")", 0.625, -0.125}, Case{R"("right": "clamped")", 0.5, -1.0 / 12},
          Case{R"("left": "pinned", "right": "clamped")", 0.375, 0},
          Case{R"("left": "free", "right": "clamped")", 0, 0}}) {
        BentBeam bent(beam_with(std::string(known.ends) + R"(, "elements": 3, "load": -7)"));
        for (const SectionForce& cut : section_forces(bent.now, 0)) {
            ASSERT_NEAR(cut.shear, 7 * (2 * known.shear - cut.z), 1e-9) << known.ends;
            ASSERT_NEAR(cut.moment, 7 * (4 * known.moment + 2 * known.shear * cut.z - cut.z * cut.z / 2), 1e-9)
                << known.ends;
        }
    }
}

TEST(Beam, ItsMomentInAVibrationIsItsStiffnessTimesItsCurvature) {
    const SharedPlant plant =
        plant_from(beam_with(R"~("left": "pinned", "right": "pinned", "elements": 100, "start": "0.01*sin(pi*z)")~"));
    Dynamics<double> now(plant);
    State rates(plant->start.size());
    now.evaluate(1, plant->start.data(), rates.data());
    for (const SectionForce& cut : section_forces(now, 0))
        ASSERT_NEAR(cut.moment, -4 * std::pow(std::numbers::pi, 2) * std::sin(std::numbers::pi * cut.z), 1e-4);
}

TEST(Beam, APluckedCantileverStartsWithTheSectionForcesOfTheFingerThatHeldIt) {
    for (const char* elements : {"8", "100"}) {
        const SharedPlant plant =
            plant_from(beam_with(std::string(R"~("start": "5*z^2*(6-z)/(6*400)", "elements": )~") + elements));
        Dynamics<double> now(plant);
        State rates(plant->start.size());
        now.evaluate(0, plant->start.data(), rates.data());
        for (const SectionForce& cut : section_forces(now, 0)) {
            ASSERT_NEAR(cut.shear, -5, 1e-9);
            ASSERT_NEAR(cut.moment, 5 * (2 - cut.z), 1e-9);
        }
    }
}

TEST(Beam, ItKeepsItsCurveWhenItsShapesChange) {
    const SharedPlant before = plant_from(beam_with(R"~("elements": 4, "start": "0.01*z^2*(1-z)")~"));
    const SharedPlant after = plant_from(beam_with(R"("elements": 9, "masses": [{"at": 1.1, "mass": 8}])"));
    State carried = after->start;
    carry_beam(*before, 0, before->start, *after, 0, carried);
    for (const double z : {0.3, 1.1, 2.0})
        EXPECT_NEAR(deflection_at(after->beams[0], carried.data(), z), 0.01 * z * z * (1 - z), 1e-10);
}

TEST(Beam, InABalancedModelItIsLevelUnderWhatHangsFromIt) {
    const Table run = simulate(plant_from(R"("balanced": true, )" + beam_with(R"("elements": 2)", R"(,
        {"id": "y", "type": "mass", "at": [2, -1], "mass": 2, "track": "pi/2"},
        {"id": "coil", "type": "spring", "from": "b", "to": "y", "stiffness": 300},
        {"id": "tip", "type": "probe", "on": "b", "at": 2})")),
                               0.2, 0.05, {"tip", "y"});
    EXPECT_LT(run.peak("tip") + run.peak("y"), 1e-12);
}

TEST(Beam, MistakesNameThePartAndTheCause) {
    const auto refusal = [](const std::string& fields, const std::string& others = "") {
        return refusal_of([&] { plant_from(beam_with(fields, others)); });
    };
    const std::string plain = R"("elements": 2)";
    EXPECT_THAT(refusal(plain, force_at(2.5, 1)), AllOf(HasSubstr("f25000"), HasSubstr("2.5 m, off the beam")));
    EXPECT_THAT(refusal(R"("masses": [{"at": 3, "mass": 1}])"),
                AllOf(HasSubstr("masses[1].at"), HasSubstr("off the beam")));
    EXPECT_THAT(refusal(R"("masses": [{"at": 1}])"), HasSubstr("'mass' is missing"));
    EXPECT_THAT(refusal(plain, R"(, {"id": "p", "type": "probe", "on": "b", "at": 9})"), HasSubstr("off the beam"));
    EXPECT_THAT(refusal(R"("elements": 2001)"), HasSubstr("from 1 to 2000"));
    EXPECT_THAT(refusal(R"("elements": 1, "right": "clamped")"), HasSubstr("cannot move"));
    EXPECT_THAT(refusal(R"("start": 0.1)"), HasSubstr("where the support holds the beam"));
    EXPECT_THAT(refusal(R"~("start": "sqrt(z-1)")~"), HasSubstr("at z = 0 m"));
    EXPECT_THAT(refusal(plain, R"(, {"id": "l", "type": "link", "hinge": "b", "length": 1, "mass": 1})"),
                HasSubstr("has the type beam"));
}

}  // namespace
}  // namespace oscilla::test
