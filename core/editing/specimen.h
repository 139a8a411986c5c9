#pragma once

#include "core/scene/scene.h"

namespace oscilla {

/// A picture of a kind of part for the palette. What it needs to sit on is pale, and in the role of a backdrop.
Scene specimen(std::string_view type);

}  // namespace oscilla
