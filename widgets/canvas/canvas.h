#pragma once

#include <QWidget>

#include "core/editing/drop.h"
#include "widgets/canvas/gestures.h"
#include "widgets/canvas/surface.h"

namespace oscilla {

/// Where the model is drawn, edited and watched. canvas.cpp composes the picture; canvas_input.cpp handles the
/// pointer and the keys.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Workspace& workspace, QWidget* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Surface& surface() const { return *surface_; }
    /// The model as it is shown now, without the studio's own marks. `window` is as in `DrawingOptions`.
    [[nodiscard]] Scene model_scene(const Box& window = {}) const;
    [[nodiscard]] EditContext edit_context() const;
    /// In metres; not set while the pointer is elsewhere.
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }

    void fit();
    void zoom_by(double factor);
    /// Widens the view if the model, or while playing its motion, would leave it.
    void make_room();
    /// Writes the camera into a view, if the user has moved it.
    void store_camera(View& view) const;
    /// The reverse. A view without a camera fits the model.
    void show_view(const View& view);
    void set_snapping(bool snaps);
    /// For a projector: the least size of labels and the least width of lines grow by that factor.
    void set_enlargement(double factor);

    /// A part from the palette is over that place of the screen, or is let go there.
    void offer_part(const std::string& type, QPoint global);
    void drop_part(const std::string& type, QPoint global);
    /// The next click, or Enter, drops a part of that type, or begins to draw it if it is a rope. Empty to put it back.
    void arm(const std::string& type);

Q_SIGNALS:
    void fell_back();
    void disarmed();
    /// The user has clicked a part, or empty space.
    void picked(bool part);
    void menu_requested(QPoint global);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What the left button went down on.
    struct Press {
        QPointF position;
        Qt::KeyboardModifiers modifiers;
        std::optional<Handle> handle;
        std::optional<Grip> grip;
        EditContext context;
    };
    struct DropPreview {
        Drop drop;
        Vec2 point;
        std::optional<Figure> figure;
    };

    void show_model_afresh();
    void frame(const Box& box, bool by_user);
    void frame_with_labels(Box box);
    void move_camera(Vec2 centre, double zoom);
    void compose();
    void add_ghosts();
    [[nodiscard]] Scene previewed_scene() const;
    void add_notes(const Overlay& overlay) const;
    [[nodiscard]] DrawingOptions drawing_options() const;
    [[nodiscard]] std::vector<Handle> handles() const;

    [[nodiscard]] Vec2 in_metres(QPointF position) const { return camera_.to_metres({position.x(), position.y()}); }
    [[nodiscard]] std::optional<Grip> grip_at(Vec2 point) const;
    [[nodiscard]] std::optional<Handle> handle_at(Vec2 point) const;
    [[nodiscard]] std::unique_ptr<Gesture> begin_gesture(const Press& press);
    void click(const Press& press);
    void hover_at(Vec2 point);
    void preview_drop(const std::string& type, Vec2 point);
    /// Drops the part, or begins or ends its stroke.
    void place_armed(Vec2 point);
    void drop_at(const std::string& type, Vec2 point);
    [[nodiscard]] Drop planned(const std::string& type, Vec2 point);
    void clear_drop_preview();
    void abandon_gesture();
    void nudge(Vec2 heading);

    Workspace& workspace_;
    Playback& playback_;
    Surface* surface_;
    Camera camera_;
    Box framed_;  ///< what stays in view when the canvas is resized
    bool moved_by_user_ = false;
    bool snaps_ = true;
    double enlargement_ = 1;
    Scene picture_;
    std::vector<Figure> companion_figures_;

    std::optional<Vec2> pointer_;
    std::optional<Press> press_;
    std::unique_ptr<Gesture> gesture_;
    std::optional<QPointF> panned_from_;
    std::string armed_;
    std::vector<Vec2> stroke_;  ///< of the armed part, once it has begun
    std::optional<DropPreview> drop_preview_;
};

}  // namespace oscilla
