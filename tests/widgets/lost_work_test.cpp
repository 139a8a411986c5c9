#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QFrame>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QStatusBar>
#include <csignal>
#include <fstream>

#include "app/studio/recovery.h"
#include "core/identification/data_table.h"
#include "render/language/language.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class LostWork : public Studio {
protected:
    static std::string block_of_mass(int mass) {
        return R"({"oscilla": 1, "parameters": {"c": 5, "m": )" + std::to_string(mass) + R"(}, "parts": [
            {"id": "wall", "type": "anchor", "at": [0, 0]},  // week 3
            {"id": "q", "type": "mass", "at": [1, 0], "mass": "m", "start": 0.1},
            {"id": "coil", "type": "spring", "from": "wall", "to": "q", "stiffness": "c"}]})";
    }

    QString file(const std::string& name) { return QString::fromStdString(folder.path(name)); }
    void write_in_place(const std::string& name, const std::string& text) { std::ofstream(folder.path(name)) << text; }
    void replace(const std::string& name, const std::string& text) { static_cast<void>(folder.write(name, text)); }

    void open_block(const std::string& name = "a.oscilla") {
        replace(name, block_of_mass(1));
        open(file(name));
    }

    /// Empty if there is none.
    std::string notice(const char* topic) {
        const auto* strip = window().findChild<QFrame*>(topic);
        return strip != nullptr && strip->isVisible() ? strip->accessibleDescription().toStdString() : "";
    }

    void wait_for_notice(const char* topic, const std::string& words) {
        wait_until([&] { return notice(topic).find(words) != std::string::npos; });
        settle();
    }

    void wait_for_mass(double mass) {
        wait_until([&] { return value("m") == mass; });
    }

    void save_and_answer(QMessageBox::StandardButton button) {
        QTimer::singleShot(
            0, [button] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click(); });
        window().files().save();
    }

    QString draft_folder() { return file("data/Oscilla/Oscilla/recovery"); }
    QStringList drafts() { return QDir(draft_folder()).entryList({"*.oscilla"}); }
    Document draft() { return load_document(QDir(draft_folder()).filePath(drafts().value(0)).toStdString()); }

    /// The built program, as a user with a home of their own, who selects the first part and deletes it.
    void edit_in_real_studio(QProcess& studio, const QString& source) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", file("data"));
        environment.insert("XDG_CONFIG_HOME", file("config"));
        studio.setProcessEnvironment(environment);
        const qsizetype before = drafts().size();
        studio.start(QApplication::applicationDirPath() + "/oscilla", {source});
        ASSERT_TRUE(studio.waitForStarted());
        QProcess hand;
        // The focus and keys can be lost while the window comes up, so the hand tries until there is a draft.
        wait_until([&] {
            hand.start("xdotool", {"search", "--sync", "--all", "--onlyvisible", "--pid",
                                   QString::number(studio.processId()), "--name", "Oscilla", "windowfocus", "--sync"});
            if (!hand.waitForFinished(10'000)) kill(hand);
            hand.start("xdotool", {"key", "Escape", "n", "Delete"});
            hand.waitForFinished();
            return QTest::qWaitFor([&] { return drafts().size() > before; }, 10'000);
        });
    }

    static void kill(QProcess& studio) {
        studio.kill();
        ASSERT_TRUE(studio.waitForFinished());
        ASSERT_EQ(studio.exitStatus(), QProcess::CrashExit);
    }

    ScratchFolder folder;
};

TEST_F(LostWork, TheEditsOfKilledStudiosAreOfferedAndThoseOfLivingOnesAreNot) {
    replace("a.oscilla", block_of_mass(1));
    QProcess filed;
    QProcess untitled;
    edit_in_real_studio(filed, file("a.oscilla"));
    edit_in_real_studio(untitled, "example:find-parameters");
    {
        const Recovery early(window().files(), draft_folder());
        settle();
        EXPECT_THAT(notice("recovery"), IsEmpty());
    }
    kill(filed);
    kill(untitled);
    // X would ignore Qt's own request, whose time stamp is older than xdotool's.
    QProcess::execute("xdotool", {"windowfocus", QString::number(window().winId())});
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));

    Recovery recovery(window().files(), draft_folder());
    wait_for_notice("recovery", "More after this one: 1");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    click("Restore");
    EXPECT_EQ(document().part("left"), nullptr);
    EXPECT_NE(document().part("mass1"), nullptr);
    EXPECT_NE(document().measurements.table, nullptr);
    EXPECT_TRUE(window().files().path().isEmpty());
    EXPECT_TRUE(window().isWindowModified());
    EXPECT_EQ(drafts().size(), 2);
    ASSERT_TRUE(window().files().save_to(file("b.oscilla")));

    wait_for_notice("recovery", "a.oscilla");
    click("Restore");
    EXPECT_THAT(notice("recovery") + notice("file"), IsEmpty());
    EXPECT_EQ(folder.read("a.oscilla"), block_of_mass(1));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(load_document(folder.path("a.oscilla")).part("wall"), nullptr);
    EXPECT_THAT(folder.read("a.oscilla"), HasSubstr("// week 3"));
    wait_until([&] { return QDir(draft_folder()).isEmpty(); });
}

TEST_F(LostWork, ASignalEndsTheStudioInGoodOrderAndKeepsItsEdits) {
    replace("a.oscilla", block_of_mass(1));
    QProcess studio;
    edit_in_real_studio(studio, file("a.oscilla"));
    ::kill(static_cast<pid_t>(studio.processId()), SIGTERM);
    ASSERT_TRUE(studio.waitForFinished(60'000));
    EXPECT_EQ(studio.exitStatus(), QProcess::NormalExit);  // so its destructors ran, which remove an export's drafts
    ASSERT_EQ(drafts().size(), 1);
    EXPECT_EQ(draft().part("wall"), nullptr);
}

TEST_F(LostWork, ADraftFollowsTheEditsAndGoesWithThemAndThenNoTimerRuns) {
    Recovery recovery(window().files(), draft_folder());
    open_block();
    for (const char* mass : {"7", "8"}) {
        type_into("Value of m", mass);
        wait_until([&] { return drafts().size() == 1 && draft().parameters == document().parameters; });
    }
    for (QObject* owner : std::initializer_list<QObject*>{&recovery, &window().files()}) {
        wait_until([&] { return std::ranges::none_of(owner->findChildren<QTimer*>(), &QTimer::isActive); });
        EXPECT_THAT(owner->findChildren<QTimer*>(), testing::SizeIs(1));
    }
    workspace().history().setIndex(0);
    wait_until([&] { return QDir(draft_folder()).isEmpty(); });
}

TEST_F(LostWork, RestoredWorkFindsItsMeasurementsAndAsksAboutAFileThatHasChanged) {
    open_block();
    ModelState work = window().files().work();
    work.document.measurements.file = folder.write("swing.csv", "t,q\n0,1\n1,2\n2,3\n");
    RecoveryFile::make(draft_folder())->write(work);
    replace("a.oscilla", block_of_mass(2));
    open({});
    Recovery recovery(window().files(), draft_folder());
    settle();
    click("Restore");
    ASSERT_NE(document().measurements.table, nullptr);
    EXPECT_EQ(document().measurements.table->rows(), 3);
    EXPECT_EQ(value("m"), 1);
    EXPECT_THAT(notice("file"), HasSubstr("changed by another program"));
}

TEST_F(LostWork, LaterKeepsADraftAndDiscardRemovesItEvenIfItIsDamaged) {
    QDir().mkpath(draft_folder());
    replace("data/Oscilla/Oscilla/recovery/x.oscilla", "// Unsaved work: {\"fi");
    for (const auto& [button, left] : {std::pair{"Later", 1}, {"Discard", 0}}) {
        Recovery recovery(window().files(), draft_folder());
        wait_for_notice("recovery", "cannot be read");
        click(button);
        EXPECT_THAT(notice("recovery"), IsEmpty());
        EXPECT_EQ(drafts().size(), left);
    }
}

TEST_F(LostWork, TheOfferHasAGermanDateAndStaysOffTheProjector) {
    open_block();
    RecoveryFile::make(draft_folder())->write(window().files().work());
    QFile left(QDir(draft_folder()).filePath(drafts().value(0)));
    ASSERT_TRUE(left.open(QIODevice::Append));
    ASSERT_TRUE(left.setFileTime(QDateTime({2024, 3, 5}, {14, 7}), QFile::FileModificationTime));
    set_language(Language::german);
    const Recovery recovery(window().files(), draft_folder());
    set_language(Language::english);
    settle();
    press(Qt::Key_F5);
    EXPECT_THAT(notice("recovery"), IsEmpty());
    press(Qt::Key_Escape);
    EXPECT_THAT(notice("recovery"), HasSubstr("5. März 2024, 14:07"));
}

TEST_F(LostWork, TheStatusBarDoesNotSayReloadedOfAFileThatIsBroken) {
    open_block();
    const auto& hint = *window().statusBar()->findChild<QLabel*>();
    replace("a.oscilla", block_of_mass(2));
    wait_for_mass(2);
    EXPECT_THAT(hint.text().toStdString(), HasSubstr("reloaded"));
    replace("a.oscilla", "{");
    wait_for_notice("file", "cannot be read");
    EXPECT_THAT(hint.text().toStdString(), IsEmpty());
}

TEST_F(LostWork, AnAutosaveThatFailsSaysSo) {
    replace("data", "a file in the folder's way");
    Recovery recovery(window().files(), draft_folder());
    open_block();
    type_into("Value of m", "7");
    wait_for_notice("autosave", "Not a directory");
    std::filesystem::remove(folder.path("data"));
    type_into("Value of m", "8");
    wait_until([&] { return notice("autosave").empty() && drafts().size() == 1; });
}

TEST_F(LostWork, AnEditorsChangesAreReloadedHoweverItWritesAndCanBeUndone) {
    replace("real.oscilla", block_of_mass(1));
    std::filesystem::create_symlink("real.oscilla", folder.path("link.oscilla"));
    for (const char* opened : {"real.oscilla", "link.oscilla"}) {
        open(file(opened));
        for (const int mass : {2, 4}) {
            replace("real.oscilla", block_of_mass(mass));
            wait_for_mass(mass);
            write_in_place("real.oscilla", block_of_mass(mass + 1));
            wait_for_mass(mass + 1);
        }
        EXPECT_FALSE(window().isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(value("m"), 4);
        EXPECT_TRUE(window().isWindowModified());
    }
}

TEST_F(LostWork, AHalfWrittenOrDeletedFileLeavesTheModelUntilItIsWhole) {
    std::filesystem::create_directory(folder.path("sub"));
    open_block("sub/a.oscilla");
    write_in_place("sub/a.oscilla", block_of_mass(2).substr(0, 100));
    wait_for_notice("file", "ine 2");
    EXPECT_EQ(value("m"), 1);
    EXPECT_TRUE(window().isWindowModified());
    write_in_place("sub/a.oscilla", block_of_mass(2));
    wait_for_mass(2);

    std::filesystem::remove_all(folder.path("sub"));
    wait_for_notice("file", "deleted");
    EXPECT_FALSE(window().files().save());
    EXPECT_THAT(window().dock_layout().banner().text().toStdString(), HasSubstr("was not saved"));
    EXPECT_TRUE(window().isWindowModified());
    std::filesystem::create_directory(folder.path("sub"));
    replace("sub/a.oscilla", block_of_mass(3));
    wait_for_mass(3);
    EXPECT_THAT(notice("file"), IsEmpty());
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(LostWork, EditsOnBothSidesAreAskedAboutAndNeitherIsLostUnasked) {
    open_block();
    type_into("Value of m", "7");
    replace("a.oscilla", block_of_mass(2));
    save_and_answer(QMessageBox::Cancel);  // before the studio has heard of it
    EXPECT_EQ(folder.read("a.oscilla"), block_of_mass(2));
    wait_for_notice("file", "unsaved edits");
    EXPECT_EQ(value("m"), 7);
    click("Load the file");
    EXPECT_EQ(value("m"), 2);
    workspace().history().undo();
    EXPECT_EQ(value("m"), 7);

    replace("a.oscilla", block_of_mass(3));
    wait_for_notice("file", "unsaved edits");
    click("Keep my edits");
    EXPECT_THAT(notice("file"), IsEmpty());
    EXPECT_TRUE(window().files().save());
    EXPECT_EQ(load_document(folder.path("a.oscilla")).parameters, document().parameters);
}

}  // namespace
}  // namespace oscilla::test
