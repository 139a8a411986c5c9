#include "widgets/analysis/analysis_panel.h"

#include <QBoxLayout>
#include <QListWidget>

#include "widgets/analysis/badge.h"
#include "widgets/analysis/comparisons.h"
#include "widgets/analysis/pages.h"
#include "widgets/panels/drawer.h"

namespace oscilla {
namespace {

struct PageKind {
    const char* name;
    const char* title;
    AnalysisPage* (*make)(AnalysisContext&);
};

constexpr std::array<PageKind, 16> page_kinds{{
    {"overview", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Overview"), make_overview_page},
    {"matrices", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "A, B, C, D"), make_matrices_page},
    {"poles", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Poles"), make_poles_page},
    {"modes", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Modes"), make_modes_page},
    {"response", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Bode"), make_bode_page},
    {"step", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Step"), make_step_page},
    {"events", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Events"), make_events_page},
    {"spectrum", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Spectrum"), make_spectrum_page},
    {"poincare", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Poincaré"), make_poincare_page},
    {"sweep", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Sweep"), make_sweep_page},
    {"control", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Control"), make_control_page},
    {"margins", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Margins"), make_margins_page},
    {"locus", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Root locus"), make_root_locus_page},
    {"observer", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Observer"), make_observer_page},
    {"diagram", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Diagram"), make_diagram_page},
    {"checks", QT_TRANSLATE_NOOP("oscilla::AnalysisPanel", "Checks"), make_checks_page},
}};

}  // namespace

AnalysisPanel::AnalysisPanel(AnalysisContext& context, QWidget* parent)
    : QWidget(parent),
      context_(context),
      list_(new QListWidget),
      stack_(new QStackedWidget),
      pages_(page_kinds.size()) {
    list_->setObjectName("analysis_pages");
    list_->setProperty("role", "pages");
    list_->setAccessibleName(tr("Pages of the analysis"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    int widest = 0;
    for (const PageKind& kind : page_kinds) {
        list_->addItem(tr(kind.title));
        list_->item(list_->count() - 1)->setSizeHint({1, fontMetrics().height() + 7});
        widest = std::max(widest, fontMetrics().horizontalAdvance(tr(kind.title)));
    }
    list_->setFixedWidth(widest + 30);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addWidget(stack_, 1);
    connect(list_, &QListWidget::currentRowChanged, this, &AnalysisPanel::open);
    turn_to({});
}

void AnalysisPanel::turn_to(const QString& name) {
    const auto* found = std::ranges::find_if(page_kinds, [&](const PageKind& kind) { return name == kind.name; });
    list_->setCurrentRow(found == page_kinds.end() ? 0 : static_cast<int>(found - page_kinds.begin()));
}

AnalysisPage& AnalysisPanel::page() const { return *static_cast<AnalysisPage*>(stack_->currentWidget()); }

QString AnalysisPanel::page_name() const { return page_kinds.at(std::max(list_->currentRow(), 0)).name; }

void AnalysisPanel::show_tools(bool shown) { list_->setVisible(shown); }

void AnalysisPanel::open(int index) {
    if (index < 0) return;
    if (pages_[index] == nullptr) stack_->addWidget(pages_[index] = page_kinds.at(index).make(context_));
    stack_->setCurrentWidget(pages_[index]);
}

QList<QAction*> add_analysis(Drawer& drawer, AnalysisContext& context, const Comparisons& comparisons) {
    QList<QAction*> actions{drawer.add_panel(
        "analysis", AnalysisPanel::tr("Analysis"), [&context] { return new AnalysisPanel(context); },
        [](QWidget* panel, const QString& page) { static_cast<AnalysisPanel*>(panel)->turn_to(page); })};
    for (QAction* action : comparisons.actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setProperty("role", "toggle");
        button->setFocusPolicy(Qt::TabFocus);
        drawer.add_corner_widget(button);
        actions.append(action);
    }
    actions.append(comparisons.crowd());
    actions.append(context.observer_ghost());
    auto* badge = new PlausibilityBadge(context);
    QObject::connect(badge, &QToolButton::clicked, &drawer, [&drawer] { drawer.open("analysis/checks"); });
    drawer.add_corner_widget(badge);
    return actions;
}

}  // namespace oscilla
