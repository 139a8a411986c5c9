#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"
#include "core/scene/tracks.h"

namespace oscilla::parts {

/// The track of a mass or wheel with its coordinate's arrow, if it is on the ground. This goes beneath all bodies.
void draw_ground_track(const Stage& stage, int part);
/// The same if it is on another body, which it must cover.
void draw_carried_track(const Stage& stage, int body);

void add_track(SolidBuilder& space, int body);

}  // namespace oscilla::parts
