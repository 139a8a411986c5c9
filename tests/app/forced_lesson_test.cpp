#include <complex>
#include <numbers>

#include "core/analysis/poles/modes.h"
#include "tests/app/claims.h"

/// What the lesson on forced vibration tells its students, each claim at the step that makes it.
namespace oscilla::test {
namespace {

using std::numbers::pi;

/// V·e^(iφ) of one mass.
Complex magnification_at(double eta, double zeta) { return 1.0 / Complex(1 - eta * eta, 2 * zeta * eta); }
double transmissibility(double eta, double zeta) {
    return std::abs(Complex(1, 2 * zeta * eta) * magnification_at(eta, zeta));
}

/// X in the steady motion Im(X·e^(iΩt)), from two instants a quarter period apart.
Complex steady_swing(const SharedPlant& plant, const std::string& signal, double omega, double settling = 30) {
    const double quarter = pi / 2 / omega;
    const Table run = simulate(plant, (4 * std::ceil(settling / (4 * quarter)) + 1) * quarter, quarter, {signal}, 1e-8);
    const auto last = run[signal].rbegin();
    return {last[0], last[1]};
}

/// The machine's swing over its static deflection, with Den Hartog's tuning and no damper of its own.
double swing_with_absorber(double omega, double damping) {
    const Complex link(34.72, damping * omega);
    const double inertia = 2 * omega * omega;
    return std::abs(250.0 / (250 - 10 * omega * omega - link * inertia / (link - inertia)));
}

double highest_peak(double damping) {
    double peak = 0;
    for (int k = 100; k < 1000; ++k) peak = std::max(peak, swing_with_absorber(k / 100.0, damping));
    return peak;
}

}  // namespace

TEST(ForcedLesson, BelowAtAndAboveResonance) {
    const double ringing = 5 * std::sqrt(0.99);
    EXPECT_NEAR(value_at(claiming("forced", 1, "= 0.1."), "y1", 2 * pi / ringing),
                0.3 * std::exp(-0.5 * 2 * pi / ringing), 1e-7);
    EXPECT_NEAR(value_at(claiming("forced", 1, "by 8 cm", {{"F", 20}}), "y1", 30), 0.08, 1e-6);
    for (const auto& [step, claim, omega, said] :
         {std::tuple{2, "8.3 cm", 1.0, 0.083}, {3, "40 cm", 5.0, 0.4}, {5, "1.0 cm", 15.0, 0.01}}) {
        const Complex expected = 0.08 * magnification_at(omega / 5, 0.1);
        EXPECT_NEAR(std::abs(expected), said, 0.0005);
        EXPECT_LT(std::abs(steady_swing(claiming("forced", step, claim), "y1", omega) - expected), 1e-5) << step;
    }
    EXPECT_LT(simulate(claiming("forced", 4, "4 cm each second"), 12, 0.1, {"y1"})
                  .distance("y1", [](double t) { return 0.04 * (std::sin(5 * t) / 5 - t * std::cos(5 * t)); }),
              1e-6);
    EXPECT_NEAR(5 / (2 * pi), 0.8, 0.005);
    EXPECT_NEAR(std::abs(steady_swing(claiming("forced", 6, "near 0.8 Hz", {{"d", 20}}), "y1", 5)), 0.2, 1e-5);
}

TEST(ForcedLesson, IsolationBeginsAtTheRootOfTwo) {
    EXPECT_NEAR(5 * std::numbers::sqrt2, 7.07, 0.005);
    for (const double damping : {10, 60}) {
        const SharedPlant plant = claiming("forced", 7, "7.07 rad/s", {{"d", damping}});
        EXPECT_NEAR(std::abs(steady_swing(plant, "F_B", 5 * std::numbers::sqrt2)), 20, 1e-3);
    }
    for (const auto& [claim, zeta, said] : {std::tuple{"only 2.9 N", 0.1, 2.9}, {"more: 7.4 N", 0.5, 7.4}}) {
        const SharedPlant plant = claiming("forced", 8, claim, {{"d", 100 * zeta}});
        EXPECT_NEAR(20 * transmissibility(3, zeta), said, 0.05);
        EXPECT_NEAR(std::abs(steady_swing(plant, "F_B", 15)), 20 * transmissibility(3, zeta), 1e-3);
    }
    EXPECT_NEAR(std::abs(steady_swing(claiming("forced", 8, "hardly less"), "y1", 15)), 0.08 / std::sqrt(73), 1e-6);
    EXPECT_NEAR(transmissibility(3, 0.1), 0.145, 0.0005);
    EXPECT_NEAR(std::abs(steady_swing(claiming("forced", 9, "1.45 cm"), "y1", 15)), 0.1 * transmissibility(3, 0.1),
                1e-6);
}

TEST(ForcedLesson, TheAbsorberItsPriceAndDenHartogsRule) {
    const SharedPlant tuned = claiming("forced", 10, "= 40 cm against the force");
    EXPECT_LT(std::abs(steady_swing(tuned, "y2", 5, 50)), 1e-4);
    EXPECT_LT(std::abs(steady_swing(tuned, "y_T", 5, 50) + 0.4), 1e-4);

    const SharedPlant slower =
        claiming("forced", 11, "25 cm. Two masses have two resonances, here at 4.0 and 6.2 rad/s");
    EXPECT_NEAR(std::abs(steady_swing(slower, "y1", 4)), 0.1, 0.002);
    EXPECT_NEAR(std::abs(steady_swing(slower, "y2", 4, 50)), 0.25, 0.001);
    const Modes modes = find_modes(linearise(slower));
    for (const auto& [mode, sign, said] : {std::tuple{0, -1, 4.0}, {2, 1, 6.2}}) {
        const double omega = 5 * (std::sqrt(1 + 0.2 / 4) + sign * std::sqrt(0.2) / 2);
        EXPECT_NEAR(omega, said, 0.05);
        EXPECT_NEAR(modes.vibrations.at(mode).value, omega * omega, 1e-9);
    }

    const SharedPlant damped = claiming("forced", 12, "= 3.3 times");
    EXPECT_NEAR(std::sqrt(damped->evaluate("c_T/m_T")), 5 / 1.2, 1e-3);
    EXPECT_NEAR(damped->evaluate("d_T/(2*sqrt(c_T*m_T))"), std::sqrt(3 * 0.2 / (8 * 1.2)), 1e-3);
    EXPECT_NEAR(std::abs(steady_swing(damped, "y2", 4)), 0.04 * swing_with_absorber(4, 4.17), 1e-5);
    EXPECT_NEAR(highest_peak(4.17), 3.3, 0.05);
    EXPECT_GT(std::min(highest_peak(3.5), highest_peak(5)), highest_peak(4.17));
}

}  // namespace oscilla::test
