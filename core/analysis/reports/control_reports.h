#pragma once

#include "core/analysis/design/observer.h"
#include "core/analysis/loops/root_locus.h"

/// What `margins`, `locus` and `observer` write.
namespace oscilla {

std::string margins_text(const Margins& margins);
std::string margins_json(const ControlLoop& loop, const Margins& margins);

/// A row for each factor and branch.
std::string root_locus_csv(const RootLocus& locus);
std::string root_locus_json(const RootLocus& locus);

std::string observer_text(const Observer& observer);
std::string observer_json(const Observer& observer);

}  // namespace oscilla
