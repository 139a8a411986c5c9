#include <QComboBox>

#include "core/editing/drop.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/inspector/law_curve.h"

namespace oscilla::test {
namespace {

class Laws : public Studio {
protected:
    void draw_oscillator(const char* type) {
        open({});
        drop("mass", {0, 0});
        drop(type, place("mass1") - Vec2{0.7, 0});
        click(at(place("mass1") - Vec2{0.45, 0}));
    }

    void press_button(const QString& name) {
        for (QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && (button->text() == name || button->accessibleName() == name)) button->setFocus();
        }
        press(Qt::Key_Return);
    }
};

TEST_F(Laws, TheCurveFollowsTheKeysAndTheSpringFollowsTheLaw) {
    draw_oscillator("spring");
    find<QComboBox>("Force law").setFocus();
    press(Qt::Key_Down);
    ASSERT_EQ(document().part("spring1")->fields["law"].text(), "c1*stretch");
    EXPECT_EQ(document().parameter("c1")->unit, "N/m");

    auto& formula = find<QLineEdit>("F(stretch)");
    const Curve& curve = find<LawCurve>("The curve of the law").chart().curves.front();
    formula.setFocus();
    formula.end(false);
    QTest::keyClicks(&formula, "+500*");
    EXPECT_TRUE(curve.pale);
    QTest::keyClicks(&formula, "k*stretch^3");
    EXPECT_FALSE(curve.pale);
    EXPECT_NEAR(curve.y.back(), 40 * curve.x.back() + 500 * std::pow(curve.x.back(), 3), 1e-12);
    EXPECT_EQ(document().parameter("k"), nullptr);

    press(Qt::Key_Return);
    EXPECT_EQ(value("k"), 1);
    EXPECT_EQ(document().parameter("stretch"), nullptr);
    const Table run = simulate(workspace().plant(), 0.1, 0.1, {"q1", "q1_ddot"});
    EXPECT_NEAR(run["q1_ddot"][0], -40 * run["q1"][0] - 500 * std::pow(run["q1"][0], 3), 1e-12);

    find<QComboBox>("Force law").setFocus();
    press(Qt::Key_Up);
    EXPECT_EQ(document().part("spring1")->fields["stiffness"].text(), "c1");
    EXPECT_EQ(document().parameter("k"), nullptr);
}

TEST_F(Laws, AStageIsAddedAndRemovedInTheInspector) {
    draw_oscillator("series");
    const auto stages = [&] { return document().part("series1")->fields["stages"].list(); };
    press_button("Add Stage 3");
    ASSERT_EQ(stages().size(), 3U);
    EXPECT_EQ(workspace().plant()->system->inner_count, 2);
    press_button("Remove Stage 1");
    ASSERT_EQ(stages().size(), 2U);
    EXPECT_EQ(stages()[0]["damping"].text(), "d1");
    EXPECT_EQ(document().parameter("c1"), nullptr);
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

TEST_F(Laws, ThePaletteFitsASmallScreen) {
    open({});
    for (const PartType& type : droppable_types()) {
        const auto& tile = find<QAbstractButton>(QString::fromUtf8(type.name));
        EXPECT_EQ(tile.visibleRegion().boundingRect(), tile.rect()) << type.name;
    }
}

}  // namespace
}  // namespace oscilla::test
