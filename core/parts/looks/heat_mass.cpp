#include "core/scene/stage.h"

namespace oscilla::parts::heat_mass {

PartLook look() {
    return {Layer::rows, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::heat_mass
