"""SymPy's mechanics module from links to C code. Nothing is simplified, since that would take most of the time."""

from typing import Callable

import sympy
from sympy.core.cache import clear_cache
from sympy.physics import mechanics
from sympy.printing.c import C99CodePrinter

from solvers import Job

# Solves mass·x = right by Gauss–Jordan elimination, and prints x.
ENDING = """    for (int k = 0; k < N; ++k)
        for (int row = 0; row < N; ++row) {
            const double factor = row == k ? 0 : mass[row][k] / mass[k][k];
            for (int column = 0; column < N; ++column) mass[row][column] -= factor * mass[k][column];
            right[row] -= factor * right[k];
        }
    for (int k = 0; k < N; ++k) printf("%.17g\\n", right[k] / mass[k][k]);
}
"""


def statements(n: int, method: str) -> list[str]:
    """They fill `mass` and `right` from the angles q, their rates w, and the parameters."""
    t, g = mechanics.dynamicsymbols._t, sympy.Symbol("g")
    q = mechanics.dynamicsymbols(f"q:{n}")
    w = mechanics.dynamicsymbols(f"w:{n}") if method == "Kane" else [angle.diff(t) for angle in q]
    ground, hinge = mechanics.ReferenceFrame("N"), mechanics.Point("O")
    hinge.set_vel(ground, 0)
    bodies, loads = [], []
    for k in range(n):
        mass, length, com, inertia = sympy.symbols(f"m{k} l{k} s{k} J{k}")
        frame = ground.orientnew(f"B{k}", "Axis", (q[k], ground.z))
        frame.set_ang_vel(ground, w[k] * ground.z)
        centre, tip = hinge.locatenew(f"C{k}", -com * frame.y), hinge.locatenew(f"P{k}", -length * frame.y)
        centre.v2pt_theory(hinge, ground, frame)
        tip.v2pt_theory(hinge, ground, frame)
        bodies.append(mechanics.RigidBody(f"L{k}", centre, frame, mass,
                                          (mechanics.inertia(frame, 0, 0, inertia), centre)))
        loads.append((centre, -mass * g * ground.y))
        hinge = tip
    if method == "Kane":
        equations = mechanics.KanesMethod(ground, q, w, kd_eqs=[angle.diff(t) - rate for angle, rate in zip(q, w)])
        equations.kanes_equations(bodies, loads)
    else:
        equations = mechanics.LagrangesMethod(mechanics.Lagrangian(ground, *bodies), q, forcelist=loads, frame=ground)
        equations.form_lagranges_equations()
    names = dict(zip(q + w, sympy.symbols(f"q:{n} w:{n}")))
    steps, results = sympy.cse([entry.xreplace(names) for entry in (*equations.mass_matrix, *equations.forcing)],
                               order="none")
    targets = [f"mass[{row}][{column}]" for row in range(n) for column in range(n)] + [f"right[{k}]" for k in range(n)]
    printer = C99CodePrinter({"order": "none"})
    return ([f"const double {name} = {printer.doprint(value)}" for name, value in steps]
            + [f"{target} = {printer.doprint(value)}" for target, value in zip(targets, results)])


def prepare(job: Job) -> Callable[[], bytes]:
    numbers = job.workload.numbers
    n = len(numbers["lengths"])
    lines = [f"enum {{ N = {n} }}", f"double mass[N][N], right[N], g = {job.workload['gravity']}"]
    for k, (m, length, q, w) in enumerate(zip(*(numbers[name] for name in ("masses", "lengths", "angles", "rates")))):
        lines.append(f"double m{k} = {m}, l{k} = {length}, s{k} = {length / 2}, J{k} = {m * length**2 / 12}, "
                     f"q{k} = {q}, w{k} = {w}")

    def write() -> bytes:
        clear_cache()
        body = "".join(f"    {line};\n" for line in lines + statements(n, job.method))
        return f"#include <math.h>\n#include <stdio.h>\n\nint main(void) {{\n{body}{ENDING}".encode()

    return write
