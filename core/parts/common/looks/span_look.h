#pragma once

#include <optional>

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// Where the symbol of a part between two points goes.
struct SymbolPlace {
    Vec2 from, to;
    double usual_length;
    Vec2 side{};  ///< the free one, for labels
};

/// Draws what joins the symbol to the part's ends: yokes beside other parts, or two brackets where it works across the
/// line through its ends. Not set if the part is out of sight.
std::optional<SymbolPlace> draw_span_ends(const Stage& stage, const Pen& pen, int part);
/// Labels the symbol with its element's coefficient or law, and marks one with a law by a slanted arrow.
void label_span(const Stage& stage, const Pen& pen, const SymbolPlace& place, std::string_view unit);
/// Where the line from an end leaves its body; the end itself on a link.
Vec2 edge_of(const Stage& stage, const Plant::Point& end, Vec2 heading);

/// Adds the solids of a symbol, and the yokes that join it to the part's ends.
void add_span_solids(SolidBuilder& space, int part, const std::function<void(const SymbolPlace&)>& add_symbol);

/// A storey's symbol stands on its ends' faces, `reach` beside `point`. Where a face is too short, this bridges the
/// gap.
void draw_outrigger(const Stage& stage, const Pen& pen, const Plant::Measure& span, int body, Vec2 point, Vec2 reach);

}  // namespace oscilla::parts
