#pragma once

#include "core/dynamics/compilation/lowering.h"

namespace oscilla::parts {

/// From the fields `from` and `to`, with `axis` and `rest_length` where they are given.
inline System::Measure length_between_ends(const Lowering& part) {
    System::Measure length = part.between_ends(part.has("axis") ? MeasureType::projection : MeasureType::distance);
    if (part.has("axis")) length.axis = part.scalar("axis");
    if (part.has("axis") && length.wraps())
        part.report("axis", say("does not go with an end that is wound on a drum, since it acts along the tangent."));
    if (find_field(part.part(), "rest_length") != nullptr) length.rest = part.if_given("rest_length");
    return length;
}

/// Adds an element with the field `law`, or else the coefficient in that field, and the signal of its tension.
inline void add_resistance(const Lowering& part, Account account, System::Measure measure,
                           std::string_view coefficient) {
    const bool turns = measure.kind == MeasureType::angle;
    System::Element element{.account = account, .measure = std::move(measure)};
    if (account == Account::dissipated) element.heats = part.thermal_place("heats");
    if (is_special(part.part())) {
        element.law = part.law("law");
    } else {
        element.coefficient = part.scalar(coefficient);
    }
    part.add_signal(turns ? ".torque" : ".force", SignalKind::tension, part.add(std::move(element)));
}

}  // namespace oscilla::parts
