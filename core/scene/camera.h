#pragma once

#include <algorithm>

#include "core/scene/scene.h"

namespace oscilla {

/// Maps metres, with y up, to a picture's pixels, with y down from its top left corner.
struct Camera {
    Vec2 centre;
    double zoom = 100;  ///< pixels per metre
    Vec2 size{1, 1};    ///< of the picture

    [[nodiscard]] Vec2 to_pixels(Vec2 point) const {
        return {size.x / 2 + zoom * (point.x - centre.x), size.y / 2 - zoom * (point.y - centre.y)};
    }
    [[nodiscard]] Vec2 to_metres(Vec2 pixel) const {
        return centre + Vec2{pixel.x - size.x / 2, size.y / 2 - pixel.y} / zoom;
    }
    [[nodiscard]] Box visible() const { return {centre - size / (2 * zoom), centre + size / (2 * zoom)}; }

    /// Shows all of `box`, with a small margin.
    static Camera fitted(const Box& box, Vec2 size) {
        if (box.empty()) return {{}, 100, size};
        const Vec2 extent = 1.08 * box.size();
        return {box.centre(), std::min(size.x / std::max(extent.x, 1e-12), size.y / std::max(extent.y, 1e-12)), size};
    }
};

}  // namespace oscilla
