#include "render/charts/chart_layout.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>

#include "render/style/lettering.h"

namespace oscilla {
namespace {

// Lengths are in ems.
constexpr double header_row = 1.45;
constexpr double number_gap = 0.4;
constexpr double digit_height = 0.73;
constexpr double sample_length = 1.2;
constexpr double entry_gap = 0.8;

QString tick_text(const Tick& tick) { return QString::fromStdString(tick.label); }

/// An axis without a name of its own takes those of its curves, if they are few and short.
Axis named_y_axis(const Chart& chart) {
    if (!chart.y.name.empty()) return chart.y;
    Axis axis = chart.y;
    for (const Curve& curve : chart.curves) {
        if (curve.x.empty() && curve.colour < 0) continue;  // it only explains a style in the legend
        if (!curve.name.empty()) axis.name = axis.name.empty() ? curve.name : axis.name + Notation{{", "}} + curve.name;
        if (notation_bounds(axis.name, 1).width() > 6) return chart.y;
    }
    return axis;
}

class ChartArranger {
public:
    ChartArranger(const Chart& chart, const QRectF& box, int em)
        : chart_(chart), box_(box), em_(em), is_low_(box.height() < 17 * em), metrics_(chart_font(em)) {}

    /// The header's height depends on the titles, these on the ticks, and those on the height left over.
    ChartLayout arrange(const ChartRanges& ranges) {
        QRectF area = box_.adjusted(3 * em_, header_row * em_, -em_, -(is_low_ ? 1.5 : 3) * em_);
        for (int pass = 0; pass < 2 && (pass == 0 || area != assumed_); ++pass) {
            assumed_ = area;
            layout_ = {.em = static_cast<int>(em_), .projection = {area, ranges.x, ranges.y}, .bar_range = ranges.bar};
            if (!layout_.is_drawable()) return layout_;
            choose_all_ticks();
            area = free_area();
            if (!chart_.equal_scales && area.height() > 0.8 * assumed_.height()) break;
        }
        layout_.projection = {area, ranges.x, ranges.y};
        if (!layout_.is_drawable()) return layout_;
        if (chart_.equal_scales) equalise();
        label_x_axis();
        label_y_axis();
        if (chart_.map) label_bar();
        return layout_;
    }

private:
    [[nodiscard]] double width_of(const Notation& text) const {
        return notation_bounds(text, layout_.caption_size()).width();
    }

    [[nodiscard]] double widest(const Ticks& ticks) const {
        double width = 0;
        for (const Tick& tick : ticks.marks) width = std::max(width, metrics_.horizontalAdvance(tick_text(tick)));
        return width;
    }

    void equalise() {
        auto& [area, x, y] = layout_.projection;
        const ChartRanges equal = with_equal_scales({x, y}, {area.width(), area.height()});
        x = equal.x;
        y = equal.y;
    }

    void choose_all_ticks() {
        if (chart_.equal_scales) equalise();
        const auto& [area, x, y] = layout_.projection;
        const double rows = area.height() / ((is_low_ ? 1.45 : 2.2) * em_);
        layout_.x_ticks = axis_ticks(chart_.x, x, area.width() / (3.6 * em_));
        layout_.y_ticks = axis_ticks(chart_.y, y, rows);
        if (chart_.map) layout_.bar_ticks = choose_ticks(layout_.bar_range, rows);
    }

    /// Named places need no title.
    [[nodiscard]] Notation x_title() const {
        return chart_.x.places.empty() ? axis_title(chart_.x, layout_.x_ticks) : Notation{};
    }

    /// The left margin is at least as wide as "−0.00", so that stacked charts align and hold still.
    QRectF free_area() {
        const bool has_side_title = !is_low_ && !axis_title(named_y_axis(chart_), layout_.y_ticks).empty();
        const bool has_foot_title = !is_low_ && !x_title().empty();
        const double left = std::max(widest(layout_.y_ticks), 2.85 * em_) + (has_side_title ? 2.1 : 0.55) * em_;
        double right = (is_low_ ? 0.5 : 1) * em_;
        if (chart_.map) right = std::max(widest(layout_.bar_ticks), 1.9 * em_) + (is_low_ ? 2 : 3.6) * em_;
        const double top = place_header(box_.left() + (is_low_ ? 0.3 * em_ : left), box_.right() - 0.5 * em_);
        return {
            QPointF(std::round(box_.left() + left), std::round(top)),
            QPointF(std::round(box_.right() - right), std::round(box_.bottom() - (has_foot_title ? 3 : 1.5) * em_))};
    }

    /// Title, the titles of upright axes in a low chart, and the legend. Gives the lower edge.
    double place_header(double left, double right) {
        const double baseline = box_.top() + 1.05 * em_;
        double from = left;
        double to = right;
        if (is_low_ && chart_.map) {
            const Notation text = axis_title(chart_.map->bar, layout_.bar_ticks);
            to -= width_of(text);
            layout_.captions.push_back({text, {to, baseline}});
            to -= entry_gap * em_;
        }
        if (const Notation text = axis_title(chart_.y, layout_.y_ticks); is_low_ && !text.empty()) {
            layout_.captions.push_back({text, {from, baseline}});
            from += width_of(text) + entry_gap * em_;
        }
        if (!chart_.title.empty()) {
            const QFontMetricsF bold(chart_font(layout_.em, true));
            const QString title = QString::fromStdString(chart_.title).simplified();
            layout_.title = {bold.elidedText(title, Qt::ElideRight, to - from), {from, baseline}};
            from += bold.horizontalAdvance(layout_.title.text) + entry_gap * em_;
        }
        const int rows = std::max(place_legend({from, to}, {left, right}), from > left || to < right ? 1 : 0);
        return box_.top() + (rows == 0 ? 0.6 : rows * header_row + 0.15) * em_;
    }

    [[nodiscard]] std::vector<int> named_curves() const {
        std::vector<int> named;
        for (int index = 0; index < std::ssize(chart_.curves); ++index) {
            if (!chart_.curves[index].name.empty()) named.push_back(index);
        }
        if (named.size() == 1 && chart_.curves[named.front()].name == chart_.y.name) named.clear();
        return named;
    }

    /// Fills rows that end flush right, the first between the ends `first`, and gives their count.
    int place_legend(std::pair<double, double> first, std::pair<double, double> later) {
        const std::vector<int> named = named_curves();
        const int most_rows = is_low_ ? 2 : 4;
        int row = 0;
        for (std::size_t next = 0; next < named.size() && row < most_rows; ++row) {
            const auto [from, to] = row == 0 ? first : later;
            const bool is_last_row = row + 1 == most_rows;
            std::vector<double> widths;
            double total = -entry_gap * em_;
            while (next + widths.size() < named.size()) {
                const std::size_t entry = next + widths.size();
                const double width = (sample_length + 0.3) * em_ + width_of(chart_.curves[named[entry]].name);
                const double ellipsis = is_last_row && entry + 1 < named.size() ? 1.5 * em_ : 0;
                if (total + entry_gap * em_ + width + ellipsis > to - from) break;
                total += entry_gap * em_ + width;
                widths.push_back(width);
            }
            const double top = box_.top() + row * header_row * em_;
            double x = to - total;
            if (is_last_row && next + widths.size() < named.size()) {
                x -= 1.5 * em_;
                layout_.numbers.push_back({QStringLiteral("…"), {to - em_, top + 1.05 * em_}});
            }
            for (const double width : widths) {
                add_entry(named[next++], {x, top, width, header_row * em_});
                x += width + entry_gap * em_;
            }
        }
        return row;
    }

    void add_entry(int curve, const QRectF& box) {
        const double middle = box.top() + 0.75 * em_;
        layout_.legend.push_back({curve, box, {box.left(), middle, box.left() + sample_length * em_, middle}});
        layout_.captions.push_back(
            {chart_.curves[curve].name, box.topLeft() + em_ * QPointF(sample_length + 0.3, 1.05)});
    }

    void label_x_axis() {
        const QRectF& area = layout_.projection.area;
        const double baseline = area.bottom() + (number_gap + digit_height) * em_;
        const Notation title = x_title();
        const double title_width = width_of(title);
        double limit = box_.right();
        if (!is_low_) {
            layout_.captions.push_back({title, {area.center().x() - title_width / 2, baseline + 1.45 * em_}});
        } else if (!title.empty()) {
            limit = (chart_.map ? area.right() + 0.5 * em_ : limit) - title_width - 0.7 * em_;
            layout_.captions.push_back({title, {limit + 0.45 * em_, baseline}});
        }
        double taken = box_.left();
        for (const Tick& tick : layout_.x_ticks.marks) {
            if (tick.label.empty()) continue;
            const double width = metrics_.horizontalAdvance(tick_text(tick));
            const double left = std::min(layout_.projection.across(tick.value) - width / 2, box_.right() - width);
            if (left < taken || left + width > limit + 1e-6) continue;
            layout_.numbers.push_back({tick_text(tick), {left, baseline}});
            taken = left + width + 0.4 * em_;
        }
    }

    /// Numbers beside an upright axis: they start at `edge`, or end there if `flush_right`.
    void place_numbers(const Ticks& ticks, const AxisRange& range, double edge, bool flush_right) {
        const QRectF& area = layout_.projection.area;
        double taken = box_.bottom() + em_;
        for (const Tick& tick : ticks.marks) {
            const double middle = area.bottom() - area.height() * range.share_of(tick.value);
            if (tick.label.empty() || middle > taken - em_) continue;
            const double left = flush_right ? edge - metrics_.horizontalAdvance(tick_text(tick)) : edge;
            const double lowered = std::max(middle, area.top() + 0.2 * em_);
            layout_.numbers.push_back({tick_text(tick), {left, lowered + digit_height / 2 * em_}});
            taken = middle;
        }
    }

    void place_turned(const Notation& title, double baseline) {
        const double start = layout_.projection.area.center().y() + width_of(title) / 2;
        layout_.captions.push_back({title, {baseline, start}, true});
    }

    void label_y_axis() {
        const double edge = layout_.projection.area.left() - number_gap * em_;
        place_numbers(layout_.y_ticks, layout_.projection.y, edge, true);
        if (is_low_) return;
        const double numbers = std::max(widest(layout_.y_ticks), 1.9 * em_);
        place_turned(axis_title(named_y_axis(chart_), layout_.y_ticks), edge - numbers - 0.6 * em_);
    }

    void label_bar() {
        const QRectF& area = layout_.projection.area;
        layout_.bar = {area.right() + std::round(0.6 * em_), area.top(), std::round(0.8 * em_), area.height()};
        place_numbers(layout_.bar_ticks, layout_.bar_range, layout_.bar.right() + number_gap * em_, false);
        if (!is_low_ && chart_.map)
            place_turned(axis_title(chart_.map->bar, layout_.bar_ticks), box_.right() - em_ / 2);
    }

    const Chart& chart_;
    QRectF box_;
    double em_;
    bool is_low_;
    QFontMetricsF metrics_;
    QRectF assumed_;
    ChartLayout layout_;
};

}  // namespace

QFont chart_font(int em, bool is_title) {
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setPixelSize(em);
    font.setWeight(is_title ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping);  // Inter's contextual signs and brackets cannot be found in a PDF
    return font;
}

ChartLayout lay_out_chart(const Chart& chart, const ChartRanges& ranges, const QRectF& box, int em) {
    return ChartArranger(chart, box, em).arrange(ranges);
}

}  // namespace oscilla
