#include "widgets/analysis/event_table.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTimer>
#include <algorithm>

#include "widgets/analysis/page.h"

namespace oscilla {
namespace {

enum class EventColumn : std::uint8_t { time, part, event, speed_before, speed_after, energy_lost, impulse, count };

/// Two lines keep the columns narrow enough for the room beside a lesson.
QString event_heading(EventColumn column) {
    switch (column) {
        case EventColumn::time: return QCoreApplication::translate("EventTable", "Time");
        case EventColumn::part: return QCoreApplication::translate("EventTable", "Part");
        case EventColumn::event: return QCoreApplication::translate("EventTable", "Event");
        case EventColumn::speed_before: return QCoreApplication::translate("EventTable", "Speed\nbefore");
        case EventColumn::speed_after: return QCoreApplication::translate("EventTable", "Speed\nafter");
        case EventColumn::impulse: return QCoreApplication::translate("EventTable", "Impulse");
        default: return QCoreApplication::translate("EventTable", "Energy\nlost");
    }
}

QString event_name(ContactEvent::Kind kind, bool of_rope) {
    switch (kind) {
        case ContactEvent::Kind::impact:
            return of_rope ? QCoreApplication::translate("EventTable", "snaps taut")
                           : QCoreApplication::translate("EventTable", "impact");
        case ContactEvent::Kind::stick: return QCoreApplication::translate("EventTable", "sticks");
        case ContactEvent::Kind::slip: return QCoreApplication::translate("EventTable", "slips");
        default:
            return of_rope ? QCoreApplication::translate("EventTable", "goes slack")
                           : QCoreApplication::translate("EventTable", "lifts off");
    }
}

/// Only an impact has an impulse and a loss. That of an elastic one is rounding, and is shown as 0.
QString event_cell(const Plant& plant, const ContactEvent& event, EventColumn column) {
    const System& system = *plant.system;
    const bool turns = system.unit_of({SignalKind::contact_force, event.contact}) != "N";
    const bool is_impact = event.kind == ContactEvent::Kind::impact;
    const auto speed = [&](double value) { return figure_text(value) + (turns ? " rad/s" : " m/s"); };
    switch (column) {
        case EventColumn::time: return figure_text(event.time, 6) + " s";
        case EventColumn::part: return QString::fromStdString(plant.document->parts[event.part].id);
        case EventColumn::event:
            return event_name(event.kind, system.contacts[event.contact].kind == ContactKind::rope);
        case EventColumn::speed_before: return speed(event.speed_before);
        case EventColumn::speed_after: return speed(event.speed_after);
        case EventColumn::impulse:
            return is_impact ? figure_text(event.impulse) + (turns ? " N·m·s" : " N·s") : QString();
        default: break;
    }
    const bool is_rounding = std::abs(event.energy_lost) < 1e-9 * event.impulse * event.speed_before;
    return is_impact ? figure_text(is_rounding ? 0 : event.energy_lost) + " J" : QString();
}

}  // namespace

class EventTable::Rows : public QAbstractTableModel {
public:
    explicit Rows(QWidget& view) : QAbstractTableModel(&view), view_(view) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(events_->size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(EventColumn::count);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
        return event_heading(static_cast<EventColumn>(section));
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::DisplayRole)
            return event_cell(*plant_, (*events_)[cell.row()], static_cast<EventColumn>(cell.column()));
        if (role != Qt::BackgroundRole || cell.row() != marked_) return {};
        QColor mark = view_.palette().color(QPalette::Highlight);
        mark.setAlphaF(0.25F);
        return QBrush(mark);
    }

    /// Rows come and go only at the end, so that the view keeps its place while the run grows or a slider moves.
    void take(SharedPlant plant, Events events) {
        const int before = rowCount({});
        const int after = static_cast<int>(events->size());
        const int kept = std::min(before, after);
        const bool differs = plant != plant_ || !std::equal(events->begin(), events->begin() + kept, events_->begin());
        if (after > before) beginInsertRows({}, before, after - 1);
        if (after < before) beginRemoveRows({}, after, before - 1);
        plant_ = std::move(plant);
        events_ = std::move(events);
        if (after > before) endInsertRows();
        if (after < before) endRemoveRows();
        if (differs && kept > 0) announce(0, kept - 1);
    }

    /// Returns whether it is another row than before. With −1 none is marked.
    bool mark(int row) {
        const int before = std::exchange(marked_, row);
        for (const int changed : {before, row}) {
            if (before != row && changed >= 0 && changed < rowCount({})) announce(changed, changed);
        }
        return before != row;
    }

    [[nodiscard]] const SharedPlant& plant() const { return plant_; }
    [[nodiscard]] const Events& events() const { return events_; }

private:
    void announce(int first, int last) { Q_EMIT dataChanged(index(first, 0), index(last, columnCount({}) - 1)); }

    const QWidget& view_;
    SharedPlant plant_;
    Events events_ = std::make_shared<const std::vector<ContactEvent>>();
    int marked_ = -1;
};

EventTable::EventTable(std::function<void(const ContactEvent&)> go_to, std::function<void()> copy)
    : rows_(new Rows(*this)), go_to_(std::move(go_to)), copy_(std::move(copy)) {
    setObjectName("events");
    setAccessibleName(QCoreApplication::translate("EventTable", "The events of the run"));
    setModel(rows_);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    horizontalHeader()->setMinimumSectionSize(16);
    horizontalHeader()->setDefaultSectionSize(16);
    horizontalHeader()->setResizeContentsPrecision(20);
    verticalHeader()->hide();
    verticalHeader()->setResizeContentsPrecision(20);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& cell) { go_to_(ContactEvent(events()[cell.row()])); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { fit_columns(true); });
}

const SharedPlant& EventTable::plant() const { return rows_->plant(); }

const std::vector<ContactEvent>& EventTable::events() const { return *rows_->events(); }

void EventTable::set_events(SharedPlant plant, Events events) {
    const bool has_same_parts = rows_->plant() && rows_->plant()->system == plant->system;
    if (has_same_parts && (events ? events == rows_->events() : rows_->events()->empty())) return;
    if (!has_same_parts) selectionModel()->clear();
    rows_->take(std::move(plant), events ? std::move(events) : std::make_shared<const std::vector<ContactEvent>>());
    fit_columns(has_same_parts);
}

void EventTable::mark_time(double time) {
    const auto later = std::ranges::upper_bound(events(), time, {}, &ContactEvent::time);
    const int row = static_cast<int>(later - events().begin()) - 1;
    if (!rows_->mark(row) || verticalScrollBar()->isSliderDown()) return;
    if (currentIndex().isValid() && events()[currentIndex().row()].time == time) return;  // the user has gone there
    clearSelection();
    const int across = horizontalScrollBar()->value();
    scrollTo(rows_->index(std::max(row, 0), 0));
    horizontalScrollBar()->setValue(across);
}

void EventTable::fit_columns(bool only_wider) {
    for (int column = 0; column < static_cast<int>(EventColumn::count); ++column)
        setColumnWidth(column, std::max({sizeHintForColumn(column) + 6, horizontalHeader()->sectionSizeHint(column),
                                         only_wider ? columnWidth(column) : 0}));
}

/// Ctrl+C means the list here, and not the selected parts. The header has a new font only after that event.
bool EventTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FontChange) {
        QTimer::singleShot(0, this, [this] {
            verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
            fit_columns(false);
        });
    }
    return QTableView::event(event);
}

void EventTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) return copy_();
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!confirms || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
    selectRow(currentIndex().row());
    go_to_(ContactEvent(events()[currentIndex().row()]));
}

}  // namespace oscilla
