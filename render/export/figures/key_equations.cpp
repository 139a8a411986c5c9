#include "render/export/figures/key_equations.h"

#include <utility>

#include "core/derivation/formats/documents.h"
#include "core/scene/figure.h"
#include "render/typeset/line_breaks.h"

namespace oscilla {

KeyEquations::KeyEquations(const Plant& plant, const Checkpoint& checkpoint) : colours_(part_colours(*plant.document)) {
    const Derivation derivation = derive(plant, checkpoint);
    std::vector<Math> abbreviations;
    for (const Derivation::Route& route : derivation.routes) {
        if (route.method != Derivation::Method::lagrange && route.method != Derivation::Method::algorithmic) continue;
        for (const Derivation::Step& step : route.steps) {
            for (const Derivation::Line& line : step.lines) {
                if (line.rank == Derivation::Line::Rank::result) equations_.push_back(line.math);
                if (line.rank == Derivation::Line::Rank::abbreviation) abbreviations.push_back(line.math);
            }
        }
    }
    if (equations_.empty()) throw Error(say("this model has no equations to show."));
    if (abbreviations.empty()) return;
    std::vector<Math> row;
    for (Math& abbreviation : abbreviations) {
        if (!row.empty()) row.insert(row.end(), {math::sign(","), math::sign("  ")});
        row.push_back(std::move(abbreviation));
    }
    equations_.push_back(math::row(std::move(row)));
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
