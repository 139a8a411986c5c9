#pragma once

#include "render/export/figures/key_equations.h"
#include "render/export/run/replay.h"

namespace oscilla {

/// A video's frame or a figure: the title and the clock above, and below them the canvas, the equations and the plots
/// that the request asks for. The constructor does the long work, and throws `Error` if the run fails.
class Composition {
public:
    /// The request must outlive it.
    Composition(const ExportRequest& request, const ExportProgress& progress);

    /// At `still_time`, unless it is a video.
    void paint(QPainter& painter, double time);
    [[nodiscard]] double still_time() const;

    [[nodiscard]] Replay& replay() { return replay_; }

private:
    void arrange();
    void draw_free_bodies(const ExportProgress& progress);
    void paint_header(QPainter& painter, double time) const;
    void paint_canvas(QPainter& painter);
    Scene strobe_scene();

    const ExportRequest& request_;
    FigureKind kind_;
    Replay replay_;
    std::optional<KeyEquations> equations_;
    Replay::Framing framing_;
    Scene free_bodies_;
    QRectF header_;
    QRectF canvas_;
    QRectF equations_box_;
    QRectF plots_;
};

/// "1.25 s", with the decimals that tell frames `step` apart.
QString clock_text(double time, double step);

/// In a grid that keeps them wider than high.
void paint_charts(QPainter& painter, const QRectF& box, const std::vector<Chart>& charts, const Theme& theme,
                  double text_size);

}  // namespace oscilla
