#pragma once

#include "core/dynamics/plant.h"
#include "core/dynamics/simd/batch_program.h"

namespace oscilla {

/// The rates at eight instants at once, for about the price of one. `Dynamics` runs once on `Traced` numbers, and what
/// it has done is then run as straight-line code. That depends on the plant alone, so that runs repeat.
class BatchDynamics {
public:
    /// It has no events or measured inputs, and is not too large.
    static bool suits(const System& system);
    /// Null if the engine has done something that a tape cannot hold.
    static std::unique_ptr<BatchDynamics> of(const SharedPlant& plant);
    /// The first of the `results` is the tape's margin.
    BatchDynamics(const Tape& tape, const std::vector<int>& results, int coordinates)
        : program_(tape, results), coordinates_(coordinates) {}

    /// Works out all that depends on time alone.
    void set_times(const Batch& times) {
        *program_.arguments() = times;
        program_.prepare();
    }
    /// All slots, which are written before `evaluate`.
    [[nodiscard]] Batch* state() { return program_.arguments() + 1; }
    void evaluate() { program_.finish(); }

    // Of the last `evaluate`:
    /// For any slot behind the coordinates.
    [[nodiscard]] const Batch& rate(std::size_t slot) const { return program_.result(1 + slot - coordinates_); }
    /// Whether the engine would have taken the same branches, as it does not near a singular pose.
    [[nodiscard]] bool is_valid() const;

private:
    BatchProgram program_;
    std::size_t coordinates_;
};

}  // namespace oscilla
