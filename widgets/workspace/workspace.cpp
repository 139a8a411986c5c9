#include "widgets/workspace/workspace.h"

#include <algorithm>

#include "core/editing/presets.h"
#include "core/model/lesson.h"

namespace oscilla {

class Workspace::Step : public QUndoCommand {
public:
    Step(Workspace& workspace, const QString& what, bool merges)
        : QUndoCommand(what),
          workspace_(workspace),
          before_(workspace.committed_),
          after_(workspace.plant_->document),
          merges_(merges) {}

    void undo() override { workspace_.restore(before_); }
    void redo() override { workspace_.restore(after_); }
    [[nodiscard]] int id() const override { return merges_ ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        if (other->text() != text()) return false;
        after_ = static_cast<const Step*>(other)->after_;
        return true;
    }

private:
    Workspace& workspace_;
    std::shared_ptr<const Document> before_, after_;
    bool merges_;
};

Workspace::Workspace() {
    connect(&history_, &QUndoStack::indexChanged, this, &Workspace::ignore_trial_values);
    connect(&history_, &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean) clean_ = committed_;
    });
    load({});
}

Workspace::~Workspace() { history_.disconnect(); }

std::vector<Problem> Workspace::problems() const {
    const std::optional<Problem>& failure = playback_.frame().failure;
    return plant_->problems.empty() && failure ? std::vector{*failure} : plant_->problems;
}

void Workspace::load(Document document) {
    history_.clear();
    clean_ = std::make_shared<const Document>(document);
    start_afresh(std::move(document));
}

void Workspace::go_to_step(int index) { start_afresh(at_step(*committed_, index)); }

/// What is tried out at a step leaves the file as it is.
void Workspace::ignore_trial_values() {
    if (history_.isClean() || history_.cleanIndex() < 0 || committed_->lesson.steps.empty()) return;
    if (own_model(*committed_) == own_model(*clean_)) history_.setClean();
}

void Workspace::start_afresh(Document document) {
    select({});
    hover({});
    plant_ = assemble(std::move(document));
    committed_ = plant_->document;
    present_afresh();
}

void Workspace::present_afresh() {
    playback_.load(plant_);
    Q_EMIT document_changed();
    Q_EMIT loaded();
    Q_EMIT stepped();
    Q_EMIT settled();
}

void Workspace::edit(const QString& what, Document document) {
    preview(std::move(document));
    commit(what);
}

void Workspace::preview(Document document) {
    if (document == this->document()) return;
    SharedPlant plant = assemble(std::move(document), plant_);
    if (std::optional<Document> refitted = with_lists_refitted(*plant, *committed_))
        plant = assemble(std::move(*refitted));
    take(std::move(plant));
}

void Workspace::preview_value(const std::string& name, Value value) {
    Document changed = document();
    set_value(changed, name, std::move(value));
    preview(std::move(changed));
}

void Workspace::commit(const QString& what, bool merges) {
    if (document() != *committed_) history_.push(new Step(*this, what, merges));
}

void Workspace::cancel() { restore(committed_); }

void Workspace::restore(const std::shared_ptr<const Document>& document) {
    const Lesson& was = committed_->lesson;
    if (was.current != document->lesson.current || was.steps.size() != document->lesson.steps.size())
        return start_afresh(*document);
    committed_ = document;
    preview(*document);
    playback_.settle();
    Q_EMIT settled();
}

void Workspace::take(SharedPlant plant) {
    plant_ = std::move(plant);
    playback_.change(plant_);
    const bool deselected =
        std::erase_if(selection_, [&](const std::string& id) { return document().part(id) == nullptr; }) > 0;
    Q_EMIT document_changed();
    if (deselected) Q_EMIT selection_changed();
}

void Workspace::select(Selection parts) {
    if (parts == selection_) return;
    selection_ = std::move(parts);
    Q_EMIT selection_changed();
}

void Workspace::hover(Selection parts) {
    if (parts == hovered_) return;
    hovered_ = std::move(parts);
    Q_EMIT hover_changed();
}

bool Workspace::is_lit(const std::string& part) const {
    return std::ranges::find(selection_, part) != selection_.end() ||
           std::ranges::find(hovered_, part) != hovered_.end();
}

void Workspace::set_dark(bool dark) {
    theme_ = dark ? &dark_theme() : &light_theme();
    Q_EMIT theme_changed();
}

}  // namespace oscilla
