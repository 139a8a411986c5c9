#include "widgets/panels/notices.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>

#include "widgets/panels/controls.h"

namespace oscilla {
namespace {

QVBoxLayout* tight_column(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    return column;
}

}  // namespace

Notices::Notices(QWidget* parent) : QWidget(parent) {
    setObjectName("notices");
    tight_column(this);
}

void Notices::post(const QString& topic, const QString& text, const std::vector<Choice>& choices) {
    // The same notice again keeps its buttons, one of which may be under the user's finger.
    if (const auto shown = strips_.find(topic); shown != strips_.end() && shown->second.text == text) {
        shown->second.choices = choices;
        return;
    }
    withdraw(topic);
    auto* strip = new QFrame;
    strip->setObjectName(topic);
    strip->setProperty("role", "notice");
    strip->setAccessibleDescription(text);
    QLabel* label = plain_label(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 5, 8, 5);
    row->setSpacing(6);
    row->addWidget(label, 1);
    for (std::size_t k = 0; k < choices.size(); ++k) {
        auto* button = new QPushButton(choices[k].label);
        button->setAccessibleName(choices[k].label);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, topic, k] {
            const Choice choice = strips_.at(topic).choices.at(k);  // a copy, since acting may withdraw the notice
            choice.act();
        });
    }
    layout()->addWidget(strip);
    strips_[topic] = {strip, text, choices};
}

void Notices::withdraw(const QString& topic) {
    if (const auto gone = strips_.extract(topic)) retire(gone.mapped().widget);
}

QWidget* Notices::above(QWidget* content) {
    auto* both = new QWidget;
    QVBoxLayout* column = tight_column(both);
    column->addWidget(this);
    column->addWidget(content, 1);
    return both;
}

}  // namespace oscilla
