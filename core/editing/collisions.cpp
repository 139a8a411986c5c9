#include "core/editing/collisions.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/references.h"

namespace oscilla {
namespace {

constexpr double usual_restitution = 0.8;

/// Whether a point can ever move in that direction.
bool can_move_along(const Plant& plant, Plant::Point at, Vec2 way) {
    for (; plant.bodies[at.body].coordinate >= 0; at = plant.bodies[at.body].hinge) {
        const Plant::Body& body = plant.bodies[at.body];
        if ((!body.angle.empty() && at.arm != Vec2{}) || body.coordinate_count() > 1) return true;
        if (body.has_track() &&
            (body.is_curved || !plant.bodies[body.hinge.body].angle.empty() || std::abs(dot(body.track, way)) > 1e-9))
            return true;
    }
    return plant.bodies[at.body].support >= 0;
}

bool are_joined(const Plant& plant, int a, int b) {
    if (plant.bodies[a].coordinate < 0 || plant.bodies[b].coordinate < 0)
        return plant.bodies[a].coordinate < 0 && plant.bodies[b].coordinate < 0;
    return a == b || plant.bodies[a].hinge.body == b || plant.bodies[b].hinge.body == a ||
           std::ranges::any_of(plant.constraints, [&](const Plant::Constraint& held) {
               return held.kind != ConstraintKind::rope && held.joins(a) && held.joins(b);
           });
}

/// Whether both run on straight tracks along the line through their centres.
bool run_in_line(const Plant& plant, int a, int b) {
    const Vec2 line = plant.bodies[b].origin - plant.bodies[a].origin;
    return std::ranges::all_of(std::array{a, b}, [&](int body) {
        const Plant::Body& given = plant.bodies[body];
        return given.has_track() && !given.is_curved && given.hinge.body == plant.bodies[a].hinge.body &&
               std::abs(cross(given.track, line)) <= 1e-9 * norm(line) &&
               std::abs(cross(given.track, plant.bodies[a].track)) < 1e-9;
    });
}

std::vector<Collider> selected_colliders(const EditContext& canvas, const Selection& selection) {
    std::set<int> bodies;
    for (const std::string& id : selection) {
        const int part = part_index(canvas.document(), id);
        if (part < 0) continue;
        const System::Primitives& own = canvas.system().primitives[part];
        bodies.insert(own.point_mass >= 0 ? canvas.plant().point_masses[own.point_mass].at.body : own.body);
    }
    std::vector<Collider> all;
    for (const int body : bodies) {
        if (body >= 0 && body != canvas.system().missing_body())
            std::ranges::move(colliders_of(canvas, body), std::back_inserter(all));
    }
    return all;
}

}  // namespace

ContactBuilder::ContactBuilder(const EditContext& canvas, Document& document)
    : canvas_(canvas),
      document_(document),
      start_(drawn_pose(canvas.figure(), canvas.plant().start, 1)),
      namer_(document) {}

bool ContactBuilder::are_in_contact(const Collider& a, const Collider& b) {
    return a.partners.contains(b.body) && b.partners.contains(a.body);
}

Vec2 ContactBuilder::normal_of(const Collider::Feature& face) const {
    return rotated(face.facing, start_.body(face.at.body).attitude);
}

double ContactBuilder::separation(const Collider::Feature& face, const Collider& other) const {
    double least = HUGE_VAL;
    for (const Collider::Feature& circle : other.circles)
        least = std::min(least, dot(start_.position(circle.at) - start_.position(face.at), normal_of(face)) -
                                    face.radius - circle.radius);
    return least;
}

/// Where neither turns, the nearest corner stays the nearest.
std::vector<ContactBuilder::Pair> ContactBuilder::pairs_at_face(const Collider::Feature& face,
                                                                const Collider& other) const {
    const Plant& plant = canvas_.plant();
    const Plant::Body& body = plant.bodies[other.body];
    const Vec2 normal = normal_of(face);
    const bool face_turns = !plant.bodies[face.at.body].angle.empty();
    const bool face_moves = face_turns || can_move_along(plant, face.at, normal);
    std::vector<Pair> pairs;
    for (const Collider::Feature& circle : other.circles) {
        if (face_moves || can_move_along(plant, circle.at, normal)) pairs.push_back({&face, &circle});
    }
    if (pairs.empty() || face_turns || !body.angle.empty()) return pairs;
    const bool runs_up = body.has_track() && !body.is_curved && std::abs(cross(body.track, normal)) < 1e-9;
    const bool rubs = !runs_up || can_move_along(plant, face.at, perpendicular(normal)) ||
                      can_move_along(plant, {other.body}, perpendicular(normal));
    if (runs_up && other.centre) return {{&face, &*other.centre, rubs}};
    const Pair nearest =
        std::ranges::min(pairs, {}, [&](const Pair& pair) { return dot(pair.to->at.arm, normal) - pair.to->radius; });
    return {{&face, nearest.to, rubs}};
}

/// A corner meets only what is round, and two circles that cannot move never do.
std::vector<ContactBuilder::Pair> ContactBuilder::pairs_of_circles(const Collider& a, const Collider& b) const {
    const auto moves = [&](const Collider::Feature& circle) {
        return can_move_along(canvas_.plant(), circle.at, {1, 0}) || can_move_along(canvas_.plant(), circle.at, {0, 1});
    };
    std::vector<Pair> pairs;
    for (const Collider::Feature& first : a.circles) {
        for (const Collider::Feature& second : b.circles) {
            if (first.radius + second.radius > 0 && (moves(first) || moves(second)) &&
                start_.position(first.at) != start_.position(second.at))
                pairs.push_back({&first, &second});
        }
    }
    return pairs;
}

/// Of all their faces, the one that the other body lies farthest before separates them.
std::vector<ContactBuilder::Pair> ContactBuilder::pairs_of(const Collider& a, const Collider& b) const {
    const Plant& plant = canvas_.plant();
    if (are_joined(plant, a.body, b.body)) return {};
    if (a.centre && b.centre && run_in_line(plant, a.body, b.body)) return {{&*a.centre, &*b.centre, false}};
    const Collider::Feature* best = nullptr;
    double widest = -HUGE_VAL;
    for (const Collider* own : {&a, &b}) {
        const Collider& other = own == &a ? b : a;
        for (const Collider::Feature& face : own->faces) {
            const double gap = separation(face, other);
            if (other.circles.empty() || !(gap > widest + 1e-9 * canvas_.unit())) continue;
            widest = gap;
            best = &face;
        }
    }
    if (best != nullptr) {
        const Collider& other = best->at.body == a.body ? b : a;
        // A free body that reaches into a fixed wall is moved out of it, as long as its centre lies before it.
        const bool is_moved_out = plant.bodies[best->at.body].coordinate < 0 &&
                                  plant.bodies[other.body].coordinate_count() > 1 &&
                                  dot(start_.position({other.body}) - start_.position(best->at), normal_of(*best)) > 0;
        if (is_moved_out || widest > -0.15 * canvas_.unit()) return pairs_at_face(*best, other);
    }
    return plant.bodies[b.body].coordinate < 0 ? pairs_of_circles(b, a) : pairs_of_circles(a, b);
}

Value ContactBuilder::shared_parameter(const char* field, const char* symbol, double value) {
    for (const Part& part : document_.parts) {
        if (find_field(part, "normal") != nullptr && document_.parameter(part.fields[field].text()) != nullptr)
            return part.fields[field];
    }
    return named_ratio(document_, symbol, value);
}

void ContactBuilder::join(const Collider& a, const Collider& b) {
    if (are_in_contact(a, b)) return;
    for (const Pair& pair : pairs_of(a, b)) {
        if (canvas_.figure().gaps + std::ssize(added_) >= max_surface_contacts ||
            std::ssize(document_.parts) >= max_parts)
            throw Error(say("A model can have at most %1 contacts.", max_surface_contacts));
        const Collider::End from = pair.from->end(document_);
        const Collider::End to = pair.to->end(document_);
        Record fields{{"from", from.point}, {"to", to.point}};
        fields.set("normal", from.normal);
        fields.set("from_radius", from.radius);
        fields.set("to_radius", to.radius);
        fields.set("restitution", shared_parameter("restitution", "e", usual_restitution));
        if (pair.rubs) fields.set("coefficient", shared_parameter("coefficient", "mu", usual_coefficient));
        document_.parts.push_back({added_.emplace_back(namer_.fresh("contact1")), "contact", std::move(fields)});
    }
}

Document make_collide(const EditContext& canvas, const Selection& selection) {
    Document document = canvas.draft();
    ContactBuilder builder(canvas, document);
    const std::vector<Collider> colliders = selected_colliders(canvas, selection);
    for (std::size_t k = 0; k < colliders.size(); ++k) {
        for (std::size_t earlier = 0; earlier < k; ++earlier) builder.join(colliders[earlier], colliders[k]);
    }
    if (builder.added().empty())
        throw Error(say("Select two or more bodies, floors or walls that can meet and have no contact yet."));
    const SharedPlant plant = assemble(document);
    if (canvas.plant().problems.empty() && !plant->problems.empty())
        throw Error(say("That does not work: %1", plant->problems.front().cause));
    return document;
}

Document with_fixed_surfaces(Document document, const std::string& id) {
    const Part* part = document.part(id);
    const auto is_contact = [](const Part& other) { return find_field(other, "normal") != nullptr; };
    if (part == nullptr || !has_trait(*part, Trait::movable) || coordinate_count(*part) < 2 ||
        std::ranges::none_of(document.parts, is_contact))
        return document;
    const SharedPlant plant = assemble(document);
    const EditContext canvas(lay_out(plant), plant->start, 1, true);
    Selection selection{id};
    for (const Figure::Surface& surface : canvas.figure().surfaces) {
        if (plant->bodies[surface.at.body].coordinate < 0 && surface.at.body != plant->system->missing_body())
            selection.push_back(canvas.part_of(surface.at.body).id);
    }
    try {
        return make_collide(canvas, selection);
    } catch (const Error&) {
        return document;  // it lies behind them all, or there is no room for it
    }
}

Value named_ratio(Document& document, const std::string& symbol, double value) {
    const std::string name = Namer(document).fresh(symbol);
    document.parameters.push_back({.name = name, .value = value, .min = 0, .max = 1});
    return name;
}

void set_friction_law(Document& document, const Plant& plant, const std::string& id, bool has_coefficient) {
    if (is_special(*document.part(id)) == has_coefficient) return;
    Record& fields = document.part(id)->fields;
    const int contact = plant.system->primitives[part_index(*plant.document, id)].contact;
    const double weight = contact < 0 ? 0 : plant.bodies[plant.contacts[contact].body].mass * std::abs(plant.gravity);
    const double force = plant.evaluate(fields["coefficient"], usual_coefficient) * weight;
    for (const char* field : {"force", "static_force", "coefficient", "static_coefficient"}) fields.set(field, {});
    if (has_coefficient) return fields.set("coefficient", named_ratio(document, "mu", usual_coefficient));
    const std::string name = Namer(document).fresh("F_k1");
    document.parameters.push_back({name, force > 0 ? rounded(force, 2) : 1});
    fields.set("force", name);
}

}  // namespace oscilla
