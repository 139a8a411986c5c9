#pragma once

#include "core/model/document.h"
#include "render/export/documents/report_pages.h"

namespace oscilla {

/// Each step with its values, its text and its question. `poll` may throw to cancel.
void add_lesson_steps(ReportPages& pages, const Document& document, const std::function<void()>& poll);
/// They begin a page, so that the steps can be handed out without them.
void add_lesson_answers(ReportPages& pages, const Document& document, const std::function<void()>& poll);

}  // namespace oscilla
