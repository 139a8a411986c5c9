#include "widgets/panels/parts_palette.h"

#include <QApplication>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <utility>

#include "core/editing/drop.h"
#include "core/editing/specimen.h"
#include "render/canvas/scene_painter.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr QSize tile_icon_size{56, 24};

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

PartsPalette::PartsPalette(Workspace& workspace, QWidget* parent) : QScrollArea(parent) {
    auto* sheet = new QWidget;
    for (const PartType& type : droppable_types()) {
        auto* tile = new QToolButton(sheet);
        const std::string name(type.name);
        const QString label = translated(type.label);
        tile->setObjectName(QString::fromStdString(name));
        tile->setProperty("role", "tile");
        tile->setText(label.size() > 10 ? QString(label).replace(' ', '\n') : label);
        tile->setAccessibleName(label);
        tile->setToolTip(as_tooltip(label + '\n' + translated(type.help)));
        tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        tile->setCheckable(true);
        tile->setCursor(Qt::OpenHandCursor);
        tile->installEventFilter(this);
        connect(tile, &QToolButton::clicked, this, [this, tile, name](bool checked) {
            Q_EMIT chosen(checked ? name : std::string());
            release();
            tile->setChecked(checked);
        });
        tiles_.push_back(tile);
    }
    setWidget(sheet);
    arrange();
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    paint_icons(workspace.theme());
    connect(&workspace, &Workspace::theme_changed, this, [this, &workspace] { paint_icons(workspace.theme()); });
}

void PartsPalette::set_narrow(bool narrow) {
    const int columns = narrow ? 1 : 2;
    if (std::exchange(columns_, columns) != columns) arrange();
}

void PartsPalette::arrange() {
    const bool narrow = columns_ == 1;
    delete widget()->layout();
    auto* grid = new QGridLayout(widget());
    grid->setContentsMargins(6, 2, narrow ? 0 : 6, 6);
    grid->setSpacing(2);
    int place = 0;
    for (QToolButton* tile : tiles_) {
        tile->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
        tile->setIconSize(narrow ? 0.72 * tile_icon_size : tile_icon_size);
        grid->addWidget(tile, place / columns_, place % columns_);
        ++place;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setFixedWidth(grid->sizeHint().width() + verticalScrollBar()->sizeHint().width());
}

void PartsPalette::paint_icons(const Theme& theme) {
    for (QToolButton* tile : tiles_)
        tile->setIcon(part_icon(tile->objectName().toStdString(), theme, devicePixelRatioF()));
}

void PartsPalette::release() {
    for (QToolButton* tile : tiles_) tile->setChecked(false);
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
