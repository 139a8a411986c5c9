#include <QXmlStreamReader>
#include <map>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "render/export/solids/meshes.h"
#include "tests/render/export/swinger.h"
#include "tests/support/program.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

using Numbers = std::vector<double>;

Numbers numbers_in(QString text) {
    Numbers numbers;
    for (const QString& word : text.replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        numbers.push_back(word.toDouble());
    return numbers;
}

/// The interpolators' values as `tovrmlx3d` reads them, by their names without the number in front.
std::map<QString, Numbers> vrml_keys(ExportRequest request) {
    request.format = ExportFormat::vrml;
    const test::ScratchFolder folder;
    const test::Outcome read = test::run_command(
        {"tovrmlx3d", "--encoding", "xml", "--force-x3d", folder.write("a.wrl", export_bytes(request).toStdString())});
    EXPECT_EQ(read.status, 0);
    EXPECT_EQ(read.err, "");  // it exits with 0 on errors too
    std::map<QString, Numbers> keys;
    for (QXmlStreamReader xml(QString::fromStdString(read.out)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        const auto field = [&](const char* name) { return xml.attributes().value(name).toString(); };
        if (xml.name().endsWith(u"Interpolator")) keys[field("DEF").section('_', 1)] = numbers_in(field("keyValue"));
        if (xml.name() == u"TimeSensor") keys["seconds"] = numbers_in(field("cycleInterval"));
        if (xml.name() == u"WorldInfo") keys["title " + field("title")];
    }
    return keys;
}

/// The same as `assimp` reads them from glTF, as "block PositionKey".
std::map<QString, Numbers> gltf_keys(ExportRequest request) {
    request.format = ExportFormat::gltf;
    const test::ScratchFolder folder;
    const test::Outcome read = test::run_command(
        {"assimp", "dump", folder.write("a.glb", export_bytes(request).toStdString()), folder.path("a.xml")});
    EXPECT_EQ(read.status, 0) << read.out;
    std::map<QString, Numbers> keys;
    QString node;
    const QString dump = QString::fromStdString(folder.read("a.xml"));
    for (QXmlStreamReader xml(dump.mid(dump.indexOf("<Animation ")).section("</Animation>", 0, 0) + "</Animation>");
         !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"NodeAnim") node = xml.attributes().value("node").toString();
        if (!xml.name().endsWith(u"Key")) continue;
        Numbers& values = keys[node + ' ' + xml.name().toString()];
        std::ranges::copy(numbers_in(xml.readElementText()), std::back_inserter(values));
    }
    return keys;
}

TEST(Solids, BothFormatsMoveTheMassAndStretchTheCoilAsTheClosedFormDoes) {
    ExportRequest request = test::swinger_request(ExportFormat::vrml);
    request.speed = 0.5;
    auto vrml = vrml_keys(request);
    auto gltf = gltf_keys(request);
    EXPECT_EQ(vrml["seconds"], Numbers{2});
    EXPECT_TRUE(vrml.contains(QString("title ") + test::awkward_title));
    for (const auto& [places, sizes] : {std::pair{vrml["block_translation"], vrml["coil_scale"]},
                                        {gltf["block PositionKey"], gltf["coil ScalingKey"]}}) {
        ASSERT_EQ(places.size(), 3U * 21);
        ASSERT_EQ(sizes.size(), 3U * 21);
        for (int k = 0; k <= 20; ++k) {
            EXPECT_NEAR(places[3 * k], test::swinger_x(0.05 * k), 2e-6);
            EXPECT_NEAR(sizes[3 * k] - sizes[0], test::swinger_x(0.05 * k) - 2, 2e-6);
        }
    }
}

TEST(Solids, TheLinksOfADoublePendulumTurnAsInTheSimulation) {
    ExportRequest request = plain_request(test::plant_from(load_model("example:double-pendulum")));
    request.to = 3;
    const test::Table run = test::simulate(request.plant, 3, 1.0 / 30);
    auto vrml = vrml_keys(request);
    auto gltf = gltf_keys(request);
    const System& system = *request.plant->system;
    int links = 0;
    for (const System::Body& body : system.bodies) {
        if (body.kind != System::BodyKind::link) continue;
        ++links;
        const QString id = QString::fromStdString(request.plant->document->parts[body.part].id);
        const Numbers& turns = vrml[id + "_rotation"];
        const Numbers& quaternions = gltf[id + " RotationKey"];
        ASSERT_EQ(turns.size(), 4 * run.rows());
        ASSERT_EQ(quaternions.size(), 4 * run.rows());
        for (std::size_t k = 0; k < run.rows(); ++k) {
            const double angle = run[system.state_name(body.coordinate)][k];
            EXPECT_NEAR(std::sin((turns[4 * k + 2] * turns[4 * k + 3] - angle) / 2), 0, 1e-5);
            EXPECT_NEAR(std::sin(std::atan2(quaternions[4 * k + 2], quaternions[4 * k + 3]) - angle / 2), 0, 1e-5);
        }
    }
    EXPECT_EQ(links, 2);
}

TEST(Solids, TheHotEndOfARodGrowsBrighterInVrml) {
    ExportRequest request = plain_request(test::plant_from(load_model("example:heat-rod")));
    request.rate = 4;
    request.to = 1;
    const Numbers colours =
        vrml_keys(request)[QString::fromStdString(request.plant->document->parts[0].id) + "_paint_diffuseColor"];
    ASSERT_EQ(colours.size(), 15U);
    for (int k = 1; k < 5; ++k) EXPECT_GT(colours[3 * k + 1], colours[3 * k - 2]);  // green rises all along the scale
}

TEST(Solids, AnyModelIsReadWithoutComplaint) {
    std::vector<Document> documents{test::random_tree(1), test::random_tree(2, {.carriers = true, .couplings = true})};
    for (const char* name : {"example:drive-train", "example:high-rise", "example:cantilever", "example:gear-train",
                             "example:block-and-tackle"})
        documents.push_back(load_model(name));
    for (const Document& document : documents) {
        ExportRequest request = plain_request(test::plant_from(document));
        request.to = 2;
        request.rate = 3;
        EXPECT_GT(vrml_keys(request).size(), 3U);
        EXPECT_GT(gltf_keys(request).size(), 2U);
    }
}

TEST(Solids, MeshesFaceOutwardAndHaveTheirVolumes) {
    constexpr double pi = std::numbers::pi;
    using enum Solid::Form;
    for (const auto& [form, expected] :
         {std::pair{box, 1.0},
          {ball, pi / 6},
          {cylinder, pi / 4},
          {cone, pi / 12},
          {wedge, 0.5},
          {ring, pi / 4 * (1 - ring_bore * ring_bore)},
          // Teeth and gaps nearly make up for each other, so these are filled about to the pitch line.
          {gear, pi / 4 * std::pow(99.6 / 101.6, 2)},
          {ring_gear, pi / 4 * (1 - std::pow(100.45 / 106, 2))},
          {rack, 2.78 / 3.8}}) {
        const Mesh mesh = unit_mesh(form, 100);
        double volume = 0;
        for (std::size_t k = 0; k < mesh.corners.size(); k += 3) {
            const auto corner = [&](std::size_t index) { return mesh.points[mesh.corners[k + index]]; };
            volume += QVector3D::dotProduct(corner(0), QVector3D::crossProduct(corner(1), corner(2))) / 6;
        }
        EXPECT_NEAR(volume, expected, 0.03 * expected);
    }
}

}  // namespace
}  // namespace oscilla
