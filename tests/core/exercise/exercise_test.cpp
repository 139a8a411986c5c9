#include <cmath>
#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/editing/naming.h"
#include "core/exercise/grid.h"
#include "core/exercise/students.h"
#include "core/exercise/suggestions.h"
#include "core/exercise/tables.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using std::numbers::pi;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// m·ẍ + d·ẋ + c·x = m·g from rest, with x downwards.
Document hanging(const std::string& exercise) {
    return document_from(R"json("parameters": {"m": 2, "c": 80, "d": 1, "unused": 7},
        "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                  {"id": "block", "type": "mass", "at": [0, -1], "mass": "m", "coordinate": "x", "track": "-pi/2"},
                  {"id": "coil", "type": "spring", "from": "o", "to": "block", "stiffness": "c"},
                  {"id": "pot", "type": "damper", "from": "o", "to": "block", "damping": "d"}],
        "exercise": {)json" +
                         exercise + '}');
}

Variants drawn(const Document& document, int count, int threads = 0) {
    return draw_variants(plant_from(document), {count, {}, threads});
}

std::string notes_of(const Variants& variants) {
    std::string text;
    for (const Message& note : variants.notes) text += spell(note) + '\n';
    return text;
}

std::string fault_of(const std::string& exercise) {
    return refusal_of([&] { drawn(hanging(exercise), 1); });
}

/// SplitMix64 from 1234567 gives 6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431.
TEST(ExerciseGrid, FollowsThePublishedSequenceInTheOrderOfTheNames) {
    GridDraw draw({{"b", 0, 99.9, 0.1}, {"a", 0, 999, 1}}, 1234567);
    EXPECT_THAT(draw.next().value(), ElementsAre(97.3, 317));
    EXPECT_THAT(draw.next().value(), ElementsAre(43.1, 423));
}

TEST(ExerciseGrid, GivesEachPointOnceAndThenEnds) {
    std::mt19937 dice(3);
    for (int round = 0; round < 50; ++round) {
        const int first = static_cast<int>(dice() % 40) - 20;
        const int count = 1 + static_cast<int>(dice() % 12);
        std::multiset<std::vector<double>> expected;
        for (int k = 0; k < count; ++k) expected.insert({{(first + k) / 10.0, 1}, {(first + k) / 10.0, 3}});
        GridDraw draw({{"p", first / 10.0, (first + count - 1) / 10.0, 0.1}, {"q", 1, 4, 2}}, dice());
        std::multiset<std::vector<double>> points;
        while (const std::optional<std::vector<double>> point = draw.next()) points.insert(*point);
        EXPECT_EQ(points, expected);
    }
}

TEST(ExerciseAnswers, AreTheClosedFormsBelowAndAboveTheCriticalDamping) {
    const Variants all =
        drawn(hanging(R"json("vary": {"m": {"from": 1, "to": 3, "step": 0.5}, "d": {"from": 4, "to": 44, "step": 20}},
        "questions": [{"answer": "omega(1)"}, {"answer": "zeta(1)"}, {"answer": "rest(coil.force)"},
                      {"answer": "max(max(x - rest(x)), 0)", "duration": 1}])json"),
              15);
    ASSERT_EQ(all.list.size(), 15U);
    for (const ExerciseVariant& variant : all.list) {
        const double m = variant.values[0];
        const double zeta = variant.values[1] / (2 * std::sqrt(80 * m));
        EXPECT_NEAR(variant.answers[0].value, std::sqrt(80 / m), 1e-9);
        EXPECT_NEAR(variant.answers[1].value, zeta, 1e-9);
        EXPECT_NEAR(variant.answers[2].value, m * 9.81, 1e-8);
        const double overshoot = zeta < 1 ? m * 9.81 / 80 * std::exp(-pi * zeta / std::sqrt(1 - zeta * zeta)) : 0;
        if (zeta < 0.5 || zeta > 1) {
            EXPECT_NEAR(variant.answers[3].value, overshoot, 1e-7);
        }
    }
}

TEST(ExerciseAnswers, AHeatMassHasTheTimeConstantCapacityOverConductance) {
    const Document warm = document_from(R"json("parts": [{"id": "T", "type": "heat_mass", "capacity": 600},
        {"id": "wall", "type": "conductor", "from": "T", "to": {"temperature": 5}, "conductance": 4}],
        "exercise": {"questions": [{"answer": "tau(1)", "unit": "min"}]})json");
    const Variants all = drawn(warm, 1);
    EXPECT_NEAR(all.list[0].answers[0].value, 150, 1e-7);
    EXPECT_DOUBLE_EQ(all.questions[0].unit.factor, 1.0 / 60);
}

TEST(ExerciseAnswers, UnitsAreConvertedOrDoubted) {
    const Variants all =
        drawn(hanging(R"json("questions": [{"answer": "omega(1)", "unit": "Hz"}, {"answer": "m*9.81/c", "unit": "mm"},
        {"answer": "rest(x)"}, {"answer": "zeta(1)", "unit": "%"}, {"answer": "rest(x)", "unit": "N"}, {"answer": "3*c", "unit": "bar"},
        {"answer": "m*c", "unit": "kg·N/m"}])json"),
              1);
    EXPECT_DOUBLE_EQ(all.questions[0].unit.factor, 1 / (2 * pi));
    EXPECT_DOUBLE_EQ(all.questions[1].unit.factor, 1000);
    EXPECT_EQ(all.questions[2].unit.name, "m");
    EXPECT_EQ(all.questions[3].unit.factor, 100);
    EXPECT_THAT(split(notes_of(all), '\n'),
                testing::ElementsAre(testing::StartsWith("Question e): its formula gives m"),
                                     testing::StartsWith("Question f): the unit 'bar'"), ""));
}

TEST(ExerciseAnswers, AFrequencyIsCountedInCyclesInAnyUnit) {
    const Variants all = drawn(hanging(R"json("questions": [{"answer": "omega(1)", "unit": "1/min"},
        {"answer": "omega(1)/(2*pi)", "unit": "1/min"}, {"answer": "sqrt(c/m)/2/pi", "unit": "U/min"},
        {"answer": "2*omega(1)", "unit": "Hz"}, {"answer": "sqrt(c/m)", "unit": "rpm"}])json"),
                               1);
    const double per_minute = 30 / pi * std::sqrt(all.plant->evaluate("c/m"));
    for (int k = 0; k < 3; ++k)
        EXPECT_NEAR(all.list[0].answers[k].value * all.questions[k].unit.factor, per_minute, 1e-7) << k;
    EXPECT_THAT(split(notes_of(all), '\n'),
                testing::ElementsAre(testing::StartsWith("Question d): for the unit Hz"),
                                     testing::StartsWith("Question e): for the unit rpm"), ""));
}

TEST(ExerciseAnswers, AFormulaThatConvertsByItselfIsDoubted) {
    const SharedPlant plant = plant_from(hanging(""));
    const auto doubt = [&](const char* answer, const char* unit) {
        Exercise::Question question;
        question.answer = answer;
        question.unit = unit;
        return spell(pose_question(*plant, question).doubt);
    };
    for (const auto& [answer, unit] : {std::pair{"60*omega(1)/(2*pi)", "1/min"},
                                       {"30*omega(1)/pi", "rpm"},
                                       {"1000*rest(x)", "mm"},
                                       {"180/pi*atan(m)", "°"},
                                       {"100*zeta(1)", "%"},
                                       {"m*c/1000", "kN"}})
        EXPECT_THAT(doubt(answer, unit), testing::HasSubstr("by itself")) << answer;
    EXPECT_EQ(doubt("2*rest(x)", "mm"), "");
}

TEST(ExerciseVariants, AHiddenValueThatVariesIsNoted) {
    const std::string rest =
        R"json("vary": {"m": {"from": 1, "to": 2, "step": 1}}, "hide": ["m"], "questions": [{"answer": "omega(1)"}])json";
    EXPECT_THAT(notes_of(drawn(hanging(rest), 1)), testing::HasSubstr("m varies but is hidden"));
    EXPECT_EQ(notes_of(drawn(hanging(R"("text": "It weighs {{m}}.", )" + rest), 1)), "");
}

TEST(ExerciseVariants, UnstableOnesAreDrawnAgainWhateverTheCountAndTheThreads) {
    Document document = hanging(
        R"json("vary": {"k": {"from": -199, "to": 199, "step": 2}}, "questions": [{"answer": "2*m"}, {"answer": "omega(1)"}])json");
    document.parameters.push_back({"k", 1});
    document.part("coil")->fields.set("stiffness", {});
    document.part("coil")->fields.set("law", "k*stretch");
    document.gravity = 0;
    const Variants many = drawn(document, 30, 3);
    const Variants few = drawn(document, 4, 1);
    GridDraw draw(document.exercise->vary, 1);
    int unstable = 0;
    for (const ExerciseVariant& variant : many.list) {
        double k = draw.next()->front();
        for (; k < 0; k = draw.next()->front()) ++unstable;
        EXPECT_THAT(variant.values, ElementsAre(k));
    }
    EXPECT_EQ(many.redrawn, unstable);
    EXPECT_THAT(notes_of(many), testing::AllOf(HasSubstr("question b)"), HasSubstr("unstable")));
    for (std::size_t k = 0; k < few.list.size(); ++k) {
        EXPECT_EQ(few.list[k].values, many.list[k].values);
        EXPECT_EQ(few.list[k].tolerances, many.list[k].tolerances);
    }
    document.exercise->vary[0] = {"k", -39, 1, 2};
    EXPECT_THAT(refusal_of([&] { drawn(document, 2); }),
                testing::AllOf(HasSubstr("exercise.questions.2"), HasSubstr("1 of the 21")));
}

TEST(ExerciseVariants, ASmallGridRepeatsAndSaysSo) {
    const Variants all = drawn(
        hanging(R"json("vary": {"m": {"from": 0, "to": 2, "step": 1}}, "questions": [{"answer": "c/m"}])json"), 5);
    EXPECT_EQ(all.list[0].values[0] + all.list[1].values[0], 3);
    EXPECT_EQ(all.list[4].values, all.list[0].values);
    EXPECT_THAT(notes_of(all), testing::AllOf(HasSubstr("model is faulty: 1"), HasSubstr("only 2")));
}

TEST(ExerciseVariants, AnAnswerNearZeroHasAnAbsoluteTolerance) {
    const Variants all =
        drawn(hanging(R"json("vary": {"d": {"from": 20, "to": 24, "step": 1}}, "questions": [{"answer": "d - 22"},
        {"answer": "0.1*d + 0.2*d - 0.3*d", "unit": "mm"}, {"answer": "final(x_dot)", "duration": 8}, {"answer": "d - 22", "absolute_tolerance": 0.015}])json"),
              5);
    for (const ExerciseVariant& variant : all.list) {
        const double size = std::abs(variant.values[0] - 22);
        EXPECT_NEAR(variant.tolerances[0], size == 0 ? 0.001 : 0.01 * size, 1e-12);
        EXPECT_EQ(variant.answers[1].value, 0);
        EXPECT_THAT(variant.tolerances[1], testing::DoubleNear(1e-6, 1e-6));
        EXPECT_EQ(variant.answers[2].value, 0);
        EXPECT_THAT(variant.tolerances[2], testing::AllOf(testing::Gt(1e-5), testing::Lt(0.01)));
        EXPECT_DOUBLE_EQ(variant.tolerances[3], size == 2 ? 0.02 : 0.015);
    }
}

TEST(ExerciseVariants, MistakesAreRefusedWithTheirPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"json("questions": [{"answer": "m"}, {"answer": "max(x)"}])json", "questions.2.duration"},
        {R"json("questions": [{"answer": "x"}])json", "changes with time"},
        {R"json("questions": [{"answer": "rest(y)"}])json", "questions.1.answer': the name 'y' is not known"},
        {R"json("questions": [{"answer": "omega(0)"}])json", "counted from 1"},
        {R"json("questions": [{"answer": "omega(2)"}])json", "there is no omega(2)"},
        {R"json("questions": [{"answer": "peak(x)"}])json", "no function 'peak'"},
        {R"json("questions": [{"answer": "m", "tolerance": 5}])json", "questions.1.tolerance"},
        {R"json("questions": [{"answer": "settling(x)", "duration": 1}])json", "does not settle"},
        {R"json("questions": [{"anwser": "m"}])json", "Did you mean 'answer'"},
        {R"json("text": "{{k}}")json", "exercise.text': {{k}} names no"},
        {R"json("hide": ["k"])json", "exercise.hide"},
        {R"json("seed": 1.5)json", "exercise.seed"},
        {R"json("vary": {"k": {"from": 1, "to": 2, "step": 1}})json", "exercise.vary.k"},
        {R"json("vary": {"m": {"from": 1, "to": 2}})json", "vary.m.step': is missing"},
        {R"json("vary": {"m": {"from": 1, "to": 2, "step": 0}})json", "vary.m.step"},
        {R"json("vary": {"m": {"from": 1, "to": 2, "step": 1e-300}})json", "too fine"},
        {R"json("vary": {"m": {"from": 3, "to": 2, "step": 1}})json", "vary.m.to"}};
    for (const auto& [exercise, cause] : cases) EXPECT_THAT(fault_of(exercise), HasSubstr(cause));
}

TEST(ExerciseGivens, AreWhatIsNeededAndNotWhatIsAsked) {
    const auto names = [](const Variants& all) {
        std::vector<std::string> listed;
        for (const Given& given : all.givens.listed(*all.plant)) listed.push_back(given.name);
        return listed;
    };
    EXPECT_THAT(names(drawn(hanging(R"json("questions": [{"answer": "omega(1)"}])json"), 1)),
                ElementsAre("m", "c", "d", "g"));
    EXPECT_THAT(
        names(drawn(
            hanging(R"json("hide": ["d"], "questions": [{"answer": "c"}, {"answer": "max(x)", "duration": 1}])json"),
            1)),
        ElementsAre("m", "g", "x", "x_dot"));
    EXPECT_THAT(notes_of(drawn(hanging(R"json("questions": [{"answer": "m*omega(1)^2"}])json"), 1)),
                HasSubstr("value of c is its answer"));
}

TEST(ExerciseGivens, FillPlaceholdersInTextAndInFormulas) {
    Document document = hanging(R"json("text": "{{m}}, \\$ {{ c }}, $\\frac{{{m}}}{2}$ {{1}}")json");
    set_value(document, "m", 2.5e-7);
    const SharedPlant plant = plant_from(document);
    EXPECT_EQ(GivenValues(*plant).filled(document.exercise->text, *plant),
              "2.5·10⁻⁷\u00a0kg, \\$ 80\u00a0N/m, $\\frac{{2.5\\cdot 10^{-7}\\,\\text{kg}}}{2}$ {{1}}");
    EXPECT_EQ(given_text(pi / 6, "rad"), "30°");
    EXPECT_EQ(given_text(-0.25, "rad"), "−0.25\u00a0rad");
}

TEST(ExerciseInTheModel, IsSavedAndFollowsRenamingAndDeleting) {
    Document document =
        hanging(R"json("title": "T", "text": "{{m}} and m", "vary": {"m": {"from": 1, "to": 2, "step": 0.5},
        "d": {"from": 1, "to": 2, "step": 1}}, "hide": ["d"], "seed": 9, "questions": [{"text": "Q", "answer": "m*max(x - rest(x))",
        "unit": "mm", "tolerance": 0.02, "absolute_tolerance": 1, "duration": 2}, {"answer": "rest(coil.force)"}, {"answer": "2 * c"}])json");
    EXPECT_EQ(read_document(write_document(document)), document);
    rename_symbol(document, "m", "M");
    rename_symbol(document, "x", "y");
    rename_part(document, "coil", "spring");
    const Document before = document;
    document.parts.pop_back();
    sweep_up(before, document);
    const Exercise& exercise = *document.exercise;
    EXPECT_EQ(exercise.text, "{{M}} and m");
    EXPECT_THAT(exercise.vary, ElementsAre(Exercise::Grid{"M", 1, 2, 0.5}));
    EXPECT_THAT(exercise.questions[0].answer, testing::MatchesRegex("M ?\\* ?max\\(y ?- ?rest\\(y\\)\\)"));
    EXPECT_EQ(exercise.questions[1].answer, "rest(spring.force)");
    EXPECT_EQ(exercise.questions[2].answer, "2 * c");
    EXPECT_TRUE(exercise.hide.empty());
}

TEST(ExerciseStudents, ListsReadAsPeopleSaveThem) {
    EXPECT_THAT(read_students("\xEF\xBB\xBF"
                              "Ada\r\n\r\n  007 \r\nO'Neil; <b>\n"),
                ElementsAre("Ada", "007", "O'Neil; <b>"));
    EXPECT_THAT(read_students("Nachname;Vorname;\rM\xFCller;\"Jo; \"\"J\"\"\";\r;;\r"),
                ElementsAre("Müller, Jo; \"J\""));
    EXPECT_THAT(read_students("\"Roe, Ann\"\nDoe, Bo\n"), ElementsAre("Roe, Ann", "Doe, Bo"));
    EXPECT_THAT(refusal_of([] { read_students(" \n"); }), HasSubstr("no student"));
    EXPECT_THAT(refusal_of([] { read_students(std::string("PK\3\4\x14\0\6\0abcdefgh", 16)); }),
                HasSubstr("no text file"));
}

TEST(ExerciseTables, NamesAndTextsStayText) {
    const Variants all = drawn(
        hanging(R"json("text": "-{{m}}, \"so\"", "questions": [{"text": "@Q", "answer": "-m/c", "unit": "mm"}])json"),
        1);
    EXPECT_EQ(variants_csv(all, {"=1+1"}),
              "variant,student,answer1,tolerance1,unit1,text,question1\n"
              "1,'=1+1,-25,0.25,mm,\"'-2\u00a0kg, \"\"so\"\"\",'@Q\n");
}

TEST(ExerciseSuggestions, SuitTheModel) {
    const SharedPlant plant = plant_from(hanging(""));
    std::vector<std::string> answers;
    for (const Exercise::Question& question : suggested_questions(plant, 2)) answers.push_back(question.answer);
    EXPECT_THAT(answers, testing::IsSupersetOf({"omega(1)", "zeta(1)", "rest(x)", "max(abs(x))", "settling(x)",
                                                "abs(rest(coil.force))"}));
    EXPECT_THAT(answers, Not(testing::Contains("abs(rest(pot.force))")));
    EXPECT_EQ(suggested_grid(*plant, "m"), (Exercise::Grid{"m", 1.4, 2.6, 0.1}));
}

/// Atwood's machine falls with g/5, so the light side carries 1.2·g and the heavy side 1.6·g.
TEST(ExerciseSuggestions, TheLargestForceOfARopeIsThatOfAnySection) {
    for (const std::string masses : {R"("m1": 1, "m2": 2)", R"("m1": 2, "m2": 1)"}) {
        const SharedPlant plant = plant_from(R"("gravity": 10, "parameters": {)" + masses + R"(}, "parts": [
            {"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "drum", "type": "link", "hinge": "o", "length": 0.5, "mass": 1, "com": 0, "inertia": 0.5},
            {"id": "a", "type": "mass", "at": [-0.5, -9], "track": "pi/2", "mass": "m1"},
            {"id": "b", "type": "mass", "at": [0.5, -9], "track": "pi/2", "mass": "m2"},
            {"id": "rope", "type": "rope", "route": ["a", {"around": "drum", "radius": 0.5, "sense": "clockwise"}, "b"]}])");
        const Exercise::Question asked = suggested_questions(plant, 1).back();
        EXPECT_EQ(asked.unit, "N");
        EXPECT_NEAR(AnswerFinder(plant, {}).answer(pose_question(*plant, asked)).value, 16, 1e-6) << asked.answer;
    }
}

/// The answers of the gallery's exercises, from Newton's law and not from the formulas that the files hold.
TEST(ExerciseExamples, HaveTheirTextbookAnswers) {
    using Closed = std::function<std::vector<double>(const std::vector<double>&)>;
    const double g = 9.81;
    const std::vector<std::pair<std::string, Closed>> cases{
        {"resonance",
         [](const auto& v) {
             const double omega = std::sqrt(v[3] / v[2]);
             const double eta = 2 * pi * v[0] / omega;
             return std::vector{v[1] / v[3], omega / (2 * pi),
                                v[1] / v[3] / std::hypot(1 - eta * eta, eta * v[4] / (v[2] * omega))};
         }},
        {"hinged-bar",
         [g](const auto& v) {
             const double mass = v[3] / 3 + v[2];
             return std::vector{3 * g * (v[3] / 2 + v[2]), std::sqrt(v[0] / 9 / mass),
                                4 * v[1] / 9 / (2 * std::sqrt(v[0] / 9 * mass))};
         }},
        {"rolling-disc",
         [](const auto& v) {
             const double omega = std::sqrt(v[1] / ((1 + v[0]) * v[2]));
             return std::vector{2 * pi / omega, 0.6 * omega, 0.6 * v[1] * v[0] / (1 + v[0])};
         }},
        {"rough-slope",
         [g](const auto& v) {
             const double slowing = g * (std::sin(v[0]) + v[1] * std::cos(v[0]));
             return std::vector{v[3] * g * std::cos(v[0]), v[2] / slowing, v[2] * v[2] / (2 * slowing)};
         }},
        {"two-mass", [](const auto& v) {
             const double a = (v[2] + v[3]) / v[0];
             const double b = (v[3] + v[4]) / v[1];
             const double root = std::sqrt((a - b) * (a - b) / 4 + v[3] * v[3] / (v[0] * v[1]));
             const double first = 10 / (v[2] + 1 / (1 / v[3] + 1 / v[4]));
             return std::vector{std::sqrt((a + b) / 2 - root), std::sqrt((a + b) / 2 + root),
                                first * v[3] / (v[3] + v[4])};
         }}};
    for (const auto& [name, closed] : cases) {
        const Variants all = drawn(load_model("example:" + name), 15);
        EXPECT_EQ(notes_of(all), "") << name;
        for (const ExerciseVariant& variant : all.list) {
            const std::vector<double> expected = closed(variant.values);
            for (std::size_t k = 0; k < expected.size(); ++k)
                EXPECT_NEAR(variant.answers.at(k).value / expected[k], 1, 1e-6) << name << k;
        }
    }
}

}  // namespace
}  // namespace oscilla::test
