#pragma once

#include <string_view>

#include "core/base/message.h"

namespace oscilla {

/// What people read for a word that the catalogue offers as a field's choice. Files keep the word itself.
Message choice_label(std::string_view word);

}  // namespace oscilla
