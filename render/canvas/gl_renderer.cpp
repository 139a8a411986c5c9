#include "render/canvas/gl_renderer.h"

#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <algorithm>
#include <array>
#include <utility>

#include "render/canvas/label_atlas.h"
#include "render/canvas/scene_painter.h"

// On Windows, OpenGL's headers define these, which would reach the next files of a unity build.
#undef near
#undef far

namespace oscilla {
namespace {

/// The attributes of resources/shaders/scene.vert.
struct GlInstance {
    std::array<float, 8> points;
    float radius;
    std::array<std::uint8_t, 4> colour;

    [[nodiscard]] bool is_label() const { return radius < 0; }
};

/// Cuts shapes into capsules, quadrilaterals and labels, in device pixels.
class Tessellator {
public:
    Tessellator(std::vector<GlInstance>& instances, LabelAtlas& atlas, const Camera& camera, double pixel_ratio)
        : instances_(instances),
          atlas_(atlas),
          camera_{camera.centre, camera.zoom * pixel_ratio, pixel_ratio * camera.size},
          thinnest_(pixel_ratio / 2) {}

    /// Returns false if the atlas had no room for a label.
    bool add(const Shape& shape, QRgb colour) {
        colour_ = {static_cast<std::uint8_t>(qRed(colour)), static_cast<std::uint8_t>(qGreen(colour)),
                   static_cast<std::uint8_t>(qBlue(colour)), 255};
        if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
            add_stroke(*stroke);
        } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
            const Vec2 centre = camera_.to_pixels(disc->centre);
            add_instance({centre, centre}, std::max(disc->radius * camera_.zoom, thinnest_));
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            const std::size_t count = polygon->points.size();
            const auto corner = [&](std::size_t k) {
                return camera_.to_pixels(polygon->points[std::min(k, count - 1)]);
            };
            for (std::size_t k = 2; k < count; k += 2)
                add_instance({corner(0), corner(k - 1), corner(k + 1), corner(k)}, 0);
        } else if (const auto* label = std::get_if<Label>(&shape.form)) {
            return add_label(*label);
        }
        return true;
    }

private:
    void add_instance(const std::array<Vec2, 4>& points, double radius) {
        GlInstance& instance = instances_.emplace_back(GlInstance{{}, static_cast<float>(radius), colour_});
        for (std::size_t k = 0; k < points.size(); ++k) {
            instance.points[2 * k] = static_cast<float>(points[k].x);
            instance.points[2 * k + 1] = static_cast<float>(points[k].y);
        }
    }

    /// A point within half a pixel of the last one is left out, unless it is the end.
    void add_stroke(const Stroke& stroke) {
        if (stroke.points.empty()) return;
        const double radius = std::max(stroke.width / 2 * camera_.zoom, thinnest_);
        Vec2 from = camera_.to_pixels(stroke.points.front());
        for (std::size_t k = 1; k < stroke.points.size(); ++k) {
            const Vec2 to = camera_.to_pixels(stroke.points[k]);
            if (dot(to - from, to - from) < 0.25 && k + 1 < stroke.points.size()) continue;
            add_instance({std::exchange(from, to), to}, radius);
        }
    }

    bool add_label(const Label& label) {
        const double size = label.size * camera_.zoom;
        const double drawn_size = std::min(std::round(4 * size) / 4, LabelAtlas::largest_size);
        const std::optional<LabelAtlas::Entry> entry = atlas_.find(label.text, drawn_size);
        if (!entry) return false;
        const double scale = std::max(size / LabelAtlas::largest_size, 1.0);
        const Vec2 exact = camera_.to_pixels(label.centre) - scale * Vec2{entry->centre.x(), entry->centre.y()};
        const Vec2 origin{std::round(exact.x), std::round(exact.y)};  // whole pixels keep it sharp
        const Vec2 texel{1.0 * entry->place.x(), 1.0 * entry->place.y()};
        const Vec2 texels{1.0 * entry->place.width(), 1.0 * entry->place.height()};
        add_instance({origin, origin + scale * texels, texel / LabelAtlas::side, (texel + texels) / LabelAtlas::side},
                     -1);
        return true;
    }

    std::vector<GlInstance>& instances_;
    LabelAtlas& atlas_;
    Camera camera_;
    double thinnest_;
    std::array<std::uint8_t, 4> colour_{};
};

}  // namespace

struct GlRenderer::Resources : QOpenGLExtraFunctions {
    QOpenGLShaderProgram shapes;
    QOpenGLShaderProgram labels;
    QOpenGLVertexArrayObject layout;
    QOpenGLBuffer buffer;
    GLuint texture = 0;
    LabelAtlas atlas;
    std::vector<GlInstance> instances;

    bool tessellate(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio) {
        const Box view = camera.visible();
        Tessellator tessellator(instances, atlas, camera, pixel_ratio);
        instances.clear();
        bool fits = true;
        for (const Shape& shape : scene)
            fits = (!is_in_view(shape, view) || tessellator.add(shape, colour_of(shape.paint, theme).rgb())) && fits;
        return fits;
    }

    /// Of the instances in the bound buffer.
    void draw_run(QOpenGLShaderProgram& program, std::size_t first, std::size_t count, QSize viewport) {
        program.bind();
        program.setUniformValue("viewport", viewport);
        const auto point_at = [&](int attribute, GLenum type, std::size_t offset, int numbers) {
            program.setAttributeBuffer(attribute, type, static_cast<int>(first * sizeof(GlInstance) + offset), numbers,
                                       sizeof(GlInstance));
        };
        point_at(0, GL_FLOAT, offsetof(GlInstance, points), 4);
        point_at(1, GL_FLOAT, offsetof(GlInstance, points) + 4 * sizeof(float), 4);
        point_at(2, GL_FLOAT, offsetof(GlInstance, radius), 1);
        point_at(3, GL_UNSIGNED_BYTE, offsetof(GlInstance, colour), 4);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    }
};

QSurfaceFormat gl_format() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    return format;
}

std::unique_ptr<GlRenderer> GlRenderer::create() {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || context->isOpenGLES() || context->format().version() < qMakePair(3, 3)) return nullptr;
    auto gl = std::make_unique<Resources>();
    gl->initializeOpenGLFunctions();
    const auto link = [](QOpenGLShaderProgram& program, const char* fragments) {
        return program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/scene.vert") &&
               program.addShaderFromSourceFile(QOpenGLShader::Fragment, fragments) && program.link();
    };
    if (!link(gl->shapes, ":/shaders/scene.frag") || !link(gl->labels, ":/shaders/label.frag") ||
        !gl->layout.create() || !gl->buffer.create()) {
        return nullptr;
    }
    gl->layout.bind();
    gl->buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    gl->buffer.bind();
    for (int attribute = 0; attribute < 4; ++attribute) {
        gl->glEnableVertexAttribArray(attribute);
        gl->glVertexAttribDivisor(attribute, 1);
    }
    gl->glGenTextures(1, &gl->texture);
    gl->glBindTexture(GL_TEXTURE_2D, gl->texture);
    gl->glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, LabelAtlas::side, LabelAtlas::side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return std::unique_ptr<GlRenderer>(new GlRenderer(std::move(gl)));
}

GlRenderer::GlRenderer(std::unique_ptr<Resources> resources) : gl_(std::move(resources)) {}

GlRenderer::~GlRenderer() { gl_->glDeleteTextures(1, &gl_->texture); }

void GlRenderer::draw(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio) {
    Resources& gl = *gl_;
    if (!gl.tessellate(scene, camera, theme, pixel_ratio)) {
        gl.atlas.clear();
        gl.tessellate(scene, camera, theme, pixel_ratio);
    }
    gl.glBindTexture(GL_TEXTURE_2D, gl.texture);
    if (const QRect rows = gl.atlas.take_changes(); !rows.isEmpty()) {
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.top(), LabelAtlas::side, rows.height(), GL_RED, GL_UNSIGNED_BYTE,
                           gl.atlas.image().constScanLine(rows.top()));
    }
    const QSize size(qRound(camera.size.x * pixel_ratio), qRound(camera.size.y * pixel_ratio));
    gl.glViewport(0, 0, size.width(), size.height());
    gl.glClearColor(theme.paper.redF(), theme.paper.greenF(), theme.paper.blueF(), 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.layout.bind();
    gl.buffer.bind();
    gl.buffer.allocate(gl.instances.data(), static_cast<int>(gl.instances.size() * sizeof(GlInstance)));
    for (std::size_t first = 0, end = 0; first < gl.instances.size(); first = end) {
        const bool is_label = gl.instances[first].is_label();
        while (end < gl.instances.size() && gl.instances[end].is_label() == is_label) ++end;
        gl.draw_run(is_label ? gl.labels : gl.shapes, first, end - first, size);
    }
}

}  // namespace oscilla
