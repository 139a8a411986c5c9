#pragma once

#include <initializer_list>
#include <map>
#include <set>
#include <string>

#include "core/model/catalogue.h"

namespace oscilla {

/// Hands out names that a document does not use yet, as ids or in formulas.
class Namer {
public:
    explicit Namer(const Document& document);

    [[nodiscard]] bool is_taken(const std::string& name) const;
    /// The first number that is free after each of the stems, which it then takes: "2" for m2 and q2.
    /// The number that the name `partner` ends in goes first, so that the force on m2 is F2.
    std::string number_for(std::initializer_list<std::string> stems, const std::string& partner = {});
    /// The name itself if it is free, or else its stem with the next free number.
    std::string fresh(const std::string& name);
    /// A prefix for the numbered coordinates of a chain or rod: `wanted`, or else another letter.
    std::string fresh_prefix(const std::string& wanted);

private:
    std::set<std::string> names_;
    std::set<std::string> prefixes_;
};

using Renaming = std::map<std::string, std::string>;

/// Renames parameters, inputs, outputs and coordinates where they are declared and wherever they are used.
void rename_symbols(Document& document, const Renaming& renaming);
/// Renames parts and all references to them. Coordinates keep their names.
void rename_parts(Document& document, const Renaming& renaming);

/// The same for one name that the user has typed. These throw `Error` if it is taken or cannot be a name.
void rename_symbol(Document& document, const std::string& from, const std::string& to);
void rename_part(Document& document, const std::string& from, const std::string& to);

/// Every name that the parts, the outputs and gravity use, directly or through parameters and inputs.
std::set<std::string> names_needed(const Document& document);

/// After an edit: removes the anchors, parameters and inputs that only `before` had a use for, and the outputs and
/// curves of signals that are gone, and what the lesson's steps say of any of these.
void sweep_up(const Document& before, Document& after);

/// Makes a parameter of each name that `value` uses and the document does not know.
void declare_unknown_names(Document& document, const Value& value, double first_value);

}  // namespace oscilla
