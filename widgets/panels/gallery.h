#pragma once

#include <QWidget>

#include "widgets/workspace/workspace.h"

class QListWidget;
class QListWidgetItem;
class QTabBar;

namespace oscilla {

/// The first thing that the studio shows: a blank canvas and the examples, as cards with pictures under the headings of
/// their topics. A row of tabs leads to each heading, and follows the scrolling.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    /// "example:NAME", or empty for a blank canvas.
    void chosen(const QString& source);

private:
    void add_heading(const QString& title);
    void add_card(const QString& title, const QString& notes, const QString& source);
    void scroll_to_topic(int index);
    void mark_topic_in_view();

    QTabBar* tabs_;
    QListWidget* cards_;
    QList<QListWidgetItem*> headings_;  ///< one for each tab
};

}  // namespace oscilla
