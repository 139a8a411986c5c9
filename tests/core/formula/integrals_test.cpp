#include <cmath>
#include <numbers>
#include <random>

#include <gtest/gtest.h>

#include "core/formula/antiderivative.h"
#include "core/formula/derivative.h"
#include "core/formula/parser.h"
#include "core/formula/quadrature.h"

namespace oscilla {
namespace {

/// x is the variable, and p a parameter.
Address integrand_address(const std::string& name) { return {name == "x" ? Bank::signal : Bank::setting, 0}; }

double integrated_in_numbers(const std::string& formula, double x, double p = 0) {
    return Quadrature(parse_formula(formula), integrand_address).up_to(x, &p);
}

TEST(Quadrature, FindsKinksJumpsAndNarrowPeaks) {
    EXPECT_NEAR(integrated_in_numbers("3*x+200*x^3", -0.4), 0.24 + 1.28, 1e-13);
    EXPECT_NEAR(integrated_in_numbers("5*step(x-0.1)", 0.1001), 5e-4, 1e-11);
    EXPECT_NEAR(integrated_in_numbers("sign(x)*sqrt(abs(x))", -4), 16.0 / 3, 1e-9);
    EXPECT_NEAR(integrated_in_numbers("40*(x+exp(-((x-0.37)/1e-5)^2))", 1), 20 + 4e-4 * std::sqrt(std::numbers::pi),
                1e-10);
    EXPECT_NEAR(integrated_in_numbers("step(x-0.3)*step(0.3001-x)", 2), 1e-4, 1e-11);
    EXPECT_NEAR(integrated_in_numbers("abs(x-x)+cos(50*x)", 3), std::sin(150) / 50, 1e-11);
}

TEST(Antiderivative, AgreesWithQuadratureHoweverTheLawIsWritten) {
    std::mt19937 dice(7);
    std::uniform_real_distribution<double> between(-1.2, 1.2);
    for (const char* law : {"p",
                            "p*x+3*x^3",
                            "x*p*(1-x^2/6)",
                            "(x+1)*(x-p)",
                            "x*abs(x)",
                            "sign(x)*abs(x)^(1+p)",
                            "-(x/p)",
                            "max(0,x)^1.5",
                            "max(0,x-p)-max(0,-x-p)",
                            "step(x-p)*(x-p)",
                            "min(x,p)",
                            "max(-p,2*x)",
                            "p*sign(x)",
                            "tanh(x/p)",
                            "sin(2*x+p)",
                            "cos(x)",
                            "tan(x)",
                            "exp(-x)-1",
                            "sinh(x)+cosh(p*x)",
                            "atan(x/p)",
                            "(2*x+3)^2",
                            "sqrt(abs(x))",
                            "abs(x-p)",
                            "step(x)*x"}) {
        const std::optional<Expression> integral = antiderivative(parse_formula(law), "x");
        ASSERT_TRUE(integral) << law;
        for (int k = 0; k < 10; ++k) {
            const double x = between(dice);
            const double p = 0.1 + std::abs(between(dice)) / 2;
            EXPECT_NEAR(Program(*integral, integrand_address).run(Variables<double>{.settings = &p, .signals = &x}),
                        integrated_in_numbers(law, x, p), 1e-9)
                << law;
        }
    }
}

TEST(Antiderivative, IsNotGuessed) {
    for (const char* law : {"sin(x^2)", "x*exp(-x^2)*cos(x)", "1/(1+x)", "(1+x)^(-1)", "(1+x)^-1"})
        EXPECT_FALSE(antiderivative(parse_formula(law), "x")) << law;
}

TEST(SlopeAtZero, KeepsOnlyTheLinearTerm) {
    EXPECT_EQ(to_text(slope_at_zero(parse_formula("c*x+k*x^3"), "x")), "c");
    EXPECT_EQ(to_text(slope_at_zero(parse_formula("c*sin(x)"), "x")), "c");
}

}  // namespace
}  // namespace oscilla
