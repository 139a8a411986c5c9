#include "core/derivation/laws/preloads.h"

#include <algorithm>
#include <cmath>

#include "core/derivation/math/values.h"

namespace oscilla::derivation {

namespace {

/// Coordinates and constraints together, and springs. Beyond these a closed form is too long to be of use.
constexpr int most_static_unknowns = 4;
constexpr int most_preloaded_springs = 8;

/// The preloads of least energy are the stretches of a static deflection y, for which K·y + Cᵀ·λ = −G and C·y = 0.
/// K is the stiffness of the springs that take a preload, C holds the constraints' slopes, and G is all other loads.
class StaticDeflection {
public:
    StaticDeflection(Algebra& algebra, const Mechanism& mechanism)
        : algebra_(algebra), mechanism_(mechanism), system_(algebra.system()) {
        for (const int k : mechanism.order) {
            first_[k] = coordinates_;
            coordinates_ += system_.bodies[k].coordinate_count();
        }
        size_ = coordinates_ + static_cast<int>(system_.constraints.size());
        rows_.assign(size_, Row(size_ + 1));
    }

    std::map<int, Symbolic> preloads(const std::vector<SpringAtRest>& springs) {
        add_weights();
        add_constraints();
        std::map<int, Row> preloaded;
        for (const SpringAtRest& spring : springs) {
            const System::Element& given = system_.elements[spring.element];
            const Plant::Element& bound = algebra_.plant().elements[spring.element];
            const Symbolic stiffness = algebra_.of(given.coefficient);
            const Row slopes = measure_slopes(given.measure, spring.direction);
            if (!given.takes_preload() || bound.coefficient <= 0 || bound.pulls_by_gap) {
                add_load(stiffness * spring.stretch, slopes);
                continue;
            }
            for (int i = 0; i < coordinates_; ++i) {
                for (int j = 0; j < coordinates_; ++j) rows_[i][j] = rows_[i][j] + stiffness * slopes[i] * slopes[j];
            }
            preloaded[spring.element] = slopes;
        }
        const Row deflection = solve();
        std::map<int, Symbolic> result;
        for (const auto& [element, slopes] : preloaded) {
            Symbolic stretch;
            for (int j = 0; j < coordinates_; ++j) stretch = stretch + slopes[j] * deflection[j];
            result[element] = stretch.as_one_fraction();
        }
        return result;
    }

    /// With the present parameters.
    [[nodiscard]] double number(const Symbolic& value) const {
        const Expression formula = substitute(to_expression(algebra_.show(value)), [&](const std::string& name) {
            return name == algebra_.gravity_name() ? std::optional(Expression(algebra_.plant().gravity)) : std::nullopt;
        });
        return algebra_.plant().evaluate(to_text(formula));
    }

private:
    using Row = std::vector<Symbolic>;

    void add_displacement(Mechanism::Point at, const Pair& way, Row& slopes) const {
        const auto add = [&](int own, const Symbolic& slope) {
            Symbolic& sum = slopes[first_.at(at.body) + own];
            sum = sum + slope;
        };
        for (; mechanism_.bodies[at.body].is_link(); at = mechanism_.bodies[at.body].hinge)
            add(0, cross(mechanism_.arm_at_rest(at), way));
        const Mechanism::Body& root = mechanism_.bodies[at.body];
        if (root.kind == System::BodyKind::slider) add(0, dot(components(algebra_, root.track), way));
        if (root.kind != System::BodyKind::free) return;
        add(0, way.x);
        add(1, way.y);
    }

    Row measure_slopes(const System::Measure& measure, const Pair& direction) {
        Row slopes(coordinates_);
        for (const auto& [end, sign] : {std::pair(&measure.to, 1), std::pair(&measure.from, -1)}) {
            if (measure.kind != MeasureType::angle) {
                add_displacement(point_of(algebra_, *end), Symbolic(sign) * direction, slopes);
            } else if (mechanism_.bodies[end->body].is_link()) {
                slopes[first_.at(end->body)] = sign;
            }
        }
        return slopes;
    }

    void add_load(const Symbolic& force, const Row& slopes) {
        for (int i = 0; i < coordinates_; ++i) rows_[i][size_] = rows_[i][size_] - force * slopes[i];
    }

    void add_weights() {
        for (const int k : mechanism_.order) {
            for (const Mechanism::Share& share : mechanism_.bodies[k].shares) {
                Row slopes(coordinates_);
                add_displacement(share.centre, {0, 1}, slopes);
                add_load(share.mass * algebra_.gravity(), slopes);
            }
        }
    }

    void add_constraints() {
        for (int k = coordinates_; k < size_; ++k) {
            const System::Measure& measure = system_.constraints[k - coordinates_].terms[0].measure;
            const Row slopes = measure_slopes(measure, components(algebra_, unit_vector(algebra_, measure.axis)));
            for (int j = 0; j < coordinates_; ++j) rows_[k][j] = rows_[j][k] = slopes[j];
        }
    }

    /// Gauss and Jordan. An unknown that nothing decides stays 0.
    Row solve() {
        double largest = 0;
        for (Row& row : rows_) {
            for (Symbolic& entry : row) entry = entry.as_one_fraction();
            for (int j = 0; j < size_; ++j) largest = std::max(largest, std::abs(number(row[j])));
        }
        std::map<int, int> row_of_unknown;
        for (int j = 0; j < size_; ++j) {
            const int next = static_cast<int>(row_of_unknown.size());
            const auto pivot = std::find_if(rows_.begin() + next, rows_.end(),
                                            [&](const Row& row) { return std::abs(number(row[j])) > 1e-13 * largest; });
            if (pivot == rows_.end()) continue;
            std::swap(*pivot, rows_[next]);
            row_of_unknown[j] = next;
            for (int i = 0; i < size_; ++i) {
                if (i == next || rows_[i][j].is_zero()) continue;
                algebra_.spend(size_);
                const Symbolic factor = rows_[i][j] / rows_[next][j];
                for (int k = j; k <= size_; ++k)
                    rows_[i][k] = (rows_[i][k] - factor * rows_[next][k]).as_one_fraction();
            }
        }
        Row unknowns(size_);
        for (const auto& [j, i] : row_of_unknown) unknowns[j] = rows_[i][size_] / rows_[i][j];
        return unknowns;
    }

    Algebra& algebra_;
    const Mechanism& mechanism_;
    const System& system_;
    std::map<int, int> first_;  ///< each body's first unknown
    int coordinates_ = 0;
    int size_ = 0;
    std::vector<Row> rows_;  ///< with the right side last
};

}  // namespace

std::map<int, Symbolic> find_preloads(Algebra& algebra, const Mechanism& mechanism,
                                      const std::vector<SpringAtRest>& springs) {
    const Plant& plant = algebra.plant();
    if (std::ranges::none_of(plant.system->elements, &System::Element::takes_preload)) return {};
    if (!has_numeric_preloads(plant)) {
        StaticDeflection deflection(algebra, mechanism);
        std::map<int, Symbolic> preloads = deflection.preloads(springs);
        double size = 1e-6;
        for (const Plant::Element& element : plant.elements) size = std::max(size, std::abs(element.preload));
        // The formula is that of the general case, which parameters with special values may leave.
        const auto agrees = [&](const auto& entry) {
            return std::abs(deflection.number(entry.second) - plant.elements[entry.first].preload) <= 1e-7 * size;
        };
        if (std::ranges::all_of(preloads, agrees)) return preloads;
    }
    std::map<int, Symbolic> numbers;
    for (const SpringAtRest& spring : springs)
        numbers[spring.element] = Symbolic::exact(plant.elements[spring.element].preload);
    return numbers;
}

bool has_numeric_preloads(const Plant& plant) {
    const System& system = *plant.system;
    const auto springs = std::ranges::count_if(system.elements, &System::Element::takes_preload);
    if (!system.balanced || springs == 0) return false;
    auto unknowns = std::ssize(system.constraints);
    for (const System::Body& body : system.bodies) unknowns += body.coordinate_count();
    return unknowns > most_static_unknowns || springs > most_preloaded_springs ||
           std::ranges::any_of(system.elements, [](const System::Element& element) {
               return element.law && element.account == Account::stored;
           });
}

}  // namespace oscilla::derivation
