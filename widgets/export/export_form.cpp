#include "widgets/export/export_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

#include "render/export/live/assets.h"
#include "render/export/video/video.h"
#include "render/language/message_text.h"

namespace oscilla {
namespace {

/// Shows no needless zeros, and takes a decimal point or a comma.
class PlainSpinBox : public QDoubleSpinBox {
public:
    PlainSpinBox(double least, const QString& suffix) {
        setDecimals(9);
        setRange(least, 1e9);
        setSuffix(suffix);
        setStepType(AdaptiveDecimalStepType);
        setKeyboardTracking(false);
        setMinimumWidth(90);
    }

    [[nodiscard]] QString textFromValue(double value) const override {
        return QString::number(value, 'f', decimals()).remove(trailing_zeros_).replace(u'.', locale().decimalPoint());
    }
    QValidator::State validate(QString& text, int& position) const override {
        text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }

private:
    QRegularExpression trailing_zeros_{"\\.?0*$"};
};

QSpinBox* whole_number_box(int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QWidget* pair_of_fields(QWidget* first, const QString& between, QWidget* second) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    pair->setFocusProxy(first);
    return pair;
}

enum class SizeChoice : std::uint8_t { small, hd, full_hd, ultra_hd, square, slide, column, custom };

}  // namespace

ExportForm::ExportForm(QWidget* parent)
    : QWidget(parent),
      rows_(new QFormLayout(this)),
      format_(new QComboBox),
      figure_(new QComboBox),
      size_(new QComboBox),
      width_(whole_number_box(smallest_sheet_side, largest_sheet_side, 1280)),
      height_(whole_number_box(smallest_sheet_side, largest_sheet_side, 720)),
      from_(new PlainSpinBox(0, " s")),
      to_(new PlainSpinBox(0, " s")),
      time_(new PlainSpinBox(0, " s")),
      flashes_(whole_number_box(2, most_flashes, 7)),
      rate_(whole_number_box(1, 240, 30)),
      speed_(new PlainSpinBox(1e-6, " ×")),
      dark_(new QCheckBox(tr("&Dark"))),
      transparent_(new QCheckBox(tr("Transparent &background"))),
      title_(new QCheckBox(tr("With the t&itle"))),
      equations_(new QCheckBox(tr("With the e&quations"))),
      beside_(new QCheckBox(tr("&With plots"))),
      decimal_comma_(new QCheckBox(tr("Se&micolons and decimal commas"))),
      live_(new QCheckBox(tr("&Live: students run the model"))),
      sliders_(new QListWidget),
      analyses_(new QListWidget),
      plots_(new QListWidget),
      sections_(new QListWidget) {
    sections_->addItems({tr("Picture"), tr("Parameters"), tr("Equations: Lagrange"), tr("Equations: Newton–Euler"),
                         tr("Equations: chains and rods"), tr("Equations: small motion"), tr("Analysis"), tr("Plots"),
                         tr("The lesson’s steps"), tr("The lesson’s answers")});
    for (int k = 0; k < sections_->count(); ++k) {
        const bool is_usual = usual_sections().contains(static_cast<ReportSection>(k));
        sections_->item(k)->setCheckState(is_usual ? Qt::Checked : Qt::Unchecked);
    }
    figure_->addItems({tr("The model at one instant"), tr("Strobe picture"), tr("Free-body diagram"), tr("Plots")});
    size_->addItems({tr("640 × 360"), tr("720p, 1280 × 720"), tr("1080p, 1920 × 1080"), tr("4K, 3840 × 2160"),
                     tr("Square, 1080 × 1080"), tr("Slide, 16:9"), tr("Paper column, 85 mm"), tr("Other size")});
    title_->setChecked(true);
    analyses_->addItems({tr("Poles and zeros"), tr("Mode shapes"), tr("Bode plot")});
    const std::optional<Message> no_engine = missing_live_engine();
    live_->setEnabled(!no_engine);
    live_->setChecked(!no_engine);
    live_->setToolTip(no_engine ? message_text(*no_engine)
                                : tr("Without this, the page plays a recording of your run."));
    speed_->setToolTip(
        tr("Seconds of the model in one second of playing: below 1 is slow motion, above 1 a time lapse"));
    add_rows();

    const auto on_change = [this] {
        show_rows();
        Q_EMIT changed();
    };
    connect(format_, &QComboBox::currentIndexChanged, this, [this] {
        if (rate_->value() == 25 || rate_->value() == 30) rate_->setValue(static_cast<int>(usual_rate(format())));
    });
    for (QComboBox* box : {format_, figure_, size_}) connect(box, &QComboBox::currentIndexChanged, this, on_change);
    for (QSpinBox* box : {width_, height_, flashes_, rate_}) connect(box, &QSpinBox::valueChanged, this, on_change);
    for (QDoubleSpinBox* box : {from_, to_, time_, speed_})
        connect(box, &QDoubleSpinBox::valueChanged, this, on_change);
    for (QCheckBox* box : {dark_, transparent_, decimal_comma_, title_, equations_, beside_, live_})
        connect(box, &QCheckBox::toggled, this, on_change);
    for (QListWidget* list : {plots_, sections_, sliders_, analyses_})
        connect(list, &QListWidget::itemChanged, this, on_change);
    set_product(Product::video);
}

void ExportForm::add_rows() {
    sides_ = pair_of_fields(width_, "×", height_);
    range_ = pair_of_fields(from_, tr("to"), to_);
    rows_->setContentsMargins({});
    rows_->addRow(live_);
    rows_->addRow(tr("S&how"), figure_);
    rows_->addRow(tr("&Format"), format_);
    rows_->addRow(tr("Si&ze"), size_);
    rows_->addRow(tr("Pi&xels"), sides_);
    rows_->addRow(tr("&Time"), range_);
    rows_->addRow(tr("I&nstant"), time_);
    rows_->addRow(tr("I&nstants"), flashes_);
    rows_->addRow(tr("F&rames a second"), rate_);
    rows_->addRow(tr("&Speed"), speed_);
    for (QCheckBox* box : {dark_, transparent_, decimal_comma_, title_, equations_, beside_}) rows_->addRow(box);
    rows_->addRow(tr("Slide&rs"), sliders_);
    rows_->addRow(tr("&Analysis"), analyses_);
    rows_->addRow(sections_);
    rows_->addRow(plots_);
    format_->setObjectName("format");
    live_->setObjectName("live");
    sliders_->setObjectName("sliders");
    analyses_->setObjectName("analyses");
    analyses_->setFixedHeight(3 * analyses_->sizeHintForRow(0) + 2 * analyses_->frameWidth() + 16);
    width_->setAccessibleName(tr("Width"));
    height_->setAccessibleName(tr("Height"));
    from_->setAccessibleName(tr("From"));
    to_->setAccessibleName(tr("To"));
    plots_->setAccessibleName(tr("Plots"));
    sections_->setAccessibleName(tr("Sections"));
    sections_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    for (QListWidget* list : {plots_, sections_, sliders_, analyses_}) {
        list->setMinimumHeight(64);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
}

void ExportForm::set_run(const ExportRequest& request, std::vector<ExportablePlot> offers) {
    {
        const QSignalBlocker quiet(this);
        run_ = request;
        offers_ = std::move(offers);
        plots_->clear();
        for (const ExportablePlot& offer : offers_) {
            (new QListWidgetItem(offer.name, plots_))->setCheckState(offer.is_ticked ? Qt::Checked : Qt::Unchecked);
        }
        offer_live_choices(*request.plant->document);
        for (QDoubleSpinBox* box : {from_, to_, time_}) box->setMinimum(request.script.begin());
        from_->setValue(request.from);
        to_->setValue(request.to);
        time_->setValue(request.time);
        speed_->setValue(request.speed);
    }
    Q_EMIT changed();
}

void ExportForm::offer_live_choices(const Document& document) {
    const LiveChoices usual = usual_live_choices(document);
    const auto tick = [](QListWidgetItem* item, bool on) { item->setCheckState(on ? Qt::Checked : Qt::Unchecked); };
    const auto offer = [&](const std::string& name) {
        auto* item = new QListWidgetItem(QString::fromStdString(plain_text(name_notation(name))));
        item->setData(Qt::UserRole, QString::fromStdString(name));
        tick(item, std::ranges::count(usual.sliders, name) > 0);
        sliders_->addItem(item);
    };
    const QSignalBlocker quiet(analyses_);
    sliders_->clear();
    for (const Parameter& parameter : document.parameters) offer(parameter.name);
    for (const Member& input : document.inputs.members()) offer(input.key);
    int row = 0;
    for (const bool on : {usual.poles, usual.modes, usual.bode}) tick(analyses_->item(row++), on);
}

LiveChoices ExportForm::live_choices() const {
    const auto is_ticked = [](const QListWidget* list, int row) {
        return list->item(row)->checkState() == Qt::Checked;
    };
    LiveChoices choices{{}, is_ticked(analyses_, 0), is_ticked(analyses_, 1), is_ticked(analyses_, 2)};
    for (int row = 0; row < sliders_->count(); ++row) {
        if (is_ticked(sliders_, row))
            choices.sliders.push_back(sliders_->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return choices;
}

bool ExportForm::is_live_page() const { return product_ == Product::page && live_->isChecked(); }

void ExportForm::set_product(Product product) {
    {
        const QSignalBlocker quiet(this);
        product_ = product;
        fill_formats();
        size_->setCurrentIndex(static_cast<int>(product == Product::figure ? SizeChoice::slide : SizeChoice::hd));
        show_rows();
    }
    Q_EMIT changed();
}

void ExportForm::set_figure(FigureKind figure) { figure_->setCurrentIndex(static_cast<int>(figure)); }

void ExportForm::fill_formats() {
    using enum ExportFormat;
    const std::vector<std::vector<std::pair<ExportFormat, QString>>> formats{
        {{mp4, tr("MP4, for slides and browsers")},
         {webm, tr("WebM")},
         {gif, tr("GIF, looping")},
         {frames, tr("Numbered PNG frames")}},
        {{png, tr("PNG")}, {svg, tr("SVG")}, {pdf, tr("PDF")}},
        {{csv, {}}},
        {{gltf, tr("glTF (.glb)")}, {vrml, tr("VRML97 (.wrl)")}},
        {{html, {}}},
        {{notebook, {}}},
        {{report, {}}},
        {{pack, {}}}};
    format_->clear();
    for (const auto& [format, name] : formats.at(static_cast<std::size_t>(product_)))
        format_->addItem(name, static_cast<int>(format));
    if (product_ == Product::video && find_ffmpeg().isEmpty())
        format_->setCurrentIndex(format_->findData(static_cast<int>(frames)));
}

ExportFormat ExportForm::format() const { return static_cast<ExportFormat>(format_->currentData().toInt()); }

FigureKind ExportForm::figure() const {
    return product_ == Product::figure ? static_cast<FigureKind>(figure_->currentIndex()) : FigureKind::canvas;
}

bool ExportForm::shows_plots() const {
    if (product_ == Product::report) return sections().contains(ReportSection::plots);
    if (product_ > Product::figure) return product_ != Product::scene && product_ != Product::notebook;
    return figure() == FigureKind::plots || (figure() == FigureKind::canvas && beside_->isChecked());
}

std::set<ReportSection> ExportForm::sections() const {
    std::set<ReportSection> chosen;
    for (int k = 0; k < sections_->count(); ++k) {
        if (sections_->item(k)->checkState() == Qt::Checked) chosen.insert(static_cast<ReportSection>(k));
    }
    return chosen;
}

void ExportForm::show_rows() {
    const bool is_picture = product_ <= Product::figure;
    const bool is_instant =
        product_ == Product::figure && (figure() == FigureKind::canvas || figure() == FigureKind::free_body);
    const bool plays = product_ != Product::figure && product_ != Product::data && product_ != Product::report &&
                       product_ != Product::notebook;
    const std::vector<std::pair<QWidget*, bool>> shown{
        {figure_, product_ == Product::figure},
        {format_, format_->count() > 1},
        {size_, is_picture || product_ == Product::pack},
        {sides_,
         (is_picture || product_ == Product::pack) && size_->currentIndex() == static_cast<int>(SizeChoice::custom)},
        {live_, product_ == Product::page},
        {sliders_, is_live_page()},
        {analyses_, is_live_page()},
        {range_, (!is_instant || shows_plots()) && product_ != Product::notebook && !is_live_page()},
        {time_, is_instant},
        {flashes_, figure() == FigureKind::strobe},
        {rate_, plays && !is_live_page()},
        {speed_, plays && !is_live_page()},
        {dark_, plays || is_picture},
        {transparent_, is_figure(format()) || format() == ExportFormat::frames},
        {decimal_comma_, product_ == Product::data},
        {title_, is_picture},
        {equations_, is_picture && figure() != FigureKind::plots},
        {beside_, is_picture && figure() == FigureKind::canvas},
        {sections_, product_ >= Product::report},
        {plots_, shows_plots()}};
    for (const auto& [field, is_shown] : shown) rows_->setRowVisible(field, is_shown);
    // A live page draws its own charts, and cannot hold finished ones.
    for (int k = 0; k < plots_->count(); ++k) plots_->item(k)->setHidden(is_live_page() && !offers_[k].plot);
}

Sheet ExportForm::sheet() const {
    const std::array sheets{Sheet::of_size({640, 360}),   Sheet::of_size({1280, 720}),
                            Sheet::of_size({1920, 1080}), Sheet::of_size({3840, 2160}),
                            Sheet::of_size({1080, 1080}), Sheet::slide(),
                            Sheet::paper_column(),        Sheet::of_size({width_->value(), height_->value()})};
    Sheet chosen = sheets.at(size_->currentIndex());
    chosen.dark = !dark_->isHidden() && dark_->isChecked();
    chosen.transparent = !transparent_->isHidden() && transparent_->isChecked();
    return chosen;
}

ExportRequest ExportForm::request() const {
    ExportRequest made = run_.value();
    made.format = format();
    made.figure = figure();
    made.sheet = sheet();
    if (!range_->isHidden()) {
        made.from = from_->value();
        made.to = to_->value();
    }
    made.time = time_->isHidden() ? made.from : time_->value();
    made.rate = rate_->value();
    made.speed = speed_->value();
    made.flashes = flashes_->value();
    made.title = title_->isHidden() || title_->isChecked();
    made.equations = !equations_->isHidden() && equations_->isChecked();
    made.sections = sections();
    if (is_live_page() || product_ == Product::pack) made.live = live_choices();
    made.decimal_comma = decimal_comma_->isChecked();
    for (int k = 0; k < plots_->count() && shows_plots(); ++k) {
        if (plots_->item(k)->checkState() != Qt::Checked || plots_->item(k)->isHidden()) continue;
        if (offers_[k].plot) made.plots.push_back(*offers_[k].plot);
        made.charts.insert(made.charts.end(), offers_[k].charts.begin(), offers_[k].charts.end());
    }
    return made;
}

}  // namespace oscilla
