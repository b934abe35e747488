"""Arrays as C takes them: contiguous, aligned and in the machine's byte order."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def readable(array: NDArray[Any]) -> NDArray[Any]:
    """The same integers as int32, int64 or uint64, unless they are Python's own."""
    return contiguous(array, _readable_type(array.dtype))


def contiguous(array: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    """It copies only if it must."""
    array = np.asarray(array, dtype, order="C")
    return array if array.flags.aligned else array.copy()


@lru_cache
def _readable_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return next(wide for wide in map(np.dtype, ("i4", "i8", "u8", "O")) if np.can_cast(dtype, wide))


def spread(array: NDArray[Any], shape: tuple[int, ...], item: int) -> tuple[NDArray[Any], int]:
    """An operand of a result of this shape, and its step: 0 if its one `item` serves throughout."""
    if array.shape == shape:
        return array, 1
    return (array, 0) if array.size == item else (np.broadcast_to(array, shape), 1)
