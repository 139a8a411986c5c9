#include <freexl.h>

#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/temporary_file.h"

namespace oscilla::reading {
namespace {

void check_xls(bool holds) {
    if (!holds)
        throw Error(say("this is no .xls workbook, or it is damaged or has a password. Save it as .xlsx or CSV."));
}

/// FreeXL passes formulas over, and rounds times to whole seconds.
struct XlsSheet {
    std::string text;  ///< with tabs between the cells
    bool has_gaps = false;
    bool has_times = false;
    int first_repeated_time = 0;  ///< its row, from 1
};

XlsSheet active_xls_sheet(const void* book) {
    unsigned rows = 0;
    unsigned short columns = 0;
    check_xls(freexl_worksheet_dimensions(book, &rows, &columns) == FREEXL_OK);
    XlsSheet sheet;
    std::vector<std::string> last_times(columns);
    for (unsigned row = 0; row < rows && columns > 0; ++row) {
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            check_xls(freexl_get_cell_value(book, row, column, &cell) == FREEXL_OK);
            if (cell.type == FREEXL_CELL_INT) {
                sheet.text += number_cell(cell.value.int_value);
            } else if (cell.type == FREEXL_CELL_DOUBLE) {
                sheet.text += number_cell(cell.value.double_value);
            } else if (cell.type == FREEXL_CELL_NULL || cell.value.text_value == nullptr) {
                sheet.has_gaps = true;
            } else {
                sheet.text += text_cell(cell.value.text_value);
                if (cell.type == FREEXL_CELL_TIME || cell.type == FREEXL_CELL_DATETIME) {
                    if (last_times[column] == cell.value.text_value && sheet.first_repeated_time == 0)
                        sheet.first_repeated_time = static_cast<int>(row) + 1;
                    last_times[column] = cell.value.text_value;
                    sheet.has_times = true;
                }
            }
            sheet.text += column + 1 < columns ? '\t' : '\n';
        }
        check_xls(sheet.text.size() <= max_data_mb << 20U);
    }
    return sheet;
}

DataTable read_xls_sheet(const XlsSheet& sheet, Dialect dialect) {
    const Message rounding =
        say("times in an .xls workbook can be read to whole seconds only. Save it as .xlsx for their fractions.");
    if (sheet.first_repeated_time > 0) throw Error(Problem{{.line = sheet.first_repeated_time}, rounding});
    dialect.separator = "tab";
    DataTable table = read_text(sheet.text, dialect);
    if (sheet.has_times) table.notes.push_back(rounding);
    if (sheet.has_gaps)
        table.notes.push_back(say(
            "formulas in an .xls workbook are read as empty cells. If values are missing, save it as .xlsx or CSV."));
    return table;
}

}  // namespace

Sheets xls_sheets(std::string_view bytes) {
    const TemporaryFile file(bytes);
    const void* handle = nullptr;
    const int status = freexl_open(file.path().c_str(), &handle);
    const std::unique_ptr<const void, decltype(&freexl_close)> book(handle, freexl_close);
    unsigned protection = 0;
    unsigned count = 0;
    check_xls(status == FREEXL_OK && freexl_get_info(handle, FREEXL_BIFF_PASSWORD, &protection) == FREEXL_OK &&
              protection != FREEXL_BIFF_OBFUSCATED &&
              freexl_get_info(handle, FREEXL_BIFF_SHEET_COUNT, &count) == FREEXL_OK && count > 0 && count < 0x10000);
    Sheets sheets;
    for (unsigned k = 0; k < count; ++k) {
        const char* name = nullptr;
        check_xls(freexl_get_worksheet_name(handle, k, &name) == FREEXL_OK &&
                  freexl_select_active_worksheet(handle, k) == FREEXL_OK);
        sheets.push_back({name != nullptr ? name : "", [sheet = active_xls_sheet(handle)](const Dialect& dialect) {
                              return read_xls_sheet(sheet, dialect);
                          }});
    }
    return sheets;
}

}  // namespace oscilla::reading
