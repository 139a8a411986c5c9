// The geometry of wheels, carriers, ropes and gears in the picture.

#include <numbers>

#include <gmock/gmock.h>

#include "core/model/file_format.h"
#include "core/scene/dimensions.h"
#include "core/scene/drawing.h"
#include "core/scene/gears.h"
#include "core/scene/outline.h"
#include "core/scene/solids.h"
#include "core/scene/tracks.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// A model's picture at a time of its run.
struct Shot {
    explicit Shot(const std::string& json, double time = 0) : Shot(plant_from(json), time) {}
    Shot(const SharedPlant& plant, double time)
        : figure(lay_out(plant)), instant(observe(plant, time, state_at(plant, time))) {
        options.extremes.widen(figure, instant);
        scene = draw(figure, instant, options);
    }

    static State state_at(const SharedPlant& plant, double time) {
        State state = plant->start;
        if (time == 0) return state;
        const Table run = simulate(plant, time, time);
        for (int k = 0; k < plant->system->motion_slots(); ++k) {
            if (std::ranges::count(run.names, plant->system->state_name(k)) > 0)
                state[k] = run[plant->system->state_name(k)].back();
        }
        return state;
    }
    [[nodiscard]] int part(const char* id) const { return part_index(*figure.plant->document, id); }
    [[nodiscard]] int body(const char* id) const { return figure.plant->system->primitives[part(id)].body; }
    [[nodiscard]] Mechanics<double> pose() const {
        return drawn_pose(figure, instant.state, magnification(figure, options.extremes), instant.time);
    }
    [[nodiscard]] Vec2 centre(const char* id) const { return pose().position({body(id)}); }

    /// The lines of a part, or with null those of the ground.
    [[nodiscard]] std::vector<std::vector<Vec2>> lines(const char* id) const {
        std::vector<std::vector<Vec2>> found;
        for (const Shape& shape : scene) {
            const auto* stroke = std::get_if<Stroke>(&shape.form);
            const bool is_meant =
                id == nullptr ? shape.paint == faint_paint : shape.part == part(id) && shape.role != Role::backdrop;
            if (stroke != nullptr && is_meant) found.push_back(stroke->points);
        }
        return found;
    }
    [[nodiscard]] double distance(Vec2 point, const char* id) const {
        double nearest = HUGE_VAL;
        for (const std::vector<Vec2>& line : lines(id)) {
            for (std::size_t k = 1; k < line.size(); ++k)
                nearest = std::min(nearest, distance_to_segment(point, line[k - 1], line[k]));
        }
        return nearest;
    }

    Figure figure;
    Instant instant;
    DrawingOptions options;
    Scene scene;
};

std::string flywheel(const std::string& id, const std::string& hinge, double radius, const std::string& more = "") {
    return R"({"id": ")" + id + R"(", "type": "link", "hinge": ")" + hinge +
           R"(", "mass": 1, "com": 0, "inertia": 0.05, "length": )" + std::to_string(radius) + more + "}, ";
}

const std::string two_axles =
    R"({"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "p", "type": "anchor", "at": [0.32, 0.24]}, )";

std::string gear_pair(double small, double large, const std::string& ratio) {
    return R"("parts": [)" + two_axles + flywheel("a", "o", small, R"(, "start_rate": 3)") + flywheel("b", "p", large) +
           R"({"id": "mesh", "type": "gear", "from": "a", "to": "b", "ratio": )" + ratio + "}]";
}

const std::string planetary =
    R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, )" +
    flywheel("sun", "o", 0.2, R"(, "start_rate": 3)") + flywheel("arm", "o", 0.35) + flywheel("planet", "arm", 0.15) +
    R"({"id": "inner", "type": "gear", "from": "sun", "to": "planet", "carrier": "arm", "ratio": -0.75},
       {"id": "outer", "type": "gear", "from": "planet", "to": "o", "carrier": "arm", "ratio": "10/3"}])";

const std::string sun_and_ring =
    R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, )" + flywheel("sun", "o", 0.15, R"(, "start_rate": 3)") +
    flywheel("arm", "o", 0.3, R"(, "start_rate": 1)") + flywheel("ring", "o", 0.45) +
    R"({"id": "mesh", "type": "gear", "from": "sun", "to": "ring", "carrier": "arm", "ratio": -3}])";

std::string rack_and_pinion(const std::string& hinge, const std::string& ratio) {
    return R"("parts": [{"id": "o", "type": "anchor", "at": [0.1, 0.3]}, {"id": "bar", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 0.7}, )" +
           flywheel("pinion", hinge, 0.2) +
           R"({"id": "mesh", "type": "gear", "from": "bar", "to": "pinion", "ratio": )" + ratio + "}]";
}

const std::string tackle =
    R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "hook", "type": "anchor", "at": [-0.9, 0.1]},
    {"id": "load", "type": "mass", "at": [-0.45, -1.2], "track": "pi/2", "mass": 1.5},
    {"id": "weight", "type": "mass", "at": [0.3, -0.9], "track": "free", "mass": 1.4}, )" +
    flywheel("loose", "load", 0.15) + flywheel("fixed", "o", 0.2) +
    R"({"id": "rope", "type": "rope", "route": ["hook", {"around": "loose", "radius": 0.15, "sense": "anticlockwise"},
        {"around": "fixed", "radius": 0.2, "sense": "clockwise"}, "weight"]}])";

const std::string wedge = R"("parts": [{"id": "wedge", "type": "mass", "at": [0, 0], "mass": 3},
    {"id": "block", "type": "mass", "on": "wedge", "at": [0, 0.5], "track": -0.5, "mass": 1}])";

TEST(CourseFigure, AWheelTouchesItsGroundAndDoesNotSinkIn) {
    for (const std::string ground : {R"("track": 0)", R"("track": -0.4)", R"("track": 2.5)", R"("surface_radius": 1)",
                                     R"("surface_radius": -0.8)"}) {
        for (const double time : {0.0, 0.6}) {
            const Shot shot(
                R"("parts": [{"id": "w", "type": "wheel", "at": [1, 2], "radius": 0.2, "mass": 1, "start": 0.3, "start_rate": 1, )" +
                    ground + "}]",
                time);
            EXPECT_NEAR(shot.distance(shot.centre("w"), nullptr), 0.2, 2e-4) << ground << ' ' << time;
        }
    }
}

TEST(CourseFigure, AWheelTouchesTheCartOrBarOrWedgeThatCarriesIt) {
    for (const auto& [carrier, place] :
         {std::pair{R"("mass", "at": [0, 0])", R"("at": [0, 0.4])"},
          {R"("mass", "at": [0, 0])", R"("at": [0, 0.5], "track": 0.4)"},
          {R"("link", "hinge": "o", "length": 1, "com": 0, "inertia": 1, "start": 1.5)", R"("at": [0, 0.1])"},
          {R"("link", "hinge": "o", "length": 1, "zero": 1.2)", R"("at": [0.4, 0.15])"}}) {
        const Shot shot(
            std::string(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 3]}, {"id": "c", "mass": 1, "type": )") +
                carrier + R"(}, {"id": "w", "type": "wheel", "on": "c", "radius": 0.1, "mass": 1, "start": 0.2, )" +
                place + "}]",
            0.2);
        EXPECT_NEAR(distance_to_body(shot.figure, shot.pose(), shot.body("c"), shot.centre("w")), 0.1, 1e-9)
            << carrier << place;
    }
}

TEST(CourseFigure, TheMarkOfARollingWheelDrawsACycloid) {
    const Shot shot(
        R"("view": {"magnification": 1}, "parts": [{"id": "w", "type": "wheel", "at": [0, 0], "radius": 0.5, "mass": 1, "start": 1}])");
    EXPECT_NEAR(shot.distance({1 - 0.35 * std::sin(2), -0.35 * std::cos(2)}, "w"), 0, 1e-12);
}

TEST(CourseFigure, AWheelLooksLikeWhatItsInertiaIs) {
    for (const auto& [fields, look] : {std::pair{R"("inertia": 0.5)", WheelLook::hoop},
                                       {R"("inertia": 0.25)", WheelLook::disc},
                                       {R"("inertia": 0.2)", WheelLook::sphere},
                                       {R"("inertia": 0.5, "look": "sphere")", WheelLook::sphere}}) {
        const Shot shot(
            std::string(R"("parts": [{"id": "w", "type": "wheel", "at": [0, 0], "radius": 0.5, "mass": 2, )") + fields +
            "}]");
        EXPECT_EQ(shot.figure.bodies[0].wheel, look) << fields;
    }
}

TEST(CourseFigure, AWedgeIsATriangleWithItsBlockOnTheSlope) {
    const Shot shot(wedge, 0.3);
    const Mechanics<double> pose = shot.pose();
    const std::vector<Vec2> corners = drawn_corners(shot.figure, pose, shot.body("wedge"));
    ASSERT_EQ(corners.size(), 3U);
    Box box;
    for (const Vec2 corner : corners) box.include(corner);
    EXPECT_NEAR(box.size().y / box.size().x, std::tan(0.5), 1e-9);
    EXPECT_LT(norm((corners[0] + corners[1] + corners[2]) / 3 - shot.centre("wedge")), 1e-9);
    EXPECT_NEAR(shot.distance({box.centre().x, box.low.y}, nullptr), 0, 1e-9);
    const auto touches = [&](Vec2 corner) { return shot.distance(corner, "wedge") < 1e-9; };
    EXPECT_EQ(std::ranges::count_if(drawn_corners(shot.figure, pose, shot.body("block")), touches), 2);
}

TEST(CourseFigure, ACartIsWideEnoughForWhatItCarries) {
    const Shot shot(R"("parts": [{"id": "cart", "type": "mass", "at": [0, 0], "mass": 3},
        {"id": "a", "type": "mass", "on": "cart", "at": [-0.8, 0.3], "mass": 1}, {"id": "b", "type": "mass", "on": "cart", "at": [1, 0.3], "mass": 1, "start": 0.9}])");
    for (const char* id : {"a", "b"}) {
        const std::vector<Vec2> corners = drawn_corners(shot.figure, shot.pose(), shot.body(id));
        EXPECT_EQ(std::ranges::count_if(corners, [&](Vec2 corner) { return shot.distance(corner, "cart") < 1e-9; }), 2)
            << id;
    }
}

TEST(CourseFigure, ABeadStaysOnItsWire) {
    for (const std::string path : {R"-("0.4*(q+sin(q))", "0.4*(1-cos(q))")-", R"-("sin(q)", "-cos(q)")-",
                                   R"-("q", "0.3*cos(2*q)-0.5*q")-", R"-("q", "-log(q)")-"}) {
        for (const double time : {0.0, 0.5, 3.0}) {
            const Shot shot(
                R"("parts": [{"id": "b", "type": "mass", "at": [1, 1], "mass": 1, "coordinate": "q", "start": 2, "path": [)" +
                    path + "]}]",
                time);
            EXPECT_LT(shot.distance(shot.centre("b"), nullptr), 1e-3) << path << ' ' << time;
        }
    }
}

TEST(CourseFigure, ACycloidEndsAtItsCuspsAndACircleCloses) {
    const auto wire_of = [](const std::string& path) {
        return Shot(
                   R"("parts": [{"id": "b", "type": "mass", "at": [0, 0], "mass": 1, "coordinate": "q", "start": 2.5, "path": [)" +
                   path + "]}]")
            .lines(nullptr)
            .at(0);
    };
    const std::vector<Vec2> cycloid = wire_of(R"-("q+sin(q)", "1-cos(q)")-");
    EXPECT_LT(norm(cycloid.front() - Vec2{-std::numbers::pi, 2}), 0.1);
    EXPECT_LT(norm(cycloid.back() - Vec2{std::numbers::pi, 2}), 0.1);
    const std::vector<Vec2> circle = wire_of(R"-("sin(q)", "-cos(q)")-");
    double length = 0;
    for (std::size_t k = 1; k < circle.size(); ++k) length += norm(circle[k] - circle[k - 1]);
    EXPECT_NEAR(length, 2 * std::numbers::pi, 0.05);
}

TEST(CourseFigure, ARopeHasNoKinkAtItsPulleysAndKeepsItsLength) {
    std::vector<double> lengths;
    for (const double time : {0.0, 0.3, 0.6}) {
        const Shot shot(tackle, time);
        const std::vector<Vec2> rope = shot.lines("rope").back();
        EXPECT_NEAR(shot.distance(shot.centre("loose"), "rope"), 0.15, 3e-4);
        EXPECT_NEAR(shot.distance(shot.centre("fixed"), "rope"), 0.2, 3e-4);
        double length = norm(rope[1] - rope[0]);
        for (std::size_t k = 2; k < rope.size(); ++k) {
            length += norm(rope[k] - rope[k - 1]);
            EXPECT_GT(dot(normalized(rope[k] - rope[k - 1]), normalized(rope[k - 1] - rope[k - 2])), std::cos(0.11))
                << time << ' ' << k;
        }
        lengths.push_back(length);
    }
    EXPECT_THAT(lengths, testing::Each(testing::DoubleNear(lengths[0], 1e-3)));
}

TEST(CourseFigure, ASpringLeavesADrumOnItsTangent) {
    const Shot shot(
        R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "wall", "type": "anchor", "at": [-2, 0]}, )" +
        flywheel("drum", "o", 0.6) +
        R"({"id": "coil", "type": "spring", "from": "wall", "to": {"around": "drum", "radius": 0.4, "sense": "clockwise"}, "stiffness": 1}])");
    const Vec2 touch = 0.4 * direction(std::numbers::pi - std::acos(0.2));
    const auto is_lead = [&](const std::vector<Vec2>& line) {
        return line.size() == 2 && norm(line[0] - touch) < 1e-9 && std::abs(dot(line[1] - line[0], touch)) < 1e-9 &&
               norm(line[1]) > 0.6 - 1e-9;
    };
    EXPECT_TRUE(std::ranges::any_of(shot.lines("coil"), is_lead));
}

/// The corners of a gear's teeth in the picture.
std::vector<Vec2> teeth_of(const Shot& shot, int gear) {
    const Mechanics<double> pose = shot.pose();
    const Figure::Gear& shown = shot.figure.gears[gear];
    std::vector<Vec2> corners = tooth_profile(0, shown.teeth - 1);
    for (Vec2& corner : corners)
        corner = pose.position(shown.centre) + on_gear(shown, gear_angle(shot.figure, pose, gear), corner);
    return corners;
}

/// The least distance between the middles of two rows of teeth: half a pitch if each stands in a gap of the other.
double least_between_teeth(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < a.size(); i += 6) {
        for (std::size_t k = 0; k < b.size(); k += 6)
            least = std::min(least, norm(0.5 * (a[i + 1] + a[i + 4]) - 0.5 * (b[k + 1] + b[k + 4])));
    }
    return least;
}

TEST(CourseFigure, TeethStandInEachOthersGaps) {
    for (const std::string& model : {gear_pair(0.1, 0.3, "-3"), gear_pair(0.2, 0.2, R"-("-sqrt(2)")-"),
                                     gear_pair(0.2, 0.6, "3"), planetary, sun_and_ring}) {
        for (const double time : {0.0, 0.37, 1.1, 4.3}) {
            const Shot shot(model, time);
            ASSERT_EQ(shot.figure.transmissions[0].look, GearLook::teeth) << model;
            for (const Figure::Transmission& shown : shot.figure.transmissions) {
                for (const auto& [a, b] : shown.meshes) {
                    const double pitch = std::numbers::pi * shot.figure.gears[a].module();
                    EXPECT_NEAR(least_between_teeth(teeth_of(shot, a), teeth_of(shot, b)) / pitch, 0.5, 0.05)
                        << model << time;
                }
            }
        }
    }
}

TEST(CourseFigure, TeethTurnWithTheirWheelWhereWholeNumbersGiveTheRatio) {
    for (const std::string& model :
         {gear_pair(0.1, 0.3, "-3"), gear_pair(0.15, 0.25, R"("-7/4")"), gear_pair(0.2, 0.6, "3"), planetary}) {
        const Shot first(model);
        const Shot later(model, 2.7);
        for (int k = 0; k < std::ssize(first.figure.gears); ++k) {
            const auto on_wheel = [&](const Shot& shot) {
                return gear_angle(shot.figure, shot.pose(), k) - shot.pose().body(shot.figure.gears[k].body).angle;
            };
            EXPECT_NEAR(on_wheel(first), on_wheel(later), 1e-6) << model;
        }
    }
}

TEST(CourseFigure, ARackMeshesWithItsPinionAndItsTeethMoveWithIt) {
    for (const std::string& model :
         {rack_and_pinion("o", "0.2"), rack_and_pinion("o", "-0.2"), rack_and_pinion("bar", "-0.2")}) {
        std::vector<double> offsets;
        for (const double time : {0.5, 0.83, 2.0}) {
            const Shot shot(model, time);
            const Figure::Transmission& shown = shot.figure.transmissions[0];
            ASSERT_EQ(shown.look, GearLook::rack);
            const Rack rack = rack_of(shot.figure, shot.pose(), shown, {0, 0.7 * time});
            std::vector<Vec2> teeth = tooth_profile(rack.first, rack.last);
            for (Vec2& corner : teeth) corner = rack.place(corner);
            EXPECT_NEAR(least_between_teeth(teeth, teeth_of(shot, shown.pinion)) / (std::numbers::pi * rack.module),
                        0.5, 0.05)
                << model;
            offsets.push_back(rack.zero.x - shot.pose().position({shown.rack.body}).x);
        }
        EXPECT_THAT(offsets, testing::Each(testing::DoubleNear(offsets[0], 1e-6))) << model;
    }
}

TEST(CourseFigure, WheelsThatAreApartHaveABeltWhichIsCrossedIfTheyTurnAgainstEachOther) {
    for (const double ratio : {2.0, -2.0}) {
        const Shot shot(gear_pair(0.05, 0.1, std::to_string(ratio)));
        EXPECT_NEAR(shot.distance(shot.centre("a"), "mesh"), 0.05, 1e-4);
        EXPECT_NEAR(shot.distance(shot.centre("b"), "mesh"), 0.1, 2e-4);
        EXPECT_EQ(shot.distance(Vec2{0.32, 0.24} / 3, "mesh") < 1e-9, ratio < 0);
    }
}

TEST(CourseFigure, MotionIsMagnifiedOnlyWhereAllOfItIsLinear) {
    for (const std::string& model : {gear_pair(0.1, 0.3, "-3"), rack_and_pinion("o", "0.2"), wedge})
        EXPECT_TRUE(Shot(model).figure.linear) << model;
    const std::string wheel = R"("parts": [{"id": "w", "type": "wheel", "at": [0, 0], "radius": 0.2, "mass": 1)";
    EXPECT_TRUE(Shot(wheel + "}]").figure.linear);
    for (const std::string& model :
         {planetary, tackle, wheel + R"(, "surface_radius": 1}])", wheel + R"(, "com": [0, -0.1]}])"})
        EXPECT_FALSE(Shot(model).figure.linear) << model;
}

TEST(CourseFigure, ThePointerCanPickEveryPart) {
    for (const std::string& model : {gear_pair(0.1, 0.3, "-3"), gear_pair(0.05, 0.1, "2"), planetary, sun_and_ring,
                                     rack_and_pinion("o", "0.2"), tackle, wedge}) {
        const Shot shot(model);
        for (int part = 0; part < std::ssize(shot.figure.plant->document->parts); ++part) {
            constexpr int lines = 30;
            const Box box = bounds(shot.scene, part);
            bool is_picked = false;
            for (int k = 0; k < lines * lines && !is_picked; ++k) {
                const int row = k / lines;
                const Vec2 point = box.low + Vec2{(k % lines) * box.size().x, row * box.size().y} / (lines - 1);
                const Shape* shape = pick(shot.scene, point, 0.02 * shot.figure.unit);
                is_picked = shape != nullptr && shape->part == part && !std::holds_alternative<Label>(shape->form);
            }
            EXPECT_TRUE(is_picked) << shot.figure.plant->document->parts[part].id << " of " << model;
        }
    }
}

TEST(CourseFigure, TwoNamedPlacesAtOneDistanceAreBothDimensioned) {
    const auto count = [](const std::string& right) {
        const SharedPlant plant = plant_from(R"("parameters": {"a": 0.6, "b": 0.6}, "parts": [
            {"id": "box", "type": "body", "at": [0, 0], "mass": 1, "inertia": 1},
            {"id": "f", "type": "force", "on": {"part": "box", "at": ["-a", 0]}, "value": 1},
            {"id": "h", "type": "force", "on": {"part": "box", "at": [")" +
                                             right + R"(", 0]}, "value": 1}])");
        return offsets_of(*plant, plant->system->primitives[0].body).size();
    };
    EXPECT_EQ(count("b"), 2U);
    EXPECT_EQ(count("a"), 1U);
}

TEST(CourseFigure, ADimensionHasNoSign) {
    for (const std::string place : {"-l/2", "-1*l/2", "-(l/2)"}) {
        const SharedPlant plant = plant_from(R"("parameters": {"l": 1.2}, "parts": [
            {"id": "box", "type": "body", "at": [0, 0], "mass": 1, "inertia": 1},
            {"id": "f", "type": "force", "value": 1, "on": {"part": "box", "at": [")" +
                                             place + R"(", 0]}}])");
        EXPECT_EQ(plain_text(formula_notation(offsets_of(*plant, 0).at(0).formula)), "l/2") << place;
    }
}

TEST(CourseFigure, AnyMechanismIsDrawnFlatAndInSpaceAlsoWhenAPartIsBroken) {
    for (std::uint32_t seed = 1; seed <= 300; ++seed) {
        Dice dice(seed);
        Document document = random_tree(seed, {.bodies = 5, .shuffled = true, .carriers = true, .couplings = true});
        if (seed % 4 != 0) {
            std::vector<Member>& fields = document.parts[dice.below(document.parts.size())].fields.members();
            fields[dice.below(fields.size())].value = std::array<Value, 8>{
                "nothing", -1, 0, List{}, 1e200, 1e-200, "b1", List{"log(-1)", 1e100}}[dice.below(8)];
        }
        SCOPED_TRACE(write_document(document));
        const SharedPlant plant = assemble(document);
        const Shot shot(plant, 0);
        for (const Shape& shape : shot.scene) ASSERT_TRUE(std::isfinite(norm(bounds(shape).size()))) << shape.part;
        for (const auto& [part, look] : shot.figure.looks)
            EXPECT_FALSE(bounds(shot.scene, part).empty()) << document.parts[part].id;
        State moved = plant->start;
        for (int k = 0; k < plant->system->coordinates; ++k) moved[k] += dice.between(-1, 1);
        const std::vector<Solid> solids = solids_of(shot.figure, shot.instant, shot.options.extremes);
        const std::vector<Solid> later = solids_of(shot.figure, observe(plant, 0, moved), shot.options.extremes);
        ASSERT_EQ(solids.size(), later.size());
        for (std::size_t k = 0; k < solids.size(); ++k) {
            EXPECT_TRUE(std::isfinite(norm(solids[k].centre) + solids[k].size[0] + solids[k].size[1] +
                                      solids[k].heading + solids[k].depth))
                << solids[k].name;
            EXPECT_EQ(std::tie(solids[k].form, solids[k].turns), std::tie(later[k].form, later[k].turns))
                << solids[k].name;
        }
    }
}

}  // namespace

}  // namespace oscilla::test
