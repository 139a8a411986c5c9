#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace oscilla {

int thread_count(int threads) {
    static const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return threads > 0 ? threads : cores;
}

void for_each_task(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto take_tasks = [&] {
        for (std::size_t task = next++; task < count; task = next++) {
            try {
                work(task);
            } catch (...) {
                failures[task] = std::current_exception();
                next = count;
            }
        }
    };
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < std::min<std::size_t>(thread_count(threads), count)) others.emplace_back(take_tasks);
    } catch (const std::exception&) {  // where the system grants no more threads, fewer do the work
    }
    take_tasks();
    for (std::thread& other : others) other.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

void for_each_task(std::size_t count, int threads,
                   const std::function<void(std::size_t, const std::function<void()>&)>& work,
                   const std::function<void(int)>& progress) {
    struct Abandoned {};
    std::atomic<int> done = 0;
    std::atomic<bool> abandoned = false;
    const std::function<void()> poll = [&] {
        if (abandoned) throw Abandoned();
    };
    std::future<void> all = std::async(std::launch::async, [&] {
        for_each_task(count, threads, [&](std::size_t index) {
            poll();
            work(index, poll);
            ++done;
        });
    });
    try {
        while (all.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) progress(done);
    } catch (...) {
        abandoned = true;  // the future waits for its thread as it goes
        throw;
    }
    all.get();
    progress(done);
}

}  // namespace oscilla
