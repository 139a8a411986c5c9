#pragma once

#include <string>

#include "core/simulation/integrator.h"

namespace oscilla {

/// A sine of amplitude a shows as a peak of height a. The mean is taken out.
struct Spectrum {
    double spacing = 0;  ///< Hz between entries; the first is at 0
    std::vector<double> amplitudes;

    struct Peak {
        double frequency;
        double amplitude;
    };
    /// The highest first, down to a twentieth of it, which is above the window's side lobes.
    [[nodiscard]] std::vector<Peak> peaks(std::size_t most) const;
};

/// Of equally spaced samples under a Hann window, at four times the record's own resolution or more.
Spectrum spectrum_of(std::vector<double> samples, double interval);

/// Of a signal or formula in a run, from `from` to `to` seconds. It is sampled as finely as the solver had to step.
Spectrum run_spectrum(const SharedPlant& plant, const std::string& signal, double from, double to,
                      const SolverSettings& solver = {});

}  // namespace oscilla
