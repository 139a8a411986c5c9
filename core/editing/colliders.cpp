#include "core/editing/colliders.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/formula/operators.h"
#include "core/scene/outline.h"
#include "core/scene/surfaces.h"

namespace oscilla {
namespace {

using EndWriter = std::function<Collider::End(Document&)>;

EndWriter plain_end(Collider::End end) {
    return [end = std::move(end)](Document&) { return end; };
}

Value normal_field(Vec2 facing) {
    const Value angle = angle_value(heading_of(facing));
    return angle.empty() ? Value(0) : angle;
}

Value scaled_field(double factor, const Value& length) {
    using namespace formula_operators;
    const Expression formula = formula_from(length);
    return field_from(std::abs(factor) == 0.5 ? Expression(2 * factor) * formula / Expression(2)
                                              : Expression(factor) * formula);
}

std::string number_in_id(const std::string& id) { return id.substr(id.find_last_not_of("0123456789") + 1); }

/// The radius that a contact has about this point already; empty if there is none.
Value radius_in_use(const Document& document, const Value& point) {
    for (const Part& part : document.parts) {
        if (part.fields["to"] == point && part.fields.has("to_radius")) return part.fields["to_radius"];
        if (part.fields["from"] == point && part.fields.has("from_radius") && !part.fields.has("normal"))
            return part.fields["from_radius"];
    }
    return {};
}

/// The drawn width of a mass, as a formula with a slider.
Value named_width(Document& document, const std::string& id, double width) {
    Value given = document.part(id)->fields["size"];
    if (given.is_text()) return given;
    if (const Value radius = radius_in_use(document, id); given.empty() && !radius.empty())
        return scaled_field(2, radius);
    Value name = named_length(document, "b" + number_in_id(id), given.number(rounded(width, 3)));
    document.part(id)->fields.set("size", name);
    return name;
}

Collider::Feature circle_of_mass(const std::string& id, Plant::Point at, double radius) {
    return {at, radius, {}, [=](Document& document) {
                return Collider::End{id, scaled_field(0.5, named_width(document, id, 2 * radius))};
            }};
}

/// About a bob or an anchor, which have no size but that of their contacts.
Collider::Feature circle_of_point(const std::string& id, Plant::Point at, double radius, const std::string& symbol) {
    return {at, radius, {}, [=](Document& document) {
                const Value known = radius_in_use(document, id);
                return Collider::End{id, !known.empty() ? known : named_length(document, symbol, rounded(radius, 3))};
            }};
}

Collider::Feature circle_of_round_body(const EditContext& canvas, int body) {
    const std::string id = canvas.part_of(body).id;
    const double radius = canvas.figure().bodies[body].radius;
    if (canvas.figure().bodies[body].look == Look::ball) return circle_of_mass(id, {body}, radius);
    const Value centre = canvas.plant().bodies[body].is_link() ? point_along(id, 0) : Value(id);
    const bool has_own = canvas.radius(body) == radius;  // else its largest drum gives the outline
    return {{body}, radius, {}, [=](Document& document) {
                Value size = has_own ? named_radius(document, id) : Value();
                if (size.empty()) size = radius_in_use(document, centre);
                return Collider::End{centre, size.empty() ? Value(tidy(radius)) : size};
            }};
}

/// The corners of a box or a block follow its size.
EndWriter end_at_corner(const EditContext& canvas, int body, Vec2 corner, bool is_block) {
    const Part& part = canvas.part_of(body);
    const Figure::Body& shown = canvas.figure().bodies[body];
    const bool keeps_width = find_field(part, "track") != nullptr && shown.look != Look::wedge;
    const Vec2 place = tidy(unrotated(corner, canvas.plant().bodies[body].along));
    return [=, id = part.id, size = part.fields["size"], width = 2 * shown.half.x](Document& document) {
        Value at = place;
        const Value named = keeps_width ? named_width(document, id, width) : Value();
        if (is_block)
            at = List{scaled_field(rounded(place.x / width, 4), named),
                      scaled_field(rounded(place.y / width, 4), named)};
        if (size.is_list())
            at = List{scaled_field(std::copysign(0.5, place.x), size.item(0)),
                      scaled_field(std::copysign(0.5, place.y), size.item(1))};
        return Collider::End{Record{{"part", id}, {"at", at}}};
    };
}

void add_polygon(const EditContext& canvas, Collider& collider) {
    const int body = collider.body;
    const Plant::Body& given = canvas.plant().bodies[body];
    const Figure::Body& shown = canvas.figure().bodies[body];
    const bool is_mass = given.kind == System::BodyKind::slider || given.kind == System::BodyKind::free;
    if (is_mass && shown.look != Look::wedge)
        collider.centre = circle_of_mass(canvas.part_of(body).id, {body}, shown.half.x);
    // On a curve a block is drawn along the tangent, but does not turn in the model.
    if (given.is_curved && collider.centre) return collider.circles.push_back(*collider.centre);
    const bool is_block = collider.centre && std::ranges::none_of(canvas.plant().bodies, [&](const Plant::Body& other) {
                              return other.has_track() && other.hinge.body == body;
                          });
    for (std::size_t k = 0; k < shown.corners.size(); ++k) {
        const Vec2 corner = shown.corners[k];
        const Vec2 facing = -perpendicular(normalized(shown.corners[(k + 1) % shown.corners.size()] - corner));
        const EndWriter end = end_at_corner(canvas, body, corner, is_block);
        collider.circles.push_back({{body, corner}, 0, {}, end});
        collider.faces.push_back({{body, corner},
                                  0,
                                  facing,
                                  [end, normal = normal_field(unrotated(facing, given.along))](Document& document) {
                                      return Collider::End{end(document).point, {}, normal};
                                  }});
    }
}

void add_bar(const EditContext& canvas, Collider& collider) {
    const int body = collider.body;
    const Plant::Body& given = canvas.plant().bodies[body];
    const std::string& id = canvas.part_of(body).id;
    const double half = tidy(bar_half_width(canvas.figure(), body));
    collider.circles.push_back({{body, given.tip}, half, {}, plain_end({id, half})});
    collider.circles.push_back({{body}, half, {}, plain_end({point_along(id, 0), half})});
    for (const double side : {-1.0, 1.0})
        collider.faces.push_back({{body},
                                  half,
                                  side * perpendicular(given.along),
                                  plain_end({point_along(id, 0), half, normal_field({0, side})})});
}

Collider collider_of_moving(const EditContext& canvas, int body) {
    const Figure& figure = canvas.figure();
    const Figure::Body& shown = figure.bodies[body];
    const std::string& id = canvas.part_of(body).id;
    Collider collider{body};
    if (shown.radius > 0 && shown.look != Look::disc) {
        collider.centre = circle_of_round_body(canvas, body);
        collider.circles.push_back(*collider.centre);
    } else if (!shown.corners.empty()) {
        add_polygon(canvas, collider);
    } else if (shown.look == Look::bob) {
        collider.circles.push_back(circle_of_point(id, {body, canvas.plant().bodies[body].tip},
                                                   bob_radius(figure, body), "r" + number_in_id(id)));
    } else if (shown.look == Look::bar) {
        add_bar(canvas, collider);
    }
    for (std::size_t k = 0; k < canvas.plant().point_masses.size(); ++k) {
        const int part = canvas.system().point_masses[k].part;
        const Plant::Point& at = canvas.plant().point_masses[k].at;
        if (at.body == body && (shown.radius == 0 || norm(at.arm) > shown.radius))
            collider.circles.push_back(
                circle_of_mass(canvas.document().parts[part].id, at, point_mass_radius(figure, part)));
    }
    for (const Plant::Contact& contact : canvas.plant().contacts) {
        if (contact.kind == ContactKind::gap && contact.joins(body))
            collider.partners.insert({contact.surfaces().from.body, contact.surfaces().to.body});
    }
    return collider;
}

/// With the fields of the first contact that uses it.
Collider collider_of_surface(const EditContext& canvas, int index) {
    const Figure::Surface& surface = canvas.figure().surfaces[index];
    const int first = surface.contacts.front();
    const Record& fields = canvas.document().parts[canvas.system().contacts[first].part].fields;
    const std::string name = canvas.figure().touching[first].first == index ? "from" : "to";
    Collider::End end{fields[name], fields[name + "_radius"]};
    if (surface.is_wall()) end.normal = fields.has("normal") ? fields["normal"] : normal_field(surface.facing);
    Collider collider{surface.at.body};
    (surface.is_wall() ? collider.faces : collider.circles)
        .push_back({surface.at, surface.radius, surface.facing, plain_end(std::move(end))});
    for (const int contact : surface.contacts)
        collider.partners.insert(opposite_surface(canvas.figure(), contact, index).at.body);
    return collider;
}

/// An empty slope becomes the wall of its contacts.
Collider collider_of_slope(const EditContext& canvas, int body) {
    using namespace formula_operators;
    const std::string& id = canvas.part_of(body).id;
    const Value& incline = canvas.part_of(body).fields["incline"];
    const Value normal = to_text(Expression::named("pi") / Expression(2) - formula_from(incline));
    return {.body = body,
            .faces = {{{body}, 0, direction(canvas.plant().evaluate(normal)), [id, normal](Document& document) {
                           document.part(id)->fields.set("incline", {});
                           return Collider::End{id, {}, normal};
                       }}}};
}

std::vector<Collider> colliders_of_anchor(const EditContext& canvas, int body) {
    const Part& anchor = canvas.part_of(body);
    std::vector<Collider> all;
    for (int k = 0; k < std::ssize(canvas.figure().surfaces); ++k) {
        if (canvas.figure().surfaces[k].at.body == body) all.push_back(collider_of_surface(canvas, k));
    }
    if (!all.empty()) return all;
    if (anchor.fields.has("incline")) return {collider_of_slope(canvas, body)};
    for (const Figure::Fixture& fixture : canvas.figure().bodies[body].fixtures) {
        const Value point =
            fixture.arm == Vec2{} ? Value(anchor.id) : Record{{"part", anchor.id}, {"at", tidy(fixture.arm)}};
        if (fixture.look == Look::wall)
            all.push_back(
                {.body = body,
                 .faces = {
                     {{body, fixture.arm}, 0, fixture.facing, plain_end({point, {}, normal_field(fixture.facing)})}}});
    }
    const auto holds = [&](const Part& part) { return std::ranges::count(references(part), anchor.id, owner) > 0; };
    if (std::ranges::none_of(canvas.document().parts, holds))
        all.push_back({body, {circle_of_point(anchor.id, {body}, canvas.snapped(0.2 * canvas.unit()), "R")}});
    return all;
}

}  // namespace

std::vector<Collider> colliders_of(const EditContext& canvas, int body) {
    if (canvas.kind(body) == System::BodyKind::anchor) return colliders_of_anchor(canvas, body);
    return {collider_of_moving(canvas, body)};
}

}  // namespace oscilla
