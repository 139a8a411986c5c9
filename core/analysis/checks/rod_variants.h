#pragma once

#include "core/dynamics/plant.h"

/// Other documents of the same physical rod, to compare a run with.
namespace oscilla {

/// One rod alone, with its surroundings held as they are at `time`, and the inputs at these values.
Document frozen_rod(const Plant& plant, int rod, double time, const std::vector<double>& inputs);

/// Every cell of every rod as two, each with half its capacity, loss and heating. The conductances double between
/// cells; at an end, and between unequal cells, they change so that the resistance up to each old centre stays.
/// A formula that reads a cell then reads the mean of its halves.
Document with_split_cells(const Plant& plant);

}  // namespace oscilla
