#pragma once

#include <QHBoxLayout>

namespace oscilla {

/// A row that goes on in further lines where its items would not fit. An item keeps its label and its unit.
class WrappingRow : public QHBoxLayout {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    [[nodiscard]] QSize minimumSize() const override { return {0, QHBoxLayout::minimumSize().height()}; }
    void setGeometry(const QRect& room) override;

private:
    [[nodiscard]] bool fits(int width) const { return QHBoxLayout::minimumSize().width() <= width; }
    /// For each item, from the top left corner.
    [[nodiscard]] QList<QRect> wrapped_places(int width) const;
};

}  // namespace oscilla
