#include "core/derivation/mechanism/couplings.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/derivation/mechanism/motions.h"
#include "core/dynamics/constraints/linkage.h"

namespace oscilla::derivation {
namespace {

/// Adds factor·stretch to a reaction's measure, and the loads that drive it up.
void add_term(Algebra& algebra, const Measures::Reading& reading, const Symbolic& factor,
              Mechanism::Reaction& reaction) {
    const Symbolic strain = reading.strain.opened([](const std::string&) { return false; });
    reaction.measure = (reaction.measure + factor * strain).expanded();
    if (reaction.name.empty() || factor.is_zero()) return;
    const int sign = algebra.show(factor).is_negative() ? -1 : 1;
    const std::array loads = reading.span.loads(reaction.signal.part, sign * factor * algebra[reaction.name], -sign);
    reaction.loads.insert(reaction.loads.end(), loads.begin(), loads.end());
}

/// Without a name for its force it has no loads. Its measure leaves out what a drive prescribes.
Mechanism::Reaction read_constraint(Algebra& algebra, Measures& measures, int index, std::string name = {}) {
    const System::Constraint& given = algebra.system().constraints[index];
    Mechanism::Reaction reaction{std::move(name), {SignalKind::constraint_force, index, given.part}};
    for (std::size_t k = 0; k < given.terms.size(); ++k) {
        const Plant::Measure& bound = algebra.plant().constraints[index].terms[k].measure;
        add_term(algebra, measures.read(given.terms[k].measure, bound, {.part = given.part, .subscript = "S"}),
                 algebra.grouped(algebra.of(given.terms[k].factor)), reaction);
    }
    return reaction;
}

/// A slip without friction, or a limit that the analysis has lifted.
bool is_idle(const System::Contact& contact) {
    const auto is_none = [](const std::optional<Quantity>& coefficient) {
        return !coefficient || (coefficient->expression.op() == Op::number && coefficient->expression.number() == 0);
    };
    if (is_limit(contact.kind)) return !contact.min && !contact.max;
    return contact.kind == ContactKind::slip && is_none(contact.coefficient) && is_none(contact.static_coefficient);
}

/// Friction that goes with a track's normal force counts along the track, whatever the coordinate is.
Mechanism::Reaction read_contact(Algebra& algebra, const Mechanism& mechanism, Measures& measures, int index,
                                 std::string name) {
    const System::Contact& given = algebra.system().contacts[index];
    const bool is_slip = given.kind == ContactKind::slip;
    Mechanism::Reaction reaction{std::move(name), {SignalKind::contact_force, index, given.part}};
    const Measures::Request request{.part = given.part, .of_rate = is_slip, .subscript = "S"};
    for (std::size_t k = 0; k < given.terms.size(); ++k) {
        const Plant::Measure& bound = algebra.plant().contacts[index].terms[k].measure;
        add_term(algebra, measures.read(given.terms[k].measure, bound, request),
                 algebra.grouped(algebra.of(given.terms[k].factor)), reaction);
    }
    reaction.speed = is_slip ? std::exchange(reaction.measure, 0) : algebra.rate(reaction.measure);
    if (given.kind != ContactKind::friction || !given.coefficient) return reaction;
    const Symbolic scale = tangent_length(algebra, mechanism.bodies[given.body]);
    reaction.speed = (scale * reaction.speed).expanded();
    for (Mechanism::Load& load : reaction.loads) {
        load.size = load.way.empty() ? scale * load.size : load.size;
        load.way = scale * load.way;
    }
    return reaction;
}

/// Gauss–Jordan elimination on the linear couplings. The present numbers tell which entries are 0.
class Elimination {
public:
    Elimination(Algebra& algebra, Mechanism& mechanism)
        : algebra_(algebra), mechanism_(mechanism), valuation_(algebra.valuation()) {}

    /// measure = prescribed
    void add(int constraint, const Symbolic& measure, const Symbolic& prescribed) {
        const Terms terms{{-1, measure}};
        Row row{constraint};
        for (const auto& [column, slope] : gradient(algebra_, terms, mechanism_.coordinates))
            set(row, column, total(slope), 0);
        const Symbolic offset = total(at_zero(algebra_, terms, mechanism_.coordinates)) - prescribed;
        if (!offset.is_zero()) {
            row.entries[mechanism_.coordinates.size() + static_cast<int>(offsets_.size())] = 1;
            offsets_.push_back(offset);
        }
        rows_.push_back(std::move(row));
    }

    std::vector<Mechanism::Dependent> solve() {
        for (Row& row : rows_) {
            const System::Constraint& given = algebra_.system().constraints[row.constraint];
            if (given.kind == ConstraintKind::drive)
                pivot(row,
                      mechanism_.coordinates.find(mechanism_.bodies[given.terms[0].measure.to.body].coordinates[0]));
        }
        for (int column = mechanism_.coordinates.size(); column-- > 0;) {
            const auto row =
                std::ranges::find_if(rows_, [&](const Row& each) { return each.pivot < 0 && decides(each, column); });
            if (row != rows_.end()) pivot(*row, column);
        }
        std::vector<Mechanism::Dependent> dependents;
        for (const Row& row : rows_) {
            if (row.pivot < 0) continue;  // it follows from the others
            dependents.push_back(
                {mechanism_.coordinates[row.pivot], mechanism_.places[row.pivot], row.constraint, solution(row)});
        }
        return dependents;
    }

private:
    /// Σ entry·variable = 0. The variables are the coordinates, then the offsets.
    struct Row {
        int constraint;
        std::map<int, Symbolic> entries{};
        std::set<int> vanishing{};  ///< the entries that are 0 with the present numbers only
        int pivot = -1;
    };

    [[nodiscard]] static bool decides(const Row& row, int column) {
        return row.entries.contains(column) && !row.vanishing.contains(column);
    }

    /// `size` is that of the terms that the value was summed from.
    void set(Row& row, int column, const Symbolic& value, double size) const {
        const Symbolic entry = value.as_one_fraction();
        row.entries[column] = entry;
        row.vanishing.erase(column);
        if (entry.is_zero()) row.entries.erase(column);
        if (std::abs(entry.number(valuation_)) <= 1e-9 * size) row.vanishing.insert(column);
    }

    void pivot(Row& row, int column) {
        if (!decides(row, column)) return;
        row.pivot = column;
        for (Row& other : rows_) {
            if (&other == &row || !other.entries.contains(column)) continue;
            algebra_.spend(row.entries.size());
            const Symbolic factor = other.entries[column] / row.entries[column];
            for (const auto& [own, entry] : row.entries) {
                const Symbolic before = other.entries[own];

                set(other, own, before - factor * entry, std::abs(before.number(valuation_)));
            }
        }
    }

    [[nodiscard]] Symbolic solution(const Row& row) const {
        const int n = mechanism_.coordinates.size();
        Symbolic sum;
        for (const auto& [column, entry] : row.entries) {
            if (column == row.pivot) continue;
            const Symbolic variable = column < n ? algebra_[mechanism_.coordinates[column]] : offsets_[column - n];
            sum = sum + (-entry / row.entries.at(row.pivot)).as_one_fraction() * variable;
        }
        return sum.expanded();
    }

    Algebra& algebra_;
    Mechanism& mechanism_;
    Valuation valuation_;
    std::vector<Row> rows_;
    std::vector<Symbolic> offsets_;
};

}  // namespace

bool is_linear_coupling(const Plant& plant, int constraint) {
    const Plant::Constraint& held = plant.constraints[constraint];
    return held.kind != ConstraintKind::pin && !held.ends().is_at_surface() && is_linear(plant, held);
}

int count_linear_couplings(const Plant& plant) {
    int count = 0;
    for (int k = 0; k < std::ssize(plant.constraints); ++k) count += is_linear_coupling(plant, k) ? 1 : 0;
    return count;
}

Symbolic tangent_length(const Algebra& algebra, const Mechanism::Body& body) {
    if (body.tangent_square == 1) return 1;
    if (!algebra.is_constant(body.tangent_square)) return sqrt(body.tangent_square.held());
    const auto [outside, inside] = body.tangent_square.split_square(algebra.valuation());
    return outside * sqrt(inside.held());
}

void set_coordinates(const System& system, std::vector<int> places, Mechanism& mechanism) {
    mechanism.places = std::move(places);
    mechanism.coordinates = mechanism.rates = mechanism.accelerations = {};
    for (const int place : mechanism.places) {
        mechanism.coordinates.add(system.names.name_of(SignalKind::coordinate, place));
        mechanism.rates.add(system.names.name_of(SignalKind::rate, place));
        mechanism.accelerations.add(system.names.name_of(SignalKind::acceleration, place));
    }
}

void eliminate_coordinates(Algebra& algebra, Mechanism& mechanism, Measures& measures, DriveForm drives) {
    const System& system = algebra.system();
    Elimination elimination(algebra, mechanism);
    for (int k = 0; k < std::ssize(system.constraints); ++k) {
        if (!is_linear_coupling(algebra.plant(), k)) continue;
        const System::Constraint& given = system.constraints[k];
        Symbolic prescribed;
        if (given.support >= 0)
            prescribed = mechanism.prescribed[given.support] = drive_motion(algebra, given, drives, mechanism);
        elimination.add(k, read_constraint(algebra, measures, k).measure, prescribed);
    }
    mechanism.dependents = elimination.solve();
    if (mechanism.dependents.empty()) return;
    std::vector<int> left = mechanism.places;
    for (const Mechanism::Dependent& dependent : mechanism.dependents) {
        const Symbolic rate = algebra.rate(dependent.value);
        algebra.replace(system.names.name_of(SignalKind::acceleration, dependent.place), algebra.rate(rate));
        algebra.replace(system.names.name_of(SignalKind::rate, dependent.place), rate);
        algebra.replace(dependent.name, dependent.value);
        std::erase(left, dependent.place);
    }
    set_coordinates(system, std::move(left), mechanism);
}

void add_reactions(Algebra& algebra, Mechanism& mechanism, Measures& measures) {
    const System& system = algebra.system();
    std::map<std::string, int> counts;
    const auto name_for = [&](const Signal& signal, const std::string& letter) {
        const std::string number = std::to_string(++counts[letter]);
        const std::string head = letter.back() == '_' ? "" : system.unit_of(signal) == "N" ? "F_" : "M_";
        return algebra.invent(head + letter + number, Role::force);
    };
    std::map<int, std::string> surfaces;  // the number of each contact, by its part
    for (const System::Contact& contact : system.contacts) {
        if (contact.kind == ContactKind::gap) surfaces[contact.part] = std::to_string(++counts["R"]);
    }
    const auto name_at_surface = [&](int part, const System::Term& term) {
        return algebra.invent((term.measure.kind == MeasureType::gap ? "F_N" : "F_R") + surfaces.at(part), Role::force);
    };
    for (int k = 0; k < std::ssize(system.constraints); ++k) {
        constexpr std::array letters{"lambda_", "S_", "G", "A"};  // of a pin, a rope, a gear and a drive
        const System::Constraint& given = system.constraints[k];
        const std::string name = surfaces.contains(given.part) ? name_at_surface(given.part, given.terms[0])
                                                               : name_for({SignalKind::constraint_force, k},
                                                                          letters[static_cast<int>(given.kind)]);
        (is_linear_coupling(algebra.plant(), k) ? mechanism.couplings : mechanism.reactions)
            .push_back(read_constraint(algebra, measures, k, name));
    }
    std::set<std::string> needed;
    for (const Mechanism::Reaction& reaction : mechanism.reactions) needed.merge(algebra.needs(reaction.measure));
    std::ranges::copy_if(mechanism.lengths, std::back_inserter(mechanism.rope_lengths),
                         [&](const std::string& name) { return needed.contains(name); });
    const auto known = std::ssize(mechanism.lengths);
    for (int k = 0; k < std::ssize(system.contacts); ++k) {
        const System::Contact& given = system.contacts[k];
        if (is_idle(given)) continue;
        const char* letter = given.kind == ContactKind::rope ? "S_" : given.kind == ContactKind::stop ? "B" : "R";
        const std::string name = surfaces.contains(given.part) ? name_at_surface(given.part, given.terms[0])
                                                               : name_for({SignalKind::contact_force, k}, letter);
        mechanism.reactions.push_back(read_contact(algebra, mechanism, measures, k, name));
    }
    mechanism.contact_lengths.assign(mechanism.lengths.begin() + known, mechanism.lengths.end());
}

}  // namespace oscilla::derivation
