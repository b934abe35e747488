"""Arrays as C takes them: contiguous, aligned and in the machine's byte order."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pqneon._native import ffi

# What C writes. An input of another type goes to a `void *`, which takes any pointer.
WORDS = ffi.typeof("int64_t[]")


def pointer(array: NDArray[Any], dtype: np.dtype[Any]) -> Any:
    """The array as `dtype`, copied only if need be. The pointer keeps that memory alive."""
    array = np.ascontiguousarray(array, dtype)
    return ffi.from_buffer(WORDS, array if array.flags.aligned else array.copy())


def spread(array: NDArray[Any], shape: tuple[int, ...], item: int) -> tuple[NDArray[Any], int]:
    """An operand of a result of this shape, and its step: 0 if its one `item` serves throughout."""
    if array.shape == shape:
        return array, 1
    return (array, 0) if array.size == item else (np.broadcast_to(array, shape), 1)
