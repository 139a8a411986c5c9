#pragma once

#include <QString>
#include <QStringList>
#include <QUrl>
#include <vector>

/// The manual: the pages under docs/, which are compiled in.
namespace oscilla {

/// A heading, and the text up to the next one.
struct ManualSection {
    int level = 1;
    QString title;
    QUrl place;
    QString words;  ///< without markup
};

struct ManualPage {
    QUrl place;
    QString html;
    std::vector<ManualSection> sections;  ///< never empty; the first has the page's title
    QList<QUrl> links;                    ///< to pages and pictures of the manual, or with a host
    QStringList outside;                  ///< files of the source tree that it names, which are shown as plain text

    [[nodiscard]] const QString& title() const { return sections.front().title; }
};

/// The address of a page such as "studio.md".
QUrl manual_place(const QString& file);
/// The resource that an address of the manual stands for.
QString manual_resource(const QUrl& place);

/// Headings get the anchors that they have in the usual Markdown viewers, so one link works in both.
ManualPage manual_page(const QString& file, const QString& markdown);

/// In the order of the README's table. Pages that it does not list follow.
std::vector<ManualPage> manual_pages();

struct ManualHit {
    const ManualPage* page;
    const ManualSection* section;
    QString excerpt;
};

/// The sections that hold all the words, in any case. Those with them in the heading come first.
std::vector<ManualHit> search_manual(const std::vector<ManualPage>& pages, const QStringList& words);

}  // namespace oscilla
