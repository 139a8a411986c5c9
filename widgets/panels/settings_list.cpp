#include "widgets/panels/settings_list.h"

#include <algorithm>

#include "widgets/inspector/field_sheet.h"

namespace oscilla {
namespace {

constexpr std::size_t most_setting_rows = 100;

/// Whether there is a spring to preload, and a body whose weight it might have to hold.
bool can_be_balanced(const Plant& plant) {
    const auto sags = [](const Plant::Body& body) {
        return body.com != Vec2{} || body.coordinate_count() > 1 || body.is_curved || body.track.y != 0;
    };
    return std::ranges::any_of(plant.system->elements, &System::Element::takes_preload) &&
           std::ranges::any_of(plant.bodies, sags);
}

QWidget* make_balance_switch(Workspace& workspace) {
    auto* sheet = new FieldSheet(workspace, SettingsList::tr("Rests as drawn"));
    sheet->add_flag(
        {.label = SettingsList::tr("Rests as drawn"),
         .help = SettingsList::tr(
             "Preloads the model’s springs, so that the pose with all coordinates 0 is its equilibrium."),
         .place = Place{.field = "balanced"}},
        [](const Document& document) { return document.balanced; },
        [](Document& document, bool on) { document.balanced = on; });
    sheet->hide();
    return sheet;
}

}  // namespace

SettingsList::SettingsList(Workspace& workspace, std::function<std::vector<std::string>()> choose, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      choose_(std::move(choose)),
      layout_(new QVBoxLayout(this)),
      overflow_(plain_label(tr("There are more. Select a part to see its own."), "unit")) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(0);
    layout_->addWidget(overflow_);
    overflow_->hide();
    connect(&workspace, &Workspace::document_changed, this, &SettingsList::refresh);
    connect(&workspace, &Workspace::selection_changed, this, &SettingsList::refresh);
    connect(&workspace, &Workspace::loaded, this, [this] {  // the sliders' ranges were the last model's
        clear();
        refresh();
    });
    refresh();
}

void SettingsList::clear() {
    for (const auto& [name, row] : rows_) retire(row);
    rows_.clear();
    names_.clear();
}

void SettingsList::refresh() {
    std::vector<std::string> names = choose_();
    overflow_->setVisible(names.size() > most_setting_rows);
    names.resize(std::min(names.size(), most_setting_rows));
    if (names == names_) return;
    std::map<std::string, SettingRow*> kept;
    QWidget* previous = nullptr;
    for (const std::string& name : names) {
        if (kept.contains(name)) continue;
        const auto known = rows_.extract(name);
        SettingRow* row = known ? known.mapped() : new SettingRow(workspace_, name, this);
        layout_->removeWidget(row);
        layout_->insertWidget(static_cast<int>(kept.size()), row);
        for (QWidget* control : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (control->focusPolicy() == Qt::NoFocus) continue;
            if (previous != nullptr) setTabOrder(previous, control);
            previous = control;
        }
        kept[name] = row;
    }
    clear();
    rows_ = std::move(kept);
    names_ = std::move(names);
}

QWidget* make_settings_panel(Workspace& workspace) {
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 4, 2, 4);
    QLabel* empty = plain_label(SettingsList::tr("Each part that you drop brings its sliders along."), "unit");
    empty->setAlignment(Qt::AlignCenter);
    empty->setWordWrap(true);
    empty->setMargin(20);
    layout->addWidget(empty);
    QWidget* balance = make_balance_switch(workspace);
    layout->addWidget(balance);
    layout->addWidget(new SettingsList(workspace, [&workspace, empty, balance] {
        balance->setVisible(workspace.document().balanced || can_be_balanced(*workspace.plant()));
        std::vector<std::string> names;
        for (const Parameter& parameter : workspace.document().parameters) names.push_back(parameter.name);
        for (const Member& input : workspace.document().inputs.members()) names.push_back(input.key);
        empty->setVisible(names.empty());
        return names;
    }));
    layout->addStretch();
    return scrolling(sheet);
}

}  // namespace oscilla
