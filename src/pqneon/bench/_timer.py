"""Means of short calls, taken in turns so that other load on the machine falls on all alike."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager
from itertools import cycle, islice, starmap
from timeit import timeit

SECONDS = 0.04
ROUNDS = 8


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be positive and finite, not {seconds}")


class Job:
    """A function, the arguments that it cycles through, and the time that it has taken so far."""

    def __init__(
        self,
        function: Callable[..., object],
        arguments: Iterable[tuple[object, ...]],
        items_per_call: int = 1,
        *,
        context: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self._results = starmap(function, cycle(arguments))
        self._items_per_call = items_per_call
        self._context = context
        self._calls = 0
        self.seconds = 0.0

    @property
    def items(self) -> int:
        return self._calls * self._items_per_call

    def run_for(self, seconds: float) -> None:
        # Few calls give a poor estimate, so their number grows at most fourfold at a time.
        fitting = int(seconds * self._calls / self.seconds) if self.seconds else 1
        calls = max(1, min(fitting, 4 * self._calls))
        with self._context():
            # The deque drives the calls from C, and drops each result.
            self.seconds += timeit(lambda: deque(islice(self._results, calls), maxlen=0), number=1)
        self._calls += calls


def time_together(jobs: Collection[Job], seconds: float) -> None:
    """Run the jobs in turns until each has had `seconds`."""
    while waiting := [job for job in jobs if job.seconds < seconds]:
        for job in waiting:
            job.run_for(seconds / ROUNDS)
