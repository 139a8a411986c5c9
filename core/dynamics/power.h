#pragma once

namespace oscilla {

/// The rates of the dissipated and the supplied energy, W.
template <class S>
struct Power {
    S dissipated{};
    S supplied{};
};

}  // namespace oscilla
