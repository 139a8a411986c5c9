#include "render/typeset/page.h"

#include <algorithm>

#include "render/typeset/line_breaks.h"

namespace oscilla::typeset {
namespace {

constexpr double equation_indent = 1.2;
constexpr double equation_gap = 2.2;

using Rows = std::vector<Page::Row>;

void add_item(Page::Row& row, Box box, double x, int equation) {
    row.ascent = std::max({row.ascent, box.ascent, 0.75});
    row.descent = std::max({row.descent, box.descent, 0.25});
    row.items.push_back({std::move(box), x, equation});
}

void add_paragraph(Rows& rows, MathMetrics& metrics, Page::Row first, const std::string& text, double size,
                   double width) {
    for (Box& line : paragraph_lines(metrics, text, size, first.kind == Page::Kind::heading, width)) {
        add_item(rows.emplace_back(first), std::move(line), 0, -1);
        first.space = 0.3;
    }
}

/// A short equation joins the last row if it may and there is room, unless that row continues another.
void add_equation(Rows& rows, Page::Row first, std::vector<Box> lines, int equation, bool beside, double width) {
    if (beside && lines.size() == 1 && !rows.empty() && rows.back().kind == first.kind) {
        const Page::Item& last = rows.back().items.back();
        const bool continues = rows.size() > 1 && !rows[rows.size() - 2].items.empty() &&
                               rows[rows.size() - 2].items.back().equation == last.equation;
        const double x = last.x + last.box.width + equation_gap;
        if (!continues && x + lines[0].width <= width) return add_item(rows.back(), std::move(lines[0]), x, equation);
    }
    for (Box& line : lines) {
        add_item(rows.emplace_back(first), std::move(line), equation_indent, equation);
        first.space = 0.35;
    }
}

void stack_rows(Rows& rows) {
    double y = 0;
    for (Page::Row& row : rows) {
        row.top = &row == rows.data() ? 0 : y + row.space;
        y = row.bottom();
    }
}

Rows instant_rows(Page& page, MathMetrics& metrics, const std::vector<Math>& lines, int step, int first_equation) {
    Rows rows;
    for (const Math& line : lines) {
        page.equations[first_equation] = line;
        add_equation(rows, {Page::Kind::instant, step, 0.7},
                     equation_lines(metrics, line, page.width - equation_indent), first_equation++, true, page.width);
    }
    return rows;
}

}  // namespace

Page::Hit Page::hit(QPointF point) const {
    for (const Row& row : rows_between(point.y() - 0.2, point.y() + 0.2)) {
        for (const Item& item : row.items) {
            const QPointF within = point - QPointF(item.x, row.baseline());
            if (item.equation < 0 || within.x() < -0.5 || within.x() > item.box.width + 0.5) continue;
            const auto area = std::ranges::find_if(item.box.areas, [&](const Box::Area& each) {
                return each.rect.adjusted(-0.1, -0.1, 0.1, 0.1).contains(within);
            });
            return {item.equation, area == item.box.areas.end() ? std::vector<int>{} : area->parts};
        }
    }
    return {};
}

std::span<const Page::Row> Page::rows_between(double top, double bottom) const {
    const auto first = std::ranges::lower_bound(rows, top, {}, &Row::bottom);
    return {first, std::ranges::upper_bound(first, rows.end(), bottom, {}, &Row::top)};
}

Page set_page(const Derivation& derivation, std::size_t route, const PageRequest& request) {
    using LineKind = Derivation::Line::Kind;
    Page page{request.width};
    MathMetrics metrics;
    const bool has_route = route < derivation.routes.size();
    if (request.with_title && has_route) {
        add_paragraph(page.rows, metrics, {Page::Kind::heading, -1}, spell(derivation.routes[route].title), 1.45,
                      page.width);
    }
    for (const Message& note : derivation.notes)
        add_paragraph(page.rows, metrics, {Page::Kind::sentence, -1, 0.7}, spell(note), 1, page.width);
    for (int step = 0; has_route && step < std::ssize(derivation.routes[route].steps); ++step) {
        const Derivation::Step& given = derivation.routes[route].steps[step];
        add_paragraph(page.rows, metrics, {Page::Kind::heading, step, 1.5},
                      std::to_string(step + 1) + ". " + spell(given.heading), 1.1, page.width);
        for (const Derivation::Line& line : given.lines) {
            if (request.checkpoint) request.checkpoint();
            const int equation = static_cast<int>(page.equations.size());
            if (line.kind == LineKind::sentence) {
                const double space = page.rows.back().kind == Page::Kind::heading ? 0.45 : 0.8;
                add_paragraph(page.rows, metrics, {Page::Kind::sentence, step, space}, spell(line.sentence), 1,
                              page.width);
            } else if (line.kind == LineKind::equation) {
                page.equations.push_back(
                    request.numbers != nullptr ? with_numbers(line.math, derivation, *request.numbers) : line.math);
                add_equation(page.rows, {Page::Kind::equation, step, 0.7},
                             equation_lines(metrics, page.equations.back(), page.width - equation_indent), equation,
                             line.beside, page.width);
            } else if (line.kind == LineKind::instant) {
                page.equations.resize(page.equations.size() + request.instant.size());
                std::ranges::move(instant_rows(page, metrics, request.instant, step, equation),
                                  std::back_inserter(page.rows));
            } else if (request.figure_height > 0) {
                page.rows.push_back({Page::Kind::figure, step, 0.1, request.figure_height});
                add_paragraph(page.rows, metrics, {Page::Kind::sentence, step, 0.2}, spell(line.sentence), 1,
                              page.width);
            }
        }
    }
    stack_rows(page.rows);
    return page;
}

void set_instant(Page& page, MathMetrics& metrics, const std::vector<Math>& lines) {
    const auto is_instant = [](const Page::Row& row) { return row.kind == Page::Kind::instant; };
    const auto first = std::ranges::find_if(page.rows, is_instant);
    if (first == page.rows.end()) return;
    Rows rows = instant_rows(page, metrics, lines, first->step, first->items[0].equation);
    const auto place = page.rows.erase(first, std::find_if_not(first, page.rows.end(), is_instant));
    page.rows.insert(place, std::make_move_iterator(rows.begin()), std::make_move_iterator(rows.end()));
    stack_rows(page.rows);
}

std::vector<std::span<const Page::Row>> sheets(const Page& page, double height, double used) {
    const auto leads_on = [](const Page::Row& row) {
        return row.kind == Page::Kind::heading || row.kind == Page::Kind::sentence;
    };
    std::vector<std::span<const Page::Row>> result;
    for (auto first = page.rows.begin(); first != page.rows.end(); used = 0) {
        const auto full = std::find_if(first, page.rows.end(),
                                       [&](const Page::Row& row) { return row.bottom() - first->top > height - used; });
        auto end = full;
        while (end != first && end != page.rows.end() && leads_on(end[-1]) && end[-1].step >= end->step) --end;
        if (end == first && used == 0) end = std::max(full, first + 1);
        result.emplace_back(first, end);
        first = end;
    }
    return result;
}

}  // namespace oscilla::typeset
