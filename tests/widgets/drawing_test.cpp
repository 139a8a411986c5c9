#include <QSlider>
#include <valarray>

#include "render/charts/chart_view.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using Numbers = std::valarray<double>;

/// The classical Runge–Kutta method in small fixed steps: it shares nothing with the engine.
Numbers integrate_by_hand(Numbers x, double duration, const std::function<Numbers(const Numbers&)>& rates) {
    constexpr int steps = 4000;
    const double h = duration / steps;
    for (int k = 0; k < steps; ++k) {
        const Numbers a = rates(x);
        const Numbers b = rates(x + h / 2 * a);
        const Numbers c = rates(x + h / 2 * b);
        const Numbers d = rates(x + h * c);
        x += h / 6 * (a + 2.0 * b + 2.0 * c + d);
    }
    return x;
}

class Drawing : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        open({});
    }

    [[nodiscard]] std::ptrdiff_t count(const char* type) {
        return std::ranges::count(document().parts, type, &Part::type);
    }

    void expect_running_with(const char* slider) {
        EXPECT_TRUE(playback().playing());
        EXPECT_TRUE(find<QSlider>(slider).isEnabled());
        wait_until([&] { return playback().time() > 0 && canvas().surface().pictures_drawn() > 0; });
        EXPECT_TRUE(canvas().surface().uses_opengl());
        EXPECT_GT(find<ChartView>("Plot 1").chart().curves.at(0).x.size(), 10U);
    }
};

TEST_F(Drawing, ADroppedChainMovesVisiblyAtAnyLength) {
    open({});
    drop("chain", {0, 0});
    for (const int count : {1, 100, 10'000}) {
        workspace().preview_value("N", count);
        workspace().commit("Change N");
        settle();
        EXPECT_EQ(magnification(playback().figure(), playback().extent().extremes), 1) << count;
        EXPECT_NEAR(std::ranges::max(playback().instant().state), 0.2, 0.001) << count;
    }
}

TEST_F(Drawing, TheTwoMassChainRunsAfterNineGesturesAsItsEquationsSay) {
    draw_two_mass_chain();
    click("play_button");
    EXPECT_EQ(gestures(), 9);
    EXPECT_EQ(count("anchor"), 2);
    expect_running_with("d3");
    play_until(0.7);

    const double start = workspace().plant()->start[0];
    ASSERT_GT(start, 0.05);
    const Numbers x =
        integrate_by_hand({start, 0, 0, 0}, playback().time(),
                          [&, m1 = value("m1"), m2 = value("m2"), c = Numbers{value("c1"), value("c2"), value("c3")},
                           d = Numbers{value("d1"), value("d2"), value("d3")}](const Numbers& s) {
                              const double coupling = c[1] * (s[1] - s[0]) + d[1] * (s[3] - s[2]);
                              return Numbers{s[2], s[3], (coupling - c[0] * s[0] - d[0] * s[2]) / m1,
                                             (-coupling - c[2] * s[1] - d[2] * s[3]) / m2};
                          });
    EXPECT_NEAR(shown("q1"), x[0], 1e-7);
    EXPECT_NEAR(shown("q2"), x[1], 1e-7);
}

TEST_F(Drawing, TheDoublePendulumRunsAfterThreeGesturesAsTheTextbookSays) {
    drop("link", {0, 0.8});
    drop("link", place("link1"));
    click("play_button");
    EXPECT_EQ(gestures(), 3);
    expect_running_with("l2");
    play_until(0.6);

    ASSERT_EQ(value("l1") * value("l2") * value("m1") * value("m2"), 1);
    const State& start = workspace().plant()->start;
    const Numbers x = integrate_by_hand({start[0], start[1], 0, 0}, playback().time(), [](const Numbers& s) {
        // Two uniform bars of 1 kg and 1 m: M = [4/3, cos δ/2; cos δ/2, 1/3].
        const double m12 = std::cos(s[0] - s[1]) / 2;
        const double f1 = -std::sin(s[0] - s[1]) / 2 * s[3] * s[3] - 1.5 * 9.81 * std::sin(s[0]);
        const double f2 = std::sin(s[0] - s[1]) / 2 * s[2] * s[2] - 0.5 * 9.81 * std::sin(s[1]);
        const double determinant = 4.0 / 9 - m12 * m12;
        return Numbers{s[2], s[3], (f1 / 3 - m12 * f2) / determinant, (4 * f2 / 3 - m12 * f1) / determinant};
    });
    EXPECT_NEAR(shown("phi1"), x[0], 1e-5);
    EXPECT_NEAR(shown("phi2"), x[1], 1e-5);
}

TEST_F(Drawing, TheHeatRodRunsAfterTwoGesturesAsItsHeatBalancesSay) {
    drop("rod", {0, 0});
    click("play_button");
    EXPECT_EQ(gestures(), 2);
    expect_running_with("T0");
    play_until(0.4);

    const auto cells = static_cast<std::size_t>(value("N"));
    const Numbers T =
        integrate_by_hand(Numbers(20.0, cells), playback().time(),
                          [&, C = value("C"), lambda = value("lambda"), loss = value("lambda_U"),
                           u = Numbers{value("T0"), value("TU"), value("TR")}](const Numbers& now) {
                              Numbers left = now.shift(-1);
                              Numbers right = now.shift(1);
                              left[0] = u[0];
                              right[cells - 1] = u[2];
                              return Numbers((lambda * (left - 2.0 * now + right) - loss * (now - u[1])) / C);
                          });
    for (std::size_t k = 0; k < cells; ++k) EXPECT_NEAR(shown("T" + std::to_string(k + 1)), T[k], 1e-5);
}

TEST_F(Drawing, AMassOnAHangingSpringSlidesVertically) {
    drop("anchor", {0, 1});
    drop("spring", place("anchor1") - Vec2{0, 0.6});
    drop("mass", place("anchor2"));
    EXPECT_EQ(count("anchor"), 1);
    const double start = workspace().plant()->start.at(0);
    play_until(0.3);
    const double sag = -9.81 * value("m1") / value("c1");
    EXPECT_NEAR(shown("q1"), sag + (start - sag) * std::cos(std::sqrt(value("c1") / value("m1")) * playback().time()),
                1e-7);
}

TEST_F(Drawing, TheHandlesOfAPartJustDroppedLeaveItsBodyFreeToBeDragged) {
    drop("mass", {0, 0});
    for (const char* type : {"spring", "force", "link"}) {
        drop(type, place("mass1") - Vec2{type[0] == 's' ? 0.7 : 0, 0});
        Document expected = document();
        const Vec2 grip = place("mass1") + Vec2{0, type[0] == 'l' ? 0.15 : 0};  // the link itself covers the middle
        drag(at(grip), at(grip - Vec2{0.1, 0}));
        expected.part("mass1")->fields.set("start", tidy(expected.part("mass1")->fields["start"].number() - 0.1));
        EXPECT_EQ(write_document(document()), write_document(expected)) << type;
    }
}

TEST_F(Drawing, TheViewKeepsStillWhileAHangingMassStillLacksItsSpring) {
    drop("anchor", {0, 1});
    const QPoint anchor = at(place("anchor1"));
    drop("mass", place("anchor1") - Vec2{0, 1.3});
    EXPECT_EQ(at(place("anchor1")), anchor);
}

TEST_F(Drawing, TwoFlywheelsOnAShaftSwingAgainstEachOther) {
    drop("flywheel", {-0.7, 0});
    drop("flywheel", place("anchor1") + Vec2{1.4, 0});
    drop("torsion_spring", place("anchor1") + Vec2{0.7, 0});
    EXPECT_EQ(playback().figure().bodies.at(1).look, Look::disc);
    playback().seek(1);
    settle();
    EXPECT_NEAR(shown("phi1") - shown("phi2"), std::asin(0.5) * std::cos(std::sqrt(2 * value("c1") / value("J1"))),
                1e-7);
}

TEST_F(Drawing, EveryPartOfThePaletteCanBeDroppedAndUndone) {
    for (const PartType& type : catalogue())
        EXPECT_TRUE(find<QAbstractButton>(QString::fromUtf8(type.name)).isEnabled());
    drop("mass", {-1.5, 1});
    drop("force", place("mass1"));
    drop("link", place("mass1"));
    for (const char* type : {"torsion_spring", "torsion_damper", "torque"})
        drop(type, 0.5 * (place("mass1") + place("link2")));
    drop("rod", {1.5, -1.2});
    drop("probe", playback().figure().rods.at(0).at + Vec2{1, 0});
    drop("chain", {1.5, 0.6});
    drop("controller", {-1.5, -1.5});
    for (const char* type :
         {"force", "link", "torsion_spring", "torsion_damper", "torque", "rod", "probe", "chain", "controller"})
        EXPECT_EQ(count(type), 1) << type;
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
    const Document drawn = document();
    for (int k = 0; k < 10; ++k) press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document(), Document{});
    for (int k = 0; k < 10; ++k) press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(document(), drawn);
}

TEST_F(Drawing, AnyTileMayBeDroppedOnAnAnchor) {
    drop("anchor", {0, 0});
    const Document anchor = document();
    for (const PartType& type : droppable_types()) {
        click(QString::fromUtf8(type.name));
        click(at(place("anchor1")));
        if (workspace().history().index() > 1) press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(document(), anchor) << type.name;
    }
}

TEST_F(Drawing, ADropOffTheCanvasOrWithoutATargetChangesNothing) {
    drag(middle(find("mass")), middle(find("timeline")));
    drop("force", {0, 0});
    EXPECT_EQ(document(), Document{});
}

TEST_F(Drawing, AClickedTileIsPlacedByTheKeyboard) {
    click("mass");
    press(Qt::Key_Return);
    click("spring");
    for (int k = 0; k < 3; ++k) press(Qt::Key_Left);
    press(Qt::Key_Return);
    EXPECT_EQ(document().part("spring1")->fields["to"].text(), "mass1");
}

}  // namespace
}  // namespace oscilla::test
