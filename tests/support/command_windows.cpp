#include <stdexcept>

#include "tests/support/program.h"

namespace oscilla::test {

// The tests that start other programs are built for Linux, and .ci/windows has them start oscilla.exe through Wine.

Outcome run_command(std::vector<std::string> command, const Launch& /*launch*/) {
    throw std::logic_error("a test on Windows cannot start " + command.front());
}

std::string oscilla_path() { return "oscilla.exe"; }

}  // namespace oscilla::test
