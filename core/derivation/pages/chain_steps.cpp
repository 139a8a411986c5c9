#include <algorithm>

#include "core/derivation/mechanism/mechanism.h"
#include "core/derivation/pages/continuum.h"
#include "core/derivation/pages/pattern.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

class ChainSteps {
public:
    ChainSteps(RouteWriter& route, Algebra& algebra, const System::Chain& chain)
        : route_(route), algebra_(algebra), chain_(chain), n_(chain.count), pattern_(n_, 5) {
        prefix_ = algebra.system().names.name_of(SignalKind::coordinate, chain.coordinate);
        prefix_.pop_back();
    }

    void write() {
        write_masses();
        write_continuum();
        write_matrices();
        write_state();
        write_outputs();
    }

private:
    using Values = Profile System::Chain::*;

    [[nodiscard]] Math tagged(Math value) const { return math::from_parts(std::move(value), {chain_.part}); }
    [[nodiscard]] bool exists(int mass) const { return mass < 0 || (mass >= 1 && mass <= n_); }
    [[nodiscard]] Math q(int mass, const char* dots = "") const {
        return exists(mass) ? pattern_.letter(prefix_, mass, dots) : Math{};
    }

    /// The model's own symbol where it has one, else a letter.
    Math value(Values values, const char* letter, int place) {
        const Profile& profile = chain_.*values;
        if (place > n_ && !chain_.fixed_right) return {};
        if (place < 0) {
            const bool vanishes = is_uniform(profile) && chain_value(algebra_, profile, 0).is_zero();
            return vanishes && values == &System::Chain::damping ? Math{} : pattern_.letter(letter, place);
        }
        Math own = algebra_.show(chain_value(algebra_, profile, place - 1));
        const bool is_plain = own.kind == Math::Kind::name && (pattern_.is_whole() || is_uniform(profile));
        if (is_plain || (own.is(0) && is_uniform(profile))) return own;
        return math::alias(pattern_.letter(letter, place), std::move(own));
    }
    Math mass(int place) { return value(&System::Chain::mass, "m", place); }
    Math coefficient(bool damps, int place) {
        return damps ? value(&System::Chain::damping, "d", place) : value(&System::Chain::stiffness, "c", place);
    }

    /// An entry of D or K.
    Math band(bool damps, int row, int column) {
        if (std::abs(row - column) > 1) return {};
        if (row != column) return math::negated(tagged(coefficient(damps, std::max(row, column))));
        const Math behind = coefficient(damps, row);
        const Math ahead = coefficient(damps, row + 1);
        return tagged(compare(behind, ahead) == 0 ? math::product({math::number(2), behind})
                                                  : math::sum({behind, ahead}));
    }

    void put_balance(int place) {
        std::vector<Math> terms;
        for (const int spring : {place, place + 1}) {
            for (const bool damps : {false, true}) {
                const char* dots = damps ? "_dot" : "";
                const Math tension = math::product(
                    {coefficient(damps, spring), math::sum({q(spring, dots), math::negated(q(spring - 1, dots))})});
                terms.push_back(tagged(spring == place ? math::negated(tension) : tension));
            }
        }
        terms.push_back(tagged(value(&System::Chain::force, "F", place)));
        route_.put({tagged(math::product({mass(place), q(place, "_ddot")})), math::sum(std::move(terms))});
    }

    void write_masses() {
        route_.step(say("The equation of one mass of ‘%1’", algebra_.plant().document->parts[chain_.part].id),
                    say("Every mass %1 is pulled back by the spring %2 and the damper %3 before it, and forward by "
                        "those behind it. One equation therefore serves for all.",
                        in_sentence("m_i"), in_sentence("c_i"), in_sentence("d_i")));
        put_balance(Pattern::any);
        route_.set_rank(Derivation::Line::Rank::result);
        route_.put({math::letter("N"), math::number(n_)});
        put_profile(route_, algebra_, "m", "", chain_.mass, 1, chain_.part);
        put_profile(route_, algebra_, "c", "", chain_.stiffness, 1, chain_.part);
        put_profile(route_, algebra_, "d", "", chain_.damping, 1, chain_.part);
        put_profile(route_, algebra_, "F", "", chain_.force, 1, chain_.part);
        route_.tell(chain_.fixed_right
                        ? say("The first and the last mass are tied to walls, which do not move:")
                        : say("The first mass is tied to the wall, and the last has nothing behind it:"));
        put_balance(1);
        if (n_ > 1) put_balance(n_);
    }

    void write_continuum() {
        using math::letter;
        using math::product;
        const Continuum field(prefix_);
        const auto unless_zero = [&](const Profile& profile, Math term) {
            return is_uniform(profile) && chain_value(algebra_, profile, 0).is_zero() ? Math{}
                                                                                      : tagged(std::move(term));
        };
        const Math square = math::power(letter("Delta"), math::number(2));
        const auto tension = [&](const Profile& profile, const char* name, const char* further) {
            return unless_zero(profile,
                               product({square, field.divergence(letter(name), is_uniform(profile), further)}));
        };
        route_.tell(
            say("Let the masses lie %1 apart, along a line %2 of the length %3. For waves that are much longer "
                "than %1 the differences become derivatives, and the chain approaches the wave equation",
                in_sentence("Delta"), in_sentence("z"), in_sentence("L")));
        route_.put({tagged(product({letter("m"), field.by("tt")})),
                    math::sum({tension(chain_.stiffness, "c", ""), tension(chain_.damping, "d", "t"),
                               unless_zero(chain_.force, letter("F"))})});
        route_.tell(say("with the boundary conditions and the wave speed"));
        route_.put({tagged(Continuum::at(field.letter(), math::number(0))), Math{}});
        route_.put_beside(
            {tagged(Continuum::at(chain_.fixed_right ? field.letter() : field.by("z"), letter("L"))), Math{}});
        route_.put_beside(
            {letter("v"), product({letter("Delta"), math::call("sqrt", {math::fraction(letter("c"), letter("m"))})})});
    }

    void write_matrices() {
        using math::bold;
        route_.step(say("Banded matrices"), say("Row by row, the equations fill three matrices. A mass feels only its "
                                                "neighbours, so these are banded."));
        route_.put({math::sum({math::product({bold("M"), bold("q_ddot")}), math::product({bold("D"), bold("q_dot")}),
                               math::product({bold("K"), bold("q")})}),
                    bold("u")});
        route_.put_beside({bold("q"), pattern_.tuple([&](int place) { return q(place); })});
        route_.put_beside({bold("u"), pattern_.tuple([&](int place) { return pattern_.letter("F", place); })});
        route_.put_beside({with_size(math::list({bold("M"), bold("D"), bold("K")}), n_, n_)});
        route_.put({bold("M"), pattern_.banded(0, [&](int row, int /*column*/) { return tagged(mass(row)); })});
        for (const bool damps : {true, false}) {
            route_.put_beside({bold(damps ? "D" : "K"),
                               pattern_.banded(1, [&](int row, int column) { return band(damps, row, column); })});
        }
    }

    void write_state() {
        using math::bold;
        route_.step(say("State space"), say("The displacements and their rates make up the state. The mass matrix is "
                                            "diagonal, so its inverse divides each row by its mass."));
        route_.put(
            {bold("x_dot"), math::sum({math::product({bold("A"), bold("x")}), math::product({bold("B"), bold("u")})})});
        route_.put_beside({bold("x"), math::column({bold("q"), bold("q_dot")})});
        const auto by_mass = [](const char* name) {
            return math::negated(math::product({inverse(bold("M")), bold(name)}));
        };
        route_.put_beside({bold("A"), with_size(math::matrix({bold("0"), bold("I"), by_mass("K"), by_mass("D")}, 2),
                                                2 * n_, 2 * n_)});
        route_.put_beside({bold("B"), with_size(math::column({bold("0"), inverse(bold("M"))}), 2 * n_, n_)});
        if (n_ > 4) return;
        std::vector<Math> system(4UL * n_ * n_);
        std::vector<Math> gains(2UL * n_ * n_);
        for (int row = 0; row < n_; ++row) {
            system[row * 2 * n_ + n_ + row] = math::number(1);
            gains[(n_ + row) * n_ + row] = tagged(math::fraction(math::number(1), mass(row + 1)));
            for (int column = 0; column < 2 * n_; ++column) {
                system[(n_ + row) * 2 * n_ + column] =
                    tagged(math::negated(math::fraction(band(column >= n_, row + 1, column % n_ + 1), mass(row + 1))));
            }
        }
        route_.tell(say("Written out:"));
        route_.put({bold("A"), math::matrix(std::move(system), 2 * n_)});
        route_.put_beside({bold("B"), math::matrix(std::move(gains), n_)});
    }

    /// The row of C by column, if the output is a linear function of this chain's state alone.
    std::optional<std::map<int, Math>> output_row(const System::Output& output) {
        const Symbolic formula = algebra_.of(output.formula);
        std::map<int, Math> row;
        NameList states;
        for (const std::string& name : formula.names()) {
            if (algebra_.is_constant(name)) continue;
            const Signal signal = algebra_.system().signal(name);
            const Symbolic slope = algebra_.derivative(formula, name).expanded();
            const bool is_state = signal.kind == SignalKind::coordinate || signal.kind == SignalKind::rate;
            if (!is_state || signal.part != chain_.part || !algebra_.is_constant(slope)) return std::nullopt;
            row[signal.index - chain_.coordinate + (signal.kind == SignalKind::rate ? n_ : 0)] = algebra_.show(slope);
            states.add(name);
        }
        const std::optional<AffineParts> parts = affine_parts(algebra_, {{-1, formula}}, states);
        return parts && parts->offset.empty() ? std::optional(row) : std::nullopt;
    }

    void write_outputs() {
        using math::bold;
        const Math law = math::product({bold("C"), bold("x")});
        std::vector<std::map<int, Math>> rows;
        std::vector<Math> names;
        for (const System::Output& output : algebra_.system().outputs) {
            if (auto row = output_row(output)) {
                rows.push_back(std::move(*row));
                names.push_back(math::name(output.name));
            } else {
                route_.tell(say("The output %1 is left out below: it has no constant row in this state.", output.name));
            }
        }
        if (rows.empty()) {
            route_.tell(say("With the displacements as outputs:"));
            route_.put({bold("y"), law});
            return route_.put_beside({bold("C"), with_size(math::matrix({bold("I"), bold("0")}, 2), n_, 2 * n_)});
        }
        const int count = static_cast<int>(rows.size());
        route_.tell(pattern_.is_whole() ? say("And for the outputs:")
                                        : say("And for the outputs, with all other entries 0:"));
        route_.put({math::tuple(std::move(names)), law});
        if (!pattern_.is_whole()) route_.put_beside({with_size(bold("C"), count, 2 * n_)});
        std::vector<Math> cells(pattern_.is_whole() ? 2UL * n_ * count : 0);
        for (int row = 0; row < count; ++row) {
            for (auto& [column, entry] : rows[row]) {
                if (pattern_.is_whole()) {
                    cells[row * 2 * n_ + column] = std::move(entry);
                } else {
                    route_.put_beside({entry_letter("C", row, column, 2 * n_), std::move(entry)});
                }
            }
        }
        if (!cells.empty())
            route_.put_beside({bold("C"), with_size(math::matrix(std::move(cells), 2 * n_), count, 2 * n_)});
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const System::Chain& chain_;
    int n_;
    Pattern pattern_;
    std::string prefix_;
};

}  // namespace

void write_chain(RouteWriter& route, Algebra& algebra, const System::Chain& chain) {
    ChainSteps(route, algebra, chain).write();
}

}  // namespace oscilla::derivation
