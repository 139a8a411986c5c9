#include "widgets/inspector/field_sheet.h"

#include <QCheckBox>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/model/quantity.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// A list is typed with semicolons, since a comma may be a decimal one.
std::string entry_text(const Value& value, const std::string& unit) {
    std::vector<std::string> items;
    for (const Value& item : value.list()) items.push_back(quantity_text(item, unit));
    return value.is_list() ? join(items, "; ") : quantity_text(value, unit);
}

Value entry_value(const std::string& text, const std::string& unit) {
    if (text.find(';') == std::string::npos) return read_quantity(text, unit);
    List items;
    for (const std::string& piece : split(text, ';')) {
        if (!trimmed(piece).empty()) items.push_back(read_quantity(piece, unit));
    }
    return items;
}

}  // namespace

FieldSheet::FieldSheet(Workspace& workspace, QString step_name, QWidget* parent)
    : QWidget(parent), workspace_(workspace), step_name_(std::move(step_name)), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(10, 4, 8, 4);
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
    connect(&workspace, &Workspace::document_changed, this, [this] {
        for (const auto& refresh : refreshers_) refresh();
    });
}

void FieldSheet::apply(const std::function<void(Document&)>& change) {
    if (!isEnabled()) return;  // it is retired, and the part may be gone
    Document document = workspace_.document();
    change(document);
    sweep_up(workspace_.document(), document);
    workspace_.edit(step_name_, std::move(document));
}

void FieldSheet::keep_fresh(std::function<void()> refresh) {
    refresh();
    refreshers_.push_back(std::move(refresh));
}

QString FieldSheet::fault_at(const std::optional<Place>& place) const {
    for (const Problem& problem : workspace_.plant()->problems) {
        if (!place || problem.place.section != place->section || problem.place.name != place->name) continue;
        const std::string& field = problem.place.field;
        if (field == place->field || (field.starts_with(place->field + "[") && field.ends_with(']')))
            return cause_of(problem);
    }
    return {};
}

void FieldSheet::add_row(const Row& row, QWidget* editor, QLabel* unit, ErrorLabel* complaint) {
    const int line = grid_->rowCount();
    QLabel* label = plain_label(row.label);
    editor->setAccessibleName(row.label);
    for (QWidget* widget : {static_cast<QWidget*>(label), editor}) widget->setToolTip(as_tooltip(row.help));
    grid_->addWidget(label, line, 0);
    grid_->addWidget(editor, line, 1, 1, unit != nullptr ? 1 : row.button != nullptr ? 2 : 3);
    if (unit != nullptr) grid_->addWidget(unit, line, 2);
    if (row.button != nullptr) grid_->addWidget(row.button, line, 3);
    grid_->addWidget(complaint, line + 1, 0, 1, 4);
}

QLineEdit& FieldSheet::add_value(const Row& row, Getter<Value> get, Setter<Value> set) {
    auto* complaint = new ErrorLabel;
    auto* entry = new Entry(*complaint, [this, unit = row.unit, set = std::move(set)](const std::string& text) {
        const Value typed = entry_value(text, unit);
        apply([&](Document& document) {
            set(document, typed);
            declare_unknown_names(document, typed, 1);
        });
    });
    QLabel* unit = plain_label({}, "unit");
    entry->setPlaceholderText(row.placeholder);
    add_row(row, entry, unit, complaint);
    grid_->addWidget(entry->make_overflow_label(), grid_->rowCount(), 0, 1, 4);
    keep_fresh([this, row, entry, unit, get = std::move(get)] {
        const Value value = get(workspace_.document());
        const double number = value.is_text() ? workspace_.plant()->evaluate(value, NAN) : NAN;
        const std::string worth =
            std::isnan(number) ? "" : "= " + quantity_text(rounded(number * shown_unit(row.unit).factor, 4), "") + " ";
        unit->setText(QString::fromStdString(worth + shown_unit(row.unit).name));
        entry->show_value(QString::fromStdString(entry_text(value, row.unit)), fault_at(row.place));
    });
    return *entry;
}

void FieldSheet::add_text(const Row& row, Getter<std::string> get, Setter<std::string> set) {
    auto* complaint = new ErrorLabel;
    auto* entry = new Entry(*complaint, [this, set = std::move(set)](const std::string& text) {
        apply([&](Document& document) { set(document, std::string(trimmed(text))); });
    });
    entry->setPlaceholderText(row.placeholder);
    add_row(row, entry, nullptr, complaint);
    keep_fresh([this, place = row.place, entry, get = std::move(get)] {
        entry->show_value(QString::fromStdString(get(workspace_.document())), fault_at(place));
    });
}

void FieldSheet::add_choice(const Row& row, const QStringList& options, Getter<int> get, Setter<int> set) {
    auto* complaint = new ErrorLabel;
    auto* box = new ChoiceBox;
    box->setPlaceholderText(row.placeholder);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(options);
    add_row(row, box, nullptr, complaint);
    connect(box, &QComboBox::activated, this, [this, complaint, set = std::move(set)](int index) {
        try {
            apply([&](Document& document) { set(document, index); });
        } catch (const Error& error) {
            complaint->set(cause_of(error.first()));
        }
    });
    keep_fresh([this, place = row.place, box, complaint, get = std::move(get)] {
        box->setCurrentIndex(get(workspace_.document()));
        complaint->set(fault_at(place));
    });
}

void FieldSheet::add_flag(const Row& row, Getter<bool> get, Setter<bool> set) {
    auto* box = new QCheckBox(row.label);
    box->setAccessibleName(row.label);
    box->setToolTip(as_tooltip(row.help));
    add_widget(box, row.place);
    connect(box, &QCheckBox::clicked, this,
            [this, set = std::move(set)](bool on) { apply([&](Document& document) { set(document, on); }); });
    keep_fresh([this, box, get = std::move(get)] { box->setChecked(get(workspace_.document())); });
}

void FieldSheet::add_widget(QWidget* widget, const std::optional<Place>& place) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 4);
    if (!place) return;
    auto* complaint = new ErrorLabel;
    add_widget(complaint);
    keep_fresh([this, place, complaint] { complaint->set(fault_at(place)); });
}

void FieldSheet::add_heading(const QString& text, QWidget* button) {
    const int line = grid_->rowCount();
    grid_->addWidget(plain_label(text), line, 0, 1, 2);
    grid_->addWidget(button, line, 2, 1, 2, Qt::AlignRight);
}

}  // namespace oscilla
