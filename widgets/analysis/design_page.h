#pragma once

#include "widgets/analysis/page.h"

namespace oscilla {

/// A page that edits the design which is saved with the model, and lets its poles be typed and dragged.
class DesignPage : public AnalysisPage {
    Q_OBJECT

protected:
    /// `poles` are those that this page edits.
    DesignPage(AnalysisContext& context, PoleList DesignChoices::*poles);

    /// One step of undo. The page's input and output are saved with the change.
    void edit_design(const QString& what, const std::function<void(DesignChoices&)>& change);
    void channel_chosen() override;

    Entry* pole_entry(const QString& purpose);
    /// For a view of a `placement_chart`. With `must_decay`, no pole can be dragged out of the left half-plane.
    void let_poles_be_dragged(ChartView* view, bool must_decay);
    /// In the entry: the saved poles, and as a hint those that the results are for.
    void show_saved_poles();
    void show_placed_poles(PoleList placed);

private:
    void preview_design(const std::function<void(DesignChoices&)>& change);

    PoleList DesignChoices::*poles_;
    Entry* pole_entry_ = nullptr;
    PoleList placed_;
    std::optional<PoleList> grabbed_;  ///< as they were when the drag began
};

}  // namespace oscilla
