#pragma once

#include "core/model/catalogue.h"

namespace oscilla::parts {

Field required(std::string_view name, Message label, std::string_view unit, Range range, Message help,
               Form form = Form::scalar);
Field defaulted(std::string_view name, Message label, std::string_view unit, Value fallback, Message help,
                Form form = Form::scalar, Range range = Range::any);
Field reference(std::string_view name, Message label, Form form, Message help, Trait target = Trait::body);

// These change a field.
Field within(Scope scope, Field field);
Field cosmetic(Field field);
Field one_of(std::vector<std::string_view> choices, Field field);
Field or_on_beam(Field field);
Field only_in(Variant variant, Field field);

// Fields that several types have.
Field look_field(std::vector<std::string_view> choices);
Field end_at(std::string_view name, Form form);
/// An end that may also be wound on a drum.
Field wrapping_end(std::string_view name);
/// The body that carries a track.
Field carrier();
Field static_coefficient();
Field restitution(double fallback);
Field heats();
Field axis();
Field rest_length();
Field coordinate();
Field numbered(const char* prefix);
Field start(std::string_view unit, Form form);
Field start_rate(std::string_view unit, Form form);
Field drawn_at();
Field drawn_size();
/// The value of a force or torque.
Field load_value(std::string_view unit);

/// A formula that takes the place of a coefficient, which must then be `only_in` the usual variant.
Field law_of(std::string_view argument, std::string_view argument_unit, std::string_view unit, Message help);
/// The variant of a type that has such a law.
PartType::Special with_law();

}  // namespace oscilla::parts
