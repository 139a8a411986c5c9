#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/analysis/poles/exact_beam.h"
#include "core/derivation/mechanism/beams.h"
#include "core/derivation/pages/continuum.h"
#include "core/derivation/pages/pattern.h"
#include "core/derivation/pages/routes.h"
#include "core/derivation/pages/vibration_steps.h"

namespace oscilla::derivation {
namespace {

constexpr int most_tabled_modes = 5;

/// A matrix of a uniform element. An entry has one factor h for its row and one for its column, if they are of slopes.
using ElementNumbers = std::array<std::array<int, 4>, 4>;
constexpr ElementNumbers element_stiffness{{{12, 6, -12, 6}, {6, 4, -6, 2}, {-12, -6, 12, -6}, {6, 2, -6, 4}}};
constexpr ElementNumbers element_mass{{{156, 22, 54, -13}, {22, 4, 13, -3}, {54, 13, 156, -22}, {-13, -3, -22, 4}}};

/// Freedoms from `first` up to, but not including, `end`.
struct Freedoms {
    int first, end;
};

Math times_width(int number, int power) {
    return math::product(
        {math::number(number), power == 0 ? math::number(1) : math::power(math::letter("h"), math::number(power))});
}

/// A piece of the sum of so many overlapping elements.
Math assembled(const ElementNumbers& numbers, int elements, Freedoms rows, Freedoms columns) {
    std::vector<Math> cells;
    for (int row = rows.first; row < rows.end; ++row) {
        for (int column = columns.first; column < columns.end; ++column) {
            int sum = 0;
            for (int first = 0; first < 2 * elements; first += 2) {
                if (std::min(row, column) >= first && std::max(row, column) < first + 4)
                    sum += numbers[row - first][column - first];
            }
            cells.push_back(times_width(sum, row % 2 + column % 2));
        }
    }
    return math::matrix(std::move(cells), columns.end - columns.first);
}

Math transpose_of(Math matrix) { return math::power(std::move(matrix), math::word("T")); }

Math over_z(Math integrand) {
    return math::row(
        {math::word("∫"), math::sign(" "), std::move(integrand), math::sign(" "), math::word("d"), math::letter("z")});
}

Math summed(Math term) { return math::row({math::word("∑"), math::sign(" "), std::move(term)}); }

/// Rows of four-digit numbers under their headings, with the number of the mode in front.
Math mode_table(const std::vector<Math>& headings, const std::vector<std::vector<double>>& rows, int first) {
    std::vector<Math> cells{math::letter("i")};
    cells.insert(cells.end(), headings.begin(), headings.end());
    for (const std::vector<double>& row : rows) {
        cells.push_back(math::number(first++));
        for (const double number : row) cells.push_back(four_digits(number));
    }
    return math::matrix(std::move(cells), static_cast<int>(headings.size()) + 1);
}

class BeamSteps {
public:
    BeamSteps(RouteWriter& route, Algebra& algebra, int index)
        : route_(route),
          algebra_(algebra),
          given_(algebra.system().beams[index]),
          beam_(algebra.plant().beams[index]),
          nodes_(given_.elements + 1, 5),
          is_uniform_(is_uniform(given_.bending_stiffness) && is_uniform(given_.mass_per_length)),
          has_forces_(std::ranges::count(algebra.system().beam_places, index, &System::BeamPlace::beam) > 0),
          stiffness_(material("EI", given_.bending_stiffness)),
          mass_(material("mu", given_.mass_per_length)),
          load_(material("p", given_.load)),
          length_(constant("L", given_.length)),
          damping_(constant("tau", given_.damping)) {}

    void write() {
        write_continuum();
        if (is_uniform_ && given_.masses.empty()) write_exact_modes();
        write_element();
        write_assembly();
        write_modes();
    }

private:
    [[nodiscard]] Math tagged(Math value) const { return math::from_parts(std::move(value), {given_.part}); }

    /// The model's own name if it has one, else a letter that `put_meanings` explains.
    Math symbol_for(const std::string& wish, Math value, bool is_constant) {
        if (value.is(0) || (is_constant && value.kind == Math::Kind::name)) return value;
        Math letter = math::letter(algebra_.system().names.find(wish) ? wish + "_0" : wish);
        meanings_.emplace_back(letter, value);
        return is_constant ? math::alias(std::move(letter), std::move(value)) : letter;
    }
    Math material(const std::string& letter, const Profile& profile) {
        const Symbolic value = algebra_.of(profile, 0, {{"z", Symbolic::symbol("z")}, {"i", 0}});
        return symbol_for(letter, algebra_.show(value), is_uniform(profile));
    }
    Math constant(const std::string& letter, const Quantity& formula) {
        return symbol_for(letter, algebra_.show(algebra_.of(formula)), true);
    }
    void put_meanings() {
        bool beside = false;
        for (const auto& [letter, value] : meanings_)
            route_.add({.math = math::equation({tagged(letter), tagged(value)}),
                        .beside = std::exchange(beside, true),
                        .rank = Derivation::Line::Rank::abbreviation});
    }

    [[nodiscard]] Math bending(const std::string& further) const {
        if (is_uniform(given_.bending_stiffness)) return math::product({stiffness_, field_.by("zzzz" + further)});
        const Math two = math::number(2);
        const Math operation = math::fraction(math::power(math::word("∂"), two),
                                              math::row({math::word("∂"), math::power(math::letter("z"), two)}));
        return math::row({operation, math::fence(math::product({stiffness_, field_.by("zz" + further)}))});
    }

    void put_boundary(std::size_t side) {
        // The orders of the derivatives that are 0 at a free, a pinned and a clamped end
        constexpr std::array<std::array<std::size_t, 2>, 3> orders{{{2, 3}, {0, 2}, {0, 1}}};
        const int held = held_freedoms(given_.ends[side]);
        const std::array meanings =
            side == 0 ? std::array{say("The left end is free, so it has no bending moment and no shear force:"),
                                   say("The left end is pinned, so it has no deflection and no bending moment:"),
                                   say("The left end is clamped, so it has no deflection and no slope:")}
                      : std::array{say("The right end is free, so it has no bending moment and no shear force:"),
                                   say("The right end is pinned, so it has no deflection and no bending moment:"),
                                   say("The right end is clamped, so it has no deflection and no slope:")};
        route_.tell(meanings[held]);
        for (const std::size_t order : orders[held]) {
            const Math value = order == 0 ? field_.letter() : field_.by(std::string(order, 'z'));
            route_.put_beside({tagged(Continuum::at(value, side == 0 ? Math{} : length_)), Math{}});
        }
    }

    void write_continuum() {
        using math::letter;
        using math::product;
        const auto at_points = [](const char* size, const char* place) {
            return summed(
                product({letter(size),
                         function_of(letter("delta"), {math::sum({letter("z"), math::negated(letter(place))})})}));
        };
        route_.step(say("The differential equation of ‘%1’", algebra_.plant().document->parts[given_.part].id),
                    say("By the theory of Euler and Bernoulli, the bending moment is the bending stiffness times the "
                        "curvature. The balance of a slice then gives the small upward deflection %1 at the place %2:",
                        in_sentence("w"), in_sentence("z")));
        const Math masses = math::sum({mass_, given_.masses.empty() ? Math{} : at_points("m_Pj", "z_Pj")});
        route_.put({math::sum({tagged(product({masses, field_.by("tt")})), tagged(product({damping_, bending("t")})),
                               tagged(bending(""))}),
                    math::sum({tagged(load_), has_forces_ ? at_points("F_wj", "z_j") : Math{}})});
        route_.set_rank(Derivation::Line::Rank::result);
        put_meanings();
        if (has_forces_)
            route_.tell(say("Other parts exert the forces %1 at the places %2, for which Dirac’s function %3 stands.",
                            in_sentence("F_wj"), in_sentence("z_j"), in_sentence("delta")));
        if (!given_.masses.empty()) route_.tell(say("It carries these point masses:"));
        for (std::size_t k = 0; k < given_.masses.size(); ++k) {
            const std::string index = "_P" + std::to_string(k + 1);
            route_.put({tagged(letter("m" + index)), tagged(algebra_.show(algebra_.of(given_.masses[k].mass)))});
            route_.put_beside({tagged(letter("z" + index)), tagged(algebra_.show(algebra_.of(given_.masses[k].at)))});
        }
        put_boundary(0);
        put_boundary(1);
        if (has_forces_ || !given_.masses.empty())
            route_.tell(say("A force or a mass at an end counts as lying just inside it."));
    }

    [[nodiscard]] std::vector<Math> frequency_equation(const Math& argument) const {
        const auto of = [&](const char* function) { return math::call(function, {argument}); };
        const int left = held_freedoms(given_.ends[0]);
        const int right = held_freedoms(given_.ends[1]);
        if (left == 1 && right == 1) return {of("sin"), Math{}};
        if (left == 1 || right == 1) return {of("tan"), of("tanh")};
        return {math::product({of("cos"), of("cosh")}), math::number(left == right ? 1 : -1)};
    }

    void write_exact_modes() {
        using math::letter;
        using math::product;
        const Math along = product({letter("beta"), letter("z")});
        std::vector<Math> terms;
        for (const char* function : {"cos", "sin", "cosh", "sinh"})
            terms.push_back(product({letter("C_" + std::to_string(terms.size() + 1)), math::call(function, {along})}));
        route_.step(say("The frequency equation"),
                    say("Left to itself and without damping, a uniform beam vibrates with a circular frequency %1 in "
                        "the shape",
                        in_sentence("omega")));
        route_.put({function_of(letter("phi"), {letter("z")}), math::sum(std::move(terms))});
        route_.put_beside(
            {letter("omega"), tagged(product({math::power(letter("beta"), math::number(2)),
                                              math::call("sqrt", {math::fraction(stiffness_, mass_)})}))});
        route_.tell(say("The four boundary conditions leave a shape other than 0 only if"));
        route_.put(frequency_equation(product({letter("beta"), length_})));

        const int rigid = std::max(2 - held_freedoms(given_.ends[0]) - held_freedoms(given_.ends[1]), 0);
        const Variables<double> variables{algebra_.plant().settings.data()};
        const double scale = std::sqrt(given_.bending_stiffness.entries[0].program.run(variables) /
                                       given_.mass_per_length.entries[0].program.run(variables)) /
                             (beam_.length * beam_.length);
        std::vector<std::vector<double>> rows;
        for (int k = rigid; k < std::min(beam_.count(), rigid + most_tabled_modes); ++k) {
            const double root = exact_beta_length(given_.ends[0], given_.ends[1], k);
            rows.push_back({root, root * root * scale, std::sqrt(beam_.omega_squared[k])});
        }
        if (rigid > 0) route_.tell(say("Its supports also let it move as a rigid body, with the frequency 0."));
        route_.tell(
            say("These are the first roots and their circular frequencies in rad/s, with those of the finite "
                "elements beside them:"));
        route_.put({mode_table({product({letter("beta_i"), length_}), letter("omega_i"), letter("omega_i_FE")}, rows,
                               rigid + 1)});
    }

    [[nodiscard]] Math node_freedom(int node, int own) const { return nodes_.letter(own == 0 ? "v" : "psi", node); }
    [[nodiscard]] Math stiffness_factor() const {
        return math::fraction(stiffness_, math::power(math::letter("h"), math::number(3)));
    }
    [[nodiscard]] Math mass_factor() const {
        return math::fraction(math::product({mass_, math::letter("h")}), math::number(420));
    }

    void put_cubics() {
        using math::letter;
        using math::product;
        const int any = Pattern::any;
        route_.put({field_.letter(), product({transpose_of(math::bold("n")), math::bold("u_e")})});
        route_.put_beside({math::bold("u_e"), math::column({node_freedom(any, 0), node_freedom(any, 1),
                                                            node_freedom(any + 1, 0), node_freedom(any + 1, 1)})});
        const auto cubic = [](std::array<int, 4> factors) {
            std::vector<Math> terms{math::number(factors[0])};
            for (std::size_t k = 1; k < 4; ++k)
                terms.push_back(product(
                    {math::number(factors[k]), math::power(letter("xi"), math::number(static_cast<double>(k)))}));
            return math::sum(std::move(terms));
        };
        route_.put_beside(
            {math::bold("n"), math::column({cubic({1, 0, -3, 2}), product({letter("h"), cubic({0, 1, -2, 1})}),
                                            cubic({0, 0, 3, -2}), product({letter("h"), cubic({0, 0, -1, 1})})})});
        route_.put_beside({letter("h"), math::fraction(length_, math::number(given_.elements))});
    }

    void write_element() {
        using math::bold;
        using math::letter;
        using math::product;
        route_.step(say("One element"),
                    say("Cut the beam into elements of the length %1. In each, the deflection is the cubic that has "
                        "the deflections %2 and the slopes %3 of its two nodes. With %4 from 0 to 1 along it:",
                        in_sentence("h"), in_sentence("v"), in_sentence("psi"), in_sentence("xi")));
        put_cubics();
        route_.tell(
            say("The energy of bending gives its stiffness matrix, and the kinetic energy its consistent mass "
                "matrix. The integrals run over the element."));
        const Math two = math::number(2);
        const auto curvature = [&](Math shapes) {
            return math::fraction(math::row({math::power(math::word("d"), two), std::move(shapes)}),
                                  math::row({math::word("d"), math::power(letter("z"), two)}));
        };
        const auto put = [&](const char* name, Math integrand, const Profile& profile, Math closed) {
            std::vector sides{bold(name), over_z(std::move(integrand))};
            if (is_uniform(profile)) sides.push_back(tagged(std::move(closed)));
            route_.put(std::move(sides));
        };
        put("K_e", product({stiffness_, curvature(bold("n")), curvature(transpose_of(bold("n")))}),
            given_.bending_stiffness, product({stiffness_factor(), assembled(element_stiffness, 1, {0, 4}, {0, 4})}));
        put("M_e", product({mass_, bold("n"), transpose_of(bold("n"))}), given_.mass_per_length,
            product({mass_factor(), assembled(element_mass, 1, {0, 4}, {0, 4})}));
        if (!load_.is(0))
            put("f_e", product({load_, bold("n")}), given_.load,
                product({math::fraction(product({load_, letter("h")}), math::number(12)),
                         math::tuple({times_width(6, 0), times_width(1, 1), times_width(6, 0), times_width(-1, 1)})}));
        if (!is_uniform_ || !is_uniform(given_.load))
            route_.tell(say("Where a value changes along the beam, Gauss’s rule with four points gives the integral."));
    }

    void put_blocks() {
        const int last = given_.elements + 1;
        const auto block = [&](const char* name, int element) {
            return math::bold(name + ("_" + nodes_.label(element)));
        };
        route_.put({math::bold("K_e"), math::matrix({block("A", Pattern::any), block("B", Pattern::any),
                                                     transpose_of(block("B", Pattern::any)), block("C", Pattern::any)},
                                                    2)});
        route_.put_beside({math::bold("K"), nodes_.banded(1, [&](int row, int column) {
                               if (row != column)
                                   return tagged(row < column ? block("B", row) : transpose_of(block("B", column)));
                               return tagged(math::sum(
                                   {row > 1 ? block("C", row - 1) : Math{}, row < last ? block("A", row) : Math{}}));
                           })});
    }

    void put_uniform(int elements, Freedoms rows, Freedoms columns, const std::string& index) {
        const auto put = [&](const char* name, const Math& factor, const ElementNumbers& numbers) {
            route_.put({math::bold(name + index),
                        tagged(math::product({factor, assembled(numbers, elements, rows, columns)}))});
        };
        put("K", stiffness_factor(), element_stiffness);
        put("M", mass_factor(), element_mass);
    }

    void write_supports() {
        std::vector<Math> held;
        for (const std::size_t side : {0U, 1U}) {
            for (int own = 0; own < held_freedoms(given_.ends[side]); ++own)
                held.push_back(tagged(node_freedom(side == 0 ? 1 : given_.elements + 1, own)));
        }
        if (held.empty())
            return route_.tell(say("No support holds it, so all %1 rows and columns stay.", given_.freedoms()));
        route_.tell(say("The supports hold these freedoms. Strike out their rows and columns, which leaves %1 of each.",
                        given_.freedoms()));
        held.emplace_back();
        route_.put(std::move(held));
    }

    void write_assembly() {
        using math::bold;
        using math::product;
        route_.step(
            say("Assembly"),
            say("Element %1 lies between node %1 and the next, so neighbours share a node. There their blocks of "
                "2 × 2 entries overlap and add up, which makes the matrices banded. The mass matrix has the "
                "same pattern.",
                in_sentence("i")));
        put_blocks();
        if (!nodes_.is_whole()) route_.put_beside({math::letter("N"), math::number(given_.elements + 1)});
        if (is_uniform_ && given_.elements > 1) {
            route_.tell(say("The two rows of an inner node, from the node before it to the node behind it, are"));
            put_uniform(2, {2, 4}, {0, 6}, "_i");
        }
        write_supports();
        // A pinned right end strikes a row that is not the last.
        if (is_uniform_ && given_.freedoms() <= 4 && given_.ends[1] != BeamEnd::pinned && given_.masses.empty()) {
            const Freedoms left{held_freedoms(given_.ends[0]), held_freedoms(given_.ends[0]) + given_.freedoms()};
            put_uniform(given_.elements, left, left, "");
        }
        const auto shapes_at = [](const char* place) { return function_of(bold("n"), {math::letter(place)}); };
        if (!given_.masses.empty()) {
            route_.tell(say("Each point mass adds to the mass matrix of the element that it lies in:"));
            route_.put({tagged(math::row({math::letter("m_Pj"), math::sign(" "), shapes_at("z_Pj"), math::sign(" "),
                                          function_of(transpose_of(bold("n")), {math::letter("z_Pj")})}))});
        }
        route_.tell(has_forces_ ? say("The freedoms that are left make up %1. A force is shared among the nodes of its "
                                      "element by the same cubics:",
                                      in_sentence("u", true))
                                : say("The freedoms that are left make up %1:", in_sentence("u", true)));
        route_.put({tagged(math::sum({product({bold("M"), bold("u_ddot")}),
                                      product({damping_, bold("K"), bold("u_dot")}), product({bold("K"), bold("u")})})),
                    math::sum({load_.is(0) ? Math{} : tagged(bold("f")),
                               has_forces_ ? summed(product({shapes_at("z_j"), math::letter("F_wj")})) : Math{}})});
    }

    void write_modes() {
        using math::bold;
        using math::letter;
        using math::product;
        const Math square = math::power(letter("omega_i"), math::number(2));
        const auto shape_at = [](const char* place) { return function_of(letter("phi_i"), {letter(place)}); };
        route_.step(say("Modal equations"),
                    say("The natural modes of these matrices are orthogonal in both. Scaled to a peak near 1, they "
                        "have the modal masses %1, and their amplitudes %2 are the beam’s coordinates.",
                        in_sentence("m_i"), in_sentence("q_i")));
        route_.put({product({bold("K"), bold("phi_i")}), product({square, bold("M"), bold("phi_i")})});
        route_.put_beside({letter("m_i"), product({transpose_of(bold("phi_i")), bold("M"), bold("phi_i")})});
        route_.put_beside(
            {Continuum::at(field_.letter(), letter("z")), summed(product({shape_at("z"), letter("q_i")}))});
        route_.tell(say("Each mode is then an oscillator of its own. These are the equations that are integrated:"));
        const Math motion = math::sum(
            {letter("q_i_ddot"), product({damping_, square, letter("q_i_dot")}), product({square, letter("q_i")})});
        route_.put({tagged(product({letter("m_i"), motion})),
                    math::sum({load_.is(0) ? Math{} : tagged(over_z(product({shape_at("z"), load_}))),
                               has_forces_ ? summed(product({shape_at("z_j"), letter("F_wj")})) : Math{}})});
        route_.set_rank(Derivation::Line::Rank::result);
        const std::string first = algebra_.system().state_name(given_.coordinate);
        route_.tell(
            given_.count == given_.freedoms()
                ? say("All modes are kept, so nothing is neglected. The model names the first amplitude ‘%1’.", first)
                : say("The lowest modes are kept, and a static shape for each place with a force: %1 shapes in "
                      "all. The model names the first amplitude ‘%2’.",
                      given_.count, first));
        route_.tell(say("With the present parameters, in rad/s, Hz and kg:"));
        std::vector<std::vector<double>> rows;
        for (int k = 0; k < std::min(beam_.count(), most_tabled_modes); ++k) {
            const double omega = std::sqrt(beam_.omega_squared[k]);
            rows.push_back({omega, omega / (2 * std::numbers::pi), beam_.modal_mass[k]});
        }
        route_.put({mode_table({letter("omega_i"), letter("f_i"), letter("m_i")}, rows, 1)});
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const System::Beam& given_;
    const Plant::Beam& beam_;
    Continuum field_{"w"};
    Pattern nodes_;
    bool is_uniform_;
    bool has_forces_;
    std::vector<std::pair<Math, Math>> meanings_;  ///< of the letters below that are not the model's
    Math stiffness_, mass_, load_, length_, damping_;
};

/// φ₁·q₁ + φ₂·q₂ + …, with the first few numbers.
Math first_modal_terms(const std::vector<double>& shapes) {
    constexpr std::size_t most = 4;
    std::vector<Math> terms;
    for (std::size_t k = 0; k < std::min(shapes.size(), most); ++k) {
        const double shape = std::abs(shapes[k]) < 1e-9 ? 0 : shapes[k];
        terms.push_back(math::product({four_digits(shape), math::letter("q_" + std::to_string(k + 1))}));
    }
    if (shapes.size() > most && !math::sum(terms).is(0)) terms.push_back(math::word("…"));
    return math::sum(std::move(terms));
}

}  // namespace

void write_beam(RouteWriter& route, Algebra& algebra, int beam) { BeamSteps(route, algebra, beam).write(); }

void write_beam_forces(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, bool for_beams) {
    if (mechanism.beam_points.empty()) return;
    const System& system = algebra.system();
    route.step(say("Forces on beams"),
               for_beams
                   ? say("Springs, dampers and forces act at single places. Each place has its deflection, which "
                         "the modes give, and the sum of the upward forces there.")
                   : say("To the bodies, a place on a beam is an anchor that moves up by the deflection there. That "
                         "follows from the beam’s own equations in the algorithmic route, into which the upward "
                         "force at the place enters."));
    std::set<std::string> needed;
    int number = 0;
    for (const Mechanism::HeldPoint& point : mechanism.beam_points) {
        const int part = system.beams[point.beam].part;
        const auto tagged = [&](Math value) { return math::from_parts(std::move(value), {part}); };
        const std::string index = std::to_string(++number);
        const Math place = math::letter("z_" + index);
        route.tell(say("Place %1, on ‘%2’:", number, algebra.plant().document->parts[part].id));
        route.put({tagged(place), tagged(algebra.show(algebra.of(system.beam_places[point.places[0]].at[0])))});
        std::vector sides{tagged(math::name(point.deflection)), tagged(Continuum::at(math::letter("w"), place))};
        if (for_beams) sides.push_back(tagged(first_modal_terms(algebra.plant().beam_places[point.places[0]].shapes)));
        route.put_beside(std::move(sides));
        const Terms force = force_on_beam(algebra, mechanism, point);
        route.put({math::letter("F_w" + index), listed(algebra, force)});
        if (for_beams) route.set_rank(Derivation::Line::Rank::result);
        if (!beam_preload(algebra.plant(), point).is_zero())
            route.tell(say("The last number is the preload with which the balanced beam holds up what hangs there."));
        needed.merge(algebra.needs(total(force)));
    }
    std::vector<std::string> lengths = mechanism.lengths;
    std::erase_if(lengths, [&](const std::string& name) { return !needed.contains(name); });
    if (for_beams && !lengths.empty()) tell_of_lengths(route, algebra, lengths, false);
}

}  // namespace oscilla::derivation
