#include "core/editing/tracks.h"

#include <algorithm>
#include <numbers>

#include "core/editing/edit_context.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

Value curve_path(Guide guide, const std::string& q, const std::string& R) {
    const std::string rise = R + "*(1-cos(" + q + "))";
    if (guide == Guide::circle) return List{R + "*sin(" + q + ")", rise};
    if (guide == Guide::cycloid) return List{R + "*(" + q + "+sin(" + q + "))", rise};
    if (guide == Guide::parabola) return List{q, q + "^2/(2*" + R + ")"};
    return List{q, R + "*(1-cos(" + q + "/" + R + "))"};
}

/// The curve that a mass's path is written as, and the name of its radius.
std::pair<Guide, std::string> curve_of(const Part& mass) {
    const Value path = VectorFormula::from(mass.fields["path"]).field();
    for (const std::string& name : names_used(path)) {
        for (const Guide guide : {Guide::circle, Guide::parabola, Guide::cycloid}) {
            if (VectorFormula::from(curve_path(guide, coordinate_names(mass).front(), name)).field() == path)
                return {guide, name};
        }
    }
    return {Guide::typed, {}};
}

/// Gives a mass's one coordinate the letter of its kind, wherever it is used.
std::string reletter(Document& document, const std::string& mass, const std::string& letter) {
    std::string old = coordinate_names(*document.part(mass)).front();
    const std::size_t digits = old.find_last_not_of("0123456789") + 1;
    if (old.substr(0, digits) == letter) return old;
    std::string name = Namer(document).fresh(letter + old.substr(digits));
    rename_symbols(document, {{old, name}});
    return name;
}

void set_coordinate_count(Document& document, Part& mass, Guide guide) {
    const std::string number = mass.id.substr(mass.id.find_last_not_of("0123456789") + 1);
    const int before = coordinate_count(mass);
    Namer namer(document);
    mass.fields.set("path", {});
    mass.fields.set("track", guide == Guide::free ? Value("free") : guide == Guide::fixed ? Value("fixed") : Value());
    mass.fields.set("coordinate", guide == Guide::fixed ? Value()
                                  : guide == Guide::free
                                      ? Value(List{namer.fresh("x" + number), namer.fresh("y" + number)})
                                      : Value(namer.fresh("q" + number)));
    for (const char* field : {"start", "start_rate"}) {
        const Value& old = mass.fields[field];
        if (!old.empty())
            mass.fields.set(field, before == 2 ? old.item(0) : guide == Guide::free ? Value(List{old, 0}) : old);
        if (guide == Guide::fixed) mass.fields.set(field, {});
    }
}

}  // namespace

Guide guide_of(const Part& mass) {
    if (coordinate_count(mass) != 1) return is_fixed_mass(mass) ? Guide::fixed : Guide::free;
    return mass.fields.has("path") ? curve_of(mass).first : Guide::straight;
}

void set_guide(Document& document, const Plant& plant, const std::string& mass, Guide guide, double size) {
    const Document before = document;
    Part& part = *document.part(mass);
    const Guide was = guide_of(part);
    const auto is_curve = [](Guide kind) { return kind >= Guide::circle && kind <= Guide::typed; };
    if (guide == was) return;
    if (guide == Guide::fixed && !part.fields.has("on")) throw Error(say("choose the body that carries it first."));
    if (is_curve(was)) {
        part.fields.set("start", {});
        part.fields.set("start_rate", {});
    }
    if (guide == Guide::free) set_carrier(document, plant, mass, {});
    if (guide == Guide::fixed && was == Guide::straight) {
        const VectorFormula way = formula_from(part.fields["start"]) * direction_formula(part.fields["track"]);
        part.fields.set("at", (VectorFormula::from(part.fields["at"]) + way).field());
    }
    if (guide >= Guide::free || was >= Guide::free) set_coordinate_count(document, part, guide);
    if (is_curve(guide)) {
        std::string radius = curve_of(part).second;
        if (radius.empty()) {
            radius = named_length(document, "R", guide == Guide::circle || guide == Guide::parabola ? size : size / 2)
                         .text();
            document.parameters.back().min = tidy(size / 10);
            document.parameters.back().max = tidy(4 * size);
        }
        const bool is_angle = guide == Guide::circle || guide == Guide::cycloid;
        part.fields.set("track", {});
        part.fields.set("path", curve_path(guide, reletter(document, mass, is_angle ? "theta" : "x"), radius));
        part.fields.set("start", is_angle ? std::numbers::pi / (guide == Guide::circle ? 3 : 2) : tidy(size));
    } else if (guide == Guide::straight) {
        part.fields.set("path", {});
        reletter(document, mass, "q");
    }
    sweep_up(before, document);
}

void set_carrier(Document& document, const Plant& plant, const std::string& id, const std::string& carrier) {
    Record& fields = document.part(id)->fields;
    if (fields["on"].text() == carrier) return;
    const auto frame_of = [&](const std::string& name) {
        const int part = part_index(*plant.document, name);
        const int body = part >= 0 ? plant.system->primitives[part].body : -1;
        return body >= 0 ? body : plant.system->missing_body();
    };
    for (int body = frame_of(carrier); plant.bodies[body].coordinate >= 0; body = plant.bodies[body].hinge.body) {
        if (body == frame_of(id)) throw Error(say("'%1' is carried by this part, and so cannot carry it.", carrier));
    }
    const Plant::Body& from = plant.bodies[frame_of(fields["on"].text())];
    const Plant::Body& to = plant.bodies[frame_of(carrier)];
    const Vec2 back{to.along.x, -to.along.y};
    const Vec2 place = from.origin + from.arm(VectorFormula::from(fields["at"]).in(plant));
    fields.set("at", tidy(rotated(place - to.origin, back)));
    fields.set("on", carrier.empty() ? Value() : carrier);
    if (from.along == to.along || guide_of(*document.part(id)) != Guide::straight) return;
    const Vec2 track = rotated(from.arm(direction(plant.evaluate(fields["track"]))), back);
    fields.set("track", angle_value(std::atan2(track.y, track.x)));
}

}  // namespace oscilla
