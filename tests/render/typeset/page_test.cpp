#include <QPainter>
#include <QPdfWriter>

#include <gmock/gmock.h>

#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/model/examples.h"
#include "render/typeset/line_breaks.h"
#include "render/typeset/paint_page.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::typeset {
namespace {

Page page_for(const SharedPlant& plant, std::size_t route, double width) {
    const Derivation derivation = derive(*plant);
    return set_page(derivation, route, {.width = width, .instant = ConstraintForces(derivation, plant).lines()});
}

SharedPlant example_to_set(const std::string& name) { return test::plant_from(load_model("example:" + name)); }

Box one_line(const Math& shown) {
    MathMetrics metrics;
    return equation_lines(metrics, shown, 100).at(0);
}

TEST(Typesetting, NoExampleLeavesItsPageOrOverlapsOrLacksALetter) {
    for (const Example& example : examples()) {
        const SharedPlant plant = test::plant_from(std::string(example.text));
        const Derivation derivation = derive(*plant);
        for (std::size_t route = 0; route < derivation.routes.size(); ++route) {
            for (const double width : {24.0, 44.0}) {
                const Page page = set_page(derivation, route,
                                           {.width = width, .instant = ConstraintForces(derivation, plant).lines()});
                double y = 0;
                for (const Page::Row& row : page.rows) {
                    EXPECT_GE(row.top, std::exchange(y, row.bottom())) << example.name;
                    double x = 0;
                    for (const Page::Item& item : row.items) {
                        EXPECT_GE(item.x, std::exchange(x, item.x + item.box.width)) << example.name;
                        EXPECT_TRUE(item.equation < 0 || item.box.words.empty()) << example.name;
                    }
                    EXPECT_LE(x, width + 1e-9) << example.name;
                }
            }
        }
    }
}

TEST(Typesetting, AFractionHasItsBarBetweenItsSidesAndADotSitsAboveItsLetter) {
    const Box fraction = one_line(math::fraction(math::name("a"), math::name("b")));
    ASSERT_EQ(fraction.glyphs.size(), 2);
    EXPECT_LT(fraction.glyphs[0].at.y(), fraction.rules.at(0).rect.top());
    EXPECT_GT(fraction.glyphs[1].at.y() - 0.7, fraction.rules[0].rect.bottom());

    const Box plain = one_line(math::name("phi1"));
    const Box dotted = one_line(math::name("phi1_dot"));
    EXPECT_EQ(dotted.width, plain.width);
    EXPECT_GT(dotted.ascent, plain.ascent + 0.1);
    EXPECT_LT(plain.glyphs.at(1).size, plain.glyphs[0].size);
    EXPECT_GT(plain.glyphs[1].at.y(), 0);
}

TEST(Typesetting, ALongSumBreaksBetweenItsTermsAndKeepsItsSize) {
    const Math term = math::product({math::name("c"), math::sum({math::name("a"), math::name("b")})});
    MathMetrics metrics;
    const std::vector<Box> lines = equation_lines(metrics, math::sum(std::vector(12, term)), 16);
    EXPECT_GT(lines.size(), 3);
    for (const Box& line : lines) {
        EXPECT_EQ(line.glyphs.back().index, metrics.letter(U')').glyph);
        EXPECT_EQ(line.glyphs.back().size, 1);
    }
}

TEST(Typesetting, PointingAtATermFindsItsPart) {
    const SharedPlant plant = example_to_set("two-mass");
    const Page page = page_for(plant, 0, 44);
    const auto row = std::ranges::find_if(page.rows, [&](const Page::Row& each) {
        return each.kind == Page::Kind::equation && as_text(page.equations[each.items[0].equation]).starts_with("V =");
    });
    ASSERT_NE(row, page.rows.end());
    std::vector<std::string> ids;
    for (int tenth = 0; tenth < 440; ++tenth) {
        for (const int part : page.hit({tenth / 10.0, row->baseline() - 0.2}).parts) {
            if (ids.empty() || ids.back() != plant->document->parts[part].id)
                ids.push_back(plant->document->parts[part].id);
        }
    }
    EXPECT_THAT(ids, testing::ElementsAre("spring1", "spring2", "spring3"));
}

TEST(Typesetting, SheetsHoldEveryRowOnceAndNeverEndOnAHeading) {
    const Page page = page_for(example_to_set("double-pendulum"), 1, 40);
    const Page::Row* next = page.rows.data();
    for (const std::span<const Page::Row> sheet : sheets(page, 18, 17)) {
        if (sheet.empty()) continue;
        EXPECT_EQ(sheet.data(), std::exchange(next, sheet.data() + sheet.size()));
        EXPECT_LE(sheet.back().bottom() - sheet.front().top, 18);
        EXPECT_NE(sheet.back().kind, Page::Kind::heading);
    }
    EXPECT_EQ(next, page.rows.data() + page.rows.size());
}

TEST(Typesetting, APictureHoldsTheWholeEquationAndLightsOnlyWhatIsAskedFor) {
    const Math shown =
        math::from_parts(math::call("sqrt", {math::fraction(math::name("q_ddot"), math::name("g"))}), {3});
    const auto count = [](const QImage& image, const auto& test) {
        int found = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) found += test(image.pixelColor(x, y), x, y) ? 1 : 0;
        }
        return found;
    };
    const QImage image = equation_image(shown, 40, {.size = 40, .lit = {2}});
    const auto is_yellow = [](const QColor& colour, int /*x*/, int /*y*/) { return colour.red() > colour.blue() + 40; };
    EXPECT_GT(count(image, [](const QColor& colour, int /*x*/, int /*y*/) { return colour.value() < 100; }), 300);
    EXPECT_EQ(
        count(image, [&](const QColor& colour, int x,
                         int y) { return colour != Qt::white && !image.rect().adjusted(4, 4, -4, -4).contains(x, y); }),
        0);
    EXPECT_EQ(count(image, is_yellow), 0);
    EXPECT_GT(count(equation_image(shown, 40, {.size = 40, .lit = {3}}), is_yellow), 1000);
}

TEST(Typesetting, APdfGetsTheFontAndNoPictures) {
    const Page page = page_for(example_to_set("heat-rod"), 0, 44);
    const test::ScratchFolder folder;
    {
        QPdfWriter writer(QString::fromStdString(folder.path("page.pdf")));
        writer.setResolution(72);
        QPainter painter(&writer);
        paint_rows(painter, page, page.rows, {}, {.size = 10});
    }
    EXPECT_THAT(folder.read("page.pdf"), testing::HasSubstr("LatinModernMath"));
    EXPECT_THAT(folder.read("page.pdf"), testing::Not(testing::HasSubstr("/Subtype /Image")));
}

}  // namespace
}  // namespace oscilla::typeset
