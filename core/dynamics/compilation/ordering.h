#pragma once

#include <vector>

namespace oscilla {

struct Ordering {
    std::vector<int> order;                ///< every item, after those it needs as far as cycles allow
    std::vector<std::vector<int>> cycles;  ///< each item needs the next, and the last needs the first
};

/// `needs[k]` lists the items that item k depends on. A chain of any length takes no stack.
Ordering order_by_needs(const std::vector<std::vector<int>>& needs);

}  // namespace oscilla
