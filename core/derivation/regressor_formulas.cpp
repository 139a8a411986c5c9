#include "core/derivation/regressor_formulas.h"

#include "core/derivation/laws/regressor.h"
#include "core/derivation/laws/schemes.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/math/values.h"
#include "core/derivation/mechanism/couplings.h"

namespace oscilla {

std::optional<RegressorFormulas> regressor_formulas(const Plant& plant, const Checkpoint& checkpoint) {
    using namespace derivation;
    require_writable(plant);
    if (plant.system->coordinates == 0 || !plant.contacts.empty() || plant.system->inner_count > 0 ||
        !plant.beams.empty() || count_linear_couplings(plant) < std::ssize(plant.constraints))
        return std::nullopt;
    Algebra algebra(plant, checkpoint);
    const Mechanism mechanism = describe_mechanism(algebra, max_derived_states, max_derived_states);
    const Lagrange lagrange = apply_lagrange(algebra, mechanism);
    const Abbreviations abbreviations(algebra);
    const Regressor found = find_regressor(algebra, lagrange);
    if (found.groups.empty()) return std::nullopt;

    RegressorFormulas formulas;
    for (const Math& group : found.groups) formulas.groups.push_back(abbreviations.spelled_out(group));
    for (const Terms& terms : found.rest) formulas.rest.push_back(abbreviations.spelled_out(collected(algebra, terms)));
    const std::vector<Math> cells = dense(algebra, found.matrix, static_cast<int>(found.groups.size()));
    formulas.matrix.resize(found.matrix.size());
    for (std::size_t k = 0; k < cells.size(); ++k)
        formulas.matrix[k / found.groups.size()].push_back(abbreviations.spelled_out(cells[k]));
    return formulas;
}

}  // namespace oscilla
