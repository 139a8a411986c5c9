#pragma once

#include "core/derivation/laws/lagrange.h"

namespace oscilla::derivation {

/// An equilibrium that was found in numbers, in closed form as far as it has one. What has none goes by a name such as
/// φ_e. Time, inputs, anchors and drives are held as they are at t = 0, and friction and stops exert nothing. Where the
/// analysis finds a steady motion, the drives keep their speeds.
class EquilibriumFormulas {
public:
    /// A coordinate, an inner state or a multiplier.
    struct Unknown {
        std::string name;
        std::string rest_name;
        int part;
        std::string unit;
        double number;
        Symbolic value{};
        Symbolic rate{};  ///< in a steady motion

        [[nodiscard]] bool is_closed() const { return !value.names().contains(rest_name); }
    };
    /// A name that was made for a number.
    struct NamedNumber {
        std::string name;
        double number;
        int part;
        std::string stands_for;  ///< the model's own name that has this value, if there is one
    };

    /// `balances` are 0 in any motion. `state` is the equilibrium of `plant`.
    EquilibriumFormulas(Algebra& algebra, const Mechanism& mechanism, const std::vector<Symbolic>& balances,
                        const SharedPlant& plant, const State& state);

    /// The coordinates first, then the inner states.
    [[nodiscard]] const std::vector<Unknown>& unknowns() const { return unknowns_; }
    /// The inputs, the anchors' motions and any other signals that the balances read.
    [[nodiscard]] const NameList& excitations() const { return excitations_; }
    /// Whether it is t, or the motion of a drive. That counts as a small excitation instead beside multipliers, whose
    /// conditions cannot follow a large motion.
    [[nodiscard]] bool runs(const std::string& name) const { return name == "t" || driven_.contains(name); }
    [[nodiscard]] bool is_steady_motion() const { return is_steady_motion_; }
    [[nodiscard]] const std::vector<NamedNumber>& named_numbers() const { return named_; }
    [[nodiscard]] const Valuation& valuation() const { return valuation_; }

    [[nodiscard]] Symbolic at_rest(const Symbolic& value) const { return evaluated(value, Hold::all); }
    /// The same, but t stays, and the drives run.
    [[nodiscard]] Symbolic in_time(const Symbolic& value) const { return evaluated(value, Hold::all_but_time); }
    /// At rest in a pose that is still unknown, and so goes by the names of the coordinates.
    [[nodiscard]] Symbolic standing(const Symbolic& value) const;
    [[nodiscard]] double number(const Symbolic& value) const { return value.number(valuation_); }
    [[nodiscard]] Symbolic simplified(const Symbolic& value) const { return value.simplified(valuation_); }
    Symbolic name_number(const std::string& wish, double number, int part, const std::string& stands_for = {});

private:
    enum class Hold : std::uint8_t { all, all_but_time };

    [[nodiscard]] Symbolic evaluated(const Symbolic& value, Hold hold) const;
    [[nodiscard]] bool is_open(const Symbolic& value) const;
    [[nodiscard]] bool vanishes(const Symbolic& value) const;
    [[nodiscard]] std::optional<Symbolic> guess(const Unknown& unknown) const;
    [[nodiscard]] std::optional<Symbolic> solved(const Symbolic& balance, const Unknown& unknown) const;
    [[nodiscard]] std::optional<Symbolic> inverted(const Symbolic& function, const Symbolic& value,
                                                   const Unknown& unknown) const;
    void hold_motions(const Mechanism& mechanism);
    void hold_steady_rates(const Mechanism& mechanism, const std::vector<double>& rates);
    void hold_excitation(const std::string& name, double number);
    void solve(const std::vector<Symbolic>& balances);
    std::vector<Symbolic> eliminate(const std::vector<Symbolic>& balances);
    void put_in(const Unknown& unknown, const Symbolic& value, std::vector<Symbolic>& balances);

    Algebra& algebra_;
    std::vector<Unknown> unknowns_;
    NameList unknown_names_, rest_names_, excitations_;
    std::map<std::string, Symbolic> held_;  ///< all that is not constant, unknown or defined
    std::set<std::string> driven_;
    bool is_steady_motion_ = false;
    std::vector<NamedNumber> named_;
    std::map<std::string, double> numbers_;
    Valuation valuation_;
};

}  // namespace oscilla::derivation
