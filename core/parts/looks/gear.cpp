#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::gear {

PartLook look() {
    return {Layer::bodies, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::gear
