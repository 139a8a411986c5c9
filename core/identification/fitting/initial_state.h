#pragma once

#include "core/identification/fitting/problem.h"

namespace oscilla::fitting {

/// Whether some of the state is hidden, which means that a fit takes it from the model unless it is told otherwise:
/// states of the first order, the modes of beams, and the unmeasured ones of more than ten coordinates.
bool has_hidden_state(const FitProblem& problem);

/// The state at the first row of a run, as a function of a few unknowns.
class InitialState {
public:
    /// The unknowns are the coordinates and rates that are not hidden. With `hidden`, they also move the hidden state
    /// away from that one: a rod's or chain's by the first terms of a Fourier series along it, and a beam's by its
    /// lowest modes. `period` is that of the motion, and scales the rates.
    InitialState(const FitProblem& problem, double period, std::optional<State> hidden);

    /// What is known before any unknown is fitted.
    [[nodiscard]] const State& guess(const Plant& plant) const { return hidden_ ? *hidden_ : plant.start; }
    [[nodiscard]] State state_of(const Plant& plant, const Vector& unknowns) const;
    /// Those that come nearest to a state.
    [[nodiscard]] Vector unknowns_of(const State& state) const;
    /// The size of a change that matters, for each unknown.
    [[nodiscard]] const Vector& sizes() const { return sizes_; }
    /// The series' terms over their sizes. A fit keeps small those that the records do not show.
    [[nodiscard]] Vector series_terms(const Vector& unknowns) const;
    /// Whether the unknowns reach every state.
    [[nodiscard]] bool is_complete() const { return std::ssize(sizes_) == states_; }

private:
    struct Term {
        std::vector<int> slots;
        Vector shape;  ///< for each of the slots
    };
    void add_term(const std::vector<int>& slots, const std::function<double(int)>& shape, double size);
    void add_modes(const FitProblem& problem, int beam, double size, double rate_size);

    int states_;
    std::optional<State> hidden_;
    std::vector<int> slots_;  ///< that the first unknowns set
    std::vector<Term> terms_;
    Vector sizes_;
};

}  // namespace oscilla::fitting
