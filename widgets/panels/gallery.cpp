#include "widgets/panels/gallery.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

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

/// A little way into its run, so that traces, deflections and heat show.
Scene example_scene(const std::string& source) {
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
    return draw(figure, instant, options);
}

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const Workspace& workspace, QListWidget& list)
        : QStyledItemDelegate(&list), workspace_(workspace), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = workspace_.theme();
        const QRectF card = QRectF(option.rect).adjusted(6.5, 6.5, -6.5, -6.5);
        const bool lit =
            option.state.testFlag(QStyle::State_MouseOver) || option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(lit ? QPen(theme.accent(0), 2) : QPen(theme.wash(theme.faint, 0.3), 1));
        painter->setBrush(theme.paper);
        painter->drawRoundedRect(card, 8, 8);

        const int line = option.fontMetrics.lineSpacing();
        const QRectF text(card.left() + 12, card.bottom() - 3 * line - 12, card.width() - 24, 3 * line + 3);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(theme.ink);
        painter->drawText(text, Qt::TextSingleLine,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, qRound(text.width())));
        painter->setFont(option.font);
        painter->setPen(theme.faint);
        painter->drawText(text.adjusted(0, line + 2, 0, 0), Qt::TextWordWrap,
                          option.fontMetrics.elidedText(index.data(notes_role).toString(), Qt::ElideRight,
                                                        qRound(1.7 * text.width())));

        const QRectF picture(card.left() + 10, card.top() + 8, card.width() - 20, text.top() - card.top() - 14);
        const Scene& scene = scene_of(index.data(source_role).toString().toStdString());
        painter->translate(picture.topLeft());
        paint_scene(*painter, scene, Camera::fitted(bounds(scene), {picture.width(), picture.height()}), theme);
        painter->restore();
    }

private:
    const Scene& scene_of(const std::string& source) const {
        const auto [known, is_new] = scenes_.try_emplace(source);
        if (is_new && !source.empty()) known->second = example_scene(source);
        if (is_new && source.empty()) {
            const Paint paint{Paint::Tone::accent, 0};
            known->second = {{Disc{{}, 2.2}, paper_paint},
                             {Disc{{}, 1.4}, paint.washed(0.15)},
                             {Stroke{{{-0.6, 0}, {0.6, 0}}, 0.14}, paint},
                             {Stroke{{{0, -0.6}, {0, 0.6}}, 0.14}, paint}};
        }
        return known->second;
    }

    const Workspace& workspace_;
    const QListWidget& list_;
    mutable std::map<std::string, Scene> scenes_;
};

}  // namespace

Gallery::Gallery(Workspace& workspace, QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Examples"));
    setProperty("role", "gallery");
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setViewportMargins(8, 8, 0, 0);
    viewport()->setCursor(Qt::PointingHandCursor);
    setItemDelegate(new CardPainter(workspace, *this));
    const auto add = [this](const QString& title, const QString& notes, const QString& source) {
        auto* item = new QListWidgetItem(title, this);
        item->setData(source_role, source);
        item->setData(notes_role, notes);
        item->setToolTip(as_tooltip(notes));
    };
    add(tr("Blank canvas"), tr("Drag masses, springs, links and heat rods together."), {});
    for (const Example& example : examples()) {
        const Document document = load_model("example:" + std::string(example.name));
        add(QString::fromStdString(document.title), QString::fromStdString(document.notes),
            "example:" + QString::fromUtf8(example.name));
    }
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) Q_EMIT chosen(item->data(source_role).toString());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void Gallery::resizeEvent(QResizeEvent* event) {
    const int room = width() - verticalScrollBar()->sizeHint().width() - 12;
    setGridSize({room / std::max(1, room / narrowest_card), card_height});
    QListWidget::resizeEvent(event);
}

}  // namespace oscilla
