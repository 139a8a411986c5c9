#include "core/identification/reading/units.h"

#include <map>

#include "core/base/text.h"
#include "core/identification/reading/cells.h"

namespace oscilla::reading {
namespace {

constexpr std::size_t longest_unit = 48;

std::string_view without_power(std::string_view text) {
    for (const std::string_view power : {"^2", "^3", "²", "³", "2"}) {
        if (text.ends_with(power)) return text.substr(0, text.size() - power.size());
    }
    return text;
}

bool is_simple_symbol(std::string_view text) {
    text = without_power(text);
    constexpr std::string_view prefixed = " s m g N V A W J Hz Pa bar rad Nm ";
    if (is_among(text, prefixed) || is_among(text, " min h K C °C °F ° deg % rpm counts px dB ")) return true;
    for (const std::string_view prefix : {"n", "u", "µ", "μ", "m", "c", "h", "k", "M"}) {
        if (text.starts_with(prefix) && is_among(text.substr(prefix.size()), prefixed)) return true;
    }
    return false;
}

/// Of one word in lower case, such as "millisekunden". Empty if it is no unit.
std::string symbol_of_word(std::string_view word) {
    static const std::map<std::string_view, std::string_view> symbols{
        {"second", "s"},       {"sec", "s"},         {"sekunde", "s"},      {"sek", "s"},      {"msec", "ms"},
        {"usec", "µs"},        {"minute", "min"},    {"hour", "h"},         {"stunde", "h"},   {"meter", "m"},
        {"metre", "m"},        {"micron", "µm"},     {"inch", "in"},        {"inche", "in"},   {"zoll", "in"},
        {"feet", "ft"},        {"gram", "g"},        {"gramm", "g"},        {"newton", "N"},   {"newtonmeter", "Nm"},
        {"volt", "V"},         {"ampere", "A"},      {"watt", "W"},         {"joule", "J"},    {"hertz", "Hz"},
        {"pascal", "Pa"},      {"degree", "°"},      {"grad", "°"},         {"radian", "rad"}, {"radiant", "rad"},
        {"celsius", "°C"},     {"degc", "°C"},       {"fahrenheit", "°F"},  {"degf", "°F"},    {"kelvin", "K"},
        {"revolution", "rev"}, {"umdrehung", "rev"}, {"umdrehunge", "rev"}, {"percent", "%"},  {"prozent", "%"}};
    static const std::map<std::string_view, std::string_view> prefixes{
        {"", ""},       {"nano", "n"}, {"micro", "µ"}, {"mikro", "µ"}, {"milli", "m"}, {"centi", "c"},
        {"zenti", "c"}, {"deci", "d"}, {"dezi", "d"},  {"kilo", "k"},  {"mega", "M"}};
    for (const auto& [prefix, letter] : prefixes) {
        if (!word.starts_with(prefix)) continue;
        std::string_view stem = word.substr(prefix.size());
        if (!symbols.contains(stem) && (stem.ends_with('s') || stem.ends_with('n'))) stem.remove_suffix(1);  // plurals
        if (const auto found = symbols.find(stem); found != symbols.end())
            return std::string(letter).append(found->second);
    }
    return {};
}

/// Empty unless it is a unit with at least one word that is spelt out.
std::string symbol_of_phrase(std::string_view unit) {
    if (unit.size() < 3 || unit.size() > longest_unit) return {};
    std::string spaced;
    for (const char letter : unit) spaced += letter == '/' ? " / " : std::string(1, letter == '-' ? ' ' : letter);
    std::string symbol;
    bool is_spelt = false;
    for (const std::string& word : split(spaced, ' ')) {
        const std::string lower = lower_case(word);
        const std::string_view stem = without_power(lower);
        if (const std::string own = symbol_of_word(stem); !own.empty()) {
            symbol += own + lower.substr(stem.size());
            is_spelt = true;
        } else if (symbol.empty() ? word.empty() : is_among(lower, " / per pro ")) {
            if (!symbol.empty() && !symbol.ends_with('/')) symbol += '/';
            is_spelt = is_spelt || lower.size() > 1;
        } else if (!symbol.empty() && is_among(lower, " squared quadrat ")) {
            symbol += "²";
        } else if (is_among(symbol, " ° deg ") && is_among(word, " C F ")) {
            symbol = "°" + word;
            is_spelt = true;
        } else if (word.empty() || (is_simple_symbol(word) && (symbol.empty() || symbol.ends_with('/')))) {
            symbol += word;
        } else {
            return {};
        }
    }
    static const std::map<std::string, std::string> contractions{{"°°C", "°C"},   {"deg°C", "°C"}, {"°°F", "°F"},
                                                                 {"deg°F", "°F"}, {"°K", "K"},     {"rev/min", "rpm"}};
    if (const auto found = contractions.find(symbol); found != contractions.end()) symbol = found->second;
    if (symbol.ends_with("/s/s")) symbol.replace(symbol.size() - 2, 2, "²");
    return is_spelt && !symbol.ends_with('/') ? symbol : "";
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        if (at > 0 && words[at - 1] == ' ' && words.substr(at + word.size()).starts_with(' '))
            return word.find(' ') == std::string_view::npos;
    }
    return false;
}

bool is_unit(std::string_view text) {
    if (text.size() > longest_unit) return false;
    const std::size_t slash = text.find('/');
    const bool is_symbol = slash == std::string_view::npos
                               ? is_simple_symbol(text)
                               : (text.starts_with("1/") || is_simple_symbol(text.substr(0, slash))) &&
                                     is_simple_symbol(unit_symbol(text.substr(slash + 1)));
    return is_symbol || !symbol_of_phrase(text).empty();
}

std::string unit_symbol(std::string_view unit) {
    // In a header of capitals, MS is no megasiemens.
    if (std::string lower = lower_case(unit);
        is_among(lower, " ms us µs min cm mm µm um rad deg rpm m/s cm/s mm/s m/s^2 m/s² rad/s deg/s °/s ") &&
        unit != "mS" && unit != "mM")
        return lower;
    const std::string symbol = symbol_of_phrase(unit);
    return symbol.empty() ? std::string(unit) : symbol;
}

}  // namespace oscilla::reading
