#include "app/studio/filing.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

#include "core/base/files.h"
#include "core/identification/experiment.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int most_recent_files = 8;

QStringList recent_files() { return QSettings().value("recent").toStringList(); }

QDir usual_folder() { return recent_files().isEmpty() ? QDir::current() : QFileInfo(recent_files().front()).dir(); }

}  // namespace

Filing::Filing(Workspace& workspace, std::function<void(View&)> store_view, QWidget* window)
    : QObject(window), workspace_(workspace), store_view_(std::move(store_view)), window_(window) {
    connect(&workspace.history(), &QUndoStack::cleanChanged, this, &Filing::show_title);
    connect(&workspace, &Workspace::settled, this, &Filing::show_title);
    show_title();
}

void Filing::show_title() {
    QString name = path_.isEmpty() ? QString::fromStdString(as_argument(workspace_.document().title))
                                   : QFileInfo(path_).fileName();
    if (name.isEmpty()) name = tr("Untitled");
    window_->setWindowTitle(tr("%1[*] – Oscilla").arg(name.replace("[*]", "[*][*]")));
    window_->setWindowModified(!workspace_.history().isClean());
}

void Filing::fail(const QString& heading, const Error& error) {
    Q_EMIT failed(heading + ' ' + translated(error.first()));
}

bool Filing::open(const QString& source) {
    Document document;
    try {
        if (!source.isEmpty()) document = load_model(source.toStdString());
        const bool was_clean = workspace_.history().isClean();
        if (!may_discard()) return false;
        if (!was_clean && !source.isEmpty())
            document = load_model(source.toStdString());  // it may just have been saved there
    } catch (const Error& error) {
        fail(tr("%1 was not opened.").arg(source), error);
        return false;
    }
    const bool is_file = !source.isEmpty() && !is_example(source.toStdString());
    path_ = is_file ? QFileInfo(source).absoluteFilePath() : QString();
    suggested_name_ = is_file || source.isEmpty() ? "model" : source.section(':', 1);
    if (is_file) remember(path_);
    std::optional<Error> unread;
    try {
        attach_measurements(document);
    } catch (const Error& error) {
        unread = error;
    }
    workspace_.load(std::move(document));
    Q_EMIT opened();
    if (unread)
        fail(tr("The model is open without its measurements, %1.")
                 .arg(QString::fromStdString(workspace_.document().measurements.file)),
             *unread);
    return true;
}

void Filing::choose_and_open() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a model"), usual_folder().path(),
                                                      tr("Oscilla models (*.oscilla);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

bool Filing::save() { return path_.isEmpty() ? choose_and_save() : save_to(path_); }

bool Filing::choose_and_save() {
    QFileDialog dialog(window_, tr("Save the model"),
                       path_.isEmpty() ? usual_folder().filePath(suggested_name_ + ".oscilla") : path_,
                       tr("Oscilla models (*.oscilla)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("oscilla");
    return dialog.exec() == QDialog::Accepted && save_to(dialog.selectedFiles().value(0));
}

bool Filing::save_to(const QString& path) {
    if (QWidget* typing = window_->focusWidget(); typing != nullptr && typing->inherits("QLineEdit"))
        typing->clearFocus();  // takes its value
    Document document = workspace_.document();
    store_view_(document.view);
    try {
        save_document(document, path_from_utf8(path.toStdString()));
    } catch (const Error& error) {
        fail(tr("%1 was not saved.").arg(path), error);
        return false;
    }
    remember(path_ = QFileInfo(path).absoluteFilePath());
    workspace_.history().setClean();
    show_title();
    Q_EMIT failed({});
    Q_EMIT workspace_.hinted(tr("Saved as %1.").arg(QDir::toNativeSeparators(path_)));
    return true;
}

bool Filing::may_discard() {
    if (workspace_.history().isClean()) return true;
    const auto answer = QMessageBox::question(
        window_, tr("Unsaved changes"), tr("The model has changes that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void Filing::succeed(const Filing& other) {
    path_ = other.path_;
    suggested_name_ = other.suggested_name_;
    show_title();
}

void Filing::remember(const QString& path) {
    QStringList files = recent_files();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recent", files.first(std::min<qsizetype>(files.size(), most_recent_files)));
}

void Filing::fill_recent_menu(QMenu& menu) {
    for (const QString& path : recent_files())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (menu.isEmpty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

}  // namespace oscilla
