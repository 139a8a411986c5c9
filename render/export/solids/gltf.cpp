#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <algorithm>
#include <cmath>
#include <map>

#include "render/export/solids/keyframes.h"
#include "render/export/solids/meshes.h"

namespace oscilla {
namespace {

std::vector<float> gltf_numbers(float number) { return {number}; }
std::vector<float> gltf_numbers(const QVector3D& v) { return {v.x(), v.y(), v.z()}; }
std::vector<float> gltf_numbers(const QQuaternion& q) { return {q.x(), q.y(), q.z(), q.scalar()}; }

QJsonArray gltf_array(const std::vector<float>& numbers) {
    QJsonArray array;
    for (const float number : numbers) array.append(number);
    return array;
}

template <class Number>
void append_little_endian(QByteArray& bytes, Number number) {
    bytes.resize(bytes.size() + static_cast<qsizetype>(sizeof number));
    qToLittleEndian(number, bytes.end() - sizeof number);
}

void pad_to_words(QByteArray& bytes, char filler) { bytes.append(-bytes.size() & 3, filler); }

/// glTF's colours are amounts of light, not sRGB.
double light_of(double level) { return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4); }

int add_to(QJsonArray& array, const QJsonObject& entry) {
    array.append(entry);
    return static_cast<int>(array.size()) - 1;
}

class GltfWriter {
public:
    explicit GltfWriter(const Keyframes& keyframes) : keyframes_(keyframes) {}

    QByteArray write() {
        for (const SolidTrack& track : keyframes_.tracks) add_solid(track);
        QByteArray json = QJsonDocument(document()).toJson(QJsonDocument::Compact);
        pad_to_words(json, ' ');
        QByteArray chunks;
        append_little_endian(chunks, static_cast<quint32>(json.size()));
        chunks += "JSON" + json;
        if (!data_.isEmpty()) {
            append_little_endian(chunks, static_cast<quint32>(data_.size()));
            chunks += QByteArray("BIN\0", 4) + data_;
        }
        QByteArray header = "glTF";
        append_little_endian(header, quint32{2});
        append_little_endian(header, static_cast<quint32>(12 + chunks.size()));
        return header + chunks;
    }

private:
    // The format borrows these codes from OpenGL.
    static constexpr int unsigned_short = 5123;
    static constexpr int single_float = 5126;
    static constexpr int vertex_data = 34962;
    static constexpr int index_data = 34963;

    QJsonObject document() {
        const double distance = keyframes_.camera_distance();
        const QJsonObject lens{{"yfov", Keyframes::field_of_view}, {"znear", distance / 100}, {"zfar", distance * 100}};
        nodes_.append(QJsonObject{{"name", "Camera"},
                                  {"camera", 0},
                                  {"translation", gltf_array(gltf_numbers(keyframes_.camera_place()))},
                                  {"rotation", gltf_array(gltf_numbers(Keyframes::camera_attitude()))}});
        QJsonArray lights;
        for (const DirectionalLight& lamp : scene_lights()) {
            const int light = add_to(lights, {{"type", "directional"}, {"intensity", 3.5 * lamp.strength}});
            nodes_.append(
                QJsonObject{{"name", "Light " + QString::number(light + 1)},
                            {"rotation", gltf_array(gltf_numbers(lamp.attitude))},
                            {"extensions", QJsonObject{{"KHR_lights_punctual", QJsonObject{{"light", light}}}}}});
        }
        QJsonArray roots;
        for (int node = 0; node < nodes_.size(); ++node) roots.append(node);
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Oscilla"}}},
                         {"extensionsUsed", QJsonArray{"KHR_lights_punctual"}},
                         {"extensions", QJsonObject{{"KHR_lights_punctual", QJsonObject{{"lights", lights}}}}},
                         {"scene", 0},
                         {"scenes", QJsonArray{QJsonObject{{"name", keyframes_.title}, {"nodes", roots}}}},
                         {"cameras", QJsonArray{QJsonObject{{"type", "perspective"}, {"perspective", lens}}}},
                         {"nodes", nodes_}};
        // The format forbids empty lists.
        if (!channels_.isEmpty()) {
            root["animations"] =
                QJsonArray{QJsonObject{{"name", "Run"}, {"channels", channels_}, {"samplers", samplers_}}};
        }
        if (data_.isEmpty()) return root;
        root["meshes"] = meshes_;
        root["materials"] = materials_;
        root["accessors"] = accessors_;
        root["bufferViews"] = views_;
        root["buffers"] = QJsonArray{QJsonObject{{"byteLength", data_.size()}}};
        return root;
    }

    /// Of the bytes from `start` on.
    int add_view(qsizetype start, int target) {
        QJsonObject view{{"buffer", 0}, {"byteOffset", start}, {"byteLength", data_.size() - start}};
        if (target != 0) view["target"] = target;
        pad_to_words(data_, '\0');
        return add_to(views_, view);
    }

    template <class Value>
    int add_accessor(const std::vector<Value>& values, int target = 0) {
        const qsizetype start = data_.size();
        std::vector<float> least = gltf_numbers(values.front());
        std::vector<float> most = least;
        for (const Value& value : values) {
            const std::vector<float> numbers = gltf_numbers(value);
            for (std::size_t k = 0; k < numbers.size(); ++k) {
                append_little_endian(data_, numbers[k]);
                least[k] = std::min(least[k], numbers[k]);
                most[k] = std::max(most[k], numbers[k]);
            }
        }
        return add_to(accessors_, {{"bufferView", add_view(start, target)},
                                   {"componentType", single_float},
                                   {"count", static_cast<int>(values.size())},
                                   {"type", least.size() == 1 ? "SCALAR" : "VEC" + QString::number(least.size())},
                                   {"min", gltf_array(least)},
                                   {"max", gltf_array(most)}});
    }

    QJsonObject primitive_of(const SolidTrack& track) {
        QJsonObject& primitive = primitives_[{track.form, track.turns}];
        if (!primitive.isEmpty()) return primitive;
        const Mesh mesh = unit_mesh(track.form, track.turns);
        primitive["attributes"] = QJsonObject{{"POSITION", add_accessor(mesh.points, vertex_data)},
                                              {"NORMAL", add_accessor(mesh.normals, vertex_data)}};
        const qsizetype start = data_.size();
        for (const std::uint16_t corner : mesh.corners) append_little_endian(data_, corner);
        primitive["indices"] = add_to(accessors_, {{"bufferView", add_view(start, index_data)},
                                                   {"componentType", unsigned_short},
                                                   {"count", static_cast<int>(mesh.corners.size())},
                                                   {"type", "SCALAR"}});
        return primitive;
    }

    int material_of(const QColor& colour) {
        const auto [entry, is_new] = material_indices_.try_emplace(colour.rgb(), materials_.size());
        if (is_new) {
            const QJsonArray light{light_of(colour.redF()), light_of(colour.greenF()), light_of(colour.blueF()), 1};
            materials_.append(QJsonObject{
                {"pbrMetallicRoughness",
                 QJsonObject{{"baseColorFactor", light}, {"metallicFactor", 0}, {"roughnessFactor", 0.5}}}});
        }
        return entry->second;
    }

    void add_solid(const SolidTrack& track) {
        QJsonObject primitive = primitive_of(track);
        primitive["material"] = material_of(track.colours.back());
        QJsonObject node{{"name", track.name}, {"mesh", add_to(meshes_, {{"primitives", QJsonArray{primitive}}})}};
        set_property(node, "translation", track.places);
        set_property(node, "rotation", track.attitudes);
        set_property(node, "scale", track.sizes);
        nodes_.append(node);
    }

    /// Of the node that is added next.
    template <class Value>
    void set_property(QJsonObject& node, const QString& name, const std::vector<Value>& values) {
        node[name] = gltf_array(gltf_numbers(values.front()));
        if (values.size() < 2) return;
        if (times_ < 0) times_ = add_accessor(keyframes_.times);
        channels_.append(
            QJsonObject{{"sampler", add_to(samplers_, {{"input", times_}, {"output", add_accessor(values)}})},
                        {"target", QJsonObject{{"node", nodes_.size()}, {"path", name}}}});
    }

    const Keyframes& keyframes_;
    QByteArray data_;
    QJsonArray views_, accessors_, materials_, meshes_, nodes_, samplers_, channels_;
    std::map<std::pair<Solid::Form, int>, QJsonObject> primitives_;
    std::map<QRgb, int> material_indices_;
    int times_ = -1;
};

}  // namespace

QByteArray glb_of(const Keyframes& keyframes) { return GltfWriter(keyframes).write(); }

}  // namespace oscilla
