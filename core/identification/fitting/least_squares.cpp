#include "core/identification/fitting/least_squares.h"

#include <algorithm>
#include <cmath>

#include "core/base/message.h"
#include "core/base/parallel.h"

namespace oscilla::fitting {
namespace {

/// No step changes a positive parameter by a larger factor.
constexpr double widest_ratio = 4;

Minimum evaluate_squares(const LeastSquares& squares, const Unknowns& at) {
    Minimum point{std::vector<Vector>(at.own.size())};
    for_each_task(at.own.size(), squares.threads, [&](std::size_t piece) {
        point.residuals[piece] = squares.residuals(at.shared, at.own[piece], piece);
    });
    for (const Vector& residuals : point.residuals) point.cost += inner_product(residuals, residuals);
    if (!(point.cost < 1e200)) throw Error(say("the model's signals grow beyond all bounds."));
    return point;
}

/// One column of the Jacobian. Where the model has no values on one side, the other serves.
Vector jacobian_column(const LeastSquares& squares, const Unknowns& at, std::size_t piece, std::size_t unknown,
                       double size, const Vector& here, bool central) {
    const double perturbation = central ? 1e-6 : 3e-6;
    const std::size_t shared_count = squares.bounds.size();
    const auto beside = [&](double side) -> std::optional<Vector> {
        Vector shared = at.shared;
        Vector own = at.own[piece];
        (unknown < shared_count ? shared[unknown] : own[unknown - shared_count]) += side * perturbation * size;
        try {
            Vector values = squares.residuals(shared, own, piece);
            return inner_product(values, values) < 1e200 ? std::optional(std::move(values)) : std::nullopt;
        } catch (const Error&) {
            return std::nullopt;
        }
    };
    const std::optional<Vector> above = beside(1);
    const std::optional<Vector> below = central || !above ? beside(-1) : std::nullopt;
    Vector slopes = above ? *above : here;
    add_multiple(slopes, -1, below ? *below : here);
    for (double& slope : slopes) slope /= above && below ? 2 * perturbation : perturbation;
    return slopes;
}

/// The step that solves `equations` within `low` and `high`: what would leave them is held there, one at a time.
Vector bounded_step(const Reduced& equations, const Vector& low, const Vector& high) {
    const int n = equations.matrix.rows();
    Vector step(n);
    std::vector<bool> held(n);
    for (int k = 0; k < n; ++k)
        held[k] = (low[k] >= 0 && equations.gradient[k] > 0) || (high[k] <= 0 && equations.gradient[k] < 0);
    for (int round = 0; round < n; ++round) {
        DenseMatrix matrix = equations.matrix;
        DenseMatrix right(n, 1);
        for (int row = 0; row < n; ++row) {
            right(row, 0) = held[row] ? step[row] : -equations.gradient[row];
            for (int k = 0; held[row] && k < n; ++k) matrix(row, k) = k == row ? 1 : 0;
        }
        const DenseMatrix solved = solve_dense(matrix, right).value_or(DenseMatrix(n, 1));
        int worst = -1;
        double least_share = 1;
        for (int k = 0; k < n; ++k) {
            if (held[k]) continue;
            step[k] = std::clamp(solved(k, 0), low[k], high[k]);
            if (step[k] == solved(k, 0) || step[k] / solved(k, 0) >= least_share) continue;
            least_share = step[k] / solved(k, 0);
            worst = k;
        }
        if (worst < 0) break;
        held[worst] = true;
    }
    return step;
}

struct Proposal {
    Unknowns to;
    double gain = 0;  ///< that the linear model promises
    double length = 0;
};

Proposal propose(const LeastSquares& squares, const Unknowns& at, const NormalEquations& normal, double damping,
                 double regularisation) {
    Reduced equations = reduced(normal, damping);
    Vector low, high;
    for (int k = 0; k < equations.matrix.rows(); ++k) {
        const Bounds& bounds = squares.bounds[k];
        const double value = at.shared[k];
        equations.matrix(k, k) += damping * normal.shared(k, k) + regularisation + 1e-200;
        low.push_back((std::max(bounds.low, bounds.positive ? value / widest_ratio : bounds.low) - value) /
                      normal.sizes[k]);
        high.push_back((std::min(bounds.high, bounds.positive ? value * widest_ratio : bounds.high) - value) /
                       normal.sizes[k]);
        low.back() = std::min(low.back(), 0.0);
        high.back() = std::max(high.back(), 0.0);
    }
    const Vector step = bounded_step(equations, low, high);
    Proposal proposal{at, -2 * inner_product(normal.gradient, step) - inner_product(step, normal.shared * step),
                      largest_magnitude(step)};
    for (std::size_t k = 0; k < step.size(); ++k) {
        double& value = proposal.to.shared[k];
        value = std::clamp(value + step[k] * normal.sizes[k], squares.bounds[k].low, squares.bounds[k].high);
        if (!squares.bounds[k].positive && value - squares.bounds[k].low < 1e-14 * normal.sizes[k])
            value = squares.bounds[k].low;
    }
    Vector extended = step;
    extended.push_back(1);
    for (std::size_t piece = 0; piece < at.own.size(); ++piece) {
        const NormalEquations::Piece& block = normal.pieces[piece];
        const Vector back = equations.back_substitutions[piece] * extended;
        for (std::size_t k = 0; k < back.size(); ++k) proposal.to.own[piece][k] -= back[k] * squares.own_sizes[k];
        proposal.gain += 2 * inner_product(back, block.gradient) + 2 * inner_product(back, block.mixed * step) -
                         inner_product(back, block.own * back);
        proposal.length = std::max(proposal.length, largest_magnitude(back));
    }
    return proposal;
}

}  // namespace

NormalEquations linearise_squares(const LeastSquares& squares, const Unknowns& at, const std::vector<Vector>& residuals,
                                  bool central) {
    const int p = static_cast<int>(squares.bounds.size());
    const int s = static_cast<int>(squares.own_sizes.size());
    NormalEquations normal{DenseMatrix(p, p), Vector(p)};
    for (int k = 0; k < p; ++k)
        normal.sizes.push_back(
            squares.bounds[k].size.value_or(std::max(std::abs(at.shared[k]), squares.bounds[k].floor)));
    const std::size_t width = p + s;
    std::vector<Vector> columns(width * at.own.size());
    for_each_task(columns.size(), squares.threads, [&](std::size_t task) {
        const std::size_t unknown = task % width;
        const double size = unknown < normal.sizes.size() ? normal.sizes[unknown] : squares.own_sizes[unknown - p];
        columns[task] = jacobian_column(squares, at, task / width, unknown, size, residuals[task / width], central);
    });
    if (squares.poll) squares.poll();
    for (std::size_t piece = 0; piece < at.own.size(); ++piece) {
        const Vector* column = columns.data() + piece * width;
        NormalEquations::Piece block{DenseMatrix(s, s), DenseMatrix(s, p), Vector(s)};
        for (int i = 0; i < p + s; ++i) {
            (i < p ? normal.gradient[i] : block.gradient[i - p]) += inner_product(column[i], residuals[piece]);
            for (int j = 0; j <= i; ++j) {
                const double product = inner_product(column[i], column[j]);
                if (i < p) normal.shared(j, i) = normal.shared(i, j) += product;
                if (i >= p && j < p) block.mixed(i - p, j) = product;
                if (j >= p) block.own(i - p, j - p) = block.own(j - p, i - p) = product;
            }
        }
        normal.pieces.push_back(std::move(block));
    }
    return normal;
}

Reduced reduced(const NormalEquations& normal, double damping) {
    Reduced result{normal.shared, normal.gradient};
    const int p = normal.shared.rows();
    for (const NormalEquations::Piece& piece : normal.pieces) {
        const int s = piece.own.rows();
        DenseMatrix own = piece.own;
        DenseMatrix right(s, p + 1);
        const double least = 1e-14 * largest_magnitude(own.entries()) + 1e-200;  // for a state that no record shows
        for (int k = 0; k < s; ++k) {
            own(k, k) += damping * own(k, k) + least;
            for (int j = 0; j <= p; ++j) right(k, j) = j < p ? piece.mixed(k, j) : piece.gradient[k];
        }
        const DenseMatrix& substitution =
            result.back_substitutions.emplace_back(solve_dense(own, right).value_or(DenseMatrix(s, p + 1)));
        for (int i = 0; i < p; ++i) {
            for (int j = 0; j <= p; ++j) {
                for (int k = 0; k < s; ++k)
                    (j < p ? result.matrix(i, j) : result.gradient[i]) -= piece.mixed(k, i) * substitution(k, j);
            }
        }
    }
    return result;
}

Minimum minimise(const LeastSquares& squares, Unknowns& at, const StoppingRule& rule,
                 const std::function<void(const Minimum&)>& stepped) {
    constexpr double least_damping = 1e-9;
    Minimum best = evaluate_squares(squares, at);
    double damping = 1e-5;
    for (int step = 0; step < rule.steps && !best.converged; ++step) {
        best.normal = linearise_squares(squares, at, best.residuals, false);
        const double regularisation = rule.regularisation * best.cost;
        const double worthwhile = rule.least_gain * best.cost;
        best.converged = true;
        if (propose(squares, at, best.normal, least_damping, regularisation).gain <= worthwhile && damping < 1) {
            if (propose(squares, at, best.normal, 1e-2, regularisation).gain <= worthwhile) break;
        }
        for (double raise = 4; damping < 1e8; damping *= raise, raise *= 2) {
            const Proposal proposal = propose(squares, at, best.normal, damping, regularisation);
            if (proposal.length < 1e-10) break;
            Minimum tried{.cost = best.cost};
            try {
                if (proposal.gain > 0) tried = evaluate_squares(squares, proposal.to);
            } catch (const Error&) {
                if (squares.poll) squares.poll();  // else the step has only gone where the model does not run
            }
            const double gain = best.cost - tried.cost;
            if (gain <= 0) continue;
            const bool was_free = damping < 1e-4 || raise > 4;
            damping = std::max(damping * (gain > 0.6 * proposal.gain    ? 0.05
                                          : gain > 0.25 * proposal.gain ? 0.5
                                                                        : 3),
                               least_damping);
            best = {std::move(tried.residuals), tried.cost, was_free && (gain <= worthwhile || proposal.length < 1e-8),
                    std::move(best.normal)};
            at = proposal.to;
            if (stepped) stepped(best);
            break;
        }
    }
    return best;
}

}  // namespace oscilla::fitting
