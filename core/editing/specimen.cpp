#include "core/editing/specimen.h"

#include <algorithm>

#include "core/editing/drop.h"
#include "core/editing/references.h"
#include "core/scene/drawing.h"

namespace oscilla {
namespace {

Drop dropped_on(const Document& document, std::string_view type) {
    const SharedPlant plant = assemble(document);
    return plan_drop(EditContext(lay_out(plant), plant->start, 1, true), type, {});
}

}  // namespace

Document model_of_drops(std::initializer_list<std::string_view> types) {
    Document document;
    for (const std::string_view type : types) document = *dropped_on(document, type).document;
    return document;
}

Scene specimen(std::string_view type) {
    const PartType::Specimen& sample = std::ranges::find(droppable_types(), type, &PartType::name)->specimen;
    Drop drop = dropped_on(sample.host != nullptr ? sample.host() : Document{}, type);
    if (!drop.document) return {};
    if (sample.adjust != nullptr) sample.adjust(*drop.document, *drop.document->part(drop.part));
    const Figure figure = lay_out(assemble(*drop.document));
    const Instant instant = observe(figure.plant, 0, figure.plant->start);
    const bool stands_alone = references(*drop.document->part(drop.part)).empty();
    DrawingOptions options{.labels = sample.is_labelled};
    options.extremes.widen(figure, instant);
    Scene scene = draw(figure, instant, options);
    const int part = part_index(*drop.document, drop.part);
    // A curved track is no part, but it is all that tells one such tile from the next.
    const bool is_curved = std::ranges::any_of(figure.plant->bodies, &Plant::Body::is_curved);
    for (Shape& shape : scene) {
        if (is_curved && shape.part < 0) shape = {shape.form, ink_paint, part, Role::element};
    }
    const auto is_ground = [&](const Shape& shape) {
        const int body = shape.part < 0 ? -1 : figure.plant->system->primitives[shape.part].body;
        return body >= 0 && figure.bodies[body].look == Look::surface;
    };
    std::erase_if(scene, [&](const Shape& shape) {
        if (is_ground(shape)) return false;
        return shape.role == Role::backdrop || (shape.part != part && (stands_alone || shape.role != Role::body));
    });
    for (Shape& shape : scene) {
        if (shape.part != part)
            shape = {shape.form, is_ground(shape) ? shape.paint : shape.paint.washed(figure.gaps > 0 ? 0.8 : 0.3)};
    }
    return scene;
}

}  // namespace oscilla
