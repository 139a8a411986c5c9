#pragma once

#include "core/derivation/math/prose.h"
#include "core/exercise/variants.h"
#include "core/scene/camera.h"

/// What one student is given, whether on paper, in Moodle or on the live page.
namespace oscilla {

struct Statement {
    std::string title;
    Prose text;
    Prose given;  ///< one paragraph, or none
    std::vector<Prose> questions;
    std::string advice;  ///< on how many digits to give
};

/// `plant` is that of one of the variants. Each of the exercise's texts goes through `translated` first.
Statement statement_of(const Variants& variants, const Plant& plant,
                       const std::function<std::string(const std::string&)>& translated = {});

/// The model at its start, with its names and dimensions, and without any number that is computed.
struct Sketch {
    Scene scene;
    Camera camera;  ///< as wide as the room, and no higher than needed
};
Sketch sketch_of(const SharedPlant& plant, Vec2 room, double text_size);

/// "1.234 Hz", in the question's unit and with a digit more than its tolerance asks for.
std::string answer_text(const PosedQuestion& question, double si_value, bool with_unit = true);

}  // namespace oscilla
