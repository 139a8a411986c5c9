#include "render/export/solids/meshes.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/scene/gears.h"

namespace oscilla {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

struct MeshPoint {
    QVector3D place;
    QVector3D normal;
};

/// A surface over the unit square, whose outside is where ∂/∂u × ∂/∂v points.
void add_patch(Mesh& mesh, int columns, int rows, const std::function<MeshPoint(float u, float v)>& surface) {
    const auto first = static_cast<int>(mesh.points.size());
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const MeshPoint point = surface(static_cast<float>(column) / columns, static_cast<float>(row) / rows);
            mesh.points.push_back(point.place);
            mesh.normals.push_back(point.normal.normalized());
            if (row == rows || column == columns) continue;
            const int here = first + row * (columns + 1) + column;
            const int above = here + columns + 1;
            for (const int corner : {here, here + 1, above + 1, here, above + 1, above}) {
                mesh.corners.push_back(static_cast<std::uint16_t>(corner));
            }
        }
    }
}

QVector3D around_x(float share) { return {0, std::cos(full_turn * share), std::sin(full_turn * share)}; }

/// Turns a straight piece of outline, given as (x, radius), about the x axis.
void add_turned(Mesh& mesh, float from_x, float from_radius, float to_x, float to_radius) {
    add_patch(mesh, 24, 1, [=](float u, float v) {
        const QVector3D outward = around_x(u);
        return MeshPoint{QVector3D(std::lerp(from_x, to_x, v), 0, 0) + std::lerp(from_radius, to_radius, v) * outward,
                         QVector3D(from_radius - to_radius, 0, 0) + (to_x - from_x) * outward};
    });
}

void add_cube(Mesh& mesh) {
    for (int face = 0; face < 6; ++face) {
        QVector3D normal;
        QVector3D across;
        normal[face % 3] = face < 3 ? 1 : -1;
        across[(face + 1) % 3] = 1;
        const QVector3D up = QVector3D::crossProduct(normal, across);
        add_patch(mesh, 1, 1, [=](float u, float v) {
            return MeshPoint{normal / 2 + (u - 0.5F) * across + (v - 0.5F) * up, normal};
        });
    }
}

/// A helix that winds out of the axis and back into it. Its wire is round when it is stretched to its usual length.
void add_coil(Mesh& mesh, int turns) {
    constexpr float wire = 0.065F;
    const auto length = static_cast<float>(coil_pitch * turns);
    const auto centre = [=](float share) {
        const float wound = std::clamp((share - 0.06F) / 0.88F, 0.0F, 1.0F);
        const float swell = std::min(std::min(wound, 1 - wound) * static_cast<float>(turns) * 3, 1.0F);
        return QVector3D((share - 0.5F) * length, 0, 0) +
               (0.5F - wire) * swell * around_x(wound * static_cast<float>(turns));
    };
    add_patch(mesh, 8, 20 * turns, [=](float u, float v) {
        const QVector3D along = (centre(v + 0.004F) - centre(v - 0.004F)).normalized();
        const QVector3D radial = around_x(std::clamp((v - 0.06F) / 0.88F, 0.0F, 1.0F) * static_cast<float>(turns));
        const QVector3D side = QVector3D::crossProduct(along, radial).normalized();
        const QVector3D normal =
            std::cos(full_turn * u) * QVector3D::crossProduct(side, along) + std::sin(full_turn * u) * side;
        return MeshPoint{(centre(v) + wire * normal) / QVector3D(length, 1, 1), normal * QVector3D(length, 1, 1)};
    });
}

/// What lies between two lines of as many points, made 1 thick along z. `left` is to the left of `right`, seen along
/// them.
void add_extruded(Mesh& mesh, const std::vector<Vec2>& left, const std::vector<Vec2>& right) {
    const auto lifted = [](Vec2 point, float z) {
        return QVector3D(static_cast<float>(point.x), static_cast<float>(point.y), z);
    };
    const auto add_wall = [&](Vec2 from, Vec2 to) {
        if (norm(to - from) < 1e-9) return;
        add_patch(mesh, 1, 1, [&](float u, float v) {
            return MeshPoint{lifted(u > 0 ? to : from, v - 0.5F), lifted(perpendicular(from - to), 0)};
        });
    };
    for (std::size_t k = 0; k + 1 < left.size(); ++k) {
        add_wall(right[k], right[k + 1]);
        add_wall(left[k + 1], left[k]);
        for (const float z : {-0.5F, 0.5F}) {
            add_patch(mesh, 1, 1, [&](float u, float v) {
                return MeshPoint{lifted(((v > 0) == (z > 0) ? left : right)[u > 0 ? k + 1 : k], z), {0, 0, z}};
            });
        }
    }
    if (norm(left.front() - left.back()) < 1e-9 && norm(right.front() - right.back()) < 1e-9) return;
    add_wall(left.front(), right.front());
    add_wall(right.back(), left.back());
}

void add_ring(Mesh& mesh) {
    constexpr int pieces = 48;
    std::vector<Vec2> inner;
    std::vector<Vec2> outer;
    for (int k = 0; k <= pieces; ++k) {
        outer.push_back(0.5 * direction(2 * std::numbers::pi * k / pieces));
        inner.push_back(ring_bore * outer.back());
    }
    add_extruded(mesh, inner, outer);
}

void add_gear(Mesh& mesh, int teeth, bool is_internal) {
    Figure::Gear gear{.radius = 1, .is_internal = is_internal, .teeth = std::max(teeth, 3)};
    gear.radius = 0.5 / outer_radius(gear);
    std::vector<Vec2> profile = tooth_profile(0, gear.teeth - 1);
    profile.push_back(profile.front());
    std::vector<Vec2> toothed;
    std::vector<Vec2> plain;
    for (const Vec2 corner : profile) {
        toothed.push_back(on_gear(gear, 0, corner));
        plain.push_back(is_internal ? on_gear(gear, 0, {corner.x, -gear_backing}) : Vec2{});
    }
    add_extruded(mesh, is_internal ? toothed : plain, is_internal ? plain : toothed);
}

void add_rack(Mesh& mesh, int teeth) {
    const int count = std::max(teeth, 1);
    std::vector<Vec2> top;
    std::vector<Vec2> back;
    for (const Vec2 corner : tooth_profile(0, count - 1)) {
        top.push_back({(corner.x + 0.5) / count - 0.5, (corner.y + gear_backing) / (addendum + gear_backing) - 0.5});
        back.push_back({top.back().x, -0.5});
    }
    add_extruded(mesh, top, back);
}

}  // namespace

Mesh unit_mesh(Solid::Form form, int turns) {
    Mesh mesh;
    switch (form) {
        case Solid::Form::box: add_cube(mesh); break;
        case Solid::Form::coil: add_coil(mesh, turns); break;
        case Solid::Form::wedge: add_extruded(mesh, {{-0.5, 0.5}, {0.5, -0.5}}, {{-0.5, -0.5}, {0.5, -0.5}}); break;
        case Solid::Form::ring: add_ring(mesh); break;
        case Solid::Form::gear: add_gear(mesh, turns, false); break;
        case Solid::Form::ring_gear: add_gear(mesh, turns, true); break;
        case Solid::Form::rack: add_rack(mesh, turns); break;
        case Solid::Form::ball:
            add_patch(mesh, 24, 14, [](float u, float v) {
                const QVector3D normal =
                    QVector3D(-std::cos(full_turn * v / 2), 0, 0) + std::sin(full_turn * v / 2) * around_x(u);
                return MeshPoint{normal / 2, normal};
            });
            break;
        case Solid::Form::cylinder:
            add_turned(mesh, -0.5F, 0, -0.5F, 0.5F);
            add_turned(mesh, -0.5F, 0.5F, 0.5F, 0.5F);
            add_turned(mesh, 0.5F, 0.5F, 0.5F, 0);
            break;
        case Solid::Form::cone:
            add_turned(mesh, -0.5F, 0, -0.5F, 0.5F);
            add_turned(mesh, -0.5F, 0.5F, 0.5F, 0);
            break;
    }
    return mesh;
}

}  // namespace oscilla
