#pragma once

#include "core/analysis/linearization/linear_model.h"

namespace oscilla {

/// Up to this many coordinates, or temperatures, all modes are found; beyond, only the lowest.
inline constexpr int max_dense_modes = 300;
inline constexpr int default_lowest_modes = 20;

struct Mode {
    /// ω² in 1/s² of a vibration, or 1/τ in 1/s of a decay. It is 0 for a rigid-body mode, and negative for an unstable
    /// one.
    double value = 0;
    bool paired = false;  ///< the real part of a complex pair, from forces that follow the motion or from feedback
    std::vector<double> shape;  ///< of the coordinates, or the temperatures; its largest entry is 1

    /// Of a vibration, in Hz. Not set if it is unstable.
    [[nodiscard]] std::optional<double> frequency() const;
};

struct Modes {
    std::vector<Mode> vibrations;  ///< K·x = ω²·M·x without damping, ascending
    std::vector<Mode> decays;      ///< of the temperatures, the slowest first
    std::vector<Message> notes;
};

Modes find_modes(const LinearModel& model, int lowest = default_lowest_modes, const Poll& poll = {});

}  // namespace oscilla
