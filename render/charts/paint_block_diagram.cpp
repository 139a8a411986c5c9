#include "render/charts/paint_block_diagram.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/derivation/math/values.h"
#include "render/typeset/line_breaks.h"
#include "render/typeset/paint_page.h"

namespace oscilla {
namespace block_diagram {
namespace {

// Lengths are in ems, y points down, and the forward path lies on y = 0.
constexpr double junction_radius = 0.42;
constexpr double shortest_arrow = 1.7;
constexpr double small_type = 0.72;

/// To four digits, which is all that a picture needs.
Math shortened(Math value) {
    value.number = rounded(value.number, 4);
    for (Math& item : value.items) item = shortened(std::move(item));
    return value;
}

Math typed(const Expression& formula) { return shortened(as_typed(formula)); }

Math polynomial(const std::vector<double>& coefficients) {
    std::vector<Math> terms;
    for (std::size_t k = 0; k < coefficients.size(); ++k) {
        const auto power = static_cast<double>(coefficients.size() - 1 - k);
        terms.push_back(
            math::product({math::number(rounded(coefficients[k], 4)),
                           power > 0 ? math::power(math::name("s"), math::number(power)) : math::number(1)}));
    }
    return math::sum(std::move(terms));
}

Math pid_term(const BlockDiagram& diagram) {
    const Math s = math::name("s");
    std::vector<Math> terms;
    if (diagram.proportional) terms.push_back(typed(*diagram.proportional));
    if (diagram.integral) terms.push_back(math::fraction(typed(*diagram.integral), s));
    if (diagram.derivative) {
        terms.push_back(math::fraction(math::product({typed(*diagram.derivative), s}),
                                       math::sum({math::number(1), math::product({typed(diagram.filter), s})})));
    }
    return math::sum(std::move(terms));
}

Math applied(Math function, std::vector<Math> arguments) {
    return math::row({std::move(function), math::fence(math::list(std::move(arguments)))});
}

Math plant_term(const BlockDiagram& diagram) {
    if (!diagram.numerator.empty())
        return math::fraction(polynomial(diagram.numerator), polynomial(diagram.denominator));
    const Math x = math::bold("x");
    const Math u = math::name(diagram.input);
    if (!diagram.has_linear_plant) return math::equation({math::bold("x_dot"), applied(math::bold("f"), {x, u})});
    return math::equation({math::bold("x_dot"), math::row({math::bold("A"), math::sign(" "), x, math::sign("+"),
                                                           math::bold("b"), math::sign(" "), u})});
}

/// The strokes and the type of a diagram.
struct Drawing {
    struct Block {
        QRectF rect;
        int colour;
    };
    std::vector<Block> blocks;
    std::vector<QPolygonF> arrows;   ///< with a head at the last point
    std::vector<QPolygonF> axes;     ///< of a symbol, thin
    std::vector<QPolygonF> symbols;  ///< a characteristic curve
    std::vector<QPointF> junctions, branches;
    typeset::Box type;
    QRectF bounds;
};

/// Lays the forward path out from left to right, and then the returns beneath it.
class Arranger {
public:
    explicit Arranger(const BlockDiagram& diagram) : diagram_(diagram) {}

    Drawing arrange() && {
        if (diagram_.measured) add_error_path();
        // The input's own value is not held, so with a hold it joins after that.
        const std::optional<Expression> none;
        const std::optional<Expression>& early = diagram_.sample_time ? none : diagram_.own_value;
        if (diagram_.law || early) input_junction_ = add_junction(early);
        if (diagram_.sample_time) add_hold();
        if (diagram_.sample_time && diagram_.own_value) add_junction(diagram_.own_value);
        if (diagram_.low || diagram_.high) add_limit();
        arrow(math::name(diagram_.input));
        const QRectF plant =
            block(set(plant_term(diagram_)), diagram_.has_linear_plant ? say("Plant, linearised") : say("Plant"), 1);
        if (diagram_.law) add_law(plant);
        if (diagram_.measured) add_measurement();
        add_values();
        return std::move(drawing_);
    }

private:
    /// In lines of at most `width`, with its top left corner at the origin.
    typeset::Box set(const Math& shown, double size = 1, double width = 26) {
        typeset::Box all;
        for (const typeset::Box& line : equation_lines(metrics_, shown, width))
            all.place(line, {0, all.descent + (all.descent > 0 ? 0.3 : 0) + line.ascent});
        all.scale(size);
        return all;
    }

    void cover(const QRectF& rect) { drawing_.bounds |= rect.adjusted(-0.01, -0.01, 0.01, 0.01); }

    /// `anchor` is the share of the box's width and height that lies at `at`.
    void put(const typeset::Box& box, QPointF at, QPointF anchor) {
        const QRectF bounds = box.bounds();
        const QPointF origin =
            at - bounds.topLeft() - QPointF(anchor.x() * bounds.width(), anchor.y() * bounds.height());
        drawing_.type.place(box, origin);
        cover(bounds.translated(origin));
    }

    void add_arrow(const QPolygonF& points) {
        drawing_.arrows.push_back(points);
        cover(points.boundingRect().adjusted(-0.2, -0.2, 0.2, 0.2));
    }

    void arrow(const std::optional<Math>& label = {}) {
        double length = shortest_arrow;
        if (label) {
            const typeset::Box box = set(*label);
            length = std::max(length + 0.5, box.width + 1.3);
            put(box, {x_ + length / 2 - 0.1, -0.3}, {0.5, 1});
        }
        add_arrow({{x_, 0}, {x_ + length, 0}});
        x_ += length;
    }

    QPointF junction() {
        const QPointF centre(x_ + junction_radius, 0);
        drawing_.junctions.push_back(centre);
        x_ += 2 * junction_radius;
        return centre;
    }

    static typeset::Box caption_box(const Message& caption) {
        return typeset::words_box(QString::fromStdString(spell(caption)), small_type);
    }

    QRectF frame(double width, double height, const Message& caption, int colour) {
        const QRectF rect(x_, -height / 2, width, height);
        drawing_.blocks.push_back({rect, colour});
        cover(rect);
        put(caption_box(caption), {rect.center().x(), rect.top() - 0.2}, {0.5, 1});
        x_ += width;
        return rect;
    }

    QRectF block(const typeset::Box& content, const Message& caption, int colour) {
        const QRectF rect = frame(std::max({content.width + 1.2, caption_box(caption).width, 3.0}),
                                  std::max(content.bounds().height() + 1, 3.0), caption, colour);
        put(content, rect.center(), {0.5, 0.5});
        return rect;
    }

    /// A block with curves over a square from −1 to 1, and a line of small type beneath it.
    void symbol_block(const std::vector<QPolygonF>& curves, const Message& caption, const Math& beneath, int colour) {
        const QRectF rect = frame(3.2, 3, caption, colour);
        const QTransform to_block(1.25, 0, 0, -1.15, rect.center().x(), 0);
        drawing_.axes.push_back(to_block.map(QPolygonF{{-1, 0}, {1, 0}}));
        drawing_.axes.push_back(to_block.map(QPolygonF{{0, -1}, {0, 1}}));
        for (const QPolygonF& curve : curves) drawing_.symbols.push_back(to_block.map(curve));
        put(set(beneath, small_type, 6.5), {rect.center().x(), rect.bottom() + 0.3}, {0.5, 0});
    }

    static Math span(const Math& from, const Math& to) {
        return math::row({from, math::sign(" "), math::word("…"), math::sign(" "), to});
    }

    void add_error_path() {
        arrow(typed(*diagram_.set_point));
        error_junction_ = junction();
        arrow(math::name("e"));
        const Math pid = pid_term(diagram_);
        if (diagram_.relay && pid.is(0)) {
            symbol_block({{{-1, -0.65}, {0.35, -0.65}, {0.35, 0.65}}, {{1, 0.65}, {-0.35, 0.65}, {-0.35, -0.65}}},
                         say("Relay"), span(typed(diagram_.relay->off), typed(diagram_.relay->on)), 0);
        } else {
            block(set(diagram_.relay ? math::sum({math::word(spell(say("Relay"))), pid}) : pid), say("Controller"), 0);
        }
    }

    /// What is `added` comes from above, or from the left where the path begins here.
    QPointF add_junction(const std::optional<Expression>& added) {
        const bool begins = x_ == 0;
        arrow(begins ? std::optional(added ? typed(*added) : math::number(0)) : std::nullopt);
        const QPointF centre = junction();
        if (begins || !added) return centre;
        const double top = std::min(drawing_.bounds.top(), -2.6);
        add_arrow({{centre.x(), top}, centre - QPointF(0, junction_radius)});
        put(set(typed(*added)), {centre.x(), top - 0.2}, {0.5, 1});
        return centre;
    }

    void add_limit() {
        const Math infinity = math::word("∞");
        const double low = diagram_.low ? -0.55 : -1;
        const double high = diagram_.high ? 0.55 : 1;
        arrow();
        symbol_block({{{-1, low}, {low, low}, {high, high}, {1, high}}}, say("Limit"),
                     span(diagram_.low ? typed(*diagram_.low) : math::negated(infinity),
                          diagram_.high ? typed(*diagram_.high) : infinity),
                     -1);
    }

    void add_hold() {
        const Math period = typed(*diagram_.sample_time);
        arrow();
        symbol_block(
            {{{-1, -0.7}, {-0.5, -0.7}, {-0.5, -0.25}, {0, -0.25}, {0, 0.7}, {0.5, 0.7}, {0.5, 0.35}, {1, 0.35}}},
            say("Hold"),
            period.kind == Math::Kind::number ? math::row({period, math::sign(" "), math::word("s")}) : period, -1);
    }

    /// The law reads the plant's state, which leaves it on the right, below what is measured.
    void add_law(const QRectF& plant) {
        constexpr std::size_t most_names = 16;
        const Math x = math::bold("x");
        const typeset::Box content =
            set(names_in(*diagram_.law).size() > most_names ? applied(math::letter("k"), {x}) : typed(*diagram_.law));
        const QSizeF size(content.width + 1.2, std::max(content.bounds().height() + 1, 2.2));
        const double least_left = input_junction_.x() + shortest_arrow;
        const double right = std::max(plant.right() + 2, least_left + size.width() + shortest_arrow);
        const double top = drawing_.bounds.bottom() + 1.5;
        const QRectF rect({(input_junction_.x() + right - size.width()) / 2, top}, size);
        drawing_.blocks.push_back({rect, 0});
        cover(rect);
        put(content, rect.center(), {0.5, 0.5});
        put(caption_box(say("Feedback law")), {rect.center().x(), top - 0.2}, {0.5, 1});
        const double level = diagram_.measured ? 0.8 : 0;
        const double y = rect.center().y();
        add_arrow({{plant.right(), level}, {right, level}, {right, y}, {rect.right(), y}});
        add_arrow({{rect.left(), y}, {input_junction_.x(), y}, input_junction_ + QPointF(0, junction_radius)});
        put(set(x), {right + 0.35, (level + y) / 2}, {0, 0.5});
        if (diagram_.measured) return;
        drawing_.branches.emplace_back(right, 0);
        x_ = right;
        arrow();
    }

    void add_measurement() {
        const double from = x_;
        const double branch = drawing_.bounds.right() + (diagram_.law ? 0.6 : 1.3);
        const double bottom = drawing_.bounds.bottom() + 1.2;
        const typeset::Box label = set(typed(*diagram_.measured));
        const double end = branch + std::max(label.width + 0.9, 2.0);
        add_arrow({{from, 0}, {end, 0}});
        put(label, {(branch + end) / 2 - 0.1, -0.3}, {0.5, 1});
        drawing_.branches.emplace_back(branch, 0);
        add_arrow({{branch, 0},
                   {branch, bottom},
                   {error_junction_.x(), bottom},
                   error_junction_ + QPointF(0, junction_radius)});
        put(set(math::word("−")), error_junction_ + QPointF(0.4, 0.95), {0, 0.5});
    }

    void add_values() {
        std::vector<Math> row;
        const auto add = [&](Math shown) {
            if (!row.empty()) row.insert(row.end(), {math::sign(","), math::sign("  ")});
            row.push_back(std::move(shown));
        };
        if (diagram_.relay) add(math::equation({math::word(spell(say("band"))), typed(diagram_.relay->band)}));
        for (const auto& [name, value] : diagram_.values)
            add(math::equation({math::name(name), math::number(rounded(value, 4))}));
        if (row.empty()) return;
        const QRectF above = drawing_.bounds;
        put(set(math::row(std::move(row)), 0.85, above.width() / 0.85), {above.center().x(), above.bottom() + 0.6},
            {0.5, 0});
    }

    const BlockDiagram& diagram_;
    typeset::MathMetrics metrics_;
    Drawing drawing_;
    double x_ = 0;  ///< where the forward path has got to
    QPointF error_junction_, input_junction_;
};

void paint_arrow(QPainter& painter, QPolygonF points, const QPen& pen, double em) {
    const QPointF tip = points.back();
    const QLineF last = QLineF(points[points.size() - 2], tip).unitVector();
    const QPointF along = em * QPointF(last.dx(), last.dy());
    const QPointF across(-along.y(), along.x());
    points.back() -= 0.4 * along;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(points);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{tip, tip - 0.55 * along + 0.19 * across, tip - 0.55 * along - 0.19 * across});
}

}  // namespace
}  // namespace block_diagram

void paint_block_diagram(QPainter& painter, const QRectF& box, const BlockDiagram& diagram, const Theme& theme,
                         double text_size) {
    const block_diagram::Drawing drawing = block_diagram::Arranger(diagram).arrange();
    const QRectF room = drawing.bounds.adjusted(-0.4, -0.3, 0.4, 0.3);
    const double em = std::min({1.6 * text_size, box.width() / room.width(), box.height() / room.height()});
    if (!(em > 0)) return;
    const QPointF origin = box.center() - em * room.center();
    const QTransform to_box(em, 0, 0, em, origin.x(), origin.y());
    const auto pen = [&](const QColor& colour, double weight) {
        return QPen(colour, weight * em, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& arrow : drawing.arrows)
        block_diagram::paint_arrow(painter, to_box.map(arrow), pen(theme.ink, 0.07), em);
    painter.setBrush(theme.ink);
    for (const QPointF& branch : drawing.branches) painter.drawEllipse(to_box.map(branch), 0.17 * em, 0.17 * em);
    for (const auto& [rect, colour] : drawing.blocks) {
        painter.setPen(pen(theme.accent(colour), 0.09));
        painter.setBrush(theme.wash(theme.accent(colour), colour < 0 ? 0.03 : 0.1));
        painter.drawRect(to_box.mapRect(rect));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(pen(theme.faint, 0.04));
    for (const QPolygonF& axis : drawing.axes) painter.drawPolyline(to_box.map(axis));
    painter.setPen(pen(theme.ink, 0.08));
    for (const QPolygonF& curve : drawing.symbols) painter.drawPolyline(to_box.map(curve));
    const double radius = block_diagram::junction_radius * em;
    for (const QPointF& junction : drawing.junctions) painter.drawEllipse(to_box.map(junction), radius, radius);
    typeset::paint_box(painter, drawing.type, origin, {&theme, em});
    painter.restore();
}

}  // namespace oscilla
