#pragma once

#include <span>

#include "core/identification/data_table.h"
#include "core/identification/statistics.h"
#include "core/simulation/integrator.h"

namespace oscilla {

/// Reads the linked file unless the document holds its table already, and puts the samples of measured inputs in
/// place of their formulas. Throws `Error`; the model then runs as it would without the link.
void attach_measurements(Document& document);

/// Rows from `first` up to, but not including, `end`.
struct Rows {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
    [[nodiscard]] std::span<const double> of(const std::vector<double>& all) const {
        return std::span(all).subspan(first, size());
    }
};

/// A model's measurements in its own names, units and time.
struct Experiment {
    struct Record {
        std::string name;
        std::vector<double> values{};  ///< NaN is a gap
    };

    std::vector<double> times;    ///< of a run, strictly ascending
    double origin = 0;            ///< the file's time at t = 0
    Rows range;                   ///< to fit
    std::vector<Record> records;  ///< of signals
    std::vector<Record> inputs;
    std::vector<Message> notes;  ///< on what was converted, repaired or skipped
    std::vector<int> lines{};    ///< where each row stands in the file, unless the rows were decimated
};

/// Of a plant whose measurements are attached. Rounded times are evened out and wrapped angles unwrapped.
/// Throws `Error` with the cause where the mapping does not hold.
Experiment make_experiment(const SharedPlant& plant);

/// The plant with the experiment's inputs in place of the file's.
SharedPlant driven_by(const SharedPlant& plant, const Experiment& experiment);

/// For each record, the model's values in some rows.
using Curves = std::vector<std::vector<double>>;

/// Runs the plant through the rows from `state` in the first, which becomes that in the last. Throws `Error`.
Curves model_curves(const SharedPlant& plant, const Experiment& experiment, Rows rows, State& state,
                    SolverSettings solver);

}  // namespace oscilla
