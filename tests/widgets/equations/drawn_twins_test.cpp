#include <gtest/gtest.h>

#include "core/derivation/formats/documents.h"
#include "core/model/examples.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class DrawnTwins : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        open({});
    }

    /// The equations of the first steps of the first route.
    static std::string equations_of(const Plant& plant, std::size_t steps) {
        const Derivation derivation = derive(plant);
        std::string text;
        for (std::size_t step = 0; step < steps; ++step) {
            for (const Derivation::Line& line : derivation.routes.at(0).steps.at(step).lines) {
                if (line.kind == Derivation::Line::Kind::equation) text += as_text(line.math) + "\n";
            }
        }
        return text;
    }
};

TEST_F(DrawnTwins, TheTwoMassOscillatorHasTheGallerysEquations) {
    draw_two_mass_chain();
    drop("force", place("mass1"));
    drop("force", place("mass2"));
    EXPECT_EQ(equations_of(*workspace().plant(), 5), equations_of(*assemble(load_model("example:two-mass")), 5));
}

TEST_F(DrawnTwins, TheRodHasTheGallerysEquations) {
    drop("rod", {0.3, 0.4});
    Document twin = load_model("example:heat-rod");
    set_value(twin, "N", value("N"));
    EXPECT_EQ(equations_of(*workspace().plant(), 4), equations_of(*assemble(twin), 4));
}

TEST_F(DrawnTwins, TheDoublePendulumHasTheGallerysEquations) {
    drop("link", {0.4, 0.8});
    drop("link", place("link1"));
    Document twin = load_model("example:double-pendulum");
    twin.part("upper")->fields.set("coordinate", "phi1");
    twin.part("lower")->fields.set("coordinate", "phi2");
    EXPECT_EQ(equations_of(*workspace().plant(), 6), equations_of(*assemble(twin), 6));
}

}  // namespace
}  // namespace oscilla::test
