#include "core/dynamics/simd/batch_program.h"

#include <gtest/gtest.h>

#include "core/formula/program.h"
#include "tests/support/random_formula.h"

namespace oscilla::test {

/// Many formulas on one tape share their parts, and need more registers than there are.
TEST(BatchProgram, RandomFormulasComeOutAsTheyDoOneByOne) {
    Dice dice(12);
    const auto address = [](const std::string& name) { return Address{Bank::signal, name[0] - 'a'}; };
    const auto any_name = [&](const std::string&) {
        return Expression::named({static_cast<char>('a' + dice.below(3))});
    };
    int compared = 0;
    for (int round = 0; round < 60; ++round) {
        Tape tape;
        const std::array traced{tape.argument(0.3), tape.argument(0.5), tape.argument(0.7)};
        std::vector<Program> formulas;
        std::vector<int> results;
        for (int k = 0; k < 20; ++k) {
            formulas.emplace_back(substitute(random_formula(dice, 1 + k % 5), any_name), address);
            results.push_back(tape.node_of(formulas.back().run(Variables<Traced>{.signals = traced.data()})));
        }
        BatchProgram program(tape, results);
        for (int turn = 0; turn < 2; ++turn) {
            for (std::size_t k = turn * Batch::size; k < 3 * Batch::size; ++k)
                program.arguments()[k / Batch::size].set(k % Batch::size, dice.between(-2, 2));
            if (turn == 0) program.prepare();
            program.finish();
        }
        for (std::size_t lane = 0; lane < Batch::size; ++lane) {
            for (std::size_t k = 0; k < formulas.size(); ++k) {
                const auto with_error = [&](double share) {
                    const Batch* given = program.arguments();
                    const std::array values{given[0][lane] * (1 + share), given[1][lane] * (1 - 2 * share),
                                            given[2][lane] * (1 + 3 * share)};
                    return formulas[k].run(Variables<double>{.signals = values.data()});
                };
                const double expected = with_error(0);
                const double result = program.result(k)[lane];
                if (!(std::abs(with_error(1e-10) - expected) < 1e-8) || !std::isfinite(result)) continue;
                // A root magnifies the rounding of a quotient such as a/a to its own square root.
                ASSERT_NEAR(result, expected, 1e-7 * (1 + std::abs(expected))) << round << " " << k;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 6000);
}

TEST(BatchProgram, SinesAndCosinesAreRightToRounding) {
    Tape tape;
    const Traced angle = tape.argument(0);
    BatchProgram program(tape, {tape.node_of(sin(angle)), tape.node_of(cos(-angle)), tape.node_of(tape.margin())});
    Dice dice(13);
    for (int round = 0; round < 2000; ++round) {
        const double value = dice.between(-1, 1) * std::pow(10, dice.between(-3, 7.7));
        *program.arguments() = value;
        program.prepare();
        ASSERT_NEAR(program.result(0)[3], std::sin(value), 1e-15 * std::min(std::abs(value), 1.0)) << value;
        ASSERT_NEAR(program.result(1)[5], std::cos(value), 1.5e-15) << value;
        ASSERT_GE(program.result(2)[0], 0);
    }
    *program.arguments() = 1e9;
    program.prepare();
    EXPECT_LT(program.result(2)[0], 0);
}

TEST(Tape, HoldsATestAsAnAssumptionAndIsSpoiltByAnyOtherLookAtANumber) {
    Tape tape;
    const Traced x = tape.argument(3);
    EXPECT_TRUE((0 * x + (x - x)).is_constant());
    EXPECT_TRUE(exceeds<Traced>(x * x, 4));
    EXPECT_FALSE(tape.is_spoilt());
    BatchProgram program(tape, {tape.node_of(tape.margin())});
    *program.arguments() = 5;
    program.arguments()->set(1, 1.5);
    program.prepare();
    EXPECT_GT(program.result(0)[0], 0);
    EXPECT_LT(program.result(0)[1], 0);
    EXPECT_EQ(value_of(x + 1), 4);
    EXPECT_TRUE(tape.is_spoilt());
}

}  // namespace oscilla::test
