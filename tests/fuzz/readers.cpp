#include "tests/fuzz/readers.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <stdexcept>

#include "core/base/text.h"
#include "core/dynamics/plant.h"
#include "core/formula/derivative.h"
#include "core/formula/notation.h"
#include "core/formula/parser.h"
#include "core/formula/program.h"
#include "core/identification/data_table.h"
#include "core/model/comments.h"
#include "core/model/file_format.h"
#include "core/model/quantity.h"
#include "tests/support/zip.h"

namespace oscilla::test {
namespace {

void promise(bool holds, const std::string& claim) {
    if (!holds) throw std::logic_error("it is not true that " + claim);
}

/// Whether `work` got by without refusing its input.
bool is_taken(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        for (const Problem& problem : error.problems()) promise(!describe(problem).empty(), "a refusal has a cause");
        return false;
    }
}

/// A refusal from here on is a fault.
void must_take(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        throw std::logic_error("what was taken is refused later: " + describe(error.first()));
    }
}

bool try_formula(const std::string& text) {
    for (const char* unit : {"", "kg", "N/m", "rad"}) {
        is_taken([&] {
            const Value typed = read_quantity(text, unit);
            promise(std::isfinite(typed.number()), "a typed number is finite");
            must_take([&] { read_quantity(quantity_text(typed, unit), unit); });
        });
    }
    Expression formula;
    if (!is_taken([&] { formula = parse_formula(text); })) return false;
    const std::string written = to_text(formula);
    if (std::ssize(written) <= max_formula_length)
        must_take([&] { promise(to_text(parse_formula(written)) == written, "a formula reads back: " + written); });
    plain_text(formula_notation(formula));
    is_taken([&] { derivative(formula, "t"); });
    const Program program(formula, [](const std::string&) { return Address{Bank::time}; });
    static_cast<void>(program.run(Variables<double>{.time = 0.7}));
    static_cast<void>(program.run(Variables<Dual>{.time = Dual(0.7, 1)}));
    static_cast<void>(program.run(Variables<Interval>{.time = {-0.5, 2}}));
    return true;
}

bool try_model(const std::string& bytes) {
    Document document;
    if (!is_taken([&] { document = read_document(bytes); })) return false;
    must_take([&] {
        const SharedPlant plant = assemble(document);
        for (const Problem& problem : plant->problems) promise(!describe(problem).empty(), "a problem has a cause");
        const std::string text = write_document(document);
        promise(read_document(text) == document, "a model reads back:\n" + text);
        const std::string commented = with_comments(text, bytes);
        promise(read_document(commented) == document, "comments change no model:\n" + commented);
    });
    return true;
}

void check_table(const DataTable& table) {
    promise(table.rows() > 0 && !table.columns.empty(), "a table has cells");
    promise(std::ranges::is_sorted(table.lines), "rows keep their order");
    std::set<std::string> names;
    for (const DataTable::Column& column : table.columns) {
        promise(!column.name.empty() && names.insert(column.name).second, "a column has a name of its own");
        promise(&table.columns.at(table.find(column.name)) == &column, "a column is found by its name");
        promise(column.values.size() == table.rows(), "a column has a value for each row");
        promise(!column.is_text() || column.texts.size() == table.rows(), "a column of text has one for each row");
        promise(std::ranges::none_of(column.values, [](double value) { return std::isinf(value); }),
                "a value is finite or missing");
    }
    std::string csv;
    for (std::size_t row = 0; row < table.rows(); ++row) append_table_row(csv, table, row);
}

/// Changed bytes seldom leave a valid archive. So a sample may list the members as text, each below a line "@@ path".
std::string archive_or_same(const std::string& sample) {
    if (!sample.starts_with("@@ ")) return sample;
    std::vector<ZipMember> members;
    for (const std::string& line : split(sample, '\n')) {
        if (line.starts_with("@@ ")) {
            members.push_back({line.substr(3), ""});
        } else {
            members.back().content += line + '\n';
        }
    }
    return zipped(members);
}

bool try_measurements(const std::string& bytes) {
    std::vector<Alternative> alternatives;
    const auto read = [&](const Dialect& dialect) {
        try {
            const DataTable table = read_table(bytes, dialect);
            must_take([&] { check_table(table); });
            alternatives = table.alternatives;
        } catch (const Ambiguity& ambiguity) {
            alternatives = ambiguity.alternatives();
            throw;
        }
    };
    const bool taken = is_taken([&] { read({}); });
    if (!alternatives.empty()) is_taken([&, other = alternatives.back().dialect] { read(other); });
    return taken;
}

}  // namespace

bool try_reader(std::string_view reader, const std::string& bytes) {
    if (reader == "formula") return try_formula(bytes);
    if (reader == "model") return try_model(bytes);
    if (reader == "measurements") return try_measurements(archive_or_same(bytes));
    throw std::invalid_argument("the readers are formula, model and measurements");
}

}  // namespace oscilla::test
