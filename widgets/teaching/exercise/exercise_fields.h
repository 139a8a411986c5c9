#pragma once

#include <QLineEdit>

#include "core/exercise/variants.h"

class QCheckBox;
class QLabel;

/// The parts of the exercise's form. What they give is what was typed so far, and they throw `Error` where a number
/// cannot be read.
namespace oscilla {

class ErrorLabel;

/// A number as people type it. It keeps all digits of its first value until it is changed.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// With `factor`, it shows that multiple of the value.
    NumberField(const QString& name, std::optional<double> value, std::string si_unit = {}, double factor = 1);

    /// Not set if it is blank and not `is_required`. It turns red if it throws.
    std::optional<double> value(bool is_required);

private:
    std::optional<double> first_value_;
    QString first_text_;
    std::string si_unit_;
    double factor_;
};

/// A row for each parameter and constant input: whether it varies, and over which values.
class GridTable : public QWidget {
    Q_OBJECT

public:
    GridTable(const Plant& plant, const std::vector<Exercise::Grid>& grids);

    std::vector<Exercise::Grid> grids();

Q_SIGNALS:
    void changed();

private:
    struct Row {
        std::string name;
        QCheckBox* varies;
        std::array<NumberField*, 3> numbers;
    };
    void add_row(const Plant& plant, const Exercise::Grid& grid, bool varies);

    std::vector<Row> rows_;
};

/// One question, with the range of its answers or what is wrong with it.
class QuestionCard : public QWidget {
    Q_OBJECT

public:
    explicit QuestionCard(Exercise::Question question);

    Exercise::Question question();
    void set_index(std::size_t index);
    void show_answers(const Variants& variants, std::size_t index);
    void show_outcome(const QString& text, bool is_fault);

Q_SIGNALS:
    void changed();
    void removed();

private:
    Exercise::Question question_;
    QLabel* label_;
    QLineEdit *text_, *answer_, *unit_;
    NumberField *tolerance_, *duration_;
    QLabel* range_;
    ErrorLabel* complaint_;
};

}  // namespace oscilla
