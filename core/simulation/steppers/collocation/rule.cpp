#include "core/simulation/steppers/collocation/rule.h"

#include <Eigen/LU>

namespace oscilla {
namespace {

using Nodes = std::array<double, Batch::size>;

/// The roots of P₈ − `share`·P₇, by bisection between the 200ths.
Nodes nodes_for(double share) {
    const auto value = [&](double theta) { return legendre::basis(theta)[8] - share * legendre::basis(theta)[7]; };
    Nodes roots{};
    roots.back() = 1;
    std::size_t found = 0;
    for (int k = 0; k < 199; ++k) {
        double low = k / 200.0;
        double high = (k + 1) / 200.0;
        if (value(low) * value(high) > 0) continue;
        for (int halving = 0; halving < 60; ++halving) {
            const double middle = (low + high) / 2;
            (value(low) * value(middle) > 0 ? low : high) = middle;
        }
        roots.at(found++) = low;
    }
    return roots;
}

CollocationRule rule_on(const Nodes& nodes) {
    using legendre::basis, legendre::integral, legendre::value;
    CollocationRule rule;
    for (std::size_t j = 0; j < nodes.size(); ++j) {
        // The polynomial that is 1 at this node and 0 at the others. Its first term is the node's weight.
        const legendre::Series there = basis(nodes[j]);
        legendre::Series own{};
        for (std::size_t k = 0; k < nodes.size(); ++k) own[k] = (2 * static_cast<double>(k) + 1) * there[k];
        const double peak = value(own, there);
        for (double& term : own) term /= peak;
        rule.nodes.set(j, nodes[j]);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            rule.to_series[j].set(i, own[i]);
            rule.once[j].set(i, value(integral(own), basis(nodes[i])));
            rule.twice[j].set(i, value(integral(integral(own)), basis(nodes[i])));
        }
        rule.to_last_once.set(j, own[0]);
        rule.to_last_twice.set(j, own[0] * (1 - nodes[j]));
        rule.to_first_value.set(j, value(own, basis(0)));
        rule.to_last_value.set(j, value(own, basis(1)));
    }
    return rule;
}

/// Σ μᵏ·M⁽ᵏ⁾(θ), for the polynomial M whose roots are the nodes. It is μ times its own slope at each node. So it is an
/// eigenvector of A if it is 0 at θ = 0.
std::complex<double> eigenfunction(std::complex<double> mu, double theta) {
    std::array<double, Batch::size + 1> taylor{1};
    for (std::size_t j = 0; j < Batch::size; ++j) {
        for (std::size_t k = j + 2; k-- > 0;)
            taylor[k] = (theta - radau_rule().nodes[j]) * taylor[k] + (k > 0 ? taylor[k - 1] : 0);
    }
    std::complex<double> sum;
    for (std::size_t k = taylor.size(); k-- > 0;) sum = taylor[k] + static_cast<double>(k + 1) * mu * sum;
    return sum;
}

/// By Durand and Kerner's iteration, on one of each pair.
std::array<std::complex<double>, lane_count> radau_eigenvalues() {
    constexpr double leading = 40320;  // 8!
    std::array<std::complex<double>, lane_count> roots;
    for (std::size_t k = 0; k < roots.size(); ++k) roots[k] = std::polar(0.09, 0.15 + 0.3 * static_cast<double>(k));
    for (int round = 0; round < 30; ++round) {
        for (std::complex<double>& root : roots) {
            std::complex<double> slope = leading;
            for (const std::complex<double>& other : roots)
                slope *= (&other == &root ? 1 : root - other) * (root - std::conj(other));
            root -= eigenfunction(root, 0) / slope;
        }
    }
    return roots;
}

}  // namespace

const CollocationRule& gauss_rule() {
    static const CollocationRule rule = rule_on(nodes_for(0));
    return rule;
}

const CollocationRule& radau_rule() {
    static const CollocationRule rule = [] {
        CollocationRule own = rule_on(nodes_for(1));
        // With A² for the coordinates, one set of eigenvectors serves them and their rates.
        for (std::size_t j = 0; j < Batch::size; ++j) own.twice[j] = combined(own.once, own.once[j]);
        return own;
    }();
    return rule;
}

const RadauEigenvectors& radau_eigenvectors() {
    static const RadauEigenvectors vectors = [] {
        RadauEigenvectors own{radau_eigenvalues()};
        constexpr int size = Batch::size;
        Eigen::MatrixXd to_nodes(size, size);
        for (int i = 0; i < size; ++i) {
            for (int k = 0; k < size / 2; ++k) {
                const std::complex<double> entry = eigenfunction(own.eigenvalues.at(k), radau_rule().nodes[i]);
                to_nodes(i, k) = entry.real();
                to_nodes(i, k + size / 2) = -entry.imag();
            }
        }
        const Eigen::PartialPivLU<Eigen::MatrixXd> factors(to_nodes);
        for (int j = 0; j < size; ++j) {
            const Eigen::VectorXd unit = Eigen::VectorXd::Unit(size, j);
            const Eigen::VectorXd column = factors.solve(unit);
            for (int i = 0; i < size; ++i) {
                own.to_nodes[j].set(i, to_nodes(i, j));
                own.from_nodes[j].set(i, column[i]);
            }
        }
        return own;
    }();
    return vectors;
}

}  // namespace oscilla
