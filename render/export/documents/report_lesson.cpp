#include "render/export/documents/report_lesson.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/derivation/math/values.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

/// A faulty formula stays text.
Math step_value(const Value& value) try {
    return value.is_number() ? math::number(value.number()) : as_typed(parse_formula(value.text()));
} catch (const Error&) {
    return math::word(value.text());
}

class LessonWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    LessonWriter(ReportPages& pages, const Document& document) : pages_(pages), steps_(document.lesson.steps) {}

    void write_steps(const std::function<void()>& poll) {
        pages_.heading(tr("Lesson"), 1);
        if (steps_.empty()) pages_.paragraph(tr("The model has no lesson."));
        for (std::size_t k = 0; k < steps_.size(); ++k) {
            poll();
            add_heading(k);
            pages_.prose(read_prose(steps_[k].text));
            add_values(steps_[k].values);
            add_question(read_prose(steps_[k].question));
        }
    }

    void write_answers(const std::function<void()>& poll) {
        const bool has_none = std::ranges::all_of(steps_, &std::string::empty, &LessonStep::answer);
        if (!has_none) pages_.end_page();
        pages_.heading(tr("Answers"), 1);
        if (has_none) pages_.paragraph(tr("The model has no lesson with answers."));
        for (std::size_t k = 0; k < steps_.size(); ++k) {
            if (steps_[k].answer.empty()) continue;
            poll();
            add_heading(k);
            pages_.prose(read_prose(steps_[k].answer));
        }
    }

private:
    void add_heading(std::size_t step) {
        pages_.heading(QString::number(step + 1) + ". " + QString::fromStdString(steps_[step].title).simplified(), 2);
    }

    void add_values(const Record& values) {
        if (values.members().empty()) return;
        Prose::Paragraph line{{math::word(tr("In this step, in SI units:").toStdString())}};
        for (const Member& member : values.members()) {
            line.pieces.push_back(math::word(line.pieces.size() > 1 ? ", " : " "));
            line.pieces.push_back(math::equation({math::name(member.key), step_value(member.value)}));
        }
        pages_.prose({{line}, {}});
    }

    /// It has a bar down its left side.
    void add_question(const Prose& prose) {
        constexpr double em = ReportPages::prose_size;
        const auto bar = [](QPainter& painter, double height, bool /*is_first*/) {
            painter.fillRect(QRectF(0, 0, 0.2 * em, height), light_theme().highlight);
        };
        pages_.prose(prose, {em, 0, 0.45 * em, bar});
    }

    ReportPages& pages_;
    const std::vector<LessonStep>& steps_;
};

}  // namespace

void add_lesson_steps(ReportPages& pages, const Document& document, const std::function<void()>& poll) {
    LessonWriter(pages, document).write_steps(poll);
}

void add_lesson_answers(ReportPages& pages, const Document& document, const std::function<void()>& poll) {
    LessonWriter(pages, document).write_answers(poll);
}

}  // namespace oscilla
