#include "widgets/equations/derivation_scheduler.h"

#include "render/typeset/free_body_figure.h"

namespace oscilla {
namespace {

bool share_equations(const DerivationRequest& a, const DerivationRequest& b) {
    return a.plant == b.plant || (a.plant->problems.empty() && have_same_equations(*a.plant, *b.plant));
}

bool look_alike(const DerivationRequest& a, const DerivationRequest& b) {
    const bool has_numbers = a.in_numbers || a.method == Derivation::Method::small_motion;
    return share_equations(a, b) && a.method == b.method && a.width == b.width && a.in_numbers == b.in_numbers &&
           a.tallest_figure == b.tallest_figure &&
           (!has_numbers || (a.plant->settings == b.plant->settings && a.near == b.near));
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

/// Keeps the result's general derivation if it has one.
void derive_and_typeset(TypesetDerivation& result, const Checkpoint& checkpoint) {
    const DerivationRequest& request = result.request;
    if (!result.general)
        result.general = std::make_shared<const Derivation>(derivation_or_reason(*request.plant, checkpoint));
    result.derivation = request.method != Derivation::Method::small_motion
                            ? result.general
                            : std::make_shared<const Derivation>(
                                  with_small_motion(*result.general, request.plant, request.near, checkpoint));
    const std::vector<Derivation::Route>& routes = result.derivation->routes;
    const auto route = std::ranges::find(routes, request.method, &Derivation::Route::method);
    result.route = route == routes.end() ? 0 : route - routes.begin();
    typeset::PageRequest page{.width = request.width,
                              .numbers = request.in_numbers ? request.plant.get() : nullptr,
                              .checkpoint = checkpoint};
    if (!routes.empty() && routes[result.route].method == Derivation::Method::newton_euler) {
        const ConstraintForces& forces = result.forces.emplace(*result.derivation, request.plant);
        page.instant = forces.lines();
        page.figure_height =
            typeset::figure_height(FreeBodies(*result.derivation, forces, request.width), request.width);
        page.figure_height = std::min(page.figure_height, request.tallest_figure);
    }
    result.page = typeset::set_page(*result.derivation, result.route, page);
}

}  // namespace

DerivationScheduler::DerivationScheduler(QObject* parent) : QObject(parent) {
    connect(&task_, &BackgroundTask::became_idle, this, &DerivationScheduler::start);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& /*cause*/, const Problem& problem) {
        if (running_->general && running_->general->routes.empty()) return;  // not even a reason could be set
        compute({.request = running_->request, .general = std::make_shared<const Derivation>(no_derivation(problem))});
    });
}

void DerivationScheduler::ask(DerivationRequest request) {
    if (task_.busy() && !share_equations(running_->request, request)) task_.cancel();
    wanted_ = std::move(request);
    start();
}

void DerivationScheduler::cancel() {
    wanted_.reset();
    task_.cancel();
}

void DerivationScheduler::start() {
    if (task_.busy() || !wanted_) return;
    const DerivationRequest request = *std::exchange(wanted_, std::nullopt);
    if (answered_ && look_alike(*answered_, request)) return;
    compute({.request = request, .general = answered_ && share_equations(*answered_, request) ? general_ : nullptr});
}

void DerivationScheduler::compute(TypesetDerivation begun) {
    running_ = std::make_shared<TypesetDerivation>(std::move(begun));
    task_.run([this, result = running_](const Checkpoint& checkpoint, auto& /*progress*/) {
        derive_and_typeset(*result, checkpoint);
        return [this, result] {
            answered_ = result->request;
            general_ = result->general;
            Q_EMIT answered(result);
        };
    });
}

}  // namespace oscilla
