#include "core/scene/figure.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

using Kind = System::BodyKind;

Vec2 zero_place(const Plant& plant, const Plant::Point& point) { return plant.bodies[point.body].origin + point.arm; }

/// Whether it works across the line through its ends. A link may start far from its zero pose, so there both count.
bool is_shear(const Plant& plant, const Plant::Measure& span) {
    const auto is_across = [&](Vec2 gap) { return norm(gap) > 0 && std::abs(dot(normalized(gap), span.axis)) < 0.3; };
    if (!span.is_projected() || !is_across(span.gap)) return false;
    if (!plant.bodies[span.from.body].is_link() && !plant.bodies[span.to.body].is_link()) return true;
    Mechanics<double> pose(plant);
    pose.place_bodies(plant.start.data());
    return is_across(pose.position(span.to) - pose.position(span.from));
}

/// The parts whose elements act along a measure that passes the test; those that store energy come first.
template <class Test>
std::vector<int> parts_along(const Plant& plant, Test test) {
    std::vector<int> parts;
    for (const Account account : {Account::stored, Account::dissipated}) {
        for (int part = 0; part < std::ssize(plant.system->primitives); ++part) {
            const int k = plant.system->primitives[part].element;
            if (k >= 0 && plant.elements[k].account == account && test(plant.elements[k].measure))
                parts.push_back(part);
        }
    }
    return parts;
}

std::vector<int> span_parts(const Plant& plant) { return parts_along(plant, std::mem_fn(&Plant::Measure::is_length)); }

std::vector<const Plant::Measure*> all_spans(const Plant& plant) {
    std::vector<const Plant::Measure*> spans;
    for (const int part : span_parts(plant)) spans.push_back(measure_of_part(plant, part));
    return spans;
}

/// The median of the distances that symbols must fit into.
double natural_unit(const Plant& plant) {
    std::vector<double> lengths;
    for (const Plant::Measure* span : all_spans(plant))
        lengths.push_back(norm(span->gap) * (is_shear(plant, *span) ? 1.2 : 1));
    for (const Plant::Body& body : plant.bodies)
        lengths.push_back(norm(body.tip) * (body.own_com == Vec2{} ? 2.4 : 1.15));
    std::erase(lengths, 0.0);
    if (lengths.empty()) return 1;
    std::ranges::sort(lengths);
    return lengths[(lengths.size() - 1) / 2];
}

/// What is attached to a body, which decides its look.
struct Attachments {
    Vec2 toward{};
    Vec2 first{};
    bool straight = false;  ///< a spring or damper that keeps its direction
    bool swinging = false;  ///< one that does not
    bool shear = false;
    bool link = false;
    bool pin = false;
    bool shaft = false;
    bool disc = false;  ///< a link on a shaft is hinged here

    void face(Vec2 offset) {
        if (offset == Vec2{}) return;
        toward += normalized(offset);
        if (first == Vec2{}) first = normalized(offset);
    }
};

std::vector<Attachments> find_attachments(const Figure& figure) {
    const Plant& plant = *figure.plant;
    std::vector<Attachments> all(plant.bodies.size());
    for (const Plant::Measure* span : all_spans(plant)) {
        for (const auto& [end, offset] :
             {std::pair{span->from.body, span->gap}, std::pair{span->to.body, -span->gap}}) {
            all[end].face(offset);
            all[end].shear = all[end].shear || is_shear(plant, *span);
            (span->is_projected() ? all[end].straight : all[end].swinging) = true;
        }
    }
    for (const int part : parts_along(plant, [](const Plant::Measure& m) { return m.kind == MeasureType::angle; })) {
        const Plant::Measure& twist = *measure_of_part(plant, part);
        if (!figure.is_shaft(twist)) continue;
        for (const auto& [end, other] :
             {std::pair{twist.from.body, twist.to.body}, std::pair{twist.to.body, twist.from.body}}) {
            all[end].shaft = true;
            all[end].face(plant.bodies[other].origin - plant.bodies[end].origin);
        }
    }
    for (std::size_t k = 0; k < all.size(); ++k) {
        if (plant.bodies[k].is_link())
            (all[k].shaft ? all[plant.bodies[k].hinge.body].disc : all[plant.bodies[k].hinge.body].link) = true;
    }
    for (const Plant::Constraint& held : plant.constraints) {
        if (held.kind == ConstraintKind::pin) all[held.ends().from.body].pin = all[held.ends().to.body].pin = true;
    }
    return all;
}

Figure::Body anchor_figure(const Attachments& held, double unit) {
    const Vec2 facing = norm(held.toward) > 0.3 ? normalized(held.toward) : held.first;
    if (held.disc && !held.link) return {Look::bearing};
    if (held.link || held.pin || facing == Vec2{}) return {Look::mount};
    if (held.swinging) {
        const bool sideways = std::abs(facing.x) > 1.5 * std::abs(facing.y);
        return {
            Look::mount, {}, sideways ? Vec2{std::copysign(1.0, facing.x), 0} : Vec2{0, std::copysign(1.0, facing.y)}};
    }
    return {Look::wall, {0, (held.shear ? 0.95 : 0.4) * unit}, facing};
}

Figure::Body mass_figure(const Plant& plant, const Part& part, bool is_free, const Attachments& held, double unit) {
    static const std::map<std::string, std::pair<Look, Vec2>> looks{{"block", {Look::block, {0.2, 0.3}}},
                                                                    {"cart", {Look::cart, {0.34, 0.16}}},
                                                                    {"storey", {Look::storey, {0.62, 0.11}}},
                                                                    {"ball", {Look::ball, {0.14, 0.14}}}};
    std::string name = (held.link || held.pin) && !held.straight ? "cart" : "block";
    if (held.shear) name = "storey";
    if (is_free) name = "ball";
    if (looks.contains(part.fields["look"].text())) name = part.fields["look"].text();
    const auto& [look, half] = looks.at(name);
    const double width = plant.evaluate(part.fields["size"]);
    return {look,    (width > 0 ? width / (2 * half.x) : unit) * half,
            {},      held.straight || held.swinging,
            is_free, held.link || held.pin};
}

Figure::Body link_figure(const Plant::Body& body, const Attachments& held) {
    if (body.own_com == Vec2{} && !held.link) return {held.shaft ? Look::disc : Look::wheel};
    const bool is_bob = body.own_inertia == 0 && norm(body.own_com - body.tip) < 1e-9 * norm(body.tip);
    return {.look = is_bob ? Look::bob : Look::bar, .traced = !held.link};
}

/// The mounts of a linkage that rises above them, of a level or upright bar, and of a shaken upright pendulum stand on
/// the ground.
void stand_mounts(Figure& figure, const std::vector<Attachments>& attachments) {
    const Plant& plant = *figure.plant;
    for (const Plant::Body& body : plant.bodies) {
        if (body.is_link() && body.along.y > -0.5 && figure.bodies[body.hinge.body].look == Look::mount)
            figure.bodies[body.hinge.body].facing = {0, 1};
    }
    if (plant.constraints.empty() && plant.system->supports.empty()) return;
    Mechanics<double> pose(plant);
    pose.place_bodies(plant.start.data());
    double top = -HUGE_VAL;
    for (const Plant::Constraint& held : plant.constraints) top = std::max(top, pose.position(held.ends().to).y);
    for (int k = 0; k < std::ssize(plant.bodies); ++k) {
        const Plant::Body& body = plant.bodies[k];
        if (body.kind == Kind::anchor && (attachments[k].link || attachments[k].pin) &&
            top > pose.position({k}).y - 0.01 * figure.unit)
            figure.bodies[k].facing = {0, 1};
        if (body.is_link() && plant.bodies[body.hinge.body].support >= 0 &&
            rotated(body.along, pose.body(k).attitude).y > 0)
            figure.bodies[body.hinge.body].facing = {0, 1};
    }
}

void lay_out_bodies(Figure& figure) {
    const Plant& plant = *figure.plant;
    const std::vector<Attachments> attachments = find_attachments(figure);
    for (std::size_t k = 0; k < plant.bodies.size(); ++k) {
        const Plant::Body& body = plant.bodies[k];
        const Attachments& held = attachments[k];
        if (body.kind == Kind::anchor) {
            figure.bodies.push_back(anchor_figure(held, figure.unit));
        } else if (body.is_link()) {
            figure.bodies.push_back(link_figure(body, held));
        } else {
            figure.bodies.push_back(mass_figure(plant, plant.document->parts[plant.system->bodies[k].part],
                                                body.kind == Kind::free, held, figure.unit));
        }
        const bool swings = body.is_link() && (body.com != Vec2{} || held.link || held.straight);
        figure.linear = figure.linear && !swings && !held.swinging && body.kind != Kind::free && !held.pin;
    }
    stand_mounts(figure, attachments);
    for (const Plant::Contact& contact : plant.contacts) figure.bodies[contact.body].rough |= !contact.is_stop;
    if (!plant.constraints.empty() && plant.problems.empty()) figure.freedoms = degrees_of_freedom(plant);
}

/// Springs and dampers between the same two places lie side by side, springs on top.
void lay_out_elements(Figure& figure) {
    const Plant& plant = *figure.plant;
    const std::vector<const Plant::Measure*> spans = all_spans(plant);
    std::map<std::tuple<double, double, double, double>, std::vector<std::size_t>> bundles;
    std::vector<Figure::Span> elements(spans.size());
    std::vector<double> upward(spans.size());
    for (std::size_t k = 0; k < spans.size(); ++k) {
        Vec2 a = zero_place(plant, spans[k]->from);
        Vec2 b = zero_place(plant, spans[k]->to);
        upward[k] = std::tie(a.x, a.y) <= std::tie(b.x, b.y) ? 1 : -1;
        if (upward[k] < 0) std::swap(a, b);
        elements[k].shear = is_shear(plant, *spans[k]);
        bundles[{a.x, a.y, b.x, b.y}].push_back(k);
    }
    for (const auto& [ends, members] : bundles) {
        const double last = static_cast<double>(members.size()) - 1;
        const double pitch = figure.unit * std::min(0.26, 0.46 / std::max(last, 1.0));
        for (std::size_t k = 0; k < members.size(); ++k)
            elements[members[k]].lane = upward[members[k]] * pitch * (last / 2 - static_cast<double>(k));
    }
    const std::vector<int> parts = span_parts(plant);
    figure.spans.resize(plant.document->parts.size());
    for (std::size_t k = 0; k < parts.size(); ++k) figure.spans[parts[k]] = elements[k];
}

/// By layer; within one, each link after the body that it hangs from, and else by the types' ranks.
void order_looks(Figure& figure) {
    const System& system = *figure.plant->system;
    const std::vector<Part>& parts = figure.plant->document->parts;
    std::vector<int> places(parts.size());
    for (int k = 0; k < std::ssize(parts); ++k) {
        const PartType* type = find_part_type(parts[k].type);
        if (system.primitives[k] == System::Primitives{}) continue;
        figure.looks.emplace_back(k, type->look());
        places[k] = type->rank;
    }
    for (int k = 0; k < std::ssize(system.body_order); ++k) {
        if (const int part = system.bodies[system.body_order[k]].part; part >= 0) places[part] = k;
    }
    for (const System::PointMass& point : system.point_masses) places[point.part] = system.missing_body() + 1;
    std::ranges::stable_sort(figure.looks, {},
                             [&](const auto& entry) { return std::pair(entry.second.layer, places[entry.first]); });
}

/// Chains and rods that give no place are stacked beneath the bodies.
void lay_out_rows(Figure& figure) {
    const Plant& plant = *figure.plant;
    Vec2 next{};
    for (int k = 0; k < plant.system->missing_body(); ++k) {
        const Vec2 corner = plant.bodies[k].origin + plant.bodies[k].tip - Vec2{0, 1.8 * figure.unit};
        next = k == 0 ? corner : Vec2{std::min(next.x, corner.x), std::min(next.y, corner.y)};
    }
    const auto row = [&](int index, Look look) {
        const Record& fields = plant.document->parts[index].fields;
        const double size = plant.evaluate(fields["size"]);
        const Vec2 at{plant.evaluate(fields["at"].item(0), next.x), plant.evaluate(fields["at"].item(1), next.y)};
        if (!fields.has("at")) next.y -= 2 * figure.unit;
        if (fields["look"].text() == "beam") look = Look::beam;
        if (fields["look"].text() == "string") look = Look::string;
        return Figure::Row{look, at, size > 0 ? size : (look == Look::rod ? 3 : 4) * figure.unit};
    };
    for (const System::Chain& chain : plant.system->chains) figure.chains.push_back(row(chain.part, Look::row));
    for (const System::Rod& rod : plant.system->rods) figure.rods.push_back(row(rod.part, Look::rod));
    for (const System::Controller& controller : plant.system->controllers) {
        const Value& at = plant.document->parts[controller.part].fields["at"];
        figure.controllers.push_back(
            {plant.evaluate(at.item(0), next.x), plant.evaluate(at.item(1), next.y + 0.9 * figure.unit)});
        next.x += figure.unit;
    }
}

}  // namespace

bool Figure::is_shaft(const Plant::Measure& twist) const {
    const Plant::Body& a = plant->bodies[twist.from.body];
    const Plant::Body& b = plant->bodies[twist.to.body];
    const int missing = plant->system->missing_body();
    return a.own_com == Vec2{} && b.own_com == Vec2{} && a.origin != b.origin && twist.from.body != missing &&
           twist.to.body != missing;
}

double Figure::spacing(int chain) const {
    const System::Chain& given = plant->system->chains[chain];
    return chains[chain].size / (given.count + (given.fixed_right ? 1 : 0));
}

Vec2 Figure::chain_place(int chain, int cell, double shift) const {
    return chains[chain].at + Vec2{(cell + 1) * spacing(chain), 0} +
           (chains[chain].look == Look::row ? Vec2{shift, 0} : Vec2{0, shift});
}

Figure lay_out(const SharedPlant& plant) {
    const Document& document = *plant->document;
    Figure figure{plant, document.view.scale.value_or(natural_unit(*plant))};
    figure.colours = part_colours(document);
    figure.faulty.resize(document.parts.size());
    for (const Problem& problem : plant->problems) {
        const int part = problem.place.section == Section::part ? part_index(document, problem.place.name) : -1;
        if (part >= 0) figure.faulty[part] = true;
    }
    lay_out_bodies(figure);
    lay_out_elements(figure);
    lay_out_rows(figure);
    order_looks(figure);
    return figure;
}

const Plant::Measure* measure_of_part(const Plant& plant, int part) {
    const System::Primitives& own = plant.system->primitives[part];
    if (own.element >= 0) return &plant.elements[own.element].measure;
    return own.constraint >= 0 ? &plant.constraints[own.constraint].ends() : nullptr;
}

std::vector<int> part_colours(const Document& document) {
    std::map<std::string_view, int> own;
    for (const Part& part : document.parts) {
        const bool coloured = find_field(part, "coordinate") != nullptr || has_trait(part, Trait::sensor);
        if (coloured) own.emplace(part.id, static_cast<int>(own.size()));
    }
    std::vector<int> colours;
    for (const Part& part : document.parts) {
        const auto found = own.find(has_trait(part, Trait::load) ? owner(part.fields["on"]) : part.id);
        colours.push_back(found == own.end() ? -1 : found->second);
    }
    return colours;
}

Mechanics<double> drawn_pose(const Figure& figure, const State& state, double magnification, double time) {
    const Plant& plant = *figure.plant;
    // Only bodies are placed, so what a long chain or rod holds need not be copied for them.
    State drawn(state.begin(), state.begin() + (plant.system->missing_body() > 0 ? plant.system->motion_slots() : 0));
    for (const Plant::Body& body : plant.bodies) {
        if (body.kind == Kind::anchor) continue;
        // A run that blows up must not take the drawing's arithmetic with it.
        const double limit = body.is_link() ? 1e9 : 1e3 * figure.unit;
        for (int k = body.coordinate; k <= body.coordinate + (body.kind == Kind::free ? 1 : 0); ++k) {
            drawn[k] = std::clamp(drawn[k] * (figure.linear ? magnification : 1), -limit, limit);
        }
    }
    Mechanics<double> pose(plant);
    pose.move_anchors(time);
    for (int k = 0; k < std::ssize(plant.system->supports); ++k) {
        Vec2& shift = pose.support(k).shift;
        shift = norm(shift) < 1e3 * figure.unit ? (figure.linear ? magnification : 1) * shift : Vec2{};
    }
    pose.place_bodies(drawn.empty() ? state.data() : drawn.data());
    return pose;
}

int part_index(const Document& document, std::string_view id) {
    const Part* part = document.part(id);
    return part != nullptr ? static_cast<int>(part - document.parts.data()) : -1;
}

}  // namespace oscilla
