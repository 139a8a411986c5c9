"""The problems that every solver gets, and how its answers are judged."""

import functools
import math
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Numbers = dict[str, list[float]]

# Evenly spaced, and the last is the end of the run.
INSTANTS = 10


@dataclass(frozen=True, eq=False)
class Workload:
    """An answer has one row for each instant. Its `kind` says what the numbers and the rows are.

    mechanism: uniform links in series, hanging from the origin. With `cart_mass` they hang from a cart on a spring
        and a damper; with `pin` the last tip is held at (pin, 0). A row has the cart's place, the angles from the
        downward vertical, and then the rates of these.
    chain: equal masses between two walls, at rest, with the `first` displaced. A row has the displacements.
    rod: equal cells at `start`, with one end held `hot` and the other insulated. A row has the temperatures.
    code: the answer is a C program for a mechanism, with every link's mass, length, centre and inertia as a
        parameter. Run, it prints the rates at the start.
    """

    name: str
    title: str
    kind: str
    numbers: Numbers
    accuracy: float
    unit: str
    limit: float = 2.0  # s; a solver that needs longer for one run is given up

    def __getitem__(self, name: str) -> float:
        return self.numbers[name][0]

    @property
    def stiff(self) -> bool:
        return "cart_mass" in self.numbers

    @property
    def times(self) -> Array:
        return np.linspace(0, self["duration"], INSTANTS + 1, dtype=np.float64)[1:]


def scalars(**values: float) -> Numbers:
    return {name: [value] for name, value in values.items()}


def links(masses: list[float], lengths: list[float], angles: list[float], **more: float) -> Numbers:
    return {"masses": masses, "lengths": lengths, "angles": angles, "rates": [0.0] * len(angles),
            **scalars(gravity=9.81, **more)}


def hanging_links(n: int) -> Workload:
    return Workload(f"links-{n}", f"{n} links", "mechanism",
                    links([1 / n] * n, [1 / n] * n, [0.5] * n, duration=2), 1e-6, "J")


def copper_rod(cells: int, limit: float) -> Workload:
    numbers = scalars(count=cells, length=1, density=8960, specific_heat=385, conductivity=401, start=20, hot=100,
                      duration=600)
    return Workload(f"rod-{cells}", f"Rod of {cells:,} cells", "rod", numbers, 1e-3, "K", limit)


def four_bar() -> Workload:
    """Coupler and rocker make a triangle with the line from the crank's tip to the pin."""
    crank, coupler, rocker, pin, angle = 0.6, 1.9, 1.4, 2.0, 3.9
    x, y = pin - crank * math.sin(angle), crank * math.cos(angle)
    reach = math.hypot(x, y)
    second = math.atan2(x, -y) + math.acos((coupler**2 + reach**2 - rocker**2) / (2 * coupler * reach))
    third = math.atan2(x - coupler * math.sin(second), -y - coupler * math.cos(second))
    numbers = links([1, 2, 1.5], [crank, coupler, rocker], [angle, second, third], pin=pin, duration=20)
    return Workload("four-bar", "Four-bar", "mechanism", numbers, 1e-6, "J, m")


WORKLOADS = [
    Workload("double-pendulum", "Double pendulum", "mechanism",
             links([1, 1], [1, 1], [2.0, 2.5], duration=100), 1e-6, "J"),
    hanging_links(10),
    hanging_links(100),
    Workload("chain", "Chain of 1,000", "chain",
             scalars(count=1000, mass=1, stiffness=1e4, damping=1, first=0.1, duration=10), 1e-6, "m"),
    copper_rod(1000, limit=2),
    copper_rod(100_000, limit=4),
    Workload("stiff-cart", "Stiff cart", "mechanism",
             links([1, 1], [1, 1], [0.5, 1.0], cart_mass=1, stiffness=1e7, damping=1e5, duration=10), 1e-6, "m, rad"),
    four_bar(),
    Workload("c-code", "8 links to C code", "code",
             {**links([1 + k / 8 for k in range(8)], [1 - k / 16 for k in range(8)], [0.3 * k - 1 for k in range(8)]),
              "rates": [1 - 0.4 * k for k in range(8)]}, 1e-9, "rad/s²", limit=30),
]


def lagrange_coefficients(numbers: Numbers) -> tuple[Array, Array]:
    """a and b in T = ½·Σ aᵢⱼ·cos(φᵢ − φⱼ)·φ̇ᵢ·φ̇ⱼ and V = −g·Σ bᵢ·cos φᵢ."""
    masses, lengths = np.array(numbers["masses"], float), np.array(numbers["lengths"], float)
    beyond = masses.sum() - masses.cumsum()
    b = lengths * (masses / 2 + beyond)
    upper = np.triu(np.outer(lengths, b), 1)
    return upper + upper.T + np.diag(lengths**2 * (masses / 3 + beyond)), b


def energy_error(workload: Workload, rows: Array) -> float:
    """And the gap at the pin, if that is larger."""
    a, b = lagrange_coefficients(workload.numbers)
    angles, rates = np.hsplit(np.vstack([workload.numbers["angles"] + workload.numbers["rates"], rows]), 2)
    energy = np.array([w @ (a * np.cos(q[:, None] - q)) @ w / 2 - workload["gravity"] * b @ np.cos(q)
                       for q, w in zip(angles, rates)])
    errors = np.abs(energy - energy[0])
    if "pin" in workload.numbers:
        lengths = np.array(workload.numbers["lengths"])
        errors = np.maximum(errors, np.hypot(np.sin(angles) @ lengths - workload["pin"], np.cos(angles) @ lengths))
    return float(errors.max())


@functools.cache
def chain_solution(chain: Workload) -> Array:
    """Mode k is sin(k·π·i/(N + 1)), and each is a weakly damped oscillator."""
    n = int(chain["count"])
    waves = np.arange(1, n + 1) * np.pi / (n + 1)
    modes = np.sin(np.outer(waves, np.arange(1, n + 1)))
    curvature = 4 * np.sin(waves / 2)**2 / chain["mass"]
    decay = chain["damping"] * curvature / 2
    omega = np.sqrt(chain["stiffness"] * curvature - decay**2)
    t = chain.times[:, None]
    motion = np.exp(-decay * t) * (np.cos(omega * t) + decay / omega * np.sin(omega * t))
    return np.asarray(chain["first"] * 2 / (n + 1) * (modes[:, 0] * motion) @ modes)


def heat_exchange(rod: Workload) -> float:
    """Between neighbouring cells, in 1/s."""
    return rod["conductivity"] / (rod["density"] * rod["specific_heat"]) * (rod["count"] / rod["length"])**2


@functools.cache
def rod_solution(rod: Workload) -> Array:
    """Mode k is sin((k − ½)·π·(i − ½)/N). Those that have decayed below rounding by the first instant are left out."""
    n = int(rod["count"])
    waves = (np.arange(n) + 0.5) * np.pi / n
    decay = 4 * heat_exchange(rod) * np.sin(waves / 2)**2
    alive = decay * rod.times[0] < 40
    modes = np.sin(np.outer(waves[alive], np.arange(n) + 0.5))
    amplitudes = 2 / n * modes.sum(axis=1) * np.exp(-np.outer(rod.times, decay[alive]))
    return np.asarray(rod["hot"] + (rod["start"] - rod["hot"]) * amplitudes @ modes)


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


def error_of(workload: Workload, answer: bytes, reference: Callable[[Workload], bytes]) -> float:
    """The largest over all instants, and infinite for a run that failed.

    The stiff cart has neither a closed form nor a constant energy, so it takes a `reference` answer.
    """
    if workload.kind == "code":
        return code_error(workload, answer)
    rows = np.frombuffer(answer).reshape(INSTANTS, -1)
    with np.errstate(all="ignore"):
        if workload.kind != "mechanism":
            error = np.abs(rows - (chain_solution if workload.kind == "chain" else rod_solution)(workload)).max()
        elif workload.stiff:
            error = np.abs(rows - np.frombuffer(reference(workload)).reshape(rows.shape))[:, :rows.shape[1] // 2].max()
        else:
            error = energy_error(workload, rows)
    return float(error) if math.isfinite(error) else math.inf
