#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/files.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(AtomicFile, KeepsLinksAndPermissions) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real", "old"), private_file);
    fs::create_symlink("real", folder.path("link"));
    write_file(folder.path("link"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("link")));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder.path("real")).permissions(), private_file);
}

TEST(AtomicFile, WritesThroughLinksToAFileThatIsNotThereYet) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_directory(folder.path("sub"));
    fs::create_symlink("../real", folder.path("sub/second"));
    fs::create_symlink("sub/second", folder.path("first"));
    write_file(folder.path("first"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("first")) && fs::is_symlink(folder.path("sub/second")));
    EXPECT_EQ(folder.read("real"), "new");
    fs::create_symlink("ring", folder.path("ring"));
    EXPECT_THAT(refusal_of([&] { write_file(folder.path("ring"), "x"); }), HasSubstr("symbolic links"));
}

TEST(AtomicFile, KeepsOwnerAndGroup) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.txt", "old");
    if (chown(path.c_str(), 4321, 1234) != 0) GTEST_SKIP() << "only root can give a file away";
    write_file(path, "new");
    struct stat written {};
    ASSERT_EQ(stat(path.c_str(), &written), 0);
    EXPECT_EQ(written.st_uid, 4321);
    EXPECT_EQ(written.st_gid, 1234);
}

// A limit on the size of files makes a write fail half-way, as a full disk does.
TEST(AtomicFile, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.txt", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const std::size_t size : {200, 200'000}) {  // within the stream's buffer, and beyond it
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::string refusal = refusal_of([&] { write_file(path, std::string(size, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(refusal, HasSubstr("cannot be written"));
        EXPECT_EQ(folder.read("a.txt"), "old");
        EXPECT_THAT(folder.names(), ElementsAre("a.txt"));
    }
    std::signal(SIGXFSZ, handler);
}

TEST(AtomicFile, AReadOnlyFileOrFolderStaysAsItIs) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const std::string path = folder.write("a.txt", "old");
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65534;  // root may write anywhere
    for (const auto& [of_folder, of_file] : {std::pair{0555, 0666}, {0777, 0444}}) {
        fs::permissions(folder.path(""), static_cast<fs::perms>(of_folder));
        fs::permissions(path, static_cast<fs::perms>(of_file));
        if (user == 0 && seteuid(nobody) != 0) GTEST_SKIP() << "there is no other user to be";
        const std::string refusal = refusal_of([&] { write_file(path, "new"); });
        ASSERT_EQ(seteuid(user), 0);
        EXPECT_THAT(refusal, HasSubstr("Permission denied"));
        EXPECT_EQ(folder.read("a.txt"), "old");
    }
}

}  // namespace oscilla::test
