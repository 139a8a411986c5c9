"""Finds a solver's cheapest setting that meets a workload's accuracy."""

import functools
import math
from dataclasses import dataclass, replace

from solutions import error_of
from solvers import Job, Method, Solver
from workloads import INSTANTS, Workload

# From one rung of a ladder to the next, the error should fall by a quarter of a decade.
RUNGS_PER_DECADE = 4
LONGEST_LEAP = 3 * RUNGS_PER_DECADE


@dataclass(frozen=True)
class Result:
    job: Job
    setting: str
    seconds: float  # infinite where the run passed its limit
    error: float

    @property
    def is_accurate(self) -> bool:
        return self.error <= self.job.workload.accuracy


def ladder(method: Method) -> list[float]:
    if not method.adjustable:
        return [0]
    if method.order == 0:
        rungs = range(RUNGS_PER_DECADE, 14 * RUNGS_PER_DECADE + 1)
        return [float(f"{10**(-rung / RUNGS_PER_DECADE):.2g}") for rung in rungs]
    per_decade = RUNGS_PER_DECADE * method.order
    return sorted({round(10**(rung / per_decade)) for rung in range(8 * per_decade)})


def describe(method: Method, job: Job) -> str:
    if not method.adjustable:
        return method.name
    if method.order == 0:
        return f"{method.name} {job.setting:.1e}" + (", restarted" if method.restarts else "")
    return f"{method.name}, {job.setting * INSTANTS:,} steps"


def attempt(solver: Solver, method: Method, job: Job) -> Result:
    outcome = solver.run(job)
    if outcome is None:
        return Result(job, describe(method, job), math.inf, math.inf)
    return Result(job, describe(method, job), outcome[0], error_of(job.workload, outcome[1]))


def climb(solver: Solver, method: Method, workload: Workload, limit: float, to_beat: float) -> list[Result]:
    """Leaps by as many rungs as the error suggests, until one that fails lies next to one that passes or is too slow.

    A ladder starts with a tolerance equal to the accuracy, or with one step for each instant.
    """
    settings = ladder(method)
    rung = settings.index(workload.accuracy) if method.adjustable and method.order == 0 else 0
    failing, enough, too_slow = -1, len(settings), math.inf
    results: list[Result] = []
    while enough - failing > 1:
        # Short runs are repeated, or a cold cache would choose between the methods.
        result = attempt(solver, method, Job(workload, method.name, settings[rung], limit, 0.005, method.restarts))
        results.append(result)
        if math.isinf(result.seconds):
            if len(results) > 1 or rung == 0:
                break
            enough, too_slow, rung = rung, rung, max(rung - LONGEST_LEAP, 0)
            continue
        excess = RUNGS_PER_DECADE * math.log10(max(result.error / workload.accuracy, 1e-16))
        if result.is_accurate:
            enough = rung
            rung -= max(1, min(round(-excess), LONGEST_LEAP))
        else:
            # The accuracy lies beyond a run that was too slow, or this one is behind already.
            if rung + excess > too_slow or result.seconds > to_beat:
                break
            failing = rung
            rung += max(1, round(min(excess, LONGEST_LEAP)))
            # The error of an unstable run says nothing of how far there is to go.
            if excess > LONGEST_LEAP and enough < len(settings):
                rung = (failing + enough) // 2
        rung = min(max(rung, failing + 1), enough - 1)
    return results


@functools.cache
def cheapest(solver: Solver, workload: Workload) -> Result:
    """If no setting is accurate enough: a run that passed the limit, or else the most accurate."""
    if solver.is_peer and workload.same_as:
        return cheapest(solver, workload.same_as)
    tried: list[Result] = []
    best: tuple[Method, Result] | None = None
    for method in solver.methods_for(workload):
        # A leap may overshoot, so a method is given up only when it is clearly behind.
        limit = min(workload.limit, 1.5 * best[1].seconds + 0.02) if best else workload.limit
        to_beat = 1.2 * best[1].seconds if best else math.inf
        for result in climb(solver, method, workload, limit if solver.is_peer else 3 * limit, to_beat):
            tried.append(result)
            if result.is_accurate and (best is None or result.seconds < best[1].seconds):
                best = method, result
    if best is None:
        return min(tried, key=lambda result: (math.isfinite(result.seconds), result.error))
    method, result = best
    if result.seconds > 1:
        return result
    again = attempt(solver, method, replace(result.job, budget=max(0.25, min(2.5 * result.seconds, 1))))
    return replace(result, seconds=min(result.seconds, again.seconds))
