#pragma once

#include "core/model/document.h"

namespace oscilla {

/// Up to six parameters and constant inputs that a lecturer is likely to move, in the document's order.
std::vector<std::string> suggested_sliders(const Document& document);

}  // namespace oscilla
