#include "widgets/teaching/lesson_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

#include "core/model/lesson.h"
#include "widgets/panels/controls.h"
#include "widgets/teaching/step_dialog.h"

namespace oscilla {
namespace {

QToolButton* button_for(QAction* action, const QString& label) {
    auto* button = new QToolButton;
    action->setIconText(label);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "_button");
    button->setAccessibleName(action->text().remove('&'));
    button->setProperty("role", "tile");
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

}  // namespace

LessonPanel::LessonPanel(LessonController& lesson_controller, QWidget* parent)
    : QWidget(parent),
      lesson_controller_(lesson_controller),
      on_(make_action("lesson_on", tr("&Next step"), Qt::Key_PageDown, [this] { lesson_controller_.go_on(); })),
      back_(make_action("lesson_back", tr("Pre&vious step"), Qt::Key_PageUp, [this] { lesson_controller_.go_back(); })),
      add_(make_action(
          "add_step", tr("&Add step…"), Qt::CTRL | Qt::Key_L,
          [this] {
              open_dialog(lesson_controller_.arranged({.play = lesson_controller_.workspace().playback().playing()}),
                          [this](const LessonStep& step) { lesson_controller_.add_step(step); });
          })),
      update_(make_action("update_step", tr("&Update step"), {}, [this] { lesson_controller_.update_step(); })),
      edit_(make_action("edit_step", tr("&Edit step…"), {},
                        [this] {
                            open_dialog(*lesson_controller_.step(),
                                        [this](const LessonStep& step) { lesson_controller_.rewrite_step(step); });
                        })),
      earlier_(make_action("step_earlier", tr("Move step ea&rlier"), {}, [this] { lesson_controller_.move_step(-1); })),
      later_(make_action("step_later", tr("Move step &later"), {}, [this] { lesson_controller_.move_step(1); })),
      delete_(make_action("delete_step", tr("&Delete step"), {}, [this] { lesson_controller_.delete_step(); })),
      chooser_(new QComboBox),
      contents_(new QListWidget),
      card_(new StepCard(lesson_controller.workspace())),
      pages_(new QStackedWidget),
      trials_(plain_label(tr("Your changes last until you leave this step. Update keeps them."), "unit")),
      next_(new QPushButton) {
    setFixedWidth(19 * fontMetrics().height());
    add_->setToolTip(tr("Add a step that shows the studio as it is arranged now"));
    update_->setToolTip(tr("Let this step show the studio as it is arranged now"));
    contents_->setObjectName("lesson_contents");
    contents_->setAccessibleName(tr("Steps of the lesson"));
    contents_->setFrameShape(QFrame::NoFrame);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    contents_->setSpacing(5);
    contents_->setWordWrap(true);
    card_->set_type(1.3 * fontInfo().pixelSize());
    pages_->addWidget(contents_);
    pages_->addWidget(scrolling(card_));
    trials_->setObjectName("lesson_trials");
    trials_->setWordWrap(true);
    trials_->setContentsMargins(8, 4, 8, 0);
    next_->setObjectName("lesson_next");
    next_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(make_head());
    layout->addWidget(pages_, 1);
    layout->addWidget(trials_);
    layout->addLayout(make_foot());

    connect(next_, &QPushButton::clicked, on_, &QAction::trigger);
    connect(chooser_, &QComboBox::activated, this,
            [this](int row) { lesson_controller_.workspace().go_to_step(row - 1); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(contents_, signal, this,
                [this](QListWidgetItem* item) { lesson_controller_.workspace().go_to_step(contents_->row(item)); });
    }
    connect(&lesson_controller, &LessonController::changed, this, &LessonPanel::refresh);
    connect(&lesson_controller, &LessonController::arrived, this, [this] {
        // An answer is the last thing on the card, and must not lie out of sight.
        const bool answers = lesson_controller_.step() != nullptr && !lesson_controller_.is_waiting() &&
                             !lesson_controller_.step()->question.empty();
        QTimer::singleShot(20, this, [this, answers] {
            QScrollBar* bar = static_cast<QScrollArea*>(pages_->widget(1))->verticalScrollBar();
            bar->setValue(answers ? bar->maximum() : 0);
        });
    });
    refresh();
}

QAction* LessonPanel::make_action(const char* name, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    return action;
}

QLayout* LessonPanel::make_head() {
    chooser_->setAccessibleName(tr("Step"));
    chooser_->setFocusPolicy(Qt::TabFocus);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setMaxVisibleItems(24);
    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 5, 6, 5);
    head->setSpacing(4);
    head->addWidget(button_for(back_, " ◀ "));
    head->addWidget(chooser_, 1);
    head->addWidget(button_for(on_, " ▶ "));
    return head;
}

QLayout* LessonPanel::make_foot() {
    auto* more = new QToolButton;
    more->setText("⋯");
    more->setAccessibleName(tr("More for this step"));
    more->setProperty("role", "more");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({earlier_, later_, delete_});
    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    for (QToolButton* button :
         {button_for(add_, tr("Add step")), button_for(update_, tr("Update")), button_for(edit_, tr("Edit"))}) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        tools->addWidget(button, button->sizeHint().width());
    }
    tools->addWidget(more);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(6, 6, 6, 6);
    foot->setSpacing(6);
    foot->addWidget(next_);
    foot->addLayout(tools);
    return foot;
}

void LessonPanel::open_dialog(const LessonStep& step, const std::function<void(const LessonStep&)>& take) {
    lesson_controller_.workspace().playback().set_playing(false);
    auto* dialog = new StepDialog(lesson_controller_.workspace(), step, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, take] { take(dialog->step()); });
    dialog->open();
}

void LessonPanel::list_steps() {
    QStringList titles;
    for (const LessonStep& step : lesson_controller_.workspace().document().lesson.steps)
        titles.append(QString::number(titles.size() + 1) + ". " + QString::fromStdString(step.title).simplified());
    if (titles == titles_ && chooser_->count() > 0) return;
    titles_ = titles;
    contents_->clear();
    contents_->addItems(titles);
    chooser_->clear();
    chooser_->addItem(tr("The model itself"));
    chooser_->addItems(titles);
}

void LessonPanel::refresh() {
    const int index = lesson_controller_.index();
    list_steps();
    chooser_->setCurrentIndex(index + 1);
    if (index >= 0) card_->show_present_step(lesson_controller_.is_waiting());
    pages_->setCurrentIndex(index < 0 ? 0 : 1);
    trials_->setVisible(lesson_controller_.has_trials());
    next_->setText(index < 0 ? tr("Start the lesson") : tr("Show the answer"));
    next_->setVisible(index < 0 || lesson_controller_.is_waiting());
    on_->setEnabled(lesson_controller_.can_go_on());
    add_->setEnabled(lesson_controller_.count() < max_steps);
    for (QAction* action : {back_, update_, edit_, delete_}) action->setEnabled(index >= 0);
    earlier_->setEnabled(index > 0);
    later_->setEnabled(index >= 0 && index + 1 < lesson_controller_.count());
}

}  // namespace oscilla
