#include <algorithm>
#include <numeric>

#include "core/formula/parser.h"
#include "core/parts/common/looks/span_look.h"

namespace oscilla::parts::series {
namespace {

struct DrawnStage {
    const Value* fields;
    SymbolPlace place;

    [[nodiscard]] bool has(const char* field) const { return !(*fields)[field].empty(); }
};

/// The stages side by side along the symbol's place, each as long as its share of the stretch makes it.
std::vector<DrawnStage> lay_out_stages(const Figure& figure, const State& state, double magnification, int part,
                                       const SymbolPlace& whole) {
    const Plant& plant = *figure.plant;
    const List& given = plant.document->parts[part].fields["stages"].list();
    const std::size_t count = std::min<std::size_t>(given.size(), max_records);
    const double usual = whole.usual_length / static_cast<double>(count);
    const double length = norm(whole.to - whole.from);
    std::vector<double> lengths(count, usual);
    std::vector<double> compliances(count);
    double left = length - whole.usual_length;
    for (int k = plant.system->primitives[part].inner_state; k >= 0 && k < plant.system->inner_count; ++k) {
        if (plant.system->inner_states[k].part != part) break;
        const double stretch = state[plant.system->inner_slot(k)] * (figure.linear ? magnification : 1);
        lengths[plant.system->inner_states[k].entry] += stretch;
        left -= stretch;
    }
    for (std::size_t k = 0; k < count; ++k)
        compliances[k] =
            given[k]["damping"].empty() ? 1 / std::max(plant.evaluate(given[k]["stiffness"], 1), 1e-100) : 0;
    if (count > 0 && std::ranges::max(compliances) == 0) compliances.back() = 1;
    const double compliance = std::accumulate(compliances.begin(), compliances.end(), 0.0);
    for (std::size_t k = 0; k < count; ++k)
        lengths[k] = std::clamp(lengths[k] + left * compliances[k] / compliance, 0.25 * usual, 1e3 * usual);

    const Vec2 run = (whole.to - whole.from) / std::accumulate(lengths.begin(), lengths.end(), 0.0);
    std::vector<DrawnStage> stages;
    Vec2 from = whole.from;
    for (std::size_t k = 0; k < count; ++k) {
        stages.push_back({&given[k], {from, from + lengths[k] * run, usual, whole.side}});
        from = stages.back().place.to;
    }
    return stages;
}

/// Where a stage's spring lies, for `way` +1, or its damper. If it has both, they lie beside each other between two
/// yokes.
SymbolPlace place_in(const DrawnStage& stage, double way, double unit) {
    const SymbolPlace& place = stage.place;
    if (!stage.has("stiffness") || !stage.has("damping")) return place;
    const Vec2 lead = 0.1 * (place.to - place.from);
    const Vec2 aside = way * 0.1 * unit * place.side;
    return {place.from + lead + aside, place.to - lead + aside, 0.8 * place.usual_length, way * place.side};
}

Notation value_label(const Stage& stage, const Value& value, std::string_view unit) {
    try {
        return stage.label_of(value.is_text() ? parse_formula(value.text()) : Expression(value.number()), unit);
    } catch (const Error&) {
        return {};  // the part is marked as faulty
    }
}

void draw_stages(const Stage& stage, int part) {
    const Pen pen = stage.pen(part, Role::element);
    const std::optional<SymbolPlace> whole = draw_span_ends(stage, pen, part);
    if (!whole) return;
    const std::vector<DrawnStage> stages =
        lay_out_stages(stage.figure, stage.instant.state, stage.magnification, part, *whole);
    if (stages.empty()) pen.line({whole->from, whole->to});
    for (const DrawnStage& drawn : stages) {
        const SymbolPlace spring = place_in(drawn, 1, stage.unit);
        const SymbolPlace damper = place_in(drawn, -1, stage.unit);
        const auto label = [&](const SymbolPlace& at, const char* field, std::string_view unit) {
            if (stage.blank.em > 0)
                pen.label_beside(0.5 * (at.from + at.to) + 0.07 * stage.unit * at.side, at.side,
                                 value_label(stage, (*drawn.fields)[field], unit));
        };
        if (drawn.has("stiffness")) {
            pen.coil(spring.from, spring.to, spring.usual_length);
            label(spring, "stiffness", "N/m");
        }
        if (drawn.has("damping")) {
            pen.dashpot(damper.from, damper.to, damper.usual_length);
            label(damper, "damping", "N·s/m");
        }
        for (const auto end : {&SymbolPlace::from, &SymbolPlace::to}) {
            if (spring.*end == damper.*end) continue;
            pen.line({spring.*end, damper.*end});
            pen.line({drawn.place.*end, 0.5 * (spring.*end + damper.*end)});
        }
        if (&drawn != &stages.back()) pen.dot(drawn.place.to, 0.022 * stage.unit);
    }
}

void add_solids(SolidBuilder& space, int part) {
    add_span_solids(space, part, [&](const SymbolPlace& whole) {
        for (const DrawnStage& drawn :
             lay_out_stages(space.figure, space.instant.state, space.magnification, part, whole)) {
            const SymbolPlace spring = place_in(drawn, 1, space.unit);
            const SymbolPlace damper = place_in(drawn, -1, space.unit);
            if (drawn.has("stiffness")) space.add_coil(spring.from, spring.to, spring.usual_length, 0.14 * space.unit);
            if (drawn.has("damping")) space.add_dashpot(damper.from, damper.to, damper.usual_length, 0.11 * space.unit);
            if (!drawn.has("stiffness") || !drawn.has("damping")) continue;
            for (const auto end : {&SymbolPlace::from, &SymbolPlace::to}) {
                space.add_between(Solid::Form::cylinder, spring.*end, damper.*end, 0.025 * space.unit);
                space.add_between(Solid::Form::cylinder, drawn.place.*end, 0.5 * (spring.*end + damper.*end),
                                  0.025 * space.unit);
            }
        }
    });
}

}  // namespace

PartLook look() { return {Layer::spans, draw_stages, add_solids}; }

}  // namespace oscilla::parts::series
