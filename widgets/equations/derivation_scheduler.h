#pragma once

#include <QObject>
#include <cmath>

#include "core/derivation/constraint_forces.h"
#include "render/typeset/page.h"
#include "widgets/workspace/background_task.h"

namespace oscilla {

/// What the Equations panel asks to see.
struct DerivationRequest {
    SharedPlant plant;
    Derivation::Method method = Derivation::Method::lagrange;  ///< another is taken if the model lacks it
    double width = 44;                                         ///< ems
    bool in_numbers = false;
    double tallest_figure = HUGE_VAL;  ///< ems
    State near{};                      ///< where the equilibrium of small motion is looked for
};

/// The answer to a request.
struct TypesetDerivation {
    DerivationRequest request;
    /// Where the model cannot be derived, it has only notes that say why.
    std::shared_ptr<const Derivation> derivation{};
    std::shared_ptr<const Derivation> general{};  ///< the same without small motion, which no slider changes
    std::size_t route = 0;
    typeset::Page page{};
    std::optional<ConstraintForces> forces{};  ///< on the route of Newton–Euler
};

/// Derives and typesets on one worker. Only the latest request counts, and a derivation is kept for as long as it
/// holds.
class DerivationScheduler : public QObject {
    Q_OBJECT

public:
    explicit DerivationScheduler(QObject* parent = nullptr);

    void ask(DerivationRequest request);
    /// Drops the request, and ends the work on it.
    void cancel();
    [[nodiscard]] bool busy() const { return task_.busy(); }

Q_SIGNALS:
    void answered(const std::shared_ptr<oscilla::TypesetDerivation>& result);

private:
    void start();
    void compute(TypesetDerivation begun);

    std::optional<DerivationRequest> wanted_, answered_;
    std::shared_ptr<TypesetDerivation> running_;  ///< the worker fills it in, all but its request
    std::shared_ptr<const Derivation> general_;   ///< for `answered_`
    BackgroundTask task_;
};

}  // namespace oscilla
