#include "widgets/help/manual.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include <md4c-html.h>

namespace oscilla {
namespace {

QString resource_text(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString html_of_markdown(const QString& markdown) {
    const QByteArray source = markdown.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    md_html(source.data(), source.size(), append, &html, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    return QString::fromUtf8(html);
}

QRegularExpression markup_pattern(const char* pattern) {
    return QRegularExpression(
        pattern, QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
}

using MarkupMatch = QRegularExpressionMatch;

void rewrite_markup(QString& html, const char* pattern, const std::function<QString(const MarkupMatch&)>& by) {
    QString result;
    qsizetype done = 0;
    for (const MarkupMatch& match : markup_pattern(pattern).globalMatch(html)) {
        result += html.mid(done, match.capturedStart() - done) + by(match);
        done = match.capturedEnd();
    }
    html = result + html.mid(done);
}

QString without_markup(QString html) {
    static const QRegularExpression tag("<[^>]*>");
    html.remove(tag).replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    return html.simplified();
}

QString anchor_of(const QString& title) {
    static const QRegularExpression punctuation = markup_pattern(R"([^\w\- ])");
    return title.toLower().remove(punctuation).replace(' ', '-');
}

void resolve_links(ManualPage& page) {
    const auto resolved = [&](const QString& link) { return page.place.resolved(QUrl(without_markup(link))); };
    rewrite_markup(page.html, R"re(<a href="([^"]*)"[^>]*>(.*?)</a>)re", [&](const MarkupMatch& match) -> QString {
        const QUrl target = resolved(match.captured(1));
        const bool is_page = target.path().endsWith(".md") && target.path().startsWith(manual_place({}).path());
        if (target.host().isEmpty() && !is_page) {
            page.outside.append(QUrl(match.captured(1)).path());
            return match.captured(2);
        }
        page.links.append(target);
        return QString(R"(<a href="%1">%2</a>)").arg(target.toString().toHtmlEscaped(), match.captured(2));
    });
    rewrite_markup(page.html, R"re(<img src="([^"]*)")re", [&](const MarkupMatch& match) {
        page.links.append(resolved(match.captured(1)));
        return QString(R"(<img src="%1")").arg(page.links.back().toString());
    });
}

void find_sections(ManualPage& page) {
    QHash<QString, int> seen;
    rewrite_markup(page.html, R"(<h(\d)>(.*?)</h\d>(.*?)(?=<h\d>|\z))", [&](const MarkupMatch& match) {
        ManualSection section{match.captured(1).toInt(), without_markup(match.captured(2)), page.place,
                              without_markup(match.captured(3))};
        QString anchor = anchor_of(section.title);
        if (const int earlier = seen[anchor]++; earlier > 0) anchor += "-" + QString::number(earlier);
        section.place.setFragment(anchor);
        page.sections.push_back(section);
        return QString(R"(<h%1><a name="%2"></a>%3</h%1>%4)")
            .arg(match.captured(1), anchor, section.title.toHtmlEscaped(), match.captured(3));
    });
    if (page.sections.empty())
        page.sections.push_back({1, page.place.fileName(), page.place, without_markup(page.html)});
}

/// Qt would give a column of single words as much room as one of sentences.
QString with_column_widths(QString table) {
    const char* const cell = "<t([dh])( [^>]*)?>(.*?)</t[dh]>";
    const qsizetype columns = table.left(table.indexOf("</tr>")).count(markup_pattern(cell));
    std::vector<double> weights(columns);
    qsizetype index = 0;
    for (const MarkupMatch& match : markup_pattern(cell).globalMatch(table)) {
        double& weight = weights[index++ % columns];
        weight =
            std::max(weight, 2 + std::pow(std::min<qsizetype>(without_markup(match.captured(3)).size(), 90), 0.75));
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    index = 0;
    rewrite_markup(table, cell, [&](const MarkupMatch& match) {
        const int percent = static_cast<int>(100 * weights[index++ % columns] / sum);
        return match.captured().insert(3, QString(R"( width="%1%")").arg(percent)).replace("\\|", "|");
    });
    return table;
}

/// Qt's rich text pads only the cells of tables, and gives a picture the line spacing of text.
void suit_rich_text(QString& html) {
    html.remove(markup_pattern(R"(<thead>\s*<tr>(\s*<th[^>]*></th>)+\s*</tr>\s*</thead>)"));
    html.replace("<th>", R"(<th align="left">)");
    rewrite_markup(html, "<table>.*?</table>",
                   [](const MarkupMatch& match) { return with_column_widths(match.captured()); });
    html.replace("<table>", R"(<table width="100%" cellspacing="0">)");
    html.replace(markup_pattern(R"(<pre><code[^>]*>(.*?)\n?</code></pre>)"),
                 R"(<table width="100%" cellspacing="0"><tr><td class="listing"><pre>\1</pre></td></tr></table>)");
    html.replace("<p><img", R"(<p class="picture"><img)");
}

QString excerpt_around(const QString& text, const QString& word) {
    constexpr qsizetype before = 24;
    constexpr qsizetype length = 80;
    const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype first = found <= before ? 0 : text.lastIndexOf(' ', found - before) + 1;
    return (first > 0 ? "…" : "") + text.mid(first, length) + (first + length < text.size() ? "…" : "");
}

}  // namespace

QUrl manual_place(const QString& file) { return {"qrc:/manual/docs/" + file}; }

QString manual_resource(const QUrl& place) { return ":" + place.path(); }

ManualPage manual_page(const QString& file, const QString& markdown) {
    ManualPage page{.place = manual_place(file), .html = html_of_markdown(markdown)};
    resolve_links(page);
    find_sections(page);
    suit_rich_text(page.html);
    return page;
}

std::vector<ManualPage> manual_pages() {
    const QDir folder(manual_resource(manual_place({})));
    const QString readme = resource_text(":/manual/README.md");
    const auto rank = [&](const QString& file) {
        const qsizetype row = readme.indexOf("](docs/" + file + ") |");
        return row < 0 ? readme.size() : row;
    };
    QStringList files = folder.entryList({"*.md"}, QDir::Files, QDir::Name);
    std::stable_sort(files.begin(), files.end(), [&](const QString& a, const QString& b) { return rank(a) < rank(b); });
    std::vector<ManualPage> pages;
    for (const QString& file : files) pages.push_back(manual_page(file, resource_text(folder.filePath(file))));
    return pages;
}

std::vector<ManualHit> search_manual(const std::vector<ManualPage>& pages, const QStringList& words) {
    if (words.empty()) return {};
    const auto holds_all = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<ManualHit> hits;
    for (const ManualPage& page : pages) {
        for (const ManualSection& section : page.sections) {
            if (holds_all(section.title + ' ' + section.words))
                hits.push_back({&page, &section, excerpt_around(section.words, words.front())});
        }
    }
    std::stable_partition(hits.begin(), hits.end(),
                          [&](const ManualHit& hit) { return holds_all(hit.section->title); });
    return hits;
}

}  // namespace oscilla
