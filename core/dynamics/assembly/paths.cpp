// Checks that a curved track has a direction at the start, and no corner.

#include <cmath>
#include <numeric>

#include "core/base/numbers.h"
#include "core/dynamics/assembly/binder.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

/// Corners are sought out to sinh(this) from the start, on a grid that is finest there.
constexpr double corner_search_reach = 8;
constexpr int corner_search_points = 2000;

void gather_switches(const Expression& formula, std::vector<Expression>& switches) {
    if (formula.op() == Op::step || formula.op() == Op::sign) switches.push_back(formula.operands()[0]);
    for (const Expression& operand : formula.operands()) gather_switches(operand, switches);
}

class PathCheck {
public:
    PathCheck(Binder& binder, int body)
        : binder_(binder),
          plant_(binder.plant()),
          body_(body),
          path_(*binder.system().bodies[body].path),
          coordinate_(binder.system().state_name(plant_.bodies[body].coordinate)),
          start_(plant_.start[plant_.bodies[body].coordinate]) {}

    void run() {
        const Place& place = path_.point[0].place;
        const double speed = norm(at(path_.tangent, start_));
        if (!(speed + norm(at(path_.point, start_)) + norm(at(path_.curvature, start_)) < 1e150)) {
            binder_.plant().bodies[body_].is_curved = false;  // a straight track stands in
            return binder_.report(place, range_fault(NAN, Range::any));
        }
        if (speed <= 1e-9 * norm(at(path_.tangent, start_ + 0.01)) || speed == 0)
            return binder_.report(place, has_cusp(coordinate_, start_));
        std::vector<Expression> switches;
        for (const auto* pair : {&path_.point, &path_.tangent}) {
            for (const Quantity& half : *pair) gather_switches(half.expression, switches);
        }
        for (const Expression& argument : switches) {
            if (const std::optional<double> corner = corner_at_zeros_of(argument))
                return binder_.report(place,
                                      say("it has a corner or a gap at %1 = %2, where no finite force could keep the "
                                          "mass on it. Round it off, as with sqrt(x^2 + 0.01^2) for abs(x).",
                                          coordinate_, rounded(std::abs(*corner) < 1e-12 ? 0 : *corner, 4)));
        }
    }

private:
    [[nodiscard]] double value(const Program& program, double q) const {
        return program.run(Variables<double>{.settings = plant_.settings.data(), .signals = &q});
    }
    [[nodiscard]] Vec2 at(const std::array<Quantity, 2>& pair, double q) const {
        return {value(pair[0].program, q), value(pair[1].program, q)};
    }

    [[nodiscard]] std::optional<double> corner_at_zeros_of(const Expression& argument) const {
        const Program sign(argument, [&](const std::string& name) {
            return name == coordinate_ ? Address{Bank::signal, 0}
                                       : Address{Bank::setting, plant_.system->signal(name).index};
        });
        const auto grid = [&](int k) {
            return start_ + std::sinh(corner_search_reach * (k + 0.37) / corner_search_points);
        };
        for (int k = -corner_search_points; k < corner_search_points; ++k) {
            double low = grid(k);
            double high = grid(k + 1);
            if (!(value(sign, low) * value(sign, high) < 0)) continue;
            for (int halving = 0; halving < 60; ++halving) {
                const double middle = std::midpoint(low, high);
                (value(sign, low) * value(sign, middle) > 0 ? low : high) = middle;
            }
            const double margin = 1e-12 * (1 + std::abs(low));
            const auto jump = [&](const std::array<Quantity, 2>& pair) {
                return norm(at(pair, high + margin) - at(pair, low - margin));
            };
            if (jump(path_.point) + jump(path_.tangent) > 1e-6 * norm(at(path_.tangent, high + margin))) return low;
        }
        return std::nullopt;
    }

    Binder& binder_;
    const Plant& plant_;
    int body_;
    const System::Path& path_;
    std::string coordinate_;
    double start_;
};

}  // namespace

Message has_cusp(const std::string& coordinate, double value) {
    return say(
        "it has a cusp at %1 = %2, where it has no direction. Keep the mass away from there, or give the path by "
        "another coordinate.",
        coordinate, rounded(std::abs(value) < 1e-4 ? 0 : value, 4));
}

void check_paths(Binder& binder) {
    for (int k = 0; k < binder.system().missing_body(); ++k) {
        if (binder.system().bodies[k].path) PathCheck(binder, k).run();
    }
}

}  // namespace oscilla
