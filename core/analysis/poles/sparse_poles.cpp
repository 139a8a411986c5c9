#include "core/analysis/poles/sparse_poles.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/matrices/resolvent.h"
#include "core/analysis/poles/pole_count.h"
#include "core/analysis/poles/tridiagonal_model.h"

namespace oscilla {
namespace {

constexpr int most_listed_poles = 20;
/// Up to here all poles of a subsystem take no time worth saving.
constexpr int few_states = 40;
/// A mode with a damping ratio within ± this is not told from an undamped one.
constexpr double least_damping_ratio = 1e-7;
/// Counting passes each lightly damped pole in many steps, so it is not begun for more than this many coordinates.
constexpr int most_counted_coordinates = 10'000;
constexpr int most_searched_states = 10'000;

bool is_growing(Complex pole) { return pole.real() > 0; }
/// By more than iteration can err.
bool is_clearly_growing(Complex pole) { return pole.real() > 1e-4 * std::abs(pole); }

/// Sorts, and keeps the first that are listed without parting a conjugate pair.
void keep_slowest(std::vector<Complex>& poles) {
    sort_poles(poles);
    if (std::ssize(poles) <= most_listed_poles) return;
    poles.resize(most_listed_poles);
    while (std::ranges::count_if(poles, [](Complex pole) { return pole.imag() > 0; }) >
           std::ranges::count_if(poles, [](Complex pole) { return pole.imag() < 0; }))
        poles.erase(std::find_if(poles.rbegin(), poles.rend(), [](Complex pole) { return pole.imag() > 0; }).base() -
                    1);
}

void add_if_new(std::vector<Complex>& poles, Complex pole) {
    if (std::ranges::none_of(poles, [&](Complex known) { return std::abs(known - pole) <= 1e-6 * std::abs(pole); }))
        poles.push_back(pole);
}

/// The poles of one subsystem. Each question is answered by the cheapest method that can.
class SubsystemPoles {
public:
    SubsystemPoles(const Subsystem& part, const Poll& poll)
        : part_(part), poll_(poll), row_(part.a.rows() > few_states ? TridiagonalModel::of(part) : std::nullopt) {}

    /// Their stability is only as far as they tell.
    const Poles& slowest() {
        if (found_) return *found_;
        if (row_ && part_.coordinates == 0)
            return found_.emplace(Poles{row_->rightmost_poles(most_listed_poles), row_->stability(), false});
        return found_.emplace(row_ || !is_small() ? nearest_zero() : poles_of(part_.a.dense()));
    }

    Stability stability() {
        const Stability by_signs = row_ ? row_->stability() : Stability::unknown;
        if (by_signs != Stability::unknown && by_signs != Stability::bounded) return by_signs;
        if (is_small()) return all().stability;
        const Stability by_count = part_.coordinates <= most_counted_coordinates ? counted() : Stability::unknown;
        if (by_count != Stability::unknown) return by_count;
        if (by_signs == Stability::bounded) return by_signs;
        return std::ranges::any_of(growing(), is_clearly_growing) ? Stability::unstable : Stability::unknown;
    }

    const std::vector<Complex>& growing() {
        if (growing_) return *growing_;
        std::vector<Complex>& poles = growing_.emplace();
        const std::optional<double> divergence = row_ ? row_->divergence() : std::nullopt;
        if (divergence && !is_small()) poles.emplace_back(*divergence);
        if (divergence && !is_small()) return poles;
        std::ranges::copy_if((is_small() ? all() : slowest()).values, std::back_inserter(poles), is_growing);
        if (!is_small() && part_.a.rows() <= most_searched_states) search_right_half(poles);
        return poles;
    }

private:
    [[nodiscard]] bool is_small() const { return part_.a.rows() <= max_dense_states; }

    const Poles& all() { return found_ && found_->complete ? *found_ : found_.emplace(poles_of(part_.a.dense())); }

    /// Shift and invert: the poles nearest a small σ are the largest eigenvalues of (σ·I − A)⁻¹.
    Poles nearest_zero() {
        const int n = part_.coordinates;
        Resolvent resolvent(part_.a, n);
        const int freedoms = resolvent.factorise(0, resolvent.rounding());
        const double shift = freedoms > 0 ? fastest_rate(part_.a, n) / std::pow(part_.a.rows(), n > 0 ? 1 : 2) : 0;
        if (freedoms > 0) resolvent.factorise(shift);
        const auto invert = [&](std::vector<double>& vector) {
            if (poll_) poll_();
            resolvent.solve(vector);
        };
        std::vector<Complex> values;
        for (const Complex value : dominant_eigensystem(invert, part_.a.rows(), most_listed_poles, false).values) {
            const Complex pole = shift - 1.0 / value;
            const double real = std::abs(pole.real()) < 1e-8 * std::abs(pole) ? 0 : pole.real();
            values.push_back(std::abs(pole) < 1e-4 * shift ? Complex() : Complex(real, pole.imag() + 0.0));
        }
        // Where the signs rule out growth, a positive real part is rounding.
        if (row_ && row_->stability() < Stability::unknown) {
            for (Complex& pole : values) pole.real(std::min(pole.real(), 0.0));
        }
        sort_poles(values);
        if (freedoms > 0)
            at_zero_ = std::ranges::count(values, Complex()) > freedoms ? Stability::drifting : Stability::marginal;
        const Stability stability = std::max(stability_of(values, false), at_zero_);
        return {std::move(values), stability, false};
    }

    /// The slowest poles tell about the neighbourhood of 0, and counting about the rest.
    Stability counted() {
        const Poles& slow = slowest();
        if (std::ranges::any_of(slow.values, is_clearly_growing)) return Stability::unstable;
        if (slow.values.empty() && at_zero_ != Stability::stable) return Stability::unknown;
        const auto first = std::ranges::find_if(slow.values, [](Complex pole) { return pole != Complex(); });
        const double least =
            first != slow.values.end() ? std::abs(*first) / 2 : 1e-9 * fastest_rate(part_.a, part_.coordinates);
        const auto count = [&](double ratio) { return count_poles(part_.a, part_.coordinates, {least, ratio}, poll_); };
        if (slow.stability == Stability::stable) {
            const std::optional<int> lasting = count(least_damping_ratio);
            if (lasting == 0) return Stability::stable;
            if (!lasting) return Stability::unknown;
        }
        const std::optional<int> growing = count(-least_damping_ratio);
        if (!growing) return Stability::unknown;
        return *growing > 0 ? Stability::unstable : std::max(at_zero_, Stability::bounded);
    }

    /// Cayley's transform (σ + s)/(σ − s) takes the right half-plane outside the unit circle, and a pole of about the
    /// size σ furthest.
    void search_right_half(std::vector<Complex>& poles) const {
        constexpr int shifts = 6;
        Resolvent resolvent(part_.a, part_.coordinates);
        for (int k = 0; k < shifts; ++k) {
            const double shift = 1.1 * fastest_rate(part_.a, part_.coordinates) * std::pow(6.0, -k);
            if (resolvent.factorise(shift) > 0) continue;
            const auto transform = [&](std::vector<double>& vector) {
                if (poll_) poll_();
                const std::vector<double> before = vector;
                resolvent.solve(vector);
                for (std::size_t i = 0; i < vector.size(); ++i) vector[i] = 2 * shift * vector[i] - before[i];
            };
            for (const Complex value : dominant_eigensystem(transform, part_.a.rows(), 40, false).values) {
                const Complex pole = shift * (value - 1.0) / (value + 1.0);
                if (std::abs(value) > 1.001) add_if_new(poles, {pole.real(), pole.imag() + 0.0});
            }
        }
    }

    const Subsystem& part_;
    const Poll& poll_;
    std::optional<TridiagonalModel> row_;
    std::optional<Poles> found_;
    Stability at_zero_ = Stability::stable;  ///< by the poles at 0 alone, once `nearest_zero` has run
    std::optional<std::vector<Complex>> growing_;
};

void add_slowest(std::vector<Complex>& poles, const Poles& more) {
    poles.insert(poles.end(), more.values.begin(), more.values.end());
    keep_slowest(poles);
}

}  // namespace

std::vector<Complex> slowest_poles(const SparseMatrix& a, int coordinates, const Poll& poll) {
    std::vector<Complex> poles;
    for_each_subsystem(a, coordinates,
                       [&](const Subsystem& part) { add_slowest(poles, SubsystemPoles(part, poll).slowest()); });
    return poles;
}

Poles sparse_poles(const SparseMatrix& a, int coordinates, const WantedPoles& wanted, const Poll& poll) {
    Poles poles{.complete = false};
    std::vector<Complex> growing;
    for_each_subsystem(a, coordinates, [&](const Subsystem& part) {
        if (poll) poll();
        SubsystemPoles own(part, poll);
        const Stability stability = own.stability();
        poles.stability = std::max(poles.stability, stability);
        if (wanted.slowest) add_slowest(poles.values, own.slowest());
        if (wanted.growing && stability == Stability::unstable)
            growing.insert(growing.end(), own.growing().begin(), own.growing().end());
    });
    // The fastest decide how long a step may be, so it is those that are kept.
    sort_poles(growing);
    for (auto pole = growing.rbegin(); pole != growing.rend() && pole - growing.rbegin() < most_listed_poles; ++pole) {
        add_if_new(poles.values, *pole);
        add_if_new(poles.values, {pole->real(), 0.0 - pole->imag()});
    }
    sort_poles(poles.values);
    return poles;
}

}  // namespace oscilla
