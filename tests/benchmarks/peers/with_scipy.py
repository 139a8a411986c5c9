"""SciPy's compiled solvers on right-hand sides in NumPy. `solve_ivp` is left out, since it steps in Python."""

import math
import warnings
from dataclasses import dataclass
from typing import Callable

import numpy as np
from scipy import integrate, signal, sparse
from scipy.sparse import linalg

from signals import Array, Samples
from solvers import Job
from workloads import INSTANTS, Workload, heat_exchange, lagrange_coefficients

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


def swinging_atwood(workload: Workload) -> RightSide:
    """As `SwingingAtwood` in equations.h."""
    g, radius = workload["gravity"], workload["radius"]
    hanging_span = workload["span"] - radius * workload["angle"]
    moved = workload["bob"] + workload["counterweight"] + workload["pulley"] / 2
    bob_share, lifted = workload["bob"] / moved, workload["counterweight"] / moved

    def rates(_: float, x: Array) -> list[float]:
        rise, theta, v, omega = x.tolist()
        span = hanging_span + rise + radius * theta
        return [v, omega, bob_share * (span * omega * omega + g * math.cos(theta)) - lifted * g,
                -(g * math.sin(theta) + (2 * v + radius * omega) * omega) / span]

    return rates


def chain(workload: Workload, places: slice, speeds: slice) -> RightSide:
    """The slices say where the coordinates and their rates lie in the state."""
    mass, force = workload["mass"], workload.signal
    c, d = workload["stiffness"] / mass, workload["damping"] / mass
    result, stencil = np.empty(2 * int(workload["count"])), np.array([1.0, -2.0, 1.0])

    def rates(t: float, x: Array) -> Array:
        result[places] = v = x[speeds]
        result[speeds] = np.correlate(c * x[places] + d * v, stencil, "same")
        if force:
            result[speeds.start] += force(t) / mass
        return result

    return rates


def beam(workload: Workload) -> tuple[RightSide, Array]:
    """Each mode's amplitude is followed by its rate, so the Jacobian has three diagonals."""
    omega_squared, participation = (np.array(workload.numbers[name]) for name in ("omega_squared", "participation"))
    damping, force = workload["damping"], workload.signal or (lambda _: 0.0)
    result, band = np.empty(2 * len(omega_squared)), np.zeros((3, 2 * len(omega_squared)))
    band[0, 1::2], band[1, 1::2], band[2, ::2] = 1, -damping * omega_squared, -omega_squared

    def rates(t: float, x: Array) -> Array:
        result[::2] = v = x[1::2]
        result[1::2] = force(t) * participation - omega_squared * (x[::2] + damping * v)
        return result

    return rates, band


def node_shapes(workload: Workload) -> Array:
    return np.reshape(workload.numbers["shapes"], (int(workload["count"]), -1))


def rod(workload: Workload) -> tuple[RightSide, Array]:
    """With the three diagonals of its Jacobian."""
    n, hot, swing = int(workload["count"]), workload["hot"], workload.signal
    exchange = heat_exchange(workload)
    band = np.outer([exchange, -2 * exchange, exchange], np.ones(n))
    band[1, 0], band[1, -1] = -3 * exchange, -exchange
    drops, result = np.zeros(n + 1), np.empty(n)

    def rates(t: float, x: Array) -> Array:
        drops[0] = 2 * ((hot + swing(t) if swing else hot) - x[0])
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


def by_lsim(workload: Workload) -> Callable[[], bytes]:
    """It is exact for a linear system whose input is straight between evenly spaced samples."""
    force, shapes, band = workload.signal, node_shapes(workload), beam(workload)[1]
    assert isinstance(force, Samples)
    system = (sparse.dia_matrix((band, [1, 0, -1]), (band.shape[1],) * 2).toarray(),
              np.kron(workload.numbers["participation"], [0, 1])[:, None], np.kron(shapes, [1, 0]),
              np.zeros((len(shapes), 1)))
    values, stride = np.array(force.values), len(force.values) // INSTANTS
    times = np.arange(len(values)) / force.rate
    return lambda: bytes(signal.lsim(system, values, times)[1][stride::stride].tobytes())


@dataclass(frozen=True)
class Problem:
    rates: RightSide
    start: Array
    row: Callable[[Array], Array]  # of a state
    lower: int | None = None  # diagonals of the Jacobian
    upper: int | None = None
    band: Array | None = None


def problem_for(workload: Workload, method: str) -> Problem:
    if workload.kind == "rod":
        rates, band = rod(workload)
        return Problem(rates, np.full(band.shape[1], float(workload["start"])), lambda x: x, 1, 1, band)
    if workload.kind == "beam":
        (rates, band), shapes = beam(workload), node_shapes(workload)
        return Problem(rates, np.zeros(band.shape[1]), lambda x: np.asarray(shapes @ x[::2]), 1, 1, band)
    if workload.kind == "chain":
        n = int(workload["count"])
        # LSODA needs a band, and has one if each rate follows its coordinate. NumPy is quicker with two blocks.
        places, speeds = (slice(0, None, 2), slice(1, None, 2)) if method == "LSODA" else (slice(n), slice(n, None))
        start = np.zeros(2 * n)
        start[0] = 0 if workload.signal else workload["first"]
        return Problem(chain(workload, places, speeds), start, lambda x: x[places], 3, 2)
    if workload.kind == "rope":
        rates, start = swinging_atwood(workload), np.array([0, workload["angle"], 0, 0])
    else:
        cart = [0.0] * workload.stiff
        start = np.array(cart + workload.numbers["angles"] + cart + workload.numbers["rates"])
        rates = double_pendulum(workload) if len(start) == 4 else mechanism(workload)
    return Problem(rates, start, lambda x: x[:len(x) // 2])


def prepare(job: Job) -> Callable[[], bytes]:
    warnings.simplefilter("ignore")
    workload, tolerance = job.workload, job.setting
    if job.method in ("expm_multiply", "lsim"):
        return (by_lsim if job.method == "lsim" else by_exponential)(workload)
    problem = problem_for(workload, job.method)
    jacobian = None if problem.band is None else lambda _t, _x: problem.band
    # Rounded, so that an instant and a restart that coincide are one time.
    instants = set(workload.times.round(9).tolist())
    ends = [0, *(round(time, 9) for time in job.restart_times), workload["duration"]]
    stretches = [[begin, *sorted(time for time in instants if begin < time < end), end]
                 for begin, end in zip(ends, ends[1:])]

    def by_lsoda(x: Array, times: list[float]) -> list[Array]:
        return list(integrate.odeint(problem.rates, x, times, Dfun=jacobian, ml=problem.lower, mu=problem.upper,
                                     tcrit=times[-1:], rtol=tolerance, atol=tolerance, mxstep=MANY_STEPS,
                                     tfirst=True)[1:])

    def by_others(x: Array, times: list[float]) -> list[Array]:
        banded = {"method": "bdf", "with_jacobian": True, "lband": problem.lower, "uband": problem.upper}
        # A Runge–Kutta method loses nothing by a restart, if it need not feel its way from a short step again.
        # One step from sample to sample is not accurate enough on the chain, and two are.
        is_sampled = workload.load == "measured" and job.restarts
        first_step = {"first_step": (times[1] - times[0]) / 2 if is_sampled else 0}
        name, options = {"VODE Adams": ("vode", {"method": "adams"}),
                         "VODE BDF": ("vode", banded)}.get(job.method, (job.method, first_step))
        solver = integrate.ode(problem.rates, jacobian)
        solver.set_integrator(name, rtol=tolerance, atol=tolerance, nsteps=MANY_STEPS, **options)
        solver.set_initial_value(x, times[0])
        return [solver.integrate(time).copy() for time in times[1:]]

    def work() -> bytes:
        x, rows = problem.start, []
        for times in stretches:
            states = (by_lsoda if job.method == "LSODA" else by_others)(x, times)
            rows += [problem.row(state).tobytes() for time, state in zip(times[1:], states) if time in instants]
            x = states[-1]
        return b"".join(rows)

    return work
