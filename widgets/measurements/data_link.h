#pragma once

#include "core/identification/experiment.h"
#include "widgets/workspace/background_task.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// The open model's link to measurements: it reads files, edits the mapping, and keeps the ghost that replays them.
/// It works whether or not the panel is open.
class DataLink : public QObject {
    Q_OBJECT

public:
    explicit DataLink(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Measurements& link() const { return workspace_.document().measurements; }
    /// Null while the mapping does not hold, or the model cannot run.
    [[nodiscard]] const std::shared_ptr<const Experiment>& experiment() const { return experiment_; }
    /// Why the last file was not read, or else why there is no experiment.
    [[nodiscard]] QString problem() const { return unread_.isEmpty() ? problem_ : unread_; }
    /// Other ways to read the file that was opened last.
    [[nodiscard]] std::vector<Alternative> alternatives() const;
    [[nodiscard]] bool is_reading() const { return reader_.busy(); }
    [[nodiscard]] bool is_idle() const { return !reader_.busy() && !mapper_.busy(); }

    /// Reads it on a worker. The mapping is kept if the file has its columns, and guessed otherwise.
    void open(const QString& path, const Dialect& dialect = {});
    /// The same file once more.
    void reread(const Dialect& dialect);
    /// One step of undo.
    void edit(const QString& what, Measurements changed);
    /// Whether the records give a coordinate or rate at the model's t = 0.
    [[nodiscard]] bool has_start() const;
    void start_from_data();

Q_SIGNALS:
    void changed();
    /// A file has been read and linked.
    void opened();

private:
    void adopt(const std::string& file, const Dialect& dialect, std::shared_ptr<const DataTable> table);
    void follow_document();
    void show_ghost(SharedCompanion ghost);

    Workspace& workspace_;
    std::shared_ptr<const Experiment> experiment_;
    QString problem_, unread_;
    QString unread_path_;
    std::vector<Alternative> choices_;
    BackgroundTask reader_, mapper_;
};

}  // namespace oscilla
