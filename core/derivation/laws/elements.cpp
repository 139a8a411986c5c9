#include "core/derivation/laws/elements.h"

#include <algorithm>
#include <numeric>

#include "core/derivation/laws/preloads.h"
#include "core/derivation/math/sentence.h"
#include "core/formula/antiderivative.h"
#include "core/formula/notation.h"

namespace oscilla::derivation {
namespace {

class ElementBuilder {
public:
    ElementBuilder(Algebra& algebra, Mechanism& mechanism)
        : algebra_(algebra), system_(algebra.system()), result_(mechanism) {}

    void run() {
        if (system_.balanced) add_preloads();
        for (const System::InnerState& state : system_.inner_states) add_inner_state(state);
        // Forces come before torques, and springs before dampers.
        std::vector<int> order(system_.elements.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int k) {
            return std::pair(system_.elements[k].measure.kind == MeasureType::angle, system_.elements[k].account);
        });
        for (const int k : order) system_.elements[k].is_load() ? add_load(system_.elements[k]) : add_resistance(k);
    }

private:
    using BodyKind = System::BodyKind;

    Symbolic factor(const Quantity& formula) { return algebra_.of(formula).held(); }

    /// The line along which both ends move.
    Planar common_line(const Plant::Measure& span) {
        const Plant& plant = algebra_.plant();
        for (int k : {span.from.body, span.to.body}) {
            while (plant.bodies[k].is_link()) k = plant.bodies[k].hinge.body;
            if (plant.bodies[k].kind != BodyKind::slider) continue;
            return Symbolic(dot(plant.bodies[k].track, span.axis) < 0 ? -1 : 1) * result_.bodies[k].track;
        }
        return {{{Symbolic::exact(span.axis.x), Symbolic::exact(span.axis.y)}, 0}};
    }

    /// ξ and η stand for the sides of a gap that holds sines and cosines.
    Pair short_sides(const Pair& sides, int part) {
        if (const auto reversed = short_sides_.find({-sides.x, -sides.y}); reversed != short_sides_.end())
            return -reversed->second;
        const auto [found, is_new] = short_sides_.try_emplace({sides.x, sides.y});
        const auto shorten = [&](const std::string& letter, const Symbolic& side) {
            result_.lengths.push_back(
                algebra_.invent(letter + std::to_string(length_names_.size() + 1), Role::coordinate));
            return algebra_.define(result_.lengths.back(), side, part);
        };
        if (is_new) found->second = {shorten("xi_", sides.x), shorten("eta_", sides.y)};
        return found->second;
    }

    /// A spring and a damper between the same points share their length: l_c2 for the stiffness c2, or counted.
    Symbolic length_for(const Symbolic& square, const Mechanism::Element& element, bool of_rate) {
        const int part = element.part;
        std::string& name = length_names_[square];
        if (name.empty()) {
            const Math coefficient = algebra_.show(element.coefficient);
            const Symbol symbol = to_symbol(coefficient.text);
            const bool is_named = coefficient.kind == Math::Kind::name && !symbol.is_word &&
                                  std::ranges::count(system_.elements, coefficient.text, [](const auto& each) {
                                      return each.coefficient.expression.name();
                                  }) == 1;
            const std::string index = is_named ? symbol.base + symbol.subscript
                                               : (element.damps ? "d" : "c") + std::to_string(length_names_.size());
            name = algebra_.invent("l_" + index, Role::coordinate);
            algebra_.define_root(name, square, part);
            result_.lengths.push_back(name);
        }
        if (!of_rate) return algebra_[name];
        if (algebra_.definition(name + "_dot") == nullptr) {
            result_.lengths.push_back(algebra_.invent(name + "_dot", Role::rate));
            algebra_.define(result_.lengths.back(), (algebra_.rate(square) / 2).expanded().held() / algebra_[name],
                            part);
        }
        return algebra_[name + "_dot"];
    }

    /// An element between two points, with all coordinates 0.
    struct SpanAtRest {
        Planar direction;
        Symbolic length;
    };

    SpanAtRest span_at_rest(int index) {
        const System::Measure& given = system_.elements[index].measure;
        const Plant::Measure& span = algebra_.plant().elements[index].measure;
        const Pair roots = result_.bodies[given.to.body].root - result_.bodies[given.from.body].root;
        const Planar gap{
            {roots + result_.at_rest(point_of(algebra_, given.to)) - result_.at_rest(point_of(algebra_, given.from)),
             0}};
        const auto along = [&](const Planar& direction) {
            return SpanAtRest{direction, dot(algebra_, gap, direction)};
        };
        if (span.is_projected())
            return along(given.kind == MeasureType::projection ? unit_vector(algebra_, given.axis) : common_line(span));
        const Pair sides = components(algebra_, gap);
        if (sides.x.is_zero()) return along({{{0, span.gap.y < 0 ? -1 : 1}, 0}});
        if (sides.y.is_zero()) return along({{{span.gap.x < 0 ? -1 : 1, 0}, 0}});
        const Symbolic square = dot(gap[0].own, gap[0].own).expanded();
        const Symbolic length = square.is_number() ? Symbolic::exact(span.at_zero()) : sqrt(square.held());
        return {length.is_zero() ? Planar{} : 1 / length * gap, length};
    }

    void add_preloads() {
        std::vector<SpringAtRest> springs;
        for (int k = 0; k < std::ssize(system_.elements); ++k) {
            const System::Element& given = system_.elements[k];
            if (given.account != Account::stored || given.measure.kind == MeasureType::none) continue;
            const SpanAtRest span = given.measure.kind == MeasureType::angle ? SpanAtRest{} : span_at_rest(k);
            springs.push_back({k, components(algebra_, span.direction),
                               given.measure.rest ? span.length - factor(*given.measure.rest) : 0});
        }
        preloads_ = find_preloads(algebra_, result_, springs);
        for (const auto& [k, stretch] : preloads_) {
            if (!stretch.is_zero()) result_.preloads.push_back({system_.elements[k].part, stretch});
        }
    }

    /// Sets the strain and the direction of an element between two points.
    void measure_length(Mechanism::Element& element, int index) {
        const System::Element& given = system_.elements[index];
        const Planar gap = result_.gap(element.from, element.to);
        const SpanAtRest at_rest = span_at_rest(index);
        const Symbolic rest = given.measure.rest ? factor(*given.measure.rest) : at_rest.length - preloads_[index];
        if (algebra_.plant().elements[index].measure.is_projected()) {
            element.direction = at_rest.direction;
            const Symbolic length = dot(algebra_, gap, element.direction);
            element.strain = algebra_.grouped(element.damps ? algebra_.rate(length) : length - rest);
            return;
        }
        const Pair sides = components(algebra_, gap);
        Pair grouped{algebra_.grouped(sides.x), algebra_.grouped(sides.y)};
        element.pulls_by_gap = !element.damps && given.is_plain() && rest.is_zero();
        const bool swings = result_.bodies[element.from.body].is_link() || result_.bodies[element.to.body].is_link();
        if (swings && !element.pulls_by_gap) grouped = short_sides(sides, element.part);
        const Symbolic square = dot(grouped, grouped);
        element.direction = {{grouped, 0}};
        if (element.pulls_by_gap) return;
        const Symbolic length = length_for(square, element, false);
        element.strain = element.damps ? length_for(square, element, true) : (length - rest).held();
        element.direction = 1 / length * element.direction;
    }

    /// An element with the stretch of its measure for its strain, or with `of_rate` the rate.
    Mechanism::Element measured(int index, bool of_rate) {
        const System::Element& given = system_.elements[index];
        const System::Measure& measure = given.measure;
        Mechanism::Element element{given.part, of_rate, factor(given.coefficient), point_of(algebra_, measure.from),
                                   point_of(algebra_, measure.to)};
        if (measure.kind == MeasureType::angle) {
            const Symbolic twist = result_.bodies[measure.to.body].angle - result_.bodies[measure.from.body].angle;
            element.strain = algebra_.grouped(
                of_rate ? algebra_.rate(twist) : twist - factor(measure.rest.value_or(Quantity{})) + preloads_[index]);
        } else if (measure.kind == MeasureType::none) {
            element.acts_on_bodies = false;
        } else {
            measure_length(element, index);
        }
        return element;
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

    void add_inner_state(const System::InnerState& given) {
        const std::string name = algebra_.short_name(given.name);
        const Symbolic rate = in_motion(given.rate);
        algebra_.define(algebra_.invent(name + "_dot", Role::rate), rate, given.part);
        const std::string& id = algebra_.plant().document->parts[given.part].id;
        result_.inner_states.push_back(
            {given.part, name,
             Message{given.meaning.id, {in_sentence(name), as_argument(id), as_argument(given.entry + 1)}}, rate});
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
        Mechanism::Drive drive{given.part, point_of(algebra_, measure.to), factor(*given.law)};
        if (measure.kind == MeasureType::displacement) drive.direction = unit_vector(algebra_, measure.axis);
        const Mechanism::Body& body = result_.bodies[measure.to.body];
        if (measure.turns && body.is_link()) {  // it counts from the link's *along*
            Leg& leg = drive.direction.front();
            leg = {rotated(leg.own, body.along.own), leg.angle + body.angle + body.along.angle};
        }
        result_.drives.push_back(std::move(drive));
    }

    Algebra& algebra_;
    const System& system_;
    Mechanism& result_;
    std::map<int, Symbolic> preloads_;  ///< by element
    std::map<Symbolic, std::string> length_names_;
    std::map<std::pair<Symbolic, Symbolic>, Pair> short_sides_;
};

}  // namespace

void add_elements(Algebra& algebra, Mechanism& mechanism) { ElementBuilder(algebra, mechanism).run(); }

}  // namespace oscilla::derivation
