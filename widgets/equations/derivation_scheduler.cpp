#include "widgets/equations/derivation_scheduler.h"

#include "render/typeset/free_body_figure.h"

namespace oscilla {
namespace {

bool share_equations(const BoardWish& a, const BoardWish& b) {
    return a.plant == b.plant || (a.plant->problems.empty() && have_same_equations(*a.plant, *b.plant));
}

bool look_alike(const BoardWish& a, const BoardWish& b) {
    return share_equations(a, b) && a.method == b.method && a.width == b.width && a.in_numbers == b.in_numbers &&
           a.tallest_figure == b.tallest_figure && (!a.in_numbers || a.plant->settings == b.plant->settings);
}

Derivation no_derivation(const Problem& problem) {
    return {.notes = {Message{say("No equations can be shown: %1").id, {describe(problem)}}}};
}

Derivation derivation_or_reason(const Plant& plant, const Checkpoint& checkpoint) {
    if (!plant.problems.empty())
        return {
            .notes = {Message{say("The equations return once this is mended: %1").id, {describe(plant.problems[0])}}}};
    try {
        return derive(plant, checkpoint);
    } catch (const Error& error) {
        return no_derivation(error.first());
    }
}

/// Keeps the board's derivation if it has one.
void fill_board(SetBoard& board, const Checkpoint& checkpoint) {
    const BoardWish& wish = board.wish;
    if (!board.derivation)
        board.derivation = std::make_shared<const Derivation>(derivation_or_reason(*wish.plant, checkpoint));
    const std::vector<Derivation::Route>& routes = board.derivation->routes;
    const auto route = std::ranges::find(routes, wish.method, &Derivation::Route::method);
    board.route = route == routes.end() ? 0 : route - routes.begin();
    typeset::PageRequest request{
        .width = wish.width, .numbers = wish.in_numbers ? wish.plant.get() : nullptr, .checkpoint = checkpoint};
    if (!routes.empty() && routes[board.route].method == Derivation::Method::newton_euler) {
        const ConstraintForces& forces = board.forces.emplace(*board.derivation, wish.plant);
        request.instant = forces.lines();
        request.figure_height = typeset::figure_height(FreeBodies(*board.derivation, forces, wish.width), wish.width);
        request.figure_height = std::min(request.figure_height, wish.tallest_figure);
    }
    board.page = typeset::set_page(*board.derivation, board.route, request);
}

}  // namespace

Deriver::Deriver(QObject* parent) : QObject(parent) {
    connect(&task_, &BackgroundTask::became_idle, this, &Deriver::start);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& /*cause*/, const Problem& problem) {
        if (running_->derivation && running_->derivation->routes.empty()) return;  // not even a reason could be set
        compute({running_->wish, std::make_shared<const Derivation>(no_derivation(problem))});
    });
}

void Deriver::ask(BoardWish wish) {
    if (task_.busy() && !share_equations(running_->wish, wish)) task_.cancel();
    wanted_ = std::move(wish);
    start();
}

void Deriver::rest() {
    wanted_.reset();
    task_.cancel();
}

void Deriver::start() {
    if (task_.busy() || !wanted_) return;
    const BoardWish wish = *std::exchange(wanted_, std::nullopt);
    if (answered_ && look_alike(*answered_, wish)) return;
    compute({wish, answered_ && share_equations(*answered_, wish) ? derivation_ : nullptr});
}

void Deriver::compute(SetBoard begun) {
    running_ = std::make_shared<SetBoard>(std::move(begun));
    task_.run([this, board = running_](const Checkpoint& checkpoint, auto& /*progress*/) {
        fill_board(*board, checkpoint);
        return [this, board] {
            answered_ = board->wish;
            derivation_ = board->derivation;
            Q_EMIT answered(board);
        };
    });
}

}  // namespace oscilla
