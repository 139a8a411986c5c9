#include "tests/support/random_scene.h"

#include <cmath>
#include <numbers>

#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// What a contact can be attached to.
struct Round {
    Value point;
    double radius;
    std::string body;
};

Value place_on(const std::string& body, Vec2 at) { return Record{{"part", body}, {"at", at}}; }

void add_contact(Document& document, Record fields, const Round& to, const Record& law) {
    fields.set("to", to.point);
    fields.set("to_radius", to.radius);
    for (const Member& member : law.members()) fields.set(member.key, member.value);
    document.parts.push_back({"c" + std::to_string(document.parts.size()), "contact", std::move(fields)});
}

Round add_disc(Document& document, Dice& dice, Vec2 at, double radius) {
    const std::string id = "d" + std::to_string(document.parts.size());
    const double mass = 100 * radius * radius;
    document.parts.push_back({id,
                              "body",
                              {{"at", at},
                               {"mass", mass},
                               {"inertia", mass * radius * radius / 2},
                               {"radius", radius},
                               {"start_rate", List{dice.between(-1, 1), dice.between(-1, 1), dice.between(-5, 5)}}}});
    return {id, radius, id};
}

template <class Law>
void make_all_collide(Document& document, const std::vector<Round>& rounds,
                      const std::vector<std::pair<Vec2, double>>& walls, const Law& law) {
    for (std::size_t k = 0; k < rounds.size(); ++k) {
        for (const auto& [at, normal] : walls)
            add_contact(document, {{"from", place_on("ground", at)}, {"normal", normal}}, rounds[k], law());
        for (std::size_t j = 0; j < k; ++j) {
            if (rounds[j].body != rounds[k].body && rounds[j].radius + rounds[k].radius > 0)
                add_contact(document, {{"from", rounds[j].point}, {"from_radius", rounds[j].radius}}, rounds[k], law());
        }
    }
}

}  // namespace

Document discs_in_a_box(const BoxOfDiscs& recipe) {
    constexpr double pi = std::numbers::pi;
    constexpr double pitch = 0.3;
    Dice dice(recipe.seed);
    Document document{.gravity = recipe.gravity, .parts = {{"ground", "anchor", {{"at", Vec2{}}}}}};
    const int across = static_cast<int>(std::ceil(std::sqrt(recipe.discs)));
    std::vector<Round> discs;
    for (int k = 0; k < recipe.discs; ++k) {
        const int row = k / across;
        discs.push_back(add_disc(document, dice, pitch * Vec2{k % across + 0.5, row + 0.5}, dice.between(0.08, 0.12)));
    }
    const Vec2 corner{pitch * across, pitch * across};
    make_all_collide(document, discs, {{{}, pi / 2}, {{}, 0}, {corner, pi}, {corner, -pi / 2}}, [&] {
        return Record{{"restitution", recipe.restitution}, {"coefficient", recipe.coefficient}};
    });
    return document;
}

Document random_scene(std::uint32_t seed) {
    constexpr double pi = std::numbers::pi;
    Dice dice(seed);
    Document document{.parts = {{"ground", "anchor", {{"at", Vec2{}}}}}};
    if (dice.chance(0.2)) document.parts[0].fields.set("motion", List{"0.03*sin(7*t)", "0.02*sin(11*t)"});
    std::vector<Round> rounds;
    for (int k = 0; k < 1 + static_cast<int>(seed % 4); ++k)
        rounds.push_back(add_disc(document, dice, {dice.between(0.2, 0.5), 0.3 + 0.35 * k}, dice.between(0.08, 0.15)));
    if (dice.chance(0.6)) {
        document.parts.push_back({"box",
                                  "body",
                                  {{"at", Vec2{0.95, 0.6}},
                                   {"mass", dice.between(0.5, 3)},
                                   {"inertia", dice.between(0.02, 0.06)},
                                   {"start", List{0, 0, dice.chance(0.3) ? 0 : dice.between(-1, 1)}},
                                   {"start_rate", List{dice.between(-2, 0), 0, 0}}}});
        for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
            rounds.push_back({place_on("box", {0.15 * corner.x, 0.1 * corner.y}), 0, "box"});
    }
    if (dice.chance(0.4)) {
        document.parts.push_back(
            {"bar", "link", {{"hinge", place_on("ground", {0.8, 1.1})}, {"length", 0.8}, {"mass", 2}, {"start", 1.6}}});
        rounds.push_back({"bar", 0.07, "bar"});
    }
    if (dice.chance(0.3)) {
        document.parts.push_back({"rope",
                                  "rope",
                                  {{"route", List{place_on("ground", {0.4, 0.9}), rounds[0].point}},
                                   {"length", 0.7},
                                   {"slack", true},
                                   {"restitution", dice.between(0, 0.6)}}});
    }
    if (dice.chance(0.3)) {
        document.parts.push_back({"cart", "mass", {{"at", Vec2{2, 0.25}}, {"mass", 2}, {"start_rate", -3}}});
        document.parts.push_back(
            {"load", "mass", {{"on", "cart"}, {"at", Vec2{0, 0.2}}, {"mass", 1}, {"track", dice.between(-0.3, 0.3)}}});
        document.parts.push_back(
            {"rough", "friction", {{"on", "load"}, {"coefficient", 0.3}, {"static_coefficient", 0.4}}});
        document.parts.push_back({"rail", "friction", {{"on", "cart"}, {"coefficient", 0.05}}});
        for (const Round& other : std::vector(rounds))
            add_contact(document, {{"from", "cart"}, {"from_radius", 0.2}}, other,
                        {{"restitution", 0.5}, {"coefficient", 0.2}});
    }
    make_all_collide(document, rounds, {{{}, pi / 2}, {{}, 0}, {{0.9, 0}, pi / 2 + 0.5}}, [&] {
        const double coefficient = dice.chance(0.2) ? 0 : dice.between(0.05, 0.7);
        return Record{{"restitution", dice.chance(0.3) ? 0 : dice.between(0.1, 0.9)},
                      {"coefficient", coefficient},
                      {"static_coefficient", coefficient * (dice.chance(0.5) ? 1 : 1.3)}};
    });
    return document;
}

}  // namespace oscilla::test
