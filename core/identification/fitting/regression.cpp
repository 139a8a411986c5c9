#include "core/identification/fitting/regression.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/identification/fitting/parameter_equation.h"

namespace oscilla::fitting {
namespace {

/// The smoothed states with their derivatives, but for the ends, where smoothing is poor.
struct Motion {
    Vector times;
    std::vector<State> states, rates;
    std::size_t half_width = 1;

    /// What holds at each instant holds for weighted means too, and in these most of the derivatives' noise cancels.
    [[nodiscard]] std::vector<Vector> means(const std::function<Vector(std::size_t)>& at) const {
        std::vector<Vector> sums(times.size() / half_width + 2);
        for (std::size_t k = 0; k < times.size(); ++k) {
            const Vector values = at(k);
            const double share = 0.5 - 0.5 * std::cos(std::acos(-1.0) * static_cast<double>(k % half_width) /
                                                      static_cast<double>(half_width));
            for (const auto& [sum, weight] :
                 {std::pair(&sums[k / half_width], 1 - share), std::pair(&sums[k / half_width + 1], share)}) {
                sum->resize(values.size());
                add_multiple(*sum, weight, values);
            }
        }
        sums.resize(times.size() / half_width);  // the last ones, like the first, have only part of their window
        sums.erase(sums.begin());
        return sums;
    }
};

Motion smoothed_motion(const FitProblem& problem) {
    const System& system = *problem.plant->system;
    if (!system.beams.empty())
        throw Error(say("the regressor would need every mode of a beam to be measured. Fit by simulation."));
    if (system.held_count > 0)
        throw Error(say("the regressor cannot tell what a relay or a sampled controller holds. Fit by simulation."));
    if (!problem.poses.is_complete(system) || system.states() > system.first_controller_slot()) {
        std::vector<std::string> missing;
        for (int slot = 0; slot < system.states() && missing.size() < 12; ++slot) {
            const bool is_rate = slot >= system.coordinates && slot < system.motion_slots();
            if (!is_rate && std::ranges::count(problem.poses.slots, slot) == 0)
                missing.push_back(system.state_name(slot));
        }
        throw Error(say(
            "the regressor needs every coordinate, temperature and other state to be measured, and lacks %1. Map more "
            "columns, or fit by simulation.",
            join(missing, ", ")));
    }
    const SmoothPoses poses(problem, problem.experiment.range);
    const std::size_t count = poses.times().size();
    const std::size_t needed = 3 * Smoother::fewest_samples + 2 * problem.names.size();
    if (count < needed)
        throw Error(
            say("there are too few rows for the regressor's derivatives: it needs %1 without gaps. Widen the "
                "range, or fit by simulation.",
                static_cast<double>(needed)));
    Motion motion;
    for (std::size_t k = poses.half_width(); k + poses.half_width() < count; ++k) {
        if (k % 256 == 0) problem.poll();
        motion.times.push_back(poses.times()[k]);
        poses.place(k, motion.states.emplace_back(problem.plant->start), motion.rates.emplace_back(system.slots()));
    }
    motion.half_width =
        std::clamp<std::size_t>(motion.times.size() / (10 * problem.names.size() + 10), 1, 2 * poses.half_width());
    return motion;
}

/// The normal equations of the linear problem, with the rest as a last column.
struct Products {
    DenseMatrix matrix;
    double rows = 0;
};

Products products_of(const ParameterEquation& equation, const FitProblem& problem, const Motion& motion) {
    const int width = static_cast<int>(equation.groups().size()) + 1;
    Dynamics<double> dynamics(problem.plant);
    State unused(problem.plant->start.size());
    Products products{DenseMatrix(width, width)};
    const auto entries_at = [&](std::size_t k) {
        dynamics.evaluate(motion.times[k], motion.states[k].data(), unused.data());
        return equation.entries(dynamics, motion.rates[k]);
    };
    for (const Vector& entries : motion.means(entries_at)) {
        for (std::size_t row = 0; row < entries.size(); row += width, ++products.rows) {
            for (int i = 0; i < width; ++i) {
                for (int j = 0; j < width; ++j) products.matrix(i, j) += entries[row + i] * entries[row + j];
            }
        }
    }
    if (!(largest_magnitude(products.matrix.entries()) < 1e200))
        throw Error(say("the equations have no finite value along the measurements."));
    return products;
}

/// Equations without a known term hold for any multiple of their groups, and so give only the ratios to one of them.
/// For each group that is the index of this one, or −1.
std::vector<int> references_of(const ParameterEquation& equation, const DenseMatrix& products) {
    const int n = products.rows() - 1;
    std::vector<int> references(n, -1);
    for (int k = 0; k < n; ++k) {
        if (references[k] >= 0 || !equation.is_inertia(k) || products(k, k) == 0) continue;
        std::vector<int> linked{k};
        for (std::size_t next = 0; next < linked.size(); ++next) {
            for (int other = 0; other <= n; ++other) {
                if (products(linked[next], other) != 0 && std::ranges::count(linked, other) == 0)
                    linked.push_back(other);
            }
        }
        if (std::ranges::count(linked, n) > 0) continue;
        for (const int other : linked) references[other] = k;
    }
    return references;
}

/// A matrix L with Lᵀ·L = products, so that L·(groups, 1) is as long as all the equations' errors together.
DenseMatrix root_of(DenseMatrix products) {
    const int n = products.rows();
    Vector lengths;
    for (int k = 0; k < n; ++k) lengths.push_back(products(k, k) > 0 ? std::sqrt(products(k, k)) : 1);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) products(i, j) /= lengths[i] * lengths[j];
    }
    const SingularValues parts = singular_values(products);
    DenseMatrix root(n, n);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) root(i, j) = std::sqrt(parts.values[i]) * parts.v(j, i) * lengths[j];
    }
    return root;
}

Regression least_of(const LeastSquares& squares, Vector start, double rows) {
    Unknowns at{std::move(start)};
    const Minimum minimum = minimise(squares, at, {300, 1e-12, 1e-12});
    const double freedom = std::max(rows - static_cast<double>(at.shared.size()), 1.0);
    return {at.shared, uncertainty_of(linearise_squares(squares, at, minimum.residuals, true), minimum.cost / freedom)};
}

std::string bracketed(const Expression& formula) {
    return formula.operands().empty() ? to_text(formula) : "(" + to_text(formula) + ")";
}

Regression regress_linearly(const ParameterEquation& equation, const FitProblem& problem, const Motion& motion) {
    const Products products = products_of(equation, problem, motion);
    const std::vector<int> references = references_of(equation, products.matrix);
    const DenseMatrix root = root_of(products.matrix);
    const Vector guess = equation.group_values(problem.plant->settings);
    const auto errors_of = [&](const Vector& groups) {
        Vector scaled = groups;
        for (std::size_t k = 0; k < groups.size(); ++k) {
            if (references[k] >= 0) scaled[k] *= guess[references[k]] / groups[references[k]];
        }
        scaled.push_back(1);
        return root * scaled;
    };

    // First the groups, each free of the others. The problem is linear, so the start does not matter.
    LeastSquares linear{.threads = 1};
    const double total =
        std::max(largest_magnitude(errors_of(guess)), std::sqrt(products.matrix.entries().back())) + 1e-100;
    std::vector<int> unknown;
    for (int k = 0; k < std::ssize(guess); ++k) {
        if (references[k] == k) continue;
        unknown.push_back(k);
        linear.bounds.push_back({.floor = products.matrix(k, k) > 0 ? total / std::sqrt(products.matrix(k, k)) : 1});
    }
    linear.residuals = [&](const Vector& values, const Vector&, std::size_t) {
        Vector groups = guess;
        for (std::size_t k = 0; k < values.size(); ++k) groups[unknown[k]] = values[k];
        return errors_of(groups);
    };
    const Regression groups = least_of(linear, Vector(unknown.size()), products.rows);

    // Then the parameters that come nearest to these groups, within their bounds.
    Vector start = problem.guess;
    std::vector<Estimate::Quantity> found;
    bool are_parameters = unknown.size() == guess.size();
    for (std::size_t k = 0; k < unknown.size(); ++k) {
        const Expression& group = equation.groups()[unknown[k]];
        const int reference = references[unknown[k]];
        const double unit = reference >= 0 ? guess[reference] : 1;
        const std::optional<double>& error = groups.uncertainty.errors[k];
        found.push_back(
            {reference >= 0 ? bracketed(group) + "/" + bracketed(equation.groups()[reference]) : to_text(group),
             groups.values[k] / unit, error ? std::optional(*error / std::abs(unit)) : std::nullopt});
        const std::size_t single = std::ranges::find(problem.names, to_text(group)) - problem.names.begin();
        are_parameters = are_parameters && single < start.size();
        if (single < start.size() && error && groups.values[k] > problem.bounds[single].low)
            start[single] = std::min(groups.values[k], problem.bounds[single].high);
    }
    const auto errors_with = [&](const Vector& values, const Vector&, std::size_t) {
        return errors_of(equation.group_values(problem.plant_with(values)->settings));
    };
    Regression result = least_of({errors_with, problem.bounds, {}, problem.observer.poll, false}, start, products.rows);
    if (!are_parameters) result.groups = std::move(found);
    return result;
}

/// The measured accelerations and rates of the first order against those that the model has in the measured states.
Regression regress_on_rates(const FitProblem& problem, const Motion& motion) {
    const System& system = *problem.plant->system;
    const int count = system.coordinates + system.temperatures + system.inner_count;
    const auto misses = [&](const Vector& values, const Vector&, std::size_t) {
        problem.poll();
        Dynamics<double> dynamics(problem.plant_with(values));
        State rates(system.slots());
        Vector all;
        const auto miss_at = [&](std::size_t k) {
            dynamics.evaluate(motion.times[k], motion.states[k].data(), rates.data());
            Vector miss(rates.begin() + system.coordinates, rates.begin() + system.coordinates + count);
            add_multiple(miss, -1, std::span(motion.rates[k]).subspan(system.coordinates, count));
            return miss;
        };
        for (const Vector& mean : motion.means(miss_at)) all.insert(all.end(), mean.begin(), mean.end());
        return all;
    };
    Regression result = least_of({misses, problem.bounds, {}, problem.observer.poll}, problem.guess,
                                 static_cast<double>(misses(problem.guess, {}, 0).size()));
    result.notes.push_back(
        say("this model has no parameter equation that is linear in groups of the fitted parameters, "
            "so the error of its state equations was minimised, starting from the present values."));
    return result;
}

}  // namespace

Regression regress(const FitProblem& problem) {
    const Motion motion = smoothed_motion(problem);
    const std::optional<ParameterEquation> equation = ParameterEquation::of(problem);
    return equation ? regress_linearly(*equation, problem, motion) : regress_on_rates(problem, motion);
}

}  // namespace oscilla::fitting
