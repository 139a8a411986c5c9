#include "tests/support/schema.h"

#include "core/model/json.h"
#include "core/model/schema.h"
#include "tests/support/program.h"

namespace oscilla::test {

std::vector<bool> schema_verdicts(const List& models) {
    const ScratchFolder folder;
    const Outcome outcome =
        run_command({"/usr/bin/python3", "-c",
                     "import json, sys, jsonschema\n"
                     "schema, models = (json.load(open(path, 'rb')) for path in sys.argv[1:])\n"
                     "jsonschema.Draft7Validator.check_schema(schema)\n"
                     "judge = jsonschema.Draft7Validator(schema)\n"
                     "print(*(int(judge.is_valid(model)) for model in models), sep='', end='')",
                     folder.write("schema.json", model_schema()), folder.write("models.json", write_json(models))});
    if (outcome.out.size() != models.size()) throw std::runtime_error(outcome.err);
    std::vector<bool> verdicts;
    for (const char digit : outcome.out) verdicts.push_back(digit == '1');
    return verdicts;
}

}  // namespace oscilla::test
