#pragma once

#include <QWidget>

#include "render/export/run/request.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QListWidget;
class QSpinBox;

namespace oscilla {

/// A plot that can be ticked: one of the run, or finished charts such as the two of a Bode plot.
struct ExportablePlot {
    QString name;
    std::optional<Plot> plot{};
    std::vector<Chart> charts{};
    bool is_ticked = false;
};

/// The choices of an export. It shows only those that bear on the format.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    enum class Product : std::uint8_t { video, figure, data, scene, page, notebook, report, pack };

    explicit ExportForm(QWidget* parent = nullptr);

    /// Takes the run, its times and its speed from `request`. The other choices stay.
    void set_run(const ExportRequest& request, std::vector<ExportablePlot> offers);
    void set_product(Product product);
    void set_figure(FigureKind figure);

    /// `set_run` comes first.
    [[nodiscard]] ExportRequest request() const;

Q_SIGNALS:
    void changed();

private:
    void add_rows();
    void fill_formats();
    void offer_live_choices(const Document& document);
    void show_rows();
    [[nodiscard]] ExportFormat format() const;
    [[nodiscard]] FigureKind figure() const;
    [[nodiscard]] bool shows_plots() const;
    /// Whether it is a web page that runs the model.
    [[nodiscard]] bool is_live_page() const;
    [[nodiscard]] LiveChoices live_choices() const;
    [[nodiscard]] std::set<ReportSection> sections() const;
    [[nodiscard]] Sheet sheet() const;

    std::optional<ExportRequest> run_;
    std::vector<ExportablePlot> offers_;
    Product product_ = Product::video;

    QFormLayout* rows_;
    QComboBox* format_;
    QComboBox* figure_;
    QComboBox* size_;
    QWidget* sides_;
    QSpinBox* width_;
    QSpinBox* height_;
    QWidget* range_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QDoubleSpinBox* time_;
    QSpinBox* flashes_;
    QSpinBox* rate_;
    QDoubleSpinBox* speed_;
    QCheckBox* dark_;
    QCheckBox* transparent_;
    QCheckBox* title_;
    QCheckBox* equations_;
    QCheckBox* beside_;
    QCheckBox* decimal_comma_;
    QCheckBox* live_;
    QListWidget* sliders_;
    QListWidget* analyses_;  ///< poles, modes and the Bode plot
    QListWidget* plots_;
    QListWidget* sections_;  ///< in the order of `ReportSection`
};

}  // namespace oscilla
