#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// Reads a signal, or a formula of signals, from an evaluation.
class SignalEvaluator {
public:
    /// Throws `Error` for a mistake in the text.
    SignalEvaluator(const System& system, const std::string& text);

    /// `S` is double or `Dual`.
    template <class S>
    [[nodiscard]] S read(Dynamics<S>& dynamics) const {
        if (signal_) return dynamics.signal(*signal_);
        std::vector<S> values;
        values.reserve(operands_.size());
        for (const Signal& operand : operands_) values.push_back(dynamics.signal(operand));
        return program_.run(Variables<S>{.signals = values.data()});
    }
    /// Not set for a formula.
    [[nodiscard]] const std::optional<Signal>& signal() const { return signal_; }

private:
    std::optional<Signal> signal_;
    std::vector<Signal> operands_;
    Program program_;
};

/// The signals or formulas between commas. A comma inside brackets belongs to its formula.
std::vector<std::string> split_formulas(std::string_view list);

/// SI; an input or a parameter has the unit of the field that is just its name. Empty where it is not known.
std::string unit_of_signal(const Plant& plant, const std::string& name);

/// Throws `Error` if there is no such input.
int find_input(const System& system, const std::string& name);

}  // namespace oscilla
