#include <complex>

#include "core/dynamics/engine/jacobian.h"
#include "core/simulation/steppers/exact/exact_stepper.h"

namespace oscilla {
namespace {

using Complex = std::complex<double>;

/// The library's product tests for infinities.
Complex product_of(Complex a, Complex b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

template <class Terms>
auto sum_of_powers(const Terms& terms, std::size_t count, double theta) {
    typename Terms::value_type sum{};
    while (count-- > 0) sum = sum * theta + terms[count];
    return sum;
}

/// A shape of a beam obeys q̈ + 2δ·q̇ + ω²·q = f. With the roots λ and λ′ of that, y = q̇ − λ′·q obeys ẏ = λ·y + f, and q
/// and q̇ are real parts of multiples of y. A shape that swings needs one such y, and one that creeps two.
struct ModalRoot {
    static constexpr std::size_t most_terms = 52;
    /// From this |λ|·h on, a polynomial solves the equation without loss of digits. Below it Taylor's series does.
    static constexpr double least_apart = 4;

    std::size_t coordinate;
    double mass;
    Complex root, other;
    Complex to_coordinate;
    Complex to_rate = to_coordinate * root;
    Complex inverse = 1.0 / root;
    double frequency = std::abs(root);

    // Over a step, y = Σ terms·θᵏ + free·exp(λ·h·θ), and ∫ f·exp(λ·h·θ) dθ = exp(λ·h·θ)·Σ work·θᵏ.
    std::array<Complex, most_terms> terms{};
    std::size_t count = 0;
    Complex free{};
    std::array<Complex, SignalSeries::most_terms> work{};

    void solve(const SignalSeries::Terms& force, std::size_t given, Complex start, double span) {
        const Complex exponent = span * root;
        const double size = span * frequency;
        if (size >= least_apart) {
            const Complex per_exponent = (1 / span) * inverse;
            Complex term;
            Complex integral;
            for (std::size_t k = count = given; k-- > 0;) {
                const auto power = static_cast<double>(k + 1);
                terms[k] = term = product_of(power * term - span * force[k], per_exponent);
                work[k] = integral = product_of(force[k] - power * integral, per_exponent);
            }
            free = start - term;
            return;
        }
        free = 0;
        terms[0] = start;
        double rest = 1;
        for (count = 1; count < most_terms && (count < given + 2 || rest > 1e-16); ++count) {
            const double push = count <= given ? span * force[count - 1] : 0;
            terms[count] = (product_of(exponent, terms[count - 1]) + push) * (1 / static_cast<double>(count));
            if (count > given) rest *= size / static_cast<double>(count - given);
        }
    }
};

class Modal final : public ExactStepper {
public:
    explicit Modal(const System& system) : system_(&system), forces_(system.coordinates) {}

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        const Plant& plant = *right_side.values.plant();
        span_ = step.size;
        given_ = signals().degree() + 1;
        for (SignalSeries::Terms& force : forces_) std::fill_n(force.begin(), given_, 0.0);
        for (const Load& load : loads_) {
            const SignalSeries::Terms powers = signals().series()[load.signal].powers();
            for (std::size_t k = 0; k < forces_.size(); ++k) {
                for (std::size_t power = 0; power < given_; ++power) forces_[k][power] += load.shape[k] * powers[power];
            }
        }
        work_.fill(0);
        work_count_ = 0;
        for (ModalRoot& own : roots_) {
            const std::size_t k = own.coordinate;
            own.solve(forces_[k], given_, step.from[forces_.size() + k] - own.other * step.from[k], span_);
            if (!loads_.empty()) add_work(own);
        }
        for (std::size_t k = 0; k < work_count_; ++k) work_[k] /= static_cast<double>(k + 1);
        detail_ = std::min(signal_detail(span_), 0.08 / effective_frequency());
        step.size = std::min(span_, std::max(most_details * detail_, 1e-14 * step.begin));
        first_energy_ = energy(plant, step.from);
        solution(plant, step, step.size, step.to);
        right_side(step.to, step.to_rates, step.begin + step.size);
    }

    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        solution(*right_side.values.plant(), step, time - step.begin, state);
    }

    [[nodiscard]] double detail(const Plant& /*plant*/, const Step& /*step*/, double /*time*/) override {
        return detail_;
    }

private:
    /// After so many, a step ends, so that the next one can see what has died down.
    static constexpr double most_details = 4000;

    bool take_numbers(const Plant& plant) override {
        roots_.clear();
        loads_.clear();
        for (int index = 0; index < std::ssize(plant.beams); ++index) {
            const Plant::Beam& beam = plant.beams[index];
            const std::size_t first = system_->beams[index].coordinate;
            for (int k = 0; k < beam.count(); ++k)
                add_roots(first + k, beam.modal_mass[k], std::max(beam.omega_squared[k], 0.0), beam.damping);
            const std::optional<std::vector<LoadTerm>> terms = modal_load_terms(plant, index);
            if (!terms) return false;
            for (const LoadTerm& term : *terms) add_load(plant, index, term.signal, term.shape, 1);
        }
        for (std::size_t k = 0; k < plant.elements.size(); ++k) {
            const Plant::Measure& measure = plant.elements[k].measure;
            const int place = plant.bodies[measure.to.body].beam_place;
            if (place < 0 || measure.kind != MeasureType::displacement) return false;
            add_load(plant, system_->beam_places[place].beam,
                     system_->elements[k].law->program.with_settings(plant.settings.data()),
                     plant.beam_places[place].shapes, measure.axis.y);
        }
        return true;
    }

    /// Roots that all but coincide are moved a hair off the real axis, where the imaginary parts lose no digits.
    void add_roots(std::size_t coordinate, double mass, double omega_squared, double damping) {
        const double decay = damping * omega_squared / 2;
        const double square = omega_squared - decay * decay;
        if (square >= -1e-11 * omega_squared) {
            const Complex root(-decay, std::sqrt(std::max(square, 1e-60)));
            roots_.push_back({coordinate, mass, root, std::conj(root), {0, -1 / root.imag()}});
            return;
        }
        const double quick = -decay - std::sqrt(-square);
        const double slow = omega_squared / quick;
        roots_.push_back({coordinate, mass, quick, slow, 1 / (quick - slow)});
        roots_.push_back({coordinate, mass, slow, quick, 1 / (slow - quick)});
    }

    void add_load(const Plant& plant, int beam, const Program& signal, const std::vector<double>& forces,
                  double factor) {
        Load& load = loads_.emplace_back(Load{signals().add(signal), std::vector<double>(forces_.size())});
        for (std::size_t k = 0; k < forces.size(); ++k)
            load.shape[system_->beams[beam].coordinate + k] = factor * forces[k] / plant.beams[beam].modal_mass[k];
    }

    void add_work(const ModalRoot& own) {
        const Complex to_momentum = span_ * own.mass * own.to_rate;
        work_count_ = std::max(work_count_, own.count + given_);
        const SignalSeries::Terms& force = forces_[own.coordinate];
        for (std::size_t k = 0; k < own.count; ++k) {
            const double momentum = product_of(to_momentum, own.terms[k]).real();
            for (std::size_t power = 0; power < given_; ++power) work_[k + power] += momentum * force[power];
        }
    }

    /// That at which one sine would have the same fourth derivative as the free motion's rates together.
    [[nodiscard]] double effective_frequency() const {
        const auto size_of = [](Complex y) { return std::abs(y.real()) + std::abs(y.imag()); };
        double all = 0;
        for (const ModalRoot& own : roots_)
            all += size_of(own.to_rate) * (size_of(own.free) + (own.count > 1 ? size_of(own.terms[1]) : 0));
        double weighted = 0;
        for (const ModalRoot& own : roots_) {
            const double square = own.frequency * own.frequency;
            const double amplitude = size_of(own.to_rate) * size_of(own.free);
            if (amplitude > 1e-5 * all) weighted += amplitude / all * square * square;
            if (own.count > given_) weighted = std::max(weighted, square * square);
        }
        return std::sqrt(std::sqrt(weighted));
    }

    [[nodiscard]] double energy(const Plant& plant, const State& state) const {
        double twice = 0;
        const double* q = state.data();
        for (const Plant::Beam& beam : plant.beams) {
            for (int k = 0; k < beam.count(); ++k, ++q)
                twice += beam.modal_mass[k] * (q[forces_.size()] * q[forces_.size()] + beam.omega_squared[k] * *q * *q);
        }
        return twice / 2;
    }

    void solution(const Plant& plant, const Step& step, double elapsed, State& state) const {
        const double theta = elapsed / span_;
        std::ranges::fill(state, 0.0);
        double work = theta * sum_of_powers(work_, work_count_, theta);
        for (const ModalRoot& own : roots_) {
            Complex y = sum_of_powers(own.terms, own.count, theta);
            if (own.free != 0.0) {
                const Complex exponent = elapsed * own.root;
                const Complex left = exponent.real() < -50 ? 0 : product_of(own.free, std::exp(exponent));
                y += left;
                const Complex gain =
                    product_of(left, sum_of_powers(own.work, given_, theta)) - product_of(own.free, own.work[0]);
                work += span_ * own.mass * product_of(own.to_rate, gain).real();
            }
            state[own.coordinate] += product_of(own.to_coordinate, y).real();
            state[forces_.size() + own.coordinate] += product_of(own.to_rate, y).real();
        }
        const bool is_damped =
            std::ranges::any_of(plant.beams, [](const Plant::Beam& beam) { return beam.damping != 0; });
        const double lost = is_damped ? first_energy_ + work - energy(plant, state) : 0;
        state[system_->supplied_slot()] = step.from[system_->supplied_slot()] + work;
        state[system_->dissipated_slot()] = step.from[system_->dissipated_slot()] + lost;
    }

    const System* system_;
    std::vector<ModalRoot> roots_;
    std::vector<Load> loads_;  ///< their shapes are accelerations, of all coordinates

    // Of the step:
    double span_ = 0;                          ///< over which the signals were fitted
    std::size_t given_ = 0;                    ///< how many powers of θ they have
    std::vector<SignalSeries::Terms> forces_;  ///< f of each coordinate, in those powers
    /// The work on the polynomial part of the motion, over θ.
    std::array<double, ModalRoot::most_terms + SignalSeries::most_terms> work_{};
    std::size_t work_count_ = 0;
    double first_energy_ = 0;
    double detail_ = 0;
};

}  // namespace

std::unique_ptr<ExactStepper> make_modal_stepper(const System& system) {
    int shapes = 0;
    for (const System::Beam& beam : system.beams) shapes += beam.count;
    const bool suits = shapes > 0 && system.slots() == 2 * shapes + 2 && system.supports.empty() &&
                       system.controllers.empty() && std::ranges::all_of(system.elements, &System::Element::is_load) &&
                       !loads_use(system, Bank::state) && !loads_use(system, Bank::signal);
    return suits ? std::make_unique<Modal>(system) : nullptr;
}

}  // namespace oscilla
