#include "core/derivation/laws/state_space.h"

#include <algorithm>
#include <cmath>

#include "core/derivation/mechanism/heat.h"

namespace oscilla::derivation {
namespace {

std::size_t side_of(const std::vector<Math>& cells) { return std::lround(std::sqrt(cells.size())); }

Math cofactor(const std::vector<Math>& cells, std::size_t row, std::size_t column) {
    const std::size_t n = side_of(cells);
    std::vector<Math> minor;
    for (std::size_t k = 0; k < cells.size(); ++k) {
        if (k / n != row && k % n != column) minor.push_back(cells[k]);
    }
    return (row + column) % 2 == 0 ? determinant(minor) : math::negated(determinant(minor));
}

bool has_input(const System& system, const Math& term) {
    if (term.kind == Math::Kind::name) return system.names.find(term.text).value_or(Signal{}).kind == SignalKind::input;
    return std::ranges::any_of(term.items, [&](const Math& item) { return has_input(system, item); });
}

/// The signals that outputs are made of, in symbols.
class SignalValues {
public:
    SignalValues(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange)
        : algebra_(algebra), mechanism_(mechanism), lagrange_(lagrange) {}

    std::optional<Symbolic> output(int index) {
        if (const auto known = outputs_.find(index); known != outputs_.end()) return known->second;
        const System::Output& given = algebra_.system().outputs[index];
        std::map<std::string, Symbolic> values;
        for (const std::string& name : names_in(given.formula.expression)) {
            if (name == "pi") continue;
            const std::optional<Symbolic> value = signal(name);
            if (!value) return outputs_[index] = std::nullopt;
            values.emplace(name, *value);
        }
        return outputs_[index] = algebra_.of(given.formula, values);
    }

private:
    std::optional<Symbolic> signal(const std::string& name) {
        const Signal signal = algebra_.system().signal(name);
        switch (signal.kind) {
            case SignalKind::time:
            case SignalKind::parameter:
            case SignalKind::input: return algebra_[name];
            case SignalKind::coordinate:
            case SignalKind::rate: return is_described(signal) ? std::optional(algebra_[name]) : std::nullopt;
            case SignalKind::acceleration: return is_described(signal) ? solved(algebra_[name]) : std::nullopt;
            case SignalKind::angle: return mechanism_.bodies[signal.index].angle;
            case SignalKind::output: return output(signal.index);
            case SignalKind::position_x:
            case SignalKind::position_y: {
                const Mechanism::Body& body = mechanism_.bodies[signal.index];
                const Pair place = body.root + components(algebra_, mechanism_.position(body.tip));
                return signal.kind == SignalKind::position_x ? place.x : place.y;
            }
            case SignalKind::point_mass_x:
            case SignalKind::point_mass_y: {
                const Mechanism::Point at = point_of(algebra_, algebra_.system().point_masses[signal.index].at);
                const Pair place = mechanism_.bodies[at.body].root + components(algebra_, mechanism_.position(at));
                return signal.kind == SignalKind::point_mass_x ? place.x : place.y;
            }
            case SignalKind::temperature:
            case SignalKind::inner_state: return is_inner_state(signal) ? std::optional(algebra_[name]) : std::nullopt;
            case SignalKind::readout: {
                const Mechanism::Readout& readout = mechanism_.readouts[signal.index];
                return readout.dividend / readout.divisor;
            }
            case SignalKind::tension: return tension(signal.part);
            default: return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<Symbolic> tension(int part) const {
        const auto load = std::ranges::find(mechanism_.loads, part, &Mechanism::Load::part);
        Symbolic sum = load != mechanism_.loads.end() ? load->size : 0;
        for (const Mechanism::Element& element : mechanism_.elements) {
            if (element.part != part || !element.acts_on_bodies) continue;
            if (element.pulls_by_gap) return std::nullopt;
            sum = sum + element.tension();
        }
        return sum;
    }

    /// The cells of a rod are not.
    [[nodiscard]] bool is_inner_state(const Signal& signal) const {
        return std::ranges::count(mechanism_.inner_states, signal, &Mechanism::InnerState::signal) > 0;
    }

    /// The masses of a long chain are not.
    [[nodiscard]] bool is_described(const Signal& coordinate) const {
        return std::ranges::binary_search(mechanism_.places, coordinate.index) ||
               std::ranges::count(mechanism_.dependents, coordinate.index, &Mechanism::Dependent::place) > 0;
    }

    /// With the equations of motion put in for the accelerations.
    [[nodiscard]] std::optional<Symbolic> solved(const Symbolic& value) const {
        std::vector<std::pair<Symbolic, Symbolic>> known;
        for (const std::string& name : value.names()) {
            const int row = mechanism_.accelerations.find(name);
            if (row < 0) continue;
            const Lagrange::Equation& equation = lagrange_.equations[row];
            if (lagrange_.is_coupled(row) || equation.mass.empty()) return std::nullopt;
            known.emplace_back(algebra_[name],
                               total(equation.force - equation.bias) / total(equation.mass.at(row)).held());
        }
        return value.with(known);
    }

    Algebra& algebra_;
    const Mechanism& mechanism_;
    const Lagrange& lagrange_;
    std::map<int, std::optional<Symbolic>> outputs_;
};

}  // namespace

Math term_by_term(const Algebra& algebra, const Quotient& quotient) {
    return math::fraction(listed(algebra, quotient.above), listed(algebra, quotient.below));
}

Math shown(Algebra& algebra, const Quotient& quotient) {
    Math above = collected(algebra, quotient.above);
    if (above.kind == Math::Kind::sum) {  // the cause first: (F − d·q̇ − c·q)/m
        const auto others = std::ranges::stable_partition(
            above.items, [&](const Math& term) { return has_input(algebra.system(), term); });
        if (others.size() == above.items.size() && above.items.size() == 2)
            above = sum_led_by_plus(std::move(above.items));
    }
    return math::fraction(std::move(above), collected(algebra, quotient.below));
}

std::vector<Quotient> mechanical_rates(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    std::vector<Quotient> rates;
    for (const std::string& name : mechanism.rates.names()) rates.push_back({{{-1, algebra[name]}}});
    for (const Lagrange::Equation& equation : lagrange.equations) {
        if (equation.mass.empty()) throw Error(say("the mass matrix is singular."));
        rates.push_back({equation.force - equation.bias, equation.mass.begin()->second});
    }
    return rates;
}

Quotient rate_of(const Mechanism::InnerState& state) { return {state.balance, {{state.signal.part, state.capacity}}}; }

std::vector<Quotient> first_order_rates(Algebra& algebra, const Mechanism& mechanism) {
    std::vector<Quotient> rates;
    for (const System::Rod& rod : algebra.system().rods) {
        const Cells cells(algebra, rod);
        for (int k = 0; k < rod.count; ++k) rates.push_back({cells.inflow(k), {{rod.part, cells.capacity(k)}}});
    }
    for (const auto& [cell, exchange] : heat_exchanges(algebra))
        rates[cell].above = rates[cell].above + exchanged_flows(algebra, mechanism, exchange);
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        if (state.signal.kind == SignalKind::inner_state) rates.push_back(rate_of(state));
    }
    return rates;
}

std::vector<int> state_slots(const System& system, const Mechanism& mechanism) {
    std::vector<int> slots = mechanism.places;
    for (const int place : mechanism.places) slots.push_back(system.rate_slot(place));
    for (int slot = system.temperature_slot(); slot < system.first_controller_slot(); ++slot) slots.push_back(slot);
    return slots;
}

NameList input_names(const System& system) {
    NameList names;
    for (const System::Input& input : system.inputs) names.add(input.name);
    return names;
}

std::vector<Math> dense(Algebra& algebra, const std::vector<SparseRow>& rows, int columns) {
    std::vector<Math> cells(rows.size() * columns);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const auto& [column, terms] : rows[row]) cells[row * columns + column] = collected(algebra, terms);
    }
    return cells;
}

std::vector<Math> mass_matrix(Algebra& algebra, const Lagrange& lagrange) {
    std::vector<SparseRow> rows;
    for (const Lagrange::Equation& equation : lagrange.equations) rows.push_back(equation.mass);
    return dense(algebra, rows, static_cast<int>(rows.size()));
}

std::optional<std::vector<Math>> constant_jacobian(Algebra& algebra, const std::vector<Quotient>& rows,
                                                   const NameList& by) {
    std::vector<Math> cells(rows.size() * by.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const SparseRow slopes = gradient(algebra, rows[row].above, by);
        if (!is_constant(algebra, slopes) || !algebra.is_constant(total(rows[row].below))) return std::nullopt;
        for (const auto& [column, terms] : slopes) {
            const Symbolic above = total(terms);
            const Symbolic below = total(rows[row].below);
            cells[row * by.size() + column] = above.is_number() && below.is_number()
                                                  ? algebra.show(above / below)
                                                  : shown(algebra, {terms, rows[row].below});
        }
    }
    return cells;
}

Math determinant(const std::vector<Math>& cells) {
    if (cells.empty()) return math::number(1);
    std::vector<Math> terms;
    for (std::size_t column = 0; column < side_of(cells); ++column) {
        Math other = cofactor(cells, 0, column);
        const bool is_square = other.is_negative() && compare(other.items[0], cells[column]) == 0;
        terms.push_back(is_square ? math::negated(math::power(cells[column], math::number(2)))
                                  : math::product({cells[column], std::move(other)}));
    }
    return math::sum(std::move(terms));
}

std::vector<Math> adjugate_times(const std::vector<Math>& cells, const std::vector<Math>& right) {
    std::vector<Math> result;
    for (std::size_t row = 0; row < right.size(); ++row) {
        std::vector<Math> terms;
        for (std::size_t k = 0; k < right.size(); ++k)
            terms.push_back(math::product({cofactor(cells, k, row), right[k]}));
        std::erase_if(terms, [](const Math& term) { return term.is(0); });
        result.push_back(sum_led_by_plus(std::move(terms)));
    }
    return result;
}

std::optional<Symbolic> output_value(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange,
                                     int output) {
    return SignalValues(algebra, mechanism, lagrange).output(output);
}

}  // namespace oscilla::derivation
