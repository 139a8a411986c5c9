#pragma once

#include <QTimer>
#include <QWidget>

#include "render/export/exercise/exercise_export.h"
#include "widgets/workspace/background_task.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace oscilla {

class ErrorLabel;

/// For whom an exercise is drawn, and the writing of its files.
class HandoutBar : public QWidget {
    Q_OBJECT

public:
    /// `file` is the model's, and may be empty. `plant` gives the model with the exercise as it stands.
    HandoutBar(const QString& file, std::uint32_t seed, std::function<SharedPlant()> plant);

    [[nodiscard]] std::uint32_t seed() const;
    /// Without its plant.
    [[nodiscard]] ExerciseRequest request() const;
    void allow_export(bool is_possible);

    [[nodiscard]] bool is_exporting() const { return task_.busy(); }
    void stop() { task_.request_stop(); }

Q_SIGNALS:
    void changed();

private:
    void choose_students();
    void choose_file();
    void export_to(const QString& path);
    void end(const QString& outcome, bool is_fault);
    void show_state();

    std::function<SharedPlant()> plant_;
    QString folder_;
    QString stem_;
    std::vector<std::string> students_;
    bool is_possible_ = false;
    QSpinBox *count_, *seed_;
    QPushButton *list_, *export_;
    QComboBox* format_;
    QProgressBar* progress_;
    QLabel* status_;
    ErrorLabel* complaint_;
    QTimer ticks_;
    BackgroundTask task_;
};

}  // namespace oscilla
