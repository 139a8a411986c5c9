#include <QApplication>
#include <QMessageBox>
#include <QPointer>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>
#include <filesystem>

#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/help/manual_window.h"

namespace oscilla::test {
namespace {

class Help : public Studio {
protected:
    ManualWindow& open_manual(Qt::KeyboardModifiers keys = {}) {
        press(Qt::Key_F1, keys);
        manual_ = window().findChild<ManualWindow*>();
        if (manual_ == nullptr || !QTest::qWaitForWindowActive(manual_)) throw std::runtime_error("no manual opened");
        return *manual_;
    }

    QTextBrowser& page() { return find<QTextBrowser>("page", manual_); }
    QTreeWidget& contents() { return find<QTreeWidget>("contents", manual_); }
    void key(Qt::Key which, Qt::KeyboardModifiers keys = {}) { QTest::keyClick(manual_->windowHandle(), which, keys); }
    void click_in(const QWidget& widget, QPoint where) {
        QTest::mouseClick(manual_->windowHandle(), Qt::LeftButton, {}, widget.mapTo(manual_, where));
    }
    QString top_line() { return page().cursorForPosition({60, 12}).block().text(); }

private:
    ManualWindow* manual_ = nullptr;
};

}  // namespace

TEST(ManualPages, AreAllOfDocsAndEveryLinkAndPictureResolves) {
    const std::vector<ManualPage> pages = manual_pages();
    QList<QUrl> places;
    for (const ManualPage& page : pages) {
        places.append(page.place);
        for (const ManualSection& section : page.sections) places.append(section.place);
    }
    for (const auto& file : std::filesystem::directory_iterator(source_path("docs"))) {
        if (file.path().extension() != ".md") continue;
        EXPECT_TRUE(places.contains(manual_place(QString::fromStdString(file.path().filename().string())))) << file;
    }
    int checked = 0;
    for (const ManualPage& page : pages) {
        for (const QUrl& link : page.links) {
            if (!link.host().isEmpty()) continue;
            EXPECT_TRUE(places.contains(link) || !QImage(manual_resource(link)).isNull())
                << page.place.fileName().toStdString() << " → " << link.toString().toStdString();
            ++checked;
        }
        for (const QString& file : page.outside)
            EXPECT_TRUE(std::filesystem::exists(source_path("docs/" + file.toStdString()))) << file.toStdString();
    }
    EXPECT_GT(checked, 40);
    EXPECT_EQ(pages.front().place, manual_place("studio.md"));
}

TEST(ManualPages, KeepTextAsTextAndGiveHeadingsTheUsualAnchors) {
    const ManualPage page = manual_page("a.md",
                                        "# T\n## `lqr`, and Größe\n<b>x</b> [source](../app/main.cpp)\n## T\n"
                                        "| a |\n|---|\n| `b\\|c` |\n");
    ASSERT_EQ(page.sections.size(), 3U);
    EXPECT_EQ(page.sections[1].place.fragment(), "lqr-and-größe");
    EXPECT_EQ(page.sections[2].place.fragment(), "t-1");
    EXPECT_EQ(page.sections[1].words, "<b>x</b> source");
    EXPECT_EQ(page.outside, QStringList{"../app/main.cpp"});
    EXPECT_TRUE(page.html.contains("<code>b|c</code>"));
}

TEST_F(Help, ContentsLinksAndBackLeadThroughTheManual) {
    open_manual();
    EXPECT_EQ(page().source(), manual_place("studio.md"));
    const QTreeWidgetItem* format = contents().findItems("The model file", Qt::MatchExactly).value(0);
    ASSERT_NE(format, nullptr);
    contents().scrollToItem(format);
    click_in(*contents().viewport(), contents().visualItemRect(format).center());
    EXPECT_EQ(page().source(), manual_place("file-format.md"));

    QTextCursor link = page().document()->find("command");
    link.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, 1);
    link.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, 2);
    click_in(*page().viewport(), page().cursorRect(link).center());
    EXPECT_EQ(page().source(), manual_place("command-line.md"));
    EXPECT_EQ(contents().currentItem()->text(0), "The command line");
    key(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(page().source(), manual_place("file-format.md"));
}

TEST_F(Help, SearchByKeyboardShowsAndMarksTheSection) {
    const QPointer<ManualWindow> manual = &open_manual();
    key(Qt::Key_F, Qt::ControlModifier);
    for (const char letter : std::string("TORSION_damper")) QTest::keyClick(manual->windowHandle(), letter);
    key(Qt::Key_Return);
    EXPECT_EQ(page().source().toString(), manual_place("file-format.md").toString() + "#torsion_damper");
    EXPECT_EQ(top_line(), "torsion_damper");
    EXPECT_FALSE(page().extraSelections().empty());

    QTest::keyClick(manual->windowHandle(), '%');
    key(Qt::Key_Return);
    EXPECT_EQ(contents().topLevelItem(0)->text(0), "Nothing found");
    key(Qt::Key_Escape);
    EXPECT_TRUE(page().extraSelections().empty());
    key(Qt::Key_Escape);
    wait_until([&] { return manual.isNull(); });
}

TEST_F(Help, NoPageIsWiderThanANarrowWindow) {
    ManualWindow& manual = open_manual();
    manual.resize(900, 600);
    wait_until([&] { return page().width() < 700; });
    for (const ManualPage& each : manual_pages()) {
        manual.show_place(each.place);
        EXPECT_LE(page().document()->size().width(), page().viewport()->width()) << each.title().toStdString();
    }
}

TEST_F(Help, ListsEveryShortcutOfTheWindow) {
    open("example:two-mass");
    window().addAction("<b>Odd</b> | *name*", Qt::CTRL | Qt::Key_F12);
    const QList<QAction*> actions = window().findChildren<QAction*>();
    open_manual(Qt::ShiftModifier);
    const std::string text = page().toPlainText().toStdString();
    EXPECT_THAT(text, testing::HasSubstr("<b>Odd</b> | *name*\nCtrl+F12"));
    for (const QAction* action : actions)
        EXPECT_THAT(text, testing::HasSubstr(action->shortcut().toString(QKeySequence::NativeText).toStdString()));
}

TEST_F(Help, AboutShowsTheIconAndTheLicence) {
    press(Qt::Key_H, Qt::AltModifier);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_A);
    const auto* box = window().findChild<QMessageBox*>();
    ASSERT_NE(box, nullptr);
    EXPECT_TRUE(box->text().contains("General Public License"));
    EXPECT_EQ(box->iconPixmap().toImage().pixelColor(29, 66), QColor(0xffa62b));  // the bob
}

}  // namespace oscilla::test
