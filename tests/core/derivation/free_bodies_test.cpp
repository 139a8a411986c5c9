#include "core/derivation/free_bodies.h"

#include <set>

#include <gtest/gtest.h>

#include "core/model/examples.h"
#include "tests/core/derivation/coupled_models.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

TEST(FreeBodies, TheArrowsOnEachBodyAddUpToItsMassTimesItsAcceleration) {
    const SharedPlant plant = test::plant_from(load_model("example:two-mass"));
    const Derivation derivation = derive(*plant);
    const ConstraintForces forces(derivation, plant);
    std::map<std::string, Vec2> sums;
    for (std::size_t k = 0; k < derivation.loads.size(); ++k) {
        sums[plant->document->parts[derivation.loads[k].body_part].id] +=
            forces.arrow(k).value * forces.arrow(k).direction;
    }
    // At rest with q1 = 0.3, c1 = 40 and c2 = 15; the tracks carry the weights.
    EXPECT_LT(norm(sums["mass1"] - Vec2{-0.3 * (40 + 15), 0}), 1e-12);
    EXPECT_LT(norm(sums["mass2"] - Vec2{0.3 * 15, 0}), 1e-12);
    EXPECT_LT(norm(sums["left"] - Vec2{0.3 * 40, 0}), 1e-12);
}

TEST(FreeBodies, AnArrowThatHasTurnedIsLabelledWithAMinusSign) {
    const SharedPlant plant = test::plant_from(load_model("example:two-mass"));
    const Derivation derivation = derive(*plant);
    const ConstraintForces forces(derivation, plant);
    std::multiset<std::string> labels;
    for (const Shape& shape : FreeBodies(derivation, forces, 44).draw(forces)) {
        if (const auto* label = std::get_if<Label>(&shape.form)) labels.insert(plain_text(label->text));
    }
    // With q1 = 0.3 the first spring is stretched, and the second is compressed.
    EXPECT_EQ(labels.count("F_c1"), 2);
    EXPECT_EQ(labels.count("−F_c2"), 2);
    EXPECT_EQ(labels.count("F_c2"), 0);
}

TEST(FreeBodies, TheGroundsForcesActOnAWheelsRimAndTheNormalForceEndsThere) {
    const SharedPlant plant = test::plant_from(test::coupled_models().at("rolling disc"));
    const Derivation derivation = derive(*plant);
    const ConstraintForces forces(derivation, plant);
    Box wheel;
    std::map<std::string, Vec2> labels;
    for (const Shape& shape : FreeBodies(derivation, forces, 44).draw(forces)) {
        if (shape.role == Role::body) wheel.include(bounds(shape));
        if (const auto* label = std::get_if<Label>(&shape.form)) labels[plain_text(label->text)] = label->centre;
    }
    EXPECT_LT(labels.at("N₁").y, wheel.low.y - 1);
    EXPECT_NEAR(labels.at("F_t1").y, wheel.low.y, 1.2);
    EXPECT_GT(labels.at("F_t1").x, wheel.centre().x + 1);
}

TEST(FreeBodies, FloorsAndWallsAreCutAwayAndTheirNormalForcesEndOnTheBody) {
    const SharedPlant plant = test::plant_from(R"("parts": [{"id": "ground", "type": "anchor", "at": [0, 0]},
        {"id": "box", "type": "body", "at": [0, 0.5], "mass": 1, "inertia": 0.1, "size": [0.5, 1]},
        {"id": "left", "type": "contact", "from": "ground", "to": {"part": "box", "at": [-0.25, -0.5]}, "normal": "pi/2"},
        {"id": "right", "type": "contact", "from": "ground", "to": {"part": "box", "at": [0.25, -0.5]}, "normal": "pi/2"}],
        "gravity": 10)");
    const Derivation derivation = derive(*plant);
    const ConstraintForces forces(derivation, plant);
    const Scene scene = FreeBodies(derivation, forces, 44).draw(forces);
    EXPECT_TRUE(bounds(scene, 0).empty());
    Box box;
    for (const Shape& shape : scene) {
        if (shape.role == Role::body) box.include(bounds(shape));
    }
    for (const int contact : {2, 3}) EXPECT_NEAR(bounds(scene, contact).high.y, box.low.y, 0.4);
}

TEST(FreeBodies, CoupledBodiesStayInsideTheFrame) {
    for (const auto& [name, text] : test::coupled_models()) {
        const SharedPlant plant = test::plant_from(text);
        const Derivation derivation = derive(*plant);
        const ConstraintForces forces(derivation, plant);
        const FreeBodies diagram(derivation, forces, 44);
        for (const Shape& shape : diagram.draw(forces)) {
            if (std::holds_alternative<Label>(shape.form)) continue;
            const Box box = bounds(shape);
            EXPECT_TRUE(diagram.frame().contains(box.low) && diagram.frame().contains(box.high)) << name;
        }
    }
}

TEST(FreeBodies, BodiesAreDrawnApartAndInsideTheFrame) {
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        const SharedPlant plant = test::plant_from(test::random_tree(seed));
        const Derivation derivation = derive(*plant);
        const ConstraintForces forces(derivation, plant);
        const FreeBodies diagram(derivation, forces, 44);
        std::map<int, Box> bodies;
        for (const Shape& shape : diagram.draw(forces)) {
            if (shape.role == Role::body) bodies[shape.part].include(bounds(shape));
        }
        ASSERT_EQ(bodies.size(), 4) << seed;
        for (const auto& [part, box] : bodies) {
            EXPECT_TRUE(diagram.frame().contains(box.low) && diagram.frame().contains(box.high)) << seed;
            for (const auto& [other_part, other] : bodies) {
                const bool apart = box.high.x < other.low.x || other.high.x < box.low.x || box.high.y < other.low.y ||
                                   other.high.y < box.low.y;
                EXPECT_EQ(apart, part != other_part) << seed;
            }
        }
    }
}

}  // namespace
}  // namespace oscilla
