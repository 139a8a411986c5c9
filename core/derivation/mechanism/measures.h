#pragma once

#include "core/derivation/mechanism/mechanism.h"

namespace oscilla::derivation {

/// ±x or ±y.
Pair nearest_axis(Vec2 direction);

/// The symbolic side of the measures, for a mechanism that has its bodies; core/dynamics has the numeric one. From
/// that it takes only which case holds: whether a distance is a projection, and which way it points.
class Measures {
public:
    struct Reading {
        Mechanism::Span span;
        Symbolic strain{};
        bool pulls_by_gap = false;  ///< then the direction is the gap itself, and there is no strain
    };
    struct Request {
        int part = -1;
        bool of_rate = false;
        Symbolic preload{};
        bool may_pull_by_gap = false;
        /// Of the name that its length gets if it needs one. With `counts`, a number is added.
        std::string subscript{};
        bool counts = true;
    };

    Measures(Algebra& algebra, Mechanism& mechanism) : algebra_(algebra), mechanism_(mechanism) {}

    /// Its stretch or its rate. The names that this takes are added to `Mechanism::lengths`. A slip holds only while
    /// its surfaces touch.
    Reading read(const System::Measure& given, const Plant::Measure& bound, const Request& request);
    /// With all coordinates 0, and without a preload.
    Reading read_at_rest(const System::Measure& given, const Plant::Measure& bound);

private:
    /// The straight piece between two points or circles, with all coordinates 0.
    struct Tangent {
        Planar direction;
        Symbolic length;
        Symbolic heading{};  ///< from the nearest axis; set only if the circles differ
    };
    /// The names of a length that turns.
    struct Names {
        std::string length, heading{};
    };

    Mechanism::Span span_of(const System::Measure& given);
    std::optional<Planar> common_line(const System::Measure& given, const Plant::Measure& bound);
    Tangent tangent_at_rest(const System::Measure& given, const Plant::Measure& bound, const Mechanism::Span& span);
    [[nodiscard]] Symbolic wound(const Mechanism::Span& span) const;
    Symbolic read_length(const System::Measure& given, const Plant::Measure& bound, const Request& request,
                         Reading& reading);
    Pair short_sides(const Pair& sides, int part);
    const Names& names_for(const Pair& sides, const Symbolic& step, const Pair& axis, const Request& request);
    Symbolic rate_of_length(const std::string& name, const Pair& sides, int part);

    // In surfaces.cpp:
    struct Facing {
        Planar normal;
        Symbolic distance;  ///< of the two points, along it
        Pair sides{};       ///< of the line between two circles that can swing
    };
    Facing facing_of(const System::Measure& given, const Plant::Measure& bound, const Planar& gap, int part);
    Symbolic swing_of(const System::Measure& given, const Plant::Measure& bound, const Facing& facing, int part);
    Reading read_surfaces(const System::Measure& given, const Plant::Measure& bound, const Request& request);

    Algebra& algebra_;
    Mechanism& mechanism_;
    std::map<std::vector<Symbolic>, Names> names_;
    std::map<std::pair<Symbolic, Symbolic>, Pair> short_sides_;
};

}  // namespace oscilla::derivation
