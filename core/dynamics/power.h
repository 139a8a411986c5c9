#pragma once

namespace oscilla {

/// The rates of the dissipated and the supplied energy, W.
template <class S>
struct Power {
    S dissipated{};
    S supplied{};
    S* heat = nullptr;  ///< what flows into each of the system's thermal places

    /// It goes to that thermal place, unless this is −1.
    void dissipate(const S& power, int place) {
        dissipated += power;
        if (place >= 0) heat[place] += power;
    }
};

}  // namespace oscilla
