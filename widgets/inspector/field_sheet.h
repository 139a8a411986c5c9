#pragma once

#include <QGridLayout>

#include "widgets/panels/controls.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// A form whose rows read from the document and edit it. A setter may throw `Error`; its cause shows under the row.
class FieldSheet : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString label;
        std::string unit{};  ///< SI
        QString placeholder{};
        QString help{};
        std::optional<Place> place{};  ///< the plant's problems there are shown under the row
        QWidget* button = nullptr;     ///< at the row's end
    };
    template <class T>
    using Getter = std::function<T(const Document&)>;
    template <class T>
    using Setter = std::function<void(Document&, const T&)>;

    /// Each edit is a step of undo that is called `step_name`.
    FieldSheet(Workspace& workspace, QString step_name, QWidget* parent = nullptr);

    /// A number with a unit, or a formula. Unknown names in it become parameters.
    QLineEdit& add_value(const Row& row, Getter<Value> get, Setter<Value> set);
    void add_text(const Row& row, Getter<std::string> get, Setter<std::string> set);
    /// Of `options`, by index; −1 for none.
    void add_choice(const Row& row, const QStringList& options, Getter<int> get, Setter<int> set);
    void add_flag(const Row& row, Getter<bool> get, Setter<bool> set);
    /// Across the whole width. The plant's problem at exactly that place is shown under it.
    void add_widget(QWidget* widget, const std::optional<Place>& place = std::nullopt);
    /// Above a group of rows, with a button at its end.
    void add_heading(const QString& text, QWidget* button);

    /// Changes a copy of the document, sweeps up what that left unused, and makes it a step of undo.
    void apply(const std::function<void(Document&)>& change);

private:
    void add_row(const Row& row, QWidget* editor, QLabel* unit, ErrorLabel* complaint);
    [[nodiscard]] QString fault_at(const std::optional<Place>& place) const;
    void keep_fresh(std::function<void()> refresh);

    Workspace& workspace_;
    QString step_name_;
    QGridLayout* grid_;
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace oscilla
