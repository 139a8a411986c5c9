#include "core/base/numbers.h"

#include <cmath>

#include <gtest/gtest.h>

#include "tests/support/random_tree.h"

namespace oscilla::test {

TEST(Numbers, ExactTextReadsBackToTheSameDouble) {
    Dice dice(1);
    for (int k = 0; k < 5000; ++k) {
        const double number = dice.between(-10, 10) / 3 * std::pow(10.0, dice.between(-300, 300));
        ASSERT_EQ(read_number(exact_text(number)), number);
    }
}

}  // namespace oscilla::test
