#include "core/exercise/students.h"

#include <algorithm>
#include <cctype>

#include "core/base/text.h"
#include "core/exercise/variants.h"

namespace oscilla {
namespace {

/// The first that every line has. One line alone is no table, unless it has tabs.
char separator_of(const std::vector<std::string>& lines) {
    for (const char mark : {'\t', ';', ','}) {
        const auto has_it = [&](const std::string& line) { return line.find(mark) != std::string::npos; };
        if ((lines.size() > 1 || mark == '\t') && std::ranges::all_of(lines, has_it)) return mark;
    }
    return '\n';
}

/// Those that are not empty. Quotes count only around a whole cell.
std::vector<std::string> cells_of(const std::string& line, char separator) {
    std::vector<std::string> cells;
    std::string cell;
    for (const std::string& piece : split(line, separator)) {
        cell += piece;
        std::string text(trimmed(cell));
        if (text.starts_with('"') && std::ranges::count(text, '"') % 2 == 1) {
            cell += separator;
            continue;
        }
        cell.clear();
        if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
            text = trimmed(text.substr(1, text.size() - 2));
            for (std::size_t at = text.find("\"\""); at != std::string::npos; at = text.find("\"\"", at + 1))
                text.erase(at, 1);
        }
        if (!text.empty()) cells.push_back(std::move(text));
    }
    if (!cell.empty()) cells.push_back(cell.substr(0, cell.size() - 1));
    return cells;
}

bool is_column_head(std::string cell) {
    constexpr std::string_view heads =
        "|name|names|firstname|lastname|fullname|surname|student|students|id|idnumber|studentid|studentnumber|number|"
        "namen|vorname|nachname|familienname|matrikelnummer|matrikelnr|matrnr|nummer|studierende|";
    std::erase_if(cell, [](char letter) { return std::string_view(" ._-").find(letter) != std::string_view::npos; });
    for (char& letter : cell) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return cell.find('|') == std::string::npos && heads.find('|' + cell + '|') != std::string_view::npos;
}

}  // namespace

std::vector<std::string> read_students(std::string bytes) {
    std::string text = decode_text(std::move(bytes));
    if (text.find('\0') != std::string::npos)
        throw Error(say("is no text file. Save the list as text or CSV, with one student on each line."));
    std::ranges::replace(text, '\r', '\n');
    std::vector<std::string> lines = split(text, '\n');
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    const char separator = separator_of(lines);
    std::vector<std::string> students;
    for (const std::string& line : lines) {
        const std::vector<std::string> cells = cells_of(line, separator);
        if (cells.empty() || (&line == lines.data() && std::ranges::any_of(cells, is_column_head))) continue;
        std::string& student = students.emplace_back(join(cells, ", "));
        std::ranges::replace_if(
            student, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    }
    if (students.empty()) throw Error(say("names no student. Write one name or number on each line."));
    if (students.size() > max_variants) throw Error(say("names more than the limit of %1 students.", max_variants));
    return students;
}

}  // namespace oscilla
