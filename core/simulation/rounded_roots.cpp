#include "core/simulation/rounded_roots.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/formula/parser.h"

namespace oscilla {
namespace {

/// The x of |x| or of x².
std::optional<Expression> inside_magnitude(const Expression& formula) {
    const bool is_square =
        formula.op() == Op::power && formula.operands()[1].op() == Op::number && formula.operands()[1].number() == 2;
    return formula.op() == Op::abs || is_square ? std::optional(formula.operands()[0]) : std::nullopt;
}

/// Also where the exponent is a formula, which may be less than 1.
bool may_be_root(const Expression& formula) {
    if (formula.op() != Op::power) return formula.op() == Op::sqrt;
    return formula.operands()[1].op() != Op::number || formula.operands()[1].number() < 1;
}

class RootRounder {
public:
    RootRounder(const System& system, double width) : system_(&system), width_(width) {}

    void round(Value& value) {
        if (value.is_list()) {
            List list = value.list();
            for (Value& item : list) round(item);
            value = std::move(list);
        } else if (value.is_record()) {
            Record record = value.record();
            round_members(record);
            value = std::move(record);
        } else if (value.text().find('(') != std::string::npos) {
            round_text(value);
        }
    }

    void round_members(Record& record) {
        for (Member& member : record.members()) round(member.value);
    }

    [[nodiscard]] bool has_rounded() const { return has_rounded_; }

private:
    void round_text(Value& value) {
        Expression formula;
        try {
            formula = parse_formula(value.text());
        } catch (const Error&) {
            return;  // a label
        }
        arguments_.clear();
        find_arguments(formula);
        if (arguments_.empty()) return;
        value = to_text(rounded_formula(formula));
        has_rounded_ = true;
    }

    [[nodiscard]] bool reads_state(const Expression& formula) const {
        return std::ranges::any_of(names_in(formula), [&](const std::string& name) {
            const std::optional<Signal> signal = system_->names.find(name);
            return signal ? signal->kind != SignalKind::time && signal->kind != SignalKind::parameter
                          : name != "pi" && name != "i" && name != "z";
        });
    }

    void find_arguments(const Expression& formula) {
        if (may_be_root(formula)) {
            const std::optional<Expression> argument = inside_magnitude(formula.operands()[0]);
            if (argument && reads_state(*argument)) arguments_.insert(to_text(*argument));
        }
        for (const Expression& operand : formula.operands()) find_arguments(operand);
    }

    /// The sign of x is also that of x/v₀ and of v₀·x, and the reverse holds as well.
    [[nodiscard]] bool is_argument(const Expression& formula) const {
        return std::ranges::any_of(arguments_, [&](const std::string& argument) {
            return to_text(unscaled(parse_formula(argument))) == to_text(unscaled(formula));
        });
    }

    [[nodiscard]] Expression unscaled(const Expression& formula) const {
        if (formula.op() == Op::negate) return unscaled(formula.operands()[0]);
        if (formula.op() != Op::multiply && formula.op() != Op::divide) return formula;
        if (!reads_state(formula.operands()[1])) return unscaled(formula.operands()[0]);
        return formula.op() == Op::multiply && !reads_state(formula.operands()[0]) ? unscaled(formula.operands()[1])
                                                                                   : formula;
    }

    [[nodiscard]] Expression rounded_formula(const Expression& formula) const {
        if (formula.operands().empty()) return formula;
        const Expression& x = formula.operands()[0];
        if ((formula.op() == Op::sign || inside_magnitude(formula)) && is_argument(x)) {
            const Expression square(Op::add, {{Op::power, {x, Expression(2.0)}}, Expression(width_ * width_)});
            const Expression magnitude(Op::sqrt, {square});
            return formula.op() == Op::sign  ? Expression(Op::divide, {x, magnitude})
                   : formula.op() == Op::abs ? magnitude
                                             : square;
        }
        std::vector<Expression> operands;
        for (const Expression& operand : formula.operands()) operands.push_back(rounded_formula(operand));
        return {formula.op(), std::move(operands)};
    }

    const System* system_;
    double width_;
    std::set<std::string> arguments_;  ///< the x of each root of |x| in the formula at hand
    bool has_rounded_ = false;
};

}  // namespace

SharedPlant with_rounded_roots(const SharedPlant& plant, double width) {
    Document document = *plant->document;
    RootRounder rounder(*plant->system, width);
    for (Part& part : document.parts) rounder.round_members(part.fields);
    rounder.round_members(document.outputs);
    if (!rounder.has_rounded()) return plant;
    SharedPlant result = assemble(std::move(document));
    return result->problems.empty() && result->start.size() == plant->start.size() ? result : plant;
}

}  // namespace oscilla
