#include "core/analysis/design/placement.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/responses/transfer.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

std::string with_all_replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

struct TypedPole {
    Vec2 value;
    bool is_pair;  ///< it was written with ±
};

std::optional<TypedPole> read_pole(std::string text) {
    constexpr char both = '~';
    if (text.find(both) != std::string::npos) return std::nullopt;
    for (const auto& [from, to] : {std::pair("−", "-"), {"±", "~"}, {" ", ""}, {"+-", "~"}, {"*", ""}, {",", "."}})
        text = with_all_replaced(std::move(text), from, to);
    const auto number = [](const std::string& digits) {
        const std::optional<double> value = read_number(digits.starts_with('+') ? digits.substr(1) : digits);
        return value && std::abs(*value) <= 1e15 ? value : std::nullopt;
    };
    if (!text.ends_with('i') && !text.ends_with('j')) {
        const std::optional<double> real = number(text);
        return real ? std::optional(TypedPole{{*real, 0}, false}) : std::nullopt;
    }
    text.pop_back();
    std::size_t sign = text.find_last_of("+-~");
    if (sign != std::string::npos && sign > 1 && (text[sign - 1] == 'e' || text[sign - 1] == 'E'))
        sign = text.find_last_of("+-~", sign - 1);
    const bool has_sign = sign != std::string::npos;
    const std::string size = has_sign ? text.substr(sign + 1) : text;
    const std::optional<double> real = has_sign && sign > 0 ? number(text.substr(0, sign)) : 0.0;
    const std::optional<double> imaginary = size.empty() ? 1.0 : number(size);
    if (!real || !imaginary) return std::nullopt;
    return TypedPole{{*real, has_sign && text[sign] == '-' ? -*imaginary : *imaginary}, has_sign && text[sign] == both};
}

/// The pair (A, b) in balanced states, with an orthonormal basis of those that b reaches. In that basis A is an upper
/// Hessenberg matrix and b its first column's direction.
struct Staircase {
    DenseMatrix a;
    std::vector<double> scale;
    std::vector<double> b;
    std::vector<std::vector<double>> basis;

    Staircase(DenseMatrix matrix, std::vector<double> column)
        : a(std::move(matrix)), scale(balance(a)), b(std::move(column)) {
        for (std::size_t k = 0; k < b.size(); ++k) b[k] /= scale[k];
        basis = reachable_basis(a, {b});
    }

    [[nodiscard]] bool is_complete() const { return basis.size() == b.size(); }

    /// Ackermann's formula K = e_nᵀ·C⁻¹·p(A), in which the controllability matrix C is triangular here.
    [[nodiscard]] std::vector<double> gain_for(const std::vector<Complex>& poles) const {
        const int n = a.rows();
        DenseMatrix hessenberg(n, n);
        for (int j = 0; j < n; ++j) {
            const std::vector<double> image = a * basis[j];
            for (int i = 0; i < std::min(j + 2, n); ++i) hessenberg(i, j) = inner_product(basis[i], image);
        }
        std::vector<Complex> row(n);
        row.back() = 1;
        for (int k = 0; k < n; ++k) {
            const double pivot = k + 1 < n ? hessenberg(n - 1 - k, n - 2 - k) : inner_product(basis[0], b);
            std::vector<Complex> next(n);
            for (int j = 0; j < n; ++j) {
                for (int i = 0; i < n; ++i) next[j] += row[i] * hessenberg(i, j);
                next[j] = (next[j] - poles[k] * row[j]) / pivot;
            }
            row = std::move(next);
        }
        std::vector<double> gain(n);
        for (int k = 0; k < n; ++k) add_multiple(gain, row[k].real(), basis[k]);
        for (int k = 0; k < n; ++k) gain[k] /= scale[k];
        return gain;
    }

    /// Of the modes that b does not reach the least stable, with the size of each entry of its eigenvector of Aᵀ.
    [[nodiscard]] std::pair<Complex, std::vector<double>> unreached_mode() const {
        const int n = a.rows();
        DenseMatrix projector = DenseMatrix::identity(n);
        for (const std::vector<double>& vector : basis) {
            for (int j = 0; j < n; ++j) {
                for (int i = 0; i < n; ++i) projector(i, j) -= vector[i] * vector[j];
            }
        }
        const DenseMatrix rest = singular_values(projector).u.block(0, 0, n, n - static_cast<int>(basis.size()));
        const Eigensystem modes = eigensystem(rest.transposed() * a.transposed() * rest, true);
        const double rounding = 1e-7 * largest_magnitude(a.entries());
        const auto clean = [&](double part) { return std::abs(part) < rounding ? 0 : part; };
        int worst = 0;  // the first of a pair, whose column has the real part of its vector
        for (int k = 1; k < std::ssize(modes.values); ++k) {
            if (modes.values[k].real() > modes.values[worst].real() + rounding) worst = k;
        }
        const Complex value = modes.values[worst];
        std::vector<double> sizes = rest * modes.vectors.column(worst);
        const std::vector<double> imaginary =
            value.imag() != 0 ? rest * modes.vectors.column(worst + 1) : std::vector<double>(n);
        for (int k = 0; k < n; ++k) sizes[k] = std::hypot(sizes[k], imaginary[k]) / scale[k];
        return {{clean(value.real()), clean(value.imag())}, sizes};
    }
};

/// "s = ±1.414i, mainly in q1, q3"
Message unreached_mode_name(const Staircase& staircase, const System& system) {
    constexpr std::size_t most_names = 4;
    const std::pair<Complex, std::vector<double>> mode = staircase.unreached_mode();
    const int n = system.coordinates;
    std::vector<double> shares(mode.second.size() - n);
    for (int slot = 0; slot < std::ssize(mode.second); ++slot) shares[unknown_of(slot, n)] += mode.second[slot];
    const double largest = largest_magnitude(shares);
    std::vector<std::string> names;
    for (int k = 0; k < std::ssize(shares); ++k) {
        if (shares[k] > 0.4 * largest) names.push_back(system.state_name(slot_of_unknown(k, n)));
    }
    if (names.size() > most_names) {
        names.resize(most_names);
        names.emplace_back("…");
    }
    const Vec2 pole{rounded(mode.first.real(), 4), rounded(std::abs(mode.first.imag()), 4)};
    return say("the mode at s = %1, which lies mainly in %2", pole_list_text({pole}), join(names, ", "));
}

/// The largest relative difference of the two characteristic polynomials, near each wanted pole's magnitude. Unlike
/// the poles themselves, it is well conditioned where they are repeated.
double polynomial_mismatch(const std::vector<Complex>& found, const std::vector<Complex>& wanted) {
    double worst = 0;
    for (const Complex near : wanted) {
        if (near == Complex()) continue;
        const Complex s = std::polar(std::abs(near), 1.0);
        Complex ratio = 1;
        for (std::size_t k = 0; k < wanted.size(); ++k) ratio *= (s - found[k]) / (s - wanted[k]);
        worst = std::max(worst, std::abs(ratio - 1.0));
    }
    return worst;
}

StateFeedback placed_by(const Staircase& staircase, const PoleList& poles) {
    const std::vector<Complex> wanted = with_conjugates(poles);
    if (wanted.size() != staircase.b.size()) {
        throw Error(say("the model has %1 states and needs as many poles, but has been given %2. A pair counts as two.",
                        staircase.a.rows(), static_cast<double>(wanted.size())));
    }
    const auto poles_with = [&](const std::vector<double>& gain) {
        DenseMatrix closed = staircase.a;
        for (int j = 0; j < closed.rows(); ++j) {
            for (int i = 0; i < closed.rows(); ++i) closed(i, j) -= staircase.b[i] * gain[j] * staircase.scale[j];
        }
        return poles_of(closed);
    };
    StateFeedback feedback{staircase.gain_for(wanted)};
    feedback.poles = poles_with(feedback.gain);
    std::vector<double> written = feedback.gain;
    for (double& entry : written) entry = rounded(entry, gain_digits);
    if (!(polynomial_mismatch(poles_with(written).values, wanted) < 1e-3)) {
        feedback.notes.push_back(
            say("These poles are so sensitive to the gains that rounding moves them, so the result may be far off. "
                "Choose poles nearer to the model's own."));
    }
    return feedback;
}

}  // namespace

void check_placement_size(int states) {
    if (states > max_placed_states)
        throw Error(say("poles are placed for up to %1 states, and the model has %2.", max_placed_states, states));
}

PoleList read_poles(std::string_view text) {
    PoleList poles;
    std::vector<Vec2> awaited;  // the conjugates that may still be written
    for (const std::string& piece : split(text, text.find(';') != std::string_view::npos ? ';' : ',')) {
        if (trimmed(piece).empty()) continue;
        const std::optional<TypedPole> pole = read_pole(std::string(trimmed(piece)));
        if (!pole) throw Error(say("'%1' is no pole. Write poles like -2±3i, -5.", trimmed(piece)));
        const Vec2 value = pole->value;
        if (const auto found = std::ranges::find(awaited, value); found != awaited.end() && !pole->is_pair) {
            awaited.erase(found);
            continue;
        }
        if (!pole->is_pair && value.y != 0) awaited.push_back({value.x, -value.y});
        poles.insert(poles.end(), pole->is_pair && value.y == 0 ? 2 : 1, {value.x, std::abs(value.y)});
    }
    return poles;
}

std::string pole_list_text(const PoleList& poles) {
    std::vector<std::string> pieces;
    for (const Vec2 pole : poles) {
        const std::string real = (pole.x < 0 ? "−" : "") + rounded_text(std::abs(pole.x), 8);
        pieces.push_back(pole.y == 0 ? real : (pole.x == 0 ? "" : real) + "±" + rounded_text(pole.y, 8) + "i");
    }
    return join(pieces, ", ");
}

std::vector<Complex> with_conjugates(const PoleList& poles) {
    std::vector<Complex> all;
    for (const Vec2 pole : poles) {
        all.emplace_back(pole.x, pole.y);
        if (pole.y != 0) all.emplace_back(pole.x, -pole.y);
    }
    return all;
}

PoleList suggested_poles(const Poles& open, double shift) {
    double product = 1;
    int count = 0;
    for (const Complex pole : open.values) {
        if (pole == Complex() || count == 3) continue;
        product *= std::abs(pole);
        ++count;
    }
    const double pace = std::pow(product, 1.0 / std::max(count, 1));
    PoleList poles;
    for (const Complex pole : open.values) {
        if (pole.imag() < 0) continue;
        Vec2 moved{-std::abs(pole.real()) - shift * pace, pole.imag()};
        while (std::ranges::any_of(poles, [&](Vec2 other) { return norm(other - moved) < 0.05 * std::abs(moved.x); }))
            moved.x *= 1.2;
        poles.push_back({rounded(moved.x, 3), rounded(moved.y, 3)});
    }
    return poles;
}

PoleList with_pole_moved(PoleList poles, int index, Vec2 to) {
    to.y = std::abs(to.y);
    auto moved = poles.begin();
    while (moved != poles.end() && (index -= moved->y != 0 ? 2 : 1) >= 0) ++moved;
    if (moved == poles.end()) return poles;
    const Vec2 from = std::exchange(*moved, to);
    if (from.y != 0 && to.y == 0) poles.insert(moved, to);
    if (from.y != 0 || to.y == 0) return poles;
    const auto partner =
        std::ranges::min_element(poles, {}, [&](Vec2 pole) { return pole.y == 0 ? norm(pole - from) : HUGE_VAL; });
    if (partner->y == 0) {
        poles.erase(partner);
    } else {
        moved->y = 0;
    }
    return poles;
}

StateFeedback place_poles(const LinearModel& model, int input, const PoleList& poles) {
    check_placement_size(model.states());
    const Staircase staircase(model.a.dense(), model.b.dense_column(input));
    if (!staircase.is_complete()) {
        throw Error(say("the model is not controllable from %1, which cannot move %2. Choose another input.",
                        model.system().inputs[input].name, unreached_mode_name(staircase, model.system())));
    }
    return placed_by(staircase, poles);
}

StateFeedback place_observer_poles(const LinearModel& model, const PoleList& poles) {
    check_placement_size(model.states());
    const Staircase staircase(model.a.dense().transposed(), model.c.dense_row(0));
    if (!staircase.is_complete()) {
        throw Error(say("the model is not observable from %1, which does not show %2. Measure another signal.",
                        model.outputs[0], unreached_mode_name(staircase, model.system())));
    }
    return placed_by(staircase, poles);
}

}  // namespace oscilla
