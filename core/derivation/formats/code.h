#pragma once

#include <cstdint>
#include <filesystem>

#include "core/derivation/scheme.h"

/// Lagrange's equations and the heat balances as programs that need nothing of Oscilla. Each has the parameters, the
/// start, `inputs(t, p)`, `dynamics(t, x, u, p)` and `rhs(t, x, p)`; run by itself it prints the start and its rates.
namespace oscilla {

/// Needs NumPy alone.
std::string python_code(const Plant& plant, const Scheme& scheme);
/// A function file for Octave and MATLAB. `file_stem` names the function, where that can be done.
std::string octave_code(const Plant& plant, const Scheme& scheme, const std::string& file_stem);
/// C99.
std::string c_code(const Plant& plant, const Scheme& scheme);

enum class CodeFile : std::uint8_t { python, octave };
/// Python imports a file, and Octave and MATLAB call one, by its name. Says how to rename a file that has been written
/// under a name they cannot use.
std::vector<Message> notes_on_file_name(const std::filesystem::path& file, CodeFile kind);

}  // namespace oscilla
