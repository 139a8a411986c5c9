#include "core/derivation/mechanism/elements.h"

#include <algorithm>
#include <numeric>

#include "core/derivation/math/sentence.h"
#include "core/derivation/mechanism/preloads.h"
#include "core/formula/antiderivative.h"
#include "core/formula/notation.h"

namespace oscilla::derivation {
namespace {

class ElementBuilder {
public:
    ElementBuilder(Algebra& algebra, Mechanism& mechanism, Measures& measures)
        : algebra_(algebra), system_(algebra.system()), result_(mechanism), measures_(measures) {}

    void run() {
        if (system_.balanced) add_preloads();
        for (const System::InnerState& state : system_.inner_states) add_inner_state(state);
        for (const System::Readout& readout : system_.readouts)
            result_.readouts.push_back(as_quotient(readout.formula));
        // Forces come before torques, and springs before dampers.
        std::vector<int> order(system_.elements.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int k) {
            return std::pair(system_.elements[k].measure.kind == MeasureType::angle, system_.elements[k].account);
        });
        for (const int k : order) system_.elements[k].is_load() ? add_load(system_.elements[k]) : add_resistance(k);
    }

private:
    Symbolic factor(const Quantity& formula) { return algebra_.of(formula).held(); }

    void add_preloads() {
        preloads_ = find_preloads(algebra_, result_, measures_);
        for (const auto& [k, stretch] : preloads_) {
            if (!stretch.is_zero()) result_.preloads.push_back({system_.elements[k].part, stretch});
        }
    }

    /// An element with the stretch of its measure for its strain, or with `of_rate` the rate. Its length is l_c2 for
    /// the stiffness c2, or counted.
    Mechanism::Element measured(int index, bool of_rate) {
        const System::Element& given = system_.elements[index];
        const Symbolic coefficient = factor(given.coefficient);
        Measures::Request request{given.part, of_rate, preloads_[index], !of_rate && given.is_plain(),
                                  of_rate ? "d" : "c"};
        const Plant::Measure& bound = algebra_.plant().elements[index].measure;
        if (const Math shown = algebra_.show(coefficient);
            bound.kind == MeasureType::distance && shown.kind == Math::Kind::name) {
            const Symbol symbol = to_symbol(shown.text);
            const auto name_of = [](const System::Element& each) { return each.coefficient.expression.name(); };
            request.counts = symbol.is_word || std::ranges::count(system_.elements, shown.text, name_of) != 1;
            if (!request.counts) request.subscript = symbol.base + symbol.subscript;
        }
        Measures::Reading reading = measures_.read(given.measure, bound, request);
        return {given.part,
                of_rate,
                coefficient,
                std::move(reading.span),
                reading.strain,
                reading.pulls_by_gap,
                given.measure.kind != MeasureType::none};
    }

    /// With the stretches and rates that it reads put in.
    Symbolic in_motion(const Quantity& formula) {
        std::map<std::string, Symbolic> strains;
        for (const std::string& name : names_in(formula.expression)) {
            const Signal signal = system_.names.find(name).value_or(Signal{});
            if (signal.kind == SignalKind::stretch || signal.kind == SignalKind::stretch_rate)
                strains.emplace(name, measured(signal.index, signal.kind == SignalKind::stretch_rate).strain);
        }
        return algebra_.of(formula, strains);
    }

    /// The divisor is a constant by which the whole formula is divided, such as an inductance, or else 1.
    Mechanism::Readout as_quotient(const Quantity& formula) {
        if (formula.expression.op() == Op::divide) {
            const auto side = [&](std::size_t k) {
                return in_motion({{formula.expression.operands()[k]}, formula.place});
            };
            if (const Symbolic divisor = side(1); algebra_.is_constant(divisor)) return {side(0), divisor.held()};
        }
        return {in_motion(formula)};
    }

    void add_inner_state(const System::InnerState& given) {
        using Kind = Mechanism::InnerState::Kind;
        const Kind kind = given.element < 0                           ? Kind::given
                          : system_.elements[given.element].is_load() ? Kind::current
                                                                      : Kind::stretch;
        const std::string name = algebra_.short_name(given.name);
        Mechanism::Readout rate = as_quotient(given.rate);
        if (kind == Kind::stretch || (kind == Kind::given && rate.divisor.is_number())) rate = {in_motion(given.rate)};
        if (kind == Kind::stretch)
            algebra_.define(algebra_.invent(name + "_dot", Role::rate), rate.dividend, given.part);
        const std::string& id = algebra_.plant().document->parts[given.part].id;
        const Message meaning{given.meaning.id, {in_sentence(name), as_argument(id), as_argument(given.entry + 1)}};
        result_.inner_states.push_back(
            {kind, system_.signal(given.name), name, meaning, {{given.part, rate.dividend}}, rate.divisor});
    }

    void add_law(Mechanism::Element& element, const Law& law) {
        element.law = in_motion(law);
        const std::string signal =
            algebra_.plant().document->parts[element.part].id + (element.damps ? ".rate" : ".stretch");
        if (const std::optional<Expression> integral = antiderivative(law.expression, signal)) {
            element.law_integral = in_motion({{*integral}, law.place});
            return;
        }
        const std::string name =
            algebra_.invent((element.damps ? "R_" : "V_") + std::to_string(result_.integrals.size() + 1), Role::force);
        result_.integrals.push_back({element.part, element.damps, name, element.strain, *element.law});
        element.law_integral = algebra_[name];
    }

    void add_resistance(int index) {
        const System::Element& given = system_.elements[index];
        Mechanism::Element element = measured(index, given.account == Account::dissipated);
        if (!given.is_plain()) element.measured = element.strain;
        for (const auto& [state, share] : given.inner) {
            const Symbolic inner = algebra_[result_.inner_states[state].name + (element.damps ? "_dot" : "")];
            element.strain =
                (element.strain.opened([](const std::string&) { return false; }) + Symbolic::exact(share) * inner)
                    .held();
        }
        if (given.law) add_law(element, *given.law);
        result_.elements.push_back(std::move(element));
    }

    void add_load(const System::Element& given) {
        const System::Measure& measure = given.measure;
        Mechanism::Load load{given.part, point_of(algebra_, measure.to), in_motion(*given.law).held()};
        if (measure.kind == MeasureType::displacement) load.way = unit_vector(algebra_, measure.axis);
        if (measure.turns) load.way = turned(load.way, result_.bodies[measure.to.body].axis());
        result_.loads.push_back(load);
        if (measure.kind == MeasureType::angle && result_.bodies[measure.from.body].turns)
            result_.loads.push_back({given.part, {measure.from.body}, load.size, {}, -1});
    }

    Algebra& algebra_;
    const System& system_;
    Mechanism& result_;
    Measures& measures_;
    std::map<int, Symbolic> preloads_;  ///< by element
};

}  // namespace

void add_elements(Algebra& algebra, Mechanism& mechanism, Measures& measures) {
    ElementBuilder(algebra, mechanism, measures).run();
}

}  // namespace oscilla::derivation
