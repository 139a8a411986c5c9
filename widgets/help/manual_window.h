#pragma once

#include <QDialog>

#include "render/style/theme.h"
#include "widgets/help/manual.h"

class QLineEdit;
class QTreeWidget;

namespace oscilla {

class ManualView;

/// The manual beside its contents, which a search replaces by what it finds.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(std::vector<ManualPage> pages, const Theme& theme, QWidget* parent);

    void set_theme(const Theme& theme);
    void show_place(const QUrl& place);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* make_tools();
    void list_contents();
    void search();
    void follow_view();

    std::vector<ManualPage> pages_;
    ManualView* view_;
    QLineEdit* query_;
    QTreeWidget* list_;
};

}  // namespace oscilla
