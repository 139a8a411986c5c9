#pragma once

#include <QTableView>
#include <functional>
#include <memory>

#include "core/dynamics/engine/contact_event.h"
#include "core/dynamics/plant.h"

namespace oscilla {

/// A run's events, one in a row. Only the rows in view are put into words, so their number costs nothing.
class EventTable : public QTableView {
public:
    using Events = std::shared_ptr<const std::vector<ContactEvent>>;

    /// `go_to` gets the event that is clicked or confirmed with Enter, and `copy` is called for Ctrl+C.
    EventTable(std::function<void(const ContactEvent&)> go_to, std::function<void()> copy);

    /// `plant` has the parts and contacts that the events count. Without `events` the table is empty.
    void set_events(SharedPlant plant, Events events);
    /// Marks the last event up to that time, and brings it into view if it is another.
    void mark_time(double time);

    /// Not set before the first `set_events`.
    [[nodiscard]] const SharedPlant& plant() const;
    [[nodiscard]] const std::vector<ContactEvent>& events() const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Rows;
    void fit_columns(bool only_wider);

    Rows* rows_;
    std::function<void(const ContactEvent&)> go_to_;
    std::function<void()> copy_;
};

}  // namespace oscilla
