#include <algorithm>
#include <memory>
#include <vector>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "core/base/os.h"

namespace oscilla::os {
namespace {

/// Null on failure. It stands in nobody's way while it is open.
std::unique_ptr<void, decltype(&CloseHandle)> opened(const std::filesystem::path& path, DWORD access) {
    HANDLE handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, 0, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// What `fill(buffer, size)` writes, for a function of Windows that answers with a path.
template <class Fill>
std::wstring path_filled_by(Fill fill) {
    constexpr DWORD longest_path = 32768;
    std::wstring text(longest_path, L'\0');
    const DWORD length = fill(text.data(), longest_path);
    text.resize(length < longest_path ? length : 0);
    return text;
}

}  // namespace

// libstdc++ takes \\server\share for a folder on the current drive, and so do its `absolute` and `lexically_normal`.
std::filesystem::path absolute_path(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const bool is_on_network = portable_text(path).starts_with("//");
    const std::filesystem::path whole = is_on_network ? path : folder / path;
    return path_filled_by(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(whole.c_str(), size, text, nullptr); });
}

std::string portable_text(const std::filesystem::path& path) {
    std::string text = path.string();
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::filesystem::path behind_links(std::filesystem::path path, std::error_code& /*error*/) {
    const auto file = opened(path, 0);
    if (!file || (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
    const std::wstring real =
        path_filled_by([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    return real.empty() ? path : std::filesystem::path(real);
}

std::FILE* create_file(const std::filesystem::path& path) {
    const int file =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return file < 0 ? nullptr : _fdopen(file, "wb");
}

void copy_rights(const std::filesystem::path& old, const std::filesystem::path& path, std::FILE* /*file*/) {
    DWORD size = 0;
    GetFileSecurityW(old.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> rights(size);
    if (size > 0 && GetFileSecurityW(old.c_str(), DACL_SECURITY_INFORMATION, rights.data(), size, &size) != 0)
        SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, rights.data());
}

bool reach_disk(std::FILE* file) {
    const int descriptor = _fileno(file);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number
    return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_DISK ||
           _commit(descriptor) == 0;
}

// Virus scanners and the search index open a file for a moment as soon as it has been written.
std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target) {
    constexpr int most_tries = 10;
    for (int k = 1; MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; ++k) {
        const DWORD error = GetLastError();
        if (k == most_tries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            return {static_cast<int>(error), std::system_category()};
        Sleep(20 * k);
    }
    return {};
}

bool is_held_open(const std::filesystem::path& path) {
    return !opened(path, GENERIC_READ | GENERIC_WRITE | DELETE) && GetLastError() == ERROR_SHARING_VIOLATION;
}

bool errors_reach_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

}  // namespace oscilla::os
