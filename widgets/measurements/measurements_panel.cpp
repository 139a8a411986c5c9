#include "widgets/measurements/measurements_panel.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

#include "core/base/text.h"
#include "render/charts/chart_view.h"
#include "widgets/measurements/pages.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

MeasurementsPanel::MeasurementsPanel(DataLink& link, QWidget* parent)
    : QWidget(parent),
      link_(link),
      fitter_(new Fitter(link.workspace(), this)),
      invitation_(make_invitation()),
      content_(new QSplitter),
      pages_(new QTabWidget),
      file_(new QToolButton),
      status_(plain_label()),
      choices_(new QHBoxLayout),
      curves_(new ChartView),
      residual_(new ChartView) {
    pages_->setProperty("role", "panels");
    const auto add_page = [this](QWidget* page, const char* name, const QString& title) {
        page->setObjectName(name);
        pages_->addTab(page, title);
    };
    add_page(make_table_page(link), "table_page", tr("Table"));
    add_page(make_columns_page(link), "columns_page", tr("Columns"));
    add_page(make_fit_page(link, *fitter_), "fit_page", tr("Fit"));
    add_page(make_report_page(link, *fitter_), "report_page", tr("Report"));
    auto* splitter = static_cast<QSplitter*>(content_);
    splitter->addWidget(pages_);
    splitter->addWidget(make_record_view(link, *fitter_, curves_, residual_));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({21 * fontMetrics().height(), 20 * fontMetrics().height()});

    file_->setObjectName("data_file");
    file_->setText(tr("File ▾"));
    file_->setProperty("role", "more");
    file_->setPopupMode(QToolButton::InstantPopup);
    file_->setMenu(new QMenu(file_));
    connect(file_->menu(), &QMenu::aboutToShow, this, [this] { fill_file_menu(*file_->menu()); });
    pages_->setCornerWidget(file_);
    status_->setObjectName("data_status");
    status_->setWordWrap(true);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(10, 2, 6, 2);
    footer->setSpacing(6);
    footer->addWidget(status_, 1);
    footer->addLayout(choices_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(invitation_, 1);
    layout->addWidget(content_, 1);
    layout->addLayout(footer);

    connect(&link, &DataLink::changed, this, &MeasurementsPanel::refresh);
    connect(&link, &DataLink::opened, this, [this] { turn_to("table"); });
    connect(fitter_, &Fitter::changed, this, &MeasurementsPanel::refresh);
    connect(&link.workspace(), &Workspace::theme_changed, this, &MeasurementsPanel::refresh);
    refresh();
}

QWidget* MeasurementsPanel::make_invitation() {
    auto* sheet = new QWidget;
    QLabel* text = plain_label(
        tr("Drop a file of measurements on the window, to lay it over the model's curves and fit "
           "the parameters to it.\nIt can be text or CSV from a lab program, a phone, an "
           "oscilloscope or an Arduino, an Excel workbook, or a file from MATLAB, LabVIEW, phyphox or CASSY."),
        "unit");
    text->setAlignment(Qt::AlignCenter);
    text->setWordWrap(true);
    auto* button = new QPushButton(tr("Open measurements…"));
    connect(button, &QPushButton::clicked, this, [this] { choose_file(link_, this); });
    auto* layout = new QVBoxLayout(sheet);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch();
    return sheet;
}

void MeasurementsPanel::turn_to(const QString& page) {
    for (int k = 0; k < pages_->count(); ++k) {
        if (pages_->widget(k)->objectName() == page + "_page") pages_->setCurrentIndex(k);
    }
}

QString MeasurementsPanel::page_name() const { return pages_->currentWidget()->objectName().remove("_page"); }

bool MeasurementsPanel::choose_file(DataLink& link, QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(parent, tr("Open measurements"),
                                                      QFileInfo(QString::fromStdString(link.link().file)).path(),
                                                      tr("Measurements (*.csv *.txt *.tsv *.dat *.lvm *.log *.xlsx "
                                                         "*.xlsm *.xls *.mat *.phyphox *.labx *.zip);;All files (*)"));
    if (!path.isEmpty()) link.open(path);
    return !path.isEmpty();
}

void MeasurementsPanel::fill_file_menu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Dialect now = link_.link().dialect;
    menu.addAction(tr("Open another…"), this, [this] { choose_file(link_, this); });
    menu.addAction(tr("Read it again"), this, [this, now] { link_.reread(now); });
    menu.addAction(tr("Remove from the model"), this, [this] { link_.edit(tr("Remove measurements"), {}); });
    menu.addSeparator();
    const auto offer = [&](const QString& title, std::string Dialect::*field,
                           const std::vector<std::pair<QString, const char*>>& choices) {
        QMenu* inner = menu.addMenu(title);
        for (const auto& [label, word] : choices) {
            Dialect other = now;
            other.*field = word;
            QAction* action = inner->addAction(label, this, [this, other] { link_.reread(other); });
            action->setCheckable(true);
            action->setChecked(other == now);
        }
    };
    offer(tr("Separator"), &Dialect::separator,
          {{tr("Automatic"), ""},
           {tr("Comma"), "comma"},
           {tr("Semicolon"), "semicolon"},
           {tr("Tab"), "tab"},
           {tr("Bar"), "bar"},
           {tr("Blanks"), "space"}});
    offer(tr("Decimal mark"), &Dialect::decimal,
          {{tr("Automatic"), ""}, {tr("Point"), "point"}, {tr("Comma"), "comma"}});
    for (const Alternative& one : link_.alternatives())
        menu.addAction(translated(one.label).replace('&', "&&"), this,
                       [this, dialect = one.dialect] { link_.reread(dialect); });
}

/// Where a file cannot be read without the user's word, the ways to read it are buttons.
void MeasurementsPanel::show_choices() {
    const std::vector<Alternative> alternatives =
        link_.problem().isEmpty() ? std::vector<Alternative>() : link_.alternatives();
    QStringList labels;
    for (const Alternative& one : alternatives) labels.append(translated(one.label));
    labels = labels.mid(0, 2);
    if (labels == offered_) return;
    offered_ = labels;
    while (const QLayoutItem* item = choices_->takeAt(0)) {
        retire(item->widget());
        delete item;
    }
    std::size_t k = 0;
    for (const QString& label : std::as_const(labels)) {
        auto* button = new QPushButton(QString(label).replace('&', "&&"));
        button->setAccessibleName(label);
        connect(button, &QPushButton::clicked, this,
                [this, dialect = alternatives[k++].dialect] { link_.reread(dialect); });
        choices_->addWidget(button);
    }
}

QString MeasurementsPanel::verdict(bool& is_bad) const {
    const Measurements& link = link_.link();
    const Estimate* estimate = fitter_->estimate();
    is_bad = !link_.is_reading();
    if (link_.is_reading()) return tr("Reading…");
    if (!link_.problem().isEmpty()) return link_.problem();
    if (!fitter_->refusal().isEmpty()) return fitter_->refusal();
    if (estimate != nullptr && !estimate->failure.empty()) return note_lines({estimate->failure});
    if (estimate != nullptr && std::ranges::any_of(estimate->parameters, [](const auto& one) { return !one.error; }))
        return tr("The data leave some values open. The report says which, and what would help.");
    if (estimate != nullptr && !estimate->offsets.empty() && !fitter_->is_applied())
        return tr("The fit holds only if the zero of the data is moved, which Apply will do. The report says how far.");
    is_bad = false;
    if (fitter_->is_running()) return tr("Fitting…");
    if (fitter_->is_applied())
        return tr("The model has the fitted values. The report has the residual and the correlations.");
    if (estimate != nullptr)
        return tr("The fit is done. Apply gives the model these values; the report says how good they are.");
    if (!link.table) return {};
    QStringList pairs;
    for (const Measurements::Channel& channel : link.channels) pairs.append(QString::fromStdString(channel.name));
    const QString file =
        tr("%1: %L2 rows.").arg(QFileInfo(QString::fromStdString(link.file)).fileName()).arg(link.table->rows());
    const bool compares = link_.experiment() && !link_.experiment()->records.empty();
    return file + ' ' +
           (compares ? tr("Mapped: %1.").arg(pairs.mid(0, 10).join(", ")) : tr("Say under Columns what they measure."));
}

void MeasurementsPanel::refresh() {
    const bool has_table = link_.link().table != nullptr;
    invitation_->setVisible(!has_table);
    content_->setVisible(has_table);
    bool is_bad = false;
    status_->setText(verdict(is_bad));
    QPalette colours = status_->palette();
    colours.setColor(QPalette::WindowText, is_bad ? link_.workspace().theme().fault : link_.workspace().theme().faint);
    status_->setPalette(colours);
    file_->setToolTip(as_tooltip(QString::fromStdString(link_.link().file)));
    show_choices();
}

bool holds_measurements(const QString& path) {
    QFile file(path);
    if (path.endsWith(".oscilla", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly)) return false;
    return !trimmed(decode_text(file.read(256).toStdString())).starts_with('{');
}

}  // namespace oscilla
