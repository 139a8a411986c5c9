#include "render/export/export.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>

#include "core/base/language.h"
#include "core/charts/chart_csv.h"
#include "core/derivation/formats/notebook.h"
#include "core/playback/tempo.h"
#include "render/canvas/scene_painter.h"
#include "render/charts/chart_layout.h"
#include "render/charts/paint_chart.h"
#include "render/export/documents/report.h"
#include "render/export/documents/web_page.h"
#include "render/export/figures/composition.h"
#include "render/export/lecture_pack.h"
#include "render/export/live/live_page.h"
#include "render/export/solids/keyframes.h"
#include "render/export/video/video.h"
#include "render/language/message_text.h"
#include "render/style/lettering.h"

namespace oscilla {
namespace {

constexpr double most_solid_keys = 4e6;  ///< solids times frames

ExportRequest without_plots(ExportRequest request) {
    request.plots.clear();
    request.charts.clear();
    return request;
}

void write_film(const std::filesystem::path& path, ExportRequest request, const ExportProgress& progress) {
    std::optional<ExportFile> file;
    file.emplace(path);  // refuses a missing folder before any work
    if (request.format == ExportFormat::frames) file.reset();
    if (file && find_ffmpeg().isEmpty()) file->fail(missing_ffmpeg());
    if (request.format <= ExportFormat::webm)
        request.sheet.size += {request.sheet.size.width() % 2, request.sheet.size.height() % 2};
    Composition composition(request, progress.part(0, 0.03));
    QImage image;
    const auto frame = [&](int index) -> const QImage& {
        paint_pixels(image, request.sheet,
                     [&](QPainter& painter) { composition.paint(painter, request.time_of_frame(index)); });
        return image;
    };
    const FrameSource source{static_cast<int>(request.frame_count()), request.rate, request.title_text(), frame};
    if (!file) {
        write_numbered_frames(path, source, progress.part(0.03, 1));
        return;
    }
    constexpr std::array formats{VideoFormat::mp4, VideoFormat::webm, VideoFormat::gif};
    write_video(*file, formats.at(static_cast<std::size_t>(request.format)), source, progress.part(0.03, 1));
    file->commit();
}

QByteArray figure_bytes(const ExportRequest& request, const ExportProgress& progress) {
    Composition composition(request, progress.part(0, 0.7));
    const Painting painting = [&](QPainter& painter) { composition.paint(painter, composition.still_time()); };
    if (request.format == ExportFormat::svg) return svg_of(request.sheet, request.title_text(), painting);
    if (request.format == ExportFormat::pdf) return pdf_of(request.sheet, request.title_text(), painting);
    QImage image;
    paint_pixels(image, request.sheet, painting);
    image.setText("Title", request.title_text());
    return png_of(image);
}

/// One table for each plot, with an empty line between them.
QByteArray table_bytes(const ExportRequest& request, const ExportProgress& progress) {
    const InEnglish for_programs;
    const Replay replay(request, {request.plots.empty() ? request.script.begin() : request.to}, progress);
    QByteArray text;
    for (const Chart& chart : replay.charts(false)) {
        const QByteArray table = QByteArray::fromStdString(chart_csv(chart, request.decimal_comma));
        text += text.isEmpty() ? table : '\n' + table.mid(table.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    }
    return text;
}

Keyframes keyframes_of(const ExportRequest& whole, const std::vector<double>& times, const ExportProgress& progress) {
    const ExportRequest request = without_plots(whole);
    const Replay start(request, {request.script.begin()}, progress.part(0, 0));
    const std::size_t solids = solids_of(start.figure(), start.instant(), start.extremes()).size();
    if (static_cast<double>(solids * times.size()) > most_solid_keys) {
        throw Error(say("%1 solids in %2 frames are too many. Choose a shorter time or a lower frame rate.",
                        static_cast<double>(solids), static_cast<double>(times.size())));
    }
    Replay replay(request, frame_times(request), progress.part(0, 0.4));
    Keyframes keyframes{request.title_text(), request.sheet.theme().paper};
    for (std::size_t k = 0; k < times.size(); ++k) {
        progress(0.4 + 0.6 * static_cast<double>(k) / static_cast<double>(times.size()));
        replay.seek(times[k]);
        keyframes.add((times[k] - request.from) / request.speed,
                      solids_of(replay.figure(), replay.instant(), replay.extremes()), request.sheet.theme());
    }
    return keyframes;
}

/// Of each frame, and the end.
std::vector<double> key_times(const ExportRequest& request) {
    return even_times(request.from, request.to, static_cast<int>(request.frame_count()) + 1);
}

QString chart_description(const Chart& chart) {
    QStringList names;
    for (const Curve& curve : chart.curves) names.append(QString::fromStdString(plain_text(curve.name)));
    names.removeAll(QString());
    if (names.isEmpty()) names.append(QString::fromStdString(plain_text(chart.y.name)));
    return QCoreApplication::translate("WebPage", "Plot of %1 over %2")
        .arg(names.join(", "), QString::fromStdString(plain_text(chart.x.name)));
}

/// The sizes suit a phone, where the page is about 360 pixels wide, and a laptop, where they are enlarged.
QByteArray page_bytes(const ExportRequest& request, const ExportProgress& progress) {
    constexpr QSize plot_size(420, 240);
    constexpr int stage_width = 800;
    constexpr double label_size = 26;
    const std::vector<double> times = key_times(request);
    const Theme& theme = request.sheet.theme();
    const ExportRequest bare = without_plots(request);
    Replay start(bare, {bare.script.begin()}, progress.part(0, 0));
    check_page_size(start.scene(start.framing({stage_width, stage_width}, label_size), false).size(), times.size());
    Replay replay(request, frame_times(request), progress.part(0, 0.1));
    const Vec2 room = replay.framing({stage_width, stage_width}, label_size).room.size();
    const QSize stage_size(stage_width, qRound(stage_width * std::clamp(room.y / room.x + 0.06, 0.3, 1.0)));
    const Replay::Framing framing = replay.framing(stage_size, label_size);

    WebPage page{request.title_text(), QString::fromStdString(request.plant->document->notes), request.sheet.dark,
                 request.rate};
    for (const double time : times) page.clocks.append("t = " + clock_text(time, request.speed / request.rate));
    std::vector<Chart> charts = replay.charts(false);
    page.stage = {stage_size, QCoreApplication::translate("WebPage", "The model in motion"),
                  [&](QPainter& painter, int frame) {
                      replay.seek(times[frame]);
                      paint_scene(painter, replay.scene(framing), framing.camera, theme);
                      draw_notation(painter, {4, label_size}, replay.magnification_text(), label_size, theme.faint);
                      charts = replay.charts(true);  // the stage is drawn first
                  }};
    // NOLINTNEXTLINE(modernize-loop-convert): the charts are made anew for each frame, so only an index lasts
    for (std::size_t k = 0; k < charts.size(); ++k) {
        page.plots.push_back({plot_size, chart_description(charts[k]), [&, k](QPainter& painter, int /*frame*/) {
                                  charts[k].dim_from.reset();  // so that the curves are stored once
                                  paint_chart(painter, QRectF(QPointF(), plot_size), charts[k], theme, 14.5);
                              }});
    }
    std::optional<KeyEquations> equations;
    try {
        equations.emplace(*request.plant, progress.heartbeat());
        const QSize size = (equations->fit({stage_width / 1.8, 1e9}, 19) + QSizeF(2, 2)).toSize();
        page.equations.push_back({size, equations->text(), [&, size](QPainter& painter, int /*frame*/) {
                                      equations->paint(painter, QRectF(QPointF(), size), theme);
                                  }});
    } catch (const Error& error) {
        page.notes += '\n' + QCoreApplication::translate("WebPage", "The equations are left out: %1")
                                 .arg(message_text(error.first().cause));
    }
    return html_of(page, progress.part(0.1, 1));
}

std::vector<NotebookCell> notebook_of(const ExportRequest& request, const ExportProgress& progress) {
    return notebook_cells(request.plant, tempo_of(request.plant).span, progress.heartbeat());
}

/// From the model's own code on: the cells before it are much the same in every notebook.
QByteArray notebook_excerpt(const std::vector<NotebookCell>& cells) {
    std::string text;
    for (const NotebookCell& cell : std::span(cells).subspan(2)) {
        if (cell.is_code) text += cell.source + "\n\n";
    }
    return QByteArray::fromStdString(text);
}

QImage text_preview(const QByteArray& text, QSize size) {
    const int em = std::max(size.width() / 48, 8);
    QImage image(size, QImage::Format_RGB32);
    image.fill(light_theme().paper);
    QPainter painter(&image);
    painter.setFont(chart_font(em));
    painter.setPen(light_theme().ink);
    const QStringList lines = QString::fromUtf8(text.left(1 << 18)).split(u'\n');
    for (int k = 0; k < lines.size() && (k + 1) * 1.5 * em < size.height(); ++k) {
        painter.drawText(QPointF(em, (k + 1) * 1.5 * em), lines[k].left(300));
    }
    return image;
}

}  // namespace

QByteArray export_bytes(const ExportRequest& request, const ExportProgress& progress) {
    check_request(request);
    switch (request.format) {
        case ExportFormat::csv: return table_bytes(request, progress);
        case ExportFormat::vrml: return vrml_of(keyframes_of(request, key_times(request), progress.part(0, 0.8)));
        case ExportFormat::gltf: return glb_of(keyframes_of(request, key_times(request), progress.part(0, 0.8)));
        case ExportFormat::html:
            return request.live ? live_page_bytes(request, progress) : page_bytes(request, progress);
        case ExportFormat::notebook: return QByteArray::fromStdString(notebook_file(notebook_of(request, progress)));
        case ExportFormat::report: return report_of(request, progress);
        default: return figure_bytes(request, progress);
    }
}

void write_export(const std::filesystem::path& path, const ExportRequest& request, const ExportProgress& progress) {
    check_request(request);
    if (is_video(request.format)) {
        write_film(path, request, progress);
    } else if (request.format == ExportFormat::pack) {
        write_lecture_pack(path, request, progress);
    } else {
        ExportFile file(path);
        file.write(export_bytes(request, progress));
        progress(1);
        file.commit();
    }
}

QImage export_preview(const ExportRequest& request, QSize limit, const ExportProgress& progress) {
    check_request(request);
    if (request.format == ExportFormat::csv) return text_preview(table_bytes(request, progress), limit);
    if (request.format == ExportFormat::notebook)
        return text_preview(notebook_excerpt(notebook_of(request, progress)), limit);
    const bool is_report = request.format >= ExportFormat::report;
    Sheet small = request.sheet;
    small.size =
        (is_report ? QSize(210, 297) : request.sheet.size).scaled(limit, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(small.size, QImage::Format_RGB32);
    if (is_report) {
        report_of(request, progress, &image);
    } else if (request.format == ExportFormat::vrml || request.format == ExportFormat::gltf) {
        std::vector<double> times = even_times(request.from, request.to, 60);  // these place the camera
        times.push_back(request.time);
        const Keyframes keyframes = keyframes_of(request, times, progress);
        paint_pixels(image, small, [&](QPainter& painter) {
            paint_key(painter, QRectF(QPointF(), small.size), keyframes, times.size() - 1);
        });
    } else {
        Composition composition(request, progress);
        paint_pixels(image, small, [&](QPainter& painter) {
            painter.setWindow({QPoint(), request.sheet.size});
            composition.paint(painter, composition.still_time());
        });
    }
    return image;
}

}  // namespace oscilla
