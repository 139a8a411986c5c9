#include "core/editing/alignment.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/numbers.h"
#include "core/editing/place_formulas.h"
#include "core/editing/references.h"

namespace oscilla {
namespace {

/// The sine of the angle by which a span that is meant to lie along a track may miss it.
constexpr double widest_miss = 0.6;

struct GuidedSpan {
    Value from, to;
    VectorFormula axis;
    bool is_new;
    bool is_plain;  ///< a spring between two points, which takes only its anchor along
};

/// The line that a point or a circle's centre moves along. A free body is taken to hang.
std::optional<VectorFormula> guide_of_end(const Document& document, const Value& end) {
    const Part* part = document.part(owner(end));
    if (part != nullptr && (is_fixed_mass(*part) || (is_circle(end) && has_trait(*part, Trait::hinged))))
        part = document.part(carrier_of(*part));
    if (part == nullptr || !has_trait(*part, Trait::movable) || has_trait(*part, Trait::hinged)) return std::nullopt;
    if (coordinate_count(*part) > 1) {
        return is_circle(end) ? std::optional(VectorFormula{Expression(0), Expression(1)}) : std::nullopt;
    }
    const Part* carrier = document.part(carrier_of(*part));
    if (is_fixed_mass(*part) || part->fields.has("path") || part->fields.has("surface_radius") ||
        (carrier != nullptr && !has_trait(*carrier, Trait::support)))
        return std::nullopt;
    return direction_formula(part->fields["track"]);
}

/// From where a span in that direction leaves its first end to where it meets its second.
std::optional<VectorFormula> tangent_gap(const Document& document, const GuidedSpan& span) {
    const auto touch = [&](const Value& end) -> std::optional<VectorFormula> {
        const std::optional<VectorFormula> centre = zero_place_formula(document, end);
        const VectorFormula offset = formula_from(end["radius"]) * perpendicular(span.axis);
        if (!centre) return std::nullopt;
        return end["sense"].text() == "clockwise" ? *centre + offset : *centre - offset;
    };
    const std::optional<VectorFormula> from = touch(span.from);
    const std::optional<VectorFormula> to = touch(span.to);
    return from && to ? std::optional(*to - *from) : std::nullopt;
}

/// The sine of the angle between a span and its axis; 1 if it runs the other way.
double miss_of(const Plant& values, const Document& document, const GuidedSpan& span) {
    const std::optional<VectorFormula> formula = tangent_gap(document, span);
    const Vec2 gap = formula ? formula->in(values) : Vec2{};
    const Vec2 axis = span.axis.in(values);
    return dot(gap, axis) > 0 ? std::abs(cross(normalized(gap), axis)) : 1;
}

/// Those that lie along a track, and those of the part `fresh` that roughly do.
std::vector<GuidedSpan> guided_spans(const Plant& plant, const std::string& fresh) {
    const Document& document = *plant.document;
    const auto is_wound = [](const Part& part) {
        return part.fields.has("route") || is_circle(part.fields["from"]) || is_circle(part.fields["to"]);
    };
    std::vector<GuidedSpan> spans;
    if (std::ranges::none_of(document.parts, is_wound)) return spans;
    for (const Part& part : document.parts) {
        const bool is_new = part.id == fresh;
        const List ends = find_field(part, "rest_length") != nullptr || find_field(part, "axis") != nullptr
                              ? List{part.fields["from"], part.fields["to"]}
                              : part.fields["route"].list();
        for (std::size_t k = 0; k + 1 < ends.size(); ++k) {
            std::optional<GuidedSpan> best;
            double least = is_new ? widest_miss : 1e-9;
            for (const Value& end : {ends[k], ends[k + 1]}) {
                const std::optional<VectorFormula> guide = guide_of_end(document, end);
                if (!guide) continue;
                for (const VectorFormula& axis : {*guide, VectorFormula{} - *guide}) {
                    GuidedSpan span{ends[k], ends[k + 1], axis, is_new, !is_wound(part)};
                    const double miss = miss_of(plant, document, span);
                    if (miss >= least) continue;
                    least = miss;
                    best = std::move(span);
                }
            }
            if (best) spans.push_back(std::move(*best));
        }
    }
    std::ranges::stable_partition(spans, [](const GuidedSpan& span) { return !span.is_new; });
    return spans;
}

/// Shifts the part `root`, which carries one end of the span, across the span's axis.
void shift_into_line(const Plant& values, Document& document, const GuidedSpan& span, const std::string& root) {
    std::optional<VectorFormula> error = tangent_gap(document, span);
    Part* part = document.part(root);
    if (!error || part == nullptr || !part->fields["at"].is_list()) return;
    const Vec2 axis = span.axis.in(values);
    const bool is_named = !names_in(span.axis.x).empty();
    if (!is_named && axis.x == 0) {
        error->y = {};
    } else if (!is_named && axis.y == 0) {
        error->x = {};
    } else {
        *error = *error - Expression(rounded(dot(error->in(values), axis), 3)) * span.axis;
    }
    const VectorFormula at = VectorFormula::from(part->fields["at"]);
    part->fields.set("at", (root == root_of(document, owner(span.from)) ? at + *error : at - *error).field());
}

/// How much speaks for leaving each root where it is: first that it is an anchor which was just moved, then that it
/// lies on a slope, then how many parts hang on it.
std::map<std::string, double> firmness_of_roots(const Document& document, const std::vector<std::string>& moved) {
    std::map<std::string, double> firmness;
    for (const Part& part : document.parts) {
        const VectorFormula track = direction_formula(coordinate_count(part) == 1 ? part.fields["track"] : Value());
        if (track.x.op() != Op::number) firmness[part.id] += 100;
        if (std::ranges::count(moved, part.id) > 0) firmness[part.id] += has_trait(part, Trait::support) ? 1000 : 0.5;
        if (!carrier_of(part).empty()) firmness[root_of(document, part.id)] += 1;
    }
    return firmness;
}

/// Spreads outward from the firmest root, so that no shift spoils an earlier one.
void line_up_spans(const Plant& values, Document& document, std::vector<GuidedSpan> spans,
                   const std::vector<std::string>& moved) {
    if (spans.empty()) return;
    std::map<std::string, double> firmness = firmness_of_roots(document, moved);
    std::set<std::string> settled;
    std::set<std::string> shifted;
    const auto roots = [&](const GuidedSpan& span) {
        return std::pair(root_of(document, owner(span.from)), root_of(document, owner(span.to)));
    };
    while (!spans.empty()) {
        const auto next = std::ranges::find_if(spans, [&](const GuidedSpan& span) {
            return settled.contains(roots(span).first) || settled.contains(roots(span).second);
        });
        if (next == spans.end()) {
            std::string firmest;
            for (const GuidedSpan& span : spans) {
                for (const std::string& root : {roots(span).first, roots(span).second}) {
                    if (!span.is_plain && (firmest.empty() || firmness[root] > firmness[firmest])) firmest = root;
                }
            }
            if (firmest.empty()) return;
            settled.insert(firmest);
            continue;
        }
        const GuidedSpan span = *next;  // NOLINT(performance-unnecessary-copy-initialization): it is erased
        spans.erase(next);
        auto [near, far] = roots(span);
        if (!settled.contains(near)) std::swap(near, far);
        const Part* follower = document.part(far);
        if (follower == nullptr || (span.is_plain && !has_trait(*follower, Trait::support)) ||
            !settled.insert(far).second)
            continue;
        if (!span.is_new && !shifted.contains(near) && miss_of(values, document, span) < 1e-9) continue;
        shift_into_line(values, document, span, far);
        shifted.insert(far);
    }
}

}  // namespace

void line_up(Document& document, const std::string& id) {
    const SharedPlant plant = assemble(document);
    line_up_spans(*plant, document, guided_spans(*plant, id), {});
}

void keep_ropes_in_line(const Plant& before, Document& after, const std::vector<std::string>& moved) {
    line_up_spans(before, after, guided_spans(before, {}), moved);
}

void keep_anchors_in_line(const Document& before, Document& after) {
    for (const Part& part : before.parts) {
        for (const auto& [held, other] : {std::pair("from", "to"), std::pair("to", "from")}) {
            if (!part.fields.has("axis") || !part.fields[held].is_text()) continue;
            Part* anchor = after.part(part.fields[held].text());
            const Part* earlier = before.part(part.fields[held].text());
            const Part* now = after.part(part.id);
            if (anchor == nullptr || earlier == nullptr || now == nullptr || !has_trait(*anchor, Trait::support) ||
                now->fields[held] != part.fields[held] || owner(now->fields[other]) != owner(part.fields[other]))
                continue;
            const std::optional<VectorFormula> was = zero_place_formula(before, part.fields[other]);
            const std::optional<VectorFormula> is = zero_place_formula(after, now->fields[other]);
            List at = anchor->fields["at"].list();
            if (!was || !is || at.size() != 2) continue;
            const Value offset = (VectorFormula::from(earlier->fields["at"]) - *was).field();
            for (std::size_t k = 0; k < 2; ++k) {
                const bool follows = earlier->fields["at"].item(k).is_text() && offset.item(k) == Value(0);
                if (follows && (*is - *was).field().item(k) != Value(0)) at[k] = is->field().item(k);
            }
            anchor->fields.set("at", std::move(at));
        }
    }
}

}  // namespace oscilla
