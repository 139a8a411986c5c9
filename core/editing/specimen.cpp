#include "core/editing/specimen.h"

#include "core/editing/drop.h"
#include "core/scene/drawing.h"

namespace oscilla {
namespace {

Drop dropped_on(const Document& document, std::string_view type) {
    const SharedPlant plant = assemble(document);
    return plan_drop(Board(lay_out(plant), plant->start, 1, true), type, {});
}

}  // namespace

Scene specimen(std::string_view type) {
    Drop drop = dropped_on({}, type);
    if (type == "pin") {
        const auto link = [](const char* id, const char* hinge, double start) {
            return Part{id, "link", {{"hinge", hinge}, {"length", 0.5}, {"mass", 1}, {"start", start}}};
        };
        drop = dropped_on({.parts = {{"a", "anchor", {{"at", Vec2{-0.4, -0.3}}}},
                                     {"b", "anchor", {{"at", Vec2{0.4, -0.3}}}},
                                     link("left", "a", 2.2),
                                     link("right", "b", -2.2)},
                           .view = {.scale = 1}},
                          type);
    }
    for (const std::vector<const char*>& hosts : {std::vector{"mass"}, {"link"}, {"mass", "force"}, {"rod"}}) {
        if (drop.document) break;
        Document host;
        for (const char* host_type : hosts) host = *dropped_on(host, host_type).document;
        drop = dropped_on(host, type);
    }
    if (!drop.document) return {};
    if (Parameter* count = drop.document->parameter("N")) count->value = type == "chain" ? 3 : 8;
    Record& fields = drop.document->part(drop.part)->fields;
    if (find_field(*drop.document->part(drop.part), "size") != nullptr && type != "mass") fields.set("size", 1.8);
    const Figure figure = lay_out(assemble(*drop.document));
    const Instant instant = observe(figure.plant, 0, figure.plant->start);
    const bool stands_alone = reference_fields(*drop.document->part(drop.part)).empty();
    DrawingOptions options{.labels = type == "controller"};  // which is a plain box without
    options.extremes.widen(figure, instant);
    Scene scene = draw(figure, instant, options);
    const int part = part_index(*drop.document, drop.part);
    std::erase_if(scene, [&](const Shape& shape) {
        return shape.role == Role::backdrop || (shape.part != part && (stands_alone || shape.role != Role::body));
    });
    for (Shape& shape : scene) {
        if (shape.part != part) shape = {shape.form, shape.paint.washed(0.3)};
    }
    return scene;
}

}  // namespace oscilla
