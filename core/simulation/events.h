#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/dynamics/engine/event_resolver.h"
#include "core/simulation/margin_search.h"

namespace oscilla {

/// Finds the first moment in a step at which a contact's `ContactMode` no longer holds true: sliding friction comes to
/// rest, a limit is hit, or what holds is overloaded. The plant must outlive this object.
class Events {
public:
    explicit Events(const Plant& plant);

    struct Finding {
        std::optional<double> time;  ///< the first instant past the event
        int contact = -1;
        /// The longest next step that will still follow the holding forces, which no error estimate sees.
        double longest_step = std::numeric_limits<double>::infinity();
    };
    using StateAt = std::function<void(double time, State& state)>;
    Finding search(Dynamics<double>& dynamics, double begin, double end, const StateAt& state_at);

    [[nodiscard]] EventResolver& resolver() { return resolver_; }

private:
    /// The distance to one end of an open limit, or the speed of friction that slides.
    struct Motion {
        int contact;
        double way;
    };
    [[nodiscard]] double fastest_surface() const;
    double sample_motion(std::span<double> margins);
    /// These narrow `found` down, from `begin` to `end`.
    void search_motion(double begin, double end, const StateAt& state_at, Finding& found);
    void search_forces(Dynamics<double>& dynamics, double begin, double end, const StateAt& state_at, Finding& found);

    const Plant* plant_;
    EventResolver resolver_;
    Mechanics<double> pose_;
    State state_, rates_;
    std::vector<double> levers_;  ///< of each body: how far from its origin a gap can be measured
    std::vector<Motion> motions_;
    MarginSearch search_;
};

}  // namespace oscilla
