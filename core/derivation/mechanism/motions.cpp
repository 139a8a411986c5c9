#include "core/derivation/mechanism/motions.h"

#include <algorithm>

namespace oscilla::derivation {
namespace {

/// In names, numbers and functions. A longer formula goes by a name.
constexpr int longest_drive_formula = 8;

bool is_input(const Quantity& given) { return given.expression.op() == Op::name && given.program.uses(Bank::input); }

bool is_polynomial_or_harmonic(const Expression& formula) {
    constexpr std::array plain{Op::number, Op::name,   Op::add,   Op::subtract, Op::multiply,
                               Op::divide, Op::negate, Op::power, Op::sin,      Op::cos};
    if (formula.op() == Op::power) {
        const Expression& exponent = formula.operands()[1];
        if (exponent.op() != Op::number || (exponent.number() != 2 && exponent.number() != 3)) return false;
    }
    return std::ranges::count(plain, formula.op()) > 0 &&
           std::ranges::all_of(formula.operands(), is_polynomial_or_harmonic);
}

/// `name` is an input's, a driven coordinate's or a new one.
Symbolic name_motion(Algebra& algebra, const System::Support& support, std::size_t axis, const std::string& name,
                     Mechanism& mechanism) {
    if (algebra.has_rate(name)) return algebra[name];
    const std::optional<Signal> signal = algebra.system().names.find(name);
    const bool is_coordinate = signal && signal->kind == SignalKind::coordinate;
    const auto define = [&](const std::string& own, const Quantity& formula) {
        algebra.define(own, algebra.of(formula), support.part);
        return mechanism.motions.emplace_back(own);
    };
    const auto derived = [&](const char* dots) {
        return is_coordinate ? name + dots : algebra.invent(name + dots, Role::input);
    };
    if (!signal || is_coordinate) define(name, support.shift[axis]);
    const std::string velocity = define(derived("_dot"), support.velocity[axis]);
    algebra.set_rate(name, velocity);
    algebra.set_rate(velocity, define(derived("_ddot"), support.acceleration[axis]));
    return algebra[name];
}

}  // namespace

Planar anchor_motion(Algebra& algebra, int body, Mechanism& mechanism) {
    const int index = algebra.plant().bodies[body].support;
    if (index < 0) return {};
    const System::Support& support = algebra.system().supports[index];
    const auto displacement = [&](std::size_t axis) {
        const Quantity& given = support.motion[axis];
        if (!support.shift[axis].program.uses(Bank::time)) return algebra.of(given).held();
        const std::string wish = "w_" + std::to_string(index + 1) + "xy"[axis];
        return name_motion(algebra, support, axis,
                           is_input(given) ? given.expression.name() : algebra.invent(wish, Role::input), mechanism);
    };
    return {{{displacement(0), displacement(1)}, 0}};
}

Symbolic drive_motion(Algebra& algebra, const System::Constraint& drive, DriveForm form, Mechanism& mechanism) {
    const System::Support& support = algebra.system().supports[drive.support];
    const Quantity& given = support.motion[0];
    const Quantity& shift = support.shift[0];
    if (!shift.program.uses(Bank::time)) return algebra.of(given);
    if (form == DriveForm::formula && !given.program.uses(Bank::input) && is_polynomial_or_harmonic(shift.expression) &&
        algebra.of(shift).length() <= longest_drive_formula)
        return algebra.of(shift);

    const Mechanism::Body& body = mechanism.bodies[drive.terms[0].measure.to.body];
    const bool is_relative = body.is_link() && mechanism.bodies[body.hinge.body].turns;
    const std::string name = form == DriveForm::formula && is_input(given) ? given.expression.name()
                             : is_relative ? algebra.invent("w_" + std::to_string(drive.support + 1), Role::input)
                                           : body.coordinates[0];
    const auto known = std::ssize(mechanism.motions);
    Symbolic motion = name_motion(algebra, support, 0, name, mechanism);
    mechanism.driven.insert(mechanism.driven.end(), mechanism.motions.begin() + known, mechanism.motions.end());
    return motion;
}

}  // namespace oscilla::derivation
