#pragma once

#include "widgets/analysis/page.h"

/// The pages of the Analysis panel.
namespace oscilla {

AnalysisPage* make_overview_page(AnalysisContext& context);
AnalysisPage* make_matrices_page(AnalysisContext& context);
AnalysisPage* make_poles_page(AnalysisContext& context);
AnalysisPage* make_modes_page(AnalysisContext& context);
AnalysisPage* make_bode_page(AnalysisContext& context);
AnalysisPage* make_step_page(AnalysisContext& context);
AnalysisPage* make_spectrum_page(AnalysisContext& context);
AnalysisPage* make_poincare_page(AnalysisContext& context);
AnalysisPage* make_events_page(AnalysisContext& context);
AnalysisPage* make_sweep_page(AnalysisContext& context);
AnalysisPage* make_control_page(AnalysisContext& context);
AnalysisPage* make_margins_page(AnalysisContext& context);
AnalysisPage* make_root_locus_page(AnalysisContext& context);
AnalysisPage* make_observer_page(AnalysisContext& context);
AnalysisPage* make_diagram_page(AnalysisContext& context);
AnalysisPage* make_checks_page(AnalysisContext& context);

}  // namespace oscilla
