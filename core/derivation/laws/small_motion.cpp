#include "core/derivation/laws/small_motion.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/analysis/linearization/contact_equilibrium.h"
#include "core/analysis/linearization/linear_model.h"
#include "core/base/text.h"
#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/schemes.h"
#include "core/derivation/math/written.h"
#include "core/derivation/mechanism/couplings.h"

namespace oscilla::derivation {
namespace {

/// A longer transmission ratio goes by a name and its number.
constexpr int longest_ratio = 16;

/// The analysis takes anchors and inputs otherwise, so its notes on these do not hold here.
std::vector<Message> notes_that_hold(const LinearModel& model, bool has_conditions) {
    const Plant& plant = *model.plant;
    std::set<std::string> names;
    for (const System::Input& input : plant.system->inputs) names.insert(input.name);
    for (const System::Support& support : plant.system->supports) names.insert(plant.document->parts[support.part].id);
    if (model.loops && !has_conditions) {  // the relations have said which coordinates are left
        std::vector<std::string> left;
        for (const int k : model.loops->independent) left.push_back(plant.system->state_name(k));
        names.insert(join(left, ", "));
    }
    std::vector<Message> notes = model.notes;
    std::erase_if(notes,
                  [&](const Message& note) { return !note.arguments.empty() && names.contains(note.arguments[0]); });
    return notes;
}

void add_scaled(Terms& sum, const Symbolic& factor, const Terms& terms) {
    if (!factor.is_zero()) sum = std::move(sum) + factor * terms;
}

/// A beam's modes are numbers, and there are too many of them.
void require_no_bending(const System& system, const Mechanism& mechanism) {
    const auto is_held = [&](const System::BeamPlace& place) {
        return !system.elements[system.primitives[place.holder].element].is_load();
    };
    const bool is_alone = mechanism.coordinates.size() == 0 && mechanism.inner_states.empty();
    if (!system.beams.empty() && (is_alone || std::ranges::any_of(system.beam_places, is_held)))
        throw Error(say("the modes of a beam have no formulas. The analysis gives the linear model in numbers."));
}

/// A heat mass that nothing else feels would only hide the formulas of the vibration.
void drop_passive_heat_masses(const Algebra& algebra, const Lagrange& lagrange, Mechanism& mechanism) {
    if (lagrange.equations.empty() || !mechanism.has(Mechanism::InnerState::Kind::temperature)) return;
    std::set<std::string> felt;
    for (const Lagrange::Equation& equation : lagrange.equations) felt.merge(algebra.needs(total(equation.force)));
    const auto is_passive = [&](const Mechanism::InnerState& state) {
        return state.kind == Mechanism::InnerState::Kind::temperature && !felt.contains(state.name);
    };
    for (std::size_t known = SIZE_MAX; known != felt.size();) {
        known = felt.size();
        for (const Mechanism::InnerState& state : mechanism.inner_states) {
            if (!is_passive(state)) felt.merge(algebra.needs(total(state.balance)));
        }
    }
    std::erase_if(mechanism.inner_states, is_passive);
}

}  // namespace

SharedPlant plant_of_small_motion(const SharedPlant& plant, const State& near,
                                  const std::function<void()>& checkpoint) {
    int of_bodies = -count_linear_couplings(*plant);
    for (const System::Body& body : plant->system->bodies) of_bodies += body.coordinate_count();
    if (of_bodies > most_linearised_coordinates) {
        throw Error(
            say("the bodies have %1 coordinates, and the limit for linearising in symbols is %2. The analysis gives "
                "the linear model in numbers.",
                of_bodies, most_linearised_coordinates));
    }
    if (std::ranges::all_of(plant->contacts, &Plant::Contact::is_in_joint)) return plant;
    return find_contact_equilibrium(plant, near, checkpoint).held;
}

SmallMotion::SmallMotion(Algebra& algebra, const SharedPlant& plant, const State& near, int longest_chain)
    : algebra_(algebra) {
    mechanism = describe_mechanism(algebra, longest_chain,
                                   most_linearised_coordinates + longest_chain + count_linear_couplings(*plant),
                                   BeamForm::deflections, DriveForm::name);
    const System& system = algebra.system();
    require_no_bending(system, mechanism);
    if (mechanism.coordinates.size() == 0 && (mechanism.inner_states.empty() || !mechanism.order.empty()))
        throw Error(mechanism.dependents.empty() ? say("the model has no coordinate.")
                                                 : say("the drives leave nothing free to move."));
    lagrange = apply_lagrange(algebra, mechanism);
    drop_passive_heat_masses(algebra, lagrange, mechanism);
    if (std::ssize(mechanism.inner_states) > most_linearised_inner_states)
        throw Error(
            say("there are %1 states of the first order, and the limit for linearising in symbols is %2. The "
                "analysis gives the linear model in numbers.",
                std::ssize(mechanism.inner_states), most_linearised_inner_states));
    const int first = mechanism.order.empty() ? system.slot_of(mechanism.inner_states[0].signal) : mechanism.places[0];
    const LinearModel model = linearise(plant, near, {system.state_name(first)}, [&] { algebra.spend(0); });
    const SharedPlant held = std::make_shared<const Plant>(algebra.plant());
    notes = notes_that_hold(
        model, !loop_conditions(mechanism).empty() || held->constraints.size() > plant->constraints.size());

    std::vector<Terms> rows;
    positions_ = mechanism.coordinates;
    for (const Lagrange::Equation& equation : lagrange.equations) rows.push_back(equation.left - equation.force);
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        positions_.add(state.name);
        rows.push_back(Symbolic(-1) * state.balance);
    }
    std::vector<Symbolic> balances;
    for (const Terms& row : rows) balances.push_back(total(row));
    for (const Term& gap : loop_conditions(mechanism)) balances.push_back(gap.value);
    State state = model.plant_state();
    std::fill(state.begin() + held->system->mode_slot(0), state.end(), 0);
    rest = std::make_unique<EquilibriumFormulas>(algebra, mechanism, balances, held, state);
    name_deviations();

    const int n = positions_.size();
    M = D = K = Matrix(n, std::vector<Terms>(n));
    f.resize(n);
    for (int row = 0; row < n; ++row) linearise_row(row, rows[row]);
    for (int k = 0; k < n; ++k) {
        if (const int inner = k - mechanism.coordinates.size(); inner >= 0)
            D[k][k].push_back({rest->unknowns()[k].part, mechanism.inner_states[inner].capacity});
        kept.push_back(k);
    }
    if (!model.loops || loop_conditions(mechanism).empty()) return;
    follow_conditions(model.loops->independent);
    project();
}

void SmallMotion::name_deviations() {
    const auto add = [&](const std::string& name, Role role) {
        deviations_[name] = algebra_[algebra_.invent("Δ" + name, role)];
    };
    for (int k = 0; k < positions_.size(); ++k) {
        if (rest->unknowns()[k].value.is_zero() && rest->unknowns()[k].rate.is_zero()) continue;
        add(positions_[k], Role::coordinate);
        add(positions_[k] + "_dot", Role::rate);
        add(positions_[k] + "_ddot", Role::acceleration);
    }
}

Symbolic SmallMotion::deviation(const std::string& name) const {
    if (rest->excitations().find(name) >= 0) return (algebra_[name] - rest->at_rest(algebra_[name])).held();
    const auto found = deviations_.find(name);
    return found == deviations_.end() ? algebra_[name] : found->second;
}

bool SmallMotion::is_variable(const std::string& name) const {
    return positions_.find(name) >= 0 || mechanism.rates.find(name) >= 0 || mechanism.accelerations.find(name) >= 0 ||
           rest->excitations().find(name) >= 0;
}

/// A drive stands at rest, but a term that stays constant while it runs counts, such as the m·Ω² of a steady rotation.
Symbolic SmallMotion::slope_at_rest(const Symbolic& slope) const {
    const NameTest is_driven = [&](const std::string& name) { return name != "t" && rest->runs(name); };
    if (std::ranges::none_of(algebra_.needs(slope), is_driven)) return rest->at_rest(slope);
    Symbolic sum;
    for (const Symbolic::Monomial& term : slope.expanded().monomials(is_driven)) {
        const Symbolic value = term.number * term.constant * term.varying;
        const Symbolic running = rest->in_time(value).plain();
        sum = sum + (running.names().contains("t") ? rest->at_rest(value) : running);
    }
    return sum;
}

/// `varies` is set if a slope by the state changes with time or an excitation.
std::map<std::string, Symbolic> SmallMotion::slopes_at_rest(const Symbolic& value, int part, bool* varies) const {
    const auto excites = [&](const std::string& name) { return name == "t" || rest->excitations().find(name) >= 0; };
    std::map<std::string, Symbolic> result;
    for (const auto& [name, slope] :
         algebra_.derivatives(value, [&](const std::string& own) { return is_variable(own); })) {
        const std::set<std::string> names = rest->is_steady_motion() ? slope.names() : algebra_.needs(slope);
        if (varies != nullptr && !excites(name) && std::ranges::any_of(names, excites)) *varies = true;
        Symbolic there;
        bool is_finite = false;
        try {
            there = slope_at_rest(slope);
            is_finite = std::isfinite(rest->number(there));
        } catch (const Error&) {
            algebra_.spend(0);  // a cancellation or a limit passes
        }
        if (!is_finite) {
            throw Error(Problem{
                part < 0 ? Place{} : algebra_.plant().place_of_part(part),
                mechanism.order.empty()
                    ? say("its formula has no finite slope by %1 at the equilibrium, so it cannot be linearised.", name)
                    : say("its force has no finite slope by %1 at the equilibrium, so it cannot be linearised.",
                          name)});
        }
        if (there = there.plain(); !there.is_zero()) result.emplace(name, there);
    }
    return result;
}

Terms SmallMotion::expansion(const Symbolic& value, int part) const {
    Terms terms{{part, rest->simplified(rest->in_time(value))}};
    for (const auto& [name, slope] : slopes_at_rest(value, part))
        terms.push_back({part, rest->simplified(slope) * deviation(name)});
    return terms;
}

void SmallMotion::linearise_row(int row, const Terms& balance) {
    for (const auto& [part, value] : balance) {
        for (const auto& [name, slope] : slopes_at_rest(value, part, &drops_parametric_terms)) {
            if (const int k = positions_.find(name); k >= 0) K[row][k].push_back({part, slope});
            if (const int k = mechanism.rates.find(name); k >= 0) D[row][k].push_back({part, slope});
            if (const int k = mechanism.accelerations.find(name); k >= 0) M[row][k].push_back({part, slope});
            if (rest->excitations().find(name) >= 0)
                f[row].push_back({part, rest->simplified(-slope) * deviation(name)});
        }
        if (std::ranges::none_of(algebra_.needs(value), [&](const std::string& name) { return rest->runs(name); }))
            continue;
        if (const Symbolic change = (rest->at_rest(value) - rest->in_time(value)).plain(); !change.is_zero())
            f[row].push_back({part, change});
    }
}

/// Gauss–Jordan elimination on the slopes of the conditions, with the pivots chosen by their numbers. It keeps the
/// coordinates that the analysis has for `independent`, as far as the linear couplings have left them.
void SmallMotion::follow_conditions(const std::vector<int>& independent) {
    using Row = std::map<std::string, Symbolic>;
    std::vector<Row> rows;
    for (const Term& gap : loop_conditions(mechanism)) rows.push_back(slopes_at_rest(gap.value, gap.part));
    bool is_rounded = false;
    const auto shortened = [&](const Symbolic& value) {
        is_rounded = is_rounded || value.length() > 8 * longest_ratio;
        return is_rounded ? Symbolic::exact(rest->number(value)) : rest->simplified(value);
    };
    const auto size_in = [&](std::size_t row, int k) { return std::abs(rest->number(rows[row][positions_[k]])); };
    const std::size_t count =
        std::min(rows.size(), algebra_.system().coordinates - mechanism.dependents.size() - independent.size());
    std::vector<int> dependent;
    for (std::size_t j = 0; j < count; ++j) {
        std::tuple<double, std::size_t, int> best{0, j, kept.back()};
        for (std::size_t i = j; i < rows.size(); ++i) {
            for (const int k : kept) {
                if (k >= mechanism.coordinates.size()) continue;
                const bool is_wanted = std::ranges::binary_search(independent, mechanism.places[k]);
                best = std::max(best, {(is_wanted ? 1e-7 : 1) * size_in(i, k), i, k});
            }
        }
        std::swap(rows[j], rows[std::get<1>(best)]);
        std::erase(kept, dependent.emplace_back(std::get<2>(best)));
        const std::string& name = positions_[dependent[j]];
        const Symbolic pivot = rows[j][name];
        for (auto& entry : rows[j]) entry.second = shortened(entry.second / pivot);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Symbolic factor = rows[i][name];
            if (i == j || factor.is_zero()) continue;
            for (const auto& [column, value] : rows[j]) rows[i][column] = shortened(rows[i][column] - factor * value);
        }
    }
    std::vector<std::size_t> in_order(count);
    std::iota(in_order.begin(), in_order.end(), 0);
    std::ranges::sort(in_order, {}, [&](std::size_t j) { return dependent[j]; });
    int named = 0;
    for (const std::size_t j : in_order) {
        const auto ratio = [&](const std::string& name) {
            Symbolic value = -rows[j][name];
            if (value.is_zero() || (!is_rounded && value.length() <= longest_ratio)) return value;
            return rest->name_number("nu_" + std::to_string(++named), rest->number(value),
                                     rest->unknowns()[dependent[j]].part);
        };
        Dependent follower{dependent[j], {}, 0};
        for (const int k : kept) follower.factors.push_back(ratio(positions_[k]));
        for (const std::string& name : rest->excitations().names())
            follower.shift = follower.shift + ratio(name) * deviation(name);
        dependents.push_back(std::move(follower));
    }
}

/// With δq = P·x + shift, the rows are multiplied by Pᵀ, which takes the deviations of the multipliers out.
void SmallMotion::project() {
    std::vector<Dependent> all = dependents;
    for (int k = 0; k < size(); ++k) {
        all.push_back({kept[k], std::vector<Symbolic>(size()), 0});
        all.back().factors[k] = 1;
    }
    std::vector<Terms> force(size());
    for (const Dependent& row : all) {
        for (int i = 0; i < size(); ++i) add_scaled(force[i], row.factors[i], f[row.unknown]);
    }
    for (Matrix* matrix : {&K, &D, &M}) {
        Matrix projected(size(), std::vector<Terms>(size()));
        for (Dependent& column : all) {
            for (const Dependent& row : all) {
                const Terms& entry = (*matrix)[row.unknown][column.unknown];
                for (int i = 0; i < size(); ++i) {
                    for (int j = 0; j < size(); ++j)
                        add_scaled(projected[i][j], row.factors[i] * column.factors[j], entry);
                    add_scaled(force[i], -row.factors[i] * column.shift, entry);
                }
            }
            if (matrix != &M) column.shift = algebra_.rate(column.shift);
        }
        *matrix = std::move(projected);
    }
    f = std::move(force);
}

Math SmallMotion::shortest(const Terms& terms) const {
    if (terms.empty()) return {};
    Terms plain;
    std::map<int, Symbolic> by_part;
    for (const Term& term : terms) {
        plain.push_back({term.part, term.value.plain()});
        by_part[term.part] = by_part[term.part] + plain.back().value;
    }
    Terms factored;
    std::vector<int> parts;
    for (const auto& [part, value] : by_part) {
        factored.push_back({part, rest->simplified(value)});
        if (part >= 0 && !value.is_zero()) parts.push_back(part);
    }
    Math best = collected(algebra_, plain);
    if (Math other = collected(algebra_, factored); breadth(other) < breadth(best)) best = std::move(other);
    // As one fraction its terms no longer tell their parts, so that must gain more.
    Symbolic whole = rest->simplified(total(plain));
    if (whole.length() <= longest_ratio && rest->number(whole) > 0) {  // a/√a is √a
        const auto [outside, inside] = (whole * whole).split_square(rest->valuation());
        if (!inside.is_number() && outside.length() + inside.length() + 1 < whole.length())
            whole = outside * inside.inverse(Op::sqrt);
    }
    if (Math other = algebra_.show(whole); whole.is_zero() || breadth(other) < 0.7 * breadth(best))
        best = math::from_parts(std::move(other), parts);
    return best;
}

std::vector<Math> SmallMotion::cells(const Matrix& matrix) const {
    std::vector<Math> result;
    for (const std::vector<Terms>& row : matrix) {
        for (const Terms& entry : row) result.push_back(shortest(entry));
    }
    return result;
}

}  // namespace oscilla::derivation
