"""SciPy's compiled solvers on right-hand sides in NumPy. `solve_ivp` is left out, since it steps in Python."""

import math
import warnings
from typing import Callable

import numpy as np
from scipy import integrate, sparse
from scipy.sparse import linalg

from solvers import Job
from workloads import INSTANTS, Array, Workload, heat_exchange, lagrange_coefficients

RightSide = Callable[[float, Array], Array | list[float]]
MANY_STEPS = 10**9


def double_pendulum(workload: Workload) -> RightSide:
    """In plain numbers, which are much quicker than arrays of two."""
    a, b = lagrange_coefficients(workload.numbers)
    (a11, a12), (_, a22) = a.tolist()
    weight1, weight2 = (workload["gravity"] * b).tolist()

    def rates(_: float, x: Array) -> list[float]:
        q1, q2, w1, w2 = x.tolist()
        c, s = a12 * math.cos(q1 - q2), a12 * math.sin(q1 - q2)
        f1, f2 = -s * w2 * w2 - weight1 * math.sin(q1), s * w1 * w1 - weight2 * math.sin(q2)
        determinant = a11 * a22 - c * c
        return [w1, w2, (a22 * f1 - c * f2) / determinant, (a11 * f2 - c * f1) / determinant]

    return rates


def mechanism(workload: Workload) -> RightSide:
    """Lagrange's equations. A cart borders the mass matrix before the links, and a pin after them."""
    a, b = lagrange_coefficients(workload.numbers)
    weights, lengths = workload["gravity"] * b, np.array(workload.numbers["lengths"])
    cart, pinned = int(workload.stiff), "pin" in workload.numbers
    n = cart + len(b)
    matrix, right = np.zeros((n + 2 * pinned, n + 2 * pinned)), np.zeros(n + 2 * pinned)
    if cart:
        matrix[0, 0] = workload["cart_mass"] + sum(workload.numbers["masses"])

    def rates(_: float, x: Array) -> Array:
        s, c, spin = np.sin(x[cart:n]), np.cos(x[cart:n]), x[n + cart:]**2
        matrix[cart:n, cart:n] = a * (c[:, None] * c + s[:, None] * s)
        right[cart:n] = c * (a @ (s * spin)) - s * (a @ (c * spin) + weights)
        if cart:
            matrix[0, 1:] = matrix[1:, 0] = b * c
            right[0] = (b * s) @ spin - workload["stiffness"] * x[0] - workload["damping"] * x[n]
        if pinned:
            matrix[n, :n] = matrix[:n, n] = lengths * c
            matrix[n + 1, :n] = matrix[:n, n + 1] = lengths * s
            right[n:] = matrix[n + 1, :n] @ spin, -matrix[n, :n] @ spin
        return np.concatenate((x[n:], np.linalg.solve(matrix, right)[:n]))

    return rates


def chain(workload: Workload) -> RightSide:
    """Each rate follows its coordinate in the state, which makes the Jacobian a band."""
    c, d = workload["stiffness"] / workload["mass"], workload["damping"] / workload["mass"]
    result, stencil = np.empty(2 * int(workload["count"])), np.array([1.0, -2.0, 1.0])

    def rates(_: float, x: Array) -> Array:
        result[::2] = v = x[1::2]
        result[1::2] = np.correlate(c * x[::2] + d * v, stencil, "same")
        return result

    return rates


def rod(workload: Workload) -> tuple[RightSide, Array]:
    """With the three diagonals of its Jacobian."""
    n, hot = int(workload["count"]), workload["hot"]
    exchange = heat_exchange(workload)
    band = np.outer([exchange, -2 * exchange, exchange], np.ones(n))
    band[1, 0], band[1, -1] = -3 * exchange, -exchange
    drops, result = np.zeros(n + 1), np.empty(n)

    def rates(_: float, x: Array) -> Array:
        drops[0] = 2 * (hot - x[0])
        np.subtract(x[:-1], x[1:], out=drops[1:-1])
        np.subtract(drops[:-1], drops[1:], out=result)
        return np.multiply(result, exchange, out=result)

    return rates, band


def by_exponential(workload: Workload) -> Callable[[], bytes]:
    """The chain is linear. Its rates are divided by √(c/m), which makes the matrix's norm small."""
    n, omega = int(workload["count"]), math.sqrt(workload["stiffness"] / workload["mass"])
    stencil = sparse.diags([1, -2, 1], [-1, 0, 1], (n, n))
    matrix = sparse.bmat([[None, omega * sparse.eye(n)],
                          [omega * stencil, workload["damping"] / workload["mass"] * stencil]], "csr")
    start = np.zeros(2 * n)
    start[0] = workload["first"]
    return lambda: bytes(linalg.expm_multiply(matrix, start, 0, workload["duration"], INSTANTS + 1)[1:, :n].tobytes())


def prepare(job: Job) -> Callable[[], bytes]:
    warnings.simplefilter("ignore")
    workload, tolerance = job.workload, job.setting
    if job.method == "expm_multiply":
        return by_exponential(workload)
    jacobian: Callable[[float, Array], Array] | None = None
    lower, upper, wanted = None, None, slice(None)
    if workload.kind == "rod":
        rates, band = rod(workload)
        start, lower, upper = np.full(band.shape[1], float(workload["start"])), 1, 1
        jacobian = lambda _t, _x: band  # noqa: E731
    elif workload.kind == "chain":
        rates, start = chain(workload), np.zeros(2 * int(workload["count"]))
        start[0], lower, upper, wanted = workload["first"], 3, 2, slice(None, None, 2)
    else:
        cart = [0.0] * workload.stiff
        start = np.array(cart + workload.numbers["angles"] + cart + workload.numbers["rates"])
        rates = double_pendulum(workload) if len(start) == 4 else mechanism(workload)
    times = np.append(0, workload.times)

    def by_lsoda() -> bytes:
        rows = integrate.odeint(rates, start, times, Dfun=jacobian, ml=lower, mu=upper, rtol=tolerance, atol=tolerance,
                                mxstep=MANY_STEPS, tfirst=True)
        return bytes(rows[1:, wanted].tobytes())

    def by_others() -> bytes:
        name, options = {"VODE Adams": ("vode", {"method": "adams"}),
                         "VODE BDF": ("vode", {"method": "bdf", "with_jacobian": True, "lband": lower, "uband": upper})
                         }.get(job.method, (job.method, {}))
        solver = integrate.ode(rates, jacobian).set_integrator(name, rtol=tolerance, atol=tolerance, nsteps=MANY_STEPS,
                                                               **options)
        solver.set_initial_value(start)
        return b"".join(solver.integrate(time)[wanted].tobytes() for time in times[1:])

    return by_lsoda if job.method == "LSODA" else by_others
