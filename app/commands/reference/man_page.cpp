#include <algorithm>
#include <cstdint>
#include <sstream>

#include "app/commands/reference/synopsis.h"
#include "core/base/message.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

/// Plain ASCII, so that the page reads the same whatever encoding the formatter assumes.
std::string roff(const std::string& text) {
    std::ostringstream out;
    out << std::hex << std::uppercase;
    out.fill('0');
    for (std::size_t at = 0; at < text.size();) {
        const bool opens_line = at == 0 || text[at - 1] == '\n';
        const char32_t letter = next_code_point(text, at);
        if (opens_line && (letter == U'.' || letter == U'\'')) out << "\\&";
        if (letter > U'~') {
            out << "\\[u";
            out.width(4);
            out << static_cast<std::uint32_t>(letter) << ']';
        } else if (letter == U'\\') {
            out << "\\e";
        } else {
            out << (letter == U'-' ? "\\" : "") << static_cast<char>(letter);
        }
    }
    return out.str();
}

std::string roff_bold(const std::string& text) { return "\\fB" + roff(text) + "\\fR"; }

std::string roff_value(const Argument& argument) {
    if (argument.choices.empty()) return "\\fI" + roff(argument.value) + "\\fR";
    std::vector<std::string> words;
    for (const std::string& choice : argument.choices) words.push_back(roff_bold(choice));
    return join(words, "|\\:");
}

std::string roff_usage(const Argument& argument, bool all_names) {
    if (argument.is_positional()) return roff_value(argument);
    std::vector<std::string> names;
    for (const std::string& name : argument.names) names.push_back(roff_bold(name));
    return (all_names ? join(names, ", ") : names.front()) + (argument.value.empty() ? "" : " " + roff_value(argument));
}

/// Without the options that `parent` has described already.
std::string roff_entries(const Synopsis& command, const Synopsis& parent) {
    std::string text;
    for (const Argument& argument : command.arguments) {
        const bool is_shared = std::ranges::count(parent.arguments, argument.names, &Argument::names) > 0;
        if (is_shared && !argument.is_positional()) continue;
        text += ".TP\n" + roff_usage(argument, true) + '\n' + roff(argument.help) + '\n';
    }
    return text;
}

std::string roff_command(const Synopsis& command, const Synopsis& program) {
    std::string text = ".SS " + roff(command.name) + '\n' + roff_bold("oscilla " + command.name);
    for (const Argument& argument : command.arguments) {
        if (argument.required) text += ' ' + roff_usage(argument, false);
        if (!argument.required && argument.is_positional()) text += " [" + roff_usage(argument, false) + ']';
    }
    return text + " [\\fIOPTION\\fR]...\n.PP\n" + roff(command.help) + ".\n" + roff_entries(command, program);
}

std::string roff_line(const Message& message) { return roff(spell(message)) + '\n'; }
std::string roff_heading(const Message& message) { return ".SH " + roff_line(message); }

constexpr const char* man_calls = R"(\fBoscilla\fR [\fIMODEL\fR]
.br
\fBoscilla\fR \fICOMMAND\fR [\fIARGUMENT\fR]...
)";

constexpr const char* man_examples = R"(.nf
oscilla example:two\-mass
oscilla simulate example:two\-mass \-\-duration 10 \-\-interval 0.01
oscilla derive example:double\-pendulum \-\-format latex \-o equations.tex
oscilla render example:double\-pendulum \-\-duration 5 \-o swing.mp4
.fi
)";

}  // namespace

std::string man_page(const Synopsis& program, const std::string& version) {
    std::string text = R"(.TH OSCILLA 1 "" "Oscilla )" + version + "\" Oscilla\n.nh\n.ad l\n";
    text += ".SH NAME\noscilla \\- " + roff_line(say("model, simulate and analyse dynamic systems"));
    text += roff_heading(say("SYNOPSIS")) + man_calls;
    text += roff_heading(say("DESCRIPTION")) + roff(program.help) + '\n' + roff_entries(program, {});
    text += roff_heading(say("COMMANDS"));
    for (const Synopsis& command : program.commands) text += roff_command(command, program);
    text += roff_heading(say("EXIT STATUS"));
    text += roff_line(say("0 for success, 1 for bad input or a failed run, 2 for a wrong call."));
    text += roff_heading(say("ENVIRONMENT"));
    text += ".TP\n.B OSCILLA_FFMPEG\n" + roff_line(say("The program that encodes videos, in place of ffmpeg."));
    text += ".TP\n.B OSCILLA_NO_OPENGL\n" + roff_line(say("If set, the studio draws without OpenGL."));
    text += ".TP\n.B OSCILLA_NO_AVX2\n" + roff_line(say("If set, the engine uses no AVX2 instructions."));
    text += roff_heading(say("EXAMPLES")) + man_examples + roff_heading(say("SEE ALSO"));
    return text + roff_line(say("F1 in the studio opens the whole manual, which also describes the model file."));
}

}  // namespace oscilla
