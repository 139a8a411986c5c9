#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// What every solver's program shares: it reads one job from its standard input, and writes the time as a binary
/// double and then its result to its standard output. `workloads.py` says what the numbers and the results mean.
namespace peers {

using Vector = std::vector<double>;

struct Job {
    std::string kind;
    std::string method;
    std::map<std::string, Vector, std::less<>> numbers;

    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] const Vector& list(const std::string& name) const { return numbers.at(name); }
    [[nodiscard]] double operator[](const std::string& name) const { return list(name).at(0); }
    [[nodiscard]] int count(const std::string& name) const { return static_cast<int>((*this)[name]); }

    /// A tolerance, or the number of fixed steps from one instant to the next.
    [[nodiscard]] double setting() const { return (*this)["setting"]; }
    [[nodiscard]] int instants() const { return count("instants"); }
    [[nodiscard]] double interval() const { return (*this)["duration"] / instants(); }

    /// Of a mechanism: the cart's place if it has one, then the angles.
    [[nodiscard]] int coordinates() const { return static_cast<int>(list("lengths").size()) + has("cart_mass"); }
    /// The coordinates and then their rates, or the temperatures.
    [[nodiscard]] Vector start() const;
    /// How many numbers are wanted at each instant.
    [[nodiscard]] int width() const;
};

/// Throws if the input is no job.
Job read_job();

/// Times `integrate`, which fills one row for each instant, and writes the least time and the rows. An exception
/// from it is a run that failed, whose rows are not numbers. Past the job's limit the process ends with SIGPROF.
void time_integration(const Job& job, const std::function<void(double* rows)>& integrate);
/// The same for work that gives text.
void time_writing(const Job& job, const std::function<std::string()>& write);

/// For engines whose angles are each measured from the link before. The first works on a whole state.
Vector to_relative(const Job& job, Vector state);
void to_absolute(int coordinates, int first_angle, double* row);

/// Lets this thread take denormal numbers for 0, where the processor can.
void flush_denormals();

}  // namespace peers
