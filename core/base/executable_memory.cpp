#include "core/base/executable_memory.h"

#include <cstring>

#include <sys/mman.h>

namespace oscilla {

std::shared_ptr<void> executable_copy(std::span<const std::uint8_t> code) {
    const std::size_t size = code.size();
    void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return nullptr;
    const std::shared_ptr<void> owner(pages, [size](void* own) { munmap(own, size); });
    std::memcpy(pages, code.data(), size);
    return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0 ? owner : nullptr;
}

}  // namespace oscilla
