#include "render/canvas/gl_renderer.h"

#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <array>

#include "render/canvas/label_atlas.h"
#include "render/canvas/scene_painter.h"

namespace oscilla {
namespace {

/// The attributes of resources/shaders/scene.vert.
struct GlVertex {
    std::array<float, 2> position;
    std::array<float, 4> form;
    std::array<std::uint8_t, 4> colour;
};

/// Turns shapes into triangles, in device pixels.
class Tessellator {
public:
    Tessellator(std::vector<GlVertex>& vertices, LabelAtlas& atlas, const Camera& camera, double pixel_ratio)
        : vertices_(vertices),
          atlas_(atlas),
          camera_{camera.centre, camera.zoom * pixel_ratio, pixel_ratio * camera.size},
          thinnest_(pixel_ratio / 2) {}

    /// Returns false if the atlas had no room for a label.
    bool add(const Shape& shape, const QColor& colour) {
        colour_ = {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
                   static_cast<std::uint8_t>(colour.blue()), 255};
        if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
            for (std::size_t k = 1; k < stroke->points.size(); ++k)
                add_capsule(stroke->points[k - 1], stroke->points[k], stroke->width / 2);
        } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
            add_capsule(disc->centre, disc->centre, disc->radius);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            for (std::size_t k = 2; k < polygon->points.size(); ++k) {
                for (const std::size_t corner : {std::size_t{0}, k - 1, k})
                    add_vertex(camera_.to_pixels(polygon->points[corner]), {}, {0, 1e6});
            }
        } else if (const auto* label = std::get_if<Label>(&shape.form)) {
            return add_label(*label);
        }
        return true;
    }

private:
    static constexpr std::array<Vec2, 6> quad{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};

    void add_vertex(Vec2 position, Vec2 local, Vec2 extent) {
        const auto single = [](double value) { return static_cast<float>(value); };
        vertices_.push_back({{single(position.x), single(position.y)},
                             {single(local.x), single(local.y), single(extent.x), single(extent.y)},
                             colour_});
    }

    void add_capsule(Vec2 from, Vec2 to, double radius) {
        const Vec2 a = camera_.to_pixels(from);
        const Vec2 b = camera_.to_pixels(to);
        const double length = std::sqrt(dot(b - a, b - a));
        const Vec2 axis = length > 0 ? (b - a) / length : Vec2{1, 0};
        const Vec2 extent{length / 2, std::max(radius * camera_.zoom, thinnest_)};
        for (const Vec2 corner : quad) {
            const Vec2 local{corner.x * (extent.x + extent.y + 0.5), corner.y * (extent.y + 0.5)};
            add_vertex(0.5 * (a + b) + rotated(local, axis), local, extent);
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
        for (const Vec2 corner : quad) {
            const Vec2 offset{entry->place.width() * (corner.x + 1) / 2, entry->place.height() * (corner.y + 1) / 2};
            const Vec2 texel{entry->place.x() + offset.x, entry->place.y() + offset.y};
            add_vertex(origin + scale * offset, texel / LabelAtlas::side, {0, -1});
        }
        return true;
    }

    std::vector<GlVertex>& vertices_;
    LabelAtlas& atlas_;
    Camera camera_;
    double thinnest_;
    std::array<std::uint8_t, 4> colour_{};
};

}  // namespace

struct GlRenderer::Resources : QOpenGLFunctions {
    QOpenGLShaderProgram program;
    QOpenGLVertexArrayObject layout;
    QOpenGLBuffer buffer;
    GLuint texture = 0;
    LabelAtlas atlas;
    std::vector<GlVertex> vertices;

    bool tessellate(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio) {
        const Box view = camera.visible();
        Tessellator tessellator(vertices, atlas, camera, pixel_ratio);
        vertices.clear();
        bool fits = true;
        for (const Shape& shape : scene)
            fits = (!is_in_view(shape, view) || tessellator.add(shape, colour_of(shape.paint, theme))) && fits;
        return fits;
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
    if (!gl->program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/scene.vert") ||
        !gl->program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/scene.frag") || !gl->program.link() ||
        !gl->layout.create() || !gl->buffer.create()) {
        return nullptr;
    }
    gl->layout.bind();
    gl->buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    gl->buffer.bind();
    gl->program.setAttributeBuffer(0, GL_FLOAT, offsetof(GlVertex, position), 2, sizeof(GlVertex));
    gl->program.setAttributeBuffer(1, GL_FLOAT, offsetof(GlVertex, form), 4, sizeof(GlVertex));
    gl->program.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(GlVertex, colour), 4, sizeof(GlVertex));
    for (int attribute = 0; attribute < 3; ++attribute) gl->program.enableAttributeArray(attribute);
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
    gl.program.bind();
    gl.program.setUniformValue("viewport", size);
    gl.layout.bind();
    gl.buffer.bind();
    gl.buffer.allocate(gl.vertices.data(), static_cast<int>(gl.vertices.size() * sizeof(GlVertex)));
    gl.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(gl.vertices.size()));
}

}  // namespace oscilla
