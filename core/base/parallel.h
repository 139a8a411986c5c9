#pragma once

#include <cstddef>
#include <functional>

namespace oscilla {

/// `threads` itself, or for 0 one for each core.
int thread_count(int threads);

/// Calls `work` once for each index below `count`, in any order, on that many threads with the caller's among them.
/// Once a call throws no more are begun. What the lowest index threw is passed on, so that too is as on one thread.
void for_each_task(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace oscilla
