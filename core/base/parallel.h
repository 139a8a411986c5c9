#pragma once

#include <cstddef>
#include <functional>

namespace oscilla {

/// `threads` itself, or for 0 one for each core.
int thread_count(int threads);

/// Calls `work` once for each index below `count`, in any order, on that many threads with the caller's among them.
/// Once a call throws no more are begun. What the lowest index threw is passed on, so that too is as on one thread.
void for_each_task(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// The same on other threads, while the caller's stays free to report: `progress` gets the number of finished tasks,
/// many times a second. What it throws is passed on, and ends the tasks at their next call of `poll`.
void for_each_task(std::size_t count, int threads,
                   const std::function<void(std::size_t, const std::function<void()>& poll)>& work,
                   const std::function<void(int done)>& progress);

}  // namespace oscilla
