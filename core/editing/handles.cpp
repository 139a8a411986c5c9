#include "core/editing/handles.h"

#include <algorithm>
#include <numbers>

#include "core/editing/alignment.h"
#include "core/editing/arranging.h"
#include "core/editing/beams.h"
#include "core/editing/heat.h"
#include "core/editing/loops.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/editing/routes.h"
#include "core/scene/wraps.h"

namespace oscilla {
namespace {

using HandleKind = Handle::Kind;

const Figure::Row* row_of_part(const EditContext& canvas, int part) {
    if (const int k = index_of_part(canvas.system().chains, part); k >= 0) return &canvas.figure().chains[k];
    const int k = index_of_part(canvas.system().rods, part);
    return k >= 0 && !canvas.system().rods[k].is_node ? &canvas.figure().rods[k] : nullptr;
}

/// A link's size handle lies this share of the unit beyond its tip, which is left free to be swung.
constexpr double tip_clearance = 0.2;
/// And those of a round body this share beyond its rim.
constexpr double rim_clearance = 0.1;

/// Where the handle of an end goes: clear of the middle of its body, by which that is dragged.
Vec2 clear_of_body(const EditContext& canvas, const Plant::Point& end, Vec2 heading) {
    const Plant::Body& body = canvas.plant().bodies[end.body];
    const Vec2 at = canvas.pose().position(end);
    if (body.kind == System::BodyKind::anchor) return at;
    if (!body.has_track() && body.kind != System::BodyKind::free) return at + 0.12 * canvas.unit() * heading;
    const Vec2 half = canvas.figure().bodies[end.body].half;
    return at + (half.x * std::abs(dot(heading, body.track)) + half.y * std::abs(cross(heading, body.track)) +
                 0.12 * canvas.unit()) *
                    heading;
}

void add_round_handles(const EditContext& canvas, int part, int body, std::vector<Handle>& handles) {
    const Vec2 corner = (canvas.radius(body) + rim_clearance * canvas.unit()) * direction(-std::numbers::pi / 4);
    const Part* axle = canvas.document().part(carrier_of(canvas.part_of(body)));
    if (!canvas.is_pulley(body) || (axle != nullptr && has_trait(*axle, Trait::support)))
        handles.push_back({HandleKind::place, part, canvas.centre(body) - corner});
    handles.push_back({HandleKind::size, part, canvas.centre(body) + corner});
}

/// The way down a slope.
Vec2 downhill(const EditContext& canvas, int body) {
    return direction(-canvas.plant().evaluate(canvas.part_of(body).fields["incline"]));
}

void add_body_handles(const EditContext& canvas, int part, int body, std::vector<Handle>& handles) {
    const Vec2 origin = canvas.centre(body);
    const Vec2 half = canvas.figure().bodies[body].half;
    const Vec2 attitude = canvas.pose().body(body).attitude;
    const System::BodyKind kind = canvas.kind(body);
    if (kind == System::BodyKind::link) {
        const Vec2 along = normalized(canvas.site_of(body).place - origin);
        handles.push_back(
            {HandleKind::end, part, clear_of_body(canvas, canvas.plant().bodies[body].hinge, along), "hinge"});
        if (!canvas.is_pulley(body))
            handles.push_back(
                {HandleKind::size, part, canvas.site_of(body).place + tip_clearance * canvas.unit() * along});
    } else if (kind != System::BodyKind::anchor && canvas.radius(body) == 0) {
        const bool is_level = std::abs(canvas.plant().bodies[body].track.y) < 0.7;
        const Vec2 corner = rotated(is_level ? Vec2{half.x, -half.y} : Vec2{half.y, -half.x}, attitude);
        handles.push_back({HandleKind::place, part, origin - corner});
        handles.push_back({HandleKind::size, part, origin + corner});
    }
    if (canvas.radius(body) > 0) add_round_handles(canvas, part, body, handles);
    if (kind == System::BodyKind::rigid) {
        const double reach = std::max(half.x, canvas.radius(body)) + tip_clearance * canvas.unit();
        handles.push_back({HandleKind::direction, part, origin + reach * attitude, "start"});
    } else if (canvas.part_of(body).fields.has("incline")) {
        handles.push_back({HandleKind::direction, part, origin + canvas.unit() * downhill(canvas, body), "incline"});
    }
}

void add_beam_handles(const EditContext& canvas, int part, const Plant::Beam& beam, std::vector<Handle>& handles) {
    const Vec2 right = beam.at + Vec2{beam.length, 0};
    const Vec2 beyond{tip_clearance * canvas.unit(), 0};
    const Vec2 beneath{0, -0.42 * canvas.unit()};
    handles.push_back({HandleKind::place, part, beam.at - beyond});
    handles.push_back({HandleKind::size, part, right + beyond});
    handles.push_back({HandleKind::support, part, beam.at - 0.5 * beyond + beneath, "left"});
    handles.push_back({HandleKind::support, part, right + 0.5 * beyond + beneath, "right"});
}

Document with_support(const EditContext& canvas, const Handle& handle, const char* support) {
    Document document = canvas.draft();
    set_support(document, canvas.plant(), canvas.document().parts[handle.part].id, handle.field, support);
    return document;
}

/// The spans of a rope, from its first end to its last.
std::vector<Plant::Measure> spans_of_rope(const EditContext& canvas, int part) {
    std::vector<Plant::Measure> spans;
    for (const Plant::RopeSpan& span : canvas.plant().rope_spans()) {
        if (span.part == part) spans.push_back(*span.measure);
    }
    return spans;
}

/// One for each entry. That of a pulley lies in the middle of the wrap.
void add_route_handles(const EditContext& canvas, int part, std::vector<Handle>& handles) {
    const std::vector<Plant::Measure> spans = spans_of_rope(canvas, part);
    Vec2 arriving{};
    for (int k = 0; k < std::ssize(spans); ++k) {
        const Plant::Measure& span = spans[k];
        const auto [from, to, heading] = tangent_of(canvas.pose(), span);
        Vec2 at = span.from_radius != 0 || k > 0 ? from : clear_of_body(canvas, span.from, heading);
        if (k > 0 && span.from_radius != 0 && norm(arriving - heading) > 0.1)
            at = canvas.centre(span.from.body) + std::abs(span.from_radius) * normalized(arriving - heading);
        handles.push_back({HandleKind::end, part, at, "route", k});
        if (k + 1 == std::ssize(spans))
            handles.push_back({HandleKind::end, part,
                               span.to_radius != 0 ? to : clear_of_body(canvas, span.to, -heading), "route", k + 1});
        arriving = heading;
    }
}

/// The entries that a part passes in order, and which of them the handle is.
std::pair<List, std::size_t> ends_of_handle(const Part& part, const Handle& handle) {
    if (handle.entry >= 0) return {part.fields[handle.field].list(), handle.entry};
    if (handle.field == "to") return {List{part.fields["from"], part.fields["to"]}, 1};
    return {List{part.fields[handle.field], part.fields["to"]}, 0};
}

Dragged reconnect(const EditContext& canvas, const Handle& handle, Vec2 point) {
    const Part& part = canvas.document().parts[handle.part];
    const Field& field = *find_field(part, handle.field);
    if (field.form == Form::thermal_place) return reconnect_thermal(canvas, handle, point);
    const std::optional<BeamSite> on_beam =
        field.reaches_beams ? beam_near(canvas, point, 0.15 * canvas.unit()) : std::nullopt;
    if (on_beam && on_beam->id == owner(part.fields[handle.field]))
        return {slide_along_beam(canvas, handle.part, point), on_beam->id};
    const int self = index_of_part(canvas.system().bodies, handle.part);
    List ends;
    std::size_t own = 0;
    std::tie(ends, own) = ends_of_handle(part, handle);
    const Value before = own > 0 ? ends[own - 1] : Value();
    const Value after = own + 1 < ends.size() ? ends[own + 1] : Value();
    const auto hangs_from_self = [&](int body) {
        while (body != self && canvas.plant().bodies[body].coordinate >= 0)
            body = canvas.plant().bodies[body].hinge.body;
        return body == self;
    };
    const auto accepts = [&](int body) {
        const Part& other = canvas.part_of(body);
        return has_trait(other, field.target) && other.id != owner(before) && other.id != owner(after) &&
               !hangs_from_self(body);
    };
    Dragged dragged{canvas.draft()};
    Value end;
    const Hold hold = field.wraps || field.form == Form::route ? hold_at(canvas, point, accepts) : Hold{};
    if (on_beam && on_beam->id != owner(before) && on_beam->id != owner(after)) {
        end = point_along(on_beam->id, on_beam->distance);
    } else if (hold.radius > 0) {
        const auto place = [&](const Value& other) {
            const std::optional<VectorFormula> formula = zero_place_formula(canvas.document(), other);
            return formula ? formula->in(canvas.plant()) : hold.place;
        };
        end = field_of_hold(canvas, dragged.document, hold, -cross(place(after) - place(before), point - hold.place));
    } else if (const std::optional<Site> site = canvas.site_near(point, 0.2 * canvas.unit(), accepts)) {
        end = field.form == Form::part ? Value(owner(site->point)) : site->point;
    }
    dragged.target = owner(end);
    if (end.empty() && field.target == Trait::body) end = add_anchor(dragged.document, canvas.snapped(point));
    if (end.empty() || end == ends[own]) return {canvas.document(), dragged.target};
    const bool slides_along = dragged.target == owner(ends[own]) && !is_circle(end);
    ends[own] = named_point(dragged.document, end);
    Record& fields = dragged.document.parts[handle.part].fields;
    fields.set(handle.field, handle.entry >= 0 ? Value(ends) : ends[own]);
    if (find_field(part, "axis") != nullptr && !slides_along) fields.set("axis", {});
    if (handle.entry >= 0 || is_circle(end)) line_up(dragged.document, part.id);
    if (on_beam) line_up_with_beam(dragged.document, part.id);
    sweep_up(canvas.document(), dragged.document);
    return dragged;
}

/// Sets one of the numbers in a field's list, or the parameter that stands there alone.
void set_item(Document& document, int part, const char* field, std::size_t count, std::size_t index, double number) {
    List items = document.parts[part].fields[field].list();
    items.resize(count, 0);
    if (document.parameter(items[index].text()) != nullptr) return set_value(document, items[index].text(), number);
    items[index] = number;
    document.parts[part].fields.set(field, std::move(items));
}

/// Turns a force, a free body's start, or a slope.
Document turn_toward(const EditContext& canvas, const Handle& handle, Vec2 point) {
    Document document = canvas.draft();
    const std::string id = document.parts[handle.part].id;
    if (const int body = index_of_part(canvas.system().bodies, handle.part); body >= 0) {
        const double angle = canvas.snapped_angle(turn_between({1, 0}, point - canvas.centre(body)));
        if (handle.field == "start") {
            set_item(document, handle.part, "start", 3, 2, angle);
        } else {
            constexpr double steepest = 4 * std::numbers::pi / 9;
            set_number(document, id, "incline", std::clamp(-angle, -steepest, steepest));
        }
        return document;
    }
    const Plant::Measure& measure = *measure_of_part(canvas.plant(), handle.part);
    const bool turns = measure.turns && document.parts[handle.part].fields["turns"].flag();
    const Vec2 zero =
        turns ? rotated(canvas.plant().bodies[measure.to.body].along, canvas.pose().body(measure.to.body).attitude)
              : Vec2{1, 0};
    set_number(document, id, "direction",
               canvas.snapped_angle(turn_between(zero, point - handles_of(canvas, handle.part)[0].at)));
    return document;
}

Document resize(const EditContext& canvas, const Handle& handle, Vec2 point) {
    Document document = canvas.draft();
    const std::string id = document.parts[handle.part].id;
    const int body = index_of_part(canvas.system().bodies, handle.part);
    const auto at_least_a_grid = [&](double length) { return std::max(canvas.snapped(length), canvas.grid()); };
    if (const Figure::Row* row = row_of_part(canvas, handle.part)) {
        set_number(document, id, "size", at_least_a_grid(point.x - row->at.x));
    } else if (const int beam = canvas.system().primitives[handle.part].beam; beam >= 0) {
        set_number(document, id, "length",
                   at_least_a_grid(point.x - canvas.plant().beams[beam].at.x - tip_clearance * canvas.unit()));
    } else if (canvas.radius(body) > 0) {
        const double radius = norm(point - canvas.centre(body)) - rim_clearance * canvas.unit();
        set_number(document, id, canvas.is_pulley(body) ? "length" : "radius", 0.5 * at_least_a_grid(2 * radius));
    } else if (canvas.kind(body) == System::BodyKind::rigid) {
        const Vec2 attitude = canvas.pose().body(body).attitude;
        const Vec2 corner = rotated(point - canvas.centre(body), {attitude.x, -attitude.y});
        set_item(document, handle.part, "size", 2, 0, at_least_a_grid(2 * std::abs(corner.x)));
        set_item(document, handle.part, "size", 2, 1, at_least_a_grid(2 * std::abs(corner.y)));
    } else if (canvas.kind(body) == System::BodyKind::link) {
        set_number(document, id, "length",
                   at_least_a_grid(norm(point - canvas.pose().position({body, {}})) - tip_clearance * canvas.unit()));
    } else {
        const Vec2 centre = canvas.site_of(body).place;
        set_number(
            document, id, "size",
            at_least_a_grid(2 * canvas.figure().bodies[body].half.x * norm(point - centre) / norm(handle.at - centre)));
    }
    return document;
}

}  // namespace

std::vector<Handle> handles_of(const EditContext& canvas, int part) {
    const System& system = canvas.system();
    const Plant& plant = canvas.plant();
    std::vector<Handle> handles;
    const auto add_end = [&](const char* field, const Plant::Point& point, Vec2 heading = {0, 1}) {
        Vec2 at = clear_of_body(canvas, point, heading);
        if (point.body == system.missing_body() && !handles.empty())
            at = handles.back().at + canvas.unit() * Vec2{0.75, 0.75};
        handles.push_back({HandleKind::end, part, at, field});
    };
    const auto add_ends = [&](const Plant::Measure& span) {
        const auto [from, to, heading] = tangent_of(canvas.pose(), span);
        add_end("from", span.from, heading);
        add_end("to", span.to, -heading);
        if (span.from_radius != 0) handles[0].at = from;
        if (span.to_radius != 0) handles[1].at = to;
        if (span.from.body == system.missing_body()) handles[0].at = handles[1].at - canvas.unit() * Vec2{0.75, 0.75};
    };
    if (const int k = index_of_part(system.bodies, part); k >= 0) add_body_handles(canvas, part, k, handles);
    const Plant::Measure* measure = part >= 0 ? measure_of_part(plant, part) : nullptr;
    if (measure != nullptr) {
        const Part& given = canvas.document().parts[part];
        if (find_field(given, "route") != nullptr) {
            add_route_handles(canvas, part, handles);
        } else if (find_field(given, "on") != nullptr) {
            add_end("on", measure->to);
        } else if (find_field(given, "ratio") == nullptr) {  // a gear's ratio belongs to the wheels that it has
            add_ends(*measure);
        }
        if (measure->kind == MeasureType::displacement)
            handles.push_back({HandleKind::direction, part,
                               handles[0].at + 0.42 * canvas.unit() * load_axis(canvas.pose(), *measure)});
    }
    if (const Figure::Row* row = row_of_part(canvas, part)) {
        handles.push_back({HandleKind::place, part, row->at});
        handles.push_back({HandleKind::size, part, row->at + Vec2{row->size, 0}});
    }
    if (const int k = index_of_part(system.beams, part); k >= 0)
        add_beam_handles(canvas, part, plant.beams[k], handles);
    if (part >= 0) std::ranges::copy(thermal_handles(canvas, part), std::back_inserter(handles));
    return handles;
}

Dragged drag_handle(const EditContext& canvas, const Handle& handle, Vec2 point) {
    const std::string& id = canvas.document().parts[handle.part].id;
    if (handle.kind == HandleKind::end) return reconnect(canvas, handle, point);
    if (handle.kind == HandleKind::size)
        return stretch_to_pin(canvas, handle.part, point).value_or(Dragged{resize(canvas, handle, point)});
    if (handle.kind == HandleKind::place) return push_parts(canvas, {id}, canvas.snapped(point - handle.at));
    if (handle.kind == HandleKind::direction) return {turn_toward(canvas, handle, point)};
    const Vec2 way = point - handle.at;
    return {with_support(canvas, handle,
                         std::abs(way.x) > std::abs(way.y) ? "clamped"
                         : way.y < 0                       ? "pinned"
                                                           : "free")};
}

Document with_next_support(const EditContext& canvas, const Handle& handle) {
    const std::string& now = field_value(canvas.document().parts[handle.part], handle.field).text();
    return with_support(canvas, handle, now == "clamped" ? "pinned" : now == "pinned" ? "free" : "clamped");
}

}  // namespace oscilla
