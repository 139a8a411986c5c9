#pragma once

#include "core/dynamics/plant.h"

namespace oscilla::live {

/// All that the engine needs to open a document: the text of its file, and the samples of its measured inputs.
/// The folders of the lecturer's computer are left out of it.
Value packed_model(const Document& document);

/// The model of a page, which the reader varies but never edits.
class Model {
public:
    /// Throws `Error`.
    explicit Model(const Value& packed);

    /// At a step of its lesson, counted from 0, or at −1 for the model itself; with `values` for parameters and inputs.
    /// Throws `Error` for a step or a name that it lacks. A value that breaks it is among the plant's problems.
    SharedPlant plant(int step, const Record& values);

private:
    Document document_;
    SharedPlant last_;  ///< spares compiling it again
};

/// The text of a model file with the plant's values. A step of a lesson becomes a model of its own.
std::string saved_model(const Plant& plant);

/// Those that show while presenting.
std::vector<Plot> shown_plots(const Plant& plant);

}  // namespace oscilla::live
