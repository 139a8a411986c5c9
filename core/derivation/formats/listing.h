#pragma once

#include <cstdint>

#include "core/derivation/scheme.h"

namespace oscilla::derivation {

enum class Language : std::uint8_t { python, octave, c, sympy };

/// A scheme as statements of a language: what is left to a writer is the frame around them.
struct Listing {
    /// A name of the model, or of a value.
    struct Named {
        std::string name;
        std::string identifier;
        double value = 0;
    };
    struct Assignment {
        std::string target;
        std::string value;
    };
    /// The body of one function.
    struct Block {
        std::vector<int> parameters, states, inputs, unknowns;  ///< those that it uses
        std::vector<Assignment> steps;  ///< definitions and common subexpressions, each after those it uses
        std::vector<std::string> results;
    };

    std::vector<Named> parameters, states, inputs;
    std::vector<std::string> unknowns;
    Block input_block;     ///< gives the inputs
    Block dynamics_block;  ///< gives the matrix's entries, the right side and the rates, in the scheme's order
    std::vector<std::string> remarks;  ///< lines that are safe in a comment
};

Listing make_listing(const Plant& plant, const Scheme& scheme, Language language);

/// With a point or an exponent in C, where 1/2 would be 0.
std::string number_literal(double number, Language language);

/// In ASCII, and with `_` behind it if the language or the frame has a use for the name.
std::string identifier_for(const std::string& name, Language language);
/// The stem itself if the language can call or import a file by it, else one like it.
std::string file_stem_for(const std::string& stem, Language language);

}  // namespace oscilla::derivation
