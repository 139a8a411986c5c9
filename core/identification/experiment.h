#pragma once

#include <span>

#include "core/identification/data_table.h"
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
};

/// A model's measurements in its own names, units and time.
struct Experiment {
    struct Record {
        std::string name;
        std::vector<double> values;  ///< NaN is a gap
    };

    std::vector<double> times;    ///< of a run, strictly ascending
    double origin = 0;            ///< the file's time at t = 0
    Rows range;                   ///< to fit
    std::vector<Record> records;  ///< of signals, not of inputs
    std::vector<Message> notes;
};

/// Of a plant whose measurements are attached. Throws `Error` with the cause where the mapping does not hold.
Experiment make_experiment(const Plant& plant);

/// With every n-th row, so that the range has at most `most`.
Experiment thinned(const Experiment& experiment, std::size_t most);

/// For each record, the model's values in some rows.
using Curves = std::vector<std::vector<double>>;

/// Runs the plant through the rows from `state` in the first, which becomes that in the last. Throws `Error`.
Curves model_curves(const SharedPlant& plant, const Experiment& experiment, Rows rows, State& state,
                    SolverSettings solver);

/// Of the difference, where both have a value; NaN if they nowhere do.
double rms_between(std::span<const double> a, std::span<const double> b);

}  // namespace oscilla
