#include "widgets/inspector/reference_rows.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "core/editing/alignment.h"
#include "core/editing/heat.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/editing/routes.h"
#include "core/editing/tracks.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

enum PointKind : std::uint8_t { plain_point, placed_point, clockwise_circle, anticlockwise_circle };

PointKind point_kind(const Value& point) {
    if (!is_circle(point)) return point["at"].empty() ? plain_point : placed_point;
    return point["sense"].text() == "clockwise" ? clockwise_circle : anticlockwise_circle;
}

/// A new circle lies on the body's rim, if it has one.
Value point_of_kind(Document& document, const Value& point, int kind) {
    const std::string id = owner(point);
    const Part* body = document.part(id);
    if (kind == plain_point || body == nullptr) return id;
    if (kind == placed_point) {
        const Value along = has_trait(*body, Trait::hinged) ? body->fields["length"] : Value(0);
        return point["at"].empty() ? point_along(id, along) : point;
    }
    Value radius = is_circle(point) ? point["radius"] : named_radius(document, id);
    if (radius.empty()) radius = named_length(document, "r", 0.1 * document.view.scale.value_or(1));
    return circle_about(id, radius, kind == clockwise_circle ? -1 : 1);
}

}  // namespace

void ReferenceRows::add(const Field& field) {
    if (field.form == Form::route) return add_route(field);
    if (field.form == Form::thermal_place) return add_thermal_place(field);
    if (field.form == Form::point) return add_point(field, row_for(field), {});
    if (field.name != "on" || !is_free_mass(part_) || part_.fields.has("on")) add_part(field, row_for(field), {});
}

/// A circle stays one on another round body, and takes its rim.
void ReferenceRows::add_part(const Field& field, const FieldSheet::Row& row, const Lens& lens) {
    const bool is_carrier = field.name == "on" && has_trait(part_, Trait::body);
    std::vector<std::string> ids;
    QStringList labels;
    if (!field.required && !is_fixed_mass(part_)) {
        ids.emplace_back();
        labels.append(is_carrier ? tr("the ground") : tr("none"));
    }
    for (const Part& other : workspace_.document().parts) {
        const bool fits = has_trait(other, field.target) || (field.reaches_beams && has_trait(other, Trait::flexible));
        if (other.id == id_ || !fits || (is_carrier && is_fixed_mass(other))) continue;
        ids.push_back(other.id);
        labels.append(QString::fromStdString(other.id));
    }
    FieldSheet::Row choice = row;
    choice.placeholder = tr("choose…");
    sheet_->add_choice(
        choice, labels,
        [read = reader(field.name, lens), ids](const Document& document) {
            const auto found = std::ranges::find(ids, owner(read(document)));
            return found == ids.end() ? -1 : static_cast<int>(found - ids.begin());
        },
        [id = id_, name = field.name, ids, lens, is_carrier, is_point = field.form == Form::point,
         &workspace = workspace_](Document& document, int index) {
            if (is_carrier) return set_carrier(document, *workspace.plant(), id, ids[index]);
            const Value old = lens.get(document.part(id)->fields[name]);
            if (owner(old) == ids[index]) return;
            Value chosen = ids[index].empty() ? Value() : ids[index];
            if (const Part* beam = document.part(ids[index]);
                is_point && beam != nullptr && has_trait(*beam, Trait::flexible))
                chosen = point_along(beam->id, field_value(*beam, "length"));
            if (is_circle(old) && has_trait(*document.part(ids[index]), Trait::rotatable))
                chosen = point_of_kind(document, chosen, point_kind(old));
            Record& fields = document.part(id)->fields;
            fields.set(name, lens.put(fields[name], chosen));
        });
}

void ReferenceRows::add_point(const Field& field, const FieldSheet::Row& row, const Lens& lens) {
    add_part(field, row, lens);
    const Value point = lens.get(part_.fields[field.name]);
    const Part* body = workspace_.document().part(owner(point));
    const bool turns = body != nullptr && has_trait(*body, Trait::rotatable);
    const bool is_link = body != nullptr && has_trait(*body, Trait::hinged);
    if (body != nullptr && has_trait(*body, Trait::flexible) && !is_circle(point)) return add_beam_place(field, *body);
    if (!turns && !point.is_record()) return;
    QStringList kinds{is_link ? tr("at its tip") : tr("at its centre"), tr("at a place on it")};
    if (is_circle(point) || (turns && (field.wraps || field.form == Form::route)))
        kinds << tr("clockwise") << tr("anticlockwise");
    sheet_->add_choice(
        {.label = tr("   held"),
         .help = tr("At a point, or wound round the body, as seen from the first end to the last.")},
        kinds, [read = reader(field.name, lens)](const Document& document) { return point_kind(read(document)); },
        [id = id_, name = field.name, lens](Document& document, int kind) {
            const Value old = lens.get(document.part(id)->fields[name]);
            if (point_kind(old) == kind) return;
            const Value chosen = point_of_kind(document, old, kind);
            Record& fields = document.part(id)->fields;
            fields.set(name, lens.put(fields[name], chosen));
            if (is_circle(chosen)) line_up(document, id);
        });
    if (is_circle(point))
        add_value({.label = tr("   radius"), .unit = "m"}, field.name, nested_lens(lens, member_lens("radius")));
    if (point_kind(point) != placed_point) return;
    const std::array labels{is_link ? tr("   along it") : QString("   x"),
                            is_link ? tr("   across it") : QString("   y")};
    for (std::size_t k = 0; k < 2; ++k)
        add_value({.label = labels.at(k), .unit = "m"}, field.name, nested_lens(lens, member_lens("at", item_lens(k))));
}

/// A beam's id alone is its right end.
void ReferenceRows::add_beam_place(const Field& field, const Part& beam) {
    const Value end = field_value(beam, "length");
    const Lens distance{
        [end](const Value& point) { return point["at"].empty() ? end : point["at"].item(0); },
        [end](const Value& point, const Value& z) { return point_along(owner(point), z.empty() ? end : z); }};
    add_value({.label = tr("   along it"), .unit = "m"}, field.name, distance);
}

/// The first choice is a given temperature where the field takes one, and else nothing.
void ReferenceRows::add_thermal_place(const Field& field) {
    const bool takes_temperature = !field.members.empty();
    std::vector<std::string> ids{""};
    QStringList labels{takes_temperature ? tr("a given temperature") : tr("none")};
    for (const Part& other : workspace_.document().parts) {
        if (!has_trait(other, Trait::thermal)) continue;
        ids.push_back(other.id);
        labels.append(QString::fromStdString(other.id));
    }
    FieldSheet::Row row = row_for(field);
    row.placeholder = tr("choose…");
    sheet_->add_choice(
        row, labels,
        [read = reader(field.name), ids, takes_temperature](const Document& document) {
            const Value place = read(document);
            const auto found = std::ranges::find(ids, owner(place));
            const bool is_unset = takes_temperature && owner(place).empty() && !place.record().has("temperature");
            return found == ids.end() || is_unset ? -1 : static_cast<int>(found - ids.begin());
        },
        [id = id_, name = field.name, ids, takes_temperature](Document& document, int index) {
            const Value old = document.part(id)->fields[name];
            Value chosen = ids[index];
            if (index == 0) {
                chosen = !takes_temperature ? Value() : old.record().has("temperature") ? old : ambient_place(document);
            } else if (is_row(*document.part(ids[index]))) {
                chosen = Record{{"part", chosen},
                                {"at", owner(old) == ids[index] && old.record().has("at") ? old["at"] : Value(0)}};
            }
            document.part(id)->fields.set(name, std::move(chosen));
        });
    const Record& place = part_.fields[field.name].record();
    if (takes_temperature && place.has("temperature")) add_member(field, field.members.front());
    if (place.has("at")) add_value({.label = tr("   along it"), .unit = "m"}, field.name, member_lens("at"));
}

void ReferenceRows::add_route(const Field& field) {
    const auto count = std::min<int>(std::ssize(part_.fields[field.name].list()), max_route_entries);
    const auto insert_after = [id = id_, &workspace = workspace_](int k) {
        return [id, &workspace, k](Document& document) { insert_eyelet(document, *workspace.plant(), id, k); };
    };
    QLabel* heading = plain_label(translated(field.label));
    heading->setToolTip(as_tooltip(translated(field.help)));
    sheet_->add_widget(heading);
    for (int k = 0; k < count; ++k) {
        const QString title = tr("Point %1").arg(k + 1);
        QToolButton* more = edit_button("+", tr("Add a point after %1").arg(title), insert_after(k));
        more->setEnabled(count < max_route_entries);
        QToolButton* remove =
            edit_button("×", tr("Remove %1").arg(title), [id = id_, name = field.name, k](Document& document) {
                List route = document.part(id)->fields[name].list();
                route.erase(route.begin() + k);
                document.part(id)->fields.set(name, std::move(route));
            });
        remove->setEnabled(count > 2);
        auto* buttons = new QWidget;
        auto* row = new QHBoxLayout(buttons);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(0);
        row->addWidget(more);
        row->addWidget(remove);
        add_point(field,
                  {.label = title,
                   .place = part_.place(std::string(field.name) + "[" + std::to_string(k + 1) + "]"),
                   .button = buttons},
                  entry_lens(k, {}));
    }
    if (count < 2) sheet_->add_widget(edit_button("+", tr("Add a point"), insert_after(0)), part_.place(field.name));
}

}  // namespace oscilla
