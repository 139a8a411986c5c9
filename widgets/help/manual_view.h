#pragma once

#include <QTextBrowser>

#include "render/style/theme.h"
#include "widgets/help/manual.h"

namespace oscilla {

/// Shows one page of the manual in a column of readable width.
class ManualView : public QTextBrowser {
public:
    explicit ManualView(const std::vector<ManualPage>& pages);

    void set_theme(const Theme& theme);
    void zoom_by(int steps);
    /// Lights up these words on every page from now on.
    void mark(const QStringList& words);
    /// Scrolls on to the first marked word from the top of the view, if it lies below.
    void reveal_mark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] double text_size() const;
    [[nodiscard]] QImage fitted_picture(const QUrl& name) const;
    void restyle();
    void fit_column();
    void show_marks();

    const std::vector<ManualPage>& pages_;
    Theme theme_ = light_theme();
    QStringList marked_;
    int zoom_ = 0;
};

}  // namespace oscilla
