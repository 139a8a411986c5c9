#pragma once

#include <QVBoxLayout>

#include "render/charts/chart_view.h"
#include "widgets/workspace/workspace.h"

class QLabel;
class QMenu;

namespace oscilla {

/// The model's plots, live, one above the other. Dragging in one over time moves the shared cursor.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// All the plots that can be added.
    void fill_add_menu(QMenu& menu);
    /// Those of one part.
    void fill_part_menu(QMenu& menu, const std::string& part);
    void fill_span_menu(QMenu& menu);

    /// From now on, only the plots that are to be presented.
    void keep_to_presented() { presents_ = true; }
    /// While a prediction is asked for, since a paused plot shows the whole run ahead.
    void hold_back(bool held);

    /// Of one of the playback's plots; null if it has none.
    [[nodiscard]] const ChartView* view(std::size_t index) const {
        return index < views_.size() ? views_[index] : nullptr;
    }

Q_SIGNALS:
    void plot_added();
    /// A plot's context menu is about to open, and may be added to.
    void menu_opening(QMenu* menu, oscilla::ChartView* view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ChartView* make_view(std::size_t index);
    void refresh();
    /// Replaces the plot at `index`, adds one past the end, or with none removes it.
    void put_plot(std::size_t index, const std::optional<Plot>& plot);
    void pick_signals(std::size_t index, const Plot& plot);
    void open_menu(std::size_t index, QPoint global);
    [[nodiscard]] bool runs_over_time(std::size_t index) const;

    Workspace& workspace_;
    Playback& playback_;
    QVBoxLayout* layout_;
    QLabel* empty_;
    std::vector<ChartView*> views_;
    bool presents_ = false;
    bool held_back_ = false;
};

}  // namespace oscilla
