#pragma once

#include "app/commands/analysis/options.h"

namespace oscilla {

/// A plant under a controller, with the input at which its loop is broken.
struct ChosenLoop {
    SharedPlant plant;
    State near;
    std::string input;
};

/// The model's saved choices, with this input and output where they are not empty, and suggested ones where the model
/// has none either.
DesignChoices completed_choices(const Plant& plant, const std::string& input, const std::string& output);

/// The model's own controller of the input, or with `of_design` the one that its saved design gives.
ChosenLoop choose_loop(const SharedPlant& plant, const NearArgument& near, const std::string& input, bool of_design);

void add_design_flag(CLI::App& command, bool& of_design);

}  // namespace oscilla
