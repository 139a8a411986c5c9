#include "core/analysis/runs/spectrum.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include <unsupported/Eigen/FFT>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/analysis/signals/trial_run.h"

namespace oscilla {

std::vector<Spectrum::Peak> Spectrum::peaks(std::size_t most) const {
    std::vector<Peak> found;
    for (std::size_t k = 1; k + 1 < amplitudes.size(); ++k) {
        const double left = amplitudes[k - 1];
        const double right = amplitudes[k + 1];
        if (amplitudes[k] <= left || amplitudes[k] < right) continue;
        const double shift = (left - right) / (2 * (left - 2 * amplitudes[k] + right));  // the top of a parabola
        found.push_back({(static_cast<double>(k) + shift) * spacing, amplitudes[k] - (left - right) * shift / 4});
    }
    std::ranges::sort(found, std::greater(), &Peak::amplitude);
    const double least = found.empty() ? 0 : found[0].amplitude / 20;
    std::erase_if(found, [&](const Peak& peak) { return peak.amplitude < least; });
    found.resize(std::min(found.size(), most));
    return found;
}

Spectrum spectrum_of(std::vector<double> samples, double interval) {
    const auto count = static_cast<double>(samples.size());
    const auto window = [&](std::size_t k) {
        return 1 - std::cos(2 * std::numbers::pi * (static_cast<double>(k) + 0.5) / count);
    };
    double mean = 0;
    for (std::size_t k = 0; k < samples.size(); ++k) mean += window(k) * (samples[k] - samples[0]) / count;
    if (!samples.empty()) mean += samples[0];
    for (std::size_t k = 0; k < samples.size(); ++k) samples[k] = window(k) * (samples[k] - mean) * 2 / count;
    samples.resize(4 * std::bit_ceil(samples.size()));

    Eigen::FFT<double> transform;
    transform.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> bins;
    transform.fwd(bins, samples);
    Spectrum spectrum{1 / (interval * static_cast<double>(samples.size())), std::vector<double>(bins.size())};
    std::ranges::transform(bins, spectrum.amplitudes.begin(), [](std::complex<double> bin) { return std::abs(bin); });
    return spectrum;
}

Spectrum run_spectrum(const SharedPlant& plant, const std::string& signal, double from, double to,
                      const SolverSettings& solver) {
    constexpr std::size_t most_samples = 1U << 20U;
    if (!(to > from)) throw Error(say("the run must end after %1 s, where the spectrum begins.", from));
    const SignalEvaluator evaluator(*plant->system, signal);
    std::vector<double> samples(4096);
    for (;;) {
        const double interval = (to - from) / static_cast<double>(samples.size());
        TrialRun trial(plant, to, solver);
        trial.at(from);
        const double details_before = trial.details();
        for (std::size_t k = 0; k < samples.size(); ++k) {
            const double time = from + static_cast<double>(k) * interval;
            samples[k] = evaluator.read(trial.at(time));
            if (!std::isfinite(samples[k])) throw Error(Problem{{}, say("%1 has no finite value.", signal), time});
        }
        // Dozens of details go by in each period that matters, so this many samples leave no alias.
        const auto needed = static_cast<std::size_t>(trial.details() - details_before) / 3;
        if (needed <= samples.size()) return spectrum_of(std::move(samples), interval);
        if (needed > most_samples)
            throw Error(say("the run is too long for a spectrum of motion this fast. Shorten it."));
        samples.resize(std::bit_ceil(needed));
    }
}

}  // namespace oscilla
