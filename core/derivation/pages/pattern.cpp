#include "core/derivation/pages/pattern.h"

#include <algorithm>
#include <numeric>

#include "core/derivation/pages/routes.h"
#include "core/formula/notation.h"

namespace oscilla::derivation {

std::string Pattern::label(int place) const {
    const auto near = [](const std::string& letter, int offset) {
        return offset == 0 ? letter : letter + (offset < 0 ? "−" : "+") + std::to_string(std::abs(offset));
    };
    if (place < 0) return near("i", place - any);
    return is_whole_ || place <= 3 ? std::to_string(place) : near("N", place - count_);
}

std::vector<int> Pattern::places() const {
    if (!is_whole_) return {1, 2, 0, count_ - 1, count_};
    std::vector<int> all(count_);
    std::iota(all.begin(), all.end(), 1);
    return all;
}

Math Pattern::banded(int reach, const Entry& entry) const {
    const std::vector<int> rows = places();
    const int size = static_cast<int>(rows.size());
    std::vector<Math> cells;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            if (std::abs(row - column) > reach) {
                cells.push_back(is_whole_ ? Math{} : math::word(""));
            } else {
                cells.push_back(rows[row] == 0 ? math::word("⋱") : entry(rows[row], rows[row] + column - row));
            }
        }
    }
    return math::matrix(std::move(cells), size);
}

Math Pattern::tall(int columns, const Entry& entry) const {
    std::vector<Math> cells;
    for (const int row : places()) {
        for (int column = 0; column < columns; ++column)
            cells.push_back(row == 0 ? math::word("⋮") : entry(row, column));
    }
    return math::matrix(std::move(cells), columns);
}

Math Pattern::tuple(const std::function<Math(int)>& entry) const {
    std::vector<Math> items;
    for (const int place : is_whole_ ? places() : std::vector{1, 2, 0, count_}) {
        items.push_back(place == 0 ? math::word("…") : entry(place));
    }
    return math::tuple(std::move(items));
}

bool is_uniform(const Profile& profile) { return !profile.listed && !profile.entries[0].program.changes_along(); }

Math general_value(Algebra& algebra, const Profile& profile) {
    std::map<std::string, Symbolic> locals;
    const Formula& formula = profile.entries[0];
    if (formula.program.uses(Bank::index)) locals.emplace("i", Symbolic::symbol("i"));
    if (formula.program.uses(Bank::depth)) locals.emplace("z", Symbolic::symbol("z_i"));
    return algebra.show(algebra.of(profile, 0, locals));
}

void put_profile(RouteWriter& route, Algebra& algebra, const std::string& letter, const std::string& suffix,
                 const Profile& profile, int first, int part) {
    const auto put = [&](const std::string& label, Math value) {
        const Math left = math::letter(letter + "_" + label + suffix);
        if (value.kind == Math::Kind::name && name_notation(value.text) == name_notation(left.text)) return;
        route.put_beside({left, math::from_parts(std::move(value), {part})});
    };
    if (!profile.listed) return put("i", general_value(algebra, profile));
    const int count = static_cast<int>(profile.entries.size());
    for (int k = 0; k < count; ++k) {
        if (count > 8 && k == 3) {
            route.put_beside({math::word("…")});
            k = count - 1;
        }
        std::map<std::string, Symbolic> locals{{"i", first + k}};
        if (profile.entries[k].program.uses(Bank::depth))
            locals.emplace("z", Symbolic::symbol("z_" + std::to_string(first + k)));
        put(std::to_string(first + k), algebra.show(algebra.of(profile, k, locals)));
    }
}

RouteWriter begin_algorithmic_route(Algebra& algebra) {
    const System& system = algebra.system();
    const bool is_lumped =
        system.chains.empty() && system.beams.empty() && std::ranges::all_of(system.rods, &System::Rod::is_node);
    RouteWriter route(Derivation::Method::algorithmic,
                      is_lumped ? say("Balance equations") : say("Algorithmic modelling"));
    for (const System::Chain& chain : system.chains) write_chain(route, algebra, chain);
    for (int k = 0; k < std::ssize(system.beams); ++k) write_beam(route, algebra, k);
    for (const System::Rod& rod : system.rods) {
        if (!rod.is_node) write_rod(route, algebra, rod);
    }
    return route;
}

}  // namespace oscilla::derivation
