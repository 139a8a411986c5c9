#pragma once

#include "core/model/document.h"
#include "core/scene/scene.h"

namespace oscilla {

/// A picture of a kind of part for the palette. What it needs to sit on is pale, and in the role of a backdrop.
Scene specimen(std::string_view type);

/// What dropping these one after the other in the middle of an empty canvas gives. Each must be able to go there.
Document model_of_drops(std::initializer_list<std::string_view> types);

}  // namespace oscilla
