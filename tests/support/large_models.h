#pragma once

#include "core/model/document.h"

/// Models of any size, for tests and benchmarks of what grows with it.
namespace oscilla::test {

/// A bump on a string between walls, which a wave crosses in ten seconds.
Document string_of(int masses);

/// A metre of copper from 20 °C, with one end at 100 °C and the other insulated.
Document copper_rod_of(int cells);

/// Uniform links in series, of 1 kg and 1 m in all, from 0.5 rad.
Document rope_of(int links);

/// Wheels and masses in turn, each on a track of the one before and held to it by a spring.
Document stack_of(int bodies);

/// Rows of masses between walls, each with a spring and a damper to the next, in a picture twice as wide as high.
Document lattice_of(int parts);

}  // namespace oscilla::test
