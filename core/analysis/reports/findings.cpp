#include "core/analysis/reports/findings.h"

#include "core/base/numbers.h"

namespace oscilla {

std::vector<Message> Findings::notes() const {
    std::vector<Message> all = model.notes;
    all.insert(all.end(), modes.notes.begin(), modes.notes.end());
    return all;
}

Findings gather_findings(LinearModel model, int lowest_modes, const Poll& poll) {
    constexpr int most_transfers = 64;
    Findings findings{std::move(model)};
    const LinearModel& linear = findings.model;
    findings.poles = find_poles(linear, poll);
    findings.modes = find_modes(linear, lowest_modes, poll);
    if (linear.states() > max_dense_states) return findings;
    findings.controllable = controllable_states(linear);
    findings.observable = observable_states(linear);
    if (linear.states() > max_transfer_states || linear.d.rows() * linear.d.columns() > most_transfers) return findings;
    for (int input = 0; input < linear.d.columns(); ++input) {
        for (int output = 0; output < linear.d.rows(); ++output)
            findings.transfers.push_back(
                {input, output, transfer_function(findings.poles, find_zeros({linear, input, output}))});
    }
    return findings;
}

std::string complex_text(Complex number, int digits) {
    std::string real = (number.real() < 0 ? "−" : "") + rounded_text(std::abs(number.real()), digits);
    if (number.imag() == 0) return real;
    return real + (number.imag() < 0 ? " − " : " + ") + rounded_text(std::abs(number.imag()), digits) + "i";
}

Message controllability_verdict(int reached, int states) {
    return reached == states ? say("Controllable: all %1 states can be steered.", states)
                             : say("Not controllable: only %1 of %2 states can be steered.", reached, states);
}

Message observability_verdict(int revealed, int states) {
    return revealed == states ? say("Observable: all %1 states can be inferred.", states)
                              : say("Not observable: only %1 of %2 states can be inferred.", revealed, states);
}

}  // namespace oscilla
