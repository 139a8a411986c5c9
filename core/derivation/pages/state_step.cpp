#include <algorithm>
#include <array>

#include "core/derivation/laws/state_space.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

/// The step from M·q̈ + g = Q to ẋ = f(x, u) and its special forms.
class StateStep {
public:
    StateStep(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange)
        : route_(route),
          algebra_(algebra),
          mechanism_(mechanism),
          lagrange_(lagrange),
          n_(mechanism.coordinates.size()),
          is_diagonal_(lagrange.has_diagonal_mass()),
          states_(mechanism.coordinates) {
        for (const std::string& name : mechanism.rates.names()) states_.add(name);
        for (const Mechanism::InnerState& state : mechanism.inner_states) states_.add(state.name);
        std::set<std::string> used;
        for (int row = 0; row < rows(); ++row) used.merge(algebra.needs(total(driving(row))));
        const bool is_whole = n_ + std::ssize(mechanism.dependents) == algebra.system().coordinates &&
                              std::ranges::all_of(algebra.system().rods, &System::Rod::is_node);
        for (const System::Input& input : algebra.system().inputs) {
            if (is_whole || used.contains(input.name)) inputs_.add(input.name);
        }
    }

    void write() {
        route_.step(say("State space"),
                    n_ == 0 ? say("Solved for their rates, the equations make up a system of the first order.")
                            : say("The coordinates and their rates make up the state. Solving for the "
                                  "accelerations gives a system of the first order."));
        if (n_ > 0 && rows() > n_) route_.tell(say("The states of the first order follow them."));
        route_.put({x_, math::tuple(named(states_.names()))});
        if (has_inputs()) route_.put_beside({u_, math::tuple(named(inputs_.names()))});
        write_rates();
        write_split();
        if (is_diagonal_) write_matrices();
    }

private:
    [[nodiscard]] bool has_inputs() const { return inputs_.size() > 0; }
    /// One for each coordinate, then one for each inner state.
    [[nodiscard]] int rows() const { return states_.size() - n_; }
    [[nodiscard]] Terms driving(int row) const {
        if (row >= n_) return mechanism_.inner_states[row - n_].balance;
        return lagrange_.equations[row].force - lagrange_.equations[row].bias;
    }
    [[nodiscard]] Quotient inner_rate(int row) const { return rate_of(mechanism_.inner_states[row - n_]); }
    [[nodiscard]] static Math numbered(const char* letter, int row) {
        return math::letter(letter + std::to_string(row + 1));
    }

    [[nodiscard]] std::vector<Math> mass_letters() const {
        std::vector<Math> cells(static_cast<std::size_t>(n_) * n_);
        for (int row = 0; row < n_; ++row) {
            for (const auto& entry : lagrange_.equations[row].mass) {
                cells[row * n_ + entry.first] =
                    entry_letter("M", std::min(row, entry.first), std::max(row, entry.first), n_);
            }
        }
        return cells;
    }

    /// M⁻¹ times a column.
    std::vector<Math> solved(const std::vector<Terms>& right) {
        std::vector<Math> result;
        for (int row = 0; row < n_; ++row) {
            const SparseRow& mass = lagrange_.equations[row].mass;
            if (mass.empty()) throw Error(say("the mass matrix is singular."));
            result.push_back(is_diagonal_ ? shown(algebra_, {right[row], mass.at(row)})
                                          : collected(algebra_, right[row]));
        }
        return above_inner_rows(is_diagonal_ ? result : by_cramer(result), right);
    }

    std::vector<Math> above_inner_rows(std::vector<Math> cells, const std::vector<Terms>& right) {
        for (int row = n_; row < rows(); ++row) cells.push_back(shown(algebra_, {right[row], inner_rate(row).below}));
        return cells;
    }

    [[nodiscard]] std::vector<Math> by_cramer(const std::vector<Math>& right) const {
        std::vector<Math> result = adjugate_times(mass_letters(), right);
        for (Math& entry : result) entry = math::fraction(std::move(entry), determinant_);
        return result;
    }

    [[nodiscard]] std::vector<Math> below_rates(std::vector<Math> accelerations) const {
        std::vector<Math> cells = named(mechanism_.rates.names());
        std::ranges::move(accelerations, std::back_inserter(cells));
        return cells;
    }

    void write_rates() {
        const Math left = math::equation({math::bold("x_dot"), has_inputs() ? function_of(math::bold("f"), {x_, u_})
                                                                            : function_of(math::bold("f"), {x_})});
        std::vector<Terms> right;
        std::vector<Math> letters;
        for (int row = 0; row < rows(); ++row) right.push_back(driving(row));
        for (int row = 0; row < n_; ++row) letters.push_back(numbered("h_", row));
        if (is_diagonal_) return route_.put_matrix(left, "f", below_rates(solved(right)), 1, false);
        const Math net = math::sum({math::bold("Q"), math::negated(math::bold("g"))});
        const Math general = math::column(
            above_inner_rows({math::bold("q_dot"), math::product({inverse(math::bold("M")), net})}, right));
        if (n_ > largest_inverse) {
            route_.put({left, general});
            return route_.tell(say("A mass matrix of this size is solved in numbers, at each instant."));
        }
        route_.put({left, general, math::column(below_rates(above_inner_rows(by_cramer(letters), right)))});
        route_.tell(say("Cramer’s rule has given the inverse, with"));
        route_.put({determinant_, determinant(mass_letters())});
        for (int row = 0; row < n_; ++row) {
            route_.put({letters[row], math::sum({numbered("Q_", row), math::negated(numbered("g_", row))}),
                        shown(algebra_, {right[row]})});
        }
    }

    [[nodiscard]] bool feels_prescribed_rates() {
        for (int row = 0; row < rows(); ++row) {
            for (const Term& term : driving(row)) {
                for (const std::string& name : term.value.names()) {
                    if (name.ends_with("dot") && std::ranges::count(mechanism_.motions, name) > 0) return true;
                }
            }
        }
        return false;
    }

    void write_split() {
        if (!has_inputs() || (!is_diagonal_ && n_ > largest_inverse && rows() > n_)) return;
        if (feels_prescribed_rates())
            return route_.tell(
                say("A prescribed motion acts through its derivatives, so no input term can be split off."));
        std::vector<SparseRow> gains;
        std::vector<Terms> drift;
        for (int row = 0; row < rows(); ++row) {
            std::optional<AffineParts> parts = affine_parts(algebra_, driving(row), inputs_);
            if (!parts) return route_.tell(say("The inputs enter nonlinearly, so they cannot be split off."));
            gains.push_back(std::move(parts->slopes));
            drift.push_back(std::move(parts->offset));
        }
        const Math f = function_of(math::bold("f"), {x_});
        const Math g = function_of(math::bold("g"), {x_});
        route_.tell(
            say("The inputs enter linearly, so the right side splits into a drift and an input term, where %1 now "
                "stands for the input matrix:",
                in_sentence("g", true)));
        route_.put({math::bold("x_dot"), math::sum({f, math::product({g, u_})})});
        const int m = inputs_.size();
        if (!is_diagonal_) {
            route_.put_beside({f, function_of(math::bold("f"), {x_, math::bold("0")})});
        } else {
            route_.put_matrix(f, "f_0", below_rates(solved(drift)), 1, false);
        }
        if (!is_diagonal_ && n_ > largest_inverse) {
            route_.put(
                {g, math::column({math::bold("0"), math::product({inverse(math::bold("M")), math::bold("E")})})});
            return route_.put_matrix(math::bold("E"), "E", dense(algebra_, gains, m), m);
        }
        std::vector<Math> cells(static_cast<std::size_t>(states_.size()) * m);
        for (int column = 0; column < m; ++column) {
            std::vector<Terms> gain;
            for (SparseRow& row : gains) gain.push_back(row[column]);
            std::vector<Math> entries = solved(gain);
            for (int row = 0; row < rows(); ++row) cells[(n_ + row) * m + column] = std::move(entries[row]);
        }
        route_.put_matrix(g, "G", std::move(cells), m);
    }

    [[nodiscard]] Math linear_in_both(const char* by_state, const char* by_input, const Math& offset) const {
        return math::sum({math::product({math::bold(by_state), x_}),
                          has_inputs() ? math::product({math::bold(by_input), u_}) : Math{}, offset});
    }

    /// `left` = P·x + Q·u, with the rest as a column `rest` if there is one. False if P or Q is not constant.
    bool write_linear(const Message& sentence, const Math& left, const std::vector<Quotient>& entries,
                      const std::array<const char*, 3>& letters) {
        auto by_state = constant_jacobian(algebra_, entries, states_);
        auto by_input = by_state ? constant_jacobian(algebra_, entries, inputs_) : std::nullopt;
        if (!by_input) return false;
        std::vector<Math> rest;
        rest.reserve(entries.size());
        for (const Quotient& row : entries) {
            rest.push_back(
                shown(algebra_, {at_zero(algebra_, at_zero(algebra_, row.above, states_), inputs_), row.below}));
        }
        const bool has_rest = !std::ranges::all_of(rest, [](const Math& entry) { return entry.is(0); });
        route_.tell(sentence);
        route_.put({left, linear_in_both(letters[0], letters[1], has_rest ? math::bold(letters[2]) : Math{})});
        route_.put_matrix(math::bold(letters[0]), letters[0], std::move(*by_state), states_.size(), false);
        if (has_inputs()) route_.put_matrix(math::bold(letters[1]), letters[1], std::move(*by_input), inputs_.size());
        if (has_rest) route_.put_matrix(math::bold(letters[2]), letters[2], std::move(rest), 1);
        return true;
    }

    void write_matrices() {
        std::vector<Quotient> rates = mechanical_rates(algebra_, mechanism_, lagrange_);
        for (int row = n_; row < rows(); ++row) rates.push_back(inner_rate(row));
        if (!write_linear(say("The model is linear, so constant matrices describe it:"), math::bold("x_dot"), rates,
                          {"A", "B", "e"})) {
            return;
        }
        const std::vector<System::Output>& given = algebra_.system().outputs;
        std::vector<Quotient> outputs;
        std::vector<Math> names;
        const int usual = n_ > 0 ? n_ : states_.size();
        for (int k = 0; k < (given.empty() ? usual : static_cast<int>(given.size())); ++k) {
            const std::string& name = given.empty() ? states_[k] : given[k].name;
            const auto value = given.empty() ? algebra_[name] : output_value(algebra_, mechanism_, lagrange_, k);
            const std::vector<Quotient> row{{{{-1, value.value_or(0)}}}};
            if (value && constant_jacobian(algebra_, row, states_) && constant_jacobian(algebra_, row, inputs_)) {
                outputs.push_back(row[0]);
                names.push_back(math::name(name));
            } else {
                route_.tell(say("The output %1 is left out below: it has no constant row in this state.", name));
            }
        }
        if (outputs.empty()) return;
        const bool is_called_y = names.size() == 1 && names[0].text == "y";
        const Math y = is_called_y ? names[0] : math::equation({math::bold("y"), math::tuple(std::move(names))});
        write_linear(has_inputs()
                         ? say("And for the outputs, where %1 now stands for the feedthrough:", in_sentence("D", true))
                         : say("And for the outputs:"),
                     y, outputs, {"C", "D", "y_0"});
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const Mechanism& mechanism_;
    const Lagrange& lagrange_;
    int n_;
    bool is_diagonal_;
    NameList states_, inputs_;
    Math x_ = math::bold("x");
    Math u_ = math::bold("u");
    Math determinant_ = math::row({math::word("det"), math::sign(" "), math::bold("M")});
};

}  // namespace

void write_state_space(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    StateStep(route, algebra, mechanism, lagrange).write();
}

}  // namespace oscilla::derivation
