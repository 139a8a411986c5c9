#include <algorithm>

#include "tests/core/parts/catalogue/every_part.h"
#include "tests/core/parts/reference.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// Why `document` does not follow the case's closed forms; empty if it does.
std::string misses(const ReferenceCase& reference, const Document& document) {
    std::vector<std::string> signals;
    for (const ClosedForm& form : reference.closed_forms) signals.push_back(form.signal);
    std::string missed;
    const std::string refusal = refusal_of([&] {
        const Table run = simulate(plant_from(document), reference.duration, reference.duration / 40, signals, 1e-11);
        for (const ClosedForm& form : reference.closed_forms) {
            const double distance = run.distance(form.signal, form.value);
            if (distance > form.tolerance)
                missed += form.signal + " is off by " + testing::PrintToString(distance) + '\n';
        }
    });
    return refusal + missed;
}

TEST_P(EveryPart, FollowsItsClosedForms) {
    ASSERT_FALSE(reference_trials(GetParam()).empty())
        << "write a REFERENCE_CASE in tests/core/parts/" << GetParam() << "_test.cpp";
    for (const RegisteredCase& entry : reference_cases(GetParam())) {
        const ReferenceCase reference = entry.make();
        EXPECT_FALSE(reference.closed_forms.empty()) << entry.claim;
        EXPECT_EQ(misses(reference, reference.document()), "") << entry.claim;
    }
}

/// So an engine that overlooked the field would be found out.
TEST_P(EveryPart, HasForEachFieldACaseThatFailsWithoutIt) {
    for (const Field& field : type().fields) {
        const auto needs_field = [&](const RegisteredCase& entry) {
            const ReferenceCase reference = entry.make();
            Document document = reference.document();
            for (Part& part : document.parts) {
                if (part.type == GetParam()) part.fields.set(field.name, {});
            }
            return document != reference.document() && !misses(reference, document).empty();
        };
        EXPECT_TRUE(field.cosmetic || std::ranges::any_of(reference_cases(GetParam()), needs_field)) << field.name;
    }
}

}  // namespace
}  // namespace oscilla::test
