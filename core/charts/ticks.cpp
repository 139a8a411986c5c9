#include "core/charts/ticks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/base/message.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

std::string fixed_text(double number, int decimals) {
    return with_minus_sign(fmt::format("{:.{}f}", number, decimals));
}

std::string power_of_ten(int exponent) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text = "10";
    for (const char digit : std::to_string(exponent)) text += digit == '-' ? "⁻" : raised.at(digit - '0');
    return text;
}

int decade_of(double number) { return static_cast<int>(std::floor(std::log10(number) + 1e-9)); }

double first_multiple(double low, double step) { return std::ceil(low / step - 1e-6); }
double last_multiple(double high, double step) { return std::floor(high / step + 1e-6); }

double tick_step(double low, double high, double room, bool in_degrees) {
    const double least = (high - low) / std::clamp(room, 1.0, 12.0);
    if (in_degrees && least > 20 && least <= 360) {
        for (const double step : {30, 45, 90, 180, 360}) {
            if (step >= least && last_multiple(high, step) > first_multiple(low, step)) return step;
        }
    }
    double step = nice_above(least);
    while (last_multiple(high, step) <= first_multiple(low, step)) step = nice_below(0.9 * step);
    return step;
}

Ticks even_ticks(double low, double high, double room, bool in_degrees) {
    const double step = tick_step(low, high, room, in_degrees);
    Ticks ticks;
    if (std::max(std::abs(low), std::abs(high)) > 1e5 * step) {
        const double coarse = std::pow(10.0, decade_of(high - low) + 1);
        ticks.offset = rounded(coarse * std::round((low + high) / 2 / coarse), 15);
    }
    low -= ticks.offset;
    high -= ticks.offset;
    const int decade = decade_of(std::max(std::abs(low), std::abs(high)));
    if (decade < -2 || decade > 3) ticks.exponent = 3 * static_cast<int>(std::floor((decade + 0.5) / 3));
    const double factor = std::pow(10.0, ticks.exponent);
    const int decimals = std::max(0, -decade_of(step / factor));
    const auto last = std::llround(last_multiple(high, step));
    for (auto multiple = std::llround(first_multiple(low, step)); multiple <= last; ++multiple) {
        const double value = static_cast<double>(multiple) * step;
        ticks.marks.push_back({ticks.offset + value, fixed_text(value / factor, multiple == 0 ? 0 : decimals)});
    }
    return ticks;
}

Ticks decade_ticks(const AxisRange& range, double room) {
    const double room_per_decade = std::max(room, 1.0) / range.span();
    const int stride = room_per_decade >= 0.75 ? 1 : static_cast<int>(nice_above(0.75 / room_per_decade));
    const bool is_plain = range.low > -3.5 && range.high < 4.5;
    const bool has_few_decades = last_multiple(range.high, 1) - first_multiple(range.low, 1) < 2;
    const bool names_steps = has_few_decades && room_per_decade >= 2;
    Ticks ticks;
    for (auto decade = static_cast<int>(std::floor(range.low)); decade <= range.high + 1e-9; ++decade) {
        if (decade % stride != 0) continue;
        for (int digit = 1; digit < (room_per_decade >= 1.1 ? 10 : 2); ++digit) {
            const double value = digit * std::pow(10.0, decade);
            if (std::abs(range.share_of(value) - 0.5) > 0.5 + 1e-9) continue;
            std::string label;
            if (digit == 1 || (names_steps && (digit == 2 || digit == 5))) {
                label = is_plain ? fixed_text(value, std::max(0, -decade))
                                 : (digit == 1 ? "" : std::to_string(digit) + "·") + power_of_ten(decade);
            }
            ticks.marks.push_back({value, label});
        }
    }
    return ticks;
}

}  // namespace

Ticks choose_ticks(const AxisRange& range, double room, bool in_degrees) {
    if (range.logarithmic) {
        Ticks ticks = decade_ticks(range, room);
        const auto labels = std::ranges::count_if(ticks.marks, [](const Tick& tick) { return !tick.label.empty(); });
        if (labels >= 2 || range.span() > 2) return ticks;
    }
    return even_ticks(range.value_at(0), range.value_at(1), room, in_degrees);
}

Ticks axis_ticks(const Axis& axis, const AxisRange& range, double room) {
    Ticks ticks;
    if (!axis.places.empty()) {
        double place = 0;
        for (const std::string& name : axis.places) {
            if (++place >= range.low && place <= range.high) ticks.marks.push_back({place, name});
        }
        return ticks;
    }
    ticks = choose_ticks(range, room, axis.unit == "°" || axis.unit == degrees_word());
    if (!axis.counts) return ticks;
    std::erase_if(ticks.marks, [](const Tick& tick) { return std::abs(tick.value - std::round(tick.value)) > 1e-9; });
    for (Tick& tick : ticks.marks) {
        if (ticks.exponent == 0 && ticks.offset == 0) tick.label = std::to_string(std::lround(tick.value));
    }
    return ticks;
}

std::string with_minus_sign(std::string_view number) {
    std::string text;
    for (const char letter : number) text += letter == '-' ? "−" : std::string(1, letter);
    return text;
}

Notation axis_title(const Axis& axis, const Ticks& ticks) {
    Notation scale;
    if (ticks.exponent != 0) {
        scale = {{"10"}, {fixed_text(ticks.exponent, 0), false, 1}};
    }
    if (!axis.unit.empty()) scale.push_back({(scale.empty() ? "" : " ") + axis.unit});
    Notation title = axis.name;
    if (ticks.offset != 0) {
        if (title.empty()) title.push_back({"…"});
        title.push_back({(ticks.offset > 0 ? " − " : " + ") + rounded_text(std::abs(ticks.offset), 15)});
    }
    if (title.empty())
        return scale == Notation{{"°"}} ? Notation{{degrees_word()}} : scale;  // the sign alone would be overlooked
    return scale.empty() ? title : title + Notation{{" ("}} + scale + Notation{{")"}};
}

std::string degrees_word() { return spell(say("degrees")); }

}  // namespace oscilla
