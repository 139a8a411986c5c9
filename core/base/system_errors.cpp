#include "core/base/system_errors.h"

#include <cerrno>

#include "core/base/os.h"

namespace oscilla {

Message reason_of(std::error_code error, const std::filesystem::path& path) {
    using std::errc;
    if (os::is_held_open(path)) return say("Another program, such as Excel, has it open. Close it there and try again");
    if (error == errc::no_such_file_or_directory) return say("No such file or directory");
    if (error == errc::permission_denied) return say("Permission denied");
    if (error == errc::operation_not_permitted) return say("Operation not permitted");
    if (error == errc::is_a_directory) return say("Is a directory");
    if (error == errc::not_a_directory) return say("Not a directory");
    if (error == errc::file_exists) return say("File exists");
    if (error == errc::filename_too_long) return say("File name too long");
    if (error == errc::file_too_large) return say("File too large");
    if (error == errc::no_space_on_device) return say("No space left on device");
    if (error == errc::read_only_file_system) return say("Read-only file system");
    if (error == errc::too_many_symbolic_link_levels) return say("Too many levels of symbolic links");
    if (error == errc::io_error) return say("Input/output error");
    return {"%1", {as_argument(error.message())}};
}

Message last_reason(const std::filesystem::path& path) { return reason_of({errno, std::generic_category()}, path); }

}  // namespace oscilla
