#pragma once

#include <QTimer>

#include "app/studio/recovery_file.h"
#include "widgets/workspace/background_task.h"

namespace oscilla {

/// Keeps a draft of whatever is unsaved, and offers the drafts of studios that were killed.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(FileController& files, const QString& folder);
    /// Removes the draft, since the user has decided about it, unless an exception is ending the program.
    ~Recovery() override;

    /// Moves on to the file controller of a window that takes the place of the last.
    void attach(FileController& files);

    /// Writes what is unsaved without the usual delay.
    void flush();

    static QString usual_folder();

private:
    void follow_files();
    void write_draft();
    void drop_draft();
    void tell_of_writing(const QString& failure);
    void offer();
    void restore(const ModelState& work);

    FileController* files_ = nullptr;
    QString folder_;
    std::shared_ptr<RecoveryFile> draft_;  ///< only the writer calls it
    std::vector<std::shared_ptr<RecoveryFile>> abandoned_;
    bool has_warned_ = false;
    QTimer delay_;
    BackgroundTask writer_;  ///< so that a slow disk holds up no frame
};

}  // namespace oscilla
