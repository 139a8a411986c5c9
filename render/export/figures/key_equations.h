#pragma once

#include "core/derivation/derivation.h"
#include "render/typeset/paint_page.h"

namespace oscilla {

/// What a model's derivation comes down to, in the parts' colours: the equations of motion, and the balance of one
/// mass or cell of a chain or a rod. The abbreviations that they use follow them.
class KeyEquations {
public:
    /// Throws `Error` if the model has none, or is too large to be derived.
    KeyEquations(const Plant& plant, const Checkpoint& checkpoint);

    /// Breaks the lines for that room, with an em of `text_size` or as much less as is needed. Gives the size they
    /// take.
    QSizeF fit(QSizeF room, double text_size);
    /// In the middle of `box`, as they were last fitted.
    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const;

    [[nodiscard]] QString text() const;

private:
    std::vector<Math> equations_;
    std::vector<int> colours_;
    typeset::Box set_;
    double em_ = 0;
};

}  // namespace oscilla
