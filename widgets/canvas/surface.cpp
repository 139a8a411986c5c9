#include "widgets/canvas/surface.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLWindow>
#include <QPainter>

#include "render/canvas/gl_renderer.h"
#include "render/canvas/scene_painter.h"

// On Windows, OpenGL's headers define these, which would reach the next files of a unity build.
#undef near
#undef far

namespace oscilla {
namespace {

bool opengl_is_available() {
    if (qEnvironmentVariableIsSet("OSCILLA_NO_OPENGL") || QGuiApplication::platformName() == "offscreen") return false;
    QOpenGLContext context;
    context.setFormat(gl_format());
    return context.create() && context.format().version() >= gl_format().version();
}

}  // namespace

/// A native window of its own: a QOpenGLWidget would have the whole main window composed anew for each frame.
class Surface::GlWindow : public QOpenGLWindow {
public:
    explicit GlWindow(Surface& surface) : surface_(surface) {
        setFormat(gl_format());
        setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        // Under Wayland, Qt 6.4 ignores the first flag. There a mask limits input alone, and this one lies outside.
        if (QGuiApplication::platformName().startsWith("wayland")) setMask(QRegion(-1, -1, 1, 1));
    }
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;
    ~GlWindow() override {
        if (renderer_) makeCurrent();
        renderer_.reset();
    }

protected:
    void initializeGL() override {
        renderer_ = GlRenderer::create();
        if (!renderer_)
            QMetaObject::invokeMethod(
                &surface_, [&surface = surface_] { surface.fall_back(); }, Qt::QueuedConnection);
    }

    void paintGL() override {
        if (!renderer_) return;
        const Picture picture = surface_.source_();
        renderer_->draw(picture.scene, picture.camera, picture.theme, devicePixelRatio());
        ++surface_.pictures_;
    }

private:
    Surface& surface_;
    std::unique_ptr<GlRenderer> renderer_;
};

Surface::Surface(std::function<Picture()> source, QWidget* parent) : QWidget(parent), source_(std::move(source)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

Surface::~Surface() { delete container_; }

void Surface::redraw() {
    if (gl_ != nullptr) {
        gl_->update();
    } else {
        update();
    }
}

void Surface::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(chosen_, true)) return;
    if (!opengl_is_available()) return fall_back();
    gl_ = new GlWindow(*this);
    container_ = createWindowContainer(gl_, this);
    container_->setFocusPolicy(Qt::NoFocus);
    container_->setAcceptDrops(false);
    container_->setGeometry(rect());
    container_->show();
}

void Surface::fall_back() {
    gl_ = nullptr;
    delete std::exchange(container_, nullptr);
    update();
    Q_EMIT fell_back();
}

void Surface::resizeEvent(QResizeEvent* /*event*/) {
    if (container_ != nullptr) container_->setGeometry(rect());
}

void Surface::paintEvent(QPaintEvent* /*event*/) {
    if (gl_ != nullptr) return;
    const Picture picture = source_();
    QPainter painter(this);
    painter.fillRect(rect(), picture.theme.paper);
    paint_scene(painter, picture.scene, picture.camera, picture.theme);
    ++pictures_;
}

}  // namespace oscilla
