#include "widgets/measurements/data_link.h"

#include <QFileInfo>

#include "core/identification/conditioning/decimation.h"
#include "core/identification/estimate.h"
#include "core/identification/mapping.h"
#include "core/identification/poses.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr const char* measured_kind = "measured";

Recording measured_recording(const Experiment& experiment, double from, double to) {
    constexpr std::size_t columns = 700;
    const std::vector<double>& times = experiment.times;
    const std::size_t first = std::ranges::lower_bound(times, from) - times.begin();
    const std::size_t end = std::ranges::upper_bound(times, to) - times.begin();
    std::vector<std::size_t> rows;
    for (const Experiment::Record& record : experiment.records) {
        const auto own = plotted_rows({first, end}, columns, [&](std::size_t row) { return record.values[row]; });
        rows.insert(rows.end(), own.begin(), own.end());
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    const auto kept = [&](const std::vector<double>& all) {
        std::vector<double> some;
        for (const std::size_t row : rows) some.push_back(all[row]);
        return some;
    };
    Recording recording{.times = kept(times)};
    for (const Experiment::Record& record : experiment.records) {
        recording.recorded.names.push_back(record.name);
        recording.columns.push_back(kept(record.values));
    }
    return recording;
}

/// What was not measured, the ghost shares with the model.
SharedCompanion measured_ghost(const SharedPlant& plant, const std::shared_ptr<const Experiment>& experiment) {
    Companion ghost{.script = Script(*plant), .kind = measured_kind};
    ghost.replay = [plant, experiment,
                    poses = measured_poses(plant, decimated_throughout(*experiment, max_searched_rows))](
                       const Instant& main, double from, double to) {
        const bool is_alike = main.plant && can_follow(*main.plant, *plant);
        State state = is_alike ? main.state : plant->start;
        if (!poses.times.empty() && main.time <= poses.times.back()) poses.place(main.time, state);
        return Track{.instant = observe(is_alike ? main.plant : plant, main.time, std::move(state)),
                     .recording = measured_recording(*experiment, from, to),
                     .measured = true};
    };
    return std::make_shared<const Companion>(std::move(ghost));
}

bool has_columns_of(const DataTable& table, const Measurements& link) {
    try {
        for (const Measurements::Channel& channel : link.channels) static_cast<void>(table.find(channel.column));
    } catch (const Error&) {
        return false;
    }
    return link.channels.size() > 1;
}

}  // namespace

DataLink::DataLink(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::document_changed, this, &DataLink::follow_document);
    connect(&workspace, &Workspace::loaded, this, [this] {
        reader_.cancel();
        unread_.clear();
        unread_path_.clear();
        choices_.clear();
        experiment_.reset();
        Q_EMIT changed();
    });
    connect(&reader_, &BackgroundTask::failed, this, [this](const QString& cause) {
        unread_ = tr("%1 was not read. %2").arg(QFileInfo(unread_path_).fileName(), cause);
    });
    connect(&reader_, &BackgroundTask::became_idle, this, &DataLink::changed);
    connect(&mapper_, &BackgroundTask::failed, this, [this](const QString& cause) {
        problem_ = cause;
        experiment_.reset();
        show_ghost(nullptr);
        Q_EMIT changed();
    });
}

std::vector<Alternative> DataLink::alternatives() const {
    return unread_.isEmpty() && link().table ? link().table->alternatives : choices_;
}

void DataLink::open(const QString& path, const Dialect& dialect) {
    unread_path_ = path;
    unread_.clear();
    choices_.clear();
    reader_.run([this, file = path.toStdString(), dialect](const auto&, auto&) -> BackgroundTask::Delivery {
        try {
            return [this, file, dialect, table = std::make_shared<const DataTable>(load_table(file, dialect))] {
                adopt(file, dialect, table);
            };
        } catch (const Ambiguity& ambiguity) {
            return [this, problem = ambiguity.first(), choices = ambiguity.alternatives()] {
                unread_ = tr("%1 can be read in more than one way. %2")
                              .arg(QFileInfo(unread_path_).fileName(), translated(problem));
                choices_ = choices;
            };
        }
    });
    Q_EMIT changed();
}

void DataLink::reread(const Dialect& dialect) {
    open(unread_path_.isEmpty() ? QString::fromStdString(link().file) : unread_path_, dialect);
}

void DataLink::adopt(const std::string& file, const Dialect& dialect, std::shared_ptr<const DataTable> table) {
    unread_path_.clear();
    Measurements next = link();
    if (!has_columns_of(*table, next)) {
        next = {.channels = guess_channels(*workspace_.plant(), *table),
                .fit = fittable_parameters(*workspace_.plant())};
    } else if (next.table && next.file != file) {
        next.from = next.to = std::nullopt;
    }
    next.file = file;
    next.dialect = dialect;
    next.table = std::move(table);
    edit(tr("Open measurements"), std::move(next));
    Q_EMIT opened();
}

void DataLink::edit(const QString& what, Measurements changed) {
    unread_.clear();
    unread_path_.clear();
    choices_.clear();
    Document document = workspace_.document();
    document.measurements = std::move(changed);
    try {
        if (document.measurements.table) attach_measurements(document);
    } catch (const Error& error) {
        problem_ = translated(error.first());  // the edit stands, so that the next one can mend it
    }
    workspace_.edit(what, std::move(document));
    workspace_.playback().settle();
}

bool DataLink::has_start() const {
    return experiment_ && !experiment_->records.empty() && experiment_->times[experiment_->range.first] == 0 &&
           workspace_.plant()->system->coordinates > 0;
}

void DataLink::start_from_data() {
    const SharedPlant plant = workspace_.plant();
    if (!has_start() || !plant->problems.empty()) return;
    workspace_.edit(tr("Start as measured"), with_estimate(*plant, {.start = measured_start(plant, *experiment_)}));
    workspace_.playback().reset();
}

void DataLink::follow_document() {
    const SharedPlant& plant = workspace_.plant();
    if (link().table && plant->problems.empty()) {
        mapper_.run([this, plant](const auto&, auto&) -> BackgroundTask::Delivery {
            const auto made = std::make_shared<const Experiment>(make_experiment(plant));
            return [this, made, ghost = made->records.empty() ? nullptr : measured_ghost(plant, made)] {
                experiment_ = made;
                problem_.clear();
                show_ghost(ghost);
                Q_EMIT changed();
            };
        });
    } else {
        mapper_.cancel();
        experiment_.reset();
        problem_ = link().file.empty() ? QString()
                   : link().table      ? tr("The model cannot run yet.")
                                  : tr("The measurements are missing: %1 could not be read. Open the file again where "
                                       "it is now; the mapping stays.")
                                        .arg(QString::fromStdString(link().file));
        show_ghost(nullptr);
    }
    Q_EMIT changed();
}

void DataLink::show_ghost(SharedCompanion ghost) {
    std::vector<SharedCompanion> all = workspace_.playback().companions();
    if (std::erase_if(all, [](const SharedCompanion& one) { return one->kind == measured_kind; }) == 0 && !ghost)
        return;
    if (ghost) all.push_back(std::move(ghost));
    workspace_.playback().set_companions(std::move(all));
}

}  // namespace oscilla
