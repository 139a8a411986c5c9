#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

#include "core/analysis/design/defaults.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/text.h"
#include "core/formula/notation.h"
#include "widgets/analysis/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// [A B; C D] as one table, under a row of the equilibrium's values. It reads the sparse matrices as they are.
class SystemMatrix final : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(SystemMatrix)

public:
    SystemMatrix(const Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), workspace_(workspace) {}

    void show(std::shared_ptr<const LinearModel> model) {
        const bool reshaped =
            !model_ || model_->plant->system != model->plant->system || model_->outputs != model->outputs;
        if (reshaped) beginResetModel();
        model_ = std::move(model);
        if (reshaped) endResetModel();
        if (!reshaped) Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
    [[nodiscard]] const LinearModel* model() const { return model_.get(); }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return model_ ? 1 + model_->states() + model_->c.rows() : 0;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return model_ ? model_->states() + model_->b.columns() : 0;
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override {
        const int n = model_->states();
        const int row = cell.row() - 1;
        const int column = cell.column();
        const int block = (row >= n ? 2 : 0) + (column >= n ? 1 : 0);
        const std::array blocks{&model_->a, &model_->b, &model_->c, &model_->d};
        const double value = row < 0
                                 ? (column < n ? model_->equilibrium.state[column] : model_->input_values[column - n])
                                 : blocks.at(block)->at(row < n ? row : row - n, column < n ? column : column - n);
        const Theme& theme = workspace_.theme();
        switch (role) {
            case Qt::DisplayRole: return figure_text(value);
            case Qt::TextAlignmentRole: return Qt::AlignCenter;
            case Qt::ForegroundRole: return value == 0 ? theme.faint : theme.ink;
            case Qt::BackgroundRole: return row < 0 ? theme.paper : theme.wash(theme.accent(block), 0.14);
            case Qt::ToolTipRole: return as_tooltip(figure_text(value, 15) + "  " + unit_text(row, column));
            default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) return {};
        const auto symbol = [](const std::string& name) {
            return QString::fromStdString(plain_text(label_of_name(name)));
        };
        if (orientation == Qt::Horizontal) return symbol(column_name(section));
        if (section == 0) return tr("at rest");
        return section <= model_->states() ? "d" + symbol(column_name(section - 1)) + "/dt"
                                           : symbol(model_->outputs[section - 1 - model_->states()]);
    }

private:
    static Notation label_of_name(const std::string& name) {
        return name.find_first_of("+-*/^( ") == std::string::npos ? name_notation(name) : Notation{{name}};
    }

    [[nodiscard]] std::string column_name(int column) const {
        return column < model_->states() ? model_->system().state_name(column)
                                         : model_->system().inputs[column - model_->states()].name;
    }

    [[nodiscard]] QString unit_text(int row, int column) const {
        const auto unit = [&](const std::string& name) {
            return QString::fromStdString(unit_of_signal(*model_->plant, name));
        };
        QString per = unit(column_name(column));
        if (row < 0) return per;
        const QString own = unit(row < model_->states() ? column_name(row) : model_->outputs[row - model_->states()]);
        if (own.isEmpty() || per.isEmpty()) return {};
        return tr("%1 per %2")
            .arg(row < model_->states() ? QString(own + "/s").replace("/s/s", "/s²") : own, per)
            .replace("°C", "K");
    }

    const Workspace& workspace_;
    std::shared_ptr<const LinearModel> model_;
};

class MatricesPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(MatricesPage)

public:
    explicit MatricesPage(AnalysisContext& context)
        : AnalysisPage(context), matrix_(new SystemMatrix(context.workspace(), this)) {
        add_pose_choice();
        outputs_ = text_entry("outputs", tr("The rows of C: signals or formulas, with commas between them"),
                              [this](const std::string& text) { choose_outputs(split_formulas(text)); });
        outputs_->setPlaceholderText(tr("the model's own"));
        add_choice(tr("Outputs"), outputs_, 1);
        auto* picker = new QMenu(this);
        connect(picker, &QMenu::aboutToShow, this, [this, picker] { fill_picker(*picker); });
        add_button("pick_outputs", tr("Pick"), tr("Choose the outputs from a list"), {})->setMenu(picker);
        auto* copies = new QMenu(this);
        copies->addAction(tr("For MATLAB or Octave"), this, [this] { copy(MatrixSyntax::matlab); });
        copies->addAction(tr("For NumPy"), this, [this] { copy(MatrixSyntax::numpy); });
        copies->addAction(tr("For LaTeX"), this, [this] { copy(MatrixSyntax::latex); });
        add_button("copy", tr("Copy"), tr("Copy A, B, C and D"), {})->setMenu(copies);

        table_->setObjectName("matrices");
        table_->setAccessibleName(tr("The matrices A, B, C and D"));
        table_->setModel(matrix_);
        table_->setFrameShape(QFrame::NoFrame);
        table_->setTabKeyNavigation(false);
        table_->setShowGrid(false);
        table_->verticalHeader()->setMinimumSectionSize(0);
        table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
        table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("−0.000000"));
        sizes_->setTextFormat(Qt::RichText);
        sizes_->setMargin(8);
        add_result(table_);
        add_result(sizes_, 0);
        connect(&workspace(), &Workspace::theme_changed, this, &MatricesPage::refresh);
        connect(&workspace(), &Workspace::loaded, this, [this] {
            chosen_.clear();
            refresh();
        });
    }

private:
    BackgroundTask::Work prepare() override {
        std::erase_if(chosen_, [&](const std::string& text) { return !is_readable(*context().plant()->system, text); });
        outputs_->show_value(QString::fromStdString(join(chosen_, ", ")));
        return [this, setup = context().setup(), outputs = chosen_](const Poll& poll, auto&) {
            const auto model =
                std::make_shared<const LinearModel>(linearised_or_idle(setup.plant, setup.near, outputs, poll));
            return [this, model] { display(model); };
        };
    }

    void display(const std::shared_ptr<const LinearModel>& model) {
        matrix_->show(model);
        constexpr int most_fitted_columns = 100;
        const QHeaderView& header = *table_->horizontalHeader();
        for (int k = 0; k < std::min(header.count(), most_fitted_columns); ++k)  // for a name such as motor.current
            table_->setColumnWidth(k, std::max(header.defaultSectionSize(), header.sectionSizeHint(k)));
        show_equilibrium(model->plant, model->plant_state());
        const std::array blocks{&model->a, &model->b, &model->c, &model->d};
        const Theme& theme = workspace().theme();
        QString text = "<table cellspacing=3 cellpadding=5><tr>";
        for (int k = 0; k < 4; ++k) {
            text +=
                QString("%1<td align=center bgcolor=%2><b>%3</b><br>%4 × %5</td>")
                    .arg(k == 2 ? "</tr><tr>" : "", theme.wash(theme.accent(k), 0.14).name(), QString(QChar('A' + k)))
                    .arg(blocks.at(k)->rows())
                    .arg(blocks.at(k)->columns());
        }
        sizes_->setText(text + "</tr></table>");
        remark(model->notes,
               tr("dx/dt = A·x + B·u and y = C·x + D·u, in deviations from the equilibrium and in SI units."));
    }

    void choose_outputs(std::vector<std::string> outputs) {
        for (const std::string& text : outputs) [[maybe_unused]]
            const SignalEvaluator known(*context().plant()->system, text);
        chosen_ = std::move(outputs);
    }

    void fill_picker(QMenu& menu) {
        menu.clear();
        for (const QString& name : offered_signals(*context().plant()->system)) {
            QAction* action = menu.addAction(QString(name).replace("&", "&&"), this, [this, text = name.toStdString()] {
                if (std::erase(chosen_, text) == 0) chosen_.push_back(text);
                refresh();
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(chosen_, name.toStdString()) > 0);
        }
    }

    void copy(MatrixSyntax syntax) {
        if (matrix_->model() == nullptr || !failure_text().isEmpty()) return;
        try {
            QGuiApplication::clipboard()->setText(QString::fromStdString(matrices_text(*matrix_->model(), syntax)));
            remark({}, tr("Copied A, B, C and D."));
        } catch (const Error& error) {
            remark({error.first().cause});
        }
    }

    SystemMatrix* matrix_;
    QTableView* table_ = new QTableView;
    QLabel* sizes_ = new QLabel;
    Entry* outputs_;
    std::vector<std::string> chosen_;
};

}  // namespace

AnalysisPage* make_matrices_page(AnalysisContext& context) { return new MatricesPage(context); }

}  // namespace oscilla
