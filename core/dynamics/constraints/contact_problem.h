#pragma once

#include <array>
#include <vector>

#include "core/dynamics/constraints/semidefinite.h"
#include "core/dynamics/plant.h"

namespace oscilla {

/// Several contacts at once. Their forces λ give them the accelerations a = A·λ + b and the normal forces N = H·λ + N₀.
/// Each has a mode, which makes either a = 0, or λ = 0, or λ the friction that goes with N. The same holds for
/// impulses and velocities. `S` is double, `Dual` or `Traced`.
template <class S>
class ContactProblem {
public:
    struct Row {
        int contact = 0;
        ContactMode mode = ContactMode::none;
        bool is_limit = false;
        int gap = -1;           ///< of a slip: the row whose force is its N
        bool on_track = false;  ///< its N is a track's, and may have either sign
        S sliding_force{}, static_force{};
        double coefficient = 0, static_coefficient = 0;
        double mobility = 1;  ///< its entry on A's diagonal if there were no constraints; never 0
        S free{};             ///< b
        S preload{};          ///< N₀

        // From `solve`:
        S force{}, acceleration{}, normal{};
        /// If its force is at its bound: whether those that bear keep it still, and what it would get among them.
        bool is_redundant = false;
        double share = 0;
    };

    std::vector<Row> rows;
    Grid<S> mobility;      ///< A: symmetric, and singular where contacts are redundant
    Grid<S> track_forces;  ///< H, where a row is `on_track`
    double typical = 0;    ///< an acceleration that the model has apart from the b

    /// With the modes as they are, whatever the bounds, so that the result is smooth. Redundant contacts take the least
    /// forces that will do. It allocates nothing once it has its size.
    void solve();

    // After `solve`:
    /// A slip has no force while its gap bears none.
    [[nodiscard]] bool is_idle(const Row& row) const {
        return row.mode == ContactMode::none ||
               (row.gap >= 0 && !is_bearing(rows[row.gap].mode) && value_of(row.preload) == 0);
    }
    /// An acceleration that may be rounding.
    [[nodiscard]] double rounding() const { return rounding_; }
    /// One that redundant contacts may disagree by, since their bodies are not exactly in place.
    [[nodiscard]] double mismatch() const { return mismatch_; }
    /// A row whose friction feeds its own normal force so much that the forces have no bound or no value; else −1.
    [[nodiscard]] int self_locking() const { return self_locking_; }
    /// Whether the forces have no value.
    [[nodiscard]] bool is_contradictory() const { return is_contradictory_; }
    /// The rows whose friction raises their own normal force by more than it is, which is an unstable balance.
    [[nodiscard]] const std::vector<int>& unstable() const { return unstable_; }

private:
    void sort_rows();
    void find_friction();
    bool solve_friction();
    [[nodiscard]] S normal_from(const Row& row, int index, int cause) const;
    void find_results();
    void find_shares();

    std::vector<int> held_;  ///< first those that bear, then those that hold at their bound
    int bearing_ = 0;
    std::vector<int> position_;  ///< of each row among those that bear, or −1
    std::vector<int> rubbing_;   ///< the rows whose force follows from their N
    std::vector<double> weights_, signs_;
    SemidefiniteFactor<S> factor_;
    Grid<S> answers_;  ///< of those that bear, to a unit force of each rubbing row, and last to b
    Grid<S> normals_;  ///< of each rubbing row, from the same causes
    Grid<S> equations_;
    std::vector<S> scratch_;
    std::vector<int> unstable_;
    double rounding_ = 0, mismatch_ = 0;
    int self_locking_ = -1;
    bool is_contradictory_ = false;
};

}  // namespace oscilla
