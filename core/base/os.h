#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>

/// What the standard library leaves to the operating system. os.cpp is for POSIX, and os_windows.cpp for Windows.
namespace oscilla::os {

/// Without `.` and `..`. A relative path starts in `folder`, or else in the current one.
std::filesystem::path absolute_path(const std::filesystem::path& path, const std::filesystem::path& folder = {});

/// In UTF-8 and with forward slashes, which all systems read.
std::string portable_text(const std::filesystem::path& path);

/// Where a chain of symbolic links ends, whether or not a file is there.
std::filesystem::path behind_links(std::filesystem::path path, std::error_code& error);

/// Opens a file that must not exist yet. Null on failure, with `errno` set.
std::FILE* create_file(const std::filesystem::path& path);

/// Gives a file that `create_file` made the owner and the permissions of `old`, as far as the system allows it.
void copy_rights(const std::filesystem::path& old, const std::filesystem::path& path, std::FILE* file);

/// Without this, a power cut soon after a rename can leave an empty file.
bool reach_disk(std::FILE* file);

/// Puts `draft` in the place of `target` in one step.
std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target);

/// Whether another program has the file open and allows no changes to it meanwhile.
bool is_held_open(const std::filesystem::path& path);

bool errors_reach_a_terminal();

}  // namespace oscilla::os
