#include "core/base/language.h"

#include <atomic>

namespace oscilla {
namespace {

std::atomic<Translator>& installed_translator() {
    static std::atomic<Translator> translator{nullptr};
    return translator;
}

int& english_scopes() {
    thread_local int count = 0;
    return count;
}

}  // namespace

void set_translator(Translator translator) { installed_translator() = translator; }

std::string in_users_language(const char* context, const char* english) {
    const Translator translator = installed_translator();
    return translator == nullptr || InEnglish::holds() || *english == '\0' ? english : translator(context, english);
}

InEnglish::InEnglish() { ++english_scopes(); }

InEnglish::~InEnglish() { --english_scopes(); }

bool InEnglish::holds() { return english_scopes() > 0; }

}  // namespace oscilla
