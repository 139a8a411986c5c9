#include <cmath>

#include <gmock/gmock.h>

#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/regressor_formulas.h"
#include "core/formula/parser.h"
#include "core/model/json.h"
#include "core/scene/figure.h"
#include "tests/core/derivation/coupled_models.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

using testing::HasSubstr;

SharedPlant coupled(const std::string& name) { return test::plant_from(test::coupled_models().at(name)); }

std::string all_routes_of(const SharedPlant& plant) {
    return text_document(with_small_motion(derive(*plant), plant), plant);
}

/// The engine a while into a run, where the couplings hold and everything moves.
class EngineUnderWay {
public:
    explicit EngineUnderWay(SharedPlant plant)
        : plant_(std::move(plant)), system_(*plant_->system), engine_(plant_), state_(plant_->start), rates_(state_) {
        const test::Table run = test::simulate(plant_, time, time, {}, 1e-11);
        for (int slot = 0; slot < system_.states(); ++slot) state_[slot] = run[system_.state_name(slot)].back();
        engine_.evaluate(time, state_.data(), rates_.data());
    }

    /// `derived` may have other numbers for its parameters.
    void expect_all_routes_hold(const Plant& derived) {
        for (const Scheme& scheme : {lagrange_scheme(derived), newton_euler_scheme(derived)}) {
            State rates(state_.size(), std::nan(""));
            formulation_from(scheme, plant_)(time, state_.data(), engine_.inputs(), rates.data());
            for (int slot = 0; slot < system_.states(); ++slot)
                expect_same(rates[slot], rates_[slot], "the rate of " + system_.state_name(slot));
        }
        expect_forces_hold(derive(derived));
    }

    void expect_json_holds(const Plant& derived) {
        const Value json = read_json(equations_as_json(derived));
        forces_ = derive(derived).forces;
        expect_same(value(json["T"]), value("energy.kinetic"), "T");
        expect_same(value(json["V"]), value("energy.potential"), "V");
        for (const Member& each : json["dependent"].record().members())
            expect_same(value(each.value), value(each.key), each.key);
        for (const Value& constraint : json["constraints"].list()) expect_same(value(constraint["condition"]), 0, "Γ");
        const List& coordinates = json["coordinates"].list();
        for (std::size_t row = 0; row < coordinates.size(); ++row) {
            double left = value(json["g"].item(row));
            for (std::size_t k = 0; k < coordinates.size(); ++k)
                left += value(json["M"].item(row).item(k)) * value(coordinates[k].text() + "_ddot");
            expect_same(left, value(json["Q"].item(row)), "M·q̈ + g = Q");
            const Value& regressor = json["regressor"];
            if (regressor.empty()) continue;
            double product = 0;
            for (std::size_t k = 0; k < regressor["parameters"].list().size(); ++k)
                product += value(regressor["matrix"].item(row).item(k)) * value(regressor["parameters"].item(k));
            expect_same(product, -value(regressor["rest"].item(row)), "the regressor");
        }
        for (std::size_t k = 0; k < json["f"].list().size(); ++k)
            expect_same(value(json["f"].item(k)),
                        rates_[system_.slot_of(system_.signal(json["states"].item(k).text()))], "f");
    }

private:
    static constexpr double time = 0.15;

    static void expect_same(double derived, double expected, const std::string& what) {
        EXPECT_NEAR(derived, expected, 1e-6 * (1 + std::abs(expected))) << what;
    }

    double value(const Value& formula) {
        std::vector<double> signals;
        const Program program(parse_formula(formula.text()), [&](const std::string& name) {
            const auto found = std::ranges::find(forces_, name, &std::pair<std::string, Signal>::first);
            signals.push_back(engine_.signal(found != forces_.end() ? found->second : system_.signal(name)));
            return Address{Bank::signal, static_cast<int>(signals.size()) - 1};
        });
        return program.run(Variables<double>{.signals = signals.data()});
    }

    /// The arrows of the free-body diagram are the engine's signals, and give each body its acceleration and spin.
    void expect_forces_hold(const Derivation& derivation) {
        ConstraintForces forces(derivation, plant_);
        forces.move_to(plant_, time, state_);
        std::map<int, std::pair<Vec2, double>> sums;
        for (std::size_t k = 0; k < derivation.loads.size(); ++k) {
            const Derivation::Load& load = derivation.loads[k];
            const ConstraintForces::Arrow arrow = forces.arrow(k);
            const Vec2 force = arrow.value * arrow.direction;
            auto& [sum, moment] = sums[index_of_part(system_.bodies, load.body_part)];
            sum += load.is_moment ? Vec2{} : force;
            moment += load.is_moment ? force.x : cross(arrow.arm, force);
            const std::string& name = load.label.name();
            const std::string& id = plant_->document->parts[load.part].id;
            if (name.starts_with("N_")) expect_same(arrow.value, value(id + ".normal"), name);
            if (name.starts_with("F_t")) expect_same(arrow.value, value(id + ".friction"), name);
            for (const auto& [own, signal] : derivation.forces) {
                if (own == name) expect_same(arrow.value, engine_.signal(signal), name);
            }
        }
        const Mechanics<double>& pose = engine_.mechanics();
        for (const auto& [k, sum] : sums) {
            const Plant::Body& body = plant_->bodies[k];
            if (body.coordinate < 0) continue;
            const Vec2 force = body.mass * pose.acceleration({k, body.com});
            expect_same(norm(sum.first - force), 0, "the sum of forces");
            if (body.angle.empty()) continue;
            expect_same(sum.second,
                        body.inertia * pose.body(k).angular_acceleration + cross(pose.arm({k, body.com}), force),
                        "the sum of moments");
        }
    }

    SharedPlant plant_;
    const System& system_;
    Dynamics<double> engine_;
    State state_, rates_;
    std::vector<std::pair<std::string, Signal>> forces_;
};

TEST(DerivedCouplings, AllRoutesAgreeWithTheEngineAtOtherNumbersThanTheyWereDerivedFor) {
    test::Dice dice(1);
    for (const auto& [name, text] : test::coupled_models()) {
        SCOPED_TRACE(name);
        const SharedPlant plant = test::plant_from(text);
        std::vector<double> settings = plant->settings;
        for (double& setting : settings) setting *= dice.between(0.9, 1.1);
        EngineUnderWay engine(runnable(with_settings(*plant, settings)));
        engine.expect_all_routes_hold(*plant);
        engine.expect_json_holds(*plant);
    }
}

TEST(DerivedCouplings, AllRoutesAgreeWithTheEngineOnRandomMechanisms) {
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        const SharedPlant plant = test::plant_from(test::random_tree(seed, {.bodies = 1 + static_cast<int>(seed % 3),
                                                                            .parameters = seed % 2 == 0,
                                                                            .shuffled = seed % 5 == 0,
                                                                            .carriers = true,
                                                                            .couplings = seed % 4 != 0}));
        EngineUnderWay(plant).expect_all_routes_hold(*plant);
    }
}

TEST(DerivedCouplings, TheRelationsComeFirstAndTheEquationsAreTheTextbooks) {
    const std::map<std::string, std::vector<std::string>> wanted{
        {"rolling disc", {"φ₁ = −x/r", "(3/2) m ẍ + c x = 0", "½ m r² φ̈₁ = r F_t1", "m ÿ_S1 = N₁ − m g"}},
        {"bowl", {"V = −m g (R − r) cos(s/(R − r))", "(3/2) m s̈ + m g sin(s/(R − r)) = 0"}},
        {"Atwood", {"φ = y/r", "y₂ = −y", "(m₁ + m₂ + J/r²) ÿ + (m₂ − m₁) g = 0", "J φ̈ = r S₁ − r S₂"}},
        {"gear pair", {"φ₂ = −φ₁/n", "(J₁ + J₂/n²) φ̈₁ = M", "J₂ φ̈₂ = M_G1"}},
        {"bead on a rod", {"φ = Ω t", "m r̈ − m Ω² r = −c r"}},
        {"drum", {"(m + J/r²) ÿ", "y_e = 0"}}};
    for (const auto& [name, lines] : wanted) {
        const std::string page = all_routes_of(coupled(name));
        EXPECT_THAT(page, HasSubstr("Lagrange II\n===========\n\n1. Kinematic relations")) << name;
        EXPECT_THAT(page, testing::Not(HasSubstr("Γ"))) << name;
        for (const std::string& line : lines) EXPECT_THAT(page, HasSubstr(line));
    }
    EXPECT_THAT(all_routes_of(coupled("cycloid")), HasSubstr("T = m R² θ̇² (cos θ + 1)"));
    EXPECT_THAT(all_routes_of(coupled("wedge")), HasSubstr("V = −m g s sin α\n"));
    EXPECT_THAT(all_routes_of(coupled("wedge")), HasSubstr("m (ẍ cos α + s̈) = m g sin α"));
}

TEST(DerivedCouplings, NoDistanceOnTheCanvasShowsInAnEquation) {
    for (const char* name : {"rolling disc", "Atwood", "tackle", "wedge", "unbalance"})
        EXPECT_THAT(text_document(derive(*coupled(name)), coupled(name)), testing::Not(HasSubstr("1.3 "))) << name;
}

TEST(DerivedCouplings, OnlyARopeThatSwingsKeepsAMultiplier) {
    const Value json = read_json(equations_as_json(*coupled("swinging Atwood")));
    EXPECT_EQ(json["constraints"].list().size(), 1);
    EXPECT_EQ(to_text(parse_formula(json["dependent"]["pulley"].text())), "-(s/r)");
    EXPECT_THAT(all_routes_of(coupled("yo-yo")), HasSubstr("J φ̈ = −r S₁"));
}

TEST(DerivedCouplings, ADriveRunsInSmallMotion) {
    EXPECT_THAT(all_routes_of(coupled("unbalance")), HasSubstr("(M + m) Δẍ + c Δx = −m Ω² e cos(Ω t)"));
    EXPECT_THAT(all_routes_of(coupled("bead on a rod")), HasSubstr("K_eff = c − m Ω²"));
    // The lag of a rotor blade: ω₀² = 3·e·Ω²/(2·l).
    EXPECT_THAT(all_routes_of(coupled("blade")),
                testing::AllOf(HasSubstr("φ = φ_e + Ω t + Δφ"), HasSubstr("= 2.372 rad/s")));
    EXPECT_THAT(all_routes_of(coupled("all driven")), HasSubstr("nothing free to move"));
}

TEST(DerivedCouplings, LinearCouplingsLeaveAParameterEquation) {
    const std::optional<RegressorFormulas> formulas = regressor_formulas(*coupled("gear pair"));
    ASSERT_TRUE(formulas);
    ASSERT_EQ(formulas->groups.size(), 1);
    EXPECT_EQ(to_text(formulas->groups[0]), "J1+J2/n^2");
    EXPECT_FALSE(regressor_formulas(*coupled("yo-yo")));
    EXPECT_THAT(read_json(equations_as_json(*coupled("unbalance")))["regressor"]["parameters"].list(),
                testing::Contains(Value("m*Omega^2*e")));
}

TEST(DerivedCouplings, ASecondGearOfTheSameRatioChangesNothingButLeavesTheForcesOpen) {
    Document document = test::document_from(test::coupled_models().at("gear pair"));
    document.parts.push_back({"twin", "gear", {{"from", "pinion"}, {"to", "wheel"}, {"ratio", -3}}});
    const SharedPlant plant = test::plant_from(document);
    EXPECT_THAT(all_routes_of(plant), testing::AllOf(HasSubstr("(J₁ + J₂/n²) φ̈₁ = M"), HasSubstr("not unique")));
    EXPECT_EQ(lagrange_scheme(*plant).rates.size(), 2);
    EXPECT_THAT(test::refusal_of([&] { newton_euler_scheme(*plant); }), HasSubstr("'twin'"));
}

TEST(DerivedCouplings, ASliderThatMakesARopeSwingAsksForOtherEquations) {
    Document document = test::document_from(test::coupled_models().at("Atwood"));
    document.parameters.push_back({"a", 0.2});
    document.part("right")->fields.set("at", List{"a", -1});
    const SharedPlant plant = test::plant_from(document);
    std::vector<double> settings = plant->settings;
    settings[0] = 3;
    EXPECT_TRUE(have_same_equations(*plant, *with_settings(*plant, settings)));
    settings[4] = 0.5;
    EXPECT_FALSE(have_same_equations(*plant, *with_settings(*plant, settings)));
}

}  // namespace
}  // namespace oscilla
