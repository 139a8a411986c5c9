#include "core/editing/naming.h"

#include <algorithm>
#include <utility>

#include "core/dynamics/compilation/compiler.h"
#include "core/editing/alignment.h"
#include "core/editing/references.h"
#include "core/formula/parser.h"
#include "core/model/exercise_text.h"
#include "core/model/lesson.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

std::string stem_of(const std::string& name) { return name.substr(0, name.find_last_not_of("0123456789") + 1); }

using NameChange = std::function<std::string(const std::string&)>;

Value with_names_changed(const Value& value, const NameChange& change) {
    if (value.is_list()) {
        List items;
        for (const Value& item : value.list()) items.push_back(with_names_changed(item, change));
        return items;
    }
    if (value.is_record()) {
        Record record = value.record();
        for (Member& member : record.members())
            member.value = is_word_member(member.key) ? member.value : with_names_changed(member.value, change);
        return record;
    }
    if (std::ranges::all_of(names_used(value), [&](const std::string& name) { return change(name) == name; }))
        return value;
    return to_text(substitute(parse_formula(value.text()),
                              [&](const std::string& name) { return Expression::named(change(name)); }));
}

/// Calls `visit` on each step of the lesson, and on the one that leads back from them.
template <class AnyDocument, class Visit>
void visit_steps(AnyDocument& document, const Visit& visit) {
    for (auto& step : document.lesson.steps) visit(step);
    visit(document.lesson.home);
}

/// Calls `visit` on each part of the document, and on each that a step brings.
template <class AnyDocument, class Visit>
void visit_parts(AnyDocument& document, const Visit& visit) {
    for (auto& part : document.parts) visit(part);
    for (auto& step : document.lesson.steps) {
        for (auto& entry : step.parts.members()) {
            if (!brings_part(entry)) continue;
            std::conditional_t<std::is_const_v<AnyDocument>, const Part, Part> part = brought_part(entry);
            visit(part);
            if constexpr (!std::is_const_v<AnyDocument>) entry = as_step_entry(part);
        }
    }
}

/// Calls `visit` on every value that holds formulas, but for those of parameters and inputs, with the name that has a
/// meaning of its own there, if any.
template <class AnyDocument, class Visit>
void visit_formulas(AnyDocument& document, const Visit& visit) {
    visit(document.gravity, "");
    for (auto& output : document.outputs.members()) visit(output.value, "");
    visit_parts(document, [&](auto& part) {
        for (auto& member : part.fields.members()) {
            const Field* field = find_field(part, member.key);
            if (field == nullptr) continue;
            if (holds_formulas(*field) || member.value.is_record()) {
                visit(member.value, field->argument);
            } else if (field->form == Form::route && member.value.is_list()) {
                List route = member.value.list();
                for (Value& entry : route) {
                    if (entry.is_record()) visit(entry, "");
                }
                if constexpr (!std::is_const_v<AnyDocument>) member.value = std::move(route);
            }
        }
    });
    visit_steps(document, [&](auto& step) {
        for (auto& setting : step.values.members()) visit(setting.value, "");
        for (auto& fields : step.parts.members()) {
            if (brings_part(fields)) continue;
            const Part* part = document.part(fields.key);
            const Field* law = part != nullptr ? find_field(*part, "law") : nullptr;
            visit(fields.value, law != nullptr ? law->argument : "");
        }
    });
}

void change_names(std::optional<std::vector<Plot>>& plots, const NameChange& change) {
    if (!plots) return;
    for (Plot& plot : *plots) std::ranges::transform(plot.curves, plot.curves.begin(), change);
}

void change_names(View& view, const NameChange& change) {
    if (view.sliders) std::ranges::transform(*view.sliders, view.sliders->begin(), change);
}

void change_names(Document& document, const NameChange& change) {
    const auto rewrite = [&](Value& value, std::string_view own = {}) {
        value = with_names_changed(value, [&](const std::string& name) { return name == own ? name : change(name); });
    };
    visit_formulas(document, rewrite);
    for (Member& input : document.inputs.members()) rewrite(input.value);
    for (Parameter& parameter : document.parameters) {
        for (Value* value : {&parameter.value, &parameter.min, &parameter.max}) rewrite(*value);
    }
    for (Measurements* link : {&document.measurements, &document.lesson.set_aside}) {
        for (Measurements::Channel& channel : link->channels) channel.name = change(channel.name);
        std::ranges::transform(link->fit, link->fit.begin(), change);
    }
    change_names(document.plots, change);
    change_names(document.view, change);
    if (document.exercise) oscilla::change_names(*document.exercise, change);
    document.design.input = change(document.design.input);
    document.design.output = with_names_changed(document.design.output, change).text();
    for (Member& weight : document.design.state_weights.members()) weight.key = change(weight.key);
    visit_steps(document, [&](LessonStep& step) {
        for (Member& setting : step.values.members()) setting.key = change(setting.key);
        change_names(step.plots, change);
        if (step.view) change_names(*step.view, change);
        step.input = change(step.input);
        step.output = with_names_changed(step.output, change).text();
    });
}

std::string looked_up(const Renaming& renaming, const std::string& name) {
    const auto found = renaming.find(name);
    return found == renaming.end() ? name : found->second;
}

/// A body that moves by itself, or a heat mass.
bool has_own_coordinates(const Part& part) {
    return find_field(part, "coordinate") != nullptr && !is_row(part) && !is_fixed_mass(part);
}

void name_coordinates(Part& part, const std::vector<std::string>& names) {
    part.fields.set("coordinate", names.size() == 1 ? Value(names[0]) : Value(List(names.begin(), names.end())));
}

std::set<std::string> parts_referred_to(const Document& document) {
    std::set<std::string> ids;
    for (const Part& part : document.parts) {
        for (const Value& reference : references(part)) ids.insert(owner(reference));
    }
    return ids;
}

void drop_lost_signals(const Document& before, Document& after) {
    if (!after.plots && after.outputs.members().empty() && after.lesson.steps.empty() &&
        after.design == DesignChoices())
        return;
    const Names had = compile(before).names;
    Names has;
    bool spares_step_parts = false;  // the steps keep their own, whatever is deleted at a visit
    const auto lost_part = [&](const std::string& id) {
        return before.part(id) != nullptr && after.part(id) == nullptr &&
               !(spares_step_parts && belongs_to_step(before, id));
    };
    const auto lost = [&](const std::string& name) {
        const std::optional<Signal> signal = had.find(name);
        return signal && !has.find(name) &&
               !(spares_step_parts && signal->part >= 0 && belongs_to_step(before, before.parts[signal->part].id));
    };
    do {  // an output may use another
        has = compile(after).names;
    } while (std::erase_if(after.outputs.members(), [&](const Member& output) {
                 return std::ranges::any_of(names_used(output.value), lost);
             }) > 0);
    const auto prune = [&](std::optional<std::vector<Plot>>& plots) {
        if (!plots || plots->empty()) return;
        for (Plot& plot : *plots) std::erase_if(plot.curves, lost);
        std::erase_if(*plots, [&](const Plot& plot) {
            if (plot.kind == PlotKind::profile || plot.kind == PlotKind::map) return lost_part(plot.part);
            return plot.curves.size() < (plot.kind == PlotKind::phase ? 2U : 1U);
        });
        if (plots->empty()) plots.reset();
    };
    prune(after.plots);
    if (lost(after.design.input)) after.design.input.clear();
    if (std::ranges::any_of(names_used(after.design.output), lost)) after.design.output.clear();
    std::erase_if(after.design.state_weights.members(), [&](const Member& weight) { return lost(weight.key); });
    spares_step_parts = true;
    visit_steps(after, [&](LessonStep& step) {
        prune(step.plots);
        if (lost(step.input)) step.input.clear();
        if (std::ranges::any_of(names_used(step.output), lost)) step.output.clear();
    });
}

/// The value for a new parameter g, which gravity then follows.
Value take_gravity(Document& document) {
    const std::vector<std::string> used = names_used(document.gravity);
    if (std::ranges::count(used, "g") > 0) return 9.81;
    if (document.gravity.is_text()) return document.gravity;
    return std::exchange(document.gravity, "g").number(9.81);
}

void require_free_name(const Document& document, const std::string& name) {
    if (!is_name(name)) throw Error(say("a name is a letter, followed by letters, digits and _."));
    if (Namer(document).is_taken(name)) throw Error(say("the name '%1' is taken.", name));
}

}  // namespace

Namer::Namer(const Document& document) : names_{"t", "pi", "i", "z"} {
    for (const Parameter& parameter : document.parameters) names_.insert(parameter.name);
    for (const Member& input : document.inputs.members()) names_.insert(input.key);
    for (const Member& output : document.outputs.members()) names_.insert(output.key);
    visit_parts(document, [&](const Part& part) {
        names_.insert(part.id);
        if (const Field* law = find_field(part, "law")) names_.emplace(law->argument);
        if (is_row(part)) prefixes_.insert(row_prefix(part));
        if (has_own_coordinates(part)) std::ranges::copy(coordinate_names(part), std::inserter(names_, names_.end()));
    });
}

bool Namer::is_taken(const std::string& name) const {
    const std::string stem = stem_of(name);
    return names_.contains(name) || (stem != name && name[stem.size()] != '0' && prefixes_.contains(stem));
}

std::string Namer::number_for(std::initializer_list<std::string> stems, const std::string& partner) {
    const std::string preferred = partner.substr(stem_of(partner).size());
    for (int k = preferred.empty() ? 1 : 0;; ++k) {
        std::string number = k == 0 ? preferred : std::to_string(k);
        if (std::ranges::any_of(stems, [&](const std::string& stem) { return names_.contains(stem + number); }))
            continue;
        for (const std::string& stem : stems) names_.insert(stem + number);
        return number;
    }
}

std::string Namer::fresh(const std::string& name) {
    std::string stem = stem_of(name);
    if (prefixes_.contains(stem)) stem += '_';
    std::string found = name;
    for (int k = stem == name ? 2 : 1; is_taken(found); ++k) found = stem + std::to_string(k);
    names_.insert(found);
    return found;
}

std::string Namer::fresh_prefix(const std::string& wanted) {
    const auto in_use = [&](const std::string& prefix) {
        return prefixes_.contains(prefix) || std::ranges::any_of(names_, [&](const std::string& name) {
                   return name != prefix && name != prefix + "0" && stem_of(name) == prefix;
               });
    };
    std::string prefix = wanted;
    for (const char* other : wanted == "T" ? std::vector{"theta", "Theta"} : std::vector{"u", "w", "y"}) {
        if (in_use(prefix)) prefix = other;
    }
    while (in_use(prefix)) prefix += 'x';
    prefixes_.insert(prefix);
    return prefix;
}

void rename_symbols(Document& document, const Renaming& renaming) {
    std::set<std::string> prefixes;
    visit_parts(document, [&](Part& part) {
        if (is_row(part) && renaming.contains(row_prefix(part))) {
            prefixes.insert(row_prefix(part));
            part.fields.set("coordinate", looked_up(renaming, row_prefix(part)));
        }
        if (!has_own_coordinates(part)) return;
        std::vector<std::string> names = coordinate_names(part);
        if (std::ranges::none_of(names, [&](const std::string& name) { return renaming.contains(name); })) return;
        for (std::string& name : names) name = looked_up(renaming, name);
        name_coordinates(part, names);
    });
    for (Parameter& parameter : document.parameters) parameter.name = looked_up(renaming, parameter.name);
    for (Record* record : {&document.inputs, &document.outputs}) {
        for (Member& member : record->members()) member.key = looked_up(renaming, member.key);
    }
    change_names(document, [&](const std::string& name) {
        const std::size_t dots = name.ends_with("_dot") || name.ends_with("_ddot") ? name.rfind('_') : name.size();
        const std::string plain = name.substr(0, dots);
        if (renaming.contains(plain)) return renaming.at(plain) + name.substr(dots);
        const std::string stem = stem_of(plain);
        return prefixes.contains(stem) && plain != stem + "0" ? renaming.at(stem) + name.substr(stem.size()) : name;
    });
}

void rename_parts(Document& document, const Renaming& renaming) {
    std::set<std::string> probes;
    visit_parts(document, [&](Part& part) {
        if (renaming.contains(part.id) && has_own_coordinates(part) && !part.fields.has("coordinate"))
            name_coordinates(part, coordinate_names(part));
        if (renaming.contains(part.id) && has_trait(part, Trait::flexible))
            part.fields.set("coordinate", row_prefix(part));
        if (has_trait(part, Trait::sensor)) probes.insert(part.id);
        part.id = looked_up(renaming, part.id);
        change_references(part, [&](const Field&, const Value& reference) {
            return with_owner(reference, looked_up(renaming, owner(reference)));
        });
    });
    const auto rename_in = [&](std::optional<std::vector<Plot>>& plots) {
        if (!plots) return;
        for (Plot& plot : *plots) plot.part = looked_up(renaming, plot.part);
    };
    rename_in(document.plots);
    visit_steps(document, [&](LessonStep& step) {
        rename_in(step.plots);
        for (Member& part : step.parts.members())
            part.key = brings_part(part) ? part.key : looked_up(renaming, part.key);
    });
    change_names(document, [&](const std::string& name) {
        const std::size_t dot = name.find('.');
        if (dot != std::string::npos) return looked_up(renaming, name.substr(0, dot)) + name.substr(dot);
        return probes.contains(name) ? looked_up(renaming, name) : name;
    });
}

void rename_symbol(Document& document, const std::string& from, const std::string& to) {
    if (from == to) return;
    require_free_name(document, to);
    rename_symbols(document, {{from, to}});
}

void rename_part(Document& document, const std::string& from, const std::string& to) {
    if (from == to) return;
    require_free_name(document, to);
    rename_parts(document, {{from, to}});
}

std::set<std::string> names_needed(const Document& document) {
    std::set<std::string> needed;
    std::vector<std::string> open;
    const auto note = [&](const Value& value, std::string_view own = {}) {
        for (const std::string& name : names_used(value)) {
            if (name != own && needed.insert(name).second) open.push_back(name);
        }
    };
    visit_formulas(document, note);
    while (!open.empty()) {
        const std::string name = std::move(open.back());
        open.pop_back();
        note(document.inputs[name]);
        if (const Parameter* parameter = document.parameter(name))
            note(List{parameter->value, parameter->min, parameter->max});
    }
    return needed;
}

void sweep_up(const Document& before, Document& after) {
    keep_anchors_in_line(before, after);
    const std::set<std::string> were_held = parts_referred_to(before);
    const std::set<std::string> are_held = parts_referred_to(after);
    std::erase_if(after.parts, [&](const Part& part) {
        return has_trait(part, Trait::support) && were_held.contains(part.id) && !are_held.contains(part.id);
    });
    drop_lost_settings(before, after);
    drop_lost_signals(before, after);

    const std::set<std::string> was_needed = names_needed(before);
    std::set<std::string> kept = names_needed(after);
    // What nothing used before stays, and so does all that it refers to.
    Document idle{.parameters = after.parameters, .inputs = after.inputs};
    for (const Parameter& parameter : after.parameters)
        idle.outputs.set(parameter.name, was_needed.contains(parameter.name) ? Value() : parameter.name);
    for (const Member& input : after.inputs.members())
        idle.outputs.set(input.key, was_needed.contains(input.key) ? Value() : input.key);
    kept.merge(names_needed(idle));
    std::erase_if(after.parameters, [&](const Parameter& parameter) { return !kept.contains(parameter.name); });
    std::erase_if(after.inputs.members(), [&](const Member& input) { return !kept.contains(input.key); });
    drop_lost_settings(before, after);
    drop_lost_signals(before, after);
    if (!after.exercise) return;
    const auto is_gone = [&](const std::string& name) { return was_needed.contains(name) && !kept.contains(name); };
    std::erase_if(after.exercise->vary, [&](const Exercise::Grid& grid) { return is_gone(grid.parameter); });
    std::erase_if(after.exercise->hide, is_gone);
}

void declare_unknown_names(Document& document, const Value& value, double first_value) {
    const std::vector<std::string> used = names_used(value);
    if (used.empty()) return;
    const Names known = compile(document).names;
    const std::set<std::string> needed = names_needed(document);  // a law's argument is not
    for (const std::string& name : used) {
        if (is_name(name) && name != "pi" && name != "i" && name != "z" && !name.ends_with("dot") &&
            !known.find(name) && (needed.contains(name) || !Namer(document).is_taken(name)))
            document.parameters.push_back({name, name == "g" ? take_gravity(document) : first_value});
    }
}

}  // namespace oscilla
