#include "app/system/system.h"

#include <QSocketNotifier>

#include "core/base/interrupts.h"
#include "core/base/message.h"

namespace oscilla {

void prepare_process() {}

void prepare_for_drawing() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");  // a desktop's theme would look for its display
}

void prepare_for_studio() {
#ifndef Q_OS_DARWIN
    // Qt would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Error(
            say("there is no display to open the studio on. The subcommands work without one: see oscilla --help."));
    }
#endif
}

void find_own_files() {}  // here they are the system's

std::unique_ptr<QObject> watch_interrupts(std::function<void()> react) {
    auto notifier = std::make_unique<QSocketNotifier>(interrupt_descriptor(), QSocketNotifier::Read);
    QObject::connect(notifier.get(), &QSocketNotifier::activated, [own = notifier.get(), react = std::move(react)] {
        own->setEnabled(false);
        react();
    });
    return notifier;
}

}  // namespace oscilla
