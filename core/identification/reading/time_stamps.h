#pragma once

#include "core/identification/data_table.h"

namespace oscilla::reading {

/// If the column of times states no unit, but its numbers are those of a known calendar, gives it that calendar's unit
/// and notes this: Unix time in ms, µs or ns, or the days of a spreadsheet, of MATLAB or of the Julian date.
void recognise_time_stamps(DataTable& table);

}  // namespace oscilla::reading
