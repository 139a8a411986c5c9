#pragma once

#include <QImage>
#include <QWidget>

namespace oscilla {

/// A picture in the middle of its room, on a chequered ground where it is transparent; or a text in its place.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(QWidget* parent = nullptr);

    void set_image(QImage image);
    void set_text(const QString& text);
    [[nodiscard]] const QImage& image() const { return image_; }
    /// The largest picture that it shows without scaling, in device pixels.
    [[nodiscard]] QSize room() const;

    [[nodiscard]] QSize sizeHint() const override { return {600, 380}; }

Q_SIGNALS:
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage image_;
    QString text_;
};

}  // namespace oscilla
