#pragma once

#include <memory>

#include "core/live/model.h"
#include "core/live/reply.h"
#include "core/live/sliders.h"
#include "core/live/viewport.h"

namespace oscilla::live {

/// One visit to the model itself or to a step of its lesson: the sliders, the run and its picture.
class Session {
public:
    /// The model must outlive it. Throws `Error` if it has no such step.
    Session(Model& model, int step);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    /// Does what the reader did: one `Command` of resources/web/live/protocol.d.ts. Throws `Error` if it is refused.
    void obey(const Value& command, Reply& reply);

    /// Moves the clock on, and tells all that the page shows of the run.
    void show(const Value& view, Reply& reply);

private:
    bool obey_transport(const std::string& name, const Value& command);
    bool obey_hand(const std::string& name, const Value& command, Reply& reply);
    void take_values();
    void compare(bool from_start);
    void show_mode(int index);
    [[nodiscard]] Chart chart(std::size_t plot, bool for_programs) const;
    [[nodiscard]] Value transport() const;
    [[nodiscard]] Value problems() const;

    Model& model_;
    int step_;
    Run run_;
    Sliders sliders_;
    Viewport viewport_;
    bool can_be_pulled_;
    bool has_new_values_ = false;  ///< which the run has yet to get
    bool owes_sliders_ = true;     ///< the page has yet to hear how they stand
    int mode_ = -1;
    std::optional<Record> pinned_;
    std::optional<Problem> no_ghost_;
    std::vector<std::optional<ChartRanges>> ranges_;  ///< of each plot, as last shown
};

}  // namespace oscilla::live
