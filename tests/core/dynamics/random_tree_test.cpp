#include "tests/support/random_tree.h"

#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "core/dynamics/engine/jacobian.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// The geometry of a random tree, straight from its document and the file format's words. It shares no code with
/// the engine, and knows only positions: velocities and accelerations come from differences.
class Pose {
public:
    /// The pose at time `t` on the parabola that starts with the given state and rates.
    Pose(const Plant& plant, const State& rates, double t) : plant_(&plant), q_(plant.system->coordinates) {
        for (std::size_t k = 0; k < q_.size(); ++k) {
            q_[k] = plant.start[k] + t * rates[k] + t * t / 2 * rates[q_.size() + k];
        }
    }

    [[nodiscard]] Pose moved(int coordinate, double by) const {
        Pose pose = *this;
        pose.q_[coordinate] += by;
        return pose;
    }

    [[nodiscard]] double angle(const Value& id) const {
        const Part& body = part(id);
        if (body.type == "link" || body.type == "body") return q(body.type == "link" ? body.id : body.id + "_angle");
        const double carried = body.fields.has("on") ? angle(body.fields["on"]) : 0;
        return body.type == "wheel" ? carried - q(body.id) / body.fields["radius"].number() : carried;
    }

    [[nodiscard]] Vec2 point(const Value& where) const {
        const Part& body = part(where);
        if (where.record().has("around")) return place(body, {});
        return place(body, where.is_record() ? pair(where["at"]) : Vec2{body.fields["length"].number(), 0});
    }

    [[nodiscard]] Vec2 centre(const Part& body) const {
        const Value& com = body.fields["com"];
        return place(body, com.empty() ? Vec2{body.fields["length"].number() / 2, 0} : pair(com));
    }

    /// The length or twist of a spring or damper, or how far a force or torque has moved along itself.
    [[nodiscard]] double measure(const Part& element) const {
        const Record& fields = element.fields;
        if (element.type == "force") return dot(point(fields["on"]), direction(fields["direction"].number()));
        if (element.type == "torque") return angle(fields["on"]);
        if (element.type.starts_with("torsion")) return angle(fields["to"]) - angle(fields["from"]);
        if (!fields.has("axis")) return rope_between(fields["from"], fields["to"]);
        return dot(point(fields["to"]) - point(fields["from"]), direction(plant_->evaluate(fields["axis"])));
    }

    /// For each force of a coupling, what it drives up and the coupling holds. That of a drive leaves out the time.
    [[nodiscard]] std::vector<double> conditions(const Part& coupling) const {
        const Record& fields = coupling.fields;
        if (coupling.type == "drive") {
            const Part& driven = part(fields["on"]);
            return {q(driven.id) - (driven.type == "link" ? angle(driven.fields["hinge"]) : 0)};
        }
        if (coupling.type == "gear") {
            const double carrier = fields.has("carrier") ? q(fields["carrier"].text()) : 0;
            return {q(fields["to"].text()) - carrier - (q(fields["from"].text()) - carrier) / fields["ratio"].number()};
        }
        const List& route = fields["route"].list();
        std::vector<double> sections{0};
        for (std::size_t k = 1; k < route.size(); ++k) {
            if (k > 1 && route[k - 1].record().has("around")) sections.push_back(0);
            sections.back() -= rope_between(route[k - 1], route[k]);
        }
        return sections;
    }

    [[nodiscard]] Pose zero() const {
        Pose pose = *this;
        std::ranges::fill(pose.q_, 0.0);
        return pose;
    }

private:
    static Vec2 pair(const Value& value) { return {value.item(0).number(), value.item(1).number()}; }
    [[nodiscard]] const Part& part(const Value& where) const { return *plant_->document->part(owner(where)); }
    [[nodiscard]] double q(const std::string& name) const { return q_[plant_->system->signal(name).index]; }
    /// From the place in `at` to the centre.
    [[nodiscard]] Vec2 travel(const Part& body) const {
        const Record& fields = body.fields;
        if (body.type == "anchor") return {};
        if (body.type == "body" || fields["track"] == Value("free")) return {q(body.id + "_x"), q(body.id + "_y")};
        const double s = q(body.id);
        if (fields.has("path")) return {s + 0.2 * std::sin(s), 0.4 * s * s + 0.1 * std::cos(2 * s)};
        const Vec2 track = direction(plant_->evaluate(fields["track"]));
        if (!fields.has("surface_radius")) return s * track;
        const double bend = fields["surface_radius"].number() - fields["radius"].number();
        return bend * (perpendicular(track) - rotated(perpendicular(track), direction(s / bend)));
    }
    [[nodiscard]] Vec2 place(const Part& body, Vec2 at) const {
        const Vec2 turn = direction(angle(body.id));
        if (body.type == "link") return point(body.fields["hinge"]) + rotated(Vec2{at.y, -at.x}, turn);
        const Vec2 own = pair(body.fields["at"]) + travel(body);
        return (body.fields.has("on") ? place(part(body.fields["on"]), own) : own) + rotated(at, turn);
    }
    /// The straight run, and on each circle the arc between where the rope leaves it and a mark on its rim.
    [[nodiscard]] double rope_between(const Value& from, const Value& to) const {
        const auto radius = [](const Value& end) {
            return end["radius"].number() * (end["sense"] == Value("clockwise") ? -1 : 1);
        };
        const Vec2 gap = point(to) - point(from);
        if (radius(from) == 0 && radius(to) == 0) return norm(gap);
        const double slant = std::asin((radius(to) - radius(from)) / norm(gap));
        const double heading = std::atan2(gap.y, gap.x) - slant;
        return norm(gap) * std::cos(slant) + radius(from) * (heading - angle(from)) +
               radius(to) * (angle(to) - heading);
    }

    const Plant* plant_;
    std::vector<double> q_;
};

/// What the engine says at t = 0, and the poses just before and after.
struct Instant {
    static constexpr double dt = 1e-4;

    explicit Instant(Document document) : plant(plant_from(std::move(document))) {}

    State evaluated() {
        State result(plant->start.size());
        dynamics.evaluate(0, plant->start.data(), result.data());
        return result;
    }
    /// m·(a − g) of a body's centre.
    [[nodiscard]] Vec2 needed_force(const Part& body) const {
        const Vec2 acceleration = (after.centre(body) - 2.0 * now.centre(body) + before.centre(body)) / (dt * dt);
        return body.fields["mass"].number() * (acceleration + Vec2{0, 9.81});
    }

    SharedPlant plant;
    Dynamics<double> dynamics{plant};
    State rates = evaluated();
    Pose before{*plant, rates, -dt};
    Pose now{*plant, rates, 0};
    Pose after{*plant, rates, dt};
};

bool is_coupling(const Part& part) { return part.type == "rope" || part.type == "gear" || part.type == "drive"; }

/// The virtual work of one part per unit of a coordinate, inertia included.
double virtual_work(Instant& instant, const Part& part, int coordinate) {
    constexpr double delta = 1e-5;
    const Pose plus = instant.now.moved(coordinate, delta);
    const Pose minus = instant.now.moved(coordinate, -delta);
    const Record& fields = part.fields;
    if (part.type == "anchor") return 0;
    if (fields.has("mass")) {
        const double mass = fields["mass"].number();
        const double usual =
            mass * (std::pow(fields["length"].number(), 2) / 12 + std::pow(fields["radius"].number(), 2) / 2);
        const double alpha =
            (instant.after.angle(part.id) - 2 * instant.now.angle(part.id) + instant.before.angle(part.id)) /
            (Instant::dt * Instant::dt);
        return -(dot(instant.needed_force(part), plus.centre(part) - minus.centre(part)) +
                 fields["inertia"].number(usual) * alpha * (plus.angle(part.id) - minus.angle(part.id))) /
               (2 * delta);
    }
    if (is_coupling(part)) {
        const System& system = *instant.plant->system;
        const std::vector<double> above = plus.conditions(part);
        const std::vector<double> below = minus.conditions(part);
        double work = 0;
        for (std::size_t k = 0; k < above.size(); ++k) {
            const std::string name = part.id + (k > 0                                   ? ".force2"
                                                : system.names.find(part.id + ".force") ? ".force"
                                                                                        : ".torque");
            work += instant.dynamics.signal(system.signal(name)) * (above[k] - below[k]) / (2 * delta);
        }
        return work;
    }
    const double stretch = instant.now.measure(part) - instant.now.zero().measure(part);
    const double rate = (instant.after.measure(part) - instant.before.measure(part)) / (2 * Instant::dt);
    double load = -fields["stiffness"].number() * stretch - fields["damping"].number() * rate;
    if (fields.has("value")) load = fields["value"] == Value("F") ? 2 : 0.5;  // the inputs at t = 0
    return load * (plus.measure(part) - minus.measure(part)) / (2 * delta);
}

bool hangs_from(const Document& document, const Part& body, const Part& link) {
    if (&body == &link) return true;
    return body.type == "link" && hangs_from(document, *document.part(owner(body.fields["hinge"])), link);
}

}  // namespace

TEST(RandomTrees, AccelerationsSatisfyDAlembertsPrinciple) {
    for (std::uint32_t seed = 0; seed < 180; ++seed) {
        Instant instant(random_tree(seed, {.bodies = 1 + static_cast<int>(seed % 8),
                                           .shuffled = true,
                                           .carriers = seed >= 60,
                                           .couplings = seed >= 120}));
        for (int k = 0; k < instant.plant->system->coordinates; ++k) {
            double sum = 0;
            for (const Part& part : instant.plant->document->parts) sum += virtual_work(instant, part, k);
            ASSERT_NEAR(sum, 0, 1e-4) << "seed " << seed << ", coordinate " << k;
        }
    }
}

TEST(RandomTrees, CouplingsHoldInPlaceRateAndAcceleration) {
    std::map<std::string, int> seen;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Instant instant(random_tree(seed, {.carriers = true, .couplings = true}));
        for (const Part& part : instant.plant->document->parts) {
            ++seen[part.type];
            for (std::size_t k = 0; is_coupling(part) && k < instant.now.conditions(part).size(); ++k) {
                const auto error = [&](const Pose& pose, double t) {
                    return pose.conditions(part)[k] -
                           (part.type == "drive" ? 0.1 + 0.3 * std::sin(2 * t) : pose.zero().conditions(part)[k]);
                };
                // The parabola leaves a curved constraint in the third order, which is odd in time.
                const double after = error(instant.after, Instant::dt);
                const double before = error(instant.before, -Instant::dt);
                ASSERT_NEAR(error(instant.now, 0), 0, 1e-12) << seed << part.id;
                ASSERT_NEAR((after - before) / Instant::dt, 0, 1e-5) << seed << part.id;
                ASSERT_NEAR((after - 2 * error(instant.now, 0) + before) / (Instant::dt * Instant::dt), 0, 1e-4)
                    << seed << part.id;
            }
        }
    }
    for (const char* type : {"wheel", "body", "rope", "gear", "drive"}) EXPECT_GT(seen[type], 10) << type;
}

TEST(RandomTrees, HingeForceChangesTheMomentumOfAllThatHangsFromIt) {
    int hinges = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Instant instant(random_tree(seed, {.bodies = 7, .springs = false, .dampers = false, .drives = false}));
        const Document& document = *instant.plant->document;
        for (const Part& link : document.parts) {
            if (link.type != "link") continue;
            Vec2 needed;
            for (const Part& body : document.parts) {
                if (hangs_from(document, body, link)) needed += instant.needed_force(body);
            }
            const System& system = *instant.plant->system;
            ASSERT_NEAR(instant.dynamics.signal(system.signal(link.id + ".force_x")), needed.x, 1e-4) << seed;
            ASSERT_NEAR(instant.dynamics.signal(system.signal(link.id + ".force_y")), needed.y, 1e-4) << seed;
            ASSERT_NEAR(instant.dynamics.signal(system.signal(link.id + ".x")), instant.now.point(link.id).x, 1e-12);
            ++hinges;
        }
    }
    EXPECT_GT(hinges, 100);
}

TEST(RandomTrees, EnergyIsAccountedFor) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        const bool is_coupled = seed >= 20;  // and then short, so that no rope runs out
        const TreeRecipe recipe{.bodies = 5, .parameters = true, .carriers = is_coupled, .couplings = is_coupled};
        const Table run = simulate(plant_from(random_tree(seed, recipe)), is_coupled ? 0.6 : 2, 0.1,
                                   {"energy.total", "energy.dissipated", "energy.supplied", "energy.kinetic"});
        EXPECT_GT(run["energy.dissipated"].back(), 0);
        for (std::size_t k = 0; k < run.rows(); ++k) {
            ASSERT_NEAR(run["energy.total"][k] + run["energy.dissipated"][k] - run["energy.supplied"][k],
                        run["energy.total"][0], 1e-6 * run.peak("energy.kinetic"))
                << seed;
        }
    }
}

TEST(RandomTrees, OrderOfThePartsDoesNotChangeTheMotion) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const SharedPlant sorted = plant_from(random_tree(seed));
        const std::vector<std::string> names = state_names(*sorted->system);
        const Table one = simulate(sorted, 1, 1, names);
        const Table other = simulate(plant_from(random_tree(seed, {.shuffled = true})), 1, 1, names);
        for (const std::string& name : names) ASSERT_NEAR(one[name][1], other[name][1], 1e-6) << seed;
    }
}

TEST(RandomTrees, SparseJacobianAgreesWithDifferencesInEveryEntry) {
    const Document rows = document_from(R"~("parts": [
        {"id": "c", "type": "chain", "count": 5, "mass": "i", "stiffness": 3, "damping": 0.2, "start": "sin(i)",
         "force": "F*q5^2*i"},
        {"id": "r", "type": "rod", "cells": 4, "capacity": "i", "conductance": 2, "loss": 1,
         "left": {"temperature": "sin(t)"}, "right": {"heat_flow": 1}},
        {"id": "feedback", "type": "force", "on": "b1", "value": "q2*q3_dot + q4*t"}])~");
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        Document document = random_tree(seed, {.bodies = 6, .carriers = seed >= 12, .couplings = seed >= 16});
        document.parts.insert(document.parts.begin() + 3, rows.parts.begin(), rows.parts.end());
        const SharedPlant plant = plant_from(document);
        Dynamics<double> values(plant);
        Dynamics<Dual> slopes(plant);
        Jacobian jacobian(find_sparsity(*plant->system).value());
        jacobian.evaluate(slopes, 0.3, plant->start);
        const Sparsity& sparsity = jacobian.sparsity();
        const std::vector<Dual> start(plant->start.begin(), plant->start.end());
        std::vector<Dual> by_time(start.size());
        slopes.evaluate(Dual(0.3, 1), start.data(), by_time.data());
        for (int column = -1; column < sparsity.size(); ++column) {  // −1 is time
            const auto rates_at = [&](double offset) {
                State state = plant->start;
                State rates(state.size());
                if (column >= 0) state[column] += offset;
                values.evaluate(column < 0 ? 0.3 + offset : 0.3, state.data(), rates.data());
                return rates;
            };
            const State above = rates_at(1e-6);
            const State below = rates_at(-1e-6);
            for (int row = 0; row < sparsity.size(); ++row) {
                double entry = column < 0 ? by_time[row].slope : 0;
                for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e) {
                    if (sparsity.columns[e] == column) entry = jacobian.entries()[e];
                }
                ASSERT_NEAR(entry, (above[row] - below[row]) / 2e-6, 1e-5) << seed << ": " << row << ", " << column;
            }
        }
    }
}

}  // namespace oscilla::test
