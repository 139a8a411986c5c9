#include "core/derivation/math/values.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

/// The law of core/dynamics/engine/switching.h, with the formulas as they were typed.
class SwitchingStep {
public:
    SwitchingStep(RouteWriter& route, const Algebra& algebra, const System::Controller& given)
        : route_(route), algebra_(algebra), given_(given), input_(algebra.system().inputs[given.input].name) {}

    void write() {
        const std::string& id = algebra_.plant().document->parts[given_.part].id;
        route_.step(given_.sample_time ? say("The sampled controller ‘%1’", id) : say("The relay controller ‘%1’", id),
                    say("It closes the loop, by adding %1 to the input %2. Its error is", in_sentence(at_sample("v")),
                        in_sentence(input_)));
        route_.put({tagged(math::letter("e")), tagged(typed(given_.error))});
        if (given_.sample_time) write_sampling();
        if (given_.relay) write_relay(*given_.relay);
        write_sum();
    }

private:
    [[nodiscard]] Math typed(const Quantity& formula) const {
        return as_typed(substitute(formula.expression, [&](const std::string& name) {
            return std::optional(Expression::named(algebra_.short_name(name)));
        }));
    }
    [[nodiscard]] Math tagged(Math value) const { return math::from_parts(std::move(value), {given_.part}); }
    [[nodiscard]] std::string at_sample(const std::string& letter) const {
        return given_.sample_time ? letter + "_j" : letter;
    }
    [[nodiscard]] Math now(const std::string& letter) const { return math::letter(at_sample(letter)); }

    void write_sampling() {
        route_.tell(say("It reads the error only at the instants %1, and holds its output until the next one.",
                        in_sentence("t_j")));
        route_.put({math::letter("t_j"), math::product({math::letter("j"), period_})});
        route_.put_beside({period_, tagged(typed(*given_.sample_time))});
        route_.put_beside({now("e"), function_of(math::letter("e"), {math::letter("t_j")})});
    }

    void write_relay(const System::Controller::Relay& relay) {
        route_.tell(
            say("The relay keeps its value %1 until the error leaves the band on the other side. It starts "
                "on if the error is above 0.",
                in_sentence(at_sample("r"))));
        const Math band = typed(relay.band);
        const Math half =
            band.kind == Math::Kind::number ? math::number(band.number / 2) : math::fraction(band, math::number(2));
        for (const bool is_on : {true, false}) {
            const Math condition =
                math::row({now("e"), math::sign(is_on ? ">" : "<"), is_on ? half : math::negated(half)});
            const Math value = math::equation({now("r"), typed(is_on ? relay.on : relay.off)});
            route_.add({.math = tagged(math::row({condition, math::sign("⇒"), value})), .beside = !is_on});
        }
    }

    void write_sum() {
        const bool integrates = given_.integral_state >= 0;
        const bool differentiates = given_.filter_state >= 0;
        route_.tell(say("Its output is"));
        route_.put(
            {tagged(now("v")),
             tagged(math::sum({given_.relay ? now("r") : Math{}, typed(given_.law),
                               math::product({typed(given_.proportional), now("e")}),
                               integrates ? math::product({typed(given_.integral), now("z")}) : Math{},
                               differentiates ? math::product({typed(given_.derivative), now("d")}) : Math{}}))});
        if (integrates) {
            route_.tell(say("with the integral of the error"));
            put_update("z", "e");
        }
        if (differentiates) {
            route_.tell(say("with the rate %1 of the filtered error %2", in_sentence(at_sample("d")),
                            in_sentence(at_sample("f"))));
            route_.put(
                {now("d"), math::fraction(math::sum({now("e"), math::negated(now("f"))}),
                                          math::sum({typed(given_.filter), given_.sample_time ? period_ : Math{}}))});
            put_update("f", "d");
        }
        if (!given_.limit && !given_.lower_limit) return;
        route_.tell(integrates ? say("The input is kept within its limits, and the integral does not wind up there.")
                               : say("The input is kept within its limits."));
        std::vector<Math> bounds{given_.lower_limit ? typed(*given_.lower_limit) : math::negated(typed(*given_.limit)),
                                 math::sign("≤"), math::name(input_)};
        if (given_.limit) bounds.insert(bounds.end(), {math::sign("≤"), typed(*given_.limit)});
        route_.add({.math = tagged(math::row(std::move(bounds)))});
    }

    void put_update(const std::string& state, const std::string& rate) {
        if (!given_.sample_time) return route_.put_beside({math::letter(state + "_dot"), now(rate)});
        route_.put_beside({math::letter(state + "_j+1"), math::sum({now(state), math::product({period_, now(rate)})})});
    }

    RouteWriter& route_;
    const Algebra& algebra_;
    const System::Controller& given_;
    std::string input_;
    Math period_ = math::letter("T_A");
};

}  // namespace

std::vector<Derivation::Step> switching_steps(const Algebra& algebra) {
    RouteWriter route(Derivation::Method::algorithmic, {});
    for (const System::Controller& controller : algebra.system().controllers) {
        if (controller.held >= 0) SwitchingStep(route, algebra, controller).write();
    }
    return route.finish().steps;
}

}  // namespace oscilla::derivation
