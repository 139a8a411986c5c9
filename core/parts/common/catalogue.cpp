#include "core/model/catalogue.h"

#include <algorithm>

#include "core/scene/part_look.h"

// part_types.inc has a line OSCILLA_PART(name) for each file core/parts/name.cpp.
#define OSCILLA_PART(name)           \
    namespace oscilla::parts::name { \
    PartType type();                 \
    PartLook look();                 \
    }
#include "part_types.inc"
#undef OSCILLA_PART

namespace oscilla {

const std::vector<PartType>& catalogue() {
    static const std::vector<PartType> all = [] {
        std::vector<PartType> types;
#define OSCILLA_PART(name) types.emplace_back(parts::name::type()).look = parts::name::look;
#include "part_types.inc"  // NOLINT(readability-duplicate-include): with another meaning
#undef OSCILLA_PART
        std::ranges::stable_sort(types, {}, &PartType::rank);
        return types;
    }();
    return all;
}

}  // namespace oscilla
