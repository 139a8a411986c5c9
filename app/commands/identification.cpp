#include <algorithm>
#include <cmath>
#include <iostream>

#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "core/base/os.h"
#include "core/base/text.h"
#include "core/identification/estimate.h"
#include "core/identification/mapping.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"

namespace oscilla {
namespace {

void print_notes(const std::string& file, const std::vector<Message>& notes) {
    constexpr std::size_t most_shown = 200;
    for (std::size_t k = 0; k < std::min(notes.size(), most_shown); ++k)
        std::cerr << "oscilla: " << file << ": " << spell(notes[k]) << '\n';
    if (notes.size() > most_shown)
        std::cerr << "oscilla: " << said("further notes: %1", static_cast<double>(notes.size() - most_shown)) << '\n';
}

std::string dialect_options(const Dialect& dialect, const Dialect& given) {
    if (dialect.sheet != given.sheet) return "--sheet '" + as_argument(dialect.sheet) + "'";
    if (dialect.block != given.block) return "--block " + std::to_string(dialect.block);
    return dialect.decimal != given.decimal ? "--decimal " + dialect.decimal : "--separator " + dialect.separator;
}

/// The argument `DATA`, and the options that say how to read it.
struct DataArguments {
    std::string source;
    Dialect dialect;

    void add_to(CLI::App& command, bool required) {
        command
            .add_option(
                "DATA", source,
                said("A measurement file: text in any usual form, .lvm, .xlsx, .xls, .mat, .phyphox, .labx or .zip"))
            ->required(required);
        command.add_option("--separator", dialect.separator, said("Between the cells (default: inferred)"))
            ->check(CLI::IsMember({"comma", "semicolon", "tab", "bar", "space"}));
        command.add_option("--decimal", dialect.decimal, said("The decimal mark (default: inferred)"))
            ->check(CLI::IsMember({"point", "comma"}));
        command.add_option(
            "--sheet", dialect.sheet,
            said("A sheet, a run or a file in an archive, by name or number (default: the one with the most numbers)"));
        command
            .add_option("--block", dialect.block, said("Which of several tables in the file (default: the longest)"))
            ->check(CLI::Range(1, 1'000'000));
    }

    [[nodiscard]] DataTable read() const {
        const auto hints = [&](const std::vector<Alternative>& alternatives) {
            std::vector<Message> lines;
            for (const Alternative& one : alternatives)
                lines.push_back(say("%1: %2", one.label, dialect_options(one.dialect, dialect)));
            return lines;
        };
        try {
            DataTable table = load_table(source, dialect);
            print_notes(source, table.notes);
            if (dialect == Dialect()) print_notes(source, hints(table.alternatives));
            return table;
        } catch (const Ambiguity& ambiguity) {
            std::vector<Problem> problems = ambiguity.problems();
            for (const Message& hint : hints(ambiguity.alternatives())) problems.push_back({{}, hint});
            throw FileError(source, Error(problems));
        } catch (const Error& error) {
            throw FileError(source, error);
        }
    }

    /// Measurements cannot be made again.
    void refuse_to_replace(const CLI::App& command) const {
        for (const char* name : {"-o", "--save"}) {
            const CLI::Option* option = command.get_option_no_throw(name);
            std::error_code ignored;
            if (option != nullptr && !option->results().empty() &&
                std::filesystem::equivalent(path_from_utf8(option->results().front()), path_from_utf8(source), ignored))
                throw FileError(source,
                                Error(say("the result would overwrite the measurements. Choose another file.")));
        }
    }
};

std::pair<std::string, std::string> both_sides(const std::string& assignment) {
    const std::size_t mark = assignment.find('=');
    return {std::string(trimmed(assignment.substr(0, mark))), std::string(trimmed(assignment.substr(mark + 1)))};
}

struct Identify {
    ModelArguments model;
    DataArguments data;
    Output output;
    std::vector<std::string> lists, maps, units, offsets;
    std::string time, saved;
    std::string method = "simulation";
    std::string format = "text";
    double from = NAN;
    double to = NAN;

    /// What the command line leaves open comes from the model's own link, or is guessed.
    [[nodiscard]] std::vector<Measurements::Channel> channels(const Plant& plant, const DataTable& table,
                                                              bool is_linked) const {
        std::vector<Measurements::Channel> all;
        for (const std::string& map : maps) {
            const auto [name, column] = both_sides(map);
            all.push_back(channel_from(plant, name, table.columns[table.find(column)]));
        }
        if (maps.empty()) all = is_linked ? plant.document->measurements.channels : guess_channels(plant, table);
        if (!time.empty()) std::erase_if(all, [](const Measurements::Channel& channel) { return channel.name == "t"; });
        if (std::ranges::count(all, "t", &Measurements::Channel::name) == 0) {
            const int column =
                time.empty() ? guess_time_column(table, all.empty() ? 0 : table.find(all[0].column)) : table.find(time);
            if (column >= 0) all.insert(all.begin(), channel_from(plant, "t", table.columns[column]));
        }
        for (const Measurements::Channel& channel : all) {
            const bool is_guess = channel.name == "t" ? time.empty() && table.find(channel.column) > 0 : maps.empty();
            if (is_guess && !is_linked)
                print_notes(data.source, {say("column '%1' is taken for %2.", channel.column, channel.name)});
        }
        return all;
    }

    void convert(const Plant& plant, std::vector<Measurements::Channel>& all) const {
        const auto channel_of = [&](const std::string& name) -> Measurements::Channel& {
            const auto found = std::ranges::find(all, name, &Measurements::Channel::name);
            if (found == all.end())
                throw Error(say("%1 is mapped to no column, so it has no unit or offset to set.", name));
            return *found;
        };
        for (const std::string& assignment : units) {
            const auto [name, unit] = both_sides(assignment);
            const std::vector<Conversion> offers = offered_conversions(unit, channel_unit(plant, name));
            std::optional<Conversion> found =
                conversion(unit, offers.empty() ? channel_unit(plant, name) : offers[0].unit);
            if (const std::optional<double> factor = read_number(unit)) found = Conversion{unit, *factor};
            if (!found) throw Error(say("'%1' is no unit of %2. Give one that is, or the factor to SI.", unit, name));
            channel_of(name).factor = found->factor;
            channel_of(name).offset = found->offset;
        }
        for (const std::string& assignment : offsets) {
            const auto [name, text] = both_sides(assignment);
            if (!read_number(text)) throw Error(say("the offset '%1' is no number.", text));
            channel_of(name).offset += *read_number(text);
        }
    }

    [[nodiscard]] SharedPlant linked(const SharedPlant& plant, const CLI::App& command) {
        Document document = *plant->document;
        Measurements& link = document.measurements;
        const bool is_linked = data.source.empty() || data.source == link.file;
        if (is_linked && link.file.empty())
            throw Error(say("the model has no link to measurements. Name a file of them."));
        if (is_linked) data = {link.file, data.dialect == Dialect() ? link.dialect : data.dialect};
        if (!is_linked) link = {.fit = link.fit};
        data.refuse_to_replace(command);
        link.file =
            is_example(data.source) ? data.source : os::portable_text(os::absolute_path(path_from_utf8(data.source)));
        link.dialect = data.dialect;
        link.table = std::make_shared<const DataTable>(data.read());
        if (!std::isnan(from)) link.from = from;
        if (!std::isnan(to)) link.to = to;
        if (!lists.empty()) link.fit.clear();
        for (const std::string& list : lists) {
            for (const std::string& name : split(list, ',')) link.fit.emplace_back(trimmed(name));
        }
        for (const std::string& map : maps) static_cast<void>(plant->system->signal(both_sides(map).first));
        try {
            link.channels = channels(*plant, *link.table, is_linked);
            convert(*plant, link.channels);
            attach_measurements(document);
            SharedPlant driven = assemble(std::move(document), plant);
            make_experiment(driven);  // what it refuses is a matter of the data
            return driven;
        } catch (const Error& error) {
            throw FileError(data.source, error);
        }
    }

    void run(const SharedPlant& plant) {
        const Estimate estimate = identify(plant, method == "regressor" ? FitMethod::regressor : FitMethod::simulation,
                                           {stop_if_interrupted});
        if (!estimate.failure.empty()) {
            std::cerr << estimate_text(estimate, *plant);
            print_notes(data.source, estimate.notes);
            throw Error(estimate.failure);
        }
        output.write(format == "json" ? estimate_json(estimate, *plant) : estimate_text(estimate, *plant));
        try {
            if (!saved.empty()) {
                catch_interrupts();
                save_document(with_estimate(*plant, estimate), path_from_utf8(saved), model.file_bytes());
            }
        } catch (const Error& error) {
            throw FileError(saved, error);
        }
        output.commit();
        print_notes(data.source, estimate.notes);
    }
};

void add_table(CLI::App& program) {
    const auto data = std::make_shared<DataArguments>();
    const auto output = std::make_shared<Output>();
    CLI::App& command =
        *program.add_subcommand("table", said("Write a measurement file as it is understood, as plain CSV"));
    data->add_to(command, true);
    output->add_to(command);
    command.callback([data, output, &command] {
        data->refuse_to_replace(command);
        const DataTable table = data->read();
        std::vector<std::string> names;
        for (const DataTable::Column& column : table.columns) names.push_back(column.name);
        std::string text = csv_header(names);
        for (std::size_t row = 0; row < table.rows(); ++row) {
            append_table_row(text, table, row);
            output->write(text);
            text.clear();
        }
        output->commit();
    });
}

}  // namespace

void add_identification(CLI::App& program) {
    add_table(program);
    const auto own = std::make_shared<Identify>();
    CLI::App& command = *program.add_subcommand("identify", said("Fit a model's parameters to measurements"));
    own->model.add_to(command);
    own->data.add_to(command, false);
    const auto add_assignments = [&](const char* name, std::vector<std::string>& all, const std::string& form,
                                     const std::string& help) {
        const auto check = [form](const std::string& text) { return unless_assignment(text, form); };
        return command.add_option(name, all, help)->type_name(form)->allow_extra_args(false)->check(check);
    };
    command.add_option("--fit", own->lists, said("The parameters to fit"))->type_name("A,B")->allow_extra_args(false);
    add_assignments("--map", own->maps, "NAME=COLUMN",
                    said("The column, by header or number, of a signal or input (repeatable; default: guessed)"))
        ->allow_extra_args(true);
    command.add_option("--time", own->time, said("The column of times (default: guessed)"))->type_name("COLUMN");
    add_assignments(
        "--unit", own->units, "NAME=UNIT",
        said("The unit of the column of t, a signal or an input, or its factor to SI (default: from the header)"));
    add_assignments("--offset", own->offsets, "NAME=NUMBER", said("Add this to the column, in SI"));
    add_number(command, "--from", own->from, -1e15, 1e15, said("Fit from this time on, in seconds"));
    add_number(command, "--to", own->to, -1e15, 1e15, said("Fit up to this time; later rows test the fit"));
    command.add_option("--method", own->method, said("Default: simulation"))
        ->check(CLI::IsMember({"simulation", "regressor"}));
    command.add_option("--format", own->format, said("Default: text"))->check(CLI::IsMember({"text", "json"}));
    command.add_option("--save", own->saved, said("Also write the fitted model, with its link to the data"))
        ->type_name("FILE");
    own->output.add_to(command);
    command.callback([own, &command] {
        own->model.use([&](const SharedPlant& plant) { own->run(own->linked(plant, command)); }, false);
    });
}

}  // namespace oscilla
