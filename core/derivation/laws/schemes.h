#pragma once

#include <map>

#include "core/derivation/laws/newton_euler.h"
#include "core/derivation/scheme.h"

namespace oscilla::derivation {

/// Throws `Error` if the plant has problems, or a part whose law is not known here.
void require_runnable(const Plant& plant);
/// That, and throws if it has more than `max_derived_states`.
void require_writable(const Plant& plant);

/// What derived equations leave out: they are those of the open loop, and have no impulses.
std::vector<Message> notes_on_omissions(const Plant& plant);
/// Those, and what must be known where every equation is written out, as in JSON and code.
std::vector<Message> notes_on_written_equations(const Plant& plant);

/// All that the algebra has defined so far, and first g if the model gives it as a number.
std::vector<Scheme::Definition> scheme_definitions(Algebra& algebra);

/// These definitions, for writing a formula in the model's own names alone.
class Abbreviations {
public:
    explicit Abbreviations(Algebra& algebra);
    [[nodiscard]] Expression spelled_out(const Math& value) const;

private:
    [[nodiscard]] Expression replaced(const Expression& formula) const;

    std::map<std::string, Expression> meanings_;
};

Scheme constraint_scheme(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations);

}  // namespace oscilla::derivation
