#include "render/export/live/assets.h"

#include <QFile>
#include <QXmlStreamReader>

#include "core/model/json.h"

namespace oscilla {
namespace {

/// Pairs of English and German, of all that core may say.
Value german_messages() {
    QXmlStreamReader reader(live_file("oscilla_de.ts"));
    List pairs;
    QString context;
    std::string english;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) continue;
        if (reader.name() == u"name") {
            context = reader.readElementText();
        } else if (reader.name() == u"source") {
            english = reader.readElementText().toStdString();
        } else if (reader.name() == u"translation" && context == "core") {
            if (const QString german = reader.readElementText(); !german.isEmpty())
                pairs.emplace_back(List{english, german.toStdString()});
        }
    }
    return pairs;
}

}  // namespace

std::optional<Message> missing_live_engine() {
    if (QFile::exists(":/live/engine.wasm")) return std::nullopt;
    return say(
        "this program was built without the live page's engine, which needs Emscripten and esbuild. Build it with "
        "installer/bootstrap.sh, which installs both on Debian 12.");
}

QByteArray live_file(const char* name) {
    QFile file(QString(":/live/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray packed_text(const QByteArray& bytes) {
    return qCompress(bytes).mid(4).toBase64();  // Qt puts the length before the zlib stream
}

QByteArray live_script() {
    if (const std::optional<Message> reason = missing_live_engine()) throw Error(*reason);
    return "var oscillaEngine = {\nwasm: \"" + packed_text(live_file("engine.wasm")) + "\",\nworker: \"" +
           packed_text(live_file("engine.js") + '\n' + live_file("worker.js")) + "\",\ngerman: \"" +
           packed_text(QByteArray::fromStdString(write_json(german_messages()))) + "\"};\n" + live_file("page.js");
}

}  // namespace oscilla
