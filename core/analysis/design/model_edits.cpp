#include "core/analysis/design/model_edits.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/linearization/linearizer.h"
#include "core/analysis/matrices/resolvent.h"
#include "core/base/numbers.h"
#include "core/dynamics/beams/beam.h"
#include "core/dynamics/compilation/compiler.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

constexpr double radians_per_turn = 2 * std::numbers::pi;

/// How far each unknown may deviate and still look like a small motion: m, rad or K.
std::vector<double> visible_deviations(const Plant& plant) {
    const System& system = *plant.system;
    double length = HUGE_VAL;
    for (const Plant::Element& element : plant.elements) {
        if (element.is_spring() && norm(element.measure.gap) > 0) length = std::min(length, norm(element.measure.gap));
    }
    for (const Plant::Body& body : plant.bodies) {
        if (body.is_link()) length = std::min(length, norm(body.tip));
    }
    std::vector<double> sizes(system.coordinates + system.temperatures, 20);
    std::fill_n(sizes.begin(), system.coordinates, 0.2);
    for (const System::Body& body : system.bodies) {
        for (int k = 0; k < body.coordinate_count(); ++k)
            sizes[body.coordinate + k] = body.is_angular(k) ? 0.3 : 0.2 * (std::isfinite(length) ? length : 1);
    }
    for (std::size_t k = 0; k < plant.beams.size(); ++k)
        std::fill_n(sizes.begin() + system.beams[k].coordinate, system.beams[k].count, 0.1 * plant.beams[k].length);
    return sizes;
}

/// A beam's deflection as a formula of z: a cubic, to which each further piece adds a square and a cube from where it
/// begins. It is exact for a beam of up to `most_pieces` elements.
std::string deflection_formula(const Plant::Beam& beam, const double* q, const Expression& length) {
    constexpr int most_pieces = 48;
    const int pieces = std::min(beam.elements, most_pieces);
    const double width = beam.length / pieces;
    const std::string along = to_text(
        Expression(Op::divide, {Expression(Op::multiply, {Expression(pieces), Expression::named("z")}), length}));
    const double rounding = 1e-15 * largest_magnitude(std::span(q, beam.count()));
    std::string formula;
    const auto add = [&](double factor, const std::string& term) {
        if (std::abs(factor) <= rounding) return;
        formula += formula.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
        formula += rounded_text(std::abs(factor), 14) + term;
    };
    add(deflection_at(beam, q, 0), "");
    add(width * slope_at(beam, q, 0), "*" + along);
    double square_so_far = 0;
    double cube_so_far = 0;
    for (int k = 0; k < pieces; ++k) {
        const double rise = deflection_at(beam, q, (k + 1) * width) - deflection_at(beam, q, k * width);
        const double left = width * slope_at(beam, q, k * width);
        const double right = width * slope_at(beam, q, (k + 1) * width);
        const double square = 3 * rise - 2 * left - right;
        const double cube = left + right - 2 * rise;
        const std::string beyond = k == 0 ? "*(" + along + ")" : "*max(" + along + " - " + std::to_string(k) + ", 0)";
        add(square - square_so_far, beyond + "^2");
        add(cube - cube_so_far, beyond + "^3");
        square_so_far = square + 3 * cube;
        cube_so_far = cube;
    }
    return formula;
}

/// The largest deviation of a shape, in multiples of what is visible.
double visibility(const Plant& plant, const std::vector<Complex>& shape) {
    const std::vector<double> sizes = visible_deviations(plant);
    double largest = 0;
    for (int k = 0; k < std::ssize(sizes); ++k)
        largest = std::max(largest, std::abs(shape[slot_of_unknown(k, plant.system->coordinates)]) / sizes[k]);
    return largest;
}

/// A deviation of the linear model's states, as one of its plant's.
std::vector<Complex> spread_out(const LinearModel& model, std::vector<Complex> shape) {
    if (!model.loops) return shape;
    const DenseMatrix& spread = model.loops->spread;
    std::vector<Complex> whole(spread.rows());
    for (int j = 0; j < spread.columns(); ++j) {
        for (int i = 0; i < spread.rows(); ++i) whole[i] += spread(i, j) * shape[j];
    }
    return whole;
}

ModalMotion sized_motion(const LinearModel& model, std::vector<Complex> shape, Complex rate) {
    shape = spread_out(model, std::move(shape));
    const double size = visibility(*model.plant, shape);
    for (Complex& entry : shape) entry /= size > 0 ? size : 1;
    return {model.plant_state(), std::move(shape), rate, model.loops ? model.plant : nullptr};
}

State deviated(const ModalMotion& motion, Complex factor) {
    State state = motion.rest;
    for (std::size_t k = 0; k < motion.shape.size(); ++k) state[k] += (motion.shape[k] * factor).real();
    if (motion.closed) LoopProjection(*motion.closed).restore(0, state);
    return state;
}

/// The argument of the first sine or cosine of t.
const Expression* find_oscillation(const Expression& expression) {
    if (expression.op() == Op::sin || expression.op() == Op::cos) {
        const std::vector<std::string> names = names_in(expression);
        if (std::ranges::find(names, "t") != names.end()) return expression.operands().data();
    }
    for (const Expression& operand : expression.operands()) {
        if (const Expression* found = find_oscillation(operand)) return found;
    }
    return nullptr;
}

std::optional<double> frequency_with(const System& system, int input, const std::vector<double>& settings) {
    const std::optional<Quantity>& formula = system.inputs[input].formula;
    const Expression* angle = formula ? find_oscillation(formula->expression) : nullptr;
    if (angle == nullptr) return std::nullopt;
    const Program program(*angle, [&](const std::string& name) {
        return name == "t" ? Address{Bank::time} : Address{Bank::setting, system.signal(name).index};
    });
    const auto at = [&](double time) { return program.run(Variables<double>{settings.data(), time}); };
    const double omega = at(1) - at(0);
    if (!(std::abs(at(3) - at(1) - 2 * omega) < 1e-9 * std::abs(omega))) return std::nullopt;
    return std::abs(omega) / radians_per_turn;
}

}  // namespace

std::string add_parameter(Document& document, const std::string& name, double value) {
    const Names taken = compile(document).names;
    std::string free = name;
    for (int number = 2; taken.find(free); ++number) free = name + std::to_string(number);
    document.parameters.push_back({free, value});
    return free;
}

Document starting_in(const Plant& plant, const State& state) {
    const System& system = *plant.system;
    Document document = *plant.document;
    const double rounding = 1e-12 * largest_magnitude(state);
    const auto number = [&](int slot) {
        return Value(std::abs(state[slot]) < rounding ? 0 : rounded(state[slot], 10));
    };
    const auto numbers = [&](int first, int count) {
        List list;
        for (int k = 0; k < count; ++k) list.push_back(number(first + k));
        return list;
    };
    const auto set_motion = [&](int part, int first, int count, bool listed) {
        for (const auto& [field, slot] :
             {std::pair("start", first), std::pair("start_rate", system.coordinates + first)}) {
            const List list = numbers(slot, count);
            const bool is_zero = std::ranges::count(list, Value(0)) == count;
            document.parts[part].fields.set(field, is_zero ? Value() : listed ? Value(list) : list[0]);
        }
    };
    for (const System::Body& body : system.bodies) {
        if (body.coordinate >= 0)
            set_motion(body.part, body.coordinate, body.coordinate_count(), body.coordinate_count() > 1);
    }
    for (const System::Chain& chain : system.chains) set_motion(chain.part, chain.coordinate, chain.count, true);
    for (std::size_t k = 0; k < plant.beams.size(); ++k) {
        const System::Beam& beam = system.beams[k];
        const std::string formula = deflection_formula(plant.beams[k], &state[beam.coordinate], beam.length.expression);
        document.parts[beam.part].fields.set("start", formula.empty() ? Value() : Value(formula));
    }
    for (const System::Rod& rod : system.rods) {
        const List list = numbers(system.temperature_slot(rod.cell), rod.count);
        document.parts[rod.part].fields.set("start", rod.is_node ? list[0] : Value(list));
    }
    for (int k = 0; k < system.inner_count; ++k) {
        const System::InnerState& inner = system.inner_states[k];
        Record& fields = document.parts[inner.part].fields;
        const Value start = number(system.inner_slot(k));
        if (inner.list.empty()) {  // a motor's current has no start value
            if (find_field(document.parts[inner.part], "start") != nullptr) fields.set("start", start);
            continue;
        }
        List entries = fields[inner.list].list();
        Record entry = entries[inner.entry].record();
        entry.set("start", start == Value(0) ? Value() : start);
        entries[inner.entry] = std::move(entry);
        fields.set(inner.list, std::move(entries));
    }
    return document;
}

SharedPlant with_start(const Plant& plant, State start) {
    const auto copy = std::make_shared<Plant>(plant);
    copy->start = std::move(start);
    return copy;
}

std::vector<SharedPlant> twins_of(const Plant& plant, int count, double spread) {
    const int n = plant.system->coordinates;
    std::vector<SharedPlant> twins;
    for (int twin = 0; twin < count; ++twin) {
        const int multiple = (twin / 2 + 1) * (twin % 2 == 0 ? 1 : -1);
        State start = plant.start;
        for (int k = 0; k < n + plant.system->temperatures; ++k) start[slot_of_unknown(k, n)] += multiple * spread;
        for (const System::Beam& beam : plant.system->beams)  // in its higher shapes that would be a violent kink
            std::copy_n(plant.start.begin() + beam.coordinate + 1, beam.count - 1, start.begin() + beam.coordinate + 1);
        twins.push_back(with_start(plant, std::move(start)));
    }
    return twins;
}

State ModalMotion::at(double time) const { return deviated(*this, std::exp(rate * time)); }

State ModalMotion::shown_at(double cycle) const {
    if (rate.imag() != 0) return deviated(*this, std::polar(1.0, std::copysign(radians_per_turn * cycle, rate.imag())));
    if (rate.real() == 0) return deviated(*this, 2 * cycle - 1);
    return deviated(*this, std::exp(rate.real() < 0 ? -3 * cycle : 3 * (cycle - 0.8)));
}

ModalMotion vibration_motion(const LinearModel& model, const Mode& mode) {
    const Complex rate = mode.value > 0 ? Complex(0, std::sqrt(mode.value)) : Complex(std::sqrt(-mode.value));
    std::vector<Complex> shape(model.states());
    for (std::size_t k = 0; k < mode.shape.size(); ++k) {
        shape[k] = mode.shape[k];
        shape[mode.shape.size() + k] = rate * mode.shape[k];
    }
    return sized_motion(model, std::move(shape), rate);
}

ModalMotion decay_motion(const LinearModel& model, const Mode& mode) {
    std::vector<Complex> shape(model.states());
    std::ranges::copy(mode.shape, shape.begin() + model.system().temperature_slot());
    return sized_motion(model, std::move(shape), -mode.value);
}

ModalMotion pole_motion(const LinearModel& model, Complex pole) {
    return sized_motion(model, pole_shape(model, pole), pole);
}

std::optional<double> drive_frequency(const Plant& plant, int input) {
    return frequency_with(*plant.system, input, plant.settings);
}

Document driven_at(const Plant& plant, int input, double frequency, double amplitude) {
    const System& system = *plant.system;
    Document document = *plant.document;
    if (const std::optional<double> now = drive_frequency(plant, input)) {
        for (const int k : system.inputs[input].formula->program.offsets_in(Bank::setting)) {
            std::vector<double> doubled = plant.settings;
            doubled[k] *= 2;
            if (std::abs(frequency_with(system, input, doubled).value_or(0) - 2 * *now) > 1e-9 * *now) continue;
            document.parameters[k].value = rounded(plant.settings[k] * frequency / *now, 5);
            return document;
        }
    }
    const std::string name = system.inputs[input].name;
    const double rest = own_inputs(plant, 0)[input];
    const std::string size = add_parameter(document, "a", amplitude);
    const std::string hertz = add_parameter(document, "f", rounded(frequency, 5));
    document.parameter(hertz)->unit = "Hz";
    document.inputs.set(name, (rest != 0 ? exact_text(rest) + " + " : "") + size + "*sin(2*pi*" + hertz + "*t)");
    return document;
}

/// The response to a drive that grows a little has no infinite peak: it is that of about 5 % more damping.
double suggested_amplitude(const LinearModel& model, int input, double frequency) {
    Resolvent resolvent(model.a, model.system().coordinates);
    resolvent.factorise(radians_per_turn * frequency * Complex(0.05, 1));
    const std::vector<double> push = model.b.dense_column(input);
    std::vector<Complex> response(push.begin(), push.end());
    resolvent.solve(response);
    const double size = 2 * visibility(*model.plant, spread_out(model, std::move(response)));
    return size > 1e-100 && std::isfinite(size) ? nice_below(1 / size) : 1;
}

}  // namespace oscilla
