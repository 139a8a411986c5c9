#include <QSlider>
#include <iostream>

#include <malloc.h>

#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

/// What the whole process has allocated and not freed.
double heap_kb() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

struct LongRun {
    const char* example;
    const char* slider;
};

class AnHour : public Studio, public testing::WithParamInterface<LongRun> {};

TEST_P(AnHour, OfPlayingWithPlotsAndASliderLeavesMemoryFlat) {
    constexpr double hour = 3600;
    constexpr int stretches = 12;
    open(QString("example:") + GetParam().example);
    ASSERT_FALSE(playback().plots().empty());
    playback().set_span(std::min(playback().tempo().span, hour / stretches));
    playback().set_speed(
        qEnvironmentVariableIsSet("OSCILLA_HOUR_SPEED") ? qEnvironmentVariableIntValue("OSCILLA_HOUR_SPEED") : 1000);
    int frames = 0;
    const QObject counter;
    QObject::connect(&playback(), &Playback::frame_changed, &counter, [&] { ++frames; });
    std::vector<double> heaps;
    for (int k = 1; k <= stretches; ++k) {
        press(Qt::Key_Space);
        const QPoint knob = middle(find<QSlider>(GetParam().slider));
        drag(knob, knob + QPoint(k % 2 == 0 ? 10 : -10, 0));
        ASSERT_TRUE(QTest::qWaitFor([&] { return playback().time() >= k * hour / stretches; }, 600'000));
        press(Qt::Key_Space);
        heaps.push_back(heap_kb());
    }
    ASSERT_GT(std::ssize(script().segments), stretches);
    const double growth = heaps.back() - heaps[1];  // by then the plots and the caches have filled
    std::cout << GetParam().example << ": " << frames << " frames, heap of " << qRound(heaps[1]) << " kB grew by "
              << qRound(growth) << " kB\n";
    EXPECT_LT(growth, 2048) << testing::PrintToString(heaps);
}

INSTANTIATE_TEST_SUITE_P(Examples, AnHour,
                         testing::Values(LongRun{"two-mass", "c2"}, LongRun{"double-pendulum", "m2"},
                                         LongRun{"heat-rod", "T0"}));

}  // namespace
}  // namespace oscilla::test
