#include "core/exercise/tables.h"

#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/model/json.h"

namespace oscilla {

std::string variants_json(const Variants& variants, const std::vector<std::string>& students) {
    List all;
    for (const ExerciseVariant& variant : variants.list) {
        Record parameters;
        for (std::size_t k = 0; k < variant.values.size(); ++k)
            parameters.set(variants.exercise().vary[k].parameter, variant.values[k]);
        List answers;
        for (const Answer& answer : variant.answers) answers.emplace_back(answer.value);
        Record entry;
        if (!students.empty()) entry.set("student", students.at(all.size()));
        entry.set("parameters", std::move(parameters));
        entry.set("answers", std::move(answers));
        entry.set("tolerances", List(variant.tolerances.begin(), variant.tolerances.end()));
        all.emplace_back(std::move(entry));
    }
    return write_json(Record{{"seed", static_cast<double>(variants.seed)},
                             {"redrawn", variants.redrawn},
                             {"variants", std::move(all)}},
                      2) +
           '\n';
}

std::string variants_csv(const Variants& variants, const std::vector<std::string>& students) {
    const Exercise& exercise = variants.exercise();
    std::vector<std::string> head{"variant"};
    if (!students.empty()) head.emplace_back("student");
    for (const Exercise::Grid& grid : exercise.vary) head.push_back(grid.parameter);
    for (std::size_t k = 1; k <= exercise.questions.size(); ++k) {
        for (const char* column : {"answer", "tolerance", "unit"}) head.push_back(column + std::to_string(k));
    }
    head.emplace_back("text");
    for (std::size_t k = 1; k <= exercise.questions.size(); ++k) head.push_back("question" + std::to_string(k));

    std::string text = csv_header(head);
    for (std::size_t row = 0; row < variants.list.size(); ++row) {
        const ExerciseVariant& variant = variants.list[row];
        std::vector<std::string> cells{std::to_string(row + 1)};
        if (!students.empty()) cells.push_back(csv_cell(students.at(row)));
        for (const double value : variant.values) cells.push_back(exact_text(value));
        for (std::size_t k = 0; k < variant.answers.size(); ++k) {
            const ShownUnit& unit = variants.questions[k].unit;
            cells.insert(cells.end(), {rounded_text(variant.answers[k].value * unit.factor, 10),
                                       rounded_text(variant.tolerances[k] * unit.factor, 4), csv_cell(unit.name)});
        }
        const SharedPlant plant = variants.plant_of(variant);
        const auto add_text = [&](const std::string& own) {
            cells.push_back(csv_cell(variants.givens.filled(std::string(trimmed(own)), *plant)));
        };
        add_text(exercise.text);
        for (const Exercise::Question& question : exercise.questions) add_text(question.text);
        text += join(cells, ",") + '\n';
    }
    return text;
}

}  // namespace oscilla
