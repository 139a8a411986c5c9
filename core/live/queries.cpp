#include "core/live/queries.h"

#include <cmath>

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/charts/chart_csv.h"
#include "core/formula/parser.h"
#include "core/live/linear_view.h"
#include "core/model/quantity.h"
#include "core/simulation/table.h"

namespace oscilla::live {
namespace {

constexpr double most_table_numbers = 2e7;

SharedPlant queried_plant(Model& model, const Value& query, const Value& values) {
    return runnable(model.plant(static_cast<int>(query["step"].number(-1)), values.record()));
}

}  // namespace

void answer_table(Model& model, const Value& query, Reply& reply) {
    const SharedPlant plant = queried_plant(model, query, query["values"]);
    TableRequest request{query["duration"].number(-1), query["interval"].number(-1)};
    if (!(request.duration >= 0 && request.interval > 0))
        throw Error(say("the duration must be 0 or more, and the interval greater than 0."));
    for (const Value& name : query["signals"].list()) request.columns.push_back(name.text());
    if (query["signals"].empty()) request.columns = free_state_names(*plant->system);
    const int columns = static_cast<int>(request.columns.size()) + 1;
    if ((count_intervals(request) + 1) * columns > most_table_numbers)
        throw Error(
            say("a page gives %1 numbers at most. Choose a longer interval or fewer signals.", most_table_numbers));
    tabulate(plant, std::move(request),
             [&](std::span<const double> row) { reply.numbers.insert(reply.numbers.end(), row.begin(), row.end()); });
    reply.fields.set("columns", columns);
}

void answer_linear(Model& model, const Value& query, Reply& reply) {
    const Value& sizes = query["sizes"];
    // As for the run's plots, a file is in English and holds only the present values' curves.
    const bool for_programs = !query["csv"].empty();
    std::optional<InEnglish> english;
    if (for_programs) english.emplace();
    const SharedPlant pinned =
        for_programs || query["pinned"].empty() ? nullptr : queried_plant(model, query, query["pinned"]);
    const LinearView view =
        linear_view(queried_plant(model, query, query["values"]),
                    {!sizes["poles"].empty(), !sizes["modes"].empty(), !sizes["magnitude"].empty()}, pinned);
    Record charts;
    for (const LinearView::Named& named : view.charts) {
        charts.set(named.kind,
                   chart_value(reply, named.chart, fitted_ranges(named.chart), pair_in(sizes[named.kind], {400, 200})));
        if (query["csv"].text() == named.kind) reply.fields.set("text", chart_csv(named.chart, false));
    }
    List notes;
    for (const Message& note : view.notes) notes.emplace_back(spell(note));
    List poles;
    for (const Complex pole : view.poles) poles.emplace_back(Vec2{pole.real(), pole.imag()});
    reply.fields.set("charts", std::move(charts));
    reply.fields.set("notes", std::move(notes));
    reply.fields.set("poles", std::move(poles));
}

double read_answer(const std::string& text, const std::string& unit) {
    std::string_view typed = trimmed(text);
    const std::string_view number = typed.ends_with(unit) ? typed.substr(0, typed.size() - unit.size()) : typed;
    if (number.find_first_not_of("0123456789.,+-− ") == std::string_view::npos) typed = number;
    Value value;
    try {
        value = read_quantity(typed, "");
    } catch (const Error&) {
        const ShownUnit si = si_unit_of(unit);
        return read_quantity(typed, si.name).number() * si.factor;
    }
    if (value.empty()) throw Error(say("type a number or a formula."));
    if (value.is_number()) return value.number();
    const Program formula(parse_formula(value.text()), [](const std::string& name) -> Address {
        throw Error(say("an answer is a number, so it cannot use '%1'.", name));
    });
    const double result = formula.run(Variables<double>{});
    if (!std::isfinite(result)) throw Error(say("the formula has no finite value."));
    return result;
}

}  // namespace oscilla::live
