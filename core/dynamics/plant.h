#pragma once

#include <memory>
#include <vector>

#include "core/dynamics/system.h"

namespace oscilla {

using State = std::vector<double>;

/// A `System` with numbers in place of its constant formulas: what can be run. It is immutable and shared between
/// threads. Its lists lie parallel to the system's. Vectors are given at the zero pose, where all coordinates are 0.
struct Plant {
    struct Point {
        int body = 0;
        Vec2 arm{};  ///< from the body's origin
    };
    /// The origin is an anchor's place, a mass's centre, or a link's hinge.
    struct Body {
        System::BodyKind kind = System::BodyKind::anchor;
        int coordinate = -1;
        Vec2 origin{};
        Vec2 track{};
        Point hinge{};
        Vec2 com{};  ///< from the origin
        Vec2 tip{};  ///< from the origin
        double mass = 0;
        double inertia = 0;  ///< about the centre of mass

        [[nodiscard]] bool is_link() const { return kind == System::BodyKind::link; }
    };
    /// Its length is (to − from)·axis if `projected`, else the distance of its ends.
    struct Span {
        Point from;
        Point to;
        Vec2 gap;  ///< to − from
        bool projected;
        Vec2 axis;

        [[nodiscard]] double zero_length() const { return projected ? dot(gap, axis) : norm(gap); }
    };
    /// Its tension is c·(ℓ − rest length) in newtons: positive pulls the ends together.
    struct Spring {
        Span span;
        double stiffness;
        double rest_length;
    };
    /// Its tension is d·dℓ/dt.
    struct Damper {
        Span span;
        double damping;
    };
    struct Force {
        Point on;
        Vec2 direction;
    };
    /// With twist = angle(to) − angle(from), `from` feels +c·(twist − rest angle), or +d·dtwist/dt, and `to` the
    /// opposite.
    struct Torsion {
        int from;
        int to;
        double coefficient;
        double rest_angle;
    };
    /// Spring k joins the masses k − 1 and k, counted from 0. A free right end has a last spring of stiffness 0.
    struct Chain {
        std::vector<double> mass, stiffness, damping;
    };
    struct Rod {
        double length = 1;
        std::vector<double> capacity, loss;
        std::vector<double> conductance;          ///< λ₀ … λ_N
        std::array<double, 2> end_conductance{};  ///< λ₀ and λ_N in series with the convection, if any
    };

    struct Controller {
        double proportional, integral, derivative, filter;
        double low, high;  ///< the input's limits; infinite where there are none
    };

    std::shared_ptr<const Document> document;
    std::shared_ptr<const System> system;
    std::vector<double> settings;

    double gravity = 0;
    std::vector<Body> bodies;
    std::vector<Spring> springs;
    std::vector<Damper> dampers;
    std::vector<Force> forces;
    std::vector<Torsion> torsion_springs;
    std::vector<Torsion> torsion_dampers;
    std::vector<Chain> chains;
    std::vector<Rod> rods;
    std::vector<double> probes;  ///< z
    std::vector<Controller> controllers;
    State start;

    /// The system's and its own. With any of these it can be drawn, but not run.
    std::vector<Problem> problems;

    /// Any value that uses parameters only, or `otherwise` if it is empty or faulty.
    [[nodiscard]] double evaluate(const Value& value, double otherwise = 0) const;
    [[nodiscard]] Place place_of_part(int part) const { return document->parts[part].place(); }
};

using SharedPlant = std::shared_ptr<const Plant>;

/// Makes a document ready to run or draw. If it differs from `previous` only in numbers that are settings, nothing
/// is compiled.
SharedPlant assemble(Document document, const SharedPlant& previous = nullptr);

/// The same model with other settings, which must not change a count of masses or cells. Its document stays as it was.
SharedPlant with_settings(const Plant& plant, std::vector<double> settings);

/// Returns `plant`, or throws `Error` with all its problems.
SharedPlant runnable(SharedPlant plant);

}  // namespace oscilla
