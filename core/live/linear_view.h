#pragma once

#include "core/analysis/design/model_edits.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/live/reply.h"

namespace oscilla::live {

/// What the page shows of the linear model about the equilibrium near the start.
struct LinearView {
    struct Wanted {
        bool poles = false;
        bool modes = false;
        bool bode = false;
    };
    struct Named {
        std::string kind;  ///< "poles", "modes", "magnitude" or "phase"
        Chart chart;
    };

    std::vector<Named> charts;
    std::vector<Message> notes;
    std::vector<Complex> poles;
};

/// From the input to the output that the plant's step names, or else that the studio would suggest. The curves of a
/// `pinned` plant are drawn pale. Throws `Error` where there is no linear model.
LinearView linear_view(const SharedPlant& plant, LinearView::Wanted wanted, const SharedPlant& pinned = nullptr);

/// The motion of the curve with that index in the chart of modes. Throws `Error` if there is none.
ModalMotion mode_motion(const SharedPlant& plant, int index);

}  // namespace oscilla::live
