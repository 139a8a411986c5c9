#include "widgets/teaching/step_card.h"

#include <QPainter>
#include <cmath>

#include "core/model/lesson.h"
#include "render/typeset/paint_page.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

// In ems.
constexpr double card_margin = 0.8;
constexpr double plate_indent = 0.6;
constexpr double plate_padding = 0.25;
constexpr double passage_gap = 0.35;
constexpr double title_size = 1.15;

Prose as_plain_prose(const std::string& text) { return {{{{math::word(text)}}}, {}}; }

}  // namespace

StepCard::StepCard(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setObjectName("step_card");
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace, &Workspace::theme_changed, this, [this] { update(); });
}

void StepCard::show_step(const LessonStep& step, bool waiting, const QString& complaint) {
    passages_.clear();
    QStringList spoken;
    QString fault = complaint;
    const auto add = [&](Kind kind, const std::string& text) {
        if (text.empty()) return;
        const bool is_plain = kind == Kind::title || kind == Kind::complaint;
        passages_.push_back({kind, is_plain ? as_plain_prose(text) : read_prose(text)});
        spoken.append(QString::fromStdString(text));
        if (const Message& cause = passages_.back().prose.fault; fault.isEmpty() && !cause.empty())
            fault = cause_of({{}, cause});
    };
    add(Kind::title, step.title);
    add(Kind::text, step.text);
    add(Kind::question, step.question);
    if (!waiting) add(Kind::answer, step.answer);
    if (complains_) add(Kind::complaint, fault.toStdString());
    setAccessibleName(spoken.join('\n'));
    set_anew();
}

void StepCard::show_present_step(bool waiting) {
    const Document& document = workspace_.document();
    const LessonStep* step = current_step(document);
    if (step == nullptr) return show_step({.title = document.title}, false);
    const std::vector<Problem> problems = check_step(document, document.lesson.current);
    show_step(*step, waiting, problems.empty() ? QString() : translated(problems.front()));
}

void StepCard::set_type(double em, int tallest) {
    em_ = em;
    tallest_ = tallest;
    set_anew();
}

void StepCard::set_anew() {
    setting_ = {};
    updateGeometry();
    update();
}

auto StepCard::set_in(int width, double em) const -> Setting {
    Setting setting{width, em};
    double y = card_margin / 2;
    for (const auto& [kind, prose] : passages_) {
        const bool has_plate = kind == Kind::question || kind == Kind::answer;
        const double size = kind == Kind::title ? title_size : 1;
        const double room = std::max(width / em - 2 * card_margin - (has_plate ? 2 * plate_indent : 0), 4.0);
        typeset::Box box = typeset::prose_box(metrics_, prose, room / size, kind == Kind::title);
        box.scale(size);
        const double padding = has_plate ? plate_padding : 0;
        const double top = y + padding;
        y = top + box.descent + padding + passage_gap;
        setting.boxes.emplace_back(std::move(box), top);
    }
    setting.height = passages_.empty() ? 0 : static_cast<int>(std::ceil(em * (y + 0.1)));
    return setting;
}

auto StepCard::setting_for(int width) const -> const Setting& {
    if (setting_.width == width) return setting_;
    setting_ = set_in(width, em_);
    while (setting_.height > tallest_ && setting_.em > 0.6 * em_) setting_ = set_in(width, 0.96 * setting_.em);
    return setting_;
}

int StepCard::heightForWidth(int width) const { return setting_for(width).height; }

void StepCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    Theme complaining = theme;
    complaining.ink = theme.fault;
    const Setting& setting = setting_for(width());
    const double em = setting.em;
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    for (std::size_t k = 0; k < passages_.size(); ++k) {
        const auto& [box, top] = setting.boxes[k];
        const Kind kind = passages_[k].kind;
        const bool has_plate = kind == Kind::question || kind == Kind::answer;
        if (has_plate) {
            const QColor colour = kind == Kind::question ? theme.highlight : theme.accent(0);
            QRectF plate(em * card_margin, em * (top - plate_padding), width() - 2 * em * card_margin,
                         em * (box.descent + 2 * plate_padding));
            painter.fillRect(plate, theme.wash(colour, kind == Kind::question ? 0.18 : 0.1));
            plate.setWidth(0.18 * em);
            painter.fillRect(plate, colour);
        }
        typeset::paint_box(painter, box, {em * (card_margin + (has_plate ? plate_indent : 0)), std::round(em * top)},
                           {kind == Kind::complaint ? &complaining : &theme, em});
    }
}

}  // namespace oscilla
