#pragma once

#include "core/analysis/linearization/linear_model.h"
#include "core/analysis/poles/dense_poles.h"

namespace oscilla {

/// All of them up to `max_dense_states`. Beyond, the slowest, and those growing ones that could be located; the
/// stability is still that of the whole model.
Poles find_poles(const LinearModel& model, const Poll& poll = {});
/// The stability and the growing poles alone, which for a large model takes less time.
Poles find_growing_poles(const LinearModel& model, const Poll& poll = {});

/// One sentence on what the poles mean.
Message stability_verdict(const Poles& poles);

/// |s|/2π in Hz.
double pole_frequency(Complex pole);
/// −Re s/|s|; NaN at 0.
double damping_ratio(Complex pole);

/// The eigenvector v of a pole s, for the motion Re(v·e^(s·t)). Its largest coordinate or temperature is 1.
std::vector<Complex> pole_shape(const LinearModel& model, Complex pole);

}  // namespace oscilla
