#include "core/parts/common/looks/slack_look.h"

#include <algorithm>
#include <map>

#include "core/scene/outline.h"
#include "core/scene/wraps.h"

namespace oscilla::parts {

std::vector<std::optional<double>> slack_of_spans(const Instant& instant, const Mechanics<double>& pose, int part) {
    std::vector<Plant::RopeSpan> spans = instant.plant->rope_spans();
    std::erase_if(spans, [&](const Plant::RopeSpan& span) { return span.part != part; });
    const auto length_of = [&](const Plant::RopeSpan& span) {
        const Tangent straight = tangent_of(pose, *span.measure);
        return norm(straight.to - straight.from) + 1e-100;
    };
    std::map<int, double> sections;
    for (const Plant::RopeSpan& span : spans) sections[span.contact] += length_of(span);
    std::vector<std::optional<double>> slack(spans.size());
    for (std::size_t k = 0; k < spans.size(); ++k) {
        const int contact = spans[k].contact;
        if (contact >= 0)
            slack[k] = std::max(instant.contacts[contact].slack, 0.0) * length_of(spans[k]) / sections[contact];
    }
    return slack;
}

std::vector<Vec2> sagging_line(Vec2 from, Vec2 to, double slack) {
    constexpr int pieces = 36;
    const Vec2 heading = normalized(to - from);
    const Vec2 down = normalized(Vec2{0, -0.4 - std::abs(heading.x)} - upper_side(heading));
    const double wanted = norm(to - from) + slack;
    std::vector<Vec2> points(pieces + 1, from);
    double low = 0;
    double high = wanted;
    for (int pass = 0; pass < 20; ++pass) {
        const double sag = 0.5 * (low + high);
        double length = 0;
        for (int k = 1; k <= pieces; ++k) {
            const double share = static_cast<double>(k) / pieces;
            points[k] = from + share * (to - from) + 4 * sag * share * (1 - share) * down;
            length += norm(points[k] - points[k - 1]);
        }
        (length < wanted ? low : high) = sag;
    }
    return points;
}

}  // namespace oscilla::parts
