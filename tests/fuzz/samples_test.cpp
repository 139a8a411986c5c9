#include <gtest/gtest.h>

#include "core/base/files.h"
#include "core/model/examples.h"
#include "tests/fuzz/readers.h"
#include "tests/support/program.h"

namespace oscilla::test {

TEST(FuzzSamples, EachIsTakenOrRefusedAsItsNameSays) {
    int count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path("tests/fuzz/samples"))) {
        if (!file.is_regular_file()) continue;
        SCOPED_TRACE(file.path().string());
        EXPECT_EQ(try_reader(file.path().parent_path().filename().string(), read_file(file, 1)),
                  !file.path().filename().string().starts_with("refused"));
        ++count;
    }
    EXPECT_GT(count, 10);
}

TEST(FuzzSamples, TheExamplesKeepThePromisesOfAModel) {
    for (const Example& example : examples())
        EXPECT_TRUE(try_reader("model", std::string(example.text))) << example.name;
}

}  // namespace oscilla::test
