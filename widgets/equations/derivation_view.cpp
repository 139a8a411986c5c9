#include "widgets/equations/derivation_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/derivation/formats/documents.h"

namespace oscilla {
namespace {

using RowKind = typeset::Page::Kind;

constexpr QPointF board_margin(14, 8);
/// Faster numbers cannot be read.
constexpr int milliseconds_between_numbers = 120;

int last_equation_in(const typeset::Page::Row& row) { return row.items.empty() ? -1 : row.items.back().equation; }

}  // namespace

DerivationView::DerivationView(Workspace& workspace, QWidget* parent)
    : QAbstractScrollArea(parent), workspace_(workspace) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Derivation"));
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // or the width would depend on the page
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    number_timer_.setSingleShot(true);
    number_timer_.setInterval(milliseconds_between_numbers);
    connect(&number_timer_, &QTimer::timeout, this, &DerivationView::set_instant_numbers);
    connect(&workspace.playback(), &Playback::frame_changed, this, &DerivationView::follow_animation);
    connect(&workspace, &Workspace::loaded, this, [this] { place_ = {-1, 0}; });
    for (const auto signal : {&Workspace::selection_changed, &Workspace::hover_changed, &Workspace::theme_changed}) {
        connect(&workspace, signal, this, [this] { viewport()->update(); });
    }
}

// The type grows with the panel, as on a projector, and beyond a point the lines grow instead.
double DerivationView::em() const {
    return zoom_ *
           std::max(std::clamp(std::floor(viewport()->width() / 46.0), 15.0, 22.0), 1.1 * fontInfo().pixelSize());
}

double DerivationView::page_width() const {
    return std::clamp(std::floor((viewport()->width() - 2 * board_margin.x()) / em()), 12.0, 64.0);
}

double DerivationView::page_height() const {
    return std::max(std::floor((viewport()->height() - 2 * board_margin.y()) / em()), 12.0);
}

void DerivationView::zoom_by(double factor) {
    zoom_ = std::clamp(zoom_ * factor, 0.6, 3.0);
    fit_scroll_bar();
    Q_EMIT page_width_changed();
}

void DerivationView::set_result(std::shared_ptr<TypesetDerivation> result) {
    if (result_ && result_->request.method != result->request.method) place_ = {-1, 0};
    if (!result_ || result_->derivation != result->derivation || result_->route != result->route) current_ = -1;
    result_ = std::move(result);
    colours_ = part_colours(*result_->request.plant->document);
    bodies_.reset();
    if (result_->forces) bodies_.emplace(*result_->derivation, *result_->forces, result_->page.width);
    fit_scroll_bar();
    follow_animation();
    set_instant_numbers();
}

void DerivationView::reveal(std::optional<int> steps, int equation) {
    revealed_ = steps;
    anchor_ = steps ? std::optional(equation) : std::nullopt;
    if (rect_of_equation(current_).isNull()) current_ = -1;
    fit_scroll_bar();
    follow_animation();
}

auto DerivationView::revealed_rows() const -> Rows {
    if (!result_) return {};
    const Rows rows = result_->page.rows;
    return revealed_ ? Rows(rows.begin(), std::ranges::lower_bound(rows, *revealed_, {}, &typeset::Page::Row::step))
                     : rows;
}

auto DerivationView::rows_of_step(int step) const -> Rows {
    const auto rows = std::ranges::equal_range(revealed_rows(), step, {}, &typeset::Page::Row::step);
    return {rows.begin(), rows.end()};
}

void DerivationView::place_at_anchor() {
    place_ = {*revealed_ > 1 ? *revealed_ - 1 : -1, 0};
    const Rows rows = rows_of_step(*revealed_ - 1);
    const auto first = std::ranges::find_if(rows, [](const auto& row) { return last_equation_in(row) >= 0; });
    if (*anchor_ < 1 || first == rows.end()) return;
    auto wanted = std::find_if(first, rows.end(), [&](const auto& row) {
        return last_equation_in(row) - first->items[0].equation + 1 >= *anchor_;
    });
    if (wanted == rows.end()) return;
    while (wanted != rows.begin() && wanted[-1].kind == RowKind::sentence) --wanted;
    if (wanted != rows.begin() && wanted[-1].kind == RowKind::figure) --wanted;
    const double hidden = wanted->kind == RowKind::figure ? 0.4 : 0;  // or the margin would show the line above it
    place_ = {*revealed_ - 1, wanted->top - rows.front().top + hidden};
}

int DerivationView::top_equation(int step) const {
    const Rows rows = rows_of_step(step);
    const double top = verticalScrollBar()->value() / em() - 0.5;
    int first = -1;
    for (const typeset::Page::Row& row : rows.empty() || rows.front().top >= top ? Rows() : rows) {
        if (last_equation_in(row) < 0) continue;
        if (first < 0) first = row.items[0].equation;
        if (row.top >= top) return row.items[0].equation - first + 1;
    }
    return 0;
}

bool DerivationView::scroll_on() {
    const Rows rows = revealed_rows();
    auto cut =
        std::ranges::find_if(rows, [&](const auto& row) { return rect_of(row).bottom() > viewport()->height(); });
    if (cut == rows.end()) return false;
    while (cut != rows.begin() && cut[-1].kind == RowKind::sentence) --cut;
    QScrollBar& bar = *verticalScrollBar();
    const int before = bar.value();
    const int next = qRound(em() * cut->top);
    bar.setValue(next > before ? next : before + bar.pageStep());
    return bar.value() > before;
}

auto DerivationView::rows_in(const QRect& area) const -> Rows {
    const Rows revealed = revealed_rows();
    if (revealed.empty()) return {};
    const double top = to_viewport({}).y();
    const double bottom = std::min((area.bottom() - top) / em() + 0.3, revealed.back().bottom());
    return result_->page.rows_between((area.top() - top) / em() - 0.3, bottom);
}

QPointF DerivationView::to_viewport(QPointF on_page) const {
    return board_margin + em() * on_page - QPointF(0, verticalScrollBar()->value());
}

QRectF DerivationView::rect_of(const typeset::Page::Row& row) const {
    return {to_viewport({0, row.top}), to_viewport({result_->page.width, row.bottom()})};
}

QRectF DerivationView::rect_of_equation(int equation) const {
    QRectF all;
    for (const typeset::Page::Row& row : equation < 0 ? Rows() : revealed_rows()) {
        for (const typeset::Page::Item& item : row.items) {
            if (item.equation != equation) continue;
            const QRectF own = item.box.bounds().translated(item.x, row.baseline()).adjusted(-0.3, -0.2, 0.3, 0.2);
            all |= QRectF(to_viewport(own.topLeft()), to_viewport(own.bottomRight()));
        }
    }
    return all;
}

void DerivationView::fit_scroll_bar() {
    const QScopedValueRollback placing(is_placing_, true);
    const Rows rows = revealed_rows();
    const auto top_of = [&](int step) {
        const auto heading =
            std::ranges::lower_bound(rows, std::min(step, rows.back().step), {}, &typeset::Page::Row::step);
        return heading->top;
    };
    if (anchor_) place_at_anchor();
    QScrollBar& bar = *verticalScrollBar();
    const double beyond = rows.empty() ? 0 : em() * rows.back().bottom() + 2 * board_margin.y() - viewport()->height();
    bar.setRange(
        0, qRound(std::max(
               beyond, revealed_ && !rows.empty() ? em() * (top_of(*revealed_) + (anchor_ ? place_.second : 0)) : 0)));
    bar.setPageStep(std::max(viewport()->height() - qRound(2 * em()), 1));
    bar.setSingleStep(qRound(1.3 * em()));
    if (!rows.empty()) bar.setValue(qRound(em() * (top_of(place_.first) + place_.second)));
    viewport()->update();
}

void DerivationView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    viewport()->update();
    if (is_placing_ || revealed_rows().empty()) return;
    anchor_.reset();
    const double y = verticalScrollBar()->value() / em();
    place_ = {-1, y};
    for (const typeset::Page::Row& row : revealed_rows()) {
        if (row.top <= y && row.step > place_.first) place_ = {row.step, y - row.top};
    }
    follow_animation();
}

void DerivationView::resizeEvent(QResizeEvent* /*event*/) {
    fit_scroll_bar();
    follow_animation();
    Q_EMIT page_width_changed();
}

void DerivationView::follow_animation() {
    if (!isVisible() || !result_ || !result_->forces) return;
    const Instant& now = workspace_.playback().instant();
    const Rows rows = rows_in(viewport()->rect());
    const auto figure = std::ranges::find(rows, RowKind::figure, &typeset::Page::Row::kind);
    const bool shows_numbers = std::ranges::count(rows, RowKind::instant, &typeset::Page::Row::kind) > 0;
    if ((figure == rows.end() && !shows_numbers) || !have_same_equations(*now.plant, *result_->request.plant)) return;
    ConstraintForces& forces = *result_->forces;
    if (bodies_->plant() != now.plant) {
        forces.move_to(now.plant, 0, now.plant->start);
        bodies_.emplace(*result_->derivation, forces, result_->page.width);
    }
    forces.move_to(now.plant, now.time, now.state);
    if (figure != rows.end())
        viewport()->update(rect_of(*figure).adjusted(-board_margin.x(), -em(), board_margin.x(), em()).toAlignedRect());
    if (shows_numbers && !number_timer_.isActive()) number_timer_.start();
}

void DerivationView::set_instant_numbers() {
    if (!result_->forces) return;
    const double height = result_->page.height();
    typeset::set_instant(result_->page, metrics_, result_->forces->lines());
    if (std::abs(result_->page.height() - height) > 1e-6) return fit_scroll_bar();
    for (const typeset::Page::Row& row : rows_in(viewport()->rect())) {
        if (row.kind == RowKind::instant) viewport()->update(rect_of(row).toAlignedRect().adjusted(-8, -8, 8, 8));
    }
}

typeset::Ink DerivationView::ink() const {
    typeset::Ink ink{&workspace_.theme(), em(), colours_};
    for (const Selection* ids : {&workspace_.selection(), &workspace_.hovered()}) {
        for (const std::string& id : result_ ? *ids : Selection())
            ink.lit.push_back(part_index(*result_->request.plant->document, id));
    }
    std::erase(ink.lit, -1);
    return ink;
}

void DerivationView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const Theme& theme = workspace_.theme();
    painter.fillRect(event->rect(), theme.paper);
    const Rows rows = rows_in(event->rect());
    if (rows.empty()) return;
    if (hasFocus() && current_ >= 0) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.wash(theme.faint, 0.5));
        painter.drawRoundedRect(QRectF(rect_of_equation(current_).toRect()).translated(0.5, 0.5), 4, 4);
    }
    typeset::Ink own = ink();
    own.figure = [&](QPainter& into, const QRectF& room) {
        typeset::paint_free_bodies(into, room, *bodies_, *result_->forces, own);
    };
    typeset::paint_rows(painter, result_->page, rows, to_viewport({0, rows.front().top}), own);
}

typeset::Page::Hit DerivationView::hit(QPointF point) const {
    const Rows rows = rows_in(QRect(point.toPoint(), QSize(1, 1)));
    if (rows.empty()) return {};
    if (rows.front().kind != RowKind::figure) return result_->page.hit((point - to_viewport({})) / em());
    const QRectF room = rect_of(rows.front());
    const Scene scene = bodies_->draw(*result_->forces);
    const Camera camera = typeset::figure_camera(*bodies_, room.size(), ink());
    const auto* shape = pick(scene, camera.to_metres({point.x() - room.x(), point.y() - room.y()}), 0.4);
    return shape == nullptr ? typeset::Page::Hit{} : typeset::Page::Hit{-1, {shape->part}};
}

Selection DerivationView::ids_of(const std::vector<int>& parts) const {
    Selection ids;
    for (const int part : parts) {
        const std::string& id = result_->request.plant->document->parts[part].id;
        if (workspace_.document().part(id) != nullptr) ids.push_back(id);  // the page may lag behind an edit
    }
    return ids;
}

const Math* DerivationView::current_equation() const {
    return current_ < 0 ? nullptr : &result_->page.equations[current_];
}

void DerivationView::choose_equation(int equation) {
    current_ = equation;
    setAccessibleDescription(equation < 0 ? QString() : QString::fromStdString(as_text(*current_equation())));
    viewport()->update();
}

void DerivationView::mouseMoveEvent(QMouseEvent* event) { workspace_.hover(ids_of(hit(event->position()).parts)); }

void DerivationView::mousePressEvent(QMouseEvent* event) {
    const typeset::Page::Hit found = hit(event->position());
    choose_equation(found.equation);
    if (event->button() == Qt::LeftButton) workspace_.select(ids_of(found.parts));
}

void DerivationView::contextMenuEvent(QContextMenuEvent* event) { Q_EMIT menu_requested(event->globalPos()); }

void DerivationView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) return QAbstractScrollArea::wheelEvent(event);
    zoom_by(std::pow(1.1, event->angleDelta().y() / 120.0));
}

bool DerivationView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) workspace_.hover({});
    if (event->type() == QEvent::Show) follow_animation();
    return QAbstractScrollArea::viewportEvent(event);
}

// With an equation chosen, Ctrl+C means that equation and not the selected parts.
bool DerivationView::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) viewport()->update();
    if (event->type() == QEvent::FontChange) QTimer::singleShot(0, this, [this] { zoom_by(1); });
    if (event->type() == QEvent::ShortcutOverride && current_ >= 0 &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void DerivationView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_C && event->modifiers().testFlag(Qt::ControlModifier)) {
        Q_EMIT copy_requested(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        Q_EMIT step_requested(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        int next = current_ + (key == Qt::Key_Up ? -1 : 1);
        if (!rect_of_equation(current_).intersects(viewport()->rect())) {  // start with what is in view
            const Rows rows = rows_in(viewport()->rect());
            const auto first = std::ranges::find_if(
                rows, [](const auto& row) { return !row.items.empty() && row.items[0].equation >= 0; });
            next = first == rows.end() ? -1 : first->items[0].equation;
        }
        const QRect rect = rect_of_equation(next).toAlignedRect();
        if (rect.isNull()) return QAbstractScrollArea::keyPressEvent(event);
        choose_equation(next);
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      std::min(rect.top(), std::max(rect.bottom() - viewport()->height(), 0)));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

}  // namespace oscilla
