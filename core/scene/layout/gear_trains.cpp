// Which gears have teeth, a belt or a rack, and how many teeth.

#include <algorithm>
#include <functional>
#include <numbers>
#include <set>

#include "core/scene/gears.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"

namespace oscilla {
namespace {

/// A greater ratio than this, either way, leaves no room for teeth.
constexpr double largest_drawn_ratio = 40;

/// q(from) − q(carrier) = ratio·(q(to) − q(carrier))
struct GearPair {
    int from, to, carrier;
    double ratio;
};

class GearLayout {
public:
    explicit GearLayout(Figure& figure) : figure_(figure), plant_(*figure.plant), start_(plant_), moved_(plant_) {
        State state = plant_.start;
        start_.place_bodies(state.data());
        for (int k = 0; k < plant_.system->missing_body(); ++k) {
            const Plant::Body& body = plant_.bodies[k];
            for (int axis = 0; axis < body.coordinate_count() && !body.is_curved; ++axis)
                state[body.coordinate + axis] += 0.4 + 0.3 * std::cos(2.4 * k * k + axis);
        }
        moved_.place_bodies(state.data());
    }

    void run() {
        for (std::size_t k = 0; k < plant_.constraints.size(); ++k) {
            const std::vector<Plant::Term>& terms = plant_.constraints[k].terms;
            if (plant_.constraints[k].kind != ConstraintKind::gear) continue;
            const GearPair pair{terms[1].measure.to.body, terms[0].measure.to.body,
                                terms.size() > 2 ? terms[2].measure.to.body : -1, -terms[0].factor / terms[1].factor};
            if (pair.ratio != 0 && std::isfinite(pair.ratio) && pair.from != pair.to)
                figure_.transmissions[k] = transmission(pair);
        }
        std::vector<bool> is_done(figure_.gears.size());
        for (const bool fixed_only : {true, false}) {  // teeth on the ground must not creep
            for (int k = 0; k < std::ssize(figure_.gears); ++k) {
                if (!is_done[k] && (!fixed_only || plant_.bodies[figure_.gears[k].body].coordinate < 0))
                    cut_teeth(train_from(k, is_done));
            }
        }
        for (int k = 0; k < plant_.system->missing_body(); ++k) size_wheel(k);
    }

private:
    /// Whether it can have teeth about its origin.
    [[nodiscard]] bool is_axle(int body) const {
        return body != plant_.system->missing_body() && figure_.bodies[body].look != Look::disc &&
               (plant_.bodies[body].is_link() || plant_.bodies[body].coordinate < 0);
    }

    int gear(const Figure::Gear& wanted) {
        std::vector<int>& own = figure_.bodies[wanted.body].gears;
        for (const int k : own) {
            const Figure::Gear& known = figure_.gears[k];
            if (wanted.idler_ratio == 0 && known.is_internal == wanted.is_internal &&
                std::abs(known.radius - wanted.radius) < 0.02 * wanted.radius)
                return k;
        }
        if (wanted.idler_ratio == 0) own.push_back(static_cast<int>(figure_.gears.size()));
        figure_.gears.push_back(wanted);
        return static_cast<int>(figure_.gears.size()) - 1;
    }
    int gear(int body, double radius, bool is_internal = false) { return gear({body, {body}, radius, is_internal}); }

    Figure::Transmission transmission(GearPair pair) {
        if (plant_.bodies[pair.to].kind == System::BodyKind::slider)
            pair = {pair.to, pair.from, pair.carrier, 1 / pair.ratio};
        if (plant_.bodies[pair.from].kind == System::BodyKind::slider) return rack(pair);
        if (std::abs(pair.ratio) < 1) pair = {pair.to, pair.from, pair.carrier, 1 / pair.ratio};
        // From here on `from` is the smaller.
        const auto apart = [&](const Mechanics<double>& pose) {
            return norm(pose.position({pair.to}) - pose.position({pair.from}));
        };
        const double distance = apart(start_);
        const double ratio = std::abs(pair.ratio);
        if (!is_axle(pair.from) || !is_axle(pair.to) || ratio > largest_drawn_ratio ||
            !(std::abs(apart(moved_) - distance) <= 1e-6 * distance + 1e-9 * figure_.unit))
            return {};
        if (distance < 0.01 * figure_.unit) return planetary(pair);
        const double small = figure_.bodies[pair.from].radius;
        const double large = figure_.bodies[pair.to].radius;
        const bool are_round = small > 0 && large > 0;
        if (pair.ratio < 0 && (!are_round || small + large > 0.75 * distance)) {
            const double radius = distance / (ratio + 1);
            return {GearLook::teeth, {{gear(pair.from, radius), gear(pair.to, ratio * radius)}}};
        }
        const bool lies_inside =
            large > 0 ? distance < std::max(small, large) : pair.carrier >= 0 && small > 0.75 * distance / (ratio - 1);
        if (pair.ratio > 1.1 && lies_inside) {
            const double radius = distance / (ratio - 1);
            return {GearLook::teeth, {{gear(pair.from, radius), gear(pair.to, ratio * radius, true)}}};
        }
        const double radius = std::min({small > 0 ? small : 0.2 * figure_.unit, large > 0 ? large / ratio : HUGE_VAL,
                                        0.9 * distance / (ratio + 1)});
        add_drum(figure_.bodies[pair.from], {radius});
        add_drum(figure_.bodies[pair.to], {ratio * radius});
        return {.look = GearLook::belt,
                .belt = {.kind = MeasureType::distance,
                         .from = {pair.from},
                         .to = {pair.to},
                         .wraps = true,
                         .from_radius = radius,
                         .to_radius = pair.ratio * radius}};
    }

    /// A sun and a ring on one axle, with the planets between them that the model leaves out.
    Figure::Transmission planetary(const GearPair& pair) {
        constexpr int planets = 3;
        const int arm = pair.carrier >= 0 ? pair.carrier : plant_.bodies[pair.from].hinge.body;
        const Vec2 centre = plant_.bodies[pair.from].origin - plant_.bodies[arm].origin;
        const double sun = figure_.bodies[pair.to].radius > 0 ? figure_.bodies[pair.to].radius / -pair.ratio
                                                              : figure_.bodies[pair.from].radius;
        if (pair.ratio > -1.3 || pair.ratio < -10 || sun == 0 ||
            (pair.carrier >= 0 && (!is_axle(arm) || centre != Vec2{})))
            return {};
        const double planet = 0.5 * (-pair.ratio - 1) * sun;
        Figure::Transmission shown{GearLook::teeth};
        const int inner = gear(pair.from, sun);
        const int outer = gear(pair.to, -pair.ratio * sun, true);
        for (int k = 0; k < planets; ++k) {
            const Vec2 place =
                centre + plant_.bodies[arm].arm((sun + planet) * direction(2 * std::numbers::pi * k / planets));
            const int idler = gear({pair.from, {arm, place}, planet, false, -sun / planet});
            shown.meshes.insert(shown.meshes.end(), {{inner, idler}, {idler, outer}});
        }
        return shown;
    }

    /// The pinion's rim has the speed of the rack. One that is hinged on the mass runs along a rack that stands still.
    Figure::Transmission rack(const GearPair& pair) {
        const Plant::Body& slider = plant_.bodies[pair.from];
        const Plant::Body& pinion = plant_.bodies[pair.to];
        const double radius = std::abs(pair.ratio);
        const bool rides = pinion.hinge.body == pair.from;
        if (!pinion.is_link() || !is_axle(pair.to) || pair.carrier >= 0 || slider.is_curved || !slider.angle.empty() ||
            radius < 0.04 * figure_.unit || radius > 5 * figure_.unit)
            return {};
        const auto offset = [&](const Mechanics<double>& pose) {
            return cross(slider.track, pose.position({pair.to}) - pose.position({pair.from}));
        };
        if (!(std::abs(offset(moved_) - offset(start_)) < 1e-9 * figure_.unit)) return {};
        const int holder = rides ? slider.hinge.body : pair.from;
        const Vec2 contact = pinion.origin + (rides ? pair.ratio : -pair.ratio) * perpendicular(slider.track);
        return {.look = GearLook::rack,
                .pinion = gear(pair.to, radius),
                .slider = pair.from,
                .rack = {holder, contact - plant_.bodies[holder].origin}};
    }

    /// The gears that mesh with one, each after its partner.
    std::vector<int> train_from(int first, std::vector<bool>& is_done) {
        std::vector<int> train{first};
        is_done[first] = true;
        for (std::size_t next = 0; next < train.size(); ++next) {
            for (const Figure::Transmission& shown : figure_.transmissions) {
                for (const auto& [a, b] : shown.meshes) {
                    const int other = a == train[next] ? b : b == train[next] ? a : first;
                    if (is_done[other]) continue;
                    is_done[other] = true;
                    figure_.gears[other].partner = train[next];
                    train.push_back(other);
                }
            }
        }
        return train;
    }

    /// Of the numbers of teeth that look right, those that give the ratios best and let every planet fit in.
    void cut_teeth(const std::vector<int>& train) {
        std::vector<Figure::Gear>& gears = figure_.gears;
        double least = HUGE_VAL;
        std::set<int> taken;
        for (const int k : train) {
            least = std::min(least, gears[k].radius);
            for (const int other : figure_.bodies[gears[k].body].gears) {
                if (gears[other].teeth > 0) taken.insert(gears[other].plane);
            }
        }
        const double ideal = std::clamp(2 * std::numbers::pi * least / (0.19 * figure_.unit), 9.0, 30.0);
        const auto cut = [&](int fewest) {
            double fault = 0.004 * std::abs(fewest - ideal);
            for (const int k : train) {
                const double exact = fewest * gears[k].radius / least;
                gears[k].teeth = static_cast<int>(std::min<double>(std::round(exact), most_teeth));
                fault += std::abs(exact - gears[k].teeth);
            }
            for (const Figure::Transmission& shown : figure_.transmissions) {
                for (const auto& [a, b] : shown.meshes) {
                    if (gears[a].partner != b && gears[b].partner != a && std::ranges::count(train, a) > 0)
                        fault += 2 * std::abs(mesh_error(figure_, start_, a, b));
                }
            }
            return fault;
        };
        std::pair best{HUGE_VAL, 8};
        for (int fewest = std::max(8, static_cast<int>(0.6 * ideal)); fewest < ideal + 10; ++fewest)
            best = std::min(best, {cut(fewest), fewest});
        cut(best.second);
        int plane = 0;
        while (taken.contains(plane)) ++plane;
        for (const int k : train) gears[k].plane = plane;
    }

    /// Teeth are a wheel's rim, unless they are those of a small pinion on it.
    void size_wheel(int body) {
        Figure::Body& shown = figure_.bodies[body];
        if (shown.gears.empty()) return;
        std::ranges::sort(shown.gears, std::greater(), [&](int k) { return figure_.gears[k].radius; });
        const Figure::Gear& largest = figure_.gears[shown.gears.front()];
        if (shown.look == Look::wheel && largest.radius > 0.45 * shown.radius)
            shown.radius = std::max(outer_radius(largest), shown.drums.empty() ? 0 : shown.drums.front().radius);
    }

    Figure& figure_;
    const Plant& plant_;
    Mechanics<double> start_;  ///< at the start
    Mechanics<double> moved_;  ///< with every coordinate changed, which shows what keeps its distance
};

}  // namespace

void lay_out_gears(Figure& figure) {
    const std::vector<Plant::Constraint>& all = figure.plant->constraints;
    figure.transmissions.resize(all.size());
    if (std::ranges::count(all, ConstraintKind::gear, &Plant::Constraint::kind) > 0) GearLayout(figure).run();
}

}  // namespace oscilla
