#include "core/simulation/error_scales.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <boost/pending/disjoint_sets.hpp>

#include "core/dynamics/engine/sparsity.h"
#include "core/dynamics/simd/lanes.h"

namespace oscilla {
namespace {

constexpr double smallest_scale = 1e-6;
/// A peak that is at least this share of the largest takes the largest as its scale, which saves steps.
constexpr double comparable_share = 0.03;
/// A peak is renewed only when it has grown so much, since that rewrites all scales.
constexpr double peak_growth = 1.02;
/// An error estimate holds a few times h·noise. This leaves the steps room to grow.
constexpr double noise_allowance = 30;
/// A larger system gets the memory for measuring its noise only when it needs it.
constexpr int most_slots_reserved = 100'000;

double largest_of(const double* values, std::size_t count) {
    if (count == 1) return std::abs(*values);
    return at_full_width([=] {
        Running largest;
        for_lanes(0, count, [&]<class T>(std::size_t k, T kind) {
            largest.of(kind) = larger(largest.of(kind), magnitude(load<T>(values + k)));
        });
        return largest.largest();
    });
}

}  // namespace

ErrorScales::ErrorScales(const System& system) : system_(&system), coordinates_(system.coordinates) {
    for (int k = 0; k < system.coordinates; k += static_cast<int>(groups_.back().count)) {
        const auto chain = std::ranges::find(system.chains, k, &System::Chain::coordinate);
        const auto beam = std::ranges::find(system.beams, k, &System::Beam::coordinate);
        const int count = chain != system.chains.end() ? chain->count : beam != system.beams.end() ? beam->count : 1;
        groups_.push_back({static_cast<std::size_t>(k), static_cast<std::size_t>(count)});
    }
    if (groups_.empty() || system.slots() > most_slots_reserved) return;
    for (State* scratch : {&point_, &rates_, &difference_, &noise_}) scratch->reserve(system.slots());
}

void ErrorScales::resume(Step& step, StepControl& control) {
    if (control.peaks.size() != groups_.size()) control.peaks.assign(groups_.size(), smallest_scale);
    control.inner_peaks.resize(system_->inner_count, smallest_scale);
    step.scales.resize(2 * coordinates_);
    step.first_inner_slot = system_->inner_slot();
    write_scales(step, control);
    follow(step, control);
}

void ErrorScales::follow(Step& step, StepControl& control) {
    for (int k = 0; k < system_->inner_count; ++k) {
        const bool is_on_its_own = system_->inner_states[k].element < 0;
        control.inner_peaks[k] =
            is_on_its_own ? std::clamp(std::abs(step.to[system_->inner_slot(k)]), control.inner_peaks[k], 1.0) : 1;
    }
    step.inner_scales = control.inner_peaks;
    bool has_grown = false;
    for (std::size_t k = 0; k < groups_.size(); ++k) {
        if (control.peaks[k] == 1) continue;
        const double* own = &step.to[groups_[k].first];
        const double size =
            std::max(largest_of(own, groups_[k].count), largest_of(own + coordinates_, groups_[k].count));
        if (size <= peak_growth * control.peaks[k]) continue;
        control.peaks[k] = std::min(size, 1.0);
        has_grown = true;
    }
    if (has_grown) write_scales(step, control);
}

void ErrorScales::find_components() {
    component_peaks_.resize(groups_.size());
    const std::optional<Sparsity> sparsity = groups_.size() > 1 ? find_sparsity(*system_) : std::nullopt;
    if (!sparsity) return;
    boost::disjoint_sets_with_storage<> coupled(sparsity->size());
    for (int row = 0; row < sparsity->size(); ++row) {
        for (int e = sparsity->row_start[row]; e < sparsity->row_start[row + 1]; ++e)
            coupled.union_set(row, sparsity->columns[e]);
    }
    std::map<std::size_t, std::size_t> numbers;
    for (Group& group : groups_)
        group.component = numbers.emplace(coupled.find_set(group.first), numbers.size()).first->second;
}

void ErrorScales::write_scales(Step& step, const StepControl& control) {
    is_shared_ = control.stiff;
    if (is_shared_ && component_peaks_.empty()) find_components();
    std::ranges::fill(component_peaks_, 0);
    for (std::size_t k = 0; is_shared_ && k < groups_.size(); ++k)
        component_peaks_[groups_[k].component] = std::max(component_peaks_[groups_[k].component], control.peaks[k]);
    const double largest = groups_.empty() ? 0 : std::ranges::max(control.peaks);
    for (std::size_t k = 0; k < groups_.size(); ++k) {
        const double peak = is_shared_ ? component_peaks_[groups_[k].component] : control.peaks[k];
        const double scale = peak < comparable_share * largest ? peak : largest;
        for (const std::size_t half : {std::size_t{0}, coordinates_})
            std::fill_n(&step.scales[half + groups_[k].first], groups_[k].count, scale);
    }
}

void ErrorScales::allow_for_error(Step& step, StepControl& control, double tolerance) {
    std::ranges::fill(control.inner_peaks, 1);
    for (std::size_t k = 0; k < groups_.size(); ++k) {
        const std::size_t first = coordinates_ + groups_[k].first;
        if (largest_of(&step.error[first], groups_[k].count) > 0.1 * tolerance * step.scales[first])
            control.peaks[k] = 1;
    }
    write_scales(step, control);
}

/// Over so short a way a second difference holds nothing but rounding, unless it straddles a switch. So the smaller of
/// two counts.
void ErrorScales::allow_for_noise(RightSide& right_side, Step& step, StepControl& control, double tolerance) {
    if (std::ranges::all_of(step.scales, [](double scale) { return scale == 1; })) return;
    point_ = step.from;
    rates_.resize(point_.size());
    noise_.assign(coordinates_, HUGE_VAL);
    for (const int first : {1, 4}) {
        difference_.assign(coordinates_, 0);
        for (int j = first; j < first + 3; ++j) {
            for (std::size_t k = 0; k < 2 * coordinates_; ++k)
                point_[k] = step.from[k] + j * 1.237e-13 * (1 + std::abs(step.from[k]));
            right_side(point_, rates_, step.begin * (1 + j * 1.237e-12));
            for (std::size_t k = 0; k < coordinates_; ++k)
                difference_[k] += (j == first + 1 ? -2 : 1) * rates_[coordinates_ + k];
        }
        for (std::size_t k = 0; k < coordinates_; ++k)
            noise_[k] = std::isfinite(difference_[k]) ? std::min(noise_[k], std::abs(difference_[k])) : 0;
    }
    for (std::size_t k = 0; k < groups_.size(); ++k) {
        const double error = noise_allowance * step.size * largest_of(&noise_[groups_[k].first], groups_[k].count);
        control.peaks[k] = std::clamp(error / tolerance, control.peaks[k], 1.0);
    }
    write_scales(step, control);
}

}  // namespace oscilla
