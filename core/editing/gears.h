#pragma once

#include "core/editing/edit_context.h"

namespace oscilla {

/// Whether a gear joins these two parts.
bool are_geared(const Document& document, const std::string& a, const std::string& b);

/// The pulley on an anchor whose rim a circle touches or cuts, and which the part `id` could mesh with; else −1.
int pulley_touching(const EditContext& canvas, Vec2 centre, double radius, const std::string& id = {});

/// Adds a gear between two round links, with the ratio of their radii as a formula, and returns its id. If `to` has an
/// anchor to itself, that is moved so that the rims touch, whatever the radii become.
std::string add_mesh(Document& document, const std::string& from, const std::string& to);

/// Adds a gear from one body to another, whose start then follows from the first one's, and returns its id.
std::string add_gear(Document& document, const std::string& from, const std::string& to, const Expression& ratio);

}  // namespace oscilla
