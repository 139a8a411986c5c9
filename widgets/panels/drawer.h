#pragma once

#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

class QHBoxLayout;

namespace oscilla {

/// The canvas, with a row of tabs beneath it that pull a panel up. A second click on a tab puts its panel away.
class Drawer : public QSplitter {
    Q_OBJECT

public:
    explicit Drawer(QWidget* top, QWidget* parent = nullptr);

    /// `make` is called when the panel is first opened. `turn_to` gets the panel and what follows "name/" in `open`.
    /// Returns an action that opens and closes it, on Ctrl and the number of its tab.
    QAction* add_panel(const QString& name, const QString& title, std::function<QWidget*()> make,
                       std::function<void(QWidget* panel, const QString& page)> turn_to = {});
    /// "analysis" or "analysis/modes". An empty or unknown name closes the drawer.
    void open(const QString& path);
    /// Empty while it is closed.
    [[nodiscard]] QString current() const { return current_; }
    /// The open panel, or the tabs while there is none.
    [[nodiscard]] QWidget* front() const { return current_.isEmpty() ? tabs_ : stack_->currentWidget(); }
    /// Null until the panel of that name has first been opened.
    [[nodiscard]] QWidget* panel(const QString& name) const;
    /// It is hidden while the drawer is closed. It may be lent to another layout until it is taken back.
    [[nodiscard]] QStackedWidget& panels() const { return *stack_; }
    void take_panels_back();
    /// At the right end of the tabs. Where the room is short, as beside a lesson, all but the last give way.
    void add_corner_widget(QWidget* widget);

Q_SIGNALS:
    /// A panel was opened, or the drawer closed.
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_corner();

    struct Panel {
        QString name;
        QAction* action;
        std::function<QWidget*()> make;
        std::function<void(QWidget*, const QString&)> turn_to;
        QWidget* widget = nullptr;
    };

    std::vector<Panel> panels_;
    QList<QWidget*> corner_;
    QString current_;
    QWidget* bottom_;
    QWidget* tabs_;
    QHBoxLayout* tab_row_;
    QStackedWidget* stack_;
    double share_ = 0.62;  ///< of the height, while it is open
};

}  // namespace oscilla
