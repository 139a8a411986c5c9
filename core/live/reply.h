#pragma once

#include <span>

#include "core/charts/ranges.h"
#include "core/model/value.h"
#include "core/scene/camera.h"

namespace oscilla::live {

/// What the engine tells the page, in the forms that resources/web/live/protocol.d.ts describes. Long runs of numbers
/// stay out of the JSON, which refers to them as [first, count].
struct Reply {
    Record fields;
    std::vector<double> numbers;

    Value add(std::span<const double> run);
};

Value notation_value(const Notation& notation);

/// In the camera's pixels, without the shapes that are out of view.
Value scene_value(Reply& reply, const Scene& scene, const Camera& camera);

/// For a picture of that `size` in pixels, with the curves thinned to it.
Value chart_value(Reply& reply, const Chart& chart, ChartRanges ranges, Vec2 size);

/// A pair as the page writes it, or `otherwise`.
Vec2 pair_in(const Value& pair, Vec2 otherwise = {});

}  // namespace oscilla::live
