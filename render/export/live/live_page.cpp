#include "render/export/live/live_page.h"

#include <QRegularExpression>
#include <QSet>

#include "core/live/model.h"
#include "core/model/json.h"
#include "core/playback/framing.h"
#include "core/playback/tempo.h"
#include "render/canvas/scene_painter.h"
#include "render/export/documents/web_page.h"
#include "render/export/live/assets.h"
#include "render/export/live/content.h"
#include "render/export/live/words.h"
#include "render/export/output/export_file.h"
#include "render/export/output/svg_recorder.h"
#include "render/language/language.h"

namespace oscilla {
namespace {

constexpr int largest_page_mb = 4;

QByteArray as_markup(const std::string& text) { return markup_text(QString::fromStdString(text)); }

/// The model at its start, framed as the running page frames it.
QByteArray still_picture(const SharedPlant& plant, Vec2 size, const Theme& theme) {
    const Figure figure = lay_out(plant);
    const Instant start = observe(plant, 0, plant->start);
    const ExtentEstimate extent = estimate_extent(plant, Script(*plant), tempo_of(plant).span);
    const Camera camera = Camera::fitted(fitted_view(figure, start, {extent.extremes}, false), size);
    return png_of(scene_image(draw(figure, start, {extent.extremes, 1 / camera.zoom}), camera, theme, 1.5));
}

/// As CSS variables, so that the page has its colours before its script runs.
QByteArray theme_variables(const Theme& theme) {
    QString text = theme.dark ? "color-scheme: dark;" : "color-scheme: light;";
    const auto add = [&](const QString& name, const QColor& colour) {
        text += " --" + name + ": " + colour.name() + ';';
    };
    for (const auto& [name, colour] : {std::pair{"paper", theme.paper},
                                       {"ink", theme.ink},
                                       {"faint", theme.faint},
                                       {"grid", theme.grid},
                                       {"fault", theme.fault},
                                       {"highlight", theme.highlight},
                                       {"plate", theme.wash(theme.grid, 0.4)},
                                       {"lit", theme.wash(theme.highlight, 0.3)},
                                       {"question", theme.wash(theme.highlight, 0.16)},
                                       {"answer", theme.wash(theme.accent(0), 0.1)}})
        add(name, colour);
    for (int k = 0; k < std::ssize(theme.accents); ++k) add("accent" + QString::number(k), theme.accent(k));
    return text.toLatin1();
}

/// What the frames of the page and the index share.
QHash<QByteArray, QByteArray> frame_values(const std::string& title) {
    QHash<QByteArray, QByteArray> values{{"code", language_code(current_language())},
                                         {"title", as_markup(title)},
                                         {"light", theme_variables(light_theme())},
                                         {"dark_theme", theme_variables(dark_theme())},
                                         {"style", live_file("page.css")}};
    const Record words = live_words();
    for (const Member& word : words.members()) values[word.key.c_str()] = as_markup(word.value.text());
    return values;
}

/// `script` is the element that brings the engine, and `home` a link to the site's index, if there is one.
QByteArray page_around(const ExportRequest& request, const QByteArray& script, const QByteArray& home,
                       const ExportProgress& progress) {
    const Document& document = *request.plant->document;
    QHash<QByteArray, QByteArray> values = frame_values(document.title.empty() ? "Oscilla" : document.title);
    values.insert({{"notes", as_markup(document.notes)},
                   {"scheme", request.sheet.dark ? "dark" : ""},
                   {"script", script},
                   {"home", home},
                   {"still", still_picture(request.plant, {720, 400}, request.sheet.theme()).toBase64()}});
    for (const bool with_equations : {true, false}) {
        values["content"] = packed_text(
            QByteArray::fromStdString(write_json(live_content(request, with_equations, progress.heartbeat()))));
        if (QByteArray page = filled_in(live_file("page.html"), values);
            page.size() < largest_page_mb * qsizetype{1'000'000})
            return page;
    }
    throw Error(
        say("the live page would be larger than %1 MB. Use fewer parts, or shorter measurements for its inputs.",
            largest_page_mb));
}

/// Safe in an address and on any file system, and not among those that are `taken`.
QByteArray unused_stem(const std::string& name, QSet<QString>& taken) {
    QString stem = QString::fromStdString(name)
                       .normalized(QString::NormalizationForm_KD)
                       .toLower()
                       .remove(QRegularExpression(R"(\p{M})"))
                       .replace(QRegularExpression("[^a-z0-9_]+"), " ")
                       .left(80)
                       .trimmed()
                       .replace(u' ', u'-');
    if (stem.isEmpty()) stem = "model";
    QString unused = stem;
    for (int count = 2; taken.contains(unused); ++count) unused = stem + '-' + QString::number(count);
    taken.insert(unused);
    return unused.toLatin1();
}

}  // namespace

ExportRequest usual_live_request(const SharedPlant& plant) {
    ExportRequest request = plain_request(plant);
    request.format = ExportFormat::html;
    request.plots = live::shown_plots(*plant);
    request.live = usual_live_choices(*plant->document);
    return request;
}

QByteArray live_page_bytes(const ExportRequest& request, const ExportProgress& progress) {
    return page_around(request, "<script>\n" + live_script() + "</script>", {}, progress);
}

void write_site(const std::filesystem::path& folder, const std::string& title, const std::vector<SitePage>& pages,
                const ExportProgress& progress) {
    const QByteArray script = live_script();
    DraftFolder draft(folder, true);
    const auto add = [&](const QByteArray& name, const QByteArray& bytes) {
        draft.add(to_path(name), [&](const std::filesystem::path& path) {
            ExportFile file(path);
            file.write(bytes);
            file.commit();
        });
    };
    add("oscilla.js", script);
    QHash<QByteArray, QByteArray> index = frame_values(title.empty() ? live_words()["models"].text() : title);
    const QByteArray home = R"(<a class="home" href="index.html">)" + index["title"] + "</a>";
    QSet<QString> taken{"index"};
    for (std::size_t k = 0; k < pages.size(); ++k) {
        progress(static_cast<double>(k) / static_cast<double>(pages.size()));
        const auto& [name, request] = pages[k];
        const QByteArray stem = unused_stem(name, taken);
        add(stem + ".html", page_around(request, R"(<script src="oscilla.js"></script>)", home, progress));
        add(stem + ".png", still_picture(request.plant, {480, 280}, light_theme()));
        add(stem + ".dark.png", still_picture(request.plant, {480, 280}, dark_theme()));
        const Document& document = *request.plant->document;
        index["cards"] +=
            filled_in(live_file("card.html"), {{"stem", stem},
                                               {"title", as_markup(document.title.empty() ? name : document.title)},
                                               {"notes", as_markup(document.notes)}});
    }
    add("index.html", filled_in(live_file("index.html"), index));
    draft.commit();
}

}  // namespace oscilla
