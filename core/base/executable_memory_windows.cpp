#include <cstring>

#include <windows.h>

#include "core/base/executable_memory.h"

namespace oscilla {

std::shared_ptr<void> executable_copy(std::span<const std::uint8_t> code) {
    void* pages = VirtualAlloc(nullptr, code.size(), MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (pages == nullptr) return nullptr;
    const std::shared_ptr<void> owner(pages, [](void* own) { VirtualFree(own, 0, MEM_RELEASE); });
    std::memcpy(pages, code.data(), code.size());
    DWORD before = 0;
    return VirtualProtect(pages, code.size(), PAGE_EXECUTE_READ, &before) != 0 ? owner : nullptr;
}

}  // namespace oscilla
