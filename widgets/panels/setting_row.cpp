#include "widgets/panels/setting_row.h"

#include <QDialog>
#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include "core/editing/presets.h"
#include "core/model/lesson.h"
#include "render/style/lettering.h"
#include "widgets/inspector/field_sheet.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int slider_steps = 1000;
constexpr int symbol_width = 52;
constexpr double symbol_size = 18;

bool changes_with_time(const Value& value) {
    const std::vector<std::string> names = names_used(value);
    return std::ranges::find(names, "t") != names.end();
}

void make_input(Document& document, const std::string& parameter) {
    document.inputs.set(parameter, document.parameter(parameter)->value);
    std::erase_if(document.parameters, [&](const Parameter& one) { return one.name == parameter; });
}

/// Whether all that uses this parameter may change with time, as a heater's power or a force may.
bool may_become_input(const Plant& plant, const std::string& parameter) {
    if (usage_of(*plant.document, parameter).parts.empty()) return false;
    Document changed = *plant.document;
    make_input(changed, parameter);
    return assemble(std::move(changed))->problems.empty();
}

}  // namespace

SettingRow::SettingRow(Workspace& workspace, std::string name, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      name_(std::move(name)),
      slider_(new Slider(slider_steps)),
      complaint_(new ErrorLabel),
      entry_(new Entry(*complaint_, [this](const std::string& text) { take_text(text); })),
      unit_(plain_label({}, "unit")),
      more_(new QToolButton) {
    const QString title = QString::fromStdString(name_);
    setObjectName(title);
    slider_->setAccessibleName(title);
    entry_->setAccessibleName(tr("Value of %1").arg(title));
    more_->setAccessibleName(tr("More for %1").arg(title));
    more_->setProperty("role", "more");
    more_->setFixedWidth(22);
    more_->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more_);
    more_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill_menu(*menu); });
    unit_->setFixedWidth(unit_->fontMetrics().horizontalAdvance("N·m·s/rad"));

    auto* line = new QHBoxLayout;
    line->setSpacing(5);
    line->addSpacing(symbol_width);
    symbol_room_ = line->itemAt(0)->spacerItem();
    line->addWidget(slider_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{entry_, unit_, more_}) line->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 1, 2, 1);
    layout->setSpacing(2);
    layout->addLayout(line);
    layout->addWidget(entry_->make_overflow_label());
    layout->addWidget(complaint_);

    connect(slider_, &QSlider::valueChanged, this, &SettingRow::slide);
    connect(slider_, &QSlider::sliderReleased, this, [this] { workspace_.commit(step_name()); });
    connect(&workspace, &Workspace::document_changed, this, &SettingRow::refresh);
    connect(&workspace, &Workspace::settled, this, &SettingRow::refresh);
    for (const auto signal : {&Workspace::selection_changed, &Workspace::hover_changed})
        connect(&workspace, signal, this, [this] { update(); });
    refresh();
}

void SettingRow::leave_out_menu() {
    more_->hide();
    unit_->setMinimumWidth(0);
    unit_->setMaximumWidth(QWIDGETSIZE_MAX);
}

double SettingRow::enlargement() const { return std::max(fontInfo().pixelSize() / 14.0, 1.0); }

void SettingRow::changeEvent(QEvent* event) {
    if (event->type() != QEvent::FontChange || symbol_room_ == nullptr) return;
    symbol_room_->changeSize(qRound(symbol_width * enlargement()), 0, QSizePolicy::Fixed, QSizePolicy::Minimum);
    layout()->invalidate();
    QTimer::singleShot(0, this, &SettingRow::refresh);  // once the field has its font too
}

bool SettingRow::exists() const { return is_input() || workspace_.document().parameter(name_) != nullptr; }

const Value& SettingRow::value() const {
    const Parameter* parameter = workspace_.document().parameter(name_);
    return parameter != nullptr ? parameter->value : workspace_.document().inputs[name_];
}

QString SettingRow::step_name() const { return tr("Change %1").arg(objectName()); }

void SettingRow::study() {
    const Document& document = workspace_.document();
    studied_ = workspace_.plant()->system;
    usage_ = usage_of(document, name_);
    colour_ = usage_.parts.size() == 1 ? part_colours(document)[part_index(document, usage_.parts.front())] : -1;
    unit_->setText(QString::fromStdString(shown_unit(usage_.unit).name));
    unit_->setToolTip(as_tooltip(unit_->text()));
    more_->setText(is_input() ? "∿" : "⋯");
    more_->setToolTip(is_input() ? tr("Constant, step, pulse, sine or sweep") : tr("Range and name"));
    update();
}

void SettingRow::refresh() {
    if (!exists()) return;
    const Plant& plant = *workspace_.plant();
    if (plant.system != studied_) study();
    const auto drives = [&](const Measurements::Channel& channel) { return channel.name == name_ && channel.drive; };
    const bool is_measured = std::ranges::any_of(workspace_.document().measurements.channels, drives);
    entry_->setEnabled(!is_measured);
    more_->setEnabled(!is_measured);
    const bool varies = is_measured || (is_input() && changes_with_time(value()));
    const double number = plant.evaluate(value());
    const Parameter* parameter = workspace_.document().parameter(name_);
    const std::pair bounds =
        parameter != nullptr ? std::pair(parameter->min, parameter->max) : std::pair<Value, Value>();
    if (!slider_->isSliderDown()) {
        if (!std::exchange(ranged_, true) || !range_.contains(number) || bounds != bounds_)
            range_ = slider_range(plant, name_);
        bounds_ = bounds;
        const QSignalBlocker quiet(slider_);
        if (range_.value_at(1.0 * slider_->value() / slider_steps) != number)
            slider_->setValue(qRound(slider_steps * range_.position_of(number)));
    }
    slider_->setVisible(!varies);
    const int usual_width = entry_->fontMetrics().horizontalAdvance("000000000");
    const int formula_width = entry_->fontMetrics().horizontalAdvance(QString::fromStdString(value().text())) + 12;
    entry_->setMaximumWidth(varies ? QWIDGETSIZE_MAX : std::max(usual_width, formula_width));
    entry_->setToolTip(as_tooltip(value().is_text() && !varies
                                      ? tr("%1 = %2").arg(QString::fromStdString(value().text()),
                                                          QString::fromStdString(quantity_text(number, usage_.unit)))
                                      : QString()));

    const auto is_mine = [&](const Problem& problem) {
        if (problem.place.section != Section::part) return problem.place.name == name_;
        const Part* part = workspace_.document().part(problem.place.name);
        return part != nullptr && part->fields[problem.place.field].text() == name_;
    };
    const auto problem = std::ranges::find_if(plant.problems, is_mine);
    entry_->show_value(is_measured ? tr("as measured") : QString::fromStdString(quantity_text(value(), usage_.unit)),
                       problem != plant.problems.end() ? cause_of(*problem) : QString());
}

void SettingRow::slide(int position) {
    workspace_.preview_value(name_, range_.value_at(1.0 * position / slider_steps));
    if (!slider_->isSliderDown()) workspace_.commit(step_name(), true);
}

void SettingRow::take_text(const std::string& text) {
    const Value typed = read_quantity(text, usage_.unit);
    if (typed.empty()) throw Error(say("type a number or a formula."));
    if (!exists()) return;
    ranged_ = false;  // a typed value gets a range around it
    Document document = workspace_.document();
    set_value(document, name_, typed);
    declare_unknown_names(document, typed, 1);
    sweep_up(workspace_.document(), document);
    workspace_.edit(step_name(), std::move(document));
}

void SettingRow::fill_menu(QMenu& menu) {
    menu.clear();
    if (is_input() || may_become_input(*workspace_.plant(), name_)) {
        for (const Waveform& waveform : waveforms()) {
            QAction* action = menu.addAction(translated(waveform.label), this, [this, &waveform] {
                Document document = workspace_.document();
                if (!is_input() && &waveform != &waveforms().front()) make_input(document, name_);
                if (document.inputs.has(name_))
                    apply_waveform(document, *workspace_.plant(), name_, waveform, workspace_.playback().tempo().span);
                workspace_.edit(step_name(), std::move(document));
            });
            action->setCheckable(true);
            action->setChecked(&waveform == waveform_of(value()));
        }
        menu.addSeparator();
    }
    menu.addAction(is_input() ? tr("Rename…") : tr("Range and name…"), this, &SettingRow::open_details);
    if (names_needed(workspace_.document()).contains(name_)) return;
    menu.addAction(tr("Remove, as nothing uses it"), this, [this] {
        Document document = workspace_.document();
        std::erase_if(document.parameters, [&](const Parameter& parameter) { return parameter.name == name_; });
        document.inputs.set(name_, {});
        drop_lost_settings(workspace_.document(), document);
        workspace_.edit(tr("Remove %1").arg(objectName()), std::move(document));
    });
}

// The popup outlives this row when the name changes, so it keeps its own copy of the name.
void SettingRow::open_details() {
    auto* popup = new QDialog(window(), Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setProperty("role", "popup");
    auto* sheet = new FieldSheet(workspace_, step_name());
    const auto name = std::make_shared<std::string>(name_);
    for (const auto& [label, member] :
         {std::pair{tr("Slider from"), &Parameter::min}, {tr("Slider to"), &Parameter::max}}) {
        if (is_input()) break;
        sheet->add_value(
            {.label = label, .unit = usage_.unit, .placeholder = tr("automatic")},
            [name, bound = member](const Document& document) {
                return document.parameter(*name) != nullptr ? document.parameter(*name)->*bound : Value();
            },
            [name, bound = member](Document& document, const Value& typed) {
                document.parameter(*name)->*bound = typed;
            });
    }
    sheet->add_text(
        {.label = tr("Name")}, [name](const Document&) { return *name; },
        [name](Document& document, const std::string& typed) {
            rename_symbol(document, *name, typed);
            *name = typed;
        });
    (new QVBoxLayout(popup))->addWidget(sheet);
    popup->resize(280, popup->sizeHint().height());
    popup->move(more_->mapToGlobal(QPoint(more_->width() - popup->width(), -popup->height())));
    popup->show();
}

void SettingRow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    QPainter painter(this);
    if (std::ranges::any_of(usage_.parts, [&](const std::string& part) { return workspace_.is_lit(part); }))
        painter.fillRect(rect(), theme.wash(theme.highlight, 0.22));
    const Notation symbol = name_notation(name_);
    const double size =
        enlargement() *
        std::clamp(symbol_size * (symbol_width - 6) / notation_bounds(symbol, symbol_size).width(), 11.0, symbol_size);
    painter.setClipRect(0, 0, qRound(symbol_width * enlargement()) + 6, height());
    // On a projector rows stand side by side, and a symbol must keep close to its own slider.
    const double left =
        more_->isHidden() ? symbol_width * enlargement() - notation_bounds(symbol, size).width() - 4 : 8;
    draw_notation(painter, {left, entry_->geometry().center().y() + 0.3 * size}, symbol, size, theme.accent(colour_));
}

void SettingRow::enterEvent(QEnterEvent* /*event*/) { workspace_.hover(usage_.parts); }

void SettingRow::leaveEvent(QEvent* /*event*/) { workspace_.hover({}); }

}  // namespace oscilla
