#include <algorithm>
#include <cmath>

#include "core/dynamics/engine/jacobian.h"
#include "core/dynamics/simd/lanes.h"
#include "core/simulation/steppers/exact/exact_stepper.h"
#include "core/simulation/steppers/exact/wave_series.h"

namespace oscilla {
namespace {

/// Chains obey ẋ = A·x + b. With ρ a bound on A's |λ|,
///
///     x(τ) − x(0) = Σ weight_k(ρ·τ)·p_k,     p₀ = ẋ(0)/ρ,     p₁ = A·p₀/ρ,     p_{k+1} = 2·A·p_k/ρ + p_{k−1}
///
/// This is Chebyshev's series along the imaginary axis. It converges for any A, and quickest for light damping. A
/// signal and its derivatives count as further states, so that b is constant.
///
/// A term reaches only one mass further than the last. So a long chain is worked out in sections that fit into the
/// cache, each with a margin of its neighbours.
class Waves final : public ExactStepper {
public:
    Waves(const System& system, double tolerance, bool is_brief)
        : system_(&system), tolerance_(tolerance), is_brief_(is_brief) {
        for (std::size_t k = 0; k < system.chains.size(); ++k) {
            const std::size_t count = system.chains[k].count;
            const std::size_t pieces = (count + longest_section - 1) / longest_section;
            for (std::size_t piece = 0; piece < pieces; ++piece)
                sections_.push_back({k, count * piece / pieces, count * (piece + 1) / pieces});
            width_ = std::max(width_, std::min(count, longest_section + 2 * most_wave_terms) + 2);
        }
        width_ = (width_ + lane_count - 1) / lane_count * lane_count;
        tables_.resize(sections_.size() <= most_kept_sections ? sections_.size() : 1);
    }

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        const Plant& plant = *right_side.values.plant();
        expand_signals(step.size);
        const WaveWeights weights = wave_weights(radius_ * step.size);
        for (Table& table : tables_) table.section = nullptr;
        is_interpolated_ = false;
        for (Row& row : rows_) {
            for (Force& force : row.forces) force.moments[0].fill(0);
        }
        has_converged_ = true;
        for (Section& section : sections_) {
            has_converged_ = expand(plant, step, section, tables_[0], &weights) && has_converged_;
            add_up(step, section, tables_[0], weights, step.to);
            for (Force& force : rows_[section.chain].forces) take_moments(plant, section, force);
        }
        for (Row& row : rows_) {
            for (Force& force : row.forces) {
                for (std::size_t n = 1; n < signals().series()[force.signal].count; ++n)
                    force.moments[n] = factors_of_integral(force.moments[n - 1]);
            }
        }
        first_energy_ = energy(plant, step.from);
        balance(plant, step, step.size, weights, step.to);
        right_side(step.to, step.to_rates, step.begin + step.size);
    }

    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        const Plant& plant = *right_side.values.plant();
        const WaveWeights weights = wave_weights(radius_ * (time - step.begin));
        const std::size_t kept = std::exchange(is_interpolated_, true) ? tables_.size() : 1;
        for (std::size_t k = 0; k < sections_.size(); ++k) {
            Table& table = tables_[k % kept];
            if (table.section != &sections_[k]) expand(plant, step, sections_[k], table, nullptr);
            add_up(step, sections_[k], table, weights, state);
        }
        balance(plant, step, time - step.begin, weights, state);
    }

    [[nodiscard]] double longest_step(RightSide& /*right_side*/, const Step& /*step*/,
                                      StepControl& /*control*/) override {
        return reach_ / radius_;
    }
    [[nodiscard]] double detail(const Plant& /*plant*/, const Step& step, double /*time*/) override {
        return std::min(0.25 / radius_, signals().degree() > 1 ? signal_detail(step.size) : HUGE_VAL);
    }
    [[nodiscard]] double cost() const override { return reach_ + 6; }
    [[nodiscard]] Outcome outcome() const override { return has_converged_ ? Outcome::done : Outcome::unfit; }
    [[nodiscard]] bool is_stiff() const override { return false; }

private:
    static constexpr std::size_t longest_section = 640;
    /// With more, the terms would take too much memory, and each interpolation works them out anew.
    static constexpr std::size_t most_kept_sections = 64;

    struct Section {
        std::size_t chain, begin, end;
        std::size_t terms = 0;  ///< that the step needs there

        /// With the margin that so many more terms need.
        [[nodiscard]] std::size_t first(std::size_t more = most_wave_terms) const {
            return begin - std::min(begin, more);
        }
    };
    /// The terms of a section. Each holds the coordinates and then the rates, from the mass before `Section::first` on.
    struct Table {
        const Section* section = nullptr;
        std::vector<double> values{};
    };
    /// Its shape holds accelerations.
    struct Force : Load {
        std::size_t begin, end;  ///< of where that is not 0
        WaveWeights pushes{};    ///< what its signal is in each term
        /// The work that a signal of 1 does on each term, and from that the factors of the work's integrals.
        std::array<WaveWeights, SignalSeries::most_terms> moments{};
        SignalSeries::Terms powers{};
    };
    struct Row {
        std::vector<double> mobility;  ///< 1/m
        std::vector<Force> forces{};
    };

    bool take_numbers(const Plant& plant) override {
        rows_.clear();
        double squared_frequency = 0;
        double decay = 0;
        for (const Plant::Chain& chain : plant.chains) {
            const System::Chain& given = system_->chains[rows_.size()];
            Row& row = rows_.emplace_back(Row{chain.mass});
            for (std::size_t k = 0; k < chain.mass.size(); ++k) {
                const auto beside = [&, mobility = row.mobility[k] =
                                            1 / chain.mass[k]](const std::vector<double>& springs) {
                    return 2 * (std::abs(springs[k]) + std::abs(springs[k + 1])) * mobility;
                };
                squared_frequency = std::max(squared_frequency, beside(chain.stiffness));
                decay = std::max(decay, beside(chain.damping));
            }
            std::optional<std::vector<LoadTerm>> terms = load_terms(given.force, given.count, 0, plant.settings.data());
            if (!terms) return false;
            for (auto& [signal, shape] : *terms) {
                std::ranges::transform(shape, row.mobility, shape.begin(), std::multiplies());
                const auto acts = [](double value) { return value != 0; };
                const std::size_t begin = std::ranges::find_if(shape, acts) - shape.begin();
                const std::size_t end = shape.rend() - std::find_if(shape.rbegin(), shape.rend(), acts);
                row.forces.push_back({{signals().add(signal), std::move(shape)}, begin, end});
            }
        }
        radius_ = std::max({std::sqrt(squared_frequency), decay, 1e-3});
        is_damped_ = decay > 0;
        // With heavy damping the terms grow to exp(ρ·h) and cancel.
        reach_ = is_brief_ ? 1.5 : decay < 0.1 * radius_ ? 16 : 4;
        return true;
    }

    /// The recurrence for the signals' derivatives over ρⁿ, on which A acts by taking the next one.
    void expand_signals(double size) {
        for (Row& row : rows_) {
            for (Force& force : row.forces) {
                const SignalSeries& series = signals().series()[force.signal];
                force.powers = series.powers();
                SignalSeries::Terms now{};
                SignalSeries::Terms earlier{};
                double factor = 1;
                for (std::size_t n = 1; n < series.count; ++n)
                    now[n - 1] = (factor *= static_cast<double>(n) / (radius_ * size)) * force.powers[n];
                for (std::size_t k = 0; k < most_wave_terms; ++k) {
                    force.pushes[k] = now[0];
                    for (std::size_t n = 1; n < series.count; ++n) earlier[n - 1] += (k > 0 ? 2 : 1) * now[n];
                    now.swap(earlier);
                }
            }
        }
    }

    /// It is indexed by the masses.
    [[nodiscard]] double* term(Table& table, std::size_t k) const {
        return table.values.data() + 2 * width_ * k + 1 - table.section->first();
    }

    /// With the `weights` of the step's end it finds how many terms the section needs, and returns whether there were
    /// enough.
    bool expand(const Plant& plant, const Step& step, Section& section, Table& table, const WaveWeights* weights) {
        const System::Chain& chain = system_->chains[section.chain];
        const std::size_t count = chain.count;
        table.section = &section;
        table.values.resize(2 * width_ * most_wave_terms);
        const std::size_t most = weights != nullptr ? most_wave_terms : section.terms;
        const double allowed = 0.1 * tolerance_ * step.scales[chain.coordinate];
        const bool is_driven = std::ranges::any_of(rows_[section.chain].forces, [&](const Force& force) {
            return force.begin < section.end + most && section.first() < force.end;
        });
        for (std::size_t k = 0; k < most; ++k) {
            const std::size_t begin = section.first(most - k);
            const std::size_t end = std::min(section.end + most - k, count);
            double* own = term(table, k);
            for (double* half : {own, own + width_}) half[begin - 1] = half[end] = 0;  // for a wall
            if (k == 0) {
                at_full_width([own, begin, end, rates = &step.from_rates[chain.coordinate], factor = 1 / radius_,
                               n = system_->coordinates, width = width_] {
                    for_lanes(begin, end, [&]<class T>(std::size_t i, T) {
                        store(own + i, factor * load<T>(rates + i));
                        store(own + width + i, factor * load<T>(rates + n + i));
                    });
                });
                continue;
            }
            const double largest = next_term(plant.chains[section.chain], rows_[section.chain], table, k, begin, end);
            if (weights == nullptr) continue;
            section.terms = k + 1;
            const double last = 2 * std::abs((*weights)[k]) * largest;
            // Before that the weights swing, and one can be 0 by chance.
            const bool is_falling = static_cast<double>(k) > radius_ * step.size + 1;
            if (is_falling && last <= allowed && (!is_driven || k > signals().degree())) return true;
            // No wave has come near. A rate is ρ times a coordinate, and heavy damping lets the terms grow.
            if (k == 1 && !is_driven && largest * (radius_ + 1 / radius_) < 1e-9 * allowed) return true;
        }
        return false;
    }

    /// Returns its largest entry.
    double next_term(const Plant::Chain& chain, const Row& row, Table& table, std::size_t k, std::size_t begin,
                     std::size_t end) {
        return at_full_width([&row, k, begin, end, n = width_, c = chain.stiffness.data(), d = chain.damping.data(),
                              mobility = row.mobility.data(), next = term(table, k), q = term(table, k - 1),
                              earlier = term(table, k > 1 ? k - 2 : 0), factor = (k > 1 ? 2 : 1) / radius_,
                              kept = k > 1 ? 1.0 : 0.0] {
            const double* v = q + n;
            Running largest;
            for_lanes(begin, end, [&]<class T>(std::size_t i, T kind) {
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
            for (const Force& force : row.forces) {
                const double push = factor * force.pushes[k - 1];
                if (push == 0) continue;
                for_lanes(std::max(begin, force.begin), std::min(end, force.end), [&]<class T>(std::size_t i, T kind) {
                    const T rate = load<T>(next + n + i) + push * load<T>(&force.shape[i]);
                    store(next + n + i, rate);
                    largest.of(kind) = larger(largest.of(kind), rate * rate);
                });
            }
            return std::sqrt(largest.largest());
        });
    }

    void add_up(const Step& step, const Section& section, Table& table, const WaveWeights& all, State& state) const {
        const WaveWeights weights = truncated(all, section.terms);
        at_full_width([&] {
            for (std::size_t half = 0; half < 2; ++half) {
                const std::size_t slot = half * system_->coordinates + system_->chains[section.chain].coordinate;
                double* sum = &state[slot];
                const double* start = &step.from[slot];
                for (std::size_t j = 0; j < section.terms; j += 4, start = sum) {
                    const auto weight = [&](std::size_t more) {
                        return j + more < section.terms ? weights[j + more] : 0;
                    };
                    const auto own = [&](std::size_t more) {
                        return term(table, std::min(j + more, section.terms - 1)) + half * width_;
                    };
                    const std::array w{weight(0), weight(1), weight(2), weight(3)};
                    const std::array p{own(0), own(1), own(2), own(3)};
                    for_lanes(section.begin, section.end, [&]<class T>(std::size_t k, T) {
                        store(sum + k, load<T>(start + k) + w[0] * load<T>(p[0] + k) + w[1] * load<T>(p[1] + k) +
                                           w[2] * load<T>(p[2] + k) + w[3] * load<T>(p[3] + k));
                    });
                }
            }
        });
    }

    /// A constant force needs none.
    void take_moments(const Plant& plant, const Section& section, Force& force) {
        const double* mass = plant.chains[section.chain].mass.data();
        for (std::size_t k = 0; signals().series()[force.signal].count > 1 && k < section.terms; ++k)
            force.moments[0][k] +=
                (k > 0 ? 2 : 1) * work_of(force, mass, term(tables_[0], k), section.begin, section.end);
    }

    static double work_of(const Force& force, const double* mass, const double* way, std::size_t begin,
                          std::size_t end) {
        return at_full_width([&] {
            Running sum;
            for_lanes(std::max(begin, force.begin), std::min(end, force.end), [&]<class T>(std::size_t i, T kind) {
                sum.of(kind) += load<T>(&force.shape[i]) * load<T>(mass + i) * load<T>(way + i);
            });
            return sum.sum();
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

    static double work_of_change(const Force& force, std::size_t count, double theta, double reach,
                                 const WaveWeights& weights) {
        return at_full_width([&] {
            SignalSeries::Terms taylor = force.powers;  // Horner's scheme moves its centre to θ
            Running sum;
            double factor = 1;
            for (std::size_t n = 0; n < count; ++n, factor *= -static_cast<double>(n) / reach) {
                for (std::size_t k = count - 1; k > n; --k) taylor[k - 1] += theta * taylor[k];
                Lanes integral{};
                for (std::size_t k = 0; n > 0 && k < weights.size(); k += lane_count)
                    integral += load<Lanes>(&weights[k]) * load<Lanes>(&force.moments[n][k]);
                sum.wide += factor * taylor[n] * integral;
            }
            return sum.sum();
        });
    }

    /// By parts, a force u(τ) does the work u·Δq − u̇·∫Δq + ü·∬Δq − …, and the dampers have taken what is then missing.
    void balance(const Plant& plant, const Step& step, double elapsed, const WaveWeights& weights, State& state) {
        const double theta = elapsed / step.size;
        double work = 0;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const System::Chain& chain = system_->chains[index];
            const double* mass = plant.chains[index].mass.data();
            for (const Force& force : rows_[index].forces) {
                const SignalSeries& series = signals().series()[force.signal];
                work += series.at(theta) * (work_of(force, mass, &state[chain.coordinate], 0, chain.count) -
                                            work_of(force, mass, &step.from[chain.coordinate], 0, chain.count));
                if (series.count > 1) work += work_of_change(force, series.count, theta, radius_ * step.size, weights);
            }
        }
        const double lost = is_damped_ ? first_energy_ + work - energy(plant, state) : 0;
        state[system_->supplied_slot()] = step.from[system_->supplied_slot()] + work;
        state[system_->dissipated_slot()] = step.from[system_->dissipated_slot()] + lost;
    }

    const System* system_;
    double tolerance_;
    bool is_brief_;
    std::vector<Section> sections_;
    std::size_t width_ = 0;      ///< of half a term in a table
    std::vector<Table> tables_;  ///< a step uses only the first until it is interpolated a second time
    bool is_interpolated_ = false;
    std::vector<Row> rows_;  ///< of each chain
    double radius_ = 0;      ///< ρ
    double reach_ = 0;       ///< the longest ρ·h
    bool is_damped_ = false;
    bool has_converged_ = true;
    double first_energy_ = 0;
};

}  // namespace

/// A short chain gains nothing by it.
std::unique_ptr<ExactStepper> make_wave_stepper(const System& system, double tolerance, bool is_brief) {
    int masses = 0;
    for (const System::Chain& chain : system.chains) masses += chain.count;
    const bool suits = masses >= 32 && system.slots() == 2 * masses + 2 && system.supports.empty() &&
                       system.controllers.empty() && system.elements.empty() && !loads_use(system, Bank::state);
    return suits ? std::make_unique<Waves>(system, tolerance, is_brief) : nullptr;
}

}  // namespace oscilla
