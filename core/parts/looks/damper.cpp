#include "core/parts/common/looks/span_look.h"

namespace oscilla::parts::damper {
namespace {

void draw_symbol(const Stage& stage, int part) {
    const Pen pen = stage.pen(part, Role::element);
    const std::optional<SymbolPlace> place = draw_span_ends(stage, pen, part);
    if (!place) return;
    pen.dashpot(place->from, place->to, place->usual_length);
    label_span(stage, pen, *place, "N·s/m");
}

void add_solids(SolidBuilder& space, int part) {
    add_span_solids(space, part, [&](const SymbolPlace& at) {
        space.add_dashpot(at.from, at.to, at.usual_length, 0.12 * space.unit);
    });
}

}  // namespace

PartLook look() { return {Layer::spans, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::damper
