#include "core/dynamics/engine/section_forces.h"

#include <map>
#include <numbers>

#include "core/formula/derivative.h"

namespace oscilla {
namespace {

constexpr int least_intervals = 96;

/// `by_moment`·M₀ + `by_shear`·V₀ + `rest` = 0, for the section forces M₀ and V₀ at the left support.
struct EndCondition {
    double by_moment = 0, by_shear = 0, rest = 0;
};

/// Integrates dV/dz = load − ρA·ẅ and dM/dz = V from a free left end, and then adds what its support exerts.
class SectionIntegral {
public:
    SectionIntegral(Dynamics<double>& now, int index)
        : given_(now.plant()->system->beams[index]),
          beam_(now.plant()->beams[index]),
          variables_{now.plant()->settings.data(), now.signal({SignalKind::time}), now.inputs().data()} {
        for (int k = 0; k < given_.count; ++k)
            accelerations_.push_back(now.signal({SignalKind::acceleration, given_.coordinate + k}));
        const int intervals = beam_.elements * ((least_intervals - 1) / beam_.elements + 1);
        for (int k = 0; k <= intervals; ++k) forces_[beam_.length * k / intervals] = 0;
        for (const Plant::Beam::Mass& mass : beam_.masses) forces_[mass.at] -= mass.mass * acceleration(mass.at);
        for (const auto& [z, force] : now.beam_forces(index)) forces_[z] += force;
    }

    std::vector<SectionForce> run() {
        std::vector<SectionForce> samples;
        for (const auto& [z, force] : forces_) {
            cross(z - at_.z);
            at_.z = z;
            if (z > 0) samples.push_back(at_);
            at_.shear += force;
            if (z == 0 || (force != 0 && z < beam_.length * (1 - 1e-12))) samples.push_back(at_);
        }
        const std::vector<EndCondition> known = conditions();
        const double determinant = known[0].by_moment * known[1].by_shear - known[0].by_shear * known[1].by_moment;
        const double moment = (known[0].by_shear * known[1].rest - known[0].rest * known[1].by_shear) / determinant;
        const double shear = (known[0].rest * known[1].by_moment - known[0].by_moment * known[1].rest) / determinant;
        for (SectionForce& sample : samples) {
            sample.moment += moment + shear * sample.z;
            sample.shear += shear;
        }
        return samples;
    }

private:
    [[nodiscard]] double acceleration(double z) const { return deflection_at(beam_, accelerations_.data(), z); }
    double value(const Profile& profile, double z) {
        variables_.depth = z;
        return profile.entries[0].program.run(variables_);
    }

    /// With the load as the line through its values at Gauss's two points.
    void cross(double width) {
        if (width <= 0) return;
        const std::array ways{width * (0.5 - 0.5 * std::numbers::inv_sqrt3),
                              width * (0.5 + 0.5 * std::numbers::inv_sqrt3)};
        const auto load = [&](double z) {
            return value(given_.load, z) - value(given_.mass_per_length, z) * acceleration(z);
        };
        const double near = load(at_.z + ways[0]);
        const double rise = (load(at_.z + ways[1]) - near) / (ways[1] - ways[0]);
        const double first = near - rise * ways[0];
        const auto moment = [&](double s) { return at_.moment + s * (at_.shear + s * (first / 2 + s * rise / 6)); };
        for (const double s : ways) {
            const double z = at_.z + s;
            for (std::size_t side = 0; side < 2; ++side) {
                const double weight =
                    width / 2 * (side == 0 ? beam_.length - z : z) / value(given_.bending_stiffness, z);
                turns_[side].by_moment += weight;
                turns_[side].by_shear += weight * z;
                turns_[side].rest += weight * moment(s);
            }
        }
        at_.moment = moment(width);
        at_.shear += width * (first + width * rise / 2);
    }

    /// At least two. Those of equilibrium come first.
    [[nodiscard]] std::vector<EndCondition> conditions() const {
        std::vector<EndCondition> known;
        if (given_.ends[0] != BeamEnd::clamped) known.push_back({1, 0, 0});
        if (given_.ends[0] == BeamEnd::free) known.push_back({0, 1, 0});
        if (given_.ends[1] != BeamEnd::clamped) known.push_back({1, beam_.length, at_.moment});
        if (given_.ends[1] == BeamEnd::free) known.push_back({0, 1, at_.shear});
        for (std::size_t side = 0; side < 2; ++side) {
            if (given_.ends[side] == BeamEnd::clamped) known.push_back(turns_[side]);
        }
        return known;
    }

    const System::Beam& given_;
    const Plant::Beam& beam_;
    Variables<double> variables_;
    std::vector<double> accelerations_;
    std::map<double, double> forces_;  ///< by z, and 0 where there is only a sample
    SectionForce at_{};
    /// The slope of each end against the line through both, times the length, by the principle of virtual forces.
    std::array<EndCondition, 2> turns_{};
};

bool is_at_its_start(Dynamics<double>& now, const System::Beam& given) {
    for (int k = given.coordinate; k < given.coordinate + given.count; ++k) {
        if (now.signal({SignalKind::coordinate, k}) != now.plant()->start[k] || now.signal({SignalKind::rate, k}) != 0)
            return false;
    }
    return now.signal({SignalKind::time}) == 0;
}

/// Where a beam is let go, its inertia is concentrated where it was held, which its shapes render with ripples. The
/// formula of its start has none. Empty if that has no third derivative.
std::vector<SectionForce> start_forces(const Plant& plant, int index) {
    const System::Beam& given = plant.system->beams[index];
    const auto resolve = [&](const std::string& name) {
        return name == "z" ? Address{Bank::depth} : Address{Bank::setting, plant.system->signal(name).index};
    };
    std::vector<SectionForce> samples;
    try {
        const Expression moment(Op::multiply, {given.bending_stiffness.entries[0].expression,
                                               derivative(derivative(given.start.entries[0].expression, "z"), "z")});
        const std::array programs{Program(moment, resolve), Program(derivative(moment, "z"), resolve)};
        for (int k = 0; k <= 2 * least_intervals; ++k) {
            const double share = k / (2.0 * least_intervals);
            const double length = plant.beams[index].length;
            const Variables<double> at{.settings = plant.settings.data(),
                                       .depth = length * std::clamp(share, 1e-12, 1 - 1e-12)};
            samples.push_back({length * share, programs[0].run(at), programs[1].run(at)});
            if (!std::isfinite(samples.back().moment + samples.back().shear)) return {};
        }
    } catch (const Error&) {
        return {};
    }
    return samples;
}

/// A beam that moves as a rigid body has section forces of mere rounding.
void clear_rounding(Dynamics<double>& now, int index, std::vector<SectionForce>& samples) {
    const Plant& plant = *now.plant();
    const System::Beam& given = plant.system->beams[index];
    const double length = plant.beams[index].length;
    double deflection = 0;
    for (int k = 0; k < given.count; ++k)
        deflection += std::abs(now.signal({SignalKind::coordinate, given.coordinate + k}));
    const Variables<double> middle{.settings = plant.settings.data(), .depth = length / 2};
    const double least = 1e-6 * given.bending_stiffness.entries[0].program.run(middle) * deflection / (length * length);
    const auto is_rounding = [&](const SectionForce& cut) { return std::abs(cut.moment) < least; };
    if (!std::ranges::all_of(samples, is_rounding)) return;
    for (SectionForce& cut : samples) cut = {cut.z, 0, 0};
}

}  // namespace

std::vector<SectionForce> section_forces(Dynamics<double>& now, int beam) {
    std::vector<SectionForce> samples;
    if (is_at_its_start(now, now.plant()->system->beams[beam])) samples = start_forces(*now.plant(), beam);
    if (samples.empty()) samples = SectionIntegral(now, beam).run();
    clear_rounding(now, beam, samples);
    return samples;
}

}  // namespace oscilla
