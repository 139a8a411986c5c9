#include "core/base/csv.h"

#include <cmath>

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {

std::string csv_cell(const std::string& text) {
    const std::string cell = text.find_first_of("=+-@") == 0 ? "'" + text : text;
    const bool plain = cell.find_first_of(",\"\r\n") == std::string::npos;
    return plain ? cell : '"' + join(split(cell, '"'), "\"\"") + '"';
}

std::string csv_header(std::span<const std::string> names) {
    std::string line;
    for (const std::string& name : names) {
        if (&name != names.data()) line += ',';
        line += csv_cell(name);
    }
    return line += '\n';
}

void append_csv_row(std::string& text, std::span<const double> numbers) {
    for (std::size_t k = 0; k < numbers.size(); ++k) {
        if (k > 0) text += ',';
        if (std::isfinite(numbers[k])) append_exact(text, numbers[k]);
    }
    text += '\n';
}

}  // namespace oscilla
