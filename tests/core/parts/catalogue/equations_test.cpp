#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "core/derivation/formats/code.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/solver.h"
#include "core/formula/parser.h"
#include "core/model/json.h"
#include "tests/core/parts/catalogue/every_part.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using Forces = decltype(Derivation::forces);

/// The engine's answers at one moment, to hold derived equations against.
class EngineAnswers {
public:
    EngineAnswers(const SharedPlant& plant, Moment moment)
        : plant_(plant), engine_(plant), moment_(std::move(moment)), rates_(plant->system->slots()) {
        engine_.evaluate(moment_.time, moment_.state.data(), rates_.data());
    }

    void expect_scheme_holds(const Scheme& scheme) {
        State derived(rates_.size(), std::nan(""));
        formulation_from(scheme, plant_)(moment_.time, moment_.state.data(), engine_.inputs(), derived.data());
        for (int slot = 0; slot < system().first_controller_slot(); ++slot)
            expect_same(derived[slot], rates_[slot], "the rate of " + system().state_name(slot));
    }

    /// `reactions` says which signals the forces of constraints in Q stand for.
    void expect_json_holds(const Value& json, const Forces& reactions) {
        const auto value = [&](const Value& formula) { return value_of_formula(formula.text(), reactions); };
        if (!json["T"].empty()) expect_same(value(json["T"]), value("energy.kinetic"), "T");
        if (!json["V"].empty()) expect_same(value(json["V"]), value("energy.potential"), "V");
        for (std::size_t k = 0; k < json["f"].list().size(); ++k) {
            const std::string& state = json["states"].item(k).text();
            expect_same(value(json["f"].item(k)), rates_[system().slot_of(system().signal(state))], "f of " + state);
        }
        for (const Member& each : json["first_order"].record().members())
            expect_same(value(each.value), rates_[system().slot_of(system().signal(each.key))], each.key);
        for (const Member& each : json["dependent"].record().members())
            expect_same(value(each.value), value(each.key), each.key);
        const List& coordinates = json["coordinates"].list();
        for (std::size_t row = 0; row < coordinates.size(); ++row) {
            double left = value(json["g"].item(row));
            for (std::size_t k = 0; k < coordinates.size(); ++k)
                left += value(json["M"].item(row).item(k)) * value(coordinates[k].text() + "_ddot");
            expect_same(left, value(json["Q"].item(row)), "M·q̈ + g = Q for " + coordinates[row].text());
        }
    }

private:
    [[nodiscard]] const System& system() const { return *plant_->system; }

    static void expect_same(double derived, double expected, const std::string& what) {
        EXPECT_NEAR(derived, expected, 1e-8 * (1 + std::abs(expected))) << what;
    }

    double value_of_formula(const std::string& formula, const Forces& reactions) {
        std::vector<double> signals;
        const Program program(parse_formula(formula), [&](const std::string& name) {
            const auto found = std::ranges::find(reactions, name, &std::pair<std::string, Signal>::first);
            signals.push_back(engine_.signal(found != reactions.end() ? found->second : system().signal(name)));
            return Address{Bank::signal, static_cast<int>(signals.size()) - 1};
        });
        return program.run(Variables<double>{.signals = signals.data()});
    }

    SharedPlant plant_;
    Dynamics<double> engine_;
    Moment moment_;
    State rates_;
};

/// Only a model with contacts or pins may lack one: friction and stops have no single formula.
std::optional<Scheme> scheme_by(decltype(lagrange_scheme) route, const Plant& plant) {
    std::optional<Scheme> scheme;
    const std::string refusal = refusal_of([&] { scheme = route(plant, {}); });
    const bool has_pins = std::ranges::count(plant.constraints, ConstraintKind::pin, &Plant::Constraint::kind) > 0;
    EXPECT_TRUE(scheme || !plant.contacts.empty() || has_pins) << refusal;
    return scheme;
}

TEST_P(EveryPart, HasLagrangesAndNewtonsEquationsThatAgreeWithTheEngine) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        const std::vector<Moment> moments = moments_of(plant, trial.duration);
        for (const auto route : {lagrange_scheme, newton_euler_scheme}) {
            SCOPED_TRACE(route == lagrange_scheme ? "Lagrange" : "Newton–Euler");
            const std::optional<Scheme> scheme = scheme_by(route, *plant);
            if (!scheme) continue;
            for (const Moment& moment : moments) EngineAnswers(plant, moment).expect_scheme_holds(*scheme);
        }
    });
}

TEST_P(EveryPart, HasFormulasInJsonThatAgreeWithTheEngine) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        const Value json = read_json(equations_as_json(*plant));
        EXPECT_EQ(std::ssize(json["coordinates"].list()) + std::ssize(json["dependent"].record().members()),
                  plant->system->coordinates);
        const Forces reactions = derive(*plant).forces;
        for (const Moment& moment : moments_of(plant, trial.duration))
            EngineAnswers(plant, moment).expect_json_holds(json, reactions);
    });
}

TEST_P(EveryPart, IsDerivedOnPages) {
    for_each_trial([](const Trial&, const SharedPlant& plant) {
        const Derivation derivation = derive(*plant);
        EXPECT_FALSE(derivation.routes.empty());
        for (const Derivation::Route& route : derivation.routes) {
            EXPECT_FALSE(route.steps.empty()) << spell(route.title);
            EXPECT_THAT(text_document(derivation, plant), testing::HasSubstr(spell(route.title)));
        }
        EXPECT_THAT(latex_document(derivation, plant), testing::HasSubstr("\\end{document}"));
    });
}

TEST_P(EveryPart, IsExportedAsCode) {
    for_each_trial([](const Trial&, const SharedPlant& plant) {
        const std::optional<Scheme> scheme = scheme_by(lagrange_scheme, *plant);
        if (!scheme || scheme->rates.empty()) return;
        for (const std::string& code :
             {python_code(*plant, *scheme), octave_code(*plant, *scheme, "model"), c_code(*plant, *scheme)})
            EXPECT_THAT(code, testing::HasSubstr("dynamics("));
    });
}

}  // namespace
}  // namespace oscilla::test
