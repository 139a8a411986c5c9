#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include "core/editing/beams.h"
#include "core/editing/loops.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/dimension_editor.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr double pick_reach_pixels = 8;
constexpr double handle_reach_pixels = 10;
constexpr double drag_threshold_pixels = 4;

bool adds_to_selection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// Only a chain's masses and the lengths in dimension lines are told apart within their part.
bool is_dimension(const Document& document, const std::optional<Grip>& grip) {
    return grip && grip->cell >= 0 && !is_row(document.parts[grip->part]);
}

bool slides_on_beam(const System& system, const Grip& grip) {
    return system.primitives[grip.part].beam >= 0 ? grip.cell >= 0 : beam_held_by(system, grip.part) >= 0;
}

}  // namespace

std::optional<Grip> Canvas::grip_at(Vec2 point) const {
    const Scene scene = model_scene();
    const Shape* shape = pick(scene, point, pick_reach_pixels / camera_.zoom);
    const int part = shape != nullptr
                         ? part_index(workspace_.document(), playback_.figure().plant->document->parts[shape->part].id)
                         : -1;
    return part >= 0 ? std::optional(Grip{part, shape->cell, point}) : std::nullopt;
}

std::optional<Handle> Canvas::handle_at(Vec2 point) const {
    for (const Handle& handle : handles()) {
        if (norm(handle.at - point) * camera_.zoom < handle_reach_pixels) return handle;
    }
    return std::nullopt;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) panned_from_ = event->position();
    if (event->button() != Qt::LeftButton || gesture_) return;
    const Vec2 point = in_metres(event->position());
    if (!armed_.empty()) return place_armed(point);
    press_.emplace(Press{event->position(), event->modifiers(), handle_at(point), grip_at(point), edit_context()});
}

std::unique_ptr<Gesture> Canvas::begin_gesture(const Press& press) {
    const EditContext& context = press.context;
    if (press.handle) {
        const QString what =
            press.handle->kind == Handle::Kind::end
                ? tr("Reconnect")
                : tr("Change %1").arg(QString::fromStdString(context.document().parts[press.handle->part].id));
        return edit_by_drag(workspace_, what, [context, handle = *press.handle](Vec2 point) {
            return drag_handle(context, handle, point);
        });
    }
    if (!press.grip && press.modifiers.testFlag(Qt::AltModifier)) {
        panned_from_ = press.position;
        return nullptr;
    }
    if (!press.grip) {
        if (!adds_to_selection(press.modifiers)) workspace_.select({});
        return select_by_band(workspace_, model_scene(), in_metres(press.position));
    }
    const Grip grip = *press.grip;
    const std::string& id = context.document().parts[grip.part].id;
    const bool selected = std::ranges::find(workspace_.selection(), id) != workspace_.selection().end();
    const bool moves =
        adds_to_selection(press.modifiers) || (selected && workspace_.selection().size() > 1 && !playback_.playing());
    if (!moves && !playback_.at_start() && pull_toward(context, grip, grip.point, 1)) {
        if (!playback_.playing()) playback_.set_playing(true);
        return pull_by_hand(workspace_, context, grip);
    }
    if (!selected) workspace_.select({id});
    if (!moves && is_posable(context, grip)) {
        return edit_by_drag(workspace_, tr("Drag %1").arg(QString::fromStdString(id)),
                            [context, grip](Vec2 point) { return drag_part(context, grip, point); });
    }
    return edit_by_drag(workspace_, tr("Move"), [context, grip, parts = workspace_.selection()](Vec2 point) {
        return push_parts(context, parts, context.snapped(point - grip.point));
    });
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && (event->position() - press_->position).manhattanLength() >= drag_threshold_pixels) {
        const Press press = *std::exchange(press_, std::nullopt);
        gesture_ = begin_gesture(press);
    }
    if (panned_from_) {
        move_camera(camera_.centre + in_metres(*panned_from_) - in_metres(event->position()), camera_.zoom);
        panned_from_ = event->position();
    }
    const Vec2 point = pointer_.emplace(in_metres(event->position()));
    if (gesture_) {
        gesture_->move(point);
        surface_->redraw();
    } else if (!armed_.empty()) {
        preview_drop(armed_, point);
    } else if (!press_ && !panned_from_) {
        hover_at(point);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    panned_from_.reset();
    if (event->button() != Qt::LeftButton) return;
    // A rope that began with a click, and not with a drag, waits for a second one.
    const auto is_away = [&](Vec2 point) {
        return norm(point - stroke_.front()) * camera_.zoom > 2 * handle_reach_pixels;
    };
    if (std::ranges::any_of(stroke_, is_away)) place_armed(in_metres(event->position()));
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) gesture->finish();
    if (const std::optional<Press> press = std::exchange(press_, std::nullopt)) click(*press);
    surface_->redraw();
}

void Canvas::click(const Press& press) {
    if (press.handle && press.handle->kind == Handle::Kind::support)
        return workspace_.edit(tr("Change the support"), with_next_support(press.context, *press.handle));
    if (press.handle && !press.grip) return;
    if (is_dimension(press.context.document(), press.grip))
        return edit_dimension(workspace_, press.context.document().parts[press.grip->part].id, press.grip->cell, this,
                              mapToGlobal(press.position.toPoint()));
    Selection parts = adds_to_selection(press.modifiers) ? workspace_.selection() : Selection{};
    if (press.grip) {
        const std::string& id = press.context.document().parts[press.grip->part].id;
        if (std::erase(parts, id) == 0) parts.push_back(id);
    }
    workspace_.select(std::move(parts));
    Q_EMIT picked(!workspace_.selection().empty());
}

void Canvas::hover_at(Vec2 point) {
    const std::optional<Handle> handle = handle_at(point);
    const std::optional<Grip> grip = handle ? std::nullopt : grip_at(point);
    workspace_.hover(grip ? Selection{workspace_.document().parts[grip->part].id} : Selection{});
    QString hint;
    Qt::CursorShape cursor = Qt::ArrowCursor;
    if (handle) {
        const std::array hints{tr("Drag to move it."), tr("Drag to change its size."),
                               tr("Drag this end onto another part, or into empty space."), tr("Drag to turn it."),
                               tr("Click for the next support: clamped, pinned or free.")};
        hint = hints.at(static_cast<std::size_t>(handle->kind));
        cursor = handle->kind == Handle::Kind::support ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    } else if (is_dimension(workspace_.document(), grip)) {
        hint = tr("Click to type another distance: a number, a name, or a formula such as l/3.");
        cursor = Qt::IBeamCursor;
    } else if (grip && is_fixed_mass(workspace_.document().parts[grip->part]) && is_posable(edit_context(), *grip)) {
        hint = tr("Drag to slide it along its link.");
        cursor = Qt::OpenHandCursor;
    } else if (grip && !playback_.at_start() && pull_toward(edit_context(), *grip, point, 1)) {
        hint = tr("Drag to pull it.");
        cursor = Qt::OpenHandCursor;
    } else if (grip && slides_on_beam(*workspace_.plant()->system, *grip)) {
        hint = tr("Drag to slide it along its beam.");
        cursor = Qt::OpenHandCursor;
    } else if (grip && is_posable(edit_context(), *grip)) {
        hint = tr("Drag to set where it starts. Shift and drag moves it; a click shows its handles.");
        cursor = Qt::OpenHandCursor;
    } else if (grip) {
        hint = tr("Click to select it; right-click for plots.");
    }
    setCursor(cursor);
    Q_EMIT workspace_.hinted(hint);
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    workspace_.hover({});
    clear_drop_preview();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const Vec2 pivot = in_metres(event->position());
    const bool touchpad = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    if (touchpad) return move_camera(in_metres(QRectF(rect()).center() - event->pixelDelta()), camera_.zoom);
    zoom_by(std::pow(1.2, event->angleDelta().y() / 120.0));
    move_camera(camera_.centre + pivot - in_metres(event->position()), camera_.zoom);
}

void Canvas::abandon_gesture() {
    press_.reset();
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) gesture->cancel();
    surface_->redraw();
}

/// The arrow keys move a part that waits to be dropped, or else the selection, or else the view.
void Canvas::nudge(Vec2 heading) {
    const EditContext now = edit_context();
    if (!armed_.empty())
        return preview_drop(armed_, (drop_preview_ ? drop_preview_->point : camera_.centre) + 2 * now.grid() * heading);
    if (workspace_.selection().empty())
        return move_camera(camera_.centre + (40 / camera_.zoom) * heading, camera_.zoom);
    workspace_.preview(move_parts(now, workspace_.selection(), now.grid() * heading));
    workspace_.commit(tr("Nudge"), true);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (event->key() == Qt::Key_Escape) {
        if (!gesture_ && armed_.empty()) workspace_.select({});
        abandon_gesture();
        arm({});
    } else if (const auto arrow = arrows.find(event->key()); arrow != arrows.end() && !gesture_) {
        nudge(arrow->second);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !armed_.empty()) {
        place_armed(drop_preview_ ? drop_preview_->point : camera_.centre);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    abandon_gesture();
    arm({});
    if (event->reason() == QContextMenuEvent::Mouse) {
        const std::optional<Grip> grip = grip_at(in_metres(event->pos()));
        const Selection under = grip ? Selection{workspace_.document().parts[grip->part].id} : Selection{};
        if (!grip || std::ranges::find(workspace_.selection(), under.front()) == workspace_.selection().end())
            workspace_.select(under);
    }
    Q_EMIT menu_requested(event->globalPos());
}

bool Canvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Grip> grip = grip_at(in_metres(help->pos()));
    QToolTip::showText(
        help->globalPos(),
        grip ? as_tooltip(QString::fromStdString(workspace_.document().parts[grip->part].id)) : QString(), this);
    return true;
}

void Canvas::offer_part(const std::string& type, QPoint global) {
    const QPoint position = mapFromGlobal(global);
    if (!rect().contains(position)) return clear_drop_preview();
    preview_drop(type, in_metres(position));
}

void Canvas::drop_part(const std::string& type, QPoint global) {
    const QPoint position = mapFromGlobal(global);
    if (!rect().contains(position)) return clear_drop_preview();
    const Vec2 point = in_metres(position);
    if (!is_drawn_by_stroke(type) || plan_drop(edit_context(), type, point).document) return drop_at(type, point);
    arm(type);
    place_armed(point);
}

void Canvas::arm(const std::string& type) {
    if (type == armed_) return;
    armed_ = type;
    stroke_.clear();
    clear_drop_preview();
    if (type.empty()) return disarmed();
    setFocus();
    preview_drop(type, camera_.centre);
    if (is_drawn_by_stroke(type)) return;
    Q_EMIT workspace_.hinted(tr("Click on the canvas to place it, or use the arrow keys and Enter. Esc puts it back."));
}

Drop Canvas::planned(const std::string& type, Vec2 point) {
    if (type != armed_ || !is_drawn_by_stroke(type)) return plan_drop(edit_context(), type, point);
    if (stroke_.empty()) return plan_stroke(edit_context(), type, std::vector{point});
    if (stroke_.back() != point) stroke_.push_back(point);
    return plan_stroke(edit_context(), type, stroke_);
}

void Canvas::place_armed(Vec2 point) {
    if (!is_drawn_by_stroke(armed_) || !stroke_.empty()) return drop_at(std::string(armed_), point);
    stroke_.push_back(point);
    preview_drop(armed_, point);
}

void Canvas::preview_drop(const std::string& type, Vec2 point) {
    Drop drop = planned(type, point);
    const bool same = drop_preview_ && drop_preview_->drop.document == drop.document;
    std::optional<Figure> figure = same ? std::move(drop_preview_->figure) : std::nullopt;
    if (!same && drop.document) figure = lay_out(assemble(*drop.document));
    drop_preview_ = {std::move(drop), point, std::move(figure)};
    Q_EMIT workspace_.hinted(translated(drop_preview_->drop.hint));
    surface_->redraw();
}

void Canvas::clear_drop_preview() {
    drop_preview_.reset();
    Q_EMIT workspace_.hinted({});
    surface_->redraw();
}

void Canvas::drop_at(const std::string& type, Vec2 point) {
    // The first part goes to y = 0, where gravity's energy is zero. A blank canvas can be shifted unseen.
    if (workspace_.document().parts.empty() && stroke_.empty())
        frame({framed_.low - Vec2{0, point.y}, framed_.high - Vec2{0, std::exchange(point.y, 0)}}, moved_by_user_);
    Drop drop = planned(type, point);
    const std::vector<PartType>& types = droppable_types();
    const QString what = tr("Add %1").arg(translated(std::ranges::find(types, type, &PartType::name)->label));
    arm({});
    clear_drop_preview();
    setFocus();
    if (!drop.document) return workspace_.hinted(translated(drop.hint));
    workspace_.edit(what, std::move(*drop.document));
    workspace_.select({drop.part});
    make_room();
}

}  // namespace oscilla
