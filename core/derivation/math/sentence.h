#pragma once

#include "core/derivation/math/math.h"

namespace oscilla {

/// A name as an argument of a message, marked so that it is set as mathematics within the sentence.
std::string in_sentence(const std::string& name, bool bold = false);

/// A spelled message, taken apart into its text, as words, and such names.
std::vector<Math> sentence_pieces(std::string_view sentence);

}  // namespace oscilla
