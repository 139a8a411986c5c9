#pragma once

#include <QObject>

#include "widgets/workspace/workspace.h"

class QMenu;

namespace oscilla {

/// Opens and saves the workspace's model, and asks before unsaved work is lost.
class Filing : public QObject {
    Q_OBJECT

public:
    /// `store_view` adds what the window knows to the view that is saved.
    Filing(Workspace& workspace, std::function<void(View&)> store_view, QWidget* window);

    /// A path, "example:NAME", or nothing for a blank canvas. If it cannot be read, the open model stays.
    bool open(const QString& source);
    void choose_and_open();
    /// These return false if the model was not saved.
    bool save();
    bool choose_and_save();
    bool save_to(const QString& path);
    /// Offers to save what is unsaved. False if the user wants to stay with it.
    bool may_discard();

    /// Takes over the file of another that has the same workspace.
    void succeed(const Filing& other);

    void fill_recent_menu(QMenu& menu);
    /// Empty for a model that has never been saved.
    [[nodiscard]] const QString& path() const { return path_; }

Q_SIGNALS:
    void opened();
    void failed(const QString& text);

private:
    void remember(const QString& path);
    void show_title();
    void fail(const QString& heading, const Error& error);

    Workspace& workspace_;
    std::function<void(View&)> store_view_;
    QWidget* window_;
    QString path_;
    QString suggested_name_;
};

}  // namespace oscilla
