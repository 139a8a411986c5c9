#include "tests/core/parts/reference.h"

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

std::vector<RegisteredCase>& registry() {
    static std::vector<RegisteredCase> cases;
    return cases;
}

}  // namespace

Document ReferenceCase::document() const {
    Document whole = document_from(model);
    for (const Member& parameter : parameters.members()) whole.parameters.push_back({parameter.key, parameter.value});
    return whole;
}

bool register_case(const RegisteredCase& entry) {
    registry().push_back(entry);
    return true;
}

std::vector<RegisteredCase> reference_cases(std::string_view type) {
    std::vector<RegisteredCase> cases = registry();
    std::erase_if(cases, [&](const RegisteredCase& entry) { return entry.type != type; });
    return cases;
}

}  // namespace oscilla::test
