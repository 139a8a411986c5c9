#include "core/analysis/poles/exact_beam.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/numbers.h"
#include "core/dynamics/beams/beam.h"

namespace oscilla {
namespace {

/// The share of a mode's largest entry below which another one is rounding.
constexpr double least_modal_share = 1e-7;

/// By bisection within π/4 of its asymptote, where there is exactly one.
template <class Equation>
double root_near(double asymptote, Equation equation) {
    double low = asymptote - std::numbers::pi / 4;
    double high = asymptote + std::numbers::pi / 4;
    const bool rises = equation(low) < 0;
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = (low + high) / 2;
        ((equation(middle) < 0) == rises ? low : high) = middle;
    }
    return (low + high) / 2;
}

bool carries_mass_or_spring(const Plant& plant, int beam) {
    const auto is_heavy = [](const Plant::Beam::Mass& mass) { return mass.mass > 0; };
    const auto is_sprung = [&](const System::BeamPlace& place) {
        return place.beam == beam && std::ranges::any_of(plant.elements, [&](const Plant::Element& element) {
                   return element.account == Account::stored && element.measure.joins(place.body);
               });
    };
    return std::ranges::any_of(plant.beams[beam].masses, is_heavy) ||
           std::ranges::any_of(plant.system->beam_places, is_sprung);
}

}  // namespace

double exact_beta_length(BeamEnd left, BeamEnd right, int index) {
    using std::numbers::pi;
    const int rigid = std::max(2 - held_freedoms(left) - held_freedoms(right), 0);
    const double n = index + 1 - rigid;
    if (n < 1) return 0;
    if (left == BeamEnd::pinned && right == BeamEnd::pinned) return n * pi;
    if (left == BeamEnd::pinned || right == BeamEnd::pinned)  // tan x = tanh x
        return root_near((n + 0.25) * pi, [](double x) { return std::sin(x) - std::cos(x) * std::tanh(x); });
    const double product = left == right ? 1 : -1;  // of cos x and cosh x
    return root_near((n + product / 2) * pi, [product](double x) { return std::cos(x) - product / std::cosh(x); });
}

std::vector<double> plant_shape(const LinearModel& model, const Mode& mode) {
    if (!model.loops) return mode.shape;
    std::vector<double> shape(model.plant->system->coordinates);
    for (int j = 0; j < std::ssize(mode.shape); ++j) {
        for (int i = 0; i < std::ssize(shape); ++i) shape[i] += model.loops->spread(i, j) * mode.shape[j];
    }
    return shape;
}

std::optional<BetaLength> beta_length(const LinearModel& model, const Mode& mode) {
    const Plant& plant = *model.plant;
    if (plant.beams.empty() || !mode.frequency()) return std::nullopt;
    const std::vector<double> shape = plant_shape(model, mode);
    int index = -1;
    int own_mode = 0;
    double largest = least_modal_share;
    for (int b = 0; b < std::ssize(plant.beams); ++b) {
        for (int k = 0; k < plant.beams[b].count(); ++k) {
            const double amplitude = std::abs(shape[plant.system->beams[b].coordinate + k]);
            if (amplitude <= largest) continue;
            largest = amplitude;
            index = b;
            own_mode = k;
        }
    }
    if (index < 0) return std::nullopt;
    const System::Beam& given = plant.system->beams[index];
    const Program& stiffness = given.bending_stiffness.entries[0].program;
    const Program& density = given.mass_per_length.entries[0].program;
    if (stiffness.changes_along() || density.changes_along()) return std::nullopt;
    const Variables<double> variables{plant.settings.data()};
    const Plant::Beam& beam = plant.beams[index];
    BetaLength found{beam.length * std::pow(mode.value * density.run(variables) / stiffness.run(variables), 0.25)};
    // Feedback, or a force that follows the motion, shifts the frequency too.
    const bool is_own = std::abs(mode.value - beam.omega_squared[own_mode]) <= 1e-7 * mode.value;
    if (is_own && !carries_mass_or_spring(plant, index))
        found.exact = exact_beta_length(given.ends[0], given.ends[1], own_mode);
    return found;
}

std::vector<double> beam_deflections(const Plant& plant, int beam, const std::vector<double>& shape, int points) {
    const Plant::Beam& own = plant.beams[beam];
    std::vector<double> deflections(points);
    for (int k = 0; k < points; ++k)
        deflections[k] =
            deflection_at(own, &shape[plant.system->beams[beam].coordinate], own.length * k / (points - 1));
    return deflections;
}

std::vector<Message> beta_length_notes(const LinearModel& model, const std::vector<Mode>& vibrations, int count) {
    constexpr int digits = 6;
    std::vector<Message> notes;
    for (int k = 0; k < std::min<int>(count, std::ssize(vibrations)); ++k) {
        const std::optional<BetaLength> found = beta_length(model, vibrations[k]);
        if (!found) continue;
        const double computed = rounded(found->computed, digits);
        notes.push_back(found->exact ? say("Mode %1 has βL = %2. The exact value is %3.", k + 1, computed,
                                           rounded(*found->exact, digits))
                                     : say("Mode %1 has βL = %2.", k + 1, computed));
    }
    return notes;
}

}  // namespace oscilla
