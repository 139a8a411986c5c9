#pragma once

#include <cstdint>

#include "core/dynamics/plant.h"

namespace oscilla {

/// How a mass moves.
enum class Guide : std::uint8_t { straight, circle, parabola, cycloid, typed, free, fixed };

Guide guide_of(const Part& mass);

/// Switches a mass to that kind of motion, with a coordinate and a start to suit. The three curves have their lowest
/// point at its place and a radius R, which starts near `size`. A typed path starts as a wave.
/// Throws `Error` if it is to be fixed and has no carrier.
void set_guide(Document& document, const Plant& plant, const std::string& mass, Guide guide, double size);

/// Puts a mass or wheel on another body, or with an empty `carrier` on the ground. It stays where it is at the zero
/// pose, and so does the direction of its track. Throws `Error` if it carries that body itself.
void set_carrier(Document& document, const Plant& plant, const std::string& id, const std::string& carrier);

}  // namespace oscilla
