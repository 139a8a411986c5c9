#include <QApplication>
#include <QDialogButtonBox>
#include <thread>

#include "app/studio/export_actions.h"
#include "app/studio/language_switch.h"
#include "core/derivation/formats/documents.h"
#include "core/model/catalogue.h"
#include "core/model/choices.h"
#include "core/model/examples.h"
#include "tests/widgets/proofreader.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/analysis/analysis_panel.h"
#include "widgets/export/export_dialog.h"

namespace oscilla::test {
namespace {

using testing::IsEmpty;

/// The names that a model brings, without its prose and without the keys of its file.
QString names_in(const Plant& plant) {
    const Document& document = *plant.document;
    std::string names = document.measurements.file + " energy kinetic potential total force torque integral filtered";
    for (const Part& part : document.parts) names += ' ' + part.id + ' ' + part.fields["coordinate"].text();
    for (const Parameter& parameter : document.parameters) names += ' ' + parameter.name;
    for (const Record* record : {&document.inputs, &document.outputs}) {
        for (const Member& member : record->members()) names += ' ' + member.key + ' ' + member.value.text();
    }
    return QString::fromStdString(names +
                                  " dissipated supplied momentum angular gap friction normal current flow heat");
}

class InGerman : public Studio {
protected:
    void SetUp() override {
        set_language(Language::german);
        Studio::SetUp();
    }

    void TearDown() override {
        set_language(Language::english);
        for (const std::string& fault : reader.faults()) ADD_FAILURE() << fault;
    }

    void open_example(const QString& name) {
        open("example:" + name);
        reader.allow(names_in(*workspace().plant()));
    }

    void look(QWidget& shown) {
        settle();
        reader.read(shown);
        if (!shown.isFullScreen()) {
            EXPECT_LE(shown.minimumSizeHint().width(), 1280);
        }
    }

    Proofreader reader;
};

TEST_F(InGerman, ThePaletteFitsASmallScreen) {
    open({});
    for (const PartType& type : droppable_types()) {
        const auto& tile = find<QAbstractButton>(QString::fromUtf8(type.name));
        EXPECT_EQ(tile.visibleRegion().boundingRect(), tile.rect()) << type.name;
        EXPECT_GE(tile.width(), tile.sizeHint().width()) << type.name;
    }
}

TEST_F(InGerman, TheProofreaderFindsEnglishClippedTextAndClashes) {
    QWidget form;
    (new QLabel("Spring stiffness", &form))->resize(300, 20);
    (new QPushButton("&Abspielen", &form))->resize(20, 20);
    (new QPushButton("&Anhalten", &form))->resize(200, 20);
    form.show();
    Proofreader own;
    own.read(form);
    EXPECT_THAT(own.faults(), testing::IsSupersetOf({"not German: Spring in: Spring stiffness", "clipped: &Abspielen",
                                                     "the same mnemonic: &Abspielen and &Anhalten"}));
}

TEST_F(InGerman, TheGalleryAndEveryKindOfPartAreTranslated) {
    look(window());
    std::set<std::string> seen;
    for (const Example& example : examples()) {
        const Document model = load_model("example:" + std::string(example.name));
        const auto is_new = [&](const Part& part) { return !seen.contains(part.type); };
        if (std::ranges::none_of(model.parts, is_new)) continue;
        open_example(QString::fromStdString(std::string(example.name)));
        window().dock_layout().drawer().open({});
        look(window());
        for (const Part& part : model.parts) {
            if (!seen.insert(part.type).second) continue;
            workspace().select({part.id});
            window().dock_layout().show_inspector();
            look(window());
        }
    }
    load(R"({"oscilla": 1, "parts": [{"id": "m", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "s", "type": "stop", "on": "m", "max": 1}, {"id": "r", "type": "rod", "cells": 3, "capacity": 1,
        "conductance": 1, "left": {"heat_flow": 1}, "right": {"temperature": 0, "conductance": 1}},
        {"id": "p", "type": "probe", "on": "r", "at": 0}]})");
    ASSERT_THAT(workspace().problems(), IsEmpty());
    for (const Part& part : document().parts) {
        seen.insert(part.type);
        workspace().select({part.id});
        window().dock_layout().show_inspector();
        look(window());
    }
    workspace().select({});
    look(window());
    EXPECT_EQ(seen.size(), catalogue().size());
    EXPECT_GT(reader.texts(), 5000);
}

TEST_F(InGerman, EveryPageOfTheAnalysisIsTranslated) {
    open_example("two-mass");
    for (const char* name : {"overview", "matrices", "poles", "modes", "response", "step", "events", "spectrum",
                             "poincare", "sweep", "control", "margins", "locus", "observer", "diagram", "checks"}) {
        window().dock_layout().drawer().open(QString("analysis/") + name);
        settle();
        wait_until([&] { return window().findChild<AnalysisPanel*>()->page().idle(); });
        look(window());
    }
    window().dock_layout().drawer().open("equations");
    look(window());
    open_example("colliding-carts");
    look(window());
}

TEST_F(InGerman, TheMeasurementsAndTheExportDialogAreTranslated) {
    open_example("find-parameters");
    auto& pages = *window().findChild<QWidget*>("fit_page")->parentWidget()->parentWidget()->findChild<QTabBar*>();
    for (int k = 0; k < pages.count(); ++k) {
        pages.setCurrentIndex(k);
        look(window());
    }
    press(Qt::Key_E, Qt::ControlModifier);
    auto& products = find<QTabBar>("Was exportiert wird");
    for (int k = 0; k < products.count(); ++k) {
        products.setCurrentIndex(k);
        look(*window().findChild<ExportDialog*>());
    }
}

TEST_F(InGerman, ALessonItsDialogAndThePresentationAreTranslated) {
    open_example("lesson-two-mass");
    for (int step = 0; step < 3; ++step) {
        press(Qt::Key_PageDown);
        look(window());
    }
    press(Qt::Key_F5);
    look(window());
    press(Qt::Key_Escape);
    press(Qt::Key_L, Qt::ControlModifier);
    wait_until([] { return QApplication::activeModalWidget() != nullptr; });
    look(*QApplication::activeModalWidget());
}

TEST_F(InGerman, TheExerciseAndItsDialogAreTranslated) {
    open_example("hinged-bar");
    window().findChild<QAction*>("make_exercise")->trigger();
    wait_until([&] { return !find<QLabel>("question_range").text().isEmpty(); });
    look(find("exercise_dialog"));
}

TEST_F(InGerman, AMistakeAndQtsOwnButtonsAreTranslated) {
    load(R"({"oscilla": 1, "parts": [{"id": "m", "type": "mass", "at": [0, 0], "mass": -2}]})");
    reader.allow("mass");
    look(window());
    const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
    EXPECT_EQ(buttons.button(QDialogButtonBox::Cancel)->text().remove('&'), "Abbrechen");
}

TEST(GermanText, EveryExampleAndItsDerivationAreTranslated) {
    set_language(Language::german);
    Proofreader reader;
    for (const Example& example : examples()) {
        const SharedPlant plant = assemble(load_model("example:" + std::string(example.name)));
        EXPECT_NE(plant->document->notes, read_document(std::string(example.text)).notes) << example.name;
        reader.allow(names_in(*plant));
        const Derivation derivation = derive(*plant);
        for (const QString& line : QString::fromStdString(text_document(derivation, plant)).split('\n'))
            reader.read(line);
    }
    for (const PartType& type : catalogue()) {
        for (const Field& field : type.fields) {
            if (field.form != Form::choice) continue;
            for (const std::string_view word : field.choices) EXPECT_NE(spell(choice_label(word)), word);
        }
    }
    set_language(Language::english);
    EXPECT_THAT(reader.faults(), IsEmpty());
}

class SwitchingLanguage : public testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        studio.emplace(std::make_unique<MainWindow>());
        window().show();
    }

    void TearDown() override {
        set_language(Language::english);
        QSettings().clear();
    }

    MainWindow& window() { return studio->window(); }

    void choose(const QString& code) {
        const QPointer<MainWindow> before = &window();
        window().findChild<QAction*>("language_" + code)->trigger();
        ASSERT_TRUE(QTest::qWaitFor([&] { return before.isNull() && window().workspace().playback().idle(); }, 60'000));
    }

    QString first_menu() { return window().menuBar()->actions().front()->text(); }

    std::optional<LanguageSwitch> studio;
};

TEST_F(SwitchingLanguage, KeepsTheModelItsFileItsHistoryAndTheTime) {
    const ScratchFolder folder;
    const QString path = QString::fromStdString(folder.write("m.oscilla", write_document(load_model("example:beats"))));
    ASSERT_TRUE(window().files().open(path));
    Workspace& workspace = window().workspace();
    const Document saved = workspace.document();
    workspace.preview_value("c", 3);
    workspace.commit("c");
    const Document edited = workspace.document();
    window().dock_layout().drawer().open("analysis/poles");
    workspace.playback().seek(2);
    ASSERT_TRUE(QTest::qWaitFor([&] { return workspace.playback().idle(); }, 60'000));

    choose("de");
    EXPECT_EQ(first_menu(), "&Datei");
    EXPECT_EQ(remembered_language(), Language::german);
    EXPECT_TRUE(window().isVisible() && window().dock_layout().isVisible() && window().isWindowModified());
    EXPECT_EQ(window().workspace().document(), edited);
    EXPECT_EQ(window().files().path(), path);
    EXPECT_EQ(window().dock_layout().drawer().current(), "analysis");
    EXPECT_EQ(window().findChild<AnalysisPanel*>()->page_name(), "poles");
    EXPECT_EQ(workspace.playback().time(), 2);

    choose("en");
    EXPECT_EQ(first_menu(), "&File");
    workspace.history().undo();
    EXPECT_EQ(workspace.document(), saved);
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(SwitchingLanguage, LetsARunningExportFinishInItsOwnLanguage) {
    const ScratchFolder folder;
    // The lecture pack waits in ffmpeg until the language has changed.
    const std::string ffmpeg = folder.write("ffmpeg", "#!/bin/sh\nuntil [ -e '" + folder.path("go") +
                                                          "' ]; do sleep 0.05; done; cat >/dev/null; echo film >video");
    std::filesystem::permissions(ffmpeg, std::filesystem::perms::owner_all);
    qputenv("OSCILLA_FFMPEG", ffmpeg.c_str());
    ASSERT_TRUE(window().files().open("example:beats"));
    window().workspace().playback().set_span(0.1);
    window().findChild<ExportActions*>()->action()->trigger();
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().findChild<ExportDialog*>() != nullptr; }, 60'000));
    const QPointer dialog = window().findChild<ExportDialog*>();
    dialog->findChild<QTabBar*>()->setCurrentIndex(static_cast<int>(ExportForm::Product::pack));
    dialog->export_to(QString::fromStdString(folder.path("pack")));

    choose("de");
    static_cast<void>(folder.write("go", ""));
    ASSERT_TRUE(dialog != nullptr && dialog->isVisible());
    EXPECT_TRUE(QTest::qWaitFor([&] { return !dialog->is_exporting(); }, 120'000));
    qunsetenv("OSCILLA_FFMPEG");
    EXPECT_EQ(folder.read("pack/video.mp4"), "film\n");
    EXPECT_THAT(folder.read("pack/page.html"), testing::HasSubstr("The model in motion"));
}

TEST(GermanText, AThreadCanStayWithItsLanguage) {
    const InLanguage english(Language::english);
    set_language(Language::german);
    std::string elsewhere;
    std::thread([&] { elsewhere = spell(say("cancelled.")); }).join();
    EXPECT_EQ(elsewhere, "abgebrochen.");
    EXPECT_EQ(spell(say("cancelled.")), "cancelled.");
    set_language(Language::english);
}

TEST_F(SwitchingLanguage, TranslatesAnOpenExampleAndLeavesTheGalleryOpen) {
    choose("de");
    EXPECT_FALSE(window().dock_layout().isVisible());
    ASSERT_TRUE(window().files().open("example:beats"));
    EXPECT_EQ(window().workspace().document().title, "Schwebung");
    choose("en");
    EXPECT_EQ(window().workspace().document().title, "Beats");
}

}  // namespace
}  // namespace oscilla::test
