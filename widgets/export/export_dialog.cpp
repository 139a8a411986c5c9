#include "widgets/export/export_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QTabBar>

#include "render/export/export.h"
#include "render/export/video/video.h"
#include "widgets/export/export_preview.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int scrubber_steps = 1000;

bool needs_ffmpeg(ExportFormat format) { return format <= ExportFormat::gif || format == ExportFormat::pack; }

bool plays_in_preview(ExportFormat format) {
    return is_video(format) || (format >= ExportFormat::vrml && format <= ExportFormat::html);
}

ExportProgress export_progress(const std::function<void()>& poll, std::atomic<double>& share) {
    return ExportProgress([&poll, &share](double done) {
        poll();
        share = done;
    });
}

/// Whether `path` or the first file that it stands for is there, which the file dialog has not asked about.
bool would_replace(const QString& path, ExportFormat format) {
    if (format == ExportFormat::pack) return !QDir(path).isEmpty() && QFileInfo::exists(path);
    return QFileInfo::exists(format == ExportFormat::frames ? path.chopped(4) + "-0000.png" : path);
}

}  // namespace

ExportDialog::ExportDialog(QWidget* parent)
    : QDialog(parent),
      products_(new QTabBar),
      form_(new ExportForm),
      preview_(new ExportPreview),
      scrubber_(new QSlider(Qt::Horizontal)),
      status_(new QLabel),
      progress_(new QProgressBar),
      copy_(new QPushButton(tr("&Copy"))),
      export_(new QPushButton(tr("&Export…"))),
      close_(new QPushButton(tr("Close"))) {
    setWindowTitle(tr("Export"));
    arrange();
    preview_delay_.setSingleShot(true);
    preview_delay_.setInterval(40);
    progress_ticks_.setInterval(200);
    connect(products_, &QTabBar::currentChanged, this,
            [this](int tab) { form_->set_product(static_cast<ExportForm::Product>(tab)); });
    connect(form_, &ExportForm::changed, this, &ExportDialog::refresh);
    connect(scrubber_, &QSlider::valueChanged, &preview_delay_, qOverload<>(&QTimer::start));
    connect(preview_, &ExportPreview::resized, &preview_delay_, qOverload<>(&QTimer::start));
    connect(&preview_delay_, &QTimer::timeout, this, &ExportDialog::start_preview);
    connect(&progress_ticks_, &QTimer::timeout, this, &ExportDialog::show_progress);
    connect(&preview_task_, &BackgroundTask::failed, preview_, &ExportPreview::set_text);
    connect(&export_task_, &BackgroundTask::failed, this, [this](const QString& reason) { end(reason, true); });
    connect(&export_task_, &BackgroundTask::stopped, this,
            [this] { end(tr("Cancelled. No file was changed."), false); });
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::choose_file);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
}

void ExportDialog::arrange() {
    for (const QString& name : {tr("Video"), tr("Figure"), tr("Data"), tr("3D"), tr("Web page"), tr("Notebook"),
                                tr("Report"), tr("Lecture pack")}) {
        products_->addTab(name);
    }
    products_->setExpanding(false);
    products_->setAccessibleName(tr("What to export"));
    scrubber_->setRange(0, scrubber_steps);
    scrubber_->setSingleStep(scrubber_steps / 100);
    scrubber_->setPageStep(scrubber_steps / 10);
    scrubber_->setValue(scrubber_steps / 3);
    scrubber_->setAccessibleName(tr("Time of the preview"));
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setFixedWidth(180);
    progress_->hide();
    copy_->setToolTip(tr("Copy to the clipboard"));
    export_->setDefault(true);
    form_->setFixedWidth(25 * fontMetrics().height() * 3 / 4 + 20);

    auto* picture = new QVBoxLayout;
    picture->addWidget(preview_, 1);
    picture->addWidget(scrubber_);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(14);
    middle->addWidget(form_);
    middle->addLayout(picture, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(progress_);
    for (QPushButton* button : {copy_, export_, close_}) foot->addWidget(button);
    auto* whole = new QVBoxLayout(this);
    whole->setSpacing(10);
    whole->addWidget(products_);
    whole->addLayout(middle, 1);
    whole->addLayout(foot);
    resize(1000, 560);
}

void ExportDialog::set_run(const ExportRequest& request, std::vector<ExportablePlot> offers, const QString& file) {
    const QFileInfo model(file);
    if (folder_.isEmpty()) folder_ = file.isEmpty() ? QDir::homePath() : model.absolutePath();
    stem_ = file.isEmpty() ? request.title_text()
                                 .toLower()
                                 .replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), " ")
                                 .trimmed()
                                 .left(60)
                                 .replace(u' ', u'-')
                           : model.completeBaseName();
    if (stem_.isEmpty()) stem_ = tr("model");
    form_->set_run(request, std::move(offers));
}

void ExportDialog::show_plots() {
    products_->setCurrentIndex(static_cast<int>(ExportForm::Product::figure));
    form_->set_figure(FigureKind::plots);
}

void ExportDialog::refresh() {
    const ExportRequest request = form_->request();
    const bool lacks_ffmpeg = find_ffmpeg().isEmpty();
    const bool is_busy = export_task_.busy();
    bool is_possible = !(lacks_ffmpeg && needs_ffmpeg(request.format));
    try {
        check_request(request);
    } catch (const Error&) {
        is_possible = false;  // the preview says why
    }
    scrubber_->setVisible(plays_in_preview(request.format));
    copy_->setVisible(is_figure(request.format) || request.format == ExportFormat::csv);
    for (QPushButton* button : {copy_, export_}) button->setEnabled(is_possible && !is_busy);
    preview_delay_.start();
    if (is_busy) return;
    if (lacks_ffmpeg && (is_video(request.format) || needs_ffmpeg(request.format))) {
        show_status(
            tr("Videos need the program ffmpeg (on Debian: apt install ffmpeg). Numbered PNG frames work without it."),
            needs_ffmpeg(request.format));
    } else {
        show_status(is_possible ? summary(request) : QString());
    }
}

QString ExportDialog::summary(const ExportRequest& request) const {
    const QString length = tr("Frames: %1. Length: %2 s.")
                               .arg(locale().toString(request.frame_count(), 'f', 0),
                                    locale().toString(request.frame_count() / request.rate, 'g', 6));
    const QString as_played =
        request.script.segments.size() > 1 ? ' ' + tr("With your pulls and slider moves.") : QString();
    switch (request.format) {
        case ExportFormat::html:
            if (request.live)
                return tr("One file that works offline. It runs the model with its sliders, equations and lesson.");
            return tr("One file that works offline, with a scrubber and the equations.") + as_played;
        case ExportFormat::notebook:
            return tr(
                "A Jupyter notebook that derives the equations with SymPy, simulates from the model’s start and "
                "plots.");
        case ExportFormat::report: return tr("A PDF with the sections that are ticked.");
        case ExportFormat::pack:
            return tr("A folder with the report, a video, a web page, figures, LaTeX and the model.");
        default: return plays_in_preview(request.format) ? length + as_played : as_played.trimmed();
    }
}

void ExportDialog::start_preview() {
    ExportRequest request = form_->request();
    if (plays_in_preview(request.format))
        request.time = std::lerp(request.from, request.to, 1.0 * scrubber_->value() / scrubber_steps);
    if (request.format == ExportFormat::html) request.equations = true;
    preview_task_.run([this, request, room = preview_->room()](const auto& poll, auto& share) {
        const ExportProgress progress = export_progress(poll, share);
        return [this, image = export_preview(request, room, progress)] { preview_->set_image(image); };
    });
}

void ExportDialog::choose_file() {
    const ExportFormat format = form_->request().format;
    const QString extension = QString::fromUtf8(extension_of(format).data());
    const QString filter = format == ExportFormat::pack
                               ? tr("Name of the folder (*)")
                               : tr("%1 files (*%2)").arg(extension.mid(1).toUpper(), extension);
    const QString chosen =
        QFileDialog::getSaveFileName(this, tr("Export"), QDir(folder_).filePath(stem_ + extension), filter);
    if (chosen.isEmpty()) return;
    const QString path = chosen.endsWith(extension, Qt::CaseInsensitive) ? chosen : chosen + extension;
    const bool was_asked = path == chosen && format != ExportFormat::frames && format != ExportFormat::pack;
    if (!was_asked && would_replace(path, format)) {
        QMessageBox question(QMessageBox::Question, tr("Export"),
                             tr("Replace the existing files of “%1”?").arg(QFileInfo(path).fileName()),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes) return;
    }
    export_to(path);
}

void ExportDialog::export_to(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    begin([this, path, request = form_->request()](const ExportProgress& progress) -> BackgroundTask::Delivery {
        try {
            write_export(to_path(path), request, progress);
        } catch (const WriteError& error) {
            return [this, error] { end(to_qt(error.path()) + ": " + translated(error.first().cause), true); };
        }
        return [this, path] { end(tr("Written: %1").arg(QDir::toNativeSeparators(path)), false); };
    });
}

void ExportDialog::copy() {
    begin([this, request = form_->request()](const ExportProgress& progress) mutable {
        const ExportFormat format = request.format;
        const QByteArray bytes = export_bytes(request, progress.part(0, 0.5));
        // Programs that take no vectors from the clipboard get pixels.
        request.format = ExportFormat::png;
        const QImage image =
            is_figure(format)
                ? QImage::fromData(format == ExportFormat::png ? bytes : export_bytes(request, progress.part(0.5, 1)))
                : QImage();
        return [this, format, bytes, image] {
            auto* content = new QMimeData;
            if (format == ExportFormat::csv) content->setText(QString::fromUtf8(bytes));
            if (format == ExportFormat::svg) content->setData("image/svg+xml", bytes);
            if (format == ExportFormat::pdf) content->setData("application/pdf", bytes);
            if (!image.isNull()) content->setImageData(image);
            QApplication::clipboard()->setMimeData(content);
            end(tr("Copied."), false);
        };
    });
}

void ExportDialog::begin(std::function<BackgroundTask::Delivery(const ExportProgress&)> work) {
    export_task_.run(
        [work = std::move(work)](const auto& poll, auto& share) { return work(export_progress(poll, share)); });
    elapsed_.start();
    progress_ticks_.start();
    progress_->show();
    close_->setText(tr("Cancel"));
    for (QPushButton* button : {copy_, export_}) button->setEnabled(false);
    show_progress();
}

void ExportDialog::show_progress() {
    const double share = std::max(export_task_.progress(), 0.0);
    progress_->setValue(static_cast<int>(100 * share));
    const std::optional<int> left = seconds_left(static_cast<double>(elapsed_.elapsed()) / 1000, share);
    if (!left) {
        show_status(tr("Exporting…"));
    } else {
        show_status(*left < 100 ? tr("Exporting, about %1 s left").arg(*left)
                                : tr("Exporting, about %1 min left").arg((*left + 30) / 60));
    }
}

void ExportDialog::end(const QString& outcome, bool is_fault) {
    progress_ticks_.stop();
    progress_->hide();
    close_->setText(tr("Close"));
    refresh();
    show_status(outcome, is_fault);
    Q_EMIT settled();
}

void ExportDialog::show_status(const QString& text, bool is_fault) {
    const Theme& theme = palette().color(QPalette::Window).lightness() < 128 ? dark_theme() : light_theme();
    status_->setStyleSheet(is_fault ? "color: " + theme.fault.name() : QString());
    status_->setText(text);
}

void ExportDialog::reject() {
    if (export_task_.busy()) {
        export_task_.request_stop();
        return;
    }
    preview_delay_.stop();
    preview_task_.cancel();
    QDialog::reject();
}

}  // namespace oscilla
