#include "core/dynamics/constraints/contact_problem.h"

namespace oscilla {

template <class S>
void ContactProblem<S>::sort_rows() {
    held_.clear();
    rubbing_.clear();
    weights_.clear();
    for (int k = 0; k < std::ssize(rows); ++k) {
        Row& row = rows[k];
        row.force = {};
        weights_.push_back(1 / std::sqrt(row.mobility));
        if (is_idle(row)) continue;
        if (is_bearing(row.mode)) {
            held_.push_back(k);
        } else if (!row.is_limit) {
            rubbing_.push_back(k);
        }
    }
    bearing_ = static_cast<int>(held_.size());
    for (int k = 0; k < std::ssize(rows); ++k) {
        if (is_holding(rows[k].mode) && !is_bearing(rows[k].mode) && !is_idle(rows[k])) held_.push_back(k);
    }
}

template <class S>
void ContactProblem<S>::solve() {
    sort_rows();
    factor_.factorise(held_, bearing_, [&](int i, int j) { return weights_[i] * weights_[j] * mobility[i][j]; });
    position_.assign(rows.size(), -1);
    for (int i = 0; i < bearing_; ++i) position_[held_[i]] = i;
    const int count = static_cast<int>(rubbing_.size());
    answers_.reset(count + 1, bearing_);
    for (int j = 0; j <= count; ++j) {
        S* answer = answers_[j];
        for (int i = 0; i < bearing_; ++i)
            answer[i] = -weights_[held_[i]] * (j < count ? mobility[rubbing_[j]][held_[i]] : rows[held_[i]].free);
        factor_.solve(answer);
        for (int i = 0; i < bearing_; ++i) answer[i] = weights_[held_[i]] * answer[i];
    }
    find_friction();
    for (int j = 0; j < count; ++j) add_scaled<S>(answers_[count], rows[rubbing_[j]].force, answers_[j], bearing_);
    for (int i = 0; i < bearing_; ++i) rows[held_[i]].force = answers_[count][i];
    find_results();
    if (std::ssize(held_) > bearing_) find_shares();
}

/// What a row of `answers_` stands for adds this to a row's N.
template <class S>
S ContactProblem<S>::normal_from(const Row& row, int index, int cause) const {
    const bool is_free = cause == std::ssize(rubbing_);
    S sum = is_free ? row.preload : row.on_track ? track_forces[index][rubbing_[cause]] : S{};
    if (row.gap >= 0 && position_[row.gap] >= 0) sum += answers_[cause][position_[row.gap]];
    for (int i = 0; row.on_track && i < bearing_; ++i) sum += track_forces[index][held_[i]] * answers_[cause][i];
    return sum;
}

/// The friction in a track goes with the size of N, so its sign is tried until it agrees.
template <class S>
void ContactProblem<S>::find_friction() {
    const int count = static_cast<int>(rubbing_.size());
    normals_.reset(count, count + 1);
    signs_.clear();
    for (int i = 0; i < count; ++i) {
        const Row& row = rows[rubbing_[i]];
        for (int j = 0; j <= count; ++j) normals_[i][j] = normal_from(row, rubbing_[i], j);
        signs_.push_back(row.on_track && value_of(normals_[i][count]) < 0 ? -1 : 1);
    }
    is_contradictory_ = true;
    for (int round = 0; round < 4 * count + 1 && is_contradictory_; ++round) is_contradictory_ = !solve_friction();
}

/// Gauss's elimination for λ = ∓(F + μ·sign·N). If a sign proves wrong, it turns that and returns false.
template <class S>
bool ContactProblem<S>::solve_friction() {
    constexpr double least_sound_pivot = 1e-3;
    const int count = normals_.rows();
    equations_.reset(count, count + 1);
    unstable_.clear();
    self_locking_ = -1;
    for (int i = 0; i < count; ++i) {
        const Row& row = rows[rubbing_[i]];
        const bool rests = is_holding(row.mode);
        const double slope = way_of(row.mode) * signs_[i] * (rests ? row.static_coefficient : row.coefficient);
        for (int j = 0; j <= count; ++j) equations_[i][j] = slope * normals_[i][j];
        equations_[i][i] += 1;
        equations_[i][count] += way_of(row.mode) * (rests ? row.static_force : row.sliding_force);
        if (value_of(equations_[i][i]) < 0) unstable_.push_back(rubbing_[i]);
    }
    for (int j = 0; j < count; ++j) {
        int best = j;
        for (int i = j + 1; i < count; ++i) {
            if (std::abs(value_of(equations_[i][j])) > std::abs(value_of(equations_[best][j]))) best = i;
        }
        if (best != j) std::swap_ranges(equations_[j], equations_[j] + count + 1, equations_[best]);
        if (std::abs(value_of(equations_[j][j])) < least_sound_pivot) self_locking_ = rubbing_[j];
        if (value_of(equations_[j][j]) == 0) equations_[j][j] = 1e-16;
        for (int i = j + 1; i < count; ++i)
            if (!is_zero(equations_[i][j]))
                add_scaled<S>(equations_[i] + j, -equations_[i][j] / equations_[j][j], equations_[j] + j,
                              count + 1 - j);
    }
    scratch_.assign(count + 1, S(1));
    for (int i = count; i-- > 0;) {
        scratch_[i] = -sum_of_products<S>(equations_[i] + i + 1, &scratch_[i + 1], count - i) / equations_[i][i];
        rows[rubbing_[i]].force = scratch_[i];
    }
    for (int i = 0; i < count; ++i) {
        const Row& row = rows[rubbing_[i]];
        const double normal = value_of(sum_of_products<S>(normals_[i], scratch_.data(), count + 1));
        if (!row.on_track || signs_[i] * normal * row.mobility >= -1e-12 * (typical + std::abs(value_of(row.free))))
            continue;
        signs_[i] = -signs_[i];
        self_locking_ = rubbing_[i];
        return false;
    }
    return true;
}

template <class S>
void ContactProblem<S>::find_results() {
    const int count = static_cast<int>(rows.size());
    double plain = std::max(typical, 1e-3);
    double loaded = 0;
    scratch_.resize(count);
    for (int k = 0; k < count; ++k) scratch_[k] = rows[k].free;
    for (int k = 0; k < count; ++k) {
        const Row& row = rows[k];
        plain = std::max(plain, std::abs(value_of(row.free)));
        loaded = std::max(loaded, row.mobility * std::abs(value_of(row.force)));
        if (!is_zero(row.force)) add_scaled<S>(scratch_.data(), row.force, mobility[k], count);
    }
    for (int k = 0; k < count; ++k) {
        Row& row = rows[k];
        row.acceleration = scratch_[k];
        row.normal = row.gap >= 0 ? row.preload + rows[row.gap].force : row.preload;
        for (int j = 0; row.on_track && j < count; ++j) row.normal += track_forces[k][j] * rows[j].force;
    }
    rounding_ = 1e-12 * plain + 1e-14 * loaded;
    mismatch_ = 1e-8 * plain + 100 * rounding_;
}

template <class S>
void ContactProblem<S>::find_shares() {
    scratch_.resize(held_.size());
    for (int i = 0; i < bearing_; ++i) scratch_[i] = rows[held_[i]].force / weights_[held_[i]];
    factor_.extend(scratch_.data());
    for (int i = bearing_; i < std::ssize(held_); ++i) {
        rows[held_[i]].is_redundant = factor_.is_redundant(i);
        rows[held_[i]].share = weights_[held_[i]] * value_of(scratch_[i]);
    }
}

template class ContactProblem<double>;
template class ContactProblem<Dual>;
template class ContactProblem<Traced>;

}  // namespace oscilla
