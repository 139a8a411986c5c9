#pragma once

#include "widgets/analysis/page.h"

/// The pages of the Analysis panel.
namespace oscilla {

AnalysisPage* make_overview_page(Study& study);
AnalysisPage* make_matrices_page(Study& study);
AnalysisPage* make_poles_page(Study& study);
AnalysisPage* make_modes_page(Study& study);
AnalysisPage* make_bode_page(Study& study);
AnalysisPage* make_step_page(Study& study);
AnalysisPage* make_spectrum_page(Study& study);
AnalysisPage* make_poincare_page(Study& study);
AnalysisPage* make_sweep_page(Study& study);
AnalysisPage* make_control_page(Study& study);
AnalysisPage* make_checks_page(Study& study);

}  // namespace oscilla
