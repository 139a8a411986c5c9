#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QSet>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>
#include <QXmlStreamReader>
#include <set>

#include "render/charts/chart_view.h"
#include "tests/support/program.h"

namespace oscilla::test {

/// Reads what a German window shows. A word that neither the German catalogue nor the model has did not go through
/// translation. It also finds text that does not fit, and mnemonics that are given twice.
class Proofreader {
public:
    Proofreader() {
        QFile file(QString::fromStdString(source_path("resources/translations/oscilla_de.ts").string()));
        if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("the catalogue cannot be read");
        for (QXmlStreamReader reader(&file); !reader.atEnd(); reader.readNext()) {
            if (reader.isStartElement() && reader.name() == u"translation") allow(reader.readElementText());
        }
        allow("Deutsch English Hz rad rpm deg sin cos tan sinh cosh tanh atan exp det abs sign sqrt dot ddot red");
        allow("Alt Entf Leertaste Pos abwärts aufwärts");  // Qt names the keys
    }

    /// Names and texts that are the model's.
    void allow(const QString& text) {
        for (const QString& word : words_of(text)) known_.insert(word);
    }

    void read(const QString& text) {
        ++texts_;
        for (const QString& word : words_of(text)) {
            // A sentence may have been given its capital on the way.
            if (!known_.contains(word) && !known_.contains(word.front().toLower() + word.mid(1)))
                fault("not German: " + word + " in: " + text.left(100));
        }
    }

    void read(const Chart& chart) {
        read(QString::fromStdString(chart.title));
        for (const Axis& axis : {chart.x, chart.y, chart.map ? chart.map->bar : Axis()})
            read(QString::fromStdString(plain_text(axis.name) + ' ' + axis.unit));
        for (const Curve& curve : chart.curves) read(QString::fromStdString(plain_text(curve.name)));
    }

    /// With everything in it.
    void read(QWidget& window) {
        read(window.windowTitle());
        for (QMenu* menu : window.findChildren<QMenu*>()) menus_.append(menu);
        while (!menus_.isEmpty()) {
            if (const QPointer<QMenu> menu = menus_.takeFirst()) read_menu(*menu);
        }
        QStringList mnemonics;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &window) continue;
            read_widget(*widget);
            mnemonics += mnemonic_texts(*widget);
        }
        check_mnemonics(mnemonics);
    }

    [[nodiscard]] const std::set<std::string>& faults() const { return faults_; }
    [[nodiscard]] int texts() const { return texts_; }

private:
    static QStringList words_of(QString text) {
        static const QRegularExpression markup("<[^<>]*>|&[a-z]+;");
        static const QRegularExpression word("[A-Za-zÄÖÜäöüßé]{3,}");
        QStringList words;
        for (const QRegularExpressionMatch& match : word.globalMatch(text.replace(markup, " ").remove('&')))
            words.append(match.captured());
        return words;
    }

    static QStringList mnemonic_texts(const QWidget& widget) {
        QStringList texts;
        if (qobject_cast<const QMenu*>(&widget) != nullptr || qobject_cast<const QMenuBar*>(&widget) != nullptr) {
            for (const QAction* action : widget.actions()) {
                if (action->isVisible()) texts.append(action->text());
            }
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) texts.append(button->text());
        if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && label->buddy() != nullptr)
            texts.append(label->text());
        return texts;
    }

    void fault(const QString& text) { faults_.insert(text.toStdString()); }

    void check_mnemonics(const QStringList& texts) {
        QMap<QKeySequence, QString> taken;
        for (const QString& text : texts) {
            const QKeySequence key = QKeySequence::mnemonic(text);
            if (key.isEmpty()) continue;
            if (taken.contains(key)) fault("the same mnemonic: " + taken[key] + " and " + text);
            taken[key] = text;
        }
    }

    void read_menu(QMenu& menu) {
        Q_EMIT menu.aboutToShow();
        for (const QAction* action : menu.actions()) {
            read(action->text() + ' ' + action->toolTip());
            if (action->menu() != nullptr) menus_.append(action->menu());
        }
        check_mnemonics(mnemonic_texts(menu));
    }

    void read_model(const QAbstractItemModel& model) {
        constexpr int most = 30;
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
            for (int column = 0; column < std::min(model.columnCount(), most); ++column) {
                read(model.headerData(column, Qt::Horizontal, role).toString());
                for (int row = 0; row < std::min(model.rowCount(), most); ++row)
                    read(model.index(row, column).data(role).toString());
            }
        }
    }

    void read_widget(QWidget& widget) {
        for (const char* name : {"text", "toolTip", "accessibleName", "placeholderText", "plainText", "title"})
            read(widget.property(name).toString());
        if (const auto* box = qobject_cast<QComboBox*>(&widget)) read_model(*box->model());
        if (const auto* view = qobject_cast<QAbstractItemView*>(&widget); view != nullptr && view->model() != nullptr)
            read_model(*view->model());
        if (const auto* view = qobject_cast<ChartView*>(&widget)) read(view->chart());
        if (const auto* tabs = qobject_cast<QTabBar*>(&widget)) {
            for (int k = 0; k < tabs->count(); ++k) read(tabs->tabText(k) + ' ' + tabs->tabToolTip(k));
        }
        check_fit(widget);
    }

    void check_fit(const QWidget& widget) {
        const QString text = widget.property("text").toString();
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const bool is_one_line = qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
                                 (label != nullptr && !label->wordWrap() && !Qt::mightBeRichText(text) &&
                                  label->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored);
        if (is_one_line && !words_of(text).isEmpty() &&
            widget.fontMetrics().size(Qt::TextShowMnemonic, text).width() > widget.width() &&
            widget.sizeHint().width() > widget.width())
            fault("clipped: " + text);
        if (const auto* box = qobject_cast<const QComboBox*>(&widget); box != nullptr && !box->isEditable()) {
            constexpr int arrow_and_frame = 26;
            if (box->fontMetrics().horizontalAdvance(box->currentText()) + arrow_and_frame > box->width())
                fault("clipped: " + box->currentText());
        }
    }

    QSet<QString> known_;
    QList<QPointer<QMenu>> menus_;
    std::set<std::string> faults_;
    int texts_ = 0;
};

}  // namespace oscilla::test
