#pragma once

#include <set>

#include "core/editing/edit_context.h"

namespace oscilla {

/// A body as it is drawn, or one wall or circle of an anchor, in the terms that a contact has for it.
struct Collider {
    /// One end of a contact, as its fields have it.
    struct End {
        Value point;
        Value radius{};
        Value normal{};
    };
    /// A circle, which may be a corner, or with `facing` a straight face that lies `radius` before `at`.
    struct Feature {
        Plant::Point at;
        double radius = 0;
        Vec2 facing{};
        /// It may give a drawn size a symbol in the document, so that the contact follows that size.
        std::function<End(Document&)> end{};
    };

    int body;
    std::vector<Feature> circles{};
    std::vector<Feature> faces{};
    std::optional<Feature> centre{};  ///< with the radius of a round body, or the half-width of a block
    std::set<int> partners{};         ///< the bodies that it has contacts with already
};

/// One for a body that moves. An anchor has one for each of its walls and circles, and is a peg if it holds nothing.
std::vector<Collider> colliders_of(const EditContext& canvas, int body);

}  // namespace oscilla
