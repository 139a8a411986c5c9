#include "core/dynamics/simd/machine_code.h"

#include <algorithm>

#include "core/base/executable_memory.h"

namespace oscilla {
namespace {

/// A `Batch` takes a pair of the sixteen registers. Seven pairs hold the latest results, and the eighth is scratch. A
/// result goes to its place in memory only when its pair is needed, or the block ends.
class Assembler {
public:
    /// Returns where the block's function begins. That gets the address of the memory in rdi.
    std::size_t add(std::span<const BatchInstruction> block) {
        const std::size_t entry = size_;
        if (block.front().is_call()) return entry;
        // An instruction becomes at most a spill, two loads and itself, each twice and in at most nine bytes.
        bytes_.resize(std::max(bytes_.size(), size_ + 72 * block.size() + 4));
        for (const BatchInstruction& step : block) write(step);
        for (int pair = 0; pair < scratch; ++pair) spill(pair);
        for (const std::uint8_t byte : {0xc5, 0xf8, 0x77, 0xc3}) bytes_[size_++] = byte;  // vzeroupper, ret
        return entry;
    }
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return {bytes_.data(), size_}; }

private:
    using Kind = BatchInstruction::Kind;
    static constexpr int scratch = 7, none = -1;
    // The operation codes of vmovapd, and those of vfmadd213pd and vfmadd231pd, which vfmsub and vfnmadd follow.
    static constexpr unsigned load_code = 0x28, store_code = 0x29, onto_factor_code = 0xa8, onto_term_code = 0xb8;
    struct Pair {
        int place = none;
        int last_use = 0;
    };
    struct Operand {
        int pair;  ///< if there is none, it is in memory
        int place;
    };

    static unsigned code_of(Op op) {
        switch (op) {
            case Op::sqrt: return 0x51;
            case Op::add: return 0x58;
            case Op::multiply: return 0x59;
            case Op::subtract: return 0x5c;
            case Op::min: return 0x5d;
            case Op::divide: return 0x5e;
            default: return 0x5f;
        }
    }

    /// For both halves, in the form with a VEX prefix of three bytes.
    void encode(unsigned code, int result_pair, int first_pair, Operand second) {
        const bool is_fused = code >= onto_factor_code;
        std::uint8_t* next = &bytes_[size_];
        for (unsigned half = 0; half < 2; ++half) {
            const unsigned result = 2 * result_pair + half;
            const unsigned first = first_pair == none ? 0 : 2 * first_pair + half;
            const unsigned last = second.pair == none ? 7 : 2 * second.pair + half;  // 7 is rdi
            *next++ = 0xc4;
            *next++ = (~result & 8U) << 4U | 0x40U | (~last & 8U) << 2U | (is_fused ? 2U : 1U);
            *next++ = (is_fused ? 0x80U : 0U) | (~first & 15U) << 3U | 5U;
            *next++ = code;
            *next++ = (second.pair == none ? 0x80U : 0xc0U) | (result & 7U) << 3U | (last & 7U);
            if (second.pair != none) continue;
            const std::uint32_t offset = (2 * second.place + half) * sizeof(Lanes);
            std::memcpy(std::exchange(next, next + sizeof offset), &offset, sizeof offset);
        }
        size_ = next - bytes_.data();
    }

    Operand find(int place) {
        for (int pair = 0; pair < scratch; ++pair) {
            if (pairs_[pair].place != place) continue;
            pairs_[pair].last_use = ++clock_;
            return {pair, place};
        }
        return {none, place};
    }

    void spill(int pair) {
        const int place = std::exchange(pairs_[pair], {}).place;
        if (place != none) encode(store_code, pair, none, {none, place});
    }

    int free_pair() {
        const int pair = static_cast<int>(std::ranges::min_element(pairs_, {}, &Pair::last_use) - pairs_.begin());
        spill(pair);
        return pair;
    }

    int copy_to(int pair, Operand value) {
        encode(load_code, pair, none, value);
        return pair;
    }

    int in_registers(Operand value) { return value.pair != none ? value.pair : copy_to(scratch, value); }

    void write(const BatchInstruction& step) {
        std::array operands{find(step.operands[0]), find(step.operands[1]), find(step.operands[2])};
        std::array<int, 3> spent{};  // the pairs that are not needed afterwards
        for (std::size_t k = 0; k < spent.size(); ++k) spent[k] = step.is_last_use[k] ? operands[k].pair : none;
        auto& [a, b, c] = operands;
        if (a.pair == none && (step.kind != Kind::operation || step.op == Op::add || step.op == Op::multiply))
            std::swap(a, b);
        const unsigned sign = 2 * (static_cast<unsigned>(step.kind) - 1);
        int result = std::max(spent[0], spent[1]);
        if (step.kind == Kind::operation) {
            if (result == none) result = free_pair();
            encode(code_of(step.op), result, step.op == Op::sqrt ? none : in_registers(a), b);
        } else if (spent[2] == none && result != none) {
            encode(onto_factor_code + sign, result, in_registers(result == a.pair ? b : a), c);
        } else {
            result = spent[2] != none ? spent[2] : copy_to(free_pair(), c);
            encode(onto_term_code + sign, result, in_registers(a), b);
        }
        for (const int pair : spent) {
            if (pair != none) pairs_[pair] = {};
        }
        pairs_[result] = {step.result, ++clock_};
    }

    std::vector<std::uint8_t> bytes_;
    std::size_t size_ = 0;
    std::array<Pair, scratch> pairs_{};
    int clock_ = 0;
};

}  // namespace

MachineCode::MachineCode(std::span<const std::span<const BatchInstruction>> blocks) {
    if (!has_avx2) return;
    Assembler assembler;
    for (const std::span<const BatchInstruction> block : blocks) entries_.push_back(assembler.add(block));
    if (!assembler.bytes().empty()) code_ = executable_copy(assembler.bytes());
}

void MachineCode::run([[maybe_unused]] std::size_t block, [[maybe_unused]] Batch* memory) const {
#ifdef __x86_64__
    // In this convention, which we use on Windows too, the argument comes in rdi and all vector registers are free.
    using Function = void(__attribute__((sysv_abi))*)(Batch*);
    reinterpret_cast<Function>(static_cast<std::uint8_t*>(code_.get()) + entries_[block])(memory);
#endif
}

}  // namespace oscilla
