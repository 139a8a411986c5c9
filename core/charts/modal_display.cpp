#include "core/charts/modal_display.h"

#include <algorithm>

namespace oscilla {

ModalMotion fitted_motion(const SharedPlant& plant, ModalMotion motion, const Extremes& of_run) {
    const System& system = *plant->system;
    const Figure figure = lay_out(plant);
    State sizes(system.slots());
    for (int k = 0; k < system.first_controller_slot(); ++k)
        sizes[k] = std::copysign(std::abs(motion.shape[k]), motion.shape[k].real());
    Extremes own;
    own.widen(figure, observe(plant, 0, sizes));
    const double drawn = magnification(figure, of_run) * std::max(figure.linear ? own.body_swing : 0, own.chain_swing);
    const auto [coldest, hottest] = of_run.temperature_range();
    const double heat = largest_magnitude(std::span(sizes).subspan(system.temperature_slot(), system.temperatures)) /
                        (0.5 * (hottest - coldest));
    const double filled = std::max({drawn / 0.8, heat, figure.linear ? 0 : own.body_swing / 0.45});
    for (Complex& entry : motion.shape) entry *= filled > 0 ? 1 / filled : 1;
    return motion;
}

double shown_pace(const ModalMotion& motion, double speed) {
    const double frequency = pole_frequency({0, motion.rate.imag()}) * speed;
    return frequency > 0 ? std::clamp(frequency, 0.3, 2.5) : 0.5;
}

}  // namespace oscilla
