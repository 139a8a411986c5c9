#include "core/editing/handles.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/arranging.h"
#include "core/editing/loops.h"
#include "core/editing/places.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

using HandleKind = Handle::Kind;

const Figure::Row* row_of_part(const EditContext& canvas, int part) {
    if (const int k = index_of_part(canvas.system().chains, part); k >= 0) return &canvas.figure().chains[k];
    const int k = index_of_part(canvas.system().rods, part);
    return k >= 0 ? &canvas.figure().rods[k] : nullptr;
}

/// A link's size handle lies this share of the unit beyond its tip, which is left free to be swung.
constexpr double tip_clearance = 0.2;

/// Where the handle of an end goes: clear of the middle of its body, by which that is dragged.
Vec2 clear_of_body(const EditContext& canvas, const Plant::Point& end, Vec2 heading) {
    const Plant::Body& body = canvas.plant().bodies[end.body];
    const Vec2 at = canvas.pose().position(end);
    if (body.kind == System::BodyKind::anchor) return at;
    const Vec2 half = canvas.figure().bodies[end.body].half;
    return at + (half.x * std::abs(dot(heading, body.track)) + half.y * std::abs(cross(heading, body.track)) +
                 0.12 * canvas.unit()) *
                    heading;
}

void add_body_handles(const EditContext& canvas, int part, int body, std::vector<Handle>& handles) {
    const Vec2 origin = canvas.pose().position({body, {}});
    if (canvas.kind(body) == System::BodyKind::link) {
        const Vec2 along = normalized(canvas.sites()[body].place - origin);
        handles.push_back(
            {HandleKind::end, part, clear_of_body(canvas, canvas.plant().bodies[body].hinge, along), "hinge"});
        handles.push_back({HandleKind::size, part, canvas.sites()[body].place + tip_clearance * canvas.unit() * along});
    } else if (canvas.kind(body) != System::BodyKind::anchor) {
        const Vec2 half = canvas.figure().bodies[body].half;
        const Vec2 corner =
            std::abs(canvas.plant().bodies[body].track.y) < 0.7 ? Vec2{half.x, -half.y} : Vec2{half.y, -half.x};
        handles.push_back({HandleKind::place, part, origin - corner});
        handles.push_back({HandleKind::size, part, origin + corner});
    }
}

Dragged reconnect(const EditContext& canvas, const Handle& handle, Vec2 point) {
    const Part& part = canvas.document().parts[handle.part];
    const Field& field = *find_field(part, handle.field);
    const int self = index_of_part(canvas.system().bodies, handle.part);
    const auto hangs_from_self = [&](int body) {
        while (body != self && canvas.kind(body) == System::BodyKind::link)
            body = canvas.plant().bodies[body].hinge.body;
        return body == self;
    };
    const auto accepts = [&](int body) {
        const Part& other = canvas.part_of(body);
        const bool is_other_end = other.id == owner(part.fields[handle.field == "from" ? "to" : "from"]);
        return has_trait(other, field.target) && !is_other_end && !hangs_from_self(body);
    };
    Dragged dragged{canvas.draft()};
    Value end;
    if (const std::optional<Site> site = canvas.site_near(point, 0.2 * canvas.unit(), accepts)) {
        dragged.target = owner(site->point);
        end = field.form == Form::point ? site->point : Value(dragged.target);
    } else if (field.target == Trait::body) {
        end = add_anchor(dragged.document, canvas.snapped(point));
    }
    if (end.empty() || end == part.fields[handle.field]) return {canvas.document(), dragged.target};
    dragged.document.parts[handle.part].fields.set(handle.field, named_point(dragged.document, end));
    const bool slides_along = dragged.target == owner(part.fields[handle.field]);
    if (find_field(part, "axis") != nullptr && !slides_along)
        dragged.document.parts[handle.part].fields.set("axis", {});
    sweep_up(canvas.document(), dragged.document);
    return dragged;
}

Document resize(const EditContext& canvas, const Handle& handle, Vec2 point) {
    Document document = canvas.draft();
    const std::string id = document.parts[handle.part].id;
    const int body = index_of_part(canvas.system().bodies, handle.part);
    const auto at_least_a_grid = [&](double length) { return std::max(canvas.snapped(length), canvas.grid()); };
    if (const Figure::Row* row = row_of_part(canvas, handle.part)) {
        set_number(document, id, "size", at_least_a_grid(point.x - row->at.x));
    } else if (canvas.kind(body) == System::BodyKind::link) {
        set_number(document, id, "length",
                   at_least_a_grid(norm(point - canvas.pose().position({body, {}})) - tip_clearance * canvas.unit()));
    } else {
        const Vec2 centre = canvas.sites()[body].place;
        set_number(
            document, id, "size",
            at_least_a_grid(2 * canvas.figure().bodies[body].half.x * norm(point - centre) / norm(handle.at - centre)));
    }
    return document;
}

/// The angle from `from` to `to`, within half a turn.
double turn_between(Vec2 from, Vec2 to) { return std::atan2(cross(from, to), dot(from, to)); }

/// How far the pointer has displaced a mass of a chain, in the model's metres.
double chain_shift(const EditContext& canvas, int chain, const Grip& grip, Vec2 point) {
    const Vec2 offset = point - canvas.figure().chain_place(chain, grip.cell, 0);
    return (canvas.figure().chains[chain].look == Look::row ? offset.x : offset.y) / canvas.magnification();
}

double body_magnification(const EditContext& canvas) { return canvas.figure().linear ? canvas.magnification() : 1; }

/// Moves the one of a stop's limits that was gripped.
void drag_limit(const EditContext& canvas, const Plant::Contact& stop, const Grip& grip, Vec2 point,
                Document& document) {
    const Plant::Body& body = canvas.plant().bodies[stop.body];
    const double factor = body_magnification(canvas);
    const Vec2 hinge = canvas.pose().position({stop.body, {}});
    const Vec2 plumb = rotated(body.along, canvas.pose().body(body.hinge.body).attitude);
    const double gripped =
        (body.is_link() ? turn_between(plumb, grip.point - hinge) : dot(grip.point - body.origin, body.track)) / factor;
    const bool upper = std::abs(stop.max - gripped) < std::abs(stop.min - gripped);
    const double shift = body.is_link() ? canvas.snapped_angle(turn_between(grip.point - hinge, point - hinge))
                                        : 0.5 * canvas.snapped(2 * dot(point - grip.point, body.track));
    set_number(document, document.parts[grip.part].id, upper ? "max" : "min",
               tidy((upper ? stop.max : stop.min) + shift / factor));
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
    const auto add_ends = [&](const Plant::Point& from, const Plant::Point& to) {
        const Vec2 heading = normalized(canvas.pose().position(to) - canvas.pose().position(from));
        add_end("from", from, heading);
        add_end("to", to, -heading);
        if (from.body == system.missing_body()) handles[0].at = handles[1].at - canvas.unit() * Vec2{0.75, 0.75};
    };
    if (const int k = index_of_part(system.bodies, part); k >= 0) add_body_handles(canvas, part, k, handles);
    if (const Plant::Measure* measure = measure_of_part(plant, part)) {
        const bool is_load = has_trait(canvas.document().parts[part], Trait::load);
        is_load ? add_end("on", measure->to) : add_ends(measure->from, measure->to);
        if (measure->kind == MeasureType::displacement)
            handles.push_back({HandleKind::direction, part,
                               handles[0].at + 0.42 * canvas.unit() * load_axis(canvas.pose(), *measure)});
    }
    if (const Figure::Row* row = row_of_part(canvas, part)) {
        handles.push_back({HandleKind::place, part, row->at});
        handles.push_back({HandleKind::size, part, row->at + Vec2{row->size, 0}});
    }
    return handles;
}

Dragged drag_handle(const EditContext& canvas, const Handle& handle, Vec2 point) {
    const std::string& id = canvas.document().parts[handle.part].id;
    if (handle.kind == HandleKind::end) return reconnect(canvas, handle, point);
    if (handle.kind == HandleKind::size)
        return stretch_to_pin(canvas, handle.part, point).value_or(Dragged{resize(canvas, handle, point)});
    if (handle.kind == HandleKind::place) return {move_parts(canvas, {id}, canvas.snapped(point - handle.at))};
    Document document = canvas.draft();
    const Plant::Measure& measure = *measure_of_part(canvas.plant(), handle.part);
    const Vec2 zero = measure.turns ? rotated(canvas.plant().bodies[measure.to.body].along,
                                              canvas.pose().body(measure.to.body).attitude)
                                    : Vec2{1, 0};
    set_number(document, id, "direction",
               canvas.snapped_angle(turn_between(zero, point - handles_of(canvas, handle.part)[0].at)));
    return {std::move(document)};
}

bool is_posable(const EditContext& canvas, const Grip& grip) {
    const System& system = canvas.system();
    if (const int k = system.primitives[grip.part].point_mass; k >= 0)
        return canvas.plant().bodies[system.point_masses[k].at.body].is_link();
    if (const int k = index_of_part(system.bodies, grip.part); k >= 0)
        return canvas.kind(k) != System::BodyKind::anchor;
    if (const int k = index_of_part(system.chains, grip.part); k >= 0)
        return grip.cell >= 0 && system.chains[k].count <= longest_labelled_chain;
    if (const int k = index_of_part(system.contacts, grip.part); k >= 0)
        return system.contacts[k].is_stop && canvas.plant().contacts[k].coordinate >= 0 &&
               (system.contacts[k].min || system.contacts[k].max);
    const int probe = index_of_part(system.probes, grip.part);
    return probe >= 0 && system.probes[probe].rod >= 0;
}

Document pose_part(const EditContext& canvas, const Grip& grip, Vec2 point) {
    const System& system = canvas.system();
    Document document = canvas.draft();
    Part& part = document.parts[grip.part];
    if (const int fixed = system.primitives[grip.part].point_mass; fixed >= 0) {
        const Value distance = distance_along(canvas, canvas.site_on_link(system.point_masses[fixed].at.body, point));
        const Value old = part.fields["at"].item(0);
        const bool has_own_name =
            document.parameter(old.text()) != nullptr && usage_of(document, old.text()).parts.size() == 1;
        if (distance.is_number() && has_own_name) {
            set_value(document, old.text(), distance);
        } else {
            part.fields.set("at", List{named_distance(document, distance), part.fields["at"].item(1)});
            sweep_up(canvas.document(), document);
        }
    } else if (const int probe = index_of_part(system.probes, grip.part); probe >= 0) {
        const int rod = system.probes[probe].rod;
        const double share =
            std::clamp((point.x - canvas.figure().rods[rod].at.x) / canvas.figure().rods[rod].size, 0.0, 1.0);
        set_number(document, part.id, "at", tidy(std::round(100 * share) / 100 * canvas.plant().rods[rod].length));
    } else if (const int stop = index_of_part(system.contacts, grip.part); stop >= 0) {
        drag_limit(canvas, canvas.plant().contacts[stop], grip, point, document);
    } else if (const int chain = index_of_part(system.chains, grip.part); chain >= 0) {
        const auto first = canvas.plant().start.begin() + system.chains[chain].coordinate;
        List starts(first, first + system.chains[chain].count);
        starts[grip.cell] = rounded(chain_shift(canvas, chain, grip, point), 2);
        part.fields.set("start", std::move(starts));
    } else {
        const int index = index_of_part(system.bodies, grip.part);
        const Plant::Body& body = canvas.plant().bodies[index];
        const Vec2 origin = canvas.pose().position({index, {}});
        const Vec2 shift = origin + (point - grip.point) - body.origin;
        const double factor = body_magnification(canvas);
        if (body.is_link()) {
            const double angle = canvas.pose().body(index).angle + turn_between(grip.point - origin, point - origin);
            set_number(document, part.id, "start",
                       canvas.snapped_angle(std::remainder(angle, 2 * std::numbers::pi)) / factor);
        } else if (body.kind == System::BodyKind::free) {
            part.fields.set("start", tidy(0.5 * canvas.snapped(2.0 * shift)));
        } else {
            set_number(document, part.id, "start", tidy(0.5 * canvas.snapped(2 * dot(shift, body.track)) / factor));
        }
    }
    return document;
}

std::optional<Pull> pull_toward(const EditContext& canvas, const Grip& grip, Vec2 point, double speed) {
    const System& system = canvas.system();
    const double omega = 14 / speed;  // the body follows within about a fifth of a second on the screen
    const auto soft = [&](double mass, Vec2 arm, Vec2 target) {
        return Pull{grip.part, std::max(grip.cell, 0), arm, target, mass * omega * omega, 1.2 * mass * omega};
    };
    if (const int chain = index_of_part(system.chains, grip.part); chain >= 0 && grip.cell >= 0) {
        const double share = std::max(1.0, system.chains[chain].count / 10.0);  // it drags its neighbours along
        return soft(share * canvas.plant().chains[chain].mass[grip.cell], {},
                    {chain_shift(canvas, chain, grip, point), 0});
    }
    const int index = index_of_part(system.bodies, grip.part);
    if (index < 0 || canvas.kind(index) == System::BodyKind::anchor) return std::nullopt;
    const Plant::Body& body = canvas.plant().bodies[index];
    const Vec2 origin = canvas.pose().position({index, {}});
    if (!body.is_link())
        return soft(body.mass, {},
                    body.origin + (origin + (point - grip.point) - body.origin) / body_magnification(canvas));
    const Vec2 attitude = canvas.pose().body(index).attitude;
    const Vec2 arm = rotated(grip.point - origin, {attitude.x, -attitude.y});
    const double reach = std::max(norm(arm), 0.3 * norm(body.tip));
    return soft((body.inertia + body.mass * dot(body.com, body.com)) / (reach * reach), arm, point);
}

}  // namespace oscilla
