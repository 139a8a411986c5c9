#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

std::string report_text(const std::string& model, const std::vector<std::string>& options) {
    const test::ScratchFolder folder;
    std::vector<std::string> call{"report", model, "--duration", "1", "-o", folder.path("r.pdf")};
    call.insert(call.end(), options.begin(), options.end());
    const test::Outcome outcome = test::run_oscilla(call);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return test::run_command({"pdftotext", folder.path("r.pdf"), "-"}).out;
}

TEST(ReportSections, OnlyThoseThatAreChosenAreThere) {
    const std::map<std::string, std::string> marks{
        {"parameters", "Used by"},     {"lagrange", "Equations: Lagrange"}, {"newton-euler", "Equations: Newton"},
        {"analysis", "Damping ratio"}, {"plots", "The run from"},           {"lesson", "\nLesson\n"},
        {"answers", "\fAnswers\n"}};
    const std::string usual = report_text("example:lesson-two-mass", {});
    for (const auto& [section, own] : marks) {
        EXPECT_EQ(usual.find(own) != std::string::npos, section != "lesson" && section != "answers") << section;
        const std::string text = report_text("example:lesson-two-mass", {"--sections", "picture," + section});
        for (const auto& [other, mark] : marks)
            EXPECT_EQ(text.find(mark) != std::string::npos, other == section) << section << ", " << other;
    }
}

TEST(ReportSections, TheLessonHasEveryStepAndWhatIsMissingIsSaid) {
    const std::string text = report_text("example:lesson-heat-rod", {"--sections", "lesson,lagrange"});
    const Document document = load_model("example:lesson-heat-rod");
    for (const LessonStep& step : document.lesson.steps) EXPECT_THAT(text, testing::HasSubstr(step.title));
    EXPECT_THAT(text, testing::HasSubstr("none of the chosen routes"));
    EXPECT_THAT(report_text("example:two-mass", {"--sections", "lesson"}), testing::HasSubstr("has no lesson"));
    EXPECT_EQ(test::run_oscilla({"report", "example:two-mass", "-o", "r.pdf", "--sections", "index"}).status, 2);
}

}  // namespace

}  // namespace oscilla
