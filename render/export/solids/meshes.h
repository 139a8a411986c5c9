#pragma once

#include <cstdint>
#include <vector>

#include <QVector3D>

#include "core/scene/solids.h"

namespace oscilla {

/// Triangles that run anticlockwise as seen from outside.
struct Mesh {
    std::vector<QVector3D> points;
    std::vector<QVector3D> normals;
    std::vector<std::uint16_t> corners;  ///< three for each triangle
};

/// A solid's form, fitted into the cube of side 1 about the origin. `turns` is as in `Solid`.
Mesh unit_mesh(Solid::Form form, int turns);

}  // namespace oscilla
