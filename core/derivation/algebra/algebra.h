#pragma once

#include <map>
#include <mutex>
#include <unordered_set>

#include "core/derivation/algebra/symbolic.h"
#include "core/dynamics/plant.h"

namespace oscilla::derivation {

/// The symbols of one derivation: the model's own, and short ones that stand for longer values. Only one exists at a
/// time; a second waits. It must be declared before, and so outlive, every `Symbolic`.
class Algebra {
public:
    /// The change of a value as Σ weight·d(inner), in pairs of weight and inner.
    using Differential = std::vector<std::pair<Symbolic, Symbolic>>;
    struct Definition {
        std::string name;
        Symbolic value;
        std::set<std::string> needs;  ///< all names in it, and in their definitions
        int part = -1;
        Differential differential{};
    };

    /// `checkpoint` is called often, and may throw to cancel.
    Algebra(const Plant& plant, std::function<void()> checkpoint);

    [[nodiscard]] const Plant& plant() const { return plant_; }
    [[nodiscard]] const System& system() const { return *plant_.system; }
    [[nodiscard]] const Order& order() const { return order_; }
    [[nodiscard]] Math show(const Symbolic& value) const { return value.shown(order_); }
    /// Throws `Error` once the work on this derivation, counted in terms, has passed its limit.
    void spend(std::size_t terms);

    /// A name of the model, or one made here.
    Symbolic operator[](const std::string& name);
    /// From now on the name gives this value, also within the model's formulas.
    void replace(const std::string& name, const Symbolic& value) { symbols_.insert_or_assign(name, value); }
    /// The present numbers of the parameters and of g.
    [[nodiscard]] Valuation valuation() const;
    /// With `locals` in place of the names i and z of a chain or rod.
    Symbolic of(const Profile& profile, int entry, const std::map<std::string, Symbolic>& locals) {
        return of(profile.entries[profile.listed ? entry : 0], profile.place, locals);
    }
    Symbolic of(const Quantity& quantity, const std::map<std::string, Symbolic>& locals = {}) {
        return of(quantity, quantity.place, locals);
    }
    /// g, also where the model gives it as a number.
    [[nodiscard]] const Symbolic& gravity() const { return gravity_; }
    /// The name of g in that case, else empty.
    [[nodiscard]] const std::string& gravity_name() const { return gravity_name_; }

    /// The defined names of Stefan and Boltzmann's constant and of 0 °C in kelvin. Empty if nothing radiates.
    [[nodiscard]] const std::vector<std::string>& radiation_constants() const { return radiation_constants_; }

    /// An inner state that has a letter goes by that and a number, and a heat mass that is named by a word by T with
    /// that word for its index. Any other name goes by itself.
    [[nodiscard]] std::string short_name(const std::string& name) const;
    /// Those that differ, by the model's names.
    [[nodiscard]] const std::map<std::string, std::string>& short_names() const { return short_names_; }

    /// `wish`, or with a mark in its subscript if that would look like a name in use.
    std::string invent(std::string wish, Role role);
    /// A `differential` is given where it is shorter than that of the value as it is written.
    Symbolic define(const std::string& name, const Symbolic& value, int part = -1, Differential differential = {});
    /// Each after those it uses.
    [[nodiscard]] const std::vector<Definition>& definitions() const { return definitions_; }
    [[nodiscard]] const Definition* definition(const std::string& name) const;

    [[nodiscard]] bool is_parameter(const std::string& name) const { return parameters_.contains(name); }
    [[nodiscard]] bool is_constant(const std::string& name) const {
        return is_parameter(name) || name == gravity_name_;
    }
    [[nodiscard]] bool is_constant(const Symbolic& value) const;
    /// Its names, and those in their definitions.
    [[nodiscard]] std::set<std::string> needs(const Symbolic& value) const;

    /// The partial derivatives by the names that are `wanted`, through definitions. One that is 0 may be missing.
    std::map<std::string, Symbolic> derivatives(const Symbolic& value, const NameTest& wanted) {
        return derivatives(value, wanted, false);
    }
    /// For the derivative of a position or an energy, which must have a formula whatever functions a path holds.
    [[nodiscard]] Symbolic written_out(const Symbolic& slope) const {
        return has_paths_ ? slope.with_slopes_written_out().expanded() : slope;
    }
    /// Of such a value.
    Symbolic derivative(const Symbolic& value, const std::string& name);
    /// The derivative by time of a value of coordinates, rates and t.
    Symbolic rate(const Symbolic& value);
    /// Makes `rate` treat one more name as changing, such as an anchor's motion.
    void set_rate(const std::string& name, const std::string& rate) { rates_[name] = rate; }
    [[nodiscard]] bool has_rate(const std::string& name) const { return rates_.contains(name); }

    /// ±(…), with the sign that makes the last variable positive: (q₂ − q₁) whichever way a spring was drawn.
    [[nodiscard]] Symbolic grouped(const Symbolic& value) const;
    /// Cosine and sine, with the sign of the angle that makes its first term positive: cos(φ − γ).
    [[nodiscard]] std::pair<Symbolic, Symbolic> turn(const Symbolic& angle) const;

private:
    Symbolic of(const Formula& formula, const Place& place, const std::map<std::string, Symbolic>& locals);
    /// `by_time` leaves the definition of a name alone that has a rate of its own.
    std::map<std::string, Symbolic> derivatives(const Symbolic& value, const NameTest& wanted, bool by_time);
    void rank_parameters();
    void rename(const std::string& state, const std::string& name);
    [[nodiscard]] bool looks_taken(const std::string& name) const;

    std::unique_lock<std::mutex> lock_;
    const Plant& plant_;
    std::function<void()> checkpoint_;
    Order order_;
    std::unordered_map<std::string, Symbolic> symbols_;
    std::unordered_set<std::string> parameters_;
    std::vector<Definition> definitions_;
    std::unordered_map<std::string, std::size_t> defined_;
    std::map<std::string, std::string> rates_, short_names_;
    mutable std::map<Symbolic, std::pair<Symbolic, Symbolic>> turns_;
    Symbolic gravity_;
    std::string gravity_name_;
    std::vector<std::string> radiation_constants_;
    bool has_paths_ = false;
    int invented_ = 0;
    std::size_t spent_ = 0;
};

}  // namespace oscilla::derivation
