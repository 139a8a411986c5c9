#include "widgets/panels/drawer.h"

#include <QAction>
#include <QBoxLayout>
#include <utility>

namespace oscilla {

Drawer::Drawer(QWidget* top, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      bottom_(new QWidget),
      tabs_(new QWidget),
      tab_row_(new QHBoxLayout(tabs_)),
      stack_(new QStackedWidget) {
    tab_row_->setContentsMargins(4, 0, 4, 0);
    tab_row_->setSpacing(0);
    tabs_->setMinimumWidth(1);  // in place of the row's own
    tab_row_->addStretch();
    auto* layout = new QVBoxLayout(bottom_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(stack_, 1);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stack_->setMinimumHeight(120);
    addWidget(top);
    addWidget(bottom_);
    setChildrenCollapsible(false);
    connect(this, &QSplitter::splitterMoved, this, [this] { share_ = 1.0 * bottom_->height() / height(); });
    open({});
}

QAction* Drawer::add_panel(const QString& name, const QString& title, std::function<QWidget*()> make,
                           std::function<void(QWidget*, const QString&)> turn_to) {
    auto* action = new QAction(title, this);
    action->setCheckable(true);
    action->setShortcut(QKeyCombination(Qt::ControlModifier, static_cast<Qt::Key>(Qt::Key_1 + panels_.size())));
    connect(action, &QAction::triggered, this, [this, name](bool checked) { open(checked ? name : QString()); });
    auto* tab = new QToolButton;
    tab->setDefaultAction(action);
    tab->setObjectName(name + "_tab");
    tab->setProperty("role", "tab");
    tab_row_->insertWidget(static_cast<int>(panels_.size()), tab);
    panels_.push_back({name, action, std::move(make), std::move(turn_to)});
    return action;
}

QWidget* Drawer::panel(const QString& name) const {
    const auto found = std::ranges::find(panels_, name, &Panel::name);
    return found != panels_.end() ? found->widget : nullptr;
}

void Drawer::add_corner_widget(QWidget* widget) { tab_row_->addWidget(corner_.emplace_back(widget)); }

void Drawer::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    fit_corner();
}

void Drawer::fit_corner() {
    int room = width() - tab_row_->contentsMargins().left() - tab_row_->contentsMargins().right();
    for (int k = 0; k < std::ssize(panels_); ++k) room -= tab_row_->itemAt(k)->widget()->sizeHint().width();
    if (!corner_.isEmpty()) room -= corner_.back()->sizeHint().width();
    for (QWidget* widget : corner_.mid(0, corner_.size() - 1)) {
        room -= widget->sizeHint().width();
        widget->setVisible(room >= 0);
    }
}

void Drawer::take_panels_back() {
    static_cast<QBoxLayout*>(bottom_->layout())->addWidget(stack_, 1);
    // Qt leaves the borrower's type, which is sized in pixels, on some widgets, such as the headers of tables.
    for (QWidget* widget : stack_->findChildren<QWidget*>()) {
        if (widget->font().pixelSize() > 0) widget->setFont(QFont());
    }
    open(std::exchange(current_, {}));
}

void Drawer::open(const QString& path) {
    const bool was_open = !current_.isEmpty();
    current_.clear();
    for (Panel& panel : panels_) {
        const bool chosen = panel.name == path.section('/', 0, 0);
        panel.action->setChecked(chosen);
        if (!chosen) continue;
        if (panel.widget == nullptr) stack_->addWidget(panel.widget = panel.make());
        if (panel.turn_to && path.contains('/')) panel.turn_to(panel.widget, path.section('/', 1));
        stack_->setCurrentWidget(panel.widget);
        current_ = panel.name;
    }
    const bool is_open = !current_.isEmpty();
    stack_->setVisible(is_open);
    bottom_->setSizePolicy(QSizePolicy::Preferred, is_open ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    bottom_->layout()->activate();
    handle(1)->setEnabled(is_open);
    if (is_open && !was_open) setSizes({qRound(1e4 * (1 - share_)), qRound(1e4 * share_)});
    if (!is_open) setSizes({10'000, 1});
    Q_EMIT changed();
}

}  // namespace oscilla
