#pragma once

#include <memory>

#include "core/scene/camera.h"
#include "render/style/theme.h"

class QSurfaceFormat;

namespace oscilla {

/// OpenGL 3.3 core, without multisampling: edges are smoothed in the shader, which software renderers do far faster.
QSurfaceFormat gl_format();

/// Draws scenes with OpenGL in one instanced call for the shapes and one for the labels. The context that was current
/// when it was made must be current for every call and for its destruction.
class GlRenderer {
public:
    /// Null if the current context cannot do it.
    static std::unique_ptr<GlRenderer> create();
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;
    ~GlRenderer();

    /// Fills the bound framebuffer, which has `pixel_ratio` device pixels for each of the camera's.
    void draw(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio);

private:
    struct Resources;
    explicit GlRenderer(std::unique_ptr<Resources> resources);
    std::unique_ptr<Resources> gl_;
};

}  // namespace oscilla
