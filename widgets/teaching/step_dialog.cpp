#include "widgets/teaching/step_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/base/numbers.h"
#include "widgets/panels/controls.h"

namespace oscilla {
namespace {

QPlainTextEdit* prose_field(const char* name, const std::string& text, const QString& placeholder) {
    auto* field = new QPlainTextEdit(QString::fromStdString(text));
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    return field;
}

}  // namespace

StepDialog::StepDialog(Workspace& workspace, LessonStep step, QWidget* parent)
    : QDialog(parent),
      step_(std::move(step)),
      title_(new QLineEdit(QString::fromStdString(step_.title))),
      text_(prose_field("step_text", step_.text, tr("Formulas are LaTeX: $m \\ddot q + c q = 0$"))),
      question_(prose_field("step_question", step_.question, tr("With a question, the step waits for a prediction."))),
      answer_(prose_field("step_answer", step_.answer, tr("It shows after the prediction, with the plots."))),
      play_(new QCheckBox(tr("&Play from the start"))),
      until_(new QLineEdit(step_.until ? QString::fromStdString(exact_text(*step_.until)) : QString())),
      preview_(new StepCard(workspace)) {
    setWindowTitle(tr("Step of the lesson"));
    title_->setObjectName("step_title");
    play_->setObjectName("step_plays");
    play_->setChecked(step_.play);
    until_->setObjectName("step_until");
    until_->setPlaceholderText(tr("A time in seconds; never if empty"));
    question_->setMaximumHeight(4 * fontMetrics().height());
    answer_->setMaximumHeight(6 * fontMetrics().height());
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    form->addRow(tr("T&itle"), title_);
    form->addRow(tr("&Text"), text_);
    form->addRow(tr("&Question"), question_);
    form->addRow(tr("A&nswer"), answer_);
    form->addRow(QString(), play_);
    form->addRow(tr("Pa&use at"), until_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    done_ = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(scrolling(preview_), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 4);
    layout->setHorizontalSpacing(14);
    resize(58 * fontMetrics().height(), 28 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    connect(play_, &QCheckBox::toggled, this, &StepDialog::take_entries);
    for (QLineEdit* field : {title_, until_}) connect(field, &QLineEdit::textChanged, this, &StepDialog::take_entries);
    for (QPlainTextEdit* field : {text_, question_, answer_})
        connect(field, &QPlainTextEdit::textChanged, this, &StepDialog::take_entries);
    take_entries();
    untouched_ = step_;
    title_->setFocus();
}

void StepDialog::reject() {
    if (step_ == untouched_) return QDialog::reject();
    ask_to_discard(*this);
}

void ask_to_discard(QDialog& dialog) {
    auto* question = new QMessageBox(QMessageBox::Question, dialog.windowTitle(),
                                     StepDialog::tr("Discard what you have entered here?"),
                                     QMessageBox::Discard | QMessageBox::Cancel, &dialog);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(question, &QDialog::finished, &dialog, [&dialog](int answer) {
        if (answer == QMessageBox::Discard) dialog.done(QDialog::Rejected);
    });
    question->open();
}

void StepDialog::take_entries() {
    step_.title = title_->text().toStdString();
    step_.text = text_->toPlainText().toStdString();
    step_.question = question_->toPlainText().trimmed().toStdString();
    step_.answer = answer_->toPlainText().toStdString();
    step_.play = play_->isChecked();
    const QString typed = until_->text().trimmed().replace(',', '.');
    step_.until = read_number(typed.toStdString());
    const bool is_fine = typed.isEmpty() || (step_.until && *step_.until >= 1e-12 && *step_.until <= 1e12);
    set_style_flag(*until_, "faulty", !is_fine);
    done_->setEnabled(is_fine);
    preview_->show_step(step_, false, is_fine ? QString() : tr("The time of the pause must be a number above 0."));
}

}  // namespace oscilla
