#pragma once

#include <QTableWidget>

namespace oscilla {

/// A few columns of text, of which one row can be chosen.
class FactTable : public QTableWidget {
public:
    FactTable(const char* name, const QString& purpose, const QStringList& headings);

    void set_rows(const std::vector<QStringList>& rows);
    /// Without telling anyone.
    void mark(std::optional<int> row);
    /// `take` gets a row that is clicked, or reached with the keyboard.
    void on_choice(const std::function<void(int row)>& take);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<void(int)> take_;
};

}  // namespace oscilla
