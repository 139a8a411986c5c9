#pragma once

#include <span>
#include <vector>

#include "core/dynamics/simd/machine_code.h"
#include "core/formula/tape.h"

namespace oscilla {

/// Runs a `Tape` on eight sets of arguments at once: as `MachineCode` where there is such, and else by interpreting it.
class BatchProgram {
public:
    /// `results` are nodes of the tape.
    BatchProgram(const Tape& tape, const std::vector<int>& results);
    BatchProgram(const BatchProgram&) = delete;
    BatchProgram& operator=(const BatchProgram&) = delete;
    ~BatchProgram() = default;

    [[nodiscard]] Batch* arguments() { return memory_.data(); }
    /// Works out all that depends on the first argument alone.
    void prepare() { run(0, prepared_); }
    /// Works out the rest.
    void finish() { run(prepared_, blocks_.size()); }
    [[nodiscard]] const Batch& result(std::size_t index) const { return memory_[results_[index]]; }

private:
    /// Either one call, or instructions without any.
    using Block = std::span<const BatchInstruction>;

    void place_values(const Tape& tape, std::size_t early);
    void divide_into_blocks(std::span<const BatchInstruction> code);
    void run(std::size_t first, std::size_t end);

    std::vector<BatchInstruction> code_;
    std::vector<Block> blocks_;
    std::size_t prepared_ = 0;  ///< the blocks of `prepare`
    std::vector<int> results_;
    std::vector<Batch> memory_;
    MachineCode machine_code_;
};

}  // namespace oscilla
