#pragma once

#include <array>
#include <vector>

#include "core/dynamics/engine/section_forces.h"

namespace oscilla {

/// All the numbers that a picture of one moment needs. The lists lie parallel to the plant's.
struct Instant {
    struct Rod {
        std::array<double, 2> ends{};  ///< the temperature or heat flow that is imposed left and right
        double ambient = 0;            ///< around the middle cell
        double heating = 0;            ///< of that cell
    };

    struct Beam {
        std::vector<SectionForce> sections;
        std::vector<double> loads;  ///< per length, at equal distances from end to end
    };

    struct Conductor {
        std::array<double, 2> temperatures{};
        double flow = 0;
    };

    struct Contact {
        double force = 0;
        double normal = 0;  ///< the track's force, for friction with a coefficient
        double slack = 0;   ///< of a rope's section, m
    };

    SharedPlant plant;
    double time = 0;
    State state;
    std::vector<double> loads;  ///< of each element; 0 for one that is no load
    std::vector<double> probes;
    std::vector<Vec2> net_forces;                   ///< mass times acceleration of each body's centre
    std::vector<std::vector<double>> chain_forces;  ///< only of chains that are short enough to show them
    std::vector<Rod> rods;
    std::vector<Contact> contacts;
    std::vector<Beam> beams{};
    std::vector<Conductor> conductors{};
    std::vector<double> heat_flows{};  ///< into each thermal place
    std::vector<double> inner_rates{}, readouts{};
};

/// A chain up to this length is drawn mass by mass, with labels and forces.
inline constexpr int longest_labelled_chain = 8;

/// A plant with problems cannot be evaluated, so its loads are given as 0.
Instant observe(const SharedPlant& plant, double time, State state, const std::optional<Pull>& pull = std::nullopt);

}  // namespace oscilla
