#include "core/derivation/laws/heat.h"

#include <algorithm>

#include "core/formula/derivative.h"

namespace oscilla::derivation {
namespace {

Symbolic series_of(const Symbolic& a, const Symbolic& b) {
    if (a.is_zero() || b.is_zero()) return 0;
    return a == b ? a / 2 : a * b / (a + b).held();
}

}  // namespace

Cells::Cells(Algebra& algebra, const System::Rod& rod)
    : algebra_(algebra), rod_(rod), width_(algebra.of(rod.length).held() / rod.count) {}

/// Entry k has i = `first` + k, and lies at a cell's centre, or for `first` 0 at a face.
Symbolic Cells::at(const Profile& profile, int k, int first) const {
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

}  // namespace oscilla::derivation
