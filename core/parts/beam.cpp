#include "core/dynamics/compilation/lowering.h"
#include "core/parts/common/drops/beam_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::beam {
namespace {

BeamEnd end_of(const Lowering& part, std::string_view side) {
    const std::string& word = field_value(part.part(), side).text();
    return word == "clamped" ? BeamEnd::clamped : word == "pinned" ? BeamEnd::pinned : BeamEnd::free;
}

void declare(Lowering& part) {
    System::Beam own{.coordinate = part.system().coordinates,
                     .elements_formula = part.scalar("elements"),
                     .ends = {end_of(part, "left"), end_of(part, "right")},
                     .at = part.pair("at"),
                     .length = part.scalar("length")};
    own.elements = part.count(own.elements_formula, max_beam_elements);
    own.count = std::clamp(own.freedoms(), 1, max_beam_coordinates);
    part.add_family(own.count, SignalKind::coordinate);
    part.add(std::move(own));
}

void lower(Lowering& part) {
    System::Beam& own = part.system().beams[part.own().beam];
    own.damping = part.scalar("damping");
    own.bending_stiffness = part.profile("bending_stiffness", 1);
    own.mass_per_length = part.profile("mass_per_length", 1);
    own.load = part.profile("load", 1);
    own.start = part.profile("start", 1);
    for (int k = 0; k < std::min<int>(std::ssize(part.part().fields["masses"].list()), max_records); ++k) {
        own.masses.push_back({part.member("masses", "at", k).value_or(Quantity{}),
                              part.member("masses", "mass", k).value_or(Quantity{})});
    }
}

Field of_z(Field field) {
    field.argument = "z";
    field.argument_unit = "m";
    return field;
}

Field support(std::string_view side, Message label, const char* usual) {
    return one_of({"clamped", "pinned", "free"},
                  defaulted(side, std::move(label), "", usual, say("How this end is held."), Form::choice));
}

Field masses() {
    Field field = defaulted("masses", say("Point masses"), "", {}, say("Masses that are fixed to it."), Form::records);
    field.member_label = say("Mass %1");
    field.members = {
        required("at", say("Place"), "m", Range::non_negative, say("From the left end.")),
        required("mass", say("Mass"), "kg", Range::non_negative, say("It moves with the beam, and has no weight."))};
    return field;
}

std::vector<Field> fields() {
    return {
        defaulted("length", say("Length"), "m", 1, say("Its length."), Form::scalar, Range::positive),
        of_z(required("bending_stiffness", say("Bending stiffness"), "N·m²", Range::positive, say("E·I; may use z."))),
        of_z(required("mass_per_length", say("Mass per length"), "kg/m", Range::positive,
                      say("The density times the area; may use z."))),
        defaulted("damping", say("Damping"), "s", 0, say("The damping matrix is this times the stiffness matrix."),
                  Form::scalar, Range::non_negative),
        support("left", say("Left end"), "clamped"),
        support("right", say("Right end"), "free"),
        masses(),
        of_z(within(Scope::drive, defaulted("load", say("Load"), "N/m", 0, say("Upward; may use z, t and inputs.")))),
        of_z(defaulted("start", say("Start"), "m", 0, say("The deflection at t = 0; may use z."))),
        defaulted("elements", say("Elements"), "", 12, say("How many cubic elements it has."), Form::scalar,
                  Range::count),
        defaulted("coordinate", say("Coordinate"), "", {},
                  say("The amplitudes of its modes are this name with 1, 2, … appended; its id and _ if not given."),
                  Form::coordinate),
        defaulted("at", say("Place"), "m", List{0, 0}, say("Its left end."), Form::pair),
        cosmetic(
            one_of({"both", "moment", "shear", "none"},
                   defaulted("diagrams", say("Diagrams"), "", "both",
                             say("Whether its bending moment and shear force are drawn beneath it."), Form::choice)))};
}

void bend(Document& document, Part& part) {
    set_value(document, part.fields["length"].text(), 1.5);
    set_value(document, "w0", -0.25);
}

}  // namespace

PartType type() {
    return {.name = "beam",
            .label = say("Beam"),
            .help = say("A level beam that bends, in finite elements. Gravity does not act on it."),
            .rank = 155,
            .group = PartGroup::continua,
            .traits = {Trait::flexible},
            .fields = fields(),
            .declare = declare,
            .lower = lower,
            .drop = drop_beam,
            .specimen = {.adjust = bend}};
}

}  // namespace oscilla::parts::beam
