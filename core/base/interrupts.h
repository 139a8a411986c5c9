#pragma once

#include <cstdint>

/// The signals that ask a program to end: Ctrl+C, a closed terminal, `kill`, a pipe without a reader and the like.
/// Their default action would leave half-written files behind.
namespace oscilla {

/// From now on these signals do not end the program, but are left to `stop_if_interrupted`. One that was ignored, as
/// under `nohup`, stays ignored. If the program does not react, another signal two seconds later ends it at once.
void catch_interrupts();

/// Throws `Error` once such a signal has come, so that draft files are removed on the way out.
void stop_if_interrupted();

/// For an event loop: a file descriptor that becomes readable when such a signal comes. On Windows it is the
/// handle of an event.
std::intptr_t interrupt_descriptor();

}  // namespace oscilla
