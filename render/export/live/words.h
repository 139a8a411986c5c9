#pragma once

#include "core/model/value.h"

namespace oscilla {

/// What the live page and the site say, in the present language, by the keys that their scripts and frames use.
Record live_words();

/// A title, a note or a text of a lesson in the present language, if it is one of the built-in examples' in any
/// language. Any other stays as it is.
std::string example_text(const std::string& text);

}  // namespace oscilla
