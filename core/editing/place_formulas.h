#pragma once

#include <optional>

#include "core/dynamics/plant.h"

namespace oscilla {

// Places as formulas of the parameters, so that what is drawn in line or in contact stays so when a slider moves.

/// A faulty formula gives 0.
Expression formula_from(const Value& value);
/// With like terms collected. A formula without names becomes a number.
Value field_from(const Expression& formula);

struct VectorFormula {
    Expression x{}, y{};

    static VectorFormula from(const Value& pair) { return {formula_from(pair.item(0)), formula_from(pair.item(1))}; }
    [[nodiscard]] Value field() const { return List{field_from(x), field_from(y)}; }
    [[nodiscard]] Vec2 in(const Plant& plant) const {
        return {plant.evaluate(field_from(x)), plant.evaluate(field_from(y))};
    }
};

VectorFormula operator+(const VectorFormula& a, const VectorFormula& b);
VectorFormula operator-(const VectorFormula& a, const VectorFormula& b);
VectorFormula operator*(const Expression& factor, const VectorFormula& a);
VectorFormula perpendicular(const VectorFormula& a);

/// The direction at that angle from +x. Quarter turns leave no sine or cosine.
VectorFormula direction_formula(const Value& angle);

/// A multiple of 15° as a fraction of pi, so that the equations hold it exactly. Empty for 0.
Value angle_value(double angle);

/// Where a point, or the centre of a circle, lies when all coordinates are 0. A curved track counts from its place.
/// Not set if the document is faulty there.
std::optional<VectorFormula> zero_place_formula(const Document& document, const Value& point);

}  // namespace oscilla
