// Conductors, and the sides of the heat masses that they leave free.

#include <algorithm>
#include <tuple>

#include "core/scene/heat.h"
#include "core/scene/layout/steps.h"
#include "core/scene/scene.h"

namespace oscilla {
namespace {

/// The first of `choices` that lies clear of all directions in `taken`, or else the clearest. It is then taken too.
Vec2 take_side(std::vector<Vec2>& taken, std::initializer_list<Vec2> choices) {
    const auto crowding = [&](Vec2 side) {
        double most = 0.3;
        for (const Vec2 other : taken) most = std::max(most, dot(side, other));
        return most;
    };
    return taken.emplace_back(*std::ranges::min_element(choices, {}, crowding));
}

class HeatPaths {
public:
    explicit HeatPaths(Figure& figure)
        : figure_(figure), plant_(*figure.plant), system_(*plant_.system), taken_(system_.rods.size()) {}

    void lay_out() {
        figure_.conductors.resize(system_.conductors.size());
        if (!system_.thermal_places.empty()) note_dissipation();
        for (const bool is_placed : {true, false}) {
            for (std::size_t k = 0; k < system_.conductors.size(); ++k) {
                const System::Conductor& given = system_.conductors[k];
                const bool joins_two = given.ends[0] >= 0 && given.ends[1] >= 0;
                if ((joins_two || fields(given).has("at")) == is_placed) figure_.conductors[k].ends = ports(given);
            }
        }
        bundle();
        for (std::size_t k = 0; k < figure_.rods.size(); ++k) {
            figure_.rods[k].label_side = take_side(taken_[k], {{0, 1}, {0, -1}, {-1, 0}, {1, 0}});
            figure_.rods[k].heater_side = take_side(taken_[k], {{-1, 0}, {0, -1}, {1, 0}, {0, 1}});
        }
        place_colour_bar();
    }

private:
    [[nodiscard]] const Record& fields(const System::Conductor& given) const {
        return plant_.document->parts[given.part].fields;
    }

    Figure::ThermalPort enter(int place, Vec2 from) {
        const Vec2 spot = thermal_spot(figure_, place);
        taken_[system_.thermal_places[place].rod].push_back(normalized(from - spot));
        return thermal_port(figure_, place, from);
    }

    void note_dissipation() {
        Mechanics<double> pose(plant_);
        pose.place_bodies(State(system_.slots()).data());
        for (int part = 0; part < std::ssize(system_.primitives); ++part) {
            const int place = heated_place(system_, part);
            if (place >= 0) enter(place, dissipation_spot(figure_, pose, part));
        }
    }

    /// A given temperature without a place goes to a free side of the other end.
    Vec2 reservoir(const System::Conductor& given, int place) {
        Vec2 usual{};
        if (place < 0) {
            usual.y = -1.2 * figure_.unit * ++loose_;
        } else {
            const int rod = system_.thermal_places[place].rod;
            std::vector<Vec2> taken = taken_[rod];
            const Vec2 side =
                system_.rods[rod].is_node ? take_side(taken, {{1, 0}, {-1, 0}, {0, -1}, {0, 1}}) : Vec2{0, 1};
            usual = thermal_spot(figure_, place) + 1.8 * figure_.unit * side;
        }
        const Value& at = fields(given)["at"];
        return {plant_.evaluate(at.item(0), usual.x), plant_.evaluate(at.item(1), usual.y)};
    }

    std::array<Figure::ThermalPort, 2> ports(const System::Conductor& given) {
        const double half = reservoir_half * figure_.unit;
        const auto [from, to] = given.ends;
        if (from >= 0 && to >= 0)
            return {enter(from, thermal_spot(figure_, to)), enter(to, thermal_spot(figure_, from))};
        const Figure::ThermalPort far{reservoir(given, std::max(from, to)), half};
        if (from >= 0) return {enter(from, far.centre), far};
        if (to >= 0) return {far, enter(to, far.centre)};
        return {Figure::ThermalPort{far.centre - Vec2{1.8 * figure_.unit, 0}, half}, far};
    }

    /// Those between the same two places lie side by side.
    void bundle() {
        std::map<std::tuple<double, double, double, double>, std::vector<std::pair<std::size_t, double>>> bundles;
        for (std::size_t k = 0; k < figure_.conductors.size(); ++k) {
            Vec2 a = figure_.conductors[k].ends[0].centre;
            Vec2 b = figure_.conductors[k].ends[1].centre;
            const double upward = std::tie(a.x, a.y) <= std::tie(b.x, b.y) ? 1 : -1;
            if (upward < 0) std::swap(a, b);
            bundles[{a.x, a.y, b.x, b.y}].emplace_back(k, upward);
        }
        for (const auto& [ends, members] : bundles) {
            double lane = static_cast<double>(members.size() - 1) / 2;
            for (const auto& [index, upward] : members) {
                figure_.conductors[index].lane = 0.8 * figure_.unit * upward * lane;
                lane -= 1;
            }
        }
    }

    void place_colour_bar() {
        if (std::ranges::count(figure_.rods, Look::rod, &Figure::Row::look) > 0) return;
        Box box;
        for (std::size_t k = 0; k < figure_.rods.size(); ++k) {
            const Figure::Row& row = figure_.rods[k];
            const bool is_heated = plant_.document->parts[system_.rods[k].part].fields.has("heating");
            const bool is_busy_below = row.label_side.y < 0 || (is_heated && row.heater_side.y < 0);
            box.include(row.at, {0, (is_busy_below ? 1.05 : 0.55) * figure_.unit});
        }
        for (const Figure::Conductor& conductor : figure_.conductors) {
            for (const Figure::ThermalPort& end : conductor.ends)
                box.include(end.centre, {0, std::abs(conductor.lane) + 0.65 * figure_.unit});
        }
        if (!figure_.rods.empty()) figure_.colour_bar = Vec2{box.centre().x, box.low.y};
    }

    Figure& figure_;
    const Plant& plant_;
    const System& system_;
    std::vector<std::vector<Vec2>> taken_;  ///< for each rod, the directions in which something leaves it
    int loose_ = 0;
};

}  // namespace

void lay_out_heat_paths(Figure& figure) { HeatPaths(figure).lay_out(); }

}  // namespace oscilla
