#include "widgets/analysis/page.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

#include "core/base/numbers.h"
#include "core/model/quantity.h"
#include "widgets/analysis/equilibrium_button.h"
#include "widgets/panels/wrapping_row.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

NameChoice::NameChoice(const QString& purpose, bool editable, std::function<void(const std::string&)> take) {
    setAccessibleName(purpose);
    setToolTip(purpose);
    setEditable(editable);
    if (editable) setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(editable ? 6 : 3);
    setMaxVisibleItems(20);
    const auto choose = [this, take = std::move(take)] { take(currentText().trimmed().toStdString()); };
    connect(this, &QComboBox::activated, this, choose);
    if (editable) connect(lineEdit(), &QLineEdit::editingFinished, this, choose);
}

void NameChoice::offer(const QStringList& names, const std::string& current) {
    if (property("names").toStringList() != names) {
        setProperty("names", names);
        clear();
        addItems(names);
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    }
    const QString text = QString::fromStdString(current);
    if (text == currentText() || (isEditable() && hasFocus() && lineEdit()->isModified())) return;
    setCurrentIndex(findText(text));
    if (isEditable()) setEditText(text);
}

AnalysisPage::AnalysisPage(AnalysisContext& context)
    : context_(context),
      rows_(new QVBoxLayout),
      complaint_(new ErrorLabel),
      stack_(new QStackedWidget),
      results_(new QHBoxLayout),
      summary_(new QHBoxLayout),
      failure_(plain_label()),
      remarks_(plain_label({}, "unit")),
      progress_(new QProgressBar),
      cancel_(new QPushButton) {
    auto* results = new QFrame;
    results->setAutoFillBackground(true);
    results->setBackgroundRole(QPalette::Base);
    results->setLayout(results_);
    results_->setContentsMargins(0, 0, 0, 0);
    results_->setSpacing(2);
    failure_->setAlignment(Qt::AlignCenter);
    failure_->setWordWrap(true);
    failure_->setMargin(16);
    auto* area = static_cast<QScrollArea*>(scrolling(results));  // for a page that is too narrow for them
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stack_->addWidget(area);
    stack_->addWidget(failure_);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    remarks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remarks_->setObjectName("remarks");
    remarks_->setWordWrap(true);
    remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setFixedSize(140, fontMetrics().height());
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("cancel");
    cancel_->setFixedHeight(fontMetrics().height() + 4);
    remarks_->setMinimumHeight(cancel_->maximumHeight());

    summary_->addWidget(equilibrium_ = new EquilibriumButton(workspace()), 0, Qt::AlignLeft);
    summary_->addWidget(remarks_, 1);
    auto* foot = new QHBoxLayout;
    foot->addLayout(summary_, 1);
    foot->addWidget(progress_);
    foot->addWidget(cancel_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(3);
    layout->addLayout(rows_);
    layout->addWidget(complaint_);
    layout->addWidget(stack_, 1);
    layout->addLayout(foot);
    add_choice_row();
    show_progress();

    progress_delay_.setInterval(200);
    connect(&progress_delay_, &QTimer::timeout, this, &AnalysisPage::show_progress);
    connect(&context, &AnalysisContext::changed, this, &AnalysisPage::refresh);
    connect(&task_, &BackgroundTask::succeeded, this, [this] { stack_->setCurrentIndex(0); });
    connect(&task_, &BackgroundTask::failed, this, &AnalysisPage::show_failure);
    connect(&task_, &BackgroundTask::became_idle, this, &AnalysisPage::show_progress);
    connect(cancel_, &QPushButton::clicked, this, [this] {
        if (stale_) return refresh();
        task_.cancel();
        stale_ = true;
        show_failure(tr("Cancelled."));
        show_progress();
    });
}

void AnalysisPage::refresh() {
    stale_ = !isVisible();
    if (stale_) return;
    for (const auto& follow : followers_) follow();
    try {
        if (runnable(context_.plant())->system->states() == 0)
            throw Error(say("there is nothing to analyse yet. Add a mass, a link or a heat rod."));
        task_.run(prepare());
        if (!progress_delay_.isActive()) progress_delay_.start();
    } catch (const Error& error) {
        task_.cancel();
        show_failure(translated(error.first()));
    }
}

void AnalysisPage::show_progress() {
    const bool working = task_.busy() && !stale_;
    if (!task_.busy()) progress_delay_.stop();
    progress_->setRange(0, task_.progress() < 0 ? 0 : 100);
    progress_->setValue(static_cast<int>(100 * task_.progress()));
    progress_->setVisible(working);
    cancel_->setText(working ? tr("Cancel") : tr("Compute"));
    cancel_->setVisible(working || (stale_ && isVisible()));
}

void AnalysisPage::show_failure(const QString& text) {
    failure_->setText(text);
    stack_->setCurrentWidget(failure_);
    show_equilibrium(nullptr, {});
    remark({});
}

void AnalysisPage::show_equilibrium(const SharedPlant& plant, const State& state) {
    equilibrium_->take(plant, state);
    arrange_summary();
}

/// The remarks stand beside the equilibrium, or beneath it where that takes less height.
void AnalysisPage::arrange_summary() {
    const QSize button = equilibrium_->sizeHint();
    const int room = width() - 4 * summary_->spacing();
    const bool stacks = !equilibrium_->isHidden() && remarks_->heightForWidth(room) + button.height() <
                                                         remarks_->heightForWidth(std::max(room - button.width(), 1));
    summary_->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void AnalysisPage::resizeEvent(QResizeEvent* /*event*/) { arrange_summary(); }

QString AnalysisPage::failure_text() const {
    return stack_->currentWidget() == failure_ ? failure_->text() : QString();
}

void AnalysisPage::showEvent(QShowEvent* /*event*/) {
    if (stale_) refresh();
}

void AnalysisPage::hideEvent(QHideEvent* /*event*/) {
    stale_ = stale_ || task_.busy();
    task_.cancel();
}

void AnalysisPage::add_choice_row() {
    rows_->addLayout(choices_ = new WrappingRow);
    choices_->setSpacing(4);
    choices_->addStretch(1);
}

void AnalysisPage::add_choice(const QString& label, QWidget* widget, int stretch) {
    if (!label.isEmpty()) {
        QLabel* caption = plain_label(label);
        caption->setBuddy(widget);
        caption->setIndent(choices_->count() > 1 ? 6 : 0);
        choices_->insertWidget(choices_->count() - 1, caption);
    }
    choices_->insertWidget(choices_->count() - 1, widget, 100 * stretch);
}

void AnalysisPage::add_pose_choice() {
    auto* choice = new QComboBox;
    choice->setObjectName("pose");
    choice->addItems({tr("start"), tr("present pose"), tr("zero pose")});
    choice->setAccessibleName(tr("The pose that the equilibrium is looked for from"));
    choice->setToolTip(choice->accessibleName());
    connect(choice, &QComboBox::activated, this,
            [this](int index) { context_.choose_pose(static_cast<AnalysisContext::Pose>(index)); });
    followers_.emplace_back([this, choice] { choice->setCurrentIndex(static_cast<int>(context_.pose())); });
    add_choice(tr("Near"), choice);
}

void AnalysisPage::add_input_choice() {
    auto* choice = new NameChoice(tr("The input"), false, [this](const std::string& name) {
        if (name == context_.input()) return;
        context_.choose_input(name);
        channel_chosen();
    });
    choice->setObjectName("input");
    followers_.emplace_back([this, choice] {
        QStringList names;
        for (const System::Input& input : context_.plant()->system->inputs)
            names.append(QString::fromStdString(input.name));
        choice->offer(names, context_.input());
        choice->setEnabled(!names.isEmpty());
    });
    add_choice(tr("Input"), choice);
}

void AnalysisPage::add_output_choice(const QString& label) {
    auto* choice = new NameChoice(tr("A signal, or a formula of signals"), true, [this](const std::string& text) {
        if (text == context_.output()) return;
        context_.choose_output(text);
        channel_chosen();
    });
    choice->setObjectName("output");
    followers_.emplace_back(
        [this, choice] { choice->offer(offered_signals(*context_.plant()->system), context_.output()); });
    add_choice(label, choice);
}

QPushButton* AnalysisPage::add_button(const char* name, const QString& text, const QString& tip,
                                      const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + fontMetrics().height());
    button->setFocusPolicy(Qt::TabFocus);  // so that Space still plays and pauses after a click
    if (action) connect(button, &QPushButton::clicked, this, action);
    choices_->insertSpacing(choices_->count() - 1, 4);
    add_choice({}, button);
    return button;
}

Entry* AnalysisPage::text_entry(const char* name, const QString& purpose,
                                std::function<void(const std::string&)> take) {
    auto* entry = new Entry(*complaint_, [this, take = std::move(take)](const std::string& text) {
        take(text);
        refresh();
    });
    entry->setObjectName(name);
    entry->setAccessibleName(purpose);
    entry->setToolTip(as_tooltip(purpose));
    return entry;
}

Entry* AnalysisPage::number_entry(const char* name, const QString& purpose, const std::string& unit,
                                  std::function<void(double)> take) {
    Entry* entry = text_entry(name, purpose, [this, unit, take = std::move(take)](const std::string& text) {
        const Value value = read_quantity(text, unit);
        const double number = context_.plant()->evaluate(value, NAN);
        if (!value.empty() && std::isnan(number)) throw Error(say("'%1' is no number or formula of parameters.", text));
        take(number);
    });
    entry->setFixedWidth(fontMetrics().horizontalAdvance("0000000") + 4);
    return entry;
}

Entry* AnalysisPage::add_duration_choice(std::optional<double>& duration) {
    Entry* entry =
        number_entry("duration", tr("For how long; leave it empty to have it chosen"), "s", [&duration](double number) {
            if (number <= 0 || number > 1e15)
                throw Error(say("the duration must be greater than 0, and at most 1e15 s."));
            duration = std::isnan(number) ? std::nullopt : std::optional(number);
        });
    connect(&workspace(), &Workspace::loaded, this, [this, &duration] {
        duration.reset();
        refresh();
    });
    add_choice(tr("for"), entry);
    add_choice({}, plain_label("s", "unit"));
    return entry;
}

ChartView* AnalysisPage::add_chart(const char* name, const QString& purpose, int stretch) {
    auto* view = new ChartView;
    view->setObjectName(name);
    view->setAccessibleName(purpose);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setMinimumWidth(7 * fontMetrics().height());
    view->set_theme(workspace().theme());
    connect(&workspace(), &Workspace::theme_changed, view, [this, view] { view->set_theme(workspace().theme()); });
    connect(&workspace(), &Workspace::loaded, view, [view] { view->set_chart({}); });
    add_result(view, stretch);
    chart_views_.push_back(view);
    return view;
}

void AnalysisPage::add_result(QWidget* widget, int stretch) { results_->addWidget(widget, stretch); }

void AnalysisPage::set_stretch(QWidget* result, int stretch) { results_->setStretchFactor(result, stretch); }

void AnalysisPage::remark(const std::vector<Message>& notes, const QString& hint) {
    QStringList sentences;
    for (const Message& note : notes) sentences.append(translated(note));
    if (!hint.isEmpty()) sentences.append(hint);
    remarks_->setText(sentences.join("  "));
    remarks_->setToolTip(as_tooltip(sentences.join('\n')));
    arrange_summary();
}

QString figure_text(double number, int digits) {
    if (std::isnan(number)) return {};
    return QString(number < 0 ? "−" : "") +
           (std::isinf(number) ? "∞" : QString::fromStdString(rounded_text(std::abs(number), digits)));
}

}  // namespace oscilla
