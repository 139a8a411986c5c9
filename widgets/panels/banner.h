#pragma once

#include <QFrame>
#include <QLabel>

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Above or beside the canvas: the model's title and notes, or in their place what is wrong. It keeps its size
/// meanwhile, so that the canvas does not jump under a drag.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Workspace& workspace, QWidget* parent = nullptr);

    /// Tells of a failure outside the model, such as a file that could not be read, until the next edit or click.
    void report(const QString& text);
    /// As a column, which takes no room without notes or a fault, or else as a strip of a fixed height.
    void stand_upright(bool upright);
    [[nodiscard]] QString text() const { return heading_->text() + '\n' + body_->text(); }

Q_SIGNALS:
    /// The user has clicked on a problem in that section.
    void followed(oscilla::Section section);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fit_size();

    Workspace& workspace_;
    QLabel* heading_;
    QLabel* body_;
    QString report_;
    bool upright_ = false;
};

}  // namespace oscilla
