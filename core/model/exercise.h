#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace oscilla {

/// What makes a model a problem that every student gets with numbers of their own. It does not act on the motion.
struct Exercise {
    /// A parameter that takes one of the values from, from + step, … up to `to`. They are in SI.
    struct Grid {
        std::string parameter;
        double from = 0;
        double to = 0;
        double step = 1;

        bool operator==(const Grid&) const = default;
    };

    struct Question {
        std::string text{};       ///< with formulas between $ and $, and {{m}} for a parameter's value
        std::string answer{};     ///< a formula that gives it in SI
        std::string unit{};       ///< in which the student answers
        double tolerance = 0.01;  ///< relative
        std::optional<double> absolute_tolerance{};  ///< in SI; the larger of the two counts
        std::optional<double> duration{};            ///< of the run that its measures are taken from, s

        bool operator==(const Question&) const = default;
    };

    std::string title{};  ///< in place of the model's
    std::string text{};   ///< as a question's
    std::vector<Grid> vary{};
    std::vector<Question> questions{};
    std::vector<std::string> hide{};  ///< parameters and inputs that are not among the given values
    std::uint32_t seed = 1;

    bool operator==(const Exercise&) const = default;
};

}  // namespace oscilla
