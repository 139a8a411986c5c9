#include "tests/support/schema.h"

#include <gtest/gtest.h>

#include "core/model/catalogue.h"
#include "core/model/file_format.h"
#include "core/model/json.h"
#include "tests/core/parts/reference.h"

namespace oscilla::test {

TEST(Catalogue, TheSchemaTakesEveryReferenceCase) {
    List models;
    std::vector<std::string_view> claims;
    for (const PartType& type : catalogue()) {
        for (const RegisteredCase& entry : reference_cases(type.name)) {
            models.push_back(read_json(write_document(entry.make().document())));
            claims.push_back(entry.claim);
        }
    }
    const std::vector<bool> valid = schema_verdicts(models);
    for (std::size_t k = 0; k < models.size(); ++k) EXPECT_TRUE(valid[k]) << claims[k];
}

}  // namespace oscilla::test
