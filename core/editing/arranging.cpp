#include "core/editing/arranging.h"

#include <algorithm>

#include "core/editing/places.h"
#include "core/scene/drawing.h"

namespace oscilla {
namespace {

using IdSet = std::set<std::string>;

/// Where a part's `at` puts it, also when that was left to the layout.
std::optional<Vec2> place_of_part(const Figure& figure, int part) {
    const System& system = *figure.plant->system;
    if (const int k = index_of_part(system.bodies, part); k >= 0 && !figure.plant->bodies[k].is_link())
        return figure.plant->bodies[k].origin;
    if (const int k = index_of_part(system.chains, part); k >= 0) return figure.chains[k].at;
    if (const int k = index_of_part(system.rods, part); k >= 0) return figure.rods[k].at;
    if (const int k = index_of_part(system.controllers, part); k >= 0) return figure.controllers[k];
    return std::nullopt;
}

void shift_part(const Figure& figure, Document& document, int index, Vec2 shift) {
    const std::optional<Vec2> place = place_of_part(figure, index);
    if (!place) return;
    Record& fields = document.parts[index].fields;
    // A formula stays where the move does not touch it.
    const auto moved = [&](std::size_t axis, double from, double by) {
        return by == 0 && fields["at"].item(axis).is_text() ? fields["at"].item(axis) : Value(tidy(from + by));
    };
    fields.set("at", List{moved(0, place->x, shift.x), moved(1, place->y, shift.y)});
}

/// Where a field's point lies when all coordinates are 0.
Vec2 rest_place(const EditContext& canvas, const Value& point) {
    const int part = part_index(canvas.document(), owner(point));
    if (part < 0) return {};
    const Plant& plant = canvas.plant();
    const System::Primitives& own = canvas.system().primitives[part];
    if (own.point_mass >= 0) {
        const Plant::Point& at = plant.point_masses[own.point_mass].at;
        return plant.bodies[at.body].origin + at.arm;
    }
    if (own.body < 0) return {};
    const Plant::Body& body = plant.bodies[own.body];
    const Vec2 place{plant.evaluate(point["at"].item(0)), plant.evaluate(point["at"].item(1))};
    return body.origin + (point.is_record() ? body.arm(place) : body.tip);
}

bool holds_any(const Part& part, const std::function<bool(const std::string& id)>& test) {
    return std::ranges::any_of(reference_fields(part),
                               [&](const std::string& field) { return test(owner(part.fields[field])); });
}

Box picture_bounds(const Figure& figure) {
    return bounds(draw(figure, observe(figure.plant, 0, figure.plant->start), {}));
}

void give_own_names(Document& clip, const Document& host) {
    Namer namer(host);
    Namer in_clip(clip);
    const auto fresh = [&](const std::string& name) {
        std::string found = namer.fresh(name);
        while (found != name && in_clip.is_taken(found)) found = namer.fresh(name);
        return found;
    };
    Renaming ids;
    for (const Part& part : clip.parts) ids[part.id] = fresh(part.id);
    rename_parts(clip, ids);
    Renaming symbols;
    const auto is_shared_gravity = [&](const Parameter& parameter) {
        return clip.gravity == host.gravity && host.gravity.text() == parameter.name;
    };
    std::erase_if(clip.parameters, is_shared_gravity);
    for (const Parameter& parameter : clip.parameters) symbols[parameter.name] = fresh(parameter.name);
    for (const Member& input : clip.inputs.members()) symbols[input.key] = fresh(input.key);
    for (const Part& part : clip.parts) {
        const std::string& prefix = field_value(part, "coordinate").text();
        if (is_row(part)) symbols[prefix] = namer.fresh_prefix(prefix);
        if (!has_trait(part, Trait::movable)) continue;
        for (const std::string& name : coordinate_names(part)) symbols[name] = fresh(name);
    }
    rename_symbols(clip, symbols);
}

}  // namespace

Document move_parts(const EditContext& canvas, const Selection& selection, Vec2 shift) {
    Document document = canvas.draft();
    IdSet moved(selection.begin(), selection.end());
    IdSet held_by_them;
    IdSet held_by_others;
    for (const Part& part : document.parts) {
        for (const std::string& field : reference_fields(part))
            (moved.contains(part.id) ? held_by_them : held_by_others).insert(owner(part.fields[field]));
    }
    for (int k = 0; k < std::ssize(document.parts); ++k) {
        const Part& part = document.parts[k];
        const bool carried =
            has_trait(part, Trait::support) && held_by_them.contains(part.id) && !held_by_others.contains(part.id);
        if (carried || moved.contains(part.id)) shift_part(canvas.figure(), document, k, shift);
    }
    keep_anchors_in_line(canvas.document(), document);
    return document;
}

Document delete_parts(const EditContext& canvas, const Selection& selection) {
    Document document = canvas.draft();
    IdSet gone(selection.begin(), selection.end());
    for (const Part& part : document.parts) {
        if (is_fixed_mass(part) && gone.contains(owner(part.fields["on"]))) gone.insert(part.id);
    }
    for (const Part& part : canvas.document().parts) {
        if (find_field(part, "hinge") == nullptr || gone.contains(part.id) ||
            !gone.contains(owner(part.fields["hinge"])))
            continue;
        const std::string anchor = add_anchor(document, rest_place(canvas, part.fields["hinge"]));
        document.part(part.id)->fields.set("hinge", anchor);
    }
    std::erase_if(document.parts, [&](const Part& part) {
        return gone.contains(part.id) || holds_any(part, [&](const std::string& id) { return gone.contains(id); });
    });
    sweep_up(canvas.document(), document);
    return document;
}

Document copy_parts(const EditContext& canvas, const Selection& selection) {
    const Document& source = canvas.document();
    IdSet chosen(selection.begin(), selection.end());
    for (const Part& part : source.parts) {
        const bool within = !holds_any(part, [&](const std::string& id) { return !chosen.contains(id); });
        if (within && (!has_trait(part, Trait::body) || is_fixed_mass(part)) && !reference_fields(part).empty())
            chosen.insert(part.id);
    }
    Document clip{.gravity = source.gravity,
                  .balanced = source.balanced,
                  .parameters = source.parameters,
                  .inputs = source.inputs,
                  .view = {.scale = tidy(canvas.unit())}};
    std::map<std::pair<double, double>, std::string> stand_ins;
    Namer namer(source);
    for (int k = 0; k < std::ssize(source.parts); ++k) {
        if (!chosen.contains(source.parts[k].id)) continue;
        Part part = source.parts[k];
        const std::optional<Vec2> place = place_of_part(canvas.figure(), k);
        if (place && !part.fields.has("at")) part.fields.set("at", tidy(*place));
        for (const std::string& field : reference_fields(part)) {
            if (chosen.contains(owner(part.fields[field])) || field == "on")
                continue;  // a load keeps acting on the original
            const Vec2 at = tidy(rest_place(canvas, part.fields[field]));
            const auto [anchor, is_new] = stand_ins.try_emplace({at.x, at.y});
            if (is_new) clip.parts.push_back({anchor->second = namer.fresh("anchor1"), "anchor", {{"at", at}}});
            part.fields.set(field, anchor->second);
        }
        clip.parts.push_back(std::move(part));
    }
    const IdSet needed = names_needed(clip);
    std::erase_if(clip.parameters, [&](const Parameter& parameter) { return !needed.contains(parameter.name); });
    std::erase_if(clip.inputs.members(), [&](const Member& input) { return !needed.contains(input.key); });
    return clip;
}

Pasted paste_parts(const EditContext& canvas, Document clip, std::optional<Vec2> centre) {
    Pasted pasted{canvas.draft()};
    Document& document = pasted.document;
    if (std::ssize(document.parts) + std::ssize(clip.parts) > max_parts)
        throw Error(say("A model can have at most %1 parts.", max_parts));
    const Figure figure = lay_out(assemble(clip));
    const Box own = picture_bounds(figure);
    const Box host = picture_bounds(canvas.figure());
    Vec2 shift = host.empty() || own.empty() ? Vec2{} : Vec2{0, host.low.y - own.high.y - 0.3 * canvas.unit()};
    if (centre && !own.empty()) shift = *centre - own.centre();
    for (int k = 0; k < std::ssize(clip.parts); ++k) shift_part(figure, clip, k, canvas.snapped(shift));
    keep_anchors_in_line(*figure.plant->document, clip);

    give_own_names(clip, document);
    if (document.parts.empty()) {
        document.view.scale = tidy(figure.unit);
        document.balanced = clip.balanced;
    }
    if (document.gravity.empty()) document.gravity = clip.gravity;
    std::ranges::copy(clip.parameters, std::back_inserter(document.parameters));
    std::ranges::copy(clip.inputs.members(), std::back_inserter(document.inputs.members()));
    for (Part& part : clip.parts) {
        pasted.parts.push_back(part.id);
        document.parts.push_back(std::move(part));
    }
    return pasted;
}

}  // namespace oscilla
