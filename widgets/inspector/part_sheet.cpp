#include "widgets/inspector/part_sheet.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QToolButton>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/editing/beams.h"
#include "core/editing/collisions.h"
#include "core/editing/places.h"
#include "core/editing/presets.h"
#include "core/editing/references.h"
#include "core/editing/tracks.h"
#include "core/model/choices.h"
#include "core/model/quantity.h"
#include "widgets/inspector/cell_table.h"
#include "widgets/inspector/law_curve.h"
#include "widgets/inspector/reference_rows.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

enum RodEndKind : std::uint8_t { held_end, heated_end, convecting_end };

RodEndKind rod_end_kind(const Value& end) {
    if (end.record().has("heat_flow")) return heated_end;
    return end.record().has("conductance") ? convecting_end : held_end;
}

class PartForm : PartRows {
    Q_DECLARE_TR_FUNCTIONS(PartForm)

public:
    using PartRows::PartRows;

    FieldSheet* build() {
        add_strays();
        if (find_field(part_, "conductivity") != nullptr) add_material();
        if (const PartType* type = find_part_type(part_.type)) {
            if (const Field* law = type->field("law"); law != nullptr && law->form == Form::law) add_law_choice(*law);
            if (type->field("against") != nullptr) add_friction_choice();
            for (const Field& field : type->fields) {
                if (has_row(field)) add_field(field);
                if (field.name == "zero") add_count_from_start();
            }
        }
        sheet_->add_text(
            {.label = tr("Id"), .place = part_.place("id")}, [id = id_](const Document&) { return id; },
            [id = id_, &workspace = workspace_](Document& document, const std::string& typed) {
                rename_part(document, id, typed);
                QMetaObject::invokeMethod(
                    &workspace, [&workspace, typed] { workspace.select({typed}); }, Qt::QueuedConnection);
            });
        return sheet_;
    }

private:
    [[nodiscard]] bool has_row(const Field& field) const {
        const bool is_idle =
            field.name == "incline" || (field.name == "at" && find_field(part_, "radiation") != nullptr) ||
            (field.name == "restitution" && find_field(part_, "slack") != nullptr && !part_.fields["slack"].flag());
        return applies_to(field, part_) && (!is_idle || part_.fields.has(field.name));
    }

    /// The third of a triple is an angle.
    void add_items(const Field& field, const QStringList& suffixes) {
        for (int k = 0; k < suffixes.size(); ++k) {
            FieldSheet::Row row = row_for(field, suffixes[k]);
            if (k > 0) row.place.reset();
            if (k == 2) row.unit = field.unit == "m" ? "rad" : "rad/s";
            add_value(row, field.name, item_lens(k, suffixes.size()));
        }
    }

    [[nodiscard]] QStringList coordinate_suffixes() const {
        const int count = coordinate_count(part_);
        return count < 2 || is_row(part_) ? QStringList{QString()} : QStringList{" x", " y", " φ"}.first(count);
    }

    void add_pair(const Field& field) {
        const Part* carrier = workspace_.document().part(part_.fields["on"].text());
        const bool is_on_link = field.name == "at" && carrier != nullptr && has_trait(*carrier, Trait::hinged);
        add_items(field, is_on_link ? QStringList{tr(" along it"), tr(" across it")} : QStringList{" x", " y"});
    }

    void add_path(const Field& field) {
        if (!part_.fields.has(field.name)) return;
        const QString argument = QString::fromStdString("(" + as_argument(coordinate_names(part_).front()) + ")");
        add_items(field, {" x" + argument, " y" + argument});
    }

    void add_choice(const Field& field) {
        std::vector<std::string> words(field.choices.begin(), field.choices.end());
        for (const Member& input : workspace_.document().inputs.members()) {
            if (field.form == Form::input) words.push_back(input.key);
        }
        QStringList labels;
        for (const std::string& word : words)
            labels.append(field.form == Form::choice ? translated(choice_label(word)) : QString::fromStdString(word));
        FieldSheet::Row row = row_for(field);
        row.placeholder = tr("choose…");
        sheet_->add_choice(
            row, labels,
            [read = reader(field.name), words, fallback = field.fallback](const Document& document) {
                const Value value = read(document);
                const auto found = std::ranges::find(words, (value.empty() ? fallback : value).text());
                return found == words.end() ? -1 : static_cast<int>(found - words.begin());
            },
            [id = id_, name = std::string(field.name), words, &workspace = workspace_](Document& document, int index) {
                if (has_trait(*document.part(id), Trait::flexible) && (name == "left" || name == "right"))
                    return set_support(document, *workspace.plant(), id, name, words[index]);
                document.part(id)->fields.set(name, words[index]);
            });
    }

    void add_track(const Field& field) {
        QStringList guides{tr("along a track"), tr("on a circle"),     tr("on a parabola"),
                           tr("on a cycloid"),  tr("on a typed path"), tr("freely in the plane")};
        if (part_.fields.has("on") || is_fixed_mass(part_)) guides.append(tr("with its carrier"));
        sheet_->add_choice(
            {.label = tr("Moves"), .help = translated(field.help)}, guides,
            [id = id_](const Document& document) {
                return document.part(id) != nullptr ? static_cast<int>(guide_of(*document.part(id))) : -1;
            },
            [id = id_, &workspace = workspace_](Document& document, int index) {
                const double size = rounded(workspace.playback().figure().unit, 1);
                set_guide(document, *workspace.plant(), id, static_cast<Guide>(index), size);
            });
        if (coordinate_count(part_) == 1 && (!part_.fields.has("path") || part_.fields.has(field.name)))
            add_value(row_for(field), field.name);
    }

    void add_count_from_start() {
        auto* button = new QPushButton(tr("Count the angle from here"));
        button->setObjectName("count_from_start");
        button->setToolTip(as_tooltip(tr("The pose in which the link starts gets the coordinate 0.")));
        QObject::connect(button, &QPushButton::clicked, sheet_, [sheet = sheet_, id = id_, &workspace = workspace_] {
            sheet->apply([&](Document& document) { count_from_start(document, *workspace.plant(), id); });
        });
        sheet_->add_widget(button);
    }

    void add_coordinates(const Field& field) {
        const bool numbered = is_row(part_);
        const auto names = [id = id_, numbered](const Document& document) {
            const Part* part = document.part(id);
            if (part == nullptr) return std::vector<std::string>();
            return numbered ? std::vector{row_prefix(*part)} : coordinate_names(*part);
        };
        for (std::size_t k = 0; k < names(workspace_.document()).size(); ++k) {
            const auto name = [names, k](const Document& document) {
                return k < names(document).size() ? names(document)[k] : std::string();
            };
            sheet_->add_text(row_for(field, coordinate_suffixes().value(static_cast<int>(k))), name,
                             [name](Document& document, const std::string& typed) {
                                 rename_symbol(document, name(document), typed);
                             });
        }
    }

    void add_indexed(const Field& field) {
        auto* table = new QToolButton;
        table->setText("⋯");
        table->setProperty("role", "more");
        table->setToolTip(tr("A value for each cell or mass"));
        table->setAccessibleName(tr("%1, one by one").arg(translated(field.label)));
        QObject::connect(table, &QToolButton::clicked, sheet_, [&workspace = workspace_, id = id_, &field, table] {
            show_cell_table(workspace, id, field, table->window());
        });
        FieldSheet::Row row = row_for(field);
        row.button = table;
        row.help += '\n' + tr("A number, a formula of i, or a list such as 1; 2; 3.");
        add_value(row, field.name, {}, field.scope >= Scope::drive);
    }

    void add_rod_end(const Field& field) {
        const std::string name(field.name);
        sheet_->add_choice(
            row_for(field), {tr("at a temperature"), tr("heated or insulated"), tr("cooled by convection")},
            [read = reader(name)](const Document& document) { return rod_end_kind(read(document)); },
            [id = id_, name](Document& document, int kind) {
                Record& fields = document.part(id)->fields;
                if (kind == rod_end_kind(fields[name]) && fields[name].is_record()) return;
                Record end{
                    {"temperature", fields[name]["temperature"].empty() ? Value(20) : fields[name]["temperature"]}};
                if (kind == convecting_end) end.set("conductance", 1);
                fields.set(name, kind == heated_end ? Record{{"heat_flow", 0}} : end);
            });
        for (const Field& inner : field.members) {
            if (part_.fields[name].record().has(inner.name)) add_member(field, inner);
        }
    }

    void add_material() {
        QStringList names{tr("none: lumped")};
        for (const Material& material : materials()) names.append(translated(material.name));
        Workspace& workspace = workspace_;
        sheet_->add_choice(
            {.label = tr("Material"), .placeholder = tr("own values")}, names,
            [id = id_, &workspace](const Document& document) {
                const Part* part = document.part(id);
                if (part == nullptr || is_special(*part)) return 0;
                const auto number = [&](const char* field) { return workspace.plant()->evaluate(part->fields[field]); };
                const auto found = std::ranges::find_if(materials(), [&](const Material& known) {
                    return known.conductivity == number("conductivity") && known.density == number("density") &&
                           known.specific_heat == number("specific_heat");
                });
                return found == materials().end() ? -1 : 1 + static_cast<int>(found - materials().begin());
            },
            [id = id_, &workspace](Document& document, int index) {
                if (index > 0) return apply_material(document, id, materials()[index - 1]);
                if (!is_special(*document.part(id))) make_lumped(document, *runnable(workspace.plant()), id);
            });
    }

    void add_flag(const Field& field) {
        sheet_->add_flag(
            row_for(field), [read = reader(field.name)](const Document& document) { return read(document).flag(); },
            [id = id_, name = field.name](Document& document, bool on) {
                document.part(id)->fields.set(name, on ? Value(true) : Value());
                if (name == "slack" && !on) document.part(id)->fields.set("restitution", {});
            });
    }

    /// A hinge has no normal force, and so no such choice.
    void add_friction_choice() {
        const Part* body = workspace_.document().part(owner(part_.fields["on"]));
        if (body != nullptr && has_trait(*body, Trait::hinged) && !is_special(part_)) return;
        sheet_->add_choice(
            {.label = tr("Given by"),
             .help = tr("A force of its own, or the coefficient μ times the track's normal force.")},
            {tr("a force"), tr("a coefficient μ")},
            [id = id_](const Document& document) {
                return document.part(id) != nullptr && is_special(*document.part(id)) ? 1 : 0;
            },
            [id = id_, &workspace = workspace_](Document& document, int index) {
                set_friction_law(document, *workspace.plant(), id, index == 1);
            });
    }

    void add_law_choice(const Field& law) {
        sheet_->add_choice(
            {.label = tr("Force law"), .help = translated(law.help)}, {tr("linear"), tr("a formula")},
            [id = id_](const Document& document) {
                return document.part(id) != nullptr && is_special(*document.part(id)) ? 1 : 0;
            },
            [id = id_](Document& document, int index) { set_law(document, id, index == 1); });
    }

    void add_law(const Field& field) {
        FieldSheet::Row row = row_for(field);
        row.label = QString("%1(%2)").arg(field.unit == "N" ? "F" : "M", QString::fromUtf8(field.argument));
        auto* curve = new LawCurve(workspace_, id_, field);
        QObject::connect(&add_value(row, field.name), &QLineEdit::textChanged, curve,
                         [curve](const QString& text) { curve->show_formula(text.toStdString()); });
        sheet_->add_widget(curve);
    }

    /// A new entry has the numbers of the last one.
    void add_records(const Field& field) {
        const std::string name(field.name);
        const List& entries = part_.fields[name].list();
        const auto on_list = [&](const std::function<void(List&)>& change) {
            return [id = id_, name, change](Document& document) {
                List changed = document.part(id)->fields[name].list();
                change(changed);
                document.part(id)->fields.set(name, changed.empty() ? Value() : Value(std::move(changed)));
            };
        };
        for (int k = 0; k < std::min<int>(std::ssize(entries), max_records); ++k) {
            const QString title = translated({field.member_label.id, {as_argument(k + 1)}});
            QToolButton* remove = edit_button("×", tr("Remove %1").arg(title),
                                              on_list([k](List& list) { list.erase(list.begin() + k); }));
            remove->setEnabled(entries.size() > 1 || !field.required);
            sheet_->add_heading(title, remove);
            const std::string path = name + "[" + std::to_string(k + 1) + "].";
            for (const Field& member : field.members) {
                const std::string key(member.name);
                add_value({"   " + translated(member.label), std::string(member.unit), tr("none"),
                           translated(member.help), part_.place(path + key)},
                          name, entry_lens(k, member_lens(key)));
            }
        }
        auto* more = new QPushButton(
            tr("Add %1").arg(translated({field.member_label.id, {as_argument(static_cast<int>(entries.size()) + 1)}})));
        more->setObjectName("add_" + QString::fromStdString(name));
        more->setToolTip(as_tooltip(translated(field.help)));
        more->setEnabled(std::ssize(entries) < max_records);
        Record first{{std::string(field.members.front().name), 1}};
        for (const Field& member : field.members) {
            if (member.required) first.set(member.name, member.name == "at" ? field_value(part_, "length") : Value(1));
        }
        const auto append = on_list([&workspace = workspace_, first](List& list) {
            Record entry = list.empty() ? first : list.back().record();
            for (Member& member : entry.members()) member.value = workspace.plant()->evaluate(member.value, 1);
            list.emplace_back(std::move(entry));
        });
        QObject::connect(more, &QPushButton::clicked, sheet_, [sheet = sheet_, append] { sheet->apply(append); });
        sheet_->add_widget(more, part_.place(name));
    }

    /// A tick gives the part the record, with 1 for each member that it needs.
    void add_record(const Field& field) {
        const std::string name(field.name);
        Record first;
        for (const Field& member : field.members) first.set(member.name, member.required ? Value(1) : Value());
        sheet_->add_flag(
            row_for(field), [read = reader(name)](const Document& document) { return !read(document).empty(); },
            [id = id_, name, first](Document& document, bool on) {
                document.part(id)->fields.set(name, on ? Value(first) : Value());
            });
        if (!part_.fields.has(name)) return;
        for (const Field& member : field.members) add_member(field, member);
    }

    void add_words(const Field& field) {
        FieldSheet::Row row = row_for(field);
        row.placeholder = tr("none");
        sheet_->add_text(
            row, [read = reader(field.name)](const Document& document) { return read(document).text(); },
            [id = id_, name = field.name](Document& document, const std::string& typed) {
                document.part(id)->fields.set(name, typed.empty() ? Value() : Value(typed));
            });
    }

    void add_field(const Field& field) {
        switch (field.form) {
            case Form::pair: return add_pair(field);
            case Form::path: return add_path(field);
            case Form::per_coordinate:
                if (coordinate_count(part_) > 1) return add_items(field, coordinate_suffixes());
                break;
            case Form::track: return add_track(field);
            case Form::indexed: return add_indexed(field);
            case Form::coordinate: return add_coordinates(field);
            case Form::rod_end: return add_rod_end(field);
            case Form::point:
            case Form::part:
            case Form::thermal_place:
            case Form::route: return ReferenceRows(workspace_, part_, *sheet_).add(field);
            case Form::input:
            case Form::choice: return add_choice(field);
            case Form::flag: return add_flag(field);
            case Form::law: return add_law(field);
            case Form::records: return add_records(field);
            case Form::record: return add_record(field);
            case Form::text: return add_words(field);
            default: break;
        }
        FieldSheet::Row row = row_for(field);
        const std::array optional{"normal", "sample_time", "conductance", "radiation"};
        if (std::ranges::count(optional, field.name) > 0) row.placeholder = tr("none");
        add_value(row, field.name, {}, field.name == "heating" || field.name == "load" || field.name == "voltage");
    }

    /// A misspelt field has no row, so it gets a button that mends or removes it.
    void add_strays() {
        const PartType* type = find_part_type(part_.type);
        for (const Member& member : part_.fields.members()) {
            if (type == nullptr || (type->field(member.key) != nullptr && applies_to(*type->field(member.key), part_)))
                continue;
            std::vector<std::string> unused;
            for (const Field& field : type->fields) {
                if (!part_.fields.has(field.name) && applies_to(field, part_)) unused.emplace_back(field.name);
            }
            const std::string meant = nearest_word(member.key, unused);
            const QString key = QString::fromStdString(as_argument(member.key)).replace('&', "&&");
            auto* mend =
                new QPushButton(meant.empty() ? tr("Remove the field “%1”").arg(key)
                                              : tr("Change “%1” to “%2”").arg(key, QString::fromStdString(meant)));
            QObject::connect(mend, &QPushButton::clicked, sheet_, [sheet = sheet_, id = id_, member, meant] {
                sheet->apply([&](Document& document) {
                    std::erase(document.part(id)->fields.members(), member);
                    if (!meant.empty()) document.part(id)->fields.set(meant, member.value);
                });
            });
            sheet_->add_widget(mend);
        }
        if (type != nullptr) return;
        QStringList labels;
        for (const PartType& known : catalogue()) labels.append(translated(known.label));
        sheet_->add_choice(
            {.label = tr("Type"), .placeholder = tr("choose…"), .place = part_.place("type")}, labels,
            [](const Document&) { return -1; },
            [id = id_](Document& document, int index) { document.part(id)->type = catalogue()[index].name; });
    }
};

}  // namespace

FieldSheet* make_part_sheet(Workspace& workspace, const std::string& id) {
    auto* sheet = new FieldSheet(workspace, PartForm::tr("Change %1").arg(QString::fromStdString(id)));
    return PartForm(workspace, *workspace.document().part(id), *sheet).build();
}

std::string part_sheet_outline(const Document& document, const Part& part) {
    std::string outline = part.id + ' ' + part.type + (is_special(part) ? " special" : "");
    if (is_fixed_mass(part)) outline += " fixed";
    if (part.fields["slack"].flag()) outline += " slack";
    if (part.fields.has("path") && coordinate_count(part) == 1)
        outline += " path " + coordinate_names(part).front() + (part.fields.has("track") ? " track" : "");
    for (const Value& reference : references(part)) {
        const Part* other = document.part(owner(reference));
        outline += " >" + (other != nullptr ? other->type : "") +
                   (is_circle(reference)      ? "o"
                    : reference["at"].empty() ? ""
                                              : "@");
        if (other != nullptr && has_angular_coordinate(*other)) outline += " angular";
    }
    if (has_angular_coordinate(part)) outline += " angular";
    for (const Member& member : part.fields.members()) {
        const Field* field = find_field(part, member.key);
        if (field == nullptr || !applies_to(*field, part)) outline += " ?" + member.key;
        if (field != nullptr && field->form == Form::record) outline += ' ' + member.key;
        if (field != nullptr && field->form == Form::records)
            outline += " #" + std::to_string(member.value.list().size());
        for (const Member& inner : member.value.record().members())
            outline.append(1, ' ').append(member.key).append(1, '.').append(inner.key);
    }
    for (const Part& other : document.parts) outline += ' ' + other.id;
    for (const Member& input : document.inputs.members()) outline += ' ' + input.key;
    return outline;
}

}  // namespace oscilla
