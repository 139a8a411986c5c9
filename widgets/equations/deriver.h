#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <cmath>

#include "core/derivation/constraint_forces.h"
#include "render/typeset/page.h"

namespace oscilla {

/// What the Equations panel asks to see.
struct BoardWish {
    SharedPlant plant;
    Derivation::Method method = Derivation::Method::lagrange;  ///< another is taken if the model lacks it
    double width = 44;                                         ///< ems
    bool in_numbers = false;
    double tallest_figure = HUGE_VAL;  ///< ems
};

/// The answer to a wish.
struct SetBoard {
    BoardWish wish;
    /// Where the model cannot be derived, it has only notes that say why.
    std::shared_ptr<const Derivation> derivation{};
    std::size_t route = 0;
    typeset::Page page{};
    std::optional<ConstraintForces> forces{};  ///< on the route of Newton–Euler
};

/// Derives and typesets on one worker. Only the latest wish counts, and a derivation is kept for as long as it holds.
class Deriver : public QObject {
    Q_OBJECT

public:
    explicit Deriver(QObject* parent = nullptr);
    ~Deriver() override;

    void ask(BoardWish wish);
    /// Drops the wish, and ends the work on it.
    void rest();
    [[nodiscard]] bool busy() const { return running_.has_value(); }

Q_SIGNALS:
    void answered(const std::shared_ptr<oscilla::SetBoard>& board);

private:
    void start();
    void receive(const std::shared_ptr<SetBoard>& board);

    std::optional<BoardWish> wanted_, running_, answered_;
    std::shared_ptr<const Derivation> derivation_;  ///< for `answered_`
    std::atomic<bool> cancelled_ = false;
    QThreadPool worker_;
};

}  // namespace oscilla
