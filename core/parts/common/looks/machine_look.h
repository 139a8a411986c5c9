#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// The sign of a motor, a ringed M.
void draw_machine(const Pen& pen, Vec2 centre, double radius);
/// A motor's case behind the body.
void add_motor_case(SolidBuilder& space, int body);

}  // namespace oscilla::parts
