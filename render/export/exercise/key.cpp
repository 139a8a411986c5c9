#include <QCoreApplication>
#include <algorithm>

#include "core/analysis/runs/measure.h"
#include "core/base/numbers.h"
#include "core/derivation/math/values.h"
#include "core/formula/parser.h"
#include "render/charts/paint_chart.h"
#include "render/export/exercise/sheets.h"
#include "render/language/message_text.h"

namespace oscilla {
namespace {

/// ω₁ for omega(1), and max(q) with its argument typeset.
Math with_call_symbols(Math shown, const AnswerFormula& formula) {
    for (Math& item : shown.items) item = with_call_symbols(std::move(item), formula);
    const AnswerFormula::Call* call = shown.kind == Math::Kind::name ? formula.call(shown.text) : nullptr;
    if (call == nullptr) return shown;
    if (call->function != "rest" && !needs_run(*call)) return math::name(call->function + to_text(call->argument));
    return math::call(call->function, {with_call_symbols(as_typed(call->argument), formula)});
}

/// The steps that serve control and identification.
bool is_digression(const Derivation::Step& step) {
    const std::string_view heading = step.heading.id;
    return heading == say("State space").id || heading == say("Parameter equation").id;
}

class KeyWriter {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

public:
    KeyWriter(ReportPages& pages, const Variants& variants, const std::vector<std::string>& students,
              const ExportProgress& progress)
        : pages_(pages),
          variants_(variants),
          students_(students),
          progress_(progress),
          first_(variants.plant_of(variants.list.front())) {}

    void write() {
        const Statement statement = statement_of(variants_, *first_);
        const QString title = tr("Key: %1").arg(QString::fromStdString(statement.title).simplified());
        pages_.begin_part(title);
        pages_.heading(title, 1);
        pages_.paragraph(tr("Variants: %1. Seed: %2.").arg(variants_.list.size()).arg(variants_.seed));
        for (const Message& note : variants_.notes) pages_.paragraph(message_text(note));
        add_questions();
        add_tables();

        if (pages_.room() < ReportPages::height / 2) pages_.end_page();
        pages_.heading(tr("Worked solution of variant 1"), 1);
        pages_.prose(statement.text);
        pages_.prose(statement.given);
        try {
            add_derivation();
        } catch (const Error& error) {
            progress_(0.9);  // throws again if that was a cancellation
            pages_.paragraph(tr("The equations are left out: %1").arg(message_text(error.first().cause)));
        }
        pages_.heading(tr("Answers"), 2);
        for (std::size_t k = 0; k < statement.questions.size(); ++k) add_solution(k, statement.questions[k]);
    }

private:
    static constexpr double em = ReportPages::text_size;

    static Prose labelled(Prose prose, std::size_t index) {
        if (prose.paragraphs.empty() || prose.paragraphs[0].is_display)
            prose.paragraphs.emplace(prose.paragraphs.begin());
        std::vector<Math>& pieces = prose.paragraphs[0].pieces;
        pieces.insert(pieces.begin(), math::word(question_label(index) + ' '));
        return prose;
    }

    void add_questions() {
        for (std::size_t k = 0; k < variants_.questions.size(); ++k) {
            const Exercise::Question& question = variants_.questions[k].question;
            const auto symbol = [](const std::string& name, bool /*in_formula*/) {
                return plain_text(name_notation(name));
            };
            Prose prose = labelled(read_prose(fill_placeholders(question.text, symbol)), k);
            const QString share = QString::fromStdString(rounded_text(100 * question.tolerance, 4));
            if (!prose.paragraphs.back().is_display && question.tolerance > 0)
                prose.paragraphs.back().pieces.push_back(math::word(" (±" + share.toStdString() + "\u00a0%)"));
            pages_.prose(prose);
        }
    }

    /// With its head first.
    using Column = std::vector<ReportCell>;

    [[nodiscard]] Column parameter_column(std::size_t index) const {
        const std::string& name = variants_.exercise().vary[index].parameter;
        const std::string unit = setting_unit(*first_->document, name);
        Column column{{.name = name_notation(name)}};
        for (const ExerciseVariant& variant : variants_.list)
            column.push_back({QString::fromStdString(given_text(variant.values[index], unit))});
        return column;
    }

    /// A tolerance is shown where it is not the question's share.
    [[nodiscard]] Column answer_column(std::size_t index) const {
        const PosedQuestion& posed = variants_.questions[index];
        const QString label = QString::fromStdString(question_label(index));
        Column column{
            {posed.unit.name.empty() ? label : tr("%1 in %2").arg(label, QString::fromStdString(posed.unit.name))}};
        for (const ExerciseVariant& variant : variants_.list) {
            const double value = variant.answers[index].value;
            std::string text = answer_text(posed, value, false);
            if (variant.tolerances[index] > 1.001 * posed.question.tolerance * std::abs(value))
                text += " ± " + number_with_unit(variant.tolerances[index] * posed.unit.factor, "", 2);
            column.push_back({QString::fromStdString(text)});
        }
        return column;
    }

    /// The answers, then the values that they belong to. Columns that do not fit on the page go into a further table.
    void add_tables() {
        std::vector<ReportRow> lead{{{tr("No.")}}};
        for (std::size_t k = 0; k < variants_.list.size(); ++k) lead.push_back({{QString::number(k + 1)}});
        std::vector<ReportRow> rows = lead;
        for (std::size_t k = 0; k <= students_.size() && !students_.empty(); ++k)
            rows[k].push_back({k == 0 ? tr("Student") : QString::fromStdString(students_[k - 1])});
        const auto extended = [](std::vector<ReportRow> table, const Column& column) {
            for (std::size_t k = 0; k < table.size(); ++k) table[k].push_back(column[k]);
            return table;
        };
        const std::size_t questions = variants_.questions.size();
        for (std::size_t k = 0; k < questions + variants_.exercise().vary.size(); ++k) {
            progress_(0.1);
            const Column column = k < questions ? answer_column(k) : parameter_column(k - questions);
            std::vector<ReportRow> wider = extended(rows, column);
            if (ReportPages::fits_across(wider)) {
                rows = std::move(wider);
                continue;
            }
            pages_.table(rows);
            pages_.paragraph(k < questions ? tr("Further answers:") : tr("Further values of these variants:"), true);
            rows = extended(lead, column);
        }
        pages_.table(rows);
    }

    /// Lagrange's route, and that of small motion where a question is about it or the equilibrium.
    void add_derivation() {
        using Method = Derivation::Method;
        const auto is_about_rest = [](const PosedQuestion& posed) {
            return !std::ranges::all_of(posed.formula.calls, needs_run);
        };
        Derivation derivation = derive(*first_, progress_.heartbeat());
        if (std::ranges::any_of(variants_.questions, is_about_rest))
            derivation = with_small_motion(std::move(derivation), first_, {}, progress_.heartbeat());
        const typeset::Ink ink{&light_theme(), ReportPages::prose_size};
        for (std::size_t k = 0; k < derivation.routes.size(); ++k) {
            Derivation::Route& route = derivation.routes[k];
            if (route.method == Method::newton_euler) continue;
            std::erase_if(route.steps, is_digression);
            pages_.heading(message_text(route.title), 2);
            pages_.equations(
                typeset::set_page(derivation, k,
                                  {.width = ReportPages::width / ink.size, .checkpoint = progress_.heartbeat()}),
                ink);
            derivation.notes.clear();
        }
    }

    void add_solution(std::size_t index, const Prose& text) {
        const PosedQuestion& posed = variants_.questions[index];
        const Answer& answer = variants_.list.front().answers[index];
        const AnswerFormula& formula = posed.formula;
        const ReportPages::Margins indented{2 * em, 0, 0.4 * em, {}};
        pages_.prose(labelled(text, index), {0, 0, 1.2 * em, {}});
        for (std::size_t k = 0; k < formula.calls.size(); ++k) {
            const AnswerFormula::Call& call = formula.calls[k];
            const std::string value = number_with_unit(answer.calls[k], unit_of_call(*first_, call), 4);
            const std::vector<Math> pieces{math::word(source_of(call, posed.question).toStdString() + ' '),
                                           math::row({with_call_symbols(math::name(call.name()), formula)}),
                                           math::word(" = " + value + '.')};
            pages_.prose({{{pieces}}, {}}, indented);
            if (needs_run(call)) add_curve(call, argument_text(formula, k, answer.calls), *posed.question.duration);
        }
        const bool is_told = formula.expression.op() == Op::name && !formula.calls.empty() && posed.unit.factor == 1;
        if (is_told) return;
        const std::vector<Math> pieces{math::word(tr("Answer:").toStdString() + ' '),
                                       math::row({with_call_symbols(as_typed(formula.expression), formula)}),
                                       math::word(" = " + answer_text(posed, answer.value))};
        pages_.prose({{{pieces}}, {}}, indented);
    }

    static QString source_of(const AnswerFormula::Call& call, const Exercise::Question& question) {
        if (call.function == "rest") return tr("At the equilibrium,");
        if (!needs_run(call)) return tr("The equations of small motion give");
        return tr("A numerical solution of the equations over %1 s gives")
            .arg(QString::fromStdString(rounded_text(*question.duration, 6)));
    }

    void add_curve(const AnswerFormula::Call& call, const std::string& signal, double duration) {
        constexpr int points = 2000;
        constexpr double height = 11 * em;
        Chart chart;
        chart.x = {name_notation("t"), "s", 0, duration};
        chart.y = {formula_notation(parse_formula(signal)), unit_of_call(*first_, {"max", call.argument})};
        Curve& curve = chart.curves.emplace_back();
        curve.y =
            measure_run(first_, {{Statistic::final, signal}}, duration, points, {.on_step = progress_.heartbeat()})
                .curve;
        for (std::size_t k = 0; k < curve.y.size(); ++k)
            curve.x.push_back(duration * static_cast<double>(k) / (points - 1));
        pages_.picture(height, [&](QPainter& painter) {
            paint_chart(painter, {2 * em, 0, 0.75 * ReportPages::width, height}, chart, light_theme(), 0.85 * em);
        });
    }

    ReportPages& pages_;
    const Variants& variants_;
    const std::vector<std::string>& students_;
    const ExportProgress& progress_;
    SharedPlant first_;
};

}  // namespace

void add_key(ReportPages& pages, const Variants& variants, const std::vector<std::string>& students,
             const ExportProgress& progress) {
    KeyWriter(pages, variants, students, progress).write();
}

}  // namespace oscilla
