#include "core/base/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

#include <fmt/compile.h>
#include <fmt/format.h>

// Emscripten's standard library cannot read a double.
#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>
#endif

namespace oscilla {

#ifdef __EMSCRIPTEN__
using fast_float::from_chars;
#else
using std::from_chars;
#endif

void append_exact(std::string& text, double number) {
    std::array<char, 32> digits;                                                       // a double takes 24 at most
    const char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number + 0.0);  // adding 0 turns −0 into 0
    text.append(digits.data(), end - digits.data());
}

std::string exact_text(double number) {
    std::string text;
    append_exact(text, number);
    return text;
}

double rounded(double number, int digits) {
    std::array<char, 32> text;
    const std::size_t size = fmt::format_to_n(text.data(), text.size(), "{:.{}g}", number, digits).size;
    return size <= text.size() ? read_number({text.data(), size}).value_or(number) : number;
}

std::string rounded_text(double number, int digits) {
    std::string text = fmt::format("{:.{}g}", rounded(number, digits) + 0.0, std::max(digits, 6));
    const std::size_t mark = text.find('e');
    if (mark == std::string::npos) return text;
    return text.substr(0, mark + 1) + std::to_string(std::stoi(text.substr(mark + 1)));
}

std::optional<double> read_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = from_chars(text.data(), last, number);
    if (error != std::errc() || end != last || !std::isfinite(number)) return std::nullopt;
    return number;
}

double nice_below(double number) {
    const double decade = std::pow(10.0, std::floor(std::log10(number) + 1e-12));
    const double lead = number / decade * (1 + 1e-12);
    if (lead >= 5) return rounded(5 * decade, 1);
    return rounded(lead >= 2 ? 2 * decade : decade, 1);
}

double nice_above(double number) {
    const double below = nice_below(number);
    return below >= number * (1 - 1e-12) ? below : nice_below(2.6 * below);
}

}  // namespace oscilla
