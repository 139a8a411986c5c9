#include "core/model/file_format.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/os.h"
#include "core/base/text.h"
#include "core/model/comments.h"
#include "core/model/examples.h"
#include "core/model/exercise_text.h"
#include "core/model/json.h"
#include "core/model/lesson.h"
#include "core/model/schema.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

struct ViewNumber {
    std::string_view key;
    std::optional<double> View::*member;
};
constexpr std::array<ViewNumber, 4> view_numbers{
    {{"scale", &View::scale}, {"magnification", &View::magnification}, {"speed", &View::speed}, {"span", &View::span}}};

struct ViewFlag {
    std::string_view key;
    bool View::*member;
};
constexpr std::array<ViewFlag, 3> view_flags{
    {{"velocities", &View::velocities}, {"forces", &View::forces}, {"traces", &View::traces}}};

/// One JSON object of the file, whose complaints carry its place.
class Reader {
public:
    Reader(const Record& record, Place place) : record_(&record), place_(std::move(place)) {}

    [[noreturn]] void refuse(std::string_view key, Message cause) const {
        Place place = place_;
        place.field += (place.field.empty() ? "" : ".") + std::string(key);
        if (const Member* member = record_->find(key)) place.line = member->line;
        throw Error(Problem{place, std::move(cause)});
    }

    void allow_only_keys_of(std::string_view kind) const {
        const std::vector<std::string> known = schema_keys(kind);
        for (const Member& member : record_->members()) {
            if (std::ranges::find(known, member.key) == known.end())
                refuse(member.key, unknown_field(member.key, known));
        }
    }

    [[nodiscard]] const std::string& text(std::string_view key) const {
        return get(key, &Value::is_text, say("must be text in quotes.")).text();
    }
    /// Empty if it is not given.
    [[nodiscard]] const std::string& word(std::string_view key, std::span<const std::string_view> words) const {
        if (!text(key).empty() && std::ranges::find(words, text(key)) == words.end())
            refuse(key, say("must be one of: %1.", join({words.begin(), words.end()}, ", ")));
        return text(key);
    }
    [[nodiscard]] const List& list(std::string_view key) const {
        return get(key, &Value::is_list, say("must be a list in [ ].")).list();
    }
    [[nodiscard]] const Record& record(std::string_view key) const {
        return get(key, &Value::is_record, say("must be an object in { }.")).record();
    }
    [[nodiscard]] bool flag(std::string_view key, bool otherwise) const {
        return get(key, &Value::is_flag, say("must be true or false.")).flag(otherwise);
    }
    [[nodiscard]] std::optional<double> number(std::string_view key) const {
        const Value& value = get(key, &Value::is_number, say("must be a number."));
        return value.empty() ? std::nullopt : std::optional(value.number());
    }
    [[nodiscard]] std::optional<double> size(std::string_view key) const {
        const Value& value = (*record_)[key];
        if (value.empty()) return std::nullopt;
        if (value.number() < 1e-12 || value.number() > 1e12) refuse(key, say("must be a number from 1e-12 to 1e12."));
        return value.number();
    }
    [[nodiscard]] std::optional<Vec2> pair(std::string_view key) const {
        const List& items = list(key);
        if ((*record_)[key].empty()) return std::nullopt;
        if (items.size() != 2 || !items[0].is_number() || !items[1].is_number())
            refuse(key, say("must be a pair [x, y]."));
        return Vec2{items[0].number(), items[1].number()};
    }
    [[nodiscard]] std::optional<std::vector<std::string>> names(std::string_view key) const {
        if ((*record_)[key].empty()) return std::nullopt;
        std::vector<std::string> found;
        for (const Value& name : list(key)) {
            if (!name.is_text()) refuse(key, say("must be a list of names in quotes."));
            found.push_back(name.text());
        }
        return found;
    }

private:
    [[nodiscard]] const Value& get(std::string_view key, bool (Value::*fits)() const, Message fault) const {
        const Value& value = (*record_)[key];
        if (!value.empty() && !(value.*fits)()) refuse(key, std::move(fault));
        return value;
    }

    const Record* record_;
    Place place_;
};

int first_line(const Value& value) { return value.record().members().empty() ? 0 : value.record().members()[0].line; }

Parameter read_parameter(const Member& member) {
    if (!member.value.is_record()) return {.name = member.key, .value = member.value, .line = member.line};
    const Reader reader(member.value.record(), {Section::parameter, member.key, {}, member.line});
    reader.allow_only_keys_of("parameter");
    if (member.value["value"].empty()) reader.refuse("value", say("is missing."));
    return {member.key,          member.value["value"], member.value["min"],
            member.value["max"], reader.text("unit"),   member.line};
}

Part read_part(const Value& value, std::size_t number) {
    const bool named = !value["id"].text().empty();
    const Place place{Section::part, named ? value["id"].text() : "#" + std::to_string(number), {}, first_line(value)};
    if (!value.is_record()) throw Error(Problem{place, say("must be an object in { }.")});
    const Reader reader(value.record(), place);
    for (const char* key : {"id", "type"}) {
        if (reader.text(key).empty()) reader.refuse(key, say("is missing."));
    }
    Part part{value["id"].text(), value["type"].text(), value.record()};
    part.fields.set("id", {});
    part.fields.set("type", {});
    return part;
}

Plot read_plot(const Value& value, const std::string& field) {
    const Reader reader(value.record(), {.field = field, .line = first_line(value)});
    reader.allow_only_keys_of("plot");
    const auto* kind = std::ranges::find(plot_kinds, reader.text("type"));
    if (kind == plot_kinds.end()) {
        reader.refuse("type", say("must be one of: %1.", join({plot_kinds.begin(), plot_kinds.end()}, ", ")));
    }
    Plot plot{static_cast<PlotKind>(kind - plot_kinds.begin()),
              reader.names("signals").value_or(std::vector<std::string>()), reader.text("part"),
              reader.flag("presented", true)};
    if (plot.kind == PlotKind::phase && plot.curves.size() != 2)
        reader.refuse("signals", say("must name two signals."));
    return plot;
}

std::vector<Plot> read_plots(const List& list, const std::string& field) {
    std::vector<Plot> plots;
    for (const Value& plot : list) plots.push_back(read_plot(plot, field));
    return plots;
}

View read_view(const Record& record, const std::string& field) {
    const Reader reader(record, {.field = field});
    View view{.centre = reader.pair("centre"),
              .extent = reader.pair("extent"),
              .panel = reader.text("panel"),
              .sliders = reader.names("sliders")};
    if (view.extent && std::min(view.extent->x, view.extent->y) <= 0)
        reader.refuse("extent", say("must be two positive numbers."));
    for (const auto& [key, member] : view_numbers) view.*member = reader.size(key);
    for (const auto& [key, member] : view_flags) view.*member = reader.flag(key, view.*member);
    reader.allow_only_keys_of("view");
    return view;
}

LessonStep read_step(const Value& value, std::size_t number) {
    const Place place{.field = "lesson." + std::to_string(number), .line = first_line(value)};
    if (!value.is_record()) throw Error(Problem{place, say("must be an object in { }.")});
    const Reader reader(value.record(), place);
    reader.allow_only_keys_of("step");
    LessonStep step{.title = reader.text("title"),
                    .text = reader.text("text"),
                    .question = reader.text("question"),
                    .answer = reader.text("answer"),
                    .values = reader.record("set"),
                    .parts = reader.record("parts"),
                    .show = reader.names("show").value_or(LessonStep().show),
                    .input = reader.text("input"),
                    .output = reader.text("output"),
                    .play = reader.flag("play", false),
                    .until = reader.size("until"),
                    .line = place.line};
    const Reader parts(step.parts, {.field = place.field + ".parts"});
    for (const Member& part : step.parts.members()) {
        if (!part.value.is_record()) parts.refuse(part.key, say("must be an object in { }."));
    }
    for (const std::string& name : step.show) {
        if (std::ranges::find(step_switches, name) == step_switches.end())
            reader.refuse("show", say("must be one of: %1.", join({step_switches.begin(), step_switches.end()}, ", ")));
    }
    if (!value["plots"].empty()) step.plots = read_plots(reader.list("plots"), place.field + ".plots");
    if (!value["view"].empty()) step.view = read_view(reader.record("view"), place.field + ".view");
    return step;
}

Measurements::Channel read_channel(const Member& member) {
    const Record record = member.value.is_record() ? member.value.record() : Record{{"column", member.value}};
    const Reader reader(record, {.field = "measurements.map." + member.key, .line = member.line});
    reader.allow_only_keys_of("channel");
    const Value& column = record["column"];
    if (column.empty()) reader.refuse("column", say("is missing."));
    return {member.key, column.is_number() ? exact_text(column.number()) : reader.text("column"),
            reader.number("factor").value_or(1), reader.number("offset").value_or(0)};
}

Measurements read_measurements(const Record& record) {
    const Reader reader(record, {.field = "measurements"});
    reader.allow_only_keys_of("measurements");
    const std::optional<double> block = reader.number("block");
    if (Message fault = range_fault(block.value_or(1), Range::count); !fault.empty())
        reader.refuse("block", std::move(fault));
    Measurements link{.file = reader.text("file"),
                      .dialect = {reader.word("separator", separator_words), reader.word("decimal", decimal_words),
                                  reader.text("sheet"), static_cast<int>(std::lround(block.value_or(0)))},
                      .from = reader.number("from"),
                      .to = reader.number("to")};
    if (link.file.empty() && !record.members().empty()) reader.refuse("file", say("is missing."));
    for (const Member& member : reader.record("map").members()) link.channels.push_back(read_channel(member));
    link.fit = reader.names("fit").value_or(link.fit);
    return link;
}

std::vector<Vec2> read_pole_list(const Reader& reader, std::string_view key) {
    std::vector<Vec2> poles;
    for (const Value& pole : reader.list(key)) {
        const bool is_pair = pole.list().size() == 2 && pole.item(0).is_number() && pole.item(1).is_number();
        if (!is_pair && !pole.is_number())
            reader.refuse(key, say("must be a list of numbers, and of [re, im] for conjugate pairs."));
        poles.push_back(is_pair ? Vec2{pole.item(0).number(), std::abs(pole.item(1).number())}
                                : Vec2{pole.number(), 0});
    }
    return poles;
}

DesignChoices read_design(const Record& record) {
    const Reader reader(record, {.field = "design"});
    reader.allow_only_keys_of("design");
    DesignChoices design{.input = reader.text("input"),
                         .output = reader.text("output"),
                         .state_weights = reader.record("state_weights"),
                         .input_weight = reader.number("input_weight").value_or(1),
                         .poles = read_pole_list(reader, "poles"),
                         .observer_poles = read_pole_list(reader, "observer_poles")};
    if (const std::string& method = reader.word("method", design_methods); !method.empty())
        design.method = static_cast<DesignMethod>(std::ranges::find(design_methods, method) - design_methods.begin());
    if (Message fault = range_fault(design.input_weight, Range::positive); !fault.empty())
        reader.refuse("input_weight", std::move(fault));
    const Reader weights(design.state_weights, {.field = "design.state_weights"});
    for (const Member& weight : design.state_weights.members()) {
        Message fault = weight.value.is_number() ? range_fault(weight.value.number(), Range::non_negative)
                                                 : say("must be a number.");
        if (!fault.empty()) weights.refuse(weight.key, std::move(fault));
    }
    return design;
}

Exercise::Grid read_grid(const Member& member) {
    const Place place{.field = "exercise.vary." + member.key, .line = member.line};
    if (!member.value.is_record()) throw Error(Problem{place, say("must be an object in { }.")});
    const Reader reader(member.value.record(), place);
    reader.allow_only_keys_of("grid");
    const auto required = [&](const char* key) {
        if (!reader.number(key)) reader.refuse(key, say("is missing."));
        return member.value[key].number();
    };
    Exercise::Grid grid{member.key};
    grid.from = required("from");
    grid.to = required("to");
    grid.step = required("step");
    return grid;
}

Exercise::Question read_question(const Value& value, std::size_t number) {
    const Place place{.field = "exercise.questions." + std::to_string(number), .line = first_line(value)};
    if (!value.is_record()) throw Error(Problem{place, say("must be an object in { }.")});
    const Reader reader(value.record(), place);
    reader.allow_only_keys_of("question");
    if (value["answer"].empty()) reader.refuse("answer", say("is missing."));
    Exercise::Question question;
    question.text = reader.text("text");
    question.answer = value["answer"].is_number() ? exact_text(value["answer"].number()) : reader.text("answer");
    question.unit = reader.text("unit");
    question.tolerance = reader.number("tolerance").value_or(question.tolerance);
    question.absolute_tolerance = reader.number("absolute_tolerance");
    question.duration = reader.size("duration");
    return question;
}

Exercise read_exercise(const Record& record) {
    const Reader reader(record, {.field = "exercise"});
    reader.allow_only_keys_of("exercise");
    Exercise exercise;
    exercise.title = reader.text("title");
    exercise.text = reader.text("text");
    for (const Member& member : reader.record("vary").members()) exercise.vary.push_back(read_grid(member));
    if (reader.list("questions").size() > max_questions)
        reader.refuse("questions", say("has more than the limit of %1 questions.", max_questions));
    for (const Value& question : reader.list("questions"))
        exercise.questions.push_back(read_question(question, exercise.questions.size() + 1));
    exercise.hide = reader.names("hide").value_or(exercise.hide);
    const double seed = reader.number("seed").value_or(exercise.seed);
    if (seed < 0 || seed > max_seed || seed != std::floor(seed))
        reader.refuse("seed", say("must be a whole number from 0 to %1.", std::to_string(max_seed)));
    exercise.seed = static_cast<std::uint32_t>(seed);
    return exercise;
}

bool links_a_path(const Document& document) {
    return !document.measurements.file.empty() && !is_example(document.measurements.file);
}

std::filesystem::path folder_of(const std::filesystem::path& file) { return os::absolute_path(file).parent_path(); }

Value if_any(const std::string& text) { return text.empty() ? Value() : Value(text); }
Value if_any(const Record& record) { return record.members().empty() ? Value() : Value(record); }

Value written(const Parameter& parameter) {
    Record record{{"value", parameter.value}};
    record.set("min", parameter.min);
    record.set("max", parameter.max);
    record.set("unit", if_any(parameter.unit));
    return record.members().size() == 1 && !parameter.value.is_record() ? parameter.value : Value(record);
}

Value written(const Part& part) {
    Record record{{"id", part.id}, {"type", part.type}};
    std::ranges::copy(part.fields.members(), std::back_inserter(record.members()));
    return record;
}

Value written(const Plot& plot) {
    Record record{{"type", std::string(plot_kinds.at(static_cast<std::size_t>(plot.kind)))}};
    if (!plot.curves.empty()) record.set("signals", List(plot.curves.begin(), plot.curves.end()));
    record.set("part", if_any(plot.part));
    if (!plot.presented) record.set("presented", false);
    return record;
}

Value written(const View& view) {
    Record record;
    if (view.centre) record.set("centre", *view.centre);
    if (view.extent) record.set("extent", *view.extent);
    for (const auto& [key, member] : view_numbers) {
        if (const std::optional<double>& number = view.*member) record.set(key, *number);
    }
    for (const auto& [key, member] : view_flags) {
        if (view.*member != View().*member) record.set(key, view.*member);
    }
    record.set("panel", if_any(view.panel));
    if (view.sliders) record.set("sliders", List(view.sliders->begin(), view.sliders->end()));
    return if_any(record);
}

Value written(const Measurements& link) {
    if (link.file.empty()) return {};
    Record record{{"file", link.file}};
    record.set("separator", if_any(link.dialect.separator));
    record.set("decimal", if_any(link.dialect.decimal));
    record.set("sheet", if_any(link.dialect.sheet));
    if (link.dialect.block > 0) record.set("block", link.dialect.block);
    Record map;
    for (const Measurements::Channel& channel : link.channels) {
        Record entry{{"column", channel.column}};
        if (channel.factor != 1) entry.set("factor", channel.factor);
        if (channel.offset != 0) entry.set("offset", channel.offset);
        map.set(channel.name, entry.members().size() == 1 ? Value(channel.column) : Value(entry));
    }
    record.set("map", if_any(map));
    if (link.from) record.set("from", *link.from);
    if (link.to) record.set("to", *link.to);
    if (!link.fit.empty()) record.set("fit", List(link.fit.begin(), link.fit.end()));
    return record;
}

Value written(const DesignChoices& design) {
    const auto poles = [](const std::vector<Vec2>& given) {
        List list;
        for (const Vec2 pole : given) list.push_back(pole.y == 0 ? Value(pole.x) : Value(pole));
        return list.empty() ? Value() : Value(list);
    };
    Record record;
    if (design.method) record.set("method", std::string(design_methods.at(static_cast<std::size_t>(*design.method))));
    record.set("input", if_any(design.input));
    record.set("output", if_any(design.output));
    record.set("state_weights", if_any(design.state_weights));
    if (design.input_weight != 1) record.set("input_weight", design.input_weight);
    record.set("poles", poles(design.poles));
    record.set("observer_poles", poles(design.observer_poles));
    return if_any(record);
}

template <class Item>
List written(const std::vector<Item>& items) {
    List list;
    for (const Item& item : items) list.push_back(written(item));
    return list;
}

Value written(const LessonStep& step) {
    Record record;
    record.set("title", if_any(step.title));
    record.set("text", if_any(step.text));
    record.set("question", if_any(step.question));
    record.set("answer", if_any(step.answer));
    record.set("set", if_any(step.values));
    record.set("parts", if_any(step.parts));
    if (step.plots) record.set("plots", written(*step.plots));
    if (step.view) record.set("view", written(*step.view).record());
    if (step.show != LessonStep().show) record.set("show", List(step.show.begin(), step.show.end()));
    record.set("input", if_any(step.input));
    record.set("output", if_any(step.output));
    if (step.play) record.set("play", true);
    if (step.until) record.set("until", *step.until);
    return record;
}

Value written(const Exercise& exercise) {
    Record grids;
    for (const Exercise::Grid& grid : exercise.vary)
        grids.set(grid.parameter, Record{{"from", grid.from}, {"to", grid.to}, {"step", grid.step}});
    List questions;
    for (const Exercise::Question& question : exercise.questions) {
        Record entry{{"text", question.text}, {"answer", question.answer}};
        entry.set("unit", if_any(question.unit));
        if (question.tolerance != Exercise::Question().tolerance) entry.set("tolerance", question.tolerance);
        if (question.absolute_tolerance) entry.set("absolute_tolerance", *question.absolute_tolerance);
        if (question.duration) entry.set("duration", *question.duration);
        questions.emplace_back(std::move(entry));
    }
    Record record;
    record.set("title", if_any(exercise.title));
    record.set("text", if_any(exercise.text));
    record.set("vary", if_any(grids));
    record.set("questions", std::move(questions));
    if (!exercise.hide.empty()) record.set("hide", List(exercise.hide.begin(), exercise.hide.end()));
    if (exercise.seed != Exercise().seed) record.set("seed", static_cast<double>(exercise.seed));
    return record;
}

/// The exercise and the steps come last, and are opened one level further than the rest, so that each of their texts
/// has a line.
std::string with_texts(std::string model, const Document& document) {
    Record last;
    if (document.exercise) last.set("exercise", written(*document.exercise));
    List steps;
    for (const LessonStep& step : document.lesson.steps) steps.push_back(written(step));
    if (!steps.empty()) last.set("lesson", std::move(steps));
    if (last.members().empty()) return model;
    model.erase(model.rfind('\n'));
    return model + ',' + write_json(last, 3).substr(1);
}

}  // namespace

Document read_document(std::string bytes) {
    const Value root = read_json(decode_text(std::move(bytes)), [](const Member& list, std::size_t items) {
        const auto refuse = [&](Message cause) {
            throw Error(Problem{{.field = list.key, .line = list.line}, std::move(cause)});
        };
        if (items > max_parts && list.key == "parts") refuse(say("has more than the limit of %1 parts.", max_parts));
        if (items > max_steps && list.key == "lesson") refuse(say("has more than the limit of %1 steps.", max_steps));
    });
    const Reader reader(root.record(), {});
    if (root["oscilla"].empty()) throw Error(say(R"(this is no Oscilla model: "oscilla": 1 is missing.)"));
    if (root["oscilla"].number() > format_version) {
        reader.refuse("oscilla",
                      say("the file has format version %1, and this Oscilla reads up to %2. Use a newer Oscilla.",
                          root["oscilla"].number(), format_version));
    }
    if (root["oscilla"].number() != format_version)
        reader.refuse("oscilla", say("must be the number %1.", format_version));
    reader.allow_only_keys_of("model");
    if (root["parts"].empty()) reader.refuse("parts", say("is missing."));

    Document document{.schema = reader.text("$schema"),
                      .title = reader.text("title"),
                      .notes = reader.text("notes"),
                      .gravity = root["gravity"],
                      .balanced = reader.flag("balanced", false),
                      .inputs = reader.record("inputs"),
                      .outputs = reader.record("outputs"),
                      .view = read_view(reader.record("view"), "view"),
                      .measurements = read_measurements(reader.record("measurements"))};
    // Within the braces, GCC 12 would destroy a member twice if this throws.
    document.design = read_design(reader.record("design"));
    if (!root["exercise"].empty()) document.exercise = read_exercise(reader.record("exercise"));
    for (const Member& member : reader.record("parameters").members())
        document.parameters.push_back(read_parameter(member));
    for (const Value& part : reader.list("parts")) document.parts.push_back(read_part(part, document.parts.size() + 1));
    if (!root["plots"].empty()) document.plots = read_plots(reader.list("plots"), "plots");
    std::vector<LessonStep>& steps = document.lesson.steps;
    for (const Value& step : reader.list("lesson")) steps.push_back(read_step(step, steps.size() + 1));
    return document;
}

std::string write_document(const Document& document) {
    if (document.lesson.current >= 0) return write_document(own_model(document));
    Record parameters;
    for (const Parameter& parameter : document.parameters)
        parameters.members().push_back({parameter.name, written(parameter)});
    Record root;
    root.set("$schema", if_any(document.schema));
    root.set("oscilla", format_version);
    root.set("title", if_any(document.title));
    root.set("notes", if_any(document.notes));
    root.set("gravity", document.gravity);
    if (document.balanced) root.set("balanced", true);
    root.set("parameters", if_any(parameters));
    root.set("inputs", if_any(document.inputs));
    root.set("outputs", if_any(document.outputs));
    root.set("parts", written(document.parts));
    if (document.plots) root.set("plots", written(*document.plots));
    root.set("view", written(document.view));
    root.set("measurements", written(document.measurements));
    root.set("design", written(document.design));
    return with_texts(write_json(root, 2), document) + '\n';
}

Document read_document_at(const std::filesystem::path& path, std::string bytes) {
    Document document = read_document(std::move(bytes));
    std::string& link = document.measurements.file;
    if (links_a_path(document)) link = os::portable_text(os::absolute_path(path_from_utf8(link), folder_of(path)));
    return document;
}

Document load_document(const std::filesystem::path& path) {
    return read_document_at(path, read_file(path, max_model_mb));
}

std::string save_document(const Document& document, const std::filesystem::path& path, std::string earlier) {
    Document saved = own_model(document);
    std::string& link = saved.measurements.file;
    if (links_a_path(saved)) link = os::portable_text(path_from_utf8(link).lexically_proximate(folder_of(path)));
    std::string text = with_comments(write_document(saved), std::move(earlier));
    if (text.size() > max_model_mb << 20U)
        throw Error(say("is larger than the limit of %1 MB.", static_cast<double>(max_model_mb)));
    static_cast<void>(read_document(text));
    write_file(path, text);
    return text;
}

}  // namespace oscilla
