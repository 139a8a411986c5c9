#include "core/scene/stage.h"

namespace oscilla::parts::beam {

PartLook look() {
    return {Layer::rows, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::beam
