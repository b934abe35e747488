"""Integers and arrays of them, for every family to build on."""

from typing import Any

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.typing import DTypeLike, NDArray


def _edges(low: int, high: int) -> list[int]:
    """Both ends, the middle, zero, the limits of machine words, and their neighbours."""
    marks = [0, low, high, (low + high) // 2]
    marks += [sign * 2**bits for bits in (15, 16, 31, 32, 63) for sign in (1, -1)]
    near = (mark + offset for mark in marks for offset in (0, 1, -1))
    return [x for x in dict.fromkeys(near) if low <= x <= high]


def integers(low: int, high: int) -> st.SearchStrategy[int]:
    """Integers from `low` to `high` inclusive, about half of them at an edge."""
    if low > high:
        raise ValueError(f"the range [{low}, {high}] is empty")
    return st.sampled_from(_edges(low, high)) | st.integers(low, high)


def integer_arrays(
    shape: int | tuple[int, ...], low: int, high: int, dtype: DTypeLike = np.int64
) -> st.SearchStrategy[NDArray[Any]]:
    """Arrays with values from `low` to `high` inclusive.

    Some repeat one value with a few exceptions; failures shrink towards these. The others are
    dense, with only the two ends, only edges, or any values. They grow from a seed, since
    Hypothesis cannot draw thousands of values one by one.
    """

    def dense(seed: int, choices: list[int] | None) -> NDArray[Any]:
        rng = np.random.default_rng(seed)
        if choices:
            return np.asarray(rng.choice(np.array(choices, dtype), shape))
        return rng.integers(low, high, shape, np.dtype(dtype), endpoint=True)

    sparse = arrays(np.dtype(dtype), shape, elements=integers(low, high))
    choices = st.sampled_from([[low, high], _edges(low, high), None])
    return sparse | st.builds(dense, st.integers(0, 2**32), choices)
