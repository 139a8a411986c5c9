#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

#include "tests/render/export/swinger.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

// A frame as wide as a phone holds the page. The script drags the scrubber as a finger would, and writes what it sees.
constexpr const char* phone_page = R"html(<iframe src="page.html" width="360" height="640"></iframe><script>
const timer = setInterval(() => {
    const page = frames[0].document, clock = page.querySelector("output"), slider = page.querySelector("input");
    if (!clock || !clock.value) return;
    clearInterval(timer);
    const button = page.querySelector("button"), at_first = button.textContent;
    const places = [0, 2, 5].map((frame) => {
        slider.value = frame;
        slider.dispatchEvent(new Event("input"));
        return page.querySelector('.stage path[fill="FILL"]').getBoundingClientRect().x;
    });
    document.body.textContent = "SEEN" + btoa(JSON.stringify({
        places, at_first, clock: clock.value, button: button.textContent, title: page.querySelector("h1").textContent,
        overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
        plot: page.querySelector(".plots svg").getBBox().width, equation: page.querySelector(".equations svg").getBBox().width,
        fetched: frames[0].performance.getEntriesByType("resource").length})) + "SEEN";
}, 10);
</script>)html";

TEST(WebPage, OnAPhoneWithoutANetworkTheScrubberMovesTheMass) {
    const test::ScratchFolder folder;
    ExportRequest request = test::swinger_request(ExportFormat::html);
    request.plots = {{PlotKind::time, {"q"}}};
    write_export(folder.path("page.html"), request);
    const QString phone = QString(phone_page).replace("FILL", light_theme().wash(light_theme().accent(0), 0.2).name());
    // Chromium's sandbox does not start for root, as which CI runs.
    const test::Outcome browser = test::run_command(
        {"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
         "--allow-file-access-from-files", "--user-data-dir=" + folder.path("profile"), "--virtual-time-budget=60000",
         "--dump-dom", "file://" + folder.write("phone.html", phone.toStdString())});
    const QJsonObject seen =
        QJsonDocument::fromJson(
            QByteArray::fromBase64(QString::fromStdString(browser.out).section("SEEN", 1, 1).toLatin1()))
            .object();
    ASSERT_FALSE(seen.isEmpty()) << browser.out << browser.err;

    const auto place = [&](int index) { return seen["places"][index].toDouble(); };
    EXPECT_GT(place(0) - place(2), 80);
    EXPECT_NEAR((place(0) - place(1)) / (place(0) - place(2)), 2 - test::swinger_x(0.2), 2e-3);
    EXPECT_EQ(seen["clock"].toString().toStdString(), "t = 0.5 s");
    EXPECT_EQ(seen["at_first"].toString().toStdString(), "Pause");
    EXPECT_EQ(seen["button"].toString().toStdString(), "Play");
    EXPECT_EQ(seen["title"].toString().toStdString(), test::awkward_title);
    EXPECT_EQ(seen["overflow"].toInt(-1), 0);
    EXPECT_EQ(seen["fetched"].toInt(-1), 0);
    EXPECT_GT(seen["plot"].toDouble(), 300);
    EXPECT_GT(seen["equation"].toDouble(), 50);
}

}  // namespace
}  // namespace oscilla
