#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/model/exercise.h"
#include "core/model/measurements.h"
#include "core/model/value.h"

namespace oscilla {

inline constexpr int max_parts = 10'000;
inline constexpr int max_cells = 1'000'000;  ///< masses of a chain, cells of a rod

/// A part as it was drawn or typed. The catalogue says what its fields mean.
struct Part {
    std::string id;
    std::string type;
    Record fields;

    /// With an empty `field`, the part as a whole.
    [[nodiscard]] Place place(std::string_view field = {}) const;
    bool operator==(const Part&) const = default;
};

struct Parameter {
    std::string name;
    Value value;
    Value min{};  ///< with `max`, bounds a slider and a fit; may be empty
    Value max{};
    std::string unit{};
    int line = 0;

    bool operator==(const Parameter& other) const {
        return name == other.name && value == other.value && min == other.min && max == other.max && unit == other.unit;
    }
};

enum class PlotKind : std::uint8_t {
    time,     ///< signals over time
    phase,    ///< the second signal against the first
    profile,  ///< a rod's temperatures or a chain's displacements along its length
    map,      ///< the same over length and time, in colour
};

struct Plot {
    PlotKind kind = PlotKind::time;
    std::vector<std::string> curves;  ///< the signals of a time or phase plot
    std::string part{};               ///< of a profile or a map
    bool presented = true;            ///< whether it also shows while presenting

    bool operator==(const Plot&) const = default;
};

/// How the model is shown. What is not set is chosen to suit the model.
struct View {
    std::optional<Vec2> centre;           ///< of the canvas, m
    std::optional<Vec2> extent;           ///< the width and height that the canvas shows at least, m
    std::optional<double> scale;          ///< the length that symbols are sized by: a block is 0.4 of it wide, m
    std::optional<double> magnification;  ///< of displacements
    std::optional<double> speed;          ///< model seconds per second
    std::optional<double> span;           ///< of the time plots, s
    bool velocities = false;
    bool forces = false;
    bool traces = true;
    std::string panel{};  ///< the panel that the model opens with, and its page: "equations", "analysis/modes"
    /// The parameters and inputs whose sliders show while presenting.
    std::optional<std::vector<std::string>> sliders{};

    bool operator==(const View&) const = default;
};

enum class DesignMethod : std::uint8_t { lqr, pid, placement };

/// The choices that a controller and an observer are designed from. They do not act on the model's motion.
struct DesignChoices {
    std::optional<DesignMethod> method{};
    std::string input{};
    std::string output{};    ///< what is measured: a signal, or a formula of signals
    Record state_weights{};  ///< the diagonal of Q by the states' names; 1 for a state that is not named
    double input_weight = 1;
    /// Of the closed loop, as (Re s, Im s ≥ 0) in 1/s. One off the real axis stands for its conjugate too.
    std::vector<Vec2> poles{};
    std::vector<Vec2> observer_poles{};

    bool operator==(const DesignChoices&) const = default;
};

/// One step of a lesson: what is said, and how it departs from the model. No step depends on another.
struct LessonStep {
    std::string title{};
    std::string text{};      ///< with formulas between $ and $, as are the next two
    std::string question{};  ///< if there is one, the step waits for a prediction
    std::string answer{};
    Record values{};  ///< of parameters and inputs
    Record parts{};   ///< id → the fields that it replaces; an empty one is left to its default
    std::optional<std::vector<Plot>> plots{};
    std::optional<View> view{};                            ///< replaces the model's, but for the scale
    std::vector<std::string> show{"plots", "parameters"};  ///< of `step_switches`
    std::string input{};                                   ///< of the analysis
    std::string output{};
    bool play = false;
    std::optional<double> until{};  ///< when it pauses, s
    int line = 0;

    bool operator==(const LessonStep& other) const;
};

struct Lesson {
    std::vector<LessonStep> steps{};

    // Set while the document stands at a step (see lesson.h), and not saved:
    int current = -1;
    LessonStep home{};         ///< leads back to the model's own values
    Measurements set_aside{};  ///< the model's, at a step that does not show them

    bool operator==(const Lesson&) const = default;
};

/// What the user drew: a plain value that running never changes. It may hold mistakes; `assemble` finds them.
struct Document {
    std::string schema;  ///< the file's "$schema", which only text editors follow
    std::string title;
    std::string notes;
    Value gravity;          ///< empty for 9.81
    bool balanced = false;  ///< springs are preloaded so that the pose with all coordinates 0 is an equilibrium
    std::vector<Parameter> parameters;
    Record inputs;
    Record outputs;
    std::vector<Part> parts;
    std::optional<std::vector<Plot>> plots;  ///< not set: chosen to suit the model
    View view;
    Measurements measurements;
    Lesson lesson{};
    DesignChoices design{};
    std::optional<Exercise> exercise{};

    [[nodiscard]] const Part* part(std::string_view id) const;
    [[nodiscard]] Part* part(std::string_view id);
    [[nodiscard]] const Parameter* parameter(std::string_view name) const;
    [[nodiscard]] Parameter* parameter(std::string_view name);

    bool operator==(const Document&) const = default;
};

/// Whether an end of a rope or spring is `{"around": ID, "radius": r, "sense": …}` rather than a point.
inline bool is_circle(const Value& end) { return end.record().has("around"); }
/// The id of the part that a point lies on or a circle lies about: `"arm"` for `{"part": "arm", "at": [1, 0]}` too.
const std::string& owner(const Value& point);

/// Gives the parameter or input `name` a new value. Throws `Error` if there is neither.
void set_value(Document& document, const std::string& name, Value value);

}  // namespace oscilla
