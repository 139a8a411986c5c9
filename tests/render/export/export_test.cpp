#include "render/export/export.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/playback/plots.h"
#include "render/export/documents/report_pages.h"
#include "render/export/figures/key_equations.h"
#include "render/export/live/assets.h"
#include "tests/render/export/swinger.h"
#include "tests/support/program.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

/// The middle of the pixels that have the first body's fill.
double block_column(const QImage& image) {
    const QRgb fill = light_theme().wash(light_theme().accent(0), 0.2).rgb();
    QRect block;
    for (int y = 1; y + 1 < image.height(); ++y) {
        for (int x = 1; x + 1 < image.width(); ++x) {
            if (image.pixel(x, y) == fill && image.pixel(x + 1, y + 1) == fill && image.pixel(x - 1, y) == fill)
                block |= QRect(x, y, 1, 1);
        }
    }
    return QRectF(block).center().x();
}

std::vector<QImage> exported_frames(const ExportRequest& request) {
    const test::ScratchFolder folder;
    write_export(folder.path("f.png"), request);
    std::vector<QImage> frames;
    for (const std::string& name : folder.names()) frames.emplace_back(QString::fromStdString(folder.path(name)));
    return frames;
}

std::string pdf_text(const QByteArray& pdf) {
    const test::ScratchFolder folder;
    return test::run_command({"pdftotext", "-layout", folder.write("a.pdf", pdf.toStdString()), "-"}).out;
}

TEST(Export, SlowMotionFramesShowTheExactInstantsThroughAStillCamera) {
    ExportRequest request = test::swinger_request(ExportFormat::frames);
    request.from = 2;
    request.to = 2.6;
    request.speed = 0.5;
    const std::vector<QImage> frames = exported_frames(request);
    ASSERT_EQ(frames.size(), 12U);
    const double right = block_column(frames[0]);
    const double pixels_per_metre = right - block_column(frames[10]);
    ASSERT_GT(pixels_per_metre, 80);
    for (std::size_t k = 0; k < frames.size(); ++k) {
        EXPECT_NEAR(block_column(frames[k]), right + pixels_per_metre * (test::swinger_x(2 + 0.05 * k) - 2), 1.5) << k;
    }
}

TEST(Export, TheCameraHoldsTheWholeMotionOfRandomModelsOnATransparentGround) {
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        ExportRequest request = plain_request(test::plant_from(test::random_tree(seed)));
        request.format = ExportFormat::frames;
        request.sheet = Sheet::of_size({161, 203});
        request.sheet.transparent = true;
        request.to = 2;
        request.rate = 5;
        for (const QImage& frame : exported_frames(request)) {
            ASSERT_EQ(frame.size(), QSize(161, 203));
            int inside = 0;
            int on_edge = 0;
            for (int y = 0; y < 203; ++y) {
                for (int x = 0; x < 161; ++x)
                    (x % 160 == 0 || y % 202 == 0 ? on_edge : inside) += qAlpha(frame.pixel(x, y)) > 0 ? 1 : 0;
            }
            EXPECT_EQ(on_edge, 0) << seed;
            EXPECT_GT(inside, 200) << seed;
        }
    }
}

TEST(Export, ARunWithASliderMoveAndAPullExportsAsItHappened) {
    // At t = 1 the mass is at rest at 0.5 and the spring becomes four times as stiff. At t = 2 it is there again, and a
    // pull of 5·(2π)² N/m toward the equilibrium joins in: the frequency goes from 1 Hz to 2 Hz and then 3 Hz.
    constexpr double turn = 2 * std::numbers::pi;
    ExportRequest request = test::swinger_request(ExportFormat::csv);
    Document stiffer = *request.plant->document;
    set_value(stiffer, "c", 4 * turn * turn);
    Trajectory run(request.script);
    request.plant = assemble(stiffer, request.plant);
    run.intervene(1, request.plant, {});
    run.intervene(2, request.plant, Pull{.part = 1, .target = {1.5, 0}, .stiffness = 5 * turn * turn});
    request.script = run.script();
    request.to = 3;
    request.plots = {{PlotKind::time, {"q"}}};
    const test::Table table = test::table_from_csv(export_bytes(request).replace("t (s)", "t").toStdString());
    EXPECT_NEAR(table["t"].back(), 3, 1e-9);
    EXPECT_LT(
        table.distance("q (m)", [](double t) { return 0.5 * std::cos(std::min(1 + std::floor(t), 3.0) * turn * t); }),
        1e-6);
}

TEST(Export, AStrobePictureShowsEveryInstant) {
    ExportRequest request = test::swinger_request(ExportFormat::svg);
    request.figure = FigureKind::strobe;
    request.to = 0.5;
    request.flashes = 4;
    // A block is the only filled quadrangle.
    const QRegularExpression block(R"re(<path d="M([\d.]+) [\d.]+(?:L[\d. ]+){4}" fill=)re");
    std::vector<double> corners;
    for (const QRegularExpressionMatch& match : block.globalMatch(export_bytes(request))) {
        if (match.captured(1) != "0") corners.push_back(match.captured(1).toDouble());
    }
    ASSERT_EQ(corners.size(), 4U);
    EXPECT_NEAR((corners[0] - corners[1]) / (corners[0] - corners[3]), 0.25, 1e-3);  // (1 − cos 60°)/2
    EXPECT_NEAR((corners[0] - corners[2]) / (corners[0] - corners[3]), 0.75, 1e-3);
}

TEST(Export, AFreeBodyFigureShowsBothSidesOfACutAndARodHasNone) {
    ExportRequest request = test::swinger_request(ExportFormat::pdf);
    request.figure = FigureKind::free_body;
    EXPECT_THAT(pdf_text(export_bytes(request)),
                testing::ContainsRegex("c +c"));  // the subscripts of F_c on the wall and the mass
    request.plant = test::plant_from(load_model("example:heat-rod"));
    request.script = Script(*request.plant);
    EXPECT_THAT(test::refusal_of([&] { export_bytes(request); }), testing::HasSubstr("needs masses"));
}

TEST(Export, TheTitleStaysTextInPicturesAndTheReport) {
    const auto bytes = [](ExportFormat format) {
        ExportRequest request = test::swinger_request(format);
        request.sheet.size = {1200, 300};
        return export_bytes(request);
    };
    EXPECT_EQ(QImage::fromData(bytes(ExportFormat::png)).text("Title"), test::awkward_title);
    EXPECT_TRUE(bytes(ExportFormat::svg).contains("<title>&lt;b&gt;50% &amp; $x_1$ "));
    EXPECT_THAT(pdf_text(bytes(ExportFormat::pdf)), testing::HasSubstr(test::awkward_title));
    EXPECT_THAT(pdf_text(bytes(ExportFormat::report)), testing::HasSubstr(test::awkward_title));
}

TEST(Export, TheKeyEquationsAreThoseOfMotionOrOfOneCell) {
    const auto text = [](const SharedPlant& plant) {
        return KeyEquations(*plant, {}).text().remove(' ').toStdString();
    };
    EXPECT_THAT(text(test::swinger_request(ExportFormat::png).plant), testing::MatchesRegex("m.*\\+c.*q=F"));
    EXPECT_THAT(text(test::plant_from(load_model("example:heat-rod"))), testing::StartsWith("C"));
}

TEST(Report, ItHasEverySectionAndTheNaturalFrequency) {
    ExportRequest request = test::swinger_request(ExportFormat::report);
    request.plots = plots_of(*request.plant);
    const QString text = QString::fromStdString(pdf_text(export_bytes(request))).simplified();
    for (const char* words :
         {"Parameters and inputs", "39.4784 N/m coil", "Equations of motion", "Free-body diagram",
          "Mode Frequency (Hz) Shape 1 1 1", "± 6.283i", "Response of q to F", "The run from 0 s to 1 s"}) {
        EXPECT_TRUE(text.contains(words)) << words;
    }
}

TEST(Report, ASectionThatTheModelCannotHaveSaysWhy) {
    ExportRequest request = plain_request(
        test::plant_from(R"("parts": [{"id": "stone", "type": "mass", "at": [0, 0], "mass": 1, "track": "free"}])"));
    request.format = ExportFormat::report;
    EXPECT_THAT(QString::fromStdString(pdf_text(export_bytes(request))).simplified().toStdString(),
                testing::ContainsRegex("Analysis This is left out: .*equilibrium"));
}

TEST(Report, NoPageEndsOnAHeadingAndATableRepeatsItsHead) {
    ReportPages pages("");
    std::vector<ReportRow> rows{{{"Head"}}};
    for (int k = 0; k < 100; ++k) rows.push_back({{"row"}});
    pages.table(rows);
    for (int k = 0; k < 120; ++k) {
        pages.heading("Section", 1);
        pages.paragraph(QString("line\n").repeated(1 + k % 7));
    }
    const QStringList sheets = QString::fromStdString(pdf_text(pages.finish())).split('\f', Qt::SkipEmptyParts);
    ASSERT_GT(sheets.size(), 10);
    for (const QString& sheet : sheets) {
        const QStringList words = sheet.simplified().split(' ');
        EXPECT_NE(words[words.size() - 2], "Section");  // the last is the page's number
        EXPECT_NE(words.front(), "row");
    }
    EXPECT_EQ(sheets.join(' ').count("row"), 100);
}

TEST(Report, AHeatMapIsStoredWithoutLossAsInAFigure) {
    ExportRequest request = plain_request(test::plant_from(R"("parts": [{"id": "bar", "type": "rod", "cells": 4,
        "capacity": 1, "conductance": 1, "left": {"temperature": 50}, "right": {"temperature": 0}}])"));
    request.figure = FigureKind::plots;
    request.plots = {{PlotKind::map, {}, "bar"}};
    for (const ExportFormat format : {ExportFormat::pdf, ExportFormat::report}) {
        request.format = format;
        const QByteArray pdf = export_bytes(request);
        EXPECT_TRUE(pdf.contains("/Subtype /Image"));
        EXPECT_FALSE(pdf.contains("/DCTDecode"));  // PDF's name for JPEG
    }
}

TEST(KeyEquations, AbbreviationsAreDefined) {
    const std::string text = KeyEquations(*test::plant_from(load_model("example:beats")), {}).text().toStdString();
    for (const char* definition : {"ξ₁ = ", "η₁ = ", "l_c = "}) EXPECT_THAT(text, testing::HasSubstr(definition));
}

TEST(KeyEquations, ALoopBringsItsConditions) {
    const KeyEquations equations(*test::plant_from(load_model("example:four-bar")), {});
    EXPECT_THAT(equations.text().toStdString(), testing::AllOf(testing::HasSubstr("Γ₂ = "), testing::HasSubstr("λ₂")));
}

TEST(LecturePack, ItHoldsEverythingAndACancelledOneLeavesNothing) {
    const test::ScratchFolder folder;
    ExportRequest request = test::swinger_request(ExportFormat::pack);
    request.plots = {{PlotKind::time, {"q"}}};
    const ExportProgress cancel([](double share) {
        if (share > 0.09) throw Error(say("cancelled."));
    });
    EXPECT_THAT(test::refusal_of([&] { write_export(folder.path("week 3"), request, cancel); }),
                testing::HasSubstr("cancelled"));
    EXPECT_THAT(folder.names(), testing::IsEmpty());

    double reached = 0;
    write_export(folder.path("week 3"), request,
                 ExportProgress([&](double share) { EXPECT_GE(share + 1e-9, std::exchange(reached, share)); }));
    EXPECT_DOUBLE_EQ(reached, 1);
    for (const std::string name : {"report.pdf", "video.mp4", "page.html", "equations.tex", "model.svg",
                                   "free-body.pdf", "plot-1.png", "plot-1.csv", "bode.pdf", "poles.pdf"}) {
        EXPECT_GT(folder.read("week 3/" + name).size(), 500U) << name;
    }
    if (missing_live_engine()) {
        EXPECT_THAT(folder.read("week 3/left-out.txt"), testing::ContainsRegex("live.html: .*Emscripten"));
    } else {
        EXPECT_THAT(folder.read("week 3/live.html"), testing::HasSubstr("oscillaEngine"));
    }
    EXPECT_EQ(load_document(folder.path("week 3/model.oscilla")), *request.plant->document);
}

TEST(LecturePack, ItTakesTheMeasurementsAlongAndNamesWhatItLacks) {
    const test::ScratchFolder folder;
    Document document = test::document_from(R"("parts": [{"id": "bar", "type": "rod", "cells": 2, "capacity": 1,
        "conductance": 1, "left": {"temperature": 50}, "right": {"temperature": 0}}])");
    document.measurements.file = folder.write("lab.txt", "t T1\n0 20\n");
    ExportRequest request = test::swinger_request(ExportFormat::pack);
    request.plant = test::plant_from(document);
    request.script = Script(*request.plant);
    request.plots.clear();
    write_export(folder.path("pack"), request, {});
    EXPECT_EQ(load_document(folder.path("pack/model.oscilla")).measurements.file, folder.path("pack/measurements.txt"));
    EXPECT_EQ(folder.read("pack/measurements.txt"), folder.read("lab.txt"));
    EXPECT_THAT(folder.read("pack/left-out.txt"),
                testing::AllOf(testing::HasSubstr("free-body.pdf"), testing::HasSubstr("bode.pdf")));
}

}  // namespace
}  // namespace oscilla
