#include "tests/support/random_tree.h"

#include <cmath>

#include "core/model/catalogue.h"

namespace oscilla::test {
namespace {

class TreeGrower {
public:
    TreeGrower(std::uint32_t seed, const TreeRecipe& recipe) : dice_(seed), recipe_(recipe) {}

    Document grow() && {
        add("ground", "anchor", {{"at", pair(0.5)}});
        add("wall", "anchor", {{"at", List{number(-4, -3), number(2, 3)}}});
        for (int k = 1; k <= recipe_.bodies; ++k) {
            recipe_.carriers&& dice_.chance(0.7) ? add_carried_body(std::to_string(k)) : add_body(std::to_string(k));
        }
        bodies_ = document_.parts.size();
        if (recipe_.springs) add_joiners("spring", "stiffness", "c", 2, 20);
        if (recipe_.dampers) add_joiners("damper", "damping", "d", 0.05, 0.5);
        if (recipe_.drives) add_drives();
        if (recipe_.carriers && recipe_.springs && !links_.empty())
            add("wound", "spring",
                {{"from", "wall"},
                 {"to", circle(document_.parts[links_.back()].id)},
                 {"stiffness", quantity("c4", 2, 8)}});
        if (recipe_.couplings) add_couplings();
        for (std::size_t k = document_.parts.size(); recipe_.shuffled && k > 1; --k) {
            std::swap(document_.parts[k - 1], document_.parts[dice_.below(k)]);
        }
        return std::move(document_);
    }

private:
    double number(double low, double high) { return std::round(100 * dice_.between(low, high)) / 100; }
    Value pair(double reach) { return List{number(-reach, reach), number(-reach, reach)}; }

    Value quantity(const std::string& name, double low, double high) {
        if (!recipe_.parameters) return number(low, high);
        document_.parameters.push_back({name, number(low, high)});
        return name;
    }

    void add(std::string id, std::string type, Record fields) {
        document_.parts.push_back({std::move(id), std::move(type), std::move(fields)});
    }

    Value point_on(std::size_t body) {
        const Part& part = document_.parts[body];
        if ((part.type != "link" && !recipe_.carriers) || dice_.chance(0.5)) return part.id;
        return Record{{"part", part.id}, {"at", List{number(0.1, 0.8), number(-0.3, 0.3)}}};
    }

    void add_body(const std::string& index) {
        Record fields{{"mass", quantity("m" + index, 0.5, 2)}};
        const bool is_link = dice_.chance(0.65);
        const bool is_free = !is_link && dice_.chance(0.4);
        if (is_link) {
            const std::size_t count = document_.parts.size();
            fields.set("hinge", point_on(count > 2 && dice_.chance(0.8) ? 2 + dice_.below(count - 2) : 0));
            fields.set("length", quantity("l" + index, 0.5, 1.5));
            if (dice_.chance(0.5)) fields.set("com", List{number(0.2, 0.6), number(-0.2, 0.2)});
            if (dice_.chance(0.5)) fields.set("inertia", quantity("J" + index, 0.05, 0.4));
            links_.push_back(document_.parts.size());
        } else {
            fields.set("at", pair(2));
            fields.set("track", is_free ? Value("free") : Value(number(-1.5, 1.5)));
        }
        fields.set("start", is_free ? pair(0.5) : Value(number(-1, 1)));
        fields.set("start_rate", is_free ? pair(1) : Value(number(-1, 1)));
        add("b" + index, is_link ? "link" : "mass", std::move(fields));
    }

    void add_carried_body(const std::string& index) {
        const std::string id = "b" + index;
        Record fields{{"mass", quantity("m" + index, 0.5, 2)}, {"at", pair(0.8)}};
        const std::size_t kind = dice_.below(5);
        if (kind < 3) links_.push_back(document_.parts.size());
        if (kind == 0) {
            fields.set("inertia", quantity("J" + index, 0.05, 0.4));
            for (const char* field : {"start", "start_rate"})
                fields.set(field, List{number(-0.5, 0.5), number(-0.5, 0.5), number(-1, 1)});
            return add(id, "body", std::move(fields));
        }
        if (dice_.chance(0.7)) fields.set("on", document_.parts[dice_.below(document_.parts.size())].id);
        if (fields["on"] == Value("wall")) fields.set("on", "ground");
        if (kind < 3) {
            fields.set("radius", quantity("r" + index, 0.2, 0.5));
            if (dice_.chance(0.5)) fields.set("com", pair(0.1));
            if (dice_.chance(0.5)) fields.set("inertia", quantity("J" + index, 0.05, 0.4));
            if (dice_.chance(0.4)) fields.set("surface_radius", dice_.chance(0.7) ? number(1, 2) : number(-2, -1));
        }
        if (kind == 4) {
            fields.set("path", List{id + " + 0.2*sin(" + id + ")", "0.4*" + id + "^2 + 0.1*cos(2*" + id + ")"});
        } else {
            fields.set("track", number(-1.5, 1.5));
        }
        fields.set("start", number(-0.5, 0.5));
        fields.set("start_rate", number(-1, 1));
        add(id, kind < 3 ? "wheel" : "mass", std::move(fields));
    }

    Value circle(const std::string& id, const Value& radius = 0.15) {
        return Record{{"around", id}, {"radius", radius}, {"sense", dice_.chance(0.5) ? "clockwise" : "anticlockwise"}};
    }

    /// Some are ideal, with no inertia.
    void add_pulley(const std::string& id, const Value& hinge) {
        add(id, "link",
            {{"hinge", hinge},
             {"length", 0.2},
             {"mass", 0.5},
             {"com", 0},
             {"inertia", dice_.chance(0.3) ? Value(0) : quantity("J_" + id, 0.01, 0.1)}});
    }

    void add_couplings() {
        std::vector<std::string> single;
        for (std::size_t k = 2; k < bodies_; ++k) {
            if (coordinate_count(document_.parts[k]) == 1) single.push_back(document_.parts[k].id);
        }
        if (!single.empty() && dice_.chance(0.6)) {
            add_pulley("pinion", point_on(dice_.below(bodies_)));
            add("mesh", "gear", {{"from", single.back()}, {"to", "pinion"}, {"ratio", quantity("n", -2, -0.5)}});
            if (single.size() > 1 && dice_.chance(0.5)) document_.parts.back().fields.set("carrier", single.front());
        }
        if (single.size() > 1 && dice_.chance(0.5))
            add("crank", "drive", {{"on", single[dice_.below(single.size())]}, {"value", "0.1 + 0.3*sin(2*t)"}});
        if (dice_.chance(0.5)) add_straight_rope();
        if (dice_.chance(0.5) || document_.part("mesh") == nullptr) add_swinging_rope();
    }

    /// Atwood's machine, which a spring ties to the rest.
    void add_straight_rope() {
        const Value radius = quantity("R", 0.1, 0.3);
        add("beam", "anchor", {{"at", Vec2{0, 9}}});
        add("left", "mass",
            {{"at", List{radius.is_text() ? Value("-R") : Value(-radius.number()), 4}},
             {"track", "pi/2"},
             {"mass", quantity("m_l", 0.5, 2)},
             {"start", 0.1}});
        add("right", "mass", {{"at", List{radius, 3}}, {"track", "-pi/2"}, {"mass", quantity("m_r", 0.5, 2)}});
        add_pulley("sheave", "beam");
        add("cord", "rope",
            {{"route",
              List{"left", Record{{"around", "sheave"}, {"radius", radius}, {"sense", "clockwise"}}, "right"}}});
        add("tie", "spring", {{"from", "left"}, {"to", point_on(moving_body())}, {"stiffness", 6}, {"axis", "pi/2"}});
    }

    /// From one of the bodies over a pulley or through an eyelet, to a free mass or a spool.
    void add_swinging_rope() {
        add("davit", "anchor", {{"at", Vec2{8, 9}}});
        List route{point_on(moving_body()), "davit", "hung"};
        if (dice_.chance(0.6)) {
            add_pulley("block", "davit");
            route[1] = circle("block");
        }
        if (dice_.chance(0.5)) {
            add("hung", "body", {{"at", Vec2{8.5, 2}}, {"mass", quantity("m_h", 0.2, 0.5)}, {"inertia", 0.02}});
            route[2] = circle("hung", 0.1);
        } else {
            add("hung", "mass", {{"at", Vec2{8.5, 2}}, {"mass", quantity("m_h", 0.2, 0.5)}, {"track", "free"}});
        }
        add("line", "rope", {{"route", route}});
    }

    std::size_t moving_body() { return 2 + dice_.below(bodies_ - 2); }

    std::size_t other_than(std::size_t body) {
        const std::size_t other = dice_.below(bodies_ - 1);
        return other < body ? other : other + 1;
    }

    /// One along the distance of its ends, one along an axis, and a torsional one if there is a link.
    void add_joiners(const std::string& type, const std::string& field, const std::string& symbol, double low,
                     double high) {
        add(type + "1", type,
            {{"from", "wall"}, {"to", point_on(moving_body())}, {field, quantity(symbol + "1", low, high)}});
        const std::size_t body = moving_body();
        add(type + "2", type,
            {{"from", point_on(other_than(body))},
             {"to", point_on(body)},
             {field, quantity(symbol + "2", low, high)},
             {"axis", number(-3, 3)}});
        if (links_.empty()) return;
        const std::size_t link = links_[dice_.below(links_.size())];
        add(type + "3", "torsion_" + type,
            {{"from", document_.parts[other_than(link)].id},
             {"to", document_.parts[link].id},
             {field, quantity(symbol + "3", low, high)}});
    }

    void add_drives() {
        document_.inputs.set("F", "2*cos(3*t)");
        add("push", "force", {{"on", point_on(moving_body())}, {"value", "F"}, {"direction", number(-3, 3)}});
        if (links_.empty()) return;
        document_.inputs.set("M", "0.5 + sin(2*t)");
        add("twist", "torque", {{"on", document_.parts[links_[dice_.below(links_.size())]].id}, {"value", "M"}});
    }

    Dice dice_;
    TreeRecipe recipe_;
    Document document_;
    std::size_t bodies_ = 0;          ///< the anchors and moving bodies, which come first among the parts
    std::vector<std::size_t> links_;  ///< and the other bodies that turn by themselves
};

}  // namespace

Document random_tree(std::uint32_t seed, const TreeRecipe& recipe) { return TreeGrower(seed, recipe).grow(); }

}  // namespace oscilla::test
