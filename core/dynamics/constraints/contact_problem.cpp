#include "core/dynamics/constraints/contact_problem.h"

namespace oscilla {
namespace {

/// The minimum of the problem with the penalty ½·give·(λ − centre)² added.
class ActiveSet {
public:
    explicit ActiveSet(const ContactProblem& problem)
        : problem_(problem), size_(problem.mobility.rows()), forces_(size_), bound_(size_) {}

    const std::vector<double>& descend() {
        centre_ = forces_;
        for (int round = 0; round < 10 * size_ + 10; ++round) {
            if (step_to_minimum() && !release_one()) break;
        }
        return forces_;
    }

private:
    [[nodiscard]] double slope(int k) const {
        return sum_of_products(problem_.mobility[k], forces_.data(), size_) + problem_.free[k] +
               problem_.give[k] * (forces_[k] - centre_[k]);
    }

    /// Moves the forces that are not at a bound. False if one met its bound on the way.
    bool step_to_minimum() {
        std::vector<int> loose;
        for (int k = 0; k < size_; ++k) {
            if (!bound_[k]) loose.push_back(k);
        }
        const int count = static_cast<int>(loose.size());
        std::vector<double> step(count);
        matrix_.reset(count, count);
        for (int i = 0; i < count; ++i) {
            for (int j = 0; j <= i; ++j) matrix_[i][j] = problem_.mobility[loose[i]][loose[j]];
            matrix_[i][i] += problem_.give[loose[i]];
            step[i] = -slope(loose[i]);
        }
        factorise_definite(matrix_);
        solve_definite(matrix_, step.data());
        const auto ahead = [&](int i) { return step[i] > 0 ? problem_.high[loose[i]] : problem_.low[loose[i]]; };
        double share = 1;
        int blocked = -1;
        for (int i = 0; i < count; ++i) {
            const double room = std::abs(ahead(i) - forces_[loose[i]]);
            if (room >= share * std::abs(step[i])) continue;
            share = room / std::abs(step[i]);
            blocked = i;
        }
        for (int i = 0; i < count; ++i) forces_[loose[i]] += share * step[i];
        if (blocked < 0) return true;
        forces_[loose[blocked]] = ahead(blocked);
        bound_[loose[blocked]] = true;
        return false;
    }

    bool release_one() {
        int best = -1;
        double most = 0;
        for (int k = 0; k < size_; ++k) {
            const double own = bound_[k] ? slope(k) : 0;
            const bool has_room = own > 0 ? forces_[k] > problem_.low[k] : forces_[k] < problem_.high[k];
            const double gain = own * own / (problem_.mobility[k][k] + problem_.give[k]);
            if (!has_room || std::abs(own) <= 0.01 * problem_.noise || gain <= most) continue;
            most = gain;
            best = k;
        }
        if (best >= 0) bound_[best] = false;
        return best >= 0;
    }

    const ContactProblem& problem_;
    int size_;
    std::vector<double> forces_, centre_;
    std::vector<bool> bound_;
    Grid<double> matrix_;
};

}  // namespace

std::vector<double> ContactProblem::solve() const {
    ActiveSet search(*this);
    search.descend();
    search.descend();  // each round about the last result takes the penalty's effect down by give/A
    return search.descend();
}

int ContactProblem::yielding(const std::vector<double>& forces, int contact, double margin) const {
    double acceleration = free[contact];
    double terms = std::abs(acceleration);
    for (int k = 0; k < mobility.rows(); ++k) {
        acceleration += mobility[contact][k] * forces[k];
        terms += std::abs(mobility[contact][k] * forces[k]);
    }
    if (std::abs(acceleration) <= margin * (noise + 1e-13 * terms)) return 0;
    if (acceleration > 0) return forces[contact] <= low[contact] ? 1 : 0;
    return forces[contact] >= high[contact] ? -1 : 0;
}

}  // namespace oscilla
