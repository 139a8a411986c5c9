#pragma once

#include "core/analysis/design/model_edits.h"
#include "core/editing/posing.h"
#include "core/live/run.h"
#include "core/scene/camera.h"

namespace oscilla::live {

/// The picture of a run, and the reader's hand in it. Places are in its pixels.
class Viewport {
public:
    /// The run must outlive it.
    explicit Viewport(Run& run) : run_(run) { fit(); }

    /// Frames what the model's view asks for, or else all of the motion.
    void fit();
    void resize(Vec2 size);
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Height over width of what is framed.
    [[nodiscard]] double aspect() const { return framed_.size().y / std::max(framed_.size().x, 1e-12); }

    [[nodiscard]] bool can_be_pulled() const { return !grips().empty(); }
    /// The part at that place, or −1.
    [[nodiscard]] int part_at(Vec2 place) const;
    /// Takes hold of the body within `reach` of that place, if there is one that moves, and plays the run.
    void grab(Vec2 place, double reach);
    void drag(Vec2 place);
    void release();

    // For the keyboard:
    /// Chooses the next body that can be pulled, and gives its name. Empty if there is none.
    std::string choose_next();
    /// Pulls the chosen one a little way in that direction.
    void push(Vec2 direction);

    /// Shows this motion in place of the run, until it is unset.
    void show_mode(std::optional<ModalMotion> motion);
    [[nodiscard]] bool shows_mode() const { return motion_.has_value(); }

    /// The picture, `elapsed` seconds after the last one, with a glow around the `lit` parts.
    Scene compose(std::vector<int> lit, double elapsed);

private:
    struct Hold {
        EditContext context;
        Grip grip;
        Vec2 pointer;
        std::optional<Pull> pull{};
    };
    [[nodiscard]] EditContext edit_context() const;
    [[nodiscard]] Scene model_scene(const Instant& instant) const;
    /// The middle of each body that can be pulled.
    [[nodiscard]] std::vector<Grip> grips() const;
    void hold(const Grip& grip);
    void add_ghosts(Scene& picture);

    Run& run_;
    Box framed_;
    Camera camera_{.size = {640, 360}};
    std::optional<Hold> hold_;
    int chosen_ = -1;  ///< among `grips`
    std::optional<ModalMotion> motion_;
    double cycle_ = 0;
    std::vector<Figure> companion_figures_;
};

}  // namespace oscilla::live
