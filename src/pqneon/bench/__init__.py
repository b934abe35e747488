"""How long each operation takes from Python, on each back end and in other installed libraries.

The submodules time the array kernels and the papers' methods, and hold the modelled Arm costs.
"""

import re
from collections.abc import Iterable
from itertools import groupby

import pqneon
from pqneon import Scheme
from pqneon._tables import Table
from pqneon.bench._peers import installed_peers
from pqneon.bench._results import Results, Timing
from pqneon.bench._timer import SECONDS, Job, check_seconds, time_together
from pqneon.bench._workload import AnyScheme, Workload, listed, own_library, role_of

__all__ = ["SECONDS", "Results", "Table", "Timing", "run"]


def run(
    schemes: Iterable[AnyScheme | str] | AnyScheme | str | None = None,
    *,
    backends: Iterable[str] | str | None = None,
    operations: Iterable[str] | str | None = None,
    peers: bool = True,
    research: bool = False,
    seconds: float = SECONDS,
) -> Results:
    """Time the schemes, spending about `seconds` on each figure, but at least one call.

    The default is the middle parameter set of each family, on every back end. `operations` holds
    words of the operations' names, such as "sign", "cold" or "kept verify". `research` admits the
    research schemes, by name and to the default.
    """
    check_seconds(seconds)
    if isinstance(schemes, Scheme | str):
        schemes = [schemes]
    chosen = [
        pqneon.scheme(scheme, research=research) if isinstance(scheme, str) else scheme
        for scheme in (_middle_sets(research) if schemes is None else schemes)
    ]
    backend_names = listed(backends) or pqneon.backends()
    wanted = _select(chosen, listed(operations))

    timings: list[Timing] = []
    notes: list[str] = []
    for scheme, names in wanted.items():
        role = role_of(scheme)
        workloads = {
            ("pqneon", pqneon.__version__, backend): Workload(role, own_library(scheme, backend))
            for backend in backend_names
        }
        for package, version, adapter in installed_peers() if peers else ():
            try:
                if library := adapter(scheme.name):
                    workloads[package, version, ""] = Workload(role, library)
            except Exception as error:  # Another package's fault must not cost the whole table.
                notes.append(f"{package} {version} is left out of {scheme.name}: {error!r}")
        for name in names:
            jobs: dict[tuple[str, str, str], Job] = {
                who: job for who, workload in workloads.items() if (job := workload.job(name))
            }
            time_together(jobs.values(), seconds)
            timings += (
                Timing(scheme.name, name, *who, job.seconds / job.items * 1e6, job.items)
                for who, job in jobs.items()
            )
    return Results(tuple(timings), pqneon.backend(), notes=tuple(notes))


def _middle_sets(research: bool) -> list[AnyScheme]:
    """A family is a run of schemes whose names agree up to the first digit."""
    schemes = pqneon.schemes(research=research)
    families = [list(sets) for _, sets in groupby(schemes, lambda s: re.split(r"\d", s.name)[0])]
    return [sets[len(sets) // 2] for sets in families]


def _select(schemes: list[AnyScheme], patterns: list[str]) -> dict[AnyScheme, list[str]]:
    """Each scheme's operations whose names have all the words of some pattern."""
    offered = {scheme: role_of(scheme).operations for scheme in schemes}
    if not patterns:
        return offered
    known = dict.fromkeys(name for names in offered.values() for name in names)
    wanted: set[str] = set()
    for pattern in patterns:
        words = set(re.split("[-_ ]", pattern.lower()))
        matches = [name for name in known if words <= set(name.split())]
        if not matches:
            raise ValueError(f"no operation matches {pattern!r}; there are: {', '.join(known)}")
        wanted.update(matches)
    selected = {scheme: [n for n in names if n in wanted] for scheme, names in offered.items()}
    return {scheme: names for scheme, names in selected.items() if names}
