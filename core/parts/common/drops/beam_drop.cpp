#include "core/parts/common/drops/beam_drop.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/beams.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/parts/common/drops/body_drop.h"

namespace oscilla::parts {
namespace {

/// An anchor or an upright wall, at the height where a beam would meet it.
struct Abutment {
    std::string id;
    Vec2 at;
    bool is_spare;  ///< an anchor that holds nothing, so that the beam's own clamp takes its place
};

/// The nearest one on the left for a `way` of −1, and on the right for +1.
std::optional<Abutment> abutment_toward(const DropContext& context, double way, double reach) {
    const EditContext& canvas = context.canvas;
    std::optional<Abutment> found;
    const auto offer = [&](int body, Vec2 at, bool is_spare) {
        const double distance = way * (at.x - context.point.x);
        if (distance < (way < 0 ? -0.15 : 0.15) * context.unit || distance > reach) return;
        reach = distance;
        found = {canvas.part_of(body).id, at, is_spare};
    };
    const double height = canvas.snapped(context.point.y);
    for (const Site& site : canvas.sites()) {
        const Part& anchor = canvas.part_of(site.body);
        const Figure::Body& shown = canvas.figure().bodies[site.body];
        if (canvas.kind(site.body) != System::BodyKind::anchor || anchor.fields.members().size() > 1) continue;
        const bool is_spare = std::ranges::none_of(canvas.document().parts, [&](const Part& part) {
            return std::ranges::count(references(part), anchor.id, owner) > 0;
        });
        const double miss = std::abs(site.rest.y - context.point.y);
        if (is_spare && miss < 0.5 * context.unit) offer(site.body, site.rest, true);
        if (shown.look == Look::wall && way * shown.facing.x < -0.99 && miss < 1.5 * context.unit)
            offer(site.body, {site.rest.x, height}, false);
    }
    for (const Figure::Surface& wall : canvas.figure().surfaces) {
        const Plant::Body& body = canvas.plant().bodies[wall.at.body];
        if (body.is_at_rest() && wall.at.body != canvas.system().missing_body() && way * wall.facing.x < -0.99)
            offer(wall.at.body, {body.origin.x + wall.at.arm.x, height}, false);
    }
    return found;
}

/// The lowest mode that bends it.
int first_bending_mode(const Plant::Beam& beam) {
    const double rigid = 1e-14 * beam.omega_squared.back();
    const auto found = std::ranges::find_if(beam.omega_squared, [&](double value) { return value > rigid; });
    return found == beam.omega_squared.end() ? 0 : static_cast<int>(found - beam.omega_squared.begin());
}

/// N/m; 1 for a faulty beam.
double modal_stiffness(const Plant::Beam& beam) {
    const int mode = first_bending_mode(beam);
    return beam.omega_squared[mode] > 0 ? beam.modal_mass[mode] * beam.omega_squared[mode] : 1;
}

/// The x of a place on a beam, as a formula.
Value x_of(const Document& document, const Value& point) {
    return field_from(zero_place_formula(document, point).value_or(VectorFormula{}).x);
}

Record upright_ends(const Value& on_beam, const Value& other, double side) {
    return {{"from", side > 0 ? on_beam : other}, {"to", side > 0 ? other : on_beam}, {"axis", "pi/2"}};
}

/// +1 above the beam. A drop right on it goes beneath.
double side_of(const DropContext& context, const BeamSite& site) {
    const double top =
        std::max(context.canvas.plant().beams[site.beam].at.y, context.canvas.beam_point(site.beam, site.z).y);
    return context.point.y > top + 0.08 * context.unit ? 1 : -1;
}

/// A mass on an upright track, or an anchor, that lies beyond the drop as seen from the beam.
std::optional<Site> site_beyond(const DropContext& context, const Plant::Beam& beam, double side) {
    const EditContext& canvas = context.canvas;
    std::optional<Site> found;
    double nearest = 3 * context.unit;
    for (const Site& site : canvas.sites()) {
        const Plant::Body& body = canvas.plant().bodies[site.body];
        const bool fits = body.coordinate < 0 || (body.has_track() && !body.is_curved && std::abs(body.track.x) < 1e-9);
        const double distance = side * (site.rest.y - beam.at.y);
        if (!fits || std::abs(site.rest.x - context.point.x) > 0.3 * context.unit || distance > nearest ||
            distance < std::max(0.3 * context.unit, side * (context.point.y - beam.at.y)))
            continue;
        nearest = distance;
        found = site;
    }
    return found;
}

/// Whether the drop lies beyond a mass that hangs from the beam, and so is meant for that.
bool is_past_a_mass(const DropContext& context, const Plant::Beam& beam) {
    return std::ranges::any_of(context.canvas.sites(), [&](const Site& site) {
        return context.canvas.plant().bodies[site.body].coordinate >= 0 &&
               std::abs(site.place.x - context.point.x) < 0.3 * context.unit &&
               (site.place.y - beam.at.y) * (context.point.y - site.place.y) > 0;
    });
}

Drop fix_to_beam(DropContext& context, const BeamSite& site) {
    const Plant::Beam& beam = context.canvas.plant().beams[site.beam];
    List masses = context.document.part(site.id)->fields["masses"].list();
    if (std::ssize(masses) >= max_records) return refused(say("A beam can carry at most %1 masses.", max_records));
    const Value at = named_distance(context.document, site.distance);
    const Value mass = context.parameter("m" + context.namer.number_for({"m", "mass"}), rounded(beam.modal_mass[0], 1));
    masses.emplace_back(Record{{"at", at}, {"mass", mass}});
    context.document.part(site.id)->fields.set("masses", std::move(masses));
    return context.changed(site.id, say("It is fixed to %1, and adds to its mass.", site.id));
}

/// With a fifth of the mode's mass.
Drop hang_absorber(DropContext& context, const BeamSite& site) {
    const Plant::Beam& beam = context.canvas.plant().beams[site.beam];
    const double side = side_of(context, site);
    const Value on_beam = named_point(context.document, point_along(site.id, site.distance));
    const double distance = std::max(std::abs(context.point.y - beam.at.y), 1.2 * context.unit);
    Part mass = new_mass(
        context, List{x_of(context.document, on_beam), tidy(beam.at.y + side * context.canvas.snapped(distance))});
    mass.fields.set("track", "pi/2");
    const double modal_mass = beam.modal_mass[first_bending_mode(beam)];
    const double own_mass = rounded(0.2 * modal_mass, 1);
    set_value(context.document, mass.fields["mass"].text(), own_mass);
    const std::string number = context.namer.number_for({"spring", "c"}, mass.id);
    Record spring = upright_ends(on_beam, mass.id, side);
    spring.set("stiffness", context.parameter("c" + number, rounded(own_mass * modal_stiffness(beam) / modal_mass, 3)));
    context.document.parts.push_back({"spring" + number, "spring", std::move(spring)});
    carry_weight(context);
    return context.add(std::move(mass), say("It hangs from %1 on a spring that is tuned to the lowest mode.", site.id));
}

}  // namespace

Drop drop_beam(DropContext& context) {
    const EditContext& canvas = context.canvas;
    double length = canvas.snapped(3 * context.unit);
    const std::optional<Abutment> left = abutment_toward(context, -1, length);
    std::optional<Abutment> right = abutment_toward(context, 1, length);
    if (left && right && right->at.x - left->at.x < context.unit) right.reset();
    Vec2 at = canvas.snapped(context.point - Vec2{length / 2, 0});
    if (right) at = right->at - Vec2{length, 0};
    if (left) at = left->at;
    if (left && right) length = right->at.x - left->at.x;
    for (const std::optional<Abutment>& end : {left, right}) {
        if (!end) continue;
        context.targets.push_back(end->id);
        if (end->is_spare) std::erase_if(context.document.parts, [&](const Part& part) { return part.id == end->id; });
    }
    // Its lowest mode has about one cycle in a second.
    const double stiffness = rounded((left && right ? 0.08 : 3) * std::pow(length, 4), 1);
    const std::string number = context.namer.number_for({"beam", "l", "EI", "mu", "beta"});
    const std::string id = "beam" + number;
    Record fields{{"length", context.parameter("l" + number, tidy(length))},
                  {"bending_stiffness", context.parameter("EI" + number, stiffness)},
                  {"mass_per_length", context.parameter("mu" + number, 1)},
                  {"damping", context.parameter("beta" + number, 0.0005)},
                  {"elements", 8},
                  {"left", left || !right ? "clamped" : "free"},
                  {"right", right ? "clamped" : "free"},
                  {"coordinate", context.namer.fresh_prefix("eta")},
                  {"at", tidy(at)}};
    context.document.parts.push_back({id, "beam", std::move(fields)});
    const double place = !right ? 1 : !left ? 0 : 0.5;
    pluck(context.document, id, place, 0.08 * length);
    const Value tip = !right ? Value("l" + number) : !left ? Value(0) : Value("l" + number + "/2");
    context.document.parts.push_back({Namer(context.document).fresh("w" + number), "probe", {{"on", id}, {"at", tip}}});
    if (context.targets.size() == 2)
        return context.changed(id, say("It is clamped between %1 and %2.", context.targets[0], context.targets[1]));
    return context.changed(id, context.targets.empty() ? say("A cantilever. Its handles change the supports.")
                                                       : say("It is clamped at %1.", context.targets[0]));
}

std::optional<Drop> drop_mass_at_beam(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<BeamSite> site = beam_near(canvas, context.point, 1.7 * context.unit);
    if (!site || canvas.site_near(context.point, 0.25 * context.unit)) return std::nullopt;
    const bool is_on_it = beam_near(canvas, context.point, 0.2 * context.unit).has_value();
    if (!is_on_it && is_past_a_mass(context, canvas.plant().beams[site->beam])) return std::nullopt;
    context.targets = {site->id};
    return is_on_it ? fix_to_beam(context, *site) : hang_absorber(context, *site);
}

std::optional<Record> ends_on_beam(DropContext& context) {
    const EditContext& canvas = context.canvas;
    std::optional<BeamSite> site = beam_near(canvas, context.point, 1.2 * context.unit);
    if (!site || is_past_a_mass(context, canvas.plant().beams[site->beam])) return std::nullopt;
    const Plant::Beam& beam = canvas.plant().beams[site->beam];
    const double side = side_of(context, *site);
    const std::optional<Site> other = site_beyond(context, beam, side);
    if (other) site = site_on_beam(canvas, site->beam, other->rest);
    const Value on_beam = named_point(context.document, point_along(site->id, site->distance));
    context.targets = {site->id};
    if (other) {
        context.aim_at(other->body);
        Value at = List{x_of(context.document, on_beam), canvas.part_of(other->body).fields["at"].item(1)};
        if (!canvas.part_of(other->body).fields.has("on"))
            context.document.part(context.targets[1])->fields.set("at", std::move(at));
        return upright_ends(on_beam, other->point, side);
    }
    for (int k = 0; k < std::ssize(canvas.plant().beams); ++k) {
        const Plant::Beam& second = canvas.plant().beams[k];
        const double distance = side * (second.at.y - beam.at.y);
        const double z = beam.at.x + site->z - second.at.x;
        if (distance < 0.3 * context.unit || distance > 3 * context.unit || z < 0 || z > second.length) continue;
        context.targets.push_back(canvas.document().parts[canvas.system().beams[k].part].id);
        const Value along = second.at.x == beam.at.x ? on_beam["at"].item(0) : Value(tidy(z));
        return upright_ends(on_beam, point_along(context.targets[1], along), side);
    }
    const double height = tidy(beam.at.y + side * canvas.snapped(1.1 * context.unit));
    const std::string anchor = add_anchor(context.document, {});
    context.document.part(anchor)->fields.set("at", List{x_of(context.document, on_beam), height});
    return upright_ends(on_beam, anchor, side);
}

std::optional<Drop> drop_force_on_beam(DropContext& context) {
    const std::optional<BeamSite> site = beam_near(context.canvas, context.point, 0.5 * context.unit);
    if (!site) return std::nullopt;
    const Plant::Beam& beam = context.canvas.plant().beams[site->beam];
    const std::string number = context.namer.number_for({"force", "F"});
    const Value force = context.input("F" + number, rounded(0.03 * beam.length * modal_stiffness(beam), 1));
    context.targets = {site->id};
    return context.add({"force" + number, "force", {{"on", point_along(site->id, site->distance)}, {"value", force}}},
                       say("It pushes on %1.", site->id));
}

void carry_weight(DropContext& context) {
    context.name_gravity();
    const std::vector<Plant::Body>& bodies = context.canvas.plant().bodies;
    if (std::ranges::all_of(bodies, [](const Plant::Body& body) { return body.coordinate < 0; }))
        context.document.balanced = true;
}

}  // namespace oscilla::parts
