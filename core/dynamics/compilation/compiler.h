#pragma once

#include <vector>

#include "core/dynamics/system.h"

namespace oscilla {

/// Resolves a document's names and compiles its formulas. Mistakes are listed in the result's `problems`.
System compile(const Document& document);

/// The system's settings as the document gives them, with the parameters that follow from others worked out.
std::vector<double> settings_from(const Document& document, const System& system);

/// Works out again the parameters that follow from others.
void derive_settings(const System& system, std::vector<double>& settings);

}  // namespace oscilla
