#include "render/export/documents/report.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/analysis/design/defaults.h"
#include "core/analysis/reports/findings.h"
#include "core/base/numbers.h"
#include "core/derivation/constraint_forces.h"
#include "core/model/quantity.h"
#include "render/canvas/scene_painter.h"
#include "render/charts/paint_chart.h"
#include "render/export/documents/report_lesson.h"
#include "render/export/documents/report_pages.h"
#include "render/export/figures/linear_figures.h"
#include "render/export/run/replay.h"
#include "render/language/message_text.h"
#include "render/style/lettering.h"
#include "render/typeset/free_body_figure.h"

namespace oscilla {
namespace {

constexpr std::size_t most_listed_modes = 12;

QString figure_text(double number) { return QString::fromStdString(rounded_text(number, 4)).replace(u'-', u'−'); }

ReportSection section_of(Derivation::Method method) {
    switch (method) {
        case Derivation::Method::lagrange: return ReportSection::lagrange;
        case Derivation::Method::newton_euler: return ReportSection::newton_euler;
        case Derivation::Method::algorithmic: return ReportSection::algorithmic;
        case Derivation::Method::small_motion: break;
    }
    return ReportSection::small_motion;
}

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    ReportWriter(const ExportRequest& request, const ExportProgress& progress, QImage* preview)
        : request_(request),
          plant_(*request.plant),
          document_(*plant_.document),
          progress_(progress),
          title_(request.title_text().isEmpty() ? tr("Model") : request.title_text()),
          pages_(title_, preview) {}

    QByteArray write() {
        Replay replay(request_, {request_.from}, progress_.part(0, 0.3));
        pages_.heading(title_, 0);
        pages_.paragraph(QString::fromStdString(document_.notes));
        using enum ReportSection;
        if (has(picture)) add_picture(replay);
        if (has(parameters)) add_values();
        if (has(lagrange) || has(newton_euler) || has(algorithmic) || has(small_motion))
            optional_section(tr("Equations"), 0.35, [this] { add_derivation(); });
        if (has(analysis)) optional_section(tr("Analysis"), 0.7, [this] { add_analysis(); });
        if (has(plots)) add_run(replay);
        if (has(lesson)) add_lesson_steps(pages_, document_, progress_.heartbeat());
        if (has(answers)) add_lesson_answers(pages_, document_, progress_.heartbeat());
        return pages_.finish();
    }

private:
    static constexpr double em = ReportPages::text_size;

    [[nodiscard]] bool has(ReportSection section) const { return request_.sections.contains(section); }

    void optional_section(const QString& heading, double share, const std::function<void()>& add) {
        progress_(share);
        try {
            add();
        } catch (const Error& error) {
            progress_(share);  // throws again if that was a cancellation
            pages_.heading(heading, 1);
            pages_.paragraph(tr("This is left out: %1").arg(message_text(error.first().cause)));
        }
    }

    void add_picture(Replay& replay) {
        const Vec2 room = replay.framing({ReportPages::width, ReportPages::width / 2}, em).room.size();
        if (!(room.x > 0)) return;
        const QSizeF size(ReportPages::width, ReportPages::width * std::clamp(room.y / room.x, 0.2, 0.5));
        const Replay::Framing framing = replay.framing(size, em);
        replay.seek(request_.from);
        pages_.picture(size.height(), [&](QPainter& painter) {
            paint_scene(painter, replay.scene(framing, false), framing.camera, light_theme());
            draw_notation(painter, {0, em}, replay.magnification_text(), em, light_theme().faint);
        });
    }

    [[nodiscard]] ReportRow value_row(const std::string& name, const Value& value, std::optional<double> number) const {
        const Usage usage = usage_of(document_, name);
        const ShownUnit unit = shown_unit(usage.unit);
        QString text = QString::fromStdString(value.text());
        if (number)
            text += (text.isEmpty() ? "" : " = ") +
                    QString::fromStdString(rounded_text(*number * unit.factor, 6)).replace(u'-', u'−');
        QStringList parts;
        for (const std::string& part : usage.parts) parts.append(QString::fromStdString(part));
        return {{.name = name_notation(name)},
                {text},
                {QString::fromStdString(number ? unit.name : usage.unit)},
                {parts.join(", ")}};
    }

    void add_values() {
        const ReportRow head{{tr("Symbol")}, {tr("Value")}, {tr("Unit")}, {tr("Used by")}};
        std::vector<ReportRow> rows{head};
        for (std::size_t k = 0; k < document_.parameters.size(); ++k) {
            rows.push_back(value_row(document_.parameters[k].name, document_.parameters[k].value, plant_.settings[k]));
        }
        for (const Member& input : document_.inputs.members()) {
            rows.push_back(value_row(input.key, input.value,
                                     input.value.is_number() ? std::optional(input.value.number()) : std::nullopt));
        }
        if (rows.size() == 1) return;
        pages_.heading(document_.inputs.members().empty() ? tr("Parameters") : tr("Parameters and inputs"), 1);
        pages_.table(rows);
    }

    void add_derivation() {
        Derivation derivation = derive(plant_, progress_.heartbeat());
        if (has(ReportSection::small_motion))
            derivation = with_small_motion(std::move(derivation), request_.plant, {}, progress_.heartbeat());
        const ConstraintForces forces(derivation, request_.plant);
        const double size = ReportPages::prose_size;
        const double width = ReportPages::width / size;
        const FreeBodies bodies(derivation, forces, width);
        typeset::Ink ink{&light_theme(), size, part_colours(document_)};
        ink.figure = [&](QPainter& painter, const QRectF& box) {
            typeset::paint_free_bodies(painter, box, bodies, forces, ink);
        };
        std::vector<std::size_t> routes;
        for (std::size_t route = 0; route < derivation.routes.size(); ++route) {
            if (has(section_of(derivation.routes[route].method))) routes.push_back(route);
        }
        if (routes.empty() && !derivation.routes.empty())
            throw Error(say("the model has none of the chosen routes to its equations."));
        if (routes.empty()) routes.push_back(0);  // for the notes, which say why there is none
        for (const std::size_t route : routes) {
            pages_.heading(route < derivation.routes.size()
                               ? tr("Equations: %1").arg(message_text(derivation.routes[route].title))
                               : tr("Equations"),
                           1);
            const typeset::Page page = typeset::set_page(derivation, route,
                                                         {.width = width,
                                                          .figure_height = typeset::figure_height(bodies, width),
                                                          .instant = forces.lines(),
                                                          .checkpoint = progress_.heartbeat()});
            pages_.equations(page, ink);
        }
    }

    void add_analysis() {
        const Poll poll = progress_.heartbeat();
        const LinearModel model = linearised_or_idle(request_.plant, {}, {}, poll);
        const Poles poles = find_poles(model, poll);
        const Modes modes = find_modes(model, most_listed_modes, poll);
        pages_.heading(tr("Analysis"), 1);
        pages_.paragraph(
            tr("For small motion about the equilibrium, with the inputs held at their values at the start: %1")
                .arg(equilibrium_text(model)));
        pages_.paragraph(message_text(stability_verdict(poles)));
        for (const Message& note : model.notes) pages_.paragraph(message_text(note));
        add_modes(modes);
        pages_.heading(tr("Poles"), 2);
        std::vector<ReportRow> rows{{{tr("Pole (1/s)")}, {tr("Frequency (Hz)")}, {tr("Damping ratio")}}};
        for (const Complex pole : poles.values) {
            if (pole.imag() < 0 || rows.size() > most_listed_modes) continue;
            rows.push_back({{QString::fromStdString(complex_text(pole, 4)).replace(" + ", " ± ")},
                            {figure_text(pole_frequency(pole))},
                            {pole == Complex() ? "–" : figure_text(damping_ratio(pole))}});
        }
        if (poles.values.size() > most_listed_modes)
            pages_.paragraph(tr("The slowest of %1:").arg(model.states()), true);
        pages_.table(rows);
        add_charts(linear_figure(model, LinearFigure::poles, 0, poll), 17 * em);
        if (model.b.columns() == 0 || model.outputs.empty()) return;
        pages_.heading(tr("Response of %1 to %2")
                           .arg(QString::fromStdString(plain_text(name_notation(model.outputs.front()))),
                                QString::fromStdString(plain_text(name_notation(model.inputs().front())))),
                       2);
        add_charts(linear_figure(model, LinearFigure::bode, 0, poll), 16 * em);
        add_charts(linear_figure(model, LinearFigure::step, 0, poll), 16 * em);
    }

    [[nodiscard]] QString equilibrium_text(const LinearModel& model) const {
        constexpr int most_named = 8;
        const System& system = model.system();
        QStringList values;
        for (int slot = 0; slot < system.first_controller_slot() && values.size() <= most_named; ++slot) {
            if (slot >= system.coordinates && slot < system.motion_slots()) continue;  // the rates are 0
            const std::string name = system.state_name(slot);
            const ShownUnit unit = shown_unit(system.unit_of(system.signal(name)));
            const double value = model.equilibrium.state[slot];
            values.append(QString::fromStdString(plain_text(name_notation(name))) + "\u00a0=\u00a0" +
                          figure_text(std::abs(value) < 1e-12 ? 0 : value * unit.factor) +
                          (unit.name == "°" ? "" : "\u00a0") + QString::fromStdString(unit.name));
        }
        if (values.size() > most_named) values.back() = "…";
        return values.join(", ");
    }

    void add_modes(const Modes& modes) {
        for (const bool vibrates : {true, false}) {
            const std::vector<Mode>& listed = vibrates ? modes.vibrations : modes.decays;
            if (listed.empty()) continue;
            pages_.heading(vibrates ? tr("Natural frequencies") : tr("Thermal modes"), 2);
            std::vector<ReportRow> rows{
                {{tr("Mode")}, {vibrates ? tr("Frequency (Hz)") : tr("Time constant (s)")}, {tr("Shape")}}};
            for (std::size_t k = 0; k < std::min(listed.size(), most_listed_modes); ++k) {
                const Mode& mode = listed[k];
                QStringList shape;
                for (std::size_t entry = 0; entry < std::min<std::size_t>(mode.shape.size(), 6); ++entry)
                    shape.append(figure_text(std::round(1000 * mode.shape[entry]) / 1000));
                if (mode.shape.size() > 6) shape.append("…");
                const QString decay = mode.value == 0 ? "∞" : figure_text(1 / mode.value);
                const QString value = vibrates ? figure_text(mode.frequency().value_or(0)) : decay;
                rows.push_back(
                    {{QString::number(k + 1)}, {mode.value < 0 ? tr("unstable") : value}, {shape.join(", ")}});
            }
            pages_.table(rows);
        }
    }

    void add_run(Replay& replay) {
        if (request_.plots.empty() && request_.charts.empty()) return;
        progress_(0.9);
        pages_.heading(tr("Plots"), 1);
        if (!request_.plots.empty()) {
            const QString text = request_.script.segments.size() > 1
                                     ? tr("The run from %1 s to %2 s, in which bodies were pulled or values changed.")
                                     : tr("The run from %1 s to %2 s.");
            pages_.paragraph(text.arg(figure_text(request_.from), figure_text(request_.to)), true);
            replay.seek(request_.to);
        }
        for (const Chart& chart : replay.charts(false)) add_charts({chart}, 18 * em);
    }

    /// These stay on one page.
    void add_charts(const std::vector<Chart>& charts, double height) {
        pages_.picture(height * static_cast<double>(charts.size()), [&](QPainter& painter) {
            double top = 0;
            for (const Chart& chart : charts) {
                paint_chart(painter, {0, std::exchange(top, top + height), ReportPages::width, height}, chart,
                            light_theme(), 0.85 * em);
            }
        });
    }

    const ExportRequest& request_;
    const Plant& plant_;
    const Document& document_;
    const ExportProgress& progress_;
    QString title_;
    ReportPages pages_;
};

}  // namespace

QByteArray report_of(const ExportRequest& request, const ExportProgress& progress, QImage* preview) {
    return ReportWriter(request, progress, preview).write();
}

}  // namespace oscilla
