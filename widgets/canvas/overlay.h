#pragma once

#include <QString>

#include "core/editing/handles.h"
#include "core/scene/camera.h"
#include "core/scene/pen.h"

namespace oscilla {

/// Adds what the studio draws around a model. Its marks keep their size on the screen, whatever the zoom.
class Overlay {
public:
    Overlay(Scene& scene, const Camera& camera);

    /// Dots at every fifth line that things snap to, or fewer.
    void grid(double pitch) const;
    void handles(const std::vector<Handle>& handles) const;
    void band(Vec2 from, Vec2 to) const;
    /// The way that the pointer has taken with a rope.
    void stroke(const std::vector<Vec2>& points) const;
    /// The soft spring between the pointer and a body.
    void pull_line(Vec2 from, Vec2 to) const;
    /// Wrapped, on a plate beneath `top`, and kept in view.
    void note(const QString& text, Vec2 top, Paint paint) const;
    void headline(const QString& first, const QString& second) const;
    void corner(const Notation& text) const;
    /// Only while nothing else is drawn there.
    void corner_if_free(const Notation& text) const;

private:
    const Camera& camera_;
    double pixel_;
    Pen pen_;
};

}  // namespace oscilla
