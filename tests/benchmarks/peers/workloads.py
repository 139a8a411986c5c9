"""The problems that every solver gets."""

import math
from dataclasses import dataclass, replace

import numpy as np

from signals import Array, Numbers, Samples, Signal, Sine, pulse, record, scalars

# Evenly spaced, and the last is the end of the run.
INSTANTS = 10


@dataclass(frozen=True, eq=False)
class Workload:
    """An answer has one row for each instant. Its `kind` says what the numbers and the rows are.

    mechanism: uniform links in series, hanging from the origin. With `cart_mass` they hang from a cart on a spring
        and a damper; with `pin` the last tip is held at (pin, 0). A row has the cart's place and the angles from the
        downward vertical.
    rope: a swinging Atwood machine. The `counterweight` hangs from one side of the `pulley`, and the `bob` swings on a
        `span` of rope from the other. A row has the counterweight's rise and the span's `angle` from the vertical.
    ball: it falls on a floor from its `height`. A row has the height.
    chain: equal masses between two walls, at rest. The `first` is displaced, or the signal is a force on it, which
        Oscilla gets as a formula of the index or `as_list`. A row has the displacements.
    rod: equal cells at `start`, with one end held at `hot` plus the signal, and the other insulated. A row has the
        temperatures.
    beam: a cantilever of `count` elements, with the signal as a force on its tip. A row has the nodes' deflections.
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
    signal: Signal | None = None
    same_as: "Workload | None" = None  # it differs only in Oscilla's model file, so the peers need not run again

    def __getitem__(self, name: str) -> float:
        return self.numbers[name][0]

    @property
    def stiff(self) -> bool:
        return "cart_mass" in self.numbers

    @property
    def load(self) -> str:
        if self.signal is None:
            return "constant"
        return "measured" if isinstance(self.signal, Samples) else "pulse" if self.signal.corners else "sine"

    @property
    def times(self) -> Array:
        return np.linspace(0, self["duration"], INSTANTS + 1, dtype=np.float64)[1:]


def links(masses: list[float], lengths: list[float], angles: list[float], **more: float) -> Numbers:
    return {"masses": masses, "lengths": lengths, "angles": angles, "rates": [0.0] * len(angles),
            **scalars(gravity=9.81, **more)}


def hanging_links(n: int) -> Workload:
    return Workload(f"links-{n}", f"{n} links", "mechanism",
                    links([1 / n] * n, [1 / n] * n, [0.5] * n, duration=2), 1e-6, "rad")


def copper_rod(cells: int, limit: float) -> Workload:
    numbers = scalars(count=cells, length=1, density=8960, specific_heat=385, conductivity=401, start=20, hot=100,
                      duration=600)
    return Workload(f"rod-{cells}", f"Rod of {cells:,} cells", "rod", numbers, 1e-3, "K", limit)


def driven_chain(name: str, force: Signal) -> Workload:
    numbers = scalars(count=3000, mass=1, stiffness=9e3, damping=1, duration=8)
    return Workload(f"chain-{name}", f"Chain of 3,000, {name}", "chain", numbers, 1e-6, "m", limit=3, signal=force)


def aluminium_rod(cells: int, name: str, swing: Signal) -> Workload:
    numbers = scalars(count=cells, length=1, density=2700, specific_heat=900, conductivity=237, start=20, hot=20,
                      duration=700)
    return Workload(f"rod-{cells}-{name}", f"Rod of {cells:,} cells, {name}", "rod", numbers, 1e-3, "K", signal=swing)


def cantilever_modes(elements: int, length: float, stiffness: float, mass: float) -> Numbers:
    """Of cubic elements with consistent masses, each scaled to a peak of 1: q̈ + ω²·(q + β·q̇) = participation·F.

    A node's freedoms are its deflection and its slope times an element's width. The shapes are listed node by node.
    """
    width, size = length / elements, 2 * elements + 2
    K, M = np.zeros((size, size)), np.zeros((size, size))
    for first in range(0, size - 2, 2):
        own = np.s_[first:first + 4, first:first + 4]
        K[own] += [[12, 6, -12, 6], [6, 4, -6, 2], [-12, -6, 12, -6], [6, 2, -6, 4]]
        M[own] += [[156, 22, 54, -13], [22, 4, 13, -3], [54, 13, 156, -22], [-13, -3, -22, 4]]
    K, M = K[2:, 2:] * stiffness / width**3, M[2:, 2:] * mass * width / 420
    # With 1/ω² as the eigenvalue, the low modes keep their digits.
    root = np.linalg.inv(np.linalg.cholesky(K))
    compliance, vectors = np.linalg.eigh(root @ M @ root.T)
    shapes = root.T @ vectors
    shapes /= np.abs(shapes).max(axis=0)
    return {"omega_squared": (1 / compliance).tolist(), "shapes": shapes[::2].ravel().tolist(),
            "participation": (shapes[-2] / np.diag(shapes.T @ M @ shapes)).tolist()}


def cantilever(name: str, force: Signal) -> Workload:
    """A steel strip of 20 by 5 mm."""
    elements, length, stiffness, mass = 20, 1, 43.75, 0.785
    numbers = cantilever_modes(elements, length, stiffness, mass) | scalars(
        count=elements, length=length, bending_stiffness=stiffness, mass_per_length=mass, damping=1e-4, duration=10)
    return Workload(f"beam-{name}", f"Cantilever, {name}", "beam", numbers, 1e-6, "m", signal=force)


def four_bar() -> Workload:
    """Coupler and rocker make a triangle with the line from the crank's tip to the pin."""
    crank, coupler, rocker, pin, angle = 0.6, 1.9, 1.4, 2.0, 3.9
    x, y = pin - crank * math.sin(angle), crank * math.cos(angle)
    reach = math.hypot(x, y)
    second = math.atan2(x, -y) + math.acos((coupler**2 + reach**2 - rocker**2) / (2 * coupler * reach))
    third = math.atan2(x - coupler * math.sin(second), -y - coupler * math.cos(second))
    numbers = links([1, 2, 1.5], [crank, coupler, rocker], [angle, second, third], pin=pin, duration=20)
    return Workload("four-bar", "Four-bar", "mechanism", numbers, 1e-6, "rad")


HARMONIC_CHAIN = driven_chain("sine", Sine(500, 20))
SWING = Sine(40, 1 / 20)

WORKLOADS = [
    Workload("double-pendulum", "Double pendulum", "mechanism",
             links([1, 1], [1, 1], [2.0, 2.5], duration=5), 1e-6, "rad"),
    hanging_links(10),
    hanging_links(100),
    Workload("chain", "Chain of 1,000", "chain",
             scalars(count=1000, mass=1, stiffness=1e4, damping=1, first=0.1, duration=10), 1e-6, "m"),
    copper_rod(1000, limit=2),
    copper_rod(100_000, limit=4),
    Workload("stiff-cart", "Stiff cart", "mechanism",
             links([1, 1], [1, 1], [0.5, 1.0], cart_mass=1, stiffness=1e7, damping=1e5, duration=10), 1e-6, "m, rad"),
    four_bar(),
    Workload("atwood", "Swinging Atwood machine", "rope",
             scalars(gravity=9.81, counterweight=1.2, bob=1, pulley=2, radius=0.1, span=1, angle=1.2, duration=20),
             1e-6, "m, rad"),
    Workload("ball", "Bouncing ball", "ball", scalars(gravity=9.81, height=1, restitution=0.95, duration=15),
             1e-6, "m"),
    HARMONIC_CHAIN,
    replace(HARMONIC_CHAIN, name="chain-list", title="Chain of 3,000, sine as a list", same_as=HARMONIC_CHAIN,
            numbers=HARMONIC_CHAIN.numbers | scalars(as_list=1)),
    driven_chain("pulse", pulse(500, begin=0.5, width=0.1)),
    driven_chain("measured", record(rate=100, duration=8, noise=500)),
    *(aluminium_rod(cells, "sine", SWING) for cells in (200, 2000, 20_000)),
    aluminium_rod(2000, "pulse", pulse(40, begin=100, width=60)),
    aluminium_rod(2000, "measured", record(rate=1, duration=700, noise=0.5, trend=SWING)),
    cantilever("sine", Sine(2, 20)),
    cantilever("pulse", pulse(2, begin=0.5, width=0.1)),
    cantilever("measured", record(rate=100, duration=10, noise=2)),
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


def heat_exchange(rod: Workload) -> float:
    """Between neighbouring cells, in 1/s."""
    return rod["conductivity"] / (rod["density"] * rod["specific_heat"]) * (rod["count"] / rod["length"])**2
