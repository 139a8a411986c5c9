"""What each workload's answer should be, and how far a solver's is from it."""

import functools
import math
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from signals import Array, Complex
from solvers import BY_HAND, Job
from workloads import INSTANTS, Workload, heat_exchange, lagrange_coefficients


def sine_sum(amplitudes: Array, offset: float, span: int) -> Array:
    """Σₖ amplitudeₖ·sin(π·(k + offset)·(i + offset)/span) for each i and each row, by one Fourier transform."""
    k = np.arange(amplitudes.shape[1])
    twist = 1j * np.pi * offset / span
    sums = np.fft.ifft(amplitudes * np.exp(twist * k), 2 * span, norm="forward")[:, :len(k)]
    return np.asarray((sums * np.exp(twist * (k + offset))).imag)


def oscillators(workload: Workload, omega_squared: Array, damping: Array) -> Array:
    """q̈ + damping·q̇ + ω²·q = signal(t) from rest, or without a signal from q = 1."""
    far: Complex = -damping / 2 - np.sqrt(damping**2 / 4 - omega_squared + 0j)
    near, signal, t = omega_squared / far, workload.signal, workload.times
    if signal:
        return np.asarray(((signal.response(near, t) - signal.response(far, t)) / (near - far)).real)
    return np.asarray(((near * np.exp(np.outer(t, far)) - far * np.exp(np.outer(t, near))) / (near - far)).real)


def chain_solution(chain: Workload) -> Array:
    """Mode k is sin(k·π·i/(N + 1)), and each is a damped oscillator."""
    n = int(chain["count"])
    waves = np.arange(1, n + 1) * np.pi / (n + 1)
    curvature = 4 * np.sin(waves / 2)**2 / chain["mass"]
    motion = oscillators(chain, chain["stiffness"] * curvature, chain["damping"] * curvature)
    scale = 1 / chain["mass"] if chain.signal else chain["first"]
    return sine_sum(scale * 2 / (n + 1) * np.sin(waves) * motion, 1, n + 1)


def rod_solution(rod: Workload) -> Array:
    """Mode k is sin((k − ½)·π·(i − ½)/N), and each follows the hot end with a lag of the first order."""
    n = int(rod["count"])
    first_cell = np.sin((np.arange(n) + 0.5) * np.pi / (2 * n))
    poles = -4 * heat_exchange(rod) * first_cell**2
    motion = (rod["hot"] - rod["start"]) * np.expm1(np.outer(rod.times, poles)) / poles
    if rod.signal:
        motion += rod.signal.response(poles + 0j, rod.times).real
    return rod["start"] + sine_sum(4 * heat_exchange(rod) / n * first_cell * motion, 0.5, n)


def beam_solution(beam: Workload) -> Array:
    omega_squared = np.array(beam.numbers["omega_squared"])
    motion = oscillators(beam, omega_squared, beam["damping"] * omega_squared) * np.array(beam.numbers["participation"])
    return np.asarray(motion @ np.reshape(beam.numbers["shapes"], (int(beam["count"]), -1)).T)


def ball_solution(ball: Workload) -> Array:
    """The flights shorten in a geometric series. The fall is the second half of a flight that began before t = 0."""
    g, e = ball["gravity"], ball["restitution"]
    first = math.sqrt(8 * ball["height"] / g)
    t = ball.times[:, None] + first / 2
    shrunk = e**np.floor(np.log(1 - t * (1 - e) / first) / math.log(e))
    since = t - first * (1 - shrunk) / (1 - e)
    return np.asarray(g / 2 * since * (first * shrunk - since))


def rows_of(answer: bytes) -> Array:
    return np.frombuffer(answer).reshape(INSTANTS, -1)


def fine_run(workload: Workload, method: str, tolerance: float) -> Array:
    outcome = BY_HAND.run(Job(workload, method, tolerance, limit=60))
    if outcome is None:
        raise RuntimeError(f"no reference for {workload.name}")
    return rows_of(outcome[1])


def reference(workload: Workload) -> Array:
    """The hand-written equations under two methods, which must agree to a hundredth of the accuracy."""
    rows = fine_run(workload, "RKF78", 1e-14)
    check = fine_run(workload, "RODAS", 1e-12) if workload.stiff else fine_run(workload, "Bulirsch-Stoer", 1e-14)
    if not np.abs(rows - check).max() <= workload.accuracy / 100:
        raise RuntimeError(f"{workload.name} lasts too long for its reference to be trusted")
    return rows


CLOSED_FORMS = {"chain": chain_solution, "rod": rod_solution, "beam": beam_solution, "ball": ball_solution}


@functools.cache
def solution(workload: Workload) -> Array:
    return CLOSED_FORMS.get(workload.kind, reference)(workload)


@functools.cache
def code_error(workload: Workload, code: bytes) -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "model"
        subprocess.run(["cc", "-x", "c", "-", "-o", program, "-lm"], input=code, check=True)
        lines = subprocess.run([program], capture_output=True, check=True, text=True).stdout.splitlines()
    a, b = lagrange_coefficients(workload.numbers)
    q, w = np.array(workload.numbers["angles"]), np.array(workload.numbers["rates"])
    expected = np.linalg.solve(a * np.cos(q[:, None] - q),
                               -(a * np.sin(q[:, None] - q)) @ w**2 - workload["gravity"] * b * np.sin(q))
    return float(np.abs([float(line.split(",")[-1]) for line in lines[-len(q):]] - expected).max())


def error_of(workload: Workload, answer: bytes) -> float:
    """The largest over all instants, and infinite for a run that failed."""
    if workload.kind == "code":
        return code_error(workload, answer)
    error = float(np.abs(rows_of(answer) - solution(workload)).max())
    return error if math.isfinite(error) else math.inf
