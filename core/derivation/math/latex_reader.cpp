#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/base/text.h"
#include "core/derivation/math/prose.h"
#include "core/formula/notation.h"

namespace oscilla {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<Spelling, 45> typed_signs{{
    {"+", "+"},
    {"-", "−"},
    {"=", "="},
    {"<", "<"},
    {">", ">"},
    {",", ","},
    {"\\cdot", "·"},
    {"\\times", "×"},
    {"\\pm", "±"},
    {"\\le", "≤"},
    {"\\leq", "≤"},
    {"\\ge", "≥"},
    {"\\geq", "≥"},
    {"\\ne", "≠"},
    {"\\neq", "≠"},
    {"\\to", "→"},
    {"\\in", "∈"},
    {"\\approx", "≈"},
    {"\\,", " "},
    {"\\;", " "},
    {"\\ ", " "},
    {"\\quad", "  "},
    {"\\qquad", "  "},
    {"\\Rightarrow", "⇒"},
    {"\\ll", "≪"},
    {"\\gg", "≫"},
    {"\\sim", "∼"},
    {"\\simeq", "≃"},
    {"\\cong", "≅"},
    {"\\equiv", "≡"},
    {"\\propto", "∝"},
    {"\\lesssim", "≲"},
    {"\\gtrsim", "≳"},
    {"\\lt", "<"},
    {"\\gt", ">"},
    {"\\mp", "∓"},
    {"\\perp", "⊥"},
    {"\\parallel", "∥"},
    {"\\rightarrow", "→"},
    {"\\leftarrow", "←"},
    {"\\Leftarrow", "⇐"},
    {"\\leftrightarrow", "↔"},
    {"\\Leftrightarrow", "⇔"},
    {"\\implies", "⇒"},
    {"\\iff", "⇔"},
}};
constexpr std::array<Spelling, 15> typed_marks{{
    {"\\partial", "∂"},
    {"\\infty", "∞"},
    {"\\nabla", "∇"},
    {"\\prod", "∏"},
    {"\\dots", "…"},
    {"\\ldots", "…"},
    {"\\cdots", "⋯"},
    {"\\sum", "∑"},
    {"\\int", "∫"},
    {"\\top", "T"},
    {"\\circ", "∘"},
    {"\\%", "%"},
    {"\\{", "{"},
    {"\\}", "}"},
    {"'", "′"},
}};
constexpr std::array<Spelling, 4> typed_letters{
    {{"\\varphi", "φ"}, {"\\vartheta", "θ"}, {"\\varepsilon", "ε"}, {"\\ell", "ℓ"}}};
/// As Unicode's combining marks, which follow their letter from the lowest up.
constexpr std::array<Spelling, 4> typed_accents{
    {{"\\hat", "\u0302"}, {"\\tilde", "\u0303"}, {"\\bar", "\u0304"}, {"\\vec", "\u20D7"}}};
constexpr std::array<std::string_view, 15> typed_functions{
    "sin", "cos", "tan", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "exp", "ln", "log", "det", "min", "max"};

template <std::size_t Size>
std::string spelled(const std::array<Spelling, Size>& table, std::string_view token) {
    const auto found = std::ranges::find(table, token, &Spelling::first);
    return found == table.end() ? std::string() : std::string(found->second);
}

bool is_ascii_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }
bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_named(const Math& value) { return value.kind == Math::Kind::name || value.kind == Math::Kind::bold; }
Math plain_row(std::vector<Math> items) { return {Math::Kind::row, {}, std::move(items)}; }

/// An index is one line of letters, whatever it was made of.
std::string flattened(const Math& value) {
    std::string text = value.kind == Math::Kind::fence ? "" : value.text;
    for (const Math& item : value.items) text += flattened(item);
    std::erase(text, '_');
    return value.kind == Math::Kind::fence ? '(' + text + ')' : text;
}

class LatexReader {
public:
    explicit LatexReader(std::string_view text) : rest_(text) {}

    Math read() {
        Math all = row();
        if (!peek().empty()) throw Error(say("a formula has a stray '%1'.", peek()));
        return all;
    }

private:
    /// A command, or one character. Empty at the end.
    std::string_view peek() {
        while (!rest_.empty() && std::isspace(static_cast<unsigned char>(rest_[0])) != 0) rest_.remove_prefix(1);
        if (rest_.empty()) return {};
        std::size_t end = rest_[0] == '\\' && rest_.size() > 1 ? 1 : 0;
        const bool is_word = end == 1 && is_ascii_letter(rest_[1]);
        next_code_point(rest_, end);
        while (is_word && end < rest_.size() && is_ascii_letter(rest_[end])) ++end;
        return rest_.substr(0, end);
    }

    std::string_view take() {
        const std::string_view token = peek();
        rest_.remove_prefix(token.size());
        return token;
    }

    void expect(std::string_view token) {
        if (take() != token) throw Error(say("a formula lacks a '%1'.", token));
    }

    std::string braced_text() {
        expect("{");
        std::string text(rest_.substr(0, rest_.find('}')));
        rest_.remove_prefix(text.size());
        expect("}");
        return text;
    }

    bool ends_row() {
        while (peek() == "\\left" || peek() == "\\right") take();  // brackets grow by themselves
        const std::string_view token = peek();
        return token.empty() || token == "}" || token == ")" || token == "&" || token == "\\\\" || token == "\\end";
    }

    Math row() {
        std::vector<Math> items;
        while (!ends_row()) {
            const bool follows_function = !items.empty() && is_function(items.back());
            const bool leads = items.empty() || (items.back().kind == Math::Kind::sign && items.back().text[0] != ' ');
            Math next = scripted();
            if (leads && (next.text == "−" || next.text == "+" || next.text == "±" || next.text == "∓"))
                next.kind = Math::Kind::word;
            const bool is_close = leads || next.kind == Math::Kind::sign || next.kind == Math::Kind::fence;
            if (!is_close && (follows_function || is_function(next))) items.push_back(math::sign(" "));
            items.push_back(std::move(next));
        }
        return plain_row(std::move(items));
    }

    static bool is_function(const Math& value) {
        if (value.kind == Math::Kind::power) return is_function(value.items[0]);
        return value.kind == Math::Kind::word &&
               std::ranges::find(typed_functions, value.text) != typed_functions.end();
    }

    Math scripted() {
        Math base = atom(true);
        std::vector<Math> exponent;
        while (peek() == "_" || peek() == "^") {
            if (take() == "^") {
                if (!exponent.empty()) throw Error(say("a formula has a stray '%1'.", "^"));
                exponent.push_back(atom(false));
            } else if (is_named(base)) {
                base.text.insert(std::min(base.text.find("_d"), base.text.size()), '_' + flattened(atom(false)));
            } else {
                throw Error(say("only a letter can have an index in a formula."));
            }
        }
        if (exponent.empty()) return base;
        if (base.kind == Math::Kind::sign) base.kind = Math::Kind::word;
        return {Math::Kind::power, {}, {std::move(base), std::move(exponent[0])}};
    }

    /// As in TeX, an argument without braces is one digit.
    Math atom(bool whole_number) {
        constexpr int deepest = 30;
        if (ends_row()) throw Error(say("a formula ends too early."));
        if (++depth_ > deepest) throw Error(say("brackets are nested deeper than %1 levels.", deepest));
        Math result = atom_from(take(), whole_number);
        --depth_;
        return result;
    }

    Math atom_from(std::string_view token, bool whole_number) {
        if (token == "{" || token == "(") {
            Math inner = row();
            expect(token == "{" ? "}" : ")");
            if (token == "(") return {Math::Kind::fence, "(", {std::move(inner)}};
            if (inner.items.size() == 1) return inner.items[0];
            return inner.items.empty() ? math::word("") : inner;
        }
        if (token == "_" || token == "^") throw Error(say("a formula has a stray '%1'.", token));
        if (const std::string sign = spelled(typed_signs, token); !sign.empty()) return math::sign(sign);
        if (const std::string mark = spelled(typed_marks, token); !mark.empty()) return math::word(mark);
        if (token[0] == '\\') return command(token);
        std::string text(token);
        for (;
             whole_number && is_ascii_digit(text[0]) && !rest_.empty() && (is_ascii_digit(rest_[0]) || rest_[0] == '.');
             rest_.remove_prefix(1))
            text += rest_[0];
        const bool is_greek = text >= "Α" && text <= "ω";
        return {is_ascii_letter(text[0]) || is_greek ? Math::Kind::name : Math::Kind::word, text};
    }

    Math letter_for(std::string_view token) {
        Math letter = atom(false);
        if (!is_named(letter)) throw Error(say("'%1' goes before a single letter.", token));
        return letter;
    }

    static Math with_accent(Math letter, std::string marks) {
        if (const int dots = to_symbol(letter.text).dots; dots > 0) {  // they lie beneath it
            letter.text.erase(letter.text.rfind('_'));
            marks.insert(0, dots == 1 ? "\u0307" : "\u0308");
        }
        letter.text.insert(std::min(letter.text.find('_'), letter.text.size()), marks);
        return letter;
    }

    Math command(std::string_view token) {
        const std::string name(token.substr(1));
        if (std::ranges::find(typed_functions, name) != typed_functions.end()) return math::word(name);
        if (name == "text" || name == "mathrm" || name == "operatorname") return math::word(braced_text());
        if (name == "sqrt") return {Math::Kind::root, {}, {atom(false)}};
        if (name == "begin") return matrix();
        if (name == "frac" || name == "tfrac" || name == "dfrac") {
            Math above = atom(false);
            return {Math::Kind::fraction, {}, {std::move(above), atom(false)}};
        }
        if (name == "dot" || name == "ddot") {
            Math letter = letter_for(token);
            letter.text += '_' + name;
            return letter;
        }
        if (const std::string mark = spelled(typed_accents, token); !mark.empty())
            return with_accent(letter_for(token), mark);
        if (name == "mathbf" || name == "boldsymbol" || name == "bm") return {Math::Kind::bold, letter_for(token).text};
        if (const std::string letter = spelled(typed_letters, token); !letter.empty())
            return {Math::Kind::name, letter};
        if (const std::string greek = to_symbol(name).base; name.size() > 1 && greek >= "Α" && greek <= "ω")
            return {Math::Kind::name, greek};
        throw Error(say("'%1' is not known in formulas.", token));
    }

    Math matrix() {
        const std::string kind = braced_text();
        if (kind != "bmatrix" && kind != "pmatrix") throw Error(say("'%1' is not known in formulas.", kind));
        Math result{Math::Kind::matrix};
        int in_row = 0;
        for (std::string_view after; after != "\\end";) {
            result.items.push_back(row());
            ++in_row;
            after = take();
            if (after == "&") continue;
            if (after != "\\\\" && after != "\\end") throw Error(say("a formula lacks a '%1'.", "\\end{" + kind + '}'));
            if (result.columns == 0) result.columns = in_row;
            if (std::exchange(in_row, 0) != result.columns) throw Error(say("the rows of a matrix differ in length."));
            if (after != "\\end" && peek() == "\\end") after = take();
        }
        if (braced_text() != kind) throw Error(say("a formula lacks a '%1'.", "\\end{" + kind + '}'));
        return result;
    }

    std::string_view rest_;
    int depth_ = 0;
};

}  // namespace

Math read_latex(std::string_view formula) { return LatexReader(formula).read(); }

}  // namespace oscilla
