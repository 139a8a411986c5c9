#pragma once

#include "core/analysis/design/lqr.h"
#include "core/analysis/poles/modes.h"
#include "core/analysis/responses/transfer.h"

namespace oscilla {

/// All that `analyze` reports of a model.
struct Findings {
    LinearModel model;
    Poles poles;
    Modes modes;
    std::optional<int> controllable{};  ///< states; not set for a large model
    std::optional<int> observable{};

    struct Transfer {
        int input;
        int output;
        TransferFunction function;
    };
    std::vector<Transfer> transfers{};  ///< of a small model

    [[nodiscard]] std::vector<Message> notes() const;
};

Findings gather_findings(LinearModel model, int lowest_modes = default_lowest_modes, const Poll& poll = {});

/// "−0.15 + 6.3i"
std::string complex_text(Complex number, int digits);
/// "Controllable: …", and the like.
Message controllability_verdict(int reached, int states);
Message observability_verdict(int revealed, int states);

std::string findings_text(const Findings& findings);
std::string findings_json(const Findings& findings);

std::string poles_text(const Poles& poles);
/// For programs: "stable", and the like.
const char* stability_word(Stability stability);
/// Each state's value by its name.
Value equilibrium_value(const LinearModel& model);
/// [re, im] pairs.
Value poles_value(const std::vector<Complex>& poles);
std::string feedback_text(const LinearModel& model, int input, const StateFeedback& feedback);
std::string feedback_json(const LinearModel& model, int input, const StateFeedback& feedback);

}  // namespace oscilla
