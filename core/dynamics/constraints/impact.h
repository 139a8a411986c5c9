#pragma once

#include <vector>

#include "core/dynamics/constraints/contact_modes.h"

namespace oscilla {

/// The law of impact, on a `ContactProblem` of impulses whose b are the rates.
///
/// It goes in rounds, so that an impact passes along a row of balls. A round takes the limits that approach, and those
/// that rest. By Poisson's law they are first compressed until none approaches, and each that was struck then gives
/// back its restitution times its impulse. Coulomb's friction acts in both phases.
class Impact {
public:
    struct Row {
        double restitution = 0;
        bool rests = false;    ///< it takes its share of any round
        double rest_rate = 0;  ///< a rate that counts as none

        // The result:
        double impulse = 0;
        double approach = 0;    ///< the speed with which a limit was first struck; 0 if it was not
        int round = 0;          ///< in which that was
        double separation = 0;  ///< that with which it left its last round
        double lost = 0;        ///< the energy that its impulses took
    };
    /// The row to blame, if there is no answer.
    struct Failure {
        int row = -1;
        bool is_jam = false;  ///< a prescribed motion forces it in; else friction has no solution
    };

    /// Each limit's mode must say which end is touched. The problem must outlive this object.
    Impact(ContactProblem<double>& problem, std::vector<Row> rows);

    Failure resolve();
    /// An impact without a collision: sliding friction that locks itself stops at once. `accelerations` are the b
    /// of each row for which the forces have no answer.
    Failure seize(const std::vector<double>& accelerations);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

private:
    [[nodiscard]] double leaving(int row) const { return ways_[row] * problem_->rows[row].free; }
    [[nodiscard]] bool approaches(int row) const {
        return problem_->rows[row].is_limit && leaving(row) < -rows_[row].rest_rate;
    }
    void begin_round(bool takes_all);
    Failure compress();
    void expand();
    double accept(const std::vector<double>& given, bool is_trial);

    ContactProblem<double>* problem_;
    std::vector<Row> rows_;
    std::vector<double> ways_;
    std::vector<bool> struck_;    ///< in this round
    std::vector<double> rates_;   ///< at the begin of a phase
    std::vector<double> stored_;  ///< the impulses of the compression
    double compression_loss_ = 0;
    int round_ = 0;
};

}  // namespace oscilla
