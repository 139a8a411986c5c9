#include "tests/support/random_tree.h"

#include <cmath>

namespace oscilla::test {
namespace {

class TreeGrower {
public:
    TreeGrower(std::uint32_t seed, const TreeRecipe& recipe) : dice_(seed), recipe_(recipe) {}

    Document grow() && {
        add("ground", "anchor", {{"at", pair(0.5)}});
        add("wall", "anchor", {{"at", List{number(-4, -3), number(2, 3)}}});
        for (int k = 1; k <= recipe_.bodies; ++k) add_body(std::to_string(k));
        bodies_ = document_.parts.size();
        if (recipe_.springs) add_joiners("spring", "stiffness", "c", 2, 20);
        if (recipe_.dampers) add_joiners("damper", "damping", "d", 0.05, 0.5);
        if (recipe_.drives) add_drives();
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
        if (part.type != "link" || dice_.chance(0.5)) return part.id;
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
    std::size_t bodies_ = 0;  ///< the anchors and moving bodies, which come first among the parts
    std::vector<std::size_t> links_;
};

}  // namespace

Document random_tree(std::uint32_t seed, const TreeRecipe& recipe) { return TreeGrower(seed, recipe).grow(); }

}  // namespace oscilla::test
