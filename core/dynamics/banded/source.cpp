#include "core/dynamics/banded/source.h"

#include <algorithm>
#include <utility>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {
namespace {

constexpr std::size_t most_load_terms = 16;

template <class S>
S run_at(const Program& program, Variables<S> variables, std::size_t cell, double width) {
    variables.index = static_cast<double>(cell) + 1;
    variables.depth = (static_cast<double>(cell) + 0.5) * width;
    return program.run(variables);
}

}  // namespace

std::optional<std::vector<LoadTerm>> load_terms(const Profile& profile, int count, double width,
                                                const double* settings) {
    std::vector<LoadTerm> terms;
    for (int entry = 0; entry < std::ssize(profile.entries); ++entry) {
        const auto products = profile.entries[entry].program.with_settings(settings).separated();
        if (!products) return std::nullopt;
        for (const auto& [shape, signal] : *products) {
            auto term = std::ranges::find(terms, signal, &LoadTerm::signal);
            const bool is_even = !shape.changes_along();
            const double even = is_even ? shape.run(Variables<double>{}) : 1;
            for (int k = entry; even != 0 && k < (profile.listed ? entry + 1 : count); ++k) {
                const double value = is_even ? even : run_at<double>(shape, {}, k, width);
                if (value == 0) continue;
                if (term == terms.end()) term = terms.insert(term, {signal, std::vector<double>(count)});
                term->shape[k] += value;
                if (!std::isfinite(value) || terms.size() > most_load_terms) return std::nullopt;
            }
        }
    }
    return terms;
}

template <class S>
Source<S>::Source(const Profile& profile, int count, double width, const double* settings)
    : profile_(&profile),
      first_(profile.entries[0].program.with_settings(settings)),
      width_(width),
      stride_(profile.listed || first_.changes_along() ? 1 : 0),
      changes_(profile.changes_in_a_run()),
      values_(stride_ == 1 ? count : lane_count) {}

template <class S>
void Source<S>::compute(Variables<S> variables) {
    const std::size_t count = values_.size();
    if (!std::exchange(known_, true) && changes_ && stride_ == 1)
        terms_ = load_terms(*profile_, static_cast<int>(count), width_, variables.settings);
    if (stride_ == 0) {
        std::ranges::fill(values_, first_.run(variables));
    } else if (terms_) {
        std::ranges::fill(values_, S{});
        for (const LoadTerm& term : *terms_) {
            at_full_width<S>(
                [count, signal = term.signal.run(variables), shape = term.shape.data(), sum = values_.data()] {
                    for_lanes<S>(0, count, [&]<class T>(std::size_t k, T) {
                        store(sum + k, load<T>(sum + k) + signal * load<T>(shape + k));
                    });
                });
        }
    } else {
        for (std::size_t k = 0; k < count; ++k)
            values_[k] = run_at(profile_->listed ? profile_->entries[k].program : first_, variables, k, width_);
    }
}

template class Source<double>;
template class Source<Dual>;
template class Source<Traced>;

}  // namespace oscilla
