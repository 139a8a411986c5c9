#include "widgets/teaching/lesson_controller.h"

#include <QScopedValueRollback>
#include <utility>

#include "core/model/lesson.h"

namespace oscilla {

LessonController::LessonController(Workspace& workspace, std::function<void(View&, LessonStep&)> describe,
                                   QObject* parent)
    : QObject(parent), workspace_(workspace), describe_(std::move(describe)) {
    connect(&workspace, &Workspace::stepped, this, &LessonController::arrive);
    connect(&workspace, &Workspace::settled, this, &LessonController::changed);
    connect(&workspace.playback(), &Playback::frame_changed, this, &LessonController::watch_run);
    connect(&workspace.playback(), &Playback::transport_changed, this, [this] {
        if (waiting_ && workspace_.playback().playing()) reveal(false);
    });
}

const LessonStep* LessonController::step() const { return current_step(workspace_.document()); }

bool LessonController::has_trials() const {
    return step() != nullptr && at_step(workspace_.document(), index()) != workspace_.document();
}

void LessonController::go_on() {
    if (waiting_) return reveal(true);
    if (can_go_on()) workspace_.go_to_step(index() + 1);
}

void LessonController::go_back() {
    if (index() >= 0) workspace_.go_to_step(index() - 1);
}

void LessonController::ask_again() {
    if (!waiting_ && step() != nullptr && !step()->question.empty() && workspace_.playback().time() == 0 &&
        !workspace_.playback().playing())
        arrive();
}

void LessonController::arrive() {
    until_.reset();
    waiting_ = !editing_ && step() != nullptr && !step()->question.empty();
    if (!waiting_) return reveal(!editing_);
    Q_EMIT arrived();
    Q_EMIT changed();
}

void LessonController::reveal(bool plays) {
    waiting_ = false;
    Q_EMIT arrived();
    Q_EMIT changed();
    if (step() == nullptr) return;
    until_ = step()->until;
    if (plays && step()->play) workspace_.playback().set_playing(true);
}

/// It pauses once, so that Play goes on from there, and again after a reset.
void LessonController::watch_run() {
    Playback& playback = workspace_.playback();
    if (playback.time() == 0) until_ = step() != nullptr ? step()->until : std::nullopt;
    if (!until_ || playback.time() < *until_) return;
    const double end = *until_;
    until_.reset();
    if (!playback.playing()) return;
    playback.set_playing(false);
    playback.seek(end);
}

LessonStep LessonController::arranged(LessonStep texts) const {
    Document document = workspace_.document();
    describe_(document.view, texts);
    return captured(document, std::move(texts));
}

void LessonController::edit(const QString& what, Document document) {
    const QScopedValueRollback guard(editing_, true);
    workspace_.edit(what, std::move(document));
}

void LessonController::add_step(LessonStep added) {
    if (count() >= max_steps) return;
    const int place = index() < 0 ? count() : index() + 1;
    Document document = own_model(workspace_.document());
    document.lesson.steps.insert(document.lesson.steps.begin() + place, std::move(added));
    edit(tr("Add step"), at_step(std::move(document), place));
}

void LessonController::update_step() {
    if (step() == nullptr) return;
    if (waiting_) reveal(false);  // or the panel that is held back would be lost
    Document document = own_model(workspace_.document());
    document.lesson.steps[index()] = arranged(*step());
    edit(tr("Update step"), at_step(std::move(document), index()));
    Q_EMIT workspace_.hinted(tr("Step %1 now holds the studio as it is arranged.").arg(index() + 1));
}

void LessonController::rewrite_step(const LessonStep& rewritten) {
    if (step() == nullptr) return;
    Document document = workspace_.document();
    document.lesson.steps[index()] = rewritten;
    edit(tr("Edit step"), std::move(document));
    if (waiting_) reveal(false);
}

void LessonController::move_step(int places) {
    const int place = index() + places;
    if (step() == nullptr || place < 0 || place >= count()) return;
    Document document = own_model(workspace_.document());
    std::swap(document.lesson.steps[index()], document.lesson.steps[place]);
    edit(tr("Move step"), at_step(std::move(document), place));
}

void LessonController::delete_step() {
    if (step() == nullptr) return;
    Document document = own_model(workspace_.document());
    document.lesson.steps.erase(document.lesson.steps.begin() + index());
    edit(tr("Delete step"), at_step(std::move(document), std::min(index(), count() - 2)));
}

}  // namespace oscilla
