"""What drives a chain, a rod or a beam.

A signal has the `numbers` that a solver's program gets, and the `corners` at which its slope jumps. Its `response` is
the exact solution of ẏ = λ·y + signal(t) from y = 0, with a row for each time and a column for each pole λ.
"""

import math
import random
from dataclasses import dataclass
from typing import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Complex = NDArray[np.complex128]
Numbers = dict[str, list[float]]


def scalars(**values: float) -> Numbers:
    return {name: [value] for name, value in values.items()}


@dataclass(frozen=True)
class Sine:
    """It starts at `begin`, and is 0 outside its time."""

    amplitude: float
    omega: float
    begin: float = 0.0
    end: float = math.inf

    @property
    def corners(self) -> list[float]:
        return [self.begin, self.end] if math.isfinite(self.end) else []

    @property
    def numbers(self) -> Numbers:
        return scalars(amplitude=self.amplitude, omega=self.omega, **dict(zip(["begin", "end"], self.corners)))

    def __call__(self, t: float) -> float:
        return self.amplitude * math.sin(self.omega * (t - self.begin)) if self.begin < t < self.end else 0.0

    def response(self, poles: Complex, times: Array) -> Complex:
        on, after = np.clip(times, self.begin, self.end)[:, None] - self.begin, np.maximum(times - self.end, 0)[:, None]
        forced = self.omega * (np.exp(poles * on) - np.cos(self.omega * on)) - poles * np.sin(self.omega * on)
        return np.asarray(self.amplitude * forced / (poles**2 + self.omega**2) * np.exp(poles * after))


@dataclass(frozen=True)
class Samples:
    """It is straight from one sample to the next. The times of a response are those of samples."""

    values: list[float]
    rate: float  # 1/s

    @property
    def corners(self) -> list[float]:
        return [k / self.rate for k in range(1, len(self.values) - 1)]

    @property
    def numbers(self) -> Numbers:
        return {"samples": self.values, "sample_rate": [self.rate]}

    def __call__(self, t: float) -> float:
        place, values = t * self.rate, self.values
        k = min(int(place), len(values) - 2)
        return values[k] + (place - k) * (values[k + 1] - values[k])

    def response(self, poles: Complex, times: Array) -> Complex:
        decay, of_level = np.exp(poles / self.rate), np.expm1(poles / self.rate) / poles
        of_rise = (of_level * self.rate - 1) / poles
        y, rows, wanted = np.zeros_like(poles), [], {round(t * self.rate) for t in times}
        for k in range(1, len(self.values)):
            y = decay * y + of_level * self.values[k - 1] + of_rise * (self.values[k] - self.values[k - 1])
            if k in wanted:
                rows.append(y)
        return np.array(rows)


Signal = Sine | Samples


def pulse(amplitude: float, begin: float, width: float) -> Sine:
    return Sine(amplitude, math.pi / width, begin, begin + width)


def record(rate: int, duration: int, noise: float, trend: Callable[[float], float] = lambda _: 0.0) -> Samples:
    """It starts at 0. The noise is white and uniform, and the same in every run."""
    draw = random.Random(1)
    return Samples([0.0] + [trend(k / rate) + draw.uniform(-noise, noise) for k in range(1, rate * duration + 1)], rate)
