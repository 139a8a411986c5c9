#include "render/export/figures/key_equations.h"

#include <algorithm>

#include "core/derivation/formats/documents.h"
#include "core/scene/figure.h"
#include "render/typeset/line_breaks.h"

namespace oscilla {
namespace {

bool is_equation_line(const Derivation::Line& line) { return line.kind == Derivation::Line::Kind::equation; }

/// A step states its result first, before any further sentence.
void take_opening(const Derivation::Step& step, std::size_t most, std::vector<Math>& equations) {
    auto line = std::ranges::find_if(step.lines, is_equation_line);
    for (; line != step.lines.end() && is_equation_line(*line) && most > 0; ++line, --most)
        equations.push_back(line->math);
}

}  // namespace

KeyEquations::KeyEquations(const Plant& plant, const Checkpoint& checkpoint) : colours_(part_colours(*plant.document)) {
    const Derivation derivation = derive(plant, checkpoint);
    for (const Derivation::Route& route : derivation.routes) {
        for (const Derivation::Step& step : route.steps) {
            const std::string_view heading = step.heading.id;
            const bool is_motion = route.method == Derivation::Method::lagrange &&
                                   (heading == "Equations of motion" || heading == "Loop conditions");
            // Each chain and rod opens with a step whose heading names it.
            const bool opens_row = route.method == Derivation::Method::algorithmic && !step.heading.arguments.empty();
            if (is_motion) take_opening(step, max_shown_coordinates, equations_);
            if (opens_row) take_opening(step, 1, equations_);
        }
    }
    if (equations_.empty()) throw Error(say("this model has no equations to show."));
}

QSizeF KeyEquations::fit(QSizeF room, double text_size) {
    typeset::MathMetrics metrics;
    for (em_ = text_size;; em_ *= 0.88) {
        set_ = {};
        for (const Math& equation : equations_) {
            double gap = set_.descent > 0 ? 0.7 : 0.1;
            for (const typeset::Box& line : equation_lines(metrics, equation, room.width() / em_)) {
                set_.place(line, {0, set_.descent + std::exchange(gap, 0.35) + line.ascent});
            }
        }
        if (em_ * set_.descent <= room.height()) return em_ * set_.bounds().size();
    }
}

void KeyEquations::paint(QPainter& painter, const QRectF& box, const Theme& theme) const {
    paint_box(painter, set_, box.center() - em_ * set_.bounds().center(), {&theme, em_, colours_});
}

QString KeyEquations::text() const {
    QStringList lines;
    for (const Math& equation : equations_) lines.append(QString::fromStdString(as_text(equation)));
    return lines.join("; ");
}

}  // namespace oscilla
