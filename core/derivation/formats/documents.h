#pragma once

#include "core/derivation/derivation.h"

/// A derivation for people to read.
namespace oscilla {

/// In Unicode. A matrix takes several lines.
std::string as_text(const Math& shown);
/// For math mode, with amsmath and amssymb.
std::string as_latex(const Math& shown);

/// Every route, with the numbers of the start. `derivation` must be that of `plant`.
std::string text_document(const Derivation& derivation, const SharedPlant& plant);
/// A whole document for pdfLaTeX.
std::string latex_document(const Derivation& derivation, const SharedPlant& plant);

}  // namespace oscilla
