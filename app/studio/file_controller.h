#pragma once

#include <QObject>

#include "app/studio/file_watch.h"
#include "widgets/panels/notices.h"
#include "widgets/workspace/workspace.h"

class QMenu;

namespace oscilla {

/// A model, and the file that it belongs to.
struct ModelState {
    Document document{};
    QString path{};            ///< empty if it has never been saved
    std::string file_bytes{};  ///< the file's bytes when it was last read or written
};

/// Throws `Error` if the file cannot be read or is too large for a model.
std::string model_bytes(const QString& path);

/// Opens and saves the workspace's model, follows what other programs do to its file, and asks before work is lost.
class FileController : public QObject {
    Q_OBJECT

public:
    /// `store_view` adds what the window knows to the view that is saved.
    FileController(Workspace& workspace, std::function<void(View&)> store_view, QWidget* window);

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
    void take_over(const FileController& other);

    void fill_recent_menu(QMenu& menu);
    /// Empty for a model that has never been saved.
    [[nodiscard]] const QString& path() const { return path_; }
    /// For the window to place.
    [[nodiscard]] Notices& notices() const { return *notices_; }

    /// Whether no file holds the model as it is.
    [[nodiscard]] bool is_unsaved() const;
    /// What saving would write.
    [[nodiscard]] ModelState work() const;
    /// Opens work that was never saved, in place of the model and without a question.
    void resume(ModelState unsaved);
    /// The file's, or else the title.
    static QString name_of(const Document& document, const QString& path);

Q_SIGNALS:
    /// The model, its file or `is_unsaved` may have changed.
    void changed();
    void opened();
    void failed(const QString& text);

private:
    void load(ModelState taken);
    void set_file(const QString& path, std::string file_bytes);
    void accept_file_bytes(std::string file_bytes);
    void check_file();
    void report_file_mismatch(const QString& text, const std::vector<Notices::Choice>& choices = {});
    void reload(ModelState found, bool has_new_view);
    bool may_replace_file();
    void finish_typing();
    void tell_of_measurements(const Error& error);
    void remember(const QString& path);
    void show_title();
    void fail(const QString& heading, const Error& error);

    Workspace& workspace_;
    std::function<void(View&)> store_view_;
    QWidget* window_;
    Notices* notices_;
    FileWatch watch_;
    QString path_;
    std::string file_bytes_;
    bool differs_from_file_ = false;  ///< the file is gone, or holds something else than `file_bytes_`
    QString suggested_name_;
};

}  // namespace oscilla
