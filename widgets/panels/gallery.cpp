#include "widgets/panels/gallery.h"

#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QVBoxLayout>

#include "core/model/examples.h"
#include "core/playback/plots.h"
#include "render/canvas/scene_painter.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int source_role = Qt::UserRole;
constexpr int notes_role = Qt::UserRole + 1;
constexpr int narrowest_card = 236;
constexpr int card_height = 204;

bool is_heading(const QModelIndex& index) { return !index.data(source_role).isValid(); }

struct CardPicture {
    Scene scene;
    Box shown;
};

/// A little way into its run, so that traces, deflections and heat show. It is all of the model, unless that has a
/// view.
CardPicture example_picture(const std::string& source) {
    const SharedPlant plant = assemble(load_model(source));
    const Figure figure = lay_out(plant);
    const Tempo tempo = tempo_of(plant);
    Trajectory trajectory{Script(*plant)};
    const double time = 0.11 * tempo.span;
    const Recording recording = record(trajectory, {trace_signals(figure)}, 0, time);
    const Instant instant = observe(plant, time, trajectory.state());
    DrawingOptions options{.labels = false, .traces = traces(figure, recording, instant, time)};
    options.extremes.widen(figure, observe(plant, 0, plant->start));
    options.extremes.widen(figure, instant);
    CardPicture picture{draw(figure, instant, options)};
    const View& view = plant->document->view;
    if (view.centre && view.extent) {
        picture.shown.include(*view.centre, 0.5 * *view.extent);
    } else {
        picture.shown = bounds(picture.scene);
    }
    return picture;
}

CardPicture plus_sign() {
    const Paint paint{Paint::Tone::accent, 0};
    const Scene scene{{Disc{{}, 1.4}, paint.washed(0.15)},
                      {Stroke{{{-0.6, 0}, {0.6, 0}}, 0.14}, paint},
                      {Stroke{{{0, -0.6}, {0, 0.6}}, 0.14}, paint}};
    return {scene, {{-2.2, -2.2}, {2.2, 2.2}}};
}

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const Workspace& workspace, QListWidget& list)
        : QStyledItemDelegate(&list), workspace_(workspace), list_(list) {}

    /// A heading fills a row, so that its cards begin a new one.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int room = list_.viewport()->width() - 6;
        if (is_heading(index)) return {room, 2 * option.fontMetrics.lineSpacing() + 4};
        return {room / std::max(1, room / narrowest_card), card_height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        is_heading(index) ? paint_heading(*painter, option, index) : paint_card(*painter, option, index);
        painter->restore();
    }

private:
    void paint_heading(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        QFont font = option.font;
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(1.25 * QFontInfo(font).pointSizeF());
        painter.setFont(font);
        painter.setPen(workspace_.theme().ink);
        painter.drawText(option.rect.adjusted(8, 0, 0, 0), Qt::AlignBottom | Qt::TextSingleLine,
                         index.data().toString());
    }

    void paint_card(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const Theme& theme = workspace_.theme();
        const QRectF card = QRectF(option.rect).adjusted(6.5, 6.5, -6.5, -6.5);
        const bool lit =
            option.state.testFlag(QStyle::State_MouseOver) || option.state.testFlag(QStyle::State_HasFocus);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(lit ? QPen(theme.accent(0), 2) : QPen(theme.wash(theme.faint, 0.3), 1));
        painter.setBrush(theme.paper);
        painter.drawRoundedRect(card, 8, 8);

        const int line = option.fontMetrics.lineSpacing();
        const QRectF text(card.left() + 12, card.bottom() - 3 * line - 12, card.width() - 24, 3 * line + 3);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme.ink);
        painter.drawText(text, Qt::TextSingleLine,
                         QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, qRound(text.width())));
        painter.setFont(option.font);
        painter.setPen(theme.faint);
        painter.drawText(text.adjusted(0, line + 2, 0, 0), Qt::TextWordWrap,
                         option.fontMetrics.elidedText(index.data(notes_role).toString(), Qt::ElideRight,
                                                       qRound(1.7 * text.width())));

        const QRectF picture(card.left() + 10, card.top() + 8, card.width() - 20, text.top() - card.top() - 14);
        const auto& [scene, shown] = picture_of(index.data(source_role).toString().toStdString());
        painter.setClipRect(picture.adjusted(-6, -6, 6, 6), Qt::IntersectClip);
        painter.translate(picture.topLeft());
        paint_scene(painter, scene, Camera::fitted(shown, {picture.width(), picture.height()}), theme);
    }

    const CardPicture& picture_of(const std::string& source) const {
        const auto [known, is_new] = pictures_.try_emplace(source);
        if (is_new) known->second = source.empty() ? plus_sign() : example_picture(source);
        return known->second;
    }

    const Workspace& workspace_;
    const QListWidget& list_;
    mutable std::map<std::string, CardPicture> pictures_;
};

QListWidget* list_of_cards(const Workspace& workspace) {
    auto* list = new QListWidget;
    list->setProperty("role", "gallery");
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFrameShape(QFrame::NoFrame);
    list->setMouseTracking(true);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setItemDelegate(new CardPainter(workspace, *list));
    return list;
}

}  // namespace

Gallery::Gallery(Workspace& workspace, QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar), cards_(list_of_cards(workspace)) {
    cards_->setAccessibleName(tr("Examples"));
    tabs_->setAccessibleName(tr("Topics"));
    tabs_->setProperty("role", "topics");
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(cards_);
    setFocusProxy(cards_);

    for (const TopicHeading& heading : topic_headings()) {
        add_heading(QString::fromStdString(spell(heading.title)));
        if (heading.topic == Topic::first_steps)
            add_card(tr("Blank canvas"), tr("Drag masses, springs, links and heat rods together."), {});
        for (const Example& example : examples()) {
            if (example.topic != heading.topic) continue;
            const std::string source = "example:" + std::string(example.name);
            const Document document = load_model(source);
            add_card(QString::fromStdString(document.title), QString::fromStdString(document.notes),
                     QString::fromStdString(source));
        }
    }

    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible() && !headings_.contains(item)) Q_EMIT chosen(item->data(source_role).toString());
    };
    connect(cards_, &QListWidget::itemClicked, this, choose);
    connect(cards_, &QListWidget::itemActivated, this, choose);
    connect(tabs_, &QTabBar::currentChanged, this, &Gallery::scroll_to_topic);
    connect(tabs_, &QTabBar::tabBarClicked, this, &Gallery::scroll_to_topic);
    connect(cards_->verticalScrollBar(), &QScrollBar::valueChanged, this, &Gallery::mark_topic_in_view);
}

void Gallery::add_heading(const QString& title) {
    headings_.append(new QListWidgetItem(title, cards_));
    headings_.back()->setFlags(Qt::NoItemFlags);
    tabs_->addTab(title);
}

void Gallery::add_card(const QString& title, const QString& notes, const QString& source) {
    auto* item = new QListWidgetItem(title, cards_);
    item->setData(source_role, source);
    item->setData(notes_role, notes);
    item->setToolTip(as_tooltip(notes));
}

/// The keyboard goes on from the topic's first card.
void Gallery::scroll_to_topic(int index) {
    if (index < 0) return;
    cards_->setCurrentRow(cards_->row(headings_[index]) + 1);
    cards_->scrollToItem(headings_[index], QAbstractItemView::PositionAtTop);
    // Near the end of the list, a heading cannot reach the top.
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(index);
}

void Gallery::mark_topic_in_view() {
    const QScrollBar& bar = *cards_->verticalScrollBar();
    const auto passed = std::ranges::count_if(headings_, [&](const QListWidgetItem* heading) {
        return bar.value() == bar.maximum() || cards_->visualItemRect(heading).top() < card_height / 2;
    });
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(static_cast<int>(passed) - 1);
}

}  // namespace oscilla
