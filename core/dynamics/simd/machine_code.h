#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/dynamics/simd/batch_instruction.h"

namespace oscilla {

/// Blocks of `BatchInstruction`s in those of AVX2 and FMA.
class MachineCode {
public:
    MachineCode() = default;
    /// It leaves out each block that is a call.
    explicit MachineCode(std::span<const std::span<const BatchInstruction>> blocks);

    /// Not without `has_avx2`, nor where the system lets no program write instructions.
    [[nodiscard]] bool can_run() const { return code_ != nullptr; }
    void run(std::size_t block, Batch* memory) const;

private:
    std::shared_ptr<void> code_;
    std::vector<std::size_t> entries_;  ///< of each block
};

}  // namespace oscilla
