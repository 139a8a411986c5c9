#include "core/analysis/responses/transfer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

double euclidean(const std::vector<double>& vector) { return std::sqrt(inner_product(vector, vector)); }

struct DenseChannel {
    DenseMatrix a;
    std::vector<double> b, c;
    double d;

    /// Turns the states so that y = γ·x_p, and drops x_p, whose rate becomes the output. The zeros stay; returns γ.
    /// The reflection touches only the states that y reads, so the exact zeros of a chain stay exact.
    double differentiate_output() {
        const int n = a.rows();
        const auto p =
            static_cast<int>(std::ranges::max_element(c, {}, [](double entry) { return std::abs(entry); }) - c.begin());
        const double gamma = -std::copysign(euclidean(c), c[p]);
        std::vector<double> v = c;
        v[p] -= gamma;
        const double factor = -2 / inner_product(v, v);
        add_multiple(b, factor * inner_product(v, b), v);
        const std::vector<double> turned = a * v;
        for (int j = 0; j < n; ++j) {
            const std::span<double> column = a.entries().subspan(static_cast<std::size_t>(j) * n, n);
            add_multiple(column, factor * v[j], turned);
            add_multiple(column, factor * inner_product(v, column), v);
        }
        DenseMatrix rest(n - 1, n - 1);
        c.pop_back();
        for (int j = 0; j + 1 < n; ++j) {
            c[j] = a(p, j < p ? j : j + 1);
            for (int i = 0; i + 1 < n; ++i) rest(i, j) = a(i < p ? i : i + 1, j < p ? j : j + 1);
        }
        a = std::move(rest);
        d = b[p];
        b.erase(b.begin() + p);
        return gamma;
    }

    /// A − b·c/d: the motion that keeps the output at 0.
    [[nodiscard]] DenseMatrix zero_dynamics() const {
        DenseMatrix result = a;
        for (int j = 0; j < a.rows(); ++j) {
            for (int i = 0; i < a.rows(); ++i) {
                result(i, j) -= b[i] * c[j] / d;
                if (std::abs(result(i, j)) < 1e-14 * std::abs(a(i, j))) result(i, j) = 0;
            }
        }
        return result;
    }
};

std::vector<double> polynomial_of(const std::vector<Complex>& roots, double gain) {
    std::vector<double> product{gain};
    for (const Complex root : roots) {
        if (root.imag() < 0) continue;
        // A pair goes in as one real quadratic, so that an undamped one leaves exact zeros.
        const std::vector<double> factor = root.imag() > 0 ? std::vector<double>{1, -2 * root.real(), std::norm(root)}
                                                           : std::vector<double>{1, -root.real()};
        std::vector<double> longer(product.size() + factor.size() - 1);
        for (std::size_t i = 0; i < product.size(); ++i) {
            for (std::size_t j = 0; j < factor.size(); ++j) longer[i + j] += product[i] * factor[j];
        }
        product = std::move(longer);
    }
    return product;
}

int spread_dimension(DenseMatrix a, const SparseMatrix& seeds, std::optional<int> only) {
    const std::vector<double> scale = balance(a);
    std::vector<std::vector<double>> balanced;
    for (int k = only.value_or(0); k < (only ? *only + 1 : seeds.rows()); ++k) {
        std::vector<double>& seed = balanced.emplace_back(seeds.dense_row(k));
        for (std::size_t i = 0; i < seed.size(); ++i) seed[i] /= scale[i];
    }
    return static_cast<int>(reachable_basis(a, balanced).size());
}

}  // namespace

std::vector<std::vector<double>> reachable_basis(const DenseMatrix& a, const std::vector<std::vector<double>>& seeds) {
    const double negligible = 1e-10 * largest_magnitude(a.entries());
    std::vector<std::vector<double>> basis;
    const auto extend = [&](std::vector<double> vector, double least) {
        orthogonalise(vector, basis);
        const double length = euclidean(vector);
        if (length <= least) return;
        for (double& entry : vector) entry /= length;
        basis.push_back(std::move(vector));
    };
    for (std::size_t k = 0; k < seeds.size() && std::ssize(basis) < a.rows(); ++k)
        extend(seeds[k], 1e-10 * euclidean(seeds[k]));
    for (std::size_t k = 0; k < basis.size() && std::ssize(basis) < a.rows(); ++k) extend(a * basis[k], negligible);
    return basis;
}

Zeros find_zeros(const Channel& channel) {
    DenseChannel rest{channel.model->a.dense(), channel.b, channel.c, channel.d};
    const std::vector<double> scale = balance(rest.a);
    for (std::size_t k = 0; k < scale.size(); ++k) {
        rest.b[k] /= scale[k];
        rest.c[k] *= scale[k];
    }
    const double size = largest_magnitude(rest.a.entries());
    const double reach = euclidean(rest.b);
    double gain = 1;
    double least_c = 0;
    double least_d = size > 0 ? 1e-13 * reach * euclidean(rest.c) / size : 0;
    while (std::abs(rest.d) <= least_d) {
        if (rest.a.rows() == 0 || euclidean(rest.c) <= least_c) return {};
        gain *= rest.differentiate_output();
        least_c = 1e-14 * size;
        least_d = 1e-12 * reach;
    }
    return {poles_of(rest.zero_dynamics()).values, gain * rest.d};
}

TransferFunction transfer_function(const Poles& poles, const Zeros& zeros) {
    if (zeros.gain == 0) return {{0}, {1}};
    std::vector<Complex> below = poles.values;
    std::vector<Complex> above;
    for (const Complex zero : zeros.values) {
        const auto equal = std::ranges::find_if(below, [&](Complex pole) {
            return std::abs(pole - zero) <= 1e-9 * std::abs(pole) && (pole.imag() == 0) == (zero.imag() == 0);
        });
        if (equal == below.end()) {
            above.push_back(zero);
        } else {
            below.erase(equal);
        }
    }
    return {polynomial_of(above, zeros.gain), polynomial_of(below, 1)};
}

std::string polynomial_text(const std::vector<double>& coefficients, int digits) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (std::size_t k = 0; k < coefficients.size(); ++k) {
        const std::size_t power = coefficients.size() - 1 - k;
        if (coefficients[k] == 0) continue;
        if (!text.empty()) text += coefficients[k] < 0 ? " − " : " + ";
        if (text.empty() && coefficients[k] < 0) text = "−";
        const std::string number = rounded_text(std::abs(coefficients[k]), digits);
        if (number != "1" || power == 0) text += number + (power > 0 ? " " : "");
        if (power > 0) text += "s";
        for (const char digit : power > 1 ? std::to_string(power) : "") text += raised.at(digit - '0');
    }
    return text.empty() ? "0" : text;
}

int controllable_states(const LinearModel& model, std::optional<int> only_input) {
    return spread_dimension(model.a.dense(), model.b.transposed(), only_input);
}

int observable_states(const LinearModel& model, std::optional<int> only_output) {
    return spread_dimension(model.a.dense().transposed(), model.c, only_output);
}

}  // namespace oscilla
