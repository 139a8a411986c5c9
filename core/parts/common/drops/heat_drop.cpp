#include "core/parts/common/drops/heat_drop.h"

#include <algorithm>
#include <numeric>

#include "core/base/numbers.h"
#include "core/editing/heat.h"
#include "core/scene/heat.h"
#include "core/scene/scene.h"

namespace oscilla::parts {
namespace {

/// How near a damper's symbol a drop is meant for it, in units.
constexpr double dissipator_reach = 0.3;

/// Its temperature is T with its number, or θ where a rod has taken these.
Part new_heat_mass(DropContext& context, Vec2 at, double capacity) {
    const std::string number = context.namer.number_for({"heat_mass", "C"});
    const bool is_taken = std::ranges::any_of(context.document.parts,
                                              [](const Part& part) { return is_row(part) && row_prefix(part) == "T"; });
    return {"heat_mass" + number,
            "heat_mass",
            {{"capacity", context.parameter("C" + number, capacity)},
             {"coordinate", context.namer.fresh((is_taken ? "theta" : "T") + number)},
             {"at", tidy(at)}}};
}

/// Clear of the bodies, beneath a damper or friction.
Vec2 beneath(const DropContext& context, int dissipator) {
    const EditContext& canvas = context.canvas;
    const Vec2 spot = dissipation_spot(canvas.figure(), canvas.pose(), dissipator);
    double y = spot.y - 1.4 * context.unit;
    for (const Site& site : canvas.sites()) {
        if (std::abs(site.rest.x - spot.x) < context.unit && site.rest.y > y - 0.6 * context.unit)
            y = std::min(y, site.rest.y - 0.9 * context.unit);
    }
    return {tidy(rounded(spot.x, 6)), canvas.snapped(y)};
}

/// A brake on a flywheel that nothing else would turn gets something to stop.
Drop heat(DropContext& context, int dissipator, const Value& place, const std::string& selected) {
    constexpr double spin = 4;
    const Plant& plant = context.canvas.plant();
    Part& source = context.document.parts[dissipator];
    source.fields.set("heats", place);
    const std::string id = context.targets.emplace_back(source.id);
    const int contact = plant.system->primitives[dissipator].contact;
    const auto has_rate = [](const Part& part) { return part.fields.has("start_rate"); };
    if (contact < 0 || !context.canvas.is_pulley(plant.contacts[contact].body) || !plant.elements.empty() ||
        !plant.constraints.empty() || std::ranges::any_of(context.document.parts, has_rate))
        return context.changed(selected, say("What %1 dissipates heats %2.", id, owner(place)));
    Part& wheel = *context.document.part(owner(source.fields["on"]));
    wheel.fields.set("start_rate", spin);
    return context.changed(selected, say("%1 starts spinning, and %2 heats %3.", wheel.id, id, owner(place)));
}

/// A drawn model stores about a joule, which warms this by some kelvin.
Drop add_heated_mass(DropContext& context, int dissipator) {
    const std::string id =
        context.document.parts.emplace_back(new_heat_mass(context, beneath(context, dissipator), 0.1)).id;
    return heat(context, dissipator, id, id);
}

Drop add_conductor(DropContext& context, Record fields, Message hint) {
    const std::string number = context.namer.number_for({"conductor", "G"});
    // A time constant of a few seconds with the smaller of the capacities.
    double capacity = HUGE_VAL;
    for (const std::string& id : context.targets) {
        const int rod = context.canvas.system().primitives[part_index(context.canvas.document(), id)].rod;
        const std::vector<double>& cells = context.canvas.plant().rods[rod].capacity;
        capacity = std::min(capacity, std::accumulate(cells.begin(), cells.end(), 0.0));
    }
    fields.set("conductance",
               context.parameter("G" + number, capacity > 0 && capacity < 1e100 ? rounded(capacity / 5, 1) : 1));
    return context.add({"conductor" + number, "conductor", std::move(fields)}, std::move(hint));
}

/// The two nearest sites that the drop lies between.
std::optional<std::pair<ThermalSite, ThermalSite>> sites_around(const DropContext& context,
                                                                const std::vector<ThermalSite>& sites) {
    constexpr std::size_t most_tried = 8;
    for (std::size_t far = 1; far < std::min(sites.size(), most_tried); ++far) {
        for (std::size_t near = 0; near < far; ++near) {
            const ThermalSite& a = sites[near];
            const ThermalSite& b = sites[far];
            if (dot(a.spot - context.point, b.spot - context.point) >= 0 || norm(a.spot - b.spot) > 6 * context.unit ||
                distance_to_segment(context.point, a.spot, b.spot) > 0.55 * context.unit)
                continue;
            return std::pair(a.spot.x, -a.spot.y) < std::pair(b.spot.x, -b.spot.y) ? std::pair(a, b) : std::pair(b, a);
        }
    }
    return std::nullopt;
}

Drop lead_to_ambient(DropContext& context, const ThermalSite& site) {
    const Vec2 offset = context.point - site.spot;
    const bool is_level = site.place.is_text() ? std::abs(offset.x) >= std::abs(offset.y) || site.distance < 0
                                               : std::abs(offset.x) > std::abs(offset.y) + 0.1 * context.unit;
    const Vec2 side = is_level ? Vec2{site.distance < 0 ? 1 : std::copysign(1.0, offset.x), 0}
                               : Vec2{0, std::copysign(1.0, offset.y)};
    context.targets = {owner(site.place)};
    return add_conductor(context,
                         {{"from", site.place},
                          {"to", ambient_place(context.document)},
                          {"at", tidy(site.spot + context.canvas.snapped(1.8 * context.unit) * side)}},
                         say("It leads from %1 to the ambient.", owner(site.place)));
}

}  // namespace

Drop drop_heat_mass(DropContext& context) {
    const EditContext& canvas = context.canvas;
    if (const int source = dissipator_near(canvas, context.point, dissipator_reach * context.unit); source >= 0)
        return add_heated_mass(context, source);
    Vec2 at = canvas.snapped(context.point);
    for (const Figure::Row& row : canvas.figure().rods) {
        const Vec2 offset = context.point - row.at;
        if (std::abs(offset.y) < 0.3 * context.unit && std::abs(offset.x) > 0.5 * context.unit) at.y = row.at.y;
        if (std::abs(offset.x) < 0.3 * context.unit && std::abs(offset.y) > 0.5 * context.unit) at.x = row.at.x;
    }
    Part mass = new_heat_mass(context, at, context.like_the_last("heat_mass", "capacity", 10));
    if (canvas.system().rods.empty()) mass.fields.set("start", 80);
    return context.add(std::move(mass), say("A body with one temperature. Drop a conductor beside it."));
}

Drop drop_conductor(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::vector<ThermalSite> sites = thermal_sites(canvas, context.point);
    int source = dissipator_near(canvas, context.point, dissipator_reach * context.unit);
    if (source >= 0 && sites.empty()) return add_heated_mass(context, source);
    if (const auto ends = source < 0 ? sites_around(context, sites) : std::nullopt) {
        context.targets = {owner(ends->first.place), owner(ends->second.place)};
        return add_conductor(context, {{"from", ends->first.place}, {"to", ends->second.place}},
                             say("It joins %1 and %2.", context.targets[0], context.targets[1]));
    }
    if (sites.empty() || (source < 0 && sites[0].distance > 1.8 * context.unit))
        return refused(say("Drop it between two heat masses or rods, beside one, or on a damper or a friction."));
    if (source < 0) {  // in the gap between a damper and what it is to heat
        source = dissipator_near(canvas, context.point, 1.5 * context.unit);
        if (source < 0 || canvas.document().parts[source].fields.has("heats"))
            return lead_to_ambient(context, sites[0]);
        const Vec2 spot = dissipation_spot(canvas.figure(), canvas.pose(), source);
        if (dot(spot - context.point, sites[0].spot - context.point) >= 0) return lead_to_ambient(context, sites[0]);
    }
    context.targets = {owner(sites[0].place)};
    return heat(context, source, sites[0].place, canvas.document().parts[source].id);
}

std::optional<Drop> drop_heated_rod(DropContext& context) {
    const int source = dissipator_near(context.canvas, context.point, dissipator_reach * context.unit);
    if (source < 0) return std::nullopt;
    Namer& namer = context.namer;
    const std::string id = namer.fresh("rod1");
    const Record insulated{{"heat_flow", 0}};
    Record fields{{"cells", context.parameter(namer.fresh("N"), 20)},
                  {"capacity", context.parameter(namer.fresh("C"), 0.01)},
                  {"conductance", context.parameter(namer.fresh("lambda"), 0.1)},
                  {"left", insulated},
                  {"right", insulated},
                  {"coordinate", namer.fresh_prefix("T")},
                  {"at", tidy(beneath(context, source) - Vec2{0.06 * context.unit, 0})}};
    context.document.parts.push_back({id, "rod", std::move(fields)});
    return heat(context, source, Record{{"part", id}, {"at", 0.02}}, id);
}

std::optional<Drop> drop_thermostat(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::vector<ThermalSite> sites = thermal_sites(canvas, context.point);
    if (sites.empty() || !sites[0].place.is_text() || sites[0].distance > 1.5 * context.unit) return std::nullopt;
    const std::string& id = sites[0].place.text();
    Value heater = context.document.part(id)->fields["heating"];
    if (heater.empty()) heater = context.input("P" + context.namer.number_for({"P"}, id), 0);
    const std::optional<Signal> input = canvas.system().names.find(heater.text());
    if (!context.document.inputs.has(heater.text()) || (input && canvas.system().is_driven(input->index)))
        return std::nullopt;
    context.document.part(id)->fields.set("heating", heater);
    // The set point lies above the ambient of 20 °C, and near the start.
    const double start =
        canvas.plant().start[canvas.system().temperature_slot(canvas.system().rods[sites[0].rod].cell)];
    const double rise = std::max(10.0, std::round(start) - 30);
    const Value goal = context.parameter(context.namer.fresh("T_set"), 20 + rise, "°C");
    const double power = rounded(0.4 * rise * canvas.plant().rods[sites[0].rod].capacity[0], 1);
    const Record relay{{"on", context.parameter(context.namer.fresh("P_on"), power, "W")},
                       {"band", context.parameter(context.namer.fresh("Delta_T"), 4, "K")}};
    const Vec2 at =
        sites[0].distance < 0.6 * context.unit ? sites[0].spot + Vec2{0, 1.2 * context.unit} : context.point;
    context.targets = {id};
    return context.add({context.namer.fresh("controller1"),
                        "controller",
                        {{"input", heater},
                         {"error", goal.text() + "-" + coordinate_names(*canvas.document().part(id)).front()},
                         {"relay", relay},
                         {"at", canvas.snapped(at)}}},
                       say("A thermostat that switches the heater of %1.", id));
}

}  // namespace oscilla::parts
