#pragma once

#include "core/analysis/responses/transfer.h"

namespace oscilla {

struct ResponsePoint {
    double frequency = 0;  ///< Hz
    double magnitude = 0;  ///< infinite at an undamped resonance
    double phase = 0;      ///< degrees; NaN where the magnitude is 0 or infinite
};

/// The poles and zeros of a channel. For a large model: its slowest poles, and no zeros.
struct Roots {
    Poles poles;
    Zeros zeros;
};

Roots find_roots(const Channel& channel, Poles poles);

/// G(2πi·f) in the order asked for. The phase is continuous in f, however few frequencies there are: it starts at 0°
/// for a positive gain and −180° for a negative one, less 90° for each integrator.
/// `roots` must be complete for a model of up to `max_dense_states`; a larger one needs none.
std::vector<ResponsePoint> frequency_response(const Channel& channel, const Roots& roots,
                                              const std::vector<double>& frequencies, const Poll& poll = {});

/// What the user should know before trusting it.
std::vector<Message> frequency_response_notes(const Channel& channel, Stability stability);

/// In Hz, ascending: `count` spread evenly in the logarithm around the roots, and more across each resonance and notch.
std::vector<double> suggested_frequencies(const Roots& roots, int count = 300);

}  // namespace oscilla
