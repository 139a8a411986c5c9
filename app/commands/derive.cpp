#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "core/derivation/formats/code.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/formats/notebook.h"
#include "core/playback/tempo.h"

namespace oscilla {
namespace {

struct Derive {
    ModelArguments model;
    NearArgument near;
    Output output;
    std::string format = "text";

    [[nodiscard]] Derivation all_routes(const SharedPlant& plant) const {
        return with_small_motion(derive(*plant), plant, near.state(*plant));
    }

    [[nodiscard]] std::string written(const SharedPlant& plant) const {
        if (format == "text") return text_document(all_routes(plant), plant);
        if (format == "latex") return latex_document(all_routes(plant), plant);
        if (format == "json") return equations_as_json(*plant, near.state(*plant));
        if (format == "notebook") return notebook_file(notebook_cells(plant, tempo_of(plant).span));
        const Scheme scheme = lagrange_scheme(*plant);
        if (format == "python") return python_code(*plant, scheme);
        if (format == "c") return c_code(*plant, scheme);
        return octave_code(*plant, scheme, output.file().empty() ? "model" : output.file().stem().string());
    }
};

}  // namespace

void add_derive(CLI::App& program) {
    const auto own = std::make_shared<Derive>();
    CLI::App& command = *program.add_subcommand("derive", said("Derive a model's equations, to read or to run"));
    own->model.add_to(command);
    command
        .add_option("--format", own->format,
                    said("text and latex show every step; the others give the result (default: text)"))
        ->check(CLI::IsMember({"text", "latex", "json", "notebook", "python", "octave", "c"}));
    own->near.add_to(command);
    own->output.add_to(command);
    command.callback([own] {
        own->model.use([&](const SharedPlant& plant) {
            own->output.write(own->written(plant));
            own->output.commit();
            if (own->format == "octave") print_notes(notes_on_file_name(own->output.file(), CodeFile::octave));
            if (own->format == "python") print_notes(notes_on_file_name(own->output.file(), CodeFile::python));
        });
    });
}

}  // namespace oscilla
