#pragma once

#include <string>

#include "core/charts/chart.h"

namespace oscilla {

/// A chart's numbers. Curves that share their x values share a column of them. A colour map has a row for each x and a
/// column for each y, at the cells' centres. With `decimal_comma`, for a German spreadsheet, semicolons part the cells
/// and a byte-order mark tells it that this is UTF-8.
std::string chart_csv(const Chart& chart, bool decimal_comma);

}  // namespace oscilla
