#include <QCoreApplication>
#include <QHeaderView>

#include "widgets/analysis/badge.h"
#include "widgets/analysis/pages.h"
#include "widgets/analysis/result_table.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

class ChecksPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(ChecksPage)

public:
    explicit ChecksPage(AnalysisContext& context)
        : AnalysisPage(context),
          table_(new ResultTable("checks", tr("Plausibility checks"), {"", tr("Check"), tr("Finding")})) {
        add_choice({}, plain_label(tr("Check a run from the start values")));
        duration_entry_ = add_duration_choice(duration_);
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        table_->setWordWrap(true);
        table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        add_result(table_);
        connect(&workspace(), &Workspace::theme_changed, this, &ChecksPage::refresh);
    }

private:
    BackgroundTask::Work prepare() override {
        const double duration = duration_.value_or(workspace().playback().tempo().span);
        duration_entry_->show_value(figure_text(duration, 6));
        return [this, plant = context().plant(), duration](const Poll& poll, auto&) {
            return [this, checks = check_plausibility(plant, duration, {.on_step = poll})] { display(checks); };
        };
    }

    void display(const std::vector<Check>& checks) {
        std::vector<QStringList> rows;
        rows.reserve(checks.size());
        for (const Check& check : checks)
            rows.push_back({verdict_mark(check.verdict), translated(check.title()), cause_of({{}, check.finding})});
        table_->set_rows(rows);
        for (int row = 0; row < std::ssize(checks); ++row)
            table_->item(row, 0)->setForeground(verdict_colour(checks[row].verdict, workspace().theme()));
        const bool failed = std::ranges::count(checks, Verdict::failed, &Check::verdict) > 0;
        remark({},
               failed ? tr("Do not rely on this run before the failed checks are understood.") : tr("No check fails."));
    }

    ResultTable* table_;
    Entry* duration_entry_;
    std::optional<double> duration_;
};

}  // namespace

AnalysisPage* make_checks_page(AnalysisContext& context) { return new ChecksPage(context); }

}  // namespace oscilla
