#include "widgets/equations/equations_panel.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QEvent>
#include <QMenu>
#include <QToolBar>

#include "core/derivation/formats/documents.h"
#include "widgets/analysis/analysis_context.h"
#include "widgets/panels/controls.h"

namespace oscilla {
namespace {

/// In the order of `Derivation::Method`.
constexpr std::array route_names{"lagrange", "newton-euler", "algorithmic", "small-motion"};

/// Its buttons come and go with the derivations. If all fit again while the menu of those that did not is open, Qt
/// empties that menu but leaves it open, where it is invisible and takes all keys.
class ChangingToolBar : public QToolBar {
protected:
    bool event(QEvent* event) override {
        const bool is_handled = QToolBar::event(event);
        if (event->type() != QEvent::LayoutRequest && event->type() != QEvent::Resize) return is_handled;
        for (QMenu* menu : findChildren<QMenu*>()) {
            if (menu->isVisible() && menu->isEmpty()) menu->hide();
        }
        return is_handled;
    }
};

}  // namespace

EquationsPanel::EquationsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      view_(new DerivationView(workspace)),
      routes_(new QActionGroup(this)),
      counter_(plain_label()),
      progress_(plain_label({}, "unit")),
      copy_menu_(new QMenu(this)) {
    make_copy_menu();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tools_ = make_tools());
    layout->addWidget(view_, 1);
    update_step_tools();

    progress_delay_.setSingleShot(true);
    progress_delay_.setInterval(250);
    connect(&progress_delay_, &QTimer::timeout, this,
            [this] { progress_->setText(idle() ? QString() : tr("Deriving…")); });
    connect(&scheduler_, &DerivationScheduler::answered, this, &EquationsPanel::take);
    connect(&workspace, &Workspace::document_changed, this, &EquationsPanel::ask);
    connect(&workspace, &Workspace::loaded, this, [this] { show_steps(1); });
    connect(view_, &DerivationView::page_width_changed, this, &EquationsPanel::ask);
    connect(view_, &DerivationView::copy_requested, this, &EquationsPanel::copy_equation);
    connect(view_, &DerivationView::menu_requested, this, [this](QPoint global) { copy_menu_->popup(global); });
    connect(view_, &DerivationView::step_requested, this, [this](int change) {
        if (stepwise_->isChecked()) show_steps(steps_ + change);
    });
}

QAction* EquationsPanel::add_action(const char* name, const QString& text, const QString& tip,
                                    const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setToolTip(tip);
    connect(action, &QAction::triggered, this, act);
    return action;
}

QWidget* EquationsPanel::make_tools() {
    auto* tools = new ChangingToolBar;
    tools->setToolButtonStyle(Qt::ToolButtonTextOnly);
    tools->setStyleSheet("QToolBar { padding: 1px 4px; } QToolButton { padding: 2px 7px; }");
    const auto add_button = [&](QAction* action, bool checkable) {
        action->setCheckable(checkable);
        tools->addAction(action);
        QWidget* button = tools->widgetForAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleDescription(action->toolTip());
    };
    const std::array titles{tr("Lagrange II"), tr("Newton–Euler"), tr("Algorithmic"), tr("Small motion")};
    const std::array tips{tr("From the energies"), tr("From the free bodies, with the constraint forces"),
                          tr("Chains, beams, rods and balances, piece by piece"),
                          tr("Linearised about the equilibrium, with the natural frequencies")};
    for (std::size_t k = 0; k < route_names.size(); ++k) {
        add_button(routes_->addAction(add_action(
                       route_names[k], titles[k], tips[k],
                       [this, k] { turn_to(route_names[k] + QString(stepwise_->isChecked() ? "/1" : "")); })),
                   true);
    }
    progress_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    progress_->setIndent(8);
    tools->addWidget(progress_);
    add_button(
        back_ = add_action("previous_step", "◀", tr("Hide the last step (Left)"), [this] { show_steps(steps_ - 1); }),
        false);
    tools->addWidget(counter_);
    add_button(
        forward_ = add_action("next_step", "▶", tr("Reveal the next step (Right)"), [this] { show_steps(steps_ + 1); }),
        false);
    add_button(stepwise_ = add_action("stepwise", tr("Step by step"), tr("Reveal the steps one at a time"),
                                      [this] {
                                          show_steps(1);
                                          ask();
                                          view_->setFocus();
                                      }),
               true);
    add_button(numbers_ = add_action("numbers", tr("Numbers"), tr("Put the current numbers in place of the parameters"),
                                     [this] { ask(); }),
               true);
    const auto open_menu = [this] {
        copy_menu_->popup(view_->mapToGlobal(QPoint(view_->width() - copy_menu_->sizeHint().width(), 0)));
    };
    add_button(
        add_action("copy", tr("Copy…"), tr("Copy the equation that was last clicked, or all of them"), open_menu),
        false);
    return tools;
}

void EquationsPanel::make_copy_menu() {
    const QList<QAction*> of_one{
        add_action("copy_latex", tr("Copy equation as &LaTeX\tCtrl+C"), {}, [this] { copy_equation(false); }),
        add_action("copy_picture", tr("Copy equation as a &picture\tCtrl+Shift+C"), {},
                   [this] { copy_equation(true); }),
        add_action("copy_text", tr("Copy equation as &text"), {}, [this] {
            if (const Math* equation = view_->current_equation()) copy_text(as_text(*equation));
        })};
    QAction* of_all = add_action("copy_document", tr("Copy &all as a LaTeX document"), {}, [this] {
        const TypesetDerivation& result = *view_->result();
        const bool holds = have_same_equations(*result.request.plant, *workspace_.plant());
        const SharedPlant plant = holds ? workspace_.plant() : result.request.plant;
        copy_text(latex_document(with_small_motion(*result.general, plant, near(plant)), plant));
    });
    copy_menu_->addActions(of_one);
    copy_menu_->addAction(of_all);
    copy_menu_->addSeparator();
    copy_menu_->addAction(tr("Lar&ger type"), this, [this] { view_->zoom_by(1.2); });
    copy_menu_->addAction(tr("&Smaller type"), this, [this] { view_->zoom_by(1 / 1.2); });
    connect(copy_menu_, &QMenu::aboutToShow, this, [this, of_one, of_all] {
        for (QAction* action : of_one) action->setEnabled(view_->current_equation() != nullptr);
        of_all->setEnabled(step_count() > 0);
    });
}

void EquationsPanel::turn_to(const QString& path) {
    const QStringList pieces = path.split('/');
    const auto* found = std::ranges::find(route_names, pieces[0], [](const char* name) { return QString(name); });
    if (found == route_names.end()) return;
    method_ = static_cast<Derivation::Method>(found - route_names.begin());
    stepwise_->setChecked(pieces.size() > 1);
    steps_ = std::max(pieces.value(1).toInt(), 1);  // the route may not be derived yet
    view_->reveal(stepwise_->isChecked() ? std::optional(steps_) : std::nullopt, pieces.value(2).toInt());
    update_step_tools();
    ask();
}

QString EquationsPanel::place() const {
    const TypesetDerivation* result = view_->result();
    const bool is_current = step_count() > 0 && result->request.method == method_;
    QString path = route_names.at(
        static_cast<std::size_t>(is_current ? result->derivation->routes[result->route].method : method_));
    const int step = stepwise_->isChecked() ? steps_ : view_->top_step() + 1;
    const int equation = view_->top_equation(step - 1);
    if (stepwise_->isChecked() || step > 1 || equation > 0) path += '/' + QString::number(step);
    return equation > 0 ? path + '/' + QString::number(equation) : path;
}

bool EquationsPanel::turn_page(int direction) {
    if (step_count() == 0) return false;
    if (!stepwise_->isChecked()) {
        stepwise_->setChecked(true);
        show_steps(view_->top_step() + 1);
        ask();
    }
    if (direction > 0 && view_->scroll_on()) return true;
    const bool rewinds = direction < 0 && view_->top_equation(steps_ - 1) > 0;
    const int wanted = rewinds ? steps_ : steps_ + direction;
    if (wanted < 1 || wanted > step_count()) return false;
    show_steps(wanted);
    return true;
}

void EquationsPanel::show_numbers(bool shown) {
    numbers_->setChecked(shown);
    ask();
}

bool EquationsPanel::shows_numbers() const { return numbers_->isChecked(); }

void EquationsPanel::show_tools(bool shown) { tools_->setVisible(shown); }

void EquationsPanel::showEvent(QShowEvent* /*event*/) { ask(); }

void EquationsPanel::hideEvent(QHideEvent* /*event*/) {
    scheduler_.cancel();
    progress_->clear();
}

void EquationsPanel::follow(AnalysisContext& analysis) {
    analysis_ = &analysis;
    connect(&analysis, &AnalysisContext::model_changed, this, &EquationsPanel::ask);
}

State EquationsPanel::near(const SharedPlant& plant) const {
    return analysis_ != nullptr && analysis_->plant() == plant ? analysis_->setup().near : plant->start;
}

void EquationsPanel::ask() {
    if (!isVisible()) return;
    // Step by step, the free-body diagram is to be seen at one glance.
    const bool fits = stepwise_->isChecked() && method_ == Derivation::Method::newton_euler;
    scheduler_.ask({workspace_.plant(), method_, view_->page_width(), numbers_->isChecked(),
                    fits ? view_->page_height() : HUGE_VAL, near(workspace_.plant())});
    if (!progress_delay_.isActive()) progress_delay_.start();
}

void EquationsPanel::take(const std::shared_ptr<TypesetDerivation>& result) {
    progress_->clear();
    progress_delay_.start();
    view_->set_result(result);
    const std::vector<Derivation::Route>& routes = result->derivation->routes;
    for (int k = 0; k < routes_->actions().size() && !routes.empty(); ++k) {
        const auto method = static_cast<Derivation::Method>(k);
        routes_->actions()[k]->setVisible(method == Derivation::Method::small_motion
                                              ? has_small_motion(*result->derivation)
                                              : std::ranges::count(routes, method, &Derivation::Route::method) > 0);
        if (routes[result->route].method == method) routes_->actions()[k]->setChecked(true);
    }
    routes_->setEnabled(!routes.empty());
    update_step_tools();
}

int EquationsPanel::step_count() const {
    const TypesetDerivation* result = view_->result();
    return result == nullptr || result->derivation->routes.empty()
               ? 0
               : static_cast<int>(result->derivation->routes[result->route].steps.size());
}

void EquationsPanel::show_steps(int steps) {
    steps_ = std::max(std::min(steps, step_count()), 1);
    view_->reveal(stepwise_->isChecked() ? std::optional(steps_) : std::nullopt);
    update_step_tools();
}

void EquationsPanel::update_step_tools() {
    const bool stepwise = stepwise_->isChecked() && step_count() > 0;
    back_->setVisible(stepwise);
    forward_->setVisible(stepwise);
    back_->setEnabled(steps_ > 1);
    forward_->setEnabled(steps_ < step_count());
    counter_->setText(stepwise ? tr("%1 of %2").arg(std::min(steps_, step_count())).arg(step_count()) : QString());
}

void EquationsPanel::copy_text(const std::string& text) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    Q_EMIT workspace_.hinted(tr("Copied."));
}

void EquationsPanel::copy_equation(bool as_picture) {
    const Math* equation = view_->current_equation();
    if (equation == nullptr) return;
    if (!as_picture) return copy_text(as_latex(*equation));
    // For slides and paper: on white whatever the theme, and fine enough to be enlarged.
    QApplication::clipboard()->setImage(
        typeset::equation_image(*equation, 48, {.size = 48, .colours = view_->ink().colours}));
    Q_EMIT workspace_.hinted(tr("Copied."));
}

}  // namespace oscilla
