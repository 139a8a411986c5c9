#include "core/dynamics/simd/batch_program.h"

#include <algorithm>

#include "core/formula/arithmetic.h"

namespace oscilla {
namespace {

struct NodeUse {
    int count = 0;
    bool is_late = false;  ///< it depends on an argument other than the first
};

std::vector<NodeUse> uses_of(const std::vector<Tape::Node>& nodes, const std::vector<int>& results) {
    std::vector<NodeUse> uses(nodes.size());
    for (const int node : results) uses[node].count += 2;
    for (std::size_t k = nodes.size(); k-- > 0;) {
        if (uses[k].count == 0 || nodes[k].op <= Op::name) continue;
        ++uses[nodes[k].first].count;
        ++uses[nodes[k].second].count;
    }
    for (std::size_t k = 1; k < nodes.size(); ++k) {
        const Tape::Node& node = nodes[k];
        uses[k].is_late =
            node.op > Op::name ? uses[node.first].is_late || uses[node.second].is_late : node.op == Op::name;
    }
    return uses;
}

/// In reverse order, and still with nodes for places. A sum takes in a product that nothing else needs.
void append_reversed(const std::vector<Tape::Node>& nodes, std::vector<NodeUse>& uses, bool late,
                     std::vector<BatchInstruction>& code) {
    using Kind = BatchInstruction::Kind;
    for (int k = static_cast<int>(nodes.size()); k-- > 0;) {
        const Tape::Node& node = nodes[k];
        if (uses[k].count == 0 || uses[k].is_late != late || node.op <= Op::name) continue;
        BatchInstruction& step = code.emplace_back(
            BatchInstruction{.op = node.op, .operands = {node.first, node.second, node.second}, .result = k});
        if (node.op != Op::add && node.op != Op::subtract) continue;
        for (const int product : {std::max(node.first, node.second), std::min(node.first, node.second)}) {
            if (nodes[product].op != Op::multiply || uses[product].count > 1 || uses[product].is_late != late) continue;
            const bool is_first = product == node.first;
            step.kind = node.op == Op::add ? Kind::product_plus : is_first ? Kind::product_minus : Kind::minus_product;
            step.operands = {nodes[product].first, nodes[product].second, is_first ? node.second : node.first};
            uses[product].count = 0;
            break;
        }
    }
}

void interpret(std::span<const BatchInstruction> block, Batch* memory) {
    using Kind = BatchInstruction::Kind;
    for (const BatchInstruction& step : block) {
        const Batch& a = memory[step.operands[0]];
        const Batch& b = memory[step.operands[1]];
        const Batch& c = memory[step.operands[2]];
        Batch& result = memory[step.result];
        if (step.op == Op::multiply) {
            result = a * b;
        } else if (step.op == Op::add) {
            result = step.kind == Kind::operation ? a + b : a * b + c;
        } else if (step.op == Op::subtract) {
            result = step.kind == Kind::operation ? a - b : step.kind == Kind::product_minus ? a * b - c : c - a * b;
        } else if (step.op == Op::divide) {
            result = a / b;
        } else {
            for (std::size_t k = 0; k < Batch::size; ++k) result.set(k, apply(step.op, a[k], b[k]));
        }
    }
}

}  // namespace

BatchProgram::BatchProgram(const Tape& tape, const std::vector<int>& results) : results_(results) {
    std::vector<NodeUse> uses = uses_of(tape.nodes(), results);
    code_.reserve(uses.size());
    append_reversed(tape.nodes(), uses, true, code_);
    const std::size_t late = code_.size();
    append_reversed(tape.nodes(), uses, false, code_);
    std::ranges::reverse(code_);
    const std::size_t early = code_.size() - late;
    place_values(tape, early);
    divide_into_blocks({code_.data(), early});
    prepared_ = blocks_.size();
    divide_into_blocks({code_.data() + early, late});
    machine_code_ = MachineCode(blocks_);
}

/// A place serves again once its value is no longer needed, which keeps a large program's values in the cache.
void BatchProgram::place_values(const Tape& tape, std::size_t early) {
    const std::vector<Tape::Node>& nodes = tape.nodes();
    std::vector<int> places(nodes.size(), -1);
    std::vector<std::size_t> last_uses(nodes.size());
    for (std::size_t k = 0; k < code_.size(); ++k) {
        for (const int node : code_[k].operands) last_uses[node] = k;
    }
    const std::size_t never = code_.size();
    for (std::size_t k = 0; k < early; ++k) {
        if (last_uses[code_[k].result] >= early) last_uses[code_[k].result] = never;
    }
    for (const int node : results_) last_uses[node] = never;
    int count = 0;
    for (std::size_t k = 0; k < nodes.size(); ++k) {
        if (nodes[k].op > Op::name) continue;
        places[k] = count++;
        last_uses[k] = never;
    }
    std::vector<int> free;
    for (std::size_t k = 0; k < code_.size(); ++k) {
        BatchInstruction& step = code_[k];
        for (std::size_t j = 0; j < step.operands.size(); ++j) {
            const int node = std::exchange(step.operands[j], places[step.operands[j]]);
            step.is_last_use[j] = last_uses[node] == k;
            const auto own = step.operands.begin() + j;
            if (step.is_last_use[j] && std::find(step.operands.begin(), own, *own) == own) free.push_back(*own);
        }
        if (free.empty()) free.push_back(count++);
        step.result = places[step.result] = free.back();
        free.pop_back();
    }
    memory_.resize(count);
    for (std::size_t k = 0; k < nodes.size(); ++k) {
        if (nodes[k].op == Op::number) memory_[places[k]] = nodes[k].number;
    }
    for (int& result : results_) result = places[result];
}

void BatchProgram::divide_into_blocks(std::span<const BatchInstruction> code) {
    while (!code.empty()) {
        const auto call = std::ranges::find_if(code, &BatchInstruction::is_call);
        blocks_.push_back(code.first(std::max<std::size_t>(call - code.begin(), 1)));
        code = code.subspan(blocks_.back().size());
    }
}

void BatchProgram::run(std::size_t first, std::size_t end) {
    for (std::size_t k = first; k < end; ++k) {
        if (machine_code_.can_run() && !blocks_[k].front().is_call()) {
            machine_code_.run(k, memory_.data());
        } else {
            interpret(blocks_[k], memory_.data());
        }
    }
}

}  // namespace oscilla
