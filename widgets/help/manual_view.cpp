#include "widgets/help/manual_view.h"

#include <QApplication>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextFrame>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>

namespace oscilla {
namespace {

constexpr const char* manual_style = R"(
    p, li { line-height: 128%; }
    p { margin-top: 10px; margin-bottom: 10px; }
    p.picture { line-height: 100%; margin-top: 14px; margin-bottom: 14px; }
    li { margin-bottom: 4px; }
    h1, h2, h3, h4 { font-weight: 600; }
    h1 { margin-top: 0; }
    h2 { margin-top: 30px; margin-bottom: 6px; }
    h3, h4 { margin-top: 22px; margin-bottom: 4px; }
    strong { font-weight: 600; }
    a { color: %1; text-decoration: none; }
    code, pre { font-family: '%2'; font-size: %5pt; }
    code { background-color: %3; }
    pre { white-space: pre-wrap; margin: 0; }
    table { margin-top: 8px; margin-bottom: 10px; border-collapse: collapse; }
    th, td { padding: 5px 14px 5px 4px; border-bottom: 1px solid %4; }
    th { font-weight: 600; border-bottom: 2px solid %4; }
    td.listing { background-color: %3; padding: 10px 12px; border-bottom: none; }
)";

}  // namespace

ManualView::ManualView(const std::vector<ManualPage>& pages) : pages_(pages) {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::show_marks);
}

void ManualView::set_theme(const Theme& theme) {
    theme_ = theme;
    restyle();
}

void ManualView::zoom_by(int steps) {
    zoom_ = std::clamp(zoom_ + steps, -2, 10);
    restyle();
}

void ManualView::mark(const QStringList& words) {
    marked_ = words;
    show_marks();
}

void ManualView::reveal_mark() {
    int nearest = -1;
    for (const ExtraSelection& selection : extraSelections()) {
        const int below = cursorRect(selection.cursor).bottom();
        if (below > 0 && (nearest < 0 || below < nearest)) nearest = below;
    }
    if (nearest > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + nearest - viewport()->height() / 3);
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    if (type == QTextDocument::ImageResource) return fitted_picture(name);
    const auto page = std::ranges::find(pages_, name.adjusted(QUrl::RemoveFragment), &ManualPage::place);
    return page == pages_.end() ? QVariant() : page->html;
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);  // although the name ends in .md
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int top = cursorForPosition({}).position();
    const bool scrolled = verticalScrollBar()->value() > 0;
    fit_column();
    QTextBrowser::resizeEvent(event);
    if (!scrolled) return;
    QTextCursor cursor(document());
    cursor.setPosition(top);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(cursor).top());
}

void ManualView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) return QTextBrowser::wheelEvent(event);
    if (event->angleDelta().y() != 0) zoom_by(event->angleDelta().y() > 0 ? 1 : -1);
}

double ManualView::text_size() const { return 1.1 * QApplication::font().pointSizeF() * std::pow(1.1, zoom_); }

/// Qt would neither fit a picture to the column nor scale it smoothly.
QImage ManualView::fitted_picture(const QUrl& name) const {
    QImage picture(manual_resource(name));
    if (picture.isNull()) return picture;
    const double room = viewport()->width() - 2 * document()->documentMargin() - 2;
    const double shown = std::clamp(room, 1.0, picture.width() * std::pow(1.1, zoom_));
    picture = picture.scaledToWidth(qRound(shown * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualView::restyle() {
    QFont font = QApplication::font();
    font.setPointSizeF(text_size());
    document()->setDefaultFont(font);
    document()->setDocumentMargin(26);
    document()->setIndentWidth(2.4 * text_size());
    document()->setDefaultStyleSheet(
        QString(manual_style)
            .arg(theme_.accent(0).name(), QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                 theme_.wash(theme_.faint, 0.11).name(), theme_.wash(theme_.faint, 0.27).name(),
                 QString::number(0.9 * text_size())));
    QScrollBar& bar = *verticalScrollBar();
    const double share = static_cast<double>(bar.value()) / std::max(bar.maximum(), 1);
    fit_column();
    if (source().isEmpty()) return;
    reload();
    static_cast<void>(document()->size());  // finishes the layout, which the scroll bar's range follows
    bar.setValue(qRound(share * bar.maximum()));
}

void ManualView::fit_column() {
    const int column = qRound(76 * text_size());
    const int margin = std::max(0, (width() - verticalScrollBar()->sizeHint().width() - column) / 2);
    if (margin != viewportMargins().left()) setViewportMargins(margin, 0, margin, 0);
    for (const QTextFormat& format : document()->allFormats()) {
        if (!format.isImageFormat()) continue;
        const QUrl name(format.toImageFormat().name());
        document()->addResource(QTextDocument::ImageResource, name, fitted_picture(name));
    }
}

void ManualView::show_marks() {
    fit_column();
    QTextCharFormat lit;
    lit.setBackground(theme_.wash(theme_.highlight, theme_.dark ? 0.35 : 0.5));
    QList<ExtraSelection> selections;
    for (const QString& word : marked_) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            selections.append({found, lit});
    }
    setExtraSelections(selections);
}

}  // namespace oscilla
