#include "widgets/canvas/canvas.h"

#include <QResizeEvent>
#include <unordered_set>

#include "core/playback/framing.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

std::vector<int> indices_of(const Document& document, const Selection& ids) {
    const std::unordered_set<std::string_view> wanted(ids.begin(), ids.end());
    std::vector<int> indices;
    for (int k = 0; k < std::ssize(document.parts) && indices.size() < wanted.size(); ++k) {
        if (wanted.contains(document.parts[k].id)) indices.push_back(k);
    }
    return indices;
}

/// Hairlines gain the most, and a stroke that is a body hardly changes.
void thicken_lines(Scene& scene, double pixel) {
    for (Shape& shape : scene) {
        if (auto* stroke = std::get_if<Stroke>(&shape.form)) stroke->width = std::hypot(stroke->width, 1.25 * pixel);
    }
}

}  // namespace

Canvas::Canvas(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      playback_(workspace.playback()),
      surface_(new Surface(
          [this] {
              compose();
              return Surface::Picture{picture_, camera_, workspace_.theme()};
          },
          this)) {
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 140);
    connect(surface_, &Surface::fell_back, this, &Canvas::fell_back);
    connect(&playback_, &Playback::frame_changed, surface_, &Surface::redraw);
    connect(&playback_, &Playback::transport_changed, surface_, &Surface::redraw);
    for (const auto signal : {&Workspace::selection_changed, &Workspace::hover_changed, &Workspace::theme_changed})
        connect(&workspace, signal, surface_, &Surface::redraw);
    connect(&workspace, &Workspace::loaded, this, &Canvas::show_model_afresh);
    connect(&playback_, &Playback::transport_changed, this, [this] {
        if (playback_.playing() && playback_.time() == 0 && !moved_by_user_) make_room();
    });
    // A jump in time, as to an event, must not leave the selected part out of sight.
    connect(&playback_, &Playback::frame_changed, this, [this] {
        if (playback_.playing() || playback_.posed() || playback_.time() == 0 || moved_by_user_ || gesture_ ||
            workspace_.selection().size() != 1)
            return;
        const Box part =
            bounds(model_scene(), part_index(*playback_.figure().plant->document, workspace_.selection().front()));
        const Box view = camera_.visible();
        if (!part.empty() && !(view.contains(part.low) && view.contains(part.high))) make_room();
    });
    // An undo in the middle of a drag takes away what the drag refers to.
    connect(&workspace, &Workspace::settled, this, [this] {
        press_.reset();
        if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) gesture->finish();
    });
    show_model_afresh();
}

Canvas::~Canvas() { delete surface_; }

void Canvas::show_model_afresh() {
    arm({});
    show_view(workspace_.document().view);
}

void Canvas::show_view(const View& view) {
    if (!view.centre || !view.extent) return fit();
    frame({*view.centre - 0.5 * *view.extent, *view.centre + 0.5 * *view.extent}, true);
}

void Canvas::fit() {
    frame_with_labels(fitted_view(playback_.figure(), playback_.instant(), playback_.extent(), enlargement_ > 1));
}

/// Labels keep their size in pixels, so in a low canvas they reach beyond the box. The view makes room for them, unless
/// the figure would then be too small to have any.
void Canvas::frame_with_labels(Box box) {
    frame(box, false);
    const double zoom = camera_.zoom;
    make_room();
    const auto is_label = [](const Shape& shape) { return std::holds_alternative<Label>(shape.form); };
    if (camera_.zoom < zoom && std::ranges::none_of(model_scene(), is_label)) frame(box, false);
    framed_ = box;
}

void Canvas::make_room() {
    const Box view = camera_.visible();
    // While parts are dropped it keeps still for a motion that the next part may prevent.
    Box needed = playback_.playing() ? playback_.extent().box
                                     : bounds_at(playback_.figure(), playback_.instant(), drawing_options());
    if (needed.empty() || (view.contains(needed.low) && view.contains(needed.high))) return;
    needed.include(needed.centre(), 0.54 * needed.size());
    // It pans as little as it must, and zooms out only if that will not do.
    const Vec2 half{std::max(view.size().x, needed.size().x) / 2, std::max(view.size().y, needed.size().y) / 2};
    const Vec2 centre{std::max(std::min(camera_.centre.x, needed.low.x + half.x), needed.high.x - half.x),
                      std::max(std::min(camera_.centre.y, needed.low.y + half.y), needed.high.y - half.y)};
    frame({centre - half, centre + half}, moved_by_user_);
}

void Canvas::frame(const Box& box, bool by_user) {
    framed_ = box;
    moved_by_user_ = by_user;
    const Vec2 size{1.0 * width(), 1.0 * height()};
    camera_ = {box.centre(), std::min(size.x / std::max(box.size().x, 1e-12), size.y / std::max(box.size().y, 1e-12)),
               size};
    surface_->redraw();
}

void Canvas::move_camera(Vec2 centre, double zoom) {
    const double unit = playback_.figure().unit;
    frame(Camera{centre, std::clamp(zoom, 0.05 / unit, 2e4 / unit), camera_.size}.visible(), true);
}

void Canvas::zoom_by(double factor) { move_camera(camera_.centre, factor * camera_.zoom); }

void Canvas::store_camera(View& view) const {
    view.centre = moved_by_user_ ? std::optional(tidy(framed_.centre())) : std::nullopt;
    view.extent = moved_by_user_ ? std::optional(tidy(framed_.size())) : std::nullopt;
}

void Canvas::set_snapping(bool snaps) {
    snaps_ = snaps;
    surface_->redraw();
}

void Canvas::set_enlargement(double factor) {
    enlargement_ = std::max(factor, 1.0);
    if (!moved_by_user_) fit();
    surface_->redraw();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    surface_->setGeometry(rect());
    if (moved_by_user_ || gesture_) return frame(framed_, moved_by_user_);
    // A panel that opens takes the room which a drawing in progress had to spare. And the frame of a low canvas is
    // wide, and would keep the model small once the panel has closed.
    if (const int before = event->oldSize().height(); height() < 0.7 * before || before < 0.7 * height()) return fit();
    frame_with_labels(framed_);
}

EditContext Canvas::edit_context() const {
    const Instant& instant = playback_.instant();
    const SharedPlant& plant = workspace_.plant();
    // Scrubbed back, the canvas shows earlier values, but an edit goes to the present ones.
    Figure figure = instant.plant == plant ? playback_.figure() : lay_out(plant);
    const double factor = magnification(figure, playback_.extent().extremes);
    return {std::move(figure), carry_state(*instant.plant, instant.state, *plant), factor, snaps_, instant.time};
}

DrawingOptions Canvas::drawing_options() const {
    const View& view = workspace_.document().view;
    // Labels are left out once they would bury the figure, so they are enlarged no further than that.
    const double pixel = std::clamp(0.021 * playback_.figure().unit * camera_.zoom, 1.0, enlargement_) / camera_.zoom;
    return {playback_.extent().extremes, pixel, true, view.velocities, view.forces};
}

Scene Canvas::model_scene(const Box& window) const {
    DrawingOptions options = drawing_options();
    options.window = window;
    if (!playback_.posed())
        options.traces =
            traces(playback_.figure(), playback_.frame().run.recording, playback_.instant(), playback_.tempo().trace());
    Scene scene = draw(playback_.figure(), playback_.instant(), options);
    if (enlargement_ > 1) thicken_lines(scene, enlargement_ / camera_.zoom);
    if (playback_.frame().failure) mark_failure(scene, playback_.figure(), *playback_.frame().failure);
    return scene;
}

std::vector<Handle> Canvas::handles() const {
    if (playback_.playing() || workspace_.selection().size() != 1 || drop_preview_) return {};
    return handles_of(edit_context(), part_index(workspace_.document(), workspace_.selection().front()));
}

/// The model as it would be, with the new part pale and its targets lit.
Scene Canvas::previewed_scene() const {
    const Figure& figure = *drop_preview_->figure;
    const Instant& now = playback_.instant();
    const Document& document = *figure.plant->document;
    const Instant instant =
        observe(figure.plant, now.time,
                now.time == 0 ? figure.plant->start : carry_state(*now.plant, now.state, *figure.plant));
    DrawingOptions options = drawing_options();
    options.extremes.widen(figure, instant);
    Scene model = draw(figure, instant, options);
    Scene scene =
        halo(model, indices_of(document, drop_preview_->drop.targets), 6 / camera_.zoom, highlight_paint.washed(0.8));
    for (Shape& shape : model) {
        if (workspace_.document().part(shape.part >= 0 ? document.parts[shape.part].id : "") == nullptr)
            shape.paint = shape.paint.washed(0.55);
    }
    append(scene, std::move(model));
    return scene;
}

void Canvas::add_notes(const Overlay& overlay) const {
    const std::vector<Problem> problems = workspace_.problems();
    for (const Problem& problem : problems) {
        if (problem.place.section != Section::part || gesture_) continue;
        const Box box = bounds(picture_, part_index(*playback_.figure().plant->document, problem.place.name));
        if (box.empty()) continue;
        overlay.note(translated(Problem{{.field = problem.place.field}, problem.cause, problem.time}),
                     {box.centre().x, box.low.y}, fault_paint);
        break;
    }
    const Notation factor = magnification_note(playback_.figure(), playback_.extent().extremes);
    if (!factor.empty()) overlay.corner(Notation{{tr("motion drawn").toStdString() + " "}} + factor);
    if (const int freedoms = playback_.figure().freedoms; freedoms >= 0 && factor.empty())
        overlay.corner_if_free(
            {{(freedoms == 1 ? tr("1 degree of freedom") : tr("%1 degrees of freedom").arg(freedoms)).toStdString()}});
    if (workspace_.document().parts.empty())
        overlay.headline(tr("Drag a mass here from the left"),
                         tr("then a spring beside it. Or start with a link or a heat rod."));
}

void Canvas::add_ghosts() {
    const std::vector<Track>& companions = playback_.frame().companions;
    const bool is_cloud = companions.size() > most_distinct_companions;
    DrawingOptions options{.extremes = playback_.extent().extremes, .pixel = 1 / camera_.zoom, .labels = false};
    // Each of a cloud is a thin sketch, as from afar. A chain's shape is all its detail, and stays.
    if (is_cloud && playback_.figure().chains.empty())
        options.pixel = std::max(options.pixel, playback_.figure().unit / 9);
    companion_figures_.resize(playback_.posed() ? 0 : companions.size());
    for (std::size_t k = 0; k < companion_figures_.size(); ++k) {
        const Instant& instant = companions[k].instant;
        if (playback_.frame().complete && instant.time < playback_.time()) continue;  // its run has ended
        if (companion_figures_[k].plant != instant.plant) companion_figures_[k] = lay_out(instant.plant);
        Scene scene = ghost(draw(companion_figures_[k], instant, options), 0.4);
        for (Shape& shape : scene) {
            if (auto* stroke = std::get_if<Stroke>(&shape.form); stroke != nullptr && is_cloud)
                stroke->width = std::min(stroke->width, 2 / camera_.zoom);
        }
        append(picture_, std::move(scene));
    }
}

void Canvas::compose() {
    const Figure& figure = playback_.figure();
    const Document& shown = *figure.plant->document;
    const Overlay overlay(picture_, camera_);
    picture_.clear();
    if (snaps_ && (drop_preview_ || shown.parts.empty() || (gesture_ && !playback_.playing())))
        overlay.grid(edit_context().grid());
    if (drop_preview_ && drop_preview_->figure) {
        append(picture_, previewed_scene());
        return overlay.stroke(stroke_);
    }

    // A faulty part is needed wherever it is, for its note.
    Scene model = model_scene(workspace_.problems().empty() ? camera_.visible() : Box{});
    append(picture_, halo(model, indices_of(shown, drop_preview_ ? drop_preview_->drop.targets : workspace_.hovered()),
                          4 / camera_.zoom, highlight_paint.washed(0.35)));
    append(picture_,
           halo(model, indices_of(shown, workspace_.selection()), 4 / camera_.zoom, highlight_paint.washed(0.7)));
    add_ghosts();
    append(picture_, std::move(model));
    overlay.handles(handles());
    add_notes(overlay);
    if (gesture_) gesture_->decorate(overlay);
    overlay.stroke(stroke_);
    if (drop_preview_)
        overlay.note(translated(drop_preview_->drop.hint), drop_preview_->point - Vec2{0, 14 / camera_.zoom},
                     faint_paint);
}

}  // namespace oscilla
