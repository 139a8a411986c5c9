#pragma once

#include <string>
#include <vector>

#include "core/playback/trajectory.h"
#include "core/scene/drawing.h"

namespace oscilla {

/// What is to be recorded of a run.
struct RecordedSignals {
    std::vector<std::string> names;  ///< signals
    std::vector<std::string> rows;   ///< the ids of chains, rods and beams, for a map over length and time

    bool operator==(const RecordedSignals&) const = default;
};

/// Samples of a stretch of a run, closer together where the motion is quick.
struct Recording {
    /// A chain's displacements, a rod's temperatures or a beam's deflection, reduced to a few places, at the times
    /// k·`pitch`.
    struct Map {
        int places = 0;
        std::int64_t first = 0;  ///< the k of the first line
        std::vector<float> values;

        [[nodiscard]] int lines() const { return places > 0 ? static_cast<int>(values.size()) / places : 0; }
    };

    RecordedSignals recorded;
    std::vector<double> times;
    std::vector<std::vector<double>> columns;  ///< for each name; NaN where the model has no such signal
    double pitch = 1;
    std::vector<Map> maps;  ///< for each row

    /// Null if it was not recorded.
    [[nodiscard]] const std::vector<double>* column(const std::string& name) const;
};

/// Keeps a recording up to date as its stretch slides along a run.
class Recorder {
public:
    /// A coarse one takes about a quarter of the samples. So does any for a model with thousands of states.
    explicit Recorder(bool coarse = false) : coarse_(coarse) {}

    /// Drops what lies before `from`, and everything if the signals or the span differ from last time.
    void set_span(const RecordedSignals& recorded, double from, double span);
    /// Samples on to `time`, and leaves the trajectory wherever it got to. Returns false if `give_up` stopped it
    /// short. Throws what the trajectory throws.
    bool record(Trajectory& trajectory, double time, const std::function<bool()>& give_up = {});
    void forget_from(double time);

    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    void take_sample(Trajectory& trajectory);
    void take_lines(const Trajectory& trajectory, std::int64_t line);
    void keep(double from, double before);

    bool coarse_;
    Recording recording_;
    double span_ = 0;
    double from_ = 0;
    double next_ = 0;  ///< the time of the next sample
    std::shared_ptr<const System> system_;
    std::vector<std::optional<Signal>> signals_;
};

/// The whole of a stretch at once. Throws `Error` if the run fails.
Recording record(Trajectory& trajectory, const RecordedSignals& recorded, double from, double to);

/// The slots in the state of a chain's displacements, a rod's temperatures or a beam's modal amplitudes; none for any
/// other part.
struct RowSlots {
    int first = 0;
    int count = 0;
    const Plant::Beam* beam = nullptr;  ///< whose shapes turn them into deflections
};
RowSlots row_slots(const Plant& plant, const std::string& part);

/// The signals from which `traces` takes the paths of a figure's free ends.
std::vector<std::string> trace_signals(const Figure& figure);
/// The paths over the last `duration`, up to the instant.
std::vector<Trace> traces(const Figure& figure, const Recording& recording, const Instant& instant, double duration);

}  // namespace oscilla
