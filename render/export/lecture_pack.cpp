#include "render/export/lecture_pack.h"

#include "core/derivation/formats/documents.h"
#include "core/identification/data_table.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "render/export/export.h"
#include "render/export/figures/linear_figures.h"
#include "render/export/video/video.h"
#include "render/language/message_text.h"

namespace oscilla {
namespace {

constexpr std::size_t most_plots_in_video = 3;

class PackWriter {
public:
    PackWriter(const std::filesystem::path& folder, const ExportRequest& request, const ExportProgress& progress)
        : folder_(folder, true), request_(request), progress_(progress) {}

    void write() {
        add("report", with_format(ExportFormat::report), 0.08);
        add_model();
        if_possible("equations.tex", [this] {
            const Checkpoint heartbeat = progress_.heartbeat();
            const Derivation derivation =
                with_small_motion(derive(*request_.plant, heartbeat), request_.plant, {}, heartbeat);
            add_text("equations.tex", latex_document(derivation, request_.plant));
        });
        add_figures();
        if_possible("page.html", [this] { add("page", with_format(ExportFormat::html), 0.4); });
        if_possible("live.html", [this] {
            ExportRequest page = with_format(ExportFormat::html);
            page.live = request_.live.value_or(usual_live_choices(*request_.plant->document));
            add("live", page, 0.45);
        });
        add("video", with_format(ExportFormat::mp4), 1);
        if (request_.plots.size() > most_plots_in_video || !request_.charts.empty())
            leave_out("video.mp4", {{},
                                    say("it has room for %1 plots of the run. The others are only figures.",
                                        static_cast<int>(most_plots_in_video))});
        if (!left_out_.empty()) add_text("left-out.txt", left_out_);
        folder_.commit();
    }

private:
    [[nodiscard]] ExportRequest with_format(ExportFormat format) const {
        ExportRequest request = request_;
        request.format = format;
        request.live.reset();
        if (format == ExportFormat::mp4) request.plots.resize(std::min(request.plots.size(), most_plots_in_video));
        if (format == ExportFormat::mp4) request.charts.clear();
        return request;
    }

    /// Linked measurements go with it, so that the pack opens on another computer.
    void add_model() {
        Document document = *request_.plant->document;
        std::string& link = document.measurements.file;
        if (!link.empty() && !is_example(link)) {
            const std::filesystem::path source = path_from_utf8(link);
            const std::string name = "measurements" + to_qt(source.extension()).toStdString();
            if_possible(name, [&] {
                add_text(name, read_file(source, max_data_mb));
                link = name;
            });
        }
        if (document.lesson.current >= 0) document.lesson = {};  // the model that the pack shows is the step's
        add_text("model.oscilla", write_document(document));
    }

    void add_figures() {
        ExportRequest figure = with_format(ExportFormat::pdf);
        figure.sheet = Sheet::slide();
        figure.sheet.dark = request_.sheet.dark;
        figure.title = false;
        figure.time = figure.from;
        figure.plots.clear();
        figure.charts.clear();
        add_figure("model", figure);
        figure.figure = FigureKind::free_body;
        if_possible("free-body.pdf", [&] { add_figure("free-body", figure); });
        figure.figure = FigureKind::plots;
        int number = 0;
        for (const Plot& plot : request_.plots) {
            figure.plots = {plot};
            add_figure("plot-" + std::to_string(++number), figure);
        }
        figure.plots.clear();
        for (const Chart& chart : request_.charts) {
            figure.charts = {chart};
            add_figure("plot-" + std::to_string(++number), figure);
        }
        if_possible("poles.pdf, bode.pdf", [&] {
            const LinearModel model = linearise(request_.plant, {}, {}, progress_.heartbeat());
            figure.charts = linear_figure(model, LinearFigure::poles, 0, progress_.heartbeat());
            add_figure("poles", figure);
            if_possible("bode.pdf", [&] {
                figure.charts = linear_figure(model, LinearFigure::bode, 0, progress_.heartbeat());
                add_figure("bode", figure);
            });
        });
    }

    void add_figure(const std::string& stem, ExportRequest figure) {
        for (const ExportFormat format : {ExportFormat::pdf, ExportFormat::svg, ExportFormat::png, ExportFormat::csv}) {
            figure.format = format;
            if (is_figure(format) || figure.figure == FigureKind::plots) add(stem, figure, std::lerp(done_, 0.3, 0.08));
        }
    }

    /// `until` is the share of the whole that is done afterwards.
    void add(const std::string& stem, const ExportRequest& request, double until) {
        const ExportProgress step = progress_.part(done_, until);
        done_ = until;
        folder_.add(stem + std::string(extension_of(request.format)),
                    [&](const std::filesystem::path& path) { write_export(path, request, step); });
    }

    void add_text(const std::string& name, std::string_view text) {
        folder_.add(name, [&](const std::filesystem::path& path) {
            ExportFile file(path);
            file.write(text);
            file.commit();
        });
    }

    void if_possible(const std::string& name, const std::function<void()>& work) {
        try {
            work();
        } catch (const WriteError&) {
            throw;
        } catch (const Error& error) {
            progress_(done_);  // throws again if that was a cancellation
            leave_out(name, error.first());
        }
    }

    void leave_out(const std::string& name, const Problem& reason) {
        left_out_ += name + ": " + describe(reason) + '\n';
    }

    DraftFolder folder_;
    const ExportRequest& request_;
    const ExportProgress& progress_;
    double done_ = 0;
    std::string left_out_;
};

}  // namespace

void write_lecture_pack(const std::filesystem::path& folder, const ExportRequest& request,
                        const ExportProgress& progress) {
    if (find_ffmpeg().isEmpty()) throw WriteError(folder, Error(missing_ffmpeg()));
    PackWriter(folder, request, progress).write();
}

}  // namespace oscilla
