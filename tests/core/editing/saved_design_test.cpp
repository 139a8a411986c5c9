#include <gmock/gmock.h>

#include "core/editing/naming.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

Document model_with_design(const std::string& design) {
    return document_from(R"("inputs": {"F": 0}, "parts": [
        {"id": "a", "type": "mass", "at": [0, 0], "mass": 1, "coordinate": "x"},
        {"id": "b", "type": "mass", "at": [2, 0], "mass": 1, "coordinate": "y"},
        {"id": "push", "type": "force", "on": "a", "value": "F"}], "design": )" +
                         design);
}

Document fully_designed() {
    return model_with_design(R"({"method": "placement", "input": "F", "output": "x - y", "input_weight": 0.1,
        "state_weights": {"x": 10, "y_dot": 0}, "poles": [[-1, -2], -3, -4], "observer_poles": [[-8, 1], [-9, 2]]})");
}

TEST(DesignInTheFile, IsReadAndWrittenBack) {
    const Document document = fully_designed();
    EXPECT_EQ(document.design.method, DesignMethod::placement);
    EXPECT_EQ(document.design.poles, (std::vector<Vec2>{{-1, 2}, {-3, 0}, {-4, 0}}));
    EXPECT_EQ(read_document(write_document(document)), document);
    EXPECT_THAT(write_document(model_with_design("{}")), testing::Not(testing::HasSubstr("design")));
}

TEST(DesignInTheFile, ItsMistakesAreNamed) {
    for (const auto& [design, words] : {std::pair(R"({"pole": []})", "Did you mean 'poles'?"),
                                        {R"({"poles": [[1, 2, 3]]})", "'design.poles': must be a list of numbers"},
                                        {R"({"method": "mpc"})", "lqr, pid, placement"},
                                        {R"({"input_weight": 0})", "greater than 0"},
                                        {R"({"state_weights": {"x": -1}})", "'design.state_weights.x'"}}) {
        const std::string text = design;
        EXPECT_THAT(refusal_of([&] { model_with_design(text); }), testing::HasSubstr(words));
    }
}

TEST(DesignInTheFile, FollowsRenamingAndDeleting) {
    Document document = fully_designed();
    rename_symbol(document, "y", "r");
    rename_symbol(document, "F", "P");
    EXPECT_EQ(document.design.input, "P");
    EXPECT_EQ(document.design.output, "x-r");
    EXPECT_EQ(document.design.state_weights, (Record{{"x", 10}, {"r_dot", 0}}));
    Document after = document;
    after.parts.erase(after.parts.begin() + 1);
    sweep_up(document, after);
    EXPECT_EQ(after.design.output, "");
    EXPECT_EQ(after.design.state_weights, (Record{{"x", 10}}));
}

}  // namespace
}  // namespace oscilla::test
