#pragma once

#include "core/analysis/linearization/linear_model.h"

/// What constraints, friction, stops and moving anchors mean for a linear model.
namespace oscilla {

/// The plant whose states of rest are the equilibria: its anchors stand where the inputs put them, its drives
/// too unless they run steadily, and its loops close themselves. Friction and stops do nothing in a state whose modes
/// are 0.
SharedPlant at_rest(const SharedPlant& plant);

/// A pose with closed loops to start a search from. It has the coordinates of `near` that are not 0 if it can, and
/// otherwise follows the start.
State closed_near(const Plant& plant, State near);

/// Turns the linear model of `at_rest(plant)` into that of `plant`: in independent coordinates, with the anchors'
/// motions as inputs, and with notes on what it assumes. Throws `Error` where there is none.
void reduce_to_mechanism(LinearModel& model, const SharedPlant& plant, const Poll& poll);

}  // namespace oscilla
