"""The input checks of `kernels` and `reference`, shared so that both give the same errors."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon.algebra._ring import Ring, odd_modulus

Int64Array: TypeAlias = NDArray[np.int64]
Modulus: TypeAlias = Ring | SupportsIndex


def integers(values: ArrayLike, name: str) -> NDArray[Any]:
    """An array of an integer dtype, or of Python's integers where no dtype holds them all."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} is ragged: its rows differ in length") from None
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind != "O" and isinstance(values, np.ndarray):
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    # numpy makes floats of [] and of [-1, 2**63], so look at the items themselves.
    array = np.array(values, dtype=object)
    for item in array.flat:
        if not isinstance(item, int | np.integer) or isinstance(item, bool):
            raise TypeError(f"{name} must hold integers, not {type(item).__name__}")
    return np.array([int(item) for item in array.flat], dtype=object).reshape(array.shape)


def checked_ring(ring: object) -> Ring:
    if not isinstance(ring, Ring):
        raise TypeError(f"ring must be a Ring, not {type(ring).__name__}")
    return ring


def polynomials(values: ArrayLike, name: str, ring: Ring) -> NDArray[Any]:
    """An array of an integer dtype whose last axis holds the coefficients."""
    ring, array = checked_ring(ring), integers(values, name)
    if array.shape[-1:] != (ring.n,):
        raise ValueError(
            f"{name} must have {ring.n} coefficients on its last axis, but has shape {array.shape}"
        )
    return (array % ring.q).astype(np.int64) if array.dtype.kind == "O" else array


def broadcast_shape(a: NDArray[Any], b: NDArray[Any]) -> tuple[int, ...]:
    if a.shape == b.shape:
        return a.shape
    try:
        return np.broadcast(a, b).shape
    except ValueError:
        raise ValueError(f"the shapes {a.shape} of a and {b.shape} of b do not broadcast") from None


def modulus(q: Modulus) -> int:
    return q.q if isinstance(q, Ring) else odd_modulus(q)


def reducible(array: NDArray[Any], name: str, q: int) -> Int64Array:
    """The input of a Montgomery reduction."""
    return within(array, name, 1 - 2**31 * q, 2**31 * q - 1)


def lane(array: NDArray[Any], name: str) -> Int64Array:
    """A factor, which must fit a signed 32-bit lane."""
    return within(array, name, -(2**31), 2**31 - 1)


def within(array: NDArray[Any], name: str, low: int, high: int) -> Int64Array:
    """The array as int64. The error does not quote the value, which may be a secret."""
    if array.size and not low <= int(array.min()) <= int(array.max()) <= high:
        raise ValueError(f"{name} is out of range: every value must lie in [{low}, {high}]")
    return array.astype(np.int64, copy=False)
