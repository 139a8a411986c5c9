#pragma once

#include "core/charts/chart.h"
#include "core/identification/estimate.h"

namespace oscilla {

/// The columns of numbers over time, or over the row's number, as a file is seen before it is mapped.
Chart table_chart(const DataTable& table);

/// The units that the records are shown in, each once. A chart has the records of one.
std::vector<std::string> record_units(const Plant& plant, const Experiment& experiment);

struct RecordCharts {
    Chart data;
    Chart residual;
};
/// The measured dots, pale outside `from` … `to`, under the model's curves from `parts`.
RecordCharts record_charts(const Plant& plant, const Experiment& experiment, const std::string& unit,
                           const std::vector<const Comparison*>& parts, double from, double to);

}  // namespace oscilla
