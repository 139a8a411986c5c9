#include <string_view>

#include "app/commands/reference/synopsis.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

std::string backslashed(const std::string& text, std::string_view special) {
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) result += '\\';
        result += letter == '\n' ? ' ' : letter;
    }
    return result;
}

std::string zsh_quoted(const std::string& text) { return "'" + join(split(text, '\''), "'\\''") + "'"; }
std::string fish_quoted(const std::string& text) { return "'" + backslashed(text, "\\'") + "'"; }

std::vector<std::string> command_names(const Synopsis& program) {
    std::vector<std::string> names;
    for (const Synopsis& command : program.commands) names.push_back(command.name);
    return names;
}

/// What `_oscilla` offers: words, and the marks @models and @files.
std::string bash_offer(const Argument& argument) {
    if (argument.takes_model()) return "@models";
    return argument.takes_file() ? "@files" : join(argument.choices, " ");
}

std::string bash_case(const std::string& pattern, const Synopsis& command) {
    std::vector<std::string> options;
    std::string valued;
    std::string places;
    for (const Argument& argument : command.arguments) {
        const std::string offer = bash_offer(argument);
        if (argument.is_positional()) {
            const std::string names = join(command_names(command), " ");
            places.append(" '").append(names.empty() ? "" : names + " ").append(offer).append("'");
        }
        for (const std::string& name : argument.names) {
            options.push_back(name);
            if (!argument.value.empty()) valued.append(" [").append(name).append("]='").append(offer).append("'");
        }
    }
    return "        " + pattern + ")\n            options='" + join(options, " ") + "'\n            values=(" + valued +
           " )\n            places=(" + places + " )\n            ;;\n";
}

// Bash breaks words at : and =, so the line is split here, and what lies before the break is cut from each answer.
constexpr const char* bash_opening = R"sh(
    local line=${COMP_LINE:0:COMP_POINT} options offer word place=0 k
    local -a words places
    local -A values
    # shellcheck disable=SC2162 # a backslash keeps a blank in its word
    read -a words <<<"$line"
    [[ $line != *[^\\][[:space:]] ]] || words+=('')
    local last=$((${#words[@]} - 1)) command=
    local current=${words[last]#[\"\']}
    ((last < 2)) || command=${words[1]}
    case $command in
)sh";

constexpr const char* bash_closing = R"sh(    esac
    for ((k = 2; k < last; k++)); do
        [[ ${words[k]} == -* || ${values[${words[k - 1]:-_}]+set} ]] || ((place += 1))
    done
    if [[ ${values[${words[last - 1]:-_}]+set} ]]; then
        offer=${values[${words[last - 1]}]}
    elif [[ $current == --*=* ]]; then
        offer=${values[${current%%=*}]-}
        current=${current#*=}
    elif [[ $current == -* ]] || ((place >= ${#places[@]})); then
        offer=$options
    else
        offer=${places[place]}
    fi
    COMPREPLY=()
    for word in $offer; do
        case $word in
            @models)
                mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(
                    compgen -W "$models" -- "$current"
                    compgen -o plusdirs -f -X '!*.oscilla' -- "$current"
                )
                ;;
            @files) mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$current") ;;
            "$current"*) COMPREPLY+=("$word") ;;
        esac
    done
    [[ $offer != *@* || ${COMPREPLY[*]} == example:* ]] || compopt -o filenames 2>/dev/null
    [[ $current != *:* || $COMP_WORDBREAKS != *:* ]] || COMPREPLY=("${COMPREPLY[@]#"${current%:*}":}")
}
complete -F _oscilla oscilla
)sh";

std::string zsh_value(const Argument& argument) {
    std::string action = argument.choices.empty() ? " " : "(" + join(argument.choices, " ") + ")";
    if (argument.takes_model()) action = "_oscilla_models";
    if (argument.takes_file()) action = "_files";
    return ":" + backslashed(argument.value, ":") + ":" + action;
}

std::string zsh_options(const Synopsis& command, bool with_places) {
    std::string text;
    for (const Argument& argument : command.arguments) {
        const std::string indent = " \\\n            ";
        if (argument.is_positional() && with_places) text += indent + zsh_quoted(zsh_value(argument));
        for (const std::string& name : argument.names) {
            std::string entry = (argument.repeatable ? "*" : "") + name;
            entry += "[" + backslashed(argument.help, "[]\\") + "]";
            if (!argument.value.empty()) entry += zsh_value(argument);
            text += indent + zsh_quoted(entry);
        }
    }
    return text;
}

std::string fish_lines(const Synopsis& command, const std::string& condition) {
    std::string text;
    for (const Argument& argument : command.arguments) {
        text += "complete -c oscilla -n " + fish_quoted(condition);
        for (const std::string& name : argument.names)
            text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        if (!argument.is_positional() && !argument.value.empty()) text += argument.takes_file() ? " -r" : " -x";
        if (argument.takes_file()) text += " -F";
        if (argument.takes_model()) text += " -a '(__oscilla_models)'";
        if (!argument.choices.empty()) text += " -a " + fish_quoted(join(argument.choices, " "));
        text += argument.is_positional() ? "\n" : " -d " + fish_quoted(argument.help) + "\n";
    }
    return text;
}

}  // namespace

std::string bash_completion(const Synopsis& program, const std::vector<std::string>& models) {
    std::string text = "# Written by `oscilla completion bash`.\n_oscilla() {\n";
    text += "    local models='" + join(models, " ") + "'" + bash_opening;
    for (const Synopsis& command : program.commands) text += bash_case(command.name, command);
    return text + bash_case("''", program) + bash_closing;
}

std::string zsh_completion(const Synopsis& program, const std::vector<std::string>& models) {
    std::string text = "#compdef oscilla\n# Written by `oscilla completion zsh`.\n\n_oscilla_models() {\n";
    text += "    local -a examples=(" + join(models, " ") + ")\n";
    text +=
        "    _alternative 'files:model file:_files -g \"*.oscilla(-.)\"' 'examples:example:compadd -a examples'\n}\n\n";
    text += "_oscilla_first() {\n    local -a subcommands=(\n";
    for (const Synopsis& command : program.commands)
        text += "        " + zsh_quoted(command.name + ":" + command.help) + "\n";
    text += "    )\n    _describe command subcommands\n    _oscilla_models\n}\n\n";
    text += "_oscilla() {\n    if ((CURRENT == 2)); then\n        _arguments ':command:_oscilla_first'" +
            zsh_options(program, false) + "\n        return\n    fi\n    shift words\n    ((CURRENT--))\n";
    text += "    case $words[1] in\n";
    for (const Synopsis& command : program.commands)
        text += "        " + command.name + ") _arguments" + zsh_options(command, true) + " ;;\n";
    return text + "    esac\n}\n\n" +
           "if [[ $funcstack[1] == _oscilla ]]; then _oscilla \"$@\"; else compdef _oscilla oscilla; fi\n";
}

std::string fish_completion(const Synopsis& program, const std::vector<std::string>& models) {
    std::string text = "# Written by `oscilla completion fish`.\nfunction __oscilla_models\n";
    text += "    printf '%s\\n' " + join(models, " ") + "\n";
    text += "    set -l word (commandline -ct | string unescape)\n";
    text += "    set -l found \"$word\"*/ \"$word\"*\n    string match -er -- '/$|\\.oscilla$' $found\nend\n";
    text += "function __oscilla_in\n    set -l words (commandline -opc)\n    test \"$words[2]\" = \"$argv[1]\"\nend\n";
    text += "complete -c oscilla -f\n" + fish_lines(program, "__oscilla_in");
    for (const Synopsis& command : program.commands) {
        text += "complete -c oscilla -n __oscilla_in -a " + command.name + " -d " + fish_quoted(command.help) + "\n";
        text += fish_lines(command, "__oscilla_in " + command.name);
    }
    return text;
}

}  // namespace oscilla
