#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QWinEventNotifier>
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "app/system/system.h"
#include "core/base/interrupts.h"

namespace oscilla {
namespace {

/// The console outlives the program, so it gets its code page back.
void use_utf8_in_console() {
    static const UINT usual = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(usual);
    });
    SetConsoleCtrlHandler(
        [](DWORD /*event*/) {
            SetConsoleOutputCP(usual);
            return FALSE;
        },
        TRUE);
}

/// As on Linux, so that a formula has the same shape on both. It also reads the maths font, which has CFF outlines.
void choose_freetype() { qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype"); }

}  // namespace

// Arguments and narrow paths are UTF-8 because installer/windows/oscilla.manifest says so.
void prepare_process() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    use_utf8_in_console();
}

// Qt's offscreen platform would know none of the system's fonts.
void prepare_for_drawing() { choose_freetype(); }

void prepare_for_studio() {
    choose_freetype();
    // A double click on oscilla.exe opens a console that is of no use to the studio.
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

void find_own_files() {
    const QDir folder(QCoreApplication::applicationDirPath());
    for (const QFileInfo& font : QDir(folder.filePath("fonts")).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    if (qEnvironmentVariableIsEmpty("OSCILLA_FFMPEG"))
        _wputenv_s(L"OSCILLA_FFMPEG", folder.filePath("ffmpeg.exe").toStdWString().c_str());
}

std::unique_ptr<QObject> watch_interrupts(std::function<void()> react) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number
    auto notifier = std::make_unique<QWinEventNotifier>(reinterpret_cast<HANDLE>(interrupt_descriptor()));
    QObject::connect(notifier.get(), &QWinEventNotifier::activated, [own = notifier.get(), react = std::move(react)] {
        own->setEnabled(false);
        react();
    });
    return notifier;
}

}  // namespace oscilla
