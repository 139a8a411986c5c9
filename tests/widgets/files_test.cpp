#include <QApplication>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>

#include "core/model/examples.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Files : public Studio {
protected:
    std::string banner() { return window().dock_layout().banner().text().toStdString(); }
    QString file(const std::string& name) { return QString::fromStdString(folder.path(name)); }

    static void answer_next_question(QMessageBox::StandardButton button) {
        QTimer::singleShot(
            0, [button] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click(); });
    }

    ScratchFolder folder;
};

TEST_F(Files, EveryCardOfTheGalleryOpensAModelThatRuns) {
    auto& gallery = find<QListWidget>("Examples");
    ASSERT_EQ(gallery.count(), std::ssize(examples()) + std::ssize(topic_headings()) + 1);
    for (int k = 2; k < gallery.count(); ++k) {
        if (!gallery.item(k)->flags().testFlag(Qt::ItemIsEnabled)) continue;
        gallery.scrollToItem(gallery.item(k));
        click(gallery.viewport()->mapTo(&window(), gallery.visualItemRect(gallery.item(k)).center()));
        EXPECT_EQ(document().title, gallery.item(k)->text().toStdString());
        EXPECT_THAT(workspace().problems(), testing::IsEmpty()) << document().title;
        EXPECT_FALSE(playback().plots().empty());
        press(Qt::Key_G, Qt::ControlModifier);
    }
}

TEST_F(Files, TheGallerysTabsLeadToTheirTopicsAndFollowTheScrolling) {
    window().resize(1280, 720);
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().width() == 1280; }));
    auto& gallery = find<QListWidget>("Examples");
    auto& tabs = find<QTabBar>("Topics");
    ASSERT_EQ(tabs.count(), std::ssize(topic_headings()));
    for (int k = tabs.count() - 1; k >= 0; --k) {
        EXPECT_TRUE(tabs.rect().contains(tabs.tabRect(k)));
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(k).center());
        EXPECT_EQ(tabs.currentIndex(), k);
        const QListWidgetItem* heading = gallery.findItems(tabs.tabText(k), Qt::MatchExactly).at(0);
        const QRect first = gallery.visualItemRect(gallery.item(gallery.row(heading) + 1));
        EXPECT_TRUE(gallery.viewport()->rect().contains(gallery.visualItemRect(heading).united(first)));
        EXPECT_EQ(first.topLeft(), gallery.visualItemRect(heading).bottomLeft() + QPoint(0, 1));
        click(gallery.viewport()->mapTo(&window(), gallery.visualItemRect(heading).center()));
        ASSERT_TRUE(gallery.isVisible());
    }
    gallery.scrollToBottom();
    EXPECT_EQ(tabs.tabText(tabs.currentIndex()), "Lessons");

    // The arrow keys pass over a heading.
    gallery.setCurrentRow(1);
    QTest::keyClick(&gallery, Qt::Key_Down);
    QTest::keyClick(&gallery, Qt::Key_Return);
    EXPECT_EQ(document().title, "Hinged bar");
}

TEST_F(Files, ASavedModelOpensWithItsPlotsAndView) {
    open("example:elastic-pendulum");
    canvas().zoom_by(1.7);
    playback().set_speed(0.2);
    press(Qt::Key_V);
    const Camera camera = canvas().camera();
    const Document before = document();
    ASSERT_TRUE(window().files().save_to(file("saved.oscilla")));
    EXPECT_FALSE(window().isWindowModified());
    open("example:wave");
    open(file("saved.oscilla"));
    EXPECT_EQ(document().parts, before.parts);
    EXPECT_EQ(document().plots, before.plots);
    EXPECT_TRUE(document().view.velocities);
    EXPECT_EQ(playback().tempo().speed, 0.2);
    EXPECT_NEAR(canvas().camera().zoom, camera.zoom, 1e-6);
}

TEST_F(Files, UnsavedWorkIsNotLostWithoutAQuestion) {
    open("example:two-mass");
    type_into("Value of m1", "7");
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window().close());
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window().files().open("example:wave"));
    EXPECT_EQ(value("m1"), 7);
    answer_next_question(QMessageBox::Discard);
    EXPECT_TRUE(window().files().open("example:wave"));
}

TEST_F(Files, ACutOffFileOrAFailedSaveLeavesTheWorkAsItIs) {
    open("example:two-mass");
    type_into("Value of m1", "7");
    EXPECT_FALSE(window().files().open(
        QString::fromStdString(folder.write("cut.oscilla", "{\n\"oscilla\": 1,\n\"parts\": [{"))));
    EXPECT_THAT(banner(), AllOf(HasSubstr("cut.oscilla"), HasSubstr("3")));
    EXPECT_FALSE(window().files().save_to(file("no/such/folder.oscilla")));
    EXPECT_THAT(banner(), HasSubstr("was not saved"));
    EXPECT_EQ(value("m1"), 7);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, EachKindOfMistakeTurnsItsPartRedAndStillSaves) {
    const std::string sound =
        R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]}, {"id": "ok", "type": "mass", "at": [1, 0], "mass": 1, "start": 1}, )";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"id": "bad", "type": "mass", "at": [2, 0], "mass": 0})", "greater than 0"},
        {R"({"id": "bad", "type": "mass", "at": [2, 0], "mass": 1, "strat": 1})", "'start'"},
        {R"({"id": "bad", "type": "spring", "from": "ok", "stiffness": 1})", "'to'"},
        {R"({"id": "bad", "type": "spring", "from": "ok", "to": "gone", "stiffness": 1})", "gone"},
        {R"({"id": "bad", "type": "spring", "from": "ok", "to": "ok", "stiffness": 1})", "both ends"},
        {R"({"id": "bad", "type": "link", "hinge": "b", "length": 1, "mass": 1}, {"id": "b", "type": "link", "hinge": "bad", "length": 1, "mass": 1})",
         "cycle"},
        {R"({"id": "bad", "type": "mass", "at": [2, 0], "mass": 1, "start": 1}, {"id": "f", "type": "force", "on": "bad", "value": "bad^3"})",
         "blows up"}};
    for (const auto& [parts, cause] : mistakes) {
        load(sound + parts + "]");
        EXPECT_THAT(banner(), AllOf(HasSubstr("'bad'"), HasSubstr(cause)));
        const Scene scene = canvas().model_scene();
        const auto is_red = [&](const char* id) {
            return std::ranges::any_of(scene, [&](const Shape& shape) {
                return shape.part == part_index(document(), id) && shape.paint.tone == Paint::Tone::fault;
            });
        };
        EXPECT_TRUE(is_red("bad")) << cause;
        EXPECT_FALSE(is_red("ok")) << cause;
        ASSERT_TRUE(window().files().save_to(file("faulty.oscilla")));
        EXPECT_EQ(load_document(folder.path("faulty.oscilla")).parts, document().parts);
    }
}

TEST_F(Files, ABadValueHoldsTheRunUntilItIsMended) {
    open("example:two-mass");
    press(Qt::Key_Space);
    wait_until([&] { return playback().time() > 0.05; });
    type_into("Value of m1", "-2");
    EXPECT_THAT(banner(), AllOf(HasSubstr("mass1"), HasSubstr("-2")));
    const double held = playback().time();
    QTest::qWait(80);
    EXPECT_EQ(playback().time(), held);
    type_into("Value of m1", "2");
    wait_until([&] { return playback().time() > held; });
}

}  // namespace
}  // namespace oscilla::test
