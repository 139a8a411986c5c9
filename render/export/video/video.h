#pragma once

#include <QImage>
#include <cstdint>
#include <functional>

#include "render/export/output/export_file.h"
#include "render/export/output/progress.h"

namespace oscilla {

enum class VideoFormat : std::uint8_t { mp4, webm, gif };

/// Frames that are drawn when they are asked for, so that only one is held at a time.
struct FrameSource {
    int count = 0;
    double rate = 30;  ///< frames a second
    QString title;
    std::function<const QImage&(int index)> frame;
};

/// The path of ffmpeg: `OSCILLA_FFMPEG`, or else the one in `PATH`. Empty if there is none.
QString find_ffmpeg();
Message missing_ffmpeg();

/// MP4 and WebM need even sizes.
void write_video(ExportFile& file, VideoFormat format, const FrameSource& source, const ExportProgress& progress);

/// `folder/name.png` gives `folder/name-0000.png`, `folder/name-0001.png`, ….
void write_numbered_frames(const std::filesystem::path& path, const FrameSource& source,
                           const ExportProgress& progress);

}  // namespace oscilla
