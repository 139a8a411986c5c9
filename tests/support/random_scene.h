#pragma once

#include <cstdint>

#include "core/model/document.h"

namespace oscilla::test {

struct BoxOfDiscs {
    int discs = 20;
    double restitution = 1;
    double coefficient = 0;
    double gravity = 9.81;
    std::uint32_t seed = 1;
};

/// Discs of about 10 cm radius in a closed box, each with a contact to every other and to each wall. They start on a
/// grid, with random speeds.
Document discs_in_a_box(const BoxOfDiscs& recipe);

/// Discs, boxes and a pendulum above a floor, a wall and a slope, with random friction and restitution. Some scenes
/// have a cart with a rough block, a weight on a slack rope, or a floor that shakes.
Document random_scene(std::uint32_t seed);

}  // namespace oscilla::test
