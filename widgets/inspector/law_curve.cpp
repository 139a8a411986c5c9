#include "widgets/inspector/law_curve.h"

#include <QPainter>
#include <cmath>

#include "core/base/numbers.h"
#include "core/formula/parser.h"
#include "core/scene/figure.h"
#include "render/charts/paint_chart.h"

namespace oscilla {

LawCurve::LawCurve(Workspace& workspace, std::string part, const Field& field)
    : workspace_(workspace), part_(std::move(part)), field_(field) {
    chart_.x = {{{std::string(field.argument)}}, std::string(field.argument_unit)};
    chart_.y = {{{field.unit == "N" ? "F" : "M", true}}, std::string(field.unit)};
    chart_.curves.emplace_back();
    setAccessibleName(tr("The curve of the law"));
    setFixedHeight(7 * fontMetrics().height());
    follow_document();
    connect(&workspace, &Workspace::document_changed, this, &LawCurve::follow_document);
    connect(&workspace, &Workspace::theme_changed, this, qOverload<>(&QWidget::update));
}

void LawCurve::follow_document() {
    const Part* part = workspace_.document().part(part_);
    const Value law = part != nullptr ? part->fields[field_.name] : Value();
    show_formula(law.is_number() ? exact_text(law.number()) : law.text());
}

double LawCurve::reach() const {
    const Plant& plant = *workspace_.plant();
    const int index = part_index(*plant.document, part_);
    const Plant::Measure* measure = index < 0 ? nullptr : measure_of_part(plant, index);
    if (measure == nullptr) return 1;
    const Mechanics<double> pose = [&] {
        Mechanics<double> placed(plant);
        placed.place_bodies(plant.start.data());
        return placed;
    }();
    const Reading<double> start = read_measure(pose, *measure);
    const bool turns = measure->kind == MeasureType::angle;
    const double speed = workspace_.playback().extent().extremes.speed;
    const double seen = field_.argument == "rate"
                            ? std::max(turns ? 0 : speed, std::abs(measure_rate(pose, *measure, start.axis)))
                            : std::abs(start.stretch);
    if (seen > 1e-9) return rounded(1.5 * seen, 2);
    return turns ? (field_.argument == "rate" ? 5 : 1) : nice_above(0.4 * std::max(norm(measure->gap), 0.1));
}

void LawCurve::show_formula(const std::string& text) {
    constexpr int pieces = 400;
    const Plant& plant = *workspace_.plant();
    Curve& curve = chart_.curves.front();
    try {
        const Program law(parse_formula(text), [&](const std::string& name) -> Address {
            if (name == field_.argument) return {Bank::signal, 0};
            const std::optional<Signal> signal = plant.system->names.find(name);
            if (signal && signal->kind != SignalKind::parameter) throw Error(Message{});
            return signal ? Address{Bank::setting, signal->index} : Address{Bank::signal, 1};
        });
        const double side = reach();
        curve = {};
        for (int k = 0; k <= pieces; ++k) {
            const std::array values{side * (2.0 * k / pieces - 1), 1.0};
            const double force =
                law.run(Variables<double>{.settings = plant.settings.data(), .signals = values.data()});
            curve.x.push_back(values[0]);
            curve.y.push_back(std::isfinite(force) ? force : NAN);
        }
    } catch (const Error&) {
        curve.pale = true;
    }
    update();
}

void LawCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_chart(painter, rect(), chart_, workspace_.theme(), 0.9 * fontInfo().pixelSize());
}

}  // namespace oscilla
