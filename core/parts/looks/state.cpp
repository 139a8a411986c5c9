#include <algorithm>

#include "core/scene/stage.h"

namespace oscilla::parts::state {
namespace {

constexpr std::size_t longest_equation = 48;

/// Its equation above its value.
void draw_block(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].inner_state;
    const System::InnerState& given = stage.system.inner_states[index];
    const Pen pen = stage.pen(part, Role::element);
    Notation rate = formula_notation(given.rate.expression);
    if (plain_text(rate).size() > longest_equation) rate = {{"f", true}, {"(…)"}};
    const Notation equation = name_notation(given.name + "_dot") + Notation{{" = "}} + rate;
    const Notation name = name_notation(given.name);
    // The width leaves room for any value, so that it does not change with the digits.
    const double em = std::max(pen.em, 0.15 * stage.unit);
    const double width = std::max(Label{{}, equation, em}.half_size().x,
                                  Label{{}, name + Notation{{" = −0.000 " + given.unit}}, em}.half_size().x);
    const Vec2 centre = stage.figure.blocks.at(part);
    const Vec2 half_leading{0, 0.7 * em};
    pen.plate(rectangle(centre, {width + 0.7 * em, 1.75 * em}), 0.06);
    pen.label(centre + half_leading, equation);
    pen.label(centre - half_leading,
              stage.reading_label(Expression::named(given.name), stage.instant.state[stage.system.inner_slot(index)],
                                  given.unit.c_str()));
}

}  // namespace

PartLook look() { return {Layer::loads, draw_block}; }

}  // namespace oscilla::parts::state
