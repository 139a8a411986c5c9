// Walls, circles, forces at contacts and slack ropes in the picture.

#include <algorithm>

#include <gmock/gmock.h>

#include "core/scene/drawing.h"
#include "core/scene/solids.h"
#include "core/scene/surfaces.h"
#include "tests/support/models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

using testing::Contains;
using testing::Not;

/// A model's picture at a time of its run.
struct ContactShot {
    explicit ContactShot(const SharedPlant& plant, double time = 0) : figure(lay_out(plant)) {
        State state = plant->start;
        if (time > 0) Integrator(plant).advance(time, state);
        instant = observe(plant, time, std::move(state));
        options.extremes.widen(figure, instant);
        scene = draw(figure, instant, options);
    }

    [[nodiscard]] int part(const char* id) const { return part_index(*figure.plant->document, id); }
    [[nodiscard]] std::vector<std::string> labels() const {
        std::vector<std::string> found;
        for (const Shape& shape : scene) {
            if (const auto* label = std::get_if<Label>(&shape.form)) found.push_back(plain_text(label->text));
        }
        return found;
    }
    /// Each from its tail to its tip. An arrow is its shaft, its head and the head's outline.
    [[nodiscard]] std::vector<Vec2> force_arrows() const {
        std::vector<Vec2> found;
        for (std::size_t k = 1; k < scene.size(); ++k) {
            const auto* head = std::get_if<Polygon>(&scene[k].form);
            if (head != nullptr && scene[k].part < 0 && scene[k].paint.tone == Paint::Tone::accent)
                found.push_back(head->points.front() - std::get<Stroke>(scene[k - 1].form).points.front());
        }
        return found;
    }

    Figure figure;
    Instant instant;
    DrawingOptions options;
    Scene scene;
};

SharedPlant skidding_disc() {
    return plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "disc", "type": "body", "at": [0, 0.1], "mass": 1, "inertia": 0.005, "start_rate": [3, 0, 0]},
        {"id": "lane", "type": "contact", "from": "o", "to": "disc", "normal": "pi/2", "to_radius": 0.1, "coefficient": 0.2}])");
}

TEST(ContactFigures, CartsWithoutASizeAreAsWideAsTheirRadiiAndStandOnOneFloor) {
    const ContactShot shot(plant_from(R"("parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "b", "type": "mass", "at": [1.5, 0], "mass": 3},
        {"id": "hit", "type": "contact", "from": "a", "to": "b", "from_radius": 0.15, "to_radius": 0.4}])"));
    EXPECT_NEAR(bounds(shot.scene, shot.part("a")).high.x, 0.15, 0.01);
    EXPECT_NEAR(bounds(shot.scene, shot.part("b")).low.x, 1.1, 0.01);
    EXPECT_EQ(shot.figure.bodies[0].track.sole, shot.figure.bodies[1].track.sole);
    EXPECT_FALSE(shot.figure.linear) << "magnified, they would be seen to meet elsewhere";
}

TEST(ContactFigures, ASkiddingDiscShowsItsForcesToOneScaleUntilItRolls) {
    const ContactShot skidding(skidding_disc(), 0.2);
    EXPECT_EQ(skidding.figure.bodies[1].radius, 0.1);
    const std::vector<Vec2> arrows = skidding.force_arrows();
    ASSERT_EQ(arrows.size(), 2U);
    EXPECT_GT(arrows[0].y, 0);
    EXPECT_NEAR(arrows[1].x, -0.2 * arrows[0].y, 1e-9);
    EXPECT_THAT(skidding.labels(), Contains("slides"));
    const ContactShot rolling(skidding_disc(), 1);
    EXPECT_EQ(rolling.force_arrows().size(), 1U);
    EXPECT_THAT(rolling.labels(), Contains("sticks"));
}

TEST(ContactFigures, AFloorIsAsLongAsTheRunAndItsAnchorHasNoMount) {
    const ContactShot late(skidding_disc(), 2);
    ContactShot early(skidding_disc());
    early.options.extremes.widen(early.figure, late.instant);
    const Box floor = bounds(draw(early.figure, early.instant, early.options), early.part("o"));
    EXPECT_GT(floor.high.x, late.instant.state[0] + 0.1);
    EXPECT_LT(floor.low.x, -0.1);
    EXPECT_NEAR(floor.high.y, 0, 0.005);
}

TEST(ContactFigures, TwentyDiscsShareFourWallsThatEndAtTheirCorners) {
    const ContactShot shot(plant_from(discs_in_a_box({.discs = 20})));
    ASSERT_EQ(shot.figure.gaps, 270);
    EXPECT_EQ(shot.figure.surfaces.size(), 24U);
    const Mechanics<double> pose = drawn_pose(shot.figure, shot.instant.state, 1);
    for (int k = 0; k < 24; ++k) {
        if (!shot.figure.surfaces[k].is_wall()) continue;
        const Travel stretch = drawn_stretch(shot.figure, shot.options.extremes, pose, k);
        for (const double end : {stretch.low, stretch.high}) {
            const Vec2 corner = wall_line(pose, shot.figure.surfaces[k]).at(end) - Vec2{0.75, 0.75};
            EXPECT_LT(norm(Vec2{std::abs(corner.x), std::abs(corner.y)} - Vec2{0.75, 0.75}), 1e-9);
        }
    }
    const auto is_of_contact = [&](const std::string& id) {
        return shot.figure.plant->document->part(id)->type == "contact";
    };
    for (const Shape& shape : shot.scene)
        EXPECT_FALSE(shape.part >= 0 && is_of_contact(shot.figure.plant->document->parts[shape.part].id))
            << "none is closed";
    const std::vector<Solid> solids = solids_of(shot.figure, shot.instant, shot.options.extremes);
    EXPECT_EQ(std::ranges::count_if(solids, [&](const Solid& solid) { return solid.name.starts_with('c'); }), 4);
}

TEST(ContactFigures, ACircleOnAnAnchorIsADomeAndAContactThatHasOpenedShowsNoForce) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "puck", "type": "mass", "at": [0, 1], "mass": 1, "track": "free", "start_rate": [0.5, 0]},
        {"id": "dome", "type": "contact", "from": "o", "to": "puck", "from_radius": 1, "restitution": 0}])");
    const ContactShot on_top(plant);
    const Box dome = bounds(on_top.scene, on_top.part("o"));
    EXPECT_LT(norm(dome.low - Vec2{-1, 0}) + norm(dome.high - Vec2{1, 1}), 0.04);
    EXPECT_EQ(on_top.force_arrows().size(), 1U);
    EXPECT_THAT(on_top.labels(), Not(Contains("slides"))) << "it is smooth";
    EXPECT_THAT(ContactShot(plant, 1.2).force_arrows(), testing::IsEmpty());
}

TEST(ContactFigures, ABlockThatSticksOnASlopeIsHeldAgainstItsWeight) {
    const ContactShot shot(
        plant_from(R"("parts": [{"id": "block", "type": "mass", "at": [1, 0], "mass": 2, "track": -0.4},
        {"id": "rough", "type": "friction", "on": "block", "coefficient": 0.6}])"));
    const std::vector<Vec2> arrows = shot.force_arrows();
    ASSERT_EQ(arrows.size(), 2U);
    EXPECT_LT(norm(normalized(arrows[0] + arrows[1]) - Vec2{0, 1}), 1e-9);
    EXPECT_THAT(shot.labels(), testing::IsSupersetOf({"sticks", "μ = 0.6"}));
}

TEST(ContactFigures, ASlackRopeSagsAndKeepsItsLength) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "weight", "type": "body", "at": [0.6, 0], "mass": 2, "inertia": 0.01, "radius": 0.05},
        {"id": "rope", "type": "rope", "route": ["o", "weight"], "length": 1, "slack": true}])");
    for (const double time : {0.0, 0.3, 0.5}) {
        const ContactShot shot(plant, time);
        const auto rope = std::ranges::find_if(shot.scene, [&](const Shape& shape) {
            return shape.part == shot.part("rope") && std::holds_alternative<Stroke>(shape.form);
        });
        const std::vector<Vec2>& points = std::get<Stroke>(rope->form).points;
        double length = 0;
        for (std::size_t k = 1; k < points.size(); ++k) length += norm(points[k] - points[k - 1]);
        EXPECT_NEAR(length, 1, 1e-4) << time;
        EXPECT_EQ(cross(points.back(), points[points.size() / 2]) < -0.1, time < 0.4) << time;
    }
}

}  // namespace
}  // namespace oscilla::test
