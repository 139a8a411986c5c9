#pragma once

#include "core/derivation/laws/equilibrium_formulas.h"

namespace oscilla::derivation {

/// The formulas grow with the cube of the bodies' coordinates. A chain's do not count among these.
inline constexpr int most_linearised_coordinates = 12;
inline constexpr int most_linearised_inner_states = 40;

/// The plant that the algebra of a `SmallMotion` must be made for: the contacts and slack ropes that carry a load at
/// the equilibrium are its constraints. Throws `Error` where these have none, or the model is too large.
SharedPlant plant_of_small_motion(const SharedPlant& plant, const State& near, const std::function<void()>& checkpoint);

/// Lagrange's equations to the first order about an equilibrium: M·ẍ + D·ẋ + K·x = f(t). Multipliers are eliminated. An
/// inner state is one more entry of x, whose row of M is 0.
class SmallMotion {
public:
    using Matrix = std::vector<std::vector<Terms>>;
    /// A coordinate that follows from pins and ropes: its deviation is Σ factor·x + shift.
    struct Dependent {
        int unknown;
        std::vector<Symbolic> factors;
        Symbolic shift;
    };

    /// About the equilibrium that the analysis finds from `near`. Throws `Error`, with the reason, where there is none
    /// or a force has no finite slope there.
    SmallMotion(Algebra& algebra, const SharedPlant& plant, const State& near, int longest_chain);

    [[nodiscard]] int size() const { return static_cast<int>(kept.size()); }
    [[nodiscard]] const EquilibriumFormulas::Unknown& unknown(int k) const { return rest->unknowns()[kept[k]]; }
    /// Of a coordinate, a rate, an acceleration or an excitation: itself if it rests at 0, else a name such as Δφ.
    [[nodiscard]] Symbolic deviation(const std::string& name) const;
    /// Its value at rest and the terms of the first order.
    [[nodiscard]] Terms expansion(const Symbolic& value, int part) const;
    /// The sum of constant terms as short as it can be written, with its parts.
    [[nodiscard]] Math shortest(const Terms& terms) const;
    [[nodiscard]] std::vector<Math> cells(const Matrix& matrix) const;
    [[nodiscard]] double number(const Terms& terms) const { return rest->number(total(terms)); }

    Mechanism mechanism;
    Lagrange lagrange;
    std::unique_ptr<EquilibriumFormulas> rest;
    std::vector<int> kept;  ///< the entries of x among the unknowns of `rest`
    std::vector<Dependent> dependents;
    Matrix M, D, K;
    std::vector<Terms> f;  ///< in t and the deviations of the excitations
    bool drops_parametric_terms = false;
    std::vector<Message> notes;

private:
    [[nodiscard]] std::map<std::string, Symbolic> slopes_at_rest(const Symbolic& value, int part,
                                                                 bool* varies = nullptr) const;
    [[nodiscard]] bool is_variable(const std::string& name) const;
    void name_deviations();
    void linearise_row(int row, const Terms& balance);
    [[nodiscard]] Symbolic slope_at_rest(const Symbolic& slope) const;
    void follow_conditions(const std::vector<int>& independent);
    void project();

    Algebra& algebra_;
    NameList positions_;  ///< the coordinates and the inner states
    std::map<std::string, Symbolic> deviations_;
};

}  // namespace oscilla::derivation
