#include "core/editing/heat.h"

#include <algorithm>

#include "core/scene/heat.h"

namespace oscilla {

std::vector<ThermalSite> thermal_sites(const EditContext& canvas, Vec2 point) {
    std::vector<ThermalSite> sites;
    for (int k = 0; k < std::ssize(canvas.figure().rods); ++k) {
        const Figure::Row& row = canvas.figure().rods[k];
        const std::string& id = canvas.document().parts[canvas.system().rods[k].part].id;
        if (row.look == Look::heat_mass) {
            sites.push_back({id, k, row.at, norm(point - row.at) - row.size / 2});
            continue;
        }
        const double share = std::round(50 * std::clamp((point.x - row.at.x) / row.size, 0.0, 1.0)) / 50;
        const Value& length = field_value(*canvas.document().part(id), "length");
        const Value z = share == 1 ? length : Value(tidy(share * canvas.plant().rods[k].length));
        const Vec2 spot = row.at + Vec2{share * row.size, 0};
        sites.push_back(
            {Record{{"part", id}, {"at", z}}, k, spot, norm(point - spot) - rod_half_height * canvas.unit()});
    }
    std::ranges::stable_sort(sites, {}, &ThermalSite::distance);
    return sites;
}

int dissipator_near(const EditContext& canvas, Vec2 point, double reach) {
    int found = -1;
    for (int k = 0; k < std::ssize(canvas.document().parts); ++k) {
        if (find_field(canvas.document().parts[k], "heats") == nullptr || canvas.figure().faulty[k]) continue;
        const double distance = norm(point - dissipation_spot(canvas.figure(), canvas.pose(), k));
        if (distance > reach) continue;
        reach = distance;
        found = k;
    }
    return found;
}

std::vector<Handle> thermal_handles(const EditContext& canvas, int part) {
    if (const int index = canvas.system().primitives[part].conductor; index >= 0) {
        const auto& [from, to] = canvas.figure().conductors[index].ends;
        return {{Handle::Kind::end, part, port_edge(from, to.centre), "from"},
                {Handle::Kind::end, part, port_edge(to, from.centre), "to"}};
    }
    const int place = heated_place(canvas.system(), part);
    if (place < 0) return {};
    const Vec2 spot = dissipation_spot(canvas.figure(), canvas.pose(), part);
    return {{Handle::Kind::end, part, port_edge(thermal_port(canvas.figure(), place, spot), spot), "heats"}};
}

Dragged reconnect_thermal(const EditContext& canvas, const Handle& handle, Vec2 point) {
    const Part& part = canvas.document().parts[handle.part];
    const Value& other = part.fields[handle.field == "from" ? "to" : "from"];
    const std::vector<ThermalSite> sites = thermal_sites(canvas, point);
    Dragged dragged{canvas.draft()};
    Record& fields = dragged.document.parts[handle.part].fields;
    if (!sites.empty() && sites[0].distance < 0.2 * canvas.unit()) {
        if (sites[0].place == other) return {canvas.document()};
        dragged.target = owner(sites[0].place);
        fields.set(handle.field, sites[0].place);
        if (handle.field != "heats" && !owner(other).empty()) fields.set("at", {});
    } else if (handle.field == "heats") {
        fields.set("heats", {});
    } else if (owner(other).empty()) {
        return {canvas.document()};
    } else {
        if (!fields[handle.field].record().has("temperature"))
            fields.set(handle.field, ambient_place(dragged.document));
        fields.set("at", canvas.snapped(point));
    }
    sweep_up(canvas.document(), dragged.document);
    return dragged;
}

Value ambient_place(Document& document) {
    const std::string name = document.inputs.has("TU") ? "TU" : Namer(document).fresh("TU");
    if (!document.inputs.has(name)) document.inputs.set(name, 20);
    return Record{{"temperature", name}};
}

}  // namespace oscilla
