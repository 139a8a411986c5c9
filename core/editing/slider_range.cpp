#include "core/editing/slider_range.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

/// The part of a logarithmic slider's travel that stands for 0.
constexpr double zero_notch = 0.03;

SliderRange automatic_range(double value, const Usage& usage, bool is_input) {
    if (usage.range != Range::any && (value < 0 || (value == 0 && usage.range != Range::non_negative)))
        value = 1;  // a mistake
    const double size = std::abs(value);
    if (usage.range == Range::count)
        return {1, std::min<double>(max_cells, nice_above(std::max(10 * size, 20.0))), size > 10, false, true};
    if (usage.unit == "rad") return {std::min(-std::numbers::pi, value), std::max(std::numbers::pi, value)};
    if (usage.unit == "°C")
        return {std::min(-50.0, 50 * std::floor(value / 50)), std::max(200.0, 100 * std::ceil(value / 50))};
    if (usage.unit == "m/s²" && value >= 0) return {0, nice_above(std::max(2 * value, 10.0))};
    const bool is_signed =
        is_input || value < 0 ||
        (usage.range == Range::any && (usage.unit == "m" || usage.unit == "m/s" || usage.unit == "rad/s"));
    const bool is_coefficient = usage.range != Range::any || usage.unit.starts_with("N·") || usage.unit == "N/m";
    if (is_signed || (value == 0 && !is_coefficient)) {
        const double reach = size > 0 ? nice_above(2 * size) : (is_input ? 10 : 1);
        return {-reach, reach};
    }
    if (value == 0) return {0.01, 100, true, true};
    const double spread = usage.unit == "m" ? 4 : 20;
    return {nice_below(value / spread), nice_above(value * spread), true,
            usage.range != Range::positive && usage.unit != "kg·m²"};
}

}  // namespace

double SliderRange::value_at(double position) const {
    if (position <= (reaches_zero ? zero_notch / 2 : 0)) return reaches_zero ? 0 : low;
    if (position >= 1) return high;
    if (reaches_zero) position = std::max(position - zero_notch, 0.0) / (1 - zero_notch);
    const double pitch = nice_below((high - low) / 200);
    const double value = logarithmic ? rounded(low * std::pow(high / low, position), 3)
                                     : rounded(pitch * std::round(std::lerp(low, high, position) / pitch), 12);
    return std::clamp(whole ? std::round(value) : value + 0.0, low, high);
}

double SliderRange::position_of(double value) const {
    if (value < low || high <= low) return 0;
    const double share =
        std::min(logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low), 1.0);
    return reaches_zero ? zero_notch + (1 - zero_notch) * share : share;
}

SliderRange slider_range(const Plant& plant, const std::string& name) {
    const Parameter* parameter = plant.document->parameter(name);
    const double value = plant.evaluate(parameter != nullptr ? parameter->value : plant.document->inputs[name]);
    const SliderRange automatic = automatic_range(value, usage_of(*plant.document, name), parameter == nullptr);
    if (parameter == nullptr || (parameter->min.empty() && parameter->max.empty())) return automatic;
    SliderRange range{plant.evaluate(parameter->min, automatic.low), plant.evaluate(parameter->max, automatic.high)};
    range.logarithmic = range.low > 0 && range.high >= 50 * range.low;
    range.whole = automatic.whole;
    return range.low < range.high ? range : automatic;
}

}  // namespace oscilla
