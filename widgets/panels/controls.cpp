#include "widgets/panels/controls.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QStyle>
#include <QStyleOptionSlider>

#include "widgets/workspace/wording.h"

namespace oscilla {

ErrorLabel::ErrorLabel(QWidget* parent) : QLabel(parent) {
    setProperty("role", "complaint");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void ErrorLabel::set(const QString& text) {
    setText(text);
    setVisible(!text.isEmpty());
}

Entry::Entry(ErrorLabel& complaint, std::function<void(const std::string&)> take, QWidget* parent)
    : QLineEdit(parent), complaint_(complaint), take_(std::move(take)) {
    setMaxLength(1 << 24);
    connect(this, &QLineEdit::editingFinished, this, &Entry::finish);
}

void Entry::show_value(const QString& text, const QString& fault) {
    const bool changed = text != value_ || fault != fault_;
    value_ = text;
    fault_ = fault;
    if (isModified() && (hasFocus() || !changed)) return;
    if (text != this->text() || isModified()) {
        setText(text);
        setCursorPosition(0);
    }
    if (changed || property("faulty").toBool() != !fault.isEmpty()) mark(fault);
}

QLabel* Entry::make_overflow_label() {
    overflow_ = plain_label({}, "unit");
    overflow_->setObjectName("overflow");
    overflow_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    overflow_->setWordWrap(true);
    overflow_->setAlignment(Qt::AlignRight);
    overflow_->hide();
    connect(this, &QLineEdit::textChanged, this, &Entry::show_overflow);
    return overflow_;
}

void Entry::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    show_overflow();
}

void Entry::show_overflow() {
    constexpr int frame = 10;
    constexpr int most_letters = 400;
    if (overflow_ == nullptr || overflow_->parentWidget() == nullptr) return;
    bool is_number = false;
    text().toDouble(&is_number);
    QString whole = text().size() > most_letters ? text().left(most_letters) + "…" : text();
    const bool overflows = !is_number && fontMetrics().horizontalAdvance(whole) + frame > width();
    for (const QChar sign : QString("+-*/,"))
        whole.replace(sign, QString(sign) + QChar(0x200B));  // lines may break here
    overflow_->setText(overflows ? whole : QString());
    overflow_->setVisible(overflows);
}

void Entry::finish() {
    if (!isModified() || !isEnabled()) return;
    setModified(false);
    try {
        take_(text().toStdString());
        show_value(value_, fault_);
        mark(fault_);
        if (hasFocus()) selectAll();
    } catch (const Error& error) {
        setModified(true);
        mark(cause_of(error.first()));
    }
}

void Entry::mark(const QString& fault) {
    set_style_flag(*this, "faulty", !fault.isEmpty());
    complaint_.set(fault);
}

void Entry::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) QLineEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Escape) {
        setText(value_);
        mark(fault_);
    }
    // Space and Ctrl+Z belong to the model again once a value is in.
    const bool ends = event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (ends && !isModified() && parentWidget() != nullptr) parentWidget()->setFocus();
}

Slider::Slider(int steps, QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setRange(0, steps);
    setSingleStep(steps / 100);
    setPageStep(steps / 10);
    setFocusPolicy(Qt::StrongFocus);
}

void Slider::wheelEvent(QWheelEvent* event) {
    if (!hasFocus()) return event->ignore();
    QSlider::wheelEvent(event);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect knob = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
    const QPoint at(event->pos().x(), knob.center().y());
    if (event->button() != Qt::LeftButton) return event->ignore();
    setSliderDown(true);
    if (!knob.contains(at))
        setSliderPosition(
            QStyle::sliderValueFromPosition(minimum(), maximum(), at.x() - knob.width() / 2, width() - knob.width()));
    QMouseEvent on_knob(event->type(), QPointF(std::clamp(at.x(), 1, width() - 2), at.y()), event->globalPosition(),
                        event->button(), event->buttons(), event->modifiers());
    QSlider::mousePressEvent(&on_knob);
}

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) { setFocusPolicy(Qt::StrongFocus); }

void ChoiceBox::wheelEvent(QWheelEvent* event) { event->ignore(); }

QLabel* plain_label(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role != nullptr) label->setProperty("role", role);
    return label;
}

QWidget* scrolling(QWidget* sheet) {
    auto* area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void retire(QWidget* widget) {
    widget->setObjectName({});
    widget->setEnabled(false);
    widget->hide();
    widget->deleteLater();
}

void set_style_flag(QWidget& widget, const char* name, bool on) {
    if (widget.property(name).toBool() == on) return;
    widget.setProperty(name, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

}  // namespace oscilla
