#include "widgets/canvas/gestures.h"

#include "core/playback/framing.h"

namespace oscilla {
namespace {

class BandGesture : public Gesture {
public:
    BandGesture(Workspace& workspace, Scene scene, Vec2 from)
        : workspace_(workspace),
          plant_(workspace.plant()),
          earlier_(workspace.selection()),
          boxes_(plant_->document->parts.size()),
          from_(from),
          to_(from) {
        std::erase_if(scene, [](const Shape& shape) {
            return shape.role == Role::backdrop || std::holds_alternative<Label>(shape.form);
        });
        for (const Shape& shape : scene) {
            if (shape.part >= 0 && shape.part < std::ssize(boxes_)) boxes_[shape.part].include(bounds(shape));
        }
    }

    void move(Vec2 point) override {
        Box band;
        band.include(from_);
        band.include(to_ = point);
        Selection parts = earlier_;
        for (std::size_t k = 0; k < boxes_.size(); ++k) {
            const std::string& id = plant_->document->parts[k].id;
            if (band.contains(boxes_[k].low) && band.contains(boxes_[k].high) &&
                std::ranges::find(earlier_, id) == earlier_.end())
                parts.push_back(id);
        }
        workspace_.select(std::move(parts));
    }

    void finish() override {}
    void cancel() override { workspace_.select(earlier_); }
    void decorate(const Overlay& overlay) const override { overlay.band(from_, to_); }

private:
    Workspace& workspace_;
    SharedPlant plant_;
    Selection earlier_;
    std::vector<Box> boxes_;
    Vec2 from_, to_;
};

class EditGesture : public Gesture {
public:
    EditGesture(Workspace& workspace, QString what, std::function<Dragged(Vec2)> edit)
        : workspace_(workspace), what_(std::move(what)), edit_(std::move(edit)) {}

    void move(Vec2 point) override {
        Dragged dragged = edit_(point);
        workspace_.preview(std::move(dragged.document));
        workspace_.hover(dragged.target.empty() ? Selection{} : Selection{dragged.target});
    }

    void finish() override { workspace_.commit(what_); }
    void cancel() override { workspace_.cancel(); }

private:
    Workspace& workspace_;
    QString what_;
    std::function<Dragged(Vec2)> edit_;
};

class PullGesture : public Gesture {
public:
    PullGesture(Playback& playback, EditContext context, const Grip& grip)
        : playback_(playback), context_(std::move(context)), grip_(grip) {}

    void move(Vec2 point) override {
        pointer_ = point;
        pull_ = holds() ? pull_toward(context_, grip_, point, playback_.tempo().speed) : std::nullopt;
        playback_.set_pull(pull_);
    }

    void finish() override { playback_.set_pull(std::nullopt); }

    void decorate(const Overlay& overlay) const override {
        if (!pull_ || !holds()) return;
        overlay.pull_line(pulled_point(playback_.figure(), playback_.instant(), playback_.extent().extremes, *pull_),
                          pointer_);
    }

private:
    [[nodiscard]] bool holds() const {
        return playback_.playing() && can_follow(context_.plant(), *playback_.instant().plant);
    }

    Playback& playback_;
    EditContext context_;
    Grip grip_;
    Vec2 pointer_;
    std::optional<Pull> pull_;
};

}  // namespace

std::unique_ptr<Gesture> select_by_band(Workspace& workspace, Scene scene, Vec2 from) {
    return std::make_unique<BandGesture>(workspace, std::move(scene), from);
}

std::unique_ptr<Gesture> edit_by_drag(Workspace& workspace, QString what, std::function<Dragged(Vec2)> edit) {
    return std::make_unique<EditGesture>(workspace, std::move(what), std::move(edit));
}

std::unique_ptr<Gesture> pull_by_hand(Workspace& workspace, EditContext context, const Grip& grip) {
    if (!pull_toward(context, grip, grip.point, 1)) return nullptr;
    return std::make_unique<PullGesture>(workspace.playback(), std::move(context), grip);
}

}  // namespace oscilla
