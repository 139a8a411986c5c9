#pragma once

#include "core/exercise/variants.h"

/// The variants for other programs. `students` has a name for each variant, or is empty.
namespace oscilla {

/// All numbers are in SI.
std::string variants_json(const Variants& variants, const std::vector<std::string>& students);

/// A row for each variant, with its texts. Parameters are in SI, and answers in their questions' units.
std::string variants_csv(const Variants& variants, const std::vector<std::string>& students);

}  // namespace oscilla
