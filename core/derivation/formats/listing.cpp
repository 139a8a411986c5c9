#include "core/derivation/formats/listing.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include "core/base/language.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/derivation/laws/schemes.h"

namespace oscilla::derivation {
namespace {

constexpr std::array<std::string_view, 3> reserved_words{
    " False None True and as assert async await break class continue def del elif else except finally for from "
    "global if import in is lambda nonlocal not or pass raise return try while with yield np float ",
    " break case catch classdef continue do else elseif end end_try_catch end_unwind_protect endarguments "
    "endclassdef endenumeration endevents endfor endfunction endif endmethods endparfor endproperties endspmd "
    "endswitch endwhile for function global if otherwise parfor persistent return spmd switch try until "
    "unwind_protect unwind_protect_cleanup while zeros double ans nargin nargout varargin varargout ",
    " auto break case char const continue default do double else enum extern float for goto if inline int long "
    "register restrict return short signed sizeof static struct switch typedef union unsigned void volatile while "
    "alignas alignof asm bool constexpr false nullptr static_assert thread_local true typeof typeof_unqual pow "
    "fabs fmin fmax solve linux unix i386 errno stdin stdout stderr math_errhandling L_tmpnam L_ctermid P_tmpdir "};

/// `list` has a blank on each side of each word.
bool is_listed(const std::string& word, std::string_view list) {
    return list.find(" " + word + " ") != std::string_view::npos;
}

bool is_reserved(const std::string& identifier, Language language) {
    // A notebook has a frame of its own, and calls every function through its module.
    if (language == Language::sympy) return is_listed(identifier, reserved_words[static_cast<int>(Language::python)]);
    constexpr std::string_view frame = " x u p dx mass right solution inputs dynamics rhs step sign ";
    const bool looks_like_macro =
        language == Language::c && identifier.size() > 2 &&
        std::ranges::none_of(identifier, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    return looks_like_macro || find_function(identifier) || is_listed(identifier, frame) ||
           is_listed(identifier, reserved_words[static_cast<int>(language)]);
}

std::string in_ascii(const std::string& name) {
    constexpr std::array<std::string_view, 25> greek{
        "alpha", "beta",   "gamma",   "delta", "epsilon", "zeta",    "eta",  "theta", "iota",
        "kappa", "lambda", "mu",      "nu",    "xi",      "omicron", "pi",   "rho",   "varsigma",
        "sigma", "tau",    "upsilon", "phi",   "chi",     "psi",     "omega"};
    std::string ascii;
    for (std::size_t at = 0; at < name.size();) {
        const char32_t letter = next_code_point(name, at);
        if (letter >= U'α' && letter <= U'ω') {
            ascii += greek[letter - U'α'];
        } else if (letter >= U'Α' && letter <= U'Ω') {
            ascii += greek[letter - U'Α'];
            ascii[ascii.size() - greek[letter - U'Α'].size()] -= 'a' - 'A';
        } else if (letter < 0x80) {
            ascii += std::isalnum(static_cast<int>(letter)) != 0 ? static_cast<char>(letter) : '_';
        } else {
            ascii += letter == U'ℓ' ? "length" : "u" + std::to_string(letter);
        }
    }
    constexpr std::size_t longest = 50;  // MATLAB takes 63
    return (ascii.empty() || std::isalpha(static_cast<unsigned char>(ascii[0])) == 0 ? "n" : "") +
           ascii.substr(0, longest);
}

/// Gives each name an identifier of its own.
class Identifiers {
public:
    explicit Identifiers(Language language) : language_(language) {}

    const std::string& of(const std::string& name) {
        const auto [found, is_new] = given_.try_emplace(name);
        if (is_new) found->second = fresh(name);
        return found->second;
    }
    std::string fresh(const std::string& wish) {
        const std::string plain = identifier_for(wish, language_);
        std::string identifier = plain;
        for (int k = 2; !taken_.insert(identifier).second; ++k) identifier = plain + "_" + std::to_string(k);
        return identifier;
    }

private:
    Language language_;
    std::map<std::string, std::string> given_{{"t", "t"}};
    std::set<std::string> taken_{"t", "pi"};
};

/// Formulas as a graph in which equal subexpressions are one node. Those used twice become steps.
class BlockWriter {
public:
    BlockWriter(const System& system, const Scheme& scheme, Identifiers& identifiers, Language language)
        : system_(system), scheme_(scheme), identifiers_(identifiers), language_(language) {}

    Listing::Block write(const std::vector<Scheme::Definition>& definitions, const std::vector<Expression>& results) {
        for (const Scheme::Definition& definition : definitions)
            definitions_.emplace(definition.name, definition.value);
        std::vector<int> roots;
        roots.reserve(results.size());
        for (const Expression& result : results) ++nodes_[roots.emplace_back(node_of(result))].uses;
        for (const int root : roots) block_.results.push_back(text(root, sum));
        for (std::vector<int>* used : {&block_.parameters, &block_.states, &block_.inputs, &block_.unknowns})
            std::ranges::sort(*used);
        return std::move(block_);
    }

private:
    struct Node {
        Expression expression;
        std::vector<int> operands;
        int uses = 0;
        std::string identifier{};
    };
    enum Tightness : std::uint8_t { sum, product, sign, atom };

    int node_of(const Expression& expression) {
        std::vector<int> operands;
        for (const Expression& operand : expression.operands()) operands.push_back(node_of(operand));
        if (const auto defined = definitions_.find(expression.name()); defined != definitions_.end()) {
            operands.push_back(node_of(defined->second));
        }
        const auto [found, is_new] = known_.try_emplace(
            {expression.op(), expression.number(), expression.name(), operands}, static_cast<int>(nodes_.size()));
        if (!is_new) return found->second;
        for (const int operand : operands) ++nodes_[operand].uses;
        nodes_.push_back({expression, std::move(operands)});
        return found->second;
    }

    std::string name_text(const Node& node) {
        const std::string& name = node.expression.name();
        if (name == "pi") return std::array{"np.pi", "pi", "3.141592653589793"}[static_cast<int>(language_)];
        if (!node.operands.empty()) {
            std::string value = text(node.operands[0], sum);
            block_.steps.push_back({identifiers_.of(name), std::move(value)});
            return identifiers_.of(name);
        }
        if (const auto unknown = std::ranges::find(scheme_.unknowns, name); unknown != scheme_.unknowns.end())
            block_.unknowns.push_back(static_cast<int>(unknown - scheme_.unknowns.begin()));
        const Signal signal = system_.signal(name);
        if (signal.kind == SignalKind::controller_state)
            throw Error(say("a formula reads '%1', and the code has no controllers.", name));
        if (signal.kind == SignalKind::parameter) block_.parameters.push_back(signal.index);
        if (signal.kind == SignalKind::input) block_.inputs.push_back(signal.index);
        const auto state = std::ranges::find(scheme_.rates, system_.slot_of(signal), &Scheme::Rate::slot);
        if (state != scheme_.rates.end()) block_.states.push_back(static_cast<int>(state - scheme_.rates.begin()));
        return identifiers_.of(name);
    }

    [[nodiscard]] std::string function(Op op) const {
        std::string name(op == Op::power ? "pow" : function_name(op));
        if (op == Op::step || language_ == Language::octave) return name;
        if (language_ == Language::c) return op == Op::abs || op == Op::min || op == Op::max ? "f" + name : name;
        if (op == Op::min || op == Op::max) return "np." + name + "imum";
        return op != Op::abs && name[0] == 'a' ? "np.arc" + name.substr(1) : "np." + name;
    }

    std::pair<std::string, Tightness> operation(const Node& node) {
        const Op op = node.expression.op();
        const auto infix = [&](Tightness left, const char* mark, Tightness right) {
            const std::string first = text(node.operands[0], left);
            return first + mark + text(node.operands[1], right);
        };
        switch (op) {
            case Op::number:
                return {number_literal(node.expression.number(), language_),
                        node.expression.number() < 0 ? sign : atom};
            case Op::add: return {infix(sum, " + ", product), sum};
            case Op::subtract: return {infix(sum, " - ", product), sum};
            case Op::multiply: return {infix(product, "*", sign), product};
            case Op::divide: return {infix(product, "/", sign), product};
            case Op::negate: {
                const bool is_double = nodes_[node.operands[0]].expression.op() == Op::negate;
                return {"-" + text(node.operands[0], is_double ? atom : product), product};
            }
            default: break;
        }
        if (op == Op::power && language_ != Language::c)
            return {infix(atom, language_ == Language::python ? "**" : "^", atom), sign};
        return {function(op) + "(" + (is_binary(op) ? infix(sum, ", ", sum) : text(node.operands[0], sum)) + ")", atom};
    }

    /// sin_phi, or counted.
    std::string step_name(const Node& node) {
        const std::vector<std::string> names = names_in(node.expression);
        const std::string_view function = function_name(node.expression.op());
        if (function.empty() || names.empty() || names.size() > 2)
            return identifiers_.fresh("w" + std::to_string(++counted_));
        return identifiers_.fresh(std::string(function) + "_" + join(names, "_"));
    }

    std::string text(int index, Tightness needed) {
        Node& node = nodes_[index];
        if (node.identifier.empty() && node.expression.op() == Op::name) node.identifier = name_text(node);
        if (!node.identifier.empty()) return node.identifier;
        const auto [value, tightness] = operation(node);
        const auto is_leaf = [](const Expression& operand) { return operand.operands().empty(); };
        const std::vector<std::string> names = node.uses > 1 ? names_in(node.expression) : std::vector<std::string>{};
        const bool is_trivial =
            names.empty() || (node.expression.op() == Op::negate && is_leaf(node.expression.operands()[0]));
        if (is_trivial) return tightness < needed ? "(" + value + ")" : value;
        block_.steps.push_back({node.identifier = step_name(node), value});
        return node.identifier;
    }

    const System& system_;
    const Scheme& scheme_;
    Identifiers& identifiers_;
    Language language_;
    std::map<std::string, Expression> definitions_;
    std::map<std::tuple<Op, double, std::string, std::vector<int>>, int> known_;
    std::vector<Node> nodes_;
    Listing::Block block_;
    int counted_ = 0;
};

}  // namespace

std::string number_literal(double number, Language language) {
    const std::string text = exact_text(number);
    return language != Language::octave && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string identifier_for(const std::string& name, Language language) {
    const std::string ascii = in_ascii(name);
    return is_reserved(ascii, language) ? ascii + "_" : ascii;
}

std::string file_stem_for(const std::string& stem, Language language) {
    const bool is_python = language == Language::python;
    const auto is_letter = [&](unsigned char byte) { return byte < 0x80 ? std::isalpha(byte) != 0 : is_python; };
    const bool is_word = !stem.empty() && (is_letter(stem[0]) || (is_python && stem[0] == '_')) &&
                         (is_python || stem.size() <= 63) && std::ranges::all_of(stem, [&](unsigned char byte) {
                             return is_letter(byte) || std::isdigit(byte) != 0 || byte == '_';
                         });
    const std::string word = is_word ? stem : in_ascii(stem);
    // A file of one of these names would hide something that its own code needs.
    const std::string_view needed =
        is_python ? " numpy scipy " : " inputs dynamics rhs result struct numel fprintf ode45 pi ";
    const bool is_taken = is_listed(word, reserved_words[static_cast<int>(language)]) || is_listed(word, needed) ||
                          (!is_python && find_function(word));
    return is_taken ? word + "_" : word;
}

Listing make_listing(const Plant& plant, const Scheme& scheme, Language language) {
    const System& system = *plant.system;
    Identifiers identifiers(language);
    Listing listing;
    const auto add = [&](std::vector<Listing::Named>& list, const std::string& name, double value) {
        list.push_back({name, identifiers.of(name), value});
    };
    for (const System::Parameter& parameter : system.parameters) {
        add(listing.parameters, parameter.name, plant.settings[listing.parameters.size()]);
    }
    for (const Scheme::Rate& rate : scheme.rates)
        add(listing.states, system.state_name(rate.slot), plant.start[rate.slot]);
    std::vector<Expression> results;
    for (const System::Input& input : system.inputs) {
        add(listing.inputs, input.name, plant.settings[system.parameters.size() + listing.inputs.size()]);
        results.push_back(input.formula ? input.formula->expression : Expression(listing.inputs.back().value));
    }
    for (const std::string& unknown : scheme.unknowns) listing.unknowns.push_back(identifiers.of(unknown));
    Identifiers for_inputs = identifiers;
    listing.input_block = BlockWriter(system, scheme, for_inputs, language).write({}, results);

    results.clear();
    for (const Scheme::Entry& entry : scheme.matrix) results.push_back(entry.value);
    results.insert(results.end(), scheme.right.begin(), scheme.right.end());
    for (const Scheme::Rate& rate : scheme.rates) results.push_back(rate.value);
    listing.dynamics_block = BlockWriter(system, scheme, identifiers, language).write(scheme.definitions, results);

    const InEnglish for_programs;
    if (!plant.document->title.empty()) listing.remarks.push_back(spell(say("Model: '%1'", plant.document->title)));
    for (const Scheme::Definition& dependent : scheme.dependents)
        listing.remarks.push_back(
            spell(say("No state, since a coupling decides it: %1", dependent.name + " = " + to_text(dependent.value))));
    for (const Message& note : notes_on_written_equations(plant)) listing.remarks.push_back(spell(note));
    return listing;
}

}  // namespace oscilla::derivation
