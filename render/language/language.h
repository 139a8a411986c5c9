#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// The language of all text for people: that of `tr`, of core's `say`, of the examples and of Qt's own dialogs.
namespace oscilla {

enum class Language : std::uint8_t { english, german };

/// "en" or "de".
const char* language_code(Language language);
std::optional<Language> language_from_code(std::string_view code);

/// The first of the user's preferred languages that Oscilla speaks, or else English.
Language system_language();

/// English until it is set. It needs no application object, and holds for any that is made later.
/// Text that has been made already stays as it is.
void set_language(Language language);
Language current_language();

/// While one lives, its thread stays with one language, so that a long document is not written half in another.
class InLanguage {
public:
    explicit InLanguage(Language language);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::optional<Language> outer_;
};

}  // namespace oscilla
