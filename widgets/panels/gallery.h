#pragma once

#include <QListWidget>

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// The first thing that the studio shows: a blank canvas and the examples, as cards with pictures.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    /// "example:NAME", or empty for a blank canvas.
    void chosen(const QString& source);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

}  // namespace oscilla
