#include "core/editing/specimen.h"

#include <map>

#include "core/editing/drop.h"
#include "core/scene/drawing.h"

namespace oscilla {
namespace {

Drop dropped_on(const Document& document, std::string_view type) {
    const SharedPlant plant = assemble(document);
    return plan_drop(Board(lay_out(plant), plant->start, 1, true), type, {});
}

/// Two links whose tips meet.
Document open_loop() {
    const auto link = [](const char* id, const char* hinge, double start) {
        return Part{id, "link", {{"hinge", hinge}, {"length", 0.5}, {"mass", 1}, {"start", start}}};
    };
    return {.parts = {{"a", "anchor", {{"at", Vec2{-0.4, -0.3}}}},
                      {"b", "anchor", {{"at", Vec2{0.4, -0.3}}}},
                      link("left", "a", 2.2),
                      link("right", "b", -2.2)},
            .view = {.scale = 1}};
}

/// Where a type's picture is not simply that of a fresh drop.
struct Sample {
    Document (*host)() = nullptr;  ///< what it is dropped on; otherwise the least that takes it
    int count = 0;                 ///< of masses or cells
    double size = 0;
    bool is_lettered = false;  ///< since it would be a plain box
};

Sample sample_of(std::string_view type) {
    static const std::map<std::string_view, Sample> samples{{"pin", {.host = open_loop}},
                                                            {"chain", {.count = 3, .size = 1.8}},
                                                            {"rod", {.count = 8, .size = 1.8}},
                                                            {"probe", {.count = 8}},
                                                            {"controller", {.is_lettered = true}}};
    const auto found = samples.find(type);
    return found == samples.end() ? Sample{} : found->second;
}

}  // namespace

Scene specimen(std::string_view type) {
    const Sample sample = sample_of(type);
    Drop drop = dropped_on(sample.host != nullptr ? sample.host() : Document{}, type);
    for (const std::vector<const char*>& hosts : {std::vector{"mass"}, {"link"}, {"mass", "force"}, {"rod"}}) {
        if (drop.document) break;
        Document host;
        for (const char* host_type : hosts) host = *dropped_on(host, host_type).document;
        drop = dropped_on(host, type);
    }
    if (!drop.document) return {};
    if (sample.count > 0) set_value(*drop.document, "N", sample.count);
    if (sample.size > 0) drop.document->part(drop.part)->fields.set("size", sample.size);
    const Figure figure = lay_out(assemble(*drop.document));
    const Instant instant = observe(figure.plant, 0, figure.plant->start);
    const bool stands_alone = reference_fields(*drop.document->part(drop.part)).empty();
    DrawingOptions options{.labels = sample.is_lettered};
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
