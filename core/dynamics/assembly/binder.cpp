#include "core/dynamics/assembly/binder.h"

#include <algorithm>
#include <cmath>

#include "core/model/validation.h"

namespace oscilla {
namespace {

bool fits(double number, Range range) {
    return std::abs(number) < 1e150 &&
           (range == Range::any || number > 0 || (range == Range::non_negative && number == 0));
}

}  // namespace

Binder::Binder(Plant& plant) : plant_(plant) {
    plant_.problems = system().problems;
    for (const Problem& problem : plant_.problems) faulty_.emplace(problem.place.name, problem.place.field);
    const auto in_parameter = [](const Problem& problem) { return problem.place.section == Section::parameter; };
    for (const int k : system().parameter_order) {
        const System::Parameter& parameter = system().parameters[k];
        parameter_is_faulty_ = !plant_.problems.empty() && in_parameter(plant_.problems.back());
        if (parameter.formula) number(*parameter.formula);
        if (parameter.min && parameter.max && number(*parameter.min) > number(*parameter.max)) {
            report(parameter.max->place, say("must not be less than min."));
        }
    }
    parameter_is_faulty_ = std::ranges::any_of(plant_.problems, in_parameter);
}

/// A faulty parameter stands in as a number that may be out of range, which is then no news.
void Binder::report(const Place& place, Message cause) {
    if (!parameter_is_faulty_ && faulty_.emplace(place.name, place.field).second) {
        plant_.problems.push_back({place, std::move(cause)});
    }
}

double Binder::refuse(double number, const Place& place, Range range) {
    const Message fault = range_fault(number, range);
    report(place, fault.empty() ? say("is too large: %1.", number) : fault);
    return range == Range::any ? 0 : 1;
}

double Binder::number(const Quantity& quantity) {
    const double result = quantity.program.run(Variables<double>{plant_.settings.data()});
    return fits(result, quantity.range) ? result : refuse(result, quantity.place, quantity.range);
}

std::vector<double> Binder::numbers(const Profile& profile, int count, double width, int first) {
    std::vector<double> result(count);
    Variables<double> variables{plant_.settings.data()};
    for (int k = 0; k < count; ++k) {
        variables.index = first + k;
        variables.depth = (k + 0.5 * first) * width;
        result[k] = profile.entries[profile.listed ? k : 0].program.run(variables);
        if (fits(result[k], profile.range)) continue;
        Place place = profile.place;
        if (profile.listed || profile.entries[0].program.changes_along())
            place.field += "[" + std::to_string(first + k) + "]";
        result.assign(count, refuse(result[k], place, profile.range));
        break;
    }
    return result;
}

}  // namespace oscilla
