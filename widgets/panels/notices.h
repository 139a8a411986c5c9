#pragma once

#include <QWidget>
#include <functional>
#include <map>
#include <vector>

namespace oscilla {

/// Strips across the window that tell or ask something and wait, while the studio stays usable.
class Notices : public QWidget {
public:
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    explicit Notices(QWidget* parent = nullptr);

    /// Takes the place of an earlier notice on that topic, which is the strip's object name.
    void post(const QString& topic, const QString& text, const std::vector<Choice>& choices = {});
    void withdraw(const QString& topic);
    /// A new widget that holds the notices and `content` below them.
    QWidget* above(QWidget* content);

private:
    struct Strip {
        QWidget* widget = nullptr;
        QString text;
        std::vector<Choice> choices;
    };
    std::map<QString, Strip> strips_;
};

}  // namespace oscilla
