#pragma once

#include <vector>

#include "core/model/value.h"

namespace oscilla::test {

/// For each model, whether Python's jsonschema finds it valid.
std::vector<bool> schema_verdicts(const List& models);

}  // namespace oscilla::test
