#include "widgets/equations/equations_panel.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QTest>

#include <gmock/gmock.h>

#include "core/derivation/formats/documents.h"
#include "core/model/examples.h"
#include "tests/support/models.h"

namespace oscilla {
namespace {

using testing::HasSubstr;

class EquationsInTheStudio : public testing::Test {
protected:
    void open(const std::string& example) {
        workspace.load(load_model("example:" + example));
        panel.resize(750, 900);
        panel.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&panel));
        settle();
    }
    void settle() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return panel.idle() && workspace.playback().idle(); }, 30'000));
    }
    void trigger(const char* action) {
        panel.findChild<QAction*>(action)->trigger();
        settle();
    }
    [[nodiscard]] const TypesetDerivation& board() const { return *panel.view().result(); }
    [[nodiscard]] QWidget* paper() const { return panel.view().viewport(); }
    [[nodiscard]] std::string equations() const {
        std::string text;
        for (const Math& equation : board().page.equations) text += as_text(equation) + "\n";
        return text;
    }
    /// The middle of the first term of a part.
    [[nodiscard]] QPoint term_of(const std::string& id) const {
        for (const typeset::Page::Row& row : board().page.rows) {
            for (const typeset::Page::Item& item : row.items) {
                for (const typeset::Box::Area& area : item.box.areas) {
                    if (area.parts != std::vector{part_index(workspace.document(), id)}) continue;
                    return panel.view().to_viewport(area.rect.center() + QPointF(item.x, row.baseline())).toPoint();
                }
            }
        }
        return {};
    }
    [[nodiscard]] QImage picture() const { return paper()->grab().toImage(); }

    Workspace workspace;
    EquationsPanel panel{workspace};
};

TEST_F(EquationsInTheStudio, TermsAndPartsLightEachOtherUp) {
    open("two-mass");
    const QPoint term = term_of("spring2");
    const QRect around(term - QPoint(8, 6), QSize(16, 12));
    const QImage plain = picture();
    workspace.select({"damper1"});
    EXPECT_EQ(picture().copy(around), plain.copy(around));
    workspace.select({"spring2"});
    EXPECT_NE(picture().copy(around), plain.copy(around));

    QMouseEvent move(QEvent::MouseMove, term_of("damper3"), QPointF(), Qt::NoButton, {}, {});
    QApplication::sendEvent(paper(), &move);
    EXPECT_EQ(workspace.hovered(), Selection{"damper3"});
    QTest::mouseClick(paper(), Qt::LeftButton, {}, term_of("spring1"));
    EXPECT_EQ(workspace.selection(), Selection{"spring1"});
}

TEST_F(EquationsInTheStudio, ASliderChangesTheNumbersButDerivesNothing) {
    open("two-mass");
    const auto derivation = board().derivation;
    trigger("numbers");
    EXPECT_THAT(equations(), HasSubstr("V = 20 q₁² + 7.5 (q₂ − q₁)²"));
    workspace.preview_value("c2", 50);
    settle();
    EXPECT_THAT(equations(), HasSubstr("V = 20 q₁² + 25 (q₂ − q₁)²"));
    EXPECT_EQ(board().derivation, derivation);
}

TEST_F(EquationsInTheStudio, TheyFollowEditsButOnlyWhileVisible) {
    open("two-mass");
    Document document = workspace.document();
    std::erase_if(document.parts, [](const Part& part) { return part.id == "spring2"; });
    panel.hide();
    workspace.edit("remove", document);
    EXPECT_TRUE(panel.idle());
    panel.show();
    settle();
    EXPECT_THAT(equations(), HasSubstr("V = ½ c₁ q₁² + ½ c₃ q₂²\n"));

    workspace.preview_value("m1", -1);
    settle();
    EXPECT_THAT(spell(board().derivation->notes.at(0)), HasSubstr("part 'mass1'"));
    workspace.cancel();
    settle();
    EXPECT_THAT(equations(), HasSubstr("V = "));
}

TEST_F(EquationsInTheStudio, StepsAreRevealedOneAtATime) {
    open("two-mass");
    trigger("stepwise");
    const QPoint hidden = term_of("spring1");  // in the second step
    QTest::mouseClick(paper(), Qt::LeftButton, {}, hidden);
    EXPECT_EQ(workspace.selection(), Selection{});
    const QImage below = picture().copy(0, hidden.y() - 20, 700, 300);
    QImage blank = below;
    blank.fill(workspace.theme().paper);
    EXPECT_EQ(below, blank);
    QTest::keyClick(&panel.view(), Qt::Key_Right);
    EXPECT_GT(panel.view().verticalScrollBar()->value(), 0);
    QTest::mouseClick(paper(), Qt::LeftButton, {}, term_of("spring1"));
    EXPECT_EQ(workspace.selection(), Selection{"spring1"});
}

TEST_F(EquationsInTheStudio, AnEquationIsCopiedAsLatexAndAsAPicture) {
    open("two-mass");
    QTest::mouseClick(paper(), Qt::LeftButton, {}, term_of("spring2"));
    QTest::keyClick(&panel.view(), Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::StartsWith(R"(V = \tfrac{1}{2}\,c_{1}\,q_{1}^{2} + )"));
    QTest::keyClick(&panel.view(), Qt::Key_Down);
    trigger("copy_text");
    EXPECT_TRUE(QApplication::clipboard()->text().startsWith("R = "));
    trigger("copy_picture");
    EXPECT_GT(QApplication::clipboard()->image().width(), 500);
}

TEST_F(EquationsInTheStudio, TheFreeBodiesAndTheirForcesFollowTheAnimation) {
    open("double-pendulum");
    trigger("newton-euler");
    const QImage start = picture();
    workspace.playback().seek(1);
    settle();
    EXPECT_NE(picture(), start);
    EXPECT_EQ(board().forces->state(), workspace.playback().instant().state);
    panel.view().verticalScrollBar()->setValue(panel.view().verticalScrollBar()->maximum());
    EXPECT_TRUE(QTest::qWaitFor([&] { return equations().find("t = 1.00 s") != std::string::npos; }, 30'000));
}

TEST_F(EquationsInTheStudio, SmallMotionFollowsAParameterThatMovesTheEquilibrium) {
    open("two-mass");
    const auto hang = [&](int mass) {
        workspace.edit("Hang", test::document_from(R"("gravity": 10, "parameters": {"c": 80, "m": )" +
                                                   std::to_string(mass) + R"(}, "parts": [
            {"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "block", "type": "mass", "at": [0, -1], "mass": "m", "track": "-pi/2"},
            {"id": "coil", "type": "spring", "from": "o", "to": "block", "stiffness": "c"}])"));
        settle();
    };
    hang(2);
    trigger("small-motion");
    EXPECT_THAT(equations(), HasSubstr("m g/c = 0.25 m"));
    EXPECT_FALSE(term_of("coil").isNull());
    hang(5);
    EXPECT_THAT(equations(), testing::AllOf(HasSubstr("m g/c = 0.625 m"), HasSubstr("= 4 rad/s")));
}

TEST_F(EquationsInTheStudio, ARodGetsItsOwnRouteAndTooManyLinksGetAMessage) {
    open("heat-rod");
    EXPECT_TRUE(panel.findChild<QAction*>("algorithmic")->isChecked());
    EXPECT_FALSE(panel.findChild<QAction*>("lagrange")->isVisible());
    Document document{.parts = {{"p0", "anchor", {{"at", Vec2{}}}}}};
    for (int k = 1; k <= 25; ++k) {
        document.parts.push_back(
            {"p" + std::to_string(k), "link", {{"hinge", "p" + std::to_string(k - 1)}, {"length", 1}, {"mass", 1}}});
    }
    workspace.load(document);
    settle();
    EXPECT_THAT(spell(board().derivation->notes.at(0)), HasSubstr("too large"));
    EXPECT_FALSE(board().page.rows.empty());
}

}  // namespace
}  // namespace oscilla
