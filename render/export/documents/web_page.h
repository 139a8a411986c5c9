#pragma once

#include <QHash>
#include <QStringList>
#include <vector>

#include "render/export/output/progress.h"
#include "render/export/output/sheet.h"

namespace oscilla {

struct WebPicture {
    QSize size;
    QString description;  ///< for those who cannot see it
    std::function<void(QPainter&, int frame)> paint;
};

struct WebPage {
    QString title;
    QString notes;
    bool dark = false;
    double rate = 30;    ///< frames a second
    QStringList clocks;  ///< each frame's time, as text
    WebPicture stage;
    std::vector<WebPicture> plots;
    std::vector<WebPicture> equations;  ///< these stand still
};

/// Throws `Error` if merely listing that many shapes for each frame would make the page too large.
void check_page_size(std::size_t shapes, std::size_t frames);

/// One HTML file that needs nothing else. The frames are drawn here, as vectors, and the page only leafs through them.
/// Throws `Error` if they are too many for a phone's memory.
QByteArray html_of(const WebPage& page, const ExportProgress& progress);

/// Replaces each {{name}} in one pass, so that nothing which is filled in is read again.
QByteArray filled_in(const QByteArray& frame, const QHash<QByteArray, QByteArray>& values);

}  // namespace oscilla
