#include <QRegularExpression>
#include <QSet>
#include <cmath>

#include "render/export/solids/keyframes.h"
#include "render/export/solids/meshes.h"

namespace oscilla {
namespace {

QByteArray vrml_value(float number) { return QByteArray::number(number + 0.0F, 'g', 7); }

QByteArray vrml_value(const QVector3D& v) {
    return vrml_value(v.x()) + ' ' + vrml_value(v.y()) + ' ' + vrml_value(v.z());
}

QByteArray vrml_value(const QColor& colour) {
    return vrml_value(QVector3D(colour.redF(), colour.greenF(), colour.blueF()));
}

/// An axis and an angle.
QByteArray vrml_value(const QQuaternion& turn) {
    const float sine = turn.vector().length();
    if (sine < 1e-12F) return "0 0 1 0";
    return vrml_value(turn.vector() / sine) + ' ' + vrml_value(2 * std::atan2(sine, turn.scalar()));
}

template <class Value>
QByteArray vrml_list(const std::vector<Value>& values) {
    QByteArray text = "[";
    for (std::size_t k = 0; k < values.size(); ++k) text += (k % 4 == 0 ? "\n    " : " ") + vrml_value(values[k]) + ',';
    return text + " ]";
}

QByteArray vrml_string(QString text) { return '"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"").toUtf8() + '"'; }

class VrmlWriter {
public:
    explicit VrmlWriter(const Keyframes& keyframes) : keyframes_(keyframes) {
        std::vector<float> shares = keyframes.times;
        for (float& share : shares) share /= duration();
        keys_ = vrml_list(shares);
    }

    QByteArray write() {
        text_ = "#VRML V2.0 utf8\n\nWorldInfo { title " + vrml_string(keyframes_.title) + " }\n";
        text_ += "NavigationInfo { type [\"EXAMINE\" \"ANY\"] headlight FALSE avatarSize " +
                 vrml_value(keyframes_.camera_distance() / 100) + " }\n";
        text_ += "Background { skyColor " + vrml_value(keyframes_.background) + " }\n";
        text_ += "Viewpoint { description \"Front\" position " + vrml_value(keyframes_.camera_place()) +
                 " orientation " + vrml_value(Keyframes::camera_attitude()) + " fieldOfView " +
                 vrml_value(Keyframes::field_of_view) + " }\n";
        for (const DirectionalLight& lamp : scene_lights()) {
            text_ += "DirectionalLight { ambientIntensity 0.5 intensity " + vrml_value(lamp.strength) + " direction " +
                     vrml_value(lamp.attitude.rotatedVector({0, 0, -1})) + " }\n";
        }
        text_ += "DEF Clock TimeSensor { loop TRUE cycleInterval " + vrml_value(duration()) + " }\n";
        for (std::size_t k = 0; k < keyframes_.tracks.size(); ++k) add_solid(keyframes_.tracks[k], k);
        return text_;
    }

private:
    [[nodiscard]] float duration() const { return keyframes_.times.back() > 0 ? keyframes_.times.back() : 1; }

    /// The number in front keeps names apart and clear of VRML's own words.
    void add_solid(const SolidTrack& track, std::size_t index) {
        const QByteArray name =
            'S' + QByteArray::number(index) + '_' + QString(track.name).replace(unsafe_, "_").toLatin1();
        text_ += "\nDEF " + name + " Transform {\n  translation " + vrml_value(track.places.front()) + "\n  rotation " +
                 vrml_value(track.attitudes.front()) + "\n  scale " + vrml_value(track.sizes.front()) +
                 "\n  children Shape {\n    appearance Appearance { material DEF " + name +
                 "_paint Material { ambientIntensity 0.3 specularColor 0.1 0.1 0.1 diffuseColor " +
                 vrml_value(track.colours.front()) + " } }\n    geometry " + geometry(track) + "\n  }\n}\n";
        animate(name, "translation", "Position", track.places);
        animate(name, "rotation", "Orientation", track.attitudes);
        animate(name, "scale", "Position", track.sizes);
        animate(name + "_paint", "diffuseColor", "Color", track.colours);
    }

    QByteArray geometry(const SolidTrack& track) {
        const QByteArray name =
            "Form" + QByteArray::number(static_cast<int>(track.form)) + '_' + QByteArray::number(track.turns);
        if (forms_.contains(name)) return "USE " + name;
        forms_.insert(name);
        const Mesh mesh = unit_mesh(track.form, track.turns);
        QByteArray corners;
        for (std::size_t k = 0; k < mesh.corners.size(); ++k) {
            corners += (k % 18 == 0 ? "\n    " : " ") + QByteArray::number(mesh.corners[k]) + (k % 3 == 2 ? " -1" : "");
        }
        return "DEF " + name + " IndexedFaceSet {\n    coord Coordinate { point " + vrml_list(mesh.points) +
               " }\n    normal Normal { vector " + vrml_list(mesh.normals) + " }\n    coordIndex [" + corners + " ] }";
    }

    template <class Value>
    void animate(const QByteArray& node, const char* field, const char* kind, const std::vector<Value>& values) {
        if (values.size() < 2) return;
        const QByteArray name = node + '_' + field;
        text_ += "DEF " + name + ' ' + kind + "Interpolator {\n  key " + keys_ + "\n  keyValue " + vrml_list(values) +
                 "\n}\n";
        text_ += "ROUTE Clock.fraction_changed TO " + name + ".set_fraction\n";
        text_ += "ROUTE " + name + ".value_changed TO " + node + ".set_" + field + '\n';
    }

    const Keyframes& keyframes_;
    QRegularExpression unsafe_{"[^A-Za-z0-9]"};
    QByteArray keys_;
    QByteArray text_;
    QSet<QByteArray> forms_;
};

}  // namespace

QByteArray vrml_of(const Keyframes& keyframes) { return VrmlWriter(keyframes).write(); }

}  // namespace oscilla
