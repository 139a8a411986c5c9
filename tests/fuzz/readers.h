#pragma once

#include <string>
#include <string_view>

namespace oscilla::test {

/// Gives any bytes to the reader of "formula", "model" or "measurements", and checks what must hold of all that it
/// takes. Returns whether it took them. A broken promise throws something else than `Error`.
bool try_reader(std::string_view reader, const std::string& bytes);

}  // namespace oscilla::test
