#include "render/export/video/video.h"

#include <QColor>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

class VideoTest : public testing::Test {
protected:
    void TearDown() override { qunsetenv("OSCILLA_FFMPEG"); }

    static QColor colour_of_frame(int index) { return index % 2 == 0 ? QColor(0, 114, 178) : QColor(213, 94, 0); }

    void write(const std::string& name, VideoFormat format, const ExportProgress& progress = {}) {
        ExportFile file(folder.path(name));
        write_video(file, format, source, progress);
        file.commit();
    }

    void use_as_ffmpeg(const std::string& script) {
        const std::string path = tools.write("ffmpeg", "#!/bin/sh\n" + script);
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        qputenv("OSCILLA_FFMPEG", path.c_str());
    }

    std::string stream_facts(const std::string& name, const std::string& entries) {
        return test::run_command({"ffprobe", "-v", "error", "-show_entries", "stream=" + entries, "-of", "csv=p=0",
                                  folder.path(name)})
            .out;
    }

    /// Why writing over an existing file fails, which must stay as it was.
    std::string refusal(const ExportProgress& progress = {}) {
        static_cast<void>(folder.write("old.mp4", "old"));
        std::string reason = test::refusal_of([&] { write("old.mp4", VideoFormat::mp4, progress); });
        EXPECT_EQ(folder.read("old.mp4"), "old");
        EXPECT_THAT(folder.names(), testing::ElementsAre("old.mp4"));
        return reason;
    }

    test::ScratchFolder folder;
    test::ScratchFolder tools;
    QImage image{160, 120, QImage::Format_RGB32};
    FrameSource source{10, 25, "<b>50% & $x_1$", [this](int index) -> const QImage& {
                           image.fill(colour_of_frame(index));
                           return image;
                       }};
};

TEST_F(VideoTest, EveryFormatKeepsEachFrameAndItsColourUnderAnOddName) {
    for (const auto& [name, format] : {std::pair{"-a: 100%d ü.mp4", VideoFormat::mp4},
                                       {"b'\".webm", VideoFormat::webm},
                                       {"c.gif", VideoFormat::gif}}) {
        write(name, format);
        const std::string pixels = test::run_command({"ffmpeg", "-i", "file:" + folder.path(name), "-s", "2x2", "-f",
                                                      "rawvideo", "-pix_fmt", "rgb24", "-"})
                                       .out;
        ASSERT_EQ(pixels.size(), 10U * 12) << name;
        for (int k = 0; k < 10; ++k) {
            EXPECT_NEAR(static_cast<unsigned char>(pixels[12 * k]), colour_of_frame(k).red(), 5) << name;
            EXPECT_NEAR(static_cast<unsigned char>(pixels[12 * k + 1]), colour_of_frame(k).green(), 5) << name;
        }
    }
    const std::string film = folder.read("-a: 100%d ü.mp4");
    EXPECT_LT(film.find("moov"), film.find("mdat"));  // a browser starts to play before all has arrived
    EXPECT_THAT(film, testing::HasSubstr("<b>50% & $x_1$"));
    EXPECT_THAT(folder.read("c.gif"), testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));  // loops for ever
}

TEST_F(VideoTest, TheColourStandardIsTagged) {
    for (const auto& [name, format] : {std::pair{"a.mp4", VideoFormat::mp4}, {"a.webm", VideoFormat::webm}}) {
        write(name, format);
        EXPECT_EQ(stream_facts(name, "color_space,color_transfer,color_primaries"), "bt709,iec61966-2-1,bt709\n")
            << name;
    }
}

TEST_F(VideoTest, TheTagsAreSetOnTheFramesAsFfmpeg7NeedsThem) {
    use_as_ffmpeg("echo \"$@\" >'" + tools.path("call") + "'; exec ffmpeg \"$@\"");
    write("a.mp4", VideoFormat::mp4);
    EXPECT_THAT(tools.read("call"), testing::HasSubstr("setparams=colorspace=bt709:color_primaries=bt709:color_trc="));
}

TEST_F(VideoTest, WithoutX264TheNextEncoderThatWorksWritesTheMp4) {
    // This ffmpeg has only the encoder that it calls "h264".
    use_as_ffmpeg(R"(case "$*" in *"-c:v h264 "*) exec ffmpeg "$@";; esac; echo 'Unknown encoder' >&2; exit 1)");
    write("a.mp4", VideoFormat::mp4);
    EXPECT_EQ(stream_facts("a.mp4", "codec_name,pix_fmt,nb_frames"), "h264,yuv420p,10\n");
}

TEST_F(VideoTest, AnFfmpegWithNoEncoderForTheFormatIsNamed) {
    use_as_ffmpeg(R"(case "$*" in *-c:v*) echo 'Unknown encoder' >&2; exit 1;; esac; exec ffmpeg "$@")");
    EXPECT_THAT(refusal(), testing::HasSubstr("no H.264 encoder"));
}

TEST_F(VideoTest, ADyingFfmpegIsQuoted) {
    use_as_ffmpeg("head -c 100000 >/dev/null; echo 'No space left on device' >&2; exit 1");
    EXPECT_THAT(refusal(), testing::HasSubstr("ffmpeg failed: No space left on device"));
    use_as_ffmpeg("kill -9 $$");
    EXPECT_THAT(refusal(), testing::HasSubstr("gave no reason"));
}

TEST_F(VideoTest, AMissingFfmpegSaysWhatToInstall) {
    qputenv("OSCILLA_FFMPEG", tools.path("none").c_str());
    EXPECT_THAT(refusal(), testing::HasSubstr("apt install ffmpeg"));
}

TEST_F(VideoTest, AStalledFfmpegCanBeCancelled) {
    use_as_ffmpeg("exec sleep 600");
    int calls = 0;
    const ExportProgress cancel([&](double /*share*/) {
        if (++calls == 3) throw Error(say("cancelled."));
    });
    EXPECT_THAT(refusal(cancel), testing::HasSubstr("cancelled"));
}

TEST_F(VideoTest, AFullDiskIsReported) {
    std::filesystem::create_symlink("/dev/full", folder.path("full.mp4"));
    EXPECT_THAT(test::refusal_of([&] { write("full.mp4", VideoFormat::mp4); }), testing::HasSubstr("No space left"));
}

TEST_F(VideoTest, NumberedFramesArriveTogetherOrNotAtAll) {
    static_cast<void>(folder.write("a-0001.png", "old"));
    const ExportProgress cancel([](double share) {
        if (share > 0.5) throw Error(say("cancelled."));
    });
    EXPECT_THROW(write_numbered_frames(folder.path("a.png"), source, cancel), Error);
    EXPECT_THAT(folder.names(), testing::ElementsAre("a-0001.png"));
    EXPECT_EQ(folder.read("a-0001.png"), "old");
    write_numbered_frames(folder.path("a.png"), source, {});
    EXPECT_EQ(folder.names().size(), 10U);
    EXPECT_EQ(QImage(QString::fromStdString(folder.path("a-0009.png"))).pixelColor(0, 0), colour_of_frame(9));
}

}  // namespace
}  // namespace oscilla
