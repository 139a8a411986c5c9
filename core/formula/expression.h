#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oscilla {

// clang-format off
enum class Op : std::uint8_t {
    number, name,
    add, subtract, multiply, divide, power, atan2, min, max,  // two operands
    negate, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, log, sqrt, abs, sign, step,  // one
};
// clang-format on

constexpr bool is_binary(Op op) { return op >= Op::add && op <= Op::max; }

/// "sin" for `Op::sin`; empty for what is not written as a call.
std::string_view function_name(Op op);
std::optional<Op> find_function(std::string_view name);
std::vector<std::string> function_names();

/// A formula as an immutable tree. Copies share their nodes. `pi` is a name like any other here.
class Expression {
public:
    Expression() : Expression(0.0) {}
    explicit Expression(double number);
    Expression(Op op, std::vector<Expression> operands);
    static Expression named(std::string name);

    [[nodiscard]] Op op() const { return node_->op; }
    [[nodiscard]] double number() const { return node_->number; }
    [[nodiscard]] const std::string& name() const { return node_->name; }
    [[nodiscard]] const std::vector<Expression>& operands() const { return node_->operands; }

private:
    struct Node {
        Op op;
        double number;
        std::string name;
        std::vector<Expression> operands;
    };
    explicit Expression(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}
    std::shared_ptr<const Node> node_;
};

/// Each name once, in order of first use.
std::vector<std::string> names_in(const Expression& expression);

/// Replaces each name for which `replacement` gives an expression.
Expression substitute(const Expression& expression,
                      const std::function<std::optional<Expression>(const std::string&)>& replacement);

/// Text in the model file's syntax, with no more brackets than needed. It reads back to the same tree.
std::string to_text(const Expression& expression);

}  // namespace oscilla
