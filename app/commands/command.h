#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/interrupts.h"
#include "core/dynamics/plant.h"
#include "core/simulation/warnings.h"

namespace CLI {
class App;
}

/// What all subcommands share. Each is a function that adds itself to the command line and runs as its callback.
namespace oscilla {

/// A message spelled at once: help texts, and complaints about the call.
template <class... Arguments>
std::string said(const char* id, const Arguments&... arguments) {
    return spell(say(id, arguments...));
}

/// The complaint about a value without '=', or nothing. `form` is such as "NAME=VALUE".
std::string unless_assignment(const std::string& text, const std::string& form);

/// An `Error` in a named file. It ends the program with exit status 1.
class FileError : public Error {
public:
    FileError(std::string file, const Error& error) : Error(error), file_(std::move(file)) {}
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    std::string file_;
};

/// The arguments `MODEL`, `--step N` and `--set NAME=VALUE`.
class ModelArguments {
public:
    void add_to(CLI::App& command);
    /// Loads the model and runs `work` on it. Any `Error` that names no file yet is put down to the model's.
    /// With `driven`, inputs that the model links to measurements follow these, unless `--set` names them.
    void use(const std::function<void(const SharedPlant&)>& work, bool driven = true) const;
    /// The bytes of the model's file; none for an example or a pipe.
    [[nodiscard]] std::string file_bytes() const;

private:
    [[nodiscard]] Document load() const;

    const CLI::App* command_ = nullptr;
    std::string source_;
    std::optional<int> step_;
    std::vector<std::string> assignments_;
};

/// As `ModelArguments::use`, for a model without further arguments.
void use_model(const std::string& source, const std::function<void(const SharedPlant&)>& work);

/// Standard output, or the file of `-o`, which changes only on `commit`.
class Output {
public:
    void add_to(CLI::App& command);
    void write(std::string_view text);
    void commit();
    /// Empty for standard output.
    [[nodiscard]] std::filesystem::path file() const { return path_from_utf8(path_); }

private:
    void refuse_to_replace_model() const;
    template <class Work>
    void guarded(Work work);

    const CLI::App* command_ = nullptr;
    std::string path_;
    std::optional<AtomicFile> file_;
    std::chrono::steady_clock::time_point next_flush_;
};

/// On standard error.
void print_warnings(const Warnings& warnings);

/// An option whose number is read with a decimal point in every locale and must lie in [low, high].
void add_number(CLI::App& command, const std::string& name, double& number, double low, double high,
                const std::string& help, bool required = false);

void add_simulate(CLI::App& program);
void add_events(CLI::App& program);
/// `analyze` and `response`.
void add_linear_analyses(CLI::App& program);
/// `lqr`, `pid`, `place`, `observer`, `margins` and `locus`.
void add_control_analyses(CLI::App& program);
/// `sweep`, `verify`, `spectrum` and `poincare`.
void add_run_analyses(CLI::App& program);
/// `table` and `identify`.
void add_identification(CLI::App& program);
void add_derive(CLI::App& program);
void add_render(CLI::App& program);
void add_site(CLI::App& program);
void add_plot(CLI::App& program);
void add_report(CLI::App& program);
void add_exercise(CLI::App& program);
void add_steps(CLI::App& program);
void add_examples(CLI::App& program);
/// `schema`, `completion` and `manpage`.
void add_references(CLI::App& program, const std::string& version);

}  // namespace oscilla
