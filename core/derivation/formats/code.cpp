#include "core/derivation/formats/code.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/derivation/formats/listing.h"

namespace oscilla {
namespace {

using derivation::Language;
using derivation::Listing;

/// Writes the statements that all three languages have.
class Coder {
public:
    Coder(const Plant& plant, const Scheme& scheme, Language language)
        : scheme_(scheme), language_(language), listing_(make_listing(plant, scheme, language)) {}

    [[nodiscard]] const Listing& listing() const { return listing_; }
    [[nodiscard]] std::string size() const { return std::to_string(listing_.states.size()); }
    [[nodiscard]] std::string unknowns() const { return std::to_string(listing_.unknowns.size()); }
    [[nodiscard]] std::string literal(double number) const { return number_literal(number, language_); }

    [[nodiscard]] std::string remarks(const std::string& mark) const {
        std::string code;
        for (const std::string& remark : listing_.remarks) code.append(mark).append(" ").append(remark).append("\n");
        return code;
    }
    [[nodiscard]] static std::string quoted_names(const std::vector<Listing::Named>& list, const std::string& quote) {
        std::vector<std::string> names;
        names.reserve(list.size());
        for (const Listing::Named& named : list) names.push_back(std::string(quote).append(named.name).append(quote));
        return join(names, ", ");
    }
    [[nodiscard]] std::string start(const std::string& separator) const {
        std::vector<std::string> values;
        values.reserve(listing_.states.size());
        for (const Listing::Named& state : listing_.states) values.push_back(literal(state.value));
        return join(values, separator);
    }

    [[nodiscard]] bool calls(const std::string& function) const {
        const auto has = [&](const std::string& code) { return code.find(function + "(") != std::string::npos; };
        return std::ranges::any_of(std::array{&listing_.input_block, &listing_.dynamics_block},
                                   [&](const Listing::Block* block) {
                                       return std::ranges::any_of(block->results, has) ||
                                              std::ranges::any_of(block->steps, has, &Listing::Assignment::value);
                                   });
    }

    [[nodiscard]] std::string inputs_body() const {
        std::string code = opening(listing_.input_block);
        for (std::size_t k = 0; k < listing_.inputs.size(); ++k)
            code += assign(item("u", k), listing_.input_block.results[k]);
        return code;
    }

    /// `declaration` makes `mass` and `right`, and `solve` makes `solution` of them.
    [[nodiscard]] std::string dynamics_body(const std::string& declaration, const std::string& solve) const {
        std::string code = opening(listing_.dynamics_block);
        auto result = listing_.dynamics_block.results.begin();
        if (!scheme_.unknowns.empty()) {
            code += "\n" + declaration;
            for (const Scheme::Entry& entry : scheme_.matrix) code += assign(cell(entry.row, entry.column), *result++);
            for (std::size_t k = 0; k < scheme_.right.size(); ++k) code += assign(item("right", k), *result++);
            code += solve;
            // The rates need no constraint force. It is named all the same, for whoever wants to read it off.
            for (int k = 0; k < std::ssize(listing_.unknowns); ++k) {
                code += declare(listing_.unknowns[k], item("solution", k));
                if (language_ == Language::c && !std::ranges::binary_search(listing_.dynamics_block.unknowns, k))
                    code += "    (void)" + listing_.unknowns[k] + ";\n";
            }
        }
        code += "\n";
        for (std::size_t k = 0; k < scheme_.rates.size(); ++k) code += assign(item("dx", k), *result++);
        return code;
    }

private:
    [[nodiscard]] std::string item(const std::string& array, std::size_t k) const {
        return language_ == Language::octave ? array + "(" + std::to_string(k + 1) + ")"
                                             : array + "[" + std::to_string(k) + "]";
    }
    [[nodiscard]] std::string cell(int row, int column) const {
        if (language_ == Language::octave)
            return "mass(" + std::to_string(row + 1) + ", " + std::to_string(column + 1) + ")";
        return "mass[" + std::to_string(row) + (language_ == Language::c ? "][" : ", ") + std::to_string(column) + "]";
    }
    [[nodiscard]] std::string assign(const std::string& target, const std::string& value) const {
        return "    " + target + " = " + value + (language_ == Language::python ? "\n" : ";\n");
    }
    [[nodiscard]] std::string declare(const std::string& target, const std::string& value) const {
        return assign(language_ == Language::c ? "const double " + target : target, value);
    }
    [[nodiscard]] std::string opening(const Listing::Block& block) const {
        std::string code;
        for (const int k : block.parameters) {
            const Listing::Named& parameter = listing_.parameters[k];
            code += declare(parameter.identifier, language_ == Language::python ? "p[\"" + parameter.name + "\"]"
                                                  : language_ == Language::c    ? "p->" + parameter.identifier
                                                                                : "p." + parameter.identifier);
        }
        for (const int k : block.states) code += declare(listing_.states[k].identifier, item("x", k));
        for (const int k : block.inputs) code += declare(listing_.inputs[k].identifier, item("u", k));
        if (!code.empty() && !block.steps.empty()) code += "\n";
        for (const Listing::Assignment& step : block.steps) code += declare(step.target, step.value);
        return code;
    }

    const Scheme& scheme_;
    Language language_;
    Listing listing_;
};

constexpr std::string_view c_solver = R"(
static void exchange(double *a, double *b) {
    const double kept = *a;
    *a = *b;
    *b = kept;
}

/* Gaussian elimination with partial pivoting. */
static void solve(int n, double mass[n][n], double right[n], double solution[n]) {
    for (int k = 0; k < n; ++k) {
        int pivot = k;
        for (int row = k + 1; row < n; ++row)
            if (fabs(mass[row][k]) > fabs(mass[pivot][k])) pivot = row;
        for (int column = k; column < n; ++column) exchange(&mass[k][column], &mass[pivot][column]);
        exchange(&right[k], &right[pivot]);
        for (int row = k + 1; row < n; ++row) {
            const double factor = mass[row][k] / mass[k][k];
            for (int column = k; column < n; ++column) mass[row][column] -= factor * mass[k][column];
            right[row] -= factor * right[k];
        }
    }
    for (int row = n - 1; row >= 0; --row) {
        for (int column = row + 1; column < n; ++column) right[row] -= mass[row][column] * solution[column];
        solution[row] = right[row] / mass[row][row];
    }
}
)";

constexpr std::string_view c_ending = R"(}

void rhs(double t, const double x[], const struct parameters *p, double dx[]) {
    double u[INPUT_COUNT + 1];
    inputs(t, p, u);
    dynamics(t, x, u, p, dx);
}

#ifndef OSCILLA_NO_MAIN
int main(void) {
    double dx[STATE_COUNT];
    rhs(0.0, X0, &PARAMETERS, dx);
    puts("state,start,rate");
    for (int k = 0; k < STATE_COUNT; ++k) printf("%s,%.17g,%.17g\n", STATES[k], X0[k], dx[k]);
    return 0;
}
#endif
)";

constexpr std::string_view python_ending = R"(    return dx


def rhs(t: float, x: np.ndarray, p: dict[str, float] = PARAMETERS) -> np.ndarray:
    """dx/dt with the model's own inputs."""
    return dynamics(t, x, inputs(t, p), p)


if __name__ == "__main__":
    print("state,start,rate")
    for row in zip(STATES, X0, rhs(0.0, X0)):
        print(*row, sep=",")
)";

constexpr std::string_view octave_middle = R"(    m.inputs = @inputs;
    m.dynamics = @dynamics;
    m.rhs = @rhs;
    if nargout > 0
        result = m;
        return
    end
    dx = rhs(0, m.X0, m.PARAMETERS);
    fprintf('state,start,rate\n');
    for k = 1:numel(dx)
        fprintf('%s,%.17g,%.17g\n', m.STATES{k}, m.X0(k), dx(k));
    end
end

function dx = rhs(t, x, p)
    dx = dynamics(t, x, inputs(t, p), p);
end

function u = inputs(t, p)
)";

void require_states(const Scheme& scheme) {
    if (scheme.rates.empty()) throw Error(say("the model has no state, so there is no code to write."));
}

}  // namespace

std::string python_code(const Plant& plant, const Scheme& scheme) {
    require_states(scheme);
    const Coder coder(plant, scheme, Language::python);
    const Listing& listing = coder.listing();
    std::string code =
        "\"\"\"Equations of motion from Oscilla, as dx/dt = rhs(t, x).\n\n"
        "To simulate: scipy.integrate.solve_ivp(rhs, (0, 10), X0)\n\"\"\"\n";
    code += coder.remarks("#") + "\nimport numpy as np\n\n";
    code += "STATES = [" + Coder::quoted_names(listing.states, "\"") + "]\n";
    code +=
        "INPUTS: list[str] = [" + Coder::quoted_names(listing.inputs, "\"") + "]\nPARAMETERS: dict[str, float] = {\n";
    for (const Listing::Named& parameter : listing.parameters) {
        code += "    \"" + parameter.name + "\": " + coder.literal(parameter.value) + ",\n";
    }
    code += "}\nX0 = np.array([" + coder.start(", ") + "])\n";
    if (coder.calls("step")) code += "\n\ndef step(a: float) -> float:\n    return 1.0 if a >= 0 else 0.0\n";
    code += "\n\ndef inputs(t: float, p: dict[str, float] = PARAMETERS) -> np.ndarray:\n";
    code +=
        "    u = np.zeros(" + std::to_string(listing.inputs.size()) + ")\n" + coder.inputs_body() + "    return u\n";
    code +=
        "\n\ndef dynamics(t: float, x: np.ndarray, u: np.ndarray, p: dict[str, float] = PARAMETERS) -> np.ndarray:\n";
    code += "    \"\"\"dx/dt with the inputs u.\"\"\"\n    dx = np.zeros(" + coder.size() + ")\n";
    const std::string n = coder.unknowns();
    code += coder.dynamics_body("    mass = np.zeros((" + n + ", " + n + "))\n    right = np.zeros(" + n + ")\n",
                                "    solution = np.linalg.solve(mass, right)\n");
    return code.append(python_ending);
}

std::string octave_code(const Plant& plant, const Scheme& scheme, const std::string& file_stem) {
    require_states(scheme);
    const Coder coder(plant, scheme, Language::octave);
    const Listing& listing = coder.listing();
    const std::string name = file_stem_for(file_stem, Language::octave);
    std::string code =
        "function result = " + name + "()\n% Equations of motion from Oscilla. Save this file as " + name + ".m\n";
    code += coder.remarks("%") + "% To simulate:\n%   m = " + name + "();\n";
    code += "%   [t, x] = ode45(@(t, x) m.rhs(t, x, m.PARAMETERS), [0 10], m.X0);\n";
    code += "    m.STATES = {" + Coder::quoted_names(listing.states, "'") + "};\n";
    code += "    m.INPUTS = {" + Coder::quoted_names(listing.inputs, "'") + "};\n    m.PARAMETERS = struct();\n";
    for (const Listing::Named& parameter : listing.parameters) {
        code += "    m.PARAMETERS." + parameter.identifier + " = " + coder.literal(parameter.value) + ";\n";
    }
    code += "    m.X0 = [" + coder.start("; ") + "];\n";
    code += octave_middle;
    code += "    u = zeros(" + std::to_string(listing.inputs.size()) + ", 1);\n" + coder.inputs_body() + "end\n";
    code += "\nfunction dx = dynamics(t, x, u, p)\n    dx = zeros(" + coder.size() + ", 1);\n";
    const std::string n = coder.unknowns();
    code += coder.dynamics_body("    mass = zeros(" + n + ", " + n + ");\n    right = zeros(" + n + ", 1);\n",
                                "    solution = mass \\ right;\n");
    code += "end\n";
    if (coder.calls("step")) code += "\nfunction y = step(a)\n    y = double(a >= 0);\nend\n";
    return code;
}

std::string c_code(const Plant& plant, const Scheme& scheme) {
    require_states(scheme);
    const Coder coder(plant, scheme, Language::c);
    const Listing& listing = coder.listing();
    std::string code = "// Equations of motion from Oscilla: rhs(t, x, &PARAMETERS, dx) gives dx/dt.\n";
    code +=
        coder.remarks("//") + "// Compile as C99 with -lm, and with -DOSCILLA_NO_MAIN for use in another program.\n\n";
    code += "#include <math.h>\n#include <stdio.h>\n\n";
    code +=
        "enum { STATE_COUNT = " + coder.size() + ", INPUT_COUNT = " + std::to_string(listing.inputs.size()) + " };\n\n";
    std::string fields = listing.parameters.empty() ? "    double none;\n" : "";
    std::string values = listing.parameters.empty() ? "    0.0,\n" : "";
    for (const Listing::Named& parameter : listing.parameters) {
        fields += "    double " + parameter.identifier + ";\n";
        values += "    ." + parameter.identifier + " = " + coder.literal(parameter.value) + ",\n";
    }
    code += "struct parameters {\n" + fields + "};\n\nconst struct parameters PARAMETERS = {\n" + values + "};\n";
    code += "const char *const STATES[] = {" + Coder::quoted_names(listing.states, "\"") + "};\n";
    code += "const double X0[] = {" + coder.start(", ") + "};\n";
    if (coder.calls("step")) code += "\nstatic inline double step(double a) { return a >= 0.0; }\n";
    if (coder.calls("sign")) code += "\nstatic inline double sign(double a) { return (a > 0.0) - (a < 0.0); }\n";
    if (!listing.unknowns.empty()) code += c_solver;
    code += "\nvoid inputs(double t, const struct parameters *p, double u[]) {\n    (void)t, (void)p, (void)u;\n";
    code += coder.inputs_body() + "}\n";
    code +=
        "\nvoid dynamics(double t, const double x[], const double u[], const struct parameters *p, double dx[]) {\n";
    code += "    (void)t, (void)x, (void)u, (void)p;\n";
    const std::string n = coder.unknowns();
    code +=
        coder.dynamics_body("    double mass[" + n + "][" + n + "] = {{0.0}}, right[" + n + "], solution[" + n + "];\n",
                            "    solve(" + n + ", mass, right, solution);\n");
    return code.append(c_ending);
}

std::vector<Message> notes_on_file_name(const std::filesystem::path& file, CodeFile kind) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return {};
    const bool is_python = kind == CodeFile::python;
    const std::string name = file.filename().string();
    const std::string usable = is_python ? file_stem_for(file.stem().string(), Language::python) + ".py"
                                         : file_stem_for(file.stem().string(), Language::octave) + ".m";
    if (name == usable) return {};
    return {is_python ? say("Python cannot import a file named '%1'. To import it, rename it to '%2'.", name, usable)
                      : say("Octave and MATLAB cannot call a file named '%1'. Rename it to '%2'.", name, usable)};
}

}  // namespace oscilla
