#pragma once

#include "core/analysis/design/model_edits.h"
#include "core/scene/extremes.h"

namespace oscilla {

/// Scaled so that it fills its room at the run's magnification, or its colour scale.
ModalMotion fitted_motion(const SharedPlant& plant, ModalMotion motion, const Extremes& of_run);

/// Cycles a second on the screen at that playing speed: the true pace, as far as the eye can follow.
double shown_pace(const ModalMotion& motion, double speed);

}  // namespace oscilla
