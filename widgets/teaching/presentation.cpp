#include "widgets/teaching/presentation.h"

#include <QAction>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QStackedLayout>
#include <QToolButton>
#include <algorithm>

#include "core/model/lesson.h"
#include "widgets/canvas/canvas.h"
#include "widgets/panels/setting_row.h"
#include "widgets/panels/transport.h"
#include "widgets/plots/plots_panel.h"
#include "widgets/teaching/choice_dialog.h"
#include "widgets/teaching/step_card.h"

namespace oscilla {
namespace {

// In pixels at 1280×720.
constexpr double card_type = 25;
constexpr double label_type = 20;
constexpr double table_type = 17;
constexpr double foot_type = 14;
constexpr double pointer_size = 56;

constexpr double tallest_card = 0.4;  ///< of the screen
constexpr std::size_t most_presented_sliders = 12;

/// As a cursor it lies over everything, OpenGL included, and never lags behind the hand.
QCursor pointer_highlight(const Theme& theme, double size, double pixel_ratio) {
    QPixmap pixmap(QSize(1, 1) * qRound(size * pixel_ratio));
    pixmap.setDevicePixelRatio(pixel_ratio);
    pixmap.fill(Qt::transparent);
    QColor glow = theme.highlight;
    glow.setAlphaF(0.4F);
    const QPointF middle(size / 2, size / 2);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.fault, size / 22));
    painter.setBrush(glow);
    painter.drawEllipse(middle, 0.46 * size, 0.46 * size);
    painter.setBrush(theme.fault);
    painter.drawEllipse(middle, size / 24, size / 24);
    painter.end();
    return QCursor(pixmap);
}

}  // namespace

Presentation::Presentation(LessonController& lesson_controller, QWidget& panels, const View& camera, QWidget* parent)
    : QWidget(parent),
      lesson_controller_(lesson_controller),
      workspace_(lesson_controller.workspace()),
      panels_(&panels),
      card_(new StepCard(workspace_)),
      canvas_(new Canvas(workspace_)),
      plots_(new PlotsPanel(workspace_)),
      slider_box_(new QWidget),
      counter_(plain_label({}, "unit")),
      body_(new QGridLayout),
      screens_(new QStackedLayout(this)) {
    setObjectName("presentation");
    canvas_->show_view(camera);
    canvas_->setMinimumSize(1, 1);
    canvas_->setProperty("ringless", true);
    card_->leave_out_complaints();
    plots_->keep_to_presented();
    plots_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    new QGridLayout(slider_box_);
    slider_box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* slide = new QWidget;
    auto* layout = new QVBoxLayout(slide);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    body_->setSpacing(1);
    layout->addWidget(card_);
    layout->addLayout(body_, 1);
    layout->addWidget(slider_box_);
    layout->addWidget(make_foot());
    auto* blank = new QWidget;
    blank->setObjectName("blank");
    blank->setStyleSheet("background: black");
    screens_->addWidget(slide);
    screens_->addWidget(blank);
    const bool has_panel = !panels.isHidden();
    body_->addWidget(&panels, 0, 0);
    panels.setVisible(has_panel);
    QGuiApplication::setOverrideCursor(Qt::ArrowCursor);

    add_key("blank_screen", {}, {Qt::Key_B, Qt::Key_Period}, [this] { set_blank(!is_blank()); });
    connect(&lesson_controller, &LessonController::changed, this, &Presentation::arrange);
    connect(&workspace_, &Workspace::loaded, this,
            [this] { slider_names_ = {""}; });  // their ranges are the last step's
    arrange();
}

Presentation::~Presentation() { QGuiApplication::restoreOverrideCursor(); }

QAction* Presentation::add_key(const char* name, const QString& text, const QList<QKeySequence>& keys,
                               const std::function<void()>& act) {
    QAction* action = addAction(text, this, act);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

QWidget* Presentation::make_foot() {
    auto* foot = new QWidget;
    foot->setObjectName("foot");
    auto* row = new QHBoxLayout(foot);
    row->setContentsMargins(4, 1, 8, 2);
    transport_ = new Transport(workspace_);
    transport_->release_step_key();  // a remote's period blanks the screen
    row->addWidget(transport_, 1);
    // On a blank screen the first key only brings the picture back.
    const auto add_button = [&](const char* name, const QString& text, const QString& tip,
                                const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setDefaultAction(add_key(name, text, keys, [this, act] { is_blank() ? set_blank(false) : act(); }));
        button->defaultAction()->setToolTip(tip);
        button->setObjectName(name + QString("_button"));
        button->setAccessibleName(tip);
        button->setProperty("role", "more");
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    };
    add_button("turn_back", "◀", tr("Back (Page Up)"), {Qt::Key_PageUp, Qt::Key_Left}, [this] { Q_EMIT turned(-1); });
    row->addWidget(counter_);
    add_button("turn_on", "▶", tr("On (Page Down)"), {Qt::Key_PageDown, Qt::Key_Right}, [this] { Q_EMIT turned(1); });
    row->addSpacing(12);
    add_button("choose", tr("Choose…"), tr("Choose the sliders, plots and equations to present (C)"), {Qt::Key_C},
               [this] { Q_EMIT choice_requested(); });
    add_button("leave", tr("Leave"), tr("Back to the studio (Esc)"), {Qt::Key_Escape}, [this] { Q_EMIT left(); });
    return foot;
}

double Presentation::scale() const { return std::clamp(std::min(width() / 1280.0, height() / 720.0), 0.7, 4.0); }

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    const auto pixels = [this](double size) { return qRound(size * scale()); };
    const QString sheet = QString(
                              "QWidget { font-size: %1px; }"
                              "oscilla--AnalysisPanel QWidget, oscilla--MeasurementsPanel QWidget { font-size: %2px; }"
                              "#foot QWidget { font-size: %3px; }")
                              .arg(pixels(label_type))
                              .arg(pixels(table_type))
                              .arg(pixels(foot_type));
    if (sheet != styleSheet()) setStyleSheet(sheet);
    transport_->set_sizes(pixels(label_type), pixels(8 * foot_type));
    canvas_->set_enlargement(1.6 * scale());
    card_->set_type(card_type * scale(), qRound(tallest_card * height()));
    QGuiApplication::changeOverrideCursor(
        pointer_highlight(workspace_.theme(), pixels(pointer_size), devicePixelRatio()));
    arrange();
}

void Presentation::arrange() {
    card_->show_present_step(lesson_controller_.is_waiting());
    card_->setFixedHeight(card_->heightForWidth(width()));
    counter_->setText(lesson_controller_.count() == 0
                          ? QString()
                          : tr("%1 of %2").arg(lesson_controller_.index() + 1).arg(lesson_controller_.count()));
    arrange_sliders();
    arrange_body();
}

void Presentation::arrange_sliders() {
    std::vector<std::string> names = sliders_to_present(workspace_.document());
    names.resize(std::min(names.size(), most_presented_sliders));
    slider_box_->setVisible(!names.empty());
    if (names == slider_names_) return;
    for (SettingRow* row : std::exchange(sliders_, {})) retire(row);
    auto* grid = static_cast<QGridLayout*>(slider_box_->layout());
    grid->setContentsMargins(12, 3, 12, 0);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(0);
    const int columns = names.size() == 4 ? 2 : std::min(static_cast<int>(names.size()), 3);
    for (int k = 0; k < 3; ++k) grid->setColumnStretch(k, k < columns ? 1 : 0);
    for (int k = 0; k < std::ssize(names); ++k) {
        auto* row = new SettingRow(workspace_, names[k]);
        row->leave_out_menu();
        grid->addWidget(sliders_.emplace_back(row), k / columns, k % columns);
    }
    slider_names_ = std::move(names);
}

/// A panel takes the left, with the model above its plots beside it. Else the model and its plots share the width.
void Presentation::arrange_body() {
    if (!isAncestorOf(panels_)) return;
    const bool has_panel = !panels_->isHidden();
    const bool has_plots = presents_plots(workspace_.document()) && !lesson_controller_.is_waiting() &&
                           std::ranges::any_of(workspace_.playback().plots(), &Plot::presented);
    for (QWidget* widget : std::initializer_list<QWidget*>{panels_, canvas_, plots_}) body_->removeWidget(widget);
    if (has_panel) body_->addWidget(panels_, 0, 0, 2, 1);
    body_->addWidget(canvas_, 0, has_panel ? 1 : 0, has_panel && has_plots ? 1 : 2, has_panel || has_plots ? 1 : 2);
    body_->addWidget(plots_, has_panel ? 1 : 0, 1, has_panel ? 1 : 2, 1);
    plots_->setVisible(has_plots);
    body_->setColumnStretch(0, has_panel ? 66 : 48);
    body_->setColumnStretch(1, has_panel ? 34 : 52);
    body_->setRowStretch(0, 2);
    body_->setRowStretch(1, 3);
}

bool Presentation::is_blank() const { return screens_->currentIndex() == 1; }

void Presentation::set_blank(bool blank) {
    if (blank) workspace_.playback().set_playing(false);
    screens_->setCurrentIndex(blank ? 1 : 0);
    if (!blank) canvas_->setFocus();
}

void Presentation::mousePressEvent(QMouseEvent* /*event*/) {
    if (is_blank()) set_blank(false);
}

}  // namespace oscilla
