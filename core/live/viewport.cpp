#include "core/live/viewport.h"

#include <algorithm>
#include <map>

#include "core/charts/modal_display.h"
#include "core/playback/framing.h"

namespace oscilla::live {

void Viewport::fit() {
    const View& view = run_.plant()->document->view;
    framed_ = view.centre && view.extent ? Box{*view.centre - 0.5 * *view.extent, *view.centre + 0.5 * *view.extent}
                                         : fitted_view(run_.figure(), run_.frame().run.instant, run_.extent(), false);
    resize(camera_.size);
}

void Viewport::resize(Vec2 size) {
    size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    camera_ = {framed_.centre(),
               std::min(size.x / std::max(framed_.size().x, 1e-12), size.y / std::max(framed_.size().y, 1e-12)), size};
}

EditContext Viewport::edit_context() const {
    const Instant& instant = run_.frame().run.instant;
    return {run_.figure(), instant.state, magnification(run_.figure(), run_.extent().extremes), false, instant.time};
}

Scene Viewport::model_scene(const Instant& instant) const {
    const Figure& figure = run_.figure();
    const View& view = run_.plant()->document->view;
    DrawingOptions options{run_.extent().extremes, 1 / camera_.zoom, true, view.velocities, view.forces};
    options.window = camera_.visible();
    if (!motion_) options.traces = traces(figure, run_.frame().run.recording, instant, run_.tempo().trace());
    Scene scene = draw(figure, instant, options);
    if (run_.frame().failure) mark_failure(scene, figure, *run_.frame().failure);
    return scene;
}

int Viewport::part_at(Vec2 place) const {
    constexpr double reach = 6;
    const Scene scene = model_scene(run_.frame().run.instant);
    const Shape* shape = pick(scene, camera_.to_metres(place), reach / camera_.zoom);
    return shape != nullptr ? shape->part : -1;
}

void Viewport::grab(Vec2 place, double reach) {
    Scene bodies = model_scene(run_.frame().run.instant);
    std::erase_if(bodies, [](const Shape& shape) { return shape.role != Role::body; });
    const Vec2 point = camera_.to_metres(place);
    if (const Shape* shape = pick(bodies, point, reach / camera_.zoom)) hold({shape->part, shape->cell, point});
    drag(place);
}

void Viewport::hold(const Grip& grip) {
    if (!run_.plant()->problems.empty()) return;
    EditContext context = edit_context();
    if (!pull_toward(context, grip, grip.point, 1)) return;
    motion_.reset();
    if (!run_.playing()) run_.set_playing(true);
    hold_.emplace(Hold{std::move(context), grip, grip.point});
}

void Viewport::drag(Vec2 place) {
    if (!hold_) return;
    if (!run_.playing() || !can_follow(hold_->context.plant(), *run_.figure().plant)) return release();
    hold_->pointer = camera_.to_metres(place);
    hold_->pull = pull_toward(hold_->context, hold_->grip, hold_->pointer, run_.tempo().speed);
    run_.set_pull(hold_->pull);
}

void Viewport::release() {
    hold_.reset();
    run_.set_pull(std::nullopt);
}

std::vector<Grip> Viewport::grips() const {
    if (!run_.plant()->problems.empty()) return {};
    std::map<std::pair<int, int>, Box> boxes;
    for (const Shape& shape : model_scene(run_.frame().run.instant)) {
        if (shape.role == Role::body && !std::holds_alternative<Label>(shape.form))
            boxes[{shape.part, shape.cell}].include(bounds(shape));
    }
    const EditContext context = edit_context();
    std::vector<Grip> found;
    for (const auto& [body, box] : boxes) {
        const Grip grip{body.first, body.second, box.centre()};
        if (pull_toward(context, grip, grip.point, 1)) found.push_back(grip);
    }
    return found;
}

std::string Viewport::choose_next() {
    const std::vector<Grip> all = grips();
    if (all.empty()) return "";
    chosen_ = (chosen_ + 1) % static_cast<int>(all.size());
    const Grip& grip = all[chosen_];
    return run_.plant()->document->parts[grip.part].id + (grip.cell >= 0 ? " " + std::to_string(grip.cell + 1) : "");
}

void Viewport::push(Vec2 direction) {
    if (!hold_) {
        const std::vector<Grip> all = grips();
        if (all.empty()) return;
        chosen_ = std::clamp(chosen_, 0, static_cast<int>(all.size()) - 1);
        hold(all[chosen_]);
    }
    if (hold_) drag(camera_.to_pixels(hold_->grip.point + 0.35 * run_.figure().unit * direction));
}

void Viewport::show_mode(std::optional<ModalMotion> motion) {
    if (!motion_) cycle_ = 0;
    motion_.reset();
    if (motion) motion_ = fitted_motion(run_.plant(), std::move(*motion), run_.extent().extremes);
}

void Viewport::add_ghosts(Scene& picture) {
    const Frame& frame = run_.frame();
    const DrawingOptions options{.extremes = run_.extent().extremes, .pixel = 1 / camera_.zoom, .labels = false};
    companion_figures_.resize(frame.companions.size());
    for (std::size_t k = 0; k < frame.companions.size(); ++k) {
        const Instant& instant = frame.companions[k].instant;
        if (frame.complete && instant.time < run_.time()) continue;  // its run has ended
        if (companion_figures_[k].plant != instant.plant) companion_figures_[k] = lay_out(instant.plant);
        append(picture, ghost(draw(companion_figures_[k], instant, options), 0.4));
    }
}

Scene Viewport::compose(std::vector<int> lit, double elapsed) {
    const double pixel = 1 / camera_.zoom;
    const Figure& figure = run_.figure();
    const Instant& instant = run_.frame().run.instant;
    if (hold_ && (!run_.playing() || !can_follow(hold_->context.plant(), *figure.plant))) release();
    if (motion_ && !can_follow(*figure.plant, *run_.plant())) motion_.reset();
    if (motion_) cycle_ = std::fmod(cycle_ + shown_pace(*motion_, run_.tempo().speed) * std::max(elapsed, 0.0), 1);
    Scene model = model_scene(motion_ ? observe(figure.plant, 0, motion_->shown_at(cycle_)) : instant);
    if (hold_) lit.push_back(hold_->grip.part);
    std::ranges::sort(lit);
    Scene picture = halo(model, lit, 4 * pixel, highlight_paint.washed(0.55));
    if (!motion_) add_ghosts(picture);
    append(picture, std::move(model));
    if (hold_ && hold_->pull)
        draw_pull(picture, pulled_point(figure, instant, run_.extent().extremes, *hold_->pull), hold_->pointer, pixel);
    return picture;
}

}  // namespace oscilla::live
