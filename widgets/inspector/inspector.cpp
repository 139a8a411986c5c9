#include "widgets/inspector/inspector.h"

#include "core/base/text.h"
#include "core/formula/parser.h"
#include "widgets/inspector/part_sheet.h"
#include "widgets/panels/settings_list.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), layout_(new QVBoxLayout(this)), heading_(plain_label({}, "heading")) {
    layout_->setContentsMargins(0, 6, 0, 4);
    layout_->setSpacing(2);
    heading_->setContentsMargins(10, 0, 0, 2);
    heading_->setWordWrap(true);
    layout_->addWidget(heading_);
    layout_->addWidget(new SettingsList(workspace, [this] { return settings_of_selection(); }));
    layout_->addStretch();
    connect(&workspace, &Workspace::document_changed, this, &Inspector::refresh);
    connect(&workspace, &Workspace::selection_changed, this, &Inspector::refresh);
}

void Inspector::showEvent(QShowEvent* /*event*/) { refresh(); }

const Part* Inspector::selected_part() const {
    return workspace_.selection().size() == 1 ? workspace_.document().part(workspace_.selection().front()) : nullptr;
}

std::vector<std::string> Inspector::settings_of_selection() const {
    const Document& document = workspace_.document();
    if (workspace_.selection().empty()) return {};
    Document selected{.parameters = document.parameters, .inputs = document.inputs};
    for (const std::string& id : workspace_.selection()) {
        if (const Part* part = document.part(id)) selected.parts.push_back(*part);
    }
    const std::set<std::string> needed = names_needed(selected);
    std::vector<std::string> names;
    for (const Member& input : document.inputs.members()) names.push_back(input.key);
    for (const Parameter& parameter : document.parameters) names.push_back(parameter.name);
    std::erase_if(names, [&](const std::string& name) { return !needed.contains(name); });
    return names;
}

FieldSheet* Inspector::make_model_sheet() {
    auto* sheet = new FieldSheet(workspace_, tr("Change the model"));
    for (const auto& [label, member] : {std::pair{tr("Title"), &Document::title}, {tr("Notes"), &Document::notes}}) {
        sheet->add_text(
            {.label = label}, [text = member](const Document& document) { return document.*text; },
            [text = member](Document& document, const std::string& typed) { document.*text = typed; });
    }
    sheet->add_value(
        {.label = tr("Gravity"), .unit = "m/s²", .placeholder = "9.81", .place = Place{.field = "gravity"}},
        [](const Document& document) { return document.gravity; },
        [](Document& document, const Value& typed) {
            if (typed.is_number() && document.parameter(document.gravity.text()) != nullptr)
                return set_value(document, document.gravity.text(), typed);
            document.gravity = typed;
        });

    for (const Member& output : workspace_.document().outputs.members()) {
        const std::string& name = output.key;
        sheet->add_text(
            {.label = tr("Output %1").arg(QString::fromStdString(name)),
             .help = tr("A formula of signals. Clear it to remove the output."),
             .place = Place{Section::output, name}},
            [name](const Document& document) { return quantity_text(document.outputs[name], ""); },
            [name](Document& document, const std::string& typed) {
                document.outputs.set(name, read_quantity(typed, ""));
            });
    }
    sheet->add_text(
        {.label = tr("New output"),
         .placeholder = tr("gap = q2 - q1"),
         .help = tr("A formula of signals that can then be plotted.")},
        [](const Document&) { return std::string(); },
        [](Document& document, const std::string& typed) {
            if (typed.empty()) return;
            const std::vector<std::string> sides = split(typed, '=');
            if (sides.size() != 2 || !is_name(trimmed(sides[0])))
                throw Error(say("type a name, an equals sign and a formula."));
            document.outputs.set(trimmed(sides[0]), read_quantity(sides[1], ""));
        });
    return sheet;
}

void Inspector::refresh() {
    const Part* part = selected_part();
    const auto count = static_cast<int>(workspace_.selection().size());
    std::string outline = part != nullptr ? part_sheet_outline(workspace_.document(), *part) : std::to_string(count);
    for (const Member& output : workspace_.document().outputs.members()) outline += ' ' + output.key;
    if (outline == outline_) return;
    if (sheet_ != nullptr) retire(std::exchange(sheet_, nullptr));
    outline_ = isVisible() ? outline : "";
    if (!isVisible()) return;
    if (part != nullptr) {
        const PartType* type = find_part_type(part->type);
        heading_->setText(tr("%1 “%2”").arg(type != nullptr ? translated(type->label) : tr("Part"),
                                            QString::fromStdString(as_argument(part->id))));
        sheet_ = make_part_sheet(workspace_, part->id);
    } else {
        heading_->setText(count == 0 ? tr("The model. Click a part to see its own fields.")
                                     : tr("%1 parts").arg(count));
        sheet_ = count == 0 ? make_model_sheet() : nullptr;
    }
    if (sheet_ != nullptr) layout_->insertWidget(2, sheet_);
}

}  // namespace oscilla
