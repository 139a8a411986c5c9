#include <gmock/gmock.h>
#include <windows.h>

#include "core/base/files.h"
#include "core/base/os.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {

using testing::ElementsAre;
using testing::HasSubstr;

namespace {

/// As another program would, which lets others do only what `shared` says.
auto held_open(const std::filesystem::path& path, DWORD shared) {
    return std::unique_ptr<void, decltype(&CloseHandle)>(
        CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, shared, nullptr, OPEN_EXISTING, 0, nullptr),
        CloseHandle);
}

}  // namespace

TEST(AtomicFile, AFileThatAnotherProgramHoldsStaysAsItIs) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.csv", "old");
    // Excel allows only reading. With writing allowed, it is the renaming that fails.
    for (const DWORD shared : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
        const auto held = held_open(path, shared);
        EXPECT_THAT(refusal_of([&] { write_file(path, "new"); }), HasSubstr("such as Excel, has it open"));
        EXPECT_EQ(folder.read("a.csv"), "old");
        EXPECT_THAT(folder.names(), ElementsAre("a.csv"));
    }
    write_file(path, "new");
    EXPECT_EQ(folder.read("a.csv"), "new");
    const auto held = held_open(path, 0);
    EXPECT_THAT(refusal_of([&] { read_file(path, 1); }), HasSubstr("such as Excel, has it open"));
}

TEST(AtomicFile, AReadOnlyFileStaysAsItIs) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.write("a.txt", "old");
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_READONLY);
    if (held_open(path, 0).get() != INVALID_HANDLE_VALUE) GTEST_SKIP() << "under Wine, root may write anywhere";
    EXPECT_THAT(refusal_of([&] { write_file(path, "new"); }), HasSubstr("Permission denied"));
    EXPECT_EQ(folder.read("a.txt"), "old");
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST(Paths, KeepTheirDriveOrTheirServer) {
    const auto seen = [](const char* path, const char* folder) {
        return os::portable_text(os::absolute_path(path, folder));
    };
    EXPECT_EQ(seen("../data/a.csv", R"(D:\course\models)"), "D:/course/data/a.csv");
    EXPECT_EQ(seen("E:/a.csv", R"(D:\course)"), "E:/a.csv");
    EXPECT_EQ(seen("../data/a.csv", R"(\\server\home\models)"), "//server/home/data/a.csv");
    EXPECT_EQ(seen("//server/home/a.csv", R"(D:\course)"), "//server/home/a.csv");
    EXPECT_EQ(os::portable_text(os::absolute_path("//server/home/a.csv").parent_path()), "//server/home");
}

}  // namespace oscilla::test
