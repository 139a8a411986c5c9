#pragma once

#include <QWidget>
#include <functional>

#include "core/scene/camera.h"
#include "render/style/theme.h"

namespace oscilla {

/// Shows a scene with OpenGL, or with QPainter where that cannot be had. Pointer events pass to its parent.
class Surface : public QWidget {
    Q_OBJECT

public:
    struct Picture {
        const Scene& scene;
        const Camera& camera;
        const Theme& theme;
    };

    /// `source` is asked once for each picture that is really drawn.
    Surface(std::function<Picture()> source, QWidget* parent);
    ~Surface() override;

    void redraw();
    /// True once OpenGL has drawn a picture.
    [[nodiscard]] bool uses_opengl() const { return gl_ != nullptr && pictures_ > 0; }
    [[nodiscard]] int pictures_drawn() const { return pictures_; }

Q_SIGNALS:
    void fell_back();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class GlWindow;
    void fall_back();

    std::function<Picture()> source_;
    GlWindow* gl_ = nullptr;
    QWidget* container_ = nullptr;
    bool chosen_ = false;
    int pictures_ = 0;
};

}  // namespace oscilla
