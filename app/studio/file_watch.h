#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace oscilla {

/// Tells when a file may have been written, replaced, deleted or put back. It does not poll.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// A network drive tells of no change, so the user's return to `window` counts as one.
    FileWatch(QObject& window, QObject* parent);

    /// An absolute path, or an empty one for none. A pipe or a device is not followed.
    void follow(const QString& path);
    [[nodiscard]] bool is_following() const { return !path_.isEmpty(); }
    /// As if the file had been written.
    void touch();

Q_SIGNALS:
    /// Once the writer has paused for a moment.
    void touched();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch_paths();

    QString path_;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
};

}  // namespace oscilla
