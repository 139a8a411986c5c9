#pragma once

#include "core/dynamics/engine/control.h"
#include "core/dynamics/engine/dynamics.h"

/// When relay and sampled controllers act, and what they then hold.
namespace oscilla {

struct ControllerReading {
    double error, law;
};
/// After an evaluation.
ControllerReading read_controller(Dynamics<double>& now, int controller);

/// A relay switches once this is below 0.
double relay_margin(const Plant& plant, int controller, const State& state, double error);

/// The first instant after `time` at which any controller takes a sample; infinite if none does.
double next_sample(const Plant& plant, double time);

/// Takes the samples that have become due after `since`, and switches the relays that must. The controllers act in
/// their order, so that each reads what those before it now hold. Returns whether anything has changed.
///
/// A sampled integral sums its samples times the sample time T. A sampled derivative is the backward difference
/// (e − f)/(filter time + T), by which the filtered error f then moves until the next sample.
bool switch_controllers(Dynamics<double>& dynamics, double since, double time, State& state, State& rates);

}  // namespace oscilla
