#include "job.h"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <iterator>
#include <limits>
#include <sstream>
#include <stdexcept>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace peers {
namespace {

/// Of all threads. Unlike the wall's clock, it does not count the time that other programs take.
double processor_seconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

/// The timer is on the thread's clock, because one on the process's would make that clock coarse.
void end_after(double seconds) {
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGPROF;
    itimerspec when{};
    when.it_value.tv_sec = static_cast<time_t>(seconds);
    when.it_value.tv_nsec = static_cast<long>(1e9 * (seconds - when.it_value.tv_sec));
    timer_t timer{};
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0 || timer_settime(timer, 0, &when, nullptr) != 0)
        throw std::runtime_error("no timer for the limit");
}

double least_time(const Job& job, const std::function<void()>& work) {
    const double budget = job["budget"];
    end_after(job["limit"] + budget);
    double least = std::numeric_limits<double>::infinity();
    const double first = processor_seconds();
    for (double began = first; began - first <= budget; began = processor_seconds()) {
        work();
        least = std::min(least, processor_seconds() - began);
    }
    return least;
}

void write_result(double seconds, const void* result, std::size_t bytes) {
    std::fwrite(&seconds, sizeof seconds, 1, stdout);
    std::fwrite(result, 1, bytes, stdout);
}

}  // namespace

bool Job::has(std::string_view name) const { return numbers.contains(name); }

Vector Job::start() const {
    Vector state;
    if (kind == "rod") {
        state.assign(count("count"), (*this)["start"]);
        return state;
    }
    if (kind == "chain") {
        state.resize(2 * count("count"));
        if (has("first")) state[0] = (*this)["first"];
        return state;
    }
    if (kind == "beam") return Vector(2 * list("omega_squared").size());
    if (kind == "rope") return {0, (*this)["angle"], 0, 0};
    if (kind == "ball") return {(*this)["height"], 0};
    for (const char* name : {"angles", "rates"}) {
        if (has("cart_mass")) state.push_back(0);
        state.insert(state.end(), list(name).begin(), list(name).end());
    }
    return state;
}

int Job::width() const {
    if (kind == "mechanism") return coordinates();
    return has("count") ? count("count") : static_cast<int>(start().size()) / 2;
}

Job read_job() {
    Job job;
    if (!std::getline(std::cin, job.kind) || !std::getline(std::cin, job.method))
        throw std::runtime_error("no job on the standard input");
    for (std::string line, name; std::getline(std::cin, line);) {
        std::istringstream words(line);
        if (words >> name) job.numbers[name].assign(std::istream_iterator<double>(words), {});
    }
    return job;
}

void time_integration(const Job& job, const std::function<void(double* rows)>& integrate) {
    Vector rows(static_cast<std::size_t>(job.instants()) * job.width());
    const double seconds = least_time(job, [&] {
        try {
            integrate(rows.data());
        } catch (const std::exception&) {
            std::ranges::fill(rows, std::numeric_limits<double>::quiet_NaN());
        }
    });
    write_result(seconds, rows.data(), rows.size() * sizeof(double));
}

void time_writing(const Job& job, const std::function<std::string()>& write) {
    std::string text;
    const double seconds = least_time(job, [&] { text = write(); });
    write_result(seconds, text.data(), text.size());
}

Vector to_relative(const Job& job, Vector state) {
    const int n = job.coordinates();
    for (int k = n - 1; k > job.has("cart_mass"); --k) {
        state[k] -= state[k - 1];
        state[n + k] -= state[n + k - 1];
    }
    return state;
}

void to_absolute(int coordinates, int first_angle, double* row) {
    for (int k = first_angle + 1; k < coordinates; ++k) row[k] += row[k - 1];
}

void flush_denormals() {
#ifdef __SSE2__
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
}

}  // namespace peers
