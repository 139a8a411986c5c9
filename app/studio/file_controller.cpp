#include "app/studio/file_controller.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

#include "core/base/files.h"
#include "core/identification/experiment.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/lesson.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int most_recent_files = 8;
constexpr const char* file_topic = "file";

QStringList recent_files() { return QSettings().value("recent").toStringList(); }

QDir usual_folder() { return recent_files().isEmpty() ? QDir::current() : QFileInfo(recent_files().front()).dir(); }

ModelState parse_model(const QString& path, std::string bytes) {
    Document document = read_document_at(path_from_utf8(path.toStdString()), bytes);
    return {std::move(document), path, std::move(bytes)};
}

ModelState read_model(const QString& source) {
    const std::string name = source.toStdString();
    if (name.empty()) return {};
    if (is_example(name)) return {.document = load_model(name)};
    return parse_model(QFileInfo(source).absoluteFilePath(), model_bytes(source));
}

std::optional<Error> try_to_attach(Document& document) {
    try {
        attach_measurements(document);
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

}  // namespace

std::string model_bytes(const QString& path) { return read_file(path_from_utf8(path.toStdString()), max_model_mb); }

FileController::FileController(Workspace& workspace, std::function<void(View&)> store_view, QWidget* window)
    : QObject(window),
      workspace_(workspace),
      store_view_(std::move(store_view)),
      window_(window),
      notices_(new Notices(window)),
      watch_(*window, this) {
    connect(&workspace.history(), &QUndoStack::cleanChanged, this, &FileController::changed);
    connect(&workspace.history(), &QUndoStack::indexChanged, this, &FileController::changed);
    connect(&workspace, &Workspace::loaded, this, &FileController::changed);
    connect(this, &FileController::changed, this, &FileController::show_title);
    connect(&watch_, &FileWatch::touched, this, &FileController::check_file);
    show_title();
}

bool FileController::is_unsaved() const { return differs_from_file_ || !workspace_.history().isClean(); }

void FileController::show_title() {
    window_->setWindowTitle(tr("%1[*] – Oscilla").arg(name_of(workspace_.document(), path_).replace("[*]", "[*][*]")));
    window_->setWindowModified(is_unsaved());
}

QString FileController::name_of(const Document& document, const QString& path) {
    const QString name =
        path.isEmpty() ? QString::fromStdString(as_argument(document.title)) : QFileInfo(path).fileName();
    return name.isEmpty() ? tr("Untitled") : name;
}

void FileController::fail(const QString& heading, const Error& error) {
    Q_EMIT failed(heading + ' ' + translated(error.first()));
}

bool FileController::open(const QString& source) {
    ModelState chosen;
    try {
        chosen = read_model(source);
        const bool was_unsaved = is_unsaved();
        if (!may_discard()) return false;
        if (was_unsaved && QFileInfo(source).isFile())
            chosen = read_model(source);  // it may just have been saved there
    } catch (const Error& error) {
        fail(tr("%1 was not opened.").arg(source), error);
        return false;
    }
    load(std::move(chosen));
    if (is_example(source.toStdString())) suggested_name_ = source.section(':', 1);
    return true;
}

void FileController::load(ModelState taken) {
    suggested_name_ = "model";
    const std::optional<Error> unread = try_to_attach(taken.document);
    set_file(taken.path, std::move(taken.file_bytes));
    workspace_.load(std::move(taken.document));
    Q_EMIT opened();
    if (unread) tell_of_measurements(*unread);
}

void FileController::tell_of_measurements(const Error& error) {
    fail(tr("The model is open without its measurements, %1.")
             .arg(QString::fromStdString(workspace_.document().measurements.file)),
         error);
}

void FileController::set_file(const QString& path, std::string file_bytes) {
    if (!path.isEmpty()) remember(path);
    watch_.follow(path_ = path);
    accept_file_bytes(std::move(file_bytes));
}

void FileController::accept_file_bytes(std::string file_bytes) {
    file_bytes_ = std::move(file_bytes);
    differs_from_file_ = false;
    notices_->withdraw(file_topic);
    Q_EMIT changed();
}

ModelState FileController::work() const {
    ModelState present{workspace_.document(), path_, file_bytes_};
    store_view_(present.document.view);
    return present;
}

void FileController::resume(ModelState unsaved) {
    load(std::move(unsaved));
    workspace_.history().resetClean();
    check_file();
}

void FileController::check_file() {
    if (!watch_.is_following()) return;
    const QString name = QFileInfo(path_).fileName();
    if (!QFileInfo(path_).isFile())
        return report_file_mismatch(
            tr("%1 was deleted or moved. The model is still here, and saving writes it again.").arg(name));
    try {
        std::string bytes = model_bytes(path_);
        if (bytes == file_bytes_) return accept_file_bytes(std::move(bytes));
        ModelState found = parse_model(path_, std::move(bytes));
        const Document before = parse_model(path_, file_bytes_).document;
        if (found.document == before) return accept_file_bytes(std::move(found.file_bytes));
        const bool has_new_view = found.document.view != before.view;
        if (workspace_.history().isClean()) return reload(std::move(found), has_new_view);
        report_file_mismatch(tr("%1 was changed by another program, and there are unsaved edits here.").arg(name),
                             {{tr("Load the file"), [this, found, has_new_view] { reload(found, has_new_view); }},
                              {tr("Keep my edits"), [this, file_bytes = found.file_bytes] {
                                   workspace_.history().resetClean();  // no step of undo is what the file now holds
                                   accept_file_bytes(file_bytes);
                               }}});
    } catch (const Error& error) {
        report_file_mismatch(tr("%1 was changed and cannot be read now, so the model stays as it was. %2")
                                 .arg(name, translated(error.first())));
    }
}

void FileController::report_file_mismatch(const QString& text, const std::vector<Notices::Choice>& choices) {
    differs_from_file_ = true;
    notices_->post(file_topic, text, choices);
    Q_EMIT workspace_.hinted({});  // which may still say that the file was saved or reloaded
    Q_EMIT changed();
}

void FileController::reload(ModelState found, bool has_new_view) {
    const std::optional<Error> unread = try_to_attach(found.document);
    const Document shown = at_step(std::move(found.document), workspace_.document().lesson.current);
    workspace_.edit(tr("Reload"), shown);
    if (workspace_.document() == shown) workspace_.history().setClean();  // an edit may have refitted lists
    if (has_new_view) workspace_.present_afresh();
    accept_file_bytes(std::move(found.file_bytes));
    Q_EMIT workspace_.hinted(tr("%1 was changed by another program, and is reloaded. Undo takes that back.")
                                 .arg(QFileInfo(path_).fileName()));
    if (unread) tell_of_measurements(*unread);
}

bool FileController::may_replace_file() {
    try {
        if (!QFileInfo(path_).isFile() || model_bytes(path_) == file_bytes_) return true;
    } catch (const Error&) {
        // What cannot be read may be anything, so ask.
    }
    QMessageBox question(
        QMessageBox::Warning, tr("Changed on disk"),
        tr("%1 was changed by another program. Replace it with the model here?").arg(QFileInfo(path_).fileName()),
        QMessageBox::Save | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    const QSignalBlocker no_reload(watch_);  // which would change what "the model here" is
    const bool replaces = question.exec() == QMessageBox::Save;
    watch_.touch();
    return replaces;
}

void FileController::choose_and_open() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a model"), usual_folder().path(),
                                                      tr("Oscilla models (*.oscilla);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

bool FileController::save() { return path_.isEmpty() ? choose_and_save() : may_replace_file() && save_to(path_); }

bool FileController::choose_and_save() {
    QFileDialog dialog(window_, tr("Save the model"),
                       path_.isEmpty() ? usual_folder().filePath(suggested_name_ + ".oscilla") : path_,
                       tr("Oscilla models (*.oscilla)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("oscilla");
    return dialog.exec() == QDialog::Accepted && save_to(dialog.selectedFiles().value(0));
}

void FileController::finish_typing() {
    if (QWidget* typing = window_->focusWidget(); typing != nullptr && typing->inherits("QLineEdit"))
        typing->clearFocus();  // takes its value
}

bool FileController::save_to(const QString& path) {
    finish_typing();
    try {
        set_file(QFileInfo(path).absoluteFilePath(),
                 save_document(work().document, path_from_utf8(path.toStdString()), file_bytes_));
    } catch (const Error& error) {
        fail(tr("%1 was not saved.").arg(path), error);
        return false;
    }
    workspace_.history().setClean();
    Q_EMIT failed({});
    Q_EMIT workspace_.hinted(tr("Saved as %1.").arg(QDir::toNativeSeparators(path_)));
    return true;
}

bool FileController::may_discard() {
    finish_typing();
    if (!is_unsaved()) return true;
    const auto answer = QMessageBox::question(
        window_, tr("Unsaved changes"), tr("The model has changes that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::take_over(const FileController& other) {
    suggested_name_ = other.suggested_name_;
    set_file(other.path_, other.file_bytes_);
    differs_from_file_ = other.differs_from_file_;
}

void FileController::remember(const QString& path) {
    QStringList files = recent_files();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recent", files.first(std::min<qsizetype>(files.size(), most_recent_files)));
}

void FileController::fill_recent_menu(QMenu& menu) {
    for (const QString& path : recent_files())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (menu.isEmpty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

}  // namespace oscilla
