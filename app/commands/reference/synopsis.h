#pragma once

#include <string>
#include <vector>

/// The command line as plain data, taken from its definition, and the references that are written from it.
namespace oscilla {

/// An option, or with no names a positional argument.
struct Argument {
    std::vector<std::string> names;  ///< with their dashes, the short one first
    std::string value;               ///< what follows, such as FILE; empty for a switch
    std::string help;
    std::vector<std::string> choices{};
    bool required = false;
    bool repeatable = false;

    [[nodiscard]] bool is_positional() const { return names.empty(); }
    [[nodiscard]] bool takes_model() const { return value == "MODEL"; }
    [[nodiscard]] bool takes_file() const { return value == "FILE" || value == "DATA"; }
};

struct Synopsis {
    std::string name;
    std::string help;
    std::vector<Argument> arguments;
    std::vector<Synopsis> commands{};
};

/// In roff, for section 1.
std::string man_page(const Synopsis& program, const std::string& version);

// `models` are the words that complete a MODEL besides the files.
std::string bash_completion(const Synopsis& program, const std::vector<std::string>& models);
std::string zsh_completion(const Synopsis& program, const std::vector<std::string>& models);
std::string fish_completion(const Synopsis& program, const std::vector<std::string>& models);

}  // namespace oscilla
