#pragma once

#include <cstdint>
#include <random>

#include "core/model/document.h"

namespace oscilla::test {

/// Seeded numbers that are the same with every standard library, which the standard's distributions are not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 0x1p32; }
    /// From 0 to `count` − 1.
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool chance(double probability) { return between(0, 1) < probability; }

private:
    std::mt19937 engine_;
};

struct TreeRecipe {
    int bodies = 4;
    bool springs = true;      ///< with and without an axis, and torsional
    bool dampers = true;      ///< likewise
    bool drives = true;       ///< a force and a torque, through the inputs F and M
    bool parameters = false;  ///< masses, lengths, stiffnesses and dampings are parameters, not plain numbers
    bool shuffled = false;    ///< parts may name ones that come later
    /// Also wheels, free rigid bodies, and masses on carriers and paths, with places on all of them and a spring wound
    /// on a drum.
    bool carriers = false;
    /// With `carriers`: some of a gear, a drive, a rope that runs straight and one that swings. Each but the drive
    /// brings bodies of its own, so that freedom is left.
    bool couplings = false;
};

/// A valid model of the anchors `ground` and `wall` and the bodies `b1`, `b2`, …: sliding and free masses, and links
/// hinged anywhere on those before them. It starts away from rest, and its numbers are near 1.
Document random_tree(std::uint32_t seed, const TreeRecipe& recipe = {});

}  // namespace oscilla::test
