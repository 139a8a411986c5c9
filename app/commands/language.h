#pragma once

#include <optional>
#include <span>
#include <string>

#include "render/language/language.h"

namespace CLI {
class App;
}

/// `--language`, and CLI11's own words in that language.
namespace oscilla {

/// What `--language` asks for. It is read ahead of the parser, whose help must be written in it.
std::optional<Language> language_argument(std::span<char* const> arguments);

/// Call it once all subcommands are there: each gets the option.
void add_language(CLI::App& program);

}  // namespace oscilla
