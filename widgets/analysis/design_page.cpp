#include "widgets/analysis/design_page.h"

#include "core/base/numbers.h"
#include "core/charts/control_charts.h"

namespace oscilla {

DesignPage::DesignPage(AnalysisContext& context, PoleList DesignChoices::*poles)
    : AnalysisPage(context), poles_(poles) {}

void DesignPage::preview_design(const std::function<void(DesignChoices&)>& change) {
    Document document = workspace().document();
    document.design.input = context().input();
    document.design.output = context().output();
    change(document.design);
    workspace().preview(std::move(document));
}

void DesignPage::edit_design(const QString& what, const std::function<void(DesignChoices&)>& change) {
    preview_design(change);
    workspace().commit(what);
}

void DesignPage::channel_chosen() {
    if (workspace().document().design != DesignChoices() && is_readable(*context().plant()->system, context().output()))
        edit_design(tr("Change the design's signals"), [](DesignChoices&) {});
}

Entry* DesignPage::pole_entry(const QString& purpose) {
    pole_entry_ = text_entry("wanted_poles", purpose, [this](const std::string& text) {
        const PoleList poles = read_poles(text);
        edit_design(tr("Change the poles"), [&](DesignChoices& design) { design.*poles_ = poles; });
    });
    return pole_entry_;
}

void DesignPage::show_saved_poles() {
    pole_entry_->show_value(QString::fromStdString(pole_list_text(workspace().document().design.*poles_)));
}

void DesignPage::show_placed_poles(PoleList placed) {
    placed_ = std::move(placed);
    pole_entry_->setPlaceholderText(QString::fromStdString(pole_list_text(placed_)));
}

void DesignPage::let_poles_be_dragged(ChartView* view, bool must_decay) {
    view->set_handles(wanted_poles_curve);
    connect(view, &ChartView::handle_moved, this, [this, view, must_decay](int point, QPointF value) {
        constexpr double snap = 6;  // pixels, to the real axis
        if (!grabbed_) grabbed_ = placed_;
        const QPointF pixel = view->value_at({1, 0}) - view->value_at({0, 1});
        const Vec2 to{rounded(must_decay ? std::min(value.x(), -pixel.x()) : value.x(), 3),
                      std::abs(value.y()) < snap * pixel.y() ? 0 : rounded(value.y(), 3)};
        preview_design([&](DesignChoices& design) { design.*poles_ = with_pole_moved(*grabbed_, point, to); });
    });
    connect(view, &ChartView::handle_released, this, [this] {
        if (std::exchange(grabbed_, std::nullopt)) workspace().commit(tr("Move a pole"));
    });
}

}  // namespace oscilla
