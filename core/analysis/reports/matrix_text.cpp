#include "core/analysis/reports/matrix_text.h"

#include <algorithm>
#include <array>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

template <class Items, class Write>
std::string joined_by(const Items& items, std::string_view separator, Write write) {
    std::vector<std::string> pieces;
    pieces.reserve(items.size());
    for (const auto& item : items) pieces.push_back(write(item));
    return join(pieces, separator);
}

template <class Write>
std::string rows_text(const SparseMatrix& matrix, std::string_view between_entries, std::string_view between_rows,
                      Write write) {
    std::vector<std::string> rows(matrix.rows());
    for (int k = 0; k < matrix.rows(); ++k) rows[k] = joined_by(matrix.dense_row(k), between_entries, write);
    return join(rows, between_rows);
}

/// The rows, columns and values of the entries as three lists, counting from `origin`.
std::array<std::string, 3> entry_lists(const SparseMatrix& matrix, int origin) {
    std::array<std::vector<std::string>, 3> lists;
    for (int row = 0; row < matrix.rows(); ++row) {
        for (const auto& [column, value] : matrix.row(row)) {
            lists[0].push_back(std::to_string(row + origin));
            lists[1].push_back(std::to_string(column + origin));
            lists[2].push_back(exact_text(value));
        }
    }
    return {"[" + join(lists[0], ", ") + "]", "[" + join(lists[1], ", ") + "]", "[" + join(lists[2], ", ") + "]"};
}

/// In single quotes, on one line. MATLAB doubles a quote; Python puts a backslash before it, and before a backslash.
std::string in_single_quotes(const std::string& name, MatrixSyntax syntax) {
    std::string text = "'";
    for (const char letter : name) {
        if (letter == '\'') text += syntax == MatrixSyntax::matlab ? '\'' : '\\';
        if (letter == '\\' && syntax == MatrixSyntax::numpy) text += '\\';
        text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return text + "'";
}

std::string code_text(const LinearModel& model, MatrixSyntax syntax) {
    const bool matlab = syntax == MatrixSyntax::matlab;
    const std::vector<NamedMatrix> matrices = named_matrices(model);
    const auto names = [&](const char* label, const std::vector<std::string>& list) {
        const std::string items =
            joined_by(list, ", ", [&](const std::string& name) { return in_single_quotes(name, syntax); });
        return label + (matlab ? " = {" + items + "};\n" : " = [" + items + "]\n");
    };
    std::string text =
        names("states", matrices[0].rows) + names("inputs", matrices[1].columns) + names("outputs", matrices[2].rows);
    bool any_sparse = false;
    for (const NamedMatrix& named : matrices) {
        const SparseMatrix& matrix = *named.matrix;
        const std::string shape = std::to_string(matrix.rows()) + ", " + std::to_string(matrix.columns());
        text += named.name + " = ";
        if (std::max(matrix.rows(), matrix.columns()) > max_written_size) {
            const auto [rows, columns, values] = entry_lists(matrix, matlab ? 1 : 0);
            text += matlab ? "sparse(" + join({rows, columns, values, shape}, ", ") + ")"
                           : "coo_array((" + join({values, "(" + rows, columns + "))", "shape=(" + shape}, ", ") + "))";
            any_sparse = true;
        } else if (matrix.size() == 0) {
            text += matlab ? "zeros(" + shape + ")" : "np.zeros((" + shape + "))";
        } else {
            text += matlab ? "[" + rows_text(matrix, ", ", ";\n     ", exact_text) + "]"
                           : "np.array([[" + rows_text(matrix, ", ", "],\n              [", exact_text) +
                                 "]], dtype=float)";
        }
        text += matlab ? ";\n" : "\n";
    }
    if (matlab) return text;
    return std::string("import numpy as np\n") + (any_sparse ? "from scipy.sparse import coo_array\n\n" : "\n") + text;
}

std::string latex_number(double number) {
    const std::string text = rounded_text(number, 4);
    const std::size_t mark = text.find('e');
    return mark == std::string::npos ? text : text.substr(0, mark) + " \\cdot 10^{" + text.substr(mark + 1) + "}";
}

/// The names stand in comments, where they can do no harm.
std::string latex_matrices(const LinearModel& model) {
    const std::vector<NamedMatrix> matrices = named_matrices(model);
    const auto names = [](const char* label, const std::vector<std::string>& list) {
        std::string line = label + join(list, ", ");
        std::ranges::replace_if(
            line, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
        return line + '\n';
    };
    std::string text =
        names("% x: ", matrices[0].rows) + names("% u: ", matrices[1].columns) + names("% y: ", matrices[2].rows);
    for (const NamedMatrix& named : matrices) {
        const SparseMatrix& matrix = *named.matrix;
        if (std::max(matrix.rows(), matrix.columns()) > max_tabulated_size)
            throw Error(say("%1 has more than %2 rows or columns, which is too many for LaTeX.", named.name,
                            max_tabulated_size));
        if (matrix.columns() == 0) continue;
        text += "\\[\n" + named.name + " = \\left(\\begin{array}{" + std::string(matrix.columns(), 'c') + "}\n  ";
        text += rows_text(matrix, " & ", " \\\\\n  ", latex_number) + "\n\\end{array}\\right)\n\\]\n";
    }
    return text;
}

}  // namespace

std::vector<NamedMatrix> named_matrices(const LinearModel& model) {
    const std::vector<std::string> states = state_names(model.system());
    return {{"A", &model.a, states, states},
            {"B", &model.b, states, model.inputs()},
            {"C", &model.c, model.outputs, states},
            {"D", &model.d, model.outputs, model.inputs()}};
}

std::string matrices_text(const LinearModel& model, MatrixSyntax syntax) {
    return syntax == MatrixSyntax::latex ? latex_matrices(model) : code_text(model, syntax);
}

}  // namespace oscilla
