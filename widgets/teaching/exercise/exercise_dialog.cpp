#include "widgets/teaching/exercise/exercise_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include "core/exercise/suggestions.h"
#include "core/model/lesson.h"
#include "core/playback/tempo.h"
#include "widgets/export/export_preview.h"
#include "widgets/panels/controls.h"
#include "widgets/teaching/exercise/exercise_fields.h"
#include "widgets/teaching/exercise/handout_bar.h"
#include "widgets/teaching/step_dialog.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

ExerciseDialog::ExerciseDialog(Workspace& workspace, const QString& file, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      plant_(assemble(own_model(workspace.document()), workspace.plant())),
      exercise_(workspace.document().exercise.value_or(Exercise())),
      stored_(exercise_),
      title_(new QLineEdit(QString::fromStdString(exercise_.title))),
      text_(new QPlainTextEdit(QString::fromStdString(exercise_.text))),
      grids_(new GridTable(*plant_, exercise_.vary)),
      card_list_(new QVBoxLayout),
      add_(new QPushButton(tr("&Add a question"))),
      suggestions_(new QMenu(add_)),
      preview_(new ExportPreview),
      notes_(plain_label()),
      complaint_(new ErrorLabel),
      handout_(new HandoutBar(file, exercise_.seed, [this] {
          store(exercise_);  // what is handed out must find its key again
          return plant_with_exercise();
      })) {
    setWindowTitle(tr("Exercise"));
    setObjectName("exercise_dialog");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    done_ = buttons->button(QDialogButtonBox::Ok);
    done_->setObjectName("exercise_ok");
    QPushButton* remove = buttons->addButton(tr("&Remove the exercise"), QDialogButtonBox::ResetRole);
    remove->setObjectName("exercise_remove");
    remove->setEnabled(workspace.document().exercise.has_value());
    notes_->setObjectName("exercise_notes");
    notes_->setWordWrap(true);
    complaint_->setObjectName("exercise_complaint");

    auto* sheet = new QVBoxLayout;
    sheet->addWidget(preview_, 1);
    sheet->addWidget(notes_);
    sheet->addWidget(complaint_);
    auto* layout = new QGridLayout(this);
    layout->addWidget(make_form(), 0, 0);
    layout->addLayout(sheet, 0, 1);
    layout->addWidget(handout_, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setHorizontalSpacing(14);
    resize(QSize(76 * fontMetrics().height(), 48 * fontMetrics().height())
               .boundedTo(screen()->availableSize() - QSize(40, 60)));

    preview_delay_.setSingleShot(true);
    preview_delay_.setInterval(200);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExerciseDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    connect(remove, &QPushButton::clicked, this, [this] {
        store(std::nullopt);
        done(Accepted);
    });
    connect(title_, &QLineEdit::textChanged, this, &ExerciseDialog::take_entries);
    connect(text_, &QPlainTextEdit::textChanged, this, &ExerciseDialog::take_entries);
    connect(grids_, &GridTable::changed, this, &ExerciseDialog::take_entries);
    connect(handout_, &HandoutBar::changed, this, &ExerciseDialog::take_entries);
    connect(preview_, &ExportPreview::resized, this, [this] {
        if (done_->isEnabled()) preview_delay_.start();
    });
    connect(&preview_delay_, &QTimer::timeout, this, &ExerciseDialog::start_preview);
    connect(&preview_task_, &BackgroundTask::failed, this,
            [this](const QString& /*cause*/, const Problem& problem) { show_failure(problem); });
    for (const Exercise::Question& question : stored_.questions) add_question(question, false);
    suggest_questions();
    take_entries();
    text_->setFocus();
}

QWidget* ExerciseDialog::make_form() {
    title_->setObjectName("exercise_title");
    title_->setPlaceholderText(QString::fromStdString(plant_->document->title));
    text_->setObjectName("exercise_text");
    text_->setPlaceholderText(
        tr("The problem. {{m}} stands for the value of m, and formulas are LaTeX between dollar signs."));
    text_->setTabChangesFocus(true);
    text_->setFixedHeight(5 * fontMetrics().height());
    add_->setObjectName("add_question");
    add_->setAutoDefault(false);
    add_->setMenu(suggestions_);
    auto* texts = new QFormLayout;
    texts->setHorizontalSpacing(12);
    texts->addRow(tr("T&itle"), title_);
    texts->addRow(tr("&Text"), text_);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(texts);
    column->addWidget(plain_label(tr("Parameters that vary"), "heading"));
    column->addWidget(grids_);
    column->addSpacing(6);
    column->addWidget(plain_label(tr("Questions"), "heading"));
    column->addLayout(card_list_);
    column->addWidget(add_, 0, Qt::AlignLeft);
    column->addStretch();
    form_ = static_cast<QScrollArea*>(scrolling(sheet));
    return form_;
}

void ExerciseDialog::suggest_questions() {
    suggestions_->addAction(tr("Type one of your own"), this, [this] { add_question({}, true); });
    suggestions_->addSeparator();
    QAction* waiting = suggestions_->addAction(tr("Looking for questions that suit the model…"));
    waiting->setEnabled(false);
    connect(&suggestion_task_, &BackgroundTask::became_idle, waiting, &QObject::deleteLater);
    suggestion_task_.run([this, plant = plant_](const auto& poll, auto& /*share*/) {
        return [this, questions = suggested_questions(plant, tempo_of(runnable(plant)).span, poll)] {
            for (const Exercise::Question& question : questions)
                suggestions_->addAction(QString::fromStdString(question.text).replace("&", "&&"), this,
                                        [this, question] { add_question(question, true); });
        };
    });
}

void ExerciseDialog::add_question(const Exercise::Question& question, bool takes_focus) {
    auto* card = new QuestionCard(question);
    cards_.push_back(card);
    card_list_->addWidget(card);
    connect(card, &QuestionCard::changed, this, &ExerciseDialog::take_entries);
    connect(card, &QuestionCard::removed, this, [this, card] {
        std::erase(cards_, card);
        retire(card);
        take_entries();
    });
    // The tab key takes it before the button, though it was made later.
    QWidget* before = add_->previousInFocusChain();
    for (QWidget* field : card->findChildren<QWidget*>()) {
        if (field->focusPolicy() != Qt::NoFocus) setTabOrder(std::exchange(before, field), field);
    }
    take_entries();
    if (!takes_focus) return;
    card->setFocus();
    QTimer::singleShot(50, add_, [this] { form_->ensureWidgetVisible(add_); });
}

void ExerciseDialog::take_entries() {
    preview_task_.cancel();  // its answers belong to other questions
    preview_delay_.stop();
    for (std::size_t k = 0; k < cards_.size(); ++k) cards_[k]->set_index(k);
    add_->setEnabled(cards_.size() < max_questions);
    exercise_.title = title_->text().toStdString();
    exercise_.text = text_->toPlainText().toStdString();
    exercise_.seed = handout_->seed();
    try {
        exercise_.vary = grids_->grids();
        std::vector<Exercise::Question> questions;
        for (QuestionCard* card : cards_) questions.push_back(card->question());
        exercise_.questions = std::move(questions);
        complaint_->set({});
        preview_delay_.start();
    } catch (const Error& error) {
        complaint_->set(translated(error.first()));
    }
    done_->setEnabled(preview_delay_.isActive());
    handout_->allow_export(preview_delay_.isActive() && !cards_.empty());
}

SharedPlant ExerciseDialog::plant_with_exercise() const {
    Document document = *plant_->document;
    document.exercise = exercise_;
    return assemble(std::move(document), plant_);
}

void ExerciseDialog::start_preview() {
    ExerciseRequest request = handout_->request();
    request.plant = plant_with_exercise();
    preview_task_.run([this, request, width = preview_->room().width()](const auto& poll, auto& /*share*/) {
        const ExportProgress progress([&poll](double /*done*/) { poll(); });
        return [this, preview = exercise_preview(request, std::max(width, 300), progress)] { show_preview(preview); };
    });
}

void ExerciseDialog::show_preview(const ExercisePreview& preview) {
    preview_->set_image(preview.sheet);
    for (std::size_t k = 0; k < cards_.size(); ++k) cards_[k]->show_answers(preview.variants, k);
    QStringList notes;
    for (const Message& note : preview.variants.notes) notes.append(translated(note));
    notes_->setText(notes.join(u'\n'));
    notes_->setVisible(!notes.isEmpty());
}

void ExerciseDialog::show_failure(const Problem& problem) {
    const QStringList path = QString::fromStdString(problem.place.field).split(u'.');
    const int faulty = path.value(1) == "questions" ? path.value(2).toInt() - 1 : -1;
    for (int k = 0; k < std::ssize(cards_); ++k)
        cards_[k]->show_outcome(k == faulty ? cause_of(problem) : QString(), k == faulty);
    preview_->set_text(
        faulty < 0
            ? translated(problem)
            : tr("Question %1: %2").arg(QString::fromStdString(question_label(faulty)), translated(problem.cause)));
    notes_->hide();
    handout_->allow_export(false);
}

void ExerciseDialog::store(std::optional<Exercise> exercise) {
    stored_ = exercise_;
    Document document = workspace_.document();
    const QString what = !exercise           ? tr("Remove the exercise")
                         : document.exercise ? tr("Change the exercise")
                                             : tr("Make an exercise");
    if (exercise == Exercise()) exercise.reset();
    document.exercise = std::move(exercise);
    if (document != workspace_.document()) workspace_.edit(what, std::move(document));
}

void ExerciseDialog::accept() {
    if (handout_->is_exporting()) return;
    store(exercise_);
    QDialog::accept();
}

void ExerciseDialog::reject() {
    if (handout_->is_exporting()) return handout_->stop();
    if (exercise_ == stored_) return QDialog::reject();
    ask_to_discard(*this);
}

}  // namespace oscilla
