#include <QProcess>
#include <QScreen>

#include "app/studio/teaching_controller.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

/// The window is worked by the screen's own pointer, so that the window system decides which surface gets each event.
/// CTest runs these under X11 and under Wayland.
class RealPointer : public Studio {
protected:
    void SetUp() override {
        make_window();
        // Wayland tells no window where it is, but a maximised one begins in the screen's corner.
        window().showMaximized();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&window(), 60'000));
        if (!on_wayland()) return;
        wait_until([&] { return window().frameGeometry().size() == window().screen()->size(); });
        xdotool({"mousemove", "300", "300"});  // into the compositor's window, which Qt does not count as a move
    }

    void TearDown() override { xdotool({"mouseup", "1"}); }

    static bool on_wayland() { return QGuiApplication::platformName() == "wayland"; }

    static void xdotool(const QStringList& arguments) { ASSERT_EQ(QProcess::execute("xdotool", arguments), 0); }

    /// Waits until the window has heard of it.
    void move_to(QPoint place) {
        const QMargins frame = window().windowHandle()->frameMargins();
        const QPoint on_screen = on_wayland() ? place + QPoint(frame.left(), frame.top()) : window().mapToGlobal(place);
        xdotool({"mousemove", QString::number(on_screen.x()), QString::number(on_screen.y())});
        wait_until([&] { return (window().mapFromGlobal(QCursor::pos()) - place).manhattanLength() <= 1; });
    }

    static void set_button(bool down) {
        xdotool({down ? "mousedown" : "mouseup", "1"});
        wait_until([&] { return QGuiApplication::mouseButtons().testFlag(Qt::LeftButton) == down; });
    }

    void carry(QPoint from, QPoint to) {
        move_to(from);
        set_button(true);
        move_to((from + to) / 2);
        move_to(to);
    }

    void open_with_opengl(const QString& source) {
        open(source);
        const int before = canvas().surface().pictures_drawn();
        canvas().fit();
        wait_until([&] { return canvas().surface().uses_opengl() && canvas().surface().pictures_drawn() > before; });
    }
};

TEST_F(RealPointer, APartIsDroppedFromThePaletteWhereThePointerIs) {
    open_with_opengl({});
    carry(middle(find<QAbstractButton>("mass")), at({0.8, 0}));
    set_button(false);
    ASSERT_EQ(document().parts.size(), 1U);
    EXPECT_NEAR(place("mass1").x - shown("q1"), 0.8, 1e-9);  // a fresh mass starts deflected
}

TEST_F(RealPointer, APullMovesAMassAndTheWheelZoomsAlsoAfterTheCanvasWasHidden) {
    open_with_opengl("example:beats");
    window().teaching().present_action()->trigger();
    QTest::qWait(100);
    window().teaching().restore_layout();
    load(R"({"oscilla": 1, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "coil", "type": "spring", "from": "wall", "to": "q", "stiffness": 40}]})");
    if (on_wayland()) wait_until([&] { return window().frameGeometry().size() == window().screen()->size(); });
    playback().set_playing(true);
    wait_until([&] { return playback().time() > 0; });
    EXPECT_EQ(shown("q"), 0);
    carry(at(place("q")), at(place("q")) + QPoint(80, 0));
    wait_until([&] { return shown("q") > 0; });
    set_button(false);

    const double zoom = canvas().camera().zoom;
    xdotool({"click", "4"});
    wait_until([&] { return canvas().camera().zoom > zoom; });
}

}  // namespace
}  // namespace oscilla::test
