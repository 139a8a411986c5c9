#pragma once

#include <QAbstractButton>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QWindow>

#include <gmock/gmock.h>

#include "app/studio/main_window.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {

/// The real window at 1280×720, worked by mouse and key events that enter where the window system's do.
/// Places are in the window's pixels.
class Studio : public testing::Test {
protected:
    void SetUp() override {
        QCursor::setPos(1900, 1060);  // the screen's own pointer would light up what it rests on
        make_window();
        window_->show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(window_.get()));
        window_->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window_.get()));
    }

    void make_window() {
        QSettings().clear();
        window_ = std::make_unique<MainWindow>();
        window_->resize(1280, 720);
    }

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return window_->workspace(); }
    Playback& playback() { return workspace().playback(); }
    Canvas& canvas() { return window_->dock_layout().canvas(); }
    const Document& document() { return workspace().document(); }
    /// Drags and clicks so far.
    [[nodiscard]] int gestures() const { return gestures_; }

    static void wait_until(const std::function<bool()>& done) { ASSERT_TRUE(QTest::qWaitFor(done, 60'000)); }

    /// Until the layout and, if paused, the frame are final.
    void settle() {
        QTest::qWait(1);
        wait_until([&] { return playback().idle() || playback().playing(); });
    }

    void open(const QString& source) {
        workspace().history().setClean();
        ASSERT_TRUE(window_->files().open(source));
        settle();
    }

    void load(const std::string& json) {
        open({});
        workspace().load(document_from(json));
        settle();
    }

    /// The visible widget of that object name or accessible name. Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name, const QWidget* within = nullptr) {
        for (Widget* widget : (within != nullptr ? within : window_.get())->findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->objectName() == name || widget->accessibleName() == name))
                return *widget;
        }
        throw std::runtime_error("nothing is called " + name.toStdString());
    }

    QPoint middle(const QWidget& widget) { return widget.mapTo(window_.get(), widget.rect().center()); }

    /// Where a point of the model is, missed by up to `slip` pixels as a hand would.
    QPoint at(Vec2 metres, double slip = 0) {
        const Vec2 pixel =
            canvas().camera().to_pixels(metres) + Vec2{dice_.between(-slip, slip), dice_.between(-slip, slip)};
        return canvas().mapTo(window_.get(), QPoint(qRound(pixel.x), qRound(pixel.y)));
    }

    /// Where an anchor, a mass or a link's tip is drawn.
    Vec2 place(const std::string& id) {
        const EditContext context = canvas().edit_context();
        return context.site_of(index_of_part(context.system().bodies, part_index(document(), id))).place;
    }

    void hover(QPoint to) { QTest::mouseMove(window_->windowHandle(), to); }

    void hold(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        ++gestures_;
        hover(from);
        QTest::mousePress(window_->windowHandle(), button, keys, from);
        for (int k = 1; k <= 4; ++k) hover(from + (to - from) * k / 4);
    }

    void let_go(QPoint where, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseRelease(window_->windowHandle(), button, {}, where);
        settle();
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        hold(from, to, keys, button);
        let_go(to, button);
    }

    void click(QPoint where, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        drag(where, where, keys, button);
    }
    void click(const QString& name) { click(middle(find(name))); }

    /// From the palette to a point of the model, a few pixels off.
    void drop(const char* type, Vec2 metres) { drag(middle(find<QAbstractButton>(type)), at(metres, 5)); }

    /// Two masses between two walls, with three springs and three dampers, on a blank canvas.
    void draw_two_mass_chain() {
        drop("mass", {-0.7, 0.3});
        drop("mass", place("mass1") + Vec2{1.2, 0.05});
        for (const char* type : {"spring", "damper"}) {
            drop(type, place("mass1") - Vec2{0.7, 0});
            drop(type, 0.5 * (place("mass1") + place("mass2")));
            drop(type, place("mass2") + Vec2{0.6, 0});
        }
    }

    void press(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
        QTest::keyClick(window_->windowHandle(), key, keys);
        settle();
    }

    /// Replaces a field's text, and presses Enter.
    void type_into(const QString& name, const QString& text) {
        auto& field = find<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        type_in(text);
    }

    /// Types wherever the focus is, and presses Enter.
    void type_in(const QString& text) {
        for (const QChar letter : text)
            QTest::sendKeyEvent(QTest::Click, window_->windowHandle(), Qt::Key_unknown, QString(letter), {});
        press(Qt::Key_Return);
    }

    /// Plays until that time or a little later, and pauses.
    void play_until(double time) {
        if (!playback().playing()) press(Qt::Key_Space);
        wait_until([&] { return playback().time() >= time; });
        press(Qt::Key_Space);
    }

    /// The run as it has happened so far.
    Script script() {
        std::optional<Script> fetched;
        const QObject receiver;
        playback().fetch_script(&receiver, [&](const Script& ready) { fetched = ready; });
        wait_until([&] { return fetched.has_value(); });
        return fetched.value();
    }

    /// A parameter's or constant input's present value.
    double value(const std::string& name) {
        const Parameter* parameter = document().parameter(name);
        return workspace().plant()->evaluate(parameter != nullptr ? parameter->value : document().inputs[name], NAN);
    }

    /// An entry of the state that the canvas shows.
    double shown(const std::string& name) {
        const System& system = *playback().instant().plant->system;
        return playback().instant().state.at(system.slot_of(system.signal(name)));
    }

private:
    std::unique_ptr<MainWindow> window_;
    Dice dice_{7};
    int gestures_ = 0;
};

}  // namespace oscilla::test
