#include <QCoreApplication>
#include <QTextBrowser>
#include <cmath>

#include "core/base/numbers.h"
#include "core/formula/notation.h"
#include "core/identification/mapping.h"
#include "core/model/quantity.h"
#include "widgets/measurements/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

class FitReport : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(FitReport)

public:
    FitReport(Workspace& workspace, Fitter& fitter) : workspace_(workspace), fitter_(fitter) {
        setAccessibleName(tr("Report on the fit"));
        setFrameShape(QFrame::NoFrame);
        setOpenLinks(false);
        document()->setDocumentMargin(8);
        connect(&fitter, &Fitter::changed, this, &FitReport::refresh);
        connect(&workspace, &Workspace::theme_changed, this, &FitReport::refresh);
        refresh();
    }

private:
    static QString escaped(const std::string& text) { return QString::fromStdString(text).toHtmlEscaped(); }
    static QString symbol(const std::string& name) { return escaped(plain_text(name_notation(name))); }
    static QString cell(const QString& html) { return "<td align='right'>" + html + "</td>"; }
    static QString section(const QString& heading, const QString& rows) {
        return "<p style='margin:6px 0 0 0'><b>" + heading.toHtmlEscaped() +
               "</b></p><table cellspacing='0' cellpadding='3'>" + rows + "</table>";
    }

    [[nodiscard]] QString residuals(const Estimate& estimate) const {
        const auto span = [](const QString& pattern, const Comparison& part) {
            return part.times.empty() ? QString()
                                      : cell(pattern.arg(escaped(rounded_text(part.times.front(), 3)),
                                                         escaped(rounded_text(part.times.back(), 3))));
        };
        QString rows = "<tr><td></td>" + span(tr("fitted, %1–%2 s"), estimate.fitted) +
                       span(tr("not fitted, %1–%2 s"), estimate.unfitted) + "</tr>";
        for (std::size_t k = 0; k < estimate.records.size(); ++k) {
            const ShownUnit unit = shown_unit(channel_unit(*workspace_.plant(), estimate.records[k]));
            rows += "<tr><td>" + symbol(estimate.records[k]) + "</td>";
            for (const Comparison* part : {&estimate.fitted, &estimate.unfitted}) {
                if (!part->times.empty() && std::isfinite(part->rms(k)))
                    rows += cell(escaped(rounded_text(unit.factor * part->rms(k), 3) + " " + unit.name));
            }
            rows += "</tr>";
        }
        return section(tr("RMS of the residual"), rows);
    }

    static QString groups(const Estimate& estimate) {
        QString rows;
        for (const Estimate::Quantity& group : estimate.groups) {
            rows += "<tr><td>" + escaped(group.name) + "</td>" + cell(escaped(value_text(group))) +
                    cell(group.error ? "± " + escaped(rounded_text(*group.error, 2)) : tr("open")) + "</tr>";
        }
        return rows.isEmpty() ? rows : section(tr("Groups of parameters, in SI"), rows);
    }

    [[nodiscard]] QString correlations(const Estimate& estimate) const {
        std::vector<std::size_t> known;
        for (std::size_t k = 0; k < estimate.parameters.size(); ++k) {
            if (estimate.parameters[k].error) known.push_back(k);
        }
        if (known.size() < 2) return {};
        const Theme& theme = workspace_.theme();
        QString rows = "<tr><td></td>";
        for (std::size_t j = 0; j + 1 < known.size(); ++j) rows += cell(symbol(estimate.parameters[known[j]].name));
        for (std::size_t i = 1; i < known.size(); ++i) {
            rows += "</tr><tr><td>" + symbol(estimate.parameters[known[i]].name) + "</td>";
            for (std::size_t j = 0; j < i; ++j) {
                const double value = estimate.correlations[known[i]][known[j]];
                rows += QString("<td align='right' bgcolor='%1'>%2</td>")
                            .arg(signed_colour(0.5 + 0.22 * value, theme).name())
                            .arg(value, 0, 'f', 2);
            }
        }
        return section(tr("Correlations"), rows + "</tr>");
    }

    void refresh() {
        const Estimate* estimate = fitter_.estimate();
        QString html = tr("After a fit, this page shows its residual, the correlations, and what the data leave open.");
        if (estimate != nullptr) {
            html = residuals(*estimate);
            for (const QString& line : note_lines(estimate->notes).split('\n', Qt::SkipEmptyParts))
                html += "<p style='margin:4px 0 0 0'>" + line.toHtmlEscaped() + "</p>";
            html += groups(*estimate) + correlations(*estimate);
        }
        if (html != html_) setHtml(html_ = html);
    }

    Workspace& workspace_;
    Fitter& fitter_;
    QString html_;
};

}  // namespace

QWidget* make_report_page(DataLink& data, Fitter& fitter) { return new FitReport(data.workspace(), fitter); }

}  // namespace oscilla
