#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/bodies/measure.h"

namespace oscilla {

namespace {

/// Rounding below this share of what was added up counts as 0.
constexpr double balance_noise = 1e-10;

/// The balance of one coordinate at the zero pose: Σ slope·force = load. The forces are the tensions of the springs
/// that take a preload, and then those of the constraints.
struct StaticBalance {
    int body = 0;
    std::vector<double> slopes;
    double load = 0;
    double load_size = 0;               ///< of the terms in `load`
    std::vector<double> slope_sizes{};  ///< the same for each slope

    void subtract(double factor, const StaticBalance& other) {
        for (std::size_t k = 0; k < slopes.size(); ++k) {
            slopes[k] -= factor * other.slopes[k];
            slope_sizes[k] += std::abs(factor * other.slopes[k]);
            if (std::abs(slopes[k]) < balance_noise * slope_sizes[k]) slopes[k] = 0;
        }
        load -= factor * other.load;
        load_size += std::abs(factor) * other.load_size;
    }
};

/// Finds the preloads with the least energy, Σ F²/2c, that hold the zero pose. A law takes part with its slope at its
/// own preload for c, which is found by iteration.
class Preloader {
public:
    explicit Preloader(Binder& binder) : binder_(binder), plant_(binder.plant()), system_(binder.system()) {}

    void run() {
        for (int k = 0; k < std::ssize(plant_.elements); ++k) {
            const Plant::Element& element = plant_.elements[k];
            const bool is_elastic = system_.elements[k].law || element.coefficient > 0;
            if (system_.elements[k].takes_preload() && is_elastic && !element.pulls_by_gap) springs_.push_back(k);
        }
        int coordinates = 0;
        for (const System::Body& body : system_.bodies) coordinates += body.coordinate_count();
        if (std::max<int>(coordinates, std::ssize(springs_)) > max_balanced_size)
            return refuse(
                say("the limit is %1 coordinates and as many springs. Give the springs their rest lengths instead.",
                    max_balanced_size));
        if (!can_rest()) return;
        write_balances();
        eliminate_constraints();
        iterate();
    }

private:
    void refuse(Message cause) { binder_.report({.field = "balanced"}, std::move(cause)); }
    [[nodiscard]] const std::string& id_of(int part) const { return plant_.document->parts[part].id; }

    [[nodiscard]] double tension(int element, double stretch) const {
        const std::optional<Law>& law = system_.elements[element].law;
        return law ? law->program.run(Variables<double>{.settings = plant_.settings.data(), .signals = &stretch})
                   : plant_.elements[element].coefficient * stretch;
    }

    bool can_rest() {
        for (std::size_t k = 0; k < plant_.constraints.size(); ++k) {
            double error = 0;
            double size = 0;
            for (const auto& [measure, factor] : plant_.constraints[k].terms) {
                error += factor * (measure.at_zero() - measure.rest);
                size += norm(measure.from.arm) + norm(measure.to.arm) + measure.rest;
            }
            if (std::abs(error) <= 1e-6 * size) continue;
            const bool is_pin = plant_.constraints[k].kind == ConstraintKind::pin;
            const std::string& id = id_of(system_.constraints[k].part);
            refuse(
                is_pin
                    ? say("the ends of '%1' are %2 m apart where all coordinates are 0, so that is no pose of the "
                          "model.",
                          id, norm(plant_.constraints[k].ends().gap))
                    : say("'%1' does not have its length where all coordinates are 0, so that is no pose of the model.",
                          id));
            return false;
        }
        for (std::size_t k = 0; k < plant_.elements.size(); ++k) {
            const Plant::Measure& measure = plant_.elements[k].measure;
            if (system_.elements[k].inner.empty() || measure.at_zero() == measure.rest) continue;
            refuse(say("'%1' creeps, so it cannot keep a preload. Leave out its rest length.",
                       id_of(system_.elements[k].part)));
            return false;
        }
        return true;
    }

    void write_balances() {
        const std::vector<double> zeros(springs_.size() + plant_.constraints.size());
        std::vector<int> row_of(system_.coordinates);
        for (int k = 0; k < std::ssize(system_.bodies); ++k) {
            for (int own = 0; own < system_.bodies[k].coordinate_count(); ++own) {
                row_of[system_.bodies[k].coordinate + own] = static_cast<int>(rows_.size());
                rows_.push_back({.body = k, .slopes = zeros, .slope_sizes = zeros});
            }
        }
        Mechanics<double> pose(plant_);
        for (int k = 0; k < std::ssize(system_.supports); ++k) pose.support(k) = {};
        pose.place_bodies(State(system_.motion_slots()).data());
        const auto cleaned = [&](int body, int own, double slope) {
            return std::abs(slope) < 1e-12 * plant_.bodies[body].reach(own) ? 0 : slope;
        };
        const auto as_load = [&](double force) {
            return [&, force](int body, int own, double slope) {
                StaticBalance& row = rows_[row_of[plant_.bodies[body].coordinate + own]];
                row.load -= force * cleaned(body, own, slope);
                row.load_size += std::abs(force * slope);
            };
        };
        const auto as_column = [&](std::size_t column) {
            return [&, column](int body, int own, double slope) {
                StaticBalance& row = rows_[row_of[plant_.bodies[body].coordinate + own]];
                row.slopes[column] += cleaned(body, own, slope);
                row.slope_sizes[column] += std::abs(slope);
                if (std::abs(row.slopes[column]) < balance_noise * row.slope_sizes[column]) row.slopes[column] = 0;
            };
        };
        for (int k = 0; k < std::ssize(plant_.bodies); ++k) {
            const Plant::Body& body = plant_.bodies[k];
            const bool is_poised = norm(body.com) < 1e-12 * norm(body.own_com);  // by a counterweight
            generalise_load(plant_, pose, k, Vec2{0, 1}, is_poised ? 0 : body.com.x,
                            as_load(body.mass * plant_.gravity));
        }
        for (int k = 0; k < std::ssize(plant_.elements); ++k) {
            const Plant::Measure& measure = plant_.elements[k].measure;
            if (const auto own = std::ranges::find(springs_, k); own != springs_.end()) {
                measure_slopes(plant_, pose, measure, 1.0, as_column(own - springs_.begin()));
            } else if (plant_.elements[k].account == Account::stored) {
                measure_slopes(plant_, pose, measure, 1.0, as_load(tension(k, measure.at_zero() - measure.rest)));
            }
        }
        for (std::size_t k = 0; k < plant_.constraints.size(); ++k) {
            for (const auto& [measure, factor] : plant_.constraints[k].terms)
                measure_slopes(plant_, pose, measure, factor, as_column(springs_.size() + k));
        }
    }

    /// A constraint's force costs no energy, so it takes one balance away.
    void eliminate_constraints() {
        for (std::size_t k = springs_.size(); k < springs_.size() + plant_.constraints.size() && !rows_.empty(); ++k) {
            const auto largest =
                std::ranges::max_element(rows_, {}, [&](const StaticBalance& row) { return std::abs(row.slopes[k]); });
            if (largest->slopes[k] == 0) continue;
            const StaticBalance pivot = std::move(*largest);
            rows_.erase(largest);
            for (StaticBalance& row : rows_) row.subtract(row.slopes[k] / pivot.slopes[k], pivot);
        }
    }

    /// The rows are made orthogonal in the product Σ c·a·b. The forces are then a sum of one share for each.
    std::optional<std::vector<double>> least_forces(const std::vector<double>& stiffness) {
        const auto product = [&](const StaticBalance& a, const StaticBalance& b) {
            double sum = 0;
            for (std::size_t k = 0; k < stiffness.size(); ++k) sum += stiffness[k] * a.slopes[k] * b.slopes[k];
            return sum;
        };
        std::vector<std::pair<StaticBalance, double>> basis;
        std::vector<double> forces(stiffness.size());
        for (StaticBalance row : rows_) {
            for (int pass = 0; pass < 2; ++pass) {
                for (const auto& [other, square] : basis) {
                    if (const double overlap = product(row, other); overlap != 0) row.subtract(overlap / square, other);
                }
            }
            const double square = product(row, row);
            if (square > 0) {
                for (std::size_t k = 0; k < forces.size(); ++k)
                    forces[k] += stiffness[k] * row.slopes[k] * row.load / square;
                basis.emplace_back(std::move(row), square);
            } else if (!(std::abs(row.load) <= 10 * balance_noise * row.load_size)) {
                refuse(
                    say("no preload holds '%1' where its coordinate is 0. It needs a spring without a rest length or "
                        "angle that acts against its weight.",
                        id_of(system_.bodies[row.body].part)));
                return std::nullopt;
            }
        }
        return forces;
    }

    /// The stretch nearest to 0 at which a spring has that tension.
    [[nodiscard]] std::optional<double> stretch_at(int element, double force) const {
        if (!system_.elements[element].law) return force / plant_.elements[element].coefficient;
        const double excess = tension(element, 0) - force;
        if (excess == 0) return 0;
        const auto is_past = [&](double stretch) { return (tension(element, stretch) - force) * excess <= 0; };
        constexpr double growth = 1.05;
        for (int step = 0; step < 1000; ++step) {
            for (const double side : {-std::copysign(1.0, excess), std::copysign(1.0, excess)}) {
                double outer = side * 1e-15 * std::pow(growth, step);
                if (!is_past(outer)) continue;
                double inner = step == 0 ? 0 : outer / growth;
                for (int halving = 0; halving < 60; ++halving) {
                    const double middle = std::midpoint(inner, outer);
                    (is_past(middle) ? outer : inner) = middle;
                }
                const bool jumps = std::abs(tension(element, outer) - force) > 1e-6 * std::abs(excess);
                return jumps ? std::nullopt : std::optional(outer);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] double stiffness_at(int element, double stretch, double otherwise) const {
        if (!system_.elements[element].law) return plant_.elements[element].coefficient;
        const double step = 1e-5 * std::abs(stretch) + 1e-12;
        const double slope = std::abs(tension(element, stretch + step) - tension(element, stretch - step)) / (2 * step);
        return slope > 1e-12 && std::isfinite(slope) ? slope : otherwise;
    }

    void iterate() {
        constexpr int most_rounds = 200;
        std::vector<double> stiffness;
        for (const int k : springs_) stiffness.push_back(stiffness_at(k, 0, 1));
        std::vector<double> last(springs_.size());
        int too_weak = -1;
        bool holds = false;
        for (int round = 0; round < most_rounds; ++round) {
            const std::optional<std::vector<double>> forces = least_forces(stiffness);
            if (!forces) return;
            std::vector<double> stretches;
            bool is_final = true;
            for (std::size_t k = 0; k < springs_.size(); ++k) {
                const double force = (*forces)[k];
                const std::optional<double> stretch = stretch_at(springs_[k], force);
                if (stretch) stretches.push_back(*stretch);
                if (!stretch) too_weak = springs_[k];
                if (!system_.elements[springs_[k]].law) continue;
                is_final = is_final && std::abs(force - last[k]) <= 1e-10 * std::abs(force);
                last[k] = force;
                // Half a step at a time, or a softening law would swing between too much and too little.
                stiffness[k] = stretch ? std::sqrt(stiffness[k] * stiffness_at(springs_[k], *stretch, stiffness[k]))
                                       : 0.7 * stiffness[k];
            }
            if (stretches.size() == springs_.size()) {
                holds = true;
                set_preloads(stretches);
            }
            if (is_final) break;
        }
        if (!holds)
            refuse(say("the law of '%1' never reaches the tension that would hold the model.",
                       id_of(system_.elements[too_weak].part)));
    }

    void set_preloads(const std::vector<double>& stretches) {
        for (std::size_t k = 0; k < springs_.size(); ++k) {
            Plant::Element& spring = plant_.elements[springs_[k]];
            spring.preload = stretches[k];
            spring.measure.rest = spring.measure.at_zero() - stretches[k];
        }
    }

    Binder& binder_;
    Plant& plant_;
    const System& system_;
    std::vector<int> springs_;  ///< the elements that take a preload
    std::vector<StaticBalance> rows_;
};

}  // namespace

void preload_springs(Binder& binder) { Preloader(binder).run(); }

}  // namespace oscilla
