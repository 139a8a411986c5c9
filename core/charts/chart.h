#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/vector2.h"
#include "core/formula/notation.h"

/// What a chart shows, as a plain value. `ChartView` puts it on the screen and `paint_chart` into a file,
/// and the live page draws it in a browser.
namespace oscilla {

struct BlockDiagram;

struct Axis {
    Notation name;
    std::string unit;
    std::optional<double> low;  ///< an end that is not given follows the data
    std::optional<double> high;
    bool logarithmic = false;
    bool counts = false;                ///< an x axis with ticks at whole numbers only
    std::vector<std::string> places{};  ///< of one that counts: what its ticks 1, 2, … say in place of their numbers
};

enum class CurveStyle { solid, dashed, dotted, dots, crosses, rings };

struct Curve {
    Notation name;   ///< empty: not in the legend
    int colour = 0;  ///< for `Theme::accent`
    CurveStyle style = CurveStyle::solid;
    bool pale = false;
    bool emphasised = false;
    std::vector<double> x;       ///< in any order, as in a phase portrait
    std::vector<double> y;       ///< NaN is a gap
    std::optional<Vec2> marker;  ///< the current instant
    std::string tag;             ///< the id of the part it belongs to
};

enum class ColourScale { heat, signed_values };

/// Equal cells that fill a rectangle. On a logarithmic axis they are equal in the logarithm.
struct ColourMap {
    int columns = 0;
    int rows = 0;
    std::vector<float> values;  ///< values[row·columns + column], from (x_low, y_low); NaN is blank
    double x_low = 0;
    double x_high = 1;
    double y_low = 0;
    double y_high = 1;
    Axis bar;
    ColourScale scale = ColourScale::heat;
};

struct Chart {
    Axis x;
    Axis y;
    std::vector<Curve> curves;
    std::optional<ColourMap> map;
    std::optional<double> cursor;    ///< a vertical line at this x
    std::optional<double> dim_from;  ///< beyond this x the curves are a forecast, and pale
    std::string title;
    bool equal_scales = false;  ///< a unit is as long on x as on y

    std::shared_ptr<const BlockDiagram> diagram{};  ///< if set, it is drawn in place of all the rest
};

}  // namespace oscilla
