#pragma once

#include <QScrollArea>

#include "core/model/catalogue.h"
#include "widgets/workspace/workspace.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace oscilla {

/// A tile for each kind of part in the catalogue, in groups. One is dragged onto the canvas, or clicked and then
/// placed.
class PartsPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit PartsPalette(Workspace& workspace, QWidget* parent = nullptr);

    /// What is typed there leaves only the tiles whose name or help has all its words, and Enter takes the best. It
    /// needs a place in the window.
    [[nodiscard]] QWidget* search_field() const;
    /// Lets go of the clicked tile.
    void release();
    /// Pictures without names.
    void set_narrow(bool narrow);

Q_SIGNALS:
    void carried(const std::string& type, QPoint global);
    void dropped(const std::string& type, QPoint global);
    /// Empty when the tile is clicked again.
    void chosen(const std::string& type);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Tile {
        QToolButton* button;
        PartGroup group;
        QString words;  ///< that a search looks through
    };

    void add_tile(const PartType& type);
    void arrange();
    void choose_found();
    void paint_icons(const Theme& theme);

    std::vector<Tile> tiles_;
    std::vector<QLabel*> headings_;  ///< of each group
    QLineEdit* search_;
    QLabel* nothing_found_;
    bool is_narrow_ = false;
    QPoint pressed_at_;
    bool carrying_ = false;
};

}  // namespace oscilla
