#include "widgets/plots/plots_panel.h"

#include <QMenu>
#include <utility>

#include "core/base/numbers.h"
#include "core/charts/plot_chart.h"
#include "core/playback/plots.h"
#include "widgets/plots/signal_picker.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int lowest_plot = 100;
constexpr std::size_t past_the_end = std::numeric_limits<std::size_t>::max();

}  // namespace

PlotsPanel::PlotsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      playback_(workspace.playback()),
      layout_(new QVBoxLayout(this)),
      empty_(plain_label({}, "unit")) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(1);
    layout_->addWidget(empty_);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    empty_->setMargin(20);
    hold_back(false);
    connect(&playback_, &Playback::frame_changed, this, &PlotsPanel::refresh);
    connect(&workspace, &Workspace::selection_changed, this, &PlotsPanel::refresh);
    connect(&workspace, &Workspace::hover_changed, this, &PlotsPanel::refresh);
    connect(&workspace, &Workspace::theme_changed, this, [this] {
        for (ChartView* view : views_) view->set_theme(workspace_.theme());
    });
    connect(&workspace, &Workspace::loaded, this, [this] {
        for (ChartView* view : std::exchange(views_, {})) retire(view);
        refresh();
    });
}

void PlotsPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

void PlotsPanel::hold_back(bool held) {
    held_back_ = held;
    empty_->setText(held ? tr("Predict first. The plots come with the answer.")
                         : tr("Plots appear here as soon as something can move. Right-click a part for more."));
    refresh();
}

bool PlotsPanel::runs_over_time(std::size_t index) const {
    return index < playback_.plots().size() &&
           (playback_.plots()[index].kind == PlotKind::time || playback_.plots()[index].kind == PlotKind::map);
}

ChartView* PlotsPanel::make_view(std::size_t index) {
    auto* view = new ChartView;
    view->setAccessibleName(tr("Plot %1").arg(index + 1));
    view->setMinimumHeight(lowest_plot);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->set_theme(workspace_.theme());
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto part_of = [view](int curve) {
        const bool tagged =
            curve >= 0 && curve < std::ssize(view->chart().curves) && !view->chart().curves[curve].tag.empty();
        return tagged ? Selection{view->chart().curves[curve].tag} : Selection{};
    };
    const auto scrub = [this, index](QPointF value) {
        if (!runs_over_time(index)) return;
        if (playback_.playing()) playback_.set_playing(false);
        playback_.seek(std::clamp(value.x(), playback_.from(), playback_.from() + playback_.tempo().span));
    };
    connect(view, &ChartView::dragged, this, scrub);
    connect(view, &ChartView::picked, this, [this, scrub, part_of](QPointF value, int curve) {
        const Selection parts = part_of(curve);
        if (!parts.empty() && workspace_.document().part(parts.front()) != nullptr) workspace_.select(parts);
        if (!playback_.playing()) scrub(value);
    });
    connect(
        view, &ChartView::hovered, this, [this, part_of](int curve) { workspace_.hover(part_of(curve)); },
        Qt::QueuedConnection);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, index, view](QPoint at) { open_menu(index, view->mapToGlobal(at)); });
    layout_->addWidget(view, 1);
    return view;
}

void PlotsPanel::refresh() {
    if (!isVisible()) return;
    const std::vector<Plot>& plots = playback_.plots();
    for (; views_.size() > plots.size(); views_.pop_back()) retire(views_.back());
    while (views_.size() < plots.size()) views_.push_back(make_view(views_.size()));
    empty_->setVisible(plots.empty() || held_back_);
    const Frame& frame = playback_.frame();
    PlotSource source{frame.run, frame.companions, playback_.from(), playback_.from() + playback_.tempo().span,
                      playback_.extent().extremes};
    if (playback_.figure().plant == frame.run.instant.plant) source.colours = playback_.figure().colours;
    for (std::size_t k = 0; k < plots.size(); ++k) {
        views_[k]->setVisible(!held_back_ && (plots[k].presented || !presents_));
        if (views_[k]->isHidden()) continue;
        Chart chart = plot_chart(plots[k], source);
        if (playback_.playing() && runs_over_time(k)) chart.dim_from = playback_.time();
        if (!workspace_.plant()->problems.empty()) chart.dim_from = -std::numeric_limits<double>::max();
        for (Curve& curve : chart.curves) curve.emphasised = !curve.name.empty() && workspace_.is_lit(curve.tag);
        views_[k]->set_chart(std::move(chart));
    }
}

void PlotsPanel::put_plot(std::size_t index, const std::optional<Plot>& plot) {
    Document document = workspace_.document();
    std::vector<Plot>& plots = document.plots.emplace(playback_.plots());
    QString what = tr("Change plot");
    if (plot && index >= plots.size()) {
        plots.push_back(*plot);
        what = tr("Add plot");
    } else if (plot) {
        plots[index].presented = std::exchange(plots[index], *plot).presented;
    } else if (index < plots.size()) {
        plots.erase(plots.begin() + static_cast<std::ptrdiff_t>(index));
        what = tr("Remove plot");
    }
    workspace_.edit(what, std::move(document));
    if (index == past_the_end) Q_EMIT plot_added();
}

void PlotsPanel::pick_signals(std::size_t index, const Plot& plot) {
    auto* picker = new SignalPicker(workspace_.plant(), plot, window());
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QDialog::accepted, this, [this, picker, index] { put_plot(index, picker->plot()); });
    picker->open();
}

void PlotsPanel::fill_add_menu(QMenu& menu) {
    constexpr int most_offered_parts = 12;
    const auto offer = [&](const QString& label, const Plot& plot) {
        menu.addAction(label, this, [this, plot] { put_plot(past_the_end, plot); });
    };
    menu.addAction(tr("Signals over time…"), this, [this] { pick_signals(past_the_end, {PlotKind::time}); });
    menu.addAction(tr("One signal against another…"), this, [this] { pick_signals(past_the_end, {PlotKind::phase}); });
    const System& system = *workspace_.plant()->system;
    if (system.coordinates == 0 && system.temperatures > 0) offer(tr("Heat gained"), energy_balance_plot(system));
    if (system.coordinates > 0) {
        offer(tr("Energies"), energy_plot());
        offer(tr("Energy balance"), energy_balance_plot(system));
    }
    if (system.names.find("momentum.angular")) {
        offer(tr("Momentum"), {PlotKind::time, {"momentum.x", "momentum.y"}});
        offer(tr("Angular momentum"), {PlotKind::time, {"momentum.angular"}});
    }
    menu.addSeparator();
    const Plant& plant = *workspace_.plant();
    const std::vector<int> colours = part_colours(*plant.document);
    for (int k = 0, offered = 0; k < std::ssize(colours) && offered < most_offered_parts; ++k) {
        if (colours[k] < 0 || plots_for_part(plant, k).empty()) continue;
        const std::string& id = plant.document->parts[k].id;
        fill_part_menu(*menu.addMenu(QString::fromStdString(as_argument(id)).replace('&', "&&")), id);
        ++offered;
    }
}

void PlotsPanel::fill_part_menu(QMenu& menu, const std::string& part) {
    for (const PlotOffer& offer : plots_for_part(*workspace_.plant(), part_index(workspace_.document(), part))) {
        menu.addAction(translated(offer.label), this, [this, plot = offer.plot] { put_plot(past_the_end, plot); });
    }
}

void PlotsPanel::fill_span_menu(QMenu& menu) {
    const double now = playback_.tempo().span;
    double span = nice_below(now / 20);
    for (int k = 0; k < 10; ++k, span = nice_above(1.5 * span)) {
        QAction* action = menu.addAction(tr("%1 s").arg(QString::fromStdString(rounded_text(span, 6))), this,
                                         [this, span] { playback_.set_span(span); });
        action->setCheckable(true);
        action->setChecked(std::abs(span - now) < 1e-9 * now);
    }
}

void PlotsPanel::open_menu(std::size_t index, QPoint global) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Plot plot = playback_.plots()[index];
    if (plot.part.empty()) menu->addAction(tr("Signals…"), this, [this, index, plot] { pick_signals(index, plot); });
    menu->addAction(tr("Reset zoom"), views_[index], &ChartView::reset_zoom);
    fill_span_menu(*menu->addMenu(tr("Time span")));
    menu->addAction(tr("Remove plot"), this, [this, index] { put_plot(index, std::nullopt); });
    menu->addSeparator();
    fill_add_menu(*menu->addMenu(tr("Add plot")));
    Q_EMIT menu_opening(menu, views_[index]);
    menu->popup(global);
}

}  // namespace oscilla
