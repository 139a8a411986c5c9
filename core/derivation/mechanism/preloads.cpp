#include "core/derivation/mechanism/preloads.h"

#include <algorithm>
#include <cmath>

#include "core/derivation/mechanism/couplings.h"

namespace oscilla::derivation {

namespace {

/// Coordinates and constraints together, and springs. Beyond these a closed form is too long to be of use.
constexpr int most_static_unknowns = 4;
constexpr int most_preloaded_springs = 8;

/// The preloads of least energy are the stretches of a static deflection y, for which K·y + Cᵀ·λ = −G and C·y = 0.
/// K is the stiffness of the springs that take a preload, C holds the constraints' slopes, and G is all other loads.
class StaticDeflection {
public:
    StaticDeflection(Algebra& algebra, const Mechanism& mechanism, Measures& measures)
        : algebra_(algebra),
          mechanism_(mechanism),
          measures_(measures),
          system_(algebra.system()),
          at_rest_(mechanism.coordinates) {
        for (const int k : mechanism.order) {
            for (const std::string& name : mechanism.bodies[k].coordinates) {
                if (const int own = mechanism.coordinates.find(name); own >= 0) column_[own] = coordinates_++;
            }
        }
        for (const std::string& name : mechanism.motions) at_rest_.add(name);
        for (const System::Input& input : system_.inputs) at_rest_.add(input.name);
        at_rest_.add("t");
        size_ = coordinates_ + static_cast<int>(system_.constraints.size()) - count_linear_couplings(algebra.plant());
        rows_.assign(size_, Row(size_ + 1));
    }

    std::map<int, Symbolic> preloads() {
        add_weights();
        add_constraints();
        std::map<int, Row> preloaded;
        for (int k = 0; k < std::ssize(system_.elements); ++k) {
            const System::Element& given = system_.elements[k];
            if (given.account != Account::stored || given.measure.kind == MeasureType::none) continue;
            const Plant::Element& bound = algebra_.plant().elements[k];
            const Symbolic stiffness = algebra_.of(given.coefficient);
            const Measures::Reading spring = measures_.read_at_rest(given.measure, bound.measure);
            Row slopes(coordinates_);
            for (const Mechanism::Load& load : spring.span.loads(given.part, 1, -1)) add_levers(load, slopes);
            if (!given.takes_preload() || bound.coefficient <= 0 || bound.pulls_by_gap) {
                add_load(stiffness * spring.strain, slopes);
                continue;
            }
            for (int i = 0; i < coordinates_; ++i) {
                for (int j = 0; j < coordinates_; ++j) rows_[i][j] = rows_[i][j] + stiffness * slopes[i] * slopes[j];
            }
            preloaded[k] = slopes;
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
    [[nodiscard]] double number(const Symbolic& value) const { return value.number(algebra_.valuation()); }

private:
    using Row = std::vector<Symbolic>;

    void add_levers(const Mechanism::Load& load, Row& slopes) const {
        for (const auto& [own, lever] : levers_of(algebra_, mechanism_, load)) {
            Symbolic& sum = slopes[column_.at(own)];
            sum = sum + load.size * total(at_zero(algebra_, {{-1, lever}}, at_rest_));
        }
    }

    void add_load(const Symbolic& force, const Row& slopes) {
        for (int i = 0; i < coordinates_; ++i) rows_[i][size_] = rows_[i][size_] - force * slopes[i];
    }

    void add_weights() {
        for (const int k : mechanism_.order) {
            for (const Mechanism::Share& share : mechanism_.bodies[k].shares) {
                Row slopes(coordinates_);
                add_levers({share.part, share.centre, 1, {{{0, 1}, 0}}}, slopes);
                add_load(share.mass * algebra_.gravity(), slopes);
            }
        }
    }

    void add_constraints() {
        int row = coordinates_;
        for (int k = 0; k < std::ssize(system_.constraints); ++k) {
            if (is_linear_coupling(algebra_.plant(), k)) continue;
            Row slopes(coordinates_);
            const std::vector<System::Term>& terms = system_.constraints[k].terms;
            for (std::size_t own = 0; own < terms.size(); ++own) {
                const Plant::Measure& bound = algebra_.plant().constraints[k].terms[own].measure;
                const Mechanism::Span span = measures_.read_at_rest(terms[own].measure, bound).span;
                for (const Mechanism::Load& load : span.loads(-1, algebra_.of(terms[own].factor), -1))
                    add_levers(load, slopes);
            }
            for (int j = 0; j < coordinates_; ++j) rows_[row][j] = rows_[j][row] = slopes[j];
            ++row;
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
    Measures& measures_;
    const System& system_;
    NameList at_rest_;           ///< all that is 0 in the drawn pose
    std::map<int, int> column_;  ///< of each coordinate that is a body's
    int coordinates_ = 0;
    int size_ = 0;
    std::vector<Row> rows_;  ///< with the right side last
};

}  // namespace

std::map<int, Symbolic> find_preloads(Algebra& algebra, const Mechanism& mechanism, Measures& measures) {
    const Plant& plant = algebra.plant();
    if (std::ranges::none_of(plant.system->elements, &System::Element::takes_preload)) return {};
    if (!has_numeric_preloads(plant)) {
        StaticDeflection deflection(algebra, mechanism, measures);
        std::map<int, Symbolic> preloads = deflection.preloads();
        double size = 1e-6;
        for (const Plant::Element& element : plant.elements) size = std::max(size, std::abs(element.preload));
        // The formula is that of the general case, which parameters with special values may leave.
        const auto agrees = [&](const auto& entry) {
            return std::abs(deflection.number(entry.second) - plant.elements[entry.first].preload) <= 1e-7 * size;
        };
        if (std::ranges::all_of(preloads, agrees)) return preloads;
    }
    std::map<int, Symbolic> numbers;
    for (int k = 0; k < std::ssize(plant.elements); ++k) numbers[k] = Symbolic::exact(plant.elements[k].preload);
    return numbers;
}

bool has_numeric_preloads(const Plant& plant) {
    const System& system = *plant.system;
    const auto springs = std::ranges::count_if(system.elements, &System::Element::takes_preload);
    if (!system.balanced || springs == 0) return false;
    auto unknowns =
        std::ssize(system.constraints) - 2 * count_linear_couplings(plant);  // each takes a coordinate along
    for (const System::Body& body : system.bodies) unknowns += body.coordinate_count();
    const auto leaves_the_drawn_pose = [&](const System::Support& support) {
        return support.body < 0 && support.shift[0].program.run(Variables<double>{plant.settings.data()}) != 0;
    };
    return !system.beam_places.empty() || std::ranges::any_of(system.supports, leaves_the_drawn_pose) ||
           unknowns > most_static_unknowns || springs > most_preloaded_springs ||
           std::ranges::any_of(system.elements, [](const System::Element& element) {
               return element.law && element.account == Account::stored;
           });
}

}  // namespace oscilla::derivation
