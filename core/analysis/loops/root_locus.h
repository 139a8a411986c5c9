#pragma once

#include "core/analysis/loops/margins.h"

namespace oscilla {

inline constexpr int max_locus_states = 100;

/// The poles of the closed loop as all the controller's gains are multiplied by a factor k. The delay is left out.
struct RootLocus {
    struct FactorRange {
        double low;
        double high;  ///< may be infinite
    };

    std::vector<double> factors{};                 ///< ascending from 0, with 1 among them
    std::vector<std::vector<Complex>> branches{};  ///< for each pole its path, with an entry for each factor
    Margins margins{};  ///< without the delay: a branch crosses the imaginary axis at each phase crossover
    std::vector<FactorRange> stable{};
    std::vector<Message> notes{};
};

/// Throws `Error` for a relay, and beyond `max_locus_states`.
RootLocus trace_root_locus(ControlLoop loop, const Poll& poll = {});

/// "Stable for 0.5 < k < 6."
Message root_locus_verdict(const RootLocus& locus);

/// The factor that puts a pole at s, if s lies on the locus: 1/|L(s)|.
double factor_at(const ControlLoop& loop, Complex s);

}  // namespace oscilla
