#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/cells.h"
#include "core/identification/reading/formats/archive.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/xml.h"

namespace oscilla::reading {
namespace {

pugi::xml_document xml_member(const Archive& archive, const std::string& member) {
    return parse_xml(archive.read(member), pugi::encoding_auto);
}

/// Some programs write the names with a namespace's prefix.
bool is_called(std::string_view name, std::string_view wanted) { return name.substr(name.find(':') + 1) == wanted; }

pugi::xml_node child_called(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_called(node.name(), name); });
}

/// What XML cannot hold is written as _x000D_, and the underscore of such a text as _x005F_.
std::string without_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned code = 0;
        if (text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
            std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] && (code < 0xD800 || code >= 0xE000)) {
            append_utf8(plain, code < ' ' ? '\n' : code);
            text.remove_prefix(7);
        } else {
            plain += text[0];
            text.remove_prefix(1);
        }
    }
    return plain;
}

/// A string is one text, or several runs with one each.
std::string string_cell(pugi::xml_node item) {
    std::string text = child_called(item, "t").child_value();
    for (const pugi::xml_node run : item.children()) {
        if (is_called(run.name(), "r")) text += child_called(run, "t").child_value();
    }
    return text_cell(without_escapes(text));
}

/// What a number means under a cell's format. Clocks and durations count in days.
enum class NumberStyle : std::uint8_t { plain, clock, duration };

NumberStyle style_of_code(const std::string& code) {
    std::string letters;  // without literal text, colours, conditions and locales
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"' || code[at] == '[') {
            const std::size_t end = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
            if (code[at] == '[' && end > at + 1 && code.find_first_not_of("hms", at + 1) == end)
                return NumberStyle::duration;
            at = end;
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            letters += code[at];
        }
    }
    // Only the fraction of a second has places for digits.
    const std::size_t first = letters.find_first_of("ymdhs0#?");
    const bool is_general = letters.starts_with("general") || letters.starts_with("standard");
    return first != std::string::npos && is_letter(letters[first]) && !is_general ? NumberStyle::clock
                                                                                  : NumberStyle::plain;
}

NumberStyle built_in_style(int id) {
    if (id == 46) return NumberStyle::duration;
    const bool is_clock =
        (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    return is_clock ? NumberStyle::clock : NumberStyle::plain;
}

std::vector<NumberStyle> number_styles(const pugi::xml_document& document) {
    std::map<int, NumberStyle> own;
    for (const pugi::xml_node format : child_called(document.document_element(), "numFmts").children())
        own[format.attribute("numFmtId").as_int()] = style_of_code(lower_case(format.attribute("formatCode").value()));
    std::vector<NumberStyle> styles;
    for (const pugi::xml_node style : child_called(document.document_element(), "cellXfs").children()) {
        const int id = style.attribute("numFmtId").as_int();
        styles.push_back(own.contains(id) ? own.at(id) : built_in_style(id));
    }
    return styles;
}

std::string time_text(std::int64_t nanoseconds) {
    constexpr std::int64_t second = 1'000'000'000;
    const std::int64_t whole = std::abs(nanoseconds) / second;
    std::string text = fmt::format("{}{:02}:{:02}:{:02}.{:09}", nanoseconds < 0 ? "-" : "", whole / 3600,
                                   whole / 60 % 60, whole % 60, std::abs(nanoseconds) % second);
    while (text.ends_with("000") && !text.ends_with(".000")) text.resize(text.size() - 3);
    return text;
}

/// `whole_days` count from the start of 1970.
std::string date_text(double fraction, double whole_days) {
    // With a date, the 15 digits that spreadsheets write reach down to 9 µs. Nearer than that, a whole ms is meant.
    constexpr std::int64_t day = 86'400'000'000;
    std::int64_t microseconds = std::llround(fraction * day);
    if (const std::int64_t nearest = 1000 * std::llround(fraction * day / 1000); std::abs(microseconds - nearest) <= 5)
        microseconds = nearest;
    const std::chrono::year_month_day date(
        std::chrono::sys_days(std::chrono::days(static_cast<int>(whole_days) + microseconds / day)));
    return fmt::format("{}-{:02}-{:02} {}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()), time_text(microseconds % day * 1000));
}

/// What the sheets of a workbook share.
struct Workbook {
    std::shared_ptr<const Archive> archive;
    std::vector<std::string> strings{};  ///< as cells
    std::vector<NumberStyle> styles{};
    double first_day_of_1970 = 25569;
    bool wants_calculation = false;  ///< its writer asks that all formulas be calculated on opening

    [[nodiscard]] std::string cell_as_text(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").value();
        const pugi::xml_text value = child_called(cell, "v").text();
        if (type == "inlineStr") return string_cell(child_called(cell, "is"));
        if (value.empty()) return {};
        if (type == "s") return value.as_uint() < strings.size() ? strings[value.as_uint()] : "";
        const std::optional<double> number = read_number(trimmed(value.get()));
        if (!number || type == "str") return text_cell(without_escapes(value.get()));
        const unsigned index = cell.attribute("s").as_uint();
        const NumberStyle style = index < styles.size() ? styles[index] : NumberStyle::plain;
        if (style == NumberStyle::plain || *number <= -1e4 || *number >= 1e6) return number_cell(*number);
        if (*number < (style == NumberStyle::duration ? 1e4 : 100)) return time_text(std::llround(*number * 86400e9));
        return date_text(*number - std::floor(*number), std::floor(*number) - first_day_of_1970);
    }
};

/// From 1: the "AB" of "AB7" is 28. It is 0 if the cell does not say.
std::size_t column_of(pugi::xml_node cell) {
    std::size_t place = 0;
    for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3))
        place = letter >= 'A' && letter <= 'Z' ? 26 * place + (letter - 'A' + 1) : place;
    return place;
}

/// Libraries that write workbooks calculate nothing. They store no value with a formula, or 0 with every one.
/// Empties those cells, and tells of them.
Message clear_uncalculated(pugi::xml_node rows, bool wants_calculation) {
    std::vector<pugi::xml_node> missing;
    std::vector<pugi::xml_node> zeros;
    bool has_results = false;
    for (const pugi::xml_node row : rows.children()) {
        for (const pugi::xml_node cell : row.children()) {
            if (!child_called(cell, "f")) continue;
            const pugi::xml_node value = child_called(cell, "v");
            const std::string_view text = value.child_value();
            if (text.empty() && (!value || std::string_view(cell.attribute("t").value()) != "str")) {
                missing.push_back(cell);
            } else if (text == "0") {
                zeros.push_back(cell);
            } else {
                has_results = true;
            }
        }
    }
    if (wants_calculation && !has_results) missing.insert(missing.end(), zeros.begin(), zeros.end());
    if (missing.empty()) return {};
    for (pugi::xml_node cell : missing) cell.remove_children();
    return say(
        "formulas without a stored value were read as empty cells: %1 of them, from cell %2 on. Open the "
        "workbook in a spreadsheet program and save it again.",
        static_cast<double>(missing.size()), missing[0].attribute("r").value());
}

/// A line for each row, with tabs between the cells.
std::string sheet_text(const Workbook& book, pugi::xml_node rows) {
    constexpr int most_rows = 1 << 21;
    std::string text;
    int line = 1;
    std::size_t width = 0;
    for (const pugi::xml_node row : rows.children()) {
        for (; line < std::min(row.attribute("r").as_int(), most_rows); ++line) text += '\n';
        std::size_t tabs = 0;
        std::size_t next = 0;
        for (const pugi::xml_node cell : row.children()) {
            next = std::max(column_of(cell), next + 1);
            const std::string content = book.cell_as_text(cell);
            if (content.empty()) continue;
            text.append(next - 1 - tabs, '\t').append(content);
            tabs = next - 1;
            if (text.size() > max_data_mb << 20U) break;
        }
        width = std::max(width, tabs);
        text.append(width - tabs, '\t') += '\n';
        ++line;
        if (text.size() > max_data_mb << 20U)
            throw Error(say("unpacked, the file is larger than the limit of %1 MB.", static_cast<double>(max_data_mb)));
    }
    return text;
}

DataTable read_xlsx_sheet(const Workbook& book, const std::string& member, Dialect dialect) {
    pugi::xml_document document = xml_member(*book.archive, member);
    const pugi::xml_node rows = child_called(document.document_element(), "sheetData");
    const Message uncalculated = clear_uncalculated(rows, book.wants_calculation);
    const std::string text = sheet_text(book, rows);
    document.reset();
    dialect.separator = "tab";
    if (uncalculated.empty()) return read_text(text, dialect);
    try {
        DataTable table = read_text(text, dialect);
        table.notes.insert(table.notes.begin(), uncalculated);
        return table;
    } catch (const Ambiguity&) {
        throw;
    } catch (const Error& error) {
        throw Error(std::vector<Problem>{{{}, uncalculated}, error.first()});
    }
}

}  // namespace

Sheets xlsx_sheets(const std::shared_ptr<const Archive>& archive) {
    const pugi::xml_document document = xml_member(*archive, "xl/workbook.xml");
    const pugi::xml_node root = document.document_element();
    const auto book = std::make_shared<Workbook>(Workbook{archive});
    const pugi::xml_document shared = xml_member(*archive, "xl/sharedStrings.xml");
    for (const pugi::xml_node item : shared.document_element().children()) book->strings.push_back(string_cell(item));
    book->styles = number_styles(xml_member(*archive, "xl/styles.xml"));
    if (child_called(root, "workbookPr").attribute("date1904").as_bool()) book->first_day_of_1970 = 24107;
    book->wants_calculation = child_called(root, "calcPr").attribute("fullCalcOnLoad").as_bool();

    const pugi::xml_document links = xml_member(*archive, "xl/_rels/workbook.xml.rels");
    Sheets sheets;
    for (const pugi::xml_node sheet : child_called(root, "sheets").children()) {
        const char* id =
            sheet.find_attribute([](pugi::xml_attribute one) { return is_called(one.name(), "id"); }).value();
        const std::string target =
            links.document_element().find_child_by_attribute("Id", id).attribute("Target").value();
        const std::string member = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        sheets.push_back({without_escapes(sheet.attribute("name").value()),
                          [book, member](const Dialect& dialect) { return read_xlsx_sheet(*book, member, dialect); },
                          std::string_view(sheet.attribute("state").as_string("visible")) != "visible"});
    }
    return sheets;
}

}  // namespace oscilla::reading
