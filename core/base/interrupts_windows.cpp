#include <atomic>

#include <windows.h>

#include "core/base/interrupts.h"
#include "core/base/message.h"

namespace oscilla {
namespace {

constexpr ULONGLONG milliseconds_to_clean_up = 2000;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the handler gets no argument of ours
std::atomic<ULONGLONG> first_interrupt_time = 0;

HANDLE interrupt_event() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

/// Windows calls it on a thread of its own, and ends the program if it returns FALSE.
BOOL WINAPI note_interrupt(DWORD event) {
    const ULONGLONG now = GetTickCount64();
    ULONGLONG first = 0;
    if (!first_interrupt_time.compare_exchange_strong(first, now) && now - first >= milliseconds_to_clean_up)
        return FALSE;
    SetEvent(interrupt_event());
    // When the console closes, the program lives only until this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(milliseconds_to_clean_up);
    return TRUE;
}

}  // namespace

void catch_interrupts() { [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(note_interrupt, TRUE); }

void stop_if_interrupted() {
    if (first_interrupt_time != 0) throw Error(say("cancelled."));
}

std::intptr_t interrupt_descriptor() { return reinterpret_cast<std::intptr_t>(interrupt_event()); }

}  // namespace oscilla
