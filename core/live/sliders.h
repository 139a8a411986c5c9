#pragma once

#include "core/editing/slider_range.h"
#include "core/model/quantity.h"

namespace oscilla::live {

/// The sliders that the lecturer chose, and the values that the reader has given them.
class Sliders {
public:
    /// Those of the plant's step, untouched.
    explicit Sliders(const Plant& plant);

    // These throw `Error` for a name that has no slider, and for a value that cannot be read.
    /// The position runs from 0 to 1.
    void slide(const std::string& name, double position);
    /// As people type it, in the shown unit.
    void type(const std::string& name, const std::string& text);
    /// As a link holds it: a number in SI, or a formula.
    void restore(const std::string& name, const std::string& text);

    /// Only those that differ from the step's own.
    [[nodiscard]] const Record& values() const { return values_; }

    /// How they show for a plant with these values. A value outside its slider's range gets a range around it.
    Value described(const Plant& plant);

private:
    struct Slider {
        std::string name;
        Value own;
        Usage usage;
        SliderRange range;
        int colour = -1;
        bool is_measured = false;
        bool is_shown = true;  ///< else only an exercise sets it
    };
    Slider& find(const std::string& name);
    void set(const Slider& slider, const Value& value);

    std::vector<Slider> sliders_;
    Record values_;
};

}  // namespace oscilla::live
