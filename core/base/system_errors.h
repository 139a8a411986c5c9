#pragma once

#include <filesystem>
#include <system_error>

#include "core/base/message.h"

namespace oscilla {

/// Why the system refused a file. The usual reasons are translatable; the system words the others itself.
/// With the file's `path`, it also tells whether another program is in the way.
Message reason_of(std::error_code error, const std::filesystem::path& path = {});
/// The same for `errno`.
Message last_reason(const std::filesystem::path& path = {});

}  // namespace oscilla
