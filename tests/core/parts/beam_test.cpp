#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

/// With all in the middle, one element keeps to its symmetric shape 4·z·(l − z)/l², for which Rayleigh's quotient is
/// exact.
REFERENCE_CASE(beam, OnePinnedElementSwingsAsItsParabolaDoes) {
    const double l = 1.7, B = 0.9, rho = 1.3, beta = 0.02, m = 0.6, c = 7, q = 0.4, w = 0.05;
    const double mass = 8 * rho * l / 15 + m, bending = 64 * B / (l * l * l);
    const double rest = (2 * q * l / 3 + c * 0.1) / (bending + c), decay = beta * bending / (2 * mass);
    const double omega = std::sqrt((bending + c) / mass - decay * decay);
    const auto middle = [=](double t) {
        return rest + (w - rest) * std::exp(-decay * t) * (std::cos(omega * t) + decay / omega * std::sin(omega * t));
    };
    return {.parameters = {{"l", l}, {"EI", B}, {"rho", rho}, {"beta", beta}, {"m", m}, {"c", c}, {"q", q}, {"w", w}},
            .model = R"~("parts": [{"id": "span", "type": "beam", "at": [0.3, 0.5], "length": "l", "elements": 1,
                 "bending_stiffness": "EI", "mass_per_length": "rho", "damping": "beta", "left": "pinned",
                 "right": "pinned", "masses": [{"at": "l/2", "mass": "m"}], "load": "q", "start": "4*w*z*(l-z)/l^2",
                 "coordinate": "eta"},
                {"id": "hook", "type": "anchor", "at": ["0.3+l/2", 1.5]},
                {"id": "coil", "type": "spring", "from": "hook", "to": {"part": "span", "at": ["l/2", 0]},
                 "stiffness": "c", "rest_length": 0.9},
                {"id": "middle", "type": "probe", "on": "span", "at": "l/2"},
                {"id": "quarter", "type": "probe", "on": "span", "at": "l/4"}])~",
            .closed_forms = {{"middle", middle},
                             {"quarter", [=](double t) { return 0.75 * middle(t); }},
                             {"coil.force", [=](double t) { return c * (0.1 - middle(t)); }},
                             {"eta2", constant(0)}}};
}

REFERENCE_CASE(beam, ACantileverHoldsAHangingWeightAtItsStaticDeflection) {
    const double l = 1.2, B = 14, m = 0.3, c = 60;
    const double tip = -m * 9.81 * l * l * l / (3 * B);
    return {
        .parameters = {{"l", l}, {"EI", B}, {"m", m}, {"c", c}},
        .model = R"~("parts": [{"id": "arm", "type": "beam", "length": "l", "elements": 2, "bending_stiffness": "EI",
                 "mass_per_length": 40, "start": "-m*9.81*z^2*(3*l-z)/(6*EI)"},
                {"id": "y", "type": "mass", "at": ["l", -1], "mass": "m", "track": "pi/2",
                 "start": "-m*9.81*(l^3/(3*EI)+1/c)"},
                {"id": "coil", "type": "spring", "from": "arm", "to": "y", "stiffness": "c"},
                {"id": "tip", "type": "probe", "on": "arm", "at": "l"}])~",
        .closed_forms = {{"tip", constant(tip)}, {"y", constant(tip - m * 9.81 / c)}}};
}

/// The load has the shape of the rigid body's inertia, so nothing bends.
REFERENCE_CASE(beam, AFreeBeamFollowsALoadThatIsLinearAlongIt) {
    return {.model = R"~("parts": [{"id": "plank", "type": "beam", "length": 2, "elements": 2, "left": "free",
                 "bending_stiffness": "1+z", "mass_per_length": 3, "load": "(1+2*z)*t"},
                {"id": "end", "type": "probe", "on": "plank", "at": 2}])~",
            .closed_forms = {{"end", [](double t) { return 5 * t * t * t / 18; }}}};
}

}  // namespace
}  // namespace oscilla::test
