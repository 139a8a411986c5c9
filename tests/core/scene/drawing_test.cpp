#include "core/scene/drawing.h"

#include <numbers>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/scene/camera.h"
#include "tests/support/large_models.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

Scene start_picture(const Document& document) {
    const SharedPlant plant = assemble(document);
    const Figure figure = lay_out(plant);
    const Instant instant = observe(plant, 0, plant->start);
    DrawingOptions options{.velocities = true, .forces = true};
    options.extremes.widen(figure, instant);
    return draw(figure, instant, options);
}

Look look_in(const char* example, const char* id) {
    const Figure figure = lay_out(plant_from(load_model(example)));
    return figure.bodies.at(index_of_part(figure.plant->system->bodies, part_index(*figure.plant->document, id))).look;
}

TEST(Picture, ItFitsTheMeaningOfTheModel) {
    EXPECT_EQ(look_in("example:two-mass", "left"), Look::wall);
    EXPECT_EQ(look_in("example:two-mass", "mass1"), Look::block);
    EXPECT_EQ(look_in("example:high-rise", "storey2"), Look::storey);
    EXPECT_EQ(look_in("example:drive-train", "disc1"), Look::disc);
    EXPECT_EQ(look_in("example:cart-pole", "cart"), Look::cart);
    EXPECT_EQ(look_in("example:cart-pole", "pole"), Look::bob);
}

TEST(Picture, APositiveAngleSwingsAnticlockwiseFromTheDownwardVertical) {
    const Document document = document_from(R"("parts": [{"id": "a", "type": "anchor", "at": [1, 2]},
        {"id": "p", "type": "link", "hinge": "a", "length": 2, "mass": 1, "start": "pi/6"}])");
    const Scene scene = start_picture(document);
    const Shape* shape = pick(scene, {2, 2 - std::sqrt(3.0)}, 0.01);
    ASSERT_NE(shape, nullptr);
    EXPECT_EQ(shape->part, 1);
    EXPECT_EQ(pick(scene, {0, 2 - std::sqrt(3.0)}, 0.1), nullptr);
}

TEST(Picture, FromAfarItLosesItsDetailButNoPart) {
    for (const Document& document : {lattice_of(200), rope_of(50), string_of(5000), copper_rod_of(5000)}) {
        const Figure figure = lay_out(plant_from(document));
        const Instant instant = observe(figure.plant, 0, figure.plant->start);
        const double pixel = figure.unit / 4;
        const Scene near = draw(figure, instant, {.labels = false});
        const Scene far = draw(figure, instant, {.pixel = pixel});
        EXPECT_LT(2 * far.size(), near.size());
        for (int part = 0; part < std::ssize(document.parts); ++part) {
            EXPECT_LT(norm(bounds(far, part).low - bounds(near, part).low), 1.5 * pixel) << document.parts[part].id;
            EXPECT_LT(norm(bounds(far, part).high - bounds(near, part).high), 1.5 * pixel) << document.parts[part].id;
        }
    }
}

TEST(Picture, ThroughAWindowItHasAllThatLiesThereAndLittleElse) {
    const Figure figure = lay_out(plant_from(lattice_of(2000)));
    const Instant instant = observe(figure.plant, 0, figure.plant->start);
    const Box window{{20, -12}, {24, -9}};
    const auto shapes_inside = [&](const Scene& scene) {
        return std::ranges::count_if(scene, [&](const Shape& shape) { return window.contains(bounds(shape).low); });
    };
    const Scene whole = draw(figure, instant, {.labels = false});
    const Scene seen = draw(figure, instant, {.labels = false, .window = window});
    EXPECT_GT(shapes_inside(whole), 100);
    EXPECT_EQ(shapes_inside(seen), shapes_inside(whole));
    EXPECT_LT(8 * seen.size(), whole.size());
}

TEST(Picture, SmallMotionIsMagnifiedOnlyInALinearModel) {
    Document document = load_model("example:two-mass");
    document.part("mass1")->fields.set("start", 0.001);
    const int mass = part_index(document, "mass1");
    EXPECT_THAT(bounds(start_picture(document), mass).centre().x - 1.1,
                testing::AllOf(testing::Gt(0.15), testing::Lt(0.4)));
    document.part("left")->fields.set("at", Vec2{0, 0.5});
    EXPECT_NEAR(bounds(start_picture(document), mass).centre().x, 1.101, 1e-9);
}

TEST(Picture, ACellsColourIsItsPlaceOnTheColourBar) {
    Document document = load_model("example:heat-rod");
    document.parts[0].fields.set("start", "100*z");
    const Scene scene = start_picture(document);
    EXPECT_NEAR(pick(scene, {3 * 0.725, 0}, 0)->paint.level, 0.725, 1e-12);
}

TEST(Picture, NoLabelsOfAnExampleOverlap) {
    for (const Example& example : examples()) {
        Scene labels = start_picture(load_model("example:" + std::string(example.name)));
        std::erase_if(labels, [](const Shape& shape) { return !std::holds_alternative<Label>(shape.form); });
        for (std::size_t a = 0; a < labels.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                EXPECT_FALSE(bounds(labels[a]).contains(bounds(labels[b]).centre())) << example.name;
        }
    }
}

TEST(Picture, NoLabelLiesOnALinkOfATurningLinkage) {
    for (const char* example : {"example:four-bar", "example:slider-crank"}) {
        const SharedPlant plant = plant_from(load_model(example));
        const Figure figure = lay_out(plant);
        const Table run = simulate(plant, 3, 0.1);
        for (std::size_t row = 0; row < run.rows(); ++row) {
            State state = plant->start;
            for (std::size_t k = 1; k < run.columns.size(); ++k) state[k - 1] = run.columns[k][row];
            Scene scene = draw(figure, observe(plant, 0, state), {});
            Scene links = scene;
            std::erase_if(links, [](const Shape& shape) {
                return shape.role != Role::body || !std::holds_alternative<Stroke>(shape.form);
            });
            for (const Shape& shape : scene) {
                if (!std::holds_alternative<Label>(shape.form) || shape.part == part_index(*plant->document, "piston"))
                    continue;
                EXPECT_EQ(pick(links, bounds(shape).centre(), 0.3 * bounds(shape).size().y), nullptr)
                    << example << ' ' << row;
            }
        }
    }
}

TEST(Picture, ALabelDoesNotDodgeAcrossAMass) {
    const Box slab{{-2, 0.6}, {2, 1}};
    Scene scene{{Polygon{{slab.low, {2, 0.6}, slab.high, {-2, 1}}}, ink_paint, 0, Role::body},
                {Stroke{{{-9, 0.8}, {9, 0.8}}, 0.4}, ink_paint, 0, Role::body},
                {Stroke{{{-9, -2.2}, {9, -2.2}}, 4.4}, ink_paint, 1, Role::element},
                {Label{{0, 0.3}, {{"d"}}, 1}, ink_paint, 1, Role::element}};
    separate_labels(scene);
    EXPECT_LT(bounds(scene.back()).centre().y, slab.low.y);
}

TEST(Picture, EveryPartOfARandomModelIsDrawnAlsoWhenOneIsBroken) {
    for (std::uint32_t seed = 1; seed <= 60; ++seed) {
        Dice dice(seed);
        Document document = random_tree(seed, {.bodies = 5, .shuffled = true});
        if (seed % 2 == 0) {
            std::vector<Member>& fields = document.parts[dice.below(document.parts.size())].fields.members();
            fields[dice.below(fields.size())].value = std::array<Value, 4>{"nothing", -1, List{}, 1e200}[dice.below(4)];
        }
        const Scene scene = start_picture(document);
        EXPECT_TRUE(std::isfinite(norm(bounds(scene).size()))) << seed;
        for (int part = 0; part < std::ssize(document.parts); ++part)
            EXPECT_FALSE(bounds(scene, part).empty()) << seed << ' ' << document.parts[part].id;
    }
}

TEST(Picture, LongRowsAreDrawnWithFewShapes) {
    for (const char* example : {"example:wave", "example:heat-rod"}) {
        Document document = load_model(example);
        set_value(document, "N", 50'000);
        EXPECT_LT(start_picture(document).size(), 1000U);
    }
}

TEST(Picture, TheCameraMapsThereAndBackWithYUp) {
    const Camera camera = Camera::fitted({{-1, 0}, {3, 1}}, {800, 600});
    EXPECT_EQ(camera.to_pixels({1, 0.5}), (Vec2{400, 300}));
    EXPECT_LT(camera.to_pixels({1, 1}).y, 300);
    EXPECT_LT(norm(camera.to_metres(camera.to_pixels({2.5, -7})) - Vec2{2.5, -7}), 1e-12);
}

TEST(Picture, TheArcAndItsNameSayTheAngleThatIsPlotted) {
    for (const auto& [degrees, drawn, name] : {std::tuple{50, 50, "φ"},
                                               {209, 209, "φ"},
                                               {-250, -250, "φ"},
                                               {420, 60, "φ − 360°"},
                                               {-780, -60, "φ + 720°"}}) {
        Document document = document_from(R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
            {"id": "p", "type": "link", "hinge": "a", "length": 2, "mass": 1, "coordinate": "phi"}])");
        document.part("p")->fields.set("start", degrees * std::numbers::pi / 180);
        double swept = 0;
        std::string label;
        for (const Shape& shape : start_picture(document)) {
            if (shape.part != 1 || shape.role != Role::backdrop) continue;
            if (const auto* text = std::get_if<Label>(&shape.form)) label = plain_text(text->text);
            const auto* line = std::get_if<Stroke>(&shape.form);
            for (std::size_t k = 1; line != nullptr && k < line->points.size(); ++k)
                swept +=
                    std::atan2(cross(line->points[k - 1], line->points[k]), dot(line->points[k - 1], line->points[k]));
        }
        EXPECT_NEAR(swept * 180 / std::numbers::pi, drawn, 20);  // less the arrow's head
        EXPECT_EQ(label, name);
    }
}

TEST(Picture, ASpringOrDamperWithAnAxisTouchesItsBody) {
    for (const std::string body :
         {R"("mass", "at": [1, 0])", R"("mass", "at": [1, 0], "track": "pi/2")",
          R"("mass", "at": [1, 0], "track": "pi/2", "look": "block")",
          R"("mass", "at": [1, 0], "track": "free", "look": "ball")", R"("link", "hinge": "top", "length": 1)"}) {
        for (const std::string element : {R"("damper", "damping": 1)", R"("spring", "stiffness": 1)"}) {
            std::string text = R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
                {"id": "top", "type": "anchor", "at": [1, 1]}, {"id": "b", "mass": 1, "type": )";
            text.append(body).append(R"(}, {"id": "e", "from": "wall", "to": "b", "axis": "pi/2", "type": )");
            Document document = document_from(text.append(element).append("}]"));
            const Scene scene = start_picture(document);
            Scene solid = scene;
            std::erase_if(solid, [](const Shape& shape) {
                return shape.role != Role::body || std::holds_alternative<Label>(shape.form);
            });
            const auto touches = [&](const Shape& shape) {
                const auto* line = std::get_if<Stroke>(&shape.form);
                return shape.part == 3 && line != nullptr && std::ranges::any_of(line->points, [&](Vec2 point) {
                           return pick(solid, point, 1e-3) != nullptr;
                       });
            };
            EXPECT_TRUE(std::ranges::any_of(scene, touches)) << body << element;
        }
    }
}

TEST(Picture, AHangingMassStaysUnderItsCeilingHoweverFarItSwings) {
    for (const double height : {0.1, 0.7, 1.0, 3.0}) {
        Document document = document_from(R"("parts": [{"id": "top", "type": "anchor", "at": [0, 0]},
            {"id": "m", "type": "mass", "at": [0, -1], "track": "pi/2", "mass": 1},
            {"id": "c", "type": "spring", "from": "top", "to": "m", "stiffness": 40}])");
        document.part("m")->fields.set("start", height);
        Scene block = start_picture(document);
        std::erase_if(block, [](const Shape& shape) {
            return shape.role != Role::body || !std::holds_alternative<Polygon>(shape.form);
        });
        EXPECT_LT(bounds(block).high.y, 0) << height;
        if (height == 0.7) {
            EXPECT_NEAR(bounds(block).centre().y, -0.3, 1e-9);
        }  // to scale while there is room
    }
}

TEST(Picture, OnlyARodThatLosesHeatShowsItsAmbient) {
    for (const double loss : {0.0, 0.05}) {
        Document document = load_model("example:heat-rod");
        set_value(document, "lambda_U", loss);
        const auto names_ambient = [](const Shape& shape) {
            return std::holds_alternative<Label>(shape.form) &&
                   plain_text(std::get<Label>(shape.form).text).ends_with("= 20 °C");
        };
        EXPECT_EQ(std::ranges::any_of(start_picture(document), names_ambient), loss > 0);
    }
}

TEST(Picture, NoLabelOfALinkageStartsOnAnArcOrPlumbLine) {
    for (const char* example : {"example:four-bar", "example:slider-crank"}) {
        const Scene scene = start_picture(load_model(example));
        for (const Shape& text : scene) {
            const auto* label = std::get_if<Label>(&text.form);
            if (label == nullptr || text.part < 0) continue;
            const Box ink{label->centre - 0.7 * label->half_size(), label->centre + 0.7 * label->half_size()};
            for (const Shape& shape : scene) {
                const auto* line = std::get_if<Stroke>(&shape.form);
                if (line == nullptr || shape.role != Role::backdrop) continue;
                EXPECT_TRUE(std::ranges::none_of(line->points, [&](Vec2 point) { return ink.contains(point); }))
                    << example << ' ' << plain_text(label->text);
            }
        }
    }
}

}  // namespace
}  // namespace oscilla::test
