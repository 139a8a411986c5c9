#include "core/derivation/formats/json.h"

#include <algorithm>
#include <cmath>

#include "core/base/language.h"
#include "core/derivation/laws/contacts.h"
#include "core/derivation/laws/regressor.h"
#include "core/derivation/laws/schemes.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/laws/vibration.h"
#include "core/derivation/math/values.h"
#include "core/model/json.h"

namespace oscilla {
namespace derivation {
namespace {

class JsonEquations {
public:
    explicit JsonEquations(Algebra& algebra)
        : algebra_(algebra),
          mechanism_(describe_mechanism(algebra, max_derived_states, max_derived_states)),
          lagrange_(apply_lagrange(algebra, mechanism_)),
          abbreviations_(algebra) {}

    Record write() {
        const System& system = algebra_.system();
        NameList states;
        NameList symbols;
        for (const int slot : state_slots(system, mechanism_)) {
            states.add(system.state_name(slot));
            symbols.add(algebra_.short_name(system.state_name(slot)));
        }
        const NameList inputs = input_names(system);
        put("coordinates", names(mechanism_.coordinates));
        put("states", names(states));
        put("inputs", names(inputs));
        Record dependent;
        for (const Mechanism::Dependent& each : mechanism_.dependents)
            dependent.set(each.name, formula(algebra_.show(each.value)));
        if (!mechanism_.dependents.empty()) put("dependent", dependent);
        if (system.coordinates > 0) write_mechanics();
        if (!mechanism_.reactions.empty()) {
            write_reactions();
            write_first_order();
        } else {
            write_rates(symbols, inputs);
            if (system.coordinates > 0) put("regressor", regressor());
        }
        const InEnglish for_programs;
        List notes;
        for (const Message& note : notes_on_written_equations(algebra_.plant())) notes.emplace_back(spell(note));
        if (!notes.empty()) put("notes", notes);
        return std::move(record_);
    }

private:
    void put(std::string key, Value value) { record_.members().push_back({std::move(key), std::move(value)}); }
    static List names(const NameList& list) { return {list.names().begin(), list.names().end()}; }

    [[nodiscard]] Value formula(const Math& value) const { return to_text(abbreviations_.spelled_out(value)); }
    [[nodiscard]] List formulas(std::span<const Math> values) const {
        List list;
        for (const Math& value : values) list.push_back(formula(value));
        return list;
    }
    [[nodiscard]] List matrix(std::span<const Math> cells, std::size_t rows) const {
        List list;
        for (std::size_t row = 0; row < rows; ++row) {
            list.emplace_back(formulas(cells.subspan(row * (cells.size() / rows), cells.size() / rows)));
        }
        return list;
    }

    void write_mechanics() {
        put("T", formula(listed(algebra_, lagrange_.kinetic)));
        const auto closed_form = [&](const Terms& energy, bool damps) {
            const bool is_open = std::ranges::count(mechanism_.integrals, damps, &Mechanism::NamedIntegral::damps) > 0;
            return is_open ? Value() : formula(sorted(algebra_, energy));
        };
        put("V", closed_form(lagrange_.potential + lagrange_.constant_potential, false));
        put("R", closed_form(lagrange_.rayleigh, true));
        put("M", matrix(mass_matrix(algebra_, lagrange_), lagrange_.equations.size()));
        List bias;
        List force;
        for (const Lagrange::Equation& equation : lagrange_.equations) {
            bias.push_back(formula(collected(algebra_, equation.bias)));
            force.push_back(formula(collected(algebra_, equation.force)));
        }
        put("g", bias);
        put("Q", force);
    }

    void describe_friction(const Mechanism::Reaction& reaction, Record& entry) {
        const System::Contact& given = contact_of(algebra_, reaction);
        if (!given.coefficient) {
            entry.set("sliding", to_text(given.force.expression));
            entry.set("static", to_text(given.static_force.expression));
            return;
        }
        const bool is_slip = given.kind == ContactKind::slip;
        const Math normal = is_slip ? math::name(other_of_pair(mechanism_, reaction)->name)
                                    : collected(algebra_, normal_force(algebra_, mechanism_, given.body));
        const auto times_normal = [&](const Quantity& coefficient) {
            return formula(math::product(
                {algebra_.show(algebra_.of(coefficient)), is_slip ? normal : math::call("abs", {normal})}));
        };
        entry.set("sliding", times_normal(*given.coefficient));
        entry.set("static", times_normal(given.static_coefficient.value_or(*given.coefficient)));
        entry.set("normal", formula(normal));
    }

    void describe_limit(const Mechanism::Reaction& reaction, Record& entry) {
        const System::Contact& given = contact_of(algebra_, reaction);
        if (given.min) entry.set("min", to_text(given.min->expression));
        if (given.max) entry.set("max", to_text(given.max->expression));
        entry.set("restitution", to_text(given.restitution.expression));
        const std::optional<ImpactFormulas> impact = solve_impact(algebra_, mechanism_, lagrange_, reaction);
        if (!impact) return;
        Record response;
        for (const auto& [k, value] : impact->response)
            response.set(mechanism_.rates[k], formula(algebra_.show(value)));
        entry.set("reduced_mass", formula(algebra_.show(impact->reduced_mass)));
        entry.set("response", std::move(response));
    }

    /// The names in Q that stand for the forces of pins, ropes and contacts. With these there is no f of its own.
    void write_reactions() {
        List reactions;
        for (const Mechanism::Reaction& reaction : mechanism_.reactions) {
            const Part& part = algebra_.plant().document->parts[reaction.signal.part];
            Record entry{{"force", reaction.name}, {"part", part.id}, {"type", part.type}};
            if (reaction.is_contact()) {
                const ContactKind kind = contact_of(algebra_, reaction).kind;
                if (kind != ContactKind::slip) entry.set("coordinate", formula(algebra_.show(reaction.measure)));
                entry.set("speed", formula(algebra_.show(reaction.speed)));
                is_limit(kind) ? describe_limit(reaction, entry) : describe_friction(reaction, entry);
            } else {
                entry.set("condition", formula(algebra_.show(reaction.measure)));
            }
            reactions.emplace_back(std::move(entry));
        }
        put("constraints", reactions);
        for (const char* key : {"f", "A", "B", "regressor"}) put(key, {});
    }

    /// The rates of the temperatures and the inner states, for a model that has no f.
    void write_first_order() {
        int slot = algebra_.system().temperature_slot();
        Record rates;
        for (const Quotient& rate : first_order_rates(algebra_, mechanism_))
            rates.members().push_back({algebra_.system().state_name(slot++), formula(term_by_term(algebra_, rate))});
        if (!rates.members().empty()) put("first_order", rates);
    }

    std::vector<Math> coupled_rates() {
        std::vector<Math> rates;
        std::vector<Math> right;
        for (const std::string& name : mechanism_.rates.names()) rates.push_back(math::name(name));
        for (const Lagrange::Equation& equation : lagrange_.equations) {
            right.push_back(shown(algebra_, {equation.force - equation.bias}));
        }
        const std::vector<Math> mass = mass_matrix(algebra_, lagrange_);
        for (Math& above : adjugate_times(mass, right))
            rates.push_back(math::fraction(std::move(above), determinant(mass)));
        return rates;
    }

    void write_rates(const NameList& states, const NameList& inputs) {
        const bool is_diagonal = lagrange_.has_diagonal_mass();
        const bool is_explicit = is_diagonal || mechanism_.coordinates.size() <= largest_inverse;
        std::vector<Quotient> rows =
            is_diagonal ? mechanical_rates(algebra_, mechanism_, lagrange_) : std::vector<Quotient>{};
        std::vector<Math> rates = is_explicit && !is_diagonal ? coupled_rates() : std::vector<Math>{};
        for (const Quotient& row : rows) rates.push_back(shown(algebra_, row));
        for (Quotient& row : first_order_rates(algebra_, mechanism_)) {
            rates.push_back(term_by_term(algebra_, row));
            rows.push_back(std::move(row));
        }
        put("f", is_explicit ? Value(formulas(rates)) : Value());
        if (!is_explicit) write_first_order();
        const auto A = is_diagonal ? constant_jacobian(algebra_, rows, states) : std::nullopt;
        const auto B = A ? constant_jacobian(algebra_, rows, inputs) : std::nullopt;
        put("A", B ? Value(matrix(*A, rows.size())) : Value());
        put("B", B ? Value(matrix(*B, rows.size())) : Value());
    }

    Value regressor() {
        if (algebra_.system().inner_count > 0 || !algebra_.system().beams.empty()) return {};
        const Regressor found = find_regressor(algebra_, with_driven_signals(algebra_, mechanism_, lagrange_));
        if (found.groups.empty()) return {};
        List rest;
        for (const Terms& terms : found.rest) rest.push_back(formula(collected(algebra_, terms)));
        const std::vector<Math> cells = dense(algebra_, found.matrix, static_cast<int>(found.groups.size()));
        return Record{
            {"parameters", formulas(found.groups)}, {"matrix", matrix(cells, found.matrix.size())}, {"rest", rest}};
    }

    Algebra& algebra_;
    Mechanism mechanism_;
    Lagrange lagrange_;
    Abbreviations abbreviations_;
    Record record_;
};

/// Its matrices are written in full, so a longer chain has none.
constexpr int longest_linearised_chain = 100;

Record small_motion_record(Algebra& algebra, const SharedPlant& plant, const State& near) {
    const SmallMotion motion(algebra, plant, near, longest_linearised_chain);
    const EquilibriumFormulas& rest = *motion.rest;
    const Abbreviations abbreviations(algebra);
    const int states = motion.mechanism.coordinates.size() + static_cast<int>(motion.mechanism.inner_states.size());
    const auto own_name = [&](int k) {
        const int inner = k - motion.mechanism.coordinates.size();
        return inner < 0
                   ? rest.unknowns()[k].name
                   : algebra.system().state_name(algebra.system().slot_of(motion.mechanism.inner_states[inner].signal));
    };
    std::map<std::string, Expression> meanings;
    for (int k = 0; k < std::ssize(rest.unknowns()); ++k)
        meanings[rest.unknowns()[k].rest_name] =
            k < states ? Expression::named(own_name(k)) : Expression(rest.unknowns()[k].number);
    for (const EquilibriumFormulas::NamedNumber& named : rest.named_numbers())
        meanings[named.name] =
            named.stands_for.empty() ? Expression(named.number) : Expression::named(named.stands_for);
    const auto formula = [&](const Math& value) -> Value {
        return to_text(substitute(abbreviations.spelled_out(value), [&](const std::string& name) {
            return meanings.contains(name) ? std::optional(meanings[name]) : std::nullopt;
        }));
    };
    const auto matrix = [&](const SmallMotion::Matrix& entries) {
        List rows;
        for (const std::vector<Terms>& row : entries) {
            List cells;
            for (const Terms& entry : row) cells.push_back(formula(motion.shortest(entry)));
            rows.emplace_back(std::move(cells));
        }
        return rows;
    };
    Record equilibrium;
    for (int k = 0; k < states; ++k) {
        const EquilibriumFormulas::Unknown& unknown = rest.unknowns()[k];
        equilibrium.set(own_name(k), unknown.is_closed() ? formula(algebra.show(rest.simplified(unknown.value)))
                                                         : Value(unknown.number));
    }
    List coordinates;
    for (const int k : motion.kept) coordinates.emplace_back(own_name(k));
    List forces;
    for (const Terms& force : motion.f) {
        // A constant input's name is its value at rest too, so here that is a number.
        std::vector<std::pair<Symbolic, Symbolic>> numbers;
        for (const EquilibriumFormulas::NamedNumber& named : rest.named_numbers())
            numbers.emplace_back(algebra[named.name], Symbolic::exact(named.number));
        forces.push_back(formula(collected(algebra, {{-1, total(force).with(numbers)}})));
    }
    Record record{{"equilibrium", equilibrium}, {"coordinates", coordinates}, {"M", matrix(motion.M)},
                  {"D", matrix(motion.D)},      {"K", matrix(motion.K)},      {"f", forces}};
    if (motion.size() == 1 && motion.mechanism.inner_states.empty()) {
        const Oscillator oscillator = oscillator_of(motion);
        for (const auto& [key, value] : {std::pair("omega0", oscillator.omega0), std::pair("zeta", oscillator.zeta)})
            record.members().push_back({key, value ? formula(algebra.show(*value)) : Value()});
    }
    return record;
}

/// It has symbols and a limit of work of its own, so that it cannot make the rest fail.
void add_small_motion(Record& record, const Plant& plant, const State& near, const Checkpoint& checkpoint) {
    const InEnglish for_programs;
    try {
        if (std::ranges::any_of(plant.system->chains,
                                [](const System::Chain& chain) { return chain.count > longest_linearised_chain; }))
            throw Error(say("a chain has more than %1 masses.", longest_linearised_chain));
        const SharedPlant whole = std::make_shared<const Plant>(plant);
        const SharedPlant held = plant_of_small_motion(whole, near, checkpoint);
        Algebra algebra(*held, checkpoint);
        Record found = small_motion_record(algebra, whole, near);
        record.members().push_back({"small_motion", std::move(found)});
    } catch (const Error& error) {
        if (checkpoint) checkpoint();
        record.members().push_back({"small_motion", {}});
        record.members().push_back({"why_no_small_motion", describe(error.first())});
    }
}

}  // namespace
}  // namespace derivation

std::string equations_as_json(const Plant& plant, const State& near, const Checkpoint& checkpoint) {
    derivation::require_writable(plant);
    Record record;
    {
        derivation::Algebra algebra(plant, checkpoint);
        record = derivation::JsonEquations(algebra).write();
    }
    derivation::add_small_motion(record, plant, near, checkpoint);
    return write_json(record, 1) + "\n";
}

}  // namespace oscilla
