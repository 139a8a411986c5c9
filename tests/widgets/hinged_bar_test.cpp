#include <QApplication>
#include <QCheckBox>

#include "core/derivation/formats/json.h"
#include "core/model/json.h"
#include "core/model/quantity.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class HingedBar : public Studio {
protected:
    void draw() {
        open({});
        drop("bar", {-1.2, 0.3});
        const Vec2 hinge = place("anchor1");
        const Vec2 length = place("link1") - hinge;
        drop("spring", hinge + length / 3 - Vec2{0, 0.5});
        drop("damper", hinge + 2 * length / 3 - Vec2{0, 0.5});
        drop("mass", place("link1"));
        click(middle(find<QCheckBox>("Rests as drawn")) - QPoint(find<QCheckBox>("Rests as drawn").width() / 2 - 8, 0));
    }
};

TEST_F(HingedBar, IsDrawnAsItIsPrintedAndGivesTheKeysFrequency) {
    draw();
    EXPECT_LE(gestures(), 12);
    ASSERT_TRUE(document().balanced);
    ASSERT_THAT(workspace().problems(), testing::IsEmpty());
    const Value equations = read_json(equations_as_json(*workspace().plant(), {}));
    const Value& omega0 = equations["small_motion"]["omega0"];
    EXPECT_THAT(names_used(omega0), testing::UnorderedElementsAre("c1", "m1", "m2")) << omega0.text();
    Document other = document();
    set_value(other, "c1", 731);
    set_value(other, "m1", 1.7);
    set_value(other, "m2", 0.6);
    EXPECT_NEAR(plant_from(other)->evaluate(omega0), std::sqrt(731 / (3 * 1.7 + 9 * 0.6)), 1e-12);
    EXPECT_NEAR(plant_from(other)->evaluate(equations["small_motion"]["D"].item(0).item(0)),
                4 * value("d1") * value("l1") * value("l1") / 9, 1e-12);
}

TEST_F(HingedBar, StaysWholeAndInViewWhenTheEquationsOpen) {
    draw();
    const int before = canvas().height();
    window().dock_layout().drawer().open("equations");
    settle();
    ASSERT_LT(canvas().height(), 0.7 * before);
    const Box drawing = bounds(canvas().model_scene());
    EXPECT_TRUE(canvas().camera().visible().contains(drawing.low));
    EXPECT_TRUE(canvas().camera().visible().contains(drawing.high));
}

TEST_F(HingedBar, ADimensionIsTypedInPlace) {
    draw();
    const Scene scene = canvas().model_scene();
    const auto label = std::ranges::find_if(scene, [&](const Shape& shape) {
        return shape.role == Role::dimension && shape.part == part_index(document(), "spring1");
    });
    ASSERT_NE(label, scene.end());
    click(at(std::get<Label>(label->form).centre));
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    auto* entry = QApplication::activePopupWidget()->findChild<QLineEdit*>();
    EXPECT_EQ(entry->text(), "l1/3");
    QTest::keyClicks(entry, "a");
    QTest::keyClick(entry, Qt::Key_Return);
    settle();
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    EXPECT_EQ(document().part("spring1")->fields["to"]["at"].item(0), Value("a"));
    EXPECT_NEAR(value("a"), value("l1") / 3, 1e-9);
}

}  // namespace

}  // namespace oscilla::test
