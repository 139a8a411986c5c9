#pragma once

#include <functional>
#include <limits>

#include "core/analysis/matrices/dense.h"

/// The numerical steps behind `identify`.
namespace oscilla::fitting {

using Vector = std::vector<double>;

struct Bounds {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    double floor = 1;              ///< a value nearer to 0 is varied as if it had this size
    bool positive = false;         ///< it never reaches 0
    std::optional<double> size{};  ///< of a change that matters, where the value says nothing about that
};

/// Parameters that all pieces of a problem share, and unknowns that each piece has to itself.
struct Unknowns {
    Vector shared;
    std::vector<Vector> own{1};
};

/// A sum of squares to be made least.
struct LeastSquares {
    /// Of one piece. Called on several threads at once; throws `Error` where there are none.
    std::function<Vector(const Vector& shared, const Vector& own, std::size_t piece)> residuals;
    std::vector<Bounds> bounds{};  ///< of the shared unknowns; empty holds them all fixed
    Vector own_sizes{};
    std::function<void()> poll{};
    int threads = 0;  ///< 0: one for each core
};

/// JᵀJ and Jᵀr in blocks, for changes that are relative to each unknown's size.
struct NormalEquations {
    struct Piece {
        DenseMatrix own, mixed;  ///< mixed has a row for each own unknown
        Vector gradient;
    };
    DenseMatrix shared;
    Vector gradient;
    Vector sizes;
    std::vector<Piece> pieces;
};

struct Minimum {
    std::vector<Vector> residuals;  ///< for each piece
    double cost = 0;                ///< their sum of squares
    bool converged = false;
    NormalEquations normal{};  ///< from the last step
};

struct StoppingRule {
    int steps;
    double least_gain;      ///< it has converged when a step takes no more than this share off the cost
    double regularisation;  ///< the share of the cost that doubling a parameter has to be worth
};

/// Levenberg and Marquardt's method within bounds. `at` moves to the minimum, and `stepped` sees each point on the
/// way. Throws what the residuals throw at the start.
Minimum minimise(const LeastSquares& squares, Unknowns& at, const StoppingRule& rule,
                 const std::function<void(const Minimum&)>& stepped = {});

/// By forward differences, or for twice the work by central ones.
NormalEquations linearise_squares(const LeastSquares& squares, const Unknowns& at, const std::vector<Vector>& residuals,
                                  bool central);

/// The equations for the shared unknowns alone, with each piece's own following along.
struct Reduced {
    DenseMatrix matrix;
    Vector gradient;
    /// For each piece, its own step is −(last column + the others · the shared step).
    std::vector<DenseMatrix> back_substitutions{};
};
Reduced reduced(const NormalEquations& normal, double damping);

}  // namespace oscilla::fitting
