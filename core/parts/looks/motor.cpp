#include "core/scene/stage.h"

namespace oscilla::parts::motor {

PartLook look() {
    return {Layer::rows, [](const Stage&, int) {}};
}

}  // namespace oscilla::parts::motor
