#include "core/derivation/pages/vibration_steps.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/matrices/dense.h"
#include "core/base/numbers.h"
#include "core/derivation/laws/vibration.h"
#include "core/derivation/math/written.h"

namespace oscilla::derivation {
namespace {

using math::letter;

Math squared_letter(const char* name) { return math::power(letter(name), math::number(2)); }
Math root_of(Math square) { return math::call("sqrt", {std::move(square)}); }
Math one_less(Math value) { return math::sum({math::number(1), math::negated(std::move(value))}); }
Math greater(Math left, Math right) { return math::row({std::move(left), math::sign(">"), std::move(right)}); }

std::vector<int> parts_in(const Terms& terms) {
    std::set<int> parts;
    for (const Term& term : terms) {
        if (term.part >= 0) parts.insert(term.part);
    }
    return {parts.begin(), parts.end()};
}

class VibrationSteps {
public:
    VibrationSteps(RouteWriter& route, Algebra& algebra, const SmallMotion& motion)
        : route_(route), algebra_(algebra), motion_(motion), rest_(*motion.rest), n_(motion.size()) {}

    void write_oscillator() {
        const Oscillator oscillator = oscillator_of(motion_);
        if (!oscillator.zeta) return;
        const Terms& mass = motion_.M[0][0];
        const Terms& stiffness = motion_.K[0][0];
        const double omega = rest_.number(*oscillator.omega0);
        const double zeta = rest_.number(*oscillator.zeta);
        route_.step(say("Natural frequency and damping"),
                    say("Without damping it swings with the natural angular frequency %1.", in_sentence("omega_0")));
        put({letter("omega_0"), root_of(math::fraction(letter("K_eff"), letter("M_eff"))),
             formula(*oscillator.omega0, mass + stiffness)},
            omega, "rad/s");
        const Math turn = math::product({math::number(2), math::name("pi")});
        put({letter("f_0"), math::fraction(letter("omega_0"), turn)}, omega / (2 * std::numbers::pi), "Hz");
        put({letter("T_0"), math::fraction(turn, letter("omega_0"))}, 2 * std::numbers::pi / omega, "s", true);
        if (oscillator.zeta->is_zero()) {
            route_.tell(say("Nothing damps the small motion, so the damping ratio %1 is 0.", in_sentence("zeta")));
        } else {
            route_.tell(say("The damping ratio %1 compares the damping with the critical one.", in_sentence("zeta")));
            const Math critical =
                math::product({math::number(2), root_of(math::product({letter("K_eff"), letter("M_eff")}))});
            put({letter("zeta"), math::fraction(letter("D_eff"), critical),
                 formula(*oscillator.zeta, mass + stiffness + motion_.D[0][0])},
                zeta);
            write_damped(omega, zeta);
        }
        if (zeta >= 0) write_magnification(omega, zeta);
    }

    void write_two_modes() {
        const TwoModes modes = two_modes_of(motion_);
        const Math square = squared_letter("omega");
        const auto polynomial = [&](Math a, Math b, Math c) {
            return math::sum({math::product({std::move(a), math::power(letter("omega"), math::number(4))}),
                              math::negated(math::product({std::move(b), square})), std::move(c)});
        };
        Terms masses;
        Terms springs;
        for (const int k : {0, 1, 2, 3}) {
            masses = masses + motion_.M[k / 2][k % 2];
            springs = springs + motion_.K[k / 2][k % 2];
        }
        begin_modes();
        route_.put({determinant(), polynomial(letter("p_4"), letter("p_2"), letter("p_0")), Math{}});
        put({letter("p_4"), formula(modes.a, masses)}, rest_.number(modes.a));
        put({letter("p_2"), formula(modes.b, masses + springs)}, rest_.number(modes.b), {}, true);
        put({letter("p_0"), formula(modes.c, springs)}, rest_.number(modes.c), {}, true);
        if (modes.roots.empty())
            return route_.tell(
                say("Its roots are complex, so there are no natural frequencies: the two modes merge into flutter."));
        route_.tell(say("It is quadratic in the square of the frequency:"));
        const Math root = root_of(math::sum(
            {squared_letter("p_2"), math::negated(math::product({math::number(4), letter("p_4"), letter("p_0")}))}));
        route_.put({squared_letter("omega_1_2"), math::fraction(math::row({letter("p_2"), math::sign("∓"), root}),
                                                                math::product({math::number(2), letter("p_4")}))});
        const auto add_formula = [&](std::vector<Math>& sides, const std::optional<std::array<Symbolic, 2>>& terms) {
            if (terms)
                sides.push_back(math::from_parts(math::sum({algebra_.show((*terms)[0]), algebra_.show((*terms)[1])}),
                                                 parts_in(masses + springs)));
        };
        for (const int k : {0, 1}) {
            std::vector sides{squared_letter(k == 0 ? "omega_1" : "omega_2")};
            add_formula(sides, modes.roots[k].square_formula);
            put(std::move(sides), modes.roots[k].square, "/s²");
            put_frequency(k, modes.roots[k].square);
        }
        route_.step(say("Mode shapes"), say("Put each root back into one of the equations. It gives the ratio of the "
                                            "two amplitudes in that mode:"));
        const auto entry = [](const char* index) {
            return math::sum(
                {letter(std::string("K_") + index),
                 math::negated(math::product({squared_letter("omega_i"), letter(std::string("M_") + index)}))});
        };
        route_.put({letter("mu_i"), math::fraction(deviation(1), deviation(0)),
                    math::negated(math::fraction(entry("11"), entry("12")))});
        for (const int k : {0, 1}) {
            const double ratio = modes.roots[k].ratio;
            if (std::isnan(ratio)) return route_.tell(say("The two frequencies are equal, so every shape is a mode."));
            if (std::isinf(ratio)) {
                route_.tell(say("In mode %1 only %2 moves.", k + 1, in_sentence(motion_.unknown(1).name)));
                continue;
            }
            std::vector sides{letter("mu_" + std::to_string(k + 1))};
            add_formula(sides, modes.roots[k].ratio_formula);
            put(std::move(sides), ratio, {}, k > 0);
        }
    }

    void write_many_modes() {
        begin_modes();
        route_.put({determinant(), Math{}});
        route_.tell(say("With more than two coordinates its roots are found in numbers:"));
        const std::vector<Complex> squares = frequency_squares();
        for (int k = 0; k < n_; ++k) {
            if (squares[k].imag() != 0) continue;
            put({math::power(letter("omega_" + std::to_string(k + 1)), math::number(2))}, squares[k].real(), "/s²");
            put_frequency(k, squares[k].real());
        }
        if (std::ranges::any_of(squares, [](Complex value) { return value.imag() != 0; }))
            route_.tell(say("The other roots are complex: their modes merge into flutter."));
    }

    void write_stability() {
        const auto entry = [&](int row, int column) { return total(motion_.K[row][column]); };
        const bool is_symmetric = n_ == 1 || (n_ == 2 && rest_.simplified(entry(0, 1) - entry(1, 0)).is_zero());
        route_.step(say("Stability"),
                    !is_symmetric ? say("The equilibrium is stable if no solution of the linear equations grows.")
                    : n_ == 1
                        ? say("The equilibrium is stable if the stiffness is positive and the damping is not negative:")
                        : say("The equilibrium is stable if the stiffness matrix is positive definite and the damping "
                              "feeds no energy in:"));
        if (is_symmetric) put_condition(letter(n_ == 1 ? "K_eff" : "K_11"), motion_.K[0][0]);
        if (n_ == 1 && motion_.number(motion_.D[0][0]) < 0) put_condition(letter("D_eff"), motion_.D[0][0]);
        if (n_ == 2 && is_symmetric && entry(0, 1).is_zero()) {
            put_condition(letter("K_22"), motion_.K[1][1]);
        } else if (n_ == 2 && is_symmetric) {
            const Math name = math::row({math::word("det"), math::sign(" "), math::bold("K")});
            const Symbolic value = entry(0, 0) * entry(1, 1) - entry(0, 1) * entry(1, 0);
            value.length() > 100 ? route_.put({greater(name, {})}) : put_condition(name, {{-1, value}});
        }
        route_.tell(verdict());
        if (!algebra_.system().controllers.empty())
            route_.tell(say("This holds without the controllers. The analysis gives the poles of the closed loop."));
    }

private:
    [[nodiscard]] Math formula(const Symbolic& value, const Terms& from) const {
        return math::from_parts(algebra_.show(value), parts_in(from));
    }
    [[nodiscard]] Math deviation(int k) const {
        return math::from_parts(algebra_.show(motion_.deviation(motion_.unknown(k).name)), {motion_.unknown(k).part});
    }

    /// A formula too long for the page is left to the number.
    void put(std::vector<Math> sides, double number, const std::string& unit = {}, bool beside = false) {
        if (breadth(sides.back()) > 1.5 * page_width) sides.pop_back();
        add_number(sides, number, unit);
        route_.add({.math = math::equation(std::move(sides)), .beside = beside});
    }

    void put_frequency(int k, double square) {
        if (square <= 0) return;
        put({letter("omega_" + std::to_string(k + 1))}, std::sqrt(square), "rad/s", true);
        put({letter("f_" + std::to_string(k + 1))}, std::sqrt(square) / (2 * std::numbers::pi), "Hz", true);
    }

    void begin_modes() {
        route_.step(say("Natural frequencies"), say("Without damping and loads, all coordinates can swing with one "
                                                    "frequency %1 where the characteristic equation holds:",
                                                    in_sentence("omega")));
    }

    static Math determinant() {
        return function_of(
            math::word("det"),
            {math::sum({math::bold("K"), math::negated(math::product({squared_letter("omega"), math::bold("M")}))})});
    }

    void write_damped(double omega, double zeta) {
        const Symbolic mass = total(motion_.M[0][0]);
        const Symbolic decay = mass.length() > 60 ? total(motion_.D[0][0]).held() / (2 * mass.held())
                                                  : rest_.simplified(total(motion_.D[0][0]) / (2 * mass));
        put({letter("delta"), math::product({letter("zeta"), letter("omega_0")}),
             formula(decay, motion_.M[0][0] + motion_.D[0][0])},
            zeta * omega, "/s");
        if (std::abs(zeta) > 1 - 1e-12)
            return route_.tell(say("With the present numbers the damping is critical or more, so it does not swing."));
        route_.tell(say("Below the critical damping it swings with the damped angular frequency:"));
        std::vector sides{letter("omega_d"),
                          math::product({letter("omega_0"), root_of(one_less(squared_letter("zeta")))})};
        if (mass.length() + decay.length() + total(motion_.K[0][0]).length() <= 40) {
            const Terms all = motion_.M[0][0] + motion_.D[0][0] + motion_.K[0][0];
            const Math square = math::sum(
                {algebra_.show(rest_.simplified(total(motion_.K[0][0]) / mass)), algebra_.show(-decay * decay)});
            sides.push_back(math::from_parts(root_of(square), parts_in(all)));
        }
        put(std::move(sides), omega * std::sqrt(1 - zeta * zeta), "rad/s");
    }

    void write_magnification(double omega, double zeta) {
        const bool is_damped = !total(motion_.D[0][0]).is_zero();
        route_.step(say("Magnification"),
                    say("A harmonic load of the amplitude %1 and the angular frequency %2 drives a steady swing of the "
                        "amplitude %3. The magnification %4 compares it with the static deflection.",
                        in_sentence("f_a"), in_sentence("Omega"), in_sentence("x_a"), in_sentence("V")));
        const Math detuning = one_less(squared_letter("eta"));
        const Math friction = math::product({math::number(2), letter("zeta"), letter("eta")});
        route_.put({letter("eta"), math::fraction(letter("Omega"), letter("omega_0"))});
        route_.put_beside(
            {letter("x_a"), math::product({letter("V"), math::fraction(letter("f_a"), letter("K_eff"))})});
        route_.put({function_of(letter("V"), {letter("eta")}),
                    math::fraction(math::number(1), amplitude(detuning, is_damped ? friction : Math{}))});
        if (is_damped) route_.put_beside({math::call("tan", {math::name("psi")}), math::fraction(friction, detuning)});
        if (zeta == 0) {
            route_.tell(say("Without damping it grows beyond all bounds in resonance."));
        } else if (2 * zeta * zeta >= 1) {
            route_.tell(say("The swing lags by the angle %1. With this much damping there is no resonance peak.",
                            in_sentence("psi")));
        } else {
            route_.tell(say("The swing lags by the angle %1. The resonance peak is:", in_sentence("psi")));
            put({letter("V_max"),
                 math::fraction(math::number(1), math::product({math::number(2), letter("zeta"),
                                                                root_of(one_less(squared_letter("zeta")))}))},
                1 / (2 * zeta * std::sqrt(1 - zeta * zeta)));
            put({letter("Omega_max"),
                 math::product(
                     {letter("omega_0"), root_of(one_less(math::product({math::number(2), squared_letter("zeta")})))})},
                omega * std::sqrt(1 - 2 * zeta * zeta), "rad/s", true);
        }
        for (const std::string& name : motion_.mechanism.motions) {
            if (name.ends_with("_dot")) write_base_excitation(name.substr(0, name.rfind('_')));
        }
    }

    /// |real + i·imaginary|
    static Math amplitude(Math real, Math imaginary) {
        const auto square = [](Math value) {
            if (value.is_negative()) value = math::negated(std::move(value));
            return value.is(1) ? value : math::power(std::move(value), math::number(2));
        };
        if (!real.is(0) && !imaginary.is(0))
            return root_of(math::sum({square(std::move(real)), square(std::move(imaginary))}));
        Math only = real.is(0) ? std::move(imaginary) : std::move(real);
        if (only.is_negative()) only = math::negated(std::move(only));
        return only.kind == Math::Kind::sum ? math::call("abs", {std::move(only)}) : only;
    }

    /// For f = k·w + d·ẇ + m·ẅ the ratio of the amplitudes is V·|k/K − (m/M)·η² + i·(d/D)·2ζη|.
    void write_base_excitation(const std::string& name) {
        const auto share = [&](const char* suffix, const SmallMotion::Matrix& of) {
            const Symbolic slope =
                total(motion_.f[0]).slopes([&](const std::string& own) { return own == name + suffix; })[name + suffix];
            return slope.is_zero() ? slope : rest_.simplified(slope / total(of[0][0]));
        };
        if (total(motion_.f[0]).length() > 60 ||
            (total(motion_.D[0][0]).is_zero() && total(motion_.f[0]).names().contains(name + "_dot")))
            return;
        const Symbolic inertia = share("_ddot", motion_.M);
        const Symbolic spring = share("", motion_.K);
        const Math real =
            math::sum({algebra_.show(spring),
                       math::product({algebra_.show(spring.is_zero() && rest_.number(inertia) > 0 ? inertia : -inertia),
                                      squared_letter("eta")})});
        const Math factor = amplitude(
            real, math::product({algebra_.show(2 * share("_dot", motion_.D)), letter("zeta"), letter("eta")}));
        if (factor.is(0)) return;
        route_.tell(
            say("Where the prescribed motion %1 is harmonic, the ratio of the amplitudes is:", in_sentence(name)));
        route_.put({math::fraction(letter("x_a"), letter(name + "_a")),
                    math::product({factor, function_of(letter("V"), {letter("eta")})})});
    }

    /// name > 0, and then what adds to it against what takes from it: c·a² > m·g·l/2.
    void put_condition(const Math& name, const Terms& terms) {
        if (total(terms).plain().is_zero()) return route_.put({name, Math{}});
        const NameTest all = [](const std::string&) { return true; };
        std::map<Symbolic, Symbolic> net;
        for (const Symbolic::Monomial& term : total(terms).plain().monomials(all))
            net[term.constant * term.varying] = term.number;
        std::array<Terms, 2> sides;
        for (const Term& term : terms) {
            for (const Symbolic::Monomial& own : term.value.plain().monomials(all)) {
                const auto found = net.find(own.constant * own.varying);
                if (found == net.end()) continue;
                const bool has_function = !found->first.calls().empty();  // such as a cosine that is negative there
                const bool takes = rest_.number(has_function ? found->second * found->first : found->second) < 0;
                sides[takes ? 1 : 0].push_back({term.part, (takes ? -1 : 1) * own.number * found->first});
            }
        }
        const Math in_symbols = greater(motion_.shortest(sides[0]), motion_.shortest(sides[1]));
        const double adds = motion_.number(sides[0]);
        const double takes = motion_.number(sides[1]);
        route_.put({math::row({greater(name, {}), math::sign("⇔"), in_symbols})});
        if (sides[1].empty() || rest_.simplified(total(terms)).is_number()) return;
        const double margin = motion_.number(terms);
        route_.put_beside({math::fence(math::row({four_digits(adds),
                                                  math::sign(margin > 0   ? ">"
                                                             : margin < 0 ? "<"
                                                                          : "="),
                                                  four_digits(takes)}))});
    }

    [[nodiscard]] DenseMatrix by_mass(const SmallMotion::Matrix& matrix) const {
        DenseMatrix mass(n_, n_);
        DenseMatrix other(n_, n_);
        for (int row = 0; row < n_; ++row) {
            for (int column = 0; column < n_; ++column) {
                mass(row, column) = motion_.number(motion_.M[row][column]);
                other(row, column) = motion_.number(matrix[row][column]);
            }
        }
        std::optional<DenseMatrix> result = solve_dense(std::move(mass), std::move(other));
        if (!result) throw Error(say("the mass matrix is singular at the equilibrium."));
        return std::move(*result);
    }

    /// The eigenvalues of M⁻¹·K, ascending, without their rounding.
    [[nodiscard]] std::vector<Complex> frequency_squares() const {
        const DenseMatrix matrix = by_mass(motion_.K);
        const double size = largest_magnitude(matrix.entries());
        std::vector<Complex> values = eigensystem(matrix, false).values;
        for (Complex& value : values)
            value = {std::abs(value.real()) < 1e-13 * size ? 0 : value.real(),
                     std::abs(value.imag()) < 1e-7 * size ? 0 : value.imag()};
        std::ranges::sort(values, {}, [](Complex value) { return value.real(); });
        return values;
    }

    [[nodiscard]] Message verdict() const {
        const DenseMatrix stiffness = by_mass(motion_.K);
        const DenseMatrix damping = by_mass(motion_.D);
        DenseMatrix a(2 * n_, 2 * n_);
        for (int row = 0; row < n_; ++row) {
            a(row, n_ + row) = 1;
            for (int column = 0; column < n_; ++column) {
                a(n_ + row, column) = -stiffness(row, column);
                a(n_ + row, n_ + column) = -damping(row, column);
            }
        }
        const std::vector<Complex> squares = frequency_squares();
        const bool is_neutral = std::ranges::count(squares, Complex()) > 0;
        // A double pole at 0 is found only to the root of the rounding.
        const double noise = (is_neutral ? 1e-6 : 1e-11) *
                             (std::sqrt(largest_magnitude(stiffness.entries())) + largest_magnitude(damping.entries()));
        if (std::ranges::any_of(eigensystem(a, false).values, [&](Complex pole) { return pole.real() > noise; }))
            return say("With the present numbers it is unstable: a small deviation grows.");
        return is_neutral ? say("With the present numbers one direction has no stiffness. Nothing pulls a deviation "
                                "back there, to the first order.")
                          : say("With the present numbers it is stable.");
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const SmallMotion& motion_;
    const EquilibriumFormulas& rest_;
    int n_;
};

}  // namespace

Math four_digits(double number) { return math::number(rounded(number, 4)); }

void add_number(std::vector<Math>& sides, double number, const std::string& unit) {
    const Math& last = sides.back().is_negative() ? sides.back().items[0] : sides.back();
    if (last.kind == Math::Kind::number) sides.pop_back();
    sides.push_back(unit.empty() || number == 0 ? four_digits(number)
                                                : math::row({four_digits(number), math::sign(" "), math::word(unit)}));
}

void write_vibration(RouteWriter& route, Algebra& algebra, const SmallMotion& motion) {
    if (!motion.mechanism.inner_states.empty())
        return route.tell(
            say("Inner states raise the order of the equations, so the formulas of a simple oscillator do not hold. "
                "The analysis gives the poles."));
    VibrationSteps steps(route, algebra, motion);
    if (motion.size() == 1) steps.write_oscillator();
    if (motion.size() == 2) steps.write_two_modes();
    if (motion.size() > 2) steps.write_many_modes();
    steps.write_stability();
}

}  // namespace oscilla::derivation
