#include "core/editing/arranging.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/alignment.h"
#include "core/editing/gears.h"
#include "core/editing/place_formulas.h"
#include "core/editing/references.h"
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
    if (const int k = index_of_part(system.beams, part); k >= 0) return figure.plant->beams[k].at;
    if (const int k = index_of_part(system.conductors, part); k >= 0) {
        const auto [from, to] = system.conductors[k].ends;
        if (from < 0 || to < 0) return figure.conductors[k].ends[to < 0 ? 1 : 0].centre;
    }
    if (figure.blocks.contains(part)) return figure.blocks.at(part);
    return std::nullopt;
}

/// A formula stays one. A mass or wheel with a carrier moves along its straight track, and so stays on the surface.
void shift_part(const Figure& figure, Document& document, int index, Vec2 shift) {
    const std::optional<Vec2> place = place_of_part(figure, index);
    if (!place) return;
    Record& fields = document.parts[index].fields;
    VectorFormula way = VectorFormula::from(shift);
    if (!carrier_of(document.parts[index]).empty()) {
        const Plant::Body& body = figure.plant->bodies[figure.plant->system->primitives[index].body];
        const Vec2 along = figure.plant->bodies[body.hinge.body].along;
        way = body.is_curved ? VectorFormula::from(rotated(shift, {along.x, -along.y}))
                             : Expression(rounded(dot(shift, body.track), 3)) * direction_formula(fields["track"]);
    }
    const Value given = fields["at"].list().size() == 2 ? fields["at"] : Value(*place);
    List at = (VectorFormula::from(given) + way).field().list();
    for (std::size_t k = 0; k < 2; ++k) {
        if (way.field().item(k) == Value(0)) at[k] = given.item(k);
    }
    fields.set("at", std::move(at));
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
    if (own.beam >= 0) {
        const Plant::Beam& beam = plant.beams[own.beam];
        return beam.at + Vec2{plant.evaluate(point["at"].item(0), beam.length), 0};
    }
    if (own.body < 0) return {};
    const Plant::Body& body = plant.bodies[own.body];
    const Vec2 place{plant.evaluate(point["at"].item(0)), plant.evaluate(point["at"].item(1))};
    return body.origin + (point.is_record() ? body.arm(place) : body.tip);
}

bool holds_any(const Part& part, const std::function<bool(const std::string& id)>& test) {
    return std::ranges::any_of(references(part), test, owner);
}

/// Where a spring leaves the circle at one of its ends, from the circle's centre.
Vec2 tangent_offset(const Plant& plant, int part, bool is_first) {
    const Plant::Measure* span = measure_of_part(plant, part);
    return span == nullptr ? Vec2{} : -(is_first ? span->from_radius : span->to_radius) * perpendicular(span->axis);
}

bool is_coupling(const Part& part) {
    return part.fields.has("route") || part.fields.has("ratio") || part.fields.has("against") ||
           find_field(part, "normal") != nullptr;
}

/// A damper or friction does without what it has heated.
void stop_heating(Part& part, const std::function<bool(const std::string& id)>& is_gone) {
    if (part.fields.has("heats") && is_gone(owner(part.fields["heats"]))) part.fields.set("heats", {});
}

/// With what hangs from its beams on springs or dampers, and the given temperatures beside its heat masses and rods.
IdSet with_attendants(const Document& document, const Selection& selection) {
    const IdSet chosen(selection.begin(), selection.end());
    IdSet all = chosen;
    for (const Part& part : document.parts) {
        for (const auto& [near, far] : {std::pair("from", "to"), std::pair("to", "from")}) {
            const Part* held = document.part(owner(part.fields[near]));
            if (held == nullptr || !chosen.contains(held->id)) continue;
            const Part* other = document.part(owner(part.fields[far]));
            if (has_trait(*held, Trait::thermal) && other == nullptr && part.fields.has("at")) all.insert(part.id);
            if (has_trait(*held, Trait::flexible) && other != nullptr && has_trait(*other, Trait::body))
                all.insert(other->id);
        }
    }
    return all;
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
        if (is_row(part)) symbols[row_prefix(part)] = namer.fresh_prefix(row_prefix(part));
        if (is_row(part) || find_field(part, "coordinate") == nullptr) continue;
        for (const std::string& name : coordinate_names(part)) symbols[name] = fresh(name);
    }
    rename_symbols(clip, symbols);
}

}  // namespace

Document move_parts(const EditContext& canvas, const Selection& selection, Vec2 shift) {
    Document document = canvas.draft();
    const IdSet chosen = with_attendants(document, selection);
    IdSet held_by_them;
    IdSet held_by_others;
    for (const Part& part : document.parts) {
        for (const Value& reference : references(part))
            (chosen.contains(part.id) ? held_by_them : held_by_others).insert(owner(reference));
    }
    Selection moved;
    for (int k = 0; k < std::ssize(document.parts); ++k) {
        const Part& part = document.parts[k];
        const bool carried =
            has_trait(part, Trait::support) && held_by_them.contains(part.id) && !held_by_others.contains(part.id);
        const bool rides = part.fields.has("on") &&
                           (chosen.contains(carrier_of(part)) || chosen.contains(root_of(document, carrier_of(part))));
        if (rides || !(carried || chosen.contains(part.id))) continue;
        shift_part(canvas.figure(), document, k, shift);
        moved.push_back(part.id);
    }
    keep_ropes_in_line(canvas.plant(), document, moved);
    keep_anchors_in_line(canvas.document(), document);
    return document;
}

Dragged push_parts(const EditContext& canvas, const Selection& selection, Vec2 shift) {
    Dragged pushed{move_parts(canvas, selection, shift)};
    for (const Site& site : canvas.sites()) {
        if (!canvas.is_pulley(site.body) || selection.size() > 2) continue;
        const Part& pulley = canvas.part_of(site.body);
        const Part* axle = canvas.document().part(carrier_of(pulley));
        const auto is_own = [&](const std::string& id) { return id == pulley.id || id == axle->id; };
        if (axle == nullptr || !has_trait(*axle, Trait::support) || !std::ranges::all_of(selection, is_own) ||
            *pushed.document.part(axle->id) == *axle)
            continue;
        const int other =
            pulley_touching(canvas, canvas.centre(site.body) + shift, canvas.radius(site.body), pulley.id);
        if (other < 0) continue;
        Document meshed = pushed.document;
        add_mesh(meshed, canvas.part_of(other).id, pulley.id);
        if (assemble(meshed)->problems.size() <= canvas.plant().problems.size())
            return {std::move(meshed), canvas.part_of(other).id};
    }
    return pushed;
}

Document delete_parts(const EditContext& canvas, const Selection& selection) {
    Document document = canvas.draft();
    IdSet gone(selection.begin(), selection.end());
    for (bool grows = true; grows;) {
        grows = false;
        for (const Part& part : document.parts) {
            const bool loses_carrier = gone.contains(owner(part.fields["on"])) && has_trait(part, Trait::body);
            grows = (loses_carrier && gone.insert(part.id).second) || grows;
        }
    }
    for (const Part& part : canvas.document().parts) {
        if (find_field(part, "hinge") == nullptr || gone.contains(part.id) ||
            !gone.contains(owner(part.fields["hinge"])))
            continue;
        const std::string anchor = add_anchor(document, rest_place(canvas, part.fields["hinge"]));
        document.part(part.id)->fields.set("hinge", anchor);
    }
    for (Part& part : document.parts) stop_heating(part, [&](const std::string& id) { return gone.contains(id); });
    std::erase_if(document.parts, [&](const Part& part) {
        return gone.contains(part.id) || holds_any(part, [&](const std::string& id) { return gone.contains(id); });
    });
    sweep_up(canvas.document(), document);
    return document;
}

Document copy_parts(const EditContext& canvas, const Selection& selection) {
    const Document& source = canvas.document();
    IdSet chosen(selection.begin(), selection.end());
    const auto is_left_out = [&](const std::string& id) { return !chosen.contains(id); };
    for (Part part : source.parts) {
        stop_heating(part, is_left_out);
        const bool within = !holds_any(part, is_left_out);
        if (within && (!has_trait(part, Trait::body) || is_fixed_mass(part)) && !references(part).empty())
            chosen.insert(part.id);
        if (!within && is_coupling(part)) chosen.erase(part.id);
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
        stop_heating(part, is_left_out);
        const std::optional<Vec2> place = place_of_part(canvas.figure(), k);
        if (place && !part.fields.has("at")) part.fields.set("at", tidy(*place));
        change_references(part, [&](const Field& field, const Value& reference) -> Value {
            // A load keeps acting on the original, and a rider stays on it.
            if (chosen.contains(owner(reference)) || field.name == "on") return reference;
            if (field.form == Form::thermal_place) return Record{{"temperature", 20}};
            const Vec2 offset = is_circle(reference) ? tangent_offset(canvas.plant(), k, field.name == "from") : Vec2{};
            const Vec2 at = tidy(rest_place(canvas, reference) + offset);
            const auto [anchor, is_new] = stand_ins.try_emplace({at.x, at.y});
            if (is_new) clip.parts.push_back({anchor->second = namer.fresh("anchor1"), "anchor", {{"at", at}}});
            return anchor->second;
        });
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
    for (int k = 0; k < std::ssize(clip.parts); ++k) {
        if (clip.part(carrier_of(clip.parts[k])) == nullptr) shift_part(figure, clip, k, canvas.snapped(shift));
    }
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
