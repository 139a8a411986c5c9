#include "core/base/interrupts.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <tuple>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/base/message.h"

namespace oscilla {
namespace {

#if __has_include(<unistd.h>)
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};
#else
constexpr std::array ending_signals{SIGINT, SIGTERM};
#endif

/// Signals come in bursts: a closing terminal and `timeout` both send theirs twice.
constexpr std::time_t seconds_to_clean_up = 2;

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): all that a signal handler may touch
std::atomic<bool> is_interrupted = false;
std::atomic<std::time_t> first_interrupt_time = 0;
std::atomic<int> interrupt_pipe_inlet = -1;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

extern "C" void note_interrupt(int number) {
    const std::time_t now = std::time(nullptr);
    std::time_t first = 0;
    if (!first_interrupt_time.compare_exchange_strong(first, now) && now - first >= seconds_to_clean_up) {
        std::ignore = std::signal(number, SIG_DFL);
        std::ignore = std::raise(number);
    }
    if (is_interrupted.exchange(true)) return;
#if __has_include(<unistd.h>)
    const int earlier_error = errno;
    if (const int inlet = interrupt_pipe_inlet; inlet >= 0) std::ignore = write(inlet, "!", 1);
    errno = earlier_error;
#endif
}

int open_interrupt_pipe() {
    std::array ends{-1, -1};
#if __has_include(<unistd.h>)
    if (pipe(ends.data()) != 0) return -1;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
    interrupt_pipe_inlet = ends[1];
    return ends[0];
}

}  // namespace

void catch_interrupts() {
    for (const int number : ending_signals) {
        if (std::signal(number, note_interrupt) == SIG_IGN) std::ignore = std::signal(number, SIG_IGN);
    }
}

void stop_if_interrupted() {
    if (is_interrupted) throw Error(say("cancelled."));
}

int interrupt_descriptor() {
    static const int outlet = open_interrupt_pipe();
    return outlet;
}

}  // namespace oscilla
