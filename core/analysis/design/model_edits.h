#pragma once

#include "core/analysis/poles/modes.h"
#include "core/analysis/poles/poles.h"

/// What an analysis hands back to the model: a start, a drive, twins.
namespace oscilla {

/// Under `name`, or with a number appended where that is taken. Returns the name it got.
std::string add_parameter(Document& document, const std::string& name, double value);

/// The plant's document, starting in `state`.
Document starting_in(const Plant& plant, const State& state);

/// The same plant with another start. Its document stays as it was.
SharedPlant with_start(const Plant& plant, State start);

/// Plants whose starts differ from this one's by ±1, ±2, … times `spread` in every coordinate and temperature.
std::vector<SharedPlant> twins_of(const Plant& plant, int count, double spread);

/// The motion x₀ + Re(shape·e^(rate·t)) of a mode or a pole, of a size that shows well.
struct ModalMotion {
    State rest;
    std::vector<Complex> shape;
    Complex rate;
    SharedPlant closed{};  ///< set if its loops must be closed again in each pose

    [[nodiscard]] State at(double time) const;
    /// For showing it: one swing as `cycle` goes from 0 to 1, without decay; or one decay or growth.
    [[nodiscard]] State shown_at(double cycle) const;
};

ModalMotion vibration_motion(const LinearModel& model, const Mode& mode);
ModalMotion decay_motion(const LinearModel& model, const Mode& mode);
ModalMotion pole_motion(const LinearModel& model, Complex pole);

/// In Hz, if the input's formula has a sine or cosine of a multiple of t.
std::optional<double> drive_frequency(const Plant& plant, int input);

/// Drives the input with a sine of this frequency. One that is a sine already keeps its form, and gets a new value
/// for the parameter that its frequency is proportional to. Another gets a sine of amplitude `amplitude` about its
/// value at t = 0, with parameters for both.
Document driven_at(const Plant& plant, int input, double frequency, double amplitude);

/// An amplitude of the input that moves the model visibly at this frequency, in Hz.
double suggested_amplitude(const LinearModel& model, int input, double frequency);

}  // namespace oscilla
