"""Arrays as C takes them: contiguous, aligned and in the machine's byte order."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pqneon._native import ffi, lib

WORDS = ffi.typeof("int64_t[]")
_C_TYPES = {np.int32: lib.PQN_INT32, np.int64: lib.PQN_INT64, np.uint64: lib.PQN_UINT64}


def operand(array: NDArray[Any]) -> tuple[Any, int]:
    """A pointer, which keeps its memory alive, and a `pqn_dtype`. It copies only if it must."""
    dtype, c_type = _readable_type(array.dtype)
    array = np.ascontiguousarray(array, dtype)
    return ffi.from_buffer(array if array.flags.aligned else array.copy()), c_type


@lru_cache
def _readable_type(dtype: np.dtype[Any]) -> tuple[np.dtype[Any], int]:
    """The first type that C reads and that holds every value of this one."""
    wide = next(wide for wide in _C_TYPES if np.can_cast(dtype, wide))
    return np.dtype(wide), _C_TYPES[wide]


def spread(array: NDArray[Any], shape: tuple[int, ...], item: int) -> tuple[NDArray[Any], int]:
    """An operand of a result of this shape, and its step: 0 if its one `item` serves throughout."""
    if array.shape == shape:
        return array, 1
    return (array, 0) if array.size == item else (np.broadcast_to(array, shape), 1)
