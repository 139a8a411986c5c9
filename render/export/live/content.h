#pragma once

#include "core/derivation/scheme.h"
#include "render/export/run/request.h"

namespace oscilla {

/// All that one live page holds beside the engine: the `Content` of resources/web/live/content.d.ts. Throws `Error`
/// for a slider that the model lacks.
Value live_content(const ExportRequest& request, bool with_equations, const Checkpoint& checkpoint);

}  // namespace oscilla
