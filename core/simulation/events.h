#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/dynamics/engine/event_resolver.h"

namespace oscilla {

/// Finds the first moment in a step at which a contact's `ContactMode` no longer holds true: sliding friction comes to
/// rest, a stop is hit, or what holds is overloaded. The plant must outlive this object.
class Events {
public:
    explicit Events(const Plant& plant) : plant_(&plant), resolver_(plant), rates_(plant.system->slots()) {}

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
    struct Sample {
        double time = 0;
        /// Two for each contact, one toward each side: smooth within a step, and positive while its mode is right.
        std::span<double> margins{};
        int broken = -1;  ///< a contact whose mode is wrong
    };
    /// Its margins take this place in `margins_`.
    Sample sample(double time, int place);
    bool scan(const Sample& first, const Sample& last, int depth);
    void narrow(const Sample& last_sound, Sample broken);

    const Plant* plant_;
    EventResolver resolver_;
    State state_, rates_;
    std::vector<double> margins_;
    // Of the search under way:
    Dynamics<double>* dynamics_ = nullptr;
    const StateAt* state_at_ = nullptr;
    std::vector<double> floors_;  ///< for each margin of the motion, how low it may go
    std::vector<bool> held_;
    int samples_left_ = 0;
    Finding found_;
};

}  // namespace oscilla
