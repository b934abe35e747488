"""What each idea of the five papers is worth, beside plain C and pqneon's own kernel.

An Arm machine measures every method. Any other measures those that it can run, and takes the Arm
figures from the model.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby

import pqneon
from pqneon._tables import Table
from pqneon.bench import model
from pqneon.bench._results import Report, figure
from pqneon.bench._routines import Routine, all_routines
from pqneon.bench._timer import SECONDS, check_seconds, time_together

__all__ = ["Comparison", "Figure", "Routine", "routines", "run"]


@dataclass(frozen=True)
class Figure:
    """One call: nanoseconds on a back end of this machine, or cycles on a modelled core."""

    paper: str
    routine: str
    method: str
    machine: str
    modelled: bool
    cost: float

    @property
    def column(self) -> str:
        return f"{self.machine}, {'modelled' if self.modelled else 'measured'}"


@dataclass(frozen=True, repr=False)
class Comparison(Report):
    """Prints as one table for each paper, in Jupyter too."""

    figures: tuple[Figure, ...]

    def __iter__(self) -> Iterator[Figure]:
        return iter(self.figures)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    def _blocks(self) -> Iterator[str | Table]:
        yield "One call: measured in nanoseconds, or modelled in cycles."
        for paper, group in groupby(self.figures, lambda entry: entry.paper):
            rows: dict[tuple[str, str], dict[str, str]] = {}
            for entry in group:
                rows.setdefault((entry.routine, entry.method), {})[entry.column] = figure(
                    entry.cost
                )
            columns = dict.fromkeys(column for row in rows.values() for column in row)
            cells = ([*names, *(row.get(c, "-") for c in columns)] for names, row in rows.items())
            yield Table([paper, "method", *columns], cells, labels=2)


def routines(paper: str | None = None) -> list[Routine]:
    """The routines of "Dilithium", "HAETAE", "HAWK", "McEliece" or "Lizard", or of them all."""
    known = list(all_routines())
    chosen = [r for r in known if paper is None or r.paper.lower() == paper.lower()]
    if not chosen:
        papers = ", ".join(dict.fromkeys(routine.paper for routine in known))
        raise ValueError(f"no paper is called {paper!r}; there are: {papers}")
    return chosen


def run(*papers: str, seconds: float = SECONDS) -> Comparison:
    """Time these papers' routines, or all, on the active back end: about `seconds` a figure."""
    check_seconds(seconds)
    chosen = [routine for paper in dict.fromkeys(papers) or [None] for routine in routines(paper)]
    return Comparison(tuple(entry for routine in chosen for entry in _figures(routine, seconds)))


def _figures(routine: Routine, seconds: float) -> list[Figure]:
    where, backend = (routine.paper, routine.name), pqneon.backend()
    jobs = {method: routine.job(method) for method in routine.methods}
    time_together(jobs.values(), seconds)
    measured = [
        Figure(*where, method, backend, False, job.seconds / job.items * 1e9)
        for method, job in jobs.items()
    ]
    modelled = [
        Figure(*where, row.operation.partition(": ")[2], row.core, True, row.cycles)
        for row in ([] if backend.startswith("neon") else model.costs())
        if row.subject == f"{routine.paper} paper" and row.operation.startswith(f"{routine.name}: ")
    ]
    # The data file keeps the order of the methods, and has them all.
    order = list(dict.fromkeys(entry.method for entry in modelled + measured))
    return sorted(measured + modelled, key=lambda entry: order.index(entry.method))
