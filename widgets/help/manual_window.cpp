#include "widgets/help/manual_window.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QTreeWidget>

#include "widgets/help/manual_view.h"

namespace oscilla {
namespace {

constexpr int place_role = Qt::UserRole;
constexpr int excerpt_role = Qt::UserRole + 1;

/// Gives a search's hit a second, fainter line.
class ManualHitDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, option.fontMetrics.height() * (index.data(excerpt_role).isValid() ? 2 : 1) + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool is_current = option.state.testFlag(QStyle::State_Selected);
        QColor ground = option.palette.color(QPalette::Link);
        ground.setAlphaF(option.state.testFlag(QStyle::State_HasFocus) ? 0.28F : 0.14F);
        if (is_current) painter->fillRect(option.rect, ground);
        QRect room = option.rect.adjusted(6, padding, -4, -padding);
        const auto write = [&](const QVariant& text, QPalette::ColorRole colour) {
            painter->setPen(option.palette.color(colour));
            painter->drawText(room, 0, option.fontMetrics.elidedText(text.toString(), Qt::ElideRight, room.width()));
            room.setTop(room.top() + option.fontMetrics.height());
        };
        write(index.data(), is_current ? QPalette::Link : QPalette::Text);
        write(index.data(excerpt_role), QPalette::PlaceholderText);
    }

private:
    static constexpr int padding = 4;
};

QTreeWidgetItem* manual_entry(const QString& text, const QUrl& place) {
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, place_role, place);
    return item;
}

}  // namespace

ManualWindow::ManualWindow(std::vector<ManualPage> pages, const Theme& theme, QWidget* parent)
    : QDialog(parent, Qt::Window),
      pages_(std::move(pages)),
      view_(new ManualView(pages_)),
      query_(new QLineEdit),
      list_(new QTreeWidget) {
    setWindowTitle(tr("Oscilla's manual"));
    view_->setObjectName("page");
    view_->setAccessibleName(tr("Page"));
    view_->set_theme(theme);
    list_->setObjectName("contents");
    list_->setAccessibleName(tr("Contents"));
    list_->setProperty("role", "contents");
    list_->setHeaderHidden(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIndentation(16);
    list_->setItemDelegate(new ManualHitDelegate(list_));

    auto* splitter = new QSplitter;
    splitter->addWidget(list_);
    splitter->addWidget(view_);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({280, 800});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_tools());
    column->addWidget(splitter, 1);
    setTabOrder(query_, list_);
    setTabOrder(list_, view_);
    // Centred on a low studio, its title bar would lie above the screen.
    constexpr int title_bar = 40;
    const QRect room = screen()->availableGeometry().adjusted(0, 0, 0, -title_bar);
    resize(QSize(1120, 820).boundedTo(0.94 * room.size()));
    move(room.center() - rect().center());

    const auto go_to = [this](const QTreeWidgetItem* item) {
        if (item == nullptr || item->isDisabled()) return;
        view_->setSource(item->data(0, place_role).toUrl());
        view_->reveal_mark();
    };
    connect(list_, &QTreeWidget::currentItemChanged, this, go_to);
    connect(list_, &QTreeWidget::itemClicked, this, go_to);
    connect(view_, &QTextBrowser::historyChanged, this, &ManualWindow::follow_view);
    connect(query_, &QLineEdit::textChanged, this, &ManualWindow::search);
    list_contents();
    view_->setFocus();
}

void ManualWindow::set_theme(const Theme& theme) { view_->set_theme(theme); }

void ManualWindow::show_place(const QUrl& place) {
    query_->clear();
    view_->setSource(place);
}

void ManualWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int hits = list_->topLevelItemCount();
    const bool searching = !query_->text().trimmed().isEmpty();
    if (key == Qt::Key_Escape && searching) {
        query_->clear();
    } else if (searching &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down || key == Qt::Key_Up)) {
        const int next = list_->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
        list_->setCurrentItem(list_->topLevelItem((next + hits) % hits));
    } else {
        QDialog::keyPressEvent(event);
    }
}

QWidget* ManualWindow::make_tools() {
    auto* tools = new QToolBar;
    query_->setObjectName("search");
    query_->setAccessibleName(tr("Search the manual"));
    query_->setPlaceholderText(tr("Search the manual"));
    query_->setClearButtonEnabled(true);
    query_->setFixedWidth(262);
    tools->addWidget(query_);
    tools->addSeparator();
    QAction* back = tools->addAction(tr("Back"), QKeySequence::Back, view_, &QTextBrowser::backward);
    QAction* forward = tools->addAction(tr("Forward"), QKeySequence::Forward, view_, &QTextBrowser::forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(view_, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    tools->addSeparator();
    tools->addAction(tr("Smaller text"), QKeySequence::ZoomOut, this, [this] { view_->zoom_by(-1); });
    tools->addAction(tr("Larger text"), this, [this] { view_->zoom_by(1); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addAction({}, QKeySequence::Find, this, [this] {
        query_->setFocus();
        query_->selectAll();
    });
    return tools;
}

void ManualWindow::list_contents() {
    list_->clear();
    list_->setRootIsDecorated(true);
    for (const ManualPage& page : pages_) {
        QTreeWidgetItem* top = manual_entry(page.title(), page.place);
        list_->addTopLevelItem(top);
        QTreeWidgetItem* chapter = top;
        for (const ManualSection& section : page.sections) {
            if (section.level == 1) continue;
            QTreeWidgetItem* item = manual_entry(section.title, section.place);
            (section.level == 2 ? top : chapter)->addChild(item);
            if (section.level == 2) chapter = item;
        }
    }
    follow_view();
}

void ManualWindow::search() {
    const QStringList words = query_->text().simplified().split(' ', Qt::SkipEmptyParts);
    view_->mark(words);
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
    }
    if (words.empty()) return list_contents();
    list_->setRootIsDecorated(false);
    for (const ManualHit& hit : search_manual(pages_, words)) {
        QTreeWidgetItem* item = hit.section->level == 1
                                    ? manual_entry(hit.page->title(), hit.page->place)
                                    : manual_entry(hit.section->title + " · " + hit.page->title(), hit.section->place);
        item->setData(0, excerpt_role, hit.excerpt);
        list_->addTopLevelItem(item);
    }
    if (list_->topLevelItemCount() > 0) return;
    list_->addTopLevelItem(manual_entry(tr("Nothing found"), {}));
    list_->topLevelItem(0)->setData(0, excerpt_role, tr("Try fewer words, in English."));
    list_->topLevelItem(0)->setDisabled(true);
}

void ManualWindow::follow_view() {
    if (!query_->text().trimmed().isEmpty()) return;
    const QSignalBlocker quiet(list_);
    const QUrl page = view_->source().adjusted(QUrl::RemoveFragment);
    for (QTreeWidgetItemIterator entry(list_); *entry != nullptr; ++entry) {
        const QUrl place = (*entry)->data(0, place_role).toUrl();
        if ((*entry)->parent() == nullptr && place == page) (*entry)->setExpanded(true);
        if (place == page || place == view_->source()) list_->setCurrentItem(*entry);
    }
}

}  // namespace oscilla
