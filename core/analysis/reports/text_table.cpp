#include "core/analysis/reports/text_table.h"

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"

namespace oscilla::report {

std::string shown(double number) {
    return std::isnan(number) ? "" : std::isinf(number) ? "∞" : rounded_text(number, shown_digits);
}

std::string aligned(const TextTable& table) {
    const auto letters = [](const std::string& text) {
        return static_cast<std::size_t>(
            std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; }));
    };
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t k = 0; k < row.size(); ++k) widths[k] = std::max(widths[k], letters(row[k]));
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t k = 0; k < row.size(); ++k) {
            const std::string padding(widths[k] - letters(row[k]), ' ');
            text += "  " + (k == 0 ? row[k] + padding : padding + row[k]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string heading(const Message& title) { return "\n" + spell(title) + "\n"; }

}  // namespace oscilla::report
