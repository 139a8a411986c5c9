#include "core/base/interrupts.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "core/base/message.h"

namespace oscilla {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};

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
    const int earlier_error = errno;
    if (const int inlet = interrupt_pipe_inlet; inlet >= 0) std::ignore = write(inlet, "!", 1);
    errno = earlier_error;
}

int open_interrupt_pipe() {
    std::array ends{-1, -1};
    if (pipe(ends.data()) != 0) return -1;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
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

std::intptr_t interrupt_descriptor() {
    static const int outlet = open_interrupt_pipe();
    return outlet;
}

}  // namespace oscilla
