#pragma once

// The libc++ of Emscripten 3.1.6 lacks the algorithms of std::ranges, so every source is given those of range-v3.
// A name that the library has itself hides the one from here.
#include <range/v3/algorithm.hpp>

namespace std::ranges {
using namespace ::ranges::cpp20;
}
