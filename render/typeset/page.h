#pragma once

#include <span>

#include "core/derivation/derivation.h"
#include "render/typeset/fonts.h"

namespace oscilla::typeset {

/// One route of a derivation, set as a column of rows. A sheet of paper may end between any two.
struct Page {
    struct Item {
        Box box;
        double x = 0;
        int equation = -1;  ///< among `equations`
    };
    enum class Kind : std::uint8_t { heading, sentence, equation, instant, figure };
    struct Row {
        Kind kind;
        int step;          ///< −1 before the first
        double space = 0;  ///< above it
        double ascent = 0;
        double descent = 0;
        std::vector<Item> items{};
        double top = 0;

        [[nodiscard]] double baseline() const { return top + ascent; }
        [[nodiscard]] double bottom() const { return top + ascent + descent; }
    };
    /// What lies at a point.
    struct Hit {
        int equation = -1;
        std::vector<int> parts{};
    };

    double width = 0;
    std::vector<Row> rows;
    std::vector<Math> equations;  ///< as they are shown

    [[nodiscard]] double height() const { return rows.empty() ? 0 : rows.back().bottom(); }
    [[nodiscard]] Hit hit(QPointF point) const;
    /// The rows that reach between two heights.
    [[nodiscard]] std::span<const Row> rows_between(double top, double bottom) const;
};

struct PageRequest {
    double width = 44;
    bool with_title = false;         ///< the route's, above its steps
    double figure_height = 0;        ///< left free for the free-body diagram
    std::vector<Math> instant{};     ///< `ConstraintForces::lines()`
    const Plant* numbers = nullptr;  ///< whose numbers stand in place of the parameters
    Checkpoint checkpoint{};
};

/// The derivation's notes, then the steps of the route with that index, if there is one. It may run on any thread.
Page set_page(const Derivation& derivation, std::size_t route, const PageRequest& request);

/// Sets the rows of the instant anew.
void set_instant(Page& page, MathMetrics& metrics, const std::vector<Math>& lines);

/// The rows for each sheet of `height`, of which `used` is gone on the first: that may then get none. A heading or a
/// sentence stays with what follows it.
std::vector<std::span<const Page::Row>> sheets(const Page& page, double height, double used = 0);

}  // namespace oscilla::typeset
