#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QScrollArea>

#include "core/base/numbers.h"
#include "core/identification/mapping.h"
#include "core/model/quantity.h"
#include "widgets/measurements/pages.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

using MappedChannel = Measurements::Channel;

/// It takes no more width than the page gives it.
ChoiceBox* narrow_choice(const QString& name) {
    auto* box = new ChoiceBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    return box;
}

bool reads_column(const MappedChannel& channel, const DataTable& table, int column) {
    try {
        return table.find(channel.column) == column;
    } catch (const Error&) {
        return false;
    }
}

class ColumnsPage : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(ColumnsPage)

public:
    explicit ColumnsPage(DataLink& link) : link_(link) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(&link, &DataLink::changed, this, &ColumnsPage::refresh);
        refresh();
    }

private:
    struct Row {
        int column;
        QComboBox* name;
        QComboBox* unit;
        Entry* zero;
    };

    [[nodiscard]] const Plant& plant() const { return *link_.workspace().plant(); }
    [[nodiscard]] const MappedChannel* channel_of(int column) const {
        const std::vector<MappedChannel>& all = link_.link().channels;
        const auto found =
            std::ranges::find_if(all, [&](const MappedChannel& one) { return reads_column(one, *table_, column); });
        return found == all.end() ? nullptr : &*found;
    }
    [[nodiscard]] std::vector<Conversion> offers_for(const MappedChannel& channel, int column) const {
        return offered_conversions(table_->columns[column].unit, channel_unit(plant(), channel.name));
    }

    void change(const QString& what, int column, const std::function<void(MappedChannel&)>& how) {
        Measurements changed = link_.link();
        for (MappedChannel& channel : changed.channels) {
            if (reads_column(channel, *table_, column)) how(channel);
        }
        link_.edit(what, std::move(changed));
    }

    void map(int column, const std::string& name) {
        Measurements changed = link_.link();
        const auto known = [&](const MappedChannel& one) {
            return one.name == "t" || plant().system->names.find(one.name);
        };
        std::erase_if(changed.channels, [&](const MappedChannel& one) {
            return one.name == name || reads_column(one, *table_, column) || !known(one);
        });
        if (!name.empty()) changed.channels.push_back(channel_from(plant(), name, table_->columns[column]));
        if (name == "t") changed.from = changed.to = std::nullopt;
        link_.edit(tr("Map a column"), std::move(changed));
    }

    void add_row(QGridLayout& grid, ErrorLabel& complaint, int column) {
        const QString title = QString::fromStdString(as_argument(table_->columns[column].name));
        const auto take_offset = [this, column](const std::string& text) {
            const MappedChannel* own = channel_of(column);
            if (own == nullptr) return;
            // A bare number is in the column's own unit, which stands beside the field.
            const bool is_bare = text.find_first_not_of("0123456789+-.,eE ") == std::string::npos;
            const double offset = is_bare ? own->factor * plant().evaluate(read_quantity(text, ""))
                                          : plant().evaluate(read_quantity(text, channel_unit(plant(), own->name)));
            change(tr("Offset a column"), column, [&](MappedChannel& channel) { channel.offset = offset; });
        };
        const Row row{column, narrow_choice(tr("%1 is").arg(title)), narrow_choice(tr("Unit of %1").arg(title)),
                      new Entry(complaint, take_offset)};
        row.name->addItem(tr("not used"), QString());
        row.name->addItem(tr("time"), QString("t"));
        for (const std::string& name : names_)
            row.name->addItem(QString::fromStdString(name), QString::fromStdString(name));
        row.zero->setAccessibleName(tr("Offset of %1").arg(title));
        row.zero->setToolTip(tr("Added to the column, in its own unit, so that the column's zero is the model's"));
        row.zero->setFixedWidth(4 * fontMetrics().height());
        connect(row.name, &QComboBox::activated, this,
                [this, row] { map(row.column, row.name->currentData().toString().toStdString()); });
        connect(row.unit, &QComboBox::activated, this, [this, row] {
            const QPointF chosen = row.unit->currentData().toPointF();
            change(tr("Convert a column"), row.column, [&](MappedChannel& channel) {
                channel.factor = chosen.x();
                channel.offset = chosen.y();
            });
        });
        QLabel* label = plain_label(title);
        label->setToolTip(as_tooltip(title));
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const int line = static_cast<int>(rows_.size()) + 2;
        int place = 0;
        for (QWidget* widget : std::initializer_list<QWidget*>{label, row.name, row.unit, row.zero})
            grid.addWidget(widget, line, place++);
        rows_.push_back(row);
    }

    void rebuild() {
        constexpr std::size_t most_rows = 100;
        if (QWidget* old = takeWidget()) retire(old);
        rows_.clear();
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        grid->setContentsMargins(10, 4, 6, 4);
        grid->setVerticalSpacing(3);
        auto* complaint = new ErrorLabel;
        grid->addWidget(complaint, 0, 0, 1, 4);
        int place = 0;
        for (const QString& title : {tr("Column"), tr("is"), tr("in"), tr("plus")})
            grid->addWidget(plain_label(title, "unit"), 1, place++);
        for (int k = 0; table_ && k < std::ssize(table_->columns) && rows_.size() < most_rows; ++k) {
            if (!table_->columns[k].is_text()) add_row(*grid, *complaint, k);
        }
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(grid->rowCount(), 1);
        setWidget(sheet);
    }

    void show_unit(const Row& row, const MappedChannel& channel) {
        const std::vector<Conversion> offers = offers_for(channel, row.column);
        if (offers.empty()) row.unit->addItem(tr("as is"), QPointF(1, 0));
        for (const Conversion& offer : offers)
            row.unit->addItem(QString::fromStdString(offer.unit), QPointF(offer.factor, offer.offset));
        int chosen = -1;
        for (int k = 0; k < row.unit->count(); ++k) {
            const QPointF offer = row.unit->itemData(k).toPointF();
            if (offer.x() == channel.factor && (chosen < 0 || offer.y() == channel.offset)) chosen = k;
        }
        if (chosen < 0)
            row.unit->addItem("× " + QString::fromStdString(rounded_text(channel.factor, 4)),
                              QPointF(channel.factor, channel.offset));
        row.unit->setCurrentIndex(chosen < 0 ? row.unit->count() - 1 : chosen);
    }

    void refresh() {
        if (system_ == plant().system && table_ == link_.link().table) return;  // another mapping is another system
        system_ = plant().system;
        std::vector<std::string> names = mappable_names(*system_);
        if (table_ != link_.link().table || names != names_ || widget() == nullptr) {
            table_ = link_.link().table;
            names_ = std::move(names);
            rebuild();
        }
        for (const Row& row : rows_) {
            const MappedChannel* channel = channel_of(row.column);
            row.name->setCurrentIndex(channel != nullptr ? row.name->findData(QString::fromStdString(channel->name))
                                                         : 0);
            row.unit->clear();
            row.unit->setEnabled(channel != nullptr);
            row.zero->setEnabled(channel != nullptr);
            row.zero->show_value(channel != nullptr
                                     ? QString::fromStdString(quantity_text(channel->offset / channel->factor, ""))
                                     : QString());
            if (channel != nullptr) show_unit(row, *channel);
        }
    }

    DataLink& link_;
    std::shared_ptr<const DataTable> table_;
    std::shared_ptr<const System> system_;
    std::vector<std::string> names_;
    std::vector<Row> rows_;
};

}  // namespace

QWidget* make_columns_page(DataLink& data) { return new ColumnsPage(data); }

}  // namespace oscilla
