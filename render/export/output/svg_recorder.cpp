#include "render/export/output/svg_recorder.h"

#include <QBuffer>
#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmap>
#include <algorithm>
#include <cmath>
#include <utility>

namespace oscilla {
namespace {

QByteArray svg_number(double number, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return QByteArray::number(std::round(number * scale) / scale + 0.0, 'g', 9);
}

QByteArray svg_attribute(const QByteArray& name, const QByteArray& value) { return ' ' + name + "=\"" + value + '"'; }

QByteArray svg_path_data(const QPainterPath& path, int decimals) {
    QByteArray data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += "MLC "[element.type] + svg_number(element.x, decimals) + ' ' + svg_number(element.y, decimals);
    }
    return data;
}

}  // namespace

class SvgRecorder::Engine : public QPaintEngine {
public:
    explicit Engine(int decimals) : QPaintEngine(AllFeatures), decimals_(decimals) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return SVG; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override {
        if (!is_lettering_) {
            add_path(path, true);
            return;
        }
        const QByteArray id = define("path", svg_attribute("d", svg_path_data(path, 2)) + "/>");
        add("<use" + svg_attribute("xlink:href", '#' + id) + matrix() + colour("fill", state->brush().color()) + "/>");
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) path.closeSubpath();
        add_path(path, mode != PolylineMode);
    }
    using QPaintEngine::drawPolygon;

    void drawEllipse(const QRectF& box) override {
        if (!qFuzzyCompare(box.width(), box.height())) {
            QPaintEngine::drawEllipse(box);
            return;
        }
        const QPointF centre = state->transform().map(box.center());
        add("<circle" + length("cx", centre.x()) + length("cy", centre.y()) + length("r", scale() * box.width() / 2) +
            fill() + stroke() + "/>");
    }
    using QPaintEngine::drawEllipse;

    void drawTextItem(const QPointF& start, const QTextItem& text) override {
        is_lettering_ = true;
        QPaintEngine::drawTextItem(start, text);  // fills the outlines
        is_lettering_ = false;
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        const std::pair picture(state->transform().mapRect(box), image.copy(part.toRect()));
        auto known = std::ranges::find(images_, picture, &decltype(images_)::value_type::first);
        if (known == images_.end())
            known = images_.insert(known, {picture, define_image(picture.first, picture.second)});
        add("<use" + svg_attribute("xlink:href", '#' + known->second) + "/>");
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, {});
    }

    std::vector<QByteArray> elements;
    QByteArray definitions;

private:
    [[nodiscard]] double scale() const { return std::sqrt(std::abs(state->transform().determinant())); }

    [[nodiscard]] QByteArray length(const char* name, double value) const {
        return svg_attribute(name, svg_number(value, decimals_));
    }

    [[nodiscard]] QByteArray matrix() const {
        const QTransform& m = state->transform();
        const QByteArrayList entries{svg_number(m.m11(), 5),        svg_number(m.m12(), 5),
                                     svg_number(m.m21(), 5),        svg_number(m.m22(), 5),
                                     svg_number(m.dx(), decimals_), svg_number(m.dy(), decimals_)};
        return svg_attribute("transform", "matrix(" + entries.join(' ') + ')');
    }

    [[nodiscard]] QByteArray colour(const QByteArray& name, const QColor& value) const {
        const double opacity = value.alphaF() * state->opacity();
        const QByteArray solid = svg_attribute(name, value.name().toLatin1());
        return opacity < 1 ? solid + svg_attribute(name + "-opacity", svg_number(opacity, 3)) : solid;
    }

    [[nodiscard]] QByteArray fill() const {
        return state->brush().style() == Qt::NoBrush ? QByteArray() : colour("fill", state->brush().color());
    }

    [[nodiscard]] QByteArray stroke() const {
        const QPen pen = state->pen();
        if (pen.style() == Qt::NoPen) return {};
        const double width = pen.isCosmetic() ? std::max(pen.widthF(), 1.0) : scale() * pen.widthF();
        QByteArray text = colour("stroke", pen.color()) + svg_attribute("stroke-width", svg_number(width, 2));
        if (pen.capStyle() != Qt::RoundCap) {
            text += svg_attribute("stroke-linecap", pen.capStyle() == Qt::FlatCap ? "butt" : "square");
        }
        QByteArrayList dashes;
        for (const double dash : pen.dashPattern()) dashes.append(svg_number(dash * width, 2));
        return dashes.isEmpty() ? text : text + svg_attribute("stroke-dasharray", dashes.join(' '));
    }

    void add_path(const QPainterPath& path, bool is_filled) {
        const bool has_holes = is_filled && path.fillRule() == Qt::OddEvenFill && !fill().isEmpty();
        add("<path" + svg_attribute("d", svg_path_data(state->transform().map(path), decimals_)) +
            (is_filled ? fill() : "") + (has_holes ? svg_attribute("fill-rule", "evenodd") : "") + stroke() + "/>");
    }

    void add(QByteArray element) {
        if (painter()->hasClipping()) {
            const QByteArray outline = svg_path_data(state->transform().map(painter()->clipPath()), decimals_);
            const QByteArray id = define("clipPath", "><path" + svg_attribute("d", outline) + "/></clipPath>");
            element = "<g" + svg_attribute("clip-path", "url(#" + id + ')') + '>' + element + "</g>";
        }
        elements.push_back(std::move(element));
    }

    /// The id of an element that is written once, however often it is used.
    QByteArray define(const QByteArray& tag, const QByteArray& rest) {
        QByteArray& id = ids_[rest];
        if (id.isEmpty()) {
            id = 'd' + QByteArray::number(ids_.size());
            definitions += '<' + tag + svg_attribute("id", id) + rest + '\n';
        }
        return id;
    }

    QByteArray define_image(const QRectF& place, const QImage& image) {
        QBuffer png;
        image.save(&png, "PNG");
        return define("image", length("x", place.x()) + length("y", place.y()) + length("width", place.width()) +
                                   length("height", place.height()) + svg_attribute("preserveAspectRatio", "none") +
                                   svg_attribute("xlink:href", "data:image/png;base64," + png.data().toBase64()) +
                                   "/>");
    }

    int decimals_;
    std::vector<std::pair<std::pair<QRectF, QImage>, QByteArray>> images_;  ///< with their ids: encoding is slow
    bool is_lettering_ = false;
    QHash<QByteArray, QByteArray> ids_;
};

SvgRecorder::SvgRecorder(QSize size, int decimals) : size_(size), engine_(std::make_unique<Engine>(decimals)) {}
SvgRecorder::~SvgRecorder() = default;

std::vector<QByteArray> SvgRecorder::take_elements() { return std::exchange(engine_->elements, {}); }
QByteArray SvgRecorder::definitions() const { return "<defs>\n" + engine_->definitions + "</defs>\n"; }
QPaintEngine* SvgRecorder::paintEngine() const { return engine_.get(); }

int SvgRecorder::metric(PaintDeviceMetric metric) const {
    constexpr int dots_per_inch = 96;
    switch (metric) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmWidthMM: return qRound(size_.width() * 25.4 / dots_per_inch);
        case PdmHeightMM: return qRound(size_.height() * 25.4 / dots_per_inch);
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return dots_per_inch;
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        default: return QPaintDevice::metric(metric);
    }
}

QByteArray markup_text(const QString& text) {
    QString escaped = text.toHtmlEscaped();
    escaped.removeIf(
        [](QChar letter) { return (letter.unicode() < 0x20 && letter != u'\n') || letter.unicode() >= 0xFFFE; });
    return escaped.toUtf8();
}

}  // namespace oscilla
