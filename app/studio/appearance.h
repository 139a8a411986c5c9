#pragma once

#include "render/style/theme.h"

namespace oscilla {

/// Gives the whole application the theme's colours, in one style on every desktop.
void apply_appearance(const Theme& theme);

}  // namespace oscilla
