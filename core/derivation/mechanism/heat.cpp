#include "core/derivation/mechanism/heat.h"

#include <algorithm>

#include "core/derivation/math/sentence.h"
#include "core/formula/derivative.h"

namespace oscilla::derivation {
namespace {

Symbolic series_of(const Symbolic& a, const Symbolic& b) {
    if (a.is_zero() || b.is_zero()) return 0;
    return a == b ? a / 2 : a * b / (a + b).held();
}

/// From the end `other` to the end `own`.
Terms conducted(Algebra& algebra, const System::Conductor& conductor, const Symbolic& other, const Symbolic& own) {
    Terms flows;
    if (conductor.conductance)
        flows.push_back({conductor.part, algebra.of(*conductor.conductance).held() * (other - own).held()});
    if (!conductor.radiation) return flows;
    const std::vector<std::string>& constants = algebra.radiation_constants();
    const auto fourth_power = [&](const Symbolic& celsius) {
        const Symbolic kelvin = (celsius + algebra[constants[1]]).held();
        return kelvin * kelvin * kelvin * kelvin;
    };
    flows.push_back({conductor.part, algebra[constants[0]] * algebra.of(*conductor.radiation).held() *
                                         (fourth_power(other) - fourth_power(own)).held()});
    return flows;
}

}  // namespace

Cells::Cells(Algebra& algebra, const System::Rod& rod)
    : algebra_(algebra), rod_(rod), width_(algebra.of(rod.length).held() / rod.count) {}

/// Entry k has i = `first` + k, and lies at a cell's centre, or for `first` 0 at a face.
Symbolic Cells::at(const Profile& profile, int k, int first) const {
    if (rod_.is_node) return algebra_.of(profile, 0, {}).held();
    const Formula& formula = profile.entries[profile.listed ? k : 0];
    Symbolic z = (2 * k + first) * width_ / 2;
    if (width_.is_number() && has_jump(formula.expression)) {  // on a jump, fall to the side that a run does
        const double length = rod_.length.program.run(Variables<double>{algebra_.plant().settings.data()});
        z = Symbolic::exact((k + 0.5 * first) * (length / rod_.count));
    }
    return algebra_.of(profile, k, {{"i", first + k}, {"z", z}}).held();
}

Symbolic Cells::temperature(int cell) const {
    return algebra_[algebra_.system().names.name_of(SignalKind::temperature, rod_.cell + cell)];
}

Symbolic Cells::capacity(int cell) const {
    if (rod_.lumped) return value(rod_.capacity, cell);
    return value(rod_.density, cell) * value(rod_.specific_heat, cell) * value(rod_.area, cell) * width_;
}

Symbolic Cells::loss(int cell) const {
    return rod_.lumped ? value(rod_.loss, cell) : value(rod_.transfer, cell) * value(rod_.perimeter, cell) * width_;
}

Symbolic Cells::conductance(int face) const {
    if (rod_.lumped) return at(rod_.conductance, face, 0);
    const auto half = [&](int cell) { return 2 * value(rod_.conductivity, cell) * value(rod_.area, cell) / width_; };
    if (face == 0 || face == rod_.count) return half(std::max(face - 1, 0));
    return series_of(half(face - 1), half(face));
}

Symbolic Cells::coupling(int face) const {
    if (face > 0 && face < rod_.count) return conductance(face);
    const System::RodEnd& end = face == 0 ? rod_.left : rod_.right;
    if (end.is_heat_flow) return 0;
    return end.conductance ? series_of(conductance(face), algebra_.of(*end.conductance).held()) : conductance(face);
}

Terms Cells::inflow(int cell) const {
    const Symbolic own = temperature(cell);
    Terms flows;
    for (const int side : {0, 1}) {
        const int neighbour = cell + 2 * side - 1;
        const System::RodEnd& end = side == 0 ? rod_.left : rod_.right;
        const bool is_end = neighbour < 0 || neighbour == rod_.count;
        const Symbolic beyond = is_end ? algebra_.of(end.value) : temperature(neighbour);
        flows.push_back(
            {rod_.part, is_end && end.is_heat_flow ? beyond : coupling(cell + side) * (beyond - own).held()});
    }
    flows.push_back({rod_.part, -loss(cell) * (own - value(rod_.ambient, cell)).held()});
    flows.push_back({rod_.part, value(rod_.heating, cell)});
    return flows;
}

std::map<int, HeatExchange> heat_exchanges(Algebra& algebra) {
    const System& system = algebra.system();
    std::map<int, HeatExchange> exchanges;
    for (const System::Conductor& conductor : system.conductors) {
        for (const std::size_t side : {0U, 1U}) {
            if (conductor.ends[side] < 0) continue;
            Terms& flows = exchanges[system.thermal_places[conductor.ends[side]].cell].conducted;
            flows = std::move(flows) + conducted(algebra, conductor, algebra.of(conductor.temperatures[1 - side]),
                                                 algebra.of(conductor.temperatures[side]));
        }
    }
    const auto add_dissipator = [&](int part, int place) {
        if (place < 0) return;
        std::vector<int>& parts = exchanges[system.thermal_places[place].cell].dissipators;
        if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    };
    for (const System::Element& element : system.elements) add_dissipator(element.part, element.heats);
    for (const System::Contact& contact : system.contacts) add_dissipator(contact.part, contact.heats);
    return exchanges;
}

Symbolic dissipated_power(Algebra& algebra, const Mechanism& mechanism, int part) {
    Symbolic power;
    for (const Mechanism::Element& element : mechanism.elements) {
        if (element.part == part && element.damps) power = power + element.tension().held() * element.strain;
    }
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (reaction.signal.part == part && !reaction.speed.is_zero())
            power = power - algebra[reaction.name] * algebra.grouped(reaction.speed);
    }
    return power;
}

Terms exchanged_flows(Algebra& algebra, const Mechanism& mechanism, const HeatExchange& exchange) {
    Terms flows = exchange.conducted;
    for (const int part : exchange.dissipators) flows.push_back({part, dissipated_power(algebra, mechanism, part)});
    return flows;
}

void add_heat_masses(Algebra& algebra, Mechanism& mechanism) {
    const System& system = algebra.system();
    if (std::ranges::none_of(system.rods, &System::Rod::is_node)) return;
    std::map<int, HeatExchange> exchanges = heat_exchanges(algebra);
    std::vector<Mechanism::InnerState> nodes;
    for (const System::Rod& rod : system.rods) {
        if (!rod.is_node) continue;
        const Cells cell(algebra, rod);
        const std::string own = system.names.name_of(SignalKind::temperature, rod.cell);
        const std::string name = algebra.short_name(own);
        const std::string& id = algebra.plant().document->parts[rod.part].id;
        nodes.push_back({Mechanism::InnerState::Kind::temperature, system.signal(own), name,
                         say("The heat mass ‘%1’, with the temperature %2:", id, in_sentence(name)),
                         cell.inflow(0) + exchanged_flows(algebra, mechanism, exchanges[rod.cell]), cell.capacity(0)});
    }
    mechanism.inner_states.insert(mechanism.inner_states.begin(), nodes.begin(), nodes.end());
}

}  // namespace oscilla::derivation
