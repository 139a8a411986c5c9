#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/model/document.h"

/// A document at a step is an ordinary one that also remembers the way back. Its values, start values, plots and view
/// are the step's, and changing them leaves the model's own alone. Any other edit is one of the model. At a step that
/// brings parts of its own, these and all that are added there belong to the step too.
namespace oscilla {

inline constexpr int max_steps = 500;
inline constexpr std::array<std::string_view, 7> step_switches{"parts", "plots",   "parameters",  "linear_ghost",
                                                               "twins", "numbers", "measurements"};

/// Whether one of `step_switches` is on.
bool shows(const LessonStep& step, std::string_view name);
/// Null while the document is the model's own.
const LessonStep* current_step(const Document& document);
/// Those that the view names and the model has, or else its first parameters.
std::vector<std::string> presented_sliders(const Document& document);

/// The sliders and plots that show while presenting, at the model itself or at its present step.
std::vector<std::string> sliders_to_present(const Document& document);

/// An entry of a step's `parts` that has a type is a whole part, which exists at that step only.
bool brings_part(const Member& entry);
Part brought_part(const Member& entry);
Member as_step_entry(const Part& part);
/// Whether a part of the document is gone when it leaves its present step.
bool belongs_to_step(const Document& document, const std::string& id);

/// The model as the step with that index sets it, whichever step the document stood at. What `check_step` complains
/// of is passed over. Without such a step, the model's own.
Document at_step(Document document, int index);
/// The model with its own values: what is saved.
Document own_model(Document document);

/// What the step names and the model lacks. Whether its values make sense is for `assemble` to judge.
std::vector<Problem> check_step(const Document& document, int index);

/// Replaces the values, parts, plots and view of `step` by those that lead from the model's own to `arranged`.
LessonStep captured(const Document& arranged, LessonStep step = {});

/// After an edit: the steps and the choice of sliders forget the parameters, inputs and parts that only `before` has,
/// and the fields that no longer fit their part.
void drop_lost_settings(const Document& before, Document& after);

}  // namespace oscilla
