#pragma once

#include "core/editing/drop.h"

namespace oscilla {

/// A drop in the making: what the rules for the kinds of part share.
struct DropContext {
    const EditContext& canvas;
    Vec2 point;
    double unit;
    Document document;
    Namer namer;
    std::vector<std::string> targets{};

    /// Declares a parameter and returns its name.
    Value parameter(std::string name, Value value);
    Value input(std::string name, double value);
    /// The value that the last part of that type has in that field, so that a new one fits in.
    [[nodiscard]] double like_the_last(std::string_view type, std::string_view field, double otherwise) const;
    /// Whether all that moves starts at rest in its zero pose.
    [[nodiscard]] bool is_undeflected() const;
    /// Gives gravity its symbol and slider.
    void name_gravity();
    void aim_at(int body) { targets.push_back(canvas.part_of(body).id); }

    Drop add(Part part, Message hint);
    Drop changed(std::string id, Message hint);
};

inline Drop refused(Message hint) { return {.hint = std::move(hint)}; }

}  // namespace oscilla
