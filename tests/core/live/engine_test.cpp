#include "core/live/engine.h"

#include <cmath>
#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/json.h"
#include "tests/support/models.h"

namespace oscilla {
namespace {

using testing::HasSubstr;

/// x = 0.2·cos(2t) as it stands.
constexpr const char* swinging_block = R"("parameters": {"m": 2, "c": {"value": 8, "min": 0, "max": 100}, "x0": 0.2},
    "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
              {"id": "block", "type": "mass", "at": [1.5, 0], "mass": "m", "coordinate": "x", "start": "x0"},
              {"id": "spring", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"}],
    "plots": [{"type": "time", "signals": ["x"]}], "view": {"speed": 1, "span": 10, "sliders": ["m", "c", "x0"]},
    "lesson": [{"title": "Stiff", "set": {"c": 32}, "until": 0.3, "show": ["plots", "twins", "linear_ghost"]}])";

class LiveEngine : public testing::Test {
protected:
    LiveEngine() { open(test::document_from(swinging_block)); }

    void open(const Document& document) {
        send(write_json(Record{{"do", "open"}, {"model", live::packed_model(document)}}));
    }

    Value send(const std::string& command) {
        reply = engine.answer("[" + command + "]");
        return reply.fields["results"].item(0);
    }

    Value show(double elapsed = 0) {
        return send(write_json(
            Record{{"do", "show"}, {"elapsed", elapsed}, {"size", Vec2{600, 300}}, {"plots", List()}}))["frame"];
    }

    /// The frame once nothing is left to record.
    Value rest() {
        Value frame = show();
        while (frame["busy"].flag() && !frame["transport"]["playing"].flag()) frame = show();
        return frame;
    }

    Value play_to(double time) {
        send(R"({"do": "play", "on": true})");
        Value frame = show();
        while (frame["transport"]["playing"].flag() && frame["transport"]["time"].number() < time - 1e-12)
            frame = show(std::min(time - frame["transport"]["time"].number(), 0.05));
        send(R"({"do": "play", "on": false})");
        return rest();
    }

    [[nodiscard]] std::vector<double> numbers(const Value& run) const {
        const auto first = reply.numbers.begin() + static_cast<int>(run.item(0).number());
        return {first, first + static_cast<int>(run.item(1).number())};
    }

    /// The largest distance of the first plot's last curve from a function of time.
    double curve_error(const std::function<double(double)>& expected) {
        const Value curve = rest()["charts"].item(0)["curves"].list().back();
        const std::vector<double> times = numbers(curve["x"]);
        const std::vector<double> values = numbers(curve["y"]);
        double error = times.size() > 200 ? 0 : HUGE_VAL;
        for (std::size_t k = 0; k < times.size(); ++k)
            error = std::max(error, std::abs(values[k] - expected(times[k])));
        return error;
    }

    live::Engine engine;
    live::Reply reply;
};

TEST_F(LiveEngine, WhilePausedASliderChangesTheWholeRun) {
    EXPECT_LT(curve_error([](double t) { return 0.2 * std::cos(2 * t); }), 1e-6);
    send(R"({"do": "slide", "name": "c", "position": 0.5})");
    EXPECT_LT(curve_error([](double t) { return 0.2 * std::cos(5 * t); }), 1e-6);
}

TEST_F(LiveEngine, WhilePlayingAValueActsFromNowOn) {
    play_to(1);
    send(R"({"do": "play", "on": true})");
    send(R"({"do": "type", "name": "m", "text": "500 g"})");
    show();
    send(R"({"do": "play", "on": false})");
    EXPECT_LT(curve_error([](double t) {
                  return t <= 1 ? 0.2 * std::cos(2 * t)
                                : 0.2 * std::cos(2) * std::cos(4 * (t - 1)) - 0.1 * std::sin(2) * std::sin(4 * (t - 1));
              }),
              1e-6);
}

TEST_F(LiveEngine, AFaultyValueIsNamedAndHoldsTheRunUntilItIsMended) {
    send(R"({"do": "type", "name": "m", "text": "-1"})");
    EXPECT_EQ(rest()["problems"].item(0).text(), "part 'block', field 'mass': must be greater than 0, but is -1.");
    EXPECT_EQ(play_to(1)["transport"]["time"].number(), 0);
    EXPECT_THAT(send(R"({"do": "type", "name": "m", "text": "2 +"})")["error"].text(),
                testing::Not(testing::IsEmpty()));
    EXPECT_THAT(send(R"({"do": "restore", "name": "g", "text": "2"})")["error"].text(), HasSubstr("no slider 'g'"));
    send(R"({"do": "type", "name": "m", "text": "8"})");
    EXPECT_LT(curve_error([](double t) { return 0.2 * std::cos(t); }), 1e-6);
    EXPECT_THAT(rest()["problems"].list(), testing::IsEmpty());
}

TEST_F(LiveEngine, AfterABlowUpOtherValuesStartTheRunAfresh) {
    const std::vector<double> picture = numbers(rest()["scene"]["shapes"]);
    send(R"({"do": "type", "name": "c", "text": "-1e6"})");
    EXPECT_THAT(play_to(1)["problems"].item(0).text(), HasSubstr("blows up"));
    send(R"({"do": "type", "name": "c", "text": "8"})");
    EXPECT_EQ(rest()["transport"]["time"].number(), 0);
    EXPECT_EQ(numbers(rest()["scene"]["shapes"]), picture);
}

TEST_F(LiveEngine, AStepTellsWhatItNamesAndTheModelLacks) {
    Document document = test::document_from(swinging_block);
    document.lesson.steps[0].values.set("k", 3);
    open(document);
    send(R"({"do": "step", "index": 0})");
    EXPECT_THAT(rest()["problems"].item(0).text(), HasSubstr("no parameter or input 'k'"));
}

TEST_F(LiveEngine, AFileOfModesHoldsEachShapeOnceAndNothingPinned) {
    const auto file = [&](const char* kind) {
        return send(write_json(Record{{"do", "linear"},
                                      {"csv", kind},
                                      {"pinned", Record{{"c", 50}}},
                                      {"sizes", Record{{kind, Vec2{300, 200}}}}}))["text"]
            .text();
    };
    EXPECT_EQ(file("modes"), "coordinate,0.318 Hz\n1,1\n");
    EXPECT_THAT(file("poles"), testing::StartsWith("Re s (1/s),Im s (1/s)\n"));
}

TEST_F(LiveEngine, ARopeThatWouldPushIsToldWithItsTime) {
    open(test::document_from(
        R"~("parts": [{"id": "hook", "type": "anchor", "at": [0, 2], "motion": [0, "-0.2*cos(10*t)"]},
        {"id": "y", "type": "mass", "at": [0, 1], "mass": 1, "track": "pi/2"},
        {"id": "rope", "type": "rope", "route": ["hook", "y"]}])~"));
    // The hook's acceleration 20·cos(10·t) falls below −g at 0.2083 s.
    EXPECT_THAT(play_to(0.5)["problems"].item(0).text(), testing::AllOf(HasSubstr("push"), HasSubstr("0.208")));
}

TEST_F(LiveEngine, AHeldBodyComesToRestBetweenTheHandAndTheSpring) {
    send(R"({"do": "restore", "name": "x0", "text": "0"})");
    send(R"({"do": "push", "direction": [1, 0]})");
    const std::vector<double> held = numbers(play_to(3)["charts"].item(0)["curves"].item(0)["y"]);
    EXPECT_GT(*std::ranges::max_element(held), 1e-3);
    // Let go at rest at t = 3, it swings about 0 with its own period.
    const double start = std::stod(show()["charts"].item(0)["curves"].item(0)["reading"].text());
    send(write_json(Record{{"do", "seek"}, {"time", 3 + std::numbers::pi}}));
    EXPECT_NEAR(std::stod(rest()["charts"].item(0)["curves"].item(0)["reading"].text()), start, 0.01 * start);
}

TEST_F(LiveEngine, AStepHasItsValuesAndCompanionsAndPausesOnce) {
    send(R"({"do": "step", "index": 0})");
    const List curves = rest()["charts"].item(0)["curves"].list();
    EXPECT_EQ(curves.size(), 11U);  // eight twins, the ghost, the run, and the ghost's entry in the legend
    EXPECT_DOUBLE_EQ(play_to(1)["transport"]["time"].number(), 0.3);
    EXPECT_NEAR(play_to(1)["transport"]["time"].number(), 1, 1e-9);
    const Document saved = read_document(send(R"({"do": "save"})")["text"].text());
    EXPECT_LT(
        test::simulate(test::plant_from(saved), 1, 0.1).distance("x", [](double t) { return 0.2 * std::cos(4 * t); }),
        1e-6);
    EXPECT_THAT(send(R"({"do": "step", "index": 1})")["error"].text(), HasSubstr("no step 2"));
}

TEST_F(LiveEngine, QueriesTakeTheirOwnValues) {
    EXPECT_EQ(send(R"({"do": "table", "values": {"c": 18}, "duration": 1, "interval": 1})")["columns"].number(), 3);
    EXPECT_THAT(reply.numbers, testing::Pointwise(testing::DoubleNear(1e-7),
                                                  {0.0, 0.2, 0.0, 1.0, 0.2 * std::cos(3), -0.6 * std::sin(3)}));
    EXPECT_NEAR(
        send(R"({"do": "linear", "step": 0, "sizes": {"poles": [300, 200]}})")["poles"].item(0).item(1).number(), 4,
        1e-9);
    EXPECT_THAT(send(R"({"do": "table", "duration": 1e8, "interval": 1})")["error"].text(), HasSubstr("at most"));
    EXPECT_THAT(send(R"({"do": "table", "duration": 1, "interval": 0})")["error"].text(), HasSubstr("interval"));
    EXPECT_THAT(send("{")["error"].text(), HasSubstr("line 1"));
}

TEST_F(LiveEngine, ThinningKeepsTheEnvelopeOfADenseCurve) {
    send(R"({"do": "type", "name": "c", "text": "2e5"})");
    const std::vector<double> values = numbers(rest()["charts"].item(0)["curves"].item(0)["y"]);
    EXPECT_LT(values.size(), 3000U);
    for (std::size_t k = 0; k + 40 < values.size(); k += 40)
        EXPECT_GT(*std::max_element(&values[k], &values[k + 40]), 0.19) << k;
}

TEST_F(LiveEngine, EveryExampleOutlastsRandomCommands) {
    std::mt19937 random(17);
    const auto among = [&](double high) { return std::uniform_real_distribution(0.0, high)(random); };
    for (const Example& example : examples()) {
        open(read_document(std::string(example.text)));
        const List sliders = show()["sliders"].list();
        for (int k = 0; k < 12; ++k) {
            const std::string name = sliders.empty() ? "none" : sliders[random() % sliders.size()]["name"].text();
            const std::vector<Record> commands{{{"do", "slide"}, {"name", name}, {"position", among(0.6)}},
                                               {{"do", "type"}, {"name", name}, {"text", "-1"}},
                                               {{"do", "play"}, {"on", k % 3 > 0}},
                                               {{"do", "seek"}, {"time", among(0.1)}},
                                               {{"do", "grab"}, {"at", Vec2{among(600), among(300)}}, {"reach", 500}},
                                               {{"do", "drag"}, {"at", Vec2{among(600), among(300)}}},
                                               {{"do", "pin"}, {"on", true}},
                                               {{"do", "choose"}},
                                               {{"do", "mode"}, {"index", 0}},
                                               {{"do", "reset"}},
                                               {{"do", "csv"}, {"index", 0}}};
            const std::string command = write_json(commands[random() % commands.size()]);
            send(command);
            ASSERT_FALSE(numbers(show(0.01)["scene"]["shapes"]).empty()) << example.name << command;
        }
    }
}

TEST_F(LiveEngine, ABeamIsPluckedFromTheKeyboardAndShowsItsExactRoots) {
    open(test::document_from(R"("parts": [{"id": "b", "type": "beam", "elements": 3, "bending_stiffness": 1,
        "mass_per_length": 1, "damping": 0.01}, {"id": "tip", "type": "probe", "on": "b", "at": 1}])"));
    EXPECT_TRUE(show()["pullable"].flag());
    send(R"({"do": "push", "direction": [0, 1]})");
    play_to(1);
    const test::Table tip = test::table_from_csv(send(R"({"do": "csv", "index": 0})")["text"].text());
    const auto pulled = std::ranges::lower_bound(tip.columns.at(0), 0.9) - tip.columns.at(0).begin();
    EXPECT_GT(tip.columns.at(1).at(pulled), 1e-3);
    EXPECT_THAT(
        write_json(send(R"({"do": "linear", "step": -1, "values": {}, "sizes": {"modes": [400, 200]}})")["notes"]),
        HasSubstr("The exact value is 4.69409."));
}

TEST_F(LiveEngine, ReadsAnAnswerInTheUnitOfItsQuestion) {
    const auto read = [&](const char* text, const char* unit) {
        return send(write_json(Record{{"do", "read"}, {"text", text}, {"unit", unit}}));
    };
    for (const char* text : {"250", "250 mm", "0,25 m", "25cm", "1000/4", "2.5e2"})
        EXPECT_NEAR(read(text, "mm")["number"].number(), 250, 1e-12) << text;
    EXPECT_NEAR(read("pi/2", "rad")["number"].number(), 1.5707963, 1e-7);
    EXPECT_NEAR(read("0.5 rad", "°")["number"].number(), 28.6478898, 1e-7);
    EXPECT_EQ(read("−5 %", "%")["number"].number(), -5);
    for (const char* text : {"", "3 kg", "sqrt(c/m)", "1/0", "1,000"})
        EXPECT_NE(read(text, "mm")["error"].text(), "") << text;
}

}  // namespace

}  // namespace oscilla
