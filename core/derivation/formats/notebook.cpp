#include "core/derivation/formats/notebook.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/derivation/formats/sympy.h"
#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/schemes.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/math/values.h"
#include "core/formula/derivative.h"
#include "core/model/json.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

/// Every name that the cells below bind outside of a function.
constexpr std::string_view notebook_variables =
    "sp np plt solve_ivp vlatex show t s parameters coordinates inputs T V R Q loops multipliers first_order partial "
    "equations "
    "equation unknowns state numbers symbol value order time plain gate numeric entries evaluate calls rhs rhs_within "
    "start "
    "duration switches step times states reached begin end piece panels axes axis unit signals Math slots solved "
    "coefficients loads flows rows";

constexpr const char* notebook_imports = R"py(import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from IPython.display import Math, display
from scipy.integrate import solve_ivp
from sympy.physics.vector import dynamicsymbols, vlatex

t = dynamicsymbols._t


def show(left, right):
    display(Math(vlatex(left) + " = " + vlatex(right))))py";

constexpr const char* notebook_lagrange = R"py(def partial(energy, variable):
    return sp.Add(*[term.diff(variable) for term in sp.Add.make_args(energy) if term.has(variable)])


equations = [
    partial(T, q_j.diff(t)).diff(t) - partial(T, q_j) + partial(R, q_j.diff(t)) + partial(V, q_j) - Q.get(q_j, 0)
    for q_j in coordinates
]
for equation in equations[:10]:
    show(sp.expand_mul(equation), 0))py";

constexpr const char* notebook_loops = R"py(multipliers = [sp.Dummy(f"lambda_{k + 1}") for k in range(len(loops))]
equations = [
    left - sum(force*gap.diff(q_j) for force, gap in zip(multipliers, loops))
    for q_j, left in zip(coordinates, equations)
] + [gap.diff(t, 2) for gap in loops]
for equation in equations[:10]:
    show(sp.expand_mul(equation), 0))py";

/// The model's symbols are all replaced before `lambdify`, which would put their names beside NumPy's own.
constexpr const char* notebook_numbers = R"py(numbers = {}
for symbol, value in parameters.items():
    numbers[symbol] = sp.sympify(value).xreplace(numbers)

slots = [sp.Dummy(real=True) for _ in state]
solved = [sp.Dummy(real=True) for _ in unknowns]
time = sp.Dummy(real=True)
plain = {**numbers, **dict(zip(state, slots)), **dict(zip(unknowns, solved)), t: time}
for symbol, value in inputs.items():
    value = sp.sympify(value).xreplace(plain)
    for order in range(3):
        plain[symbol.diff(t, order)] = value
        value = value.diff(time).replace(sp.DiracDelta, lambda *_: sp.S.Zero)
for symbol, value in first_order.items():
    plain[symbol.diff(t)] = sp.sympify(value).xreplace(plain)


def gate(product):
    step = next(factor for factor in product.args if isinstance(factor, sp.Heaviside))
    return sp.Function("gated")(step, product/step)


def numeric(formulas):
    return [
        formula.replace(
            lambda part: part.is_Mul and any(isinstance(factor, sp.Heaviside) for factor in part.args), gate)
        for formula in formulas
    ]


rows = [row.xreplace(plain).replace(sp.DiracDelta, lambda *_: sp.S.Zero) for row in equations]
coefficients = numeric(row.diff(unknown) if row.has(unknown) else sp.S.Zero for row in rows for unknown in solved)
loads = numeric(-row.xreplace(dict.fromkeys(solved, sp.S.Zero)) for row in rows)
flows = numeric(plain[variable.diff(t)] for variable in first_order)
entries = [k for k, entry in enumerate(coefficients) if entry != 0]
evaluate = sp.lambdify([time, slots], [coefficients[k] for k in entries] + loads + flows, cse=True,
                       modules=[{"gated": lambda step, rest: step*rest if step else 0.0}, "numpy"])


def rhs(t, x):
    with np.errstate(invalid="ignore", divide="ignore"):
        values = np.array(evaluate(np.float64(t), x), dtype=float)
    filled, right, rates = np.split(values, [len(entries), len(entries) + len(solved)])
    matrix = np.zeros((len(solved), len(solved)))
    matrix.flat[entries] = filled
    n = len(coordinates)
    return np.concatenate([x[n:2*n], np.linalg.solve(matrix, right)[:n], rates]))py";

constexpr const char* notebook_run = R"py(switches = {0.0, duration}
for step in sp.Tuple(*loads, *flows).atoms(sp.Heaviside, sp.sign):
    if step.args[0].free_symbols == {time} and step.args[0].is_polynomial(time):
        switches |= {float(root) for root in sp.Poly(step.args[0].evalf(), time).nroots()
                     if root.is_real and 0 < root < duration}
switches = sorted(switches)

times = np.linspace(0, duration, 2001)
states = np.empty((len(state), len(times)))
reached = np.array([start.get(variable, 0) for variable in state], dtype=float)
calls = 0


def rhs_within(t, x, begin, end):
    global calls
    calls += 1
    if calls > 1_000_000:
        raise RuntimeError(f"The solver makes no headway at t = {t}")
    margin = 1e-9*(end - begin)
    return rhs(min(max(t, begin + margin), end - margin), x)


for begin, end in zip(switches, switches[1:]):
    if end - begin < 1e-12*duration:
        continue
    piece = solve_ivp(rhs_within, (begin, end), reached, args=(begin, end), method="LSODA", rtol=1e-10, atol=1e-12,
                      max_step=duration/2000, dense_output=True)
    reached = piece.y[:, -1]
    if not piece.success or not np.isfinite(reached).all():
        raise RuntimeError(f"The solver failed by t = {piece.t[-1]}")
    states[:, times >= begin] = piece.sol(np.minimum(times[times >= begin], end)))py";

constexpr const char* notebook_plot =
    R"py(_, axes = plt.subplots(len(panels), sharex=True, squeeze=False, figsize=(8, 3*len(panels)))
for axis, (unit, signals) in zip(axes[:, 0], panels.items()):
    axis.legend([axis.plot(times, states[state.index(signal)])[0] for signal in signals],
                [signal.name for signal in signals], loc="upper right")
    axis.set_ylabel(unit)
    axis.grid(True)
axis.set_xlabel("t (s)")
plt.show())py";

/// Users' text stays text. MathJax reads the finished page, but does not look across elements.
std::string markdown_text(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        const std::string entity = "&#" + std::to_string(static_cast<int>(byte)) + ";";
        if (byte == '$' || byte == '\\') {
            result += "<span>" + entity + "</span>";
        } else if (std::string_view("`*_[]<>#&|~").find(byte) != std::string_view::npos) {
            result += entity;
        } else {
            result += byte == '\n' ? "<br>" : std::string(1, byte >= 0 && byte < ' ' ? ' ' : byte);
        }
    }
    return result;
}

/// As a string of Python. A state's unit is the user's text, in which Matplotlib would take $ for a formula.
std::string axis_label(std::string_view unit) {
    std::string text;
    for (const char byte : unit) text += byte == '$' ? "\\$" : std::string(1, byte);
    return write_json(Value(text));
}

/// The notebook integrates one smooth set of equations from the model's formulas, and nothing else.
void require_repeatable(const Plant& plant) {
    const System& system = *plant.system;
    derivation::require_runnable(plant);
    if (system.states() == 0) throw Error(say("the model has no state, so there is no code to write."));
    if (!system.beams.empty()) {
        throw Error(
            Problem{plant.place_of_part(system.beams[0].part),
                    say("a notebook derives from energies in symbols, and the modes of a beam have no formulas. "
                        "The formats python, octave and c give its equations in numbers.")});
    }
    if (system.states() > max_notebook_states) {
        throw Error(
            say("the model has %1 states, and the limit for a notebook is %2.", system.states(), max_notebook_states));
    }
    derivation::require_one_formula(plant);
    if (!system.controllers.empty()) {
        throw Error(Problem{plant.place_of_part(system.controllers[0].part),
                            say("a notebook has no controllers. Remove it to get the notebook of the open loop.")});
    }
    for (const System::Input& input : system.inputs) {
        if (!input.measured) continue;
        throw Error(
            Problem{{Section::input, input.name}, say("is measured, and a notebook needs a formula for each input.")});
    }
    for (const System::Support& support : system.supports) {
        const auto hangs = [&](const Plant::Body& body) { return body.hinge.body == support.body; };
        const auto holds = [&](const Plant::Constraint& held) { return held.joins(support.body); };
        const bool carries = support.body < 0 || std::ranges::any_of(plant.bodies, hangs) ||
                             std::ranges::any_of(plant.constraints, holds);
        if (!carries || std::ranges::none_of(support.velocity, has_jump, &Quantity::expression)) continue;
        throw Error(Problem{plant.place_of_part(support.part),
                            say("its velocity can jump, and a notebook has no impulses. Give it a smooth motion.")});
    }
}

/// Only a run tells whether a `step` makes an anchor jump, and whether that is too much for what hangs on it.
void refuse_jumping_anchors(const SharedPlant& plant, double duration, const Checkpoint& checkpoint) {
    const auto may_jump = [](const System::Support& support) {
        return std::ranges::any_of(support.shift, has_jump, &Quantity::expression);
    };
    if (std::ranges::none_of(plant->system->supports, may_jump)) return;
    tabulate(plant, {duration, duration / 1000, {}}, [&](std::span<const double> /*row*/) {
        if (checkpoint) checkpoint();
    });
}

class NotebookWriter {
public:
    NotebookWriter(const Plant& plant, const Checkpoint& checkpoint)
        : plant_(plant),
          system_(*plant.system),
          algebra_(plant, checkpoint),
          mechanism_(describe_mechanism(algebra_, max_notebook_states, max_notebook_states)),
          lagrange_(apply_lagrange(algebra_, mechanism_)),
          slots_(state_slots(system_, mechanism_)) {
        require_independent_conditions(plant, mechanism_);
        if (slots_.empty()) throw Error(say("the model has no state, so there is no code to write."));
    }

    std::vector<NotebookCell> write(double duration) {
        const Document& document = *plant_.document;
        std::string opening = "# " + (document.title.empty() ? spell(say("Model")) : markdown_text(document.title));
        if (!document.notes.empty()) opening += "\n\n" + markdown_text(std::string(trimmed(document.notes)));
        cells_.push_back({false, opening + "\n\n" +
                                     spell(say("This notebook was written by Oscilla, and runs without it. It needs "
                                               "SymPy, NumPy, SciPy and Matplotlib. All values are in SI units."))});
        add_code(notebook_imports);
        write_parameters();
        write_variables();
        write_dependents();
        const bool moves = mechanism_.coordinates.size() > 0;
        const std::string abbreviations = define_abbreviations();
        if (moves) write_energies(abbreviations);
        write_first_order(moves ? "" : abbreviations);
        if (moves) write_lagrange();
        write_run(duration);
        write_plots();
        return std::move(cells_);
    }

private:
    using Symbolic = derivation::Symbolic;

    void add_text(const Message& heading, const Message& text) {
        cells_.push_back({false, "## " + spell(heading) + "\n\n" + spell(text)});
    }
    void add_code(std::string_view code) { cells_.push_back({true, std::string(trimmed(code))}); }

    [[nodiscard]] std::string code(const Symbolic& value) const {
        return sympy_.code(to_expression(algebra_.show(value)));
    }
    [[nodiscard]] std::string line(const std::string& code, int part) const {
        return "    " + code + "," + (part < 0 ? "" : "  # " + as_argument(plant_.document->parts[part].id)) + "\n";
    }
    [[nodiscard]] std::string entry(const std::string& name, const std::string& value, int part = -1) const {
        return line(sympy_[name] + ": " + value, part);
    }
    static std::string bracketed(const char* opening, const std::string& lines, const char* closing) {
        return opening + (lines.empty() ? "" : "\n" + lines) + closing + "\n";
    }
    /// A name holds no quotation mark and no backslash.
    std::string declaration(const std::string& name, bool changes) {
        return sympy_.declare(name) + (changes ? " = sp.Function(\"" : " = sp.Symbol(\"") + name +
               (changes ? "\", real=True)(t)\n" : "\", real=True)\n");
    }
    [[nodiscard]] std::string state_name(int slot) const { return algebra_.short_name(system_.state_name(slot)); }

    void write_parameters() {
        add_text(say("Parameters"), say("Change a value here, and run all cells again. The number of masses in a "
                                        "chain or of cells in a rod is fixed, and the start is given in numbers."));
        std::string symbols;
        std::string values;
        if (const std::string& g = algebra_.gravity_name(); !g.empty()) {
            symbols += declaration(g, false);
            values += entry(g, exact_text(plant_.gravity));
        }
        for (const int k : system_.parameter_order) {
            const System::Parameter& parameter = system_.parameters[k];
            symbols += declaration(parameter.name, false);
            values += entry(parameter.name,
                            parameter.formula ? code(algebra_.of(*parameter.formula)) : exact_text(plant_.settings[k]));
        }
        add_code(symbols + "\n" + bracketed("parameters = {", values, "}"));
    }

    /// Lets the names of a prescribed motion's velocity and acceleration stand for its derivatives.
    void define_rates(const std::string& name) {
        std::string own = name;
        for (const char* derivative : {".diff(t)", ".diff(t, 2)"}) {
            if (!algebra_.has_rate(own)) return;
            own = algebra_.show(algebra_.rate(algebra_[own])).text;
            sympy_.define(own, sympy_[name] + derivative);
            known_.insert(own);
        }
    }

    void write_variables() {
        add_text(say("Variables and inputs"), say("The unknowns are functions of time, and `coordinates` lists the "
                                                  "coordinates among them. The inputs and "
                                                  "the motions of anchors and drives are given by their formulas."));
        std::string text;
        std::vector<std::string> coordinates;
        for (int k = 0; k < mechanism_.coordinates.size(); ++k) {
            text += declaration(mechanism_.coordinates[k], true);
            coordinates.push_back(sympy_[mechanism_.coordinates[k]]);
            sympy_.define(mechanism_.rates[k], coordinates.back() + ".diff(t)");
        }
        for (int slot = system_.temperature_slot(); slot < system_.states(); ++slot)
            text += declaration(state_name(slot), true);
        for (const derivation::Mechanism::InnerState& state : mechanism_.inner_states) {
            if (state.kind != derivation::Mechanism::InnerState::Kind::stretch) continue;
            sympy_.define(state.name + "_dot", sympy_[state.name] + ".diff(t)");
            known_.insert(state.name + "_dot");
        }
        text += "coordinates = [" + join(coordinates, ", ") + "]\n\n";
        std::string formulas;
        const auto prescribe = [&](const std::string& name, const std::string& formula, int part) {
            text += declaration(name, true);
            formulas += entry(name, formula, part);
            known_.insert(name);
            define_rates(name);
        };
        std::size_t setting = system_.parameters.size();
        for (const System::Input& input : system_.inputs) {
            const double number = plant_.settings[setting++];
            prescribe(input.name, input.formula ? sympy_.code(input.formula->expression) : exact_text(number), -1);
        }
        for (const std::string& name : mechanism_.motions) {
            const derivation::Algebra::Definition& defined = *algebra_.definition(name);
            if (!known_.contains(name)) prescribe(name, code(defined.value), defined.part);
        }
        add_code(text + bracketed("inputs = {", formulas, "}"));
    }

    void write_dependents() {
        std::string lines;
        for (const derivation::Mechanism::Dependent& dependent : mechanism_.dependents) {
            if (!known_.contains(dependent.name))
                lines += "show(sp.Symbol(\"" + dependent.name + "\"), " + code(dependent.value) + ")\n";
        }
        if (lines.empty()) return;
        add_text(say("Kinematic relations"), say("Ropes, gears and drives decide these coordinates. Their formulas are "
                                                 "put in already wherever they would occur below."));
        add_code(lines);
    }

    std::string define_abbreviations() {
        std::string text;
        for (const derivation::Algebra::Definition& defined : algebra_.definitions()) {
            if (known_.contains(defined.name)) continue;
            const std::string value = code(defined.value);
            text += sympy_.declare(defined.name) + " = " + value + "\n";
        }
        return text + "\n";
    }

    /// A law's integral stays an integral, whose derivative SymPy finds by Leibniz's rule, whatever the law is.
    std::string energy_code(const derivation::Term& term, bool damps) {
        const auto element = std::ranges::find_if(mechanism_.elements, [&](const auto& each) {
            return each.part == term.part && each.damps == damps && each.law && each.law_integral == term.value;
        });
        if (element == mechanism_.elements.end()) return code(term.value);
        const auto given = std::ranges::find_if(system_.elements, [&](const System::Element& each) {
            return each.part == term.part && each.law && (each.account == Account::dissipated) == damps;
        });
        sympy_.define(plant_.document->parts[term.part].id + (damps ? ".rate" : ".stretch"), "s");
        return "sp.Integral(" + sympy_.code(given->law->expression) + ", (s, 0, " + code(element->strain) + "))";
    }

    void write_energies(const std::string& abbreviations) {
        add_text(say("Energies"),
                 say("Each part adds its term to the kinetic energy $T$, the potential energy $V$ or Rayleigh’s "
                     "dissipation function $R$. `Q` holds the generalised forces of the applied loads."));
        const bool has_laws =
            std::ranges::any_of(mechanism_.elements, [](const auto& element) { return element.law.has_value(); });
        std::string text = (has_laws ? "s = sp.Dummy(\"s\", real=True)\n" : "") + abbreviations;
        const auto add = [&](const char* opening, const derivation::Terms& terms, bool damps) {
            std::string lines;
            for (const derivation::Term& term : terms) {
                if (!term.value.is_zero()) lines += line(energy_code(term, damps), term.part);
            }
            text += bracketed(opening, lines, ")");
        };
        add("T = sp.Add(", lagrange_.kinetic, false);
        add("V = sp.Add(", lagrange_.potential, false);
        add("R = sp.Add(", lagrange_.rayleigh, true);
        std::string forces;
        for (int k = 0; k < mechanism_.coordinates.size(); ++k) {
            derivation::Terms loads = lagrange_.equations[k].force;
            std::erase_if(loads, [&](const auto& load) { return system_.primitives[load.part].constraint >= 0; });
            if (!loads.empty()) forces += entry(mechanism_.coordinates[k], code(total(loads)));
        }
        text += bracketed("Q = {", forces, "}");
        if (mechanism_.coordinates.size() <= most_shown)
            text += "\nshow(sp.Symbol(\"T\"), T)\nshow(sp.Symbol(\"V\"), V)\nshow(sp.Symbol(\"R\"), R)";
        add_code(text);
    }

    void write_first_order(const std::string& abbreviations) {
        std::string rates;
        int slot = system_.temperature_slot();
        for (const derivation::Quotient& rate : first_order_rates(algebra_, mechanism_))
            rates += entry(state_name(slot++), sympy_.code(to_expression(term_by_term(algebra_, rate))));
        if (rates.empty()) return;
        add_text(
            say("Equations of the first order"),
            say("The rate of a temperature is its heat balance, divided by the capacity. That of a motor’s current "
                "follows from Kirchhoff’s voltage law, and that of a stretch from the balance of forces at a point "
                "without mass."));
        add_code(abbreviations + bracketed("first_order = {", rates, "}"));
    }

    void write_lagrange() {
        add_text(say("Equations of motion"),
                 say("SymPy applies Lagrange’s equation to each coordinate. The first ten are shown."));
        cells_.back().source +=
            "\n\n$$\\frac{d}{dt}\\frac{\\partial T}{\\partial \\dot q_j} - \\frac{\\partial T}{\\partial q_j} + "
            "\\frac{\\partial R}{\\partial \\dot q_j} + \\frac{\\partial V}{\\partial q_j} - Q_j = 0$$";
        add_code(notebook_lagrange);
        std::string gaps;
        for (const derivation::Term& gap : loop_conditions(mechanism_)) gaps += line(code(gap.value), gap.part);
        if (gaps.empty()) return;
        add_text(
            say("Loop conditions"),
            say("A pin holds the gap between its ends at 0, and a rope keeps its length. The force of each enters the "
                "equations as a multiplier, and "
                "the condition’s second derivative gives a further equation. If you change a length, change the start "
                "too, so that the loops are closed there."));
        add_code(bracketed("loops = [", gaps, "]") + notebook_loops);
    }

    void write_run(double duration) {
        add_text(say("From symbols to numbers"),
                 say("The equations are linear in the highest derivatives, and `rhs` solves them at each "
                     "instant. A product with a step function is 0 while the step is, even if the rest has no value."));
        std::string text = mechanism_.coordinates.size() == 0 ? "equations = []\n" : "";
        if (system_.states() == system_.motion_slots()) text += "first_order = {}\n";
        text +=
            "state = coordinates + [q_j.diff(t) for q_j in coordinates] + list(first_order)\nunknowns = [q_j.diff(t, "
            "2) for q_j in coordinates]";
        add_code(text + (mechanism_.reactions.empty() ? "\n\n" : " + multipliers\n\n") + notebook_numbers);
        add_text(say("Simulation"),
                 say("What `start` does not name begins at 0. The run stops at each step of an input whose time can "
                     "be solved for. Any other feature that is shorter than `max_step` may be missed."));
        std::string start;
        for (const int slot : slots_) {
            if (plant_.start[slot] != 0) start += entry(state_name(slot), exact_text(plant_.start[slot]));
        }
        add_code("duration = " + exact_text(duration) + "\n" + bracketed("start = {", start, "}") + "\n" +
                 notebook_run);
    }

    void write_plots() {
        constexpr std::size_t most_curves = 6;
        add_text(say("Plots"), say("Each row of `states` belongs to one entry of `state`, and each column to one of "
                                   "the `times`."));
        std::map<std::string, std::vector<std::string>> by_unit;
        for (const int slot : slots_) {
            if (slot >= system_.coordinates && slot < system_.motion_slots()) continue;
            by_unit[system_.unit_of(system_.signal(system_.state_name(slot)))].push_back(sympy_[state_name(slot)]);
        }
        std::string panels;
        for (const auto& [unit, all] : by_unit) {
            std::vector<std::string> curves = all;
            if (all.size() > most_curves) {
                curves.resize(most_curves);
                for (std::size_t k = 0; k < most_curves; ++k) curves[k] = all[k * (all.size() - 1) / (most_curves - 1)];
            }
            panels += line(axis_label(unit) + ": [" + join(curves, ", ") + "]", -1);
        }
        add_code(bracketed("panels = {", panels, "}") + notebook_plot);
    }

    static constexpr int most_shown = 10;

    const Plant& plant_;
    const System& system_;
    derivation::Algebra algebra_;
    derivation::Mechanism mechanism_;
    derivation::Lagrange lagrange_;
    std::vector<int> slots_;  ///< of the states
    derivation::SympyWriter sympy_{split(notebook_variables, ' ')};
    std::set<std::string> known_;  ///< the algebra's definitions that the notebook has in another form
    std::vector<NotebookCell> cells_;
};

}  // namespace

std::vector<NotebookCell> notebook_cells(const SharedPlant& plant, double duration, const Checkpoint& checkpoint) {
    require_repeatable(*plant);
    refuse_jumping_anchors(plant, duration, checkpoint);
    return NotebookWriter(*plant, checkpoint).write(duration);
}

std::string notebook_file(const std::vector<NotebookCell>& cells) {
    List list;
    for (const NotebookCell& cell : cells) {
        List lines;
        for (const std::string& line : split(cell.source, '\n')) lines.emplace_back(line + '\n');
        lines.back() = lines.back().text().substr(0, lines.back().text().size() - 1);
        Record record{{"cell_type", cell.is_code ? "code" : "markdown"}, {"metadata", Record{}}, {"source", lines}};
        if (cell.is_code) {
            record.members().push_back({"execution_count", Value()});
            record.members().push_back({"outputs", List{}});
        }
        list.emplace_back(std::move(record));
    }
    const Record kernel{{"display_name", "Python 3"}, {"language", "python"}, {"name", "python3"}};
    return write_json(Record{{"cells", list},
                             {"metadata", Record{{"kernelspec", kernel}}},
                             {"nbformat", 4},
                             {"nbformat_minor", 4}},
                      4) +
           '\n';
}

}  // namespace oscilla
