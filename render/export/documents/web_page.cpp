#include "render/export/documents/web_page.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

#include "core/base/message.h"
#include "render/export/output/svg_recorder.h"

namespace oscilla {
namespace {

constexpr int largest_film_mb = 64;

constexpr const char* page_frame =
#include "web_page.inc"
    ;

void check_film_bytes(std::size_t bytes) {
    if (bytes <= std::size_t{largest_film_mb} << 20U) return;
    throw Error(say("the web page's frames would take more than %1 MB. Choose a shorter time or fewer frames a second.",
                    largest_film_mb));
}

/// All frames of all pictures, in the form that resources/web/player.js reads.
class FrameSequence {
public:
    /// The first frame, which the page shows until its script runs.
    QByteArray still(const WebPicture& picture, bool moves) {
        const QByteArray width = QByteArray::number(picture.size.width());
        const QByteArray height = QByteArray::number(picture.size.height());
        QByteArray text = R"(<svg role="img" aria-label=")" + markup_text(picture.description) + R"(" viewBox="0 0 )" +
                          width + ' ' + height + "\" " + svg_defaults;
        text += moves ? R"( class="moving">)" : " width=\"" + width + "\" height=\"" + height + "\">";
        for (const QByteArray& element : drawn(picture, 0)) text += element;
        return text + "</svg>\n";
    }

    void add_frame(const WebPage& page, int frame) {
        QByteArrayList pictures{indices(page.stage, frame)};
        for (const WebPicture& plot : page.plots) pictures.append(indices(plot, frame));
        frames_ += (frame == 0 ? "[" : ",[") + pictures.join(',') + ']';
        check_film_bytes(frames_.size() + element_bytes_);
    }

    [[nodiscard]] QByteArray packed(const WebPage& page) const {
        const QJsonObject head{
            {"rate", page.rate}, {"clocks", QJsonArray::fromStringList(page.clocks)}, {"elements", elements_}};
        const QByteArray json =
            QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + ",\"frames\":[" + frames_ + "]}";
        return qCompress(json).mid(4).toBase64();  // Qt puts the length before the zlib stream
    }

    [[nodiscard]] QByteArray definitions() const { return recorder_.definitions(); }

private:
    std::vector<QByteArray> drawn(const WebPicture& picture, int frame) {
        QPainter painter(&recorder_);
        picture.paint(painter, frame);
        return recorder_.take_elements();
    }

    QByteArray indices(const WebPicture& picture, int frame) {
        QByteArrayList list;
        for (const QByteArray& element : drawn(picture, frame)) {
            QByteArray& index = index_of_[element];
            if (index.isEmpty()) {
                index = QByteArray::number(elements_.size());
                elements_.append(QString::fromLatin1(element));
                element_bytes_ += element.size();
            }
            list.append(index);
        }
        return '[' + list.join(',') + ']';
    }

    SvgRecorder recorder_{{largest_sheet_side, largest_sheet_side}, 1};
    QHash<QByteArray, QByteArray> index_of_;
    QJsonArray elements_;
    qsizetype element_bytes_ = 0;
    QByteArray frames_;
};

}  // namespace

QByteArray filled_in(const QByteArray& frame, const QHash<QByteArray, QByteArray>& values) {
    QByteArray text;
    qsizetype done = 0;
    for (qsizetype open = frame.indexOf("{{"); open >= 0; open = frame.indexOf("{{", done)) {
        const qsizetype close = frame.indexOf("}}", open);
        text += frame.mid(done, open - done) + values[frame.mid(open + 2, close - open - 2)];
        done = close + 2;
    }
    return text + frame.mid(done);
}

void check_page_size(std::size_t shapes, std::size_t frames) {
    check_film_bytes(frames * shapes * std::to_string(shapes).size());
}

QByteArray html_of(const WebPage& page, const ExportProgress& progress) {
    FrameSequence book;
    for (int frame = 0; frame < page.clocks.size(); ++frame) {
        progress(0.9 * frame / static_cast<double>(page.clocks.size()));
        book.add_frame(page, frame);
    }
    const Theme& theme = page.dark ? dark_theme() : light_theme();
    QHash<QByteArray, QByteArray> values{
        {"language", markup_text(QCoreApplication::translate("WebPage", "en", "the code of this language"))},
        {"title", markup_text(page.title)},
        {"notes", markup_text(page.notes)},
        {"scheme", page.dark ? "dark" : "light"},
        {"paper", theme.paper.name().toLatin1()},
        {"ink", theme.ink.name().toLatin1()},
        {"accent", theme.accent(0).name().toLatin1()},
        {"play", markup_text(QCoreApplication::translate("WebPage", "Play"))},
        {"pause", markup_text(QCoreApplication::translate("WebPage", "Pause"))},
        {"time", markup_text(QCoreApplication::translate("WebPage", "Time"))},
        {"last", QByteArray::number(page.clocks.size() - 1)},
        {"stage", book.still(page.stage, true)},
        {"film", book.packed(page)}};
    for (const WebPicture& plot : page.plots) values["plots"] += book.still(plot, true);
    if (!page.equations.empty()) {
        values["equations"] = "<h2>" + markup_text(QCoreApplication::translate("WebPage", "Equations")) + "</h2>\n";
    }
    for (const WebPicture& equation : page.equations) values["equations"] += book.still(equation, false);
    values["definitions"] = book.definitions();
    return filled_in(page_frame, values);
}

}  // namespace oscilla
