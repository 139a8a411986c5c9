#include <algorithm>
#include <utility>

#include "core/derivation/mechanism/heat.h"
#include "core/derivation/pages/continuum.h"
#include "core/derivation/pages/pattern.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

/// Cells are counted from 1 here, and cell i lies between the faces i − 1 and i.
class RodSteps {
public:
    RodSteps(RouteWriter& route, Algebra& algebra, const System::Rod& rod)
        : route_(route), algebra_(algebra), rod_(rod), cells_(algebra, rod), n_(rod.count), pattern_(n_, 5) {
        prefix_ = algebra.system().names.name_of(SignalKind::temperature, rod.cell);
        prefix_.pop_back();
        const auto vanishes = [&](const Profile& profile) {
            return is_uniform(profile) && cells_.value(profile, 0).is_zero();
        };
        has_loss_ = rod.lumped ? !vanishes(rod.loss) : !vanishes(rod.transfer) && !vanishes(rod.perimeter);
        has_heating_ = !vanishes(rod.heating);
    }

    void write() {
        write_cell();
        write_ends();
        write_exchanges();
        write_state();
        const auto uniform = [](auto... profiles) { return (is_uniform(*profiles) && ...); };
        if (n_ > 2 && uniform(&rod_.capacity, &rod_.conductance, &rod_.loss, &rod_.area, &rod_.conductivity,
                              &rod_.density, &rod_.specific_heat, &rod_.perimeter, &rod_.transfer)) {
            write_uniform();
        }
    }

private:
    enum class Drive : std::uint8_t { left, ambient, right, heating };

    [[nodiscard]] Math tagged(Math value) const { return math::from_parts(std::move(value), {rod_.part}); }
    [[nodiscard]] const System::RodEnd& end(int side) const { return side == 0 ? rod_.left : rod_.right; }
    [[nodiscard]] Math temperature(int cell, const char* dots = "") const {
        return pattern_.letter(prefix_, cell, dots);
    }

    /// A letter, which the switch to numbers can replace.
    [[nodiscard]] Math worth(Math letter, const Symbolic& value) const {
        return math::alias(std::move(letter), algebra_.show(value));
    }
    /// In the uniform form, the model's own symbol if it has one.
    [[nodiscard]] Math common(const char* letter, const Symbolic& value) const {
        const Math own = algebra_.show(value);
        return own.kind == Math::Kind::name ? own : math::alias(math::letter(letter), own);
    }

    [[nodiscard]] Math capacity(int cell) const {
        if (simplified_) return common("C", cells_.capacity(0));
        return cell < 0 ? pattern_.letter("C", cell) : worth(pattern_.letter("C", cell), cells_.capacity(cell - 1));
    }
    [[nodiscard]] Math loss(int cell) const {
        if (!has_loss_) return {};
        if (simplified_) return common("lambda_U", cells_.loss(0));
        const Math letter = pattern_.letter("lambda", cell, "_U");
        return cell < 0 ? letter : worth(letter, cells_.loss(cell - 1));
    }
    /// In the uniform form as a multiple of λ, if it is one.
    [[nodiscard]] int multiple(int face) const {
        if (face != 0 && face != n_) return 1;
        const System::RodEnd& own = end(face == 0 ? 0 : 1);
        if (own.is_heat_flow || own.conductance) return 0;
        return rod_.lumped ? 1 : 2;
    }
    [[nodiscard]] Math lambda(int times = 1) const {
        return math::product({math::number(times), common("lambda", cells_.conductance(1))});
    }
    [[nodiscard]] Math coupling(int face) const {
        if (simplified_ && multiple(face) > 0) return lambda(multiple(face));
        Math letter = pattern_.letter("lambda", face);
        if (face < 0) return letter;
        if (face == 0 || face == n_) {
            if (end(face == 0 ? 0 : 1).is_heat_flow) return {};
            if (end(face == 0 ? 0 : 1).conductance) letter = math::letter(face == 0 ? "lambda_L" : "lambda_R");
        }
        return worth(letter, cells_.coupling(face));
    }

    /// What is imposed from outside, under the model's own name if it has one.
    [[nodiscard]] Math imposed(Drive drive, int cell) const {
        if (drive == Drive::left || drive == Drive::right) {
            const System::RodEnd& own = end(drive == Drive::left ? 0 : 1);
            const Symbolic value = algebra_.of(own.value);
            if (own.is_heat_flow && value.is_zero()) return {};
            const Math shown = algebra_.show(value);
            return shown.kind == Math::Kind::name ? shown : math::letter(end_letter(drive == Drive::left ? 0 : 1));
        }
        if (!(drive == Drive::ambient ? has_loss_ : has_heating_)) return {};
        const Profile& profile = drive == Drive::ambient ? rod_.ambient : rod_.heating;
        if (!is_uniform(profile)) return pattern_.letter(drive == Drive::ambient ? "T_U" : "P", cell);
        const Math shown = general_value(algebra_, profile);
        return shown.kind == Math::Kind::name ? shown : math::letter(drive == Drive::ambient ? "T_U" : "P");
    }
    [[nodiscard]] std::string end_letter(int side) const {
        return std::string(end(side).is_heat_flow ? "P" : "T") + (side == 0 ? "_0" : "_R");
    }

    void put_balance(int cell, const Math& gained = {}) {
        const auto flow = [&](const Math& conductance, const Math& from, const Math& to) {
            return tagged(math::product({conductance, math::sum({from, math::negated(to)})}));
        };
        const Math own = temperature(cell);
        const Math before = cell == 1 ? imposed(Drive::left, cell) : temperature(cell - 1);
        const Math behind = cell == n_ ? imposed(Drive::right, cell) : temperature(cell + 1);
        Math in = cell == 1 && rod_.left.is_heat_flow ? tagged(before) : flow(coupling(cell - 1), before, own);
        Math out =
            cell == n_ && rod_.right.is_heat_flow ? math::negated(tagged(behind)) : flow(coupling(cell), own, behind);
        if (simplified_) {
            in = tagged(math::product({lambda(), math::sum({before, math::product({math::number(-2), own}), behind})}));
            out = {};
        }
        route_.put(
            {tagged(math::product({capacity(cell), temperature(cell, "_dot")})),
             math::sum({in, math::negated(out), math::negated(flow(loss(cell), own, imposed(Drive::ambient, cell))),
                        tagged(imposed(Drive::heating, cell)), gained})});
    }

    void write_material() {
        using math::letter;
        using math::product;
        const Math width = letter("Delta");
        const auto half = [&](const std::string& at) {
            return math::fraction(width, product({math::number(2), letter("k_" + at), letter("A_" + at)}));
        };
        const auto resistance = [](const Math& conductance) { return math::fraction(math::number(1), conductance); };
        route_.tell(
            say("These follow from the material. The halves of neighbouring cells lie in series, and an end "
                "is reached through one half."));
        route_.put({letter("C_i"), product({letter("rho_i"), letter("c_i"), letter("A_i"), width})});
        route_.put_beside({resistance(letter("lambda_i")), math::sum({half("i"), half("i+1")})});
        route_.put_beside({resistance(letter("lambda_0")), half("1")});
        route_.put_beside({resistance(pattern_.letter("lambda", n_)), half(pattern_.label(n_))});
        if (has_loss_) route_.put_beside({letter("lambda_i_U"), product({letter("alpha_i"), letter("U_i"), width})});
        route_.tell(
            has_loss_
                ? say("with the density, specific heat, area, conductivity, heat transfer coefficient and perimeter")
                : say("with the density, specific heat, area and conductivity"));
        put_profile(route_, algebra_, "rho", "", rod_.density, 1, rod_.part);
        put_profile(route_, algebra_, "c", "", rod_.specific_heat, 1, rod_.part);
        put_profile(route_, algebra_, "A", "", rod_.area, 1, rod_.part);
        put_profile(route_, algebra_, "k", "", rod_.conductivity, 1, rod_.part);
        if (!has_loss_) return;
        put_profile(route_, algebra_, "alpha", "", rod_.transfer, 1, rod_.part);
        put_profile(route_, algebra_, "U", "", rod_.perimeter, 1, rod_.part);
    }

    /// The heat flow into the rod is −k·A·∂T/∂z at the left end, and +k·A·∂T/∂z at the right.
    void put_boundary(const Continuum& field, const Math& conduction, int side) {
        const Math place = side == 0 ? math::number(0) : algebra_.show(algebra_.of(rod_.length));
        const Math given = tagged(algebra_.show(algebra_.of(end(side).value)));
        const Math own = Continuum::at(field.letter(), place);
        const Math slope = Continuum::at(field.by("z"), place);
        const Math flow = math::product({conduction, slope});
        std::vector<Math> sides{tagged(side == 0 ? math::negated(flow) : flow), given};
        if (end(side).conductance) {
            sides[1] = tagged(math::product(
                {algebra_.show(algebra_.of(*end(side).conductance)), math::sum({given, math::negated(own)})}));
        } else if (!end(side).is_heat_flow || given.is(0)) {
            sides[0] = tagged(end(side).is_heat_flow ? slope : own);
        }
        route_.add({.math = math::equation(std::move(sides)), .beside = side == 1});
    }

    /// Lumped values are those of one cell, so their equation is that of the material times Δ.
    void write_continuum() {
        using math::letter;
        using math::product;
        const Continuum field(prefix_);
        const Math width = letter("Delta");
        const auto outside = [&](Drive drive, const char* name) {
            return is_graded(drive) ? letter(name) : imposed(drive, Pattern::any);
        };
        const Math conduction = rod_.lumped ? letter("lambda") : product({letter("k"), letter("A")});
        const bool is_even =
            rod_.lumped ? is_uniform(rod_.conductance) : is_uniform(rod_.conductivity) && is_uniform(rod_.area);
        const Math stored = rod_.lumped ? letter("C") : product({letter("rho"), letter("c"), letter("A")});
        const Math lost = product({rod_.lumped ? letter("lambda_U") : product({letter("alpha"), letter("U")}),
                                   math::sum({field.letter(), math::negated(outside(Drive::ambient, "T_U"))})});
        const Math heating = outside(Drive::heating, "P");
        route_.put({tagged(product({stored, field.by("t")})),
                    math::sum({tagged(product({rod_.lumped ? math::power(width, math::number(2)) : math::number(1),
                                               field.divergence(conduction, is_even)})),
                               has_loss_ ? tagged(math::negated(lost)) : Math{},
                               tagged(rod_.lumped || !has_heating_ ? heating : math::fraction(heating, width))})});
        route_.tell(say("with the boundary conditions"));
        for (const int side : {0, 1})
            put_boundary(field, rod_.lumped ? product({conduction, width}) : conduction, side);
    }

    void write_cell() {
        route_.step(say("The heat balance of one cell of ‘%1’", algebra_.plant().document->parts[rod_.part].id),
                    say("The temperature at the place %1 along the rod obeys the heat equation", in_sentence("z")));
        write_continuum();
        route_.tell(
            say("Cut the rod into %1 cells of the width %2. A letter with the index %3 is its value in that cell. "
                "The cells’ balances approach the heat equation as they become narrow.",
                in_sentence("N"), in_sentence("Delta"), in_sentence("i")));
        route_.tell(has_loss_ ? say("The heat that a cell stores is what flows in from the left, less what flows on to "
                                    "the right and what is lost to the surroundings.")
                              : say("The heat that a cell stores is what flows in from the left, less what flows on to "
                                    "the right."));
        put_balance(Pattern::any);
        route_.set_rank(Derivation::Line::Rank::result);
        route_.tell(has_loss_ ? say("Here %1 is the cell’s heat capacity, %2 its conductance to the next cell and %3 "
                                    "that to the surroundings.",
                                    in_sentence("C_i"), in_sentence("lambda_i"), in_sentence("lambda_i_U"))
                              : say("Here %1 is the cell’s heat capacity, and %2 its conductance to the next cell.",
                                    in_sentence("C_i"), in_sentence("lambda_i")));
        route_.put({math::letter("N"), math::number(n_)});
        const auto has_depth = [](auto... profiles) { return (profiles->entries[0].program.uses(Bank::depth) || ...); };
        route_.put_beside(
            {math::letter("Delta"), math::fraction(algebra_.show(algebra_.of(rod_.length)), math::letter("N"))});
        if (!rod_.lumped || has_depth(&rod_.capacity, &rod_.conductance, &rod_.loss, &rod_.ambient, &rod_.heating)) {
            const Math half = math::fraction(math::number(1), math::number(2));
            route_.put_beside({math::letter("z_i"), math::product({math::sum({math::letter("i"), math::negated(half)}),
                                                                   math::letter("Delta")})});
        }
        for (const Drive drive : {Drive::ambient, Drive::heating}) {
            const Profile& profile = drive == Drive::ambient ? rod_.ambient : rod_.heating;
            const Math letter = imposed(drive, Pattern::any);
            if (letter.kind != Math::Kind::letter) continue;
            if (is_uniform(profile)) {
                route_.put_beside({letter, general_value(algebra_, profile)});
            } else {
                put_profile(route_, algebra_, drive == Drive::ambient ? "T_U" : "P", "", profile, 1, rod_.part);
            }
        }
        if (!rod_.lumped) return write_material();
        put_profile(route_, algebra_, "C", "", rod_.capacity, 1, rod_.part);
        put_profile(route_, algebra_, "lambda", "", rod_.conductance, 0, rod_.part);
        if (has_loss_) put_profile(route_, algebra_, "lambda", "_U", rod_.loss, 1, rod_.part);
        if (has_depth(&rod_.conductance)) {
            route_.tell(say("A conductance is taken at the face to the right of its cell, half a width further on."));
        }
    }

    void write_ends() {
        route_.step(say("The cells at the ends"), say("The first and the last cell have a neighbour on one side only. "
                                                      "On the other, the condition at that end takes its place."));
        put_balance(1);
        if (n_ > 1) put_balance(n_);
        bool beside = false;
        const auto put = [&](std::vector<Math> sides) {
            route_.add({.math = math::equation(std::move(sides)), .beside = std::exchange(beside, true)});
        };
        const auto resistance = [](const Math& conductance) { return math::fraction(math::number(1), conductance); };
        for (const int side : {0, 1}) {
            const Math letter = imposed(side == 0 ? Drive::left : Drive::right, 0);
            if (letter.kind == Math::Kind::letter) put({letter, algebra_.show(algebra_.of(end(side).value))});
            if (!end(side).conductance) continue;
            put({resistance(coupling(side * n_)),
                 math::sum({resistance(pattern_.letter("lambda", side * n_)),
                            resistance(algebra_.show(algebra_.of(*end(side).conductance)))})});
        }
    }

    void write_exchanges() {
        std::map<int, HeatExchange> exchanges = heat_exchanges(algebra_);
        std::erase_if(exchanges,
                      [&](const auto& entry) { return entry.first < rod_.cell || entry.first >= rod_.cell + n_; });
        exchanges_heat_ = !exchanges.empty();
        if (exchanges.empty()) return;
        route_.step(say("Cells that exchange heat"),
                    say("What another part passes to the rod goes to the cell that holds its place. The balances of "
                        "these cells gain a term for each such part:"));
        const Pattern usual = std::exchange(pattern_, Pattern(n_, n_));  // these cells go by their numbers
        bool radiates = false;
        for (const auto& [cell, exchange] : exchanges) {
            std::vector<Math> gained{listed(algebra_, exchange.conducted)};
            for (const int part : exchange.dissipators) gained.push_back(dissipation_letter(algebra_.system(), part));
            put_balance(cell - rod_.cell + 1, math::sum(std::move(gained)));
            route_.set_rank(Derivation::Line::Rank::result);
            for (const int part : exchange.dissipators)
                route_.tell(say("Here %1 is the power that ‘%2’ dissipates.",
                                in_sentence(dissipation_letter(algebra_.system(), part).text),
                                algebra_.plant().document->parts[part].id));
            for (const std::string& name : algebra_.radiation_constants())
                radiates = radiates || total(exchange.conducted).names().contains(name);
        }
        if (radiates) tell_of_radiation(route_, algebra_);
        pattern_ = usual;
    }

    /// Those that are one signal for the whole rod, and so make up u.
    [[nodiscard]] std::vector<Drive> drives() const {
        std::vector<Drive> all{Drive::left, Drive::ambient, Drive::right, Drive::heating};
        std::erase_if(all, [&](Drive drive) { return imposed(drive, 1).is(0) || is_graded(drive); });
        return all;
    }
    /// Each once, though one may serve for an end and for the surroundings.
    [[nodiscard]] std::vector<Math> inputs() const {
        std::vector<Math> distinct;
        for (const Drive drive : drives()) {
            Math input = imposed(drive, 1);
            if (std::ranges::none_of(distinct, [&](const Math& other) { return compare(input, other) == 0; }))
                distinct.push_back(std::move(input));
        }
        return distinct;
    }
    [[nodiscard]] bool is_graded(Drive drive) const {
        return (drive == Drive::ambient && has_loss_ && !is_uniform(rod_.ambient)) ||
               (drive == Drive::heating && !is_uniform(rod_.heating));
    }

    // The entries of A and B, times the capacity

    [[nodiscard]] Math by_temperature(int row, int column) const {
        if (row != column) return coupling(std::min(row, column));
        if (!simplified_) return math::negated(math::sum({coupling(row - 1), coupling(row), loss(row)}));
        const auto other = [&](int face) { return multiple(face) == 0 ? coupling(face) : Math{}; };
        return math::negated(
            math::sum({lambda(multiple(row - 1) + multiple(row)), other(row - 1), other(row), loss(row)}));
    }
    [[nodiscard]] Math by_drive(int row, Drive drive) const {
        if (drive == Drive::ambient) return loss(row);
        if (drive == Drive::heating) return math::number(1);
        const int side = drive == Drive::left ? 0 : 1;
        if (row != (side == 0 ? 1 : n_)) return {};
        return end(side).is_heat_flow ? math::number(1) : coupling(side * n_);
    }

    [[nodiscard]] Math by_input(int row, const Math& input) const {
        std::vector<Math> terms;
        for (const Drive drive : drives()) {
            if (compare(imposed(drive, 1), input) == 0) terms.push_back(by_drive(row, drive));
        }
        return math::sum(std::move(terms));
    }

    /// In the uniform form 1/C stands in front.
    void put_matrices() {
        const auto entry = [&](Math value, int row) {
            return tagged(simplified_ ? std::move(value) : math::fraction(std::move(value), capacity(row)));
        };
        const auto whole = [&](Math matrix) {
            return simplified_ ? math::product({math::fraction(math::number(1), capacity(1)), std::move(matrix)})
                               : matrix;
        };
        route_.put({math::bold("A"), whole(pattern_.banded(1, [&](int row, int column) {
                        return entry(by_temperature(row, column), row);
                    }))});
        const std::vector<Math> columns = inputs();
        if (!columns.empty()) {
            route_.put_beside(
                {math::bold("B"), whole(pattern_.tall(static_cast<int>(columns.size()), [&](int row, int column) {
                     return entry(by_input(row, columns[column]), row);
                 }))});
        }
    }

    void write_state() {
        using math::bold;
        route_.step(say("State space"), say("Divide each balance by its capacity. The temperatures are the state, and "
                                            "what is imposed from outside is the input."));
        const int count = static_cast<int>(inputs().size());
        std::vector<Math> graded;
        for (const Drive drive : {Drive::ambient, Drive::heating}) {
            if (is_graded(drive))
                graded.push_back(math::product({by_drive(Pattern::any, drive), imposed(drive, Pattern::any)}));
        }
        route_.put(
            {bold("x_dot"), math::sum({math::product({bold("A"), bold("x")}),
                                       count > 0 ? math::product({bold("B"), bold("u")}) : Math{},
                                       graded.empty() ? Math{} : bold("e"), exchanges_heat_ ? bold("s") : Math{}})});
        route_.put_beside({bold("x"), pattern_.tuple([&](int cell) { return temperature(cell); })});
        if (count > 0) route_.put_beside({bold("u"), math::tuple(inputs())});
        if (!graded.empty())
            route_.put_beside({math::letter("e_i"), math::fraction(math::sum(graded), capacity(Pattern::any))});
        if (exchanges_heat_)
            route_.tell(say("The column %1 holds what each cell gains from other parts, divided by its capacity.",
                            in_sentence("s", true)));
        route_.put({with_size(bold("A"), n_, n_)});
        if (count > 0) route_.put_beside({with_size(bold("B"), n_, count)});
        put_matrices();
    }

    void write_uniform() {
        simplified_ = true;
        route_.step(say("The uniform rod"), say("All cells are alike here. The flows to both neighbours then join into "
                                                "a second difference, and the rows repeat."));
        put_balance(Pattern::any);
        for (const Math& value : {capacity(1), lambda(), loss(1)}) {
            if (value.kind == Math::Kind::alias) route_.put_beside(value.items);
        }
        put_matrices();
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const System::Rod& rod_;
    Cells cells_;
    int n_;
    Pattern pattern_;
    std::string prefix_;
    bool has_loss_ = false;
    bool has_heating_ = false;
    bool exchanges_heat_ = false;
    bool simplified_ = false;  ///< while the uniform form is written
};

}  // namespace

void write_rod(RouteWriter& route, Algebra& algebra, const System::Rod& rod) { RodSteps(route, algebra, rod).write(); }

}  // namespace oscilla::derivation
