#pragma once

#include <QTableWidget>

namespace oscilla {

/// A few columns of text, of which one row can be chosen.
class ResultTable : public QTableWidget {
public:
    ResultTable(const char* name, const QString& purpose, const QStringList& headings);

    void set_rows(const std::vector<QStringList>& rows);
    /// Without telling anyone.
    void mark(std::optional<int> row);
    /// `take` gets a row that is clicked, or reached with the keyboard.
    void on_choice(const std::function<void(int row)>& take);
    /// It then takes the width that they need from its neighbours.
    void keep_all_columns() { keeps_all_columns_ = true; }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fit_columns(bool only_wider);

    bool keeps_all_columns_ = false;
    std::function<void(int)> take_;
};

}  // namespace oscilla
