#include "core/dynamics/constraints/lemke.h"

#include <array>
#include <optional>
#include <utility>

namespace oscilla {
namespace {

using LemkeRow = ContactProblem<double>::Row;

/// w = M·z + q with w ≥ 0, z ≥ 0 and w·z = 0. The columns of the tableau are w, z, the artificial z₀, and q.
class Complementarity {
public:
    explicit Complementarity(int size) : size_(size), basis_(size) {
        tableau_.reset(size, 2 * size + 2);
        std::iota(basis_.begin(), basis_.end(), 0);
    }

    void add_to_matrix(int row, int column, double value) { tableau_[row][size_ + column] -= value; }
    double& constant(int row) { return tableau_[row][2 * size_ + 1]; }

    /// Which z are above 0.
    std::optional<std::vector<bool>> solve() {
        const int artificial = 2 * size_;
        double largest = 1e-300;
        for (int i = 0; i < size_; ++i) largest = std::max(largest, std::abs(constant(i)));
        int row = 0;
        for (int i = 0; i < size_; ++i) {
            tableau_[i][i] = 1;
            tableau_[i][artificial] = -1;
            constant(i) = constant(i) / largest + 1e-14 * (1.5 + std::cos(2.4 * i * i + 1));  // breaks ties
            if (constant(i) < constant(row)) row = i;
        }
        int entering = constant(row) < 0 ? artificial : -1;
        for (int round = 0; entering >= 0; ++round) {
            if (row < 0 || round > 50 * size_) return std::nullopt;
            const int left = exchange(row, entering);
            entering = left == artificial ? -1 : (left + size_) % artificial;
            if (entering >= 0) row = blocking_row(entering);
        }
        std::vector<bool> is_positive(size_);
        for (const int variable : basis_) {
            if (variable >= size_) is_positive[variable - size_] = true;
        }
        return is_positive;
    }

private:
    int blocking_row(int column) {
        int best = -1;
        double least = HUGE_VAL;
        for (int i = 0; i < size_; ++i) {
            if (!(tableau_[i][column] > 1e-11)) continue;
            const double ratio =
                std::max(constant(i), 0.0) / tableau_[i][column] * (basis_[i] == 2 * size_ ? 1 - 1e-9 : 1);
            if (ratio >= least) continue;
            least = ratio;
            best = i;
        }
        return best;
    }

    int exchange(int row, int column) {
        const double inverse = 1 / tableau_[row][column];
        for (int j = 0; j < tableau_.columns(); ++j) tableau_[row][j] *= inverse;
        for (int i = 0; i < size_; ++i) {
            const double factor = -tableau_[i][column];
            if (i != row && factor != 0) add_scaled<double>(tableau_[i], factor, tableau_[row], tableau_.columns());
        }
        return std::exchange(basis_[row], column);
    }

    int size_;
    Grid<double> tableau_;
    std::vector<int> basis_;
};

/// One z of a row. All are scaled by the root of the row's mobility.
struct LemkeUnknown {
    enum class Kind : std::uint8_t {
        holding,       ///< a force in one direction, whose w is the acceleration that way
        sliding,       ///< the size of a force that is at its bound
        acceleration,  ///< its size, of friction that holds; w is what is left of the bound
        pull,          ///< max(0, −N) of a track, so that |N| = N + 2·z
    };

    int row;
    Kind kind;
    double way = 0;  ///< in which it drives the row, if it is a force
};

std::vector<LemkeUnknown> lemke_unknowns(const ContactProblem<double>& problem) {
    using enum LemkeUnknown::Kind;
    std::vector<LemkeUnknown> unknowns;
    for (int k = 0; k < std::ssize(problem.rows); ++k) {
        const LemkeRow& row = problem.rows[k];
        if (row.mode == ContactMode::none || (row.gap >= 0 && problem.rows[row.gap].mode == ContactMode::none))
            continue;
        if (row.on_track) unknowns.push_back({k, pull});
        if (row.is_limit) {
            unknowns.push_back({k, holding, way_of(row.mode)});
        } else if (is_holding(row.mode)) {
            unknowns.insert(unknowns.end(), {{k, holding, 1}, {k, holding, -1}, {k, acceleration}});
        } else {
            unknowns.push_back({k, sliding, -way_of(row.mode)});
        }
    }
    return unknowns;
}

/// The entry of M between two unknowns of one row, apart from what their forces do. Its w has `slope` times N.
double own_entry(const LemkeUnknown& condition, const LemkeUnknown& cause, double slope, double compliance) {
    using enum LemkeUnknown::Kind;
    if (&condition == &cause) return cause.kind == holding ? compliance : cause.kind == acceleration ? 0 : 1;
    if (cause.kind == pull) return 2 * slope;
    if (condition.kind == acceleration) return -1;
    return condition.kind == holding && cause.kind == acceleration ? 1 : 0;
}

void pose_condition(const ContactProblem<double>& problem, const std::vector<LemkeUnknown>& unknowns, int i,
                    double compliance, Complementarity& posed) {
    using enum LemkeUnknown::Kind;
    const LemkeUnknown& own = unknowns[i];
    const LemkeRow& row = problem.rows[own.row];
    const double root = std::sqrt(row.mobility);
    const double way = own.kind == holding ? own.way : 0;
    const double slope =
        std::array{0.0, -row.coefficient, row.static_coefficient, 1.0}.at(static_cast<std::size_t>(own.kind));
    const double force = own.kind == sliding ? -row.sliding_force : own.kind == acceleration ? row.static_force : 0;
    posed.constant(i) = way * row.free / root + root * (force + slope * row.preload);
    for (int j = 0; j < std::ssize(unknowns); ++j) {
        const int other = unknowns[j].row;
        const double normal = row.on_track ? problem.track_forces[own.row][other] : other == row.gap ? 1 : 0;
        posed.add_to_matrix(i, j,
                            unknowns[j].way / std::sqrt(problem.rows[other].mobility) *
                                (way * problem.mobility[own.row][other] / root + root * slope * normal));
        if (other == own.row) posed.add_to_matrix(i, j, own_entry(own, unknowns[j], slope, compliance));
    }
}

}  // namespace

bool guess_modes(ContactProblem<double>& problem, double compliance) {
    using enum ContactMode;
    const std::vector<LemkeUnknown> unknowns = lemke_unknowns(problem);
    const int size = static_cast<int>(unknowns.size());
    if (size == 0) return false;
    Complementarity posed(size);
    for (int i = 0; i < size; ++i) pose_condition(problem, unknowns, i, compliance, posed);
    const std::optional<std::vector<bool>> is_positive = posed.solve();
    if (!is_positive) return false;
    for (int i = 0; i < size; ++i) {
        LemkeRow& row = problem.rows[unknowns[i].row];
        const bool acts = (*is_positive)[i];
        if (row.is_limit) {
            row.mode = unknowns[i].way > 0 ? (acts ? at_min : touching_min) : (acts ? at_max : touching_max);
        } else if (unknowns[i].kind == LemkeUnknown::Kind::acceleration) {
            row.mode = !acts ? stuck : (*is_positive)[i - 2] ? impending_backward : impending_forward;
        }
    }
    return true;
}

}  // namespace oscilla
