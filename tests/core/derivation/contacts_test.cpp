#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/base/numbers.h"
#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/free_bodies.h"
#include "core/dynamics/bodies/terms.h"
#include "core/formula/parser.h"
#include "core/model/json.h"
#include "core/simulation/integrator.h"
#include "tests/support/models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Holds the JSON and Newton's route against the engine, at instants of a run.
class ContactEquations {
public:
    explicit ContactEquations(const SharedPlant& plant)
        : plant_(plant),
          derivation_(derive(*plant)),
          json_(read_json(equations_as_json(*plant))),
          run_(plant),
          engine_(plant),
          rates_(plant->system->slots()) {}

    [[nodiscard]] const Value& json() const { return json_; }

    void move_to(double time) {
        run_.advance(time_ = time, state_);
        engine_.evaluate(time, state_.data(), rates_.data());
    }

    /// A formula that is too long for the parser is read in pieces: a long bracket by itself, or a sum in two halves.
    double value(const Value& formula) {
        const std::string& text = formula.text();
        std::vector<std::size_t> open;
        for (std::size_t at = 0; text.size() > max_formula_length && at < text.size(); ++at) {
            if (text[at] == '(') open.push_back(at + 1);
            if (text[at] == ')') {
                const std::size_t from = open.back();
                open.pop_back();
                if (at - from > 1000)
                    return value(text.substr(0, from) + exact_text(value(text.substr(from, at - from))) +
                                 text.substr(at));
            }
            if (open.empty() && at > text.size() / 3 && (text[at] == '+' || text[at] == '-') && text[at - 1] != 'e' &&
                text[at - 1] != '^')
                return value(text.substr(0, at)) + value("0" + text.substr(at));
        }
        std::vector<double> signals;
        const Program program(parse_formula(formula.text()), [&](const std::string& name) {
            signals.push_back(engine_.signal(signal_of(name)));
            return Address{Bank::signal, static_cast<int>(signals.size()) - 1};
        });
        return program.run(Variables<double>{.signals = signals.data()});
    }

    /// Returns how many contacts act.
    int expect_all_holds() {
        const List& coordinates = json_["coordinates"].list();
        for (std::size_t row = 0; row < coordinates.size(); ++row) {
            double left = value(json_["g"].item(row));
            for (std::size_t k = 0; k < coordinates.size(); ++k)
                left += value(json_["M"].item(row).item(k)) * value(coordinates[k].text() + "_ddot");
            expect_close(value(json_["Q"].item(row)), left, "Lagrange for " + coordinates[row].text());
        }
        SchemeSolver solver(derivation_.constraints, *plant_->system);
        solver.borrow(engine_);
        solver.solve(plant_->settings.data(), time_, state_.data(), engine_.inputs().data());
        State derived(state_.size());
        solver.write_rates(derived.data());
        for (int slot = 0; slot < plant_->system->motion_slots(); ++slot)
            expect_close(derived[slot], rates_[slot], "Newton for " + plant_->system->state_name(slot));
        int acting = 0;
        for (const Value& entry : json_["constraints"].list()) acting += expect_case_holds(entry) ? 1 : 0;
        return acting;
    }

private:
    [[nodiscard]] Signal signal_of(const std::string& name) const {
        const auto found = std::ranges::find(derivation_.forces, name, &std::pair<std::string, Signal>::first);
        return found != derivation_.forces.end() ? found->second : plant_->system->signal(name);
    }

    static void expect_close(double derived, double expected, const std::string& what) {
        EXPECT_NEAR(derived, expected, 1e-6 * (1 + std::abs(expected))) << what;
    }

    bool expect_case_holds(const Value& entry) {
        const std::string& name = entry["force"].text();
        if (entry["speed"].empty()) return false;
        const int row = signal_of(name).index;
        const Plant::Contact& contact = plant_->contacts[row];
        const ContactMode mode = plant_->mode(state_, row);
        if (!entry["coordinate"].empty())
            expect_close(value(entry["coordinate"]), contact_value(engine_.mechanics(), contact, state_.data()), name);
        if (contact.kind == ContactKind::friction && !entry["normal"].empty())
            expect_close(value(entry["normal"]), engine_.signal({SignalKind::normal_force, contact.body}), name);
        if (mode == ContactMode::none) return false;
        if (is_holding(mode)) {
            expect_close(value(entry["speed"]), 0, "the speed of " + name);
            if (!contact.is_limit()) {
                EXPECT_LE(std::abs(value(name)), value(entry["static"]) + 1e-6) << name;
            }
        } else {
            EXPECT_GE(way_of(mode) * value(entry["speed"]), -1e-6) << name;
            expect_close(-way_of(mode) * value(entry["sliding"]), value(name), name);
        }
        return true;
    }

    SharedPlant plant_;
    Derivation derivation_;
    Value json_;
    Integrator run_;
    Dynamics<double> engine_;
    double time_ = 0;
    State state_, rates_;
};

std::string pages_of(const SharedPlant& plant) {
    return text_document(with_small_motion(derive(*plant), plant), plant);
}

SharedPlant two_carts() {
    return plant_from(R"("parameters": {"m1": 1.3, "m2": 2.9, "e": 0.6}, "parts": [
        {"id": "a", "type": "mass", "at": [0, 0], "mass": "m1", "start_rate": 2, "coordinate": "x1"},
        {"id": "b", "type": "mass", "at": [1.5, 0], "mass": "m2", "coordinate": "x2"},
        {"id": "hit", "type": "contact", "from": "a", "to": "b", "from_radius": 0.2, "to_radius": 0.3, "restitution": "e"}])");
}

TEST(DerivedContacts, BothRoutesAndTheCasesAgreeWithTheEngineOnRandomScenes) {
    int acting = 0;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        ContactEquations equations(plant_from(random_scene(seed)));
        for (int k = 1; k <= 8; ++k) {
            equations.move_to(0.19 * k);
            acting += equations.expect_all_holds();
        }
    }
    EXPECT_GT(acting, 200);
}

TEST(DerivedContacts, FrictionInCurvedAndTurningTracksAndWallsThatTurnAgreeWithTheEngine) {
    for (const char* model : {
             R"json("parameters": {"mu": 0.2}, "parts": [{"id": "o", "type": "anchor", "at": [0, 2]},
                {"id": "bead", "type": "mass", "at": [0, 0], "mass": 2, "coordinate": "s", "path": ["2*s", "s^2"], "start": 1},
                {"id": "p", "type": "link", "hinge": "bead", "length": 0.5, "mass": 1, "start": 1},
                {"id": "c", "type": "spring", "from": "o", "to": "p", "stiffness": 3},
                {"id": "rough", "type": "friction", "on": "bead", "coefficient": "mu"}])json",
             R"json("parameters": {"a": 0.1}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "beam", "type": "link", "hinge": "o", "length": 2, "mass": 9, "com": 0, "inertia": 20, "zero": "pi/2"},
                {"id": "ball", "type": "body", "at": [0.5, 0.15], "mass": 1, "inertia": 0.004, "start_rate": [1, 0, 0]},
                {"id": "top", "type": "contact", "from": {"part": "beam", "at": [0.2, 0]}, "to": "ball", "normal": "pi/2-a",
                 "from_radius": 0.05, "to_radius": 0.1, "coefficient": 0.1, "restitution": 0},
                {"id": "s", "type": "mass", "on": "beam", "at": [-0.5, 0], "mass": 0.5, "start_rate": 1},
                {"id": "rough", "type": "friction", "on": "s", "coefficient": 0.05}])json",
             R"json("inputs": {"F": "1+t"}, "parts": [
                {"id": "a", "type": "mass", "at": [0, 0], "mass": 2, "start_rate": 2}, {"id": "b", "type": "mass", "at": [0, 1], "mass": 3},
                {"id": "grip", "type": "friction", "on": "a", "against": "b", "force": "2*F"}])json"}) {
        SCOPED_TRACE(model);
        ContactEquations equations(plant_from(model));
        for (int k = 1; k <= 4; ++k) {
            equations.move_to(0.3 * k);
            EXPECT_GT(equations.expect_all_holds(), 0);
        }
    }
}

TEST(DerivedContacts, TwoCartsHaveTheTextbooksImpact) {
    const SharedPlant plant = two_carts();
    EXPECT_THAT(pages_of(plant),
                AllOf(HasSubstr("m₁ (x\u0307₁⁺ − x\u0307₁⁻) = −P_N1"), HasSubstr("m_red = m₁ m₂/(m₁ + m₂)"),
                      HasSubstr("ΔE = ½ (1 − e²) m_red (g\u0307_N1⁻)²"), Not(HasSubstr("F_R1"))));
    ContactEquations equations(plant);
    equations.move_to(0);
    ASSERT_EQ(equations.json()["constraints"].list().size(), 1U);
    EXPECT_NEAR(equations.value(equations.json()["constraints"].item(0)["reduced_mass"]), 1.3 * 2.9 / 4.2, 1e-12);
}

TEST(DerivedContacts, TheSolvedImpactOfABallOnAPendulumThatHangsFromACartIsTheEngines) {
    ContactEquations equations(
        plant_from(R"("gravity": 0, "parameters": {"M": 3, "m": 2, "l": 0.5, "e": 0.7}, "parts": [
        {"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
        {"id": "phi", "type": "link", "hinge": "x", "length": "l", "mass": "m"},
        {"id": "s", "type": "mass", "at": [-1.1, -0.5], "mass": 1, "start_rate": 2},
        {"id": "hit", "type": "contact", "from": "s", "to": "phi", "normal": 0, "to_radius": 0.1, "restitution": "e"}])"));
    const Value& entry = equations.json()["constraints"].item(0);
    ASSERT_FALSE(entry["reduced_mass"].empty());
    equations.move_to(0.5 - 1e-9);
    const double mass = equations.value(entry["reduced_mass"]);
    const double approach = equations.value(entry["speed"]);
    std::map<std::string, double> after;
    for (const Member& rate : entry["response"].record().members())
        after[rate.key] = equations.value(rate.key) - equations.value(rate.value) * 1.7 * mass * approach;
    equations.move_to(0.5 + 1e-9);
    EXPECT_EQ(after.size(), 3U);
    for (const auto& [rate, expected] : after) EXPECT_NEAR(equations.value(rate), expected, 1e-6) << rate;
    EXPECT_NEAR(equations.value("energy.dissipated"), (1 - 0.49) / 2 * mass * approach * approach, 1e-6);
}

TEST(DerivedContacts, SmallMotionHoldsWhatCarriesALoad) {
    const std::string start =
        R"json("gravity": "g", "parameters": {"g": 10, "m": 2, "c": 30, "r": 0.1, "l": 0.8}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]}, )json";
    const std::string disc = R"json({"id": "disc", "type": "body", "mass": "m", "inertia": "m*r^2/2", )json";
    const auto expect_stiffness_by_mass = [&](const std::string& parts, double expected) {
        ContactEquations equations(plant_from(start + parts + "]"));
        equations.move_to(0);
        const Value& motion = equations.json()["small_motion"];
        ASSERT_EQ(motion["coordinates"].list().size(), 1U) << equations.json()["why_no_small_motion"].text();
        EXPECT_NEAR(equations.value(motion["K"].item(0).item(0)) / equations.value(motion["M"].item(0).item(0)),
                    expected, 1e-9);
    };
    expect_stiffness_by_mass(disc + R"json("at": [0, "r"]}, {"id": "wall", "type": "anchor", "at": [-1, "r"]},
        {"id": "spring", "type": "spring", "from": "wall", "to": "disc", "stiffness": "c"},
        {"id": "floor", "type": "contact", "from": "o", "to": "disc", "normal": "pi/2", "to_radius": "r", "coefficient": 1})json",
                             2 * 30 / (3 * 2.0));
    expect_stiffness_by_mass(disc + R"json("at": [0, "l+r"]},
        {"id": "dome", "type": "contact", "from": "o", "to": "disc", "from_radius": "l", "to_radius": "r", "coefficient": 1})json",
                             -2 * 10 / (3 * 0.9));
    expect_stiffness_by_mass(R"json({"id": "bob", "type": "mass", "at": [0, "-l"], "mass": "m", "track": "free"},
        {"id": "line", "type": "rope", "route": ["o", "bob"], "slack": true})json",
                             10 / 0.8);
}

TEST(DerivedContacts, TheFreeBodyOfASkiddingDiscHasBothForcesAtItsFoot) {
    const SharedPlant plant = plant_from(R"("gravity": 10, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "disc", "type": "body", "at": [0, 0.1], "mass": 2, "inertia": 0.01, "start_rate": [3, 0, 0]},
        {"id": "lane", "type": "contact", "from": "o", "to": "disc", "normal": "pi/2", "to_radius": 0.1, "coefficient": 0.2}])");
    const Derivation derivation = derive(*plant);
    const ConstraintForces forces(derivation, plant);
    Vec2 sum;
    for (std::size_t k = 0; k < derivation.loads.size(); ++k) {
        if (derivation.loads[k].part != 2 || derivation.loads[k].body_part != 1) continue;
        EXPECT_LT(norm(forces.arrow(k).arm - Vec2{0, -0.1}), 1e-12);
        sum += forces.arrow(k).value * forces.arrow(k).direction;
    }
    EXPECT_LT(norm(sum - Vec2{-4, 20}), 1e-9);
}

TEST(DerivedContacts, AmongManyContactsTheDiagramShowsThoseThatAreClosed) {
    const SharedPlant plant = plant_from(discs_in_a_box({.discs = 1, .restitution = 0, .coefficient = 0.5}));
    const Derivation derivation = derive(*plant);
    ConstraintForces forces(derivation, plant);
    const FreeBodies diagram(derivation, forces, 40);
    const auto shown_contacts = [&] {
        std::set<int> parts;
        for (const Shape& shape : diagram.draw(forces)) {
            if (shape.part >= 0 && plant->system->primitives[shape.part].contact >= 0) parts.insert(shape.part);
        }
        return parts;
    };
    EXPECT_THAT(shown_contacts(), testing::IsEmpty());
    State landed;
    Integrator(plant).advance(2, landed);
    forces.move_to(plant, 2, landed);
    EXPECT_THAT(shown_contacts(), testing::Contains(2));  // the floor
    EXPECT_LE(shown_contacts().size(), 2U);
}

TEST(DerivedContacts, CodeIsRefusedAndSoArePagesOfHundredsOfContacts) {
    EXPECT_THAT(refusal_of([] { lagrange_scheme(*two_carts()); }), AllOf(HasSubstr("'hit'"), HasSubstr("contacts")));
    EXPECT_THAT(refusal_of([] { derive(*plant_from(discs_in_a_box({}))); }), HasSubstr("270 contacts"));
}

}  // namespace
}  // namespace oscilla::test
