#pragma once

#include "core/identification/experiment.h"

/// Fitting a model's parameters to its measurements.
namespace oscilla {

/// Of more rows than these, the search for a fit takes means, as far as the motion is slow enough for that.
inline constexpr std::size_t max_searched_rows = 20'000;
/// Its last steps compare every row, up to this many.
inline constexpr std::size_t max_fitted_rows = 2'000'000;
inline constexpr std::size_t max_fitted_parameters = 100;

enum class FitMethod : std::uint8_t {
    simulation,  ///< least squares on the simulated signals
    regressor,   ///< least squares on the equations of motion, with derivatives of the smoothed signals
};

/// The model's signals beside the measured ones.
struct Comparison {
    std::vector<double> times;  ///< the file's
    Curves measured, modelled;  ///< for each record

    [[nodiscard]] double rms(std::size_t record) const { return rms_between(measured[record], modelled[record]); }
    /// Measured less modelled.
    [[nodiscard]] std::vector<double> residual(std::size_t record) const;
    /// How many measured values it has.
    [[nodiscard]] std::size_t values() const;
};

struct Estimate {
    struct Quantity {
        std::string name;  ///< of a parameter, or a formula of several
        double value = 0;
        std::optional<double> error{};  ///< the standard error; not set where the data do not determine the value
        std::string unit{};
    };

    std::vector<Quantity> parameters;
    std::vector<std::vector<double>> correlations;  ///< NaN for a parameter without an error
    /// What the regressor solves for, where that is not the parameters themselves.
    std::vector<Quantity> groups;
    State start;                    ///< at the first sample used
    double start_time = 0;          ///< of the run, there
    bool has_temperatures = false;  ///< those in `start` were found by the fit, and are not the model's own
    /// What had to be added to each record to make it meet the model; empty if the records did so as they were.
    std::vector<double> offsets;

    std::vector<std::string> records;
    Comparison fitted;
    Comparison unfitted;  ///< on rows beside the range; without times if there are none
    std::vector<Message> notes;
    Message failure;  ///< why the fit has not converged; all else then tells where it ended
};

struct FitObserver {
    /// Called often and on any thread. It may throw to cancel the fit.
    std::function<void()> poll{};
    /// After each step, on the calling thread: the curves so far, and the parameters' values.
    std::function<void(const Comparison&, std::span<const double> values)> progress{};
};

/// The parameters that a fit can vary: those that are plain numbers, and count no masses or cells.
std::vector<std::string> fittable_parameters(const Plant& plant);

/// Fits the parameters that the plant's attached measurements name, and the moving parts' initial state.
/// Throws `Error` where it cannot begin. The result is the same on any number of `threads`; 0 takes one for each core.
Estimate identify(const SharedPlant& plant, FitMethod method, const FitObserver& observer = {}, int threads = 0);

/// The plant's document with the fitted values and offsets, and with the fitted start if the first sample used is at t
/// = 0.
Document with_estimate(const Plant& plant, const Estimate& estimate);

/// The plant's start, with the coordinates and rates that the smoothed records have at the first sample used.
State measured_start(const SharedPlant& plant, const Experiment& experiment);

/// To the second figure of its error.
std::string value_text(const Estimate::Quantity& quantity);
/// The notes are left to the caller.
std::string estimate_text(const Estimate& estimate, const Plant& plant);
std::string estimate_json(const Estimate& estimate, const Plant& plant);

}  // namespace oscilla
