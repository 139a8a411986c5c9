#include "render/export/video/video.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <algorithm>

#include "render/export/output/sheet.h"

namespace oscilla {
namespace {

/// One run of ffmpeg that reads raw frames from its standard input. It is ended if it is left unfinished.
class Encoder {
public:
    Encoder(const ExportFile& file, const QString& folder, const FrameSource& source, const QStringList& output)
        : file_(file) {
        const QString program = find_ffmpeg();
        if (program.isEmpty()) file.fail(missing_ffmpeg());
        const QSize size = source.frame(0).size();
        process_.setWorkingDirectory(folder);
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.start(program, QStringList{"-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb32", "-s",
                                            QStringLiteral("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                                            QString::number(source.rate, 'g', 10), "-i", "pipe:0"} +
                                    output);
        if (!process_.waitForStarted()) {
            file.fail(say("ffmpeg could not be started: %1.", process_.errorString().toStdString()));
        }
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        process_.kill();
        process_.waitForFinished();
    }

    /// Returns when ffmpeg has taken all of it. `waiting` is called meanwhile, and may throw.
    void add(const QImage& frame, const std::function<void()>& waiting) {
        waiting();
        process_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (process_.bytesToWrite() > 0 && process_.state() == QProcess::Running) {
            if (process_.waitForBytesWritten(poll_interval_ms)) continue;
            waiting();
            if (process_.error() == QProcess::WriteError) break;
        }
        if (process_.error() != QProcess::WriteError && process_.state() == QProcess::Running) return;
        process_.waitForFinished(10 * poll_interval_ms);
        waiting();  // Ctrl+C reaches ffmpeg too, which is no fault of its own
        fail();
    }

    void finish(const std::function<void()>& waiting) {
        process_.closeWriteChannel();
        while (process_.state() == QProcess::Running && !process_.waitForFinished(poll_interval_ms)) waiting();
        waiting();
        if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) fail();
        // Some versions exit with 0 when the disk fills up as they finish. They do say so, and we ask for errors alone.
        if (const QByteArray complaint = process_.readAllStandardError(); complaint.contains("rror")) fail(complaint);
    }

private:
    static constexpr int poll_interval_ms = 100;

    [[noreturn]] void fail(const QByteArray& read_before = {}) {
        const QString complaint = QString::fromUtf8(read_before + process_.readAllStandardError()).trimmed();
        if (complaint.isEmpty()) file_.fail(say("ffmpeg ended before the video was finished, and gave no reason."));
        file_.fail(
            {say("ffmpeg failed: %1").id, {complaint.section(u'\n', 0, 2).simplified().left(400).toStdString()}});
    }

    const ExportFile& file_;
    QProcess process_;
};

/// ffmpeg's options for each encoder of a format, the best first. Distributions build it with different ones.
QStringList encoder_options(VideoFormat format, QSize size, double rate) {
    if (format == VideoFormat::webm)
        return {"-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 24 -b:v 0", "-c:v libsvtav1 -crf 24"};
    // Only x264 has a setting for quality. The others need a bit rate, and ffmpeg's default of 200 kbit/s blurs lines.
    const double bits_per_second = std::clamp(0.25 * size.width() * size.height() * rate, 1e6, 2e8);
    QStringList options{"-c:v libx264 -preset veryfast -crf 18"};
    for (const char* name :
         {"libopenh264", "h264_videotoolbox", "h264_mf", "h264_nvenc", "h264_qsv", "h264_amf", "h264"})
        options.append(QStringLiteral("-c:v %1 -b:v %2").arg(name).arg(qRound(bits_per_second)));
    return options;
}

/// Players take an untagged video's colours for those of either standard, depending on its size. From ffmpeg 7.1 on,
/// the tags come from the frames, where `setparams` puts them; earlier versions take them from the output's options.
QStringList film_arguments(VideoFormat format, const QString& encoder, const QString& title) {
    const QString colours =
        "-vf scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:"
        "color_trc=iec61966-2-1 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ";
    const char* container = format == VideoFormat::mp4 ? " -movflags +faststart -f mp4" : " -f webm";
    return (colours + encoder + container).split(u' ') << "-metadata"
                                                       << "title=" + title.left(1000).remove(QChar(0)) << "video";
}

/// The arguments for the first encoder that gets through one frame. ffmpeg's own list would not do: it also names
/// encoders whose library or hardware is missing.
QStringList working_film_arguments(const ExportFile& file, const QString& folder, VideoFormat format,
                                   const FrameSource& source, const std::function<void()>& waiting) {
    const QImage frame = source.frame(0);
    const auto encode_frame = [&](const QStringList& arguments) {
        Encoder encoder(file, folder, source, arguments);
        encoder.add(frame, waiting);
        encoder.finish(waiting);
    };
    for (const QString& encoder : encoder_options(format, frame.size(), source.rate)) {
        QStringList arguments = film_arguments(format, encoder, source.title);
        try {
            encode_frame(arguments);
            return arguments;
        } catch (const WriteError&) {
            continue;
        }
    }
    encode_frame({"-f", "rawvideo", "video"});  // if even this fails, ffmpeg's own words tell more
    const bool is_mp4 = format == VideoFormat::mp4;
    file.fail(
        say("ffmpeg has no %1 encoder that can write this video. Install an ffmpeg with %2, or choose another "
            "format or a smaller size.",
            is_mp4 ? "H.264" : "VP9", is_mp4 ? "libx264" : "libvpx"));
}

/// From a few frames in a pass of its own: in one pass, ffmpeg would hold all frames until the last.
void make_palette(const ExportFile& file, const QString& folder, const FrameSource& source,
                  const ExportProgress& progress) {
    const int count = std::min(source.count, 12);
    Encoder encoder(file, folder, source, {"-vf", "palettegen", "-update", "1", "palette.png"});
    for (int k = 0; k < count; ++k) {
        encoder.add(source.frame(k * (source.count - 1) / std::max(count - 1, 1)), [&] { progress(1.0 * k / count); });
    }
    encoder.finish([&] { progress(1); });
}

}  // namespace

QString find_ffmpeg() { return QStandardPaths::findExecutable(qEnvironmentVariable("OSCILLA_FFMPEG", "ffmpeg")); }

Message missing_ffmpeg() {
    return say(
        "a video needs the program ffmpeg, which was not found. Install it (on Debian: apt install ffmpeg), or export "
        "numbered PNG frames.");
}

void write_video(ExportFile& file, VideoFormat format, const FrameSource& source, const ExportProgress& progress) {
    // ffmpeg never sees the user's file name, in which it would read a colon or a percent sign as an instruction.
    const QTemporaryDir folder(QDir::temp().filePath("oscilla"));
    if (!folder.isValid())
        file.fail(say("there is no place for a temporary file: %1.", folder.errorString().toStdString()));
    const bool is_gif = format == VideoFormat::gif;
    const double start = is_gif ? 6.0 / (source.count + 12) : 0;
    if (is_gif) make_palette(file, folder.path(), source, progress.part(0, start));
    const QStringList gif =
        QStringLiteral("-i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle -loop 0 -f gif video")
            .split(u' ');
    Encoder encoder(file, folder.path(), source,
                    is_gif ? gif : working_film_arguments(file, folder.path(), format, source, progress.heartbeat()));
    const ExportProgress encoding = progress.part(start, 1);
    for (int k = 0; k < source.count; ++k) encoder.add(source.frame(k), [&] { encoding(1.0 * k / source.count); });
    encoder.finish([&] { encoding(1); });

    QFile video(folder.filePath("video"));
    if (!video.open(QIODevice::ReadOnly) || video.size() == 0) file.fail(say("ffmpeg wrote no video."));
    while (!video.atEnd()) {
        const QByteArray block = video.read(1 << 20);
        if (block.isEmpty()) file.fail(say("cannot be written: %1.", video.errorString().toStdString()));
        file.write(block);
    }
}

void write_numbered_frames(const std::filesystem::path& path, const FrameSource& source,
                           const ExportProgress& progress) {
    DraftFolder folder(path.parent_path(), false);
    const qsizetype digits = std::max<qsizetype>(4, QString::number(source.count - 1).size());
    for (int k = 0; k < source.count; ++k) {
        progress(1.0 * k / source.count);
        std::filesystem::path name = path.stem();
        name += '-' + QString::number(k).rightJustified(digits, u'0').toStdString() + ".png";
        folder.add(name, [&](const std::filesystem::path& draft) {
            ExportFile file(draft);
            file.write(png_of(source.frame(k)));
            file.commit();
        });
    }
    folder.commit();
}

}  // namespace oscilla
