#pragma once

#include "core/identification/fitting/initial_state.h"
#include "core/identification/fitting/scales.h"

namespace oscilla::fitting {

/// Values of the parameters, and a start for each piece of the rows.
struct Candidate {
    Unknowns unknowns;
    std::vector<Rows> pieces;
    Minimum minimum{};
    /// From how many rows on a run depends too much on its start to be fitted in one piece; 0 while none does.
    std::size_t sensitive = 0;

    /// Of the weighted residuals: 1 is as bad as a level line.
    [[nodiscard]] double misfit() const;
};

struct ShootingSetup {
    Rows rows;
    Vector weights;                  ///< of the records
    bool fits_parameters;            ///< if not, only the starts are fitted
    std::size_t first_compared = 0;  ///< through rows before this one, the model only runs
    std::optional<State> hidden{};   ///< if set, the hidden state is fitted too, beginning with this one
    /// Of the weighted records. A term of the hidden state that has its usual size costs as much as one such residual.
    double noise = 0.03;
};

/// Least squares on the simulated signals in some rows.
///
/// Over many swings, the sum of squares has a narrow valley among many false ones. So the fit begins with less than
/// one swing and lets its horizon grow, each stage starting in the valley of the next. Where a chaotic motion makes
/// even that valley too narrow, the rows are cut into pieces, each with a start of its own.
class Shooting {
public:
    /// `problem` must outlive it.
    Shooting(const FitProblem& problem, ShootingSetup setup);

    /// Fits the first few swings. Throws `Error` if the model does not run with these values.
    [[nodiscard]] Candidate fit_beginning(const Vector& values) const;
    /// Goes on to all the rows, and to the minimum.
    void fit_all_rows(Candidate& candidate) const;
    /// To the minimum again, as after a change of weights.
    void converge(Candidate& candidate) const;

    [[nodiscard]] LeastSquares squares(const std::vector<Rows>& pieces, double tolerance = fine_tolerance) const;
    [[nodiscard]] Comparison comparison(const Candidate& candidate) const {
        return comparison(candidate.pieces, candidate.minimum.residuals);
    }
    /// With some later rows, into which the run of a single piece goes on.
    [[nodiscard]] Comparison prediction(const Candidate& candidate, Rows later) const;
    /// The state at the first row that is compared.
    [[nodiscard]] State compared_start(const Candidate& candidate) const;
    /// Whether each start fixes the whole state.
    [[nodiscard]] bool frees_all() const { return initial_.is_complete(); }

private:
    static constexpr double fine_tolerance = 1e-7;
    static constexpr double rough_tolerance = 1e-6;

    [[nodiscard]] SolverSettings solver(Rows rows, double tolerance = fine_tolerance) const;
    [[nodiscard]] Comparison comparison(const std::vector<Rows>& pieces, const std::vector<Vector>& residuals) const;
    [[nodiscard]] Vector residuals(const Vector& values, const Vector& own, Rows rows, double tolerance) const;
    [[nodiscard]] Vector start_near(std::size_t row, State state) const;
    [[nodiscard]] Vector start_nearest_guess(const Candidate& candidate, const Plant& plant) const;
    [[nodiscard]] std::size_t row_after(double time, Rows within) const;
    [[nodiscard]] Candidate first_stage(const Vector& values, const State& state, Rows rows,
                                        bool with_parameters) const;
    void optimise(Candidate& candidate, const StoppingRule& rule, double tolerance, bool with_parameters) const;
    void extend_horizon(Candidate& candidate, std::size_t end, bool is_last) const;
    [[nodiscard]] std::size_t next_horizon(Candidate& candidate, std::size_t end, bool watches_chaos) const;
    void cut_into_pieces(Candidate& candidate) const;

    const FitProblem& problem_;
    ShootingSetup setup_;
    SmoothPoses poses_;
    TimeScales scales_;
    InitialState initial_;
    double accuracy_;  ///< a factor of the tolerances
};

}  // namespace oscilla::fitting
