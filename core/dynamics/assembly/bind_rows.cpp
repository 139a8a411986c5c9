#include <algorithm>

#include "core/dynamics/assembly/binder.h"

namespace oscilla {
namespace {

double in_series(double a, double b) { return a + b > 0 ? a * b / (a + b) : 0; }

Plant::Chain bind_chain(Binder& binder, const System::Chain& given) {
    const int springs = given.count + (given.fixed_right ? 1 : 0);
    Plant::Chain chain{binder.numbers(given.mass, given.count), binder.numbers(given.stiffness, springs),
                       binder.numbers(given.damping, springs)};
    chain.stiffness.resize(given.count + 1);
    chain.damping.resize(given.count + 1);
    const auto first = binder.plant().start.begin() + given.coordinate;
    std::ranges::copy(binder.numbers(given.start, given.count), first);
    std::ranges::copy(binder.numbers(given.start_rate, given.count), first + binder.system().coordinates);
    return chain;
}

void bind_material(Binder& binder, const System::Rod& given, Plant::Rod& rod) {
    const int n = given.count;
    const double width = rod.length / n;
    const std::vector<double> area = binder.numbers(given.area, n, width);
    const std::vector<double> specific_heat = binder.numbers(given.specific_heat, n, width);
    const std::vector<double> perimeter = binder.numbers(given.perimeter, n, width);
    std::vector<double> half = binder.numbers(given.conductivity, n, width);
    rod.capacity = binder.numbers(given.density, n, width);
    rod.loss = binder.numbers(given.transfer, n, width);
    rod.conductance.resize(n + 1);
    for (int k = 0; k < n; ++k) {
        rod.capacity[k] *= specific_heat[k] * area[k] * width;
        rod.loss[k] *= perimeter[k] * width;
        half[k] *= 2 * area[k] / width;
        rod.conductance[k] = k == 0 ? half[0] : in_series(half[k - 1], half[k]);
    }
    rod.conductance[n] = half[n - 1];
}

void check_temperature(Binder& binder, double temperature, const Place& place) {
    if (temperature < absolute_zero - 1e-9)
        binder.report(place, say("is %1 °C, below absolute zero, which is −273.15 °C.", temperature));
}

/// An imposed temperature that changes is watched in the run.
void check_conductor(Binder& binder, const System::Conductor& given) {
    for (const Quantity& end : given.temperatures) {
        if (!end.program.changes_in_a_run()) check_temperature(binder, binder.number(end), end.place);
    }
    for (const std::optional<Quantity>* factor : {&given.conductance, &given.radiation}) {
        if (*factor) binder.number(**factor);
    }
}

Plant::Rod bind_rod(Binder& binder, const System::Rod& given) {
    Plant::Rod rod{binder.number(given.length)};
    const double width = rod.length / given.count;
    if (given.lumped) {
        rod.capacity = binder.numbers(given.capacity, given.count, width);
        rod.loss = binder.numbers(given.loss, given.count, width);
        rod.conductance = binder.numbers(given.conductance, given.count + 1, width, 0);
    } else {
        bind_material(binder, given, rod);
    }
    const auto outward = [&](const System::RodEnd& end, double inner) {
        return end.conductance ? in_series(inner, binder.number(*end.conductance)) : inner;
    };
    rod.end_conductance = {outward(given.left, rod.conductance.front()), outward(given.right, rod.conductance.back())};
    const int first = binder.system().temperature_slot(given.cell);
    std::ranges::copy(binder.numbers(given.start, given.count, width), binder.plant().start.begin() + first);
    if (given.is_node) check_temperature(binder, binder.plant().start[first], given.start.place);
    return rod;
}

double bind_probe(Binder& binder, const System::Probe& probe) {
    if (probe.beam >= 0) return place_along_beam(binder, probe.at, binder.plant().beams[probe.beam].length);
    const double z = binder.number(probe.at);
    const double length = probe.rod < 0 ? z : binder.plant().rods[probe.rod].length;
    if (z > length * (1 + 1e-12))
        binder.report(probe.at.place, say("is %1 m, beyond the end of the rod at %2 m.", z, length));
    return std::min(z, length);
}

}  // namespace

void bind_rows(Binder& binder) {
    Plant& plant = binder.plant();
    for (const System::Chain& chain : binder.system().chains) plant.chains.push_back(bind_chain(binder, chain));
    for (const System::Rod& rod : binder.system().rods) plant.rods.push_back(bind_rod(binder, rod));
    for (const System::Conductor& conductor : binder.system().conductors) check_conductor(binder, conductor);
    for (const System::Probe& probe : binder.system().probes) plant.probes.push_back(bind_probe(binder, probe));
}

}  // namespace oscilla
