#include "app/studio/dock_layout.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>

#include "app/studio/view_actions.h"
#include "widgets/analysis/analysis_panel.h"
#include "widgets/analysis/comparisons.h"
#include "widgets/equations/equations_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/measurements/measurements_panel.h"
#include "widgets/panels/keyboard_access.h"
#include "widgets/panels/parts_palette.h"
#include "widgets/panels/settings_list.h"

namespace oscilla {
namespace {

QToolButton* menu_button(const QString& text, std::function<void(QMenu&)> fill) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setProperty("role", "more");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(refilled(new QMenu(button), std::move(fill)));
    // Qt misses the pointer leaving while the menu is open.
    QObject::connect(button->menu(), &QMenu::aboutToHide, button,
                     [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    return button;
}

/// Where it is low, as above an open panel, the banner stands at the side and leaves the whole height to the model.
class BannerAndCanvas : public QWidget {
public:
    BannerAndCanvas(Banner& banner, Canvas& canvas) : banner_(banner), layout_(new QVBoxLayout(this)) {
        layout_->setContentsMargins(0, 0, 0, 0);
        layout_->setSpacing(0);
        layout_->addWidget(&banner);
        layout_->addWidget(&canvas, 1);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int line = fontMetrics().height();
        const bool is_low = height() < 26 * line && width() > 44 * line;
        layout_->setDirection(is_low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        banner_.stand_upright(is_low);
    }

private:
    Banner& banner_;
    QBoxLayout* layout_;
};

}  // namespace

DockLayout::DockLayout(Workspace& workspace, QWidget* parent)
    : QMainWindow(parent),
      workspace_(workspace),
      canvas_(new Canvas(workspace)),
      banner_(new Banner(workspace)),
      plots_(new PlotsPanel(workspace)),
      values_(new QTabWidget) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(drawer_ = new Drawer(new BannerAndCanvas(*banner_, *canvas_)));
    add_parts();
    add_plots();
    add_values();
    add_drawer_panels();
    add_keyboard_access();
    add_maximising();
    reset_layout();
}

QDockWidget* DockLayout::add_dock(const char* name, const QString& title, QWidget* content,
                                  const QList<QWidget*>& tools) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    const bool has_tabs = content == values_;  // which serve as its title
    row->setContentsMargins(10, has_tabs ? 0 : 4, 4, has_tabs ? 0 : 3);
    if (!has_tabs) row->addWidget(plain_label(title, "heading"), 1);
    for (QWidget* tool : tools) row->addWidget(tool, content == palette_ ? 3 : 0);
    dock->setTitleBarWidget(bar);
    panel_actions_.append(dock->toggleViewAction());
    return dock;
}

void DockLayout::add_parts() {
    auto* palette = palette_ = new PartsPalette(workspace_);
    parts_dock_ = add_dock("parts", tr("Parts"), palette, {palette->search_field()});
    connect(drawer_, &Drawer::changed, this, &DockLayout::fit_palette);
    connect(palette, &PartsPalette::carried, canvas_, &Canvas::offer_part);
    connect(palette, &PartsPalette::dropped, canvas_, &Canvas::drop_part);
    connect(palette, &PartsPalette::chosen, canvas_, &Canvas::arm);
    connect(canvas_, &Canvas::disarmed, palette, &PartsPalette::release);
}

/// In a small window an open panel or a lesson needs the room that the tiles' names take.
void DockLayout::fit_palette() {
    palette_->set_narrow(width() < (drawer_->current().isEmpty() ? 64 : 90) * fontMetrics().height());
}

void DockLayout::resizeEvent(QResizeEvent* /*event*/) { fit_palette(); }

void DockLayout::add_plots() {
    QToolButton* span = menu_button({}, [this](QMenu& menu) { plots_->fill_span_menu(menu); });
    span->setToolTip(tr("The stretch of time that the plots show"));
    const auto show_span = [this, span] { span->setText(tr("Span %1 s").arg(workspace_.playback().tempo().span)); };
    connect(&workspace_.playback(), &Playback::transport_changed, span, show_span);
    show_span();
    auto* area = static_cast<QScrollArea*>(scrolling(plots_));
    plots_dock_ = add_dock("plots", tr("Plots"), area,
                           {span, menu_button(tr("+ Add plot"), [this](QMenu& menu) { plots_->fill_add_menu(menu); })});
    connect(plots_, &PlotsPanel::plot_added, this, [this, area] {
        plots_dock_->show();
        QTimer::singleShot(50, area, [area] { area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
    });
}

void DockLayout::add_values() {
    values_->setProperty("role", "panels");
    values_->addTab(make_settings_panel(workspace_), tr("Parameters"));
    auto* inspector = static_cast<QScrollArea*>(scrolling(new Inspector(workspace_)));
    values_->addTab(inspector, tr("Selected part"));
    connect(&workspace_, &Workspace::selection_changed, inspector,
            [inspector] { inspector->verticalScrollBar()->setValue(0); });
    values_->setMinimumWidth(300);
    values_dock_ = add_dock("values", tr("Parameters and selected part"), values_);
    connect(canvas_, &Canvas::picked, this, [this](bool part) { values_->setCurrentIndex(part ? 1 : 0); });
    connect(&workspace_, &Workspace::loaded, this, [this] { values_->setCurrentIndex(0); });
    connect(banner_, &Banner::followed, this, [this](Section section) {
        show_inspector();
        if (section == Section::parameter || section == Section::input) values_->setCurrentIndex(0);
    });
}

void DockLayout::add_drawer_panels() {
    panel_actions_.append(drawer_->add_panel(
        "equations", tr("Equations"),
        [this] {
            auto* panel = new EquationsPanel(workspace_);
            panel->follow(*analysis_context_);
            return panel;
        },
        [](QWidget* panel, const QString& page) { static_cast<EquationsPanel*>(panel)->turn_to(page); }));
    analysis_context_ = new AnalysisContext(workspace_, drawer_);
    comparisons_ = new Comparisons(*analysis_context_);
    panel_actions_.append(add_analysis(*drawer_, *analysis_context_, *comparisons_));
    data_link_ = new DataLink(workspace_, this);
    panel_actions_.append(drawer_->add_panel(
        "measurements", tr("Measurements"), [this] { return new MeasurementsPanel(*data_link_); },
        [](QWidget* panel, const QString& page) { static_cast<MeasurementsPanel*>(panel)->turn_to(page); }));
    connect(&workspace_, &Workspace::loaded, this,
            [this] { drawer_->open(QString::fromStdString(workspace_.document().view.panel)); });
}

EquationsPanel* DockLayout::equations() const { return static_cast<EquationsPanel*>(drawer_->panel("equations")); }

AnalysisPanel* DockLayout::analysis() const { return static_cast<AnalysisPanel*>(drawer_->panel("analysis")); }

std::vector<const ChartView*> DockLayout::panel_charts() const {
    if (drawer_->current() == "analysis") return analysis()->page().chart_views();
    if (drawer_->current() == "measurements") return static_cast<MeasurementsPanel*>(drawer_->front())->chart_views();
    return {};
}

void DockLayout::add_keyboard_access() {
    auto* access = new KeyboardAccess(*this);
    const auto add_step = [&](const QString& text, const QKeySequence& key, int step) {
        panel_actions_.append(addAction(text, key, this, [this, access, step] {
            access->enter_next({parts_dock_, canvas_, drawer_->front(), plots_dock_, values_dock_}, step);
        }));
    };
    add_step(tr("Go to the next panel"), Qt::Key_F6, 1);
    add_step(tr("Go to the previous panel"), Qt::SHIFT | Qt::Key_F6, -1);
}

void DockLayout::add_maximising() {
    maximise_ = addAction(tr("Fill the window with the panel"), Qt::Key_F11, this,
                          [this](bool on) { on ? maximise(panel_meant()) : show_all_panels(); });
    maximise_->setCheckable(true);
    panel_actions_.append(maximise_);
    connect(&workspace_, &Workspace::loaded, this, &DockLayout::show_all_panels);
    connect(drawer_, &Drawer::changed, this, [this] {
        if (maximised_ != drawer_->widget(1) || drawer_->current().isEmpty()) show_all_panels();
    });
    for (const QDockWidget* dock : {parts_dock_, plots_dock_, values_dock_})
        connect(dock->toggleViewAction(), &QAction::triggered, this, &DockLayout::show_all_panels);
}

/// The one under the pointer, or else with the focus, or else the open one of the drawer, or else the canvas.
QWidget* DockLayout::panel_meant() const {
    QWidget* usual = drawer_->widget(drawer_->current().isEmpty() ? 0 : 1);
    const std::array<QWidget*, 3> panels{plots_dock_, values_dock_, usual};
    for (QWidget* panel : panels) {
        if (panel->isVisible() && panel->rect().contains(panel->mapFromGlobal(QCursor::pos()))) return panel;
    }
    for (QWidget* panel : panels) {
        if (panel->isAncestorOf(QApplication::focusWidget())) return panel;
    }
    return usual;
}

void DockLayout::maximise(QWidget* panel) {
    if (!isVisible()) return maximise_->setChecked(false);
    maximised_ = panel;
    docks_before_ = saveState();
    const bool has_focus = panel->isAncestorOf(QApplication::focusWidget());
    for (QWidget* other :
         std::initializer_list<QWidget*>{parts_dock_, plots_dock_, values_dock_, drawer_, drawer_->widget(0)}) {
        if (other != panel && !other->isAncestorOf(panel)) other->hide();
    }
    if (!has_focus) panel->setFocus();  // so that Space still plays and Esc arrives here
    Q_EMIT workspace_.hinted(tr("F11 or Esc brings the other panels back."));
}

void DockLayout::show_all_panels() {
    if (std::exchange(maximised_, nullptr) == nullptr) return;
    maximise_->setChecked(false);
    drawer_->widget(0)->show();
    drawer_->show();
    restoreState(docks_before_);
    canvas_->setFocus();
    Q_EMIT workspace_.hinted({});
}

void DockLayout::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) show_all_panels();
}

void DockLayout::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QMainWindow::keyPressEvent(event);
    show_all_panels();
    canvas_->setFocus();
}

void DockLayout::show_inspector() {
    show_all_panels();
    values_dock_->show();
    values_->setCurrentIndex(1);
}

void DockLayout::reset_layout() {
    show_all_panels();
    addDockWidget(Qt::LeftDockWidgetArea, parts_dock_);
    addDockWidget(Qt::RightDockWidgetArea, plots_dock_);
    addDockWidget(Qt::RightDockWidgetArea, values_dock_);
    for (QDockWidget* dock : {parts_dock_, plots_dock_, values_dock_}) dock->show();
    resizeDocks({plots_dock_}, {std::max(380, width() * 3 / 10)}, Qt::Horizontal);
    resizeDocks({plots_dock_, values_dock_}, {540, 460}, Qt::Vertical);
}

// Docks can be given their sizes only once the window has its own.
void DockLayout::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(laid_out_, true) && !restoreState(QSettings().value("docks").toByteArray())) reset_layout();
}

}  // namespace oscilla
