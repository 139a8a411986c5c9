#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/math/sentence.h"
#include "core/derivation/math/written.h"
#include "core/formula/notation.h"

namespace oscilla {
namespace {

constexpr std::string_view preamble = R"(\documentclass[a4paper]{article}
\usepackage[margin=2cm]{geometry}
\usepackage{amsmath,amssymb,graphicx}
\setcounter{MaxMatrixCols}{24}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\renewcommand{\arraystretch}{1.4}
% An equation that breaks after its signs where it is too long for a line.
\newcommand{\eq}[1]{{\leftskip=1.5em\hangindent=2em\lineskip=1ex\lineskiplimit=1ex
  \noindent$\displaystyle #1$\par}}
% What cannot break shrinks to fit the line.
\newsavebox{\piece}
\newcommand{\fit}[1]{\sbox{\piece}{$\displaystyle #1$}%
  \ifdim\wd\piece>0.9\linewidth\resizebox{0.9\linewidth}{!}{\usebox{\piece}}\else\usebox{\piece}\fi}
% German opening quotation marks, which the standard fonts lack.
\newcommand{\lowquote}[1]{\raisebox{-1.35ex}[0pt][0pt]{#1}}
\widowpenalty=10000
\begin{document}
\raggedright
)";

/// In math mode; empty if there is none.
std::string math_command(char32_t letter) {
    constexpr std::array<std::string_view, 25> small{
        "\\alpha", "\\beta",   "\\gamma",   "\\delta",  "\\varepsilon", "\\zeta", "\\eta",  "\\theta", "\\iota",
        "\\kappa", "\\lambda", "\\mu",      "\\nu",     "\\xi",         "o",      "\\pi",   "\\rho",   "\\varsigma",
        "\\sigma", "\\tau",    "\\upsilon", "\\varphi", "\\chi",        "\\psi",  "\\omega"};
    constexpr std::array<std::string_view, 25> capital{
        "A",    "B", "\\Gamma", "\\Delta", "E", "Z",       "H", "\\Theta",   "I",     "K", "\\Lambda", "M",      "N",
        "\\Xi", "O", "\\Pi",    "P",       "",  "\\Sigma", "T", "\\Upsilon", "\\Phi", "X", "\\Psi",    "\\Omega"};
    static const std::map<char32_t, std::string_view> others{{U'−', "-"},
                                                             {U'×', "\\times"},
                                                             {U'·', "\\cdot"},
                                                             {U'∈', "\\in"},
                                                             {U'≈', "\\approx"},
                                                             {U'∓', "\\mp"},
                                                             {U'⇔', "\\Leftrightarrow"},
                                                             {U'≤', "\\le"},
                                                             {U'≥', "\\ge"},
                                                             {U'∂', "\\partial"},
                                                             {U'∫', "\\int"},
                                                             {U'∑', "\\sum"},
                                                             {U'ℓ', "\\ell"},
                                                             {U'⋱', "\\ddots"},
                                                             {U'⋮', "\\vdots"},
                                                             {U'…', "\\dots"},
                                                             {U'ℝ', "\\mathbb{R}"},
                                                             {U'ϕ', "\\phi"},
                                                             {U'µ', "\\mu"},
                                                             {U'ϑ', "\\vartheta"},
                                                             {U'ϵ', "\\epsilon"},
                                                             {U'ϱ', "\\varrho"},
                                                             {U'°', "{}^\\circ"},
                                                             {U'²', "{}^2"},
                                                             {U'⇒', "\\Rightarrow"},
                                                             {U'\u2007', "\\phantom{-}"}};
    if (letter >= U'α' && letter <= U'ω') return std::string(small[letter - U'α']);
    if (letter >= U'Α' && letter <= U'Ω') return std::string(capital[letter - U'Α']);
    if (letter >= U'₀' && letter <= U'₉') return "{}_" + std::to_string(letter - U'₀');
    const auto found = others.find(letter);
    return found == others.end() ? "" : std::string(found->second);
}

/// Users' text stays text. A letter that the standard fonts lack is given by its number.
std::string latex_text(std::string_view text) {
    static const std::map<char32_t, std::string_view> escapes{{U'\\', "\\textbackslash{}"},
                                                              {U'^', "\\textasciicircum{}"},
                                                              {U'~', "\\textasciitilde{}"},
                                                              {U'<', "$<$"},
                                                              {U'>', "$>$"},
                                                              {U'|', "$|$"},
                                                              {U'"', "''"},
                                                              {U'–', "--"},
                                                              {U'—', "---"},
                                                              {U'’', "'"},
                                                              {U'‘', "`"},
                                                              {U'„', "\\lowquote{''}"},
                                                              {U'‚', "\\lowquote{'}"},
                                                              {U'“', "{}``"},
                                                              {U'”', "''{}"},
                                                              {U'\u00A0', "~"},
                                                              {U'$', "$\\$$"}};
    constexpr std::u32string_view accented = U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ";
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t letter = next_code_point(text, at);
        if (const auto escape = escapes.find(letter); escape != escapes.end()) {
            result += escape->second;
        } else if (letter < 0x7F || accented.find(letter) != std::u32string_view::npos) {
            if (std::u32string_view(U"#%&_{}").find(letter) != std::u32string_view::npos) result += '\\';
            append_utf8(result, std::max(letter, U' '));
        } else if (const std::string command = math_command(letter); !command.empty()) {
            result += "$" + command + "$";
        } else {
            std::array<char, 8> digits{};
            char* end =
                std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<unsigned>(letter), 16).ptr;
            result += "{[U+" + std::string(digits.data(), end) + "]}";
        }
    }
    return result;
}

/// A blank keeps a command from running into a letter.
void append_latex(std::string& latex, std::string_view next) {
    const auto is_letter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
    const auto last = std::find_if_not(latex.rbegin(), latex.rend(), is_letter);
    const bool ends_in_command = last != latex.rbegin() && last != latex.rend() && *last == '\\';
    if (ends_in_command && !next.empty() && is_letter(next[0])) latex += ' ';
    latex += next;
}

/// Latin letters for which `is_italic` fails are set upright.
template <class Test>
std::string latex_letters(std::string_view text, Test is_italic) {
    std::string latex;
    std::string upright;
    const auto flush = [&] {
        if (!upright.empty()) latex += "\\mathrm{" + std::exchange(upright, {}) + "}";
    };
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t from = at;
        const char32_t letter = next_code_point(text, at);
        const std::string_view bytes = text.substr(from, at - from);
        if (letter < 0x80 && std::isalpha(static_cast<int>(letter)) != 0 && !is_italic(letter)) {
            upright += bytes;
            continue;
        }
        flush();
        const std::string command = letter == U'_' ? "\\_" : letter < 0x80 ? std::string(bytes) : math_command(letter);
        append_latex(latex, command.empty() ? "\\text{" + latex_text(bytes) + "}" : command);
    }
    flush();
    return latex;
}

std::string latex_name(const std::string& name, bool bold) {
    const Symbol symbol = to_symbol(name);
    std::string latex = latex_letters(symbol.base, [&](char32_t /*letter*/) { return !symbol.is_word; });
    if (bold) latex = "\\boldsymbol{" + latex + "}";
    if (symbol.dots > 0) latex = (symbol.dots == 1 ? "\\dot{" : "\\ddot{") + latex + "}";
    const auto is_italic = [&](char32_t letter) { return is_running_index(letter, symbol.subscript, symbol.base); };
    return symbol.subscript.empty() ? latex : latex + "_{" + latex_letters(symbol.subscript, is_italic) + "}";
}

bool is_tall(const Math& value) {
    return (value.kind == Math::Kind::fraction && !is_small_fraction(value)) || value.kind == Math::Kind::matrix ||
           std::ranges::any_of(value.items, is_tall);
}

std::string latex_of(const Math& value, bool fits);

std::string latex_matrix(const Math& matrix) {
    std::string latex = "\\begin{bmatrix} ";
    const bool is_roomy = std::ranges::any_of(matrix.items, is_tall);
    for (std::size_t k = 0; k < matrix.items.size(); ++k) {
        if (k > 0) latex += k % matrix.columns != 0 ? " & " : is_roomy ? " \\\\[2.2ex] " : " \\\\ ";
        latex += latex_of(matrix.items[k], false);
    }
    return latex + " \\end{bmatrix}";
}

std::string latex_piece(const Math& value, bool fits) {
    using Kind = Math::Kind;
    const auto item = [&](std::size_t k) { return latex_of(value.items[k], false); };
    switch (value.kind) {
        case Kind::name:
        case Kind::bold: return latex_name(value.text, value.kind == Kind::bold);
        case Kind::word: return latex_letters(value.text, [](char32_t /*letter*/) { return false; });
        case Kind::sign:
            if (value.text[0] == ' ') return value.text.size() == 1 ? "\\," : "\\quad ";
            return value.text == "," ? ",\\allowbreak " : " " + latex_letters(value.text, [](char32_t letter) {
                                                              return is_running_index(letter);
                                                          }) + " ";
        case Kind::fraction:
            return (is_small_fraction(value) ? "\\tfrac{" : "\\dfrac{") + item(0) + "}{" + item(1) + "}";
        case Kind::power: return latex_of(value.items[0], fits) + "^{" + item(1) + "}";
        case Kind::root: return "\\sqrt{" + item(0) + "}";
        case Kind::matrix: return latex_matrix(value);
        case Kind::fence: {  // \left and \right would forbid breaks
            const bool tall = is_tall(value);
            return (tall ? "\\biggl" : "") + value.text + latex_of(value.items[0], fits) + (tall ? "\\biggr" : "") +
                   (value.text == "(" ? ")" : value.text);
        }
        default: break;
    }
    std::string latex;
    for (const Math& next : value.items) append_latex(latex, latex_of(next, fits));
    return latex;
}

/// With `fits`, wide pieces that cannot break are wrapped in the document's \fit.
std::string latex_of(const Math& value, bool fits) {
    const bool is_solid =
        value.kind == Math::Kind::matrix || value.kind == Math::Kind::fraction || value.kind == Math::Kind::root;
    const std::string latex = latex_piece(value, fits);
    return fits && is_solid && breadth(value) > 25 ? "\\fit{" + latex + "}" : latex;
}

}  // namespace

std::string as_latex(const Math& shown) {
    std::string latex = latex_of(written(shown), false);
    constexpr std::string_view hint = "\\allowbreak";
    for (std::size_t at = latex.find(hint); at != std::string::npos; at = latex.find(hint, at))
        latex.erase(at, hint.size());
    return latex;
}

std::string latex_document(const Derivation& derivation, const SharedPlant& plant) {
    using Kind = Derivation::Line::Kind;
    constexpr double line_breadth = 42;
    std::string latex(preamble);
    double used = line_breadth;
    const auto put = [&](const Math& shown, bool beside) {
        const double needed = breadth(shown) + 2;
        if (beside && used + needed <= line_breadth) {
            latex.replace(latex.size() - 2, 2, " \\qquad\n    ");
        } else {
            latex += "\\eq{";
            used = 0;
        }
        latex += latex_of(written(shown), true) + "}\n";
        used += needed;
    };
    const auto tell = [&](const std::string& before, const Message& text, const std::string& after) {
        latex += "\n" + before;
        for (const Math& piece : sentence_pieces(spell(text))) {
            latex += piece.kind == Math::Kind::word ? latex_text(piece.text) : "$" + as_latex(piece) + "$";
        }
        latex += after + "\n";
        used = line_breadth;
    };
    if (!plant->document->title.empty())
        latex += "{\\LARGE\\bfseries " + latex_text(as_argument(plant->document->title)) + "\\par}\n";
    for (const Message& note : derivation.notes) tell("", note, "\n");
    for (const Derivation::Route& route : derivation.routes) {
        tell("\\section{", route.title, "}");
        for (const Derivation::Step& step : route.steps) {
            tell("\\subsection{", step.heading, "}");
            for (const Derivation::Line& line : step.lines) {
                if (line.kind == Kind::sentence) tell("", line.sentence, "\\par\\nopagebreak");
                if (line.kind == Kind::equation) put(line.math, line.beside);
                if (line.kind != Kind::instant) continue;
                for (const Math& shown : ConstraintForces(derivation, plant).lines()) put(shown, true);
            }
        }
    }
    return latex + "\\end{document}\n";
}

}  // namespace oscilla
