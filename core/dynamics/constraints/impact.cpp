#include "core/dynamics/constraints/impact.h"

namespace oscilla {

Impact::Impact(ContactProblem<double>& problem, std::vector<Row> rows)
    : problem_(&problem), rows_(std::move(rows)), struck_(rows_.size()), stored_(rows_.size()) {
    for (ContactRow& row : problem.rows) {
        ways_.push_back(way_of(row.mode));
        rates_.push_back(row.free);
        row.sliding_force = row.static_force = 0;
        row.static_coefficient = row.coefficient;
    }
}

void Impact::begin_round(bool takes_all) {
    using enum ContactMode;
    for (int k = 0; k < std::ssize(rows_); ++k) {
        ContactRow& row = problem_->rows[k];
        struck_[k] = approaches(k);
        if (struck_[k] && rows_[k].approach == 0) {
            rows_[k].approach = -leaving(k);
            rows_[k].round = round_;
        }
        if (row.is_limit) {
            const bool joins = takes_all || struck_[k] || (rows_[k].rests && leaving(k) <= rows_[k].rest_rate);
            row.mode = !joins ? none : ways_[k] > 0 ? at_min : at_max;
        } else {
            row.mode = std::abs(row.free) <= rows_[k].rest_rate ? stuck
                       : row.free > 0                           ? impending_forward
                                                                : impending_backward;
        }
    }
}

/// Returns the energy that a solved phase takes, with the impulses that were `given` before it was solved.
double Impact::accept(const std::vector<double>& given, bool is_trial) {
    double sum = 0;
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        ContactRow& row = problem_->rows[k];
        const double impulse = given[k] + row.force;
        const double lost = -impulse * (rates_[k] + row.acceleration) / 2;
        sum += lost;
        if (is_trial) continue;
        rows_[k].impulse += impulse;
        rows_[k].lost += lost;
        row.free = rates_[k] = row.acceleration;
        row.preload = 0;
        if (struck_[k]) rows_[k].separation = std::max(ways_[k] * row.free, 0.0);
    }
    return sum;
}

Impact::Failure Impact::compress() {
    if (const int row = choose_modes(*problem_); row >= 0) return {row};
    for (int k = 0; k < std::ssize(rows_); ++k) {
        const ContactRow& row = problem_->rows[k];
        if (row.is_limit && is_bearing(row.mode) && ways_[k] * row.acceleration < -1e-3 * std::abs(row.free) - 1e-6)
            return {k, true};
        stored_[k] = struck_[k] ? row.force : 0;
    }
    compression_loss_ = accept(std::vector<double>(rows_.size()), false);
    return {};
}

/// With friction or unequal restitutions, Poisson's law can give back more than was taken. Then all give back less.
void Impact::expand() {
    const int count = static_cast<int>(rows_.size());
    std::vector<double> given(count);
    for (int twentieths = 20; twentieths > 0; --twentieths) {
        for (int k = 0; k < count; ++k) given[k] = twentieths / 20.0 * rows_[k].restitution * stored_[k];
        if (std::ranges::count(given, 0.0) == count) return;
        for (int k = 0; k < count; ++k) {
            ContactRow& row = problem_->rows[k];
            row.free = rates_[k] + sum_of_products<double>(problem_->mobility[k], given.data(), count);
            row.preload = row.on_track   ? sum_of_products<double>(problem_->track_forces[k], given.data(), count)
                          : row.gap >= 0 ? given[row.gap]
                                         : 0;
            if (given[k] != 0) row.mode = ways_[k] > 0 ? ContactMode::touching_min : ContactMode::touching_max;
        }
        if (choose_modes(*problem_) >= 0 || accept(given, true) < -(1 + 1e-9) * compression_loss_) continue;
        accept(given, false);
        return;
    }
    for (int k = 0; k < count; ++k) {
        problem_->rows[k].free = rates_[k];
        problem_->rows[k].preload = 0;
    }
}

/// Bodies that rattle between others would need endless rounds. A last one takes all, and is plastic.
Impact::Failure Impact::resolve() {
    constexpr int most_rounds = 1000;
    constexpr double least_share = 1e-6;
    double first = 0;
    for (;; ++round_) {
        double fastest = 0;
        for (int k = 0; k < std::ssize(rows_); ++k) {
            if (approaches(k)) fastest = std::max(fastest, -leaving(k));
        }
        if (fastest == 0) return {};
        first = std::max(first, fastest);
        const bool is_last = round_ == most_rounds || fastest < least_share * first;
        begin_round(is_last);
        if (const Failure failure = compress(); failure.row >= 0 || is_last) return failure;
        expand();
    }
}

/// The impulses over a very short time always have an answer, and here it stays finite as that time shrinks.
Impact::Failure Impact::seize(const std::vector<double>& accelerations) {
    const auto size = [](double value) { return std::abs(value); };
    const double instant = 1e-5 * size(std::ranges::max(rates_, {}, size)) /
                           std::max(size(std::ranges::max(accelerations, {}, size)), 1e-3);
    begin_round(true);
    for (std::size_t k = 0; k < rows_.size(); ++k) problem_->rows[k].free += instant * accelerations[k];
    if (const int row = choose_modes(*problem_); row >= 0) return {row};
    for (std::size_t k = 0; k < rows_.size(); ++k) problem_->rows[k].free = rates_[k];
    problem_->solve();
    accept(std::vector<double>(rows_.size()), false);
    return {};
}

}  // namespace oscilla
