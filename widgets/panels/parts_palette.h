#pragma once

#include <QScrollArea>

#include "widgets/workspace/workspace.h"

class QToolButton;

namespace oscilla {

/// A tile for each kind of part in the catalogue. One is dragged onto the canvas, or clicked and then placed.
class PartsPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit PartsPalette(Workspace& workspace, QWidget* parent = nullptr);

    /// Lets go of the clicked tile.
    void release();
    /// One column of pictures without names.
    void set_narrow(bool narrow);

Q_SIGNALS:
    void carried(const std::string& type, QPoint global);
    void dropped(const std::string& type, QPoint global);
    /// Empty when the tile is clicked again.
    void chosen(const std::string& type);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void paint_icons(const Theme& theme);

    std::vector<QToolButton*> tiles_;
    int columns_ = 2;
    QPoint pressed_at_;
    bool carrying_ = false;
};

}  // namespace oscilla
