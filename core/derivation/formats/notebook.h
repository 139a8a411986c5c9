#pragma once

#include "core/derivation/scheme.h"

namespace oscilla {

struct NotebookCell {
    bool is_code;  ///< Python, else Markdown
    std::string source;
};

/// SymPy's work grows with the square of this.
inline constexpr int max_notebook_states = 300;

/// A notebook that starts from T, V and R, derives Lagrange's equations with SymPy, integrates them for `duration`
/// seconds and plots the result. Throws `Error` for a model whose run it could not repeat.
std::vector<NotebookCell> notebook_cells(const SharedPlant& plant, double duration, const Checkpoint& checkpoint = {});

/// As the content of an .ipynb file.
std::string notebook_file(const std::vector<NotebookCell>& cells);

}  // namespace oscilla
