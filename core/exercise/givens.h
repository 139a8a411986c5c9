#pragma once

#include "core/dynamics/plant.h"

/// What a student is told.
namespace oscilla {

struct Given {
    enum class Kind : std::uint8_t { constant, of_time, start };
    Kind kind;
    std::string name;
    std::string formula;  ///< as it was typed; empty where it is a number
    double number;        ///< SI; NaN for a formula of time
    std::string unit;     ///< SI
};

/// Finds what the plants of one exercise tell, since these differ only in numbers.
///
/// Given are the parameters and inputs that the motion or an answer depends on, gravity where it matters, and with a
/// run the start. Left out are those that the exercise hides, and any that a question asks for.
class GivenValues {
public:
    /// Throws `Error` if a text or the list `hide` names what the model lacks.
    explicit GivenValues(const Plant& plant);

    [[nodiscard]] std::vector<Given> listed(const Plant& variant) const;
    /// Those that the texts have placeholders for.
    [[nodiscard]] std::vector<Given> in_texts(const Plant& variant) const;
    /// One of the exercise's texts, with the values in place of the placeholders.
    [[nodiscard]] std::string filled(const std::string& text, const Plant& variant) const;

private:
    std::vector<Given> listed_;
    std::vector<Given> in_texts_;
    bool tells_start_ = false;
    std::vector<std::string> hidden_;
};

/// A number and its unit, on one line: "2.5 kg", "30°", "−4·10⁻⁶ m". At most `digits` are significant.
std::string number_with_unit(double number, const std::string& unit, int digits);
/// An SI value in full. An angle is in degrees if it is round in these.
std::string given_text(double number, const std::string& si_unit);

}  // namespace oscilla
