#include "core/derivation/pages/continuum.h"

#include "core/derivation/pages/route_writer.h"

namespace oscilla::derivation {

Math Continuum::by(const std::string& variables) const {
    const Math first = math::letter(variables.substr(0, 1));
    if (variables.size() == 1) return partial(letter_, first);
    std::vector<Math> below;
    for (std::size_t k = 0, next = 0; k < variables.size(); k = next) {
        next = std::min(variables.find_first_not_of(variables[k], k), variables.size());
        if (k > 0) below.push_back(math::sign(" "));
        below.push_back(math::word("∂"));
        below.push_back(math::power(math::letter(variables.substr(k, 1)), math::number(static_cast<double>(next - k))));
    }
    const Math order = math::number(static_cast<double>(variables.size()));
    return math::fraction(math::row({math::power(math::word("∂"), order), letter_}), math::row(std::move(below)));
}

Math Continuum::divergence(Math coefficient, bool is_uniform, const std::string& further) const {
    if (is_uniform) return math::product({std::move(coefficient), by("zz" + further)});
    return math::row({math::fraction(math::word("∂"), math::row({math::word("∂"), math::letter("z")})),
                      math::fence(math::product({std::move(coefficient), by("z" + further)}))});
}

Math Continuum::at(Math value, Math place) {
    return function_of(std::move(value), {std::move(place), math::letter("t")});
}

}  // namespace oscilla::derivation
