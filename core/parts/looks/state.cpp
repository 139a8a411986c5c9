#include "core/scene/stage.h"

namespace oscilla::parts::state {

PartLook look() {
    return {Layer::rows, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::state
