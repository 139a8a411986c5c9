#pragma once

#include "tests/support/program.h"

namespace oscilla::test {

/// A request beyond one of the limits that the docs state.
struct Excess {
    std::string name;
    /// Writes the files that it needs, and gives the program's arguments.
    std::function<std::vector<std::string>(const ScratchFolder&)> prepare;
    std::string refusal;    ///< a part of the message
    bool is_bulky = false;  ///< its file takes hundreds of megabytes on the disk
};

std::vector<Excess> excesses();

/// `run_oscilla` within that much address space.
Outcome run_oscilla_within(int megabytes, std::vector<std::string> arguments, const Launch& launch = {});

}  // namespace oscilla::test
