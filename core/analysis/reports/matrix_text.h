#pragma once

#include <cstdint>

#include "core/analysis/linearization/linear_model.h"

namespace oscilla {

/// A matrix with more rows or columns than this is written by its entries that are not 0.
inline constexpr int max_written_size = 1000;
/// Beyond this a table does not fit a page.
inline constexpr int max_tabulated_size = 24;

/// A, B, C or D with the names of its rows and columns.
struct NamedMatrix {
    std::string name;
    const SparseMatrix* matrix;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
};

/// They point into the model.
std::vector<NamedMatrix> named_matrices(const LinearModel& model);

enum class MatrixSyntax : std::uint8_t { matlab, numpy, latex };

/// A, B, C and D with the names of states, inputs and outputs, ready to paste. The numbers read back exactly,
/// except in LaTeX. Throws `Error` for LaTeX of a matrix beyond `max_tabulated_size`.
std::string matrices_text(const LinearModel& model, MatrixSyntax syntax);

}  // namespace oscilla
