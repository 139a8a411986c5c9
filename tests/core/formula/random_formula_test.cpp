#include "tests/support/random_formula.h"

#include <cmath>

#include <gtest/gtest.h>

#include "core/base/message.h"
#include "core/formula/parser.h"
#include "core/formula/program.h"

namespace oscilla::test {
namespace {

bool same_tree(const Expression& a, const Expression& b) {
    return a.op() == b.op() && a.number() == b.number() && a.name() == b.name() &&
           std::ranges::equal(a.operands(), b.operands(), same_tree);
}

Program program_of_time(const Expression& expression) {
    return {expression, [](const std::string&) { return Address{Bank::time}; }};
}

}  // namespace

TEST(RandomFormulas, TextReadsBackToTheSameTree) {
    Dice dice(1);
    for (int k = 0; k < 2000; ++k) {
        const Expression formula = random_formula(dice, 5);
        ASSERT_TRUE(same_tree(parse_formula(to_text(formula)), formula)) << to_text(formula);
    }
}

TEST(RandomFormulas, FoldingConstantsChangesNoValue) {
    Dice dice(2);
    for (int k = 0; k < 2000; ++k) {
        const Expression formula = random_formula(dice, 4);
        const double t = dice.between(-2, 2);
        const double run = program_of_time(formula).run(Variables<double>{.time = t});
        const Program folded = program_of_time(substitute(formula, [&](const std::string&) { return Expression(t); }));
        const double constant = folded.run(Variables<double>{});
        ASSERT_FALSE(folded.changes_in_a_run());
        ASSERT_TRUE(run == constant || (std::isnan(run) && std::isnan(constant))) << to_text(formula);
        const Program of_setting(formula, [](const std::string&) { return Address{Bank::setting}; });
        const double set = of_setting.with_settings(&t).run(Variables<double>{});
        ASSERT_TRUE(run == set || (std::isnan(run) && std::isnan(set))) << to_text(formula);
    }
}

TEST(RandomFormulas, DerivativeAgreesWithCentralDifferences) {
    Dice dice(3);
    int compared = 0;
    for (int k = 0; k < 4000; ++k) {
        const Expression formula = random_formula(dice, 3);
        const Program program = program_of_time(formula);
        const double t = dice.between(-2, 2);
        const auto f = [&](double time) { return program.run(Variables<double>{.time = time}); };
        const double coarse = (f(t + 1e-4) - f(t - 1e-4)) / 2e-4;
        const double fine = (f(t + 1e-5) - f(t - 1e-5)) / 2e-5;
        const double allowed = 1e-5 * (1 + std::abs(fine));
        const bool smooth = std::abs(f(t)) < 1e3 && std::abs(coarse - fine) < allowed;
        const Dual exact = program.run(Variables<Dual>{.time = Dual(t, 1)});
        if (!smooth || std::isnan(exact.slope)) continue;  // as after an infinity that a later function tames
        ASSERT_NEAR(exact.slope, fine, allowed) << to_text(formula) << " at " << t;
        ++compared;
    }
    EXPECT_GT(compared, 2400);
}

TEST(RandomFormulas, IntervalHoldsEveryValueInItsRange) {
    Dice dice(4);
    int narrow = 0;
    for (int k = 0; k < 6000; ++k) {
        const Expression formula = random_formula(dice, 3);
        const Program program = program_of_time(formula);
        const double from = dice.between(-4, 4);
        const double to = from + std::pow(10.0, dice.between(-2, 0.8));
        std::vector<double> values;
        for (int j = 0; j < 20; ++j) values.push_back(program.run(Variables<double>{.time = dice.between(from, to)}));
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) continue;
        const Interval bounds = program.run(Variables<Interval>{.time = {from, to}});
        for (const double value : values) {
            const double rounding = 1e-12 * (1 + std::abs(value));
            ASSERT_TRUE(bounds.low - rounding <= value && value <= bounds.high + rounding)
                << to_text(formula) << " from " << from << " to " << to;
        }
        narrow += bounds.width() < 10 ? 1 : 0;
    }
    EXPECT_GT(narrow, 3000);
}

TEST(Formulas, OnlyAFactorThatIsSwitchedOffHidesWhatHasNoValue) {
    const auto at_zero = [](const char* text) {
        return program_of_time(parse_formula(text)).run(Variables<Dual>{.time = Dual(0, 1)});
    };
    for (const char* text : {"step(t-1)*exp(-(t-1)/0.001)", "sqrt(t-1)*(step(t-1)-step(t-2))", "step(t-1)/t",
                             "max(0,t-1)*3*log(t-1)", "(1+sign(t-1))*(t-1)^1.5", "(1+tanh((t-1)/0.01))*exp(1000-t)"}) {
        EXPECT_EQ(at_zero(text).value, 0) << text;
        EXPECT_EQ(at_zero(text).slope, 0) << text;
    }
    for (const char* text : {"sin(t)*(1/t)", "step(t+1)*sqrt(t-1)", "exp(t-800)*exp(800-t)"})
        EXPECT_TRUE(std::isnan(at_zero(text).value)) << text;
}

TEST(RandomFormulas, DamagedTextIsReadOrRefused) {
    Dice dice(5);
    const std::string litter = "()^*-.,e_ 1\xCE\xFF";
    int refused = 0;
    for (int k = 0; k < 1000; ++k) {
        std::string text = to_text(random_formula(dice, 4));
        text[dice.below(text.size())] = litter[dice.below(litter.size())];
        try {
            const Expression read = parse_formula(text);
            ASSERT_TRUE(same_tree(parse_formula(to_text(read)), read)) << text;
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 500);
}

TEST(RandomFormulas, ASeparatedOneIsTheSumOfItsProducts) {
    Dice dice(6);
    const auto address = [](const std::string& name) { return Address{name == "z" ? Bank::depth : Bank::time}; };
    int mixed = 0;
    for (int k = 0; k < 4000; ++k) {
        const Expression formula = substitute(random_formula(dice, 3), [&](const std::string&) {
            return Expression::named(dice.chance(0.5) ? "t" : "z");
        });
        const Program whole(formula, address);
        const Variables<double> at{.time = dice.between(0.1, 2), .depth = dice.between(0.1, 2)};
        const auto products = whole.separated();
        if (!products || !(std::abs(whole.run(at)) < 1e6)) continue;
        double sum = 0;
        for (const auto& [shape, signal] : *products) {
            ASSERT_FALSE(shape.changes_in_a_run() || signal.changes_along()) << to_text(formula);
            sum += shape.run(at) * signal.run(at);
        }
        if (!std::isfinite(sum)) continue;  // a gate has hidden a factor without a value
        ASSERT_NEAR(sum, whole.run(at), 1e-9 * (1 + std::abs(sum))) << to_text(formula);
        mixed += whole.changes_along() && whole.changes_in_a_run() ? 1 : 0;
    }
    EXPECT_GT(mixed, 300);
    EXPECT_EQ(Program(parse_formula("sin(3*t - 2*z)"), address).separated()->size(), 2);
    EXPECT_FALSE(Program(parse_formula("exp(-(z - t)^2)"), address).separated());
}

}  // namespace oscilla::test
