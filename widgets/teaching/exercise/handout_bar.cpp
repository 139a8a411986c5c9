#include "widgets/teaching/exercise/handout_bar.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include "core/exercise/students.h"
#include "render/export/output/export_file.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// In the order of the list of formats.
constexpr std::array<std::pair<ExerciseFormat, bool>, 5> handout_formats{{{ExerciseFormat::pdf, false},
                                                                          {ExerciseFormat::pdf, true},
                                                                          {ExerciseFormat::moodle, false},
                                                                          {ExerciseFormat::csv, false},
                                                                          {ExerciseFormat::json, false}}};

/// Both files are opened before the work, and neither is replaced until both are written.
void write_handout(const std::filesystem::path& path, const ExerciseRequest& request, const ExportProgress& progress) {
    ExportFile main(path);
    std::optional<ExportFile> key;
    if (request.has_key_file()) key.emplace(key_beside(path));
    const ExerciseFiles files = exercise_files(request, progress);
    main.write(files.main);
    if (key) key->write(files.key);
    if (key) key->commit();
    main.commit();
}

}  // namespace

HandoutBar::HandoutBar(const QString& file, std::uint32_t seed, std::function<SharedPlant()> plant)
    : plant_(std::move(plant)),
      folder_(file.isEmpty() ? QDir::homePath() : QFileInfo(file).absolutePath()),
      stem_(file.isEmpty() ? tr("exercise") : QFileInfo(file).completeBaseName()),
      count_(new QSpinBox),
      seed_(new QSpinBox),
      list_(new QPushButton),
      export_(new QPushButton),
      format_(new QComboBox),
      progress_(new QProgressBar),
      status_(plain_label()),
      complaint_(new ErrorLabel) {
    count_->setObjectName("exercise_count");
    count_->setRange(1, max_variants);
    count_->setValue(30);
    seed_->setObjectName("exercise_seed");
    seed_->setRange(0, max_seed);
    seed_->setValue(static_cast<int>(seed));
    seed_->setToolTip(tr("The same seed always gives the same variants. Take another for the next course."));
    list_->setObjectName("exercise_students");
    list_->setToolTip(tr("A text or CSV file with one name or number on each line"));
    format_->setObjectName("exercise_format");
    format_->setAccessibleName(tr("Format"));
    format_->addItems({tr("PDF sheets, and a separate key"), tr("PDF sheets, with the key at the end"),
                       tr("Moodle XML"), "CSV", "JSON"});
    export_->setObjectName("exercise_export");
    status_->setObjectName("exercise_status");
    status_->setWordWrap(true);
    status_->hide();
    progress_->setMaximumWidth(120);
    ticks_.setInterval(200);

    auto* row = new QHBoxLayout;
    for (const auto& [text, box] : {std::pair{tr("St&udents"), count_}, {tr("&Seed"), seed_}}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box);
        if (box == count_) row->addWidget(list_);
        row->addSpacing(10);
        connect(box, &QSpinBox::valueChanged, this, &HandoutBar::changed);
    }
    row->addStretch();
    for (QWidget* widget : std::array<QWidget*, 3>{progress_, format_, export_}) row->addWidget(widget);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addLayout(row);
    whole->addWidget(status_);
    whole->addWidget(complaint_);
    for (QPushButton* button : {list_, export_}) button->setAutoDefault(false);

    connect(list_, &QPushButton::clicked, this, &HandoutBar::choose_students);
    connect(export_, &QPushButton::clicked, this, [this] { is_exporting() ? stop() : choose_file(); });
    connect(&ticks_, &QTimer::timeout, this,
            [this] { progress_->setValue(static_cast<int>(100 * std::max(task_.progress(), 0.0))); });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& reason) { end(reason, true); });
    connect(&task_, &BackgroundTask::stopped, this, [this] { end(tr("Cancelled. No file was changed."), false); });
    show_state();
}

std::uint32_t HandoutBar::seed() const { return static_cast<std::uint32_t>(seed_->value()); }

ExerciseRequest HandoutBar::request() const {
    const auto [format, appends_key] = handout_formats.at(format_->currentIndex());
    return {nullptr, {count_->value()}, students_, format, appends_key};
}

void HandoutBar::allow_export(bool is_possible) {
    is_possible_ = is_possible;
    show_state();
}

void HandoutBar::show_state() {
    const bool is_busy = ticks_.isActive();
    count_->setEnabled(students_.empty());
    list_->setText(students_.empty() ? tr("&List of names…") : tr("Drop the &list"));
    progress_->setVisible(is_busy);
    export_->setText(is_busy ? tr("Stop") : tr("&Export…"));
    export_->setEnabled(is_busy || is_possible_);
}

void HandoutBar::choose_students() {
    complaint_->set({});
    if (students_.empty()) {
        const QString path = QFileDialog::getOpenFileName(this, tr("List of students"), folder_,
                                                          tr("Lists (*.txt *.csv *.tsv);;All files (*)"));
        if (path.isEmpty()) return;
        try {
            students_ = read_students(read_file(to_path(path), 4));
        } catch (const Error& error) {
            return complaint_->set(QFileInfo(path).fileName() + ": " + translated(error.first().cause));
        }
        count_->setValue(static_cast<int>(students_.size()));
    } else {
        students_.clear();
    }
    show_state();
    Q_EMIT changed();
}

void HandoutBar::choose_file() {
    const ExerciseRequest chosen = request();
    const QString extension = QString::fromUtf8(extension_of(chosen.format).data());
    const QString typed =
        QFileDialog::getSaveFileName(this, tr("Export the exercise"), QDir(folder_).filePath(stem_ + extension),
                                     tr("%1 files (*%2)").arg(extension.mid(1).toUpper(), extension));
    if (typed.isEmpty()) return;
    const QString path = typed.endsWith(extension, Qt::CaseInsensitive) ? typed : typed + extension;
    QStringList unasked;  // the file dialog has asked only about the name as it was typed
    if (path != typed) unasked.append(path);
    if (chosen.has_key_file()) unasked.append(to_qt(key_beside(to_path(path))));
    for (const QString& other : std::as_const(unasked)) {
        if (!QFileInfo::exists(other)) continue;
        QMessageBox question(QMessageBox::Question, tr("Export the exercise"),
                             tr("Replace the existing file “%1”?").arg(QFileInfo(other).fileName()),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes) return;
    }
    export_to(path);
}

void HandoutBar::export_to(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    ExerciseRequest chosen = request();
    chosen.plant = plant_();
    QString written = QDir::toNativeSeparators(path);
    if (chosen.has_key_file()) written += ", " + to_qt(key_beside(to_path(path)).filename());
    task_.run([this, path, chosen, written](const auto& poll, auto& share) -> BackgroundTask::Delivery {
        try {
            write_handout(to_path(path), chosen, ExportProgress([&](double done) {
                              poll();
                              share = done;
                          }));
        } catch (const WriteError& error) {
            return [this, error] { end(to_qt(error.path()) + ": " + translated(error.first().cause), true); };
        }
        return [this, written] { end(tr("Written: %1").arg(written), false); };
    });
    status_->hide();
    complaint_->set({});
    progress_->setValue(0);
    ticks_.start();
    show_state();
}

void HandoutBar::end(const QString& outcome, bool is_fault) {
    ticks_.stop();
    status_->setText(outcome);
    status_->setVisible(!is_fault);
    complaint_->set(is_fault ? outcome : QString());
    show_state();
}

}  // namespace oscilla
