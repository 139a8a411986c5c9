#include "core/base/files.h"

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(AtomicFile, TargetChangesOnlyOnCommit) {
    const ScratchFolder folder;
    AtomicFile file(folder.write("a.txt", "old"));
    file.write("new");
    EXPECT_EQ(folder.read("a.txt"), "old");
    file.commit();
    EXPECT_EQ(folder.read("a.txt"), "new");
    EXPECT_THAT(folder.names(), ElementsAre("a.txt"));
}

TEST(AtomicFile, AbandonedDraftLeavesNoTrace) {
    const ScratchFolder folder;
    AtomicFile(folder.write("a.txt", "old")).write("new");
    EXPECT_EQ(folder.read("a.txt"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.txt"));
}

TEST(Files, FailuresNameTheirCause) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal_of([&] { read_file(folder.path("none"), 1); }), HasSubstr("No such file"));
    EXPECT_THAT(refusal_of([&] { read_file(folder.path(""), 1); }), HasSubstr("is a folder"));
    EXPECT_THAT(refusal_of([&] { write_file(folder.path("none/a"), "x"); }), HasSubstr("No such file"));
    EXPECT_THAT(refusal_of([&] { write_file(folder.path(""), "x"); }), HasSubstr("cannot be written"));
}

TEST(Files, NamesHoldAnyLetters) {
    const ScratchFolder folder;
    const std::filesystem::path path = path_from_utf8(folder.path("") + "Übung 1 – λ 振.txt");
    write_file(path, "a\r\nb\n\x1A.");
    EXPECT_THAT(folder.names(), ElementsAre("Übung 1 – λ 振.txt"));
    EXPECT_EQ(read_file(path, 1), "a\r\nb\n\x1A.");
}

TEST(Files, SizeLimitIsExact) {
    const ScratchFolder folder;
    const std::string megabyte(std::size_t{1} << 20U, 'x');
    EXPECT_EQ(read_file(folder.write("a", megabyte), 1).size(), megabyte.size());
    EXPECT_THAT(refusal_of([&] { read_file(folder.write("a", megabyte + 'x'), 1); }), HasSubstr("limit of 1 MB"));
}

}  // namespace oscilla::test
