"""Shrinks failing arrays where Hypothesis cannot: it knows a dense one only by its seed."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_CALLS = 2000  # the function may be a board at the end of a serial line


def thinned(
    inputs: tuple[Any, ...], simplest: tuple[Any, ...], fails: Callable[[tuple[Any, ...]], bool]
) -> tuple[Any, ...]:
    """Inputs that still fail, with each entry between where it was and where `simplest` has it."""
    calls = 0

    def adopt(position: int, places: Any, values: Any) -> bool:
        nonlocal inputs, calls
        calls += 1
        if calls > MOST_CALLS:
            return False
        array = inputs[position].copy()
        array.flat[places] = values
        candidate = (*inputs[:position], array, *inputs[position + 1 :])
        if failed := fails(candidate):
            inputs = candidate
        return failed

    def remaining(position: int) -> NDArray[np.intp]:
        return np.flatnonzero(inputs[position] != simplest[position])

    positions = [i for i, pair in enumerate(zip(inputs, simplest, strict=True)) if _alike(*pair)]
    for position in positions:  # clear runs of entries, from halves down to single ones
        run = len(remaining(position))
        while run > 1 and calls < MOST_CALLS:
            run, places = (run + 1) // 2, remaining(position)
            for start in range(0, len(places), run):
                cleared = places[start : start + run]
                adopt(position, cleared, simplest[position].flat[cleared])
    for position in positions:  # then bisect each entry that is left
        for place in remaining(position)[:MOST_CALLS]:
            good, bad = int(simplest[position].flat[place]), int(inputs[position].flat[place])
            if adopt(position, place, good):
                continue
            while abs(bad - good) > 1:
                middle = (good + bad) // 2
                good, bad = (good, middle) if adopt(position, place, middle) else (middle, bad)
    return inputs


def _alike(a: object, b: object) -> bool:
    if not (isinstance(a, np.ndarray) and isinstance(b, np.ndarray)):
        return False
    return a.dtype.kind in "iu" and (a.shape, a.dtype) == (b.shape, b.dtype)
