#include "widgets/equations/deriver.h"

#include "render/export/translation.h"
#include "render/typeset/free_body_figure.h"

namespace oscilla {
namespace {

struct DerivationCancelled {};

bool share_equations(const BoardWish& a, const BoardWish& b) {
    return a.plant == b.plant || (a.plant->problems.empty() && have_same_equations(*a.plant, *b.plant));
}

bool look_alike(const BoardWish& a, const BoardWish& b) {
    return share_equations(a, b) && a.method == b.method && a.width == b.width && a.in_numbers == b.in_numbers &&
           a.tallest_figure == b.tallest_figure && (!a.in_numbers || a.plant->settings == b.plant->settings);
}

Derivation derivation_or_reason(const Plant& plant, const Checkpoint& checkpoint) {
    const auto reason = [](const char* id, const Problem& problem) { return Message{id, {describe(problem)}}; };
    if (!plant.problems.empty())
        return {.notes = {reason(say("The equations return once this is mended: %1").id, plant.problems[0])}};
    try {
        return derive(plant, checkpoint);
    } catch (const Error& error) {
        return {.notes = {reason(say("No equations can be shown: %1").id, error.first())}};
    } catch (const std::exception& error) {
        return {.notes = {say("No equations can be shown: %1", error.what())}};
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

Deriver::Deriver(QObject* parent) : QObject(parent) { worker_.setMaxThreadCount(1); }

Deriver::~Deriver() {
    cancelled_ = true;
    worker_.waitForDone();
}

void Deriver::ask(BoardWish wish) {
    if (running_ && !share_equations(*running_, wish)) cancelled_ = true;
    wanted_ = std::move(wish);
    start();
}

void Deriver::rest() {
    wanted_.reset();
    cancelled_ = true;
}

void Deriver::start() {
    if (running_ || !wanted_) return;
    auto board = std::make_shared<SetBoard>(SetBoard{*std::exchange(wanted_, std::nullopt)});
    if (answered_ && look_alike(*answered_, board->wish)) return;
    if (answered_ && share_equations(*answered_, board->wish)) board->derivation = derivation_;
    running_ = board->wish;
    cancelled_ = false;
    worker_.start([this, board]() mutable {
        try {
            fill_board(*board, [this] {
                if (cancelled_) throw DerivationCancelled{};
            });
        } catch (const DerivationCancelled&) {
            board.reset();
        }
        QMetaObject::invokeMethod(
            this, [this, board] { receive(board); }, Qt::QueuedConnection);
    });
}

void Deriver::receive(const std::shared_ptr<SetBoard>& board) {
    running_.reset();
    if (board && !cancelled_) {
        answered_ = board->wish;
        derivation_ = board->derivation;
        Q_EMIT answered(board);
    }
    start();
}

}  // namespace oscilla
