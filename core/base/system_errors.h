#pragma once

#include <system_error>

#include "core/base/message.h"

namespace oscilla {

/// Why the system refused a file. The usual reasons are translatable; the system words the others itself.
Message reason_of(std::error_code error);
/// The same for `errno`.
Message last_reason();

}  // namespace oscilla
