#include "core/formula/parser.h"

#include <algorithm>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

bool is_letter(char32_t c) {
    const bool latin =
        (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z') || (c >= 0xC0 && c <= 0x24F && c != U'×' && c != U'÷');
    const bool greek = (c >= 0x386 && c <= 0x3F5 && c != 0x387) || c == U'µ' || c == 0x2126;
    return latin || greek || (c >= 0x400 && c <= 0x481) || c == U'ℓ';
}

bool continues_name(char32_t c) { return is_letter(c) || is_digit(c) || c == U'_'; }

/// The operators that word processors put in place of the typed ones.
char32_t as_typed(char32_t c) {
    if (c == U'−' || c == U'–') return U'-';
    if (c == U'·' || c == U'×' || c == U'⋅') return U'*';
    return c;
}

/// Recursive descent:  sum = product {± product},  product = signed {*/ signed},  signed = {±} power,
/// power = atom [^ signed],  atom = number | name | name(sum, …) | (sum).
class Parser {
public:
    Parser(std::string_view text, const ForeignCall& foreign) : text_(text), foreign_(foreign) {}

    Expression whole() {
        Expression result = sum();
        if (peek() == U',') throw Error(say("'%1' has a comma. Write decimals with a point: 1.5.", text_));
        if (at_ < text_.size()) unexpected();
        return result;
    }

private:
    [[nodiscard]] char32_t letter_at(std::size_t at) const {
        return at < text_.size() ? next_code_point(text_, at) : 0;
    }

    char32_t peek() {
        while (is_space(letter_at(at_))) next_code_point(text_, at_);
        return as_typed(letter_at(at_));
    }

    bool take(char32_t wanted) {
        if (peek() != wanted) return false;
        next_code_point(text_, at_);
        return true;
    }

    void skip_while(bool (*test)(char32_t)) {
        while (test(letter_at(at_))) next_code_point(text_, at_);
    }

    [[noreturn]] void unexpected() {
        const char32_t next = peek();
        if (at_ >= text_.size())
            throw Error(say("'%1' ends too early: a value or a closing bracket is missing.", text_));
        if (continues_name(next) || next == U'(') {
            throw Error(say("in '%1', an operator such as * is missing before '%2'.", text_, text_.substr(at_)));
        }
        throw Error(say("'%1' cannot be read from '%2' on.", text_, text_.substr(at_)));
    }

    Expression chain_of(Expression (Parser::*operand)(), char32_t first_sign, Op first, char32_t second_sign,
                        Op second) {
        Expression left = (this->*operand)();
        while (peek() == first_sign || peek() == second_sign) {
            const Op op = peek() == first_sign ? first : second;
            next_code_point(text_, at_);
            left = Expression(op, {left, (this->*operand)()});
        }
        return left;
    }

    Expression sum() { return chain_of(&Parser::product, U'+', Op::add, U'-', Op::subtract); }
    Expression product() { return chain_of(&Parser::with_sign, U'*', Op::multiply, U'/', Op::divide); }

    Expression with_sign() {
        if (depth_++ > max_formula_depth) {
            throw Error(say("the formula is nested deeper than the limit of %1 levels.", max_formula_depth));
        }
        Expression result;
        if (take(U'-')) {
            result = Expression(Op::negate, {with_sign()});
        } else if (take(U'+')) {
            result = with_sign();
        } else {
            result = atom();
            if (peek() == U'*' && letter_at(at_ + 1) == U'*') throw Error(say("write powers with ^, not with **."));
            if (take(U'^')) result = Expression(Op::power, {result, with_sign()});
        }
        --depth_;
        return result;
    }

    void close_bracket() {
        if (peek() == U',') throw Error(say("'%1' has a comma. Write decimals with a point: 1.5.", text_));
        if (!take(U')')) unexpected();
    }

    Expression atom() {
        if (take(U'(')) {
            Expression inner = sum();
            close_bracket();
            return inner;
        }
        if (is_digit(peek()) || (peek() == U'.' && is_digit(letter_at(at_ + 1)))) return number();
        if (!is_letter(peek())) unexpected();
        const std::size_t first = at_;
        skip_while(continues_name);
        if (letter_at(at_) == U'.' && is_letter(letter_at(at_ + 1))) {  // a signal such as arm.x
            ++at_;
            skip_while(continues_name);
        }
        std::string name(text_.substr(first, at_ - first));
        return take(U'(') ? call(name) : Expression::named(std::move(name));
    }

    Expression number() {
        const std::size_t first = at_;
        skip_while([](char32_t c) { return is_digit(c) || c == U'.'; });
        if (letter_at(at_) == U'e' || letter_at(at_) == U'E') {
            const std::size_t digits = at_ + (letter_at(at_ + 1) == U'-' || letter_at(at_ + 1) == U'+' ? 2 : 1);
            if (is_digit(letter_at(digits))) {
                at_ = digits;
                skip_while(is_digit);
            }
        }
        const std::string_view digits = text_.substr(first, at_ - first);
        const std::optional<double> value = read_number(digits);
        if (!value) throw Error(say("'%1' is not a number that can be used.", digits));
        return Expression(*value);
    }

    Expression call(const std::string& name) {
        const std::optional<Op> op = find_function(name);
        if (!op && foreign_) {
            const Expression argument = sum();
            close_bracket();
            return foreign_(name, argument);
        }
        if (!op) {
            const std::string guess = name == "ln" ? "log" : nearest_word(name, function_names());
            throw Error(guess.empty() ? say("there is no function '%1'. For a product, write %1*(…).", name)
                                      : say("there is no function '%1'. Did you mean '%2'?", name, guess));
        }
        std::vector<Expression> arguments{sum()};
        while (take(U',')) arguments.push_back(sum());
        close_bracket();
        if (!is_binary(*op)) {
            if (arguments.size() != 1)
                throw Error(say("%1 takes one argument. Write decimals with a point: 1.5.", name));
            return {*op, std::move(arguments)};
        }
        if (arguments.size() == 1 && *op != Op::atan2 && foreign_) return foreign_(name, arguments[0]);
        if (arguments.size() < 2 || (*op == Op::atan2 && arguments.size() > 2)) {
            throw Error(say("%1 takes two arguments.", name));
        }
        Expression result = arguments[0];
        for (std::size_t k = 1; k < arguments.size(); ++k) result = Expression(*op, {result, arguments[k]});
        return result;
    }

    std::string_view text_;
    const ForeignCall& foreign_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

}  // namespace

Expression parse_formula(std::string_view text) { return parse_formula(text, {}); }

Expression parse_formula(std::string_view text, const ForeignCall& foreign) {
    const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
    if (std::ranges::count_if(text, starts_character) > max_formula_length) {
        throw Error(say("the formula is longer than the limit of %1 characters.", max_formula_length));
    }
    if (trimmed(text).empty()) throw Error(say("is empty. Give a number or a formula."));
    return Parser(text, foreign).whole();
}

bool is_name(std::string_view text) {
    std::size_t at = 0;
    if (text.empty() || !is_letter(next_code_point(text, at))) return false;
    while (at < text.size()) {
        if (!continues_name(next_code_point(text, at))) return false;
    }
    return true;
}

}  // namespace oscilla
