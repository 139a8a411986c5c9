#pragma once

#include <gtest/gtest.h>

#include "core/scene/scene.h"
#include "core/simulation/integrator.h"

namespace oscilla::test {

/// A model with a part of the type under test.
struct Trial {
    std::string name;
    Document document;
    std::string part;  ///< that part's id
    double duration;
};

/// The models of a type's reference cases, each with the first part of that type in it.
std::vector<Trial> reference_trials(std::string_view type);
/// What dropping it makes of the workbenches: a model for each set of parts that it attaches to.
std::vector<Trial> dropped_trials(std::string_view type);

struct Moment {
    double time;
    State state;
};

/// The start and two later moments of a run, in which loops are closed and contacts have their right modes.
std::vector<Moment> moments_of(const SharedPlant& plant, double duration);

/// The same with every state shifted at random, so that no term vanishes by symmetry.
Moment disturbed(Moment moment, const System& system, std::uint32_t seed);

State rates_at(const SharedPlant& plant, const Moment& moment);

Scene picture_at(const SharedPlant& plant, const Moment& moment);

/// The tests that each type of the catalogue must pass. The parameter is the type's name.
class EveryPart : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static const PartType& type() { return *find_part_type(GetParam()); }

    /// Calls `check` for each reference model and each dropped one. They must all be ready to run.
    static void for_each_trial(const std::function<void(const Trial&, const SharedPlant&)>& check);
};

}  // namespace oscilla::test
