#include "core/analysis/reports/control_reports.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/text_table.h"
#include "core/base/csv.h"
#include "core/base/language.h"
#include "core/model/json.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

/// JSON has no infinity, so it is null.
Value if_finite(double number) { return std::isfinite(number) ? Value(number) : Value(); }

Value sentences_value(const std::vector<Message>& notes) {
    List list;
    for (const Message& note : notes) list.emplace_back(spell(note));
    return list;
}

std::vector<std::string> frequency_cells(const ResponsePoint& point) {
    return {report::shown(point.frequency), report::shown(2 * std::numbers::pi * point.frequency)};
}

}  // namespace

std::string margins_text(const Margins& margins) {
    std::string text;
    for (const Message& sentence : margins_verdict(margins)) text += spell(sentence) + '\n';
    report::TextTable gains{{"f/Hz", "ω/(rad/s)", spell(say("phase margin/°")), spell(say("delay margin/s"))}};
    for (const GainCrossover& crossover : margins.gain_crossovers) {
        std::vector<std::string>& row = gains.emplace_back(frequency_cells(crossover.point));
        row.insert(row.end(), {report::shown(crossover.phase_margin), report::shown(crossover.delay_margin)});
    }
    report::TextTable phases{{"f/Hz", "ω/(rad/s)", spell(say("gain margin")), "dB"}};
    for (const PhaseCrossover& crossover : margins.phase_crossovers) {
        std::vector<std::string>& row = phases.emplace_back(frequency_cells(crossover.point));
        row.insert(row.end(),
                   {report::shown(crossover.gain_margin()), report::shown(20 * std::log10(crossover.gain_margin()))});
    }
    const auto listed = [](const report::TextTable& table) {
        return table.size() > 1 ? report::aligned(table) : "  " + spell(say("There are none.")) + '\n';
    };
    return text + report::heading(say("Gain crossovers")) + listed(gains) + report::heading(say("Phase crossovers")) +
           listed(phases);
}

std::string margins_json(const ControlLoop& loop, const Margins& margins) {
    const InEnglish for_programs;
    List gains;
    for (const GainCrossover& crossover : margins.gain_crossovers) {
        gains.emplace_back(Record{{"frequency", crossover.point.frequency},
                                  {"phase_margin", crossover.phase_margin},
                                  {"delay_margin", crossover.delay_margin}});
    }
    List phases;
    for (const PhaseCrossover& crossover : margins.phase_crossovers)
        phases.emplace_back(
            Record{{"frequency", if_finite(crossover.point.frequency)}, {"gain_margin", crossover.gain_margin()}});
    const GainCrossover* phase = margins.least_phase_margin();
    const auto factor = [](const PhaseCrossover* at) { return at != nullptr ? Value(at->gain_margin()) : Value(); };
    return write_json(
               Record{{"stability", margins.stability ? Value(stability_word(*margins.stability)) : Value()},
                      {"unstable_open_poles", margins.unstable_open_poles},
                      {"gain_margin", factor(margins.upper_gain_margin())},
                      {"lower_gain_margin", factor(margins.lower_gain_margin())},
                      {"phase_margin", phase != nullptr ? Value(phase->phase_margin) : Value()},
                      {"delay_margin", phase != nullptr ? Value(margins.least_delay_margin()->delay_margin) : Value()},
                      {"gain_crossovers", std::move(gains)},
                      {"phase_crossovers", std::move(phases)},
                      {"delay", loop.delay()},
                      {"poles", poles_value(loop.roots.poles.values)},
                      {"zeros", poles_value(loop.roots.zeros.values)},
                      {"gain", if_finite(loop.roots.zeros.gain)},
                      {"notes", sentences_value(margins.notes)}},
               1) +
           '\n';
}

std::string root_locus_csv(const RootLocus& locus) {
    std::string text = "factor,branch,real,imaginary\n";
    for (std::size_t k = 0; k < locus.factors.size(); ++k) {
        double number = 0;
        for (const std::vector<Complex>& branch : locus.branches)
            append_csv_row(text, std::array{locus.factors[k], ++number, branch[k].real(), branch[k].imag()});
    }
    return text;
}

std::string root_locus_json(const RootLocus& locus) {
    const InEnglish for_programs;
    List ranges;
    for (const RootLocus::FactorRange& range : locus.stable)
        ranges.emplace_back(List{range.low, if_finite(range.high)});
    List branches;
    for (const std::vector<Complex>& branch : locus.branches) branches.push_back(poles_value(branch));
    return write_json(Record{{"stable", std::move(ranges)},
                             {"factors", List(locus.factors.begin(), locus.factors.end())},
                             {"branches", std::move(branches)},
                             {"notes", sentences_value(locus.notes)}},
                      1) +
           '\n';
}

std::string observer_text(const Observer& observer) {
    const LinearModel& model = observer.model;
    report::TextTable table{{"", "l", "x₀"}};
    for (int k = 0; k < model.states(); ++k)
        table.push_back({model.system().state_name(k), report::shown(observer.design.gain[k]),
                         report::shown(model.equilibrium.state[k])});
    return "dx̂/dt = A·(x̂ − x₀) + B·(u − u₀) + l·(y − ŷ),  y = " + model.outputs[0] + '\n' + report::aligned(table) +
           report::heading(say("Poles of the observer")) + poles_text(observer.design.poles);
}

std::string observer_json(const Observer& observer) {
    const std::vector<std::string> names = state_names(observer.model.system());
    const std::vector<double>& gain = observer.design.gain;
    return write_json(Record{{"states", List(names.begin(), names.end())},
                             {"output", observer.model.outputs[0]},
                             {"equilibrium", equilibrium_value(observer.model)},
                             {"L", List(gain.begin(), gain.end())},
                             {"poles", poles_value(observer.design.poles.values)}},
                      1) +
           '\n';
}

}  // namespace oscilla
