#include "core/derivation/pages/route_writer.h"

#include <algorithm>

#include "core/derivation/math/written.h"

namespace oscilla::derivation {
namespace {

constexpr int most_columns = 16;
constexpr int most_rows = 24;

/// As in q = q, where a vector's only entry has the vector's own name.
bool says_nothing(const std::vector<Math>& sides) {
    return sides.size() == 2 && sides[0].kind == Math::Kind::bold && sides[1].kind == Math::Kind::name &&
           sides[0].text == sides[1].text;
}

}  // namespace

void RouteWriter::step(Message heading, Message sentence) {
    route_.steps.push_back({std::move(heading)});
    tell(std::move(sentence));
}

void RouteWriter::tell(Message sentence) { add({Derivation::Line::Kind::sentence, std::move(sentence)}); }

void RouteWriter::put(std::vector<Math> sides) {
    if (!says_nothing(sides)) add({.math = math::equation(std::move(sides))});
}

void RouteWriter::put_beside(std::vector<Math> sides) {
    if (!says_nothing(sides)) add({.math = math::equation(std::move(sides)), .beside = true});
}

void RouteWriter::put_definitions(const Algebra& algebra, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const Algebra::Definition& defined = *algebra.definition(name);
        put_beside({math::from_parts(math::name(name), {defined.part}),
                    math::from_parts(algebra.show(defined.value), {defined.part})});
        set_rank(Derivation::Line::Rank::abbreviation);
    }
}

void RouteWriter::put_matrix(const Math& left, const std::string& letter, std::vector<Math> cells, int columns,
                             bool beside) {
    const int count = static_cast<int>(cells.size());
    const int rows = count / columns;
    const auto name_of = [&](int k) {
        return columns == 1 ? math::letter(letter + "_" + std::to_string(k + 1))
                            : entry_letter(letter, k / columns, k % columns, std::max(rows, columns));
    };
    if (columns > most_columns || rows > most_rows) {
        put({with_size(left, rows, columns)});
        tell(say("Its entries that are not 0:"));
        for (int k = 0; k < count; ++k) {
            if (!cells[k].is(0)) put_beside({name_of(k), std::move(cells[k])});
        }
        return;
    }
    Math matrix = math::matrix(std::move(cells), columns);
    const double room = page_width - breadth(left) - 1.5;
    std::vector<std::pair<int, Math>> below;
    if (breadth(matrix) > room) {
        for (int k = 0; k < count; ++k) {
            Math& cell = matrix.items[k];
            if (breadth(cell) <= (columns == 1 ? 4 : std::max(2.5, room / columns - 1.1))) continue;
            const auto same =
                std::ranges::find_if(below, [&](const auto& one) { return compare(one.second, cell) == 0; });
            const int first = same == below.end() ? k : same->first;
            if (first == k) below.emplace_back(k, std::move(cell));
            cell = name_of(first);
        }
    }
    add({.math = math::equation({left, std::move(matrix)}), .beside = beside && below.empty()});
    for (auto& [k, value] : below) {
        add({.math = math::equation({name_of(k), std::move(value)}), .beside = k != below.front().first});
    }
}

std::string rate_name(const std::string& name) {
    return name.ends_with("_dot") ? name.substr(0, name.size() - 3) + "ddot" : name + "_dot";
}

std::vector<Math> named(const std::vector<std::string>& names) {
    std::vector<Math> result;
    std::ranges::transform(names, std::back_inserter(result), math::name);
    return result;
}

Math entry_letter(const std::string& letter, int row, int column, int size) {
    return math::letter(letter + "_" + std::to_string(row + 1) + (size > 9 ? "_" : "") + std::to_string(column + 1));
}

Math function_of(Math function, std::vector<Math> arguments) {
    return math::row({std::move(function), math::fence(math::list(std::move(arguments)))});
}

Math with_size(Math left, int rows, int columns) {
    const Math size = math::row({math::number(rows), math::sign("×"), math::number(columns)});
    return math::row({std::move(left), math::sign("∈"), math::power(math::word("ℝ"), size)});
}

Math partial(Math of, Math by) {
    return math::fraction(math::row({math::word("∂"), std::move(of)}), math::row({math::word("∂"), std::move(by)}));
}

Math by_time(Math of) {
    const Math operation = math::fraction(math::word("d"), math::row({math::word("d"), math::letter("t")}));
    return math::row({operation, math::sign(" "), std::move(of)});
}

Math inverse(Math matrix) { return math::power(std::move(matrix), math::number(-1)); }

}  // namespace oscilla::derivation
