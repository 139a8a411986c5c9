"""The results as Markdown."""

import math

from search import Result
from solvers import AT_DEFAULT, BY_HAND, OSCILLA, Solver
from workloads import Workload

# By the solver's title. None stands for a peer that is not installed.
Results = dict[str, Result | None]


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def row(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"


def heading(*cells: str) -> str:
    return row(*cells) + "\n" + "|---" * len(cells) + "|"


def time_text(result: Result | None) -> str:
    if result is None:
        return "missing"
    if math.isinf(result.seconds):
        return f"> {result.job.limit:g} s"
    return f"{figure(1000 * result.seconds)} ms" if result.is_accurate else "not accurate enough"


DETAILS = heading("Workload", "Solver", "Time", "Setting", "Error", "Accuracy")


def detail(workload: Workload, solver: Solver, result: Result | None) -> str:
    ran = result if result and math.isfinite(result.seconds) else None
    return row(workload.title, solver.title, time_text(result), ran.setting if ran else "",
               f"{ran.error:.1e}" if ran else "", f"{workload.accuracy:.0e} {workload.unit}")


def fastest_peers(accurate: dict[str, Result], solvers: list[Solver]) -> list[str]:
    """The fastest of all and, if that one was given the equations, the fastest that works from a model."""
    peers = sorted((solver for solver in solvers if solver.is_peer and solver.title in accurate),
                   key=lambda solver: accurate[solver.title].seconds)
    modelling = [solver for solver in peers if not solver.is_given_equations]
    return list(dict.fromkeys(solver.title for solver in peers[:1] + modelling[:1]))


def summary(table: dict[Workload, Results], solvers: list[Solver]) -> str:
    """Each ratio is the peer's time over the time before it."""
    ours = [solver for solver in (OSCILLA, AT_DEFAULT, BY_HAND) if solver in solvers]
    lines = [heading("Workload", "Fastest peer", *(cell for solver in ours for cell in (solver.title, "Ratio")))]
    for workload, results in table.items():
        accurate = {title: result for title, result in results.items() if result and result.is_accurate}
        for place, peer in enumerate(fastest_peers(accurate, solvers) or [""]):
            cells = ["↳ from a model" if place else workload.title,
                     f"{peer}, {time_text(results[peer])}" if peer else ""]
            for solver in ours:
                own = accurate.get(solver.title)
                cells.append(time_text(results[solver.title]) if solver.title in results and not place else "")
                cells.append(f"{figure(accurate[peer].seconds / own.seconds)}×" if peer and own else "")
            lines.append(row(*cells))
    return "\n".join(lines)
