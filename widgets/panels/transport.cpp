#include "widgets/panels/transport.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr int timeline_steps = 10'000;

/// Filled shapes in a square of 20.
QIcon transport_icon(const std::vector<QPolygonF>& shapes, const QColor& colour) {
    QPixmap pixmap(80, 80);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    for (const QPolygonF& shape : shapes) painter.drawPolygon(shape);
    return pixmap;
}

QPolygonF arrowhead(double base, double tip) { return QList<QPointF>{{base, 4}, {tip, 10}, {base, 16}}; }

QString speed_text(double speed) { return QString::fromStdString(rounded_text(speed, speed < 100 ? 2 : 4)) + "×"; }

}  // namespace

Transport::Transport(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      playback_(workspace.playback()),
      reset_(add("reset", tr("&Reset"), Qt::Key_Home,
                 [this] {
                     playback_.set_playing(false);
                     playback_.reset();
                 })),
      play_(add("play", tr("&Play"), Qt::Key_Space, [this] { playback_.set_playing(!playback_.playing()); })),
      step_(add("step", tr("Step &forward"), Qt::Key_Period, [this] { playback_.step(1); })),
      speed_(new QComboBox),
      timeline_(new Slider(timeline_steps)),
      clock_(plain_label()) {
    add("step_back", tr("Step &back"), Qt::Key_Comma, [this] { playback_.step(-1); });
    add("faster", tr("F&aster"), Qt::Key_BracketRight, [this] { change_speed(1); });
    add("slower", tr("&Slower"), Qt::Key_BracketLeft, [this] { change_speed(-1); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(4);
    for (QAction* action : {reset_, play_, step_}) {
        QToolButton* button = buttons_.emplace_back(new QToolButton);
        button->setDefaultAction(action);
        button->setObjectName(action->objectName() + "_button");
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    }
    for (double speed = slowest_speed; speed <= fastest_speed; speed = nice_above(1.5 * speed))
        speed_->addItem(speed_text(speed), speed);
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Model seconds for each second"));
    speed_->setMaxVisibleItems(speed_->count());
    speed_->setFocusPolicy(Qt::TabFocus);
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Timeline"));
    clock_->setFixedWidth(clock_->fontMetrics().horizontalAdvance("t = 00000.000 s"));
    layout->addWidget(speed_);
    layout->addSpacing(6);
    layout->addWidget(timeline_, 1);
    layout->addSpacing(4);
    layout->addWidget(clock_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(speed_, &QComboBox::activated, this, [this] { playback_.set_speed(speed_->currentData().toDouble()); });
    connect(timeline_, &QSlider::valueChanged, this, [this](int position) {
        if (playback_.playing()) playback_.set_playing(false);
        playback_.seek(std::lerp(stretch_.first, stretch_.second, 1.0 * position / timeline_steps));
    });
    connect(&playback_, &Playback::frame_changed, this, &Transport::show_time);
    connect(&playback_, &Playback::transport_changed, this, &Transport::show_state);
    connect(&workspace, &Workspace::theme_changed, this, &Transport::show_state);
    show_state();
    show_time();
}

QAction* Transport::add(const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act) {
    QAction* action = addAction(text, key, this, act);
    action->setObjectName(name);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    action->setIconVisibleInMenu(false);
    return action;
}

void Transport::release_step_key() { step_->setShortcut({}); }

void Transport::set_sizes(int icon_size, int clock_width) {
    for (QToolButton* button : buttons_) button->setIconSize({icon_size, icon_size});
    clock_->setFixedWidth(clock_width);
}

void Transport::change_speed(int notches) {
    const double speed = playback_.tempo().speed;
    playback_.set_speed(notches > 0 ? nice_above(1.01 * speed) : nice_below(0.99 * speed));
}

void Transport::show_state() {
    const Theme& theme = workspace_.theme();
    const bool playing = playback_.playing();
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    play_->setToolTip(tr("%1 (%2)").arg(play_->iconText(), play_->shortcut().toString(QKeySequence::NativeText)));
    play_->setIcon(transport_icon(
        playing ? std::vector<QPolygonF>{QRectF(5, 4, 3, 12), QRectF(12, 4, 3, 12)} : std::vector{arrowhead(5.5, 16.5)},
        theme.accent(0)));
    reset_->setIcon(transport_icon({QRectF(4, 4, 1.2, 12), arrowhead(16, 7.5)}, theme.ink));
    step_->setIcon(transport_icon({QRectF(14.8, 4, 1.2, 12), arrowhead(4, 12.5)}, theme.ink));
    speed_->setPlaceholderText(speed_text(playback_.tempo().speed));
    speed_->setCurrentIndex(speed_->findText(speed_text(playback_.tempo().speed)));
}

void Transport::show_time() {
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(playback_.tempo().span))), 0, 9);
    clock_->setText(tr("t = %1 s").arg(playback_.time(), 0, 'f', decimals));
    if (timeline_->isSliderDown()) return;
    stretch_ = {playback_.frame().begin, playback_.horizon()};
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(qRound(timeline_steps * (playback_.time() - stretch_.first) /
                               std::max(stretch_.second - stretch_.first, 1e-300)));
}

}  // namespace oscilla
