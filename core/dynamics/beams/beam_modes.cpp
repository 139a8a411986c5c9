#include "core/dynamics/beams/beam_modes.h"

#include <numeric>

#include <Eigen/Eigenvalues>
#include <Eigen/SparseCholesky>

#include "core/dynamics/beams/elements.h"

namespace oscilla {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Banded = Eigen::SparseMatrix<double>;

constexpr std::size_t most_static_shapes = max_beam_coordinates / 3;

/// The matrices in the freedoms that are not held, as K = BᵀB and M = NᵀN. A row of B is the curvature at an
/// integration point, and a row of N the deflection, each with the root of its weight. B·x loses half as many digits as
/// K·x does.
class BeamMatrices {
public:
    BeamMatrices(const System::Beam& given, const BeamSection& section, const Plant::Beam& beam)
        : beam_(beam), column_(2 * static_cast<std::size_t>(beam.elements) + 2) {
        std::fill_n(column_.begin(), held_freedoms(given.ends[0]), -1);
        std::fill_n(column_.end() - 2, held_freedoms(given.ends[1]), -1);
        for (Index& column : column_) column = column < 0 ? -1 : size_++;
        std::vector<Eigen::Triplet<double>> curvatures;
        std::vector<Eigen::Triplet<double>> deflections;
        int row = 0;
        for (; row < points_per_element * beam.elements; ++row) {
            const BeamPoint point = integration_point(beam, row);
            add_row(curvatures, row, point, hermite_curvatures(point.xi),
                    std::sqrt(point.weight * section.bending_stiffness[row]) / (beam.width() * beam.width()));
            add_row(deflections, row, point, hermite(point.xi), std::sqrt(point.weight * section.mass_per_length[row]));
        }
        for (const Plant::Beam::Mass& mass : beam.masses) {
            const BeamPoint point = beam_point(beam, mass.at);
            add_row(deflections, row++, point, hermite(point.xi), std::sqrt(mass.mass));
        }
        Banded deflection(row, size_);
        deflection.setFromTriplets(deflections.begin(), deflections.end());
        curvature_.resize(row, size_);
        curvature_.setFromTriplets(curvatures.begin(), curvatures.end());
        mass_ = deflection.transpose() * deflection;
    }

    [[nodiscard]] Index size() const { return size_; }
    /// −1 for a freedom that is held.
    [[nodiscard]] Index column(std::size_t freedom) const { return column_[freedom]; }
    [[nodiscard]] const Banded& curvature() const { return curvature_; }
    [[nodiscard]] const Banded& mass() const { return mass_; }

    [[nodiscard]] VectorXd unit_force(double z) const {
        const BeamPoint point = beam_point(beam_, z);
        VectorXd force = VectorXd::Zero(size_);
        for (std::size_t j = 0; j < 4; ++j) {
            if (column_[point.first + j] >= 0) force[column_[point.first + j]] = hermite(point.xi)[j];
        }
        return force;
    }

    /// The deflection `left` + `rise`·z/width.
    [[nodiscard]] VectorXd line(double left, double rise) const {
        VectorXd values(size_);
        for (std::size_t j = 0; j < column_.size(); ++j) {
            if (column_[j] >= 0) values[column_[j]] = j % 2 == 1 ? rise : left + rise * static_cast<double>(j) / 2;
        }
        return values;
    }

private:
    void add_row(std::vector<Eigen::Triplet<double>>& entries, int row, const BeamPoint& point,
                 const std::array<double, 4>& values, double factor) const {
        for (std::size_t j = 0; j < 4; ++j) {
            if (column_[point.first + j] >= 0) entries.emplace_back(row, column_[point.first + j], factor * values[j]);
        }
    }

    const Plant::Beam& beam_;
    std::vector<Index> column_;
    Index size_ = 0;
    Banded curvature_, mass_;
};

/// Vectors that are orthonormal in M. The rigid motions come first.
class RitzBasis {
public:
    RitzBasis(const BeamMatrices& matrices, Index most) : mass_(matrices.mass()), vectors_(matrices.size(), most) {}

    [[nodiscard]] Index size() const { return size_; }
    [[nodiscard]] double length_of(const VectorXd& vector) const { return std::sqrt(vector.dot(mass_ * vector)); }
    /// What the first `count` leave of a vector. One pass would leave the rounding of its larger shares.
    [[nodiscard]] VectorXd remainder(VectorXd vector, Index count) const {
        for (int pass = 0; pass < 2; ++pass)
            vector -= vectors_.leftCols(count) * (vectors_.leftCols(count).transpose() * (mass_ * vector));
        return vector;
    }
    void append(const VectorXd& vector) {
        const VectorXd rest = remainder(vector, size_);
        vectors_.col(size_++) = rest / length_of(rest);
    }
    void keep(Index count) { size_ = count; }
    [[nodiscard]] MatrixXd from(Index first) const { return vectors_.middleCols(first, size_ - first); }
    /// Turns the vectors from `first` on into the eigenvectors of a matrix in them, the largest eigenvalue first.
    void diagonalise(Index first, const MatrixXd& matrix) {
        const MatrixXd turn = Eigen::SelfAdjointEigenSolver<MatrixXd>(matrix).eigenvectors().rowwise().reverse();
        vectors_.middleCols(first, size_ - first) = from(first) * turn;
    }

private:
    const Banded& mass_;
    MatrixXd vectors_;
    Index size_ = 0;
};

/// (K + σ·M)⁻¹. The shift σ lets a free beam be solved, and lies near the fourth mode, far above the rounding of K.
using Flexibility = Eigen::SimplicialLDLT<Banded, Eigen::Lower, Eigen::NaturalOrdering<int>>;

/// Lanczos's method, of whose vectors more than half converge.
void append_lowest_modes(const BeamMatrices& matrices, const Flexibility& flexibility, Index steps, RitzBasis& basis) {
    const Index first = basis.size();
    const Index count = steps - first;
    MatrixXd projected = MatrixXd::Zero(count, count);
    VectorXd next =
        VectorXd::NullaryExpr(matrices.size(), [](Index k) { return std::sin(1.3 * static_cast<double>(k * k) + 1); });
    for (Index k = 0; k < count; ++k) {
        basis.append(next);
        const VectorXd inertia = matrices.mass() * basis.from(first + k).col(0);
        if (k > 0) projected(k, k - 1) = next.dot(inertia);
        next = flexibility.solve(inertia);
        projected(k, k) = next.dot(inertia);
    }
    basis.diagonalise(first, projected);
}

/// The places that need a static shape: not those on a support, nor those right beside another.
std::vector<VectorXd> static_shapes(const BeamMatrices& matrices, const Flexibility& flexibility,
                                    std::span<const double> loaded, double length) {
    std::vector<VectorXd> shapes;
    std::vector<double> taken;
    for (const double z : loaded) {
        const VectorXd force = matrices.unit_force(z);
        const auto is_near = [&](double other) { return std::abs(other - z) < 1e-3 * length; };
        if (force.norm() < 1e-9 || std::ranges::any_of(taken, is_near) || shapes.size() == most_static_shapes) continue;
        taken.push_back(z);
        shapes.emplace_back(flexibility.solve(force));
    }
    return shapes;
}

/// Each is scaled to a peak of about 1, with the sign of its last large deflection.
void adopt_shapes(const BeamMatrices& matrices, const MatrixXd& vectors, Index rigid, Plant::Beam& beam) {
    const auto count = static_cast<std::size_t>(vectors.cols());
    const std::size_t freedoms = 2 * static_cast<std::size_t>(beam.elements) + 2;
    const MatrixXd inertias = matrices.mass() * vectors;
    beam.shapes.assign(freedoms * count, 0);
    beam.weights = beam.shapes;
    for (Index k = 0; k < vectors.cols(); ++k) {
        double peak = 0;
        double sign = 1;
        for (std::size_t j = 0; j < freedoms; ++j) {
            const double value = matrices.column(j) < 0 ? 0 : vectors(matrices.column(j), k) / (j % 2 == 1 ? 4 : 1);
            if (std::abs(value) > 0.9 * peak) sign = value;
            peak = std::max(peak, std::abs(value));
        }
        peak = std::copysign(peak, sign);
        beam.modal_mass.push_back(1 / (peak * peak));
        beam.omega_squared.push_back(k < rigid ? 0 : (matrices.curvature() * vectors.col(k)).squaredNorm());
        for (std::size_t j = 0; j < freedoms; ++j) {
            if (matrices.column(j) < 0) continue;
            beam.shapes[j * count + k] = vectors(matrices.column(j), k) / peak;
            beam.weights[j * count + k] = inertias(matrices.column(j), k) * peak;
        }
    }
}

}  // namespace

bool find_beam_modes(const System::Beam& given, const BeamSection& section, std::span<const double> loaded,
                     Plant::Beam& beam) {
    const BeamMatrices matrices(given, section, beam);
    const Index steps = std::min<Index>(matrices.size(), 2 * static_cast<Index>(given.count));
    RitzBasis basis(matrices, steps);
    const int held = held_freedoms(given.ends[0]) + held_freedoms(given.ends[1]);
    if (held == 0) basis.append(matrices.line(1, 0));
    if (held < 2) basis.append(matrices.line(given.ends[1] == BeamEnd::pinned ? -beam.elements : 0, 1));
    const Index rigid = basis.size();

    const auto sum = [](const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); };
    const double shift = 1e4 * sum(section.bending_stiffness) / sum(section.mass_per_length) / std::pow(beam.length, 4);
    const Flexibility flexibility(Banded(matrices.curvature().transpose() * matrices.curvature()) +
                                  shift * matrices.mass());
    if (flexibility.info() != Eigen::Success) return false;
    append_lowest_modes(matrices, flexibility, steps, basis);

    const bool is_reduced = given.count < matrices.size();
    const std::vector<VectorXd> shapes =
        static_shapes(matrices, flexibility, loaded.first(is_reduced ? loaded.size() : 0), beam.length);
    const Index modes = given.count - std::ssize(shapes);
    basis.keep(modes);
    for (const VectorXd& shape : shapes) basis.append(shape);
    // Rayleigh and Ritz, with the exact curvatures. In the inverse, the lowest modes keep the most digits.
    const MatrixXd bent = matrices.curvature() * basis.from(rigid);
    const MatrixXd stiffness = bent.transpose() * bent;
    basis.diagonalise(rigid, stiffness.llt().solve(MatrixXd::Identity(stiffness.rows(), stiffness.cols())));

    adopt_shapes(matrices, basis.from(0), rigid, beam);
    if (is_reduced) beam.trusted_omega = std::sqrt(beam.omega_squared[modes - 1]) / 2;
    return std::isfinite(sum(beam.omega_squared) + sum(beam.modal_mass));
}

}  // namespace oscilla
