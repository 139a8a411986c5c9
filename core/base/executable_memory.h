#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace oscilla {

/// A copy of these instructions that can be run and not changed. Null where the system does not allow that.
std::shared_ptr<void> executable_copy(std::span<const std::uint8_t> code);

}  // namespace oscilla
