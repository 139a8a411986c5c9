#include "widgets/teaching/exercise/exercise_fields.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>
#include <algorithm>

#include "core/base/numbers.h"
#include "core/exercise/suggestions.h"
#include "render/export/exercise/statement.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

QLineEdit* question_field(const char* name, const QString& label, const std::string& text) {
    auto* field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setCursorPosition(0);
    return field;
}

}  // namespace

NumberField::NumberField(const QString& name, std::optional<double> value, std::string si_unit, double factor)
    : first_value_(value), si_unit_(std::move(si_unit)), factor_(factor) {
    if (value) first_text_ = QString::fromStdString(rounded_text(*value * factor_ * shown_unit(si_unit_).factor, 9));
    setText(first_text_);
    setCursorPosition(0);
    setAccessibleName(name);
}

std::optional<double> NumberField::value(bool is_required) try {
    set_style_flag(*this, "faulty", false);
    if (first_value_ && text() == first_text_) return first_value_;
    const Value typed = read_quantity(text().toStdString(), si_unit_);
    if (typed.is_text() || (typed.empty() && is_required)) throw Error(say("must be a number."));
    if (typed.empty()) return std::nullopt;
    return factor_ == 1 ? typed.number() : rounded(typed.number() / factor_, 15);
} catch (const Error& error) {
    set_style_flag(*this, "faulty", true);
    throw Error(Problem{{.field = accessibleName().toStdString()}, error.first().cause});
}

GridTable::GridTable(const Plant& plant, const std::vector<Exercise::Grid>& grids) {
    constexpr std::size_t most_offered = 200;
    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setVerticalSpacing(3);
    int column = 0;
    for (const QString& head : {tr("From"), tr("To"), tr("Step")}) {
        table->addWidget(plain_label(head, "unit"), 0, ++column);
        table->setColumnStretch(column, 1);
    }
    for (const Exercise::Grid& grid : grids) add_row(plant, grid, true);
    const auto offer = [&](const std::string& name, const Value& value) {
        const bool is_constant = value.is_number() || names_used(value).empty();
        if (is_constant && rows_.size() < most_offered && std::ranges::count(rows_, name, &Row::name) == 0)
            add_row(plant, suggested_grid(plant, name), false);
    };
    for (const Parameter& parameter : plant.document->parameters) offer(parameter.name, parameter.value);
    for (const Member& input : plant.document->inputs.members()) offer(input.key, input.value);
    if (rows_.empty())
        table->addWidget(plain_label(tr("The model has no parameters. Type a name into a part’s field to make one.")),
                         1, 0, 1, 5);
}

void GridTable::add_row(const Plant& plant, const Exercise::Grid& grid, bool varies) {
    auto& table = *static_cast<QGridLayout*>(layout());
    const QString name = QString::fromStdString(grid.parameter);
    const std::string unit = usage_of(*plant.document, grid.parameter).unit;
    const Row& row = rows_.emplace_back(Row{grid.parameter,
                                            new QCheckBox(name),
                                            {new NumberField(tr("%1 from").arg(name), grid.from, unit),
                                             new NumberField(tr("%1 to").arg(name), grid.to, unit),
                                             new NumberField(tr("%1 step").arg(name), grid.step, unit)}});
    const int line = static_cast<int>(rows_.size());
    row.varies->setObjectName("vary_" + name);
    row.varies->setChecked(varies);
    table.addWidget(row.varies, line, 0);
    int column = 0;
    for (NumberField* field : row.numbers) {
        field->setEnabled(varies);
        table.addWidget(field, line, ++column);
        connect(row.varies, &QCheckBox::toggled, field, &QWidget::setEnabled);
        connect(field, &QLineEdit::textChanged, this, &GridTable::changed);
    }
    table.addWidget(plain_label(QString::fromStdString(shown_unit(unit).name), "unit"), line, ++column);
    connect(row.varies, &QCheckBox::toggled, this, &GridTable::changed);
}

std::vector<Exercise::Grid> GridTable::grids() {
    std::vector<Exercise::Grid> grids;
    for (const Row& row : rows_) {
        if (!row.varies->isChecked()) continue;
        std::array<double, 3> numbers{};
        std::ranges::transform(row.numbers, numbers.begin(), [](NumberField* field) { return *field->value(true); });
        grids.push_back({row.name, numbers[0], numbers[1], numbers[2]});
    }
    return grids;
}

QuestionCard::QuestionCard(Exercise::Question question)
    : question_(std::move(question)),
      label_(plain_label({}, "heading")),
      text_(question_field("question_text", tr("Question"), question_.text)),
      answer_(question_field("question_answer", tr("Answer, in SI"), question_.answer)),
      unit_(question_field("question_unit", tr("Unit"), question_.unit)),
      tolerance_(new NumberField(tr("Tolerance, %"), question_.tolerance, {}, 100)),
      duration_(new NumberField(tr("Run, s"), question_.duration, "s")),
      range_(plain_label()),
      complaint_(new ErrorLabel) {
    setFocusProxy(text_);
    text_->setPlaceholderText(tr("What the student is asked"));
    answer_->setPlaceholderText("omega(1)/(2*pi)");
    answer_->setToolTip(as_tooltip(
        tr("A formula of parameters and of omega(k), zeta(k) and tau(k) for mode k, rest(x) at the equilibrium, and "
           "max(x), min(x), mean(x), rms(x), final(x), settling(x) and amplitude(x) of a run.")));
    duration_->setToolTip(tr("How long the run is that max and the like are taken from"));
    range_->setObjectName("question_range");
    complaint_->setObjectName("question_complaint");
    auto* remove = new QToolButton;
    remove->setText("×");
    remove->setProperty("role", "more");
    remove->setAccessibleName(tr("Remove this question"));
    remove->setToolTip(remove->accessibleName());

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(label_, 0, 0);
    grid->addWidget(text_, 0, 1, 1, 4);
    int column = 0;
    for (QLineEdit* field : std::array<QLineEdit*, 4>{answer_, unit_, tolerance_, duration_}) {
        grid->addWidget(plain_label(field->accessibleName(), "unit"), 1, ++column);
        grid->addWidget(field, 2, column);
        if (field != answer_) field->setMaximumWidth(5 * fontMetrics().height());
        connect(field, &QLineEdit::textChanged, this, &QuestionCard::changed);
    }
    grid->addWidget(remove, 0, 5);
    grid->addWidget(range_, 3, 1, 1, 5);
    grid->addWidget(complaint_, 4, 1, 1, 5);
    grid->setColumnMinimumWidth(0, fontMetrics().height());
    grid->setColumnStretch(1, 1);
    range_->setWordWrap(true);
    connect(text_, &QLineEdit::textChanged, this, &QuestionCard::changed);
    connect(remove, &QToolButton::clicked, this, &QuestionCard::removed);
}

Exercise::Question QuestionCard::question() {
    question_.text = text_->text().toStdString();
    question_.answer = answer_->text().toStdString();
    question_.unit = unit_->text().trimmed().toStdString();
    question_.tolerance = *tolerance_->value(true);
    question_.duration = duration_->value(false);
    if (question_.duration && !(*question_.duration >= 1e-12 && *question_.duration <= 1e12)) {
        set_style_flag(*duration_, "faulty", true);
        throw Error(
            Problem{{.field = duration_->accessibleName().toStdString()}, say("must be a number from 1e-12 to 1e12.")});
    }
    return question_;
}

void QuestionCard::set_index(std::size_t index) { label_->setText(QString::fromStdString(question_label(index))); }

void QuestionCard::show_answers(const Variants& variants, std::size_t index) {
    const auto value = [&](const ExerciseVariant& variant) { return variant.answers[index].value; };
    const auto [low, high] = std::ranges::minmax_element(variants.list, {}, value);
    const QString lowest = QString::fromStdString(answer_text(variants.questions[index], value(*low)));
    const QString highest = QString::fromStdString(answer_text(variants.questions[index], value(*high)));
    show_outcome(lowest == highest ? tr("The answer is %1 for everyone.").arg(lowest)
                                   : tr("The answers run from %1 to %2.").arg(lowest, highest),
                 false);
}

void QuestionCard::show_outcome(const QString& text, bool is_fault) {
    range_->setText(is_fault ? QString() : text);
    range_->setVisible(!is_fault);
    complaint_->set(is_fault ? text : QString());
}

}  // namespace oscilla
