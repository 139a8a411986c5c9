#pragma once

#include <QPaintDevice>
#include <QString>
#include <memory>
#include <vector>

namespace oscilla {

/// Turns what a QPainter draws into SVG elements. Unlike Qt's generator it writes letters as outlines, so the
/// result needs no font, keeps typeset equations, and clips.
class SvgRecorder : public QPaintDevice {
public:
    /// Coordinates are written with that many decimals.
    explicit SvgRecorder(QSize size, int decimals = 2);
    ~SvgRecorder() override;

    /// What was drawn since the last call, from back to front.
    std::vector<QByteArray> take_elements();
    /// The outlines and clip paths that all elements so far refer to.
    [[nodiscard]] QByteArray definitions() const;

    [[nodiscard]] QPaintEngine* paintEngine() const override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;
    QSize size_;
    std::unique_ptr<Engine> engine_;
};

/// What an element takes from the `svg` around it.
inline constexpr const char* svg_defaults = R"(fill="none" stroke-linecap="round" stroke-linejoin="round")";

/// Text as it may stand in XML and HTML, without the control characters that XML forbids.
QByteArray markup_text(const QString& text);

}  // namespace oscilla
