#include "core/scene/stage.h"

namespace oscilla::parts::conductor {

PartLook look() {
    return {Layer::rows, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::conductor
