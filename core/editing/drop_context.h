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
    std::span<const Vec2> stroke{};  ///< the way of the pointer up to `point`; empty for a plain drop
    std::vector<std::string> targets{};

    /// Declares a parameter and returns its name. It needs a unit only if no field is that name alone.
    Value parameter(std::string name, Value value, std::string si_unit = {});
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
    /// Refuses, with the cause, a drop that would bring a fault into a sound model.
    [[nodiscard]] Drop unless_faulty(Drop drop) const;
};

inline Drop refused(Message hint) { return {.hint = std::move(hint)}; }

}  // namespace oscilla
