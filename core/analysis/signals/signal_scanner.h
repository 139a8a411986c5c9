#pragma once

#include "core/analysis/signals/signal_evaluator.h"
#include "core/analysis/signals/trial_run.h"
#include "core/analysis/signals/value_range.h"

namespace oscilla {

/// Samples one signal, or a formula of signals, over a run so that nothing in it is missed. It takes the values on both
/// sides of each event, halves a piece in which the signal jumps or has a kink, and bounds a formula by interval
/// arithmetic to find a pulse that lies between its samples.
class SignalScanner {
public:
    struct Sample {
        double time;
        double value;
        double weight = 0;  ///< s; the weighted sum over all samples is the integral
    };

    /// The trial must outlive it. Throws `Error` for a mistake in the text.
    SignalScanner(const System& system, std::string text, TrialRun& trial);

    /// Throws `Error` if the value is not finite.
    [[nodiscard]] double value_at(double time);
    /// The samples of a piece from `TrialRun::for_each_piece`, in order, from `from` to just before `to`. The pieces
    /// must come in order too. The result lasts until the next call.
    const std::vector<Sample>& scan(double from, double to);

private:
    struct Piece {
        Sample first, last;
        std::array<Sample, 3> inner;
        double roughness;  ///< a fourth difference: 0 for a cubic
    };
    Piece measured(const Sample& first, const Sample& last);
    [[nodiscard]] double negligible(double share) const;
    void split_at_pulses(const Piece& piece);
    void refine(const Piece& piece, bool is_suspect);
    void accept(const Piece& piece);
    [[nodiscard]] Interval bounds(double from, double to);
    std::optional<double> find_pulse(double from, double to, Interval expected, double least_excess);

    std::string text_;
    SignalEvaluator evaluator_;
    TrialRun* trial_;
    /// The formula with those of outputs and inputs put in. Not set where it cannot be sharper than its operands.
    std::optional<Program> spelled_out_;
    std::vector<Signal> operands_;
    ValueRange seen_;
    std::vector<Sample> samples_;
    int probes_left_ = 0;
};

}  // namespace oscilla
