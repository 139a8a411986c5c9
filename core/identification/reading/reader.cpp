#include <algorithm>
#include <memory>

#include "core/base/text.h"
#include "core/identification/reading/formats/archive.h"
#include "core/identification/reading/formats/file_kind.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/time_stamps.h"

namespace oscilla {
namespace reading {
namespace {

Sheets sheets_in(std::string bytes, bool is_member);

/// What archivers and phyphox put beside the files that the user chose.
bool is_metadata(const std::string& member) {
    return std::ranges::any_of(split(member, '/'), [](const std::string& step) {
        return step == "meta" || step == "__MACOSX" || (step.starts_with('.') && step != ".");
    });
}

/// The sheets of every file in the archive.
Sheets member_sheets(const Archive& archive) {
    Sheets all;
    for (const std::string& member : archive.members()) {
        try {
            Sheets own = sheets_in(archive.read(member), true);
            for (Sheet& sheet : own) {
                sheet.name = own.size() == 1 ? member : member + ": " + sheet.name;
                sheet.is_hidden = sheet.is_hidden || is_metadata(member);
                all.push_back(std::move(sheet));
            }
        } catch (const Error& error) {
            all.push_back({member, [error](const Dialect&) -> DataTable { throw error; }, is_metadata(member)});
        }
    }
    return all;
}

Sheets archive_sheets(std::string bytes, bool is_member) {
    const auto archive = std::make_shared<const Archive>(std::move(bytes));
    if (archive->has("xl/workbook.xml")) return xlsx_sheets(archive);
    refuse_other_documents(*archive);
    if (is_member) throw Error(say("this is an archive within an archive. Unpack it."));
    return member_sheets(*archive);
}

Sheets sheets_in(std::string bytes, bool is_member) {
    switch (kind_of_file(bytes)) {
        case FileKind::zip: return archive_sheets(std::move(bytes), is_member);
        case FileKind::xls: return xls_sheets(bytes);
        case FileKind::matlab: return matlab_sheets(bytes);
        case FileKind::octave_text: return octave_sheets(decode_text(std::move(bytes)));
        case FileKind::phyphox: return phyphox_sheets(decode_text(std::move(bytes)));
        case FileKind::cassy: return cassy_sheets(decode_text(std::move(bytes)));
        case FileKind::other: refuse_file(bytes);
        case FileKind::text: break;
    }
    const auto text = std::make_shared<std::string>(decode_text(std::move(bytes)));
    text->erase(text->find_last_not_of(std::string_view("\0\x1A", 2)) + 1);  // what a logger pads its file with
    return {{"", [text](const Dialect& dialect) { return read_text(*text, dialect); }}};
}

}  // namespace
}  // namespace reading

DataTable read_table(std::string bytes, const Dialect& dialect) {
    if (!dialect.decimal.empty() && dialect.decimal != "point" && dialect.decimal != "comma")
        throw Error(say("there is no decimal mark '%1'. Use point or comma.", dialect.decimal));
    DataTable table = reading::read_chosen_sheet(reading::sheets_in(std::move(bytes), false), dialect);
    reading::recognise_time_stamps(table);
    return table;
}

}  // namespace oscilla
