#include "widgets/inspector/part_rows.h"

#include <QCoreApplication>
#include <QToolButton>

#include "core/model/quantity.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// A new name on its own for what drives the model, such as a heater's power, is an input and not a parameter.
void declare_as_input(Document& document, const Value& typed) {
    if (document.parameter(typed.text()) != nullptr) return;
    declare_unknown_names(document, typed, 1);
    if (document.parameter(typed.text()) == nullptr) return;
    document.parameters.pop_back();
    document.inputs.set(typed.text(), 1);
}

/// Whether the field `own` of a part is the only one that is this name alone. Formulas of it, such as the place of a
/// weight under a pulley's rim, are meant to follow it.
bool is_only_holder(const Document& document, const std::string& id, const std::string& own, const std::string& name) {
    for (const Part& part : document.parts) {
        for (const Member& member : part.fields.members()) {
            const Field* field = find_field(part, member.key);
            const bool is_own = part.id == id && member.key == own;
            if (!is_own && member.value.text() == name && field != nullptr && holds_formulas(*field)) return false;
        }
    }
    return true;
}

}  // namespace

FieldSheet::Getter<Value> PartRows::reader(std::string_view field, const Lens& lens) const {
    return [id = id_, name = std::string(field), lens](const Document& document) {
        return lens.get(document.part(id) != nullptr ? document.part(id)->fields[name] : Value());
    };
}

FieldSheet::Row PartRows::row_for(const Field& field, const QString& suffix) const {
    const QString fallback = QString::fromStdString(quantity_text(field.fallback, field.unit));
    return {translated(field.label) + suffix, std::string(field_unit(workspace_.document(), part_, field)),
            fallback.isEmpty() && !is_required(field, part_) ? QCoreApplication::translate("PartForm", "automatic")
                                                             : fallback,
            translated(field.help), part_.place(field.name)};
}

QLineEdit& PartRows::add_value(const FieldSheet::Row& row, std::string_view field, const Lens& lens, bool drives) {
    return sheet_->add_value(
        row, reader(field, lens),
        [id = id_, name = std::string(field), lens, drives](Document& document, const Value& typed) {
            Record& fields = document.part(id)->fields;
            const std::string symbol = lens.get(fields[name]).text();
            const bool is_setting = document.parameter(symbol) != nullptr || document.inputs.has(symbol);
            const bool is_whole = fields[name].is_text() || name == "size";
            if (typed.is_number() && is_setting && is_only_holder(document, id, name, symbol) &&
                (is_whole || usage_of(document, symbol).parts.size() == 1))
                return set_value(document, symbol, typed);
            fields.set(name, lens.put(fields[name], typed));
            if (drives) declare_as_input(document, typed);
        });
}

void PartRows::add_member(const Field& field, const Field& member) {
    const std::string key(member.name);
    add_value({"   " + translated(member.label), std::string(member.unit),
               QString::fromStdString(quantity_text(member.fallback, member.unit)), translated(member.help),
               part_.place(std::string(field.name) + '.' + key)},
              field.name, member_lens(key), member.scope == Scope::drive);
}

QToolButton* PartRows::edit_button(const QString& sign, const QString& name,
                                   const std::function<void(Document&)>& change) {
    auto* button = new QToolButton;
    button->setText(sign);
    button->setProperty("role", "more");
    button->setAccessibleName(name);
    button->setToolTip(name);
    QObject::connect(button, &QAbstractButton::clicked, sheet_, [sheet = sheet_, change] { sheet->apply(change); });
    return button;
}

}  // namespace oscilla
