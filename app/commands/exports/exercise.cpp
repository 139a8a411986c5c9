#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/exports/export_call.h"
#include "core/exercise/students.h"
#include "render/export/exercise/exercise_export.h"

namespace oscilla {
namespace {

std::map<std::string, ExerciseFormat> exercise_formats() {
    using enum ExerciseFormat;
    return {{"json", json}, {"csv", csv}, {"pdf", pdf}, {"moodle", moodle}};
}

bool are_one_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    return !a.empty() && !b.empty() &&
           std::filesystem::weakly_canonical(std::filesystem::absolute(a, ignored), ignored) ==
               std::filesystem::weakly_canonical(std::filesystem::absolute(b, ignored), ignored);
}

struct ExerciseCall {
    ModelArguments model;
    Output output;
    ExerciseRequest request;
    std::string format;
    std::string students;
    std::string key;

    [[nodiscard]] ExerciseFormat chosen_format() const {
        if (!format.empty()) return exercise_formats().at(format);
        for (const auto& [name, known] : exercise_formats()) {
            if (to_qt(output.file()).toLower().toStdString().ends_with(extension_of(known))) return known;
        }
        return ExerciseFormat::json;
    }

    /// Empty where the key has no file of its own.
    [[nodiscard]] std::filesystem::path key_file() const {
        const bool is_pdf = request.format == ExerciseFormat::pdf;
        refuse_if(is_pdf && output.file().empty(), "-o", said("a PDF needs a file"));
        refuse_if(!is_pdf && (!key.empty() || request.appends_key), key.empty() ? "--append-key" : "--key",
                  said("only a PDF has a separate key"));
        if (!request.has_key_file()) return {};
        std::filesystem::path path = key.empty() ? key_beside(output.file()) : path_from_utf8(key);
        refuse_if(!to_qt(path).endsWith(".pdf", Qt::CaseInsensitive), "--key",
                  said("the file's name must end in %1", ".pdf"));
        refuse_if(are_one_file(path, output.file()), "--key", said("the key needs another file than the sheets"));
        return path;
    }

    void read_student_list() {
        refuse_if(are_one_file(path_from_utf8(students), output.file()), "-o",
                  said("the result would overwrite the list of students"));
        try {
            request.students = read_students(read_file(path_from_utf8(students), 4));
        } catch (const Error& error) {
            throw FileError(students, error);
        }
    }

    void write(const std::filesystem::path& key_path) try {
        output.write("");  // a missing folder is refused before the work
        std::optional<ExportFile> key_draft;
        if (!key_path.empty()) key_draft.emplace(key_path);
        const ExerciseFiles files = exercise_files(request, ExportProgress(ProgressLine()));
        output.write({files.main.constData(), static_cast<std::size_t>(files.main.size())});
        if (key_draft) key_draft->write(files.key);
        if (key_draft) key_draft->commit();
        output.commit();
        for (const Message& note : files.notes) std::cerr << "oscilla: " << spell(note) << '\n';
        if (key_draft && key.empty())
            std::cerr << "oscilla: " << said("The key is in %1.", to_qt(key_path).toStdString()) << '\n';
    } catch (const WriteError& error) {
        throw FileError(to_qt(error.path()).toStdString(), error);
    }

    void run() {
        request.format = chosen_format();
        const std::filesystem::path key_path = key_file();
        if (!students.empty()) read_student_list();
        std::optional<OffscreenQt> qt;
        if (request.format <= ExerciseFormat::moodle) qt.emplace();
        catch_interrupts();
        model.use([&](const SharedPlant& plant) {
            request.plant = plant;
            write(key_path);
        });
    }
};

}  // namespace

void add_exercise(CLI::App& program) {
    const auto own = std::make_shared<ExerciseCall>();
    CLI::App& command = *program.add_subcommand(
        "exercise", said("Write a model's exercise with other numbers for each student, and its key"));
    own->model.add_to(command);
    CLI::Option* count =
        command.add_option("--count", own->request.variants.count, said("How many variants (default: 1)"))
            ->type_name("N")
            ->check(CLI::Range(1, max_variants).description(""));
    command.add_option("--students", own->students, said("A name or number on each line, in place of a count"))
        ->type_name("FILE")
        ->excludes(count);
    command
        .add_option("--seed", own->request.variants.seed,
                    said("Decides the variants (default: the exercise's own, or 1)"))
        ->type_name("N")
        ->transform([](std::string digits) {  // CLI11 would read 0815 as an octal number
            return digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
        })
        ->check(CLI::Range(0, max_seed).description(""));
    command.add_option("--format", own->format, said("Default: as the file's name ends, or else json"))
        ->check(CLI::IsMember({"json", "csv", "pdf", "moodle"}));
    own->output.add_to(command);
    CLI::Option* key =
        command.add_option("--key", own->key, said("The PDF of the key (default: NAME-key.pdf beside the sheets)"))
            ->type_name("FILE");
    command
        .add_flag("--append-key", own->request.appends_key, said("Put the key on pages of its own after the sheets"))
        ->excludes(key);
    command.callback([own] { own->run(); });
}

}  // namespace oscilla
