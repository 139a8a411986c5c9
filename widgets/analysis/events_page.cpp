#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

#include "core/base/files.h"
#include "core/simulation/event_log.h"
#include "widgets/analysis/event_table.h"
#include "widgets/analysis/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// It computes nothing, but lists the events of the run that is played, with its slider moves and pulls.
class EventsPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(EventsPage)

public:
    explicit EventsPage(AnalysisContext& context)
        : AnalysisPage(context),
          table_(new EventTable([this](const ContactEvent& event) { go_to(event); }, [this] { copy(); })) {
        add_choice({}, plain_label(tr("The events of this run")));
        copy_ = add_button("copy_events", tr("Copy"), tr("Copy the whole list as CSV"), [this] { copy(); });
        save_ = add_button("save_events", tr("Save…"), tr("Save the whole list as a CSV file"), [this] { save(); });
        none_->setObjectName("no_events");
        none_->setAlignment(Qt::AlignCenter);
        none_->setWordWrap(true);
        none_->setMargin(16);
        add_result(table_);
        add_result(none_);
        connect(&workspace().playback(), &Playback::frame_changed, this, [this] {
            if (isVisible()) follow_run();
        });
    }

private:
    BackgroundTask::Work prepare() override {
        return [this](const Poll& /*poll*/, auto& /*progress*/) { return [this] { follow_run(); }; };
    }

    void showEvent(QShowEvent* event) override {
        follow_run();
        AnalysisPage::showEvent(event);
    }

    void follow_run() {
        const Frame& frame = workspace().playback().frame();
        const SharedPlant& plant = frame.run.instant.plant;
        if (!plant) return;
        // After a slider has moved, the old rows stay for the moment that the new ones take, so that nothing flickers.
        const bool is_awaited = !frame.events && !frame.failure && plant->problems.empty() && table_->plant() &&
                                table_->plant()->system == plant->system;
        if (!is_awaited) table_->set_events(plant, frame.events);
        const std::vector<ContactEvent>& events = table_->events();
        table_->setVisible(!events.empty());
        table_->mark_time(frame.run.instant.time);
        copy_->setEnabled(!events.empty());
        save_->setEnabled(!events.empty());
        none_->setVisible(events.empty());
        none_->setText(plant->system->contacts.empty()
                           ? tr("This model has no events. They come from contacts, friction, stops and slack ropes.")
                           : tr("Nothing has hit, stuck, slipped or lifted off so far. The list grows as the run "
                                "goes on."));
        if (events.size() >= EventLog::usual_capacity) {
            remark({}, tr("The list is cut after its first %1 events, at t = %2 s.")
                           .arg(events.size())
                           .arg(figure_text(events.back().time, 6)));
        } else {
            remark({}, events.empty() ? tr("No events.") : tr("Click an event to go to it."));
        }
    }

    void go_to(const ContactEvent& event) {
        const std::string part = table_->plant()->document->parts[event.part].id;
        workspace().playback().set_playing(false);
        workspace().playback().seek(event.time);
        workspace().select({part});
    }

    [[nodiscard]] std::string csv() const { return events_csv(*table_->plant()->document, table_->events()); }

    void copy() {
        QGuiApplication::clipboard()->setText(QString::fromStdString(csv()));
        Q_EMIT workspace().hinted(tr("The events are copied as CSV."));
    }

    void save() {
        const std::string text = csv();  // the run may go on behind the dialog
        QFileDialog dialog(this, tr("Save the events"), tr("events") + ".csv", tr("CSV files (*.csv)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("csv");
        if (dialog.exec() != QDialog::Accepted) return;
        const QString path = dialog.selectedFiles().value(0);
        try {
            write_file(path_from_utf8(path.toStdString()), text);
            Q_EMIT workspace().hinted(tr("The events are saved in %1.").arg(path));
        } catch (const Error& error) {
            QMessageBox box(QMessageBox::Warning, dialog.windowTitle(), path + '\n' + cause_of(error.first()),
                            QMessageBox::Ok, this);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    }

    EventTable* table_;
    QLabel* none_ = plain_label();
    QPushButton* copy_;
    QPushButton* save_;
};

}  // namespace

AnalysisPage* make_events_page(AnalysisContext& context) { return new EventsPage(context); }

}  // namespace oscilla
