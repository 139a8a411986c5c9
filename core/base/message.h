#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace oscilla {

/// Text for people, kept translatable: the id is the English sentence, with %1 … %9 for the arguments.
struct Message {
    const char* id = "";
    std::vector<std::string> arguments;

    [[nodiscard]] bool empty() const { return *id == '\0'; }
};

/// Users' text made fit for a message: on one line, and shortened when it is long.
std::string as_argument(std::string_view text);
std::string as_argument(double number);
/// A message within another is spelled at once, and in full.
std::string as_argument(const Message& message);

/// Every translatable literal in core is the first argument of this function, where the catalogue's update finds it.
template <class... Arguments>
Message say(const char* id, const Arguments&... arguments) {
    return {id, {as_argument(arguments)...}};
}

/// In the user's language.
std::string spell(const Message& message);

enum class Section : std::uint8_t { file, part, parameter, input, output };

/// Where in a model something is. Whatever is unknown stays empty or 0.
struct Place {
    Section section = Section::file;
    std::string name;
    std::string field;
    int line = 0;
    int column = 0;
};

struct Problem {
    Place place;
    Message cause;
    std::optional<double> time{};  ///< when a run failed, s
};

/// "line 7, part 'mass1', field 'mass': must be greater than 0, but is -2."
std::string describe(const Problem& problem);

/// Bad input or a failed run. Never empty.
class Error : public std::runtime_error {
public:
    explicit Error(std::vector<Problem> problems);
    explicit Error(Problem problem) : Error(std::vector<Problem>{std::move(problem)}) {}
    explicit Error(Message cause) : Error(Problem{{}, std::move(cause)}) {}

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] const Problem& first() const { return problems_.front(); }

private:
    std::vector<Problem> problems_;
};

}  // namespace oscilla
