#pragma once

#include "core/base/text.h"
#include "core/identification/data_table.h"
#include "tests/support/models.h"

namespace oscilla::test {

/// The names with bars between them, then the rows as CSV.
inline std::string understood(const std::string& bytes, const Dialect& dialect = {}) {
    const DataTable table = read_table(bytes, dialect);
    std::vector<std::string> names;
    for (const DataTable::Column& column : table.columns) names.push_back(column.name);
    std::string text = join(names, "|") + "\n";
    for (std::size_t row = 0; row < table.rows(); ++row) append_table_row(text, table, row);
    return text;
}

inline std::string notes_on(const std::string& bytes) {
    std::string text;
    for (const Message& note : read_table(bytes).notes) text += spell(note) + "\n";
    return text;
}

inline std::string refusal_to_read(const std::string& bytes) {
    return refusal_of([&] { read_table(bytes); });
}

}  // namespace oscilla::test
