#include "widgets/panels/parts_palette.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>
#include <QVBoxLayout>
#include <memory>
#include <utility>

#include "core/editing/drop.h"
#include "core/editing/specimen.h"
#include "render/canvas/scene_painter.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr QSize tile_icon_size{52, 20};
/// The names of tiles and groups are this much smaller than other text.
constexpr double small_type = 0.79;

QFont smaller(QFont font) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(small_type * font.pixelSize()));
    } else {
        font.setPointSizeF(small_type * font.pointSizeF());
    }
    return font;
}

/// A picture over one line of small type, with less room around them than a tool button leaves.
class TileButton : public QToolButton {
public:
    using QToolButton::QToolButton;

    [[nodiscard]] QSize sizeHint() const override {
        if (toolButtonStyle() == Qt::ToolButtonIconOnly) return iconSize() + QSize(4, 6);
        const QFontMetrics metrics(smaller(font()));
        return {std::max(iconSize().width(), metrics.horizontalAdvance(text())) + 6,
                iconSize().height() + metrics.height() + 3};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionToolButton plate;
        initStyleOption(&plate);
        plate.text.clear();
        plate.icon = {};
        painter.drawComplexControl(QStyle::CC_ToolButton, plate);
        const bool is_named = toolButtonStyle() != Qt::ToolButtonIconOnly;
        icon().paint(&painter, {QPoint((width() - iconSize().width()) / 2, is_named ? 2 : 3), iconSize()});
        painter.setFont(smaller(font()));
        if (is_named)
            painter.drawItemText(rect().adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom, palette(), true,
                                 text(), QPalette::ButtonText);
    }
};

QPixmap part_icon(std::string_view type, const Theme& theme, double pixel_ratio) {
    Scene scene = specimen(type);
    Box box;
    for (const Shape& shape : scene) box.include(shape.role != Role::backdrop ? bounds(shape) : Box{});
    box.include(box.centre(), {0.3, 0.2});
    const Camera camera = Camera::fitted(box, {1.0 * tile_icon_size.width(), 1.0 * tile_icon_size.height()});
    for (Shape& shape : scene) {
        if (auto* stroke = std::get_if<Stroke>(&shape.form); stroke != nullptr && stroke->width > 0.01)
            stroke->width = std::max(stroke->width, 1.4 / camera.zoom);
    }
    QPixmap icon(tile_icon_size * pixel_ratio);
    icon.setDevicePixelRatio(pixel_ratio);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    paint_scene(painter, scene, camera, theme);
    return icon;
}

}  // namespace

PartsPalette::PartsPalette(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent),
      search_(new QLineEdit(this)),
      nothing_found_(plain_label(tr("No part has these words."), "unit")) {
    setWidget(new QWidget);
    for (const QString& name : {tr("Bodies"), tr("Springs and dampers"), tr("Supports and tracks"), tr("Couplings"),
                                tr("Loads, drives and control"), tr("Chains, beams and heat")}) {
        QLabel* heading = headings_.emplace_back(plain_label(name, "unit"));
        heading->setFont(smaller(font()));
        heading->setParent(widget());
        heading->setIndent(3);
    }
    nothing_found_->setParent(widget());
    nothing_found_->setWordWrap(true);
    for (const PartType& type : droppable_types()) add_tile(type);
    search_->setObjectName("search_parts");
    search_->setAccessibleName(tr("Search the parts"));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(search_, &QLineEdit::textChanged, this, &PartsPalette::arrange);
    connect(search_, &QLineEdit::returnPressed, this, &PartsPalette::choose_found);
    arrange();
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    paint_icons(workspace.theme());
    connect(&workspace, &Workspace::theme_changed, this, [this, &workspace] { paint_icons(workspace.theme()); });
}

void PartsPalette::add_tile(const PartType& type) {
    auto* tile = new TileButton(widget());
    const std::string name(type.name);
    const QString label = translated(type.label);
    tile->setObjectName(QString::fromStdString(name));
    tile->setProperty("role", "tile");
    tile->setText(label);
    tile->setAccessibleName(label);
    tile->setToolTip(as_tooltip(label + '\n' + translated(type.help)));
    tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tile->setCheckable(true);
    tile->setCursor(Qt::OpenHandCursor);
    tile->installEventFilter(this);
    connect(tile, &QToolButton::clicked, this, [this, tile, name](bool checked) {
        Q_EMIT chosen(checked ? name : std::string());
        release();
        tile->setChecked(checked);
    });
    const QString heading = headings_.at(static_cast<std::size_t>(type.group))->text();
    tiles_.push_back(
        {tile, type.group, QStringList{label, tile->objectName(), translated(type.help), heading}.join(' ')});
}

QWidget* PartsPalette::search_field() const { return search_; }

void PartsPalette::set_narrow(bool narrow) {
    if (std::exchange(is_narrow_, narrow) == narrow) return;
    search_->setVisible(!narrow);
    search_->clear();
    arrange();
}

void PartsPalette::arrange() {
    const QStringList wanted = search_->text().split(' ', Qt::SkipEmptyParts);
    delete widget()->layout();
    auto* groups = new QVBoxLayout(widget());
    groups->setContentsMargins(4, 0, is_narrow_ ? 0 : 4, 2);
    groups->setSpacing(1);
    for (std::size_t group = 0; group < headings_.size(); ++group) {
        const auto size = std::ranges::count(tiles_, static_cast<PartGroup>(group), &Tile::group);
        // Seven or eight tiles share two rows.
        const int columns = is_narrow_ ? 2 : size == 7 || size == 8 ? 4 : 3;
        auto grid = std::make_unique<QGridLayout>();
        int count = 0;
        for (const Tile& tile : tiles_) {
            if (static_cast<std::size_t>(tile.group) != group) continue;
            const bool is_found = std::ranges::all_of(
                wanted, [&](const QString& word) { return tile.words.contains(word, Qt::CaseInsensitive); });
            tile.button->setToolButtonStyle(is_narrow_ ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
            tile.button->setIconSize(is_narrow_ ? 0.65 * tile_icon_size : tile_icon_size);
            tile.button->setVisible(is_found);
            if (!is_found) continue;
            grid->addWidget(tile.button, count / columns, count % columns);
            ++count;
        }
        headings_[group]->setVisible(count > 0 && !is_narrow_);
        if (count == 0) continue;
        is_narrow_ ? groups->addSpacing(4) : groups->addWidget(headings_[group]);
        for (int column = 0; column < columns; ++column) grid->setColumnStretch(column, 1);
        groups->addLayout(grid.release());
    }
    nothing_found_->setVisible(groups->count() == 0);
    groups->addWidget(nothing_found_);
    groups->addStretch(1);
    if (wanted.isEmpty()) setFixedWidth(groups->sizeHint().width() + verticalScrollBar()->sizeHint().width());
}

/// A tile whose name begins with the text goes before one that only mentions it.
void PartsPalette::choose_found() {
    const auto fit = [&](const Tile& tile) {
        const QString text = search_->text().trimmed();
        const QString name = tile.button->text();
        return tile.button->isHidden() ? 0
                                       : 1 + static_cast<int>(name.contains(text, Qt::CaseInsensitive)) +
                                             static_cast<int>(name.startsWith(text, Qt::CaseInsensitive));
    };
    QToolButton* best = std::ranges::max_element(tiles_, {}, fit)->button;
    if (best->isHidden()) return;
    search_->clear();
    if (!best->isChecked()) best->click();
}

void PartsPalette::paint_icons(const Theme& theme) {
    for (const Tile& tile : tiles_)
        tile.button->setIcon(part_icon(tile.button->objectName().toStdString(), theme, devicePixelRatioF()));
}

void PartsPalette::release() {
    for (const Tile& tile : tiles_) tile.button->setChecked(false);
}

// The drag is followed here and not by QDrag, whose own event loop and window would hold up the animation.
bool PartsPalette::eventFilter(QObject* watched, QEvent* event) {
    auto* tile = qobject_cast<QToolButton*>(watched);
    const bool is_mouse = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove ||
                          event->type() == QEvent::MouseButtonRelease;
    if (tile == nullptr || !is_mouse) return QScrollArea::eventFilter(watched, event);
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QPoint global = mouse->globalPosition().toPoint();
    if (event->type() == QEvent::MouseButtonPress) pressed_at_ = global;
    if (event->type() == QEvent::MouseMove && mouse->buttons().testFlag(Qt::LeftButton)) {
        if (!carrying_ && (global - pressed_at_).manhattanLength() < QApplication::startDragDistance()) return false;
        if (!std::exchange(carrying_, true)) Q_EMIT chosen({});
        tile->setDown(false);
        tile->setCursor(Qt::ClosedHandCursor);
        Q_EMIT carried(tile->objectName().toStdString(), global);
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(carrying_, false)) {
        tile->setCursor(Qt::OpenHandCursor);
        Q_EMIT dropped(tile->objectName().toStdString(), global);
    }
    return false;
}

}  // namespace oscilla
