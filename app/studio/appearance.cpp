#include "app/studio/appearance.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

namespace oscilla {

void apply_appearance(const Theme& theme) {
    const QColor window = theme.wash(theme.faint, theme.dark ? 0.08 : 0.07);
    const QColor line = theme.wash(theme.faint, 0.27);
    QPalette palette(theme.wash(theme.faint, theme.dark ? 0.2 : 0.03), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.wash(theme.faint, 0.6));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::PlaceholderText, theme.wash(theme.faint, 0.8));
    palette.setColor(QPalette::Highlight, theme.accent(0));
    palette.setColor(QPalette::Link, theme.accent(0));
    palette.setColor(QPalette::HighlightedText, theme.paper);

    QFile file(":/studio.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"$window", window},
                                                                        {"$line", line},
                                                                        {"$paper", theme.paper},
                                                                        {"$ink", theme.ink},
                                                                        {"$faint", theme.faint},
                                                                        {"$accent", theme.accent(0)},
                                                                        {"$hover", theme.wash(theme.faint, 0.18)},
                                                                        {"$pressed", theme.wash(theme.accent(0), 0.18)},
                                                                        {"$thumb", theme.wash(theme.faint, 0.5)},
                                                                        {"$faulty", theme.wash(theme.fault, 0.1)},
                                                                        {"$fault", theme.fault}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());

    if (qApp->styleSheet() == sheet) return;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        if (QFontDatabase::hasFamily("Inter")) font.setFamily("Inter");
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(sheet);
    QApplication::setFont(QApplication::font());  // or the new style would bring back the system's font for menus
}

}  // namespace oscilla
