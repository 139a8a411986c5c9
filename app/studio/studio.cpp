#include "app/studio/studio.h"

#include <QApplication>

#include "app/studio/language_switch.h"
#include "app/studio/recovery.h"
#include "app/system/system.h"
#include "core/base/interrupts.h"

namespace oscilla {

int run_studio(char* program, const std::string& source, const char* version, std::optional<Language> language) {
    prepare_for_studio();
    int count = 1;
    const QApplication application(count, &program);
    find_own_files();
    QApplication::setOrganizationName("Oscilla");
    QApplication::setApplicationName("Oscilla");
    QApplication::setApplicationVersion(version);
    QApplication::setDesktopFileName("oscilla");
    set_language(language.value_or(remembered_language().value_or(system_language())));
    const LanguageSwitch studio(std::make_unique<MainWindow>());
    Recovery recovery(studio.window().files(), Recovery::usual_folder());
    QObject::connect(&studio, &LanguageSwitch::replaced, &recovery, [&] { recovery.attach(studio.window().files()); });
    if (!source.empty()) studio.window().files().open(QString::fromStdString(source));
    studio.window().show();

    // A signal leaves no time for questions. Unsaved work is kept, and an export removes its drafts as the window goes.
    const std::unique_ptr<QObject> interrupts = watch_interrupts([&] {
        recovery.flush();
        QApplication::exit(1);
    });
    catch_interrupts();
    const int status = QApplication::exec();
    stop_if_interrupted();  // as the exception passes, `recovery` leaves its draft on disk
    return status;
}

}  // namespace oscilla
