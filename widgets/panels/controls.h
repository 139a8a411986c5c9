#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <functional>

#include "core/base/message.h"

/// Small controls that the panels share.
namespace oscilla {

/// A line that says what is wrong with the field above it. It takes no room while it is empty.
class ErrorLabel : public QLabel {
public:
    explicit ErrorLabel(QWidget* parent = nullptr);
    void set(const QString& text);
};

/// A field for a value. What was typed stays until it is taken or Esc is pressed, so a refusal loses nothing.
class Entry : public QLineEdit {
public:
    /// `take` gets the text when editing ends, and throws `Error` to refuse it.
    Entry(ErrorLabel& complaint, std::function<void(const std::string&)> take, QWidget* parent = nullptr);

    /// The document's value and what is wrong with it. It waits while the user is typing.
    void show_value(const QString& text, const QString& fault = {});
    /// A label to put beneath it, which shows the whole of a formula while that is too long for the field.
    QLabel* make_overflow_label();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();
    void show_overflow();
    void mark(const QString& fault);

    ErrorLabel& complaint_;
    std::function<void(const std::string&)> take_;
    QString value_;
    QString fault_;
    QLabel* overflow_ = nullptr;
};

/// It jumps to a click, and leaves the wheel to the panel that it scrolls in unless it has the focus.
class Slider : public QSlider {
public:
    explicit Slider(int steps, QWidget* parent = nullptr);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
};

/// It leaves the wheel to the panel that it scrolls in, so that scrolling past it changes nothing.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent = nullptr);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// A label for text that may be the user's own.
QLabel* plain_label(const QString& text = {}, const char* role = nullptr);

/// A frameless area that scrolls `sheet` up and down.
QWidget* scrolling(QWidget* sheet);

/// Takes a widget out of use at once, and deletes it later, since it may be in the middle of its own signal.
void retire(QWidget* widget);

/// Sets a property that the style sheet selects by.
void set_style_flag(QWidget& widget, const char* name, bool on);

}  // namespace oscilla
