#include "core/identification/reading/workbook.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>

#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/data_table.h"
#include "core/identification/reading/cells.h"

namespace oscilla::reading {
namespace {

[[noreturn]] void refuse_workbook() { throw Error(say("this workbook is damaged. Save it again, as .xlsx or CSV.")); }

class Archive {
public:
    explicit Archive(std::string_view bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (zip_) return;
        zip_source_free(source);
        refuse_workbook();
    }

    /// Unpacked; 0 if there is no such member.
    [[nodiscard]] std::size_t size_of(const std::string& member) const {
        zip_stat_t facts;
        return zip_stat(zip_.get(), member.c_str(), ZIP_FL_NOCASE, &facts) == 0 ? facts.size : 0;
    }

    /// Empty if there is no such member.
    [[nodiscard]] pugi::xml_document xml(const std::string& member) const {
        pugi::xml_document document;
        const std::size_t size = size_of(member);
        if (size == 0) return document;
        if (size > max_data_mb << 20U)
            throw Error(
                say("unpacked, the sheet is larger than the limit of %1 MB.", static_cast<double>(max_data_mb)));
        std::string text(size, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(zip_.get(), member.c_str(), ZIP_FL_NOCASE), zip_fclose);
        if (!file || zip_fread(file.get(), text.data(), size) != std::ssize(text) ||
            !document.load_buffer(text.data(), size))
            refuse_workbook();
        return document;
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

/// Some programs write the names with a namespace's prefix.
bool is_called(std::string_view name, std::string_view wanted) { return name.substr(name.find(':') + 1) == wanted; }

pugi::xml_node child_called(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_called(node.name(), name); });
}

/// A string is one text, or several runs with one each.
std::string string_in(pugi::xml_node item) {
    std::string text = child_called(item, "t").child_value();
    for (const pugi::xml_node run : item.children()) {
        if (is_called(run.name(), "r")) text += child_called(run, "t").child_value();
    }
    return text;
}

std::string as_cell(std::string_view text) {
    std::string cell = "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter == '\n' || letter == '\r' ? ' ' : letter);
    return cell + '"';
}

/// For each style, whether it shows a number as a date or a time.
std::vector<bool> clock_styles(const pugi::xml_document& styles) {
    std::vector<bool> clocks;
    const pugi::xml_node formats = child_called(styles.document_element(), "numFmts");
    for (const pugi::xml_node style : child_called(styles.document_element(), "cellXfs").children()) {
        const pugi::xml_attribute id = style.attribute("numFmtId");
        const std::string code =
            lower_case(formats.find_child_by_attribute("numFmtId", id.value()).attribute("formatCode").value());
        const auto shows = [&](const char* piece) { return code.find(piece) != std::string::npos; };
        clocks.push_back((id.as_int() >= 14 && id.as_int() <= 22) || (id.as_int() >= 45 && id.as_int() <= 47) ||
                         shows(":mm") || shows(":ss") || shows("yy"));
    }
    return clocks;
}

/// A spreadsheet counts days, and 1970 begins on day 25569.
std::string clock_text(double days) {
    constexpr std::int64_t day = 86'400'000;
    const std::int64_t milliseconds = std::llround(days * day);
    const std::int64_t time = days < 100 ? milliseconds : milliseconds % day;
    std::string text =
        fmt::format("{:02}:{:02}:{:02}.{:03}", time / 3'600'000, time / 60'000 % 60, time / 1000 % 60, time % 1000);
    if (days < 100) return text;
    const std::chrono::year_month_day date(std::chrono::sys_days(std::chrono::days(milliseconds / day - 25569)));
    return fmt::format("{}-{:02}-{:02} {}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()), text);
}

std::string cell_as_text(pugi::xml_node cell, const std::vector<std::string>& strings,
                         const std::vector<bool>& clocks) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = child_called(cell, "v").text();
    if (type == "inlineStr") return as_cell(string_in(child_called(cell, "is")));
    if (value.empty()) return {};
    if (type == "s") return value.as_uint() < strings.size() ? strings[value.as_uint()] : "";
    const std::optional<double> number = read_number(value.get());
    if (!number || type == "str") return as_cell(value.get());
    const unsigned style = cell.attribute("s").as_uint();
    if (style < clocks.size() && clocks[style] && *number >= 0 && *number < 1e6) return clock_text(*number);
    // A fourth decimal keeps 1.234 from being taken for a thousand and more.
    const std::string text = exact_text(*number);
    return read_cell(text).doubtful ? text + '0' : text;
}

std::string sheet_text(const Archive& archive, const std::string& member) {
    constexpr int most_rows = 1 << 21;
    std::vector<std::string> strings;
    const pugi::xml_document shared = archive.xml("xl/sharedStrings.xml");
    for (const pugi::xml_node item : shared.document_element().children()) strings.push_back(as_cell(string_in(item)));
    const std::vector<bool> clocks = clock_styles(archive.xml("xl/styles.xml"));
    const pugi::xml_document sheet = archive.xml(member);
    std::string text;
    int line = 1;
    std::size_t width = 0;
    for (const pugi::xml_node row : child_called(sheet.document_element(), "sheetData").children()) {
        for (; line < std::min(row.attribute("r").as_int(), most_rows); ++line) text += '\n';
        std::size_t tabs = 0;
        std::size_t next = 0;
        for (const pugi::xml_node cell : row.children()) {
            std::size_t place = 0;
            for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3))
                place = letter >= 'A' && letter <= 'Z' ? 26 * place + (letter - 'A' + 1) : place;
            next = std::max(place, next + 1);
            const std::string content = cell_as_text(cell, strings, clocks);
            if (content.empty()) continue;
            text.append(next - 1 - tabs, '\t').append(content);
            tabs = next - 1;
        }
        width = std::max(width, tabs);
        text.append(width - tabs, '\t') += '\n';
        ++line;
        if (text.size() > max_data_mb << 20U)
            throw Error(
                say("unpacked, the sheet is larger than the limit of %1 MB.", static_cast<double>(max_data_mb)));
    }
    return text;
}

}  // namespace

Sheet read_sheet(std::string_view bytes, const std::string& wanted) {
    const Archive archive(bytes);
    const pugi::xml_document book = archive.xml("xl/workbook.xml");
    const pugi::xml_document links = archive.xml("xl/_rels/workbook.xml.rels");
    std::vector<std::string> names;
    std::vector<std::string> members;
    for (const pugi::xml_node sheet : child_called(book.document_element(), "sheets").children()) {
        const char* id =
            sheet.find_attribute([](pugi::xml_attribute one) { return is_called(one.name(), "id"); }).value();
        const std::string target =
            links.document_element().find_child_by_attribute("Id", id).attribute("Target").value();
        names.emplace_back(sheet.attribute("name").value());
        members.push_back(target.starts_with('/') ? target.substr(1) : "xl/" + target);
    }
    if (names.empty())
        throw Error(say("this is a zip archive, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV."));
    std::ptrdiff_t chosen = std::ranges::find(names, wanted) - names.begin();
    if (wanted.empty()) {
        chosen =
            std::ranges::max_element(members, {}, [&](const std::string& member) { return archive.size_of(member); }) -
            members.begin();
    } else if (chosen == std::ssize(names)) {
        const double number = read_number(wanted).value_or(0);
        if (number < 1 || number > static_cast<double>(names.size()))
            throw Error(say("there is no sheet '%1'. The workbook has: %2.", wanted, join(names, ", ")));
        chosen = static_cast<std::ptrdiff_t>(number) - 1;
    }
    Sheet sheet{sheet_text(archive, members[chosen]), names[chosen], names};
    sheet.others.erase(sheet.others.begin() + chosen);
    return sheet;
}

}  // namespace oscilla::reading
