"""Which solver takes which workload with which methods, and how one trial is run."""

import importlib
import importlib.util
import multiprocessing
import signal
import struct
import subprocess
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable

from signals import scalars
from workloads import INSTANTS, Workload

BUILD = Path(__file__).resolve().parents[3] / "build" / "peers"


@dataclass(frozen=True)
class Method:
    """It takes a tolerance, unless it has fixed steps of some `order`, or is not `adjustable` at all."""

    name: str
    order: int = 0
    adjustable: bool = True
    only_for: str = ""  # a workload's `load`
    restarts: bool = False  # at each corner of the signal


@dataclass(frozen=True)
class Job:
    workload: Workload
    method: str
    setting: float  # a tolerance, or the number of steps from one instant to the next
    limit: float  # s for one run
    budget: float = 0.0  # s; the run is repeated until they are spent
    restarts: bool = False

    @property
    def restart_times(self) -> list[float]:
        return self.workload.signal.corners if self.restarts and self.workload.signal else []


# The least time of a run and its answer, or None where the run passed its limit.
Outcome = tuple[float, bytes] | None


def run_program(program: str, job: Job) -> Outcome:
    numbers = job.workload.numbers | scalars(instants=INSTANTS, setting=job.setting, limit=job.limit, budget=job.budget)
    numbers |= {"restarts": job.restart_times} | (job.workload.signal.numbers if job.workload.signal else {})
    lines = [job.workload.kind, job.method, *(" ".join([name, *map(repr, numbers[name])]) for name in numbers)]
    done = subprocess.run([BUILD / "bin" / program], input="\n".join(lines).encode(), capture_output=True)
    if done.returncode == -signal.SIGPROF:
        return None
    if done.returncode != 0:
        raise RuntimeError(f"{program} failed on {job.workload.name}: {done.stderr.decode(errors='replace')}")
    return struct.unpack_from("d", done.stdout)[0], done.stdout[8:]


def run_module(module: str, job: Job) -> Outcome:
    """In a process of its own, which the limit can end. The module's `prepare` returns the work that is timed."""
    prepare: Callable[[Job], Callable[[], bytes]] = importlib.import_module(module).prepare
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def measure() -> None:
        work = prepare(job)
        signal.setitimer(signal.ITIMER_PROF, job.limit + job.budget)
        times: list[float] = []
        while sum(times) <= job.budget:
            began = time.thread_time()
            answer = work()
            times.append(time.thread_time() - began)
        signal.setitimer(signal.ITIMER_PROF, 0)
        sender.send((min(times), answer))

    process = multiprocessing.get_context("fork").Process(target=measure)
    process.start()
    sender.close()
    try:
        outcome: Outcome = receiver.recv()
    except EOFError:
        outcome = None
    process.join()
    if process.exitcode not in (0, -signal.SIGPROF):
        raise RuntimeError(f"{module} failed on {job.workload.name}")
    return outcome


@dataclass(frozen=True, eq=False)
class Solver:
    name: str
    title: str
    source: str  # the stem of its file
    # By the kind of workload, or for "stiff". The likeliest comes first, so that the others can be given up early.
    methods: dict[str, list[Method]]
    is_peer: bool = True
    is_given_equations: bool = False
    python_package: str = ""

    def methods_for(self, workload: Workload) -> list[Method]:
        methods = [method for method in self.methods.get("stiff" if workload.stiff else workload.kind, [])
                   if method.only_for in ("", workload.load)]
        if not self.is_peer or workload.load in ("constant", "sine"):
            return methods
        # A solver that is not told of a pulse steps over it. Through the corners of a record it may do better.
        ways = [True] if workload.load == "pulse" else [True, False]
        return [replace(method, restarts=way) for method in methods for way in (ways if method.adjustable else [False])]

    def program_for(self, workload: Workload) -> str:
        return self.source + ("_algebra" if workload.kind == "code" else "")

    def is_installed(self) -> bool:
        if self.python_package:
            return importlib.util.find_spec(self.python_package) is not None
        return self.source in (BUILD / "solvers.txt").read_text().split()

    def run(self, job: Job) -> Outcome:
        return run_module(self.source, job) if self.python_package else run_program(self.program_for(job.workload), job)


def adaptive(*names: str) -> list[Method]:
    return [Method(name) for name in names]


def undriven(*names: str) -> list[Method]:
    """They are behind on the driven workloads, and slow to try there."""
    return [Method(name, only_for="constant") for name in names]


def plain(*names: str) -> list[Method]:
    return [Method(name, adjustable=False) for name in names]


RUNS = ["mechanism", "stiff", "rope", "ball", "chain", "rod", "beam"]
ODEINT = [Method("RKF78"), Method("Adams 8", order=8), *adaptive("DOPRI5", "Bulirsch-Stoer")]

OSCILLA = Solver("oscilla", "Oscilla", "with_oscilla",
                 {**{kind: adaptive("tolerance") for kind in RUNS}, "code": plain("Lagrange")}, is_peer=False)
AT_DEFAULT = Solver("oscilla", "Oscilla, default", "with_oscilla",
                    {kind: plain("default") for kind in RUNS}, is_peer=False)
BY_HAND = Solver("hand", "By hand", "by_hand",
                 {"mechanism": ODEINT, "rope": ODEINT, "stiff": adaptive("RODAS"),
                  "chain": [Method("Taylor 12", order=12, only_for="constant")],
                  "rod": [Method("SDIRK4", order=4, only_for="constant")]}, is_peer=False)
SOLVERS = [
    OSCILLA,
    AT_DEFAULT,
    BY_HAND,
    Solver("pinocchio", "Pinocchio", "with_pinocchio", {"mechanism": ODEINT, "stiff": adaptive("DOPRI5", "RKF78")}),
    Solver("mujoco", "MuJoCo", "with_mujoco",
           {"mechanism": [Method("RK4", order=4)], "stiff": [Method("RK4", order=4), Method("implicit", order=1)]}),
    Solver("simbody", "Simbody", "with_simbody",
           {"mechanism": adaptive("Merson", "CPodes Adams", "Fehlberg"), "stiff": adaptive("CPodes BDF", "Merson")}),
    Solver("cvode", "CVODE", "with_cvode",
           {**{kind: adaptive("Adams", "Adams-Newton", "BDF") for kind in ("mechanism", "rope", "ball")},
            "chain": [Method("Adams"), *undriven("Adams-Newton", "BDF")],
            **{kind: adaptive("BDF", "Adams-Newton") for kind in ("stiff", "beam")}, "rod": adaptive("BDF")},
           is_given_equations=True),
    Solver("scipy", "SciPy", "with_scipy",
           {**{kind: adaptive("LSODA", "dop853", "VODE Adams") for kind in ("mechanism", "rope")},
            "stiff": adaptive("LSODA", "VODE BDF"), "rod": adaptive("VODE BDF", "LSODA"),
            "chain": [*adaptive("dop853", "dopri5"), *undriven("VODE Adams", "LSODA"),
                      Method("expm_multiply", adjustable=False, only_for="constant")],
            "beam": [Method("lsim", adjustable=False, only_for="measured"), *adaptive("LSODA", "VODE BDF")]},
           is_given_equations=True, python_package="scipy"),
    Solver("sympy", "SymPy", "with_sympy", {"code": plain("Kane", "Lagrange")}, python_package="sympy"),
]
