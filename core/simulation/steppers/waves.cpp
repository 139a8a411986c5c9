#include <algorithm>
#include <array>
#include <cmath>

#include "core/dynamics/engine/jacobian.h"
#include "core/dynamics/simd/lanes.h"
#include "core/simulation/stepper.h"

namespace oscilla {
namespace {

constexpr std::size_t most_wave_terms = 44;
using WaveWeights = std::array<double, most_wave_terms>;

/// ∫₀ˣ J_k, twice for k > 0. Bessel's J_k come from their ratios, with J₀ + 2·Σ J_2k = 1, and ∫J_k = 2·Σ J_{k+1+2j}.
WaveWeights wave_weights(double x) {
    std::array<double, most_wave_terms + 4> bessel{1};
    double ratio = 0;
    for (std::size_t k = bessel.size() - 1; k > 0; --k)
        bessel[k] = ratio = x / (2 * static_cast<double>(k) - x * ratio);
    double sum = 1;
    for (std::size_t k = 1; k < bessel.size(); ++k) {
        bessel[k] *= bessel[k - 1];
        if (k % 2 == 0) sum += 2 * bessel[k];
    }
    for (std::size_t k = bessel.size() - 3; k > 0; --k) bessel[k] += bessel[k + 2];
    WaveWeights weights{};
    for (std::size_t k = 0; k < most_wave_terms; ++k) weights[k] = (k == 0 ? 2 : 4) * bessel[k + 1] / sum;
    return weights;
}

/// The weights for a series of only `terms`. For a mode with |λ| ≪ ρ, p_k is p₀ for even k and k·λ/ρ·p₀ for odd k. So
/// the last two terms can stand in for all that follow. Without that, the slow motion beside one stiff spring or damper
/// would lose the same bit in each of very many steps.
WaveWeights truncated(WaveWeights weights, std::size_t terms) {
    for (std::size_t k = terms; k < most_wave_terms; ++k) {
        const std::size_t kept = terms - 2 + (k - terms) % 2;
        weights[kept] += k % 2 == 0 ? weights[k] : weights[k] * static_cast<double>(k) / static_cast<double>(kept);
    }
    return weights;
}

/// Chains under constant forces obey ẋ = A·x + b. With ρ a bound on A's |λ|,
///
///     x(τ) − x(0) = Σ weight_k(ρ·τ)·p_k,     p₀ = ẋ(0)/ρ,     p₁ = A·p₀/ρ,     p_{k+1} = 2·A·p_k/ρ + p_{k−1}
///
/// This is Chebyshev's series along the imaginary axis. It converges for any A, and quickest for light damping.
class Waves final : public Stepper {
public:
    Waves(const System& system, double tolerance) : system_(&system), tolerance_(tolerance) {}

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        const Plant& plant = *right_side.values.plant();
        if (radius_ == 0) take_numbers(plant);
        const WaveWeights weights = wave_weights(radius_ * step.size);
        for_each_chain([&, factor = 1 / radius_](std::size_t slot, std::size_t place, std::size_t count) {
            for_lanes(0, count, [&]<class T>(std::size_t k, T) {
                store(term(0) + place + k, factor * load<T>(&step.from_rates[slot + k]));
            });
        });
        double scale = 1;
        for (const System::Chain& chain : system_->chains) scale = std::min(scale, step.scales[chain.coordinate]);
        double last = 0;
        for (terms_ = 1; terms_ < most_wave_terms;) {
            const double size = std::abs(weights[terms_]) * next_term();
            // Before that the weights swing, and one can be 0 by chance.
            const bool is_falling = static_cast<double>(terms_) > radius_ * step.size + 2;
            last = is_falling ? size : last;
            if (is_falling && size <= 0.1 * tolerance_ * scale) break;
        }
        std::ranges::fill(step.error, last);
        first_energy_ = energy(plant, step.from);
        add_up(right_side, step, weights, step.to);
        right_side(step.to, step.to_rates, step.begin + step.size);
    }

    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        add_up(right_side, step, wave_weights(radius_ * (time - step.begin)), state);
    }

    [[nodiscard]] double longest_step(RightSide& right_side, const Step& /*step*/, StepControl& /*control*/) override {
        if (radius_ == 0) take_numbers(*right_side.values.plant());
        return reach_ / radius_;
    }
    [[nodiscard]] double detail(const Plant& /*plant*/, const Step& /*step*/, double /*time*/) override {
        return 0.25 / radius_;
    }
    void forget() override { radius_ = 0; }
    [[nodiscard]] int error_order() const override { return 8; }
    [[nodiscard]] double cost() const override { return static_cast<double>(terms_); }

private:
    /// A term holds all coordinates and then all rates, with a 0 for each wall.
    double* term(std::size_t k) { return terms_memory_.data() + 2 * places_ * k; }

    /// With where its coordinates begin in the state and in a term, and again for its rates.
    template <class Visit>
    void for_each_chain(Visit visit) {
        at_full_width([&] {
            for (std::size_t half = 0; half < 2; ++half) {
                std::size_t walls = 0;
                for (const System::Chain& chain : system_->chains)
                    visit(half * system_->coordinates + chain.coordinate, half * places_ + chain.coordinate + ++walls,
                          chain.count);
            }
        });
    }

    void take_numbers(const Plant& plant) {
        places_ = (system_->coordinates + system_->chains.size() + 2 * lane_count) / lane_count * lane_count;
        terms_memory_.resize(2 * places_ * most_wave_terms);
        for (std::vector<double>* numbers : {&stiffness_, &damping_, &mobility_}) numbers->assign(places_, 0);
        double squared_frequency = 0;
        double decay = 0;
        std::size_t place = 1;
        for (const Plant::Chain& chain : plant.chains) {
            std::ranges::copy(chain.stiffness, &stiffness_[place]);
            std::ranges::copy(chain.damping, &damping_[place]);
            for (const double mass : chain.mass) {
                const auto beside = [&](const std::vector<double>& springs) {
                    return 2 * (std::abs(springs[place]) + std::abs(springs[place + 1])) / mass;
                };
                squared_frequency = std::max(squared_frequency, beside(stiffness_));
                decay = std::max(decay, beside(damping_));
                mobility_[place++] = 1 / mass;
            }
            ++place;
        }
        radius_ = std::max({std::sqrt(squared_frequency), decay, 1e-9});
        is_damped_ = decay > 0;
        // With heavy damping the terms grow to exp(ρ·h) and cancel.
        reach_ = decay < 0.1 * radius_ ? 12 : 4;
    }

    /// Returns its largest entry.
    double next_term() {
        const std::size_t k = terms_++;
        return at_full_width([n = places_, c = stiffness_.data(), d = damping_.data(), mobility = mobility_.data(),
                              next = term(k), q = term(k - 1), earlier = term(k > 1 ? k - 2 : 0),
                              factor = (k > 1 ? 2 : 1) / radius_, kept = k > 1 ? 1.0 : 0.0] {
            const double* v = q + n;
            Running largest;
            for_lanes(1, n - 1, [&]<class T>(std::size_t i, T kind) {
                const auto tension = [&](std::size_t j) {
                    return load<T>(c + j) * (load<T>(q + j) - load<T>(q + j - 1)) +
                           load<T>(d + j) * (load<T>(v + j) - load<T>(v + j - 1));
                };
                const T acceleration = load<T>(mobility + i) * (tension(i + 1) - tension(i));
                const T coordinate = factor * load<T>(v + i) + kept * load<T>(earlier + i);
                const T rate = factor * acceleration + kept * load<T>(earlier + n + i);
                store(next + i, coordinate);
                store(next + n + i, rate);
                largest.of(kind) = larger(largest.of(kind), coordinate * coordinate + rate * rate);
            });
            return std::sqrt(largest.largest());
        });
    }

    [[nodiscard]] double energy(const Plant& plant, const State& state) const {
        double sum = 0;
        for (std::size_t k = 0; is_damped_ && k < plant.chains.size(); ++k) {
            const double* q = state.data() + system_->chains[k].coordinate;
            sum += chain_potential_energy(plant.chains[k], q) +
                   chain_kinetic_energy(plant.chains[k], q + system_->coordinates);
        }
        return sum;
    }

    /// Constant forces do the work F·Δq, and the dampers have taken what is then missing.
    void add_up(const RightSide& right_side, const Step& step, const WaveWeights& all, State& state) {
        const WaveWeights weights = truncated(all, terms_);
        for_each_chain([&](std::size_t slot, std::size_t place, std::size_t count) {
            double* sum = &state[slot];
            const double* start = &step.from[slot];
            for (std::size_t j = 0; j < terms_; j += 4, start = sum) {
                const auto weight = [&](std::size_t more) { return j + more < terms_ ? weights[j + more] : 0; };
                const auto own = [&](std::size_t more) { return term(std::min(j + more, terms_ - 1)) + place; };
                const std::array w{weight(0), weight(1), weight(2), weight(3)};
                const std::array p{own(0), own(1), own(2), own(3)};
                for_lanes(0, count, [&]<class T>(std::size_t k, T) {
                    store(sum + k, load<T>(start + k) + w[0] * load<T>(p[0] + k) + w[1] * load<T>(p[1] + k) +
                                       w[2] * load<T>(p[2] + k) + w[3] * load<T>(p[3] + k));
                });
            }
        });
        const double work = at_full_width([&] {
            Running sum;
            for (int k = 0; k < std::ssize(system_->chains); ++k) {
                const Source<double>& force = right_side.values.chain_force(k);
                const std::size_t first = system_->chains[k].coordinate;
                for_lanes(0, system_->chains[k].count, [&]<class T>(std::size_t i, T kind) {
                    sum.of(kind) +=
                        load<T>(force.from(i)) * (load<T>(&state[first + i]) - load<T>(&step.from[first + i]));
                });
            }
            return sum.sum();
        });
        const double lost = is_damped_ ? first_energy_ + work - energy(*right_side.values.plant(), state) : 0;
        state[system_->supplied_slot()] = step.from[system_->supplied_slot()] + work;
        state[system_->dissipated_slot()] = step.from[system_->dissipated_slot()] + lost;
    }

    const System* system_;
    double tolerance_;
    std::size_t places_ = 0;
    std::vector<double> stiffness_, damping_;  ///< of the spring before each place
    std::vector<double> mobility_;             ///< 1/m, and 0 for a wall
    double radius_ = 0;                        ///< ρ; 0 until the plant is known
    double reach_ = 0;                         ///< the longest ρ·h
    bool is_damped_ = false;
    std::vector<double> terms_memory_;
    std::size_t terms_ = 0;
    double first_energy_ = 0;
};

}  // namespace

/// A short chain gains nothing by it, and the terms of a very long one would not fit into the cache.
bool only_carries_waves(const System& system) {
    int masses = 0;
    for (const System::Chain& chain : system.chains) masses += chain.count;
    return masses >= 32 && masses <= 30'000 && system.states() == 2 * masses && system.slots() == 2 * masses + 2 &&
           !depends_on_time(system) && !loads_use(system, Bank::state);
}

std::unique_ptr<Stepper> make_wave_stepper(const System& system, double tolerance) {
    return std::make_unique<Waves>(system, tolerance);
}

}  // namespace oscilla
