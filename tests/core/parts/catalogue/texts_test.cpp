#include <set>

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "core/base/files.h"
#include "tests/core/parts/catalogue/every_part.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

/// The English texts of core that have a finished translation.
std::set<std::string> texts_with_german() {
    pugi::xml_document file;
    EXPECT_TRUE(file.load_file(source_path("resources/translations/oscilla_de.ts").c_str()));
    std::set<std::string> texts;
    for (const pugi::xpath_node& source :
         file.select_nodes("/TS/context[name='core']/message[translation[not(@type)]!='']/source"))
        texts.insert(source.node().child_value());
    return texts;
}

TEST_P(EveryPart, HasLabelsAndHelpInGerman) {
    static const std::set<std::string> translated = texts_with_german();
    const auto expect_german = [](const auto& described) {
        for (const Message& text : {described.label, described.help})
            EXPECT_TRUE(translated.contains(text.id)) << described.name << ": '" << text.id << "'";
    };
    expect_german(type());
    for (const Field& field : type().fields) expect_german(field);
}

TEST_P(EveryPart, HasASectionOfTheManualWithEachOfItsFields) {
    const std::string manual = read_file(source_path("docs/file-format.md"), 1);
    const std::size_t heading = manual.find("### `" + GetParam() + "`");
    ASSERT_NE(heading, std::string::npos);
    const std::string section = manual.substr(heading, manual.find("\n#", heading) - heading);
    for (const Field& field : type().fields)
        EXPECT_THAT(section, testing::HasSubstr('`' + std::string(field.name) + '`'));
}

}  // namespace
}  // namespace oscilla::test
