#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

inline constexpr double slowest_speed = 0.01;
inline constexpr double fastest_speed = 1000;

/// How fast a model is played and how much of it the plots show.
struct Tempo {
    double speed = 1;  ///< model seconds per second
    double span = 10;  ///< s

    /// How far back a trace reaches.
    [[nodiscard]] double trace() const { return span / 4; }
};

/// The view's own values, or else round ones that suit the model's slowest oscillation or decay.
/// Real time is kept wherever the eye can follow it.
Tempo tempo_of(const SharedPlant& plant);

}  // namespace oscilla
