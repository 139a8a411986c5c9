#include "core/model/choices.h"

#include <map>

namespace oscilla {

Message choice_label(std::string_view word) {
    const std::map<std::string_view, Message> labels{{"auto", say("automatic")},
                                                     {"block", say("block")},
                                                     {"ball", say("ball")},
                                                     {"storey", say("storey")},
                                                     {"cart", say("cart")},
                                                     {"fixed", say("fixed")},
                                                     {"free", say("free")},
                                                     {"row", say("row")},
                                                     {"beam", say("beam")},
                                                     {"string", say("string")},
                                                     {"wedge", say("wedge")},
                                                     {"disc", say("disc")},
                                                     {"hoop", say("hoop")},
                                                     {"sphere", say("sphere")},
                                                     {"bar", say("bar")},
                                                     {"clamped", say("clamped")},
                                                     {"pinned", say("pinned")},
                                                     {"both", say("moment and shear")},
                                                     {"moment", say("bending moment")},
                                                     {"shear", say("shear force")},
                                                     {"none", say("none")}};
    const auto found = labels.find(word);
    return found == labels.end() ? Message{"%1", {as_argument(word)}} : found->second;
}

}  // namespace oscilla
