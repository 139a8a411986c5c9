#pragma once

#include <string>

/// The language of text for people. Core only asks: the program brings the catalogue.
namespace oscilla {

/// Gives the translation of an English text, or else that text. Any thread may call it.
using Translator = std::string (*)(const char* context, const char* english);

/// For the whole process. Without one, everything stays English.
void set_translator(Translator translator);

/// The contexts are "core" for messages and "examples" for the texts of the built-in models.
std::string in_users_language(const char* context, const char* english);

/// While one lives, its thread writes English: what programs read is the same in every language.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish(InEnglish&&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    InEnglish& operator=(InEnglish&&) = delete;

    [[nodiscard]] static bool holds();
};

}  // namespace oscilla
