#include "core/dynamics/compilation/ordering.h"

#include <algorithm>
#include <cstdint>

namespace oscilla {

Ordering order_by_needs(const std::vector<std::vector<int>>& needs) {
    enum class Mark : std::uint8_t { fresh, on_path, in_cycle, done };
    Ordering result;
    std::vector<Mark> marks(needs.size(), Mark::fresh);
    std::vector<std::size_t> next(needs.size(), 0);
    std::vector<int> path;
    for (int root = 0; root < static_cast<int>(needs.size()); ++root) {
        if (marks[root] != Mark::fresh) continue;
        marks[root] = Mark::on_path;
        path.push_back(root);
        while (!path.empty()) {
            const int item = path.back();
            if (next[item] == needs[item].size()) {
                marks[item] = Mark::done;
                result.order.push_back(item);
                path.pop_back();
                continue;
            }
            const int needed = needs[item][next[item]++];
            if (marks[needed] == Mark::fresh) {
                marks[needed] = Mark::on_path;
                path.push_back(needed);
            } else if (marks[needed] == Mark::on_path) {
                result.cycles.emplace_back(std::ranges::find(path, needed), path.end());
                for (const int member : result.cycles.back()) marks[member] = Mark::in_cycle;
            }
        }
    }
    return result;
}

}  // namespace oscilla
