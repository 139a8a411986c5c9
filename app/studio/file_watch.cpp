#include "app/studio/file_watch.h"

#include <QEvent>
#include <QFileInfo>

namespace oscilla {
namespace {

constexpr int writers_pause_ms = 200;

QString nearest_folder(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    return folder == path || QFileInfo(folder).isDir() ? folder : nearest_folder(folder);
}

}  // namespace

FileWatch::FileWatch(QObject& window, QObject* parent) : QObject(parent), watcher_(this), debounce_(this) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(writers_pause_ms);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::touch);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!debounce_.isActive()) touch();  // a busy folder must not put the news off for ever
    });
    connect(&debounce_, &QTimer::timeout, this, [this] {
        watch_paths();
        Q_EMIT touched();
    });
    window.installEventFilter(this);
}

void FileWatch::follow(const QString& path) {
    const QFileInfo file(path);
    path_ = path.isEmpty() || (file.exists() && !file.isFile()) ? QString() : path;
    debounce_.stop();
    watch_paths();
    touch();  // it may have changed between being read and being watched
}

void FileWatch::touch() {
    if (is_following()) debounce_.start();
}

// A watch on a file ends when an editor renames another over it. Only its folder tells when a missing one is back.
void FileWatch::watch_paths() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) watcher_.removePaths(old);
    if (!is_following()) return;
    const QFileInfo file(path_);
    QStringList paths;
    if (file.exists()) paths.append(path_);
    if (!file.exists() || file.isSymLink()) paths.append(nearest_folder(path_));
    if (!file.exists() && file.isSymLink()) paths.append(nearest_folder(file.symLinkTarget()));
    paths.removeDuplicates();
    watcher_.addPaths(paths);
}

bool FileWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) touch();
    return false;
}

}  // namespace oscilla
