#include <QApplication>
#include <QComboBox>
#include <numbers>

#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class Course : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        open({});
    }

    /// One drag through these points of the model.
    void stroke(const std::vector<Vec2>& way) {
        hold(at(way[0], 4), at(way[1], 4));
        for (std::size_t k = 2; k < way.size(); ++k) hover(at(way[k], 4));
        let_go(at(way.back(), 4));
    }

    void draw_atwood() {
        drop("pulley", {0, 0.8});
        const Vec2 axle = place("anchor1");
        drop("mass", axle + Vec2{-0.35, -1.3});
        drop("mass", axle + Vec2{0.35, -1.3});
        click("rope");
        stroke({place("mass1"), axle + Vec2{-0.4, 0.1}, axle + Vec2{0, 0.45}, axle + Vec2{0.4, 0.1}, place("mass2")});
    }

    void inspect(const std::string& id) {
        workspace().select({id});
        window().dock_layout().show_inspector();
        settle();
    }

    void choose(const QString& name, const QString& option) {
        auto& box = find<QComboBox>(name);
        ASSERT_GE(box.findText(option), 0) << option.toStdString();
        box.setFocus();
        box.showPopup();
        QWidget* list = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(list, option);
        QTest::keyClick(list, Qt::Key_Return);
        settle();
    }

    Value field(const std::string& id, std::string_view name) { return document().part(id)->fields[name]; }
};

TEST_F(Course, TheRollingDiscOnASpringSwingsWithThreeHalvesOfItsMass) {
    drop("wheel", {0, 0});
    drop("spring", place("wheel1") - Vec2{0.8, 0});
    click("play_button");
    EXPECT_EQ(gestures(), 3);
    play_until(0.4);
    const double start = workspace().plant()->start.at(0);
    ASSERT_GT(start, 0.05);
    EXPECT_NEAR(shown("x1"), start * std::cos(std::sqrt(2 * value("c1") / (3 * value("m1"))) * playback().time()),
                1e-7);
}

TEST_F(Course, AtwoodsMachineFallsAsTheTextbookSays) {
    draw_atwood();
    type_into("Value of r1", "0.2");
    click("play_button");
    EXPECT_EQ(gestures(), 6);
    play_until(0.4);
    const double t = playback().time();
    const double a = 9.81 * (value("m2") - value("m1")) / (value("m1") + value("m2") + value("J1") / 0.04);
    ASSERT_GT(a, 0.1);
    EXPECT_NEAR(shown("q2"), a * t * t / 2, 1e-7);
    EXPECT_NEAR(shown("phi1"), -a * t * t / 2 / 0.2, 1e-6);
}

TEST_F(Course, TheViewStaysCloseWhileWeightsWouldStillFall) {
    const double zoom = canvas().camera().zoom;
    draw_atwood();
    drop("slope", {1.5, 0});
    drop("mass", {1.5, 0.1});
    EXPECT_GT(canvas().camera().zoom, 0.6 * zoom);
    canvas().fit();
    EXPECT_GT(canvas().camera().zoom, 0.25 * zoom);
}

TEST_F(Course, ThePaletteLeavesRoomForATitleBar) {
    window().resize(1280, 700);
    wait_until([&] { return window().height() == 700; });
    settle();
    const auto& last = find<QAbstractButton>("conductor");
    EXPECT_EQ(last.visibleRegion().boundingRect(), last.rect());
}

TEST_F(Course, TheWedgeRecoilsFromItsBlock) {
    drop("wedge", {0, 0});
    drop("mass", place("mass1") + Vec2{-0.1, 0.45});
    type_into("Value of alpha", "40");
    type_into("Value of m1", "3");
    click("play_button");
    EXPECT_EQ(gestures(), 3);
    play_until(0.2);
    const double t = playback().time();
    const double sine = std::sin(2 * std::numbers::pi / 9);
    const double denominator = 3 + sine * sine;
    EXPECT_NEAR(shown("x1"), -9.81 * sine * std::sqrt(1 - sine * sine) / denominator * t * t / 2, 1e-7);
    EXPECT_NEAR(shown("s2"), 9.81 * 4 * sine / denominator * t * t / 2, 1e-7);
}

TEST_F(Course, ARopeIsOneStepOfUndoAndIsDrawnByClicksOrFromThePaletteToo) {
    draw_atwood();
    const Document whole = document();
    const Vec2 top = place("anchor1") + Vec2{0, 0.5};
    const auto lead_over = [&] {
        for (const double side : {-0.4, 0.4}) hover(at(top + Vec2{side, 0}));
        EXPECT_EQ(document().part("rope1"), nullptr);
        click(at(place("mass2")));
        EXPECT_EQ(document(), whole);
    };
    press(Qt::Key_Z, Qt::ControlModifier);
    click("rope");
    click(at(place("mass1")));
    lead_over();
    press(Qt::Key_Z, Qt::ControlModifier);
    drop("rope", place("mass1"));
    lead_over();
    press(Qt::Key_Z, Qt::ControlModifier);
    drop("rope", place("mass1"));
    press(Qt::Key_Escape);
    click(at(place("mass2")));
    EXPECT_EQ(document().part("rope1"), nullptr);
}

TEST_F(Course, AWeightIsDraggedAtTheStartAndPulledInTheRun) {
    draw_atwood();
    drag(at(place("mass1")), at(place("mass1") - Vec2{0, 0.3}));
    EXPECT_NEAR(shown("q2"), -0.3, 1e-9);
    type_into("Value of m2", "1");
    canvas().setFocus();
    play_until(0.05);
    hold(at(place("mass2")), at(place("mass2") - Vec2{0, 0.4}));
    wait_until([&] { return shown("q1") < 0.1; });
    let_go(at(place("mass2")));
    EXPECT_NEAR(shown("q1") + shown("q2"), 0, 1e-8);
}

TEST_F(Course, TwoPulleysArePushedTogetherAndMesh) {
    drop("pulley", {-0.6, 0});
    drop("pulley", place("anchor1") + Vec2{1.6, 0});
    drag(at(place("anchor2") + Vec2{0.15, 0.15}), at(place("anchor1") + Vec2{0.8, 0.15}), Qt::ShiftModifier);
    ASSERT_NE(document().part("gear1"), nullptr);
    EXPECT_EQ(field("gear1", "ratio"), Value("-r2/r1"));
    inspect("pulley2");
    type_into("Length", "50 cm");
    EXPECT_NEAR(norm(place("anchor2") - place("anchor1")), 0.8, 1e-12);
    inspect("gear1");
    choose("Carrier", "anchor1");
    choose("Carrier", "none");
    EXPECT_TRUE(field("gear1", "carrier").empty());
}

TEST_F(Course, TheInspectorEditsARoute) {
    draw_atwood();
    const Document whole = document();
    inspect("rope1");
    const auto press_button = [&](const QString& name) {
        find<QAbstractButton>(name).click();
        settle();
    };
    type_into("   radius", "r1/2");
    EXPECT_EQ(field("rope1", "route").item(1)["radius"], Value("r1/2"));
    press(Qt::Key_Z, Qt::ControlModifier);
    press_button("Remove Point 2");
    press_button("Add a point after Point 1");
    EXPECT_EQ(field("rope1", "route"), Value(List{"mass1", "anchor2", "mass2"}));
    choose("Point 2", "pulley1");
    choose("   held", "clockwise");
    EXPECT_EQ(document().part("anchor2"), nullptr);
    EXPECT_EQ(field("rope1", "route"), whole.part("rope1")->fields["route"]);
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

TEST_F(Course, TheInspectorPicksACurveAndTakesATypedOne) {
    drop("mass", {0, 0});
    inspect("mass1");
    choose("Moves", "on a parabola");
    type_into("Path y(x1)", "k*x1^4");
    EXPECT_EQ(find<QComboBox>("Moves").currentText(), "on a typed path");
    EXPECT_EQ(document().parameter("R"), nullptr);
    EXPECT_NEAR(simulate(workspace().plant(), 0.1, 0.1, {"x1_ddot"})["x1_ddot"][0], -9.81 * 4 / 17, 1e-10);
}

TEST_F(Course, TheInspectorTakesTriplesInTheirUnitsAndCarriers) {
    drop("body", {0, 0});
    drop("slider", place("body1") + Vec2{0.3, 0.25});
    inspect("body1");
    type_into("Start φ", "30");
    type_into("Start rate y", "50 cm/s");
    EXPECT_NEAR(shown("phi1"), std::numbers::pi / 6, 1e-12);
    EXPECT_EQ(shown("y1_dot"), 0.5);
    inspect("mass2");
    EXPECT_EQ(find<QComboBox>("On").currentText(), "body1");
    choose("On", "the ground");
    EXPECT_TRUE(field("mass2", "on").empty());
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

TEST_F(Course, ThePaletteIsSearchedByNameAndHelp) {
    click("search_parts");
    QTest::keyClicks(&find("search_parts"), "yo-yo");
    settle();
    EXPECT_NO_THROW(find("free_disc"));
    EXPECT_THROW(find("spring"), std::runtime_error);
    type_into("search_parts", "whe");
    EXPECT_NO_THROW(find("spring"));
    click(at({0, 0}));
    EXPECT_NE(document().part("wheel1"), nullptr);
}

}  // namespace

}  // namespace oscilla::test
