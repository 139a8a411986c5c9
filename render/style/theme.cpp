#include "render/style/theme.h"

#include <algorithm>
#include <cmath>

namespace oscilla {
namespace {

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return static_cast<int>(std::lround(a + share * (b - a))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

double unit_level(double level) { return std::isnan(level) ? 0 : std::clamp(level, 0.0, 1.0); }

}  // namespace

QColor Theme::wash(const QColor& colour, double strength) const { return blend(paper, colour, strength); }

// The accents start from Okabe and Ito's palette, with the lightness set for each paper.
const Theme& light_theme() {
    static const Theme theme{
        .dark = false,
        .paper = 0xffffff,
        .ink = 0x1f2630,
        .faint = 0x6b7582,
        .grid = 0xe4e8ed,
        .highlight = 0xffc21a,
        .fault = 0xd81b2c,
        .accents = {0x0072b2, 0xd55e00, 0x009e73, 0xb8558f, 0xc98a00, 0x3a9fd8, 0x6a4fb3, 0x7a6a4f}};
    return theme;
}

const Theme& dark_theme() {
    static const Theme theme{
        .dark = true,
        .paper = 0x171b21,
        .ink = 0xe4e8ee,
        .faint = 0x939dab,
        .grid = 0x2b323c,
        .highlight = 0xffc21a,
        .fault = 0xff5c66,
        .accents = {0x56b4e9, 0xff8a3d, 0x2fcf9f, 0xe696c3, 0xf0d442, 0xa9dcff, 0xab94f5, 0xc4b08c}};
    return theme;
}

QColor heat_colour(double level) {
    // Even samples of Smith and van der Walt's "inferno" (CC0), without its black end.
    static const std::array<QColor, 10> stops{0x160b39, 0x420a68, 0x6a176e, 0x932667, 0xbc3754,
                                              0xdd513a, 0xf37819, 0xfca50a, 0xf6d746, 0xfcffa4};
    const double place = unit_level(level) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[below], stops[below + 1], place - static_cast<double>(below));
}

QColor signed_colour(double level, const Theme& theme) {
    const double sign = 2 * unit_level(level) - 1;
    return theme.wash(theme.accent(sign < 0 ? 0 : 1), std::abs(sign));
}

}  // namespace oscilla
