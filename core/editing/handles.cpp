#include "core/editing/handles.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/arranging.h"
#include "core/editing/loops.h"

namespace oscilla {
namespace {

using HandleKind = Handle::Kind;

const Figure::Row* row_of_part(const Board& board, int part) {
    if (const int k = index_of_part(board.system().chains, part); k >= 0) return &board.figure().chains[k];
    const int k = index_of_part(board.system().rods, part);
    return k >= 0 ? &board.figure().rods[k] : nullptr;
}

/// A link's size handle lies this share of the unit beyond its tip, which is left free to be swung.
constexpr double tip_clearance = 0.2;

/// Where the handle of an end goes: clear of the middle of its body, by which that is dragged.
Vec2 clear_of_body(const Board& board, const Plant::Point& end, Vec2 heading) {
    const Plant::Body& body = board.plant().bodies[end.body];
    const Vec2 at = board.pose().position(end);
    if (body.kind == System::BodyKind::anchor) return at;
    const Vec2 half = board.figure().bodies[end.body].half;
    return at + (half.x * std::abs(dot(heading, body.track)) + half.y * std::abs(cross(heading, body.track)) +
                 0.12 * board.unit()) *
                    heading;
}

void add_body_handles(const Board& board, int part, int body, std::vector<Handle>& handles) {
    const Vec2 origin = board.pose().position({body, {}});
    if (board.kind(body) == System::BodyKind::link) {
        const Vec2 along = normalized(board.sites()[body].place - origin);
        handles.push_back(
            {HandleKind::end, part, clear_of_body(board, board.plant().bodies[body].hinge, along), "hinge"});
        handles.push_back({HandleKind::size, part, board.sites()[body].place + tip_clearance * board.unit() * along});
    } else if (board.kind(body) != System::BodyKind::anchor) {
        const Vec2 half = board.figure().bodies[body].half;
        const Vec2 corner =
            std::abs(board.plant().bodies[body].track.y) < 0.7 ? Vec2{half.x, -half.y} : Vec2{half.y, -half.x};
        handles.push_back({HandleKind::place, part, origin - corner});
        handles.push_back({HandleKind::size, part, origin + corner});
    }
}

Dragged reconnect(const Board& board, const Handle& handle, Vec2 point) {
    const Part& part = board.document().parts[handle.part];
    const Field& field = *find_field(part, handle.field);
    const int self = index_of_part(board.system().bodies, handle.part);
    const auto hangs_from_self = [&](int body) {
        while (body != self && board.kind(body) == System::BodyKind::link) body = board.plant().bodies[body].hinge.body;
        return body == self;
    };
    const auto accepts = [&](int body) {
        const Part& other = board.part_of(body);
        const bool is_other_end = other.id == owner(part.fields[handle.field == "from" ? "to" : "from"]);
        return std::ranges::find(field.choices, other.type) != field.choices.end() && !is_other_end &&
               !hangs_from_self(body);
    };
    Dragged dragged{board.draft()};
    Value end;
    if (const std::optional<Site> site = board.site_near(point, 0.2 * board.unit(), accepts)) {
        dragged.target = owner(site->point);
        end = field.form == Form::point ? site->point : Value(dragged.target);
    } else if (std::ranges::find(field.choices, "anchor") != field.choices.end()) {
        end = add_anchor(dragged.document, board.snapped(point));
    }
    if (end.empty() || end == part.fields[handle.field]) return {board.document(), dragged.target};
    dragged.document.parts[handle.part].fields.set(handle.field, end);
    if (find_field(part, "axis") != nullptr) dragged.document.parts[handle.part].fields.set("axis", {});
    sweep_up(board.document(), dragged.document);
    return dragged;
}

Document resize(const Board& board, const Handle& handle, Vec2 point) {
    Document document = board.draft();
    const std::string id = document.parts[handle.part].id;
    const int body = index_of_part(board.system().bodies, handle.part);
    const auto at_least_a_grid = [&](double length) { return std::max(board.snapped(length), board.grid()); };
    if (const Figure::Row* row = row_of_part(board, handle.part)) {
        set_number(document, id, "size", at_least_a_grid(point.x - row->at.x));
    } else if (board.kind(body) == System::BodyKind::link) {
        set_number(document, id, "length",
                   at_least_a_grid(norm(point - board.pose().position({body, {}})) - tip_clearance * board.unit()));
    } else {
        const Vec2 centre = board.sites()[body].place;
        set_number(
            document, id, "size",
            at_least_a_grid(2 * board.figure().bodies[body].half.x * norm(point - centre) / norm(handle.at - centre)));
    }
    return document;
}

/// The angle from `from` to `to`, within half a turn.
double turn_between(Vec2 from, Vec2 to) { return std::atan2(cross(from, to), dot(from, to)); }

/// How far the pointer has displaced a mass of a chain, in the model's metres.
double chain_shift(const Board& board, int chain, const Grip& grip, Vec2 point) {
    const Vec2 offset = point - board.figure().chain_place(chain, grip.cell, 0);
    return (board.figure().chains[chain].look == Look::row ? offset.x : offset.y) / board.magnification();
}

double body_magnification(const Board& board) { return board.figure().linear ? board.magnification() : 1; }

/// Moves the one of a stop's limits that was gripped.
void drag_limit(const Board& board, const Plant::Contact& stop, const Grip& grip, Vec2 point, Document& document) {
    const Plant::Body& body = board.plant().bodies[stop.body];
    const double factor = body_magnification(board);
    const Vec2 hinge = board.pose().position({stop.body, {}});
    const Vec2 plumb = rotated(Vec2{0, -1}, board.pose().body(body.hinge.body).attitude);
    const double gripped =
        (body.is_link() ? turn_between(plumb, grip.point - hinge) : dot(grip.point - body.origin, body.track)) / factor;
    const bool upper = std::abs(stop.max - gripped) < std::abs(stop.min - gripped);
    const double shift = body.is_link() ? board.snapped_angle(turn_between(grip.point - hinge, point - hinge))
                                        : 0.5 * board.snapped(2 * dot(point - grip.point, body.track));
    set_number(document, document.parts[grip.part].id, upper ? "max" : "min",
               tidy((upper ? stop.max : stop.min) + shift / factor));
}

}  // namespace

std::vector<Handle> handles_of(const Board& board, int part) {
    const System& system = board.system();
    const Plant& plant = board.plant();
    std::vector<Handle> handles;
    const auto add_end = [&](const char* field, const Plant::Point& point, Vec2 heading = {0, 1}) {
        Vec2 at = clear_of_body(board, point, heading);
        if (point.body == system.missing_body() && !handles.empty())
            at = handles.back().at + board.unit() * Vec2{0.75, 0.75};
        handles.push_back({HandleKind::end, part, at, field});
    };
    const auto add_ends = [&](const Plant::Point& from, const Plant::Point& to) {
        const Vec2 heading = normalized(board.pose().position(to) - board.pose().position(from));
        add_end("from", from, heading);
        add_end("to", to, -heading);
        if (from.body == system.missing_body()) handles[0].at = handles[1].at - board.unit() * Vec2{0.75, 0.75};
    };
    if (const int k = index_of_part(system.bodies, part); k >= 0) add_body_handles(board, part, k, handles);
    if (const int k = index_of_part(system.springs, part); k >= 0)
        add_ends(plant.springs[k].span.from, plant.springs[k].span.to);
    if (const int k = index_of_part(system.dampers, part); k >= 0)
        add_ends(plant.dampers[k].span.from, plant.dampers[k].span.to);
    if (const int k = index_of_part(system.torsion_springs, part); k >= 0)
        add_ends({plant.torsion_springs[k].from}, {plant.torsion_springs[k].to});
    if (const int k = index_of_part(system.torsion_dampers, part); k >= 0)
        add_ends({plant.torsion_dampers[k].from}, {plant.torsion_dampers[k].to});
    if (const int k = index_of_part(system.pins, part); k >= 0) add_ends(plant.pins[k].from, plant.pins[k].to);
    if (const int k = index_of_part(system.torques, part); k >= 0) add_end("on", {system.torques[k].body});
    if (const int k = index_of_part(system.forces, part); k >= 0) {
        add_end("on", plant.forces[k].on);
        handles.push_back(
            {HandleKind::direction, part, handles[0].at + 0.42 * board.unit() * plant.forces[k].direction});
    }
    if (const Figure::Row* row = row_of_part(board, part)) {
        handles.push_back({HandleKind::place, part, row->at});
        handles.push_back({HandleKind::size, part, row->at + Vec2{row->size, 0}});
    }
    return handles;
}

Dragged drag_handle(const Board& board, const Handle& handle, Vec2 point) {
    const std::string& id = board.document().parts[handle.part].id;
    if (handle.kind == HandleKind::end) return reconnect(board, handle, point);
    if (handle.kind == HandleKind::size)
        return stretch_to_pin(board, handle.part, point).value_or(Dragged{resize(board, handle, point)});
    if (handle.kind == HandleKind::place) return {move_parts(board, {id}, board.snapped(point - handle.at))};
    Document document = board.draft();
    set_number(document, id, "direction",
               board.snapped_angle(turn_between({1, 0}, point - handles_of(board, handle.part)[0].at)));
    return {std::move(document)};
}

bool is_posable(const Board& board, const Grip& grip) {
    const System& system = board.system();
    if (const int k = index_of_part(system.bodies, grip.part); k >= 0) return board.kind(k) != System::BodyKind::anchor;
    if (const int k = index_of_part(system.chains, grip.part); k >= 0)
        return grip.cell >= 0 && system.chains[k].count <= longest_labelled_chain;
    if (const int k = index_of_part(system.contacts, grip.part); k >= 0)
        return system.contacts[k].is_stop && board.plant().contacts[k].coordinate >= 0 &&
               (system.contacts[k].min || system.contacts[k].max);
    const int probe = index_of_part(system.probes, grip.part);
    return probe >= 0 && system.probes[probe].rod >= 0;
}

Document pose_part(const Board& board, const Grip& grip, Vec2 point) {
    const System& system = board.system();
    Document document = board.draft();
    Part& part = document.parts[grip.part];
    if (const int probe = index_of_part(system.probes, grip.part); probe >= 0) {
        const int rod = system.probes[probe].rod;
        const double share =
            std::clamp((point.x - board.figure().rods[rod].at.x) / board.figure().rods[rod].size, 0.0, 1.0);
        set_number(document, part.id, "at", tidy(std::round(100 * share) / 100 * board.plant().rods[rod].length));
    } else if (const int stop = index_of_part(system.contacts, grip.part); stop >= 0) {
        drag_limit(board, board.plant().contacts[stop], grip, point, document);
    } else if (const int chain = index_of_part(system.chains, grip.part); chain >= 0) {
        const auto first = board.plant().start.begin() + system.chains[chain].coordinate;
        List starts(first, first + system.chains[chain].count);
        starts[grip.cell] = rounded(chain_shift(board, chain, grip, point), 2);
        part.fields.set("start", std::move(starts));
    } else {
        const int index = index_of_part(system.bodies, grip.part);
        const Plant::Body& body = board.plant().bodies[index];
        const Vec2 origin = board.pose().position({index, {}});
        const Vec2 shift = origin + (point - grip.point) - body.origin;
        const double factor = body_magnification(board);
        if (body.is_link()) {
            const double angle = board.pose().body(index).angle + turn_between(grip.point - origin, point - origin);
            set_number(document, part.id, "start",
                       board.snapped_angle(std::remainder(angle, 2 * std::numbers::pi)) / factor);
        } else if (body.kind == System::BodyKind::free) {
            part.fields.set("start", tidy(0.5 * board.snapped(2.0 * shift)));
        } else {
            set_number(document, part.id, "start", tidy(0.5 * board.snapped(2 * dot(shift, body.track)) / factor));
        }
    }
    return document;
}

std::optional<Pull> pull_toward(const Board& board, const Grip& grip, Vec2 point, double speed) {
    const System& system = board.system();
    const double omega = 14 / speed;  // the body follows within about a fifth of a second on the screen
    const auto soft = [&](double mass, Vec2 arm, Vec2 target) {
        return Pull{grip.part, std::max(grip.cell, 0), arm, target, mass * omega * omega, 1.2 * mass * omega};
    };
    if (const int chain = index_of_part(system.chains, grip.part); chain >= 0 && grip.cell >= 0) {
        const double share = std::max(1.0, system.chains[chain].count / 10.0);  // it drags its neighbours along
        return soft(share * board.plant().chains[chain].mass[grip.cell], {},
                    {chain_shift(board, chain, grip, point), 0});
    }
    const int index = index_of_part(system.bodies, grip.part);
    if (index < 0 || board.kind(index) == System::BodyKind::anchor) return std::nullopt;
    const Plant::Body& body = board.plant().bodies[index];
    const Vec2 origin = board.pose().position({index, {}});
    if (!body.is_link())
        return soft(body.mass, {},
                    body.origin + (origin + (point - grip.point) - body.origin) / body_magnification(board));
    const Vec2 attitude = board.pose().body(index).attitude;
    const Vec2 arm = rotated(grip.point - origin, {attitude.x, -attitude.y});
    const double reach = std::max(norm(arm), 0.3 * norm(body.tip));
    return soft((body.inertia + body.mass * dot(body.com, body.com)) / (reach * reach), arm, point);
}

}  // namespace oscilla
