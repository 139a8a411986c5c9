// The size of the symbols, and what each body looks like.

#include <algorithm>
#include <map>

#include "core/dynamics/constraints/linkage.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"

namespace oscilla {
namespace {

/// What is attached to a body, which decides its look.
struct Attachments {
    bool straight = false;  ///< a spring or damper that keeps its direction
    bool swinging = false;  ///< one that does not
    bool shear = false;
    bool link = false;  ///< or the planets of a gear
    bool pin = false;
    bool shaft = false;
    bool rope = false;
    bool outside = false;  ///< a spring or damper that does not lead to its own rider
    bool pulley = false;   ///< a link with a rope on it is hinged here
    std::vector<int> riders;
    std::vector<Vec2> arms;
};

/// A disc that is geared to one on a shaft is seen from the side too.
void spread_shafts(const Plant& plant, std::vector<Attachments>& all) {
    for (bool spreads = true; spreads;) {
        spreads = false;
        for (const Plant::Constraint& held : plant.constraints) {
            if (held.kind != ConstraintKind::gear) continue;
            const int a = held.terms[0].measure.to.body;
            const int b = held.terms[1].measure.to.body;
            if (all[a].shaft == all[b].shaft || !plant.bodies[a].is_link() || !plant.bodies[b].is_link()) continue;
            all[a].shaft = all[b].shaft = spreads = true;
        }
    }
}

std::vector<Attachments> find_attachments(const Figure& figure) {
    const Plant& plant = *figure.plant;
    std::vector<Attachments> all(plant.bodies.size());
    for (const Plant::Measure* span : all_spans(plant)) {
        for (const int end : {span->from.body, span->to.body}) {
            all[end].shear = all[end].shear || is_shear(plant, *span);
            (span->is_projected() ? all[end].straight : all[end].swinging) = true;
            const Plant::Body& other = plant.bodies[end == span->from.body ? span->to.body : span->from.body];
            all[end].outside = all[end].outside || !other.has_track() || other.hinge.body != end;
        }
    }
    for (const Plant::Measure* span : rope_spans(plant)) all[span->from.body].rope = all[span->to.body].rope = true;
    for (const Plant::Measure* twist : all_shafts(figure))
        all[twist->from.body].shaft = all[twist->to.body].shaft = true;
    for (const Plant::Contact& clutch : plant.contacts) {
        const Plant::Measure twist{.from = clutch.terms.back().measure.to, .to = {clutch.body}};
        if (clutch.kind == ContactKind::friction && plant.bodies[twist.from.body].is_link() &&
            plant.bodies[clutch.body].is_link() && figure.is_shaft(twist))
            all[twist.from.body].shaft = all[clutch.body].shaft = true;
    }
    spread_shafts(plant, all);
    std::vector<std::vector<int>> riders = riders_of(plant);
    std::vector<std::vector<Vec2>> arms = attached_arms(plant);
    for (std::size_t k = 0; k < all.size(); ++k) {
        if (plant.bodies[k].is_link() && !all[k].shaft) all[plant.bodies[k].hinge.body].link = true;
        if (plant.bodies[k].is_link() && all[k].rope) all[plant.bodies[k].hinge.body].pulley = true;
        all[k].riders = std::move(riders[k]);
        all[k].arms = std::move(arms[k]);
    }
    for (const Plant::Constraint& held : plant.constraints) {
        if (held.kind == ConstraintKind::pin) all[held.ends().from.body].pin = all[held.ends().to.body].pin = true;
        if (held.kind == ConstraintKind::gear && held.terms.size() > 2) all[held.terms[2].measure.to.body].link = true;
    }
    return all;
}

void find_drums(Figure& figure) {
    const Plant& plant = *figure.plant;
    const auto note = [&](const System::Measure& given, const Plant::Measure& span) {
        add_drum(figure.bodies[span.from.body], {std::abs(span.from_radius), given.from_circle.radius.expression});
        add_drum(figure.bodies[span.to.body], {std::abs(span.to_radius), given.to_circle.radius.expression});
    };
    for (std::size_t k = 0; k < plant.elements.size(); ++k)
        note(plant.system->elements[k].measure, plant.elements[k].measure);
    for (std::size_t k = 0; k < plant.constraints.size(); ++k) {
        for (std::size_t term = 0; term < plant.constraints[k].terms.size(); ++term)
            note(plant.system->constraints[k].terms[term].measure, plant.constraints[k].terms[term].measure);
    }
}

/// A mass is a bead where its track is curved, or leads through a bar or a round body.
bool is_bead(const Figure& figure, const Plant::Body& body) {
    const Plant::Body& carrier = figure.plant->bodies[body.hinge.body];
    if (body.is_curved || carrier.coordinate < 0) return body.is_curved;
    const double offset = std::abs(cross(body.track, body.hinge.arm));
    if (const double radius = figure.bodies[body.hinge.body].radius; radius > 0) return offset < radius;
    return carrier.is_link() && (offset < 0.06 * figure.unit || std::abs(cross(body.track, carrier.along)) > 1e-6);
}

void choose_mass_look(Figure& figure, int index, const Attachments& held) {
    static const std::map<std::string, std::pair<Look, Vec2>> looks{{"block", {Look::block, {0.2, 0.3}}},
                                                                    {"cart", {Look::cart, {0.34, 0.16}}},
                                                                    {"storey", {Look::storey, {0.62, 0.11}}},
                                                                    {"ball", {Look::ball, {0.14, 0.14}}},
                                                                    {"wedge", {Look::wedge, {0.8, 0.3}}}};
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    const bool is_free = body.kind == System::BodyKind::free;
    const bool rides = plant.bodies[body.hinge.body].coordinate >= 0;
    const bool hangs = (held.rope || held.pulley) && is_steep(body.track);
    const bool is_small = is_bead(figure, body) && held.riders.empty();
    const bool carries = ((held.link || held.pin) && !held.straight) || !held.riders.empty();
    std::string name = carries && !rides && !hangs ? "cart" : "block";
    if (held.shear) name = "storey";
    if (is_free || is_small) name = "ball";
    if (std::ranges::any_of(held.riders, [&](int rider) { return is_inclined_on_carrier(plant, rider); }) &&
        body.has_track() && !body.is_curved)
        name = "wedge";
    if (const std::string& chosen = fields_of(plant, index)["look"].text(); looks.contains(chosen)) name = chosen;
    auto [look, half] = looks.at(name);
    // The tall block has faces for springs and dampers side by side.
    const bool is_sprung = held.straight || held.swinging;
    const bool lies_flat =
        rides || body.is_curved || (!is_sprung && !is_steep(body.track) && (held.rope || body.track.y != 0));
    if (look == Look::block && lies_flat) half = {0.2, 0.13};
    if (look == Look::block && hangs) half = {0.17, is_sprung ? 0.24 : 0.17};
    if (look == Look::ball && (rides || body.is_curved)) half = {0.085, 0.085};
    if (look == Look::ball && contact_radius(plant, {index}) == 0.0) half = {0.045, 0.045};  // it touches as a point
    const double width = given_width(plant, index);
    Figure::Body& shown = figure.bodies[index];
    shown.look = look;
    shown.half = (width > 0 ? width / (2 * half.x) : figure.unit) * half;
    // Masses that only their contacts make wide or narrow still stand on one floor.
    if (look != Look::ball && !fields_of(plant, index).has("size")) shown.half.y = figure.unit * half.y;
    if (look == Look::block && hangs) shown.half.x = std::min(shown.half.x, 0.3 * figure.unit);
    shown.radius = look == Look::ball ? shown.half.x : 0;
    shown.hemmed = held.outside || held.rope;
    shown.carries = held.link || held.pin;
    shown.traced = is_free || (rides && (plant.bodies[body.hinge.body].is_link() || !body.angle.empty()));
    if (is_free || look == Look::storey || (hangs && !body.is_curved)) return;
    if (look == Look::ball) {
        shown.track.look = TrackLook::wire;
    } else if (look == Look::wedge || (look == Look::block && lies_flat) || body.is_curved || rides) {
        shown.track.look = TrackLook::surface;
    } else {
        shown.track.look = is_steep(body.track) ? TrackLook::slot : TrackLook::floor;
    }
}

void choose_link_look(Figure& figure, int index, const Attachments& held) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    Figure::Body& shown = figure.bodies[index];
    const std::string& chosen = fields_of(plant, index)["look"].text();
    const bool carries_a_track =
        std::ranges::any_of(held.riders, [&](int rider) { return !plant.bodies[rider].is_curved; });
    const bool is_round = body.own_com == Vec2{} && (!shown.drums.empty() || (!held.link && !carries_a_track));
    if (chosen == "disc" || (is_round && chosen != "bar")) {
        shown.look = held.shaft && shown.drums.empty() ? Look::disc : Look::wheel;
        shown.radius = std::max(norm(body.tip), shown.drums.empty() ? 0 : shown.drums.front().radius);
        return;
    }
    const bool is_bob = body.own_inertia == 0 && norm(body.own_com - body.tip) < 1e-9 * norm(body.tip);
    shown.look = is_bob && chosen != "bar" ? Look::bob : Look::bar;
    shown.traced = !held.link && held.riders.empty() && body.own_com != Vec2{};
}

/// By the share of m·r² that its inertia is: 1 for a hoop, ½ for a disc, ⅖ and ⅔ for a full and a hollow sphere.
void choose_wheel_look(Figure& figure, int index, const Attachments& held) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    Figure::Body& shown = figure.bodies[index];
    const std::string& chosen = fields_of(plant, index)["look"].text();
    const double share =
        body.own_inertia / (plant.evaluate(fields_of(plant, index)["mass"], 1) * body.radius * body.radius);
    const bool is_plain = body.own_com == Vec2{} && shown.drums.empty();
    const bool by_inertia = chosen != "disc" && chosen != "hoop" && chosen != "sphere" && is_plain;
    if (chosen == "hoop" || (by_inertia && share > 0.85 && share < 1.05)) shown.wheel = WheelLook::hoop;
    if (chosen == "sphere" || (by_inertia && std::min(std::abs(share - 0.4), std::abs(share - 2.0 / 3)) < 0.01))
        shown.wheel = WheelLook::sphere;
    shown.look = Look::wheel;
    shown.radius = body.radius;
    shown.half = {body.radius, body.radius};
    shown.hemmed = held.straight || held.swinging || held.rope;
    shown.carries = held.link || held.pin;
    shown.track.look = TrackLook::surface;
}

double gyration_radius(const Plant::Body& body) { return std::sqrt(body.inertia / body.mass); }

/// Without a drawn size it reaches to its places, and has about the inertia of a uniform disc or box.
void choose_rigid_look(Figure& figure, int index, const Attachments& held) {
    const Plant& plant = *figure.plant;
    const Record& fields = fields_of(plant, index);
    Figure::Body& shown = figure.bodies[index];
    const double gyration = std::clamp(gyration_radius(plant.bodies[index]), 0.05 * figure.unit, 1.5 * figure.unit);
    const double radius = plant.evaluate(fields["radius"], contact_radius(plant, {index}).value_or(0));
    const Vec2 size{plant.evaluate(fields["size"].item(0)), plant.evaluate(fields["size"].item(1))};
    shown.traced = shown.drums.empty();
    shown.look = Look::box;
    if (size.x > 0 && size.y > 0 && norm(size) < 1e100) {
        shown.half = 0.5 * size;
    } else if (const bool is_given = radius > 0 && radius < 1e100; is_given || !shown.drums.empty()) {
        shown.look = Look::wheel;
        shown.radius =
            is_given ? radius
                     : std::max(shown.drums.front().radius, std::sqrt(2.0) * gyration_radius(plant.bodies[index]));
        shown.half = {shown.radius, shown.radius};
    } else {
        Vec2 reach{};
        for (const Vec2 arm : held.arms)
            reach = {std::max(reach.x, std::abs(arm.x)), std::max(reach.y, std::abs(arm.y))};
        const bool stands = reach.y > reach.x;
        const double length = reach == Vec2{} ? 1.47 * gyration : std::max({reach.x, reach.y, 0.1 * figure.unit});
        const double uniform = std::sqrt(std::max(3 * gyration * gyration - length * length, 0.0));
        const double width = std::max({std::min(reach.x, reach.y), std::min(uniform, length), 0.05 * figure.unit});
        shown.half = stands ? Vec2{width, length} : Vec2{length, width};
    }
}

/// Whether all that is drawn of it is linear in the coordinates.
bool moves_linearly(const Plant& plant, const Plant::Body& body, const Figure::Body& shown, const Attachments& held) {
    if (held.swinging || held.pin || body.coordinate_count() > 1 || body.is_curved) return false;
    if (body.has_track() && !plant.bodies[body.hinge.body].angle.empty()) return false;
    if (!body.is_link()) return body.radius == 0 || !body.swings;
    return body.com == Vec2{} && !held.link && (shown.drums.empty() ? !held.straight : !body.swings);
}

/// That of a circle follows its radius; a curve that is nearly straight has the size of a step in its coordinate.
double size_of_path(const Plant& plant, int body) {
    for (const double q : {0.0, plant.start[plant.bodies[body].coordinate]}) {
        constexpr double step = 1e-3;
        const Vec2 before = plant.along_track(body, q) - plant.along_track(body, q - step);
        const Vec2 after = plant.along_track(body, q + step) - plant.along_track(body, q);
        const double turn = std::abs(std::atan2(cross(before, after), dot(before, after)));
        const double size = norm(after) * 1.3 * std::min(1 / turn, 1 / step);
        if (turn < 1 && size > 0 && size < 1e100) return size;
    }
    return 0;
}

double size_of_body(const Plant& plant, int index, const std::vector<int>& riders, bool is_pulley) {
    const Plant::Body& body = plant.bodies[index];
    if (body.is_link()) {
        const std::string& look = fields_of(plant, index)["look"].text();
        if (look == "disc" || (body.own_com == Vec2{} && look != "bar" && riders.empty()))
            return norm(body.tip) * (is_pulley ? 3 : riders.empty() ? 2.4 : 1.6);
        return norm(body.tip) * (body.own_com == Vec2{} ? 0.85 : riders.empty() ? 1.15 : 0.6);
    }
    if (body.kind != System::BodyKind::rigid) {
        return body.radius > 0  ? 3.2 * body.radius
               : body.is_curved ? size_of_path(plant, index)
                                : 2.5 * contact_width(plant, index);
    }
    const Record& fields = fields_of(plant, index);
    const double size = std::max({3.2 * plant.evaluate(fields["radius"]), 0.8 * plant.evaluate(fields["size"].item(0)),
                                  0.8 * plant.evaluate(fields["size"].item(1))});
    return size > 0 && size < 1e100 ? size : 4 * gyration_radius(body);
}

}  // namespace

double natural_unit(const Plant& plant) {
    std::vector<double> lengths;
    double carried = 0;  // the size of a rider or a dome counts only where there is nothing else
    for (const Plant::Measure* span : all_spans(plant))
        lengths.push_back(norm(span->gap) * (is_shear(plant, *span) ? 1.2 : 1));
    for (const Plant::Beam& beam : plant.beams) lengths.push_back(beam.length / 3);
    std::vector<bool> is_pulley(plant.bodies.size());
    for (const Plant::Measure* span : rope_spans(plant)) {
        lengths.push_back(0.45 * norm(span->gap));
        is_pulley[span->from.body] = is_pulley[span->to.body] = true;
    }
    const std::vector<std::vector<int>> riders = riders_of(plant);
    for (int k = 0; k < plant.system->missing_body(); ++k) {
        const Plant::Body& body = plant.bodies[k];
        const bool rides = body.has_track() && plant.bodies[body.hinge.body].coordinate >= 0;
        const double size = size_of_body(plant, k, riders[k], is_pulley[k]);
        if (!rides) lengths.push_back(size);
        if (rides)
            carried = std::max({carried, size, body.is_curved ? 0 : 2.4 * std::abs(cross(body.track, body.hinge.arm))});
    }
    for (const Plant::Contact& contact : plant.contacts) {
        const bool has_circle = contact.kind == ContactKind::gap && !contact.surfaces().turns;
        if (has_circle && contact.surfaces().from_radius < 1e100)
            carried = std::max(carried, contact.surfaces().from_radius);
    }
    std::erase_if(lengths, [](double size) { return !(size > 0); });
    std::ranges::sort(lengths);
    if (!lengths.empty()) return lengths[(lengths.size() - 1) / 2];
    return carried > 0 ? carried : 1;
}

void choose_looks(Figure& figure) {
    const Plant& plant = *figure.plant;
    figure.bodies.resize(plant.bodies.size());
    find_drums(figure);
    const std::vector<Attachments> attachments = find_attachments(figure);
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        if (body.is_link()) {
            choose_link_look(figure, k, attachments[k]);
        } else if (body.kind == System::BodyKind::wheel) {
            choose_wheel_look(figure, k, attachments[k]);
        } else if (body.kind == System::BodyKind::rigid) {
            choose_rigid_look(figure, k, attachments[k]);
        } else if (body.kind != System::BodyKind::anchor) {
            choose_mass_look(figure, k, attachments[k]);
        }
        figure.linear = figure.linear && moves_linearly(plant, body, figure.bodies[k], attachments[k]);
    }
    for (const Plant::Constraint& held : plant.constraints) figure.linear = figure.linear && is_linear(plant, held);
    for (const Plant::Contact& contact : plant.contacts) {
        figure.bodies[contact.body].rough |= contact.kind == ContactKind::friction;
        figure.linear = figure.linear && contact.is_in_joint();  // magnified, surfaces would not meet where they touch
    }
}

}  // namespace oscilla
