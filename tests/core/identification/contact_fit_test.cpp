#include <algorithm>
#include <cmath>

#include "tests/core/identification/fit_support.h"

namespace oscilla::test {

TEST(ContactFit, TheHeightsOfABouncingBallGiveItsRestitution) {
    const double e = 0.78;
    const auto height = [&](int row) {
        double speed = std::sqrt(2 * 9.81);
        double t = 0.01 * row + speed / 9.81;
        for (; t > 2 * speed / 9.81; speed *= e) t -= 2 * speed / 9.81;
        return std::vector{speed * t - 9.81 * t * t / 2};
    };
    const Document ball = document_from(R"("parameters": {"e": {"value": 0.5, "min": 0, "max": 1}}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "y", "type": "mass", "at": [0, 0.1], "mass": 1, "track": "pi/2", "start": 1},
        {"id": "floor", "type": "contact", "from": "o", "to": "y", "normal": "pi/2", "to_radius": 0.1, "restitution": "e"}])");
    for (const double guess : {0.4, 0.95})
        expect_values(
            identify(measured(ball, noisy_csv({"y"}, 300, 0.01, 0.002, height), {{"e", guess}}), FitMethod::simulation),
            {e}, 0.003);
}

/// It slides up the slope, and stays there.
TEST(ContactFit, TheWayOfABlockGivesItsCoefficient) {
    const double mu = 0.42;
    const double braking = 9.81 * (std::sin(0.3) + mu * std::cos(0.3));
    const auto way = [&](int row) {
        const double t = std::min(0.01 * row, 4 / braking);
        return std::vector{4 * t - braking * t * t / 2};
    };
    const Document block = document_from(R"("parameters": {"mu": 0.1}, "parts": [
        {"id": "s", "type": "mass", "at": [0, 0], "mass": 2, "track": 0.3},
        {"id": "rough", "type": "friction", "on": "s", "coefficient": "mu"}])");
    for (const double guess : {0.1, 0.9})
        expect_values(
            identify(measured(block, noisy_csv({"s"}, 120, 0.01, 0.001, way), {{"mu", guess}}), FitMethod::simulation),
            {mu}, 0.01);
}

/// A disc that is launched without spin rolls once it has lost a third of its speed.
TEST(ContactFit, TheSkidOfADiscGivesItsCoefficient) {
    const double mu = 0.21;
    const auto motion = [&](int row) {
        const double t = 0.01 * row;
        const double skid = std::min(t, 1 / (mu * 9.81));
        const double lost = mu * 9.81 * skid * (t - skid / 2);
        return std::vector{3 * t - lost, -20 * lost};
    };
    const Document disc =
        document_from(R"("parameters": {"mu": 0.1}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "disc", "type": "body", "at": [0, 0.1], "mass": 1, "inertia": 0.005, "coordinate": ["x", "y", "phi"], "start_rate": [3, 0, 0]},
        {"id": "lane", "type": "contact", "from": "o", "to": "disc", "normal": "pi/2", "to_radius": 0.1, "restitution": 0, "coefficient": "mu"}])");
    expect_values(identify(measured(disc, noisy_csv({"x", "phi"}, 100, 0.01, 0.001, motion), {{"mu", 0.1}}),
                           FitMethod::simulation),
                  {mu}, 0.01);
}

}  // namespace oscilla::test
