#pragma once

#include "widgets/inspector/field_sheet.h"
#include "widgets/inspector/lens.h"

class QToolButton;

namespace oscilla {

/// What the rows of one part's sheet share. It lives only while the sheet is being built.
class PartRows {
public:
    PartRows(Workspace& workspace, const Part& part, FieldSheet& sheet)
        : workspace_(workspace), part_(part), id_(part.id), sheet_(&sheet) {}

protected:
    [[nodiscard]] FieldSheet::Getter<Value> reader(std::string_view field, const Lens& lens = {}) const;
    [[nodiscard]] FieldSheet::Row row_for(const Field& field, const QString& suffix = {}) const;
    /// A number typed over a parameter's or input's name goes to that, so that the symbol and its slider stay, unless
    /// another field is that name too. With `drives`, a new name becomes an input.
    QLineEdit& add_value(const FieldSheet::Row& row, std::string_view field, const Lens& lens = {},
                         bool drives = false);
    /// An indented row for one member of a field that is a record.
    void add_member(const Field& field, const Field& member);
    /// A small button that makes this edit.
    QToolButton* edit_button(const QString& sign, const QString& name, const std::function<void(Document&)>& change);

    Workspace& workspace_;
    const Part& part_;
    std::string id_;
    FieldSheet* sheet_;
};

}  // namespace oscilla
