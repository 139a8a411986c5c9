#pragma once

#include <QObject>
#include <functional>
#include <memory>

/// How the program starts on this operating system. system.cpp is for Linux, and system_windows.cpp for Windows.
namespace oscilla {

/// The first thing that `main` does. From then on the standard streams carry UTF-8, byte for byte.
void prepare_process();

/// Before an application is made that only draws into files.
void prepare_for_drawing();

/// Before the studio's application is made. Throws `Error` if no window can be opened.
void prepare_for_studio();

/// Once there is an application: finds the fonts and the ffmpeg that came with the program.
void find_own_files();

/// While the result exists, the event loop calls `react` once for a signal that `catch_interrupts` has caught.
std::unique_ptr<QObject> watch_interrupts(std::function<void()> react);

}  // namespace oscilla
