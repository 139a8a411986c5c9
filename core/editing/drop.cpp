#include "core/editing/drop.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/dropping.h"
#include "core/scene/scene.h"

namespace oscilla {
namespace {

Drop refused(Message hint) { return {.hint = std::move(hint)}; }

Drop drop_anchor(Dropping& dropping) {
    Vec2 at = dropping.board.snapped(dropping.point);
    for (const Site& site : dropping.board.sites()) {
        const Vec2 offset = dropping.point - site.rest;
        if (norm(offset) < 0.5 * dropping.unit) continue;
        if (std::abs(offset.y) < 0.15 * dropping.unit) at.y = site.rest.y;
        if (std::abs(offset.x) < 0.15 * dropping.unit) at.x = site.rest.x;
    }
    return dropping.add({dropping.namer.fresh("anchor1"), "anchor", {{"at", at}}},
                        say("A fixed point to attach things to."));
}

/// A chain holds its forces itself, as a formula of i: this adds a term that is 0 but for one mass.
Drop drop_force_on_chain(Dropping& dropping) {
    const Board& board = dropping.board;
    for (int k = 0; k < std::ssize(board.figure().chains); ++k) {
        const Figure::Row& row = board.figure().chains[k];
        const System::Chain& chain = board.system().chains[k];
        if (distance_to_segment(dropping.point, row.at, row.at + Vec2{row.size, 0}) > 0.7 * dropping.unit) continue;
        const int i = static_cast<int>(
            std::clamp<double>(std::round((dropping.point.x - row.at.x) / board.figure().spacing(k)), 1, chain.count));
        Part& part = dropping.document.parts[chain.part];
        const Value given = part.fields["force"];
        const std::string name = dropping.input("F" + dropping.namer.number_for({"F"}, std::to_string(i)), 5).text();
        const auto plus = [](const Value& old, const std::string& term) {
            return old.empty() || old == Value(0)
                       ? term
                       : (old.is_text() ? old.text() : exact_text(old.number())) + "+" + term;
        };
        List each = given.is_list() ? given.list()
                                    : List(chain.count <= longest_labelled_chain ? chain.count : 0,
                                           given.empty() ? Value(0) : given);
        if (i <= std::ssize(each)) each[i - 1] = plus(each[i - 1], name);
        part.fields.set("force", each.empty() ? Value(plus(given, name + "*step(-abs(i-" + std::to_string(i) + "))"))
                                              : Value(each));
        return dropping.changed(dropping.targets.emplace_back(part.id),
                                say("It pushes on mass %1 of %2.", std::to_string(i), part.id));
    }
    return refused(say("Drop a force on a mass or a link."));
}

Drop drop_force(Dropping& dropping) {
    const Board& board = dropping.board;
    const std::optional<Site> site = board.site_near(
        dropping.point, 0.7 * dropping.unit, [&](int body) { return board.kind(body) != System::BodyKind::anchor; });
    if (!site) return drop_force_on_chain(dropping);
    dropping.aim_at(site->body);
    const std::string number = dropping.namer.number_for({"force", "F"}, owner(site->point));
    const double value = tidy(5 * board.plant().bodies[site->body].mass * dropping.unit);
    return dropping.add(
        {"force" + number, "force", {{"on", site->point}, {"value", dropping.input("F" + number, value)}}},
        say("It pushes on %1.", owner(site->point)));
}

Drop drop_torque(Dropping& dropping) {
    const int link = link_near(dropping.board, dropping.point, 0.6 * dropping.unit);
    if (link < 0) return refused(say("Drop a torque on a link."));
    dropping.aim_at(link);
    const std::string number = dropping.namer.number_for({"torque", "M"}, dropping.board.part_of(link).id);
    const std::string& id = dropping.board.part_of(link).id;
    return dropping.add({"torque" + number, "torque", {{"on", id}, {"value", dropping.input("M" + number, 1)}}},
                        say("It turns %1.", id));
}

Drop drop_chain(Dropping& dropping) {
    Namer& namer = dropping.namer;
    const Value count = dropping.parameter(namer.fresh("N"), 6);
    Record fields{{"count", count},
                  {"mass", dropping.parameter(namer.fresh("m"), 1)},
                  {"stiffness", dropping.parameter(namer.fresh("c"), 40)},
                  {"damping", dropping.parameter(namer.fresh("d"), 0.1)},
                  // A jump at a wall would be many times the spacing of a long chain, and be drawn shrunk to fit.
                  {"start", "0.2*sin(pi*i/(" + count.text() + "+1))^8"},
                  {"coordinate", namer.fresh_prefix("q")},
                  {"at", dropping.board.snapped(dropping.point - Vec2{2 * dropping.unit, 0})}};
    return dropping.add({namer.fresh("chain1"), "chain", std::move(fields)}, say("A row of masses between two walls."));
}

Drop drop_rod(Dropping& dropping) {
    Namer& namer = dropping.namer;
    const auto temperature = [&](const char* name, double value) {
        return dropping.input(namer.fresh(namer.is_taken(name) ? name + std::string("_2") : name), value);
    };
    Record fields{{"cells", dropping.parameter(namer.fresh("N"), 20)},
                  {"capacity", dropping.parameter(namer.fresh("C"), 2)},
                  {"conductance", dropping.parameter(namer.fresh("lambda"), 40)},
                  {"loss", dropping.parameter(namer.fresh("lambda_U"), 0.05)},
                  {"left", Record{{"temperature", temperature("T0", 100)}}},
                  {"ambient", temperature("TU", 20)},
                  {"right", Record{{"temperature", temperature("TR", 0)}}},
                  {"coordinate", namer.fresh_prefix("T")},
                  {"at", dropping.board.snapped(dropping.point - Vec2{1.5 * dropping.unit, 0})}};
    return dropping.add({namer.fresh("rod1"), "rod", std::move(fields)}, say("A rod with a hot and a cold end."));
}

Drop drop_probe(Dropping& dropping) {
    const Board& board = dropping.board;
    for (std::size_t k = 0; k < board.figure().rods.size(); ++k) {
        const Figure::Row& row = board.figure().rods[k];
        if (distance_to_segment(dropping.point, row.at, row.at + Vec2{row.size, 0}) > 0.6 * dropping.unit) continue;
        const double share = std::round(50 * std::clamp((dropping.point.x - row.at.x) / row.size, 0.0, 1.0)) / 50;
        const std::string& rod = dropping.targets.emplace_back(board.document().parts[board.system().rods[k].part].id);
        return dropping.add(
            {dropping.namer.fresh("P1"), "probe", {{"on", rod}, {"at", tidy(share * board.plant().rods[k].length)}}},
            say("It measures %1 here.", rod));
    }
    return refused(say("Drop a probe on a heat rod."));
}

/// It drives the last input that pushes or turns a body, against that body's coordinate.
Drop drop_controller(Dropping& dropping) {
    const Document& document = dropping.board.document();
    if (document.inputs.members().empty())
        return refused(say("A controller needs an input to drive. Add a force, a torque or a rod first."));
    Record fields{{"input", document.inputs.members().front().key}};
    for (const Part& load : document.parts) {
        const Part* body = document.part(owner(load.fields["on"]));
        if (body == nullptr || !document.inputs.has(load.fields["value"].text())) continue;
        fields = {{"input", load.fields["value"]}, {"error", "-" + coordinate_names(*body).front()}};
        dropping.targets = {load.id};
    }
    const std::string input = fields["input"].text();
    fields.set("proportional", dropping.parameter(dropping.namer.fresh("K_P"), 10));
    fields.set("at", dropping.board.snapped(dropping.point));
    return dropping.add({dropping.namer.fresh("controller1"), "controller", std::move(fields)},
                        say("It drives %1.", input));
}

}  // namespace

Value Dropping::parameter(std::string name, Value value) {
    document.parameters.push_back({name, std::move(value)});
    return name;
}

Value Dropping::input(std::string name, double value) {
    document.inputs.set(name, value);
    return name;
}

double Dropping::like_the_last(std::string_view type, std::string_view field, double otherwise) const {
    for (const Part& part : board.document().parts) {
        const double value = part.type == type ? board.plant().evaluate(part.fields[field]) : 0;
        if (value > 0) otherwise = value;
    }
    return otherwise;
}

bool Dropping::is_undeflected() const {
    const State& start = board.plant().start;
    return std::all_of(start.begin(), start.begin() + 2 * board.system().coordinates,
                       [](double value) { return value == 0; });
}

void Dropping::name_gravity() {
    if (document.gravity.empty()) document.gravity = parameter(namer.fresh("g"), 9.81);
}

Drop Dropping::add(Part part, Message hint) {
    document.parts.push_back(std::move(part));
    return changed(document.parts.back().id, std::move(hint));
}

Drop Dropping::changed(std::string id, Message hint) {
    return {std::move(document), std::move(id), std::move(targets), std::move(hint)};
}

std::vector<PartType> droppable_types() {
    std::vector<PartType> types = catalogue();
    types.insert(std::ranges::find(types, "stop", &PartType::name) + 1,
                 {"motion", say("Shaker"), say("Shakes an anchor: an earthquake, a road or a vibrating pivot.")});
    types.insert(std::ranges::find(types, "torsion_spring", &PartType::name),
                 {"flywheel", say("Flywheel"),
                  say("A disc that turns about its centre. A torsion spring between two is a shaft.")});
    return types;
}

Drop plan_drop(const Board& board, std::string_view type, Vec2 point) {
    if (std::ssize(board.document().parts) + 3 > max_parts)
        return refused(say("A model can have at most %1 parts.", max_parts));
    Dropping dropping{board, point, board.unit(), board.draft(), Namer(board.document())};

    if (type == "spring" || type == "damper") return drop_span(dropping, type == "spring");
    if (type == "torsion_spring" || type == "torsion_damper") return drop_torsion(dropping, type == "torsion_spring");
    static const std::map<std::string_view, Drop (*)(Dropping&)> rules{
        {"anchor", drop_anchor},         {"mass", drop_mass},        {"link", drop_link},         {"force", drop_force},
        {"torque", drop_torque},         {"chain", drop_chain},      {"rod", drop_rod},           {"probe", drop_probe},
        {"controller", drop_controller}, {"pin", drop_pin},          {"friction", drop_friction}, {"stop", drop_stop},
        {"motion", drop_motion},         {"flywheel", drop_flywheel}};
    const auto rule = rules.find(type);
    return rule != rules.end() ? rule->second(dropping) : refused(say("There is no part of the type '%1'.", type));
}

}  // namespace oscilla
